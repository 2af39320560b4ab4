//! `/tournament`.

use strum::VariantArray;

use super::seating::{all_rule_options, rated_option};
use super::spec::Handler::{Reads, Writes};
use super::spec::{Family, run};
use super::{Command, Cx, GameCommands, Opt, Outcome, refusal};
use crate::delivery::BoardId;
use crate::games::{Kind, with_game};
use crate::ids::TournamentId;
use crate::reply::Reply;
use crate::request::Role;
use crate::store::{ALL_TIME, Ladder};
use crate::table::rating::Rating;
use crate::table::{First, Pace, Sitter, Tabletop, Terms};
use crate::tournament::{ENTRANTS, Format, Phase, Tournament, Venue};
use crate::view::note;
use crate::view::tournament as view;
use crate::words::{key, say};

/// A tournament always has a clock, or one absent player would stall it.
const PACES: [Pace; 3] = [Pace::Live, Pace::Relaxed, Pace::Slow];

pub(super) fn family() -> Family {
    let terms = [
        Opt::choice("game", Kind::ALL).required(),
        Opt::choice("format", Format::VARIANTS),
        Opt::choice("pace", PACES).described_as("tournament-pace"),
        rated_option(),
    ];
    Family {
        commands: vec![
            Command::new("tournament create", Writes(run!(create))).with(terms).with(all_rule_options()),
            Command::new("tournament join", Writes(run!(join))),
            Command::new("tournament leave", Writes(run!(leave))),
            Command::new("tournament start", Writes(run!(start))),
            Command::new("tournament standings", Reads(run!(standings))),
            Command::new("tournament cancel", Reads(run!(ask_cancel))),
        ],
        buttons: vec![
            (view::JOIN, Writes(run!(join))),
            (view::LEAVE, Writes(run!(leave))),
            (view::WITHDRAW, Writes(run!(withdraw))),
            (view::START, Writes(run!(start))),
            (view::STANDINGS, Reads(run!(standings))),
            (view::GAMES, Reads(run!(games))),
            (view::CANCEL, Reads(run!(ask_cancel))),
            (view::CONFIRM_CANCEL, Writes(run!(cancel))),
        ],
    }
}

/// The tapped tournament; or else the open or the last one in this channel or this thread's channel; or
/// else one that the caller has entered.
async fn meant(cx: &mut Cx) -> Outcome<Tournament> {
    let (server, caller, db) = (cx.request.server, cx.request.caller.id, &mut cx.work.db);
    let mut found = Vec::new();
    if cx.tap.subject != 0 {
        found.extend(db.tournament(TournamentId(cx.tap.subject)).await?.filter(|found| found.server == server));
    } else {
        for channel in [cx.request.channel].into_iter().chain(cx.request.parent) {
            found.extend(db.last_tournament(server, channel).await?);
        }
        if found.is_empty() {
            found = db.tournaments_of(caller, server).await?;
        }
    }
    found.into_iter().min_by_key(|found| !found.is_open()).ok_or_else(|| refusal!(cx, "no-tournament"))
}

async fn meant_open(cx: &mut Cx) -> Outcome<Tournament> {
    Some(meant(cx).await?).filter(Tournament::is_open).ok_or_else(|| refusal!(cx, "tournament-closed"))
}

async fn meant_signup(cx: &mut Cx) -> Outcome<Tournament> {
    let tournament = meant_open(cx).await?;
    if tournament.phase == Phase::Signup { Ok(tournament) } else { Err(refusal!(cx, "tournament-started")) }
}

fn require_host(cx: &Cx, tournament: &Tournament) -> Outcome<()> {
    if tournament.host == Some(cx.caller()) || cx.request.role >= Role::Moderator {
        return Ok(());
    }
    Err(refusal!(cx, "tournament-host-only"))
}

/// Saves a tournament and answers with its message.
async fn board(cx: &mut Cx, mut tournament: Tournament) -> Outcome {
    cx.work.save_tournament(&mut tournament).await?;
    cx.work.leave_out(BoardId::Tournament(tournament.id));
    Ok(Reply::Board(Box::new(view::board(&tournament, cx.work.now))))
}

async fn terms<G: GameCommands>(cx: &mut Cx) -> Outcome<Terms> {
    let own = G::rule_options();
    let given = all_rule_options().into_iter().filter(|option| cx.option(option.name).is_some());
    if let Some(stray) = given.into_iter().find(|option| own.iter().all(|own| own.name != option.name)) {
        let game = say!(cx.language(), key!("{}-name", G::NAME));
        return Err(refusal!(cx, "option-of-other-game", option = stray.name, game));
    }
    let terms = cx.terms::<G>().await?;
    Ok(Terms { pace: if PACES.contains(&terms.pace) { terms.pace } else { Pace::Relaxed }, ..terms })
}

