//! One run at the keyboard: a line goes in, screens come out.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::MissedTickBehavior;
use tracing::warn;

use super::board::painted;
use super::choices::Choices;
use super::files;
use super::keyboard::Keyboard;
use super::line::{Order, Parser};
use super::players::{CHANNEL, Players};
use super::text::{Reader, printable, wrap};
use crate::app::{App, PlaceEvent};
use crate::base::delivery::{BoardId, Shown};
use crate::base::kind::Kind;
use crate::base::reply::{Board, Reply, Screen};
use crate::base::request::{Input, Member, Value};
use crate::base::words::{Language, key, say};
use crate::config::encoding::Line;
use crate::store::model::OutboxJob;

/// The commands that the first screen offers.
fn openings() -> impl Iterator<Item = String> {
    // The duel leads, because it starts without a lobby.
    let of_each_game = |name| Kind::ALL.iter().rev().map(move |kind| format!("{kind} {name}"));
    of_each_game("computer").chain(["help".to_owned()]).chain(of_each_game("tutorial"))
}

pub struct Session {
    app: App,
    changes: UnboundedReceiver<BoardId>,
    language: Language,
    parser: Parser,
    keyboard: Keyboard,
    choices: Choices,
    /// The board last printed. Its choices are held back, since the computer's answer may replace them.
    unfinished: Option<Board>,
    /// Whether the next board's numbers start from 1. They do once after each line: a number that is
    /// being typed must not change its meaning.
    renumber: bool,
    /// What the board last printed says.
    last_text: String,
}

impl Session {
    pub fn new(app: App, changes: UnboundedReceiver<BoardId>, players: Players, keyboard: Keyboard) -> Self {
        let (language, parser) = (players.language, Parser { players, family: None });
        Self {
            app,
            changes,
            language,
            parser,
            keyboard,
            choices: Choices::default(),
            unfinished: None,
            renumber: false,
            last_text: String::new(),
        }
    }

    pub async fn run(mut self, tokenless: bool, database: &Path) -> Result<()> {
        tokio::select! {
            biased;
            Ok(()) = tokio::signal::ctrl_c() => {}
            outcome = self.converse(tokenless) => outcome?,
        }
        self.tell(&say!(self.language, "terminal-goodbye", file = database.display().to_string()))
    }

