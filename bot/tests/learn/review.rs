use menagerie_rules::beast::Duel;
use menagerie_rules::hare::Race;
use menagerie_rules::{Entry, Game};
use tiny_skia::Pixmap;

use super::{play, tap_id};
use crate::base::ids::TournamentId;
use crate::base::reply::{File, Reply};
use crate::base::request::{Input, Permission};
use crate::base::time::HOUR;
use crate::features::learn::actions::{REVIEW_ANSWER, REVIEW_MOVE, REVIEW_TRY};
use crate::features::learn::view::GameTutor;
use crate::features::play::view::board;
use crate::tests::screen_heights::{Tallest, in_every_setting};
use crate::tests::{CheckedReply, Person, World, duel, id_of, play_out, race, resign, snapshot};

fn chart(seen: &CheckedReply) -> &File {
    &seen.screen().files[0]
}

/// A duel of random moves, which throw away more than enough, until the second player resigns.
async fn careless_duel(first: &Person, second: &Person) -> CheckedReply {
    let board = duel(first, second, "").await;
    play_out(&[first, second], &board, 23, &mut fastrand::Rng::with_seed(1)).await;
    resign(second, "beast").await;
    board
}

/// The entries of the mistakes that a review leads to, by its buttons and then by its menu.
fn mistakes(review: &CheckedReply) -> Vec<usize> {
    let entry = |(_, tap): (String, Input)| {
        let Input::Tap { id, choice, .. } = tap else { return None };
        REVIEW_MOVE.read(&id, choice.as_deref()).map(|tap| tap.argument.unwrap_or(tap.number))
    };
    review.controls().into_iter().filter_map(entry).collect()
}

/// The move that the computer prefers to the one played in `entry`, and the one that was played.
async fn best_and_played<G: GameTutor>(person: &Person, board: &CheckedReply, entry: usize) -> (String, String) {
    let table = person.world.table(board).await;
    let Some(Ok(Entry::<G>::Move(played, _))) = table.entries().nth(entry) else { panic!("no move") };
    let assessment = menagerie_ai::assess(&table.story::<G>(entry).unwrap().game, &Default::default(), played).unwrap();
    (assessment.best.to_string(), played.to_string())
}

#[tokio::test]
async fn a_game_has_one_review_for_both_players_and_after_a_restart() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let board = careless_duel(&ann, &bob).await;
    let review = bob.tap(&world.refreshed(&board).await, "Review").await;
    world.restart(HOUR).await;
    assert_eq!(ann.run("/beast review").await.screen(), review.screen());

    let picture = Pixmap::decode_png(&chart(&review).bytes).unwrap();
    assert!(picture.pixels().iter().all(|pixel| pixel.is_opaque()), "a theme would show through");
    snapshot!(review, chart(&review).description.as_ref().unwrap());
}

#[tokio::test]
async fn a_mistake_opens_its_position_and_answers_each_attempt() {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]);
    let board = careless_duel(&ann, &bob).await;
    let review = ann.run("/beast review").await;
    let entry = mistakes(&review)[0];
    let (best, played) = best_and_played::<Duel>(&ann, &board, entry).await;

    let position = ann.tap(&review, &format!("Move {}", entry + 1)).await;
    assert!(position.text().contains(&format!("before move {}", entry + 1)), "{position}");
    let chances = position.text().lines().last().unwrap();
    assert!(chances.starts_with("Winning chance") && review.text().contains(chances), "{review}{position}");
    let question = ann.tap(&position, "Try again").await;
    let missed = play(&ann, &question, &played).await;
    assert!(missed.text().contains("was the game's move"), "{missed}");
    let found = play(&ann, &missed, &best).await;
    assert!(found.text().contains("You found it"), "{found}");
    assert_eq!(ann.tap(&question, "Back").await.screen(), position.screen());
    assert_eq!(ann.tap(&found, "Back").await.screen(), review.screen());
    snapshot!(position, question, missed, found, ann.tap(&position, "Better move").await);
}

#[tokio::test]
async fn only_a_move_of_a_finished_game_can_be_opened() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let board = duel(&ann, &bob, "").await;
    play_out(&[&ann, &bob], &board, 2, &mut fastrand::Rng::with_seed(1)).await;
    let id = world.table(&board).await.id;
    for tap in [id_of(&REVIEW_MOVE.on(id, 0), ""), id_of(&REVIEW_TRY.on(id, 0), "a1")] {
        assert!(tap_id(&ann, tap).await.text().contains("is not over"));
    }
    resign(&bob, "beast").await;
    for entry in [2, usize::MAX] {
        let seen = tap_id(&ann, id_of(&REVIEW_MOVE.on(id, entry), "")).await;
        assert!(seen.private().contains("no longer works"), "{seen}");
    }
}

#[tokio::test]
async fn a_game_without_a_move_has_a_chart_where_files_are_allowed() {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]);
    duel(&ann, &bob, "").await;
    resign(&bob, "beast").await;
    assert_eq!(chart(&ann.run("/beast review").await).name, "beast-1-review.png");
    let ann = Person { missing_permissions: vec![Permission::AttachFiles], ..ann };
    assert!(ann.run("/beast review").await.private().contains("Attach Files"));
}

/// Looks at a review, and at every screen of its first mistake.
async fn look_through<G: GameTutor>(person: &Person, board: &CheckedReply, tallest: &mut Tallest) {
    let review = person.run(&format!("/{} review", G::NAME)).await;
    assert!(chart(&review).description.as_ref().unwrap().encode_utf16().count() <= 1024);
    tallest.page("review", &review);
    let (id, entry) = (person.world.table(board).await.id, mistakes(&review)[0]);
    let (best, played) = best_and_played::<G>(person, board, entry).await;
    for (kind, tap) in [
        ("mistake", id_of(&REVIEW_MOVE.on(id, entry), "")),
        ("answer", id_of(&REVIEW_ANSWER.on(id, entry), "")),
        ("question", id_of(&REVIEW_TRY.on(id, entry), "")),
        ("missed", id_of(&REVIEW_TRY.on(id, entry), played)),
        ("found", id_of(&REVIEW_TRY.on(id, entry), best)),
    ] {
        tallest.page(kind, &tap_id(person, tap).await);
    }
}

#[tokio::test]
async fn the_review_of_a_duel_fits_a_phone() {
    in_every_setting("review-duel", async |[one, other, ..], tallest| {
        look_through::<Duel>(one, &careless_duel(one, other).await, tallest).await;
    })
    .await;
}

#[tokio::test]
async fn the_review_of_a_race_of_six_fits_a_phone() {
    in_every_setting("review-race", async |players, tallest| {
        let (board, _) = race(players.each_ref(), "").await;
        play_out(&players.each_ref(), &board, 18, &mut fastrand::Rng::with_seed(2)).await;
        for player in &players[1..] {
            resign(player, Race::NAME).await;
        }
        look_through::<Race>(&players[0], &board, tallest).await;
    })
    .await;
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
        let seen =
            CheckedReply::new(Reply::Public(board::picture::<Duel>(&table, None, ann.language, now, None).unwrap()));
        assert_eq!(seen.controls().into_iter().map(|(label, _)| label).collect::<Vec<_>>().join(" "), labels);
    }
}
