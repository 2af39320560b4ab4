//! The tutorial: a few positions, each teaching one idea by having the player do it.

use super::buttons::back_to_help;
use super::{Course, GameTutor, Lesson, ViewState, recent_events};
use crate::base::reply::{Screen, Style};
use crate::base::words::{Key, Language, key, say};
use crate::table::Difficulty;
use crate::ui::actions::{OPEN_TABLE, PLAY_COMPUTER, RULES};
use crate::ui::measure::{SCREEN, Size};
use crate::ui::{Scene, rows, screen, text, title};

fn heading<G: GameTutor>(lesson: &Lesson<G>, number: usize, language: Language) -> String {
    let (idea, Course { first, lessons }) = (lesson.say("-title", language), Course::<G>::with(number));
    say!(language, "tutorial-heading", emoji = G::EMOJI, idea, number = number + 1 - first, lessons = lessons.len())
}

/// Draws lesson `number` before it is answered. A remark replaces the explanation, which the learner has already read.
pub fn question<G: GameTutor>(
    scene: Scene<'_, G>,
    lesson: &Lesson<G>,
    number: usize,
    view_state: &ViewState<G::Focus>,
) -> Screen {
    let language = scene.language;
    let go = |to: usize, key: Key| G::LESSON.on((), to).button(say!(language, key));
    let previous = number.checked_sub(1).map(|to| go(to, key!("button-previous")));
    let mut controls = G::open_controls(&scene, &G::LESSON.on((), number), view_state.focus);
    controls.extend(rows(
        previous.into_iter().chain([go(number + 1, key!("button-skip")), back_to_help(G::KIND, language)]),
    ));
    scene.sized(SCREEN, |scene| {
        let has_room = scene.size != Size::Bare || view_state.remark.is_empty();
        let text = text::lines([
            heading(lesson, number, language),
            if view_state.remark.is_empty() { lesson.say("", language) } else { String::new() },
            G::open_picture(scene),
            view_state.remark.clone(),
            if has_room {
                say!(language, "tutorial-task", task = lesson.say("-task", language))
            } else {
                String::new()
            },
        ]);
        screen(text, controls.clone())
    })
}

/// Says why a legal move is not what the lesson asks for.
pub fn correction<G: GameTutor>(scene: &Scene<'_, G>, lesson: &Lesson<G>, mv: G::Move) -> String {
    say!(scene.language, "tutorial-wrong", tried = G::describe(scene, mv), why = lesson.say("-wrong", scene.language))
}

/// Draws the screen after a right answer, which shows what the move did.
pub fn answered<G: GameTutor>(scene: &Scene<'_, G>, lesson: &Lesson<G>, number: usize) -> Screen {
    let language = scene.language;
    let text = text::lines([
        heading(lesson, number, language),
        G::open_picture(scene),
        recent_events(scene),
        say!(language, "tutorial-right", point = lesson.say("-done", language)),
    ]);
    let next = G::LESSON.on((), number + 1).button(say!(language, "button-next")).style(Style::Primary);
    screen(text, rows([next, back_to_help(G::KIND, language)]))
}

/// Draws the screen after a course's last lesson.
pub fn end<G: GameTutor>(course: &Course<G>, language: Language) -> Screen {
    let game = title(G::KIND, language);
    let rules = RULES.alone().button_for(G::KIND, say!(language, "button-rules")).emoji("📖");
    let exits = rows([rules, back_to_help(G::KIND, language)]);
    let further = G::further_lessons().first().map(|lesson| G::rules_summary(lesson.rules, language));
    if let Some(further) = further.as_ref().filter(|_| course.first > 0) {
        let open = OPEN_TABLE.alone().button_for(G::KIND, say!(language, key!("{}-open-button", G::NAME)));
        let text = say!(language, "tutorial-further-end", game, rules = further);
        return screen(text, [rows([open.emoji(G::EMOJI).style(Style::Primary)]), exits].concat());
    }
    let play = |level: Difficulty, label: String| PLAY_COMPUTER.alone().button_for((G::KIND, level), label).emoji("🤖");
    let matched = play(Difficulty::Matched, say!(language, "button-play-matched")).style(Style::Primary);
    let easy = play(Difficulty::Easy, say!(language, "button-play-easy"));
    let go_on = further.map(|rules| {
        G::LESSON.on((), course.lessons.len() + 1).button(say!(language, "button-further", rules)).emoji("🎓")
    });
    let summary = say!(language, key!("{}-tutorial-summary", G::NAME));
    let text = say!(language, "tutorial-end", game, summary, command = G::NAME);
    screen(text, [rows([matched]), rows([easy]), rows(go_on), exits].concat())
}
