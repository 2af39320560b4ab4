//! A finished game, a move at a time.

use menagerie_rules::Seat;

use super::buttons::review_button;
use super::date::date;
use super::{GameTutor, told};
use crate::actions::{JUMP, REPLAY};
use crate::ids::MemberId;
use crate::reply::{MenuEntry, Row, Screen, Style};
use crate::table::{Damaged, Tabletop};
use crate::view::{Scene, profile, result, rows, screen, text, title};
use crate::words::{Language, key, say};

/// The most entries that Discord shows in a menu.
const MENU_LENGTH: usize = 25;

/// A finished game as `member` would pick it from a list.
pub fn label(table: &Tabletop, member: MemberId, language: Language) -> String {
    let others = table.in_turn_order().into_iter().filter(|sitter| sitter.id() != Some(member));
    let label = say!(
        language,
        "replay-label",
        id = table.id.to_string(),
        date = date(table.updated_at.day()),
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
        REPLAY.on(table.id, to).button_for(name.to_owned(), say!(language, key!("button-{name}"))).enabled(to != number)
    };
    let steps = [
        go(0, "first"),
        go(number.saturating_sub(1), "previous"),
        go((number + 1).min(last), "step").style(Style::Primary),
        go(last, "last"),
    ];
    let jump = JUMP.on(table.id, number).button(say!(language, "button-jump"));
    [rows(steps), rows([jump, review_button(table, language)])].concat()
}

/// A menu of moves spread evenly over the game, each with what happened.
pub fn jump_menu<G: GameTutor>(table: &Tabletop, language: Language) -> Result<Row, Damaged> {
    let last = table.moves.len();
    let story = table.story::<G>(last)?;
    let names = table.in_turn_order().into_iter().map(|sitter| text::label(sitter, language)).collect();
    let scene = Scene { game: &story.game, names, language };
    let ids = JUMP.on(table.id, 0);
    let entry = |number: usize| {
        let event = story.events.iter().find(|&&(entry, _)| entry + 1 == number);
        MenuEntry {
            // Discord counts an emoji as two of its 100 characters.
            detail: event.map(|(_, event)| text::shortened(G::tell(&scene, event), 90)),
            ..ids.entry(Some(number), say!(language, "replay-move", number))
        }
    };
    let count = last.min(MENU_LENGTH);
    let entries = (1..=count).map(|nth| entry(nth * last / count)).collect();
    Ok(ids.menu("menu", say!(language, "replay-jump"), entries))
}
