//! Finds and runs a request's handler, and turns the outcome into a reply.

use super::registry;
use crate::base::reply::{Reply, Suggestion};
use crate::base::request::{Input, Request, Value};
use crate::handler::spec::Handler;
use crate::handler::{Command, Cx, Fault, OptionType, Outcome, Rejection, Transaction, refusal, suggestions};
use crate::ui::buttons::action_name;

/// The most suggestions that Discord shows.
const MOST_SUGGESTIONS: usize = 25;

fn handler(input: &Input) -> Option<Handler> {
    match input {
        Input::Command { path, .. } => registry::command(path).map(|command| command.handler),
        Input::Tap { id, .. } => registry::button(action_name(id)),
    }
}

/// Returns whether a request's handler starts by taking the write lock.
pub fn writes(request: &Request) -> bool {
    matches!(handler(&request.input), Some(Handler::Writes(_) | Handler::Moves(_)))
}

/// Carries out a request and draws its reply. The reply may be sent only once the returned transaction is committed.
pub async fn run_handler(tx: Transaction, request: Request) -> Result<(Transaction, Reply), Fault> {
    let mut cx = Cx::new(tx, request);
    let reply = match carry_out(&mut cx).await {
        Ok(reply) => reply,
        Err(Rejection::Refused(screen)) => Box::pin(super::refusals::refusal_reply(&mut cx, *screen)).await?,
        Err(Rejection::UnknownButton) => Box::pin(super::unknown_buttons::unknown_button_reply(&mut cx)).await?,
        Err(Rejection::Repeat) => Reply::Repeat,
        Err(Rejection::Fault(fault)) => return Err(fault),
    };
    Ok((cx.tx, reply))
}

async fn carry_out(cx: &mut Cx) -> Outcome {
    if let Input::Command { path, .. } = &cx.request.input {
        let command = registry::command(path).ok_or_else(|| refusal!(cx, "unknown-command"))?;
        if command.needs_server {
            cx.require_server()?;
        }
        cx.require(command.role)?;
        suggestions::read_labels(cx, command).await?;
        check_options(cx, command)?;
    }
    match handler(&cx.request.input).ok_or_else(|| cx.unknown_button())? {
        Handler::Moves(run) => {
            cx.write().await?;
            run(cx).await
        }
        Handler::Writes(run) => {
            cx.tx.db.write_behind_moves().await?;
            cx.write().await?;
            run(cx).await
        }
        Handler::ReadsFirst(run) => run(cx).await,
    }
}

/// Checks the options' presence and types, because a client may hold an older list of commands than the bot's.
fn check_options(cx: &Cx, command: &Command) -> Outcome<()> {
    for option in &command.options {
        match (&option.value_type, cx.option(option.name)) {
            (_, None) if !option.required => {}
            (OptionType::Choice(values), Some(Value::Text(value))) if values.contains(value) => {}
            (OptionType::Choice(values), _) => {
                return Err(refusal!(cx, "bad-choice", option = option.name, values = values.join(", ")));
            }
            (OptionType::Text, Some(Value::Text(_)))
            | (OptionType::Integer, Some(Value::Integer(_)))
            | (OptionType::Flag, Some(Value::Flag(_)))
            | (OptionType::Member, Some(Value::Member(_)))
            | (OptionType::Channel, Some(Value::Channel(_)))
            | (OptionType::Role, Some(Value::Role(_))) => {}
            _ => {
                return Err(refusal!(cx, "bad-option", option = option.name, about = option.about(cx.language())));
            }
        }
    }
    Ok(())
}

/// Returns autocomplete suggestions for the option `focused`. A refusal only means that there is nothing to suggest.
pub async fn suggest(tx: Transaction, request: Request, focused: &str) -> Result<Vec<Suggestion>, Fault> {
    let Input::Command { path, .. } = &request.input else { return Ok(Vec::new()) };
    let option = registry::command(path).and_then(|command| command.options.iter().find(|it| it.name == focused));
    let Some(run) = option.and_then(|option| option.suggest) else { return Ok(Vec::new()) };
    match run(&mut Cx::new(tx, request)).await {
        Ok(suggestions) => Ok(suggestions.into_iter().take(MOST_SUGGESTIONS).collect()),
        Err(Rejection::Fault(fault)) => Err(fault),
        Err(Rejection::Refused(_) | Rejection::UnknownButton | Rejection::Repeat) => Ok(Vec::new()),
    }
}
