//! Opens and archives public threads.

use serde_json::json;

use super::identity::Identified;
use super::rest::{Body, Rest, RestError, Route};
use crate::base::ids::ChannelId;
use crate::ui::tiles;

const IN_A_TEXT_CHANNEL: u8 = 11;
const IN_AN_ANNOUNCEMENT_CHANNEL: u8 = 10;

/// The minutes of silence after which Discord archives a thread. A week is the most, and is longer than any turn.
const LIFE: u32 = 10_080;

pub async fn open(rest: &Rest, channel: ChannelId, name: &str) -> Result<ChannelId, RestError> {
    let name: String = tiles::plain(name).chars().take(100).collect();
    let body = |kind: u8| Body::json(&json!({"type": kind, "name": name, "auto_archive_duration": LIFE}));
    // Announcement channels are rare, so retrying for them costs less than looking up each channel's type.
    let answer = match rest.call(Route::OpenThread(channel), Some(&body(IN_A_TEXT_CHANNEL))).await {
        Err(error) if error.is_invalid_body() => {
            rest.call(Route::OpenThread(channel), Some(&body(IN_AN_ANNOUNCEMENT_CHANNEL))).await.or(Err(error))?
        }
        answer => answer?,
    };
    Ok(ChannelId(answer.parse::<Identified>()?.id.into()))
}

/// Archives a thread that the bot opened, which needs no permission. Any new message reopens the thread.
pub async fn archive(rest: &Rest, thread: ChannelId) -> Result<(), RestError> {
    rest.call(Route::EditThread(thread), Some(&Body::json(&json!({"archived": true})))).await.map(drop)
}
