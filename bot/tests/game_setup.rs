//! Getting games to where a test needs them.

use menagerie_rules::Game;
use menagerie_rules::beast::Square;

use super::{CheckedReply, Person, id_of};
use crate::base::kind::{Kind, with_game};
use crate::base::request::Input;
use crate::features::ratings;
use crate::features::ratings::model::{ALL_TIME, Leaderboard};
use crate::ui::actions::PLAY;

/// A duel that has begun, in which `first` moves first. `options` is empty or starts with a space.
pub async fn duel(first: &Person, second: &Person, options: &str) -> CheckedReply {
    let challenge = first.run(&format!("/beast duel opponent:{second} first:challenger{options}")).await;
    second.tap(&challenge, "").await
}

/// A race that has begun, and its players in turn order.
pub async fn race<const N: usize>(players: [&Person; N], options: &str) -> (CheckedReply, [Person; N]) {
    let mut board = players[0].run(&format!("/hare start{options}")).await;
    for player in &players[1..] {
        board = player.run("/hare join").await;
    }
    board.board();
    let board = players[0].run("/hare begin").await;
    let table = players[0].world.table(&board).await;
    let mut seated = players.map(Person::clone);
    seated.sort_by_key(|player| table.participant(player.id()).unwrap().seat);
    (board, seated)
}

/// Has `players` tap random legal moves until the game ends or `most` are made. Returns the board.
pub async fn play_out(
    players: &[&Person],
    board: &CheckedReply,
    most: usize,
    random: &mut fastrand::Rng,
) -> CheckedReply {
    let world = &players[0].world;
    for _ in 0..most {
        world.app().await.settle().await;
        let table = world.table(board).await;
        let Some(mover) = table.mover() else { break };
        let player = players.iter().find(|player| Some(player.id()) == mover.id()).unwrap();
        let mv = with_game!(table.terms.kind, G => random.choice(table.game::<G>().unwrap().legal().iter()).unwrap().to_string());
        let tap = Input::Tap { id: id_of(&PLAY.at(&table), mv), choice: None, private: false };
        player.send(player.at(table.place.channel.0).request(tap)).await.board();
    }
    world.refreshed(board).await
}

/// Resigns a game of `hare` or `beast`, and returns the private answer.
pub async fn resign(player: &Person, game: &str) -> CheckedReply {
    let question = player.run(&format!("/{game} resign")).await;
    player.tap(&question, "").await
}

/// A finished duel of `moves` flips in all, which `loser` then resigns. Returns its final board.
pub async fn beat(winner: &Person, loser: &Person, moves: usize) -> CheckedReply {
    let board = duel(winner, loser, "").await;
    for (square, player) in Square::all().take(moves).zip([winner, loser].into_iter().cycle()) {
        player.run(&format!("/beast flip square:{square}")).await.board();
    }
    resign(loser, "beast").await;
    winner.world.refreshed(&board).await
}

/// A member's all-time points in duels.
pub async fn points(player: &Person) -> Option<i64> {
    let leaderboard = Leaderboard { server: player.server, kind: Kind::Beast, season: ALL_TIME };
    ratings::queries::standing(&mut player.world.app().await.begin().db, leaderboard, player.id())
        .await
        .unwrap()
        .map(|standing| standing.points)
}
