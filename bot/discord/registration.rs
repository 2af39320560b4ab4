//! Registers the slash commands with Discord, and handles its refusals.

use std::collections::HashMap;

use anyhow::anyhow;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{CommandId, CommandType};
use tracing::warn;

use super::identity::{Application, explain};
use super::rest::{Body, Rest, RestError, Route, code};
use super::slash_commands;
use crate::app::registry;

const TOO_MANY_COMMANDS: u32 = 30032;
const INVALID_BODY: u32 = 50035;
/// The error code for an overwrite that leaves out the Launch command of an application with Activities.
const LAUNCH_LEFT_OUT: u32 = 50240;

#[derive(Deserialize)]
struct Registered {
    id: CommandId,
    name: String,
    #[serde(rename = "type")]
    kind: Option<CommandType>,
}

/// Registers the commands, and returns their ids by their top-level names. A refusal is an error only if it leaves
/// members with no command at all.
pub async fn register(rest: &Rest, application: &Application) -> anyhow::Result<HashMap<String, u64>> {
    let user_installs = application.allows_user_installs();
    let application = application.id.get();
    let mut outcome = overwrite(rest, application, user_installs != Some(false)).await;

    let may_be_off = |refusal: &RestError| match user_installs {
        None => refusal.is_invalid_body(),
        Some(said_on) => said_on && refusal.names_field("integration_types"),
    };
    if outcome.as_ref().is_err_and(may_be_off) {
        warn!("Discord refused the commands for users' installs, so they are registered for servers alone.");
        outcome = overwrite(rest, application, false).await;
    }

    let refusal = match outcome {
        Ok(registered) => return Ok(ids(&registered)),
        Err(refusal @ RestError::Refused { status: 401, .. }) => {
            return Err(explain("register its commands", &refusal));
        }
        Err(refusal) => refusal,
    };

    let why = format!("The bot could not register its commands, because {refusal}.{}", advice(&refusal));
    let earlier = known_ids(rest, application).await;
    if earlier.is_empty() {
        return Err(anyhow!(why));
    }
    warn!("{why} Those that were registered before still work, but any that are new or changed do not.");
    Ok(earlier)
}

/// Returns the ids of the commands that are already registered, or an empty map if Discord refuses to list them.
pub async fn known_ids(rest: &Rest, application: u64) -> HashMap<String, u64> {
    ids(&listed(rest, application).await.unwrap_or_default())
}

async fn overwrite(rest: &Rest, application: u64, user_installs: bool) -> Result<Vec<Value>, RestError> {
    let put = async |commands: &Vec<Value>| {
        rest.call_until_answered(Route::Register { application }, Some(&Body::json(commands))).await
    };
    let mut commands: Vec<Value> = slash_commands::all(user_installs).iter().map(|command| json!(command)).collect();
    match put(&commands).await {
        Err(refusal) if refusal.code() == Some(LAUNCH_LEFT_OUT) => {
            let is_launch =
                |command: &Value| read(command).is_some_and(|it| it.kind == Some(CommandType::PrimaryEntryPoint));
            commands.extend(listed(rest, application).await?.into_iter().filter(is_launch));
            put(&commands).await
        }
        outcome => outcome,
    }
}

/// Returns the registered commands with all their fields, so that one of them can be sent back unchanged.
async fn listed(rest: &Rest, application: u64) -> Result<Vec<Value>, RestError> {
    rest.call_until_answered(Route::ListCommands { application }, None).await
}

fn read(command: &Value) -> Option<Registered> {
    Registered::deserialize(command).ok()
}

/// Returns the ids of the bot's own slash commands, by their top-level names.
fn ids(commands: &[Value]) -> HashMap<String, u64> {
    let is_ours = |it: &Registered| {
        it.kind.is_none_or(|kind| kind == CommandType::ChatInput)
            && registry::all().iter().any(|command| command.names().0 == it.name)
    };
    commands.iter().filter_map(read).filter(is_ours).map(|it| (it.name, it.id.get())).collect()
}

fn advice(refusal: &RestError) -> &'static str {
    match refusal.code() {
        Some(LAUNCH_LEFT_OUT) => {
            " Turn Activities off for the application at https://discord.com/developers/applications."
        }
        Some(code::NO_ACCESS) => " On the application's Installation page, turn Guild Install on.",
        Some(TOO_MANY_COMMANDS) => " Give Menagerie an application of its own.",
        Some(INVALID_BODY) => {
            " Check that Guild Install is on, on the application's Installation page, and else update Menagerie."
        }
        _ => "",
    }
}
