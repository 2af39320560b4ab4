//! Tournaments, from the signup to the winner. Their pairings are tested in `tournament`.

mod absence;
mod editing;
mod fairness;
mod formats;
mod past_results;
mod refusals;
mod reminders;
mod roster;
mod screens;
mod series;
mod timing;

use std::sync::Arc;

use super::*;
use crate::app::PlaceEvent;
use crate::base::delivery::BoardId;
use crate::base::ids::{ChannelId, MemberId, TournamentId};
use crate::base::request::{Input, Role, Value};
use crate::base::time::DAY;
use crate::features::tournament;
use crate::features::tournament::model::{CallOff, Phase, Tournament};
use crate::table::Table;

const BREAK: std::time::Duration = MINUTE.saturating_mul(2);
const CHECK_IN: std::time::Duration = MINUTE.saturating_mul(15);

/// `texts` are the options that may hold spaces.
async fn create(host: &Person, options: &str, texts: &[(&str, &str)]) -> CheckedReply {
    run_with(host, &format!("/tournament create {options}"), texts).await
}

async fn move_to(host: &Person, starts: &str) -> CheckedReply {
    run_with(host, "/tournament edit", &[("starts", starts)]).await
}

async fn run_with(host: &Person, line: &str, texts: &[(&str, &str)]) -> CheckedReply {
    let mut input = host.command(line);
    if let Input::Command { options, .. } = &mut input {
        options.extend(texts.iter().map(|&(name, text)| (name.to_owned(), Value::Text(text.to_owned()))));
    }
    host.send(host.request(input)).await
}

async fn join(players: &[Person]) {
    for player in players {
        player.run("/tournament join").await.board();
    }
}

/// A tournament that has started, with `players` entered in that order.
async fn start(players: &[Person], options: &str) -> CheckedReply {
    create(&players[0], options, &[]).await.board();
    join(&players[1..]).await;
    players[0].run("/tournament start").await
}

async fn numbered(world: &Arc<World>, id: i64) -> Option<Tournament> {
    tournament::queries::tournament(&mut world.app().await.begin().db, TournamentId(id)).await.unwrap()
}

async fn stored(world: &Arc<World>) -> Tournament {
    numbered(world, 1).await.unwrap()
}

/// The entrants' names, the best first.
async fn ranking(world: &Arc<World>) -> Vec<String> {
    let tournament = stored(world).await;
    tournament.standings().iter().map(|score| tournament.entrants[score.entrant].player.name.clone()).collect()
}

async fn champion(world: &Arc<World>) -> Option<String> {
    stored(world).await.champion().map(|champion| champion.name.clone())
}

/// What the channel has been told since this was last asked.
async fn new_posts(world: &Arc<World>) -> Vec<CheckedReply> {
    world.posts().await.into_iter().filter(|&(channel, _)| channel == CHANNEL).map(|(_, seen)| seen).collect()
}

async fn all_told(world: &Arc<World>) -> String {
    new_posts(world).await.iter().map(CheckedReply::to_string).collect::<Vec<_>>().join("\n")
}

/// The first tournament's games under way, each in the thread that it asked for.
async fn tables(world: &Arc<World>) -> Vec<Table> {
    tables_of(world, 1).await
}

async fn tables_of(world: &Arc<World>, id: i64) -> Vec<Table> {
    let app = world.app().await;
    app.settle().await;
    let load = async || tournament::queries::tournament_tables(&mut app.begin().db, TournamentId(id)).await.unwrap();
    for table in load().await {
        let version = app.board(BoardId::Table(table.id)).await.unwrap().unwrap().version;
        let thread = Some(ChannelId(1000 * version + table.id.0));
        app.report(PlaceEvent::Thread { board: BoardId::Table(table.id), thread }).await.unwrap();
    }
    load().await
}

/// A table's players in its channel, in the order in which they were made.
fn seated(table: &Table, players: &[Person]) -> Vec<Person> {
    let parent = Some(CHANNEL).filter(|&channel| channel != table.place.channel);
    let here = |player: &Person| Person { parent, ..player.at(table.place.channel.0) };
    players.iter().filter(|player| table.seats(player.id())).map(here).collect()
}

async fn make_moves(table: &Table, players: &[Person], count: usize) {
    let board = players[0].world.app().await.board(BoardId::Table(table.id)).await.unwrap().unwrap();
    let (board, players) =
        (CheckedReply::new(crate::base::reply::Reply::Board(Box::new(board))), Vec::from_iter(players));
    play_out(&players, &board, count, &mut fastrand::Rng::with_seed(1)).await;
}

/// Has everybody move, and ends a game in favour of whoever was made first.
async fn decide(table: &Table, players: &[Person]) {
    make_moves(table, players, table.participants.len()).await;
    for loser in seated(table, players)[1..].iter().rev() {
        resign(loser, &table.terms.kind.to_string()).await;
    }
}

/// The same for every game under way, and lets the break pass.
async fn play_round(players: &[Person]) {
    for table in tables(&players[0].world).await {
        decide(&table, players).await;
    }
    players[0].world.pass(BREAK).await;
}

/// Runs a command, and says yes to its question.
async fn confirm(person: &Person, command: &str) -> CheckedReply {
    person.tap(&person.run(command).await, "").await
}

async fn void(admin: &Person, table: &Table) {
    confirm(&admin.with_role(Role::Admin), &format!("/table void number:{}", table.id)).await;
}

/// Opens a weekly Swiss of one round, whose first night is at 20:00 today.
async fn create_series(host: &Person, options: &str) -> CheckedReply {
    let options = format!("game:beast rounds:1 rated:false repeat:weekly starts:20:00 {options}");
    create(host, options.trim_end(), &[("name", "Game night")]).await
}

/// Lets time pass until it is `before` the start of a tournament.
async fn pass_until(world: &Arc<World>, id: i64, before: std::time::Duration) {
    let starts = numbered(world, id).await.unwrap().plan.starts.unwrap();
    world.pass((starts - before).since(world.app().await.clock().now().wall)).await;
}

/// Has `players` check in for a night of a series and play it. Of two players, the one who is listed first wins.
async fn hold_night(players: &[Person], id: i64) {
    let world = &players[0].world;
    pass_until(world, id, CHECK_IN).await;
    join(players).await;
    world.pass(CHECK_IN).await;
    for table in tables_of(world, id).await {
        decide(&table, players).await;
    }
}

/// Whom the channel's messages have pinged since this was last asked.
async fn pinged(world: &Arc<World>) -> Vec<MemberId> {
    new_posts(world).await.iter().flat_map(|seen| seen.screen().pings.clone()).collect()
}

async fn role_pings(world: &Arc<World>) -> usize {
    new_posts(world).await.iter().filter(|seen| seen.screen().role_ping.is_some()).count()
}
