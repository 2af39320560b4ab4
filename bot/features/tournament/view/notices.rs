//! The public messages that ask or tell members something. Their text is not kept up to date.

use super::details::reminders_button;
use super::frame::{self, button, label, moment, name};
use crate::base::ids::{MemberId, RoleId};
use crate::base::reply::{Button, Screen, Style};
use crate::base::time::Now;
use crate::base::words::{key, say};
use crate::features::tournament::actions::{
    TOURNAMENT_ACCEPT, TOURNAMENT_CHECK_IN, TOURNAMENT_DECLINE, TOURNAMENT_DROP_OUT, TOURNAMENT_READY,
    TOURNAMENT_STANDINGS,
};
use crate::features::tournament::model::Tournament;
use crate::table::PublicTable;
use crate::ui::{note, rows, screen, text};

/// A public message that pings `members`. Its buttons are removed when the tournament ends.
fn notice(
    tournament: &Tournament,
    members: impl IntoIterator<Item = MemberId>,
    text: String,
    buttons: Vec<Button>,
) -> Screen {
    let notice_of = (!buttons.is_empty()).then_some(tournament.id);
    Screen { pings: members.into_iter().collect(), notice_of, ..screen(text, rows(buttons)) }
}

fn mentions(members: &[MemberId]) -> String {
    members.iter().copied().map(text::mention).collect::<Vec<_>>().join(" ")
}

/// Invites last time's players and the signup's role to join.
pub fn reminder(signup: &Tournament, members: Vec<MemberId>, role: Option<RoleId>) -> Screen {
    let language = signup.language;
    let name = name(signup, language);
    let news = match signup.starts_at() {
        Some(at) => say!(language, "call-game-night", name, when = moment(at), countdown = text::relative_time(at)),
        None => say!(language, "call-signup-open", name),
    };
    let role_mention = role.map(|role| format!("<@&{role}>")).unwrap_or_default();
    let text = text::lines([news, role_mention, mentions(&members)]);

    let mut buttons = vec![button(signup, TOURNAMENT_CHECK_IN, key!("button-join"), language).style(Style::Success)];
    if !members.is_empty() {
        buttons.push(reminders_button(signup, false, language));
    }
    Screen { role_ping: role, ..notice(signup, members, text, buttons) }
}

/// Tells entrants that the start has moved.
pub fn new_time(signup: &Tournament, members: Vec<MemberId>) -> Screen {
    let language = signup.language;
    let at = signup.starts_at().unwrap_or_default();
    let key = if signup.is_checking_in() { key!("call-new-time-check-in") } else { key!("call-new-time") };
    let news =
        say!(language, key, name = name(signup, language), when = moment(at), countdown = text::relative_time(at));
    let text = text::lines([news, mentions(&members)]);

    let check_in = signup.is_checking_in().then(|| check_in_button(signup));
    let leave = button(signup, TOURNAMENT_DROP_OUT, key!("button-leave"), language);
    notice(signup, members, text, check_in.into_iter().chain([leave]).collect())
}

fn check_in_button(signup: &Tournament) -> Button {
    button(signup, TOURNAMENT_CHECK_IN, key!("button-check-in"), signup.language).style(Style::Success)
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
    notice(tournament, [member], text::lines([question].into_iter().chain(starts)), buttons)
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
    let text = text::lines([call, mentions(&members)]);
    notice(tournament, members, text, vec![check_in_button(tournament)])
}

pub fn break_begun(tournament: &Tournament, now: Now) -> Screen {
    let language = tournament.language;
    let buttons = vec![
        button(tournament, TOURNAMENT_READY, key!("button-ready"), language).style(Style::Primary),
        button(tournament, TOURNAMENT_STANDINGS, key!("button-standings"), language),
    ];
    notice(tournament, [], frame::heading(tournament, now, language), buttons)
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
    Some(notice(tournament, members, say!(language, key, who, name = name(tournament, language)), buttons))
}

fn to_host(tournament: &Tournament, news: &str) -> Screen {
    let host = tournament.host.map(|host| format!("{} ", text::mention(host))).unwrap_or_default();
    notice(tournament, tournament.host, format!("{host}{news}"), Vec::new())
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

/// Names a game's thread. The tournament's name comes last, because a long thread name is cut at its end.
pub fn thread_name(tournament: &Tournament, table: &PublicTable) -> String {
    let language = tournament.language;
    let round = tournament.schedule().map(|schedule| match schedule.final_heat() {
        Some(_) => say!(language, "round-final"),
        None => say!(language, "round-number", round = schedule.round()),
    });
    let players = text::list(table.participants.iter().map(|participant| text::label(participant, language)), language);
    text::shortened(format!("{} · {players} · {}", round.unwrap_or_default(), label(tournament, language)), 90)
}
