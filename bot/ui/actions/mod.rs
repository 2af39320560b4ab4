//! Every button's action.
//!
//! Ids stay on old messages for ever, so never give one a new meaning. An action can be removed: a tap on it then brings
//! the current board.

pub mod server;

use super::buttons::{Action, Control, IdPart, id_parts};
use crate::base::ids::{MemberId, TableId, TournamentId};
use crate::base::kind::Kind;
use crate::table::{Difficulty, First, Hand, Offer, Pace, Player};

id_parts!(TableId, TournamentId, MemberId, Kind, Difficulty, Hand, Offer, Player, Preference, Pace, First, bool, u16);

// A lobby or a challenge. A button that agrees to its terms carries their digest.
pub const JOIN: Action<TableId, u16> = Action::new("join");
/// Consents to terms that have changed since the caller joined.
pub const AGREE: Action<TableId, u16> = Action::new("agree");
pub const LEAVE: Action<TableId> = Action::new("leave");
pub const BEGIN: Action<TableId> = Action::new("begin");
pub const ADD_COMPUTER: Action<TableId, Difficulty> = Action::new("add-computer");
/// Gives computers the free seats of a lobby that has waited, and begins.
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
/// Its argument is the name of a `RuleChoice`.
pub const SET_RULE: Action<TableId, String> = Action::new("set-rule");
pub const SET_FIRST: Action<TableId, First> = Action::new("set-first");
pub const SET_PACE: Action<TableId, Pace> = Action::new("set-pace");
pub const SET_RATED: Action<TableId, bool> = Action::new("set-rated");
/// Its number is the round of rock-paper-scissors.
pub const HAND: Action<TableId, Hand> = Action::new("hand");

// Finding a game.
/// Takes the oldest table of a game that waits anywhere on the server, or else opens one.
pub const FIND: Action<(), Kind> = Action::new("find");
/// [`JOIN`], from any channel and from a message that is not the board.
pub const TAKE: Action<TableId, u16> = Action::new("take");
/// Everybody's, or one member's. Its number is the page.
pub const RUNNING_GAMES: Action<Option<MemberId>> = Action::new("running-games");

// A game.
pub const PLAY: Action<TableId, Control> = Action::new("play");
/// The same for a move that the player has been shown in full, and so is not asked to confirm.
pub const PLAY_SHOWN: Action<TableId, Control> = Action::new("play-shown");
pub const SECRETS: Action<TableId> = Action::new("secrets");
/// The caller's hand, with their moves if it is their turn.
pub const MY_MOVES: Action<TableId> = Action::new("my-moves");
/// Steps privately through the game so far. Its number is the entries played. The argument only keeps ids apart.
pub const HISTORY: Action<TableId, String> = Action::new("history");
pub const MORE: Action<TableId> = Action::new("more");
pub const HINT: Action<TableId> = Action::new("hint");
/// Gives a hint to a player who has read that it stops the game from counting for the matched computer.
pub const CONFIRM_HINT: Action<TableId> = Action::new("confirm-hint");
pub const RECORD: Action<TableId> = Action::new("record");
pub const OFFER: Action<TableId, Offer> = Action::new("offer");
pub const DECLINE_OFFER: Action<TableId> = Action::new("decline-offer");
pub const GIVE_TIME: Action<TableId> = Action::new("give-time");
/// Ends a game of which only a count-down is left.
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
/// Closes a private question about a table, and leaves a way back.
pub const DISMISS_AT_TABLE: Action<TableId> = Action::new("dismiss-at-table");
pub const PICK_TO_BRING: Action<(), TableId> = Action::new("pick-to-bring");
/// Its number has a bit for each player who has agreed, by their order of joining.
pub const AGREE_TO_BRING: Action<TableId> = Action::new("bring");

// Help.
/// With no list, the first screen. Its number is the list's page, and its subject only keeps ids apart.
pub const HELP: Action<usize, Option<CommandList>> = Action::new("help");
/// The screen of help about one game.
pub const HELP_GAME: Action<(), Kind> = Action::new("help-game");
/// The rules of a table, or else the server's. Its number is the page.
pub const RULES: Action<Option<TableId>, Kind> = Action::new("rules");
/// Opens a table that anybody may join.
pub const OPEN_TABLE: Action<(), Kind> = Action::new("open-table");
pub const PLAY_COMPUTER: Action<(), (Kind, Difficulty)> = Action::new("play-computer");

/// The commands of one game, or all others.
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

// Learning. Each game has its own actions for lessons and puzzles, in `GameTutor`.
/// Plays the solver's next move for them. Its subject is the day, and its number the moves so far.
pub const REVEAL: Action<i64, Kind> = Action::new("puzzle-reveal");
/// Its subject is the day.
pub const SHARE: Action<i64, Kind> = Action::new("puzzle-share");
/// Its number is the entries played. The argument only keeps ids apart.
pub const REPLAY: Action<TableId, String> = Action::new("replay");
/// The same screen with a menu, whose argument is the entries to play.
pub const JUMP: Action<TableId, Option<usize>> = Action::new("replay-jump");
pub const REVIEW: Action<TableId> = Action::new("review");

// A member's own affairs.
/// Its number is the page.
pub const GAMES: Action = Action::new("games");
/// Its number is 1 to turn the preference on, or 0 to turn it off.
pub const PREFER: Action<(), Preference> = Action::new("prefer");
/// Blocks the member whose challenge the caller was sent.
pub const BLOCK_CHALLENGER: Action<TableId> = Action::new("block-challenger");
pub const UNBLOCK: Action<MemberId> = Action::new("unblock");
pub const COME_BACK: Action = Action::new("come-back");
/// `/forget`, for a friend who has no commands.
pub const MY_DATA: Action = Action::new("my-data");
pub const EXPORT: Action = Action::new("export");
pub const FORGET: Action = Action::new("forget");
/// Its subject is the season, and its number the page.
pub const LEADERBOARD: Action<i64, Kind> = Action::new("leaderboard");

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Preference {
    Notifications,
    Challenges,
    Confirm,
    Alerts,
}
