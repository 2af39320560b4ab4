//! The bot's application and user, the permissions that it asks for, and the links that invite it.

use anyhow::anyhow;
use serde::Deserialize;
use serenity::all::{GenericId, Permissions};
use strum::VariantArray;

use super::rest::{Rest, RestError, Route};
use super::wire::is_present;
use crate::base::ids::{MemberId, ServerId};
use crate::base::request::Permission;

const AUTHORIZE: &str = "https://discord.com/oauth2/authorize";

pub const BAD_TOKEN: &str = "Discord does not accept DISCORD_TOKEN: press Reset Token on your application's Bot page \
    at https://discord.com/developers/applications and use the new one.";

/// Any object from Discord of which only the id is needed.
#[derive(Deserialize)]
pub struct Identified {
    pub id: GenericId,
}

/// The ids of the application and of its bot user. The two differ only for old applications.
#[derive(Clone, Copy)]
pub struct Identity {
    pub application: u64,
    pub user: MemberId,
}

#[derive(Deserialize)]
pub struct Application {
    pub id: GenericId,
    pub name: String,
    /// An HTTP endpoint for interactions. While it is set, Discord sends none through the gateway.
    interactions_endpoint_url: Option<String>,
    integration_types_config: Option<InstallSettings>,
}

/// The settings of each kind of install that the application allows.
#[derive(Deserialize)]
struct InstallSettings {
    #[serde(rename = "0", default)]
    by_server: serde_json::Value,
    #[serde(rename = "1", default, deserialize_with = "is_present")]
    by_user: bool,
}

impl Application {
    /// Asks Discord which application the token belongs to. Unlike `serve`, this does not wait for an outage to end.
    pub async fn fetch(rest: &Rest) -> anyhow::Result<Self> {
        let answer = rest.call(Route::Application, None).await;
        answer.and_then(|answer| answer.parse()).map_err(|error| explain("check its token", &error))
    }

    pub fn invite(&self) -> String {
        invite(self.id.get(), Permissions::empty())
    }

    /// Returns whether users may install the application on their accounts, or `None` if Discord does not say.
    pub fn allows_user_installs(&self) -> Option<bool> {
        self.integration_types_config.as_ref().map(|installs| installs.by_user)
    }

    /// Returns whether **Add App** on the application's profile would add the commands to a server without the bot.
    pub fn installs_without_bot(&self) -> bool {
        let Some(installs) = &self.integration_types_config else { return false };
        let scopes = installs.by_server["oauth2_install_params"]["scopes"].as_array();
        scopes.is_some_and(|scopes| !scopes.iter().any(|scope| scope == "bot"))
    }

    /// Returns a line for the operator, with the link for a user install or with the way to turn user installs on.
    pub fn user_install_line(&self) -> String {
        if self.allows_user_installs() == Some(false) {
            return "To play in any direct message too, turn User Install on, on the application's Installation page, \
                    and start again."
                .to_owned();
        }
        let link = format!("{AUTHORIZE}?client_id={}&integration_type=1&scope=applications.commands", self.id);
        format!("Add it to your own account, to play in direct messages: {link}")
    }

    pub fn check(&self) -> anyhow::Result<()> {
        anyhow::ensure!(
            self.interactions_endpoint_url.as_deref().is_none_or(str::is_empty),
            "No command would reach the bot: clear the Interactions Endpoint URL on your application's General \
             Information page at https://discord.com/developers/applications."
        );
        Ok(())
    }
}

fn invite(application: u64, extra: Permissions) -> String {
    let bits = Permission::VARIANTS.iter().copied().map(bit).fold(extra, Permissions::union).bits();
    format!("{AUTHORIZE}?client_id={application}&scope=bot+applications.commands&permissions={bits}")
}

/// Returns the link that invites the bot to one particular server.
pub fn invite_to(application: u64, server: ServerId) -> String {
    format!("{}&guild_id={server}", invite(application, Permissions::empty()))
}

/// Returns the link that invites the bot to a server again, with Manage Roles added.
pub fn invite_to_manage_roles(application: u64, server: ServerId) -> String {
    format!("{}&guild_id={server}", invite(application, Permissions::MANAGE_ROLES))
}

pub fn bit(permission: Permission) -> Permissions {
    match permission {
        Permission::ViewChannel => Permissions::VIEW_CHANNEL,
        Permission::SendMessages => Permissions::SEND_MESSAGES,
        Permission::SendMessagesInThreads => Permissions::SEND_MESSAGES_IN_THREADS,
        Permission::CreatePublicThreads => Permissions::CREATE_PUBLIC_THREADS,
        Permission::AttachFiles => Permissions::ATTACH_FILES,
    }
}

/// Explains to the operator, in one sentence, why a request that the bot cannot do without has failed.
pub fn explain(task: &str, failure: &RestError) -> anyhow::Error {
    match failure {
        RestError::Refused { status: 401, .. } => anyhow!(BAD_TOKEN),
        _ => anyhow!("The bot could not {task}, because {failure}."),
    }
}
