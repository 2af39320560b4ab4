//! The end of a game: who won, why, and what it did to the ratings.

use menagerie_ai::Strength;

use super::frame::footer;
use super::learn::buttons::{replay_button, review_button};
use super::measure::{self, EMOJI, LINE, Size};
use super::{GameView, Scene, pairs, screen, text};
use crate::actions::{RECORD, REMATCH};
use crate::reply::{Row, Screen, Style};
use crate::table::{Damaged, Sitter, Stage, Story, Tabletop};
use crate::words::{Language, key, say};

/// The last entries, whose turns a final board tells.
const ENTRIES_TOLD: usize = 2;

pub(super) fn board<G: GameView>(table: &Tabletop, language: Language) -> Result<Screen, Damaged> {
    let Story { game, events } = table.story::<G>(table.moves.len())?;
    let recent = events.into_iter().filter(|&(number, _)| number + ENTRIES_TOLD >= table.moves.len());
    let scene = Scene::at(table, &game, language).after(recent.map(|(_, event)| event));
    let (headline, places, footer) = (headline(table, &scene), places(table, &scene), footer::<G>(table, language)?);
    let caption = text::small(&say!(language, key!("{}-name", G::NAME)));
    Ok(scene.sized(G::HEIGHT, |scene| {
        let log = if scene.size == Size::Bare { String::new() } else { text::small(&G::log(scene)) };
        let text = text::lines([
            headline.clone(),
            caption.clone(),
            places.clone(),
            G::final_picture(scene),
            log,
            footer.clone(),
        ]);
        screen(text, buttons(table, language))
    }))
}

/// Who won, and why.
pub(super) fn headline<G: GameView>(table: &Tabletop, scene: &Scene<'_, G>) -> String {
    let (Stage::Over { ending, void, .. }, language) = (&table.stage, scene.language) else { return String::new() };
    let winner = table.sitters.iter().find(|sitter| sitter.has_won()).and_then(|winner| winner.seat);
    let why = say!(language, key!("{}-ending-{ending}", G::NAME));
    match winner {
        _ if *void => say!(language, "result-void"),
        Some(seat) => say!(language, "result-win", who = measure::clipped(&scene.names[seat.index()], 200), why),
        None => say!(language, "result-draw", why),
    }
}

fn places<G: GameView>(table: &Tabletop, scene: &Scene<'_, G>) -> String {
    let language = scene.language;
    let mut placed: Vec<&Sitter> = table.in_turn_order();
    placed.sort_by_key(|sitter| sitter.place());
    let line = |sitter: &&Sitter| {
        let points = sitter.points().map(|(before, after)| {
            format!(" · {}", say!(language, "result-points", before, after, change = format!("{:+}", after - before)))
        });
        let step = sitter.strength.filter(|_| sitter.id().is_some());
        let step =
            step.map(|it| format!(" · {}", say!(language, "result-step", step = it.step(), steps = Strength::STEPS)));
        let points = points.or(step).unwrap_or_default();
        // Only a few players leave the height for a line to wrap.
        let beside = if placed.len() > 3 { 2 * EMOJI + 4 + measure::width(&points) } else { 90 };
        let who = scene.short_who(sitter.seat?, LINE.saturating_sub(beside));
        Some(if table.stage.is_void() {
            who
        } else {
            say!(language, "result-place", place = sitter.place()?, who) + &points
        })
    };
    let score = |sitter: &&Sitter| {
        Some(format!("{} {}", scene.game.badge(sitter.seat?), sitter.series + u32::from(sitter.has_won())))
    };
    let series = (table.rematch_of.is_some() && !table.stage.is_void())
        .then(|| say!(language, "result-series", wins = text::list(placed.iter().filter_map(score), language)));
    let too_short = table.is_rated() && placed.iter().all(|sitter| sitter.points().is_none());
    let played = table.sitters.iter().filter(|sitter| sitter.is_matched()).find_map(|sitter| sitter.strength);
    let key = if table.assisted { key!("result-matched-hinted") } else { key!("result-matched") };
    let played = played.map(|strength| say!(language, key, step = strength.step()));
    let notes =
        text::lines(series.into_iter().chain(played).chain(too_short.then(|| say!(language, "result-unrated"))));
    text::lines(placed.iter().filter_map(line).chain([text::small(&notes)]))
}

fn buttons(table: &Tabletop, language: Language) -> Vec<Row> {
    let rematch = REMATCH.at(table).button(say!(language, "button-rematch")).emoji("🔁").style(Style::Primary);
    let record = RECORD.at(table).button(say!(language, "button-record")).emoji("📄");
    let look_back = [replay_button(table, language), review_button(table, language), record];
    // A tournament decides for itself who plays next.
    pairs(table.tournament.is_none().then_some(rematch).into_iter().chain(look_back))
}
