//! Says why a move in a duel is good or bad.

use menagerie_ai::beast::{Flaw, Merit, Reason, Threat};
use menagerie_rules::Game;
use menagerie_rules::beast::{Animal, Duel};

use super::animals::{animal_name, piece};
use crate::base::words::say;
use crate::features::learn::view::GameCoach;
use crate::ui::Scene;

/// Describes the threat that a move answers, and then what else it achieves.
pub(super) fn reason(scene: &Scene<'_, Duel>, reason: &Reason) -> String {
    match (reason.threat.map(|it| threat(scene, it)), reason.merit.map(|it| merit(scene, it))) {
        (Some(first), Some(second)) => say!(scene.language, "two-sentences", first, second),
        (first, second) => first.or(second).unwrap_or_else(|| say!(scene.language, "coach-no-reason")),
    }
}

fn threat(scene: &Scene<'_, Duel>, threat: Threat) -> String {
    let (language, name) = (scene.language, |animal| animal_name(scene, animal));
    match threat {
        Threat::Escaped { animal, attacker } => {
            say!(language, "beast-reason-escapes", animal = name(animal), enemy = name(attacker))
        }
        Threat::Removed { animal, attacker } => {
            say!(language, "beast-threat-removed", animal = name(animal), enemy = name(attacker))
        }
        Threat::Guarded { animal, attacker } => {
            say!(language, "beast-threat-guarded", animal = name(animal), enemy = name(attacker))
        }
        Threat::Trap { animal, attacker } => {
            say!(language, "beast-threat-trap", animal = name(animal), enemy = name(attacker))
        }
        Threat::Trade { animal } => say!(language, "beast-threat-trade", animal = name(animal)),
    }
}

fn merit(scene: &Scene<'_, Duel>, merit: Merit) -> String {
    let (language, name) = (scene.language, |animal| animal_name(scene, animal));
    match merit {
        Merit::Wins => say!(language, "reason-wins"),
        Merit::Eats { prey, .. } => say!(language, "beast-reason-eats", prey = name(prey)),
        Merit::Trades { animal } => say!(language, "beast-reason-trades", animal = name(animal)),
        Merit::Traps { prey, .. } => say!(language, "beast-reason-traps", prey = name(prey)),
        Merit::Threatens { prey, .. } => say!(language, "beast-reason-threatens", prey = name(prey)),
        Merit::Hunts { prey, .. } => say!(language, "beast-reason-hunts", prey = name(prey)),
        Merit::ForcesWin { turns } => say!(language, "beast-reason-forces", turns),
        Merit::HoldsDraw => say!(language, "beast-reason-draw"),
        Merit::Waits { animal } => say!(language, "beast-reason-waits", animal = name(animal)),
        Merit::FlipsScouted { hidden } => say!(language, "beast-reason-scouted", animal = name(hidden)),
        Merit::FlipsBesidePrey { prey, good, of } => {
            say!(language, "beast-reason-beside-prey", prey = name(prey), good, of)
        }
        Merit::FlipsBesideHunter { animal, good, of } => {
            say!(language, "beast-reason-beside-hunter", animal = name(animal), good, of)
        }
        Merit::FlipsSafely => say!(language, "beast-reason-safe"),
    }
}

impl GameCoach for Duel {
    fn explain_flaw(scene: &Scene<'_, Self>, flaw: &Flaw) -> String {
        let (language, name) = (scene.language, |animal| animal_name(scene, animal));
        match *flaw {
            Flaw::MissesWin => say!(language, "coach-missed-win"),
            Flaw::EndsInDraw => say!(language, "beast-flaw-draw"),
            Flaw::Hangs { animal, attacker } => {
                say!(language, "beast-flaw-hangs", animal = name(animal), enemy = name(attacker))
            }
            Flaw::MissesCapture { prey } => say!(language, "beast-flaw-missed-capture", prey = name(prey)),
            Flaw::AllowsTrap { animal, attacker } => {
                say!(language, "beast-flaw-trap", animal = name(animal), enemy = name(attacker))
            }
            Flaw::TradesAway { animal } => say!(language, "beast-flaw-trades", animal = name(animal)),
            Flaw::AllowsTrade { animal } => say!(language, "beast-flaw-allows-trade", animal = name(animal)),
            Flaw::FlipsBesideOwn { animal, bad, of } => {
                say!(language, "beast-flaw-beside-own", animal = name(animal), bad, of)
            }
            Flaw::FlipsBesideEnemy { attacker, bad, of } => {
                say!(language, "beast-flaw-beside-enemy", enemy = name(attacker), bad, of)
            }
            Flaw::ThrowsWin => say!(language, "beast-flaw-throws-win"),
            Flaw::LosesByForce => say!(language, "beast-flaw-loses"),
            Flaw::LosesLater { animal } => say!(language, "beast-flaw-loses-later", animal = name(animal)),
        }
    }

    fn is_vague(reason: &Reason) -> bool {
        matches!(reason, Reason { threat: None, merit: None | Some(Merit::Waits { .. }) })
    }

    fn luck_label(scene: &Scene<'_, Self>, animal: Animal) -> String {
        piece(scene.game.rules(), animal, false).to_string()
    }
}
