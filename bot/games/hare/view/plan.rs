//! A player's private plan: the moves that pay, and what it takes to get each runner home.

use std::cmp::Reverse;

use menagerie_rules::hare::{Move, Race, Runner, Square, cost};
use menagerie_rules::{Game, Seat};

use super::effects::{Effect, retreat};
use super::names::{letter_or_only, piece, square_emoji};
use super::{choices, home, picture};
use crate::base::reply::Screen;
use crate::base::words::say;
use crate::ui::buttons::{ButtonIds, Control};
use crate::ui::tiles::Mark;
use crate::ui::{Scene, measure, note, screen, text};

/// The most paying moves that a plan lists.
const MOST_MOVES: usize = 10;

/// Draws the plan of `seat`. On their turn it lists the best-paying moves that fit, above menus that hold every move.
pub(super) fn plan(scene: &Scene<'_, Race>, seat: Seat, ids: &ButtonIds<Control>) -> Screen {
    let (race, language) = (scene.game, scene.language);
    let heading = scene.move_number().map(|number| say!(language, "hare-plan-heading", number));
    let top =
        text::lines([heading.unwrap_or_default(), picture::private_track(scene, seat), picture::held(scene, seat)]);
    let runners = |moves: &[Move]| {
        text::lines(race.player(seat).runners().map(|(runner, square)| section(scene, seat, runner, square, moves)))
    };
    if let Some(mover) = race.to_move().filter(|&mover| mover != seat) {
        return note(text::lines([top, runners(&[]), say!(language, "hare-plan-waiting", who = scene.who(mover))]));
    }

    let mut paying: Vec<Move> = race.legal().iter().copied().filter(|&mv| profit(race, mv).is_some()).collect();
    paying.sort_by_key(|&mv| Reverse(profit(race, mv)));
    let menus = choices::all_in_menus(scene, ids);
    measure::fitted(paying.len().min(MOST_MOVES), |count| {
        let lead = match paying.len() {
            0 if home::has_surplus(race) => say!(language, "hare-plan-surplus"),
            0 => say!(language, "hare-plan-none-pay"),
            all if count == all => say!(language, "hare-plan-all"),
            _ => say!(language, "hare-plan-best"),
        };
        screen(text::lines([top.clone(), text::small(&lead), runners(&paying[..count])]), menus.clone())
    })
}

/// Returns what a move earns minus what it costs, if it takes a runner to a square that pays and the mover needs that.
fn profit(race: &Race, mv: Move) -> Option<i64> {
    match mv {
        Move::Forward(_, steps) => {
            let effect = Effect::of(race, race.destination(mv)?);
            let gain = effect.gain().filter(|_| effect.is_welcome(race))?;
            Some(i64::from(gain) - i64::from(cost(steps)))
        }
        Move::Back(runner) => retreat(race, runner).filter(|_| !home::has_surplus(race)).map(|(_, gain)| gain.into()),
        Move::Take | Move::Pay => None,
    }
}

/// Describes one runner: where it stands, its moves among `moves` in the order of the track, and what it needs to
/// finish.
fn section(scene: &Scene<'_, Race>, seat: Seat, runner: Runner, square: Square, moves: &[Move]) -> String {
    let (race, language) = (scene.game, scene.language);
    let (tile, name) = (piece(race, seat, runner, Mark::None), letter_or_only(race, runner));
    if square == Square::FINISH {
        return format!("{tile} {}", say!(language, "hare-plan-home", runner = name));
    }
    let heading = say!(language, "hare-plan-runner", runner = name, square = square.number(), rank = race.rank(square));

    let mut own: Vec<Move> = moves.iter().copied().filter(|mv| mv.runner() == Some(runner)).collect();
    own.sort_by_key(|&mv| race.destination(mv));
    let lines = text::lines(own.into_iter().filter_map(|mv| line(scene, mv)));

    let barred = home::barred(scene, runner).filter(|_| race.to_move() == Some(seat));
    let finish = barred.unwrap_or_else(|| home::limit(scene, seat, runner));
    let way_home = text::lines([home::price(scene, seat, runner, square), finish]);
    text::lines([format!("{tile} {heading}"), lines, text::small(&way_home)])
}

fn line(scene: &Scene<'_, Race>, mv: Move) -> Option<String> {
    let (race, language) = (scene.game, scene.language);
    let to = race.destination(mv)?;
    let words = match mv {
        Move::Forward(_, steps) => {
            let effect = Effect::of(race, to).words(scene);
            say!(language, "hare-plan-forward", to = to.number(), cost = cost(steps), effect)
        }
        _ => say!(language, "hare-plan-back", to = to.number(), gain = retreat(race, mv.runner()?)?.1),
    };
    Some(format!("{} {words}", square_emoji(to)))
}
