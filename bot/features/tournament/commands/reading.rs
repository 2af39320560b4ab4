//! Looking at tournaments: standings, games, results and the list.

use super::find_tournament;
use super::find_tournament::Tapped;
use super::find_tournament::{meant, require_open};
use crate::base::ids::TournamentId;
use crate::base::reply::Reply;
use crate::base::request::Permission;
use crate::features::tournament::actions::{TOURNAMENT_RESULTS, TOURNAMENT_STANDINGS};
use crate::features::tournament::model::{Phase, Tournament};
use crate::features::tournament::publish::linked_tournament;
use crate::features::tournament::queries;
use crate::features::tournament::view;
use crate::handler::{Cx, Outcome, refusal};

pub(super) async fn standings(cx: &mut Cx, tapped: Tapped, page: usize) -> Outcome {
    // The morning after, it is last night's that are wanted.
    let is_weeks_away = |it: &Tournament| it.plan.is_sequel() && matches!(it.phase, Phase::Signup { .. });
    let tournament = meant(cx, tapped, (TOURNAMENT_STANDINGS, ()), |_, it| !is_weeks_away(it)).await?;
    let tournament = linked_tournament(cx, &tournament).await?;
    Ok(cx.private(view::standings(&tournament, cx.caller(), page, cx.tx.now, cx.language())))
}

pub(super) async fn games(cx: &mut Cx, id: TournamentId, page: usize) -> Outcome {
    let (tournament, caller) = (find_tournament::tournament(cx, id).await?, cx.caller());
    require_open(cx, &tournament)?;
    let tables = queries::tournament_tables(&mut cx.tx.db, id).await?;
    let mut tables = cx.all_linked(&tables).await?;
    tables.sort_by_key(|table| !table.seats(caller));
    Ok(cx.private(view::games(&tournament, &tables, caller, page, cx.tx.now, cx.language())))
}

pub(super) async fn results(cx: &mut Cx, tapped: Tapped) -> Outcome {
    let tournament = meant(cx, tapped, (TOURNAMENT_RESULTS, ()), |_, it| it.schedule().is_some()).await?;
    let results = view::results(&tournament, cx.language()).ok_or_else(|| refusal!(cx, "tournament-no-results"))?;
    cx.require_permission(Permission::AttachFiles)?;
    Ok(Reply::Private(results))
}

/// Those of the channels that the caller can see.
pub(super) async fn list(cx: &mut Cx, page: usize) -> Outcome {
    let (request, mut ids) = (&cx.request, queries::tournament_ids(&mut cx.tx.db, cx.request.server).await?);
    let is_here = |channel| channel == request.channel || Some(channel) == request.parent;
    ids.retain(|&(_, channel)| is_here(channel) || request.directory.shows(channel, request.caller.id, &request.roles));
    let (list, mut tournaments) = (view::ListPage::new(ids.len(), page), Vec::new());
    for &(id, _) in &ids[list.range()] {
        tournaments.extend(queries::tournament(&mut cx.tx.db, id).await?);
    }
    if tournaments.is_empty() {
        return Err(refusal!(cx, "no-tournament"));
    }
    Ok(cx.private(list.show(&tournaments, cx.language())))
}
