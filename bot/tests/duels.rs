//! Beast chess, from the challenge to the final board.

use menagerie_rules::Game;
use menagerie_rules::beast::{Duel, Move};

use super::*;
use crate::base::kind::Kind;
use crate::base::request::{Input, Value};
use crate::table::Stage;

/// Flips every square, in reading order.
async fn flip_all(ann: &Person, bob: &Person, mut board: CheckedReply) -> CheckedReply {
    for (square, player) in menagerie_rules::beast::Square::all().zip([ann, bob].into_iter().cycle()) {
        board = player.tap(&board, &square.to_string()).await;
    }
    board
}

#[tokio::test]
async fn a_challenge_is_accepted_and_the_dice_choose_who_starts() {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]);
    let challenge = ann.run(&format!("/beast duel opponent:{bob} diagonal:true rat:cat-only")).await;
    snapshot!(challenge, bob.tap(&challenge, "Rules").await, bob.tap(&challenge, "Accept").await);
}

#[tokio::test]
async fn each_wrong_opponent_gets_its_own_answer() {
    let [ann, bob, cat] = World::new().await.members(["Ann", "Bob", "Cat"]);
    let (own, bot) =
        (ann.run(&format!("/beast duel opponent:{ann}")).await, ann.run("/beast duel opponent:other-bot").await);
    let nobody = bob.run("/beast accept").await;
    let challenge = ann.run(&format!("/beast duel opponent:{bob}")).await;
    snapshot!(
        own,
        bot,
        nobody,
        ann.run("/beast accept").await,
        ann.run("/beast flip square:a1").await,
        ann.run(&format!("/beast duel opponent:{cat}")).await,
        cat.tap(&challenge, "Accept").await,
        cat.tap(&challenge, "Withdraw").await,
        bob.run("/beast decline").await,
        bob.tap(&challenge, "Accept").await,
    );
}

#[tokio::test]
async fn ten_challenges_ping_once_and_bind_nobody() {
    let [ann, bob, cat] = World::new().await.members(["Ann", "Bob", "Cat"]);
    let mut pings = 0;
    for _ in 0..10 {
        let challenge = ann.run(&format!("/beast duel opponent:{bob}")).await;
        pings += challenge.screen().pings.len();
        ann.tap(&challenge, "Withdraw").await.board();
    }
    assert_eq!(pings, 1);
    ann.run(&format!("/beast duel opponent:{bob}")).await.board();
    assert!(bob.world.table(&duel(&bob, &cat, "").await).await.stage.is_running());
    assert!(bob.run("/beast accept").await.private().contains("already playing"));
}

#[tokio::test]
async fn accepting_withdraws_a_challenge_of_ones_own() {
    let [ann, bob, cat] = World::new().await.members(["Ann", "Bob", "Cat"]);
    let own = bob.run(&format!("/beast duel opponent:{cat}")).await;
    duel(&ann, &bob, "").await.board();
    assert!(matches!(ann.world.table(&own).await.stage, Stage::Cancelled { .. }));
}

#[tokio::test]
async fn anybody_but_its_host_can_take_an_open_challenge() {
    let [ann, bob, cat] = World::new().await.members(["Ann", "Bob", "Cat"]);
    let open = ann.tap(&ann.tap(&ann.run("/help").await, "The other game").await, "Offer a duel").await;
    snapshot!(open, ann.tap(&open, "Accept").await, bob.tap(&open, "Accept").await, cat.tap(&open, "Accept").await);
}

#[tokio::test]
async fn a_typed_accept_takes_a_personal_challenge_before_an_open_one() {
    let [ann, bob, cat, dan] = World::new().await.members(["Ann", "Bob", "Cat", "Dan"]);
    ann.run(&format!("/beast duel opponent:{bob}")).await;
    cat.run("/beast open").await;
    for (member, rival) in [(bob, "**Ann**"), (dan, "**Cat**")] {
        let board = member.run("/beast accept").await;
        assert!(["Your turn", rival].iter().all(|part| board.text().contains(part)), "{board}");
    }
}

#[tokio::test]
async fn hands_stay_secret_until_both_are_in() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let ask = bob.tap(&ann.run(&format!("/beast duel opponent:{bob} first:rock-paper-scissors")).await, "Accept").await;
    let (first, twice) = (ann.tap(&ask, "Rock").await, ann.tap(&ask, "Paper").await);
    let waiting = world.refreshed(&ask).await;
    assert_eq!(waiting.screen().rows, ask.screen().rows);
    let tie = bob.tap(&ask, "Rock").await;
    let late = ann.tap(&ask, "Paper").await;
    ann.tap(&tie, "Scissors").await;
    snapshot!(ask, first, twice, waiting, tie, late, bob.tap(&tie, "Rock").await);
}

#[tokio::test]
async fn the_loser_or_the_winner_of_the_last_decided_duel_starts() {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]);
    let starter = async |first: &str| {
        let board = bob.tap(&ann.run(&format!("/beast duel opponent:{bob} first:{first}")).await, "Accept").await;
        let table = ann.world.table(&board).await;
        (table.stage.opening().unwrap().by.to_string(), table.mover().unwrap().name.clone())
    };
    assert_eq!(starter("loser").await.0, "dice");
    resign(&bob, "beast").await;
    assert_eq!(starter("loser").await, ("loser".into(), "Bob".into()));
    ann.run("/beast draw").await;
    bob.run("/beast draw").await;
    assert_eq!(starter("winner").await, ("winner".into(), "Ann".into()));
    resign(&bob, "beast").await;
    assert_eq!(starter("opponent").await, ("opponent".into(), "Bob".into()));
}

