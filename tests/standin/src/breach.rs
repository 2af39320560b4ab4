//! The ways in which a bot can fail a test.

use std::fmt;

/// A kind of limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    Content,
    Embeds,
    /// Rows, buttons, menus and their ids.
    Components,
    /// The limits of Components V2.
    Layout,
    EmptyMessage,
    FileSize,
    /// An edit does not list the attachments to keep.
    Attachments,
    Autocomplete,
    /// More than 150 emoji in a message, or 10 in a line.
    EmojiBudget,
    /// An emoji that is unqualified, too new, not the application's or in a code block.
    EmojiForm,
    /// The name or the picture of a new emoji.
    EmojiUpload,
    /// Neighbouring regional indicators, which merge into a flag.
    RegionalIndicators,
    /// `allowed_mentions` is missing, or lets every role or everyone through.
    Mentions,
    /// No first response within the deadline.
    Unanswered,
    /// A first response after the deadline.
    AnsweredLate,
    AnsweredTwice,
    /// A callback type that the interaction cannot take.
    CallbackType,
    /// The registration of commands.
    Commands,
    /// A channel route or a sixth follow-up, where only a user's install lets the bot in.
    UserInstall,
    /// A direct message sent by a channel route.
    UnaskedMessage,
    PrivilegedIntent,
    /// Identifies too close together, or none left.
    IdentifyLimit,
    /// So many answers of 401, 403 or 429 that the address would be banned.
    Ban,
    /// An unknown route or host, or a request that cannot be read.
    Protocol,
}

/// One broken limit.
#[derive(Clone, Debug)]
pub struct Breach {
    pub rule: Rule,
    pub detail: String,
}

impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {}", self.rule, self.detail)
    }
}
