//! The private screens of queued moves.

use menagerie_rules::Seat;

use super::actions::{CANCEL_QUEUED_MOVE, LIST_NEXT_MOVES, QUEUE_MOVE};
use super::model::{Assessment, Comparison};
use crate::base::reply::{Screen, Style};
use crate::base::words::{Language, say};
use crate::table::PublicTable;
use crate::ui::actions::PLAY;
use crate::ui::buttons::Control;
use crate::ui::{GameView, Scene, measure, rows, screen, text};

fn mover(table: &PublicTable, language: Language) -> String {
    table.mover().map(|mover| text::name(mover, language)).unwrap_or_default()
}

/// Offers to queue one of `moves`, which are legal in `ahead`, the player's next turn.
pub fn offer<G: GameView>(table: &PublicTable, ahead: &Scene<'_, G>, moves: &[G::Move]) -> Screen {
    let language = ahead.language;
    let who = mover(table, language);
    let described = moves.iter().map(|&mv| format!("> {}", G::describe(ahead, mv)));
    let question = say!(language, "queue-offer", who, count = moves.len());
    let text = text::lines([question].into_iter().chain(described).chain([conditions(language)]));
    let accept = |&mv: &G::Move| {
        let label = match moves.len() {
            1 => say!(language, "button-queue"),
            _ => say!(language, "button-queue-one", action = G::brief(ahead, mv)),
        };
        let ids = QUEUE_MOVE.on(table.id, table.moves.len());
        ids.button_for((table.undone, Control::of(mv)), label).style(Style::Primary)
    };
    let others = LIST_NEXT_MOVES.at(table).button(say!(language, "button-queue-others"));
    let buttons = moves.iter().map(accept).chain([others]);
    screen(text, buttons.flat_map(|button| rows([button])).collect())
}

/// Says that a move cannot be queued for `reason`, and leads to the moves that can.
pub fn illegal(table: &PublicTable, reason: String, language: Language) -> Screen {
    let text = text::lines([say!(language, "queue-illegal", who = mover(table, language)), reason]);
    let choose = LIST_NEXT_MOVES.at(table).button(say!(language, "button-queue-choose"));
    screen(text, rows([choose.style(Style::Primary)]))
}

fn conditions(language: Language) -> String {
    text::small(&say!(language, "queue-conditions"))
}

/// The moves of `ahead`, the next turn of `seat`, under `news`. Choosing one leads to an [`offer`].
pub fn next_moves<G: GameView>(
    table: &PublicTable,
    ahead: &Scene<'_, G>,
    seat: Seat,
    focus: G::Focus,
    news: String,
) -> Screen {
    let prompt = say!(ahead.language, "queue-choose", who = mover(table, ahead.language));
    moves_under(table, ahead, seat, focus, text::lines([news, prompt]))
}

/// The moves of `seat`, whose turn it is, under `news`.
pub fn own_moves<G: GameView>(table: &PublicTable, scene: &Scene<'_, G>, seat: Seat, news: String) -> Screen {
    moves_under(table, scene, seat, G::PRIVATE, news)
}

/// Shows the player's hand between `heading` and their moves, if there is room for it.
fn moves_under<G: GameView>(
    table: &PublicTable,
    scene: &Scene<'_, G>,
    seat: Seat,
    focus: G::Focus,
    heading: String,
) -> Screen {
    let controls = G::controls(scene, &PLAY.at(table), focus);
    let with_hand = screen(text::lines([heading.clone(), G::hand(scene, seat)]), controls.clone());
    if measure::height(&with_hand) <= measure::SCREEN { with_hand } else { screen(heading, controls) }
}

/// A move that waits for its turn, with a warning if it could not be played as things stand.
pub fn queued<G: GameView>(table: &PublicTable, assessment: &Assessment<G>, language: Language) -> Screen {
    let note = match obstacle(table, assessment, language) {
        Some(reason) => say!(language, "queue-at-risk", reason),
        None => conditions(language),
    };
    let text = text::lines([say!(language, "queue-heading"), as_chosen(table, assessment, language), note]);
    let change = LIST_NEXT_MOVES.at(table).button(say!(language, "button-queue-change"));
    let cancel = CANCEL_QUEUED_MOVE.at(table).button(say!(language, "button-queue-cancel"));
    screen(text, rows([change, cancel]))
}

/// Why a queued move was not played when its turn came.
pub fn not_played<G: GameView>(table: &PublicTable, assessment: &Assessment<G>, language: Language) -> String {
    explained(say!(language, "queue-not-played"), table, assessment, language)
}

/// Why a move that was offered earlier can no longer be queued.
pub fn not_queued<G: GameView>(table: &PublicTable, assessment: &Assessment<G>, language: Language) -> String {
    explained(say!(language, "queue-not-queued"), table, assessment, language)
}

fn explained<G: GameView>(
    heading: String,
    table: &PublicTable,
    assessment: &Assessment<G>,
    language: Language,
) -> String {
    let reason = obstacle(table, assessment, language).unwrap_or_default();
    text::lines([heading, as_chosen(table, assessment, language), reason])
}

/// A quotation of the move as the player was shown it.
fn as_chosen<G: GameView>(table: &PublicTable, assessment: &Assessment<G>, language: Language) -> String {
    match assessment {
        Assessment::TakenBack => String::new(),
        Assessment::Compared(Comparison { mv, then, .. }) => {
            format!("> {}", G::describe(&Scene::at(table, then, language), *mv))
        }
    }
}

/// What keeps the move from being played, if anything does.
fn obstacle<G: GameView>(table: &PublicTable, assessment: &Assessment<G>, language: Language) -> Option<String> {
    if assessment.playable().is_some() {
        return None;
    }
    Some(match assessment {
        Assessment::TakenBack => say!(language, "queue-taken-back"),
        Assessment::Compared(Comparison { now: None, .. }) => say!(language, "queue-no-move"),
        Assessment::Compared(Comparison { mv, now: Some(now), .. }) => {
            let scene = Scene::at(table, now, language);
            match now.check(*mv) {
                Err(refusal) => G::refusal(&scene, *mv, &refusal),
                Ok(()) => say!(language, "queue-changed", action = G::describe(&scene, *mv)),
            }
        }
    })
}

/// Adds one screen to the end of another, if both fit on a phone together.
pub fn append(first: &mut Screen, second: Screen) {
    let both = Screen {
        text: text::lines([first.text.clone(), second.text]),
        rows: [first.rows.clone(), second.rows].concat(),
        ..first.clone()
    };
    if both.rows.len() <= Screen::MOST_ROWS && measure::height(&both) <= measure::SCREEN {
        *first = both;
    }
}
