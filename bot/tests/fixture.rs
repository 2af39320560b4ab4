//! Databases that earlier releases wrote. Every later release must open them, honour their buttons and
//! play on. The files in `tests/fixtures` are never changed; a new format adds a pair of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::*;
use crate::app::{App, PlaceEvent};
use crate::base::delivery::BoardId;
use crate::base::ids::{ChannelId, TableId};
use crate::base::reply::Reply;
use crate::base::request::{Input, Role};
use crate::base::words::{Language, key, say};
use crate::store::Owner;
use crate::table::verify;

const NAMES: [&str; 4] = ["Ann", "Bob", "Cat", "Dan"];

/// What is kept beside a database.
#[derive(Serialize, Deserialize)]
struct Notes {
    /// Each member's all-time points in duels.
    points: Vec<Option<i64>>,
    buttons: Vec<Button>,
}

/// A control on an old message, and what it did in the release that drew it.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Button {
    member: usize,
    channel: i64,
    id: String,
    choice: Option<String>,
    private: bool,
    changes_data: bool,
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

fn fixtures() -> Vec<(PathBuf, Notes)> {
    let files = fs::read_dir(folder()).unwrap().map(|file| file.unwrap().path());
    let notes = |path: &Path| serde_json::from_slice(&fs::read(path.with_extension("json")).unwrap()).unwrap();
    let databases = files.filter(|path| path.extension().is_some_and(|it| it == "sqlite"));
    let found: Vec<_> = databases.map(|path| (path.clone(), notes(&path))).collect();
    assert!(!found.is_empty());
    found
}

async fn open(database: &Path) -> (Arc<World>, [Person; 4]) {
    let copy = tempfile::tempdir().unwrap();
    fs::copy(database, copy.path().join("menagerie.db")).unwrap();
    let world = World::in_folder(copy).await;
    world.changes().await;
    let players = world.members(NAMES).map(|player| player.with_role(Role::Admin));
    (world, players)
}

/// Whether a button agrees to a table's terms without naming them, as those of the first release did.
fn lacks_digest(id: &str) -> bool {
    (id.starts_with("join:") || id.starts_with("accept:")) && id.ends_with(':')
}

/// Taps a button on a fresh copy, and returns whether that changed anything.
async fn tap(database: &Path, button: &Button) -> bool {
    let (world, players) = open(database).await;
    let (before, player) = (world.dump().await, players[button.member].at(button.channel));
    let input = Input::Tap { id: button.id.clone(), choice: button.choice.clone(), private: button.private };
    let mut seen = player.send(player.request(input)).await;
    if lacks_digest(&button.id) {
        // The tap agrees to nothing, and brings the current board, on which the same button works.
        assert!(world.dump().await == before, "{button:?}");
        let is_same = |input: &Input| matches!(input, Input::Tap { id, .. } if id.starts_with(&button.id));
        let current = seen.controls().into_iter().map(|(_, input)| input).find(is_same);
        let current = current.unwrap_or_else(|| panic!("{button:?} is not on\n{seen}"));
        seen = player.send(player.request(current)).await;
    }
    for failure in [key!("unknown-button"), key!("table-gone"), key!("fault-bug"), key!("fault-storage")] {
        assert_ne!(seen.text(), say!(Language::default(), failure), "{button:?}");
    }
    let changed = world.dump().await != before;
    world.app().await.close().await;
    changed
}

#[tokio::test]
async fn every_old_button_does_what_it_did_or_brings_the_current_board() {
    for (database, notes) in fixtures() {
        for button in &notes.buttons {
            // These were refused to somebody who had a game already, which may now stand beside the new one.
            let is_freer = ["play-computer:", "open-table:"].iter().any(|action| button.id.starts_with(action));
            let changed = tap(&database, button).await;
            assert!(changed == button.changes_data || changed && is_freer, "{button:?}");
        }
    }
}

/// A fixture is a backup, so the numbers of new games leap.
async fn table_after(app: &App, TableId(last): TableId) -> Option<TableId> {
    let mut db = app.begin().db;
    let next = db.table(TableId(last + 1)).await.unwrap().map(|table| table.id);
    next.or(db.open_ids(Owner::Server(SERVER), last, 1).await.unwrap().pop())
}

