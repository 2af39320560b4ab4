//! The terminal's main loop, which reads lines and prints screens.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::MissedTickBehavior;
use tracing::warn;

use super::board::painted;
use super::choices::{Choice, Choices, Layout};
use super::files;
use super::keyboard::Keyboard;
use super::line::{Instruction, Parser};
use super::players::{CHANNEL, Players};
use super::race::{self, Runs};
use super::text::{MarkdownConverter, printable, wrap};
use crate::app::{App, PlaceEvent};
use crate::base::delivery::{BoardId, Shown};
use crate::base::input::Line;
use crate::base::kind::Kind;
use crate::base::reply::{Board, Reply, Screen};
use crate::base::request::{Input, Member, Value};
use crate::base::words::{Language, key, say};
use crate::store::model::OutboxJob;
use crate::table::Difficulty;
use crate::ui::actions::PLAY_COMPUTER;

/// Returns the choices on the first screen, each as a command's path and the input that choosing it sends.
fn first_choices() -> Vec<(String, Input)> {
    let command = |path: String| (path.clone(), Input::Command { path, options: Vec::new() });
    // This uses the button, which starts a game at once. A race's `computer` command would only open a lobby.
    let play_computer = |&kind: &Kind| {
        let id = PLAY_COMPUTER.alone().button_for((kind, Difficulty::Matched), String::new()).id;
        (format!("{kind} computer"), Input::Tap { id, choice: None, private: false })
    };
    let games = || Kind::ALL.iter().rev();
    let tutorials = games().map(|kind| command(format!("{kind} tutorial")));
    games().map(play_computer).chain([command("help".to_owned())]).chain(tutorials).collect()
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
    /// Whether the next board's choices start again from 1. That happens only once after each typed line, so
    /// that a number does not change its meaning while it is being typed.
    renumber: bool,
    /// The text of the board last printed.
    last_text: String,
}

