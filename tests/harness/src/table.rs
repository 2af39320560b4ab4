//! One game, and its players' ways of moving.

use menagerie_ai::{Brain, Budget, Level};
use menagerie_rules::Record;
use menagerie_rules::beast::Duel;
use menagerie_rules::hare::Race;
use menagerie_standin::{Channel, Interaction, Member, Message};

use crate::board::argument;
use crate::{Board, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum By {
    Commands,
    Buttons,
}

pub struct Table {
    pub id: i64,
    pub kind: &'static str,
    pub channel: Channel,
    pub players: Vec<Member>,
}

/// The command for a move in a record's notation.
pub fn typed(kind: &str, mv: &str) -> String {
    match (kind, mv.split_once('-')) {
        ("beast", Some((from, to))) => format!("/beast move from:{from} to:{to}"),
        ("beast", None) => format!("/beast flip square:{mv}"),
        (_, Some((runner, _))) => format!("/hare back runner:{runner}"),
        _ if mv == "take" || mv == "pay" => format!("/hare {mv}"),
        _ => format!("/hare move steps:{} runner:{}", &mv[1..], &mv[..1]),
    }
}

impl Table {
    /// The table that `board` shows.
    pub fn of(board: &Message, players: &[Member]) -> Self {
        let id = board.table().filter(|_| !board.private).unwrap_or_else(|| panic!("no board:\n{board}"));
        Self { id, kind: board.kind(), channel: players[0].channel().clone(), players: players.to_vec() }
    }

    /// A duel in which `host` moves first.
    pub async fn duel(host: &Member, guest: &Member, options: &str) -> Self {
        host.run(&format!("/beast duel opponent:{guest} first:challenger {options}")).await;
        Self::of(&guest.run("/beast accept").await, &[host.clone(), guest.clone()])
    }

    /// A race that the first player hosts.
    pub async fn race(players: &[Member], options: &str) -> Self {
        players[0].run(&format!("/hare start {options}")).await;
        for player in &players[1..] {
            player.run("/hare join").await;
        }
        Self::of(&players[0].run("/hare begin").await, players)
    }

    /// Its public boards, oldest first.
    pub fn boards(&self) -> Vec<Message> {
        self.channel.messages().into_iter().filter(|message| message.table() == Some(self.id)).collect()
    }

    /// Its newest board.
    pub fn board(&self) -> Message {
        self.boards().pop().expect("the table has a board")
    }

    pub async fn wait_for(&self, wanted: impl Fn(&Message) -> bool) -> Message {
        self.channel.wait_for(|message| message.table() == Some(self.id) && wanted(message)).await
    }

    /// The player whom the newest board waits for.
    pub fn mover(&self) -> &Member {
        let board = self.board();
        let mover = self.players.iter().find(|player| Some(player.id()) == board.mover());
        mover.unwrap_or_else(|| panic!("no player is to move on\n{board}"))
    }

    /// Sends the first move that the board offers, without waiting for the answer.
    pub fn send(&self, by: By) -> Interaction {
        let board = self.board();
        let mv = &board.moves()[0];
        match by {
            By::Commands => self.mover().run(&typed(self.kind, mv)),
            By::Buttons => self.mover().tap_raw(&board, &board.id_for(mv)),
        }
    }

    /// Makes that move, and returns the board that answers it.
    pub async fn step(&self, by: By) -> Message {
        let before = self.board().number();
        let reply = self.send(by).await;
        self.board_after(before, reply).await
    }

    /// Makes a move, by as many taps as a member would need, and returns the board after it.
    pub async fn play(&self, mv: &str, by: By) -> Message {
        let (board, mover) = (self.board(), self.mover());
        let reply = match by {
            By::Commands => mover.run(&typed(self.kind, mv)).await,
            By::Buttons => tap_through(mover, board.clone(), mv).await,
        };
        self.board_after(board.number(), reply).await
    }

    async fn board_after(&self, before: Option<usize>, reply: Message) -> Message {
        if !reply.private {
            assert!(reply.number() > before, "the game did not move on:\n{reply}");
            return reply;
        }
        // The answer to a private menu, or to a command that the bot deferred.
        assert!(["Played.", "Done."].iter().any(|word| reply.content.starts_with(word)), "refused:\n{reply}");
        self.wait_for(|board| board.number() > before).await
    }

    /// Has the members play sensibly to the end, and returns the final board.
    pub async fn play_out(&self, world: &World, by: By) -> Message {
        self.play_until(world, by, usize::MAX).await
    }

    /// Has the members play sensibly until the game has `entries` entries or ends, and returns its board.
    pub async fn play_until(&self, world: &World, by: By, entries: usize) -> Message {
        let mut database = world.database().await;
        loop {
            let number = database.entries(self.id).await.len();
            let is_ready = |board: &Message| board.is_final() || board.mover().is_some();
            let board = self.wait_for(|board| board.number() >= Some(number) && is_ready(board)).await;
            if board.is_final() || number >= entries {
                return board;
            }
            let record = database.record(self.id).await;
            let mv = if self.kind == "hare" { advice::<Race>(&record) } else { advice::<Duel>(&record) };
            self.play(&mv, by).await;
        }
    }

    /// Resigns, answering the question that comes first.
    pub async fn resign(&self, player: &Member) {
        let question = player.run(&format!("/{} resign", self.kind)).await;
        crate::assert_private(&player.tap(&question, "Resign").await, "You resigned");
    }

    /// The stored entries.
    pub async fn entries(&self, world: &World) -> Vec<String> {
        world.database().await.entries(self.id).await
    }

    /// The file that the `record` command gives the first player.
    pub async fn record(&self) -> Vec<u8> {
        let reply = self.players[0].run(&format!("/{} record", self.kind)).await;
        assert!(reply.private && reply.files.len() == 1, "{reply}");
        reply.files[0].bytes.to_vec()
    }
}

fn advice<G: Brain>(record: &Record) -> String {
    let game: G = record.replay().expect("the stored game replays");
    let mv = game.think(&G::Secrets::default(), Level::Easy, Budget::nodes(200), record.moves.len() as u64);
    mv.expect("the game is running").to_string()
}

/// Uses only controls that are there: the move's own, or else one that leads to it.
async fn tap_through(mover: &Member, mut message: Message, mv: &str) -> Message {
    let ways = [mv.to_owned(), "@menus".to_owned(), format!("@{}", &mv[..2]), format!("@{}", &mv[..1])];
    loop {
        let send = |way: &String| match message.buttons().find(|button| argument(button) == Some(way)) {
            Some(button) => Some(mover.tap(&message, &button.custom_id)),
            None => {
                let is_listed = message.menus().flat_map(|menu| &menu.options).any(|option| option.value == *way);
                is_listed.then(|| mover.select(&message, way))
            }
        };
        let found = ways.iter().find_map(|way| Some((way, send(way)?)));
        let (way, sent) = found.unwrap_or_else(|| panic!("nothing leads to {mv} on\n{message}"));
        message = sent.await;
        if way == mv {
            return message;
        }
    }
}
