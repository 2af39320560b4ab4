use serde_json::Value;

use super::Discord;

impl Discord {
    /// The fields of the application and of its bot that have been edited.
    pub fn profile(&self) -> Value {
        self.shared.lock().profile.clone().into()
    }
}