#[tokio::test]
async fn every_old_game_plays_on_to_a_record_that_verifies() {
    for (database, notes) in fixtures() {
        let (world, players) = open(&database).await;
        for (player, &stored) in players.iter().zip(&notes.points) {
            assert_eq!(points(player).await, stored);
        }
        let (app, mut random) = (world.app().await, fastrand::Rng::with_seed(1));
        // Tournaments open further tables meanwhile.
        let mut id = TableId(0);
        while let Some(next) = table_after(&app, id).await {
            id = next;
            let board = app.board(BoardId::Table(id)).await.unwrap().unwrap();
            let board = Seen::new(Reply::Board(Box::new(board)));
            let table = world.table(&board).await;
            if table.stage.is_paused() {
                for player in players.iter().filter(|player| table.seats(player.id())) {
                    player.at(table.place.channel.0).run("/table resume").await.board();
                }
            }
            play_out(&players.each_ref(), &board, 2_000, &mut random).await;
            let table = world.table(&board).await;
            assert!(!table.stage.is_running());
            if table.tournament.is_some() {
                // The break before its next round.
                world.pass(2 * MINUTE).await;
            }
            if table.stage.is_over() {
                verify(&table.record()).unwrap();
            }
        }
        let standings = players[0].at(31).run("/tournament standings").await;
        assert_eq!(standings.text().matches("wins the tournament").count(), 1, "{standings}");
    }
}

/// Screens in every state, each with somebody who can use it.
async fn populate(world: &Arc<World>) -> Vec<(Person, Seen)> {
    let [ann, bob, cat, dan] = world.members(NAMES).map(|player| player.with_role(Role::Admin));
    let (gone, mut random, mut screens) = (world.member("Eve"), fastrand::Rng::with_seed(1), Vec::new());
    let mut keep = |player: &Person, seen: &Seen| screens.push((player.clone(), seen.clone()));

    keep(&ann, &beat(&ann, &bob, 16).await);
    beat(&cat, &gone, 16).await;
    gone.tap(&gone.run("/forget").await, "Erase").await;
    let closing = ann.tap(&ann.run("/settings allow:10 disallow:10 pace:slow").await, "Close").await;
    ann.tap(&closing, "Close").await;
    let finished = play_out(&[&ann, &bob, &cat], &race([&ann, &bob, &cat], "").await.0, 2_000, &mut random).await;
    bob.tap(&finished, "Rematch").await;
    keep(&cat, &finished);
    keep(&cat, &bob.run("/hare board").await);
    beat(&dan, &cat, 4).await;
    ann.tap(&ann.run("/table void").await, "Void").await;
    ann.tap(&ann.run("/beast open").await, "Withdraw").await;

    let at = |channel: i64| [&ann, &bob, &cat, &dan].map(|player| player.at(channel));
    let [a, b, c, d] = at(11);
    a.run("/hare start rules:strategic").await;
    let lobby = b.run("/hare join").await;
    keep(&a, &lobby);
    keep(&c, &lobby);
    keep(&a, &a.tap(&a.tap(&lobby, "Settings").await, "Manage").await);
    keep(&b, &a.run(&format!("/beast duel opponent:{b}")).await);
    keep(&d, &c.run("/beast open").await);

    let [a, b, c, d] = at(12);
    let hands = b.tap(&a.run(&format!("/beast duel opponent:{b} first:rock-paper-scissors")).await, "Accept").await;
    a.tap(&hands, "Rock").await;
    keep(&b, &hands);
    play_out(&[&c, &d], &duel(&c, &d, " scout:true diagonal:true rated:false").await, 20, &mut random).await;
    let offered = d.run("/beast draw").await;
    keep(&c, &offered);
    keep(&c, &c.tap(&offered, "More").await);
    keep(&c, &c.run("/beast resign").await);
    keep(&c, &c.run("/table void").await);
    keep(&c, &c.run(&format!("/table remove member:{d}")).await);

    for (channel, rules) in [(13, " rules:standard pace:live"), (14, " rules:classic pace:none")] {
        let [a, b, c, _] = at(channel);
        let board = play_out(&[&a, &b, &c], &race([&a, &b, &c], rules).await.0, 9, &mut random).await;
        let table = world.table(&board).await;
        let mover = [&a, &b, &c].into_iter().find(|player| table.awaits(player.id())).unwrap();
        keep(mover, &board);
        keep(mover, &mover.run("/hare options").await);
    }

    let [a, b, c, d] = at(15);
    duel(&a, &b, "").await;
    keep(&b, &b.tap(&a.run("/table pause").await, "Pause").await);
    keep(&c, &c.run("/beast computer level:easy first:challenger").await);
    duel(&d.at(16), &b.at(16), "").await;
    world.app().await.report(PlaceEvent::Locked(ChannelId(16))).await.unwrap();
    let which = d.at(17).run("/table bring").await;
    keep(&d.at(17), &which);
    keep(&b.at(17), &d.at(17).send(d.at(17).request(which.controls().remove(0).1)).await);

    for (channel, options) in [(30, "game:hare"), (31, "game:beast format:swiss"), (32, "game:beast")] {
        let [a, b, c, d] = at(channel);
        a.run(&format!("/tournament create {options}")).await;
        b.run("/tournament join").await;
        let mut board = c.run("/tournament join").await;
        if channel == 30 {
            keep(&d, &board);
        } else {
            board = a.run("/tournament start").await;
        }
        for leaver in [&b, &c].into_iter().filter(|_| channel == 32) {
            leaver.tap(&leaver.run("/tournament leave").await, "Withdraw").await;
        }
        keep(&a, &world.refreshed(&board).await);
    }
    keep(&ann.at(31), &ann.at(31).run("/tournament leave").await);
    keep(&ann.at(31), &ann.at(31).run("/tournament cancel").await);

    let [a, b, c, _] = at(18);
    let (_, [first, ..]) = race([&a, &b, &c], " rules:strategic pace:casual rated:false").await;
    first.run("/hare move steps:2").await;
    let asked = first.run("/hare undo").await;
    keep(&a, &asked);
    keep(&b, &asked);
    let [a, b, c, d] = at(19);
    let (board, [_, leaver, _]) = race([&a, &b, &c], "").await;
    resign(&leaver, "hare").await;
    keep(&d, &world.refreshed(&board).await);
    keep(&d, &d.run("/preferences away:3 alerts:true").await);
    keep(&d, &d.run("/play").await);
    keep(&d, &d.run("/watch").await);
    keep(&a.at(33), &a.at(33).run("/tournament create game:beast starts:20:00 repeat:weekly").await);

    let puzzle = ann.run("/hare puzzle").await;
    ann.send(ann.request(puzzle.controls().remove(0).1)).await;
    let commands =
        ["/help", "/leaderboard game:beast", "/games", "/preferences challenges:false", "/settings", "/forget"];
    let learning = ["/hare rules", "/hare tutorial", "/beast tutorial", "/beast puzzle", "/beast replay"];
    for command in commands.into_iter().chain(learning) {
        keep(&bob, &bob.run(command).await);
    }
    screens
}