    async fn converse(&mut self, tokenless: bool) -> Result<()> {
        self.welcome(tokenless).await?;
        let app = self.app.clone();
        let mut ticks = tokio::time::interval(Duration::from_secs(1));
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                line = self.keyboard.line(&self.parser) => {
                    let Some(line) = line? else { return Ok(()) };
                    if self.obey(line).await?.is_break() {
                        return Ok(());
                    }
                }
                Some(id) = self.changes.recv() => self.interrupt(id).await?,
                () = app.outbox_ready() => self.run_jobs().await?,
                _ = ticks.tick() => {
                    // The keyboard is always within reach.
                    self.app.clock().heard(Duration::ZERO);
                    self.app.tick().await.unwrap_or_else(|error| warn!(%error, "the clocks cannot be read"));
                }
            }
        }
    }

    async fn welcome(&mut self, tokenless: bool) -> Result<()> {
        if tokenless {
            self.tell(&say!(self.language, "terminal-no-token"))?;
        }
        // Boards are in the language of the last request, and the system's may have changed since.
        let help = Input::Command { path: "help".to_owned(), options: Vec::new() };
        self.app.handle(self.parser.players.request(self.parser.players.current.clone(), help)).await;
        self.app.settle().await;
        let resumed = match self.app.tables_in(CHANNEL).await?.first() {
            Some(newest) => self.app.board(BoardId::Table(newest.id)).await?,
            None => None,
        };

        let mut lines = vec![say!(self.language, "terminal-welcome"), String::new()];
        for path in openings() {
            let label = format!("/{path:<16}{}", say!(self.language, key!("{}-offer", path.replace(' ', "-"))));
            let input = Input::Command { path, options: Vec::new() };
            // An open game has the numbers, so that they mean what they did before.
            lines.push(if resumed.is_some() {
                format!("  {label}")
            } else {
                self.choices.add(&label, Some(input), None)
            });
        }
        self.choices.keep();
        lines.extend([String::new(), say!(self.language, "terminal-tips")]);
        self.tell(&lines.join("\n"))?;
        if let Some(board) = resumed {
            self.tell(&say!(self.language, "terminal-resumed"))?;
            self.show_board(board).await?;
        }
        self.catch_up().await
    }

    async fn obey(&mut self, line: Line) -> Result<ControlFlow<()>> {
        let parsed = match line {
            Line::Text(text) => self.parser.parse(&text, &self.choices),
            Line::Garbled => Err(say!(self.language, "terminal-garbled")),
            Line::TooLong => Err(say!(self.language, "terminal-too-long")),
        };
        let deed = match parsed {
            Ok((_, Order::Quit)) => return Ok(ControlFlow::Break(())),
            Ok((_, Order::Nothing)) => Ok(None),
            Ok((_, Order::Switch(member))) => {
                self.parser.players.seat(member);
                Ok(None)
            }
            Ok((speaker, Order::Choose(number))) => self.chosen(speaker, number).map(Some),
            Ok((speaker, Order::Command { path, options })) => Ok(Some((speaker, Input::Command { path, options }))),
            Err(fault) => Err(fault),
        };
        match deed {
            Ok(Some((speaker, input))) => self.act(speaker, input).await?,
            Ok(None) => {}
            Err(fault) => self.tell(&fault)?,
        }
        Ok(ControlFlow::Continue(()))
    }

    /// What a number stands for, and who does it: a private choice is its owner's alone.
    fn chosen(&self, speaker: Option<Member>, number: usize) -> Result<(Option<Member>, Input), String> {
        let (language, count) = (self.language, self.choices.count());
        let choice = self.choices.get(number).ok_or_else(|| say!(language, "terminal-no-such-choice", count))?;
        let input = choice.input.clone().ok_or_else(|| say!(language, "terminal-disabled-choice", number))?;
        match (&choice.owner, speaker) {
            (Some(owner), Some(speaker)) if owner.id != speaker.id => {
                Err(say!(language, "terminal-private-choice", number, name = owner.name.as_str()))
            }
            (owner, speaker) => Ok((speaker.or_else(|| owner.clone()), input)),
        }
    }

    async fn act(&mut self, speaker: Option<Member>, input: Input) -> Result<()> {
        let caller = speaker.unwrap_or_else(|| self.parser.players.current.clone());
        self.parser.players.meet(&caller);
        if let Input::Command { options, .. } = &input {
            for (_, value) in options {
                if let Value::Member(member) = value {
                    self.parser.players.meet(member);
                }
            }
        }
        let tapped_privately = matches!(input, Input::Tap { private: true, .. });
        let wants_help = matches!(&input, Input::Command { path, .. } if path == "help");

        self.renumber = true;
        match self.app.handle(self.parser.players.request(caller.clone(), input)).await {
            Reply::Board(board) => self.show_board(*board).await?,
            Reply::Private(screen) => self.show(&screen, Some(&caller))?,
            Reply::Update(screen) => self.show(&screen, tapped_privately.then_some(&caller))?,
            Reply::Public(screen) => self.show(&screen, None)?,
            Reply::Repeat => {}
        }
        if wants_help {
            self.tell(&say!(self.language, "terminal-tips"))?;
        }
        self.catch_up().await
    }

    /// Shows what else has changed, waits for the computer, and offers the choices that then stand.
    async fn catch_up(&mut self) -> Result<()> {
        self.show_changes().await?;
        self.app.settle().await;
        self.show_changes().await?;
        if let Some(board) = self.finish_board()? {
            self.follow(&board).await?;
        }
        self.renumber = false;
        self.run_jobs().await
    }

    async fn run_jobs(&mut self) -> Result<()> {
        while let Some(due) = self.app.outbox_due().await?.pop() {
            if let OutboxJob::Post { screen, .. } = &due.job {
                self.show(&Screen { pings: Vec::new(), ..screen.clone() }, None)?;
            }
            self.app.settle_outbox(&[(due.id, None)]).await?;
        }
        Ok(())
    }

    /// Makes a board's game the one in play, and gives the prompt to whoever it waits for.
    async fn follow(&mut self, board: &Board) -> Result<()> {
        self.parser.players.follow(&board.screen.pings);
        if let BoardId::Table(id) = board.id
            && let Some(table) = self.app.table_summary(id).await?
        {
            self.parser.family = Some(table.kind.to_string());
            self.parser.players.follow(&table.awaited);
        }
        Ok(())
    }

    async fn show_changes(&mut self) -> Result<()> {
        let ids: BTreeSet<BoardId> = std::iter::from_fn(|| self.changes.try_recv().ok()).collect();
        for id in ids {
            if let Some(board) = self.unseen(id).await? {
                self.show_board(board).await?;
            }
        }
        Ok(())
    }

    /// Shows a change that came while the prompt waits. That prompt keeps its player.
    async fn interrupt(&mut self, id: BoardId) -> Result<()> {
        let Some(board) = self.unseen(id).await? else { return Ok(()) };
        if self.last_text == board.screen.text {
            // The ping of a turn that was put off. Whoever sits at the keyboard needs none.
            return Ok(());
        }
        let ping = board.ping.clone().filter(|_| board.ping_version > board.shown.version);
        self.show_board(board).await?;
        self.finish_board()?;
        ping.map_or(Ok(()), |ping| self.tell(&self.plain(&ping.text)))
    }

    async fn unseen(&self, id: BoardId) -> Result<Option<Board>> {
        Ok(self.app.board(id).await?.filter(|board| board.version > board.shown.version))
    }

    async fn show_board(&mut self, mut board: Board) -> Result<()> {
        if board.thread.is_some() {
            self.app.report(PlaceEvent::Thread { board: board.id, thread: None }).await?;
            board = self.app.board(board.id).await?.unwrap_or(board);
        }
        match &self.unfinished {
            Some(earlier) if earlier.id == board.id => self.keyboard.print("")?,
            _ => drop(self.finish_board()?),
        }
        let text = self.body(&board.screen).join("\n");
        self.keyboard.print(&painted(&wrap(&text, self.keyboard.width)))?;
        let shown = Shown { version: board.version, ..Shown::default() };
        self.app.shown(&[(board.id, shown)]).await.unwrap_or_else(|error| warn!(%error, "a board will be shown again"));
        self.last_text.clone_from(&board.screen.text);
        self.unfinished = Some(board);
        Ok(())
    }

    /// Prints the choices of the board last printed, and returns that board.
    fn finish_board(&mut self) -> Result<Option<Board>> {
        let Some(board) = self.unfinished.take() else { return Ok(None) };
        if std::mem::take(&mut self.renumber) {
            self.choices = Choices::default();
        }
        let lines = self.choices.lay_out(&board.screen.rows, None, self.keyboard.width);
        self.choices.keep();
        self.tell(&lines.iter().map(|line| format!("\n{line}")).collect::<String>())?;
        Ok(Some(board))
    }

    /// Prints a screen that is no board. A private one has a margin with its owner's name.
    fn show(&mut self, screen: &Screen, owner: Option<&Member>) -> Result<()> {
        let mut lines = self.body(screen);
        if !screen.rows.is_empty() {
            self.choices.drop_passing();
            lines.extend(self.choices.lay_out(&screen.rows, owner, self.keyboard.width - 2));
        }
        let mut text = lines.join("\n");
        if let Some(owner) = owner {
            let heading = say!(self.language, "terminal-private", name = owner.name.as_str());
            text = format!("┌ {heading}\n{text}").replace('\n', "\n│ ");
        }
        self.parser.players.follow(&screen.pings);
        self.tell(&text)
    }

    /// A screen's text, what its pictures show, and where its files have been saved.
    fn body(&self, screen: &Screen) -> Vec<String> {
        let folder = std::env::current_dir().unwrap_or_default();
        let saved = screen.files.iter().map(|file| match files::save(&folder, &file.name, &file.bytes) {
            Ok(path) => say!(self.language, "terminal-saved", path = path.display().to_string()),
            Err(error) => {
                say!(self.language, "terminal-not-saved", name = file.name.as_str(), cause = error.to_string())
            }
        });
        let pictures = screen.files.iter().filter_map(|file| file.description.clone());
        [self.plain(&screen.text)].into_iter().chain(pictures.chain(saved).map(|line| printable(&line))).collect()
    }

    fn plain(&self, markdown: &str) -> String {
        let now = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs().cast_signed());
        let name_of = |id| self.parser.players.get(id).map(|member| member.name.clone());
        Reader { language: self.language, now, name_of: &name_of }.plain(markdown)
    }

    /// Prints a paragraph.
    fn tell(&self, text: &str) -> Result<()> {
        Ok(self.keyboard.print(&format!("{}\n", painted(&wrap(&printable(text), self.keyboard.width))))?)
    }
}
