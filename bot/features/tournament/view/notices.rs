//! What a tournament asks of its members or tells them, in messages that are not kept up to date.

use super::frame::{self, button, label, moment, name};
use crate::base::ids::MemberId;
use crate::base::reply::{Button, Screen, Style};
use crate::base::time::Now;
use crate::base::words::{key, say};
use crate::features::tournament::actions::{
    TOURNAMENT_ACCEPT, TOURNAMENT_CHECK_IN, TOURNAMENT_DECLINE, TOURNAMENT_READY, TOURNAMENT_STANDINGS,
};
use crate::features::tournament::model::Tournament;
use crate::table::PublicTable;
use crate::ui::{note, rows, screen, text};

fn calling(members: impl IntoIterator<Item = MemberId>, text: String, buttons: Vec<Button>) -> Screen {
    Screen { pings: members.into_iter().collect(), ..screen(text, rows(buttons)) }
}

pub fn invitation(tournament: &Tournament, host: &str, member: MemberId) -> Screen {
    let language = tournament.language;
    let (who, host) = (text::mention(member), text::member_name(host, language));
    let question = say!(language, "tournament-invitation", who, host, name = name(tournament, language));
    let starts = tournament.plan.starts.filter(|_| tournament.is_gathering());
    let starts =
        starts.map(|at| say!(language, "tournament-starts", when = moment(at), countdown = text::relative_time(at)));
    let buttons = vec![
        TOURNAMENT_ACCEPT
            .on(tournament.id, 0)
            .button_for(member, say!(language, "button-accept"))
            .style(Style::Success),
        TOURNAMENT_DECLINE.on(tournament.id, 0).button_for(member, say!(language, "button-decline")),
    ];
    calling([member], text::lines([question].into_iter().chain(starts)), buttons)
}

pub fn invitation_answered(tournament: &Tournament, invitee: &str, has_accepted: bool) -> Screen {
    let language = tournament.language;
    let key = if has_accepted { key!("tournament-accepted") } else { key!("tournament-declined") };
    note(say!(language, key, who = text::member_name(invitee, language), name = name(tournament, language)))
}

pub fn check_in_call(tournament: &Tournament) -> Screen {
    let language = tournament.language;
    let members: Vec<MemberId> = tournament.entrants.iter().filter_map(|entrant| entrant.player.id()).collect();
    let when = tournament.appointment().map(text::relative_time).unwrap_or_default();
    let call = say!(language, "call-check-in", name = name(tournament, language), when);
    let mentions = members.iter().copied().map(text::mention).collect::<Vec<_>>().join(" ");
    let check_in = button(tournament, TOURNAMENT_CHECK_IN, key!("button-check-in"), language).style(Style::Success);
    calling(members, text::lines([call, mentions]), vec![check_in])
}

pub fn break_begun(tournament: &Tournament, now: Now) -> Screen {
    let language = tournament.language;
    let buttons = [
        button(tournament, TOURNAMENT_READY, key!("button-ready"), language).style(Style::Primary),
        button(tournament, TOURNAMENT_STANDINGS, key!("button-standings"), language),
    ];
    screen(frame::heading(tournament, now, language), rows(buttons))
}

/// Tells entrants that they have missed a game.
pub fn missed(tournament: &Tournament, entrants: &[usize]) -> Option<Screen> {
    let language = tournament.language;
    let may_come_back = tournament.schedule()?.may_come_back(*entrants.first()?);
    let members: Vec<MemberId> = entrants.iter().filter_map(|&it| tournament.entrants[it].player.id()).collect();
    let who = text::list(members.iter().copied().map(text::mention), language);
    let key = if may_come_back { key!("call-missed") } else { key!("call-missed-last") };
    let back = may_come_back.then(|| button(tournament, TOURNAMENT_READY, key!("button-come-back"), language));
    let buttons = back.map(|back| back.style(Style::Success)).into_iter().collect();
    Some(calling(members, say!(language, key, who, name = name(tournament, language)), buttons))
}

fn to_host(tournament: &Tournament, news: &str) -> Screen {
    let host = tournament.host.map(|host| format!("{} ", text::mention(host))).unwrap_or_default();
    calling(tournament.host, format!("{host}{news}"), Vec::new())
}

/// Tells the host that a game leaves the thread that it is in.
pub fn rehoused(tournament: &Tournament, table: &PublicTable) -> Screen {
    let (language, thread) = (tournament.language, format!("<#{}>", table.place.channel));
    let players = text::list(table.participants.iter().map(|participant| text::name(participant, language)), language);
    to_host(tournament, &say!(language, "call-rehoused", thread, players))
}

pub fn stuck(tournament: &Tournament) -> Screen {
    to_host(tournament, &say!(tournament.language, "call-stuck", name = name(tournament, tournament.language)))
}

/// What is cut from a long one comes last.
pub fn thread_name(tournament: &Tournament, table: &PublicTable) -> String {
    let language = tournament.language;
    let round = tournament.schedule().map(|schedule| match schedule.final_heat() {
        Some(_) => say!(language, "round-final"),
        None => say!(language, "round-number", round = schedule.round()),
    });
    let players = text::list(table.participants.iter().map(|participant| text::label(participant, language)), language);
    text::shortened(format!("{} · {players} · {}", round.unwrap_or_default(), label(tournament, language)), 90)
}
