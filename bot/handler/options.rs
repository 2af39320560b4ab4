//! Typed command options. One constant both declares an option and reads its value.

use std::fmt::Display;

use strum::VariantArray;

use super::{Cx, Opt, OptionType, Outcome, refusal};
use crate::base::channel_menu::ChannelKinds;
use crate::base::ids::ChannelId;
use crate::base::kind::Kind;
use crate::base::request::{Member, NamedRole, Value};
use crate::table::{Difficulty, First, Pace};

// These options are shared by several features.
pub const PACE: Arg<Pace> = Arg::choice("pace", || displayed(Pace::VARIANTS));
pub const RATED: Arg<bool> = Arg::flag("rated");
pub const FIRST: Arg<First> = Arg::choice("first", || displayed(&First::FOR_TWO));
pub const LEVEL: Arg<Difficulty> = Arg::choice("level", || displayed(&Difficulty::ALL));
pub const MEMBER: Arg<Member> = Arg::member("member");
pub const GAME: Arg<Kind> = Arg::choice("game", || displayed(Kind::ALL));
/// The `game` option of a command that finds a member's table. It is needed only if they are seated at both games.
pub const GAME_IF_TWO: Arg<Kind> = GAME.described_as("game-if-two");

/// An option whose value is a `T`.
pub struct Arg<T> {
    name: &'static str,
    /// Names the message that describes the option, which is `option-{about}`.
    about: &'static str,
    reader: Reader<T>,
}

enum Reader<T> {
    Plain(fn() -> OptionType, fn(&Value) -> Option<T>),
    /// A function that lists each choice's spelling and value.
    Choice(fn() -> Vec<(String, T)>),
}

/// Returns choices that are spelt the way their values display.
pub fn displayed<T: Copy + Display>(values: &[T]) -> Vec<(String, T)> {
    values.iter().map(|&value| (value.to_string(), value)).collect()
}

macro_rules! plain {
    ($name:ident, $kind:ident, $type:ty) => {
        impl Arg<$type> {
            pub const fn $name(name: &'static str) -> Self {
                let read = |value: &Value| if let Value::$kind(it) = value { Some(it.to_owned()) } else { None };
                Self { name, about: name, reader: Reader::Plain(|| OptionType::$kind, read) }
            }
        }
    };
}

plain!(text, Text, String);
plain!(integer, Integer, i64);
plain!(flag, Flag, bool);
plain!(member, Member, Member);
plain!(channel, Channel, ChannelId);
plain!(role, Role, NamedRole);

impl<T> Arg<T> {
    pub const fn choice(name: &'static str, values: fn() -> Vec<(String, T)>) -> Self {
        Self { name, about: name, reader: Reader::Choice(values) }
    }

    /// Gives the option another description, for when its name means something else in another command.
    pub const fn described_as(self, about: &'static str) -> Self {
        Self { about, ..self }
    }

    pub fn optional(self) -> Opt {
        let value_type = match self.reader {
            Reader::Plain(value_type, _) => value_type(),
            Reader::Choice(values) => OptionType::Choice(values().into_iter().map(|(spelt, _)| spelt).collect()),
        };
        Opt {
            name: self.name,
            value_type,
            required: false,
            about: self.about,
            suggest: None,
            channel_kinds: ChannelKinds::Any,
        }
    }

    pub fn required(self) -> Opt {
        Opt { required: true, ..self.optional() }
    }
}

impl Cx {
    /// Returns an option's value, if the caller gave it.
    pub fn get<T>(&self, arg: Arg<T>) -> Option<T> {
        match (arg.reader, self.option(arg.name)?) {
            (Reader::Plain(_, read), value) => read(value),
            (Reader::Choice(values), Value::Text(text)) => {
                values().into_iter().find(|(it, _)| it == text).map(|it| it.1)
            }
            (Reader::Choice(_), _) => None,
        }
    }

    /// Returns the value of a required option. The dispatcher has already checked that it is present.
    pub fn required<T>(&self, arg: Arg<T>) -> Outcome<T> {
        self.get(arg).ok_or_else(|| refusal!(self, "unknown-command"))
    }

    /// Returns what has been typed so far into an option that is being completed.
    pub fn typed<T>(&self, arg: Arg<T>) -> &str {
        if let Some(Value::Text(text)) = self.option(arg.name) { text.trim() } else { "" }
    }
}
