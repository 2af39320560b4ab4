//! Every record that the bot writes verifies, however its game was started and however it ended.

use menagerie_rules::{Game, Record};

use super::crowd::{WINDOW, vote};
use super::*;
use crate::base::delivery::BoardId;
use crate::base::ids::{ServerId, TableId};
use crate::base::kind::with_game;
use crate::base::place::ChatKind;
use crate::base::reply::Reply;
use crate::base::request::Role;
use crate::base::time::DAY;
use crate::table::{First, Stage, Table, verify};

/// Each way to start a game. A step names its member by a letter, and is a command or a button on the last reply.
fn starts() -> Vec<String> {
    let mut starts = [
        "a /beast open; b Accept",
        "a /beast duel opponent:102 scout:true diagonal:true; b Accept",
        "a /beast computer level:matched",
        "a /beast duel opponent:this-bot first:rock-paper-scissors",
        "a /play game:beast; b /play game:beast",
        "a /play game:hare; b /play game:hare; a /hare begin",
        "a /hare start rules:classic; b /hare join; c /hare join; a /hare begin",
        "a /hare start rules:strategic; b /hare join; a /hare computer level:easy; a /hare begin",
        "a /hare computer level:easy; a /hare begin",
        "a /beast crowd level:easy",
        "a /hare crowd level:easy",
    ]
    .map(str::to_owned)
    .to_vec();
    starts.extend(First::FOR_TWO.map(|first| format!("a /beast duel opponent:102 first:{first}; b Accept")));
    let formats = ["knockout", "round-robin", "swiss"].into_iter().flat_map(|it| [("beast", it), ("hare", it)]);
    starts.extend(formats.chain([("hare", "heats")]).map(|(game, format)| {
        let create = format!("a /tournament create game:{game} format:{format}");
        format!("{create}; b /tournament join; c /tournament join; a /tournament start")
    }));
    starts
}

async fn begin(players: &[Person; 3], steps: &str) {
    let mut last: Option<CheckedReply> = None;
    for step in steps.split("; ") {
        let (player, action) = (&players[usize::from(step.as_bytes()[0] - b'a')], &step[2..]);
        last = Some(match &last {
            Some(seen) if !action.starts_with('/') => player.tap(seen, action).await,
            _ => player.run(action).await,
        });
    }
}

async fn board(world: &World, id: TableId) -> Option<CheckedReply> {
    let app = world.app().await;
    app.settle().await;
    Some(CheckedReply::new(Reply::Board(Box::new(app.board(BoardId::Table(id)).await.unwrap()?))))
}

/// Plays some random moves and then ends the game in a random way. Returns its table.
async fn play_to_an_end(players: &[Person; 3], board: &CheckedReply, random: &mut fastrand::Rng) -> Table {
    let world = &players[0].world;
    for _ in 0..50 {
        let table = world.table(&world.refreshed(board).await).await;
        let seated = players.iter().filter(|player| table.seats(player.id()));
        let anybody = random.choice(seated.collect::<Vec<_>>()).unwrap_or(&players[0]);
        let game = table.terms.kind.to_string();
        match table.stage {
            Stage::Over { .. } => return table,
            Stage::Hands { .. } => {
                let hand = random.choice(["Rock", "Paper", "Scissors"]).unwrap();
                anybody.tap(&world.refreshed(board).await, hand).await;
            }
            Stage::Running { .. } if table.policy.voting && table.moves.len() < 6 => {
                let mv = with_game!(table.terms.kind, G => table.game::<G>().unwrap().legal().iter().next().unwrap().to_string());
                vote(anybody, board, mv).await;
                world.pass(WINDOW).await;
            }
            Stage::Running { .. } if table.policy.voting => drop(resign(anybody, &game).await),
            Stage::Running { .. } => {
                let moves = random.usize(..12);
                let played = play_out(&players.each_ref(), board, moves, random).await;
                if !world.table(&played).await.stage.is_running() {
                    continue;
                }
                match random.u8(..6) {
                    0 => drop(anybody.run(&format!("/{game} undo")).await),
                    1 if table.tournament.is_none() => world.pass(3 * DAY).await,
                    2 if table.tournament.is_none() && !table.place.is_direct() => {
                        let admin = anybody.with_role(Role::Admin);
                        admin.tap(&admin.run(&format!("/table void number:{}", table.id)).await, "Void").await;
                    }
                    _ => drop(resign(anybody, &game).await),
                }
            }
            _ => panic!("the game did not begin:\n{board}"),
        }
    }
    panic!("the game did not end:\n{board}")
}

fn assert_verifies(table: &Table, how: &str) {
    let file = serde_json::to_string(&table.record()).unwrap();
    let record = Record::from_json(&file).unwrap();
    verify(&record).unwrap_or_else(|error| panic!("{how}: {error}\n{file}"));
}

#[tokio::test]
async fn every_way_to_start_a_game_gives_a_record_that_verifies() {
    let world = World::new().await;
    let members = world.members(["Ann", "Bob", "Cat"]);
    let mut random = fastrand::Rng::with_seed(1);
    let in_servers = starts().into_iter().map(|steps| (steps, None));
    let in_chats = ["a /beast duel opponent:102; b Accept", "a /hare start; b /hare join; a /hare begin"];
    let in_chats = in_chats.map(|steps| (steps.to_owned(), Some(ChatKind::Conversation)));
    let mut next = TableId(1);
    for (channel, (steps, outside)) in (100..).zip(in_servers.chain(in_chats)) {
        let players = members.each_ref().map(|member| {
            let here = member.at(channel);
            let server = if outside.is_some() { ServerId::for_chat(here.channel) } else { ServerId(channel) };
            Person { server, outside, ..here }
        });
        begin(&players, &steps).await;
        let first = next;
        // A rematch and a tournament's later rounds open further tables.
        while let Some(board) = board(&world, next).await {
            let table = play_to_an_end(&players, &board, &mut random).await;
            assert_verifies(&table, &steps);
            if next == first && table.policy.rematches && !table.policy.voting {
                let last = world.refreshed(&board).await;
                for player in players.iter().filter(|player| table.participant(player.id()).is_some()) {
                    player.tap(&last, "Rematch").await;
                }
            }
            world.pass(2 * MINUTE).await;
            next.0 += 1;
        }
        assert_ne!(next, first, "{steps} started no game");
    }

    members[1].tap(&members[1].run("/forget").await, "Erase").await;
    for id in 1..next.0 {
        assert_verifies(&world.table(&board(&world, TableId(id)).await.unwrap()).await, "after an erasure");
    }
}
