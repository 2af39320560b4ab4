//! How a command or a button is declared. Registration, terminal parsing, `/help` and the command
//! reference are all made from these declarations.

use std::fmt::Display;
use std::pin::Pin;

use menagerie_rules::Game;

use super::{Cx, Rejection};
use crate::reply::{Reply, Suggestion};
use crate::request::Role;
use crate::view::Action;
use crate::words::{Language, key, say};

/// An async function of a [`Cx`]; `run!` makes one.
pub type Run<T> = for<'a> fn(&'a mut Cx) -> Pin<Box<dyn Future<Output = Result<T, Rejection>> + Send + 'a>>;

macro_rules! run {
    ($function:expr) => {
        |cx| Box::pin($function(cx))
    };
}
pub(super) use run;

/// The same from an async function of a [`Cx`] and the tapped button's table.
macro_rules! tapped {
    ($function:expr) => {
        |cx| {
            Box::pin(async move {
                let table = cx.tapped_table().await?;
                $function(cx, table).await
            })
        }
    };
}
pub(super) use tapped;

/// The same from an async function of a game, a [`Cx`] and a table: `at_table!(f)` for the tapped
/// button's table, and `at_table!(f::<G>)` for the one at which the caller sits in this channel.
macro_rules! at_table {
    ($function:ident) => {
        |cx| {
            Box::pin(async move {
                let table = cx.tapped_table().await?;
                $crate::games::with_game!(table.terms.kind, G => $function::<G>(cx, table).await)
            })
        }
    };
    ($function:ident::<$G:ty>) => {
        |cx| {
            Box::pin(async move {
                let table = cx.own_table(<$G as $crate::table::Playable>::KIND).await?;
                $function::<$G>(cx, table).await
            })
        }
    };
}
pub(super) use at_table;

/// What a command or a button does, and whether it needs the database's one writer to do it.
#[derive(Clone, Copy)]
pub enum Handler {
    Reads(Run<Reply>),
    Writes(Run<Reply>),
}

/// A slash command.
pub struct Command {
    /// `help`, or `hare move` for a subcommand.
    pub path: String,
    /// Required ones first.
    pub options: Vec<Opt>,
    /// Who may use it. Every subcommand of a command has the same role, or that command is open to all.
    pub role: Role,
    pub(super) handler: Handler,
}

impl Command {
    pub(super) fn new(path: impl Into<String>, handler: Handler) -> Self {
        Self { path: path.into(), options: Vec::new(), role: Role::Member, handler }
    }

    /// A subcommand of a game's command.
    pub(super) fn of<G: Game>(name: &str, handler: Handler) -> Self {
        Self::new(format!("{} {name}", G::NAME), handler)
    }

    pub(super) fn with(mut self, options: impl IntoIterator<Item = Opt>) -> Self {
        self.options.extend(options);
        self
    }

    pub(super) fn only_for(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// The top-level name, and the subcommand's if this is one.
    pub fn names(&self) -> (&str, Option<&str>) {
        self.path.split_once(' ').map_or((&self.path, None), |(family, name)| (family, Some(name)))
    }

    pub fn about(&self, language: Language) -> String {
        say!(language, key!("command-{}", self.path.replace(' ', "-")))
    }

    /// The description of the top-level command.
    pub fn about_family(&self, language: Language) -> String {
        say!(language, key!("command-{}", self.names().0))
    }
}

/// An option of a command.
pub struct Opt {
    pub name: &'static str,
    pub takes: Takes,
    pub required: bool,
    /// Its description is the message `option-{key}`.
    key: &'static str,
    pub(super) suggest: Option<Run<Vec<Suggestion>>>,
}

/// The kind of value that an option takes.
#[derive(Clone, Debug, PartialEq)]
pub enum Takes {
    Text,
    Integer,
    Flag,
    Member,
    Channel,
    /// Text, out of these values.
    Choice(Vec<String>),
}

impl Opt {
    pub(super) fn new(name: &'static str, takes: Takes) -> Self {
        Self { name, takes, required: false, key: name, suggest: None }
    }

    pub(super) fn choice<T: Display>(name: &'static str, values: impl IntoIterator<Item = T>) -> Self {
        Self::new(name, Takes::Choice(values.into_iter().map(|value| value.to_string()).collect()))
    }

    pub(super) fn required(self) -> Self {
        Self { required: true, ..self }
    }

    /// For an option whose name means something else in another command.
    pub(super) fn described_as(self, key: &'static str) -> Self {
        Self { key, ..self }
    }

    pub(super) fn suggesting(self, suggest: Run<Vec<Suggestion>>) -> Self {
        Self { suggest: Some(suggest), ..self }
    }

    /// Whether the option autocompletes.
    pub fn suggests(&self) -> bool {
        self.suggest.is_some()
    }

    pub fn about(&self, language: Language) -> String {
        say!(language, key!("option-{}", self.key))
    }
}

/// The commands and buttons that one file brings.
pub struct Family {
    pub commands: Vec<Command>,
    pub buttons: Vec<(Action, Handler)>,
}
