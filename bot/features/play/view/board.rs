//! A table's one public message, at every stage.

use super::{result, running};
use crate::base::delivery::{BoardId, Delivery, News, Ping};
use crate::base::ids::TableId;
use crate::base::kind::with_game;
use crate::base::reply::{Board, PingKind, Screen};
use crate::base::time::Now;
use crate::base::words::{Language, say};
use crate::features::delivery;
use crate::features::lobby::view::board;
use crate::table::{Damaged, PublicTable, Stage};
use crate::ui::{GameView, note, text, title};

pub fn board<G: GameView>(table: &PublicTable, delivery: Delivery, now: Now) -> Result<Board, Damaged> {
    let language = table.language;
    let mut screen = if delivery.wants_thread {
        note(say!(language, "thread-signpost", game = title(G::KIND, language), players = players(table)))
    } else {
        picture::<G>(table, delivery.ping, language, now, G::Focus::default())?
    };
    let ping = delivery.ping.filter(|_| !delivery.wants_thread);
    // A board does not mention the recipients of news, so only other pings can be sent with it.
    if let Some(ping) = ping.filter(|ping| delivery.ping_version == delivery.version && !matches!(ping, Ping::News(..)))
    {
        screen.pings = delivery::pings::recipients(table, ping);
    }
    Ok(Board {
        id: BoardId::Table(table.id),
        version: delivery.version,
        place: table.place,
        screen,
        ping_version: delivery.ping_version,
        ping: ping.and_then(|ping| delivery::view::line(table, ping, now)),
        ping_kind: match ping {
            Some(Ping::MentionOnly) => PingKind::Light,
            Some(Ping::QueuedMoveFailed) => PingKind::Separate,
            Some(Ping::News(News::Offered | News::Declined, _)) => PingKind::Additional,
            _ => PingKind::Usual,
        },
        thread: delivery.wants_thread.then(|| thread_name(table)),
        shown: delivery.shown,
    })
}

/// Returns the board's text and the controls for `focus`. The last `ping` decides whom the text mentions.
pub fn picture<G: GameView>(
    table: &PublicTable,
    ping: Option<Ping>,
    language: Language,
    now: Now,
    focus: G::Focus,
) -> Result<Screen, Damaged> {
    let screen = match table.stage {
        Stage::Lobby { .. } | Stage::Hands { .. } | Stage::Cancelled { .. } => board::lobby::<G>(table, language, now),
        Stage::Running { to_move, .. } => running::board::<G>(table, to_move, ping, language, now, focus),
        Stage::Over { .. } => result::board::<G>(table, language),
    };
    Ok(Screen { secrets_of: secrets_of(table), ..screen? })
}

/// Returns the value of [`Screen::secrets_of`] for a reply about this table.
pub fn secrets_of(table: &PublicTable) -> Option<TableId> {
    let deals_secrets = with_game!(table.terms.kind, G => table.rules::<G>().is_ok_and(G::deals_secrets));
    (deals_secrets && table.stage.is_open()).then_some(table.id)
}

fn players(table: &PublicTable) -> String {
    text::list(
        table.in_turn_order().into_iter().map(|participant| text::name(participant, table.language)),
        table.language,
    )
}

fn thread_name(table: &PublicTable) -> String {
    let players = text::list(
        table.participants.iter().map(|participant| text::label(participant, table.language)),
        table.language,
    );
    text::shortened(format!("{} · {players}", title(table.terms.kind, table.language)), 90)
}
