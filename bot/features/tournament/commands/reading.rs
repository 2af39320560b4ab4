//! Looking at tournaments: standings, games, results and the list.

use super::find_tournament;
use super::find_tournament::Tapped;
use super::find_tournament::{meant, no_tournament, require_open};
use super::hosting::is_host_or_moderator;
use super::refusals::refuse;
use crate::base::ids::TournamentId;
use crate::base::reply::Reply;
use crate::base::request::Permission;
use crate::base::words::say;
use crate::features::tournament::actions::{TOURNAMENT_RESULTS, TOURNAMENT_STANDINGS};
use crate::features::tournament::model::{Phase, Tournament};
use crate::features::tournament::publish::linked_tournament;
use crate::features::tournament::queries;
use crate::features::tournament::view;
use crate::features::tournament::view::details::{self, Reader};
use crate::features::tournament::view::shortcuts::Shortcut;
use crate::handler::{Cx, Outcome};

pub(super) async fn standings(cx: &mut Cx, tapped: Tapped, page: usize) -> Outcome {
    // After a game night, members want its standings rather than the next signup.
    let is_weeks_away = |it: &Tournament| it.first_night.is_some() && matches!(it.phase, Phase::Signup { .. });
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
    let results = view::results(&tournament, cx.language()).ok_or_else(|| {
        refuse(
            cx,
            say!(cx.language(), "tournament-no-results"),
            &[Shortcut::Look(&tournament), Shortcut::AllTournaments],
        )
    })?;
    cx.require_permission(Permission::AttachFiles)?;
    Ok(Reply::Private(results))
}

pub(super) async fn series(cx: &mut Cx, id: TournamentId, page: usize) -> Outcome {
    let tournament = find_tournament::tournament(cx, id).await?;
    let table = queries::series_table(&mut cx.tx.db, tournament.series_id().unwrap_or(id)).await?;
    Ok(cx.private(view::series_table(&tournament, &table, cx.caller(), page, cx.language())))
}

pub(super) async fn how_it_works(cx: &mut Cx, id: TournamentId) -> Outcome {
    let tournament = find_tournament::tournament(cx, id).await?;
    let caller = cx.caller();
    let reader = Reader {
        wants_reminders: queries::wants_reminders(&mut cx.tx.db, tournament.place.server, caller).await?,
        may_edit: is_host_or_moderator(cx, &tournament),
    };
    Ok(cx.private(details::how_it_works(&tournament, reader, cx.language())))
}

pub(super) async fn how_to_host(cx: &mut Cx) -> Outcome {
    Ok(cx.private(details::how_to_host(cx.language())))
}

/// Lists the tournaments of the channels that the caller can see.
pub(super) async fn list(cx: &mut Cx, page: usize) -> Outcome {
    let (request, mut ids) = (&cx.request, queries::tournament_ids(&mut cx.tx.db, cx.request.server).await?);
    let is_here = |channel| channel == request.channel || Some(channel) == request.parent;
    ids.retain(|&(_, channel)| is_here(channel) || request.directory.shows(channel, request.caller.id, &request.roles));
    let (list, mut tournaments) = (view::ListPage::new(ids.len(), page), Vec::new());
    for &(id, _) in &ids[list.range()] {
        tournaments.extend(queries::tournament(&mut cx.tx.db, id).await?);
    }
    if tournaments.is_empty() {
        return Err(no_tournament(cx));
    }
    Ok(cx.private(list.show(&tournaments, cx.language())))
}
