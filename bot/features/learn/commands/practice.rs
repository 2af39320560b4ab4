//! Practice puzzles, which never run out and get longer as a member solves them.

use std::time::{Duration, Instant};

use menagerie_ai::Puzzle;

use super::exercise::{Tapped, tapped};
use super::solving;
use crate::base::reply::Reply;
use crate::base::words::say;
use crate::features::learn::actions::PracticeId;
use crate::features::learn::model::{Attempt, Practice, practice_turns};
use crate::features::learn::queries;
use crate::features::learn::view::solving::Progress;
use crate::features::learn::view::{self, GameTutor, ViewState, exercise};
use crate::features::lobby::seating::register_member;
use crate::handler::{Cx, GameCommands, Outcome};
use crate::ui::buttons::{Control, Tap};

/// The search for a puzzle leaves the thinking pool after this long and queues again, so that it delays no game.
const SLICE: Duration = Duration::from_millis(10);

/// The longest puzzle, in moves, that is found within about one [`SLICE`].
const QUICK_TURNS: u8 = 2;

/// Returns the puzzle length to search for after `waited`. A slow search settles for a shorter puzzle, so that nobody
/// waits long.
fn turns_to_search(wanted: u8, waited: Duration) -> u8 {
    match waited.as_millis() {
        ..900 => wanted,
        900..1_300 if wanted > QUICK_TURNS => wanted - 1,
        _ => wanted.min(QUICK_TURNS),
    }
}

/// Tries seeds from `seed` on for one slice. Returns the first puzzle with its seed, or else the next seed to try.
fn search_slice<G: GameTutor>(turns: u8, mut seed: i64) -> (i64, Option<Puzzle<G>>) {
    let began = Instant::now();
    while turns <= QUICK_TURNS || began.elapsed() < SLICE {
        if let Some(puzzle) = G::practice_puzzle(turns, seed.cast_unsigned()) {
            return (seed, Some(puzzle));
        }
        seed = seed.wrapping_add(1);
    }
    (seed, None)
}

async fn search<G: GameTutor>(cx: &mut Cx, wanted: u8, mut seed: i64) -> Outcome<(i64, Puzzle<G>)> {
    let began = Instant::now();
    loop {
        let turns = turns_to_search(wanted, began.elapsed());
        match cx.tx.think(Duration::ZERO, move |_| search_slice::<G>(turns, seed)).await? {
            (found, Some(puzzle)) => return Ok((found, puzzle)),
            (next, None) => seed = next,
        }
    }
}

async fn stored<G: GameTutor>(cx: &mut Cx) -> Outcome<Option<Practice>> {
    let (server, member) = (cx.request.server, cx.caller());
    Ok(queries::practice(&mut cx.tx.db, server, member, G::KIND).await?)
}

/// The caller's current practice puzzle.
struct Current<G: GameTutor> {
    practice: Practice,
    progress: Progress<G>,
}

impl<G: GameTutor> Current<G> {
    fn new(practice: Practice, puzzle: Puzzle<G>) -> Self {
        Self { progress: Progress::new(puzzle, practice.attempt.clone()), practice }
    }

    /// Returns `None` if the caller has no puzzle, or if its seed has given none since an upgrade.
    async fn load(cx: &mut Cx) -> Outcome<Option<Self>> {
        let Some(practice) = stored::<G>(cx).await? else { return Ok(None) };
        let (turns, seed) = (practice.turns, practice.seed.cast_unsigned());
        let puzzle = cx.tx.think(Duration::ZERO, move |_| G::practice_puzzle(turns, seed)).await?;
        Ok(puzzle.map(|puzzle| Self::new(practice, puzzle)))
    }

    async fn save(&self, cx: &mut Cx) -> Outcome<()> {
        register_member(cx, &cx.request.caller.clone()).await?;
        let (server, member) = (cx.request.server, cx.caller());
        Ok(queries::save_practice(&mut cx.tx.db, server, member, G::KIND, &self.practice).await?)
    }

