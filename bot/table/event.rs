//! What a change to a table reports, so that other features can react without the table knowing of them.

use std::ops::{Add, AddAssign};

use crate::base::delivery::Audience;
use crate::base::ids::MemberId;

/// Something that has happened at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Some members are asked to accept the table's terms.
    Invited,
    /// The players may not know where the table is, because it has moved or has begun while they were elsewhere.
    Summoned,
    /// The game is to move into a thread of its own.
    ThreadRequested,
    /// The game stays where it is now, and no longer waits for a thread.
    PlaceSettled,
    /// Messages can no longer be sent to the table's channel.
    BecameUnreachable,
    /// The lobby has ended, and the game is under way.
    Began,
    Moved,
    TurnBegan,
    /// The mover's queued move could not be played, so they must choose. It follows [`Event::TurnBegan`].
    QueuedMoveFailed,
    /// The mover has not moved by the time that the timer's `nudge_at` names.
    TurnIdle,
    /// The mover's time is nearly over.
    TurnEnding,
    Paused,
    /// An offer waits for the consent of these players.
    Offered(Audience),
    /// The offers of these players were declined.
    Declined(Audience),
    /// This member was removed or ran out of time, and a computer has taken over their seat.
    PlayerOut(MemberId),
    /// The game ended, or the lobby was cancelled, while these players were seated.
    Ended(Audience),
    /// The game of these players ended because nobody moved. It follows [`Event::Ended`].
    Abandoned(Audience),
    /// The table was made void, so its result does not count.
    Voided,
}

/// The events of one change, in the order in which they happened.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use = "pass a table's events to `Transaction::apply`"]
pub struct Events(Vec<Event>);

impl Events {
    /// The events of a change that only the board shows.
    pub const NONE: Self = Self(Vec::new());

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Event> + '_ {
        self.0.iter().copied()
    }

    pub fn contains(&self, event: Event) -> bool {
        self.0.contains(&event)
    }

    /// Returns whether the change closed the table.
    pub fn has_ended(&self) -> bool {
        self.iter().any(|event| matches!(event, Event::Ended(_)))
    }
}

impl From<Event> for Events {
    fn from(event: Event) -> Self {
        Self(vec![event])
    }
}

impl From<Option<Event>> for Events {
    fn from(event: Option<Event>) -> Self {
        Self(event.into_iter().collect())
    }
}

impl<Later: Into<Self>> AddAssign<Later> for Events {
    fn add_assign(&mut self, later: Later) {
        self.0.extend(later.into().0);
    }
}

impl<Later: Into<Self>> Add<Later> for Events {
    type Output = Self;

    fn add(mut self, later: Later) -> Self {
        self += later;
        self
    }
}
