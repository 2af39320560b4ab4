//! The end of a game: who won, why, and what it did to the ratings.

use super::learn::{replay, review};
use super::{GameView, Scene, menus, rows, text};
use crate::reply::{Row, Style};
use crate::table::{Finish, Sitter, Tabletop};
use crate::words::{Language, key, say};

/// Who won, and why.
pub(super) fn headline<G: GameView>(table: &Tabletop, language: Language) -> String {
    let winner = table.sitters.iter().find(|sitter| sitter.finish == Some(Finish::Win));
    let why = say!(language, key!("{}-ending-{}", G::NAME, table.ending.as_deref().unwrap_or("stopped")));
    match winner {
        _ if table.void => say!(language, "result-void"),
        Some(winner) => say!(language, "result-win", who = text::name(winner, language), why),
        None => say!(language, "result-draw", why),
    }
}

pub(super) fn verdict<G: GameView>(table: &Tabletop, scene: &Scene<'_, G>) -> String {
    let (language, headline) = (scene.language, headline::<G>(table, scene.language));
    let mut placed: Vec<&Sitter> = table.in_turn_order();
    placed.sort_by_key(|sitter| sitter.place);
    let line = |sitter: &&Sitter| {
        let mut parts = vec![say!(language, "result-place", place = sitter.place?, who = scene.who(sitter.seat?))];
        parts.extend(sitter.points.map(|(before, after)| {
            say!(language, "result-points", before, after, change = format!("{:+}", after - before))
        }));
        if table.rematch_of.is_some() {
            parts.push(say!(
                language,
                "series-wins",
                wins = sitter.series + u32::from(sitter.finish == Some(Finish::Win))
            ));
        }
        Some(parts.join(" · "))
    };
    let places = placed.iter().filter(|_| !table.void).filter_map(line);
    let too_short = table.is_rated() && placed.iter().all(|sitter| sitter.points.is_none());
    text::lines([headline].into_iter().chain(places).chain(too_short.then(|| say!(language, "result-unrated"))))
}

pub(super) fn buttons(table: &Tabletop, language: Language) -> Vec<Row> {
    let rematch = menus::REMATCH.at(table).button(say!(language, "button-rematch")).emoji("🔁").style(Style::Primary);
    let look_back = [
        replay::button(table, language),
        review::button(table, language),
        menus::RECORD.at(table).button(say!(language, "button-record")).emoji("📄"),
    ];
    // A tournament decides for itself who plays next.
    rows(table.tournament.is_none().then_some(rematch).into_iter().chain(look_back))
}
