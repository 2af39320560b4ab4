//! The screens for blocking, and lists of members that may include erased ones.

use crate::base::ids::MemberId;
use crate::base::reply::{Button, Screen};
use crate::base::words::{Language, say};
use crate::table::{Cancellation, PublicTable, Stage};
use crate::ui::actions::{BLOCK_CHALLENGER, UNBLOCK};
use crate::ui::{rows, screen, text};

const MOST_LISTED: usize = 10;

/// Returns the button that blocks the sender of a challenge, if the challenge was declined.
pub fn block_button(table: &PublicTable, language: Language) -> Option<Button> {
    let is_declined = matches!(table.stage, Stage::Cancelled { why: Cancellation::Declined, .. });
    is_declined.then(|| BLOCK_CHALLENGER.at(table).button(say!(language, "button-block")))
}

pub fn blocked(member: MemberId, language: Language) -> Screen {
    let undo = UNBLOCK.on(member, 0).button(say!(language, "button-unblock"));
    screen(say!(language, "blocked", who = text::mention(member)), rows([undo]))
}

/// Mentions a member, or writes "anonymous" for `None`, which stands for an erased member.
pub fn mention(member: Option<MemberId>, language: Language) -> String {
    member.map_or_else(|| say!(language, "anonymous"), text::mention)
}

/// Mentions the first few of `members`, and counts the rest.
pub fn members(members: &[Option<MemberId>], language: Language) -> String {
    let listed = members.iter().take(MOST_LISTED).map(|&member| mention(member, language));
    let more = (members.len() > MOST_LISTED).then(|| format!("+{}", members.len() - MOST_LISTED));
    text::list(listed.chain(more), language)
}
