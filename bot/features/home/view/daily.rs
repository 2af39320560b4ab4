//! The daily post. It shows whether each move was right, retried or revealed, and never a position or a move.

use super::panel::play_button;
use crate::base::kind::{Kind, with_game};
use crate::base::reply::{Screen, Style};
use crate::base::time::date_of;
use crate::base::words::{Language, key, say};
use crate::features::home::actions::DAILY_PUZZLE;
use crate::features::home::model::DayResults;
use crate::features::learn::view::puzzle::marks;
use crate::ui::{GameView, measure, note, pairs, screen, text};

/// The most results that are shown for one day.
const MOST_RESULTS: usize = 24;

/// A single day is no streak yet.
const SHORTEST_STREAK: i64 = 2;

pub struct DailyPost {
    /// The server's date, as days since 1970.
    pub day: i64,
    pub streak: i64,
    pub yesterday: DayResults,
    pub today: DayResults,
    /// Whether the posts pause after this one unless somebody finishes a puzzle.
    pub is_last: bool,
}

fn emoji(kind: Kind) -> &'static str {
    with_game!(kind, G => G::EMOJI)
}

pub fn post(post: &DailyPost, language: Language) -> Screen {
    let heading = say!(language, "daily-heading", date = date_of(post.day).to_string());
    let streak = (post.streak >= SHORTEST_STREAK).then(|| say!(language, "daily-streak", days = post.streak));
    let pause = post.is_last.then(|| text::small(&say!(language, "daily-last")));
    let button = |&kind: &Kind| {
        let label = say!(language, key!("{kind}-daily-button"));
        DAILY_PUZZLE.alone().button_for(kind, label).emoji(emoji(kind)).style(Style::Success)
    };
    measure::fitted(MOST_RESULTS, |count| {
        let text = text::lines([
            heading.clone(),
            streak.clone().unwrap_or_default(),
            section(
                say!(language, "daily-yesterday", count = post.yesterday.members),
                &post.yesterday,
                count,
                language,
            ),
            section(say!(language, "daily-today", count = post.today.members), &post.today, count, language),
            text::small(&say!(language, "daily-consent")),
            pause.clone().unwrap_or_default(),
        ]);
        // The panel scrolls out of sight as the days pass, so the newest post also leads to a game.
        screen(text, pairs(Kind::ALL.iter().map(button).chain([play_button(language).style(Style::Plain)])))
    })
}

/// The best `count` results of a day. Members with the same marks in the same game share a line.
fn section(heading: String, results: &DayResults, count: usize, language: Language) -> String {
    if results.members == 0 {
        return String::new();
    }
    let mut groups: Vec<(String, Vec<String>)> = Vec::new();
    for &kind in Kind::ALL {
        for result in results.named.iter().take(count).filter(|result| result.kind == kind) {
            let score = format!("{} {}", emoji(kind), marks(&result.tries));
            let name = measure::clipped(&text::member_name(&result.name, language), measure::NAME);
            match groups.iter_mut().find(|(shared, _)| *shared == score) {
                Some((_, names)) => names.push(name),
                None => groups.push((score, vec![name])),
            }
        }
    }
    let lines = groups.into_iter().map(|(score, names)| format!("{score} {}", text::list(names, language)));
    let more = (results.named.len() > count).then(|| text::small(&say!(language, "daily-more")));
    text::lines([heading].into_iter().chain(lines).chain(more))
}

/// What is left of a post once its day is over: one line, with no names and no buttons.
pub fn folded(day: i64, members: i64, language: Language) -> Screen {
    note(text::small(&say!(language, "daily-folded", date = date_of(day).to_string(), count = members)))
}
