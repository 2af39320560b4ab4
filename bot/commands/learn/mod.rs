//! Learning a game, and looking back on one.

mod daily;
mod past;
mod puzzle;
mod replay;
mod review;
mod tutorial;

pub use daily::keep_puzzles_ready;

use super::spec::Handler::Reads;
use super::spec::{Family, at_table, run};
use super::{Command, Cx, Opt, Outcome, Takes};
use crate::games::{Kind, with_game};
use crate::view::learn::puzzle::{REVEAL, SHARE};
use crate::view::learn::replay::{JUMP, REPLAY};
use crate::view::learn::review::{MISTAKE, REVIEW};
use crate::view::learn::{Aside, GameTutor};
use crate::view::{Intent, Scene};
use crate::words::say;
use replay::{jump, turn_to};
use review::{review, show_mistake};

/// Each of these may wait for the computer players' pool, so none starts with the turn to write.
pub(super) fn family() -> Family {
    let mut family = Family {
        commands: Vec::new(),
        buttons: vec![
            (REVEAL, Reads(run!(puzzle::reveal_tapped))),
            (SHARE, Reads(run!(puzzle::share_tapped))),
            (REPLAY, Reads(at_table!(turn_to))),
            (JUMP, Reads(at_table!(jump))),
            (REVIEW, Reads(at_table!(review))),
            (MISTAKE, Reads(at_table!(show_mistake))),
        ],
    };
    for &kind in Kind::ALL {
        with_game!(kind, G => add_game::<G>(&mut family));
    }
    family
}

fn add_game<G: GameTutor>(family: &mut Family) {
    let game = || Opt::new("game", Takes::Text).described_as("past-game").suggesting(run!(past::suggest::<G>));
    family.commands.extend([
        Command::of::<G>("tutorial", Reads(run!(tutorial::lesson::<G>))),
        Command::of::<G>("puzzle", Reads(run!(puzzle::puzzle::<G>))),
        Command::of::<G>("replay", Reads(run!(replay::open::<G>)))
            .with([game(), Opt::new("move", Takes::Integer).described_as("replay-move")]),
        Command::of::<G>("review", Reads(run!(review::open::<G>))).with([game()]),
    ]);
    family
        .buttons
        .extend([(G::LESSON, Reads(run!(tutorial::lesson::<G>))), (G::PUZZLE, Reads(run!(puzzle::puzzle::<G>)))]);
}

/// What a tap on an exercise's controls comes to.
enum Tapped<G: GameTutor> {
    Legal(G::Move),
    /// No move: the same position is shown again, with this.
    Aside(Aside),
}

fn tapped<G: GameTutor>(cx: &Cx, scene: &Scene<'_, G>) -> Outcome<Tapped<G>> {
    let argument = &cx.tap.argument;
    let refused = |why: String| Aside { remark: say!(cx.language(), "learn-refused", why), ..Aside::default() };
    if argument.is_empty() {
        return Ok(Tapped::Aside(Aside::default()));
    }
    Ok(Tapped::Aside(match G::intent(scene, argument).ok_or_else(|| cx.unknown_button())? {
        Intent::Play(mv) => match scene.game.check(mv) {
            Ok(()) => return Ok(Tapped::Legal(mv)),
            Err(refusal) => refused(G::refusal(scene, mv, &refusal)),
        },
        Intent::Focus | Intent::Open(_) => Aside { focus: argument.clone(), ..Aside::default() },
        Intent::Refuse(why) => refused(why),
    }))
}
