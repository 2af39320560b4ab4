//! The private screens behind a board's less used buttons.

use menagerie_rules::{Record, Seat};

use super::frame::footer;
use super::{GameView, Linked, Scene, note, pairs, rows, running, screen, text, title};
use crate::actions::{CONFIRM_RESIGN, DISMISS, MY_MOVES, OFFER, PLAY, RECORD, RESIGN, RULES, WATCH};
use crate::buttons::Control;
use crate::ids::MemberId;
use crate::reply::{Button, File, Screen, Style};
use crate::table::{Damaged, Offer, Stage, Tabletop};
use crate::words::{Language, key, say};

/// As many of the longest [`table_line`]s as fit in a message.
pub const TABLES_ON_A_PAGE: usize = 7;

/// A move, its luck, and the first of the turns that follow by themselves.
const MOST_EVENTS: usize = 6;

/// Asks before something that cannot be undone.
pub fn confirm(question: String, yes: Button, language: Language) -> Screen {
    screen(question, rows([yes.style(Style::Danger), DISMISS.alone().button(say!(language, "button-dismiss"))]))
}

/// What is the same on every turn, and the rarer things to do.
pub fn more<G: GameView>(table: &Tabletop, caller: MemberId, language: Language) -> Result<Screen, Damaged> {
    let mut buttons = vec![RULES.on(Some(table.id), 0).button_for(G::KIND, say!(language, "button-rules")).emoji("📖")];
    if running::answerable(table).next().is_some() {
        buttons.extend(running::aids(table, language));
    }
    if table.stage.is_running() && table.seats(caller) {
        buttons.push(RECORD.at(table).button(say!(language, "button-record")).emoji("📄"));
        if G::DRAWS && !table.has_computer() {
            buttons.push(OFFER.at(table).button_for(Offer::Draw, say!(language, "button-offer-draw")).emoji("🤝"));
        }
        if !table.stage.is_paused()
            && table.stage.timer().is_some_and(|timer| timer.deadline.is_some())
            && table.tournament.is_none()
        {
            buttons.push(OFFER.at(table).button_for(Offer::Pause, say!(language, "button-offer-pause")).emoji("⏸️"));
        }
        buttons.push(RESIGN.at(table).button(say!(language, "button-resign")).emoji("🏳️"));
    }
    let game = table.game::<G>()?;
    let legend = text::small(&G::legend(&Scene::at(table, &game, language)));
    let text =
        text::lines([say!(language, "more", game = title(G::KIND, language)), legend, footer::<G>(table, language)?]);
    Ok(screen(text, pairs(buttons)))
}

/// A player's hand under `news`, with their moves if it is their turn, and else a button that looks again.
pub fn my_moves<G: GameView>(table: &Tabletop, scene: &Scene<'_, G>, seat: Seat, news: String) -> Screen {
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

/// What the move that `seat` has just made came to.
pub fn played<G: GameView>(table: &Tabletop, seat: Seat, language: Language) -> Result<Screen, Damaged> {
    let story = table.story::<G>(table.moves.len())?;
    let scene = Scene::at(table, &story.game, language);
    let events = story.events.iter().filter(|&&(number, _)| Some(number) == table.last_move_by(seat));
    let told = text::lines(events.take(MOST_EVENTS).map(|(_, event)| G::tell(&scene, event)));
    Ok(my_moves(table, &scene, seat, say!(language, "played", played = told)))
}

pub fn confirm_resign(table: &Tabletop, caller: MemberId, language: Language) -> Screen {
    let has_moved = table.sitter(caller).and_then(|sitter| table.last_move_by(sitter.seat?)).is_some();
    let key = if table.is_rated() && has_moved { key!("resign-ask-rated") } else { key!("resign-ask") };
    let question = say!(language, key, game = title(table.terms.kind, language));
    confirm(question, CONFIRM_RESIGN.at(table).button(say!(language, "button-resign")), language)
}

pub fn record(table: &Tabletop, record: &Record, language: Language) -> Screen {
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
    Screen { text, files: vec![file], ..Screen::default() }
}

pub fn hint<G: GameView>(table: &Tabletop, scene: &Scene<'_, G>, mv: G::Move, reason: &G::Reason) -> Screen {
    let text = say!(scene.language, "hint", advice = G::describe(scene, mv), reason = G::explain(scene, reason));
    let play =
        PLAY.at(table).button_for(Control::of(mv), say!(scene.language, "button-play-hint")).style(Style::Primary);
    screen(text, rows([play]))
}

/// A table on one line: who plays, who is awaited, and where.
pub fn table_line(table: &Linked<'_, Tabletop>, caller: MemberId, language: Language) -> String {
    let others = table.in_turn_order().into_iter().filter(|sitter| sitter.id() != Some(caller));
    let players = text::shortened(text::list(others.map(|sitter| text::name(sitter, language)), language), 80);
    let state = match table.stage {
        _ if table.awaits(caller) => key!("state-yours"),
        _ if table.stage.is_paused() || table.stage.is_locked() => key!("state-paused"),
        Stage::Running { .. } => key!("state-running"),
        _ => key!("state-waiting"),
    };
    let parts = [title(table.terms.kind, language), players, say!(language, state), table.link.clone()];
    format!("- {}", parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · "))
}

/// A table with its number, where there is no markdown.
pub fn table_label(table: &Tabletop, language: Language) -> String {
    let players = text::list(table.in_turn_order().into_iter().map(|sitter| text::label(sitter, language)), language);
    let state = match table.stage {
        Stage::Running { .. } => key!("state-running"),
        Stage::Lobby { .. } | Stage::Hands { .. } => key!("state-waiting"),
        Stage::Over { .. } | Stage::Cancelled { .. } => key!("state-over"),
    };
    let (id, game) = (table.id, say!(language, key!("{}-name", table.terms.kind)));
    text::shortened(format!("#{id} · {game} · {} · {players}", say!(language, state)), 100)
}

/// A table with its number and link, quoted under a question about it.
pub(super) fn table_quote(table: &Linked<'_, Tabletop>, language: Language) -> String {
    let players = text::list(table.in_turn_order().into_iter().map(|sitter| text::name(sitter, language)), language);
    format!("> `#{}` {} · {players} · {}", table.id, title(table.terms.kind, language), table.link)
}

/// The games of a channel, for somebody who sits at none.
pub fn channel_games(tables: &[Linked<'_, Tabletop>], caller: MemberId, language: Language) -> Screen {
    let listed = |count: usize| {
        let lines = tables[..count].iter().map(|table| table_line(table, caller, language));
        let more = (count < tables.len()).then(|| say!(language, "and-more", count = tables.len() - count));
        text::lines([say!(language, "channel-games")].into_iter().chain(lines).chain(more))
    };
    let look = |table: &Linked<'_, Tabletop>| {
        let players =
            text::list(table.in_turn_order().into_iter().map(|sitter| text::label(sitter, language)), language);
        WATCH.at(table).button(text::shortened(players, 38))
    };
    screen(text::fitted(tables.len(), listed), rows(tables.iter().take(10).map(look)))
}
