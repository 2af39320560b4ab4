//! Refusing a request, with buttons for what the caller can do instead.

use crate::features::tournament::model::{Barred, Tournament};
use crate::features::tournament::view::questions;
use crate::features::tournament::view::ways_forward::Way;
use crate::handler::{Cx, Rejection};
use crate::ui::{rows, screen};

/// Makes a refusal that says `text`, and has a button for each of the `ways` forward.
pub(super) fn refuse(cx: &Cx, text: String, ways: &[Way<'_>]) -> Rejection {
    let buttons = ways.iter().map(|way| way.button(cx.language()));
    Rejection::Refused(Box::new(screen(text, rows(buttons))))
}

/// Says why a member cannot enter a tournament.
pub(super) fn barred(cx: &Cx, tournament: &Tournament, why: Barred) -> Rejection {
    let other = match why {
        Barred::AlreadyIn => Way::Leave(tournament),
        Barred::Full => Way::HowToHost,
        Barred::Closed | Barred::Removed | Barred::Out | Barred::TooLate => Way::AllTournaments,
    };
    refuse(cx, questions::barred(why, cx.language()), &[Way::Look(tournament), other])
}
