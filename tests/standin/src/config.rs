//! What a test can set before the stand-in starts, and the bot's identity.

use std::time::Duration;

/// The id of both the bot's user and its application.
pub const BOT_ID: u64 = 900_000_000_000_000_001;

/// The only token accepted. It is made up; as in a real one, the first part is the id in base64.
pub const TOKEN: &str = concat!("OTAwMDAwMDAwMDAwMDAwMDAx", ".Gstand.", "this-is-only-a-stand-in-token-00000000");

/// So many requests in a window of time.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub requests: u32,
    pub per: Duration,
}

impl Rate {
    pub const UNLIMITED: Self = Self::new(u32::MAX, Duration::from_secs(1));

    pub const fn new(requests: u32, per: Duration) -> Self {
        Self { requests, per }
    }
}

/// The defaults are Discord's own figures.
#[derive(Clone, Debug)]
pub struct Config {
    /// The number of shards that `GET /gateway/bot` recommends.
    pub shards: u32,
    pub max_concurrency: u32,
    /// The application that the token belongs to. A test changes it to play a token of another.
    pub application: u64,
    /// Whether the application may be installed by users.
    pub user_installs: bool,
    /// The scopes with which Add App installs the application in a server.
    pub install_scopes: &'static [&'static str],
    /// Identifies left today, of 1,000.
    pub identifies_left: u32,
    pub heartbeat: Duration,
    /// The limit over everything but interaction routes.
    pub global_rate: Rate,
    /// The limit on each route of each channel.
    pub channel_rate: Rate,
    /// The limit on the webhook routes of each interaction's token.
    pub webhook_rate: Rate,
    /// So many answers of 401, 403 or 429 ban the address.
    pub ban_rate: Rate,
    /// Whether a message in Components V2 is refused, as a change in Discord might have it.
    pub refuses_components_v2: bool,
    /// Whether a deleted emoji in text fails the message, rather than showing as its name.
    pub refuses_deleted_emoji: bool,
    /// The time allowed for a first response.
    pub response_deadline: Duration,
    /// How long a helper waits before it panics.
    pub patience: Duration,
    /// Off, memory stays flat under load: requests are not logged, and an interaction and its
    /// private messages are dropped after the response deadline. Its token still works.
    pub history: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            shards: 1,
            max_concurrency: 1,
            application: BOT_ID,
            user_installs: true,
            install_scopes: &["applications.commands", "bot"],
            identifies_left: 1000,
            heartbeat: Duration::from_millis(41_250),
            global_rate: Rate::new(50, Duration::from_secs(1)),
            channel_rate: Rate::new(5, Duration::from_secs(5)),
            webhook_rate: Rate::new(5, Duration::from_secs(2)),
            ban_rate: Rate::new(10_000, Duration::from_secs(600)),
            refuses_components_v2: false,
            refuses_deleted_emoji: false,
            response_deadline: Duration::from_secs(3),
            patience: Duration::from_secs(180),
            history: true,
        }
    }
}

/// A permission of the bot in a channel, or of a member.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    Administrator = 3,
    ManageServer = 5,
    ViewChannel = 10,
    SendMessages = 11,
    ManageMessages = 13,
    EmbedLinks = 14,
    AttachFiles = 15,
    ReadMessageHistory = 16,
    ManageRoles = 28,
    CreatePublicThreads = 35,
    SendMessagesInThreads = 38,
    UseExternalApps = 50,
    PinMessages = 51,
}

impl Permission {
    /// What the bot and every member start with.
    pub const USUAL: [Self; 8] = [
        Self::ViewChannel,
        Self::SendMessages,
        Self::EmbedLinks,
        Self::AttachFiles,
        Self::ReadMessageHistory,
        Self::CreatePublicThreads,
        Self::SendMessagesInThreads,
        Self::UseExternalApps,
    ];

    pub const fn bit(self) -> u64 {
        1 << self as u64
    }

    pub(crate) fn usual_bits() -> u64 {
        Self::USUAL.iter().map(|permission| permission.bit()).sum()
    }
}
