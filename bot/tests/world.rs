//! A server with a few members, on a real database in a temporary folder.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::time::Duration;

use menagerie_ai::Budget;
use menagerie_harness::Database;
use sha2::{Digest, Sha256};
use sqlx::ConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;
use tokio::sync::{Mutex, mpsc};

use super::CheckedReply;
use crate::app::App;
use crate::app::registry;
use crate::base::delivery::{BoardId, Posted, Shown};
use crate::base::directory::Directory;
use crate::base::ids::{ChannelId, MemberId, MessageId, RequestId, RoleId, ServerId};
use crate::base::kind::Kind;
use crate::base::place::{ChatKind, Place};
use crate::base::reply::{Reply, Suggestion};
use crate::base::request::{AccountKind, Input, Member, NamedRole, Permission, Request, Role, Value};
use crate::base::time::WallTime;
use crate::base::words::Language;
use crate::handler::OptionType;
use crate::runtime::options::AppOptions;
use crate::store::Store;
use crate::store::model::OutboxJob;
use crate::table::{Pace, Seed, Table};

pub const SERVER: ServerId = ServerId(1);
pub const CHANNEL: ChannelId = ChannelId(10);
/// When a test begins: at 08:00 UTC on 2027-01-15.
pub const START: WallTime = WallTime(1_800_000_000);

pub struct World {
    pub folder: tempfile::TempDir,
    running: Mutex<(App, mpsc::UnboundedReceiver<BoardId>)>,
    members: std::sync::Mutex<Vec<Member>>,
    requests: AtomicI64,
    skipped: std::sync::Mutex<Duration>,
}

/// Time passes only when it is skipped, searches count nodes, and seeds come in a fixed order. Each test has a
/// thread of its own, and so sees the same games on every run.
fn config() -> AppOptions {
    thread_local!(static DRAWN: Cell<u64> = const { Cell::new(0) });
    AppOptions {
        wall_time: || START,
        new_seed: || Seed::from_bytes(&Sha256::digest(DRAWN.replace(DRAWN.get() + 1).to_be_bytes())).unwrap(),
        budget: |_| Budget::nodes(2_000),
        random_seed: || 0,
        waits_for_delivery: false,
        ..AppOptions::new(Pace::Relaxed)
    }
}

async fn start(folder: &tempfile::TempDir, skipped: Duration) -> (App, mpsc::UnboundedReceiver<BoardId>) {
    let store = Store::open(&folder.path().join("menagerie.db")).await.unwrap();
    let (app, changes) = App::start(store, config()).await.unwrap();
    app.clock().skip(skipped);
    app.clock().set_online(true);
    (app, changes)
}

impl World {
    pub async fn new() -> Arc<Self> {
        Self::in_folder(tempfile::tempdir().unwrap()).await
    }

    pub async fn in_folder(folder: tempfile::TempDir) -> Arc<Self> {
        Self::in_folder_at(folder, START).await
    }

    /// Starts the bot at `time`, which is no earlier than [`START`].
    pub async fn in_folder_at(folder: tempfile::TempDir, time: WallTime) -> Arc<Self> {
        let skipped = time.since(START);
        // A database that is there already remembers the requests that made it.
        let first_request = if folder.path().join("menagerie.db").exists() { 1 << 32 } else { 1 };
        let running = Mutex::new(start(&folder, skipped).await);
        Arc::new(Self {
            folder,
            running,
            members: Default::default(),
            requests: AtomicI64::new(first_request),
            skipped: skipped.into(),
        })
    }

    pub async fn app(&self) -> App {
        self.running.lock().await.0.clone()
    }

    /// Members are numbered from 101, in the order in which they are made.
    pub fn member(self: &Arc<Self>, name: &str) -> Person {
        let mut members = self.members.lock().unwrap();
        let member = Member {
            id: MemberId(101 + members.len() as i64),
            name: name.to_owned(),
            account_kind: AccountKind::Person,
        };
        members.push(member.clone());
        let language = Language::default();
        Person {
            world: Arc::clone(self),
            member,
            server: SERVER,
            channel: CHANNEL,
            outside: None,
            parent: None,
            role: Role::Member,
            language,
            missing_permissions: Vec::new(),
        }
    }

    pub fn members<const N: usize>(self: &Arc<Self>, names: [&str; N]) -> [Person; N] {
        names.map(|name| self.member(name))
    }