async fn create(cx: &mut Cx) -> Outcome {
    let (server, kind) = (cx.server().await?, cx.choice("game").ok_or_else(|| refusal!(cx, "unknown-command"))?);
    if server.settings.tournaments_need_moderator && cx.request.role < Role::Moderator {
        return Err(refusal!(cx, "tournament-needs-moderator"));
    }
    let format = cx.choice("format").unwrap_or(Format::usual(kind));
    if !format.suits(kind) {
        return Err(refusal!(cx, "tournament-no-heats"));
    }
    cx.require_room(&server).await?;
    if let Some(other) = cx.work.db.open_tournament(cx.request.channel).await? {
        return Err(refusal!(cx, "tournament-exists", link = view::link(&other)));
    }
    // The pairing says who of two moves first.
    let first = if format == Format::Heats { First::Lot } else { First::Challenger };
    let terms = Terms { first, ..with_game!(kind, G => terms::<G>(cx).await?) };
    let (place, host) = ((cx.request.server, cx.request.channel), cx.caller_as_sitter().await?);
    let mut tournament = Tournament::new(place, server.language, terms, format, host);
    tournament.venue = venue(cx, &tournament);
    board(cx, tournament).await
}

/// Permissions are known only for the channel that a request comes from.
fn venue(cx: &Cx, tournament: &Tournament) -> Venue {
    match cx.request.parent {
        _ if cx.request.channel != tournament.channel => tournament.venue,
        Some(_) => Venue::OneThread,
        None if cx.missing_for_threads().is_some() => Venue::Channel,
        None => Venue::Threads,
    }
}

async fn join(cx: &mut Cx) -> Outcome {
    let mut tournament = meant_signup(cx).await?;
    if tournament.expects(cx.caller()) {
        return Err(refusal!(cx, "tournament-already-in"));
    }
    if tournament.entrants.len() >= *ENTRANTS.end() {
        return Err(refusal!(cx, "tournament-full", most = *ENTRANTS.end()));
    }
    tournament.entrants.push(cx.caller_as_sitter().await?);
    board(cx, tournament).await
}

async fn entered(cx: &mut Cx) -> Outcome<Tournament> {
    let tournament = meant_open(cx).await?;
    if tournament.expects(cx.caller()) { Ok(tournament) } else { Err(refusal!(cx, "tournament-not-in")) }
}

async fn leave(cx: &mut Cx) -> Outcome {
    let mut tournament = entered(cx).await?;
    if tournament.phase == Phase::Running {
        return Ok(cx.private(view::confirm_withdrawal(&tournament, cx.language())));
    }
    tournament.withdraw(cx.caller());
    board(cx, tournament).await
}

async fn withdraw(cx: &mut Cx) -> Outcome {
    let (tournament, caller) = (entered(cx).await?, cx.caller());
    cx.work.withdraw(tournament, caller).await?;
    Ok(cx.private(note(say!(cx.language(), "tournament-you-withdrew"))))
}

async fn start(cx: &mut Cx) -> Outcome {
    let mut tournament = meant_signup(cx).await?;
    require_host(cx, &tournament)?;
    let (entered, least) = (tournament.entrants.len(), *ENTRANTS.start());
    if entered < least {
        return Err(refusal!(cx, "tournament-too-few", entered, least));
    }
    cx.require_can_post()?;
    let (ladder, mut points) =
        (Ladder { server: tournament.server, kind: tournament.terms.kind, season: ALL_TIME }, Vec::new());
    for member in tournament.entrants.iter().filter_map(Sitter::id) {
        let standing = cx.work.db.standing(ladder, member).await?;
        points.push(standing.map_or(Rating::default().points(), |standing| standing.points));
    }
    tournament.start(&points, venue(cx, &tournament));
    board(cx, tournament).await
}

async fn standings(cx: &mut Cx) -> Outcome {
    let tournament = meant(cx).await?;
    Ok(cx.private(view::standings(&tournament, cx.caller(), cx.tap.number, cx.language())))
}

async fn games(cx: &mut Cx) -> Outcome {
    let (tournament, caller) = (meant_open(cx).await?, cx.caller());
    let tables = cx.work.db.tournament_tables(tournament.id).await?;
    let mut tables: Vec<&Tabletop> = tables.iter().map(|table| &table.top).collect();
    tables.sort_by_key(|table| !table.seats(caller));
    Ok(cx.private(view::games(&tournament, &tables, caller, cx.tap.number, cx.language())))
}

async fn ask_cancel(cx: &mut Cx) -> Outcome {
    let tournament = meant_open(cx).await?;
    require_host(cx, &tournament)?;
    Ok(cx.private(view::confirm_cancellation(&tournament, cx.language())))
}

async fn cancel(cx: &mut Cx) -> Outcome {
    let mut tournament = meant_open(cx).await?;
    require_host(cx, &tournament)?;
    cx.work.call_off(&mut tournament, Phase::Cancelled).await?;
    Ok(cx.private(note(say!(cx.language(), "tournament-cancelled"))))
}
