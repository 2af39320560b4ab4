//! Parses a typed line. Each error is a message for the player.

use menagerie_rules::Game;
use menagerie_rules::hare::{Move, Race};

use super::choices::Choices;
use super::options;
use super::players::Players;
use super::spelling::{closest, excerpt, half_width};
use crate::app::registry;
use crate::base::request::{Member, Value};
use crate::base::words::say;
use crate::handler::Command;

/// The words that the terminal handles itself.
pub const KEYWORDS: [&str; 3] = ["as", "quit", "exit"];

#[derive(Clone, Debug, PartialEq)]
pub enum Instruction {
    Nothing,
    Quit,
    /// Hands the prompt to this member.
    Switch(Member),
    /// Makes the choice with this number, which is counted from 1 even if it is shown as a letter.
    Choose(usize),
    /// Plays a move in the race lesson or puzzle that is shown.
    Answer(Move),
    Command {
        path: String,
        options: Vec<(String, Value)>,
    },
}

/// The state that is needed to parse a line: the players, and the game in play.
#[derive(Clone)]
pub struct Parser {
    pub players: Players,
    /// The game last played, whose name may be left off its commands.
    pub family: Option<String>,
}

impl Parser {
    /// Returns the speaker, if the line names one, and what the line asks for. Text that is not a command may name a
    /// choice.
    pub fn parse(&self, line: &str, choices: &Choices) -> Result<(Option<Member>, Instruction), String> {
        let line = half_width(line);
        let (speaker, rest) = split_speaker(without_comment(&line));
        let speaker = speaker.map(|name| self.players.person(name)).transpose()?;
        let instruction = match self.race_instruction(rest, choices) {
            Some(instruction) => instruction?,
            None => {
                self.instruction(rest).or_else(|fault| choices.named(rest).map(Instruction::Choose).ok_or(fault))?
            }
        };
        let instruction = match (instruction, &speaker) {
            (Instruction::Nothing, Some(speaker)) => Instruction::Switch(speaker.clone()),
            (instruction, _) => instruction,
        };
        Ok((speaker, instruction))
    }

    /// Reads the short forms of a race: a choice's letter, a move such as `a3`, or a distance.
    fn race_instruction(&self, text: &str, choices: &Choices) -> Option<Result<Instruction, String>> {
        let text = text.trim().trim_matches(['[', ']']).to_lowercase();
        if let Some(number) = choices.lettered(&text) {
            return Some(Ok(Instruction::Choose(number)));
        }
        if let Some(steps) = text.parse::<u32>().ok().filter(|_| choices.has_race()) {
            return Some(match choices.has_exercise() {
                true => Err(say!(self.players.language, "terminal-which-runner", steps)),
                false => self.instruction(&format!("hare move {steps}")),
            });
        }

        // In a duel, `a3` is the label of a square.
        let is_racing = choices.has_race() || self.family.as_deref() == Some(Race::NAME);
        let mv: Move = text.parse().ok().filter(|_| is_racing && choices.named(&text).is_none())?;
        Some(match mv {
            _ if choices.has_exercise() => Ok(Instruction::Answer(mv)),
            Move::Forward(runner, steps) => self.instruction(&format!("hare move {steps} {runner}")),
            Move::Back(runner) => self.instruction(&format!("hare back {runner}")),
            Move::Take | Move::Pay => self.instruction(&format!("hare {mv}")),
        })
    }

    fn instruction(&self, text: &str) -> Result<Instruction, String> {
        let text = text.trim();
        if let Ok(number) = text.trim_matches(['[', ']', '.']).parse() {
            return Ok(Instruction::Choose(number));
        }
        let words = words(text.strip_prefix('/').unwrap_or(text));
        let Some(first) = words.first() else { return Ok(Instruction::Nothing) };
        match first.to_lowercase().as_str() {
            "quit" | "exit" | "q" => Ok(Instruction::Quit),
            "as" if words.len() == 1 => Err(say!(self.players.language, "terminal-as-whom")),
            "as" => self.players.person(words[1..].join(" ").trim_end_matches(':')).map(Instruction::Switch),
            "?" => self.instruction("help"),
            _ => {
                let (command, rest) = self.command(&words)?;
                let options = options::read(command, rest, &self.players)?;
                Ok(Instruction::Command { path: command.path.clone(), options })
            }
        }
    }

