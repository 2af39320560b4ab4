//! The action of every button.
//!
//! Ids stay on old messages for ever, so never give an id a new meaning. An action can be removed: a tap on it then
//! shows the current board.

pub mod server;

use super::buttons::{Action, Control, IdPart, id_parts};
use crate::base::ids::{MemberId, TableId, TournamentId};
use crate::base::kind::Kind;
use crate::table::{Difficulty, First, Hand, Offer, Pace, Player};

id_parts!(TableId, TournamentId, MemberId, Kind, Difficulty, Hand, Offer, Player, Preference, Pace, First, bool, u16);

// These actions belong to a lobby or a challenge. A button that agrees to the terms carries their digest.
pub const JOIN: Action<TableId, u16> = Action::new("join");
/// Consents to terms that have changed since the caller joined.
pub const AGREE: Action<TableId, u16> = Action::new("agree");
pub const LEAVE: Action<TableId> = Action::new("leave");
pub const BEGIN: Action<TableId> = Action::new("begin");
pub const ADD_COMPUTER: Action<TableId, Difficulty> = Action::new("add-computer");
/// Fills the free seats of a waiting lobby with computers, and begins the game.
pub const FILL: Action<TableId> = Action::new("fill");
/// Seats one computer opposite a host who is alone, and begins.
pub const BEGIN_SOLO: Action<TableId> = Action::new("begin-solo");
pub const MANAGE: Action<TableId> = Action::new("manage");
pub const REMOVE: Action<TableId, Player> = Action::new("remove");
pub const CANCEL: Action<TableId> = Action::new("cancel");
pub const ACCEPT: Action<TableId, u16> = Action::new("accept");
pub const DECLINE: Action<TableId> = Action::new("decline");
/// Opens the panel of rules, pace and rating.
pub const TERMS: Action<TableId> = Action::new("terms");
/// Changes a rule. Its argument is the name of a `RuleChoice`.
pub const SET_RULE: Action<TableId, String> = Action::new("set-rule");
pub const SET_FIRST: Action<TableId, First> = Action::new("set-first");
pub const SET_PACE: Action<TableId, Pace> = Action::new("set-pace");
pub const SET_RATED: Action<TableId, bool> = Action::new("set-rated");
/// Shows a rock-paper-scissors hand. Its number is the round.
pub const HAND: Action<TableId, Hand> = Action::new("hand");

// These actions find a game to join or to watch.
/// Joins the server's oldest waiting table of a game, or opens a table if none is waiting.
pub const FIND: Action<(), Kind> = Action::new("find");
/// Works like [`JOIN`], but from a message other than the board, in any channel.
pub const TAKE: Action<TableId, u16> = Action::new("take");
/// Lists the running games of everybody, or of one member. Its number is the page.
pub const RUNNING_GAMES: Action<Option<MemberId>> = Action::new("running-games");

// These actions belong to a game in progress.
pub const PLAY: Action<TableId, Control> = Action::new("play");
/// Works like [`PLAY`], for a move that the player has already been shown in full and so need not confirm.
pub const PLAY_SHOWN: Action<TableId, Control> = Action::new("play-shown");
pub const SECRETS: Action<TableId> = Action::new("secrets");
/// Shows the caller's hand, with their moves if it is their turn.
pub const MY_MOVES: Action<TableId> = Action::new("my-moves");
/// Steps privately through the game so far. Its number is how many entries to show. The argument only makes the ids
/// unique.
pub const HISTORY: Action<TableId, String> = Action::new("history");
pub const MORE: Action<TableId> = Action::new("more");
pub const HINT: Action<TableId> = Action::new("hint");
/// Gives a hint to a player who has read that it stops the game from counting for the matched computer.
pub const CONFIRM_HINT: Action<TableId> = Action::new("confirm-hint");
pub const RECORD: Action<TableId> = Action::new("record");
pub const OFFER: Action<TableId, Offer> = Action::new("offer");
pub const DECLINE_OFFER: Action<TableId> = Action::new("decline-offer");
pub const GIVE_TIME: Action<TableId> = Action::new("give-time");
/// Plays out a game in which the remaining moves cannot change the result.
pub const RUN_OUT: Action<TableId> = Action::new("run-out");
/// Voids a game that has barely begun, while another player is away.
pub const CALL_OFF: Action<TableId> = Action::new("call-off");
pub const CONFIRM_CALL_OFF: Action<TableId> = Action::new("confirm-call-off");
pub const RESIGN: Action<TableId> = Action::new("resign");
pub const CONFIRM_RESIGN: Action<TableId> = Action::new("confirm-resign");
pub const REMATCH: Action<TableId> = Action::new("rematch");
/// Shows a table privately.
pub const WATCH: Action<TableId> = Action::new("watch");
/// Closes a private question.
pub const DISMISS: Action = Action::new("dismiss");
/// Closes a private question about a table, and leaves a button that leads back.
pub const DISMISS_AT_TABLE: Action<TableId> = Action::new("dismiss-at-table");
pub const PICK_TO_BRING: Action<(), TableId> = Action::new("pick-to-bring");
/// Agrees to move a game to another channel. Its number has a bit for each player who has agreed, in the order of
/// joining.
pub const AGREE_TO_BRING: Action<TableId> = Action::new("bring");

