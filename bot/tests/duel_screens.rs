//! What a duel shows besides its position: the private view, the ways back to it, and the end.

use menagerie_rules::beast::Duel;
use menagerie_rules::{Game, Seat};

use super::*;
use crate::app::PrivateView;
use crate::base::kind::Kind;
use crate::base::words::Language;
use crate::discord::gallery;
use crate::features::learn::view::GameTutor;
use crate::ui::tiles::{self, BoardTile, Look, Piece};
use crate::ui::{GameView, Scene, measure, text};

/// The rows of the grid that a screen draws as large as it can.
fn large_rows(seen: &CheckedReply) -> usize {
    let words = tiles::pieces(&seen.screen().text, Look::Drawn).filter_map(|piece| match piece {
        Piece::Text(words) => Some(words),
        Piece::Tile(..) => None,
    });
    words.collect::<String>().lines().filter(|line| line.starts_with("# ")).count()
}

fn count_tiles(seen: &CheckedReply, wanted: impl Fn(BoardTile) -> bool) -> usize {
    let is_wanted = |piece: &Piece<'_>| matches!(*piece, Piece::Tile(tile, _) if wanted(tile));
    tiles::pieces(&seen.screen().text, Look::Drawn).filter(is_wanted).count()
}

fn is_marked(tile: BoardTile) -> bool {
    matches!(tile, BoardTile::Animal { moved: true, .. })
}

#[tokio::test]
async fn the_board_says_how_to_move_until_the_player_has_moved_an_animal() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let mut board = duel(&ann, &bob, "").await;
    let mut random = fastrand::Rng::with_seed(3);
    let mut has_tip = Vec::new();
    for _ in 0..30 {
        has_tip.push(board.text().contains("To move, tap your animal"));
        board = play_out(&[&ann, &bob], &board, 1, &mut random).await;
    }
    assert!(!has_tip[0] && has_tip.contains(&true) && !has_tip[29], "{has_tip:?}");
}

#[tokio::test]
async fn the_board_is_equally_large_from_the_opening_to_the_last_move() {
    for options in ["", " scout:true diagonal:true rat:cat-only"] {
        let world = World::new().await;
        let [ann, bob] = world.members(["Alexandra", "Maximilian"]);
        let mut board = duel(&ann, &bob, options).await;
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..30 {
            assert_eq!(large_rows(&board), 5, "{board}");
            board = play_out(&[&ann, &bob], &board, 1, &mut random).await;
        }
    }
}

#[tokio::test]
async fn both_players_are_told_the_ranks_on_their_first_turn() {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]);
    let (mut board, mut random) = (duel(&ann, &bob, "").await, fastrand::Rng::with_seed(3));
    for is_first_turn in [true, true, false] {
        assert_eq!(board.text().contains("1 is strongest"), is_first_turn, "{board}");
        board = play_out(&[&ann, &bob], &board, 1, &mut random).await;
    }
}

#[test]
fn a_trade_has_its_own_button_and_stays_in_the_smallest_log() {
    let lesson = Duel::lessons().into_iter().find(|lesson| lesson.name == "trade").unwrap();
    let mut game = lesson.start().unwrap();
    let names = || vec!["Ann".to_owned(), "Bob".to_owned()];
    let scene = Scene::new(&game, names(), Language::default());
    let controls = Duel::controls(&scene, &Duel::LESSON.on((), 0), "c2".parse().ok());
    assert!(format!("{controls:?}").contains('💥'));

    let mut events = game.play("c2-b2".parse().unwrap(), None).unwrap();
    events.extend(game.play("d1-c1".parse().unwrap(), None).unwrap());
    let mut scene = Scene::new(&game, names(), Language::default()).after(events);
    scene.size = measure::Size::Bare;
    let log = Duel::log(&scene);
    assert!(log.contains("Both died.") && log.contains("from d1 to c1"), "{log}");
}

