//! Why the computer likes a move in a race.

use menagerie_ai::hare::Reason;
use menagerie_rules::hare::Race;

use super::names::letter;
use crate::base::words::say;
use crate::ui::Scene;

pub(super) fn reason(scene: &Scene<'_, Race>, reason: &Reason) -> String {
    let language = scene.language;
    match *reason {
        Reason::Wins => say!(language, "reason-wins"),
        Reason::BringsHome { runner } => say!(language, "hare-reason-home", runner = letter(runner)),
        Reason::SetsUpFinish => say!(language, "hare-reason-finish"),
        Reason::EatsLettuce { gain, left } => say!(language, "hare-reason-lettuce", gain, left),
        Reason::Collects { rank, gain } => say!(language, "hare-reason-collects", rank, gain),
        Reason::KeepsCollecting { runner, gain } => {
            say!(language, "hare-reason-keeps", runner = letter(runner), gain)
        }
        Reason::Spoils { rival, loss } => say!(language, "hare-reason-spoils", who = scene.who(rival), loss),
        Reason::Rolls { cost, left } => say!(language, "hare-reason-roll", cost, least = left + 10, most = left + 60),
        Reason::DrawsCard { cost, left, rank } => say!(language, "hare-reason-card", cost, left, rank),
        Reason::GoesBack { gain } => say!(language, "hare-reason-back", gain),
        Reason::TakesCarrots { held } => say!(language, "hare-reason-takes", held),
        Reason::ShedsCarrots { held } => say!(language, "hare-reason-sheds", held),
        Reason::KeepsPace { steps, cost, left } => say!(language, "hare-reason-pace", steps, cost, left),
    }
}
