//! The board of a table before its game: an open lobby, an invitation, or rock-paper-scissors.

use super::terms;
use crate::base::ids::TableId;
use crate::base::reply::{Button, MenuEntry, Row, Screen, Style};
use crate::base::time::Now;
use crate::base::words::{Language, key, say};
use crate::features::access::view::block_button;
use crate::features::play::view::frame::{deadline, heading, my_data};
use crate::table::{Damaged, Difficulty, Hand, Participant, PublicTable, Stage};
use crate::ui::actions::{
    ACCEPT, ADD_COMPUTER, AGREE, BEGIN, BEGIN_SOLO, CANCEL, DECLINE, FILL, HAND, JOIN, LEAVE, REMOVE, RESIGN, RULES,
    TERMS,
};
use crate::ui::buttons::Action;
use crate::ui::{GameView, measure, note, rows, screen, text};

pub fn lobby<G: GameView>(table: &PublicTable, language: Language, now: Now) -> Result<Screen, Damaged> {
    let (body, controls) = match table.stage {
        Stage::Hands { .. } => hands(table, language),
        Stage::Lobby { .. } if table.is_invitation() => invitation(table, language),
        Stage::Lobby { .. } if table.begins_when_full() => open_challenge(table, language),
        Stage::Lobby { .. } => open_lobby(table, language),
        Stage::Cancelled { why, .. } => {
            let text = text::lines([heading::<G>(language), say!(language, key!("closed-{why}"))]);
            return Ok(screen(text, rows(block_button(table, language).into_iter().chain(my_data(table, language)))));
        }
        Stage::Running { .. } | Stage::Over { .. } => return Ok(note(heading::<G>(language))),
    };
    let terms = if table.stage.is_lobby() { terms::summary::<G>(table, language)? } else { String::new() };
    let expiry = deadline(table, now).map(|deadline| say!(language, "lobby-expiry", deadline)).unwrap_or_default();
    let text = text::lines([heading::<G>(language), body, terms, text::small(&expiry)]);
    Ok(screen(text, controls))
}

fn terms_buttons(table: &PublicTable, language: Language) -> [Button; 2] {
    [
        TERMS.at(table).button(say!(language, "button-terms")),
        RULES.on(Some(table.id), 0).button_for(table.terms.kind, say!(language, "button-rules")),
    ]
}

/// Returns a button that agrees to the terms as they are now.
fn consent(action: Action<TableId, u16>, table: &PublicTable, label: String) -> Button {
    action.at(table).button_for(table.terms.digest(), label).style(Style::Success)
}

fn seat_line(participant: &Participant, language: Language) -> String {
    format!("- {}", measure::clipped(&text::name(participant, language), 200))
}

fn open_lobby(table: &PublicTable, language: Language) -> (String, Vec<Row>) {
    let host = measure::clipped(&text::host_name(table, language), 160);
    let most = *table.terms.kind.players().end();
    let intro = say!(language, "lobby-open", host, seated = table.participants.len(), most);
    let seats = table.participants.iter().map(|participant| seat_line(participant, language));
    let who = text::list(table.awaited().map(|participant| text::address(participant, language)), language);
    let asked = (!who.is_empty()).then(|| say!(language, "lobby-consent", who));
    let has_waited = table.has_waited() && !table.is_full() && asked.is_none();
    let is_alone = table.participants.len() == 1;
    let mut controls = rows(
        [consent(JOIN, table, say!(language, "button-join")), LEAVE.at(table).button(say!(language, "button-leave"))]
            .into_iter()
            .chain((!is_alone).then(|| BEGIN.at(table).button(say!(language, "button-begin")).style(Style::Primary))),
    );
    let [settings, rules] = terms_buttons(table, language);
    let solo = BEGIN_SOLO.at(table).button(say!(language, "button-play-computer")).style(Style::Primary);
    // The last of the five controls is whichever the lobby needs most.
    let last = if asked.is_some() {
        rows([consent(AGREE, table, say!(language, "button-agree"))])
    } else if has_waited {
        rows([FILL.at(table).button(say!(language, "button-fill")).style(Style::Primary)])
    } else if table.is_full() {
        rows([rules])
    } else {
        vec![computer_menu(table, language)]
    };
    controls.extend(rows(is_alone.then_some(solo).into_iter().chain([settings])));
    controls.extend(last);
    let waited = has_waited.then(|| say!(language, "lobby-waited"));
    (text::lines([intro].into_iter().chain(seats).chain(asked).chain(waited)), controls)
}

