//! Lists of tournaments, with a line for each.

use std::ops::Range;

use super::frame::{label, name, round};
use crate::base::reply::{MenuEntry, Screen};
use crate::base::words::{Language, say};
use crate::features::tournament::actions::{TOURNAMENT_LIST, TOURNAMENT_OPEN};
use crate::features::tournament::model::{Phase, Tournament};
use crate::table::Participant;
use crate::ui::pages::Pages;
use crate::ui::{Linked, rows, screen, text};

const PAGE: usize = 7;

/// A tournament's line in the list of a member's games.
pub fn line(tournament: &Linked<'_, Tournament>, language: Language) -> String {
    format!("- {} · {}", name(tournament, language), tournament.link)
}

/// Says in a few words how far a tournament has come. `naming` writes the champion's name.
pub(super) fn state(
    tournament: &Tournament,
    naming: fn(&Participant, Language) -> String,
    language: Language,
) -> String {
    match (&tournament.phase, tournament.champion()) {
        (_, Some(champion)) => format!("🏆 {}", naming(champion, language)),
        (Phase::Signup { .. } | Phase::CheckIn { .. }, _) => say!(language, "listed-signup"),
        (Phase::Running { schedule, .. }, _) => round(schedule, language),
        (Phase::Over { .. }, _) => say!(language, "listed-no-champion"),
        (Phase::CalledOff { .. }, _) => say!(language, "listed-called-off"),
    }
}

/// One page of a server's tournaments.
pub struct ListPage(Pages);

impl ListPage {
    pub fn new(tournaments: usize, page: usize) -> Self {
        Self(Pages::new(tournaments, PAGE, page))
    }

    /// Returns the indexes of the tournaments on this page. The newest tournament has index 0.
    pub fn range(&self) -> Range<usize> {
        self.0.range()
    }

    pub fn show(&self, tournaments: &[Tournament], language: Language) -> Screen {
        let line = |tournament: &Tournament| {
            let ended = if let Phase::Over { ended, .. } = tournament.phase { ended } else { None };
            let day = ended.or(tournament.plan.starts).map(|time| format!(" · <t:{}:d>", time.0)).unwrap_or_default();
            let state = state(tournament, text::name, language);
            format!("- `#{}` {}{day} · {state}", tournament.id, name(tournament, language))
        };
        let open = TOURNAMENT_OPEN.alone();
        let entry = |tournament: &Tournament| MenuEntry {
            detail: Some(state(tournament, text::label, language)),
            ..open.entry(
                tournament.id,
                text::shortened(format!("#{} {}", tournament.id, label(tournament, language)), 100),
            )
        };
        let menu = open.menu("", say!(language, "tournaments-open"), tournaments.iter().map(entry).collect());
        let text = text::lines([say!(language, "tournaments-heading")].into_iter().chain(tournaments.iter().map(line)));
        screen(text, [vec![menu], rows(self.0.buttons(TOURNAMENT_LIST, (), language))].concat())
    }
}
