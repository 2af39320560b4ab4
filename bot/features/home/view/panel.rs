//! The home panel.

use crate::base::ids::ChannelId;
use crate::base::kind::{Kind, with_game};
use crate::base::reply::{Button, Row, Screen, Style};
use crate::base::words::{Language, key, say};
use crate::features::home::actions::{HOME_LEARN, HOME_PLAY, HOME_PUZZLE};
use crate::features::ratings::model::Standing;
use crate::features::ratings::view::leaderboard;
use crate::features::tournament::model::Tournament;
use crate::features::tournament::view::LONGEST_NAME;
use crate::table::PublicTable;
use crate::ui::actions::{GAMES, LEADERBOARD};
use crate::ui::{GameView, measure, pairs, screen, text, title};

/// How many leaders of each game the panel shows, if it has room.
pub const LEADERS: i64 = 3;

const MOST_WAITING: usize = 3;

/// What the panel shows. Every reader of `channel` can see its lobbies and tournaments.
pub struct Panel {
    pub channel: ChannelId,
    /// Oldest first.
    pub waiting: Vec<PublicTable>,
    /// The running tournament and the next one, each with its link.
    pub tournaments: Vec<(Tournament, String)>,
    pub season: i64,
    pub leaders: Vec<(Kind, Vec<Standing>)>,
}

pub fn panel(panel: &Panel, language: Language) -> Screen {
    let tournaments = text::lines(panel.tournaments.iter().map(|(it, link)| tournament_line(it, link, language)));
    measure::fitted(MOST_WAITING, |count| {
        let text = text::lines([
            say!(language, "home-heading"),
            waiting_lines(panel, count, language),
            tournaments.clone(),
            leader_lines(panel, count, language),
        ]);
        screen(text, controls(panel, language))
    })
}

fn waiting_lines(panel: &Panel, count: usize, language: Language) -> String {
    if panel.waiting.is_empty() {
        return say!(language, "home-nobody-waiting");
    }
    let line = |table: &PublicTable| {
        let kind = table.terms.kind;
        let host = measure::clipped(&text::host_name(table, language), measure::NAME);
        let others = table.participants.len().saturating_sub(1);
        let sentence = say!(language, key!("{kind}-home-waiting"), host, others);
        let place =
            if table.place.channel == panel.channel { String::new() } else { format!(" <#{}>", table.place.channel) };
        format!("{} {sentence}{place}", with_game!(kind, G => G::EMOJI))
    };
    let unlisted = panel.waiting.len().saturating_sub(count);
    let more = (unlisted > 0).then(|| text::small(&say!(language, "home-more-waiting", count = unlisted)));
    text::lines(panel.waiting.iter().take(count).map(line).chain(more))
}

fn tournament_line(tournament: &Tournament, link: &str, language: Language) -> String {
    let name = match &tournament.plan.name {
        Some(name) => measure::clipped(&text::escaped(name, LONGEST_NAME), measure::LINE),
        None => say!(language, "home-tournament", game = say!(language, key!("{}-name", tournament.terms.kind))),
    };
    let count = tournament.entrants.len();
    match tournament.plan.starts {
        _ if tournament.is_running() => say!(language, "home-tournament-running", name, link),
        Some(starts) => say!(language, "home-tournament-starts", name, when = text::date_and_time(starts), count, link),
        None => say!(language, "home-tournament-signup", name, count, link),
    }
}

/// The first `count` leaders of each game that has any.
fn leader_lines(panel: &Panel, count: usize, language: Language) -> String {
    let ranked = || panel.leaders.iter().filter(|(_, standings)| !standings.is_empty());
    if ranked().next().is_none() || count == 0 {
        return String::new();
    }
    let section = |(kind, standings): &(Kind, Vec<Standing>)| {
        let lines = standings.iter().take(count).map(|standing| leaderboard::line(standing, language));
        text::lines([format!("**{}**", title(*kind, language))].into_iter().chain(lines))
    };
    let footnote = leaderboard::footnote(ranked().flat_map(|(_, standings)| standings.iter().take(count)), language);
    let heading = say!(language, "home-leaders", season = panel.season);
    text::lines([heading].into_iter().chain(ranked().map(section)).chain(footnote))
}

pub(super) fn play_button(language: Language) -> Button {
    HOME_PLAY.alone().button(say!(language, "button-home-play")).emoji("▶️").style(Style::Success)
}

pub(super) fn learn_button(language: Language) -> Button {
    HOME_LEARN.alone().button(say!(language, "button-home-learn")).emoji("🎓")
}

fn controls(panel: &Panel, language: Language) -> Vec<Row> {
    let ranked = panel.leaders.iter().find(|(_, standings)| !standings.is_empty());
    let kind = ranked.map_or(Kind::ALL[0], |&(kind, _)| kind);
    pairs([
        play_button(language),
        HOME_PUZZLE.alone().button(say!(language, "button-home-puzzle")).emoji("🧩"),
        learn_button(language),
        GAMES.alone().button(say!(language, "button-home-games")).emoji("📋"),
        LEADERBOARD.on(panel.season, 0).button_for(kind, say!(language, "button-home-leaderboard")).emoji("🏅"),
    ])
}
