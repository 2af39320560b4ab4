//! What the computer makes of a finished game: the chart, luck and skill, and the costliest moves.

use menagerie_ai::{Mistake, Review};
use menagerie_rules::Seat;

use super::buttons::replay_button;
use super::{GameTutor, chart};
use crate::base::reply::{File, Screen};
use crate::base::words::{Language, key, say};
use crate::table::{Damaged, PublicTable};
use crate::ui::actions::MISTAKE;
use crate::ui::buttons::Control;
use crate::ui::{Scene, pairs, text, title};

fn percent(chance: f32) -> i32 {
    (100.0 * chance).round() as i32
}

/// The review with its chart, which takes a moment to draw. It leads with the mistakes, in their order.
pub fn review<G: GameTutor>(table: &PublicTable, review: &Review<G>, language: Language) -> Result<Screen, Damaged> {
    let game = table.game::<G>()?;
    let scene = Scene::at(table, &game, language);
    let player = |seat: Seat| {
        let (luck, lost) = (percent(review.luck[seat.index()]), percent(review.lost[seat.index()]));
        let luck = if luck == 0 { "0".to_owned() } else { format!("{luck:+}") };
        say!(language, "review-player", line = seat.0 + 1, who = scene.short_who(seat, 80), luck, lost = -lost)
    };
    let top = text::lines([
        say!(language, "review-heading", game = title(G::KIND, language)),
        say!(language, if review.mistakes.is_empty() { key!("review-no-mistakes") } else { key!("review-mistakes") }),
    ]);
    let key = text::lines(Seat::all(game.players()).map(player).chain([text::small(&say!(language, "review-key"))]));
    let mistakes: Vec<[String; 3]> =
        review.mistakes.iter().map(|mistake| mistake_lines(table, mistake, language)).collect::<Result<_, _>>()?;
    // With the longest names there may be no room for every move that was played.
    let text = text::fitted(mistakes.len(), |in_full| {
        let lines = mistakes.iter().enumerate().flat_map(|(nth, [cost, played, better])| {
            [cost.clone(), if nth < in_full { played.clone() } else { String::new() }, better.clone()]
        });
        text::lines([top.clone()].into_iter().chain(lines).chain([key.clone()]))
    });

    let look = |mistake: &Mistake<G>| {
        let label = say!(language, "replay-move", number = mistake.entry + 1);
        MISTAKE.on(table.id, mistake.entry).button_for(Control::of(mistake.better), label).emoji("🔍")
    };
    let buttons = review.mistakes.iter().map(look).chain([replay_button(table, language)]);
    let marked: Vec<usize> = review.mistakes.iter().map(|mistake| mistake.entry + 1).collect();
    let badges: Vec<_> = Seat::all(game.players()).map(|seat| game.badge(seat)).collect();
    let chart = chart::png(&review.chances, &badges, &marked).map(|bytes| File {
        name: format!("{}-{}-review.png", G::NAME, table.id),
        description: Some(alt_text(table, &review.chances, language)),
        bytes,
    });
    Ok(Screen { text, rows: pairs(buttons), files: chart.into_iter().collect(), ..Screen::default() })
}

fn mistake_lines<G: GameTutor>(
    table: &PublicTable,
    mistake: &Mistake<G>,
    language: Language,
) -> Result<[String; 3], Damaged> {
    let game = table.story::<G>(mistake.entry)?.game;
    let scene = Scene::at(table, &game, language);
    let (number, who, cost) = (mistake.entry + 1, scene.short_who(mistake.seat, 80), percent(mistake.cost));
    Ok([
        say!(language, "review-mistake", number, who, cost),
        format!("-# {}", say!(language, "review-played", played = G::describe(&scene, mistake.played))),
        format!("-# {}", say!(language, "review-better", better = G::describe(&scene, mistake.better))),
    ])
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

/// What the replay says just before a mistake.
pub fn advice<G: GameTutor>(
    scene: &Scene<'_, G>,
    seat: Seat,
    played: G::Move,
    better: G::Move,
    why: &G::Reason,
) -> String {
    let language = scene.language;
    text::lines([
        say!(language, "review-imagine", who = scene.short_who(seat, 110)),
        say!(language, "review-played", played = G::describe(scene, played)),
        say!(language, "review-better", better = G::describe(scene, better)),
        G::explain(scene, why),
    ])
}
