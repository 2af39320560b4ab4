//! Databases that earlier releases wrote. Every later release must open them, honour their buttons and
//! play on. The files in `tests/fixtures` are never changed; `cargo xtask fixture` adds a pair for a new format.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;

use super::world::START;
use super::*;
use crate::app::App;
use crate::base::delivery::BoardId;
use crate::base::ids::{MemberId, ServerId, TableId};
use crate::base::reply::Reply;
use crate::base::request::{Input, Role};
use crate::base::time::WallTime;
use crate::base::words::{Language, key, say};
use crate::store::Owner;
use crate::table::verify;

const NAMES: [&str; 4] = ["Ann", "Bob", "Cat", "Dan"];

/// What is kept beside a database.
#[derive(Deserialize)]
struct Notes {
    /// The Unix time at which the database was made. The fixtures of formats 4 and 15 were made at [`START`].
    made_at: Option<i64>,
    #[serde(default)]
    ids: Ids,
    /// Each member's all-time points in duels.
    points: Vec<Option<i64>>,
    buttons: Vec<Button>,
}

/// Discord's ids for what the database holds. The default is those of formats 4 and 15.
#[derive(Deserialize)]
struct Ids {
    server: i64,
    members: [i64; 4],
    /// Where a tournament is under way.
    tournament_channel: i64,
}

impl Default for Ids {
    fn default() -> Self {
        Self { server: 1, members: [101, 102, 103, 104], tournament_channel: 31 }
    }
}

/// A control on an old message, and what it did in the release that drew it.
#[derive(Debug, Deserialize)]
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

async fn open(database: &Path, notes: &Notes) -> (Arc<World>, [Person; 4]) {
    let copy = tempfile::tempdir().unwrap();
    fs::copy(database, copy.path().join("menagerie.db")).unwrap();
    let world = World::in_folder_at(copy, notes.made_at.map_or(START, WallTime)).await;
    world.changes().await;
    let mut players = world.members(NAMES).map(|player| player.with_role(Role::Admin));
    for (player, id) in players.iter_mut().zip(notes.ids.members) {
        player.server = ServerId(notes.ids.server);
        player.member.id = MemberId(id);
    }
    (world, players)
}

/// Whether a button agrees to a table's terms without naming them, as those of the first release did.
fn lacks_digest(id: &str) -> bool {
    (id.starts_with("join:") || id.starts_with("accept:")) && id.ends_with(':')
}

/// Taps a button on a fresh copy, and returns whether that changed anything.
async fn tap(database: &Path, notes: &Notes, button: &Button) -> bool {
    let (world, players) = open(database, notes).await;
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

/// Whether a rule that is newer than formats 4 and 15 explains why one of their buttons now has, or lacks, an effect.
fn differs_on_purpose(button: &Button, changed: bool) -> bool {
    match button.id.split(':').next() {
        // A member may have one of these games beside another.
        Some("play-computer" | "open-table") => changed,
        // The request's ping is counted against a budget.
        Some("pick-to-bring") => changed,
        // The loser of the first game has turned challenges off, which also stops rematches.
        _ => button.id == "rematch:1:17:" && !changed,
    }
}

#[tokio::test]
async fn every_old_button_does_what_it_did_or_brings_the_current_board() {
    for (database, notes) in fixtures() {
        for button in &notes.buttons {
            let changed = tap(&database, &notes, button).await;
            let is_excused = notes.made_at.is_none() && differs_on_purpose(button, changed);
            assert!(changed == button.changes_data || is_excused, "{button:?}");
        }
    }
}

/// A fixture is a backup, so the numbers of new games leap.
async fn table_after(app: &App, server: ServerId, TableId(last): TableId) -> Option<TableId> {
    let mut db = app.begin().db;
    let next = db.table(TableId(last + 1)).await.unwrap().map(|table| table.id);
    next.or(db.open_ids(Owner::Server(server), last, 1).await.unwrap().pop())
}

#[tokio::test]
async fn every_old_game_plays_on_to_a_record_that_verifies() {
    for (database, notes) in fixtures() {
        let (world, players) = open(&database, &notes).await;
        for (player, &stored) in players.iter().zip(&notes.points) {
            assert_eq!(points(player).await, stored);
        }
        let (app, mut random) = (world.app().await, fastrand::Rng::with_seed(1));
        // Tournaments open further tables meanwhile.
        let mut id = TableId(0);
        while let Some(next) = table_after(&app, players[0].server, id).await {
            id = next;
            let board = app.board(BoardId::Table(id)).await.unwrap().unwrap();
            let board = CheckedReply::new(Reply::Board(Box::new(board)));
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
        let standings = players[0].at(notes.ids.tournament_channel).run("/tournament standings").await;
        assert_eq!(standings.text().matches("wins the tournament").count(), 1, "{standings}");
    }
}
