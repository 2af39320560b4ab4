//! `/tournament`.

use strum::VariantArray;

use super::options::displayed;
use super::options::{GAME, RATED};
use super::seating::all_rule_options;
use super::spec::Handler::{Reads, Writes};
use super::spec::{Family, run, tap};
use super::{Arg, Command, Cx, GameCommands, Outcome, refusal};
use crate::actions::tournament::{
    TOURNAMENT_CANCEL, TOURNAMENT_CONFIRM_CANCEL, TOURNAMENT_GAMES, TOURNAMENT_JOIN, TOURNAMENT_LEAVE,
    TOURNAMENT_STANDINGS, TOURNAMENT_START, TOURNAMENT_WITHDRAW,
};
use crate::delivery::BoardId;
use crate::games::with_game;
use crate::ids::TournamentId;
use crate::model::{ALL_TIME, Leaderboard};
use crate::reply::Reply;
use crate::request::Role;
use crate::table::rating::Rating;
use crate::table::{First, Pace, Terms};
use crate::tournament::{ENTRANTS, Entrant, Format, NewTournament, Phase, Tournament, Venue};
use crate::view::note;
use crate::view::tournament as view;
use crate::words::{key, say};

/// A tournament always has a clock, or one absent player would stall it.
const PACES: [Pace; 4] = [Pace::Live, Pace::Casual, Pace::Relaxed, Pace::Slow];

const FORMAT: Arg<Format> = Arg::choice("format", || displayed(Format::VARIANTS));
const TIMED_PACE: Arg<Pace> = Arg::choice("pace", || displayed(&PACES)).described_as("tournament-pace");

/// The tournament of a tapped button. A command names none.
type Tapped = Option<TournamentId>;

pub(super) fn family() -> Family {
    let terms = [GAME.required(), FORMAT.optional(), TIMED_PACE.optional(), RATED.optional()];
    Family {
        commands: vec![
            Command::new("tournament create", Writes(run!(create))).with(terms).with(all_rule_options()),
            Command::new("tournament join", Writes(run!(|cx| join(cx, None)))),
            Command::new("tournament leave", Writes(run!(|cx| leave(cx, None)))),
            Command::new("tournament start", Writes(run!(|cx| start(cx, None)))),
            Command::new("tournament standings", Reads(run!(|cx| standings(cx, None, 0)))),
            Command::new("tournament cancel", Reads(run!(|cx| ask_cancel(cx, None)))),
        ],
        buttons: vec![
            tap!(TOURNAMENT_JOIN, Writes, |cx, tap| join(cx, Some(tap.subject)).await),
            tap!(TOURNAMENT_LEAVE, Writes, |cx, tap| leave(cx, Some(tap.subject)).await),
            tap!(TOURNAMENT_WITHDRAW, Writes, |cx, tap| withdraw(cx, Some(tap.subject)).await),
            tap!(TOURNAMENT_START, Writes, |cx, tap| start(cx, Some(tap.subject)).await),
            tap!(TOURNAMENT_STANDINGS, Reads, |cx, tap| standings(cx, Some(tap.subject), tap.number).await),
            tap!(TOURNAMENT_GAMES, Reads, |cx, tap| games(cx, Some(tap.subject), tap.number).await),
            tap!(TOURNAMENT_CANCEL, Reads, |cx, tap| ask_cancel(cx, Some(tap.subject)).await),
            tap!(TOURNAMENT_CONFIRM_CANCEL, Writes, |cx, tap| cancel(cx, Some(tap.subject)).await),
        ],
    }
}

/// The tapped tournament; or else the open or the last one in this channel or this thread's channel; or
/// else one that the caller has entered.
async fn meant(cx: &mut Cx, tapped: Tapped) -> Outcome<Tournament> {
    let (server, caller, db) = (cx.request.server, cx.request.caller.id, &mut cx.tx.db);
    let mut found = Vec::new();
    if let Some(id) = tapped {
        found.extend(db.tournament(id).await?.filter(|found| found.place.server == Some(server)));
    } else {
        for channel in [cx.request.channel].into_iter().chain(cx.request.parent) {
            found.extend(db.last_tournament(server, channel).await?);
        }
        if found.is_empty() {
            found = db.tournaments_of(caller, Some(server)).await?;
        }
    }
    found.into_iter().min_by_key(|found| !found.is_open()).ok_or_else(|| refusal!(cx, "no-tournament"))
}

async fn meant_open(cx: &mut Cx, tapped: Tapped) -> Outcome<Tournament> {
    Some(meant(cx, tapped).await?).filter(Tournament::is_open).ok_or_else(|| refusal!(cx, "tournament-closed"))
}

async fn meant_signup(cx: &mut Cx, tapped: Tapped) -> Outcome<Tournament> {
    let tournament = meant_open(cx, tapped).await?;
    if tournament.phase == Phase::Signup { Ok(tournament) } else { Err(refusal!(cx, "tournament-started")) }
}

/// Manage Messages is held channel by channel, so it counts only in the tournament's own and its threads.
fn require_host(cx: &Cx, tournament: &Tournament) -> Outcome<()> {
    let is_here = [Some(cx.request.channel), cx.request.parent].contains(&Some(tournament.place.channel));
    if tournament.host == Some(cx.caller()) || cx.request.role >= if is_here { Role::Moderator } else { Role::Admin } {
        return Ok(());
    }
    Err(refusal!(cx, "tournament-host-only"))
}

