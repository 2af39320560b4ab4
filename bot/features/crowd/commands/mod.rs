//! The commands that start and end a crowd game, in which a channel plays against the computer.

pub mod boards;
pub mod voting;

use std::ops::RangeInclusive;
use std::time::Duration;

use self::boards::show_crowd;
use self::voting::stop_crowd;
pub use self::voting::vote;
use super::actions::{AGAIN, CONFIRM_END, END};
use super::model::{Crowd, Stopped};
use super::queries;
use super::view;
use crate::base::kind::{Kind, with_game};
use crate::base::reply::Reply;
use crate::base::request::Role;
use crate::base::time::DAY;
use crate::base::words::say;
use crate::features::lobby;
use crate::features::lobby::seating::USUAL_LEVEL;
use crate::features::lobby::seating::{end_lobby, new_table, register_member};
use crate::features::moderation::history;
use crate::features::moderation::model::{Action, Target};
use crate::handler::options::displayed;
use crate::handler::spec::Handler::Writes;
use crate::handler::spec::{Routes, run, table_tap};
use crate::handler::{Arg, Command, Cx, GameCommands, Outcome, refusal};
use crate::table::Events;
use crate::table::{Difficulty, First, Pace, Participant, Player, RulesJson, Table, Terms};
use crate::ui::note;
use crate::ui::way_forward::Way;

const USUAL_WINDOW: u64 = 30;
const WINDOWS: RangeInclusive<u64> = 10..=DAY.as_secs();

/// The computer's level. `matched` is not offered, because a crowd has no results of its own to match.
const LEVEL: Arg<Difficulty> =
    Arg::choice("level", || displayed(&[Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]))
        .described_as("crowd-level");
const WINDOW: Arg<i64> = Arg::integer("window");

pub fn routes() -> Routes {
    let command = |&kind: &Kind| with_game!(kind, G => Command::of::<G>("crowd", Writes(run!(start::<G>))));
    Routes {
        commands: Kind::ALL.iter().map(|kind| command(kind).with([LEVEL.optional(), WINDOW.optional()])).collect(),
        buttons: vec![
            table_tap!(END, ReadsFirst, ask_end),
            table_tap!(CONFIRM_END, Writes, end),
            table_tap!(AGAIN, Writes, again),
        ],
    }
}

async fn start<G: GameCommands>(cx: &mut Cx) -> Outcome {
    let seconds = cx.get(WINDOW).map_or(Some(USUAL_WINDOW), |given| u64::try_from(given).ok());
    let seconds = seconds.filter(|seconds| WINDOWS.contains(seconds));
    let seconds =
        seconds.ok_or_else(|| refusal!(cx, "crowd-bad-window", least = *WINDOWS.start(), most = *WINDOWS.end()))?;
    let usual = lobby::seating::terms::<G>(cx).await?.rules.read::<G>().unwrap_or_default();
    let rules = RulesJson::of::<G>(G::without_secrets(usual));
    let terms = Terms { kind: G::KIND, rules, pace: Pace::None, first: First::Challenger, rated: false };
    let (table, events) = open(cx, terms, cx.get(LEVEL).unwrap_or(USUAL_LEVEL), Duration::from_secs(seconds)).await?;
    show_crowd(cx, table, events).await
}

/// Returns the crowd that plays at `table`, or refuses the tap if the table is not a crowd game.
async fn crowd_of(cx: &mut Cx, table: &Table) -> Outcome<Crowd> {
    if table.policy.voting { Ok(queries::crowd(&mut cx.tx.db, table.id).await?) } else { Err(cx.unknown_button()) }
}

/// Starts a new game with the settings of `old`. It gets a new message, so that the final board stays.
async fn again(cx: &mut Cx, old: Table) -> Outcome {
    let window = crowd_of(cx, &old).await?.window;
    let (mut table, events) = open(cx, old.terms.clone(), old.opposing_level().unwrap_or(USUAL_LEVEL), window).await?;
    cx.tx.apply(&mut table, events).await?;
    Ok(Reply::Private(note(say!(cx.language(), "crowd-again-on"))))
}

/// Begins a crowd game with the caller as its host. The game gets no thread, because the channel would not see it
/// there.
async fn open(cx: &mut Cx, terms: Terms, level: Difficulty, window: Duration) -> Outcome<(Table, Events)> {
    if let Some(running) = cx.voting_table(terms.kind).await? {
        let link = cx.link(&running).await?;
        return Err(refusal!(cx, "crowd-already", link).offering(cx, [Way::Board(running.id)]));
    }
    register_member(cx, &cx.request.caller.clone()).await?;
    let new = new_table(cx, terms, vec![Participant::new(Player::Crowd, ""), Participant::computer(level)]).await?;
    let (mut table, mut events) = cx.tx.open_table(new).await?;
    queries::add_crowd(&mut cx.tx.db, table.id, Crowd { host: Some(cx.request.caller.id), window, stopped: None })
        .await?;
    events += end_lobby(&mut cx.tx, &mut table).await?;
    Ok((table, events))
}

async fn require_may_end(cx: &mut Cx, table: &Table) -> Outcome<()> {
    let is_host = crowd_of(cx, table).await?.host == Some(cx.caller());
    match table.stage.is_running() {
        false => Err(refusal!(cx, "crowd-over")),
        true if is_host || cx.request.role >= Role::Moderator => Ok(()),
        true => Err(refusal!(cx, "crowd-not-host").offering(cx, [Way::Board(table.id)])),
    }
}

pub async fn ask_end(cx: &mut Cx, table: Table) -> Outcome {
    require_may_end(cx, &table).await?;
    Ok(Reply::Private(view::confirm_ending(&table, cx.language())))
}

async fn end(cx: &mut Cx, mut table: Table) -> Outcome {
    require_may_end(cx, &table).await?;
    if crowd_of(cx, &table).await?.host != Some(cx.caller()) {
        history::record(cx, Action::Close, Target::Game(table.id)).await?;
    }
    stop_crowd(&mut cx.tx, &mut table, Stopped::Ended).await?;
    Ok(cx.private(note(say!(cx.language(), "crowd-you-ended"))))
}