    /// Returns the command that `words` start with, and the words after it.
    pub fn command<'w>(&self, words: &'w [String]) -> Result<(&'static Command, &'w [String]), String> {
        let language = self.players.language;
        let word = |at: usize| words.get(at).map(|word| word.to_lowercase()).unwrap_or_default();
        let first = word(0);
        let second = word(1);
        let all = || registry::all().iter();

        if let Some(command) = all().find(|command| command.names() == (&first, Some(&second))) {
            return Ok((command, &words[2..]));
        }
        if let Some(command) = all().find(|command| command.names() == (&first, None)) {
            return Ok((command, &words[1..]));
        }

        let family: Vec<&str> = all().filter(|c| c.names().0 == first).filter_map(|c| c.names().1).collect();
        if !family.is_empty() {
            return Err(match closest(&second, family.iter().copied()) {
                Some(name) => say!(language, "terminal-did-you-mean", guess = format!("/{first} {name}")),
                None => say!(language, "terminal-which-subcommand", family = first, names = family.join(", ")),
            });
        }

        let short: Vec<&Command> = all().filter(|command| command.names().1 == Some(&first)).collect();
        let in_play = short.iter().find(|command| Some(command.names().0) == self.family.as_deref());
        if let Some(command) = in_play.or(short.first().filter(|_| short.len() == 1)) {
            return Ok((command, &words[1..]));
        }
        if !short.is_empty() {
            let paths: Vec<String> = short.iter().map(|command| format!("/{}", command.path)).collect();
            return Err(say!(language, "terminal-which-command", paths = paths.join(", ")));
        }

        let paths = || all().map(|command| command.path.as_str());
        let names = all().flat_map(|command| [Some(command.names().0), command.names().1]).flatten();
        let guess = closest(&format!("{first} {second}"), paths().filter(|path| path.contains(' ')));
        Err(match guess.or_else(|| closest(&first, names.chain(KEYWORDS))) {
            Some(guess) => say!(language, "terminal-did-you-mean", guess = format!("/{guess}")),
            None => say!(language, "terminal-unknown-command", typed = excerpt(&first)),
        })
    }
}

/// Splits the speaker's name from a line such as `bob: /hare join`. An option's colon, as in `steps:3`, does not split.
pub fn split_speaker(line: &str) -> (Option<&str>, &str) {
    let is_command = |word: &str| {
        let names = registry::all().iter().flat_map(|command| [Some(command.names().0), command.names().1]).flatten();
        names.chain(KEYWORDS).any(|name| name.eq_ignore_ascii_case(word))
    };

    let is_name = |name: &str, rest: &str| match name.split_once(' ') {
        _ if name.starts_with('/') => false,
        // A mistyped command must not turn into a new player.
        Some((first, _)) => !is_command(first) && (rest.is_empty() || rest.starts_with([' ', '/'])),
        None => true,
    };

    match line.split_once(':') {
        Some((name, rest)) if is_name(name.trim(), rest) => (Some(name), rest),
        _ => (None, line),
    }
}

/// Removes a comment, which starts with a `#` at the start of the line or between spaces.
fn without_comment(line: &str) -> &str {
    if line.trim_start().starts_with('#') { "" } else { line.split_once(" # ").map_or(line, |(before, _)| before) }
}

/// Splits at spaces that are outside double quotes.
pub fn words(text: &str) -> Vec<String> {
    let mut quoted = false;
    let is_quote = |c: char| ['"', '“', '”'].contains(&c);
    let parts = text.split(|c: char| {
        quoted ^= is_quote(c);
        c.is_whitespace() && !quoted
    });
    parts.map(|part| part.replace(is_quote, "")).filter(|word| !word.is_empty()).collect()
}
