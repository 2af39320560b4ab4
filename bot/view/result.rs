//! The end of a game: who won, why, and what it did to the ratings.

use super::learn::buttons::{replay_button, review_button};
use super::{GameView, Scene, rows, text};
use crate::actions::{RECORD, REMATCH};
use crate::reply::{Row, Style};
use crate::table::{Sitter, Stage, Tabletop};
use crate::words::{Language, key, say};

/// Who won, and why.
pub(super) fn headline<G: GameView>(table: &Tabletop, language: Language) -> String {
    let Stage::Over { ending, void, .. } = table.stage else { return String::new() };
    let (winner, why) =
        (table.sitters.iter().find(|sitter| sitter.has_won()), say!(language, key!("{}-ending-{ending}", G::NAME)));
    match winner {
        _ if void => say!(language, "result-void"),
        Some(winner) => say!(language, "result-win", who = text::name(winner, language), why),
        None => say!(language, "result-draw", why),
    }
}

pub(super) fn verdict<G: GameView>(table: &Tabletop, scene: &Scene<'_, G>) -> String {
    let (language, headline) = (scene.language, headline::<G>(table, scene.language));
    let mut placed: Vec<&Sitter> = table.in_turn_order();
    placed.sort_by_key(|sitter| sitter.place());
    let line = |sitter: &&Sitter| {
        let mut parts = vec![say!(language, "result-place", place = sitter.place()?, who = scene.who(sitter.seat?))];
        parts.extend(sitter.points().map(|(before, after)| {
            say!(language, "result-points", before, after, change = format!("{:+}", after - before))
        }));
        if table.rematch_of.is_some() {
            parts.push(say!(language, "series-wins", wins = sitter.series + u32::from(sitter.has_won())));
        }
        Some(parts.join(" · "))
    };
    let places = placed.iter().filter(|_| !table.stage.is_void()).filter_map(line);
    let too_short = table.is_rated() && placed.iter().all(|sitter| sitter.points().is_none());
    text::lines([headline].into_iter().chain(places).chain(too_short.then(|| say!(language, "result-unrated"))))
}

pub(super) fn buttons(table: &Tabletop, language: Language) -> Vec<Row> {
    let rematch = REMATCH.at(table).button(say!(language, "button-rematch")).emoji("🔁").style(Style::Primary);
    let look_back = [
        replay_button(table, language),
        review_button(table, language),
        RECORD.at(table).button(say!(language, "button-record")).emoji("📄"),
    ];
    // A tournament decides for itself who plays next.
    rows(table.tournament.is_none().then_some(rematch).into_iter().chain(look_back))
}
