//! What a running board asks of its players besides a move, and the buttons that make way for that.

use menagerie_rules::Seat;

use crate::base::reply::{Button, Style};
use crate::base::time::Now;
use crate::base::words::{Language, key, say};
use crate::table::{Offer, PublicTable};
use crate::ui::actions::{CALL_OFF, DECLINE_OFFER, HINT, HISTORY, MORE, OFFER, RUN_OUT, SECRETS};
use crate::ui::measure::NAME;
use crate::ui::{GameView, Scene};

/// The offers that can be declined.
const OPEN: [Offer; 4] = [Offer::Draw, Offer::Pause, Offer::Undo, Offer::Resign];

/// A line for each offer that stands.
pub fn offers<G: GameView>(table: &PublicTable, scene: &Scene<'_, G>) -> Vec<String> {
    let line = |offer: Offer| {
        let seats: Vec<Seat> = table.offering(offer).filter_map(|participant| participant.seat).collect();
        let who = match seats[..] {
            [] => return None,
            [seat] => scene.short_who(seat, NAME),
            _ => seats.iter().map(|&seat| scene.game.badge(seat).to_string()).collect(),
        };
        Some(format!("-# **{}**", say!(scene.language, key!("offer-{offer}"), who)))
    };
    OPEN.into_iter().chain([Offer::Resume, Offer::AllowUndo]).filter_map(line).collect()
}

pub fn secrets_button<G: GameView>(table: &PublicTable, language: Language) -> Button {
    SECRETS.at(table).button(say!(language, key!("{}-secrets-button", G::NAME)))
}

pub fn history_button(table: &PublicTable, language: Language) -> Button {
    HISTORY.on(table.id, table.moves.len()).button(say!(language, "button-history"))
}

pub struct LastRow {
    pub on_board: Vec<Button>,
    /// Those that have made way.
    pub under_more: Vec<Button>,
}

pub fn last_row<G: GameView>(table: &PublicTable, scene: &Scene<'_, G>, now: Now) -> LastRow {
    let language = scene.language;
    let (secrets, history) = (secrets_button::<G>(table, language), history_button(table, language));
    let hint = table.allows_assistance().then(|| HINT.at(table).button(say!(language, "button-hint")));
    let mut on_board: Vec<Button> = [secrets].into_iter().chain(hint).chain([history]).collect();
    // They are for players, and a crowd has none.
    let prompts = if table.policy.offers { prompts(table, scene, now) } else { Vec::new() };
    let kept = match prompts.len() {
        0 => on_board.len(),
        1 => 1,
        _ => 0,
    };
    let under_more = on_board.split_off(kept);
    on_board.extend(prompts.into_iter().chain([MORE.at(table).button(say!(language, "button-more"))]));
    LastRow { on_board, under_more }
}

/// The answers to what is offered, or else the one way out that the game's state suggests.
fn prompts<G: GameView>(table: &PublicTable, scene: &Scene<'_, G>, now: Now) -> Vec<Button> {
    let (language, game) = (scene.language, scene.game);
    let agree =
        |offer| OFFER.at(table).button_for(offer, say!(language, key!("button-agree-{offer}"))).style(Style::Success);
    let open: Vec<Offer> = OPEN.into_iter().filter(|&offer| table.is_offered(offer)).take(2).collect();
    if !open.is_empty() || table.stage.is_paused() {
        let no = if open == [Offer::Resign] { key!("button-finish-off") } else { key!("button-decline") };
        let decline = (!open.is_empty()).then(|| DECLINE_OFFER.at(table).button(say!(language, no)));
        return open
            .into_iter()
            .chain(table.stage.is_paused().then_some(Offer::Resume))
            .map(agree)
            .chain(decline)
            .collect();
    }
    let way_out = if game.run_out().is_some() {
        RUN_OUT.at(table).button(say!(language, "button-run-out")).style(Style::Success)
    } else if game.is_stalled() {
        OFFER.at(table).button_for(Offer::Draw, say!(language, "button-offer-draw"))
    } else if table.members().any(|member| table.waits_for_other(member, now)) && table.has_barely_begun() {
        CALL_OFF.at(table).button(say!(language, "button-call-off"))
    } else {
        return Vec::new();
    };
    vec![way_out]
}
