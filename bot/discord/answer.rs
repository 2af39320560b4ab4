//! One interaction, from the checks at the door to the reply.

use tracing::{Instrument, debug, error_span, field, warn};

use super::bot::Bot;
use super::exchange::Exchange;
use super::incoming::{Incoming, NoRequest, Origin};
use super::metrics::Count;
use super::rest::{self, Failure};
use super::sync::lock;
use crate::ids::ChannelId;
use crate::reply::Reply;
use crate::request::{Input, Request};
use crate::words::{Key, key, say};

pub async fn answer(bot: &Bot, incoming: Incoming) {
    let Incoming { id, application, token, origin, language, request } = incoming;
    if !lock(&bot.seen).insert(id) {
        return bot.metrics.count(Count::Redelivered);
    }
    bot.metrics.count(match origin {
        Origin::Command => Count::Commands,
        Origin::Tap(_) | Origin::PrivateTap => Count::Taps,
        Origin::Typing(_) => Count::Suggestions,
    });
    let token = rest::Key::new(application, &token, bot.time.now());
    let mut exchange = Exchange::new(&bot.rest, &bot.metrics, id, token, origin, language);
    let why = match request {
        Ok(request) => return run(bot, &mut exchange, request).await,
        Err(NoRequest::OutsideServer) => key!("discord-servers-only"),
        Err(NoRequest::Unreadable) => key!("fault-bug"),
    };
    logged(Box::pin(refuse(&mut exchange, why))).await;
}

async fn run(bot: &Bot, exchange: &mut Exchange<'_>, request: Request) {
    let (server, channel, member) = (request.server, request.channel, request.caller.id);
    // At the highest level, so that no filter parts a warning from its place.
    let span = error_span!("answer", %server, %channel, game = field::Empty);
    if !lock(&bot.flood_limit).admits(member, bot.time.now()) {
        bot.metrics.count(Count::Flooded);
        return logged(Box::pin(refuse(exchange, key!("discord-flood")))).instrument(span).await;
    }
    if let Origin::Typing(focused) = exchange.origin.clone() {
        let suggestions = exchange.in_time(Box::pin(bot.app.suggest(request, &focused))).await;
        return logged(Box::pin(exchange.suggest(&suggestions))).instrument(span).await;
    }
    // Options and button ids stay out of the log: either may be a player's secret choice.
    match &request.input {
        Input::Command { path, .. } => debug!(parent: &span, %member, "/{path}"),
        Input::Tap { .. } => debug!(parent: &span, %member, "tap"),
    }
    let reply = exchange.in_time(bot.app.handle(request)).await;
    logged(Box::pin(show(bot, exchange, channel, reply))).instrument(span).await;
}

async fn show(bot: &Bot, exchange: &mut Exchange<'_>, channel: ChannelId, reply: Reply) -> Result<(), Failure> {
    match reply {
        Reply::Board(board) => bot.courier.answer(exchange, channel, *board).await,
        Reply::Update(screen) if exchange.origin != Origin::Command => exchange.update(&screen).await.map(drop),
        Reply::Private(screen) | Reply::Update(screen) => exchange.private(&screen).await,
        Reply::Public(screen) => exchange.public(&screen).await.map(drop),
        Reply::Repeat => {
            bot.metrics.count(Count::Redelivered);
            exchange.withdraw().await
        }
    }
}

async fn refuse(exchange: &mut Exchange<'_>, why: Key) -> Result<(), Failure> {
    match exchange.origin {
        Origin::Typing(_) => exchange.suggest(&[]).await,
        _ => exchange.tell(say!(exchange.language, why)).await,
    }
}

async fn logged(answer: impl Future<Output = Result<(), Failure>>) {
    if let Err(failure) = answer.await {
        warn!("an answer was not delivered: {failure}");
    }
}
