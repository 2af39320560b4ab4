//! A table's one public message, at every stage.

use super::frame::deadline;
use super::{GameView, lobby, note, result, running, text, title};
use crate::delivery::{BoardId, Delivery, Ping};
use crate::ids::MemberId;
use crate::reply::{Board, Screen};
use crate::table::{Damaged, Sitter, Stage, Tabletop};
use crate::time::Now;
use crate::words::{Language, key, say};

pub fn board<G: GameView>(table: &Tabletop, delivery: Delivery, now: Now) -> Result<Board, Damaged> {
    let language = table.language;
    let mut screen = if delivery.wants_thread {
        note(say!(language, "thread-signpost", game = title(G::KIND, language), players = players(table)))
    } else {
        picture::<G>(table, delivery.ping, language, now, G::Focus::default())?
    };
    let ping = delivery.ping.filter(|_| !delivery.wants_thread);
    if delivery.ping_version == delivery.version {
        screen.pings = pinged(table, ping);
    }
    Ok(Board {
        id: BoardId::Table(table.id),
        version: delivery.version,
        place: table.place,
        screen,
        ping_version: delivery.ping_version,
        ping: ping_line(table, ping, now),
        thread: delivery.wants_thread.then(|| thread_name(table)),
        shown: delivery.shown,
    })
}

/// The board's text and controls, with these in `focus`. Its last `ping` decides whom it mentions.
pub fn picture<G: GameView>(
    table: &Tabletop,
    ping: Option<Ping>,
    language: Language,
    now: Now,
    focus: G::Focus,
) -> Result<Screen, Damaged> {
    match table.stage {
        Stage::Lobby { .. } | Stage::Hands { .. } | Stage::Cancelled { .. } => lobby::lobby::<G>(table, language, now),
        Stage::Running { to_move, .. } => running::board::<G>(table, to_move, ping, language, now, focus),
        Stage::Over { .. } => result::board::<G>(table, language),
    }
}

fn players(table: &Tabletop) -> String {
    text::list(table.in_turn_order().into_iter().map(|sitter| text::name(sitter, table.language)), table.language)
}

fn thread_name(table: &Tabletop) -> String {
    let players = text::list(table.sitters.iter().map(|sitter| text::label(sitter, table.language)), table.language);
    text::shortened(format!("{} · {players}", title(table.terms.kind, table.language)), 90)
}

/// The members whom the table's last ping is for.
fn pinged(table: &Tabletop, ping: Option<Ping>) -> Vec<MemberId> {
    match ping {
        None => Vec::new(),
        Some(Ping::Gather) => table.members().collect(),
        Some(Ping::Invitation) => table.awaited().filter_map(Sitter::id).collect(),
        Some(Ping::Turn | Ping::Nearby | Ping::Reminder) => {
            table.awaited().filter(|sitter| sitter.wants_notifications).filter_map(Sitter::id).collect()
        }
    }
}

fn ping_line(table: &Tabletop, ping: Option<Ping>, now: Now) -> Option<Screen> {
    let (language, pings) = (table.language, pinged(table, ping));
    let key = match ping.filter(|_| !pings.is_empty())? {
        Ping::Nearby => return None,
        Ping::Invitation if table.is_open_lobby() => key!("call-terms"),
        Ping::Invitation => key!("call-invitation"),
        Ping::Gather => key!("call-gather"),
        Ping::Turn => key!("call-turn"),
        Ping::Reminder => key!("call-reminder"),
    };
    let who = text::list(pings.iter().copied().map(text::mention), language);
    let deadline = deadline(table, now).unwrap_or_default();
    Some(Screen { pings, ..note(say!(language, key, who, game = title(table.terms.kind, language), deadline)) })
}
