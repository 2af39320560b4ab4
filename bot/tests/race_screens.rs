//! What a race's board, menus and plan tell a player.

use menagerie_rules::hare::{Card, Luck, PlayerPosition, Position, Preset, Race};
use menagerie_rules::{Game, Seat};

use super::screen_heights::{Tallest, in_every_setting};
use super::*;
use crate::base::ids::TableId;
use crate::base::reply::Row;
use crate::base::request::Input;
use crate::base::words::Language;
use crate::ui::actions::PLAY;
use crate::ui::tiles::{self, BoardTile, GroundMark, Look, Piece};
use crate::ui::{GameView, Scene};

/// A race of two in which Ann, who has these runners and this hand, is to move.
fn position(preset: Preset, runners: [u8; 2], carrots: u32, lettuces: u8) -> Race {
    let ann = PlayerPosition { runners: runners.into(), carrots, lettuces };
    let bob = PlayerPosition { runners: vec![30, 20], carrots: 20, lettuces: 2 };
    Race::from_position(preset, &Position { to_move: Some(Seat(0)), players: vec![ann, bob] }).unwrap()
}

fn scene(race: &Race) -> Scene<'_, Race> {
    Scene::new(race, vec!["Ann".into(), "Bob".into()], Language::default())
}

#[track_caller]
fn assert_says(text: &str, part: &str) {
    assert!(tiles::plain(text).contains(part), "{part:?} is not in:\n{}", tiles::plain(text));
}

fn lit_squares(text: &str) -> usize {
    let is_lit =
        |piece: &Piece<'_>| matches!(piece, Piece::Tile(BoardTile::Ground { mark: GroundMark::Reachable, .. }, _));
    tiles::pieces(text, Look::Drawn).filter(is_lit).count()
}

#[test]
fn the_squares_in_reach_are_lit_only_for_those_who_may_know_the_hand() {
    let open = position(Preset::Standard, [0, 44], 6, 1);
    assert_eq!(lit_squares(&Race::picture(&scene(&open))), 3 + 3 + 1, "three ahead of each runner, and a tortoise");

    let secret = position(Preset::Classic, [0, 44], 6, 1);
    assert_eq!(lit_squares(&Race::picture(&scene(&secret))), 0);
    assert_eq!(lit_squares(&Race::hand(&scene(&secret), Seat(0))), 7);
    assert_eq!(lit_squares(&Race::hand(&scene(&secret), Seat(1))), 0);
}

#[test]
fn the_legend_shows_the_marks_of_the_look_that_it_is_sent_in() {
    let legend = Race::legend(&scene(&position(Preset::Standard, [0, 44], 6, 1)));
    assert_eq!(lit_squares(&legend), 1);
    assert_says(&legend, "A is round, B square.");
}

#[tokio::test]
async fn a_runner_that_was_overtaken_is_told_why_its_square_earned_nothing() {
    for (rivals_run, is_overtaken) in [(8, true), (5, false)] {
        let world = World::new().await;
        let [ann, bob] = world.members(["Ann", "Bob"]);
        let (_, [first, second]) = race([&ann, &bob], "").await;
        first.run("/hare move steps:7 runner:a").await;
        let board = second.run(&format!("/hare move steps:{rivals_run} runner:a")).await;
        assert_eq!(board.text().contains("A is 2nd now, so 🚩 earns nothing."), is_overtaken, "{board}");
    }
}

#[tokio::test]
async fn the_board_says_why_only_the_runner_that_ate_can_move() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let (_, [first, second]) = race([&ann, &bob], "").await;
    first.run("/hare move steps:10 runner:a").await;
    second.run("/hare move steps:2 runner:a").await;
    let board = second.run("/hare move steps:3 runner:a").await;
    assert_says(board.text(), "A has just eaten, so it must move now.");
}

#[test]
fn a_runner_that_cannot_finish_is_named_with_the_limit_and_the_way_out() {
    let board = |runners| Race::picture(&scene(&position(Preset::Standard, runners, 92, 0)));
    assert_says(&board([61, 40]), "A can't finish yet: you would arrive with 86 🥕, and the limit in 1st place is 9.");
    assert_says(&board([61, 40]), "Run B to spend 77 more than you earn.");
    assert_says(&board([61, 52]), "the limit in 1st place is 9. B can finish now.");
    assert_says(&board([64, 61]), "in 2nd place is 19. Stay and pay 10 a turn to lose the extra 67.");
    assert_says(&board([64, 60]), "To lose the extra 63, stop on a 🥕 square");

    let secret = position(Preset::Classic, [61, 64], 92, 0);
    assert!(!Race::picture(&scene(&secret)).contains("86"), "a classic hand is secret");
    assert_says(&Race::hand(&scene(&secret), Seat(0)), "A can't finish yet");
    assert_says(&Race::hand(&scene(&position(Preset::Classic, [61, 64], 9, 2)), Seat(0)), "eat 2 more 🥬");
}