    fn skip(&self, time: Duration) -> Duration {
        let mut skipped = self.skipped.lock().unwrap();
        *skipped += time;
        *skipped
    }

    /// Lets time pass with the bot running.
    pub async fn pass(&self, time: Duration) {
        let app = self.app().await;
        self.skip(time);
        app.clock().skip(time);
        app.tick().await.unwrap();
        app.settle().await;
    }

    /// Stops the bot, and starts it again after `downtime`.
    pub async fn restart(&self, downtime: Duration) {
        let mut running = self.running.lock().await;
        running.0.close().await;
        *running = start(&self.folder, self.skip(downtime)).await;
    }

    /// Waits for the computers, and returns the boards that have changed outside any reply.
    pub async fn changes(&self) -> Vec<CheckedReply> {
        let (app, changes) = &mut *self.running.lock().await;
        app.settle().await;
        let ids: BTreeSet<BoardId> = std::iter::from_fn(|| changes.try_recv().ok()).collect();
        let mut boards = Vec::new();
        for id in ids {
            boards.extend(app.board(id).await.unwrap().map(|board| CheckedReply::new(Reply::Board(Box::new(board)))));
        }
        boards
    }

    /// Takes the one-off messages that wait to be sent, each with its channel.
    pub async fn posts(&self) -> Vec<(ChannelId, CheckedReply)> {
        let (app, mut posts) = (self.app().await, Vec::new());
        app.settle().await;
        while let Some(due) = app.outbox_due().await.unwrap().into_iter().min_by_key(|due| due.id) {
            if let OutboxJob::Post { place: Place { channel, .. }, screen } | OutboxJob::Alert { channel, screen, .. } =
                due.job
            {
                posts.push((channel, CheckedReply::new(Reply::Public(screen))));
            }
            app.settle_outbox(&[(due.id, None)]).await.unwrap();
        }
        posts
    }

    /// The board of `seen` as it is now.
    pub async fn refreshed(&self, seen: &CheckedReply) -> CheckedReply {
        let app = self.app().await;
        app.settle().await;
        CheckedReply::new(Reply::Board(Box::new(app.board(seen.board().id).await.unwrap().unwrap())))
    }

    /// Reports a board as shown.
    pub async fn mark_shown(&self, seen: &CheckedReply) {
        let board = seen.board();
        let posted = Posted { channel: board.place.channel, message: MessageId(900) };
        self.app()
            .await
            .shown(&[(board.id, Shown { version: board.version, board: Some(posted), ping: None })])
            .await
            .unwrap();
    }

    /// Every row that holds a server's data, a line each, with `|` around each value.
    pub async fn dump(&self) -> String {
        Database::open(&self.folder.path().join("menagerie.db")).await.dump(&[]).await
    }

    /// What the writer remembers of the open tables must be what a reader finds on disk.
    pub async fn assert_cache_is_true(&self) {
        let app = self.app().await;
        let (mut writer, mut reader) = (app.begin().db, app.begin().db);
        writer.write().await.unwrap();
        for channel in [CHANNEL, ChannelId(11)] {
            for stored in reader.tables_in(channel).await.unwrap() {
                let (remembered, board) = (writer.table(stored.id).await.unwrap().unwrap(), BoardId::Table(stored.id));
                assert_eq!((&remembered.public, remembered.hand), (&stored.public, stored.hand));
                assert_eq!(writer.delivery(board).await.unwrap(), reader.delivery(board).await.unwrap());
            }
        }
    }

    /// Changes the database as another program would.
    pub async fn tamper(&self, sql: &'static str) {
        let file = SqliteConnectOptions::new().filename(self.folder.path().join("menagerie.db"));
        sqlx::query(sql).execute(&mut file.connect().await.unwrap()).await.unwrap();
    }

    /// The stored table behind a board.
    pub async fn table(&self, seen: &CheckedReply) -> Table {
        let BoardId::Table(id) = seen.board().id else { panic!("no table's board: {seen}") };
        self.app().await.begin().db.table(id).await.unwrap().unwrap()
    }
}

/// Everybody sees every channel.
#[derive(Debug)]
struct OpenServer;

impl Directory for OpenServer {
    fn shows(&self, _: ChannelId, _: MemberId, _: &[RoleId]) -> bool {
        true
    }

