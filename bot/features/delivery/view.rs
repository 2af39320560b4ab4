//! The messages that ping a table's players.

use super::pings::recipients;
use crate::base::delivery::{News, Ping};
use crate::base::ids::MemberId;
use crate::base::reply::Screen;
use crate::base::time::Now;
use crate::base::words::{Key, key, say};
use crate::features::play::view::frame::deadline;
use crate::features::queued_moves::actions::SHOW_QUEUED_MOVE;
use crate::table::{Cancellation, Offer, PublicTable, Stage};
use crate::ui::{note, rows, text, title};

/// Returns the message for `ping`, or `None` if it has no recipients. The front end adds a link to the board.
pub fn line(table: &PublicTable, ping: Ping, now: Now) -> Option<Screen> {
    let (language, pings) = (table.language, Some(recipients(table, ping)).filter(|pings| !pings.is_empty())?);
    let (key, other) = match ping {
        Ping::Invitation(_) if table.is_open_lobby() => (key!("call-terms"), None),
        Ping::Invitation(_) => (key!("call-invitation"), None),
        Ping::AllPlayers => (key!("call-gather"), None),
        Ping::Turn | Ping::SharedTurn(_) | Ping::MentionOnly | Ping::Deferred | Ping::DeferredDue => {
            (key!("call-turn"), None)
        }
        Ping::QueuedMoveFailed => (key!("call-queue-failed"), None),
        Ping::Reminder if table.idle_deadline().is_some() => (key!("call-idle"), None),
        Ping::Reminder => (key!("call-reminder"), None),
        Ping::News(News::Offered, _) => {
            let mut others = table.participants.iter().filter(|it| it.id().is_some_and(|id| !pings.contains(&id)));
            others.find_map(|participant| Some((offered(participant.offer?)?, Some(participant))))?
        }
        Ping::News(News::Declined, _) => (key!("call-declined"), None),
        Ping::News(News::Abandoned, _) => (key!("call-abandoned"), None),
        Ping::News(News::Closed, _) => {
            (closed(table), table.participants.iter().find(|participant| participant.has_won()))
        }
    };
    let who = text::list(pings.iter().copied().map(text::mention), language);
    let other = other.map(|participant| text::name(participant, language)).unwrap_or_default();
    let game = title(table.terms.kind, language);
    let idle_deadline = table.idle_deadline().map(|at| text::relative_time(now.wall_at(at)));
    let deadline = deadline(table, now).or(idle_deadline).unwrap_or_default();
    let why =
        (ping == Ping::QueuedMoveFailed).then(|| SHOW_QUEUED_MOVE.at(table).button(say!(language, "button-queue-why")));
    Some(Screen { pings, rows: rows(why), ..note(say!(language, key, who, other, game, deadline)) })
}

fn offered(offer: Offer) -> Option<Key> {
    match offer {
        Offer::Draw => Some(key!("call-draw")),
        Offer::Pause => Some(key!("call-pause")),
        Offer::Resume => Some(key!("call-resume")),
        Offer::Undo => Some(key!("call-undo")),
        Offer::AllowUndo | Offer::Resign => None,
    }
}

fn closed(table: &PublicTable) -> Key {
    match table.stage {
        Stage::Cancelled { why: Cancellation::Declined, .. } => key!("call-challenge-declined"),
        Stage::Cancelled { why: Cancellation::Expired, .. } => key!("call-expired"),
        Stage::Over { void: false, .. } if table.participants.iter().any(|participant| participant.has_won()) => {
            key!("call-won")
        }
        Stage::Over { void: false, .. } => key!("call-drawn"),
        _ => key!("call-called-off"),
    }
}

/// Tells a member that a game goes on without them.
pub fn put_out(table: &PublicTable, member: MemberId) -> Screen {
    let language = table.language;
    let why = table.participant(member).and_then(|participant| participant.handed_over);
    let left = why.map(|why| say!(language, key!("left-{why}"), who = text::mention(member))).unwrap_or_default();
    let taken_over = say!(language, "call-taken-over", game = title(table.terms.kind, language));
    Screen { pings: vec![member], ..note(say!(language, "two-sentences", first = left, second = taken_over)) }
}
