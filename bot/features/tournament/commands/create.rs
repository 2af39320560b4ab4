//! `/tournament create`.

use strum::VariantArray;

use super::find_tournament::{show_tournament, venue};
use super::options::{
    FORMAT, NAME, PACE, PACES, ROLE, ROUNDS, STARTS, read_plan, require_may_create, require_suitable,
};
use super::refusals::refuse;
use crate::base::kind::with_game;
use crate::base::words::{key, say};
use crate::features::lobby;
use crate::features::lobby::seating::{all_rule_options, caller_as_participant, require_room};
use crate::features::moderation::commands::moderates_the_server;
use crate::features::tournament::model::{Entrant, Format, NewTournament, Plan, Repeat};
use crate::features::tournament::publish::linked_tournament;
use crate::features::tournament::queries;
use crate::features::tournament::reminders::ping_new_role;
use crate::features::tournament::view::shortcuts::Shortcut;
use crate::handler::options::{GAME, RATED, displayed};
use crate::handler::{Arg, Cx, GameCommands, Opt, Outcome};
use crate::table::{Pace, Terms};

/// How many open tournaments a channel holds. Only one of them can be a signup.
const MOST_IN_A_CHANNEL: usize = 2;

const REPEAT: Arg<Repeat> = Arg::choice("repeat", || displayed(Repeat::VARIANTS));

pub(super) fn options() -> impl Iterator<Item = Opt> {
    let terms = [GAME.required(), FORMAT.optional(), PACE.optional(), RATED.optional()];
    let plan = [NAME.optional(), STARTS.optional(), ROUNDS.optional(), REPEAT.optional(), ROLE.optional()];
    terms.into_iter().chain(all_rule_options()).chain(plan)
}

pub(super) async fn create(cx: &mut Cx) -> Outcome {
    let server = cx.server().await?;
    let kind = cx.required(GAME)?;
    require_may_create(cx, &server)?;
    let format = cx.get(FORMAT).unwrap_or(if cx.get(ROUNDS).is_some() { Format::Swiss } else { Format::usual(kind) });
    require_suitable(cx, format, kind)?;
    require_room(cx, &server).await?;
    require_no_other_signup(cx).await?;

    let mut plan = Plan { by_moderator: moderates_the_server(cx), ..Plan::default() };
    read_plan(cx, &server, format, cx.get(REPEAT), &mut plan)?;
    let mut terms = with_game!(kind, G => terms::<G>(cx).await?);
    terms.first = format.first();
    terms.pace = match cx.get(PACE) {
        // Only the live pace fits into an evening.
        None if plan.starts.is_some() => Pace::Live,
        _ if PACES.contains(&terms.pace) => terms.pace,
        _ => Pace::Relaxed,
    };

    let host = caller_as_participant(cx).await?;
    let new = NewTournament {
        place: cx.place(),
        language: server.language,
        terms,
        format,
        plan,
        first_night: None,
        host: Some(cx.caller()),
        venue: venue(cx),
        entrants: vec![Entrant::new(host)],
    };
    let mut tournament = queries::insert_tournament(&mut cx.tx.db, new).await?;
    tournament.skip_signup_if_near(cx.caller(), cx.tx.now);
    ping_new_role(&mut cx.tx, &mut tournament).await?;
    show_tournament(cx, tournament).await
}

async fn require_no_other_signup(cx: &mut Cx) -> Outcome<()> {
    let open = queries::open_tournaments(&mut cx.tx.db, cx.request.channel).await?;
    let Some(other) = open.iter().find(|other| other.is_gathering() || open.len() >= MOST_IN_A_CHANNEL) else {
        return Ok(());
    };
    let link = linked_tournament(cx, other).await?.link;
    Err(refuse(cx, say!(cx.language(), "tournament-exists", link), &[Shortcut::Look(other), Shortcut::HowToHost]))
}

async fn terms<G: GameCommands>(cx: &mut Cx) -> Outcome<Terms> {
    let own = G::rule_options();
    let given = all_rule_options().into_iter().filter(|option| cx.option(option.name).is_some());
    if let Some(stray) = given.into_iter().find(|option| own.iter().all(|own| own.name != option.name)) {
        let game = say!(cx.language(), key!("{}-name", G::NAME));
        let reason = say!(cx.language(), "option-of-other-game", option = stray.name, game);
        return Err(refuse(cx, reason, &[Shortcut::HowToHost]));
    }
    lobby::seating::terms::<G>(cx).await
}
