//! The offers that a running board shows, and the choice of buttons for its last row.

use menagerie_rules::Seat;

use crate::base::reply::{Button, Style};
use crate::base::time::Now;
use crate::base::words::{Language, key, say};
use crate::table::{Offer, PublicTable};
use crate::ui::actions::{CALL_OFF, DECLINE_OFFER, HINT, HISTORY, MORE, OFFER, RUN_OUT, SECRETS};
use crate::ui::measure::{self, NAME};
use crate::ui::{GameView, Scene, text};

/// The offers that can be declined.
const OPEN: [Offer; 4] = [Offer::Draw, Offer::Pause, Offer::Undo, Offer::Resign];

/// Returns a line for each pending offer.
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

/// Says how the game ends if a player taps End the chase, while they can.
pub fn run_out_result<G: GameView>(table: &PublicTable, scene: &Scene<'_, G>) -> Option<String> {
    let mut end = scene.game.clone();
    for mv in scene.game.run_out().filter(|_| table.policy.offers && !is_asking(table))? {
        end.advance(mv, None).ok()?;
    }
    let places = end.outcome()?.places.to_vec();
    let winners: Vec<Seat> = Seat::all(places.len()).filter(|seat| places[seat.index()] == 1).collect();
    let line = match winners[..] {
        [winner] => say!(scene.language, "run-out-win", who = scene.short_who(winner, NAME)),
        _ => say!(scene.language, "run-out-draw"),
    };
    Some(text::small(&line))
}

/// Returns whether the board is waiting for an answer to an offer, or for the players to resume.
fn is_asking(table: &PublicTable) -> bool {
    table.stage.is_paused() || OPEN.into_iter().any(|offer| table.is_offered(offer))
}

pub struct LastRow {
    pub on_board: Vec<Button>,
    /// The buttons that the row has no room for. The private view's button is left out, because More always has it.
    pub under_more: Vec<Button>,
}

/// Chooses the board's last row: More, and up to two of the most urgent other buttons that fit across a phone.
pub fn last_row<G: GameView>(table: &PublicTable, scene: &Scene<'_, G>, now: Now) -> LastRow {
    let language = scene.language;
    let secrets = secrets_button::<G>(table, language);
    let hint = table.allows_assistance().then(|| HINT.at(table).button(say!(language, "button-hint")));
    let history = history_button(table, language);
    if table.policy.voting {
        return LastRow { on_board: Vec::new(), under_more: vec![history] };
    }
    let prompts = if table.policy.offers { prompts(table, scene, now) } else { Vec::new() };
    let mut row =
        LastRow { on_board: vec![MORE.at(table).button(say!(language, "button-more"))], under_more: Vec::new() };
    for button in prompts.into_iter().chain([secrets.clone()]).chain(hint).chain([history]) {
        let place = row.on_board.len() - 1;
        row.on_board.insert(place, button);
        if place >= 2 || !row.under_more.is_empty() || measure::button_lines(&row.on_board) > 1 {
            row.under_more.push(row.on_board.remove(place));
        }
    }
    row.under_more.retain(|button| *button != secrets);
    row.on_board = with_legend_mark(row.on_board);
    row
}

/// Marks the row's last button, More, as the way to the legend, unless the mark would make the row wrap.
fn with_legend_mark(row: Vec<Button>) -> Vec<Button> {
    let mut marked = row.clone();
    let more = marked.pop();
    marked.extend(more.map(|more| more.emoji("❓")));
    if measure::button_lines(&marked) == 1 { marked } else { row }
}

/// Returns the buttons that answer pending offers, or else the one way to end the game that its state suggests.
fn prompts<G: GameView>(table: &PublicTable, scene: &Scene<'_, G>, now: Now) -> Vec<Button> {
    let (language, game) = (scene.language, scene.game);
    let agree =
        |offer| OFFER.at(table).button_for(offer, say!(language, key!("button-agree-{offer}"))).style(Style::Success);
    let open: Vec<Offer> = OPEN.into_iter().filter(|&offer| table.is_offered(offer)).take(2).collect();
    if is_asking(table) {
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
