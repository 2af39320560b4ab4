//! The buttons of the game room, and an admin's choice of its channel.

use super::actions::{DAILY_PUZZLE, HOME_LEARN, HOME_PLAY, HOME_PUZZLE};
use super::queries;
use super::view::choices;
use crate::base::ids::ChannelId;
use crate::base::kind::with_game;
use crate::base::request::Role;
use crate::base::words::say;
use crate::features::learn::commands::open_listed_puzzle;
use crate::features::lobby::seating::{require_can_post, store_server};
use crate::features::matchmaking;
use crate::handler::spec::{Routes, tap};
use crate::handler::{Cx, Outcome, refusal};

pub fn routes() -> Routes {
    Routes {
        commands: Vec::new(),
        buttons: vec![
            tap!(HOME_PLAY, Writes, |cx, _| matchmaking::commands::play(cx).await),
            tap!(HOME_PUZZLE, ReadsFirst, |cx, _| Ok(cx.private(choices::puzzles(cx.language())))),
            tap!(HOME_LEARN, ReadsFirst, |cx, _| Ok(cx.private(choices::tutorials(cx.language())))),
            tap!(DAILY_PUZZLE, ReadsFirst, |cx, tap| with_game!(tap.argument, G => open_listed_puzzle::<G>(cx).await)),
        ],
    }
}

/// Makes `channel` the server's game room, and returns a notice of what happens next.
pub async fn choose_home(cx: &mut Cx, channel: ChannelId) -> Outcome<String> {
    cx.require(Role::Admin)?;
    let is_here = channel == cx.request.channel;
    if cx.request.directory.parent(channel).is_some() || is_here && cx.request.parent.is_some() {
        return Err(refusal!(cx, "home-not-in-thread"));
    }
    if is_here {
        require_can_post(cx)?;
    }
    store_server(cx).await?;
    queries::choose_channel(&mut cx.tx.db, cx.request.server, channel, cx.tx.now.wall).await?;
    Ok(say!(cx.language(), "home-chosen", channel = format!("<#{channel}>")))
}
