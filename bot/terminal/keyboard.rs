//! Reads lines from a person or from a script. It uses its own thread, so that game clocks run meanwhile.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use rustyline::completion::{Completer, Pair};
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Editor};
use tokio::runtime::Handle;
use tokio::sync::mpsc;

use super::complete::complete;
use super::line::Parser;
use super::text::printable;
use crate::app::App;
use crate::base::input::{Line, script_lines};

const LONGEST_LINE: usize = 4096;
const USUAL_WIDTH: usize = 80;

pub struct Keyboard {
    asks: mpsc::UnboundedSender<Parser>,
    lines: mpsc::UnboundedReceiver<io::Result<Line>>,
    /// The prompt that is shown, while a line is being read.
    waiting: Option<String>,
    scripted: bool,
    pub width: usize,
}

impl Keyboard {
    pub fn open(app: App, history: PathBuf) -> anyhow::Result<Self> {
        let (asks, mut asked) = mpsc::unbounded_channel();
        let (answers, lines) = mpsc::unbounded_channel();
        let scripted = !io::stdin().is_terminal();
        let mut keyboard = Self { asks, lines, waiting: None, scripted, width: USUAL_WIDTH };
        let mut read: Box<dyn FnMut(Parser) -> Option<io::Result<Line>> + Send> = if scripted {
            let mut script = script_lines(io::stdin(), LONGEST_LINE);
            Box::new(move |_| script.next())
        } else {
            let config = Config::builder().completion_type(CompletionType::List).auto_add_history(true).build();
            let mut editor = Editor::with_config(config)?;
            // A missing or unreadable history is not an error.
            let _ = editor.load_history(&history);
            keyboard.width =
                editor.dimensions().map_or(USUAL_WIDTH, |(columns, _)| usize::from(columns).clamp(40, 120));
            let runtime = Handle::current();
            Box::new(move |parser| {
                let line = edit(&mut editor, TabCompleter { parser, app: app.clone(), runtime: runtime.clone() });
                let _ = editor.append_history(&history);
                line
            })
        };

        std::thread::Builder::new().name("keyboard".to_owned()).spawn(move || {
            while let Some(line) = asked.blocking_recv().and_then(&mut read) {
                if answers.send(line).is_err() {
                    break;
                }
            }
        })?;
        Ok(keyboard)
    }

    /// Returns the next line, or `None` at the end of input. If this is cancelled, the same prompt goes on waiting.
    pub async fn line(&mut self, parser: &Parser) -> io::Result<Option<Line>> {
        if self.waiting.is_none() {
            self.waiting = Some(prompt(parser));
            // A failed send means that the thread has ended, which the receive below reports as the end of input.
            let _ = self.asks.send(parser.clone());
        }

        let line = self.lines.recv().await.transpose();
        let prompt = self.waiting.take().unwrap_or_default();
        if let (true, Ok(Some(Line::Text(text)))) = (self.scripted, &line)
            && !text.trim().is_empty()
        {
            self.print(&format!("{prompt}{}", printable(text)))?;
        }
        line
    }

    /// Prints `text` over a waiting prompt, and then prints the prompt again.
    ///
    /// Rustyline's own printer is not used, because with it keys that arrive together, as an input method sends them,
    /// stall until the next key.
    pub fn print(&self, text: &str) -> io::Result<()> {
        // `anstream` drops the colours unless this is a terminal that shows them and `NO_COLOR` is not set.
        let mut out = anstream::stdout();
        match self.waiting.as_ref().filter(|_| !self.scripted) {
            Some(prompt) => {
                write!(out, "\r{}\r{text}\n{prompt}", " ".repeat(self.width - 1)).and_then(|()| out.flush())
            }
            None => writeln!(out, "{text}"),
        }
    }
}

fn prompt(parser: &Parser) -> String {
    format!("{}> ", printable(&parser.players.current.name))
}

fn edit(editor: &mut Editor<TabCompleter, FileHistory>, tab: TabCompleter) -> Option<io::Result<Line>> {
    let prompt = prompt(&tab.parser);
    editor.set_helper(Some(tab));
    match editor.readline(&prompt) {
        Ok(text) if text.len() > LONGEST_LINE => Some(Ok(Line::TooLong)),
        Ok(text) => Some(Ok(Line::Text(text))),
        Err(ReadlineError::Eof | ReadlineError::Interrupted) => None,
        Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => Some(Ok(Line::Garbled)),
        Err(error) => Some(Err(io::Error::other(error))),
    }
}

/// The rustyline helper that completes the words of one prompt.
struct TabCompleter {
    parser: Parser,
    app: App,
    runtime: Handle,
}

impl Completer for TabCompleter {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &rustyline::Context<'_>) -> rustyline::Result<(usize, Vec<Pair>)> {
        let suggest = |request, focused: &str| self.runtime.block_on(self.app.suggest(request, focused));
        let (start, offers) = complete(&self.parser, line.get(..cursor).unwrap_or(line), suggest);
        let pair = |offer: String| Pair {
            replacement: if offer.ends_with(':') { offer.clone() } else { format!("{offer} ") },
            display: offer,
        };
        Ok((start, offers.into_iter().map(pair).collect()))
    }
}

impl rustyline::hint::Hinter for TabCompleter {
    type Hint = String;
}

impl rustyline::highlight::Highlighter for TabCompleter {}

impl rustyline::validate::Validator for TabCompleter {}

impl rustyline::Helper for TabCompleter {}
