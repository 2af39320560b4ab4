//! `/tournament`.

mod create;
mod editing;
mod entering;
pub mod find_tournament;
mod hosting;
mod options;
mod reading;
mod refusals;

use super::actions::{
    TOURNAMENT_ACCEPT, TOURNAMENT_CANCEL, TOURNAMENT_CHECK_IN, TOURNAMENT_CLEAR_ROLE, TOURNAMENT_CONFIRM_CANCEL,
    TOURNAMENT_CONFIRM_FINISH, TOURNAMENT_CONFIRM_REMOVE, TOURNAMENT_DECLINE, TOURNAMENT_DETAILS, TOURNAMENT_DROP_OUT,
    TOURNAMENT_FINISH, TOURNAMENT_GAMES, TOURNAMENT_HELP, TOURNAMENT_INVITE, TOURNAMENT_JOIN, TOURNAMENT_LEAVE,
    TOURNAMENT_LIST, TOURNAMENT_OPEN, TOURNAMENT_READY, TOURNAMENT_REMINDERS, TOURNAMENT_REMOVE, TOURNAMENT_RESULTS,
    TOURNAMENT_SERIES, TOURNAMENT_SKIP, TOURNAMENT_STANDINGS, TOURNAMENT_START, TOURNAMENT_WITHDRAW,
};
use crate::handler::Command;
use crate::handler::options::MEMBER;
use crate::handler::spec::Handler::{ReadsFirst, Writes};
use crate::handler::spec::{Routes, run, tap};

pub fn routes() -> Routes {
    Routes {
        commands: vec![
            Command::new("tournament create", Writes(run!(create::create))).with(create::options()),
            Command::new("tournament join", Writes(run!(|cx| entering::join(cx, None)))),
            Command::new("tournament leave", Writes(run!(|cx| entering::leave(cx, None)))),
            Command::new("tournament standings", ReadsFirst(run!(|cx| reading::standings(cx, None, 0)))),
            Command::new("tournament results", ReadsFirst(run!(|cx| reading::results(cx, None)))),
            Command::new("tournament list", ReadsFirst(run!(|cx| reading::list(cx, 0)))),
            Command::new("tournament edit", Writes(run!(editing::edit))).with(editing::options()),
            Command::new("tournament skip", Writes(run!(|cx| editing::skip(cx, None)))),
            Command::new("tournament start", Writes(run!(|cx| hosting::start(cx, None)))),
            Command::new("tournament add", Writes(run!(hosting::add)))
                .with([MEMBER.described_as("invitee").required()]),
            Command::new("tournament remove", Writes(run!(hosting::remove_named)))
                .with([MEMBER.described_as("entrant").required()]),
            Command::new("tournament finish", ReadsFirst(run!(|cx| hosting::ask_finish(cx, None)))),
            Command::new("tournament cancel", ReadsFirst(run!(|cx| hosting::ask_cancel(cx, None)))),
        ],
        buttons: vec![
            tap!(TOURNAMENT_JOIN, Writes, |cx, tap| entering::join(cx, Some(tap.subject)).await),
            tap!(TOURNAMENT_CHECK_IN, Writes, |cx, tap| entering::check_in(cx, tap.subject).await),
            tap!(TOURNAMENT_READY, Writes, |cx, tap| entering::ready(cx, tap.subject).await),
            tap!(TOURNAMENT_ACCEPT, Writes, |cx, tap| entering::accept(cx, tap.subject, tap.argument).await),
            tap!(TOURNAMENT_DECLINE, Writes, |cx, tap| entering::decline(cx, tap.subject, tap.argument).await),
            tap!(TOURNAMENT_LEAVE, Writes, |cx, tap| entering::leave(cx, Some(tap.subject)).await),
            tap!(TOURNAMENT_WITHDRAW, Writes, |cx, tap| entering::withdraw(cx, tap.subject).await),
            tap!(TOURNAMENT_DROP_OUT, Writes, |cx, tap| entering::drop_out(cx, tap.subject).await),
            tap!(TOURNAMENT_REMINDERS, Writes, |cx, tap| entering::set_reminders(cx, tap.subject, tap.argument).await),
            tap!(TOURNAMENT_SKIP, Writes, |cx, tap| editing::skip(cx, Some(tap.subject)).await),
            tap!(TOURNAMENT_CLEAR_ROLE, Writes, |cx, tap| editing::clear_role(cx, tap.subject).await),
            tap!(TOURNAMENT_START, Writes, |cx, tap| hosting::start(cx, Some(tap.subject)).await),
            tap!(TOURNAMENT_INVITE, Writes, |cx, tap| hosting::invite(cx, Some(tap.subject), tap.argument).await),
            tap!(TOURNAMENT_REMOVE, Writes, |cx, tap| hosting::ask_remove(cx, Some(tap.subject), tap.argument).await),
            tap!(TOURNAMENT_CONFIRM_REMOVE, Writes, |cx, tap| hosting::remove(cx, tap.subject, tap.argument).await),
            tap!(TOURNAMENT_FINISH, ReadsFirst, |cx, tap| hosting::ask_finish(cx, Some(tap.subject)).await),
            tap!(TOURNAMENT_CONFIRM_FINISH, Writes, |cx, tap| hosting::finish(cx, tap.subject).await),
            tap!(TOURNAMENT_CANCEL, ReadsFirst, |cx, tap| hosting::ask_cancel(cx, Some(tap.subject)).await),
            tap!(TOURNAMENT_CONFIRM_CANCEL, Writes, |cx, tap| hosting::cancel(cx, tap.subject).await),
            tap!(TOURNAMENT_STANDINGS, ReadsFirst, |cx, tap| reading::standings(cx, Some(tap.subject), tap.number)
                .await),
            tap!(TOURNAMENT_GAMES, ReadsFirst, |cx, tap| reading::games(cx, tap.subject, tap.number).await),
            tap!(TOURNAMENT_RESULTS, ReadsFirst, |cx, tap| reading::results(cx, Some(tap.subject)).await),
            tap!(TOURNAMENT_SERIES, ReadsFirst, |cx, tap| reading::series(cx, tap.subject, tap.number).await),
            tap!(TOURNAMENT_DETAILS, ReadsFirst, |cx, tap| reading::how_it_works(cx, tap.subject).await),
            tap!(TOURNAMENT_HELP, ReadsFirst, |cx, _tap| reading::how_to_host(cx).await),
            tap!(TOURNAMENT_LIST, ReadsFirst, |cx, tap| reading::list(cx, tap.number).await),
            tap!(TOURNAMENT_OPEN, ReadsFirst, |cx, tap| reading::standings(cx, Some(tap.argument), 0).await),
        ],
    }
}
