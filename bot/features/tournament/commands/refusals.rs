//! Refusing a request, with buttons for what the caller can do instead.

use crate::features::tournament::model::{Barred, Tournament};
use crate::features::tournament::view::questions;
use crate::features::tournament::view::shortcuts::Shortcut;
use crate::handler::{Cx, Rejection};
use crate::ui::way_forward::Way;

/// Makes a refusal that says `text`, and has a button for each of the `shortcuts`.
pub(super) fn refuse(cx: &Cx, text: String, shortcuts: &[Shortcut<'_>]) -> Rejection {
    let ways = shortcuts.iter().map(|shortcut| Way::Tap(shortcut.button(cx.language())));
    Rejection::saying(text).offering(cx, ways)
}

/// Says why a member cannot enter a tournament.
pub(super) fn barred(cx: &Cx, tournament: &Tournament, why: Barred) -> Rejection {
    let other = match why {
        Barred::AlreadyIn => Shortcut::Leave(tournament),
        Barred::Full => Shortcut::HowToHost,
        Barred::Closed | Barred::Removed | Barred::Out | Barred::TooLate => Shortcut::AllTournaments,
    };
    refuse(cx, questions::barred(why, cx.language()), &[Shortcut::Look(tournament), other])
}