    /// Returns whether controls that were drawn for the puzzle `id` after `number` moves match the current position.
    fn is_at(&self, id: PracticeId, number: usize) -> bool {
        (id.seed, number) == (self.practice.seed, self.progress.attempt.line.len()) && !self.progress.is_finished()
    }

    fn show(&self, cx: &Cx, view_state: &ViewState<G::Focus>) -> Reply {
        let name = &cx.request.caller.name;
        cx.private(view::practice::practice(&self.practice, &self.progress, name, view_state, cx.language()))
    }

    fn show_stale(&self, cx: &Cx) -> Reply {
        self.show(cx, &ViewState { remark: say!(cx.language(), "puzzle-stale"), ..ViewState::default() })
    }

    /// Checks the legal move `mv` and stores the result. With `None`, it plays the right move.
    async fn try_move(mut self, cx: &mut Cx, mv: Option<G::Move>) -> Outcome {
        let checked = solving::check(cx, &self.progress, mv).await?;
        cx.write().await?;
        // Another tap may have played a move or opened another puzzle meanwhile.
        match stored::<G>(cx).await? {
            Some(now) if now == self.practice => {}
            Some(now) if now.seed == self.practice.seed => {
                return Ok(Self::new(now, self.progress.puzzle).show_stale(cx));
            }
            _ => return Ok(self.show_stale(cx)),
        }
        let view_state = solving::record(cx, &mut self.progress, checked);
        self.practice.attempt = self.progress.attempt.clone();
        self.practice.solved += u32::from(self.practice.attempt.solved);
        self.save(cx).await?;
        Ok(self.show(cx, &view_state))
    }
}

/// Replaces the caller's practice puzzle with a new one.
pub(super) async fn another<G: GameTutor>(cx: &mut Cx) -> Outcome {
    let _permit = cx.permit()?;
    // Each member's seeds count up from a random start, so that no seed is used twice.
    let (solved, first_seed) = match stored::<G>(cx).await? {
        Some(last) => (last.solved, last.seed.wrapping_add(1)),
        None => (0, ((cx.tx.config().random_seed)() >> 16).cast_signed()),
    };
    let (seed, puzzle) = search::<G>(cx, practice_turns(solved, G::LONGEST_PRACTICE), first_seed).await?;

    cx.write().await?;
    let solved = stored::<G>(cx).await?.map_or(0, |last| last.solved);
    let current = Current::new(Practice { solved, turns: puzzle.turns, seed, attempt: Attempt::default() }, puzzle);
    current.save(cx).await?;
    Ok(current.show(cx, &ViewState::default()))
}

pub(super) async fn control<G: GameTutor + GameCommands>(cx: &mut Cx, tap: Tap<PracticeId, Control>) -> Outcome {
    let Some(current) = Current::<G>::load(cx).await? else { return another::<G>(cx).await };
    if !current.is_at(tap.subject, tap.number) {
        return Ok(current.show_stale(cx));
    }
    match tapped(cx, &exercise(&current.progress.game, &cx.request.caller.name, cx.language()), &tap.argument)? {
        Tapped::NoMove(view_state) => Ok(current.show(cx, &view_state)),
        Tapped::Legal(mv) => current.try_move(cx, Some(mv)).await,
    }
}

pub(super) async fn reveal<G: GameTutor>(cx: &mut Cx, tap: Tap<PracticeId>) -> Outcome {
    let Some(current) = Current::<G>::load(cx).await? else { return another::<G>(cx).await };
    if current.is_at(tap.subject, tap.number) { current.try_move(cx, None).await } else { Ok(current.show_stale(cx)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_search_settles_for_a_shorter_puzzle() {
        let over_time = |wanted| [0, 1_000, 1_400].map(|millis| turns_to_search(wanted, Duration::from_millis(millis)));
        assert_eq!([5, 3, 1].map(over_time), [[5, 4, 2], [3, 2, 2], [1, 1, 1]]);
    }
}
