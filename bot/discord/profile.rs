//! The application's profile on Discord, and the parts of it that `menagerie setup` can fill in.

use std::sync::Arc;

use anyhow::Context;
use base64::prelude::{BASE64_STANDARD, Engine};
use reqwest::Url;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::Permissions;
use strum::VariantArray;

use super::identity::{Application, bit, explain};
use super::rest::{Body, Rest, Route};
use crate::base::request::Permission;
use crate::config::Token;
use crate::ui::tiles::avatar;

const DESCRIPTION: &str = "Play Hare and Tortoise and Beast chess with friends or the computer. Type /help to begin.";

#[derive(Clone, Copy, VariantArray)]
pub enum ProfilePart {
    /// The scopes and permissions that Discord's own **Add App** button asks a server for.
    InstallSettings,
    Description,
    /// The application's icon and the bot's avatar.
    Picture,
}

pub struct Profile {
    rest: Rest,
    application: Application,
    /// The application as Discord sent it. `user` holds the bot's user in the same way.
    details: Value,
    user: Value,
}

fn is_blank(field: &Value) -> bool {
    field.as_str().is_none_or(str::is_empty)
}

impl Profile {
    /// Asks Discord whose token this is. This changes nothing at Discord.
    pub async fn fetch(api_url: Option<&Url>, token: &Token) -> anyhow::Result<Self> {
        let rest = Rest::new(api_url, token, Arc::default())?;
        let get = async |route| {
            let answer = rest.call(route, None).await.and_then(|answer| answer.parse::<Value>());
            answer.map_err(|error| explain("check its token", &error))
        };

        let details = get(Route::Application).await?;
        let user = get(Route::CurrentUser).await?;
        let application = Application::deserialize(&details).context("Discord's answer describes no application")?;
        Ok(Self { rest, application, details, user })
    }

    pub fn name(&self) -> &str {
        &self.application.name
    }

    pub fn invite(&self) -> String {
        self.application.invite()
    }

    /// Fails if a setting of the application would keep commands from reaching the bot.
    pub fn check(&self) -> anyhow::Result<()> {
        self.application.check()
    }

    /// Returns the parts that the application has not set.
    pub fn missing_parts(&self) -> impl Iterator<Item = ProfilePart> {
        ProfilePart::VARIANTS.iter().copied().filter(|part| match part {
            ProfilePart::InstallSettings => self.lacks_install_settings(),
            ProfilePart::Description => is_blank(&self.details["description"]),
            ProfilePart::Picture => is_blank(&self.details["icon"]) && is_blank(&self.user["avatar"]),
        })
    }

    fn lacks_install_settings(&self) -> bool {
        let details = &self.details;
        let invites_the_bot =
            |settings: &Value| settings["scopes"].as_array().is_some_and(|it| it.contains(&json!("bot")));
        let has_its_own = invites_the_bot(&details["install_params"])
            || invites_the_bot(&details["integration_types_config"]["0"]["oauth2_install_params"])
            || !is_blank(&details["custom_install_url"]);
        // Discord does not allow a private application to have an install link.
        !has_its_own && details["bot_public"] != false
    }

    pub async fn set(&self, part: ProfilePart) -> anyhow::Result<()> {
        match part {
            ProfilePart::InstallSettings => self.edit(Route::EditApplication, self.install_settings()).await,
            ProfilePart::Description => self.edit(Route::EditApplication, json!({"description": DESCRIPTION})).await,
            ProfilePart::Picture => {
                let png = avatar().context("The picture could not be drawn.")?;
                let picture = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png));
                self.edit(Route::EditApplication, json!({"icon": picture})).await?;
                self.edit(Route::EditCurrentUser, json!({"avatar": picture})).await
            }
        }
    }

    fn install_settings(&self) -> Value {
        let permissions: Permissions = Permission::VARIANTS.iter().copied().map(bit).collect();
        let settings =
            json!({"scopes": ["applications.commands", "bot"], "permissions": permissions.bits().to_string()});
        // The settings for installing to a user's account are sent back as they are, or Discord would drop them.
        let mut by_kind = self.details["integration_types_config"].as_object().cloned().unwrap_or_default();
        by_kind.insert("0".to_owned(), json!({"oauth2_install_params": settings}));
        json!({"install_params": settings, "integration_types_config": by_kind})
    }

    async fn edit(&self, route: Route<'_>, change: Value) -> anyhow::Result<()> {
        let edited = self.rest.call(route, Some(&Body::json(&change))).await;
        edited.map(drop).map_err(|error| explain("change its profile", &error))
    }
}
