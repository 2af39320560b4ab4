//! Explains what a runner needs in order to finish.

use menagerie_rules::hare::{Move, Race, Refusal, Runner, Square, cost};
use menagerie_rules::{Game, Seat};

use super::names::{letter, letter_or_only};
use crate::base::words::say;
use crate::ui::{Scene, text};

/// The longest run that an estimate of the way home assumes, unless the player can afford the whole way.
const SPRINT: u8 = 10;

/// Returns the result of [`barred`] for the mover's foremost runner that has one.
pub(super) fn first_barred(scene: &Scene<'_, Race>) -> Option<String> {
    let mut runners: Vec<(Runner, Square)> = scene.game.player(scene.game.to_move()?).runners().collect();
    runners.sort_by_key(|&(_, square)| square);
    runners.into_iter().rev().find_map(|(runner, _)| barred(scene, runner))
}

/// Gives the limit for the mover's foremost runner that is still racing, once it is half way home.
pub(super) fn coming_limit(scene: &Scene<'_, Race>) -> Option<String> {
    let seat = scene.game.to_move()?;
    let (runner, square) = racing(scene.game, seat).max_by_key(|&(_, square)| square)?;
    (square.number() >= Square::FINISH.number() / 2).then(|| format!("🏁 {}", limit(scene, seat, runner)))
}

/// Returns whether the mover would have too many carrots even after running each runner home in a single move.
pub(super) fn has_surplus(race: &Race) -> bool {
    let Some(seat) = race.to_move() else { return false };
    let dearest: u32 = racing(race, seat).map(|(_, square)| cost(steps_home(square))).sum();
    let limit = racing(race, seat).filter_map(|(runner, _)| race.finish_limit(seat, runner)).max();
    limit.is_some_and(|limit| race.player(seat).carrots() > dearest + limit)
}

/// Says why one of the mover's runners cannot finish although the mover could pay for the run, and what to do about it.
///
/// The text reveals the mover's carrots.
pub(super) fn barred(scene: &Scene<'_, Race>, runner: Runner) -> Option<String> {
    let race = scene.game;
    let refusal = race.check(run_home(runner, race.player(race.to_move()?).square(runner)?)).err()?;
    Some(format!("🏁 {}", cannot_finish(scene, runner, refusal)?))
}

/// Returns the runners of `seat` that are not home yet.
fn racing(race: &Race, seat: Seat) -> impl Iterator<Item = (Runner, Square)> {
    race.player(seat).runners().filter(|&(_, square)| square != Square::FINISH)
}

fn steps_home(from: Square) -> u8 {
    Square::FINISH.number() - from.number()
}

fn run_home(runner: Runner, from: Square) -> Move {
    Move::Forward(runner, steps_home(from))
}

/// Names the runner, the limit that it breaks and the remedy, if `refusal` is about the conditions for finishing.
pub(super) fn cannot_finish(scene: &Scene<'_, Race>, runner: Runner, refusal: Refusal) -> Option<String> {
    let (race, language) = (scene.game, scene.language);
    let why = match refusal {
        Refusal::LettucesLeft(lettuces) => say!(language, "hare-finish-lettuces", lettuces),
        Refusal::TooManyCarrots { left, most } => {
            let way_out = match racing(race, race.to_move()?).find(|&(other, _)| other != runner) {
                Some((other, square)) if race.check(run_home(other, square)).is_ok() => {
                    say!(language, "hare-other-can-finish", other = letter(other))
                }
                Some((other, _)) => say!(language, "hare-spend-on-other", extra = left - most, other = letter(other)),
                None if race.check(Move::Pay).is_ok() => say!(language, "hare-pay-here", extra = left - most),
                None => say!(language, "hare-pay-on-carrot", extra = left - most),
            };
            // The limit rises by ten for each place.
            let first = say!(language, "hare-finish-carrots", left, most, rank = most.div_ceil(10));
            say!(language, "two-sentences", first, second = way_out)
        }
        _ => return None,
    };
    Some(say!(language, "hare-cannot-finish", runner = letter_or_only(race, runner), why))
}

/// Describes, in small print, the cost and the limit of finishing for each runner of `seat` that is not home.
pub(super) fn ways_home(scene: &Scene<'_, Race>, seat: Seat) -> String {
    let way = |(runner, square)| text::lines([price(scene, seat, runner, square), limit(scene, seat, runner)]);
    text::small(&text::lines(racing(scene.game, seat).map(way)))
}

/// Says what it costs to finish from `square` at a fast pace and at half that pace.
pub(super) fn price(scene: &Scene<'_, Race>, seat: Seat, runner: Runner, square: Square) -> String {
    let steps = steps_home(square);
    let moves = if cost(steps) <= scene.game.player(seat).carrots() { 1 } else { steps.div_ceil(SPRINT) };
    let more_moves = steps.min(2 * moves);
    say!(
        scene.language,
        "hare-way-home",
        runner = letter_or_only(scene.game, runner),
        steps,
        moves,
        cost = cheapest(steps, moves),
        more_moves,
        less = cheapest(steps, more_moves),
    )
}

/// Says what a player may hold when this runner finishes.
pub(super) fn limit(scene: &Scene<'_, Race>, seat: Seat, runner: Runner) -> String {
    let (race, language) = (scene.game, scene.language);
    match race.finish_limit(seat, runner).zip(race.player(seat).square(runner)) {
        Some((most, _)) if race.rules().is_classic() => say!(language, "hare-limit-classic", most),
        Some((most, square)) => {
            say!(language, "hare-limit", runner = letter_or_only(race, runner), most, rank = race.rank(square))
        }
        None => say!(language, "hare-limit-none"),
    }
}

/// Returns the price of `steps` squares in `moves` runs of nearly equal length, which is the lowest price for that many
/// runs.
fn cheapest(steps: u8, moves: u8) -> u32 {
    (0..moves).map(|nth| cost((steps + nth) / moves)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_moves_cover_the_same_squares_for_less() {
        assert_eq!([1, 2, 3, 4, 18].map(|moves| cheapest(18, moves)), [171, 90, 63, 50, 18]);
    }
}
