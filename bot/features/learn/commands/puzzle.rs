//! `puzzle`: trying moves at the day's puzzle, and sharing the result.

use std::time::Duration;

use jiff::tz::TimeZone;
use menagerie_ai::Puzzle;

use super::daily;
use super::exercise::{Tapped, tapped};
use crate::base::reply::Reply;
use crate::base::words::{key, say};
use crate::features::access::checks::require_not_banned;
use crate::features::learn::model::{Attempt, Solver, Try};
use crate::features::learn::queries;
use crate::features::learn::view::puzzle::Progress;
use crate::features::learn::view::{self, Aside, GameTutor, exercise};
use crate::features::lobby::seating::enrol;
use crate::handler::{Cx, GameCommands, Outcome, refusal};
use crate::ui::buttons::{Control, Tap};

/// The caller at one day's puzzle.
struct Sitting<G: GameTutor> {
    solver: Solver,
    zone: TimeZone,
    puzzle: Puzzle<G>,
    progress: Progress<G>,
    /// The day and the number of moves that the tapped controls were drawn for.
    tapped: (i64, usize),
}

impl<G: GameTutor> Sitting<G> {
    /// At the tapped day's puzzle if that is yesterday's, which midnight may have interrupted, else at today's.
    async fn open(cx: &mut Cx, tapped: (i64, usize)) -> Outcome<Self> {
        let zone = cx.server().await?.settings.zone();
        let solver =
            Solver { server: cx.request.server, member: cx.caller(), kind: G::KIND, day: cx.tx.now.wall.day_in(&zone) };
        let today = queries::day_reached(&mut cx.tx.db, solver).await?;
        let day = if tapped.0 == today - 1 { today - 1 } else { today };
        let solver = Solver { day, ..solver };
        let puzzle = daily::of_day::<G>(&mut cx.tx, day).await?;
        let progress = Self::read(cx, solver, &puzzle).await?;
        Ok(Self { solver, zone, puzzle, progress, tapped })
    }

    async fn read(cx: &mut Cx, solver: Solver, puzzle: &Puzzle<G>) -> Outcome<Progress<G>> {
        let (attempt, streak) =
            (queries::attempt(&mut cx.tx.db, solver).await?, queries::streak_before(&mut cx.tx.db, solver).await?);
        // An upgrade in the middle of a day may have brought another puzzle.
        [attempt, Attempt::default()]
            .into_iter()
            .find_map(|attempt| Progress::new(puzzle, solver.day, attempt, streak))
            .ok_or_else(|| cx.unknown_button())
    }

    /// Whether the tapped controls are those of the position as it stands.
    fn awaits(&self) -> bool {
        let progress = &self.progress;
        self.tapped == (progress.day, progress.attempt.line.len()) && !progress.is_finished()
    }

    fn show(&self, cx: &Cx, aside: &Aside<G::Focus>) -> Reply {
        cx.private(view::puzzle::puzzle(&self.progress, &cx.request.caller.name, &self.zone, aside, cx.language()))
    }

    fn show_stale(&self, cx: &Cx) -> Reply {
        let key = if self.tapped.0 == self.solver.day { key!("puzzle-stale") } else { key!("puzzle-expired") };
        self.show(cx, &Aside { remark: say!(cx.language(), key), ..Aside::default() })
    }

    /// Judges the legal move `mv`, or with `None` finds the right one, and stores what came of it.
    async fn attempt(mut self, cx: &mut Cx, mv: Option<G::Move>) -> Outcome {
        let (puzzle, game, left) = (self.puzzle.clone(), self.progress.game.clone(), self.progress.turns_left());
        let judge =
            move |_| sequel(&puzzle, game.clone(), left, mv).ok_or_else(|| refutation(&puzzle, game, left, mv?));
        let sequel = cx.tx.think(Duration::ZERO, judge).await?;

        cx.write().await?;
        self.progress = Self::read(cx, self.solver, &self.puzzle).await?;
        if !self.awaits() {
            return Ok(self.show_stale(cx));
        }
        let (mut attempt, mut aside) = (self.progress.attempt.clone(), Aside::default());
        match (sequel, mv) {
            (Ok((moves, is_won)), _) => {
                attempt.line.extend(moves);
                attempt.tries.push(if mv.is_some() { Try::Right } else { Try::Shown });
                attempt.finished = is_won;
                attempt.solved = is_won && !attempt.tries.contains(&Try::Shown);
            }
            (Err(defence), Some(mv)) => {
                attempt.tries.push(Try::Wrong);
                aside.remark = view::puzzle::miss(
                    &exercise(&self.progress.game, &cx.request.caller.name, cx.language()),
                    mv,
                    defence,
                );
            }
            (Err(_), None) => return Err(cx.unknown_button()),
        }
        enrol(cx, &cx.request.caller.clone()).await?;
        queries::save_attempt(&mut cx.tx.db, self.solver, &attempt).await?;
        self.progress = Self::read(cx, self.solver, &self.puzzle).await?;
        Ok(self.show(cx, &aside))
    }
}

