//! Finding a button by the action in its id, which stays the same when its label is reworded.

use menagerie_standin::{Member, Message};

/// The action with which a control's id starts.
pub fn action_of(id: &str) -> &str {
    id.split(':').next().unwrap_or(id)
}

/// Taps the first button for `action`, and returns the reply.
pub async fn tap(member: &Member, message: &Message, action: &str) -> Message {
    let button = message.buttons().find(|button| action_of(&button.custom_id) == action);
    let button = button.unwrap_or_else(|| panic!("no button does {action:?} on\n{message}"));
    member.tap_raw(message, &button.custom_id).await
}
