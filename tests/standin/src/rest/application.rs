//! Routes about the bot itself.

use serde_json::{Value, json};

use super::{Error, Outcome, Payload, Route, Target};
use crate::{BOT_ID, Rule, check, state::State, wire};

const LAUNCH_LEFT_OUT: Error =
    Error::new(400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation.");

const USER_FIELDS: [&str; 1] = ["avatar"];
const APPLICATION_FIELDS: [&str; 4] = ["description", "icon", "install_params", "integration_types_config"];

fn is_launch(command: &Value) -> bool {
    command["type"] == 4
}

impl State {
    /// Adds the command that Discord makes when Activities are turned on.
    pub fn add_launch_command(&mut self) {
        let id = self.new_id().to_string();
        self.commands.push(json!({
            "id": id, "application_id": BOT_ID.to_string(), "version": id, "type": 4, "handler": 2,
            "name": "launch", "description": "Launch an activity",
        }));
    }

    pub fn has_slash_commands(&self) -> bool {
        !self.commands.iter().all(is_launch)
    }

    pub(super) fn application_route(&mut self, target: &Target, payload: &Payload) -> Outcome {
        match target.route {
            Route::Gateway => Ok(json!({"url": self.gateway_url})),
            Route::GatewayBot => Ok(json!({
                "url": self.gateway_url,
                "shards": self.config.shards,
                "session_start_limit": {
                    "total": 1000, "remaining": self.config.identifies_left,
                    "reset_after": 86_400_000, "max_concurrency": self.config.max_concurrency,
                },
            })),
            Route::CurrentUser => Ok(self.with_profile(wire::user(&wire::bot()), &USER_FIELDS)),
            Route::Application => Ok(self.with_profile(wire::application(&self.config), &APPLICATION_FIELDS)),
            Route::EditCurrentUser => self.edit_profile(&payload.json, &USER_FIELDS, wire::user(&wire::bot())),
            Route::EditApplication => {
                self.edit_profile(&payload.json, &APPLICATION_FIELDS, wire::application(&self.config))
            }
            Route::RegisterCommands | Route::GetCommands if target.id != self.config.application => {
                self.breach(Rule::Protocol, "another application's id");
                Err(Error::UNKNOWN_APPLICATION)
            }
            Route::RegisterCommands => self.register(&payload.json),
            Route::GetCommands => Ok(json!(self.commands)),
            _ => {
                self.breach(Rule::Protocol, "the stand-in has no such route");
                Err(Error::NOT_FOUND)
            }
        }
    }

    /// `object` with the edits that have been made to its `fields`.
    fn with_profile(&self, mut object: Value, fields: &[&str]) -> Value {
        for (field, value) in self.profile.iter().filter(|(field, _)| fields.contains(&field.as_str())) {
            object[field] = value.clone();
        }
        object
    }

    fn edit_profile(&mut self, change: &Value, fields: &[&str], object: Value) -> Outcome {
        for (field, value) in change.as_object().into_iter().flatten() {
            let text = value.as_str().unwrap_or_default();
            let is_valid = match field.as_str() {
                "avatar" | "icon" => text.starts_with("data:image/png;base64,"),
                "description" => text.chars().count() <= 400,
                _ => value.is_object(),
            };
            if !is_valid || !fields.contains(&field.as_str()) {
                self.breach(Rule::Protocol, format!("a profile cannot have this {field}"));
                return Err(Error::INVALID_BODY);
            }
            self.profile.insert(field.clone(), value.clone());
        }
        Ok(self.with_profile(object, fields))
    }

    fn register(&mut self, commands: &Value) -> Outcome {
        check::commands(commands).settle(self)?;
        let mut commands = wire::list(commands).to_vec();
        if self.commands.iter().any(is_launch) && !commands.iter().any(is_launch) {
            return Err(LAUNCH_LEFT_OUT);
        }
        let is_for_users = |command: &Value| wire::list(&command["integration_types"]).contains(&json!(1));
        if !self.config.user_installs && commands.iter().any(is_for_users) {
            return Err(Error::INVALID_BODY.at("0.integration_types"));
        }
        for command in &mut commands {
            let version = json!(self.new_id().to_string());
            // A command keeps its id for as long as it keeps its name.
            let old = self.commands.iter().find(|old| old["name"] == command["name"]);
            command["id"] = old.map_or(&version, |old| &old["id"]).clone();
            command["version"] = version;
            command["application_id"] = json!(BOT_ID.to_string());
            command["type"] = json!(command["type"].as_u64().unwrap_or(1));
            if command["integration_types"].is_null() {
                command["integration_types"] = if self.config.user_installs { json!([0, 1]) } else { json!([0]) };
            }
        }
        self.commands = commands;
        Ok(json!(self.commands))
    }
}
