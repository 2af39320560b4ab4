//! The tutorial: a few positions, each teaching one idea by having the player do it.

use menagerie_ai::Level;

use super::{Aside, GameTutor, Lesson, told};
use crate::actions::{PLAY_COMPUTER, RULES};
use crate::reply::{Screen, Style};
use crate::view::measure::SCREEN;
use crate::view::{Scene, rows, screen, text, title};
use crate::words::{Key, Language, key, say};

fn heading<G: GameTutor>(lesson: &Lesson<G>, number: usize, language: Language) -> String {
    let (idea, lessons) = (lesson.say("-title", language), G::lessons().len());
    say!(language, "tutorial-heading", emoji = G::EMOJI, idea, number = number + 1, lessons)
}

/// Lesson `number`, waiting for its answer. A remark takes the place of the idea, which has been read.
pub fn question<G: GameTutor>(
    scene: Scene<'_, G>,
    lesson: &Lesson<G>,
    number: usize,
    aside: &Aside<G::Focus>,
) -> Screen {
    let language = scene.language;
    let go = |to: usize, key: Key| G::LESSON.on((), to).button(say!(language, key));
    let back = number.checked_sub(1).map(|to| go(to, key!("button-previous")));
    let mut controls = G::open_controls(&scene, &G::LESSON.on((), number), aside.focus);
    controls.extend(rows(back.into_iter().chain([go(number + 1, key!("button-skip"))])));
    scene.sized(SCREEN, |scene| {
        let text = text::lines([
            heading(lesson, number, language),
            if aside.remark.is_empty() { lesson.say("", language) } else { String::new() },
            G::open_picture(scene),
            aside.remark.clone(),
            say!(language, "tutorial-task", task = lesson.say("-task", language)),
        ]);
        screen(text, controls.clone())
    })
}

/// Why a legal move is not what the lesson asks for.
pub fn correction<G: GameTutor>(scene: &Scene<'_, G>, lesson: &Lesson<G>, mv: G::Move) -> String {
    say!(scene.language, "tutorial-wrong", tried = G::describe(scene, mv), why = lesson.say("-wrong", scene.language))
}

/// What the right answer did.
pub fn answered<G: GameTutor>(scene: &Scene<'_, G>, lesson: &Lesson<G>, number: usize) -> Screen {
    let language = scene.language;
    let text = text::lines([
        heading(lesson, number, language),
        G::open_picture(scene),
        told(scene),
        say!(language, "tutorial-right", point = lesson.say("-done", language)),
    ]);
    screen(text, rows([G::LESSON.on((), number + 1).button(say!(language, "button-next")).style(Style::Primary)]))
}

/// The screen after the last lesson.
pub fn end<G: GameTutor>(language: Language) -> Screen {
    let summary = say!(language, key!("{}-tutorial-summary", G::NAME));
    let play = PLAY_COMPUTER
        .alone()
        .button_for((G::KIND, Level::Easy), say!(language, "button-play-easy"))
        .emoji("🤖")
        .style(Style::Primary);
    let rules = RULES.alone().button_for(G::KIND, say!(language, "button-rules")).emoji("📖");
    let text = say!(language, "tutorial-end", game = title(G::KIND, language), summary, command = G::NAME);
    screen(text, rows([play, rules]))
}