fn computer_menu(table: &PublicTable, language: Language) -> Row {
    let ids = ADD_COMPUTER.at(table);
    let entry = |&level: &Difficulty| MenuEntry {
        detail: Some(say!(language, key!("level-about-{level}"))),
        ..ids.entry(level, say!(language, "computer-name", level = say!(language, key!("level-{level}"))))
    };
    ids.menu("", say!(language, "lobby-add-computer"), Difficulty::ALL.iter().map(entry).collect())
}

fn open_challenge(table: &PublicTable, language: Language) -> (String, Vec<Row>) {
    let answers = [
        consent(JOIN, table, say!(language, "button-accept")),
        CANCEL.at(table).button(say!(language, "button-withdraw")),
    ];
    let controls = [rows(answers), rows(terms_buttons(table, language))].concat();
    (say!(language, "lobby-open-challenge", host = text::host_name(table, language)), controls)
}

fn invitation(table: &PublicTable, language: Language) -> (String, Vec<Row>) {
    let who = text::list(table.awaited().map(|participant| text::address(participant, language)), language);
    let host = text::host_name(table, language);
    let score = |participant: &Participant| {
        format!("{} · {}", seat_line(participant, language), say!(language, "series-wins", wins = participant.series))
    };
    let body = match table.rematch_of {
        Some(_) => text::lines(
            [say!(language, "lobby-rematch", host, who)].into_iter().chain(table.participants.iter().map(score)),
        ),
        None => say!(language, "lobby-challenge", host, who),
    };
    let answers = [
        consent(ACCEPT, table, say!(language, "button-accept")),
        DECLINE.at(table).button(say!(language, "button-decline")),
        CANCEL.at(table).button(say!(language, "button-withdraw")),
    ];
    // The Rules button is also under Settings, so My data can take its place.
    let [settings, rules] = terms_buttons(table, language);
    let others = [settings, my_data(table, language).unwrap_or(rules)];
    (body, [rows(answers), rows(others)].concat())
}

fn hand_emoji(hand: Hand) -> &'static str {
    match hand {
        Hand::Rock => "✊",
        Hand::Paper => "✋",
        Hand::Scissors => "✌️",
    }
}

pub fn hand_name(hand: Hand, language: Language) -> String {
    format!("{} {}", hand_emoji(hand), say!(language, key!("hand-{hand}")))
}

fn hands(table: &PublicTable, language: Language) -> (String, Vec<Row>) {
    let played = table.stage.opening().map_or(&[][..], |opening| &opening.hands);
    let tie = played.last().map(|&[hand, _]| say!(language, "hands-tie", hand = hand_name(hand, language)));
    let who = text::list(table.awaited().map(|participant| text::address(participant, language)), language);
    let ids = HAND.on(table.id, played.len());
    let choices =
        Hand::ALL.map(|hand| ids.button_for(hand, say!(language, key!("hand-{hand}"))).emoji(hand_emoji(hand)));
    let leave = RESIGN.at(table).button(say!(language, "button-withdraw"));
    (text::lines(tie.into_iter().chain([say!(language, "hands-ask", who)])), [rows(choices), rows([leave])].concat())
}

/// Draws the host's private controls.
pub fn manage(table: &PublicTable, language: Language) -> Screen {
    let (ids, mut entries) = (REMOVE.at(table), Vec::<MenuEntry>::new());
    for participant in table.participants.iter().filter(|participant| participant.id() != table.stage.host()) {
        let entry = ids.entry(participant.player, text::label(participant, language));
        if entries.iter().all(|other| other.value != entry.value) {
            entries.push(entry);
        }
    }
    let menu = (!entries.is_empty()).then(|| ids.menu("", say!(language, "manage-remove"), entries));
    let cancel = rows([CANCEL.at(table).button(say!(language, "button-cancel-lobby")).style(Style::Danger)]);
    screen(say!(language, "manage"), menu.into_iter().chain(cancel).collect())
}
