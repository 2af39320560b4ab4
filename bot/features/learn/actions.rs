//! The buttons of reviews and practice puzzles.

use crate::base::ids::TableId;
use crate::base::kind::Kind;
use crate::ui::buttons::{Action, Control, IdPart};

/// Opens the position in which a move was chosen. The move's index is the menu's choice, or else the id's number.
pub const REVIEW_MOVE: Action<TableId, Option<usize>> = Action::new("review-move");
/// Shows the better move. The id's number is the index of the move that was played.
pub const REVIEW_ANSWER: Action<TableId> = Action::new("review-answer");
/// Tries another move in place of the one that was played. With an empty argument, it shows the controls.
pub const REVIEW_TRY: Action<TableId, Control> = Action::new("review-try");

/// Opens a new practice puzzle.
pub const ANOTHER: Action<(), Kind> = Action::new("practice-new");
/// A control of a practice puzzle. The id's number is how many moves have been played.
pub const PRACTICE: Action<PracticeId, Control> = Action::new("practice");
/// Plays the solver's next move in a practice puzzle. The id's number is how many moves have been played.
pub const PRACTICE_REVEAL: Action<PracticeId> = Action::new("practice-reveal");

/// The practice puzzle that a control was drawn for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PracticeId {
    pub kind: Kind,
    pub seed: i64,
}

impl IdPart for PracticeId {
    fn write(&self, _: &str) -> String {
        format!("{}/{}", self.kind, self.seed)
    }

    fn read(text: &str, _: &str) -> Option<Self> {
        let (kind, seed) = text.split_once('/')?;
        Some(Self { kind: kind.parse().ok()?, seed: seed.parse().ok()? })
    }
}
