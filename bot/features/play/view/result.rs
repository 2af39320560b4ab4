//! The final board of a game, which says who won, why, and how the ratings changed.

use menagerie_ai::Strength;

use super::frame::{footer, my_data};
use crate::base::reply::{Button, Screen, Style};
use crate::base::words::{Language, key, say};
use crate::features::learn::view::buttons::{replay_button, review_button};
use crate::table::rating::WHOLE_GAME;
use crate::table::{Damaged, Participant, PublicTable, Stage, Story};
use crate::ui::actions::{RECORD, REMATCH};
use crate::ui::measure::{self, EMOJI, LINE, Size};
use crate::ui::{GameView, Scene, pairs, screen, text};

/// The number of last entries that a final board describes.
const ENTRIES_TOLD: usize = 2;

pub fn board<G: GameView>(table: &PublicTable, language: Language) -> Result<Screen, Damaged> {
    let caption = text::small(&say!(language, key!("{}-name", G::NAME)));
    let top = |scene: &Scene<'_, G>| text::lines([headline(table, scene), caption, places(table, scene)]);
    // A tournament decides for itself who plays next.
    let rematch = table.policy.rematches.then(|| REMATCH.at(table).button(say!(language, "button-rematch")));
    final_board(table, language, top, rematch)
}

/// Draws the final position under `top`, with the `again` button and the buttons for the replay, review and record.
pub fn final_board<G: GameView>(
    table: &PublicTable,
    language: Language,
    top: impl FnOnce(&Scene<'_, G>) -> String,
    again: Option<Button>,
) -> Result<Screen, Damaged> {
    let Story { game, events } = table.story::<G>(table.moves.len())?;
    let scene = Scene::at(table, &game, language).since(table.moves.len().saturating_sub(ENTRIES_TOLD), events);
    let (top, footer) = (top(&scene), footer::<G>(table, language)?);
    let record = RECORD.at(table).button(say!(language, "button-record")).emoji("📄");
    let look_back = [replay_button(table, language), review_button(table, language), record];
    let buttons = pairs(
        again
            .map(|again| again.emoji("🔁").style(Style::Primary))
            .into_iter()
            .chain(look_back)
            .chain(my_data(table, language)),
    );
    Ok(scene.sized(G::HEIGHT, |scene| {
        let log = if scene.size == Size::Bare { String::new() } else { text::small(&G::log(scene)) };
        screen(text::lines([top.clone(), G::final_picture(scene), log, footer.clone()]), buttons.clone())
    }))
}

/// Says who won, and why.
pub fn headline<G: GameView>(table: &PublicTable, scene: &Scene<'_, G>) -> String {
    let (Stage::Over { ending, void, .. }, language) = (&table.stage, scene.language) else { return String::new() };
    let winner = table.participants.iter().find(|participant| participant.has_won()).and_then(|winner| winner.seat);
    let why = say!(language, key!("{}-ending-{ending}", G::NAME));
    match winner {
        _ if *void => say!(language, "result-void"),
        Some(seat) => say!(language, "result-win", who = measure::clipped(&scene.names[seat.index()], 200), why),
        None => say!(language, "result-draw", why),
    }
}

fn places<G: GameView>(table: &PublicTable, scene: &Scene<'_, G>) -> String {
    let language = scene.language;
    let mut placed: Vec<&Participant> = table.in_turn_order();
    placed.sort_by_key(|participant| participant.place());
    let line = |participant: &&Participant| {
        let points = participant.points().map(|(before, after)| {
            format!(" · {}", say!(language, "result-points", before, after, change = format!("{:+}", after - before)))
        });
        let step = participant.strength.filter(|_| participant.id().is_some());
        let step =
            step.map(|it| format!(" · {}", say!(language, "result-step", step = it.step(), steps = Strength::STEPS)));
        let points = points.or(step).unwrap_or_default();
        // With more than three players, the board has no height to spare for a line that wraps.
        let beside = if placed.len() > 3 { 2 * EMOJI + 4 + measure::width(&points) } else { 90 };
        let who = scene.short_who(participant.seat?, LINE.saturating_sub(beside));
        Some(if table.stage.is_void() {
            who
        } else {
            say!(language, "result-place", place = participant.place()?, who) + &points
        })
    };
    let score = |participant: &&Participant| {
        Some(format!(
            "{} {}",
            scene.game.badge(participant.seat?),
            participant.series + u32::from(participant.has_won())
        ))
    };
    let series = (table.rematch_of.is_some() && !table.stage.is_void())
        .then(|| say!(language, "result-series", wins = text::list(placed.iter().filter_map(score), language)));
    let played = table
        .participants
        .iter()
        .filter(|participant| participant.is_matched())
        .find_map(|participant| participant.strength);
    let key = if table.assisted { key!("result-matched-hinted") } else { key!("result-matched") };
    let played = played.map(|strength| say!(language, key, step = strength.step()));
    let notes = series.into_iter().chain(played).chain(unrated(table, language)).chain(achievements(table, language));
    let notes = text::lines(notes);
    text::lines(placed.iter().filter_map(line).chain([text::small(&notes)]))
}

/// Says why a rated game did not count, or did not count for everybody.
fn unrated(table: &PublicTable, language: Language) -> Option<String> {
    if let Some(why) = table.why_unrated() {
        return Some(say!(language, key!("unrated-{why}"), moves = WHOLE_GAME));
    }
    let is_left_out = |participant: &Participant| participant.points().is_none() && table.moves_by(participant) == 0;
    (table.is_rated() && table.participants.iter().any(is_left_out)).then(|| say!(language, "result-partly-unrated"))
}

/// Returns a line for each achievement that a member earned by winning this game.
fn achievements(table: &PublicTable, language: Language) -> impl Iterator<Item = String> {
    let winners = table.participants.iter().filter(|participant| participant.has_won() && participant.id().is_some());
    let placings = winners.filter(|_| !table.stage.is_void()).filter_map(|winner| winner.placing.as_ref());
    placings.flat_map(|placing| &placing.achievements).map(move |achievement| {
        say!(language, "result-achievement", achievement = say!(language, key!("achievement-{achievement}")))
    })
}
