//! What the finish asks of a hand.

use menagerie_rules::hare::{Move, Race, Refusal, Runner, Square, cost};
use menagerie_rules::{Game, Seat};

use crate::base::words::say;
use crate::ui::{Scene, text};

/// Why one of the mover's runners may not go home, if they could pay for the way. It gives their hand away.
pub(super) fn barred(scene: &Scene<'_, Race>, runner: Runner) -> Option<String> {
    let race = scene.game;
    let steps = Square::FINISH.number() - race.player(race.to_move()?).square(runner)?.number();
    match race.check(Move::Forward(runner, steps)) {
        Err(Refusal::TooManyCarrots { left, most }) => Some(say!(scene.language, "hare-home-carrots", left, most)),
        Err(Refusal::LettucesLeft(lettuces)) => Some(say!(scene.language, "hare-home-lettuces", lettuces)),
        _ => None,
    }
}

/// A player's own hand, and what the finish asks of it.
pub(super) fn hand(scene: &Scene<'_, Race>, seat: Seat) -> String {
    let player = scene.game.player(seat);
    let held = say!(scene.language, "hare-hand", carrots = player.carrots(), lettuces = player.lettuces());
    text::lines([held, ways_home(scene, seat)])
}

/// What the finish asks of each runner that is still out.
pub(super) fn ways_home(scene: &Scene<'_, Race>, seat: Seat) -> String {
    let (race, language, player) = (scene.game, scene.language, scene.game.player(seat));
    let way_home = |(runner, square): (Runner, Square)| {
        let steps = Square::FINISH.number() - square.number();
        let price = say!(language, "hare-way-home", runner = runner.to_string(), steps, cost = cost(steps));
        let limit = match race.finish_limit(seat, runner) {
            Some(most) if race.rules().is_classic() => say!(language, "hare-limit-classic", most),
            Some(most) => say!(language, "hare-limit", most),
            None => say!(language, "hare-limit-none"),
        };
        (steps > 0).then(|| text::small(&say!(language, "two-sentences", first = price, second = limit)))
    };
    text::lines(player.runners().filter_map(way_home))
}
