//! The latest interaction's token in each chat, and the boards that are waiting for a token there.

use std::collections::{BTreeSet, HashMap};
use std::sync::Mutex;

use tokio::time::Instant;

use crate::base::delivery::BoardId;
use crate::base::ids::{ChannelId, MemberId};
use crate::base::sync::lock;
use crate::discord::rest::InteractionToken;

/// The follow-ups that a stored token may still send. Discord allows five, and the interaction's own answer may have
/// used two.
const SPARE_FOLLOW_UPS: u8 = 3;

#[derive(Default)]
pub struct ChatTokens(Mutex<HashMap<ChannelId, Chat>>);

#[derive(Default)]
struct Chat {
    /// The number of interactions that are being answered in the chat.
    answering: usize,
    /// The boards that are waiting for the next answer to end, so that they can use its token.
    held: BTreeSet<BoardId>,
    latest: Option<SpareToken>,
}

/// The token of an interaction that has been answered.
struct SpareToken {
    token: InteractionToken,
    member: MemberId,
    follow_ups: u8,
}

impl ChatTokens {
    pub fn begin_answer(&self, channel: ChannelId) {
        lock(&self.0).entry(channel).or_default().answering += 1;
    }

    /// Records that an answer is complete, and returns the boards that were held back for it.
    pub fn end_answer(&self, channel: ChannelId) -> BTreeSet<BoardId> {
        self.with(channel, |chat| {
            chat.answering -= 1;
            std::mem::take(&mut chat.held)
        })
    }

    pub fn is_answering(&self, channel: ChannelId) -> bool {
        self.with(channel, |chat| chat.answering > 0)
    }

    /// Holds a board back if an answer is in progress in its chat, and returns whether it did.
    pub fn hold_if_answering(&self, channel: ChannelId, board: BoardId) -> bool {
        self.with(channel, |chat| {
            chat.held.extend((chat.answering > 0).then_some(board));
            chat.answering > 0
        })
    }

    pub fn hold_for_next_answer(&self, channel: ChannelId, board: BoardId) {
        lock(&self.0).entry(channel).or_default().held.insert(board);
    }

    pub fn store(&self, channel: ChannelId, member: MemberId, token: InteractionToken) {
        self.with(channel, |it| it.latest = Some(SpareToken { token, member, follow_ups: SPARE_FOLLOW_UPS }));
    }

    /// Discards a chat's token, because Discord shows its messages only to one user.
    pub fn discard(&self, channel: ChannelId) {
        self.with(channel, |chat| chat.latest = None);
    }

    /// Returns the chat's token for one follow-up, unless the token has expired or has no follow-ups left.
    pub fn take_follow_up(&self, channel: ChannelId, now: Instant) -> Option<InteractionToken> {
        self.with(channel, |chat| {
            let spare = chat.latest.as_mut().filter(|spare| spare.token.is_valid_at(now))?;
            spare.follow_ups = spare.follow_ups.checked_sub(1)?;
            Some(spare.token.clone())
        })
    }

    /// Returns the member whose interaction in the chat was answered last.
    pub fn last_member(&self, channel: ChannelId) -> Option<MemberId> {
        self.with(channel, |chat| Some(chat.latest.as_ref()?.member))
    }

    pub fn sweep(&self, now: Instant) {
        lock(&self.0).retain(|_, it| {
            it.answering > 0
                || !it.held.is_empty()
                || it.latest.as_ref().is_some_and(|spare| spare.token.is_valid_at(now))
        });
    }

    fn with<T: Default>(&self, channel: ChannelId, visit: impl FnOnce(&mut Chat) -> T) -> T {
        lock(&self.0).get_mut(&channel).map(visit).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::rest::TOKEN_LIFE;

    #[test]
    fn a_token_serves_only_its_own_chat_for_three_follow_ups_until_it_expires() {
        let tokens = ChatTokens::default();
        let here = ChannelId(1);
        let now = Instant::now();
        tokens.begin_answer(here);
        tokens.store(here, MemberId(2), InteractionToken::new(3, "secret", now));
        assert!(tokens.take_follow_up(ChannelId(2), now).is_none());
        assert!(tokens.take_follow_up(here, now + TOKEN_LIFE).is_none());
        assert_eq!(std::iter::from_fn(|| tokens.take_follow_up(here, now)).take(10).count(), 3);
    }
}
