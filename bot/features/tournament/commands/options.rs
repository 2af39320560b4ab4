//! The options that `/tournament create` and `/tournament edit` share.

use strum::VariantArray;

use super::refusals::refuse;
use crate::base::ids::RoleId;
use crate::base::kind::Kind;
use crate::base::request::{NamedRole, Role};
use crate::base::words::say;
use crate::features::moderation::commands::moderates_the_server;
use crate::features::tournament::model::{Format, Plan, Repeat, SWISS_ROUNDS, Series, names_a_weekday, start_time};
use crate::features::tournament::view::shortcuts::Shortcut;
use crate::features::tournament::view::{LONGEST_NAME, questions};
use crate::handler::options::displayed;
use crate::handler::{Arg, Cx, Outcome};
use crate::store::model::Server;
use crate::table::Pace;
use crate::ui::text;

/// A tournament always has a clock, or one absent player would stall it.
pub(super) const PACES: [Pace; 4] = [Pace::Live, Pace::Casual, Pace::Relaxed, Pace::Slow];

pub(super) const FORMAT: Arg<Format> = Arg::choice("format", || displayed(Format::VARIANTS));
pub(super) const PACE: Arg<Pace> = Arg::choice("pace", || displayed(&PACES)).described_as("tournament-pace");
pub(super) const NAME: Arg<String> = Arg::text("name").described_as("tournament-name");
pub(super) const STARTS: Arg<String> = Arg::text("starts");
pub(super) const ROUNDS: Arg<i64> = Arg::integer("rounds");
pub(super) const ROLE: Arg<NamedRole> = Arg::role("role").described_as("tournament-role");

/// Refuses a caller who may not create tournaments on this server.
pub(super) fn require_may_create(cx: &Cx, server: &Server) -> Outcome<()> {
    if server.settings.tournaments_need_moderator && cx.request.role < Role::Moderator {
        return Err(refuse(cx, say!(cx.language(), "tournament-needs-moderator"), &[Shortcut::AllTournaments]));
    }
    Ok(())
}

pub(super) fn require_suitable(cx: &Cx, format: Format, kind: Kind) -> Outcome<()> {
    if !format.suits(kind) {
        return Err(refuse(cx, say!(cx.language(), "tournament-no-heats"), &[Shortcut::HowToHost]));
    }
    Ok(())
}

/// Writes the options that the caller gave into `plan`. The plan repeats as `repeat` says, or not at all with `None`.
pub(super) fn read_plan(
    cx: &Cx,
    server: &Server,
    format: Format,
    repeat: Option<Repeat>,
    plan: &mut Plan,
) -> Outcome<()> {
    if let Some(typed) = cx.get(NAME) {
        plan.name = Some(text::plain(&typed, LONGEST_NAME)).filter(|name| !name.is_empty());
    }
    if let Some(typed) = cx.get(STARTS) {
        let zone = server.settings.zone();
        let starts = start_time(&typed, cx.tx.now.wall, &zone)
            .map_err(|why| refuse(cx, questions::bad_start(why, &zone, cx.language()), &[Shortcut::HowToHost]))?;
        plan.starts = Some(starts);
    }
    plan.series = repeat.map(|repeat| series(cx, plan, repeat)).transpose()?;
    plan.rounds = rounds(cx, format)?.or(plan.rounds).filter(|_| format == Format::Swiss);
    plan.role = role(cx)?.or(plan.role);
    Ok(())
}

/// Returns the plan's series. A new start time or a new interval makes the series count its dates from this start.
fn series(cx: &Cx, plan: &Plan, repeat: Repeat) -> Outcome<Series> {
    let Some(first) = plan.starts else {
        return Err(refuse(cx, say!(cx.language(), "repeat-needs-start"), &[Shortcut::HowToHost]));
    };
    let old = plan.series.unwrap_or(Series { repeat, first, misses: 0, keeps_weekday: false });
    Ok(match cx.get(STARTS) {
        Some(typed) => Series { repeat, first, keeps_weekday: names_a_weekday(&typed), ..old },
        None if repeat != old.repeat => Series { repeat, first, ..old },
        None => old,
    })
}

fn rounds(cx: &Cx, format: Format) -> Outcome<Option<usize>> {
    let Some(asked) = cx.get(ROUNDS) else { return Ok(None) };
    let (least, most) = SWISS_ROUNDS.into_inner();
    let reason = match usize::try_from(asked) {
        _ if format != Format::Swiss => say!(cx.language(), "rounds-need-swiss"),
        Ok(rounds) if SWISS_ROUNDS.contains(&rounds) => return Ok(Some(rounds)),
        _ => say!(cx.language(), "rounds-out-of-range", least, most),
    };
    Err(refuse(cx, reason, &[Shortcut::HowToHost]))
}

fn role(cx: &Cx) -> Outcome<Option<RoleId>> {
    let Some(NamedRole { id, .. }) = cx.get(ROLE) else { return Ok(None) };
    if !moderates_the_server(cx) {
        return Err(refuse(cx, say!(cx.language(), "tournament-role-needs-moderator"), &[Shortcut::HowToHost]));
    }
    // Discord gives `@everyone` the id of its server.
    if id.0 == cx.request.server.0 {
        return Err(refuse(cx, say!(cx.language(), "tournament-role-everyone"), &[Shortcut::HowToHost]));
    }
    Ok(Some(id))
}