#[tokio::test]
async fn the_final_board_shows_the_animals_that_were_never_flipped() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let board = duel(&ann, &bob, " scout:true").await;
    let (square, _) = ann.table(Kind::Beast).await.secrets::<Duel>(Seat(0)).unwrap()[0];
    let running = ann.run(&format!("/beast flip square:{square}")).await;
    assert_eq!(count_tiles(&running, |tile| tile == BoardTile::Covered), 15);
    resign(&bob, "beast").await;
    let end = world.refreshed(&board).await;
    assert_eq!((count_tiles(&end, is_marked), count_tiles(&end, |tile| tile == BoardTile::Covered)), (15, 0));
    assert!(end.text().contains("Never flipped: "), "{end}");
}

#[tokio::test]
async fn a_scouts_view_is_worth_sending_until_both_tiles_are_flipped() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let board = duel(&ann, &bob, " scout:true").await;
    let (app, table) = (world.app().await, ann.table(Kind::Beast).await);
    let is_secret = async |person: &Person| {
        let view = app.private_view(table.id, person.id(), person.language).await.unwrap();
        matches!(view, Some(PrivateView::Secret(..)))
    };
    assert_eq!(board.screen().secrets_of, Some(table.id));
    assert_eq!(bob.tap(&board, "a1").await.screen().secrets_of, Some(table.id));
    assert_eq!([is_secret(&ann).await, is_secret(&bob).await, is_secret(&cat).await], [true, true, false]);
    assert_eq!(count_tiles(&ann.tap(&board, "My view").await, is_marked), 2);
    assert_eq!(count_tiles(&cat.tap(&board, "My view").await, is_marked), 0);

    for (player, (square, _)) in [&ann, &bob].into_iter().zip(table.secrets::<Duel>(Seat(0)).unwrap()) {
        player.run(&format!("/beast flip square:{square}")).await.board();
    }
    assert_eq!([is_secret(&ann).await, is_secret(&bob).await], [false, true]);
    assert_eq!(duel(&cat, &world.member("Dan"), "").await.screen().secrets_of, None);
}

#[tokio::test]
async fn whatever_replaces_the_private_view_leads_back_to_it() {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]);
    let board = duel(&ann, &bob, " scout:true rated:false").await;
    let (view, more) = (ann.tap(&board, "My view").await, ann.tap(&board, "More").await);
    let screens = [
        ("hint", ann.tap(&board, "Hint").await),
        ("rules", ann.tap(&more, "Rules").await),
        ("history", ann.tap(&more, "History").await),
        ("dismissed", ann.tap(&ann.tap(&more, "Resign").await, "Never mind").await),
        ("time given", ann.tap(&more, "Give time").await),
        ("offered", ann.tap(&more, "Offer a draw").await),
        ("more", more),
    ];
    for (_, screen) in &screens {
        assert_eq!(screen.screen().panel_of, view.screen().panel_of, "{screen}");
        assert_eq!(ann.tap(screen, "My view").await.screen(), view.screen());
    }
    gallery::check("ways-back", screens.iter().map(|(name, seen)| (*name, seen.screen())));
}

#[tokio::test]
async fn a_right_to_left_name_is_isolated_even_when_it_is_cut() {
    let [sara, bob] = World::new().await.members(["שרה", "Bob"]);
    let board = duel(&sara, &bob, "").await;
    let flipped = sara.tap(&board, "a1").await;
    for seen in [&board, &flipped] {
        let isolated = seen.text().matches("\u{2068}שרה\u{2069}").count();
        assert!(isolated > 0 && isolated == seen.text().matches("שרה").count(), "{seen}");
    }
    let table = sara.table(Kind::Beast).await;
    assert_eq!(text::label(table.participant(sara.id()).unwrap(), sara.language), "\u{2068}שרה\u{2069}");

    let long = text::member_name(&"שרה".repeat(10), Language::default());
    for cut in [measure::clipped(&long, 80), text::shortened(long.clone(), 12)] {
        assert!(cut.starts_with('\u{2068}') && cut.ends_with("…\u{2069}"), "{cut:?}");
    }
    assert_eq!(text::shortened(long, 12).encode_utf16().count(), 12);
}
