//! The screens for closing a season.

use super::leaderboard;
use crate::base::ids::ChannelId;
use crate::base::kind::Kind;
use crate::base::reply::Screen;
use crate::base::words::{Language, say};
use crate::features::play::view::menus;
use crate::features::ratings::model::Standing;
use crate::features::settings::view::channel_list;
use crate::table::PublicTable;
use crate::ui::actions::server::CONFIRM_CLOSE_SEASON;
use crate::ui::{Linked, measure, note, text, title};

/// The most running games that the confirmation lists.
pub const MOST_RUNNING: u32 = 7;

/// The top-ranked members in each game.
type Podiums = [(Kind, Vec<Standing>)];

pub fn confirm_closing(
    season: i64,
    running: &[Linked<'_, PublicTable>],
    venues: &[ChannelId],
    language: Language,
) -> Screen {
    let heading = match running {
        [] => say!(language, "season-none-running"),
        _ => say!(language, "season-running", next = season + 1),
    };
    let question = say!(language, "season-close-ask", season, channels = channel_list(venues, language));
    let button = CONFIRM_CLOSE_SEASON.on(season, 0).button(say!(language, "button-close-season"));
    measure::fitted(running.len().min(MOST_RUNNING as usize), |count| {
        let games = text::lines(running[..count].iter().map(|table| menus::table_quote(table, language)));
        let more = if count < running.len() { say!(language, "season-running-more") } else { String::new() };
        menus::confirm(text::lines([heading.clone(), games, more, question.clone()]), button.clone(), language)
    })
}

/// Draws the announcement of a closed season.
pub fn podiums(season: i64, podiums: &Podiums, language: Language) -> Screen {
    podiums_screen(season, podiums, String::new(), language)
}

/// Draws the announcement for an admin who closed the season from a channel in which it is not posted.
pub fn announced(season: i64, podiums: &Podiums, venues: &[ChannelId], language: Language) -> Screen {
    podiums_screen(
        season,
        podiums,
        say!(language, "season-announced", channels = channel_list(venues, language)),
        language,
    )
}

fn podiums_screen(season: i64, podiums: &Podiums, last_line: String, language: Language) -> Screen {
    let most = podiums.iter().map(|(_, podium)| podium.len()).max().unwrap_or(0);
    let footnote = leaderboard::footnote(podiums.iter().flat_map(|(_, podium)| podium), language).unwrap_or_default();
    note(text::fitted(most, |count| {
        let podium = |(kind, podium): &(Kind, Vec<Standing>)| {
            let lines = podium.iter().take(count).map(|standing| leaderboard::line(standing, language));
            let nobody = podium.is_empty().then(|| say!(language, "season-nobody"));
            text::lines([format!("**{}**", title(*kind, language))].into_iter().chain(lines).chain(nobody))
        };
        text::lines([
            say!(language, "season-closed", season),
            text::lines(podiums.iter().map(podium)),
            footnote.clone(),
            say!(language, "season-next", season, next = season + 1),
            last_line.clone(),
        ])
    }))
}
