//! What a caller is asked or told in private.

use jiff::tz::TimeZone;

use super::frame::{button, label, moment, name};
use super::list::state;
use crate::base::ids::{MemberId, TournamentId};
use crate::base::reply::{Row, Screen};
use crate::base::words::{Language, key, say};
use crate::features::play::view::menus;
use crate::features::tournament::actions::{
    TOURNAMENT_CONFIRM_CANCEL, TOURNAMENT_CONFIRM_FINISH, TOURNAMENT_CONFIRM_REMOVE, TOURNAMENT_SKIP,
    TOURNAMENT_WITHDRAW,
};
use crate::features::tournament::model::{Admission, BadStart, Barred, ENTRANTS, Phase, Tournament};
use crate::ui::buttons::{Action, IdPart};
use crate::ui::{rows, screen, text};

/// Each choice takes a row, and a message has five.
const MOST_CHOICES: usize = 5;

/// Asks which tournament a command is for. Each button runs the command for the tournament that it names.
pub fn which<A: IdPart + Copy>(
    tournaments: &[Tournament],
    action: Action<TournamentId, A>,
    argument: A,
    language: Language,
) -> Screen {
    let choice = |tournament: &Tournament| {
        let name = text::shortened(label(tournament, language), 40);
        let label = format!("{name} · {}", state(tournament, text::label, language));
        Row::Buttons(vec![action.on(tournament.id, 0).button_for(argument, label)])
    };
    screen(say!(language, "tournament-which"), tournaments.iter().take(MOST_CHOICES).map(choice).collect())
}

pub fn confirm_withdrawal(tournament: &Tournament, language: Language) -> Screen {
    let text = say!(language, "tournament-withdraw-ask", name = name(tournament, language));
    menus::confirm(text, button(tournament, TOURNAMENT_WITHDRAW, key!("button-withdraw"), language), language)
}

pub fn confirm_removal(tournament: &Tournament, member: MemberId, language: Language) -> Screen {
    let text = say!(language, "tournament-remove-ask", who = text::mention(member), name = name(tournament, language));
    let yes =
        TOURNAMENT_CONFIRM_REMOVE.on(tournament.id, 0).button_for(member, say!(language, "button-remove-entrant"));
    menus::confirm(text, yes, language)
}

pub fn confirm_finishing(tournament: &Tournament, language: Language) -> Screen {
    let text = say!(language, "tournament-finish-ask", name = name(tournament, language));
    menus::confirm(text, button(tournament, TOURNAMENT_CONFIRM_FINISH, key!("button-finish"), language), language)
}

pub fn confirm_cancellation(tournament: &Tournament, language: Language) -> Screen {
    let key =
        if tournament.is_running() { key!("tournament-cancel-ask") } else { key!("tournament-cancel-signup-ask") };
    let question = say!(language, key, name = name(tournament, language));
    let series = tournament.plan.series.map(|_| say!(language, "tournament-cancel-series"));
    let yes = button(tournament, TOURNAMENT_CONFIRM_CANCEL, key!("button-cancel-tournament"), language);
    let mut screen = menus::confirm(text::lines([question].into_iter().chain(series)), yes, language);
    if tournament.plan.series.is_some() && tournament.is_gathering() {
        screen.rows.extend(rows([button(tournament, TOURNAMENT_SKIP, key!("button-tournament-skip"), language)]));
    }
    screen
}

pub fn skipped(signup: &Tournament, language: Language) -> String {
    let when = signup.plan.starts.map(moment).unwrap_or_default();
    say!(language, "tournament-skipped", name = name(signup, language), when)
}

pub fn admitted(tournament: &Tournament, admission: Admission, language: Language) -> String {
    let key = match admission {
        Admission::Entry if matches!(tournament.phase, Phase::Signup { .. }) => key!("admitted"),
        Admission::Entry | Admission::CheckIn => key!("admitted-check-in"),
        Admission::Redraw => key!("admitted-at-once"),
        Admission::Late => key!("admitted-late"),
        Admission::ComeBack => key!("admitted-back"),
        Admission::Ready => key!("admitted-ready"),
    };
    say!(language, key, name = name(tournament, language))
}

pub fn barred(why: Barred, language: Language) -> String {
    match why {
        Barred::Closed => say!(language, "tournament-closed"),
        Barred::Removed => say!(language, "tournament-you-were-removed"),
        Barred::AlreadyIn => say!(language, "tournament-already-in"),
        Barred::Out => say!(language, "tournament-you-are-out"),
        Barred::Full => say!(language, "tournament-full", most = *ENTRANTS.end()),
        Barred::TooLate => say!(language, "tournament-too-late"),
    }
}

pub fn bad_start(why: BadStart, zone: &TimeZone, language: Language) -> String {
    let reason = match why {
        BadStart::Unreadable => say!(language, "start-unreadable"),
        BadStart::NoTime => say!(language, "start-no-time"),
        BadStart::WhichHalf => say!(language, "start-which-half"),
        BadStart::WhichDay => say!(language, "start-which-day"),
        BadStart::Skipped => say!(language, "start-skipped"),
        BadStart::Twice(first, second) => say!(language, "start-twice", first = moment(first), second = moment(second)),
        BadStart::Past(when) => say!(language, "start-past", when = moment(when)),
        BadStart::TooFar => say!(language, "start-too-far"),
    };
    text::lines([reason, say!(language, "start-forms", zone = zone.iana_name().unwrap_or("UTC"))])
}
