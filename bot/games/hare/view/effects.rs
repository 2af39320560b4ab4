//! Describes what a move costs and earns.

use menagerie_rules::Game;
use menagerie_rules::hare::{Move, Race, Runner, Square, Tile, cost};

use super::home;
use super::names::{has_two_runners, letter, square_name};
use crate::base::words::say;
use crate::ui::Scene;

/// The effect that landing on a square has for the mover.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    Finish,
    Die,
    Card,
    MissTurn,
    Carrot,
    /// The runner eats a lettuce on the next turn. The number is its place in the race.
    Lettuce(u8),
    /// A number square or a flag pays, if the runner keeps this place.
    Collect(u8),
    /// A number square or a flag does not pay this place.
    WrongPlace(u8),
    None,
}

impl Effect {
    pub(super) fn of(race: &Race, to: Square) -> Self {
        let rank = race.rank(to);
        match to.tile() {
            Tile::Finish => Self::Finish,
            Tile::Hare if race.rules().is_strategic() => Self::MissTurn,
            Tile::Hare if race.rules().is_classic() => Self::Card,
            Tile::Hare => Self::Die,
            Tile::Carrot => Self::Carrot,
            Tile::Lettuce => Self::Lettuce(rank),
            tile if tile.pays(rank) => Self::Collect(rank),
            Tile::Number(_) | Tile::Flag => Self::WrongPlace(rank),
            Tile::Tortoise | Tile::Start => Self::None,
        }
    }

    /// Returns the carrots that the square is expected to pay, if it pays. The finish counts as more than any amount.
    pub(super) fn gain(self) -> Option<u32> {
        match self {
            Self::Finish => Some(u32::MAX),
            Self::Die => Some(35),
            Self::Lettuce(rank) | Self::Collect(rank) => Some(10 * u32::from(rank)),
            _ => None,
        }
    }

    /// Returns whether the square is recommended to the mover. Earning is no help to a mover with too many carrots.
    pub(super) fn is_welcome(self, race: &Race) -> bool {
        match self {
            Self::Finish => true,
            Self::Lettuce(_) if race.rules().is_classic() => true,
            _ => self.gain().is_some() && !home::has_surplus(race),
        }
    }

    /// Describes the effect in a phrase that begins in lower case and has no markdown.
    pub(super) fn words(self, scene: &Scene<'_, Race>) -> String {
        let (language, gain) = (scene.language, self.gain().unwrap_or(0));
        match self {
            Self::Finish => say!(language, "hare-effect-finish"),
            Self::Die => say!(language, "hare-effect-die"),
            Self::Card => say!(language, "hare-effect-card"),
            Self::MissTurn => say!(language, "hare-effect-miss"),
            Self::Carrot => say!(language, "hare-effect-carrot"),
            Self::Lettuce(_) => say!(language, "hare-effect-lettuce", gain),
            Self::Collect(rank) => say!(language, "hare-effect-pays", gain, place = say!(language, "hare-place", rank)),
            Self::WrongPlace(rank) => say!(language, "hare-effect-wrong-place", rank),
            Self::None => say!(language, "hare-effect-none"),
        }
    }
}

/// Returns where going back would take one of the mover's runners, and what it would earn.
pub(super) fn retreat(race: &Race, runner: Runner) -> Option<(Square, u32)> {
    let from = race.player(race.to_move()?).square(runner)?;
    let to = from.tortoise_behind()?;
    Some((to, u32::from(from.number() - to.number()) * race.rules().tortoise_rate()))
}

/// Returns whether a move that is legal in both races has the same destination, price and effect in them.
pub(super) fn is_same(earlier: &Race, now: &Race, mv: Move) -> bool {
    let landing = |race: &Race| {
        let to = race.destination(mv)?;
        // A square that pays nothing has the same effect in every place.
        let effect = match Effect::of(race, to) {
            Effect::WrongPlace(_) => Effect::None,
            effect => effect,
        };
        Some((to, effect))
    };
    match mv {
        Move::Forward(..) => landing(earlier) == landing(now),
        Move::Back(runner) => retreat(earlier, runner) == retreat(now, runner),
        Move::Take | Move::Pay => true,
    }
}

/// Describes a legal move in a sentence, for the player who could make it.
pub(super) fn describe(scene: &Scene<'_, Race>, mv: Move) -> String {
    let (race, language) = (scene.game, scene.language);
    let action = match (mv, race.destination(mv)) {
        (Move::Forward(_, steps), Some(to)) => {
            let effect = Effect::of(race, to).words(scene);
            say!(language, "hare-do-forward", to = square_name(to), cost = cost(steps), effect)
        }
        (Move::Back(runner), Some(to)) => {
            let gain = retreat(race, runner).map_or(0, |(_, gain)| gain);
            say!(language, "hare-do-back", to = square_name(to), gain)
        }
        (Move::Take, _) => say!(language, "hare-do-take"),
        (Move::Pay, _) => say!(language, "hare-do-pay"),
        (_, None) => mv.to_string(),
    };
    match mv.runner().filter(|_| has_two_runners(race)) {
        Some(runner) => say!(language, "hare-do-with", runner = letter(runner), action),
        None => action,
    }
}

/// Describes a legal move in a few characters.
pub(super) fn brief(scene: &Scene<'_, Race>, mv: Move) -> String {
    match mv.runner().zip(scene.game.destination(mv)) {
        Some((runner, to)) => say!(scene.language, "hare-brief", runner = letter(runner), to = to.number()),
        None if mv == Move::Pay => say!(scene.language, "hare-pay-button"),
        None => say!(scene.language, "hare-take-button"),
    }
}

/// Returns the suggestion's label for a typed number of steps, given the moves that the number could mean.
pub fn suggestion(scene: &Scene<'_, Race>, moves: &[Move]) -> Option<String> {
    let race = scene.game;
    let (&first, &last) = (moves.first()?, moves.last()?);
    let (Move::Forward(_, steps), a, b) = (first, race.destination(first)?, race.destination(last)?) else {
        return None;
    };
    let described = match a == b {
        true => describe(scene, first),
        false => say!(scene.language, "hare-do-either", cost = cost(steps), a = square_name(a), b = square_name(b)),
    };
    Some(format!("{steps} · {described}"))
}
