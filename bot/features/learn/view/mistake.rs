//! One move of a reviewed game: its position, the better move, and the member's own attempts at it.

use menagerie_ai::Assessment;
use menagerie_rules::Seat;

use super::coach::{percent, what_went_wrong, why_best};
use super::{GameTutor, ViewState};
use crate::base::reply::{Button, Row, Screen, Style};
use crate::base::words::{Language, key, say};
use crate::features::learn::actions::{REVIEW_ANSWER, REVIEW_MOVE, REVIEW_TRY};
use crate::table::PublicTable;
use crate::ui::actions::{REPLAY, REVIEW};
use crate::ui::measure::{NAME, SCREEN, Size};
use crate::ui::{Scene, rows, screen, text};

/// An attempt that keeps this much more winning chance than the game's move is an improvement.
const IMPROVEMENT: f32 = 0.02;

/// The position in which one move of a finished game was chosen.
pub struct Decision<G: GameTutor> {
    pub entry: usize,
    pub game: G,
    pub seat: Seat,
    /// The information that only this player had.
    pub secrets: G::Secrets,
    pub played: G::Move,
}

impl<G: GameTutor> Decision<G> {
    /// Returns the position as an exercise, in which the member has the mover's seat.
    pub fn scene<'a>(&'a self, table: &'a PublicTable, language: Language) -> Scene<'a, G> {
        let at_table = Scene::at(table, &self.game, language);
        let names = Seat::all(self.game.players()).map(|seat| at_table.short_name(seat, NAME));
        Scene::new(&self.game, names.collect(), language)
    }

    /// Draws the position with text under it. Where there is little room, `detail` is left out.
    fn screen(&self, scene: Scene<'_, G>, detail: &str, words: &str, controls: &[Row]) -> Screen {
        let heading = say!(scene.language, "mistake-heading", number = self.entry + 1);
        scene.sized(SCREEN, |scene| {
            let known = text::small(&G::known(scene, self.seat, &self.secrets));
            let detail = if scene.size == Size::Bare { "" } else { detail };
            let text = [heading.clone(), G::open_picture(scene), known, detail.to_owned(), words.to_owned()];
            screen(text::lines(text), controls.to_vec())
        })
    }

    fn played_line(&self, scene: &Scene<'_, G>) -> String {
        say!(scene.language, "mistake-played", who = scene.who(self.seat), played = G::describe(scene, self.played))
    }

    fn answer_button(&self, table: &PublicTable, language: Language) -> Button {
        REVIEW_ANSWER.on(table.id, self.entry).button(say!(language, "button-better-move")).emoji("💡")
    }

    /// Returns the buttons that lead back to the review and on into the replay.
    fn exits(&self, table: &PublicTable, language: Language) -> Vec<Row> {
        rows([
            REVIEW.on(table.id, 0).button(say!(language, "button-back")),
            REPLAY.on(table.id, self.entry).button(say!(language, "button-replay-from-here")),
        ])
    }
}

/// Shows the move that was played and what was wrong with it. The better move is left for the member to find.
pub fn mistake<G: GameTutor>(
    table: &PublicTable,
    decision: &Decision<G>,
    played: &Assessment<G>,
    language: Language,
) -> Screen {
    let scene = decision.scene(table, language);
    let words = text::lines([decision.played_line(&scene), what_went_wrong(&scene, played)]);
    let retry =
        REVIEW_TRY.on(table.id, decision.entry).button(say!(language, "button-try-again")).style(Style::Primary);
    let controls = [rows([retry, decision.answer_button(table, language)]), decision.exits(table, language)].concat();
    decision.screen(scene, "", &words, &controls)
}

/// Shows the better move, and why it is better.
pub fn answer<G: GameTutor>(
    table: &PublicTable,
    decision: &Decision<G>,
    played: &Assessment<G>,
    language: Language,
) -> Screen {
    let scene = decision.scene(table, language);
    let detail = text::small(&text::lines([decision.played_line(&scene), what_went_wrong(&scene, played)]));
    let better = text::lines([G::describe(&scene, played.best), why_best(&scene, played)]);
    let words = say!(language, "mistake-better", better, chance = percent(played.before));
    decision.screen(scene, &detail, &words, &decision.exits(table, language))
}

/// Shows the position with the mover's controls, so that the member can try a move.
pub fn question<G: GameTutor>(
    table: &PublicTable,
    decision: &Decision<G>,
    view_state: &ViewState<G::Focus>,
    language: Language,
) -> Screen {
    let scene = decision.scene(table, language);
    let mut controls = G::open_controls(&scene, &REVIEW_TRY.on(table.id, decision.entry), view_state.focus);
    let back = REVIEW_MOVE.on(table.id, decision.entry).button(say!(language, "button-back"));
    controls.extend(rows([back, decision.answer_button(table, language)]));
    let task = say!(language, "mistake-task", who = scene.who(decision.seat));
    match view_state.remark.is_empty() {
        true => decision.screen(scene, "", &task, &controls),
        false => decision.screen(scene, &task, &view_state.remark, &controls),
    }
}

/// Answers an attempt. `played` is the assessment of the move that was made in the game.
pub fn feedback<G: GameTutor>(
    table: &PublicTable,
    decision: &Decision<G>,
    attempt: &Assessment<G>,
    played: &Assessment<G>,
    language: Language,
) -> Screen {
    let scene = decision.scene(table, language);
    let tried = G::describe(&scene, attempt.played);
    if attempt.is_mistake() {
        let key = match attempt.after - played.after {
            _ if attempt.played == played.played => key!("mistake-same"),
            IMPROVEMENT.. => key!("mistake-closer"),
            _ => key!("mistake-no-better"),
        };
        let tried = G::brief(&scene, attempt.played);
        let remark = text::lines([say!(language, key, tried), text::small(&what_went_wrong(&scene, attempt))]);
        return question(table, decision, &ViewState { remark, ..ViewState::default() }, language);
    }
    let best = G::describe(&scene, attempt.best);
    let found = match attempt.best == attempt.played {
        true => text::lines([say!(language, "mistake-found", best), why_best(&scene, attempt)]),
        false => say!(language, "mistake-nearly-found", tried, best),
    };
    let chances = say!(language, "mistake-kept", kept = percent(attempt.after), played = percent(played.after));
    decision.screen(scene, "", &text::lines([found, chances]), &decision.exits(table, language))
}