/// The solver's move and the stiffest defence to it, and whether they end the game. `None` if `tried`
/// lets the win go.
fn sequel<G: GameTutor>(
    puzzle: &Puzzle<G>,
    mut game: G,
    left: u8,
    tried: Option<G::Move>,
) -> Option<(Vec<String>, bool)> {
    let candidates = tried.map_or_else(|| game.legal().to_vec(), |mv| vec![mv]);
    let mut next = Some(candidates.into_iter().find(|&mv| puzzle.keeps_goal(&game, left, mv))?);
    let mut moves = Vec::new();
    while let Some(mv) = next {
        game.advance(mv, None).ok()?;
        moves.push(mv.to_string());
        next = puzzle.defence(&game, left.saturating_sub(1));
    }
    Some((moves, game.to_move().is_none()))
}

/// The reply after which the wrong move `tried` no longer wins, unless the rival does not get to make one.
fn refutation<G: GameTutor>(puzzle: &Puzzle<G>, mut game: G, left: u8, tried: G::Move) -> Option<G::Move> {
    game.advance(tried, None).ok()?;
    puzzle.defence(&game, left.saturating_sub(1))
}

pub(super) async fn puzzle<G: GameTutor + GameCommands>(cx: &mut Cx, tap: Tap<i64, Control>) -> Outcome {
    let sitting = Sitting::<G>::open(cx, (tap.subject, tap.number)).await?;
    if !tap.argument.0.is_empty() && !sitting.awaits() {
        return Ok(sitting.show_stale(cx));
    }
    match tapped(cx, &exercise(&sitting.progress.game, &cx.request.caller.name, cx.language()), &tap.argument)? {
        Tapped::Aside(aside) => Ok(sitting.show(cx, &aside)),
        Tapped::Legal(mv) => sitting.attempt(cx, Some(mv)).await,
    }
}

/// Opens today's puzzle from a daily post, which may then show the caller's result.
pub async fn open_listed_puzzle<G: GameTutor>(cx: &mut Cx) -> Outcome {
    let mut sitting = Sitting::<G>::open(cx, Default::default()).await?;
    cx.write().await?;
    sitting.progress = Sitting::read(cx, sitting.solver, &sitting.puzzle).await?;
    sitting.progress.attempt.listed = true;
    enrol(cx, &cx.request.caller.clone()).await?;
    queries::save_attempt(&mut cx.tx.db, sitting.solver, &sitting.progress.attempt).await?;
    Ok(sitting.show(cx, &Aside::default()))
}

pub(super) async fn reveal<G: GameTutor>(cx: &mut Cx, day: i64, number: usize) -> Outcome {
    let sitting = Sitting::<G>::open(cx, (day, number)).await?;
    if sitting.awaits() { sitting.attempt(cx, None).await } else { Ok(sitting.show_stale(cx)) }
}

pub(super) async fn share<G: GameTutor>(cx: &mut Cx, day: i64) -> Outcome {
    let sitting = Sitting::<G>::open(cx, (day, 0)).await?;
    cx.write().await?;
    let mut progress = Sitting::read(cx, sitting.solver, &sitting.puzzle).await?;
    if day != progress.day || !progress.is_finished() {
        return Ok(sitting.show_stale(cx));
    }
    require_not_banned(cx).await?;
    if std::mem::replace(&mut progress.attempt.shared, true) {
        return Err(refusal!(cx, "puzzle-already-shared"));
    }
    queries::save_attempt(&mut cx.tx.db, sitting.solver, &progress.attempt).await?;
    let language = cx.server().await?.language;
    Ok(Reply::Public(view::puzzle::shared(&progress, &cx.request.caller.name, language)))
}