// These actions belong to `/help`.
/// Shows a list of commands or, with no list, the first screen of help. Its number is the page, and its subject only
/// makes the ids unique.
pub const HELP: Action<usize, Option<CommandList>> = Action::new("help");
/// Shows the help for one game.
pub const HELP_GAME: Action<(), Kind> = Action::new("help-game");
/// Shows a table's rules or, with no table, the server's. Its number is the page.
pub const RULES: Action<Option<TableId>, Kind> = Action::new("rules");
/// Opens a table that anybody may join.
pub const OPEN_TABLE: Action<(), Kind> = Action::new("open-table");
pub const PLAY_COMPUTER: Action<(), (Kind, Difficulty)> = Action::new("play-computer");

/// A list in `/help`: the commands of one game or, with `None`, all the other commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CommandList(pub Option<Kind>);

impl IdPart for CommandList {
    fn write(&self, _: &str) -> String {
        self.0.write("other")
    }

    fn read(text: &str, _: &str) -> Option<Self> {
        Some(Self(text.parse().ok()))
    }
}

// These actions are for learning. Each game also has its own actions for lessons and puzzles, in `GameTutor`.
/// Begins a game's tutorial.
pub const LEARN: Action<(), Kind> = Action::new("learn");
/// Plays the next move of a puzzle for its solver. Its subject is the day, and its number counts the moves so far.
pub const REVEAL: Action<i64, Kind> = Action::new("puzzle-reveal");
/// Shares the caller's result in a daily puzzle. Its subject is the day.
pub const SHARE: Action<i64, Kind> = Action::new("puzzle-share");
/// Shows one position of a replay. Its number is how many entries to play. The argument only makes the ids unique.
pub const REPLAY: Action<TableId, String> = Action::new("replay");
/// Shows a replay with a menu for jumping to a position. Its argument is how many entries to play.
pub const JUMP: Action<TableId, Option<usize>> = Action::new("replay-jump");
pub const REVIEW: Action<TableId> = Action::new("review");

// These actions concern a member's own games, preferences and data.
/// Lists the caller's games. Its number is the page.
pub const GAMES: Action = Action::new("games");
/// Shows the caller's preferences.
pub const PREFERENCES: Action = Action::new("preferences");
/// Changes a preference. Its number is 1 to turn the preference on, or 0 to turn it off.
pub const PREFER: Action<(), Preference> = Action::new("prefer");
/// Blocks the member whose challenge the caller was sent.
pub const BLOCK_CHALLENGER: Action<TableId> = Action::new("block-challenger");
pub const UNBLOCK: Action<MemberId> = Action::new("unblock");
pub const COME_BACK: Action = Action::new("come-back");
/// Does what `/forget` does, for a player who has not installed the bot and so has no commands.
pub const MY_DATA: Action = Action::new("my-data");
pub const EXPORT: Action = Action::new("export");
pub const FORGET: Action = Action::new("forget");
/// Shows a leaderboard. Its subject is the season, and its number is the page.
pub const LEADERBOARD: Action<i64, Kind> = Action::new("leaderboard");

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Preference {
    Notifications,
    Challenges,
    Confirm,
    Alerts,
}