impl Session {
    pub fn new(app: App, changes: UnboundedReceiver<BoardId>, players: Players, keyboard: Keyboard) -> Self {
        let language = players.language;
        let parser = Parser { players, family: None };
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
            outcome = self.run_loop(tokenless) => outcome?,
        }
        self.tell(&say!(self.language, "terminal-goodbye", file = database.display().to_string()))
    }

    async fn run_loop(&mut self, tokenless: bool) -> Result<()> {
        self.welcome(tokenless).await?;

        let app = self.app.clone();
        let mut ticks = tokio::time::interval(Duration::from_secs(1));
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                line = self.keyboard.line(&self.parser) => {
                    let Some(line) = line? else { return Ok(()) };
                    if self.handle_line(line).await?.is_break() {
                        return Ok(());
                    }
                }
                Some(id) = self.changes.recv() => self.show_background_change(id).await?,
                () = app.outbox_ready() => self.run_jobs().await?,
                _ = ticks.tick() => {
                    // A terminal never loses its connection, so the clocks always run.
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

        // Boards use the language of the last request, so this one updates it in case the system's language has
        // changed.
        let help = Input::Command { path: "help".to_owned(), options: Vec::new() };
        self.app.handle(self.parser.players.request(self.parser.players.current.clone(), help)).await;
        self.app.settle().await;

        let resumed = match self.app.tables_in(CHANNEL).await?.first() {
            Some(newest) => self.app.board(BoardId::Table(newest.id)).await?,
            None => None,
        };

        let mut lines = vec![say!(self.language, "terminal-welcome"), String::new()];
        for (path, input) in first_choices() {
            let label = say!(self.language, key!("{}-offer", path.replace(' ', "-")));
            // A resumed game keeps the numbers that it had, so the commands are listed instead.
            lines.push(if resumed.is_some() {
                format!("  /{path:<16}{label}")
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

    async fn handle_line(&mut self, line: Line) -> Result<ControlFlow<()>> {
        let parsed = match line {
            Line::Text(text) => self.parser.parse(&text, &self.choices),
            Line::Garbled => Err(say!(self.language, "terminal-garbled")),
            Line::TooLong => Err(say!(self.language, "terminal-too-long")),
        };

        let action = match parsed {
            Ok((_, Instruction::Quit)) => return Ok(ControlFlow::Break(())),
            Ok((_, Instruction::Nothing)) => Ok(None),
            Ok((_, Instruction::Switch(member))) => {
                self.parser.players.switch_to(member);
                Ok(None)
            }
            Ok((speaker, Instruction::Choose(number))) => {
                self.chosen(speaker, self.choices.get(number).cloned()).map(Some)
            }
            Ok((speaker, Instruction::Answer(mv))) => self.chosen(speaker, self.choices.answer(mv)).map(Some),
            Ok((speaker, Instruction::Command { path, options })) => {
                Ok(Some((speaker, Input::Command { path, options })))
            }
            Err(fault) => Err(fault),
        };

        match action {
            Ok(Some((speaker, input))) => self.act(speaker, input).await?,
            Ok(None) => {}
            Err(fault) => self.tell(&fault)?,
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Returns the input that a choice stands for, and who sends it. Only its owner may make a private choice.
    fn chosen(&self, speaker: Option<Member>, choice: Option<Choice>) -> Result<(Option<Member>, Input), String> {
        let language = self.language;
        let choice = choice.ok_or_else(|| say!(language, "terminal-no-such-choice", count = self.choices.count()))?;
        let input = choice.input.ok_or_else(|| say!(language, "terminal-disabled-choice"))?;
        match (choice.owner, speaker) {
            (Some(owner), Some(speaker)) if owner.id != speaker.id => {
                Err(say!(language, "terminal-private-choice", name = owner.name))
            }
            (owner, speaker) => Ok((speaker.or(owner), input)),
        }
    }

    async fn act(&mut self, speaker: Option<Member>, input: Input) -> Result<()> {
        let caller = speaker.unwrap_or_else(|| self.parser.players.current.clone());
        self.parser.players.remember(&caller);
        if let Input::Command { options, .. } = &input {
            for (_, value) in options {
                if let Value::Member(member) = value {
                    self.parser.players.remember(member);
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

    /// Shows any other changes, waits for the computer's move, and then prints the current choices.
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

    /// Shows a change that came while the prompt waits. The prompt stays with the same player.
    async fn show_background_change(&mut self, id: BoardId) -> Result<()> {
        let Some(board) = self.unseen(id).await? else { return Ok(()) };
        if self.last_text == board.screen.text {
            // Only a delayed ping has changed, and a player at the keyboard needs no ping.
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
        let text =
            race::notes_as_paragraph(&self.body(&board.screen, self.keyboard.width).join("\n"), self.keyboard.width);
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

        let layout = Layout { owner: None, width: self.keyboard.width, runs: Runs::OneBlock, language: self.language };
        let lines = self.choices.lay_out(&board.screen, &layout);
        self.choices.keep();

        if race::is_race(&board.screen) {
            // A race turn has no lines to spare for spacing.
            self.keyboard.print(&wrap(&lines.join("\n"), self.keyboard.width))?;
        } else {
            self.tell(&lines.iter().map(|line| format!("\n{line}")).collect::<String>())?;
        }
        Ok(Some(board))
    }

    /// Prints a screen that is not a board. A private screen has a margin with its owner's name.
    fn show(&mut self, screen: &Screen, owner: Option<&Member>) -> Result<()> {
        let layout = Layout { owner, width: self.keyboard.width - 2, runs: Runs::All, language: self.language };
        let mut lines = self.body(screen, layout.width);
        if !screen.rows.is_empty() {
            if screen.is_refusal {
                self.choices.begin_refusal();
            } else {
                self.choices.drop_passing();
            }
            lines.extend(self.choices.lay_out(screen, &layout));
        }

        let mut text = lines.join("\n");
        if let Some(owner) = owner {
            let heading = say!(self.language, "terminal-private", name = owner.name.as_str());
            text = format!("┌ {heading}\n{text}").replace('\n', "\n│ ");
        }

        self.parser.players.follow(&screen.pings);
        self.tell(&text)
    }

    /// Saves a screen's files, and returns its text, its pictures' descriptions and the paths of the saved files.
    fn body(&self, screen: &Screen, width: usize) -> Vec<String> {
        let folder = std::env::current_dir().unwrap_or_default();
        let saved = screen.files.iter().map(|file| match files::save(&folder, &file.name, &file.bytes) {
            Ok(path) => say!(self.language, "terminal-saved", path = path.display().to_string()),
            Err(error) => {
                say!(self.language, "terminal-not-saved", name = file.name.as_str(), cause = error.to_string())
            }
        });
        let pictures = screen.files.iter().filter_map(|file| file.description.clone());
        let text = race::players_beside_track(&race::with_number_squares(&self.plain(&screen.text)), width);
        [text].into_iter().chain(pictures.chain(saved).map(|line| printable(&line))).collect()
    }

    fn plain(&self, markdown: &str) -> String {
        let now = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs().cast_signed());
        let name_of = |id| self.parser.players.get(id).map(|member| member.name.clone());
        MarkdownConverter { language: self.language, now, name_of: &name_of }.plain(markdown)
    }

    /// Prints a paragraph.
    fn tell(&self, text: &str) -> Result<()> {
        Ok(self.keyboard.print(&format!("{}\n", painted(&wrap(&printable(text), self.keyboard.width))))?)
    }
}
