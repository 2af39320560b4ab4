//! Why the computer likes a move in a duel.

use menagerie_ai::beast::Reason;
use menagerie_rules::beast::Duel;

use super::animals::animal_name;
use crate::base::words::say;
use crate::ui::Scene;

pub(super) fn reason(scene: &Scene<'_, Duel>, reason: &Reason) -> String {
    let (language, name) = (scene.language, |animal| animal_name(scene, animal));
    match *reason {
        Reason::Wins => say!(language, "reason-wins"),
        Reason::Eats { prey, .. } => say!(language, "beast-reason-eats", prey = name(prey)),
        Reason::Trades { animal } => say!(language, "beast-reason-trades", animal = name(animal)),
        Reason::Escapes { animal, attacker } => {
            say!(language, "beast-reason-escapes", animal = name(animal), enemy = name(attacker))
        }
        Reason::Traps { prey, .. } => say!(language, "beast-reason-traps", prey = name(prey)),
        Reason::Threatens { prey, .. } => say!(language, "beast-reason-threatens", prey = name(prey)),
        Reason::Hunts { prey, .. } => say!(language, "beast-reason-hunts", prey = name(prey)),
        Reason::ForcesWin { turns } => say!(language, "beast-reason-forces", turns),
        Reason::HoldsDraw => say!(language, "beast-reason-draw"),
        Reason::Waits { animal } => say!(language, "beast-reason-waits", animal = name(animal)),
        Reason::FlipsScouted { hidden } => say!(language, "beast-reason-scouted", animal = name(hidden)),
        Reason::FlipsBesidePrey { prey, good, of } => {
            say!(language, "beast-reason-beside-prey", prey = name(prey), good, of)
        }
        Reason::FlipsBesideHunter { animal, good, of } => {
            say!(language, "beast-reason-beside-hunter", animal = name(animal), good, of)
        }
        Reason::FlipsSafely => say!(language, "beast-reason-safe"),
        Reason::LeastRisk => say!(language, "beast-reason-least-risk"),
    }
}
