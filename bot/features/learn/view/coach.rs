//! Puts the computer's assessment of a move into words.

use menagerie_ai::{Assessment, Line};

use crate::base::words::say;
use crate::ui::{GameView, Scene, text};

/// The most moves of a variation that are shown.
const LINE_LENGTH: usize = 4;
/// A variation ends after this many flips, dice or cards, because what follows them is mostly chance.
const MOST_LUCKY_MOVES: usize = 2;

/// The words that a game needs for its reviews.
pub trait GameCoach: GameView {
    /// Says what is wrong with a move.
    fn explain_flaw(scene: &Scene<'_, Self>, flaw: &Self::Flaw) -> String;

    /// Returns whether a reason says so little that a review should show the moves that follow instead.
    fn is_vague(reason: &Self::Reason) -> bool;

    /// Names what a flip, a die or a card showed, in a few characters.
    fn luck_label(scene: &Scene<'_, Self>, luck: Self::Luck) -> String;
}

pub(super) fn percent(chance: f32) -> i32 {
    (100.0 * chance).round() as i32
}

/// Describes the winning chance before and after a move, and what went wrong.
pub(super) fn what_went_wrong<G: GameCoach>(scene: &Scene<'_, G>, assessment: &Assessment<G>) -> String {
    let (before, after) = (percent(assessment.before), percent(assessment.after));
    let first = say!(scene.language, "coach-chance", before, after);
    let second = match &assessment.flaw {
        Some(flaw) => G::explain_flaw(scene, flaw),
        None => likely_line(scene, &assessment.played_line),
    };
    say!(scene.language, "two-sentences", first, second)
}

/// Says why the best move is good.
pub(super) fn why_best<G: GameCoach>(scene: &Scene<'_, G>, assessment: &Assessment<G>) -> String {
    match G::is_vague(&assessment.reason) {
        true => likely_line(scene, &assessment.best_line),
        false => G::explain(scene, &assessment.reason),
    }
}

/// Lists the first moves of a variation from the scene's position, each with its player's badge and its luck.
fn likely_line<G: GameCoach>(scene: &Scene<'_, G>, line: &Line<G>) -> String {
    let (mut game, mut moves) = (scene.game.clone(), Vec::new());
    for &(mv, luck) in shown_part(line) {
        let Some(seat) = game.to_move() else { break };
        let here = Scene::new(&game, scene.names.clone(), scene.language);
        let luck_label = luck.map(|luck| format!(" ({})", G::luck_label(&here, luck))).unwrap_or_default();
        let notation = G::brief(&here, mv);
        if game.advance(mv, luck).is_err() {
            break;
        }
        moves.push(format!("{}{notation}{luck_label}", game.badge(seat)));
    }
    say!(scene.language, "coach-line", moves = text::list(moves, scene.language))
}

/// Returns the start of a variation that is worth showing.
fn shown_part<Move, Luck>(line: &[(Move, Option<Luck>)]) -> &[(Move, Option<Luck>)] {
    let mut lucky = (0..line.len()).filter(|&index| line[index].1.is_some());
    let length = lucky.nth(MOST_LUCKY_MOVES - 1).map_or(line.len(), |index| index + 1);
    &line[..length.min(LINE_LENGTH)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_variation_ends_after_four_moves_or_two_flips() {
        let (step, flip) = (((), None), ((), Some(())));
        assert_eq!(shown_part(&[step; 8]).len(), 4);
        assert_eq!(shown_part(&[flip; 8]).len(), 2);
        assert_eq!(shown_part(&[flip, step, flip, step]).len(), 3);
        assert_eq!(shown_part(&[flip]).len(), 1);
    }
}
