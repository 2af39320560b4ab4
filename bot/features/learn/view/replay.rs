//! The replay of a finished game and the history of a running game, one move at a time.

use menagerie_rules::Seat;

use super::buttons::review_button;
use super::{GameTutor, recent_events};
use crate::base::ids::{MemberId, TableId};
use crate::base::reply::{MenuEntry, Row, Screen, Style};
use crate::base::time::date_of;
use crate::base::words::{Language, key, say};
use crate::features::play::view::result;
use crate::features::ratings::view::profile;
use crate::table::{Damaged, PublicTable, Story};
use crate::ui::actions::{HISTORY, JUMP, REPLAY};
use crate::ui::buttons::Action;
use crate::ui::way_back::way_back;
use crate::ui::{Scene, measure, rows, screen, text, tiles, title};

/// The most entries that Discord shows in a menu.
const MENU_LENGTH: usize = 25;

/// Returns the label of a finished game, for a list from which `member` picks one.
pub fn label(table: &PublicTable, member: MemberId, language: Language) -> String {
    let others = table.in_turn_order().into_iter().filter(|participant| participant.id() != Some(member));
    let label = say!(
        language,
        "replay-label",
        id = table.id.to_string(),
        date = date_of(table.updated_at.day()).to_string(),
        finish = profile::finish(table, member, language),
        who = text::list(others.map(|participant| text::label(participant, language)), language),
    );
    text::shortened(label, 100)
}

/// Draws a finished game after `number` entries, with what the players knew in private. `secrets` is indexed by seat.
pub fn replay<G: GameTutor>(
    table: &PublicTable,
    secrets: &[G::Secrets],
    number: usize,
    jump_menu: Option<Row>,
    language: Language,
) -> Result<Screen, Damaged> {
    let number = number.min(table.moves.len());
    let picture = |scene: &Scene<'_, G>| {
        let known = Seat::all(secrets.len()).map(|seat| G::known(scene, seat, &secrets[seat.index()]));
        text::lines([G::open_picture(scene), text::small(&text::lines(known))])
    };
    let jump = JUMP.on(table.id, number).button(say!(language, "button-jump"));
    let mut controls = steps(REPLAY, table, number, language);
    controls.extend(rows([jump, review_button(table, language)]));
    controls.extend(jump_menu);
    position(table, number, picture, &controls, language)
}

/// Draws a running game after `number` entries, as its public board showed it.
pub fn history<G: GameTutor>(
    table: &PublicTable,
    number: usize,
    member: MemberId,
    language: Language,
) -> Result<Screen, Damaged> {
    let number = number.min(table.moves.len());
    let controls = [steps(HISTORY, table, number, language), rows([way_back(table, member, language)])].concat();
    position(table, number, G::picture, &controls, language)
}

fn position<G: GameTutor>(
    table: &PublicTable,
    number: usize,
    picture: impl Fn(&Scene<'_, G>) -> String,
    controls: &[Row],
    language: Language,
) -> Result<Screen, Damaged> {
    let Story { game, events } = table.story::<G>(number)?;
    let recent = events.into_iter().filter(|&(entry, _)| entry + 1 == number).map(|(_, event)| event);
    let scene = Scene::at(table, &game, language).after(recent);
    let heading = say!(language, "replay-heading", game = title(G::KIND, language), number, last = table.moves.len());
    let status = match game.to_move() {
        Some(seat) => say!(language, "replay-to-move", who = scene.short_who(seat, 150)),
        None => result::headline(table, &scene),
    };
    Ok(scene.sized(measure::SCREEN, |scene| {
        screen(text::lines([heading.clone(), picture(scene), recent_events(scene), status.clone()]), controls.to_vec())
    }))
}

fn steps(action: Action<TableId, String>, table: &PublicTable, number: usize, language: Language) -> Vec<Row> {
    let last = table.moves.len();
    let go = |to: usize, name: &str, emoji| {
        let button = action.on(table.id, to).button_for(name.to_owned(), say!(language, key!("button-{name}")));
        // Four labels would not fit across a phone.
        button.emoji(emoji).emoji_only().enabled(to != number)
    };
    rows([
        go(0, "first", "⏮️"),
        go(number.saturating_sub(1), "previous", "◀️"),
        go((number + 1).min(last), "step", "▶️").style(Style::Primary),
        go(last, "last", "⏭️"),
    ])
}

/// Returns a menu of moves spread evenly over the game, each with a description.
pub fn jump_menu<G: GameTutor>(table: &PublicTable, language: Language) -> Result<Row, Damaged> {
    let last = table.moves.len();
    let story = table.story::<G>(last)?;
    let names = table.in_turn_order().into_iter().map(|participant| text::label(participant, language)).collect();
    let scene = Scene::new(&story.game, names, language);
    let ids = JUMP.on(table.id, 0);
    let entry = |number: usize| {
        let event = story.events.iter().find(|&&(entry, _)| entry + 1 == number);
        MenuEntry {
            // Discord counts an emoji as two of its 100 characters.
            detail: event.map(|(_, event)| text::shortened(tiles::plain(&G::tell(&scene, event)).into_owned(), 90)),
            ..ids.entry(Some(number), say!(language, "replay-move", number))
        }
    };
    let count = last.min(MENU_LENGTH);
    let entries = (1..=count).map(|nth| entry(nth * last / count)).collect();
    Ok(ids.menu("menu", say!(language, "replay-jump"), entries))
}