#[test]
fn a_menu_entry_gives_the_square_the_price_and_the_rest_and_stars_what_pays() {
    let race = position(Preset::Standard, [9, 0], 10, 3);
    let Row::Menu(menu) = Race::controls(&scene(&race), &PLAY.on(TableId(1), 0), Default::default()).remove(0) else {
        panic!("the first row is a menu")
    };
    let entries: Vec<String> =
        menu.entries.into_iter().map(|entry| format!("{} | {}", entry.label, entry.detail.unwrap())).collect();
    let expected = [
        "⭐ To square 10 · pay 1, keep 9 | 1 ahead · miss a turn to eat and get 30",
        "To square 11 · pay 3, keep 7 | 2 ahead · get nothing",
        "⭐ To square 12 · pay 6, keep 4 | 3 ahead · get 30 a turn if still 3rd",
        "To square 13 · pay 10, keep 0 | 4 ahead · then you can take or pay 10",
    ];
    assert_eq!(entries, expected);
}

#[test]
fn a_player_with_too_many_carrots_is_not_steered_to_earn_more() {
    let ids = PLAY.on(TableId(1), 0);
    // The last nine squares cost 45 at most, and the second runner home may keep 19.
    for (carrots, has_too_many) in [(64, false), (65, true)] {
        let race = position(Preset::Standard, [64, 55], carrots, 2);
        let Row::Menu(menu) = Race::controls(&scene(&race), &ids, Default::default()).remove(0) else {
            panic!("the first row is a menu")
        };
        assert_eq!(menu.entries.iter().any(|entry| entry.label.starts_with('⭐')), !has_too_many);
        let plan = Race::secrets_screen(&scene(&race), Seat(0), &(), &ids).text;
        assert_eq!(plan.contains("avoid earning more"), has_too_many, "{plan}");
    }
}

#[test]
fn the_log_says_what_each_card_did_and_reveals_no_secret_hand() {
    for (card, told) in [
        (Card::Gift, "gave each player behind 10 🥕"),
        (Card::Order, "drew **Leaders wait** and will miss a turn."),
        (Card::Restock, "now has 65 🥕"),
        (Card::Lettuce, "got 30 🥕"),
        (Card::Half, "lost half their carrots"),
        (Card::Refund, "got 3 🥕 back"),
        (Card::Show, "revealed 74 🥕"),
        (Card::Shuffle, "took 1 🥕 from each rival"),
    ] {
        let log = |carrots| {
            let mut race = position(Preset::Classic, [44, 0], carrots, 3);
            let events = race.play("a2".parse().unwrap(), Some(Luck::Card(card))).unwrap();
            Race::log(&scene(&race).after(events))
        };
        assert_says(&log(77), told);
        assert_eq!(log(77) == log(8), card != Card::Show, "{card}");
    }
}

/// Plays a race at random, and looks at the mover's screens on the way. `kinds` names the board, the plan and the hand.
async fn look_at<const N: usize>(players: [&Person; N], rules: &str, kinds: [&'static str; 3], tallest: &mut Tallest) {
    let (mut board, _) = race(players, &format!(" rules:{rules} rated:false")).await;
    let mut random = fastrand::Rng::with_seed(7);
    tallest.page("opening", &board);
    for _ in 0..8 {
        board = play_out(&players, &board, 2 * N - 1, &mut random).await;
        let table = players[0].world.table(&board).await;
        let Some(mover) = players.iter().find(|player| table.awaits(player.id())) else { return };
        let tap = async |mover: &Person, control: String, private| {
            mover.send(mover.request(Input::Tap { id: id_of(&PLAY.at(&table), control), choice: None, private })).await
        };
        tallest.page(kinds[0], &board);
        tallest.page(kinds[1], &mover.run("/hare options").await);
        if rules.starts_with("classic") {
            let hand = tap(mover, "@menus".into(), false).await;
            tallest.page(kinds[2], &hand);
            let mv = random.choice(table.game::<Race>().unwrap().legal().iter().copied()).unwrap();
            tallest.page("played", &tap(mover, mv.to_string(), true).await);
        }
    }
    for player in &players[1..] {
        resign(player, "hare").await;
    }
}

#[tokio::test]
async fn boards_plans_and_private_hands_fit_under_every_preset() {
    in_every_setting("presets", async |[a, b, c, d, e, f], tallest| {
        look_at([a, b], "standard", ["2 standard", "2 standard plan", ""], tallest).await;
        look_at([a, b, c], "strategic", ["3 strategic", "3 strategic plan", ""], tallest).await;
        look_at([a, b], "classic", ["2 classic", "2 classic plan", "2 classic hand"], tallest).await;
        let kinds = ["5 no luck", "5 no luck plan", "5 no luck hand"];
        look_at([a, b, c, d, e], "classic-strategic", kinds, tallest).await;
        look_at([a, b, c, d, e, f], "classic", ["6 classic", "6 classic plan", "6 classic hand"], tallest).await;
    })
    .await;
}
