//! A member's attempts at puzzles.

use serde::{Deserialize, Serialize};

use crate::base::ids::{MemberId, ServerId};
use crate::base::kind::Kind;

/// The key of one member's attempt at one day's puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    pub server: ServerId,
    pub member: MemberId,
    pub kind: Kind,
    /// The server's date, as days since 1970.
    pub day: i64,
}

/// The result of a move that a solver tried or asked to be shown. The variants' names are stored in the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Try {
    Right,
    Wrong,
    Shown,
}

/// A solver's progress through one puzzle.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Attempt {
    /// Both sides' moves, in a record's notation.
    pub line: Vec<String>,
    pub tries: Vec<Try>,
    /// Whether the attempt has reached the end of the game, with or without help.
    pub finished: bool,
    /// Whether the attempt was finished with no move shown.
    pub solved: bool,
    pub shared: bool,
    /// Whether the solver opened the puzzle from a daily post, which may then name them.
    pub listed: bool,
}

impl Attempt {
    /// Returns how many of the solver's moves have been played.
    pub fn moves_made(&self) -> usize {
        self.tries.iter().filter(|&&tried| tried != Try::Wrong).count()
    }
}

/// A member's practice at one game in one server: how far they have come, and their current puzzle.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Practice {
    /// The number of practice puzzles that the member has solved without being shown a move.
    pub solved: u32,
    /// The current puzzle's length in moves. The puzzle is generated from this and `seed`.
    pub turns: u8,
    pub seed: i64,
    pub attempt: Attempt,
}

/// The counts of solved puzzles at which practice puzzles become one move longer.
const HARDER_AFTER: [u32; 4] = [2, 5, 9, 14];

/// Returns the length of the next practice puzzle for a member who has solved `solved` of them.
pub fn practice_turns(solved: u32, longest: u8) -> u8 {
    let steps = HARDER_AFTER.iter().filter(|&&count| solved >= count).count();
    longest.min(1 + steps as u8)
}
