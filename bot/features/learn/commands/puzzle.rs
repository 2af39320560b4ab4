//! The `puzzle` command: trying moves at the day's puzzle, and sharing the result.

use jiff::tz::TimeZone;
use menagerie_ai::Puzzle;

use super::exercise::{Tapped, tapped};
use super::{daily, practice, solving};
use crate::base::reply::Reply;
use crate::base::words::{key, say};
use crate::features::access::checks::require_not_banned;
use crate::features::learn::actions::ANOTHER;
use crate::features::learn::model::Solver;
use crate::features::learn::queries;
use crate::features::learn::view::puzzle::Daily;
use crate::features::learn::view::solving::Progress;
use crate::features::learn::view::{self, GameTutor, ViewState, exercise};
use crate::features::lobby::seating::register_member;
use crate::handler::{Arg, Cx, GameCommands, Outcome, refusal};
use crate::ui::buttons::{Control, Tap};
use crate::ui::way_forward::Way;

pub(super) const PRACTICE_OPTION: Arg<bool> = Arg::flag("practice");

/// The caller's attempt at one day's puzzle, as one request sees it.
struct DailyAttempt<G: GameTutor> {
    solver: Solver,
    zone: TimeZone,
    daily: Daily<G>,
    /// The day and the number of moves that the tapped controls were drawn for.
    tapped: (i64, usize),
}

impl<G: GameTutor> DailyAttempt<G> {
    /// Opens today's puzzle. A tap on yesterday's, which midnight may have interrupted, opens that one instead.
    async fn open(cx: &mut Cx, tapped: (i64, usize)) -> Outcome<Self> {
        let zone = cx.server().await?.settings.zone();
        let solver =
            Solver { server: cx.request.server, member: cx.caller(), kind: G::KIND, day: cx.tx.now.wall.day_in(&zone) };
        let today = queries::day_reached(&mut cx.tx.db, solver).await?;
        let day = if tapped.0 == today - 1 { today - 1 } else { today };
        let solver = Solver { day, ..solver };
        let puzzle = daily::of_day::<G>(&mut cx.tx, day).await?;
        let daily = Self::read(cx, solver, puzzle).await?;
        Ok(Self { solver, zone, daily, tapped })
    }

    async fn read(cx: &mut Cx, solver: Solver, puzzle: Puzzle<G>) -> Outcome<Daily<G>> {
        let attempt = queries::attempt(&mut cx.tx.db, solver).await?;
        let streak = queries::streak_before(&mut cx.tx.db, solver).await?;
        Ok(Daily { day: solver.day, streak, progress: Progress::new(puzzle, attempt) })
    }

    /// Waits for the turn to write, and reads the attempt again, since another tap may have changed it.
    async fn begin_writing(&mut self, cx: &mut Cx) -> Outcome<()> {
        cx.write().await?;
        self.daily = Self::read(cx, self.solver, self.daily.progress.puzzle.clone()).await?;
        Ok(())
    }

    async fn save(&self, cx: &mut Cx) -> Outcome<()> {
        register_member(cx, &cx.request.caller.clone()).await?;
        Ok(queries::save_attempt(&mut cx.tx.db, self.solver, &self.daily.progress.attempt).await?)
    }

    /// Returns whether the tapped controls were drawn for the current position.
    fn is_tap_current(&self) -> bool {
        let Daily { day, progress, .. } = &self.daily;
        self.tapped == (*day, progress.attempt.line.len()) && !progress.is_finished()
    }

    fn show(&self, cx: &Cx, view_state: &ViewState<G::Focus>) -> Reply {
        cx.private(view::puzzle::puzzle(&self.daily, &cx.request.caller.name, &self.zone, view_state, cx.language()))
    }

    fn show_stale(&self, cx: &Cx) -> Reply {
        let key = if self.tapped.0 == self.solver.day { key!("puzzle-stale") } else { key!("puzzle-expired") };
        self.show(cx, &ViewState { remark: say!(cx.language(), key), ..ViewState::default() })
    }

    /// Checks the legal move `mv` and stores the result. With `None`, it plays the right move.
    async fn try_move(mut self, cx: &mut Cx, mv: Option<G::Move>) -> Outcome {
        let checked = solving::check(cx, &self.daily.progress, mv).await?;
        self.begin_writing(cx).await?;
        if !self.is_tap_current() {
            return Ok(self.show_stale(cx));
        }
        let view_state = solving::record(cx, &mut self.daily.progress, checked);
        self.save(cx).await?;
        Ok(self.show(cx, &view_state))
    }
}

pub(super) async fn open<G: GameTutor + GameCommands>(cx: &mut Cx) -> Outcome {
    match cx.get(PRACTICE_OPTION) {
        Some(true) => practice::another::<G>(cx).await,
        Some(false) | None => puzzle::<G>(cx, Tap::default()).await,
    }
}

pub(super) async fn puzzle<G: GameTutor + GameCommands>(cx: &mut Cx, tap: Tap<i64, Control>) -> Outcome {
    let attempt = DailyAttempt::<G>::open(cx, (tap.subject, tap.number)).await?;
    if !tap.argument.0.is_empty() && !attempt.is_tap_current() {
        return Ok(attempt.show_stale(cx));
    }
    let game = &attempt.daily.progress.game;
    match tapped(cx, &exercise(game, &cx.request.caller.name, cx.language()), &tap.argument)? {
        Tapped::NoMove(view_state) => Ok(attempt.show(cx, &view_state)),
        Tapped::Legal(mv) => attempt.try_move(cx, Some(mv)).await,
    }
}

/// Opens today's puzzle from a daily post, which may then show the caller's result.
pub async fn open_listed_puzzle<G: GameTutor>(cx: &mut Cx) -> Outcome {
    let mut attempt = DailyAttempt::<G>::open(cx, Default::default()).await?;
    attempt.begin_writing(cx).await?;
    attempt.daily.progress.attempt.listed = true;
    attempt.save(cx).await?;
    Ok(attempt.show(cx, &ViewState::default()))
}

pub(super) async fn reveal<G: GameTutor>(cx: &mut Cx, day: i64, number: usize) -> Outcome {
    let attempt = DailyAttempt::<G>::open(cx, (day, number)).await?;
    if attempt.is_tap_current() { attempt.try_move(cx, None).await } else { Ok(attempt.show_stale(cx)) }
}

pub(super) async fn share<G: GameTutor>(cx: &mut Cx, day: i64) -> Outcome {
    let mut attempt = DailyAttempt::<G>::open(cx, (day, 0)).await?;
    attempt.begin_writing(cx).await?;
    if day != attempt.daily.day || !attempt.daily.progress.is_finished() {
        return Ok(attempt.show_stale(cx));
    }
    require_not_banned(cx).await?;
    if std::mem::replace(&mut attempt.daily.progress.attempt.shared, true) {
        let another = ANOTHER.alone().button_for(G::KIND, say!(cx.language(), "button-another"));
        return Err(refusal!(cx, "puzzle-already-shared").offering(cx, [Way::Tap(another)]));
    }
    attempt.save(cx).await?;
    let language = cx.server().await?.language;
    Ok(Reply::Public(view::puzzle::shared(&attempt.daily, &cx.request.caller.name, language)))
}
