//! The review of a finished game: where it turned, the costliest moves, luck and mistakes, and the chart.

use menagerie_ai::{Cause, Mistake, Review, TurningPoint};
use menagerie_rules::Seat;

use super::coach::{percent, what_went_wrong, why_best};
use super::{GameTutor, chart};
use crate::base::reply::{Button, File, MenuEntry, Row, Screen};
use crate::base::words::{Language, key, say};
use crate::features::learn::actions::REVIEW_MOVE;
use crate::table::{Damaged, PublicTable};
use crate::ui::actions::REPLAY;
use crate::ui::{Scene, measure, pairs, rows, text};

/// The most mistakes that are explained in the text, and marked on the chart. The others are in a menu.
const MOST_EXPLAINED: usize = 3;

/// The greatest width of a player's name, in pixels.
const NAME: u32 = 80;

/// Draws the review and its chart, which takes a moment. The review is the same for everybody who asks.
pub fn review<G: GameTutor>(table: &PublicTable, review: &Review<G>, language: Language) -> Result<Screen, Damaged> {
    let game = table.game::<G>()?;
    let scene = Scene::at(table, &game, language);
    let mistakes = by_interest(table, &review.mistakes);
    let chief = &mistakes[..mistakes.len().min(MOST_EXPLAINED)];
    let explanations: Vec<String> = chief.iter().map(|it| explained(table, it, language)).collect::<Result<_, _>>()?;

    let opening = opening(&scene, review.turning_point);
    let no_mistakes = if mistakes.is_empty() { say!(language, "review-no-mistakes") } else { String::new() };
    let totals = totals(&scene, review);
    let files: Vec<File> = chart_file(table, &game, review, chief, language).into_iter().collect();
    Ok(measure::fitted(chief.len(), |count| {
        let heading = (count > 0).then(|| say!(language, "review-lessons"));
        let middle = text::lines(heading.into_iter().chain(explanations[..count].iter().cloned()));
        let mut rows = buttons(table, &mistakes[..count], language);
        rows.extend(menu(table, &mistakes[count..], language));
        let text = text::lines([opening.clone(), no_mistakes.clone(), middle, totals.clone()]);
        Screen { text, rows, files: files.clone(), ..Screen::default() }
    }))
}

/// Sorts mistakes so that people's come before computers', and each player's costliest before anybody's second
/// costliest.
fn by_interest<'a, G: GameTutor>(table: &PublicTable, mistakes: &'a [Mistake<G>]) -> Vec<&'a Mistake<G>> {
    let players = table.in_turn_order();
    let mut numbered: Vec<(usize, &Mistake<G>)> = mistakes.iter().enumerate().collect();
    numbered.sort_by_key(|&(nth, mistake)| {
        let seat = mistake.assessment.seat;
        let is_computer = players.get(seat.index()).is_some_and(|player| player.level().is_some());
        (is_computer, mistakes[..nth].iter().filter(|costlier| costlier.assessment.seat == seat).count())
    });
    numbered.into_iter().map(|(_, mistake)| mistake).collect()
}

fn opening<G: GameTutor>(scene: &Scene<'_, G>, turning_point: Option<TurningPoint>) -> String {
    let Some(TurningPoint { entry, cause, seat, before, after }) = turning_point else {
        return say!(scene.language, "review-no-turn");
    };
    let key = match cause {
        Cause::Mistake => key!("review-turn-mistake"),
        Cause::Luck => key!("review-turn-luck"),
        Cause::Departure => key!("review-turn-departure"),
        Cause::Other => key!("review-turn"),
    };
    let who = scene.short_who(seat, NAME);
    say!(scene.language, key, number = entry + 1, who, before = percent(before), after = percent(after))
}

fn explained<G: GameTutor>(table: &PublicTable, mistake: &Mistake<G>, language: Language) -> Result<String, Damaged> {
    let Mistake { entry, assessment } = mistake;
    let game = table.story::<G>(*entry)?.game;
    let scene = Scene::at(table, &game, language);
    let who = scene.short_who(assessment.seat, NAME);
    let (best, why) = (G::brief(&scene, assessment.best), why_best(&scene, assessment));
    let better = say!(language, "review-better", best, chance = percent(assessment.before), why);
    Ok(text::lines([
        say!(language, "review-mistake", number = entry + 1, who, played = G::brief(&scene, assessment.played)),
        text::small(&what_went_wrong(&scene, assessment)),
        text::small(&better),
    ]))
}

