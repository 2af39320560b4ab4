//! The screen of a leaderboard.

use crate::base::kind::{Kind, with_game};
use crate::base::reply::{Button, Screen, Style};
use crate::base::time::DAY;
use crate::base::words::{Key, Language, key, say};
use crate::features::ratings::model::{ALL_TIME, Leaderboard, Standing};
use crate::table::rating::{INACTIVE_AFTER, PROVISIONAL_GAMES};
use crate::ui::actions::LEADERBOARD;
use crate::ui::{GameView, measure, pairs, screen, text, title};

pub const PAGE: i64 = 10;

/// A page of a leaderboard, as one member asked for it.
pub struct Page {
    pub leaderboard: Leaderboard,
    /// The number of the server's current season.
    pub current_season: i64,
    /// The page's number, from 0.
    pub number: usize,
    pub members: i64,
    pub standings: Vec<Standing>,
    pub caller: String,
    pub own: Option<Standing>,
    /// Whether a moderator has excluded the caller from the standings.
    pub is_excluded: bool,
    /// The lines that follow the standings, such as the server's score against the computer. They may be empty.
    pub postscript: String,
    /// Whether a void game is still being taken out of these ratings.
    pub is_rerating: bool,
}

/// Formats a member's points, with a mark if the rating is provisional or the member is inactive.
fn points(standing: &Standing) -> String {
    let provisional = if standing.is_established { "" } else { "?" };
    let inactive = if standing.is_inactive { " 💤" } else { "" };
    format!("{}{provisional}{inactive}", standing.points)
}

/// Returns a rank's medal followed by a space, or an empty string for a rank that has none.
pub fn medal(rank: i64) -> &'static str {
    ["🥇 ", "🥈 ", "🥉 "].get(rank as usize - 1).copied().unwrap_or_default()
}

pub fn line(standing: &Standing, language: Language) -> String {
    let rank = match medal(standing.rank) {
        medal if standing.may_take_medal() && !medal.is_empty() => medal.to_owned(),
        _ => format!("`#{}` ", standing.rank),
    };
    let (rank, points, games) = (&rank, &points(standing), standing.games);
    let with = |name: &str| say!(language, "leaderboard-line", rank, name, points, games);
    // The name is clipped so that no line wraps and the whole page stays in view.
    let room = measure::LINE.saturating_sub(measure::width(&with("")));
    with(&measure::clipped(&text::member_name(&standing.name, language), room))
}

/// Explains the marks that the `shown` ratings have.
pub fn footnote<'a>(shown: impl Iterator<Item = &'a Standing> + Clone, language: Language) -> Option<String> {
    let mut notes = Vec::new();
    if shown.clone().any(|standing| !standing.is_established) {
        notes.push(say!(language, "leaderboard-provisional", games = PROVISIONAL_GAMES));
    }
    if shown.clone().any(|standing| standing.is_inactive) {
        notes.push(say!(language, "leaderboard-inactive", days = INACTIVE_AFTER.as_secs() / DAY.as_secs()));
    }
    (!notes.is_empty()).then(|| text::small(&text::lines(notes)))
}

/// Draws one game's page, or the top of several games' first pages.
pub fn leaderboards(pages: &[Page], language: Language) -> Screen {
    let footer = footnote(pages.iter().flat_map(|page| page.standings.iter().chain(&page.own)), language);
    let buttons = match pages {
        [page] => buttons(page, language),
        _ => pages.iter().map(|page| game_button(page.leaderboard.kind, page.leaderboard.season, language)).collect(),
    };
    let controls = pairs(buttons);
    measure::fitted(PAGE as usize, |count| {
        let sections = pages.iter().map(|page| section(page, count, language));
        screen(text::lines(sections.chain(footer.clone())), controls.clone())
    })
}

fn page_count(page: &Page) -> usize {
    (page.members as usize).div_ceil(PAGE as usize)
}

fn section(page: &Page, count: usize, language: Language) -> String {
    let Leaderboard { kind, season, .. } = page.leaderboard;
    let mut heading = vec![say!(language, "leaderboard", game = title(kind, language))];
    if page.current_season > 1 {
        heading.push(if season == ALL_TIME { say!(language, "all-time") } else { say!(language, "season", season) });
    }
    heading.extend((page_count(page) > 1).then(|| format!("{}/{}", page.number + 1, page_count(page))));
    let name = text::member_name(&page.caller, language);
    let own = match &page.own {
        _ if page.is_excluded => say!(language, "leaderboard-excluded", name),
        _ if page.members == 0 => {
            say!(language, "leaderboard-empty", start = say!(language, key!("{kind}-how-to-start")))
        }
        Some(own) => {
            say!(language, "leaderboard-own", name, rank = own.rank, members = page.members, points = points(own))
        }
        None => say!(language, "leaderboard-unranked", name),
    };
    let lines = page.standings.iter().take(count).map(|standing| line(standing, language));
    let notice = page.is_rerating.then(|| say!(language, "leaderboard-rerating"));
    let below = [own, page.postscript.clone()];
    text::lines([format!("### {}", heading.join(" · "))].into_iter().chain(notice).chain(lines).chain(below))
}

fn game_button(kind: Kind, season: i64, language: Language) -> Button {
    LEADERBOARD
        .on(season, 0)
        .button_for(kind, say!(language, key!("{kind}-name")))
        .emoji(with_game!(kind, G => G::EMOJI))
}

fn buttons(page: &Page, language: Language) -> Vec<Button> {
    let Leaderboard { kind, season, .. } = page.leaderboard;
    let to =
        |season: i64, number: usize, key: Key| LEADERBOARD.on(season, number).button_for(kind, say!(language, key));
    let mut buttons = Vec::new();
    buttons.extend(page.number.checked_sub(1).map(|number| to(season, number, key!("button-back"))));
    buttons.extend(
        (page.number + 1 < page_count(page))
            .then(|| to(season, page.number + 1, key!("button-next")).style(Style::Primary)),
    );
    buttons.extend(Kind::ALL.iter().filter(|&&other| other != kind).map(|&other| game_button(other, season, language)));
    if page.current_season > 1 {
        buttons.push(if season == ALL_TIME {
            to(page.current_season, 0, key!("button-this-season"))
        } else {
            to(ALL_TIME, 0, key!("button-all-time"))
        });
    }
    buttons
}
