//! The commands and buttons of tutorials, puzzles, replays and reviews.

use super::replay::{self, history, jump, turn_to};
use super::review::review;
use super::{mistake, past_games, practice, puzzle, tutorial};
use crate::base::kind::{Kind, with_game};
use crate::features::learn::actions::{ANOTHER, PRACTICE, PRACTICE_REVEAL, REVIEW_ANSWER, REVIEW_MOVE, REVIEW_TRY};
use crate::features::learn::view::GameTutor;
use crate::handler::spec::Handler::ReadsFirst;
use crate::handler::spec::{Routes, run, table_tap, tap};
use crate::handler::{Command, GameCommands};
use crate::ui::actions::{HISTORY, JUMP, LEARN, REPLAY, REVEAL, REVIEW, SHARE};
use crate::ui::buttons::Tap;

/// Returns the routes of tutorials, puzzles, replays and reviews. Their handlers may wait for the thinking pool, so
/// those that write take the write lock only afterwards.
pub fn routes() -> Routes {
    let mut family = Routes {
        commands: Vec::new(),
        buttons: vec![
            tap!(
                LEARN,
                ReadsFirst,
                |cx, tap| with_game!(tap.argument, G => tutorial::lesson::<G>(cx, Tap::default()).await)
            ),
            tap!(
                REVEAL,
                ReadsFirst,
                |cx, tap| with_game!(tap.argument, G => puzzle::reveal::<G>(cx, tap.subject, tap.number).await)
            ),
            tap!(SHARE, ReadsFirst, |cx, tap| with_game!(tap.argument, G => puzzle::share::<G>(cx, tap.subject).await)),
            table_tap!(
                REPLAY,
                ReadsFirst,
                |cx, table, tap| with_game!(table.terms.kind, G => turn_to::<G>(cx, &table, tap.number))
            ),
            table_tap!(
                HISTORY,
                ReadsFirst,
                |cx, table, tap| with_game!(table.terms.kind, G => history::<G>(cx, &table, tap.number))
            ),
            table_tap!(
                JUMP,
                ReadsFirst,
                |cx, table, tap| with_game!(table.terms.kind, G => jump::<G>(cx, &table, tap))
            ),
            table_tap!(REVIEW, ReadsFirst, review::<_>),
            table_tap!(REVIEW_MOVE, ReadsFirst, |cx, table, tap| {
                let entry = tap.argument.unwrap_or(tap.number);
                with_game!(table.terms.kind, G => mistake::open::<G>(cx, &table, entry).await)
            }),
            table_tap!(REVIEW_ANSWER, ReadsFirst, |cx, table, tap| {
                with_game!(table.terms.kind, G => mistake::answer::<G>(cx, &table, tap.number).await)
            }),
            table_tap!(REVIEW_TRY, ReadsFirst, |cx, table, tap| {
                with_game!(table.terms.kind, G => mistake::try_again::<G>(cx, &table, tap.number, &tap.argument).await)
            }),
            tap!(ANOTHER, ReadsFirst, |cx, tap| with_game!(tap.argument, G => practice::another::<G>(cx).await)),
            tap!(
                PRACTICE,
                ReadsFirst,
                |cx, tap| with_game!(tap.subject.kind, G => practice::control::<G>(cx, tap).await)
            ),
            tap!(PRACTICE_REVEAL, ReadsFirst, |cx, tap| {
                with_game!(tap.subject.kind, G => practice::reveal::<G>(cx, tap).await)
            }),
        ],
    };
    for &kind in Kind::ALL {
        with_game!(kind, G => add_game::<G>(&mut family));
    }
    family
}

fn add_game<G: GameTutor + GameCommands>(family: &mut Routes) {
    let game = || past_games::PAST_GAME.optional().suggesting(run!(past_games::suggest::<G>));
    family.commands.extend([
        Command::of::<G>("tutorial", ReadsFirst(run!(|cx| tutorial::lesson::<G>(cx, Tap::default())))),
        Command::of::<G>("puzzle", ReadsFirst(run!(puzzle::open::<G>))).with([puzzle::PRACTICE_OPTION.optional()]),
        Command::of::<G>("replay", ReadsFirst(run!(replay::open::<G>))).with([game(), replay::MOVE.optional()]),
        Command::of::<G>("review", ReadsFirst(run!(super::review::open::<G>))).with([game()]),
    ]);
    family.buttons.extend([
        tap!(G::LESSON, ReadsFirst, |cx, tap| tutorial::lesson::<G>(cx, tap).await),
        tap!(G::PUZZLE, ReadsFirst, |cx, tap| puzzle::puzzle::<G>(cx, tap).await),
    ]);
}