/// Lists each player's line number on the chart, and the winning chance that luck and their mistakes gave or cost them.
fn totals<G: GameTutor>(scene: &Scene<'_, G>, review: &Review<G>) -> String {
    let signed = |chance: f32| match percent(chance) {
        0 => "0%".to_owned(),
        percent => format!("{percent:+}%").replace('-', "−"),
    };
    let player = |seat: Seat| {
        let (luck, lost) = (signed(review.luck[seat.index()]), signed(-review.lost[seat.index()]));
        say!(scene.language, "review-player", line = seat.0 + 1, who = scene.short_who(seat, NAME), luck, lost)
    };
    let players = Seat::all(scene.game.players()).map(player);
    text::small(&text::lines(std::iter::once(say!(scene.language, "review-key")).chain(players)))
}

fn buttons<G: GameTutor>(table: &PublicTable, mistakes: &[&Mistake<G>], language: Language) -> Vec<Row> {
    let open = |mistake: &&Mistake<G>| {
        REVIEW_MOVE.on(table.id, mistake.entry).button(say!(language, "replay-move", number = mistake.entry + 1))
    };
    let replay = REPLAY.on(table.id, 0).button(say!(language, "button-replay"));
    let buttons: Vec<Button> = mistakes.iter().map(open).chain([replay]).collect();
    if measure::button_lines(&buttons) == 1 { rows(buttons) } else { pairs(buttons) }
}

/// Returns a menu of the mistakes that the text has no room for, in the order in which they were made.
fn menu<G: GameTutor>(table: &PublicTable, mistakes: &[&Mistake<G>], language: Language) -> Option<Row> {
    let (ids, players) = (REVIEW_MOVE.on(table.id, 0), table.in_turn_order());
    let mut mistakes = mistakes.to_vec();
    mistakes.sort_by_key(|mistake| mistake.entry);
    let entry = |Mistake { entry, assessment }: &Mistake<G>| {
        let who = players.get(assessment.seat.index()).map(|player| text::label(player, language)).unwrap_or_default();
        let (before, after) = (percent(assessment.before), percent(assessment.after));
        MenuEntry {
            detail: Some(say!(language, "coach-chance", before, after)),
            ..ids.entry(Some(*entry), say!(language, "review-menu-entry", number = entry + 1, who))
        }
    };
    let entries: Vec<MenuEntry> = mistakes.into_iter().map(entry).collect();
    (!entries.is_empty()).then(|| ids.menu("menu", say!(language, "review-menu"), entries))
}

/// Draws the chart, with a mark at the turning point and at each of the `chief` mistakes.
fn chart_file<G: GameTutor>(
    table: &PublicTable,
    game: &G,
    review: &Review<G>,
    chief: &[&Mistake<G>],
    language: Language,
) -> Option<File> {
    let entries = chief.iter().map(|mistake| mistake.entry).chain(review.turning_point.map(|it| it.entry));
    let mut marked: Vec<usize> = entries.map(|entry| entry + 1).collect();
    marked.sort_unstable();
    marked.dedup();
    let badges: Vec<_> = Seat::all(game.players()).map(|seat| game.badge(seat)).collect();
    Some(File {
        name: format!("{}-{}-review.png", G::NAME, table.id),
        description: Some(alt_text(table, &review.chances, language)),
        bytes: chart::png(&review.chances, &badges, &marked)?,
    })
}

fn alt_text(table: &PublicTable, chances: &[Vec<f32>], language: Language) -> String {
    let moves = chances.len().saturating_sub(1);
    let lines = table.in_turn_order().into_iter().enumerate().map(|(seat, participant)| {
        let quarters = (0..=4).filter_map(|quarter| chances.get(moves * quarter / 4)?.get(seat));
        let chances = text::list(quarters.map(|&chance| format!("{}%", percent(chance))), language);
        say!(language, "review-alt-line", line = seat + 1, who = text::label(participant, language), chances)
    });
    text::lines([say!(language, "review-alt", moves)].into_iter().chain(lines))
}
