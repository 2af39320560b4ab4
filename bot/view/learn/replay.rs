//! A finished game, a move at a time.

use menagerie_rules::Seat;

use super::date::date;
use super::puzzle::DAY;
use super::{GameTutor, review, told};
use crate::ids::MemberId;
use crate::reply::{Button, Menu, MenuEntry, Row, Screen, Style};
use crate::table::{Damaged, Tabletop};
use crate::view::{Action, Scene, profile, result, rows, screen, text, title};
use crate::words::{Language, key, say};

/// Its subject is the table, and its number the entries played. The argument only keeps ids apart.
pub const REPLAY: Action = Action("replay");
/// The same screen with a menu of moves. That menu's argument is the entries to play.
pub const JUMP: Action = Action("replay-jump");

/// The most entries that Discord shows in a menu.
const MENU_LENGTH: usize = 25;

/// Opens a game's replay at its start.
pub fn button(table: &Tabletop, language: Language) -> Button {
    REPLAY.on(table.id.0, 0).button(say!(language, "button-replay")).emoji("🎞️")
}

/// A finished game as `member` would pick it from a list.
pub fn label(table: &Tabletop, member: MemberId, language: Language) -> String {
    let others = table.in_turn_order().into_iter().filter(|sitter| sitter.id() != Some(member));
    let label = say!(
        language,
        "replay-label",
        id = table.id.to_string(),
        date = date(table.updated_at.div_euclid(DAY)),
        finish = profile::finish(table, member, language),
        who = text::list(others.map(|sitter| text::label(sitter, language)), language),
    );
    text::shortened(label, 100)
}

/// The game after `number` entries. `secrets` is by seat, and a `note` replaces the news of the last move.
pub fn replay<G: GameTutor>(
    table: &Tabletop,
    secrets: &[G::Secrets],
    number: usize,
    note: Option<&str>,
    language: Language,
) -> Result<Screen, Damaged> {
    let last = table.moves.len();
    let number = number.min(last);
    let story = table.story::<G>(number)?;
    let scene = Scene::at(table, &story.game, language);
    let heading = say!(language, "replay-heading", game = title(G::KIND, language), number, last);
    let known = Seat::all(secrets.len()).map(|seat| G::known(&scene, seat, &secrets[seat.index()]));
    let top = text::lines([heading, G::open_picture(&scene), text::small(&text::lines(known))]);
    let status = match (note, story.game.to_move()) {
        (Some(note), _) => note.to_owned(),
        (None, Some(seat)) => say!(language, "replay-to-move", who = scene.who(seat)),
        (None, None) => result::headline::<G>(table, language),
    };
    let events: Vec<&G::Event> = story
        .events
        .iter()
        .filter(|&&(entry, _)| note.is_none() && entry + 1 == number)
        .map(|(_, event)| event)
        .collect();
    let text = text::fitted(events.len(), |count| {
        text::lines([top.clone(), told(&scene, events[..count].iter().copied()), status.clone()])
    });
    Ok(screen(text, controls(table, number, language)))
}

fn controls(table: &Tabletop, number: usize, language: Language) -> Vec<Row> {
    let last = table.moves.len();
    let go = |to: usize, name: &str| {
        REPLAY.on(table.id.0, to).button_for(name, say!(language, key!("button-{name}"))).enabled(to != number)
    };
    let steps = [
        go(0, "first"),
        go(number.saturating_sub(1), "previous"),
        go((number + 1).min(last), "step").style(Style::Primary),
        go(last, "last"),
    ];
    let jump = JUMP.on(table.id.0, number).button(say!(language, "button-jump"));
    [rows(steps), rows([jump, review::button(table, language)])].concat()
}

/// A menu of moves spread evenly over the game, each with what happened.
pub fn jump_menu<G: GameTutor>(table: &Tabletop, language: Language) -> Result<Row, Damaged> {
    let last = table.moves.len();
    let story = table.story::<G>(last)?;
    let names = table.in_turn_order().into_iter().map(|sitter| text::label(sitter, language)).collect();
    let scene = Scene { game: &story.game, names, language };
    let entry = |number: usize| {
        let event = story.events.iter().find(|&&(entry, _)| entry + 1 == number);
        MenuEntry {
            value: number.to_string(),
            label: say!(language, "replay-move", number),
            // Discord counts an emoji as two of its 100 characters.
            detail: event.map(|(_, event)| text::shortened(G::tell(&scene, event), 90)),
            emoji: None,
        }
    };
    let count = last.min(MENU_LENGTH);
    let entries = (1..=count).map(|nth| entry(nth * last / count)).collect();
    Ok(Row::Menu(Menu { id: JUMP.on(table.id.0, 0).id("menu"), prompt: say!(language, "replay-jump"), entries }))
}