/// `cargo test add_a_fixture -- --ignored`, once for each new format.
#[tokio::test]
#[ignore = "it writes into the source tree"]
async fn add_a_fixture() {
    let world = World::new().await;
    let screens = populate(&world).await;
    let database = folder().join(format!("format-{}.sqlite", crate::store::latest_format()));
    world.app().await.close().await;
    crate::store::backup(&world.folder.path().join("menagerie.db"), &database).await.unwrap();

    let mut notes = Notes { points: Vec::new(), buttons: Vec::new() };
    for player in open(&database).await.1 {
        notes.points.push(points(&player).await);
    }
    for (player, seen) in screens {
        let mut actions: Vec<String> = Vec::new();
        for (_, input) in seen.controls() {
            let Input::Tap { id, choice, private } = input else { continue };
            actions.extend(id.split(':').next().map(str::to_owned));
            // A few of a kind stand for all.
            if actions.iter().filter(|&action| Some(action) == actions.last()).count() <= 3 {
                let member = NAMES.iter().position(|&name| name == player.member.name).unwrap();
                let button = Button { member, channel: player.channel.0, id, choice, private, changes_data: false };
                notes.buttons.push(Button { changes_data: tap(&database, &button).await, ..button });
            }
        }
    }
    let json = serde_json::to_string(&notes).unwrap().replace("{\"member", "\n{\"member");
    fs::write(database.with_extension("json"), json + "\n").unwrap();
}
