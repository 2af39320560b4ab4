//! The ids of buttons. An id is `action:subject:number:argument`, and holds all that a tap needs, so it works after any
//! restart. An [`Action`] declares the types of the parts, and both writes and parses them.

use std::fmt::Display;
use std::marker::PhantomData;

use crate::base::channel_menu::{ChannelKinds, ChannelMenu};
use crate::base::ids::{ChannelId, TableId};
use crate::base::reply::{Button, Menu, MenuEntry, Row, Style};
use crate::table::PublicTable;

const NO_SUBJECT: &str = "0";
const NO_ARGUMENT: &str = "";

/// A value that can be the subject or the argument of an id. `blank` is the text that means "none" in that part of the
/// id.
pub trait IdPart: Sized {
    fn write(&self, blank: &str) -> String;

    fn read(text: &str, blank: &str) -> Option<Self>;
}

impl IdPart for () {
    fn write(&self, blank: &str) -> String {
        blank.to_owned()
    }

    fn read(_: &str, _: &str) -> Option<Self> {
        Some(())
    }
}

impl<T: IdPart> IdPart for Option<T> {
    fn write(&self, blank: &str) -> String {
        self.as_ref().map_or_else(|| blank.to_owned(), |part| part.write(blank))
    }

    fn read(text: &str, blank: &str) -> Option<Self> {
        if text == blank { Some(None) } else { T::read(text, blank).map(Some) }
    }
}

impl<A: IdPart, B: IdPart> IdPart for (A, B) {
    fn write(&self, blank: &str) -> String {
        format!("{}:{}", self.0.write(blank), self.1.write(blank))
    }

    fn read(text: &str, blank: &str) -> Option<Self> {
        let (first, second) = text.split_once(':')?;
        A::read(first, blank).zip(B::read(second, blank))
    }
}

/// Implements [`IdPart`] for types that are written by `Display` and parsed by `FromStr`.
macro_rules! id_parts {
    ($($type:ty),+) => {$(
        impl $crate::ui::buttons::IdPart for $type {
            fn write(&self, _: &str) -> String {
                self.to_string()
            }

            fn read(text: &str, _: &str) -> Option<Self> {
                text.parse().ok()
            }
        }
    )+};
}
pub(crate) use id_parts;

id_parts!(i64, usize, String);

/// A move or a focus in one game's own notation, which can be read only once the game is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Control(pub String);

impl Control {
    pub fn of(what: impl Display) -> Self {
        Self(what.to_string())
    }
}

impl IdPart for Control {
    fn write(&self, _: &str) -> String {
        self.0.clone()
    }

    fn read(text: &str, _: &str) -> Option<Self> {
        Some(Self::of(text))
    }
}

/// What a button does, with the types of its subject and its argument. A feature's `routes` declares the handler of
/// each action.
pub struct Action<S = (), A = ()>(&'static str, PhantomData<fn() -> (S, A)>);

impl<S, A> Clone for Action<S, A> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S, A> Copy for Action<S, A> {}

/// The parsed parts of a tapped control's id.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tap<S = (), A = ()> {
    pub subject: S,
    pub number: usize,
    /// The id's argument or, for a menu, the chosen entry's value.
    pub argument: A,
}

impl<S: IdPart, A: IdPart> Action<S, A> {
    pub const fn new(name: &'static str) -> Self {
        Self(name, PhantomData)
    }

    pub fn name(self) -> &'static str {
        self.0
    }

    pub fn on(self, subject: S, number: usize) -> ButtonIds<A> {
        ButtonIds(format!("{}:{}:{number}:", self.0, subject.write(NO_SUBJECT)), PhantomData)
    }

    /// Returns ids with the default subject and the number 0, for controls that need only an argument.
    pub fn alone(self) -> ButtonIds<A>
    where
        S: Default,
    {
        self.on(S::default(), 0)
    }

    /// Parses an id. Returns `None` if it is not a valid id of this action.
    pub fn read(self, id: &str, choice: Option<&str>) -> Option<Tap<S, A>> {
        let mut parts = id.strip_prefix(self.0)?.strip_prefix(':')?.splitn(3, ':');
        Some(Tap {
            subject: S::read(parts.next()?, NO_SUBJECT)?,
            number: parts.next()?.parse().ok()?,
            argument: A::read(parts.next().map(|argument| choice.unwrap_or(argument))?, NO_ARGUMENT)?,
        })
    }
}

impl<A: IdPart> Action<TableId, A> {
    /// Returns ids for a table's current state. Their number is the table's moment, so that a tap on an outdated board
    /// can be detected.
    pub fn at(self, table: &PublicTable) -> ButtonIds<A> {
        self.on(table.id, table.revision())
    }
}

/// Returns the name of the action in an id.
pub fn action_name(id: &str) -> &str {
    id.split(':').next().unwrap_or_default()
}

/// Parses an id's subject as a table's id.
pub fn subject_as_table(id: &str) -> Option<TableId> {
    id.split(':').nth(1).filter(|&subject| subject != NO_SUBJECT)?.parse().ok()
}

/// Makes controls whose ids differ only in their argument.
pub struct ButtonIds<A>(String, PhantomData<fn(A)>);

impl<A: IdPart> ButtonIds<A> {
    pub fn button(&self, label: String) -> Button
    where
        A: Default,
    {
        self.button_for(A::default(), label)
    }

    pub fn button_for(&self, argument: A, label: String) -> Button {
        let id = format!("{}{}", self.0, argument.write(NO_ARGUMENT));
        Button { id, label, emoji: None, is_emoji_only: false, style: Style::Plain, enabled: true }
    }

    pub fn entry(&self, argument: A, label: String) -> MenuEntry {
        MenuEntry { value: argument.write(NO_ARGUMENT), label, detail: None, emoji: None }
    }

    /// Makes a menu of entries. `tag` only makes its id differ from those of the message's other controls.
    pub fn menu(&self, tag: impl Display, prompt: String, entries: Vec<MenuEntry>) -> Row {
        Row::Menu(Menu { id: format!("{}{tag}", self.0), prompt, entries })
    }
}

impl ButtonIds<ChannelId> {
    pub fn channel_menu(&self, prompt: String, kinds: ChannelKinds) -> Row {
        Row::ChannelMenu(ChannelMenu { id: self.0.clone(), prompt, kinds })
    }
}
