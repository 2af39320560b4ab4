//! A channel whose members play one game after another, mostly well and sometimes not.

use std::collections::HashMap;

use fastrand::Rng;
use menagerie_harness::{Board, typed};
use menagerie_standin::{Channel, Interaction, Member, Message};

pub struct BusyChannel {
    pub channel: Channel,
    pub members: Vec<Member>,
    /// An interaction that has been answered.
    pub answered: Option<Interaction>,
    /// The members whom the bot has failed, each with the channel.
    pub failed: Vec<(u64, u64)>,
    rng: Rng,
    kind: &'static str,
    in_flight: Vec<(Member, Interaction)>,
    /// A private message with controls, and who was shown it.
    question: Option<(Member, Message)>,
    /// The board as it was a move or so ago.
    old: Option<Message>,
}

impl BusyChannel {
    pub fn new(crowd: &[Member], mut rng: Rng) -> Self {
        let channel = crowd[0].channel().server().channel("busy_channel");
        let members = rng.choose_multiple(crowd, 6).into_iter().map(|member| member.at(&channel)).collect();
        let kind = if rng.u8(..3) == 0 { "hare" } else { "beast" };
        Self {
            channel,
            members,
            answered: None,
            failed: Vec::new(),
            rng,
            kind,
            in_flight: Vec::new(),
            question: None,
            old: None,
        }
    }

    /// Sends an interaction or two, and says how many.
    pub fn act(&mut self) -> usize {
        let mut messages = self.channel.messages();
        // As a moderator might, which keeps a long run small.
        for result in messages.extract_if(.., |message| message.is_final()) {
            self.channel.delete_message(&result);
        }
        let board = messages.into_iter().rfind(|message| message.table().is_some());
        match (self.question.take(), board) {
            (Some((member, question)), _) => self.touch(member, &question),
            (_, Some(board)) if self.rng.u8(..50) > 0 => self.play(board),
            _ => self.start(),
        }
        self.in_flight.len()
    }

    /// Waits for the answers, and notes in `shown` the most entries that each game was shown to have.
    pub async fn watch(&mut self, shown: &mut HashMap<i64, usize>) {
        for (member, sent) in self.in_flight.drain(..) {
            if sent.response_unless_disturbed().await.is_some() {
                self.answered = Some(sent.clone());
            }
            let Some(reply) = sent.messages().into_iter().next() else { continue };
            if let Some((table, number)) = reply.table().zip(reply.number()).filter(|_| reply.mover().is_some()) {
                shown.entry(table).and_modify(|most| *most = number.max(*most)).or_insert(number);
            }
            if reply.content.contains("Your game is safe") {
                self.failed.push((member.id(), self.channel.id()));
            }
            if reply.private && !reply.rows.is_empty() && self.rng.u8(..10) > 0 {
                self.question = Some((member, reply));
            }
        }
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())].clone()
    }

    fn anybody(&mut self) -> Member {
        self.members[self.rng.usize(..self.members.len())].clone()
    }

    fn run(&mut self, member: Member, line: &str) {
        self.in_flight.push((member.clone(), member.run(line)));
    }

    fn tap(&mut self, member: Member, message: &Message, id: &str) {
        self.in_flight.push((member.clone(), member.tap_raw(message, id)));
    }

    /// The first member hosts, so that a channel has about one game at a time.
    fn start(&mut self) {
        let pace = self.pick(&["live", "relaxed", "relaxed", "slow", "none"]);
        let line = match (self.kind, self.rng.u8(..12)) {
            (kind, 0..=1) => format!("/{kind} board"),
            ("beast", 2) => format!("/beast computer level:easy pace:{pace}"),
            ("beast", _) => {
                let first = self.pick(&["dice", "dice", "rock-paper-scissors", "loser", "opponent"]);
                let (opponent, scout) = (self.anybody(), self.rng.bool());
                format!("/beast duel opponent:{opponent} first:{first} scout:{scout} pace:{pace}")
            }
            _ => {
                let rules = self.pick(&["standard", "standard", "strategic", "classic", "classic-strategic"]);
                format!("/hare start rules:{rules} pace:{pace} rated:{}", self.rng.u8(..8) > 0)
            }
        };
        self.run(self.members[0].clone(), &line);
    }

    fn play(&mut self, board: Message) {
        let Some(mover) = self.members.iter().find(|member| Some(member.id()) == board.mover()).cloned() else {
            return self.gather(&board);
        };
        // A tapped button may have opened the other game in this channel.
        let (kind, moves) = (board.kind(), board.moves());
        match self.rng.u8(..100) {
            0 if self.rng.bool() => self.run(mover, &format!("/{kind} resign")),
            5 => {
                let member = self.anybody();
                self.run(member, &format!("/{kind} undo"));
            }
            1..=4 => {
                let (member, message) = (self.anybody(), self.old.clone().unwrap_or(board));
                self.touch(member, &message);
            }
            _ if moves.is_empty() => self.tap(mover, &board, &board.id_for("@menus")),
            way => {
                let mv = self.pick(&moves);
                if way <= 30 {
                    self.run(mover.clone(), &typed(kind, &mv));
                }
                // Now and then both, or the same tap twice.
                for _ in 0..usize::from(way > 27) + usize::from(way > 96) {
                    self.tap(mover.clone(), &board, &board.id_for(&mv));
                }
                self.old = Some(board);
            }
        }
    }

    /// Before a game, or while a computer thinks.
    fn gather(&mut self, board: &Message) {
        let mentioned = self.members.iter().find(|member| board.content.contains(&member.to_string())).cloned();
        let (member, label) = match (mentioned, self.rng.u8(..20)) {
            (_, 0) => (self.anybody(), ""),
            (Some(awaited), _) if board.button("Accept").is_some() => (awaited, "Accept"),
            (Some(awaited), _) => (awaited, self.pick(&["Rock", "Paper", "Scissors"])),
            (None, 1..=6) => (self.members[0].clone(), "Begin"),
            (None, _) => (self.anybody(), "Join"),
        };
        match board.button(label).filter(|_| !label.is_empty()) {
            Some(button) => self.tap(member, board, &button.custom_id),
            None => self.touch(member, board),
        }
    }

    /// Uses any control of a message.
    fn touch(&mut self, member: Member, message: &Message) {
        let buttons = message.buttons().map(|button| button.custom_id.clone());
        let entries = message.menus().flat_map(|menu| {
            let stem = menu.custom_id.rsplit_once(':').map_or("", |(stem, _)| stem);
            menu.options.iter().map(move |option| format!("{stem}:{}", option.value))
        });
        let id = self.pick(&buttons.chain(entries).collect::<Vec<_>>());
        self.tap(member, message, &id);
    }
}
