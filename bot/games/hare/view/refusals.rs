//! Says why a move in a race is refused, and what the player can do instead.

use menagerie_rules::Game;
use menagerie_rules::hare::{Move, Race, Refusal};

use super::home;
use super::names::{letter, square_name};
use crate::base::words::say;
use crate::ui::{Scene, text};

pub(super) fn refusal(scene: &Scene<'_, Race>, mv: Move, refusal: Refusal) -> String {
    let language = scene.language;
    if let Some(why) = mv.runner().and_then(|runner| home::cannot_finish(scene, runner, refusal)) {
        return why;
    }
    let reason = match refusal {
        Refusal::OneRunner => say!(language, "hare-one-runner"),
        Refusal::Home(runner) => say!(language, "hare-already-home", runner = letter(runner)),
        Refusal::MustLeaveLettuce(runner) => say!(language, "hare-must-leave", runner = letter(runner)),
        Refusal::NoSteps => say!(language, "hare-no-steps"),
        Refusal::PastFinish { left } => say!(language, "hare-past-finish", left),
        Refusal::TooDear { steps, cost, held } => say!(language, "hare-too-dear", steps, cost, held),
        Refusal::Occupied { square, by } => {
            say!(language, "hare-occupied", square = square_name(square), who = scene.who(by))
        }
        Refusal::NoLettuce(square) => say!(language, "hare-no-lettuce", square = square.number()),
        Refusal::TortoiseAhead(square) => say!(language, "hare-tortoise-ahead", square = square.number()),
        Refusal::NoTortoise(_) => say!(language, "hare-no-tortoise"),
        Refusal::NotOnCarrot => say!(language, "hare-not-on-carrot"),
        Refusal::CannotPay { held } => say!(language, "hare-cannot-pay", held),
        _ => say!(language, "game-over"),
    };
    say!(language, "two-sentences", first = reason, second = way_forward(scene, mv, refusal))
}

fn way_forward(scene: &Scene<'_, Race>, mv: Move, refusal: Refusal) -> String {
    let language = scene.language;
    let same_runner = |legal: &Move| match *legal {
        Move::Forward(runner, steps) if mv.runner() == Some(runner) => Some(steps),
        _ => None,
    };
    let open: Vec<u8> = scene.game.legal().iter().filter_map(same_runner).collect();
    match (mv, refusal, open.last()) {
        (_, Refusal::TooDear { .. } | Refusal::PastFinish { .. }, Some(&steps)) => {
            say!(language, "hare-farthest", steps)
        }
        (
            Move::Forward(_, asked),
            Refusal::Occupied { .. } | Refusal::NoLettuce(_) | Refusal::TortoiseAhead(_),
            Some(_),
        ) => {
            let nearest = [open.iter().rfind(|&&steps| steps < asked), open.iter().find(|&&steps| steps > asked)];
            say!(
                language,
                "hare-nearest",
                steps = text::list(nearest.into_iter().flatten().map(u8::to_string), language)
            )
        }
        _ => say!(language, "hare-see-options"),
    }
}
