//! The private screens behind a board's less used buttons.

use std::fmt::Display;

use menagerie_rules::{Record, Seat};

use super::frame::{extra_time, footer, luck_code, matched_note, my_data};
use super::prompts;
use crate::base::ids::MemberId;
use crate::base::reply::{Button, File, Row, Screen, Style};
use crate::base::time::Now;
use crate::base::words::{Language, key, say};
use crate::features::queued_moves::actions::SHOW_QUEUED_MOVE;
use crate::table::{Damaged, Offer, PublicTable, Stage};
use crate::ui::actions::{
    CONFIRM_CALL_OFF, CONFIRM_HINT, CONFIRM_RESIGN, DISMISS, DISMISS_AT_TABLE, GIVE_TIME, MY_MOVES, OFFER, PLAY,
    PLAY_SHOWN, RECORD, RESIGN, RULES, WATCH,
};
use crate::ui::buttons::Control;
use crate::ui::{GameView, Linked, Scene, measure, note, rows, screen, text, title};

/// The number of tables on a page, which is how many of the longest [`table_line`]s fit in a message.
pub const TABLES_ON_A_PAGE: usize = 7;

/// The most events that are reported after a move: the move, its luck, and the first automatic turns after it.
const MOST_EVENTS: usize = 6;

/// Asks for confirmation of something that cannot be undone.
pub fn confirm(question: String, yes: Button, language: Language) -> Screen {
    screen(question, rows([yes.style(Style::Danger), DISMISS.alone().button(say!(language, "button-dismiss"))]))
}

/// Asks a player something about their game.
fn ask(table: &PublicTable, question: String, yes: Button, language: Language) -> Screen {
    screen(question, rows([yes, DISMISS_AT_TABLE.at(table).button(say!(language, "button-dismiss"))]))
}

/// Draws the More menu, with the information that is the same on every turn and the less common actions.
pub fn more<G: GameView>(
    table: &PublicTable,
    caller: MemberId,
    has_queued_move: bool,
    language: Language,
    now: Now,
) -> Result<Screen, Damaged> {
    let game = table.game::<G>()?;
    let scene = Scene::at(table, &game, language);
    let mut buttons = vec![RULES.on(Some(table.id), 0).button_for(G::KIND, say!(language, "button-rules"))];
    if table.stage.is_running() {
        buttons.insert(0, prompts::secrets_button::<G>(table, language));
        buttons.extend(prompts::last_row(table, &scene, now).under_more);
    }
    if let Some(seat) =
        table.participant(caller).filter(|participant| participant.is_seated).and_then(|participant| participant.seat)
    {
        let offer = |offer: Offer, label: String| OFFER.at(table).button_for(offer, label);
        if has_queued_move {
            buttons.push(SHOW_QUEUED_MOVE.at(table).button(say!(language, "button-queued-move")));
        }
        buttons.push(RECORD.at(table).button(say!(language, "button-record")));
        if table.take_back_point(seat).is_ok() && table.taking_back().is_none() {
            buttons.push(offer(Offer::Undo, say!(language, "button-undo")));
        }
        if G::DRAWS {
            buttons.push(offer(Offer::Draw, say!(language, "button-offer-draw")));
        }
        if !table.stage.is_paused() && table.terms.pace.turn().is_some() && table.policy.delays {
            buttons.push(offer(Offer::Pause, say!(language, "button-offer-pause")));
        }
        if table.could_give_time(caller).is_some() {
            buttons.push(GIVE_TIME.at(table).button(say!(language, "button-give-time")));
        }
        buttons.push(RESIGN.at(table).button(say!(language, "button-resign")));
    }
    buttons.extend(my_data(table, language));
    let legend = text::small(&text::lines([G::legend(&scene)].into_iter().chain(matched_note(table, language))));
    let notes = [legend, extra_time(table, language), footer::<G>(table, language)?, luck_code(table, language)];
    let text = text::lines([say!(language, "more", game = title(G::KIND, language))].into_iter().chain(notes));
    let lines: Vec<Row> = measure::wrapped(&buttons).map(|line| Row::Buttons(line.to_vec())).collect();
    Ok(screen(text, if lines.len() <= Screen::MOST_ROWS { lines } else { rows(buttons) }))
}

/// Shows `news` and a player's hand. Under them are the player's moves if it is their turn, and else a button that
/// refreshes the screen.
pub fn my_moves<G: GameView>(table: &PublicTable, scene: &Scene<'_, G>, seat: Seat, news: String) -> Screen {
    let (language, hand) = (scene.language, G::hand(scene, seat));
    let (waiting, controls) = match scene.game.to_move().filter(|_| !hand.is_empty()) {
        None => return note(news),
        Some(mover) if mover == seat => (String::new(), G::controls(scene, &PLAY.at(table), G::PRIVATE)),
        Some(mover) => (
            say!(language, "not-your-turn", who = scene.who(mover)),
            rows([MY_MOVES.at(table).button(say!(language, "button-my-moves")).style(Style::Primary)]),
        ),
    };
    screen(text::lines([news, hand, waiting]), controls)
}

/// Shows the result of the move that `seat` has just made.
pub fn played<G: GameView>(table: &PublicTable, seat: Seat, language: Language) -> Result<Screen, Damaged> {
    let story = table.story::<G>(table.moves.len())?;
    let scene = Scene::at(table, &story.game, language);
    let events = story.events.iter().filter(|&&(number, _)| Some(number) == table.last_move_by(seat));
    let narration = text::lines(events.take(MOST_EVENTS).map(|(_, event)| G::tell(&scene, event)));
    Ok(my_moves(table, &scene, seat, say!(language, "played", played = narration)))
}

