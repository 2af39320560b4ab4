//! The routes that the stand-in serves.

/// A class of request, for counting calls and aiming faults.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Route {
    /// `GET /gateway`
    Gateway,
    /// `GET /gateway/bot`
    GatewayBot,
    CurrentUser,
    EditCurrentUser,
    Application,
    EditApplication,
    RegisterCommands,
    GetCommands,
    ListEmoji,
    UploadEmoji,
    DeleteEmoji,
    /// An interaction's first response.
    Callback,
    FollowUp,
    /// Reading a message by an interaction's token, `@original` included.
    GetReply,
    EditReply,
    DeleteReply,
    GetChannel,
    EditChannel,
    CreateThread,
    SendMessage,
    GetMessage,
    EditMessage,
    DeleteMessage,
    PinMessage,
    GiveRole,
    TakeRole,
    Unknown,
}

impl Route {
    /// Whether it goes by an interaction's token, and so is exempt from the overall rate limit.
    pub fn is_interaction(self) -> bool {
        use Route::*;
        matches!(self, Callback | FollowUp | GetReply | EditReply | DeleteReply)
    }

    pub(crate) fn is_channel(self) -> bool {
        use Route::*;
        matches!(
            self,
            GetChannel
                | EditChannel
                | CreateThread
                | SendMessage
                | GetMessage
                | EditMessage
                | DeleteMessage
                | PinMessage
        )
    }
}

/// A route with the parts of its path.
pub struct Target<'a> {
    pub route: Route,
    /// The application, interaction, channel or server.
    pub id: u64,
    pub token: &'a str,
    /// The message, the emoji or the role. `None` for `@original`.
    pub message: Option<u64>,
    /// Whose role it is.
    pub member: Option<u64>,
}

impl<'a> Target<'a> {
    pub fn parse(method: &str, path: &'a str) -> Self {
        let parts: Vec<_> = path.strip_prefix("/api/v10/").unwrap_or_default().split('/').collect();
        let (route, token, message) = match (method, parts.as_slice()) {
            ("GET", ["gateway"]) => (Route::Gateway, "", ""),
            ("GET", ["gateway", "bot"]) => (Route::GatewayBot, "", ""),
            ("GET", ["users", "@me"]) => (Route::CurrentUser, "", ""),
            ("GET", ["applications", "@me"] | ["oauth2", "applications", "@me"]) => (Route::Application, "", ""),
            ("PATCH", ["users", "@me"]) => (Route::EditCurrentUser, "", ""),
            ("PATCH", ["applications", "@me"]) => (Route::EditApplication, "", ""),
            ("PUT", ["applications", _, "commands"]) => (Route::RegisterCommands, "", ""),
            ("GET", ["applications", _, "commands"]) => (Route::GetCommands, "", ""),
            ("GET", ["applications", _, "emojis"]) => (Route::ListEmoji, "", ""),
            ("POST", ["applications", _, "emojis"]) => (Route::UploadEmoji, "", ""),
            ("DELETE", ["applications", _, "emojis", id]) => (Route::DeleteEmoji, "", *id),
            ("POST", ["interactions", _, token, "callback"]) => (Route::Callback, *token, ""),
            ("POST", ["webhooks", _, token]) => (Route::FollowUp, *token, ""),
            ("GET", ["webhooks", _, token, "messages", id]) => (Route::GetReply, *token, *id),
            ("PATCH", ["webhooks", _, token, "messages", id]) => (Route::EditReply, *token, *id),
            ("DELETE", ["webhooks", _, token, "messages", id]) => (Route::DeleteReply, *token, *id),
            ("GET", ["channels", _]) => (Route::GetChannel, "", ""),
            ("PATCH", ["channels", _]) => (Route::EditChannel, "", ""),
            ("POST", ["channels", _, "threads"]) => (Route::CreateThread, "", ""),
            ("POST", ["channels", _, "messages"]) => (Route::SendMessage, "", ""),
            ("GET", ["channels", _, "messages", id]) => (Route::GetMessage, "", *id),
            ("PATCH", ["channels", _, "messages", id]) => (Route::EditMessage, "", *id),
            ("DELETE", ["channels", _, "messages", id]) => (Route::DeleteMessage, "", *id),
            ("PUT", ["channels", _, "messages", "pins", id]) => (Route::PinMessage, "", *id),
            ("PUT", ["guilds", _, "members", _, "roles", id]) => (Route::GiveRole, "", *id),
            ("DELETE", ["guilds", _, "members", _, "roles", id]) => (Route::TakeRole, "", *id),
            _ => (Route::Unknown, "", ""),
        };
        Self {
            route,
            id: parts.get(1).and_then(|id| id.parse().ok()).unwrap_or_default(),
            token,
            member: parts.get(3).and_then(|id| id.parse().ok()),
            message: (message != "@original").then(|| message.parse().unwrap_or_default()),
        }
    }
}
