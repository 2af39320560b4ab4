//! The commands and buttons of learning.

use super::replay::{self, history, jump, turn_to};
use super::review::{review, show_mistake};
use super::{past, puzzle, tutorial};
use crate::base::kind::{Kind, with_game};
use crate::features::learn::view::GameTutor;
use crate::handler::spec::Handler::Reads;
use crate::handler::spec::{Routes, run, table_tap, tap};
use crate::handler::{Command, GameCommands};
use crate::ui::actions::{HISTORY, JUMP, MISTAKE, REPLAY, REVEAL, REVIEW, SHARE};
use crate::ui::buttons::Tap;

/// Each of these may wait for the computer players' pool, so none starts with the turn to write.
pub fn routes() -> Routes {
    let mut family = Routes {
        commands: Vec::new(),
        buttons: vec![
            tap!(
                REVEAL,
                Reads,
                |cx, tap| with_game!(tap.argument, G => puzzle::reveal::<G>(cx, tap.subject, tap.number).await)
            ),
            tap!(SHARE, Reads, |cx, tap| with_game!(tap.argument, G => puzzle::share::<G>(cx, tap.subject).await)),
            table_tap!(
                REPLAY,
                Reads,
                |cx, table, tap| with_game!(table.terms.kind, G => turn_to::<G>(cx, &table, tap.number))
            ),
            table_tap!(
                HISTORY,
                Reads,
                |cx, table, tap| with_game!(table.terms.kind, G => history::<G>(cx, &table, tap.number))
            ),
            table_tap!(JUMP, Reads, |cx, table, tap| with_game!(table.terms.kind, G => jump::<G>(cx, &table, tap))),
            table_tap!(REVIEW, Reads, review::<_>),
            table_tap!(MISTAKE, Reads, |cx, table, tap| {
                with_game!(table.terms.kind, G => show_mistake::<G>(cx, table, tap).await)
            }),
        ],
    };
    for &kind in Kind::ALL {
        with_game!(kind, G => add_game::<G>(&mut family));
    }
    family
}

fn add_game<G: GameTutor + GameCommands>(family: &mut Routes) {
    let game = || past::PAST_GAME.optional().suggesting(run!(past::suggest::<G>));
    family.commands.extend([
        Command::of::<G>("tutorial", Reads(run!(|cx| tutorial::lesson::<G>(cx, Tap::default())))),
        Command::of::<G>("puzzle", Reads(run!(|cx| puzzle::puzzle::<G>(cx, Tap::default())))),
        Command::of::<G>("replay", Reads(run!(replay::open::<G>))).with([game(), replay::MOVE.optional()]),
        Command::of::<G>("review", Reads(run!(super::review::open::<G>))).with([game()]),
    ]);
    family.buttons.extend([
        tap!(G::LESSON, Reads, |cx, tap| tutorial::lesson::<G>(cx, tap).await),
        tap!(G::PUZZLE, Reads, |cx, tap| puzzle::puzzle::<G>(cx, tap).await),
    ]);
}
