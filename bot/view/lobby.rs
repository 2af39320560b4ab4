//! A table before its game: an open lobby, an invitation, or rock-paper-scissors.

use menagerie_ai::Level;

use super::frame::{deadline, footer, heading};
use super::{GameView, note, rows, screen, text};
use crate::actions::{ACCEPT, ADD_COMPUTER, BEGIN, CANCEL, DECLINE, HAND, JOIN, LEAVE, MANAGE, REMOVE, RESIGN, RULES};
use crate::reply::{Button, MenuEntry, Row, Screen, Style};
use crate::table::{Damaged, First, Hand, Sitter, Stage, Tabletop};
use crate::time::Now;
use crate::words::{Language, key, say};

pub(super) fn lobby<G: GameView>(table: &Tabletop, language: Language, now: Now) -> Result<Screen, Damaged> {
    let (body, controls) = match table.stage {
        Stage::Hands { .. } => hands(table, language),
        Stage::Lobby { .. } if table.is_invitation() => invitation(table, language),
        Stage::Lobby { .. } if table.begins_when_full() => open_challenge(table, language),
        Stage::Lobby { .. } => open_lobby(table, language),
        Stage::Cancelled { why, .. } => {
            return Ok(note(text::lines([heading::<G>(language), say!(language, key!("closed-{why}"))])));
        }
        Stage::Running { .. } | Stage::Over { .. } => return Ok(note(heading::<G>(language))),
    };
    let mut terms = vec![
        say!(language, "terms-rules", rules = G::rules_summary(table.rules::<G>()?, language)),
        say!(language, "terms-pace", pace = say!(language, key!("pace-{}", table.terms.pace))),
    ];
    if table.terms.first != First::Lot {
        terms.push(say!(language, "terms-first", first = say!(language, key!("first-{}", table.terms.first))));
    }
    let expiry = deadline(table, now).map(|deadline| say!(language, "lobby-expiry", deadline));
    let terms = terms.into_iter().filter(|_| table.stage.is_lobby());
    let text = text::lines(
        [heading::<G>(language), body].into_iter().chain(terms).chain(expiry).chain([footer::<G>(table, language)?]),
    );
    Ok(screen(text, controls))
}

pub fn host_name(table: &Tabletop, language: Language) -> String {
    table
        .stage
        .host()
        .and_then(|host| table.sitter(host))
        .map_or_else(|| say!(language, "anonymous"), |host| text::name(host, language))
}

fn rules_button(table: &Tabletop, language: Language) -> Button {
    RULES.on(Some(table.id), 0).button_for(table.terms.kind, say!(language, "button-rules")).emoji("📖")
}

fn open_lobby(table: &Tabletop, language: Language) -> (String, Vec<Row>) {
    let players = table.terms.kind.players();
    let intro = say!(
        language,
        "lobby-open",
        host = host_name(table, language),
        seated = table.sitters.len(),
        most = *players.end()
    );
    let seats = table.sitters.iter().map(|sitter| format!("- {}", text::name(sitter, language)));
    let mut controls = rows([
        JOIN.at(table).button(say!(language, "button-join")).style(Style::Success),
        LEAVE.at(table).button(say!(language, "button-leave")),
        BEGIN.at(table).button(say!(language, "button-begin")).style(Style::Primary),
    ]);
    let computer = |level| {
        ADD_COMPUTER
            .at(table)
            .button_for(level, say!(language, "button-add-computer", level = say!(language, key!("level-{level}"))))
    };
    controls.extend(rows(Level::ALL.iter().map(|&level| computer(level).emoji("🤖"))));
    controls.extend(rows([rules_button(table, language), MANAGE.at(table).button(say!(language, "button-manage"))]));
    (text::lines([intro].into_iter().chain(seats)), controls)
}

fn open_challenge(table: &Tabletop, language: Language) -> (String, Vec<Row>) {
    let controls = rows([
        JOIN.at(table).button(say!(language, "button-accept")).style(Style::Success),
        CANCEL.at(table).button(say!(language, "button-withdraw")),
        rules_button(table, language),
    ]);
    (say!(language, "lobby-open-challenge", host = host_name(table, language)), controls)
}

fn invitation(table: &Tabletop, language: Language) -> (String, Vec<Row>) {
    let who = text::list(table.awaited().map(|sitter| text::address(sitter, language)), language);
    let host = host_name(table, language);
    let score = |sitter: &Sitter| {
        format!("- {} · {}", text::name(sitter, language), say!(language, "series-wins", wins = sitter.series))
    };
    let body = match table.rematch_of {
        Some(_) => {
            text::lines([say!(language, "lobby-rematch", host, who)].into_iter().chain(table.sitters.iter().map(score)))
        }
        None => say!(language, "lobby-challenge", host, who),
    };
    let controls = rows([
        ACCEPT.at(table).button(say!(language, "button-accept")).style(Style::Success),
        DECLINE.at(table).button(say!(language, "button-decline")),
        CANCEL.at(table).button(say!(language, "button-withdraw")),
        rules_button(table, language),
    ]);
    (body, controls)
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

fn hands(table: &Tabletop, language: Language) -> (String, Vec<Row>) {
    let played = table.stage.opening().map_or(&[][..], |opening| &opening.hands);
    let tie = played.last().map(|&[hand, _]| say!(language, "hands-tie", hand = hand_name(hand, language)));
    let who = text::list(table.awaited().map(|sitter| text::address(sitter, language)), language);
    let ids = HAND.on(table.id, played.len());
    let choices =
        Hand::ALL.map(|hand| ids.button_for(hand, say!(language, key!("hand-{hand}"))).emoji(hand_emoji(hand)));
    let leave = RESIGN.at(table).button(say!(language, "button-withdraw"));
    (text::lines(tie.into_iter().chain([say!(language, "hands-ask", who)])), rows(choices.into_iter().chain([leave])))
}

/// The host's private controls.
pub fn manage(table: &Tabletop, language: Language) -> Screen {
    let (ids, mut entries) = (REMOVE.at(table), Vec::<MenuEntry>::new());
    for sitter in table.sitters.iter().filter(|sitter| sitter.id() != table.stage.host()) {
        let entry = ids.entry(sitter.player, text::label(sitter, language));
        if entries.iter().all(|other| other.value != entry.value) {
            entries.push(entry);
        }
    }
    let menu = (!entries.is_empty()).then(|| ids.menu("", say!(language, "manage-remove"), entries));
    let cancel = rows([CANCEL.at(table).button(say!(language, "button-cancel-lobby")).style(Style::Danger)]);
    screen(say!(language, "manage"), menu.into_iter().chain(cancel).collect())
}
