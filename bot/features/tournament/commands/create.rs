//! `/tournament create`.

use strum::VariantArray;

use super::find_tournament;
use super::find_tournament::show_tournament;
use crate::base::kind::with_game;
use crate::base::request::Role;
use crate::base::time::WallTime;
use crate::base::words::{key, say};
use crate::features::lobby;
use crate::features::lobby::seating::all_rule_options;
use crate::features::lobby::seating::{caller_as_participant, require_room};
use crate::features::moderation::commands::moderates_the_server;
use crate::features::tournament::model::{
    Entrant, Format, NewTournament, Plan, Repeat, SWISS_ROUNDS, Series, names_a_weekday, start_time,
};
use crate::features::tournament::publish::linked_tournament;
use crate::features::tournament::queries;
use crate::features::tournament::view::{LONGEST_NAME, questions};
use crate::handler::options::{GAME, RATED, displayed};
use crate::handler::{Arg, Cx, GameCommands, Opt, Outcome, Rejection, refusal};
use crate::store::model::Server;
use crate::table::{First, Pace, Terms};
use crate::ui::text;

/// A tournament always has a clock, or one absent player would stall it.
const PACES: [Pace; 4] = [Pace::Live, Pace::Casual, Pace::Relaxed, Pace::Slow];

/// One that is running, and a signup beside it.
const MOST_IN_A_CHANNEL: usize = 2;

const FORMAT: Arg<Format> = Arg::choice("format", || displayed(Format::VARIANTS));
const TIMED_PACE: Arg<Pace> = Arg::choice("pace", || displayed(&PACES)).described_as("tournament-pace");
const NAME: Arg<String> = Arg::text("name").described_as("tournament-name");
const STARTS: Arg<String> = Arg::text("starts");
const ROUNDS: Arg<i64> = Arg::integer("rounds");
const REPEAT: Arg<Repeat> = Arg::choice("repeat", || displayed(Repeat::VARIANTS));

pub(super) fn options() -> impl Iterator<Item = Opt> {
    let terms = [GAME.required(), FORMAT.optional(), TIMED_PACE.optional(), RATED.optional()];
    let plan = [NAME.optional(), STARTS.optional(), ROUNDS.optional(), REPEAT.optional()];
    terms.into_iter().chain(all_rule_options()).chain(plan)
}

pub(super) async fn create(cx: &mut Cx) -> Outcome {
    let (server, kind) = (cx.server().await?, cx.required(GAME)?);
    if server.settings.tournaments_need_moderator && cx.request.role < Role::Moderator {
        return Err(refusal!(cx, "tournament-needs-moderator"));
    }
    let format = cx.get(FORMAT).unwrap_or(if cx.get(ROUNDS).is_some() { Format::Swiss } else { Format::usual(kind) });
    if !format.suits(kind) {
        return Err(refusal!(cx, "tournament-no-heats"));
    }
    require_room(cx, &server).await?;
    let open = queries::open_tournaments(&mut cx.tx.db, cx.request.channel).await?;
    if let Some(other) = open.iter().find(|other| other.is_gathering() || open.len() >= MOST_IN_A_CHANNEL) {
        return Err(refusal!(cx, "tournament-exists", link = linked_tournament(cx, other).await?.link));
    }
    let (plan, mut terms) = (plan(cx, &server, format)?, with_game!(kind, G => terms::<G>(cx).await?));
    // The pairing says who of two moves first.
    terms.first = if format == Format::Heats { First::Lot } else { First::Challenger };
    terms.pace = match cx.get(TIMED_PACE) {
        // Only this fits an evening.
        None if plan.starts.is_some() => Pace::Live,
        _ if PACES.contains(&terms.pace) => terms.pace,
        _ => Pace::Relaxed,
    };
    let (place, language, host, venue) = (cx.place(), server.language, Some(cx.caller()), find_tournament::venue(cx));
    let entrants = vec![Entrant::new(caller_as_participant(cx).await?)];
    let new = NewTournament { place, language, terms, format, plan, host, venue, entrants };
    let mut tournament = queries::insert_tournament(&mut cx.tx.db, new).await?;
    tournament.skip_signup_if_near(cx.tx.now);
    show_tournament(cx, tournament).await
}

async fn terms<G: GameCommands>(cx: &mut Cx) -> Outcome<Terms> {
    let own = G::rule_options();
    let given = all_rule_options().into_iter().filter(|option| cx.option(option.name).is_some());
    if let Some(stray) = given.into_iter().find(|option| own.iter().all(|own| own.name != option.name)) {
        let game = say!(cx.language(), key!("{}-name", G::NAME));
        return Err(refusal!(cx, "option-of-other-game", option = stray.name, game));
    }
    lobby::seating::terms::<G>(cx).await
}

fn plan(cx: &Cx, server: &Server, format: Format) -> Outcome<Plan> {
    let starts = cx.get(STARTS).map(|text| starts(cx, server, &text)).transpose()?;
    let keeps_weekday = cx.get(STARTS).is_some_and(|text| names_a_weekday(&text));
    let series = match (cx.get(REPEAT), starts) {
        (Some(_), None) => return Err(refusal!(cx, "repeat-needs-start")),
        (repeat, _) => repeat.zip(starts).map(|(repeat, first)| Series { repeat, first, misses: 0, keeps_weekday }),
    };
    let name = cx.get(NAME).map(|name| text::plain(&name, LONGEST_NAME)).filter(|name| !name.is_empty());
    let rounds = cx.get(ROUNDS).map(|asked| rounds(cx, format, asked)).transpose()?;
    Ok(Plan { name, starts, rounds, series, by_moderator: moderates_the_server(cx) })
}

fn starts(cx: &Cx, server: &Server, text: &str) -> Outcome<WallTime> {
    let zone = server.settings.zone();
    start_time(text, cx.tx.now.wall, &zone)
        .map_err(|why| Rejection::saying(questions::bad_start(why, &zone, cx.language())))
}

fn rounds(cx: &Cx, format: Format, asked: i64) -> Outcome<usize> {
    if format != Format::Swiss {
        return Err(refusal!(cx, "rounds-need-swiss"));
    }
    let rounds = usize::try_from(asked).ok().filter(|rounds| SWISS_ROUNDS.contains(rounds));
    rounds.ok_or_else(|| refusal!(cx, "rounds-out-of-range", least = *SWISS_ROUNDS.start(), most = *SWISS_ROUNDS.end()))
}
