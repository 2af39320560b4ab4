use menagerie_ai::{Mistake, Review};
use menagerie_rules::Entry;
use menagerie_rules::beast::Duel;
use menagerie_rules::hare::Race;
use tiny_skia::Pixmap;

use super::{longest_names, tap_id};
use crate::base::ids::TournamentId;
use crate::base::reply::{File, Reply};
use crate::base::request::Permission;
use crate::base::words::Language;
use crate::features::learn::view::{GameTutor, review};
use crate::features::play::view::board;
use crate::table::PublicTable;
use crate::tests::{Person, Seen, World, duel, id_of, play_out, race, resign, snapshot};
use crate::ui::actions::MISTAKE;

/// A review that is the same on every run, which a timed search is not.
fn made_up<G: GameTutor>(table: &PublicTable, mistakes: &[usize], language: Language) -> Seen {
    let (players, moves) = (table.participants.len(), table.moves.len());
    let chances = |number: usize| {
        let lead = number as f32 / moves as f32;
        (0..players).map(|seat| (1.0 - lead) / players as f32 + if seat == 0 { lead } else { 0.0 }).collect()
    };
    let mistake = |&entry: &usize| {
        let game = table.story::<G>(entry).unwrap().game;
        let Ok(Entry::<G>::Move(played, _)) = table.moves.iter().nth(entry).unwrap().entry.parse() else {
            panic!("no move")
        };
        let better = game.legal().iter().copied().rfind(|&mv| mv != played).unwrap();
        Mistake { entry, seat: game.to_move().unwrap(), played, better, cost: 0.25 }
    };
    let review = Review::<G> {
        chances: (0..=moves).map(chances).collect(),
        mistakes: mistakes.iter().map(mistake).collect(),
        luck: (0..players).map(|seat| 0.12 - 0.24 * seat as f32).collect(),
        lost: (0..players).map(|seat| 0.5 * seat as f32).collect(),
    };
    Seen::new(Reply::Private(review::review(table, &review, language).unwrap()))
}

fn chart(seen: &Seen) -> &File {
    &seen.screen().files[0]
}

#[tokio::test]
async fn a_review_names_its_lines_and_leads_to_each_mistake() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let board = duel(&ann, &bob, "").await;
    play_out(&[&ann, &bob], &board, 23, &mut fastrand::Rng::with_seed(1)).await;
    resign(&bob, "beast").await;
    let table = world.table(&board).await;
    let review = made_up::<Duel>(&table, &[21, 13], ann.language);
    let picture = Pixmap::decode_png(&chart(&review).bytes).unwrap();
    assert!(picture.pixels().iter().all(|pixel| pixel.is_opaque()), "a theme would show through");
    if let Some(folder) = std::env::var_os("GALLERY") {
        std::fs::write(std::path::Path::new(&folder).join("chart.png"), &chart(&review).bytes).unwrap();
    }
    snapshot!(
        review,
        chart(&review).description.as_ref().unwrap(),
        ann.tap(&review, "Move 22").await,
        made_up::<Duel>(&table, &[], ann.language),
    );
    for (number, better) in [(23, "a1"), (usize::MAX, "a1"), (0, "a1-a2"), (0, "")] {
        let seen = tap_id(&ann, id_of(&MISTAKE.on(table.id, number), better)).await;
        assert!(seen.private().contains("no longer does anything"), "{seen}");
    }
}

#[tokio::test]
async fn the_computer_reviews_a_game_in_parts_and_its_buttons_fit_the_moves() {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]);
    let board = duel(&ann, &bob, "").await;
    play_out(&[&ann, &bob], &board, 29, &mut fastrand::Rng::with_seed(1)).await;
    resign(&bob, "beast").await;
    let review = bob.tap(&ann.world.refreshed(&board).await, "Review").await;
    let alt_text = chart(&review).description.as_ref().unwrap();
    assert!(alt_text.contains("over 30 moves") && alt_text.contains("100%.\nLine 2, Bob"), "{alt_text}");
    // Random players throw away more than enough.
    let mistakes: Vec<String> =
        review.controls().into_iter().map(|(label, _)| label).filter(|label| label != "Replay").collect();
    assert!((1..=3).contains(&mistakes.len()), "{review}");
    let first = review.text().lines().find(|line| line.starts_with("**Move")).unwrap();
    assert!(first.contains("Bob"), "the caller's own mistakes do not lead:\n{review}");
    for label in mistakes {
        let position = bob.tap(&review, &label).await;
        let played = position.private().lines().find(|line| line.starts_with("Played: ")).unwrap();
        assert!(review.private().contains(played), "{review}{position}");
    }
}

#[tokio::test]
async fn a_game_without_a_move_has_a_chart_where_files_are_allowed() {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]);
    duel(&ann, &bob, "").await;
    resign(&bob, "beast").await;
    assert_eq!(chart(&ann.run("/beast review").await).name, "beast-1-review.png");
    let ann = Person { missing: vec![Permission::AttachFiles], ..ann };
    assert!(ann.run("/beast review").await.private().contains("Attach Files"));
}

#[tokio::test]
async fn the_fullest_review_is_within_the_limits_in_every_language() {
    let world = World::new().await;
    let players = longest_names().map(|name| world.member(&name));
    let (board, _) = race(players.each_ref(), "").await;
    play_out(&players.each_ref(), &board, 12, &mut fastrand::Rng::with_seed(2)).await;
    for player in &players[1..] {
        resign(player, "hare").await;
    }
    for language in Language::all() {
        let review = made_up::<Race>(&world.table(&board).await.top, &[0, 1, 2], language);
        assert!(chart(&review).description.as_ref().unwrap().encode_utf16().count() <= 1024);
    }
}

#[tokio::test]
async fn a_tournament_game_can_be_looked_back_on_but_has_no_rematch() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let board = duel(&ann, &bob, "").await;
    resign(&bob, "beast").await;
    let (mut table, now) = (world.table(&board).await, world.app().await.clock().now());
    for (tournament, labels) in
        [(None, "Rematch Replay Review Record"), (Some(TournamentId(1)), "Replay Review Record")]
    {
        table.policy = crate::table::Policy::choose(table.place, tournament, &table.participants);
        let seen = Seen::new(Reply::Public(board::picture::<Duel>(&table, None, ann.language, now, None).unwrap()));
        assert_eq!(seen.controls().into_iter().map(|(label, _)| label).collect::<Vec<_>>().join(" "), labels);
    }
}