#[tokio::test]
async fn two_taps_move_an_animal() {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]);
    let board = flip_all(&ann, &bob, duel(&ann, &bob, "").await).await;
    let Move::Step(from, to) = ann.table(Kind::Beast).await.game::<Duel>().unwrap().legal()[0] else {
        panic!("all is face up")
    };
    let held = ann.tap(&board, &from.to_string()).await;
    assert_eq!(ann.tap(&held, &from.to_string()).await.screen().rows, board.screen().rows);
    snapshot!(
        board,
        ann.run("/beast tiles").await,
        held,
        ann.tap(&held, &to.to_string()).await,
        ann.tap(&board, "a1").await
    );
}

#[tokio::test]
async fn a_square_is_read_however_it_is_typed() {
    for typed in ["B2", " b2 ", "2b", "ｂ２", "Ｂ　２", "b 2"] {
        let [ann, bob] = World::new().await.members(["Ann", "Bob"]);
        duel(&ann, &bob, "").await;
        let input =
            Input::Command { path: "beast flip".into(), options: vec![("square".into(), Value::Text(typed.into()))] };
        assert!(ann.send(ann.request(input)).await.text().contains("flipped b2"), "{typed:?}");
    }
}

#[tokio::test]
async fn refusals_give_the_reason_and_the_way_forward() {
    let [ann, bob, cat] = World::new().await.members(["Ann", "Bob", "Cat"]);
    let board = duel(&ann, &bob, "").await;
    let early = [bob.tap(&board, "a1").await, cat.tap(&board, "a1").await, cat.run("/beast tiles").await];
    ann.run("/beast flip square:a1").await;
    bob.run("/beast flip square:d4").await;
    let mut refusals = early.to_vec();
    for line in [
        "flip square:e9",
        "flip square:@everyone",
        "flip square:a1",
        "move from:b2 to:b3",
        "move from:a1 to:a2",
        "move from:a1 to:c3",
        "hint",
    ] {
        refusals.push(ann.run(&format!("/beast {line}")).await);
    }
    snapshot!(refusals.iter().map(CheckedReply::private).collect::<Vec<_>>().join("\n"));
    assert_eq!(ann.table(Kind::Beast).await.moves.len(), 2);
}

#[tokio::test]
async fn options_complete_to_the_legal_moves() {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]);
    let labels = async |player: &Person, line: &str, option: &str| {
        player
            .suggest(line, option)
            .await
            .iter()
            .map(|suggestion| format!("{}\n", crate::ui::tiles::plain(&suggestion.label)))
            .collect::<String>()
    };
    let board = duel(&ann, &bob, "").await;
    assert_eq!(labels(&ann, "/beast flip square:B", "square").await, "b1\nb2\nb3\nb4\n");
    assert_eq!(labels(&bob, "/beast flip square:", "square").await, "");
    flip_all(&ann, &bob, board).await;
    let Value::Text(from) = &ann.suggest("/beast move from:", "from").await[0].value else {
        panic!("squares are text")
    };
    snapshot!(
        labels(&ann, "/beast move from:", "from").await,
        labels(&ann, &format!("/beast move from:{from} to:"), "to").await
    );
}

#[tokio::test]
async fn each_scout_sees_two_tiles_of_their_own() {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]);
    let board = duel(&ann, &bob, " scout:true order:leopard-first").await;
    let before = ann.tap(&board, "My view").await;
    let table = ann.table(Kind::Beast).await;
    let (square, animal) = table.secrets::<Duel>(menagerie_rules::Seat(0)).unwrap()[0];
    ann.run(&format!("/beast flip square:{square}")).await;
    assert_eq!(ann.table(Kind::Beast).await.moves.iter().next().unwrap().entry, format!("{square}:{animal}"));
    snapshot!(board, before, ann.run("/beast tiles").await, bob.run("/beast tiles").await);
}

#[tokio::test]
async fn a_draw_takes_both_and_lapses_with_a_move() {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]);
    duel(&ann, &bob, "").await;
    let offer = bob.run("/beast draw").await;
    let again = bob.run("/beast draw").await;
    assert!(!ann.run("/beast flip square:a1").await.text().contains("offers a draw"));
    let late = ann.tap(&offer, "Accept draw").await;
    bob.run("/beast draw").await;
    let standing = bob.run("/beast flip square:b1").await;
    snapshot!(offer, again, late, ann.tap(&standing, "Accept draw").await);
}

#[tokio::test]
async fn a_duel_played_to_the_end_shows_the_ratings_and_offers_a_rematch() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let board = duel(&ann, &bob, "").await;
    let end = play_out(&[&ann, &bob], &board, usize::MAX, &mut fastrand::Rng::with_seed(3)).await;
    let asked = bob.tap(&end, "Rematch").await;
    let invitation = world.changes().await.remove(0);
    let (outsider, agreed) = (cat.tap(&end, "Rematch").await, ann.tap(&end, "Rematch").await);
    resign(&bob, "beast").await;
    snapshot!(
        end,
        ann.tap(&end, "Record").await,
        asked,
        invitation,
        outsider,
        agreed,
        world.refreshed(&invitation).await
    );
}

#[tokio::test]
async fn challenging_the_bot_starts_a_game_against_the_computer() {
    let world = World::new().await;
    let ann = world.member("Ann");
    let board = ann.run("/beast duel opponent:this-bot first:challenger").await;
    let thinking = ann.tap(&board, "b2").await;
    let answered = world.changes().await.remove(0);
    let hint = ann.tap(&answered, "Hint").await;
    snapshot!(thinking, answered, ann.run("/beast draw").await, hint, ann.tap(&hint, "Play it").await);
}
