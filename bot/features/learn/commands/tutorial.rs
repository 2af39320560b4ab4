//! The `tutorial` command. It stores nothing, because each button's id holds the number of its lesson.

use super::exercise::{Tapped, tapped};
use crate::features::learn::view::{Course, GameTutor, ViewState, exercise, tutorial};
use crate::handler::{Cx, GameCommands, Outcome};
use crate::ui::buttons::{Control, Tap};

pub(super) async fn lesson<G: GameTutor + GameCommands>(cx: &mut Cx, tap: Tap<(), Control>) -> Outcome {
    let (number, name, language) = (tap.number, &cx.request.caller.name, cx.language());
    let course = Course::<G>::with(number);
    let Some(lesson) = course.lesson(number) else {
        return Ok(cx.private(tutorial::end(&course, language)));
    };
    let start = lesson.start().ok_or_else(|| cx.unknown_button())?;
    let scene = exercise(&start, name, language);
    let view_state = match tapped(cx, &scene, &tap.argument)? {
        Tapped::NoMove(view_state) => view_state,
        Tapped::Legal(mv) => match lesson.answer(mv) {
            Some((game, events)) => {
                return Ok(cx.private(tutorial::answered(
                    &exercise(&game, name, language).after(events),
                    lesson,
                    number,
                )));
            }
            None => ViewState { remark: tutorial::correction(&scene, lesson, mv), ..ViewState::default() },
        },
    };
    Ok(cx.private(tutorial::question(scene, lesson, number, &view_state)))
}