pub fn confirm_resign(table: &PublicTable, caller: MemberId, language: Language) -> Screen {
    let has_moved = table.participant(caller).and_then(|participant| table.last_move_by(participant.seat?)).is_some();
    let key = if table.is_rated() && has_moved { key!("resign-ask-rated") } else { key!("resign-ask") };
    let question = say!(language, key, game = title(table.terms.kind, language));
    ask(
        table,
        question,
        CONFIRM_RESIGN.at(table).button(say!(language, "button-resign")).style(Style::Danger),
        language,
    )
}

pub fn confirm_call_off(table: &PublicTable, language: Language) -> Screen {
    let question = say!(language, "call-off-ask", game = title(table.terms.kind, language));
    let yes = CONFIRM_CALL_OFF.at(table).button(say!(language, "button-call-off")).style(Style::Danger);
    ask(table, question, yes, language)
}

pub fn confirm_hint(table: &PublicTable, language: Language) -> Screen {
    let yes = CONFIRM_HINT.at(table).button(say!(language, "button-show-hint")).style(Style::Primary);
    ask(table, say!(language, "hint-ask"), yes, language)
}

pub fn record(table: &PublicTable, record: &Record, language: Language) -> Screen {
    let file = File {
        name: format!("{}-{}.json", table.terms.kind, table.id),
        description: None,
        bytes: format!("{}\n", serde_json::to_string(record).unwrap_or_default()).into_bytes(),
    };
    let text = say!(
        language,
        if table.stage.is_open() { key!("record-running") } else { key!("record-over") },
        file = &file.name
    );
    Screen { text: text::lines([text, luck_code(table, language)]), files: vec![file], ..Screen::default() }
}

pub fn hint<G: GameView>(table: &PublicTable, scene: &Scene<'_, G>, mv: G::Move, reason: &G::Reason) -> Screen {
    let heading = say!(scene.language, "hint-heading", number = table.moves.len() + 1);
    let hint = say!(scene.language, "hint", advice = G::describe(scene, mv), reason = G::explain(scene, reason));
    screen(text::lines([heading, hint]), rows([play_it(table, mv, scene.language)]))
}

fn play_it(table: &PublicTable, mv: impl Display, language: Language) -> Button {
    PLAY_SHOWN.at(table).button_for(Control::of(mv), say!(language, "button-play-hint")).style(Style::Primary)
}

/// Asks a player who has turned on move confirmation whether to play a legal move.
pub fn confirm_move<G: GameView>(table: &PublicTable, scene: &Scene<'_, G>, seat: Seat, mv: G::Move) -> Screen {
    let language = scene.language;
    let text = text::lines([say!(language, "move-ask", action = G::describe(scene, mv)), G::hand(scene, seat)]);
    ask(table, text, play_it(table, mv, language), language)
}

/// Describes a table on one line: its game, its players, its state and its link.
pub fn table_line(table: &Linked<'_, PublicTable>, caller: MemberId, language: Language) -> String {
    let others = table.in_turn_order().into_iter().filter(|participant| participant.id() != Some(caller));
    let players =
        text::shortened(text::list(others.map(|participant| text::name(participant, language)), language), 80);
    let state = match table.stage {
        _ if table.awaits(caller) => key!("state-yours"),
        _ if table.stage.timer().is_some_and(|timer| timer.stop.is_some()) => key!("state-paused"),
        Stage::Running { .. } => key!("state-running"),
        _ => key!("state-waiting"),
    };
    let parts = [title(table.terms.kind, language), players, say!(language, state), table.link.clone()];
    format!("- {}", parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · "))
}

/// Describes a table and its number in plain text, for menus and suggestions.
pub fn table_label(table: &PublicTable, language: Language) -> String {
    let players =
        text::list(table.in_turn_order().into_iter().map(|participant| text::label(participant, language)), language);
    let state = match table.stage {
        Stage::Running { .. } => key!("state-running"),
        Stage::Lobby { .. } | Stage::Hands { .. } => key!("state-waiting"),
        Stage::Over { .. } | Stage::Cancelled { .. } => key!("state-over"),
    };
    let (id, game) = (table.id, say!(language, key!("{}-name", table.terms.kind)));
    text::shortened(format!("#{id} · {game} · {} · {players}", say!(language, state)), 100)
}

/// Quotes a table with its number and link, to go under a question about it.
pub fn table_quote(table: &Linked<'_, PublicTable>, language: Language) -> String {
    let players =
        text::list(table.in_turn_order().into_iter().map(|participant| text::name(participant, language)), language);
    format!("> `#{}` {} · {players} · {}", table.id, title(table.terms.kind, language), table.link)
}

/// Lists the games of a channel, for a member who plays in none of them.
pub fn channel_games(tables: &[Linked<'_, PublicTable>], caller: MemberId, language: Language) -> Screen {
    let listed = |count: usize| {
        let lines = tables[..count].iter().map(|table| table_line(table, caller, language));
        let more = (count < tables.len()).then(|| say!(language, "and-more", count = tables.len() - count));
        text::lines([say!(language, "channel-games")].into_iter().chain(lines).chain(more))
    };
    let look = |table: &Linked<'_, PublicTable>| {
        let players = text::list(
            table.in_turn_order().into_iter().map(|participant| text::label(participant, language)),
            language,
        );
        WATCH.at(table).button(text::shortened(players, 38))
    };
    screen(text::fitted(tables.len(), listed), rows(tables.iter().take(10).map(look)))
}