    fn is_as_open(&self, _: ChannelId, _: ChannelId) -> bool {
        true
    }
}

/// A member, in a channel. Change a field of a clone to have them act elsewhere or otherwise.
#[derive(Clone)]
pub struct Person {
    pub world: Arc<World>,
    pub member: Member,
    pub server: ServerId,
    pub channel: ChannelId,
    pub outside: Option<ChatKind>,
    pub parent: Option<ChannelId>,
    pub role: Role,
    pub language: Language,
    pub missing_permissions: Vec<Permission>,
}

/// As an option's value.
impl fmt::Display for Person {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.member.id.fmt(f)
    }
}

impl Person {
    pub fn id(&self) -> MemberId {
        self.member.id
    }

    pub fn at(&self, channel: i64) -> Self {
        Self { channel: ChannelId(channel), ..self.clone() }
    }

    pub fn with_role(&self, role: Role) -> Self {
        Self { role, ..self.clone() }
    }

    pub fn request(&self, input: Input) -> Request {
        Request {
            id: Some(RequestId(self.world.requests.fetch_add(1, Relaxed))),
            server: self.server,
            channel: self.channel,
            outside: self.outside,
            parent: self.parent,
            category: None,
            caller: self.member.clone(),
            role: self.role,
            roles: Vec::new(),
            directory: Arc::new(OpenServer),
            language: self.language,
            server_language: self.language,
            missing_permissions: self.missing_permissions.clone(),
            input,
        }
    }

    /// Reads `/hare move steps:3 runner:a`.
    pub fn command(&self, line: &str) -> Input {
        let (options, path): (Vec<&str>, Vec<&str>) =
            line.trim_start_matches('/').split(' ').partition(|word| word.contains(':'));
        let command =
            registry::all().iter().find(|command| command.path == path.join(" ")).expect("a declared command");
        let read = |word: &str| {
            let (name, text) = word.split_once(':').unwrap();
            let value = match command
                .options
                .iter()
                .find(|option| option.name == name)
                .expect("a declared option")
                .value_type
            {
                OptionType::Text | OptionType::Choice(_) => Value::Text(text.to_owned()),
                OptionType::Integer => text.parse().map_or_else(|_| Value::Text(text.to_owned()), Value::Integer),
                OptionType::Flag => Value::Flag(text.parse().unwrap()),
                OptionType::Channel => Value::Channel(ChannelId(text.parse().unwrap())),
                OptionType::Role => Value::Role(NamedRole {
                    id: RoleId(text.parse().unwrap()),
                    objection: None,
                    grant_link: "https://discord.com/oauth2/authorize".to_owned(),
                }),
                OptionType::Member => Value::Member(match text {
                    "this-bot" => {
                        Member { id: MemberId(1), name: "Menagerie".to_owned(), account_kind: AccountKind::ThisBot }
                    }
                    "other-bot" => {
                        Member { id: MemberId(2), name: "Robot".to_owned(), account_kind: AccountKind::OtherBot }
                    }
                    id => self.world.members.lock().unwrap()[id.parse::<usize>().unwrap() - 101].clone(),
                }),
            };
            (name.to_owned(), value)
        };
        Input::Command { path: command.path.clone(), options: options.into_iter().map(read).collect() }
    }

    pub async fn send(&self, request: Request) -> CheckedReply {
        CheckedReply::new(self.world.app().await.handle(request).await)
    }

    pub async fn run(&self, line: &str) -> CheckedReply {
        self.send(self.request(self.command(line))).await
    }

    /// Taps the button whose label starts with `label`, or chooses the menu entry with that value.
    pub async fn tap(&self, seen: &CheckedReply, label: &str) -> CheckedReply {
        let found = seen.controls().into_iter().find(|(name, _)| name.starts_with(label));
        self.send(self.request(found.unwrap_or_else(|| panic!("no {label:?} on:\n{seen}")).1)).await
    }

    pub async fn suggest(&self, line: &str, focused: &str) -> Vec<Suggestion> {
        self.world.app().await.suggest(self.request(self.command(line)), focused).await
    }

    /// The table of a game at which they sit in this channel.
    pub async fn table(&self, kind: Kind) -> Table {
        self.world.app().await.begin().db.tables_with(self.id(), self.channel, kind).await.unwrap().remove(0)
    }
}
