//! How a command or a button is declared. Registration, terminal parsing, `/help` and the command
//! reference are all made from these declarations.

use std::pin::Pin;

use menagerie_rules::Game;

use super::{Cx, Rejection};
use crate::base::channel_menu::ChannelKinds;
use crate::base::reply::{Reply, Suggestion};
use crate::base::request::Role;
use crate::base::words::{Language, key, say};

/// An async function of a [`Cx`]; `run!` makes one.
pub type Run<T> = for<'a> fn(&'a mut Cx) -> Pin<Box<dyn Future<Output = Result<T, Rejection>> + Send + 'a>>;

/// Makes a [`Run`] from an async function, or from a closure that calls one.
macro_rules! run {
    (|$cx:ident| $call:expr) => {
        |$cx| Box::pin($call)
    };
    ($function:expr) => {
        |cx| Box::pin($function(cx))
    };
}
pub(crate) use run;

/// Makes a [`Run`] from an async function that takes a [`Cx`] and the caller's table of game `G` in this channel.
macro_rules! at_own_table {
    ($function:ident::<$G:ty>) => {
        |cx| {
            Box::pin(async move {
                let table = cx.own_table(<$G as $crate::table::Playable>::KIND).await?;
                $function::<$G>(cx, table).await
            })
        }
    };
}
pub(crate) use at_own_table;

/// Declares a button's handler, which receives the button's id parsed into the action's types.
macro_rules! tap {
    ($action:expr, $access:ident, |$cx:ident, $tap:pat_param| $body:expr) => {
        (
            $action.name(),
            $crate::handler::spec::Handler::$access(|$cx| {
                Box::pin(async move {
                    let $tap = $cx.tap($action)?;
                    $body
                })
            }),
        )
    };
}
pub(crate) use tap;

/// Declares a button whose subject is a table, and loads that table for the handler.
///
/// The handler may be a closure, or a function of a [`Cx`] and the table. A function that is generic over the game is
/// written `function::<_>`.
macro_rules! table_tap {
    ($action:expr, $access:ident, |$cx:ident, $table:ident, $tap:ident| $body:expr) => {
        $crate::handler::spec::tap!($action, $access, |$cx, $tap| {
            let $table = $cx.tapped_table($tap.subject).await?;
            $body
        })
    };
    ($action:expr, $access:ident, $function:ident::<_>) => {
        table_tap!($action, $access, |cx, table, tap| {
            $crate::base::kind::with_game!(table.terms.kind, G => $function::<G>(cx, table).await)
        })
    };
    ($action:expr, $access:ident, $function:ident) => {
        table_tap!($action, $access, |cx, table, tap| $function(cx, table).await)
    };
}
pub(crate) use table_tap;

/// The function behind a command or a button.
#[derive(Clone, Copy)]
pub enum Handler {
    /// Starts without the database's write lock, and takes it later if it has something to store.
    ReadsFirst(Run<Reply>),
    /// Runs with the write lock.
    Writes(Run<Reply>),
    /// Plays a move. It runs with the write lock, and may overtake other requests that wait for the lock.
    Moves(Run<Reply>),
}

/// A slash command.
pub struct Command {
    /// The command's full name, such as `help`, or `hare move` for a subcommand.
    pub path: String,
    /// The command's options, with the required ones first.
    pub options: Vec<Opt>,
    /// The lowest role that may use the command. A top-level command is open to all unless its subcommands all need the
    /// same role.
    pub role: Role,
    /// Whether the command works only in a server that has the bot.
    pub needs_server: bool,
    pub handler: Handler,
}

impl Command {
    pub fn new(path: impl Into<String>, handler: Handler) -> Self {
        Self { path: path.into(), options: Vec::new(), role: Role::Member, needs_server: false, handler }
    }

    /// Creates a subcommand of a game's command.
    pub fn of<G: Game>(name: &str, handler: Handler) -> Self {
        Self::new(format!("{} {name}", G::NAME), handler)
    }

    pub fn with(mut self, options: impl IntoIterator<Item = Opt>) -> Self {
        self.options.extend(options);
        self
    }

    pub fn only_for(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// Returns the top-level name, and the subcommand's if this is one.
    pub fn names(&self) -> (&str, Option<&str>) {
        self.path.split_once(' ').map_or((&self.path, None), |(family, name)| (family, Some(name)))
    }

    pub fn about(&self, language: Language) -> String {
        say!(language, key!("command-{}", self.path.replace(' ', "-")))
    }

    /// Returns the description of the top-level command.
    pub fn about_family(&self, language: Language) -> String {
        say!(language, key!("command-{}", self.names().0))
    }
}

/// An option of a command, as it is registered. An `Arg` makes one.
pub struct Opt {
    pub name: &'static str,
    pub value_type: OptionType,
    pub required: bool,
    /// Names the message that describes the option, which is `option-{about}`.
    pub about: &'static str,
    pub suggest: Option<Run<Vec<Suggestion>>>,
    /// Which channels are offered, if the option takes one.
    pub channel_kinds: ChannelKinds,
}

/// The kind of value that an option takes.
#[derive(Clone, Debug, PartialEq)]
pub enum OptionType {
    Text,
    Integer,
    Flag,
    Member,
    Channel,
    Role,
    /// Text that must be one of these values.
    Choice(Vec<String>),
}

impl Opt {
    pub fn suggesting(self, suggest: Run<Vec<Suggestion>>) -> Self {
        Self { suggest: Some(suggest), ..self }
    }

    pub fn text_channels_only(self) -> Self {
        Self { channel_kinds: ChannelKinds::Text, ..self }
    }

    /// Returns the translated name of one of the option's choices.
    pub fn choice_name(&self, value: &str, language: Language) -> String {
        say!(language, key!("choice-{}-{value}", self.name))
    }

    /// Returns whether the option autocompletes.
    pub fn suggests(&self) -> bool {
        self.suggest.is_some()
    }

    pub fn about(&self, language: Language) -> String {
        say!(language, key!("option-{}", self.about))
    }
}

/// The commands and buttons that one module declares.
pub struct Routes {
    pub commands: Vec<Command>,
    pub buttons: Vec<(&'static str, Handler)>,
}

impl Routes {
    /// Restricts all of these commands to servers that have the bot.
    pub fn in_servers(mut self) -> Self {
        self.commands.iter_mut().for_each(|command| command.needs_server = true);
        self
    }
}
