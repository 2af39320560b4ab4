//! Places outside the bot's servers, where a new message can only follow an interaction.

use std::collections::{BTreeSet, HashMap};
use std::sync::Mutex;

use tokio::time::Instant;

use crate::base::delivery::BoardId;
use crate::base::ids::{ChannelId, MemberId};
use crate::base::sync::lock;
use crate::discord::rest::InteractionToken;

/// Discord allows five follow-ups to an interaction, and its own answer may have taken two.
const FOLLOW_UPS_TO_LEND: u8 = 3;

#[derive(Default)]
pub struct Conversations(Mutex<HashMap<ChannelId, Conversation>>);

#[derive(Default)]
struct Conversation {
    /// The interactions that are being answered.
    answering: usize,
    /// The boards that wait for the next answer to end, and for its token.
    held: BTreeSet<BoardId>,
    latest: Option<Loan>,
}

/// The token of an interaction that has been answered.
struct Loan {
    token: InteractionToken,
    member: MemberId,
    follow_ups: u8,
}

impl Conversations {
    pub fn begin_answer(&self, channel: ChannelId) {
        lock(&self.0).entry(channel).or_default().answering += 1;
    }

    /// Gives the boards that were held back.
    pub fn end_answer(&self, channel: ChannelId) -> BTreeSet<BoardId> {
        self.with(channel, |conversation| {
            conversation.answering -= 1;
            std::mem::take(&mut conversation.held)
        })
    }

    pub fn is_answering(&self, channel: ChannelId) -> bool {
        self.with(channel, |conversation| conversation.answering > 0)
    }

    /// Holds a board back if an answer is under way in its channel, and returns whether it is.
    pub fn holds(&self, channel: ChannelId, board: BoardId) -> bool {
        self.with(channel, |conversation| {
            conversation.held.extend((conversation.answering > 0).then_some(board));
            conversation.answering > 0
        })
    }

    pub fn hold_for_next_answer(&self, channel: ChannelId, board: BoardId) {
        lock(&self.0).entry(channel).or_default().held.insert(board);
    }

    pub fn lend(&self, channel: ChannelId, member: MemberId, token: InteractionToken) {
        self.with(channel, |it| it.latest = Some(Loan { token, member, follow_ups: FOLLOW_UPS_TO_LEND }));
    }

    /// Gives up a token whose messages nobody else sees.
    pub fn mute(&self, channel: ChannelId) {
        self.with(channel, |conversation| conversation.latest = None);
    }

    /// A token for one new message.
    pub fn borrow(&self, channel: ChannelId, now: Instant) -> Option<InteractionToken> {
        self.with(channel, |conversation| {
            let loan = conversation.latest.as_mut().filter(|loan| loan.token.works_at(now))?;
            loan.follow_ups = loan.follow_ups.checked_sub(1)?;
            Some(loan.token.clone())
        })
    }

    /// Whoever was answered last.
    pub fn last_member(&self, channel: ChannelId) -> Option<MemberId> {
        self.with(channel, |conversation| Some(conversation.latest.as_ref()?.member))
    }

    pub fn sweep(&self, now: Instant) {
        lock(&self.0).retain(|_, it| {
            it.answering > 0 || !it.held.is_empty() || it.latest.as_ref().is_some_and(|loan| loan.token.works_at(now))
        });
    }

    fn with<T: Default>(&self, channel: ChannelId, visit: impl FnOnce(&mut Conversation) -> T) -> T {
        lock(&self.0).get_mut(&channel).map(visit).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::rest::TOKEN_LIFE;

    #[test]
    fn a_token_is_lent_only_in_its_channel_and_only_so_often_and_so_long() {
        let (conversations, here, now) = (Conversations::default(), ChannelId(1), Instant::now());
        conversations.begin_answer(here);
        conversations.lend(here, MemberId(2), InteractionToken::new(3, "secret", now));
        assert!(conversations.borrow(ChannelId(2), now).is_none());
        assert!(conversations.borrow(here, now + TOKEN_LIFE).is_none());
        assert_eq!(std::iter::from_fn(|| conversations.borrow(here, now)).take(10).count(), 3);
    }
}
