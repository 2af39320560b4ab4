//! Says why a move in a race is good or bad.

use menagerie_ai::hare::{Flaw, Merit, Reason, Threat};
use menagerie_rules::hare::{Luck, Race};

use super::names::letter;
use crate::base::words::say;
use crate::features::learn::view::GameCoach;
use crate::ui::Scene;

/// The most pixels that a name takes in a sentence.
const NAME_WIDTH: u32 = 150;

/// Describes the threat that a move answers, and then what else it achieves.
pub(super) fn reason(scene: &Scene<'_, Race>, reason: &Reason) -> String {
    match (reason.threat.map(|it| threat(scene, it)), reason.merit.map(|it| merit(scene, it))) {
        (Some(first), Some(second)) => say!(scene.language, "two-sentences", first, second),
        (first, second) => first.or(second).unwrap_or_else(|| say!(scene.language, "coach-no-reason")),
    }
}

fn threat(scene: &Scene<'_, Race>, threat: Threat) -> String {
    let language = scene.language;
    match threat {
        Threat::Finish { rival } => say!(language, "hare-threat-finish", who = scene.short_who(rival, NAME_WIDTH)),
        Threat::Income { rival, loss } => {
            say!(language, "hare-reason-spoils", who = scene.short_who(rival, NAME_WIDTH), loss)
        }
    }
}

fn merit(scene: &Scene<'_, Race>, merit: Merit) -> String {
    let language = scene.language;
    match merit {
        Merit::Wins => say!(language, "reason-wins"),
        Merit::BringsHome { runner } => say!(language, "hare-reason-home", runner = letter(runner)),
        Merit::SetsUpFinish => say!(language, "hare-reason-finish"),
        Merit::EatsLettuce { gain, left } => say!(language, "hare-reason-lettuce", gain, left),
        Merit::Collects { rank, gain } => say!(language, "hare-reason-collects", rank, gain),
        Merit::KeepsCollecting { runner, gain } => {
            say!(language, "hare-reason-keeps", runner = letter(runner), gain)
        }
        Merit::Rolls { cost, left } => say!(language, "hare-reason-roll", cost, least = left + 10, most = left + 60),
        Merit::DrawsCard { cost, left, rank } => say!(language, "hare-reason-card", cost, left, rank),
        Merit::GoesBack { gain } => say!(language, "hare-reason-back", gain),
        Merit::TakesCarrots { held } => say!(language, "hare-reason-takes", held),
        Merit::ShedsCarrots { held } => say!(language, "hare-reason-sheds", held),
        Merit::KeepsPace { steps, cost, left } => say!(language, "hare-reason-pace", steps, cost, left),
    }
}

impl GameCoach for Race {
    fn explain_flaw(scene: &Scene<'_, Self>, flaw: &Flaw) -> String {
        let language = scene.language;
        match *flaw {
            Flaw::MissesWin => say!(language, "coach-missed-win"),
            Flaw::AllowsWin { rival } => {
                say!(language, "hare-flaw-allows-win", who = scene.short_who(rival, NAME_WIDTH))
            }
            Flaw::PassesLettuce { lettuces } => say!(language, "hare-flaw-lettuce", lettuces),
            Flaw::TooManyCarrots { left } => say!(language, "hare-flaw-too-many", left),
            Flaw::MissesTurn => say!(language, "hare-flaw-misses-turn"),
            Flaw::RunsDry { left, turns } => say!(language, "hare-flaw-runs-dry", left, turns),
            Flaw::Retreats { steps, gain } => say!(language, "hare-flaw-retreats", steps, gain),
            Flaw::MissesIncome { gain } => say!(language, "hare-flaw-income", gain),
            Flaw::FeedsRival { rival, gain } => {
                say!(language, "hare-flaw-feeds", who = scene.short_who(rival, NAME_WIDTH), gain)
            }
            Flaw::Overspends { cost, left } => say!(language, "hare-flaw-overspends", cost, left),
            Flaw::TooSlow { steps, held } => say!(language, "hare-flaw-slow", steps, held),
        }
    }

    fn is_vague(reason: &Reason) -> bool {
        *reason == Reason::default()
    }

    fn luck_label(_: &Scene<'_, Self>, luck: Luck) -> String {
        match luck {
            Luck::Roll(roll) => format!("🎲{roll}"),
            Luck::Card(card) => format!("🃏`{card}`"),
        }
    }
}
