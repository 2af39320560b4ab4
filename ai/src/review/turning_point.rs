//! Finding the entry at which a game turned.

use menagerie_rules::{Entry, Seat};

use super::assessment::Mistake;
use crate::brain::{Scores, best_by};
use crate::coach::Coach;

/// The least change in winning chance that counts as a turn of the game.
const LEAST_SWING: f32 = 0.08;

/// The entry that did most to decide a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    /// The entry's index.
    pub entry: usize,
    /// Why the game turned there.
    pub cause: Cause,
    /// The player whose winning chance is given: the one who erred or left, or else the one who gained.
    pub seat: Seat,
    /// That player's winning chance before the entry.
    pub before: f32,
    /// That player's winning chance after the entry.
    pub after: f32,
}

/// Why a game turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The move is one of the review's mistakes.
    Mistake,
    /// A flip, a die or a card made most of the difference.
    Luck,
    /// A player left the game.
    Departure,
    /// The winning chances moved for no single reason that the review found.
    Other,
}

/// Finds the entry with the largest lasting gain for a seat that went on to win or draw.
pub(super) fn find<G: Coach>(
    entries: &[Entry<G>],
    chances: &[Vec<f32>],
    luck: &[Scores],
    mistakes: &[Mistake<G>],
) -> Option<TurningPoint> {
    let last = chances.last()?;
    let top = last.iter().copied().fold(0.0, f32::max);
    let leaders = Seat::all(last.len()).filter(|seat| last[seat.index()] == top);
    let lasting_gain = |&(entry, seat): &(usize, Seat)| {
        let lowest_later = chances[entry + 1..].iter().map(|later| later[seat.index()]).fold(1.0, f32::min);
        lowest_later - chances[entry][seat.index()]
    };
    let played = (0..entries.len()).filter(|&entry| !matches!(entries[entry], Entry::Draw | Entry::Stop));
    let candidates = played.flat_map(|entry| leaders.clone().map(move |seat| (entry, seat)));
    let (entry, gainer) = best_by(candidates, lasting_gain).filter(|it| lasting_gain(it) > 0.0)?;

    let charted = |cause, seat: Seat| {
        let (before, after) = (chances[entry][seat.index()], chances[entry + 1][seat.index()]);
        TurningPoint { entry, cause, seat, before, after }
    };
    let swing = chances[entry + 1][gainer.index()] - chances[entry][gainer.index()];
    let mistake = mistakes.iter().find(|it| it.entry == entry && it.assessment.seat != gainer);
    Some(match (entries[entry], mistake) {
        _ if swing < LEAST_SWING => return None,
        (Entry::Leave(seat, _) | Entry::Takeover(seat), _) => charted(Cause::Departure, seat),
        _ if luck[entry][gainer.index()] > swing / 2.0 => charted(Cause::Luck, gainer),
        (_, Some(Mistake { assessment, .. })) => TurningPoint {
            entry,
            cause: Cause::Mistake,
            seat: assessment.seat,
            before: assessment.before,
            after: assessment.after,
        },
        (_, None) => charted(Cause::Other, gainer),
    })
}
