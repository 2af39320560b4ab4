//! Fills a database: the bot itself plays some games, and SQL copies them to other members.

use std::time::Duration;

use menagerie_harness::{Board, By, Database, World};
use menagerie_standin::{Channel, Member};

use crate::drive::{Driver, Game, begin, each};

/// The games that are played during the benchmark. In a larger case they are spread among the rest.
const PLAYED: usize = 10_000;
/// Discord allows 500.
const CHANNELS_IN_A_SERVER: usize = 400;
/// Originals 1 to 80 are live, half of each kind, with 0 to 39 moves made. The next two are finished.
const ORIGINALS: usize = 80;
const MOVES_IN_A_FINISHED_GAME: usize = 10;
const FIRST_COPY: usize = 1000;

#[derive(Clone, Copy)]
pub struct Size {
    pub live: usize,
    /// These, and the rated members, are all in one server.
    pub finished: usize,
    pub rated: usize,
}

/// The bot to measure: the one that `MENAGERIE_BINARY` names, or else the one built with this.
pub fn binary() -> String {
    std::env::var("MENAGERIE_BINARY").unwrap_or_else(|_| env!("CARGO_BIN_EXE_menagerie").to_owned())
}

pub fn quiet_world(binary: &str) -> World {
    let mut world = World::new(binary);
    world.defer_on_time();
    world.discord.configure(|config| (config.history, config.response_deadline) = (false, Duration::from_secs(10)));
    world
}

/// Starts the bot in the look that `BOARD_LOOK` asks for.
pub async fn start(world: &mut World) {
    if std::env::var("BOARD_LOOK").is_ok_and(|look| look == "plain") {
        world.start().await
    } else {
        world.start_drawn().await
    }
}

/// The kind and the players of each game that is played: duels, and races of three.
pub fn seatings(world: &World) -> Vec<(&'static str, Vec<Member>)> {
    let others = (1..PLAYED / CHANNELS_IN_A_SERVER).map(|_| world.discord.server("Another"));
    let servers: Vec<_> = others.chain([world.channel.server()]).collect();
    (0..PLAYED).map(|number| seat(number, &servers[number % servers.len()].channel("games"))).collect()
}

fn seat(number: usize, channel: &Channel) -> (&'static str, Vec<Member>) {
    let (kind, players) = if number.is_multiple_of(2) { ("beast", 2) } else { ("hare", 3) };
    (kind, (0..players).map(|_| channel.member("Somebody")).collect())
}

/// A running bot with so many games, and a board on show for each that is played.
pub async fn driver(binary: &str, size: Size) -> Driver {
    let mut world = loop {
        let mut world = quiet_world(binary);
        world.start().await;
        if play_originals(&world).await {
            break world;
        }
    };
    assert!(world.bot.terminate().await.success());

    let seatings = seatings(&world);
    let mut database = world.database().await;
    database.run("PRAGMA journal_mode = OFF; PRAGMA foreign_keys = OFF; PRAGMA cache_size = -1000000; BEGIN").await;
    plan(&mut database, &world, size, &seatings).await;
    fill(&mut database, &world, size).await;
    database.run("COMMIT; PRAGMA journal_mode = WAL").await;
    // A slow set-up would count as an outage, after which the bot redraws every board.
    database.run(&format!("UPDATE clock SET seen_at = {}", world.now())).await;
    database.close().await;

    start(&mut world).await;
    assert_eq!(world.metric("open_games").await, (size.live + ORIGINALS) as u64);
    let show = async |(kind, players): (&str, Vec<Member>)| Game {
        board: players[0].run(&format!("/{kind} board")).await,
        players,
        is_fixed: false,
    };
    Driver { games: each(seatings, show).await, world }
}

