//! Interprets a tap in a lesson, in a puzzle or in a second try at a mistake.

use crate::base::words::say;
use crate::features::learn::view::ViewState;
use crate::handler::{Cx, GameCommands, Intent, Outcome};
use crate::ui::Scene;
use crate::ui::buttons::Control;

/// The meaning of a tap on an exercise's controls.
pub(super) enum Tapped<G: GameCommands> {
    Legal(G::Move),
    /// The tap makes no move. The same position is shown again, with another focus or a remark.
    NoMove(ViewState<G::Focus>),
}

pub(super) fn tapped<G: GameCommands>(cx: &Cx, scene: &Scene<'_, G>, control: &Control) -> Outcome<Tapped<G>> {
    let refused = |why: String| ViewState { remark: say!(cx.language(), "learn-refused", why), ..ViewState::default() };
    if control.0.is_empty() {
        return Ok(Tapped::NoMove(ViewState::default()));
    }
    Ok(Tapped::NoMove(match G::intent(scene, control).ok_or_else(|| cx.unknown_button())? {
        Intent::Play(mv) => match scene.game.check(mv) {
            Ok(()) => return Ok(Tapped::Legal(mv)),
            Err(refusal) => refused(G::refusal(scene, mv, &refusal)),
        },
        Intent::Focus(focus) | Intent::Open(_, focus) => ViewState { focus, ..ViewState::default() },
        Intent::Refuse(why) => refused(why),
    }))
}
