//! Answers one interaction: drops repeats and floods, runs the request, and shows its reply.

use tracing::{Instrument, debug, error_span, field, warn};

use super::bot::Bot;
use super::identity::invite_to;
use super::incoming::{Incoming, Origin, Unserved};
use super::metrics::Count;
use super::responder::Responder;
use super::rest::{InteractionToken, RestError};
use crate::base::place::PlaceKind;
use crate::base::reply::Reply;
use crate::base::request::{Input, Request};
use crate::base::sync::lock;
use crate::base::words::say;

pub async fn serve_interaction(bot: &Bot, incoming: Incoming) {
    let Incoming { id, application, token, origin, tapped_v2, language, request } = incoming;
    if !lock(&bot.seen).insert(id) {
        return bot.metrics.count(Count::Redelivered);
    }

    bot.metrics.count(match origin {
        Origin::Command => Count::Commands,
        Origin::Tap(_) | Origin::PrivateTap(_) => Count::Taps,
        Origin::Typing(_) => Count::Suggestions,
    });

    let token = InteractionToken::new(application, &token, bot.time.now());
    let mut responder = Responder::new(&bot.messenger, &bot.metrics, id, token, origin, tapped_v2, language);
    match request {
        Ok(request) => run(bot, &mut responder, request).await,
        Err(unserved) => {
            let why = match unserved {
                Unserved::Unreadable => say!(language, "fault-bug"),
                Unserved::NoBotIn(server) => say!(language, "discord-no-bot", link = invite_to(application, server)),
            };
            logged(Box::pin(refuse(&mut responder, why))).await;
        }
    }
}

async fn run(bot: &Bot, responder: &mut Responder<'_>, request: Request) {
    let server = request.server;
    let channel = request.channel;
    let member = request.caller.id;

    // Options and a button's argument stay out of the log: either may be a player's secret choice.
    let (command, tap) = match &request.input {
        Input::Command { path, .. } => (Some(path.as_str()), None),
        Input::Tap { id, .. } => (None, id.split(':').next()),
    };
    // The span has the highest level, so that no log filter strips these fields from a warning.
    let span = error_span!("answer", %server, %channel, command, tap, game = field::Empty);

    if !lock(&bot.flood_limit).admits(member, bot.time.now()) {
        bot.metrics.count(Count::Flooded);
        let why = say!(responder.language, "discord-flood");
        return logged(Box::pin(refuse(responder, why))).instrument(span).await;
    }

    if let Origin::Typing(focused) = responder.origin.clone() {
        let suggestions = responder.defer_if_slow(Box::pin(bot.app.suggest(request, &focused))).await;
        return logged(Box::pin(responder.suggest(&suggestions))).instrument(span).await;
    }

    debug!(parent: &span, %member, "asked");
    match request.place().kind {
        PlaceKind::Channel => {
            let reply = handle(bot, responder, request).await;
            logged(Box::pin(bot.courier.show(responder, member, channel, reply))).instrument(span).await;
        }
        PlaceKind::Chat(_) => {
            let handle = async |responder: &mut Responder<'_>, request| handle(bot, responder, request).await;
            logged(Box::pin(bot.courier.answer_in_chat(responder, request, handle))).instrument(span).await;
        }
    }
}

async fn handle(bot: &Bot, responder: &mut Responder<'_>, request: Request) -> Reply {
    let reply = responder.defer_if_slow(bot.app.handle(request)).await;
    if reply == Reply::Repeat {
        bot.metrics.count(Count::Redelivered);
    }
    reply
}

async fn refuse(responder: &mut Responder<'_>, why: String) -> Result<(), RestError> {
    match responder.origin {
        Origin::Typing(_) => responder.suggest(&[]).await,
        _ => responder.tell(why).await,
    }
}

async fn logged(answer: impl Future<Output = Result<(), RestError>>) {
    if let Err(error) = answer.await {
        warn!("an answer was not delivered: {error}");
    }
}
