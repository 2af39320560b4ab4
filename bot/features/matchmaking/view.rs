//! The screens of `/play`: the list of waiting tables, and the messages that call somebody to a table.

use crate::base::ids::MemberId;
use crate::base::kind::{Kind, with_game};
use crate::base::reply::{Button, Screen, Style};
use crate::base::words::{Language, key, say};
use crate::table::{Difficulty, PublicTable};
use crate::ui::actions::{FIND, PLAY_COMPUTER, PREFER, Preference, TAKE};
use crate::ui::{GameView, Linked, measure, note, pairs, rows, screen, text, title};

/// The most tables in the list. Their buttons fill the three rows that the other buttons leave free.
const MOST_LISTED: usize = 6;

fn emoji(kind: Kind) -> &'static str {
    with_game!(kind, G => G::EMOJI)
}

fn pace(table: &PublicTable, language: Language) -> String {
    say!(language, key!("pace-{}", table.terms.pace))
}

fn take_button(table: &PublicTable, label: String) -> Button {
    TAKE.at(table).button_for(table.terms.digest(), label).style(Style::Success)
}

fn computer_button(kind: Kind, label: String) -> Button {
    PLAY_COMPUTER.alone().button_for((kind, Difficulty::Matched), label)
}

/// Lists the oldest offers and lobbies with a button for each, followed by the ways to start another game.
pub fn waiting(tables: &[Linked<'_, PublicTable>], caller: MemberId, language: Language) -> Screen {
    let heading = say!(language, if tables.is_empty() { key!("play-nobody") } else { key!("play-heading") });
    let find = |&kind: &Kind| {
        let label = say!(language, key!("{kind}-open-button"));
        FIND.alone().button_for(kind, label).style(Style::Primary)
    };
    let computer = |&kind: &Kind| computer_button(kind, say!(language, "button-computer")).emoji(emoji(kind));
    let others = [rows(Kind::ALL.iter().map(find)), rows(Kind::ALL.iter().map(computer))].concat();
    measure::fitted(tables.len().min(MOST_LISTED), |count| {
        let listed = (1..).zip(&tables[..count]);
        let entries = listed.clone().map(|(number, table)| entry(number, table, language));
        let last = match tables.len() - count {
            0 => text::small(&say!(language, "play-alerts-hint")),
            count => say!(language, "and-more", count),
        };
        let offers = listed.filter(|(_, table)| !table.seats(caller));
        let offers = pairs(offers.map(|(number, table)| entry_button(number, table, language)));
        screen(
            text::lines([heading.clone()].into_iter().chain(entries).chain([last])),
            [offers, others.clone()].concat(),
        )
    })
}

fn entry(number: usize, table: &Linked<'_, PublicTable>, language: Language) -> String {
    let (game, host) = (title(table.terms.kind, language), measure::clipped(&text::host_name(table, language), 95));
    let most = *table.terms.kind.players().end();
    let seats = (!table.begins_when_full()).then(|| format!("{}/{most}", table.participants.len()));
    let stakes = (!table.is_rated()).then(|| say!(language, "unrated"));
    let terms: Vec<String> =
        seats.into_iter().chain([pace(table, language)]).chain(stakes).chain([table.link.clone()]).collect();
    format!("**{number}.** {game} · {host}\n{}", text::small(&terms.join(" · ")))
}

fn entry_button(number: usize, table: &PublicTable, language: Language) -> Button {
    let verb = say!(language, if table.begins_when_full() { key!("button-accept") } else { key!("button-join") });
    take_button(table, format!("{number}. {verb}"))
}

/// Tells the caller which game they have just been seated in.
pub fn seated(table: &Linked<'_, PublicTable>, caller: MemberId, language: Language) -> Screen {
    let others = table.participants.iter().filter(|participant| participant.id() != Some(caller));
    let who = text::list(others.map(|participant| text::name(participant, language)), language);
    let key = if table.stage.is_lobby() { key!("play-joined") } else { key!("play-begun") };
    let (game, pace) = (title(table.terms.kind, language), pace(table, language));
    note(say!(language, key, game, who, pace, link = &table.link))
}

pub fn still_waiting(table: &Linked<'_, PublicTable>, language: Language) -> Screen {
    let computer = computer_button(table.terms.kind, say!(language, "button-play-computer")).emoji("🤖");
    screen(say!(language, "play-still-waiting", link = &table.link), rows([computer]))
}

pub fn alert(table: &PublicTable, members: Vec<MemberId>) -> Screen {
    let language = table.language;
    let (host, game) = (text::host_name(table, language), title(table.terms.kind, language));
    let who: Vec<String> = members.iter().copied().map(text::mention).collect();
    let text =
        text::lines([say!(language, "alert", host, game, pace = pace(table, language)), text::small(&who.join(" "))]);
    let stop = PREFER.alone().button_for(Preference::Alerts, say!(language, "button-alerts-off"));
    Screen { pings: members, ..screen(text, rows([take_button(table, say!(language, "button-play")), stop])) }
}

pub fn call_host(table: &Linked<'_, PublicTable>, host: MemberId, guest: &str) -> Screen {
    let (language, link) = (table.language, &table.link);
    let text = say!(language, "call-host", host = text::mention(host), who = text::member_name(guest, language), link);
    Screen { pings: vec![host], ..note(text) }
}
