//! What the bot may do in a place that it is not in.

use serde_json::{Value, json};

use crate::{
    Permission, Route, Rule,
    rest::Error,
    state::{Presence, State},
    ticket::{Ticket, Token},
    wire::list,
};

const MOST_FOLLOW_UPS: u32 = 5;
const TOO_MANY_FOLLOW_UPS: Error =
    Error::new(400, 40094, "This interaction has hit the maximum number of follow up messages");

impl Presence {
    /// Discord's number for the context of an interaction there.
    pub fn context(self) -> u64 {
        match self {
            Self::Joined | Self::ForeignServer | Self::CommandsOnly => 0,
            Self::BotDm => 1,
            Self::Conversation => 2,
        }
    }
}

impl State {
    pub fn presence(&self, channel: u64) -> Presence {
        self.guilds[&self.rooms[&channel].guild].presence
    }

    /// The user whose install is all that lets the bot into a channel.
    pub fn sole_installer(&self, channel: u64) -> Option<u64> {
        let guild = &self.guilds[&self.rooms[&channel].guild];
        let installers = guild.people.keys().filter(|user| self.installs.contains(user));
        installers.min().copied().filter(|_| guild.presence != Presence::Joined)
    }

    /// An interaction's `authorizing_integration_owners`.
    pub fn authorizers(&self, channel: u64, user: u64) -> Value {
        let server = self.rooms[&channel].guild.to_string();
        match self.sole_installer(channel) {
            Some(_) if self.presence(channel) == Presence::CommandsOnly && self.installs.contains(&user) => {
                json!({"0": server, "1": user.to_string()})
            }
            _ if self.presence(channel) == Presence::CommandsOnly => json!({"0": server}),
            Some(_) if self.installs.contains(&user) => json!({"1": user.to_string()}),
            Some(installer) => json!({"1": installer.to_string()}),
            None if self.presence(channel) != Presence::Joined => json!({"0": "0"}),
            None if self.installs.contains(&user) => {
                json!({"0": server, "1": user.to_string()})
            }
            None => json!({"0": server}),
        }
    }

    /// Whether a user's client lists a command in a channel.
    pub fn offers(&self, command: &Value, channel: u64, user: u64) -> bool {
        let has = |field: &str, value: u64| command[field].is_null() || list(&command[field]).contains(&json!(value));
        let presence = self.presence(channel);
        let by_server = matches!(presence, Presence::Joined | Presence::CommandsOnly | Presence::BotDm)
            && has("integration_types", 0);
        let by_user = self.installs.contains(&user) && has("integration_types", 1);
        has("contexts", presence.context()) && (by_server || by_user)
    }

    pub fn forces_privacy(&self, token: Token) -> bool {
        let guild = &self.guilds[&self.rooms[&token.channel].guild];
        guild.presence == Presence::ForeignServer
            && guild.people[&token.user].permissions & Permission::UseExternalApps.bit() == 0
    }

    pub fn admit_channel_route(&mut self, route: Route, channel: u64) -> Result<(), Error> {
        match self.presence(channel) {
            Presence::Joined => {}
            Presence::BotDm if self.sole_installer(channel).is_none() => {
                if route == Route::SendMessage {
                    self.breach(Rule::UnaskedMessage, "a direct message that answers no interaction");
                }
            }
            _ => {
                self.breach(Rule::UserInstall, "a channel route where the bot has only a token");
                return Err(Error::NO_ACCESS);
            }
        }
        Ok(())
    }

    pub fn admit_follow_up(&mut self, ticket: &Ticket) -> Result<(), Error> {
        let mut progress = ticket.progress();
        progress.follow_ups += 1;
        if progress.follow_ups > MOST_FOLLOW_UPS && self.sole_installer(ticket.token.channel).is_some() {
            self.breach(Rule::UserInstall, format!("a sixth follow-up to {}", ticket.what));
            return Err(TOO_MANY_FOLLOW_UPS);
        }
        Ok(())
    }
}