/// Returns false if a game that must stay live has ended.
async fn play_originals(world: &World) -> bool {
    for number in 0..ORIGINALS + 2 {
        let (kind, players) = seat(number, &world.channel.server().channel("original"));
        let table = begin(kind, &players).await;
        let moves = if number < ORIGINALS { number / 2 } else { MOVES_IN_A_FINISHED_GAME };
        for made in 0..moves {
            let offered = table.board().moves();
            // With its 16 flips first, a duel all but never ends within 39 moves.
            let mv = if kind == "beast" && made < 16 { offered.first() } else { fastrand::choice(&offered) };
            if table.play(mv.unwrap(), By::Buttons).await.is_final() {
                return false;
            }
        }
        for player in players.iter().skip(1).filter(|_| number >= ORIGINALS) {
            table.resign(player).await;
        }
    }
    true
}

/// Lists each copy: its original, its place and its players.
async fn plan(database: &mut Database, world: &World, size: Size, seatings: &[(&str, Vec<Member>)]) {
    let (Size { live, finished, rated }, server) = (size, world.channel.server().id());
    let (stride, first_live) = (live / PLAYED, FIRST_COPY + finished);
    // The bot closes a live game whose channel does not exist, so those that nobody plays share a real one.
    let idle = world.channel.server().channel("idle").id();
    let played = seatings.iter().enumerate().map(|(number, (_, players))| {
        let (id, original, channel) = (first_live + number * stride, 1 + number % ORIGINALS, players[0].channel());
        let [a, b, c] = [0, 1, 2].map(|seat| players.get(seat).map_or(0, Member::id));
        format!("({id}, {original}, {}, {}, {a}, {b}, {c})", channel.server().id(), channel.id())
    });
    let sql = format!(
        "CREATE TEMP TABLE plan (copy INTEGER PRIMARY KEY, original, in_server, in_channel, a, b, c);
         WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {finished} + {live})
         INSERT INTO plan SELECT {FIRST_COPY} + i, iif(i < {finished}, {ORIGINALS} + 1 + i % 2, 1 + i % {ORIGINALS}),
             {server}, iif(i < {finished}, i, {idle}), 1 + i % {rated}, 1 + (i + 7) % {rated}, 1 + (i + 31) % {rated} FROM n;
         REPLACE INTO plan VALUES {}",
        played.collect::<Vec<_>>().join(",")
    );
    database.run(&sql).await;
}

async fn fill(database: &mut Database, world: &World, size: Size) {
    let place = [("id", "copy"), ("server", "in_server"), ("channel", "in_channel"), ("host", "a")];
    copy(database, "games", "id", &place).await;
    let member = "CASE joined WHEN 0 THEN a WHEN 1 THEN b ELSE c END";
    copy(database, "seats", "game", &[("game", "copy"), ("server", "in_server"), ("member", member)]).await;
    copy(database, "moves", "game", &[("game", "copy")]).await;
    copy(database, "rated_games", "game", &[("sequence", "copy"), ("game", "copy")]).await;
    copy(database, "results", "game", &[("game", "copy")]).await;

    let (server, caller, rated) = (world.channel.server().id(), world.ann.id(), size.rated);
    let sql = format!(
        "INSERT OR IGNORE INTO servers (id, language) SELECT DISTINCT in_server, 'en' FROM plan;
         INSERT OR IGNORE INTO members (server, id, name) SELECT DISTINCT server, member, 'Somebody' FROM seats;
         INSERT INTO members (server, id, name) VALUES ({server}, {caller}, 'Ann');
         INSERT INTO ratings (server, member, kind, season, skill, uncertainty, points, games)
         SELECT server, id, kind, season, 25, 2, 1200 + abs(random() % 500) + abs(random() % 500), 40
         FROM members, (SELECT 'hare' AS kind UNION SELECT 'beast'), (SELECT 0 AS season UNION SELECT 1)
         WHERE server = {server} AND (id <= {rated} OR id = {caller})"
    );
    database.run(&sql).await;
}

/// Copies each original's rows of a table, with some columns changed.
async fn copy(database: &mut Database, table: &str, game: &str, changes: &[(&str, &str)]) {
    let values = database.columns(table, changes).await;
    let sql = format!(
        "CREATE TEMP TABLE originals AS SELECT * FROM {table};
         CREATE INDEX temp.originals_by_game ON originals ({game});
         INSERT INTO {table} SELECT {values} FROM plan CROSS JOIN originals ON {game} = +original;
         DROP TABLE originals"
    );
    database.run(&sql).await;
}