/// Saves a tournament and answers with its message.
async fn board(cx: &mut Cx, mut tournament: Tournament) -> Outcome {
    cx.tx.save_tournament(&mut tournament).await?;
    let id = BoardId::Tournament(tournament.id);
    cx.tx.leave_out(id);
    Ok(Reply::Board(Box::new(view::board(&tournament, cx.tx.db.delivery(id).await?, cx.tx.now))))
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
    let (server, kind) = (cx.server().await?, cx.required(GAME)?);
    if server.settings.tournaments_need_moderator && cx.request.role < Role::Moderator {
        return Err(refusal!(cx, "tournament-needs-moderator"));
    }
    let format = cx.get(FORMAT).unwrap_or(Format::usual(kind));
    if !format.suits(kind) {
        return Err(refusal!(cx, "tournament-no-heats"));
    }
    cx.require_room(&server).await?;
    if let Some(other) = cx.tx.db.open_tournament(cx.request.channel).await? {
        return Err(refusal!(cx, "tournament-exists", link = cx.linked_tournament(&other).await?.link));
    }
    // The pairing says who of two moves first.
    let first = if format == Format::Heats { First::Lot } else { First::Challenger };
    let terms = Terms { first, ..with_game!(kind, G => terms::<G>(cx).await?) };
    let (place, host) = (cx.place(), cx.caller_as_sitter().await?);
    let mut tournament =
        cx.tx.db.insert_tournament(NewTournament { place, language: server.language, terms, format, host }).await?;
    tournament.venue = venue(cx, &tournament);
    board(cx, tournament).await
}

/// Permissions are known only for the channel that a request comes from.
fn venue(cx: &Cx, tournament: &Tournament) -> Venue {
    match cx.request.parent {
        _ if cx.request.channel != tournament.place.channel => tournament.venue,
        Some(_) => Venue::OneThread,
        None if cx.missing_for_threads().is_some() => Venue::Channel,
        None => Venue::Threads,
    }
}

async fn join(cx: &mut Cx, tapped: Tapped) -> Outcome {
    let mut tournament = meant_signup(cx, tapped).await?;
    if tournament.expects(cx.caller()) {
        return Err(refusal!(cx, "tournament-already-in"));
    }
    if tournament.entrants.len() >= *ENTRANTS.end() {
        return Err(refusal!(cx, "tournament-full", most = *ENTRANTS.end()));
    }
    tournament.entrants.push(Entrant { player: cx.caller_as_sitter().await?, place: None });
    board(cx, tournament).await
}

async fn entered(cx: &mut Cx, tapped: Tapped) -> Outcome<Tournament> {
    let tournament = meant_open(cx, tapped).await?;
    if tournament.expects(cx.caller()) { Ok(tournament) } else { Err(refusal!(cx, "tournament-not-in")) }
}

async fn leave(cx: &mut Cx, tapped: Tapped) -> Outcome {
    let mut tournament = entered(cx, tapped).await?;
    if tournament.phase == Phase::Running {
        return Ok(cx.private(view::confirm_withdrawal(&tournament, cx.language())));
    }
    tournament.withdraw(cx.caller());
    board(cx, tournament).await
}

async fn withdraw(cx: &mut Cx, tapped: Tapped) -> Outcome {
    let (tournament, caller) = (entered(cx, tapped).await?, cx.caller());
    cx.tx.withdraw(tournament, caller).await?;
    Ok(cx.private(note(say!(cx.language(), "tournament-you-withdrew"))))
}

async fn start(cx: &mut Cx, tapped: Tapped) -> Outcome {
    let mut tournament = meant_signup(cx, tapped).await?;
    require_host(cx, &tournament)?;
    let (entered, least) = (tournament.entrants.len(), *ENTRANTS.start());
    if entered < least {
        return Err(refusal!(cx, "tournament-too-few", entered, least));
    }
    cx.require_can_post()?;
    let (ladder, mut points) =
        (Leaderboard { server: cx.request.server, kind: tournament.terms.kind, season: ALL_TIME }, Vec::new());
    for member in tournament.entrants.iter().filter_map(|entrant| entrant.player.id()) {
        let standing = cx.tx.db.standing(ladder, member).await?;
        points.push(standing.map_or(Rating::default().points(), |standing| standing.points));
    }
    tournament.start(&points, venue(cx, &tournament));
    board(cx, tournament).await
}

async fn standings(cx: &mut Cx, tapped: Tapped, page: usize) -> Outcome {
    let tournament = meant(cx, tapped).await?;
    let tournament = cx.linked_tournament(&tournament).await?;
    Ok(cx.private(view::standings(&tournament, cx.caller(), page, cx.language())))
}

async fn games(cx: &mut Cx, tapped: Tapped, page: usize) -> Outcome {
    let (tournament, caller) = (meant_open(cx, tapped).await?, cx.caller());
    let tables = cx.tx.db.tournament_tables(tournament.id).await?;
    let mut tables = cx.all_linked(&tables).await?;
    tables.sort_by_key(|table| !table.seats(caller));
    Ok(cx.private(view::games(&tournament, &tables, caller, page, cx.language())))
}

async fn ask_cancel(cx: &mut Cx, tapped: Tapped) -> Outcome {
    let tournament = meant_open(cx, tapped).await?;
    require_host(cx, &tournament)?;
    Ok(cx.private(view::confirm_cancellation(&tournament, cx.language())))
}

async fn cancel(cx: &mut Cx, tapped: Tapped) -> Outcome {
    let mut tournament = meant_open(cx, tapped).await?;
    require_host(cx, &tournament)?;
    cx.tx.call_off(&mut tournament, Phase::Cancelled).await?;
    Ok(cx.private(note(say!(cx.language(), "tournament-cancelled"))))
}
