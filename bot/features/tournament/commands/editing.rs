//! Changing a signup and its series: `/tournament edit` and `/tournament skip`.

use strum::VariantArray;

use super::find_tournament::{self, Tapped, require_open, show_tournament, show_tournament_or};
use super::hosting::require_host;
use super::options::{FORMAT, NAME, PACE, ROLE, ROUNDS, STARTS, read_plan, require_may_create, require_suitable};
use super::refusals::refuse;
use crate::base::ids::TournamentId;
use crate::base::words::say;
use crate::features::tournament::model::{FURTHEST_START, Repeat, Tournament};
use crate::features::tournament::queries;
use crate::features::tournament::reminders::{announce_new_time, ping_new_role};
use crate::features::tournament::view::questions;
use crate::features::tournament::view::shortcuts::Shortcut;
use crate::handler::{Arg, Cx, Opt, Outcome};
use crate::ui::{rows, screen};

/// The choice `never` makes this signup the last of its series.
const REPEAT: Arg<Option<Repeat>> = Arg::choice("repeat", repeat_choices).described_as("new-repeat");

fn repeat_choices() -> Vec<(String, Option<Repeat>)> {
    let intervals = Repeat::VARIANTS.iter().map(|&repeat| (repeat.to_string(), Some(repeat)));
    intervals.chain([("never".to_owned(), None)]).collect()
}

pub(super) fn options() -> [Opt; 7] {
    [
        NAME.optional(),
        STARTS.optional(),
        REPEAT.optional(),
        FORMAT.optional(),
        PACE.optional(),
        ROUNDS.optional(),
        ROLE.optional(),
    ]
}

pub(super) async fn edit(cx: &mut Cx) -> Outcome {
    let mut signup = own_signup(cx, None).await?;
    if options().iter().all(|option| cx.option(option.name).is_none()) {
        return Err(refuse(cx, say!(cx.language(), "tournament-edit-nothing"), &[Shortcut::HowToHost]));
    }
    let server = cx.server().await?;
    let old_repeat = signup.plan.series.map(|series| series.repeat);
    let repeat = cx.get(REPEAT).unwrap_or(old_repeat);
    // A new series creates tournaments, which the server may have left to its moderators.
    if repeat.is_some() && old_repeat.is_none() {
        require_may_create(cx, &server)?;
    }

    signup.format = cx.get(FORMAT).unwrap_or(signup.format);
    require_suitable(cx, signup.format, signup.terms.kind)?;
    signup.terms.first = signup.format.first();
    signup.terms.pace = cx.get(PACE).unwrap_or(signup.terms.pace);
    let old_start = signup.plan.starts;
    read_plan(cx, &server, signup.format, repeat, &mut signup.plan)?;

    let has_new_time = signup.plan.starts != old_start;
    follow_edit(cx, &mut signup, has_new_time).await?;
    if cx.get(ROLE).is_some() {
        ping_new_role(&mut cx.tx, &mut signup).await?;
    }
    show_tournament(cx, signup).await
}

/// Moves the signup of a series on to its following date. The entrants stay entered.
pub(super) async fn skip(cx: &mut Cx, tapped: Tapped) -> Outcome {
    let mut signup = own_signup(cx, tapped).await?;
    let zone = cx.server().await?.settings.zone();
    let now = cx.tx.now.wall;
    let Some(date) = signup.plan.following_date(now, &zone) else {
        let shortcuts = [Shortcut::HowToHost, Shortcut::CallOff(&signup)];
        return Err(refuse(cx, say!(cx.language(), "tournament-skip-no-series"), &shortcuts));
    };
    if date > now + FURTHEST_START {
        let shortcuts = [Shortcut::HowToHost, Shortcut::CallOff(&signup)];
        return Err(refuse(cx, say!(cx.language(), "tournament-skip-too-far"), &shortcuts));
    }

    signup.plan.starts = Some(date);
    follow_edit(cx, &mut signup, true).await?;
    let done = questions::skipped(&signup, cx.language());
    show_tournament_or(cx, signup, done).await
}

/// Stops a tournament and the rest of its series from pinging a role.
pub(super) async fn clear_role(cx: &mut Cx, id: TournamentId) -> Outcome {
    let mut tournament = find_tournament::tournament(cx, id).await?;
    require_open(cx, &tournament)?;
    require_host(cx, &tournament).await?;
    tournament.plan.role = None;
    queries::save_tournament(&mut cx.tx.db, &tournament).await?;
    let back = Shortcut::Look(&tournament).button(cx.language());
    Ok(cx.private(screen(say!(cx.language(), "tournament-role-cleared"), rows([back]))))
}

async fn follow_edit(cx: &mut Cx, signup: &mut Tournament, has_new_time: bool) -> Outcome<()> {
    let organiser = cx.caller();
    signup.follow_edit(has_new_time, organiser, cx.tx.now);
    if has_new_time {
        announce_new_time(&mut cx.tx, signup, organiser).await?;
    }
    Ok(())
}

/// Returns the tapped signup or else this channel's, if the caller is its host or a moderator.
async fn own_signup(cx: &mut Cx, tapped: Tapped) -> Outcome<Tournament> {
    let tournament = match tapped {
        Some(id) => find_tournament::tournament(cx, id).await?,
        None => find_tournament::open_here(cx).await?,
    };
    require_open(cx, &tournament)?;
    require_host(cx, &tournament).await?;
    if !tournament.is_gathering() {
        return Err(refuse(cx, say!(cx.language(), "tournament-edit-started"), &[Shortcut::Look(&tournament)]));
    }
    Ok(tournament)
}
