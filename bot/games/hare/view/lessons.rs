//! The tutorial's positions for Hare and Tortoise, and what an exercise shows that a public board does not.

use menagerie_rules::hare::{Card, Luck, Move, PlayerPosition, Position, Preset, Race, Runner};
use menagerie_rules::{Game, Seat};

use super::choices::{self, Focus};
use super::{home, picture, track};
use crate::base::reply::Row;
use crate::features::learn::view::{GameTutor, Lesson};
use crate::ui::Scene;
use crate::ui::buttons::{Action, ButtonIds, Control};

/// Builds a lesson's position from the learner's runners and carrots and the rival's runners. Lessons give few carrots,
/// which keeps the menus short.
fn position(own: [u8; 2], carrots: u32, rival: [u8; 2]) -> Position {
    let player = |runners: [u8; 2], carrots| PlayerPosition { runners: runners.into(), carrots, lettuces: 3 };
    Position { to_move: Some(Seat(0)), players: vec![player(own, carrots), player(rival, 20)] }
}

impl GameTutor for Race {
    const LESSON: Action<(), Control> = Action::new("hare-lesson");
    const PUZZLE: Action<i64, Control> = Action::new("hare-puzzle");

    fn lessons() -> Vec<Lesson<Self>> {
        let reply = Some(Move::Forward(Runner::A, 1));
        vec![
            Lesson::new("speed", position([0, 0], 20, [13, 21]), "a5 b5"),
            Lesson::new("back", position([36, 12], 1, [38, 21]), "a-back"),
            Lesson { reply, ..Lesson::new("rank", position([9, 0], 10, [14, 21]), "a3") },
            Lesson { reply, ..Lesson::new("lettuce", position([39, 19], 10, [25, 33]), "b3") },
            Lesson { luck: Some(Luck::Roll(4)), ..Lesson::new("hare", position([44, 29], 6, [49, 38]), "a2 b2") },
            Lesson::new("shed", position([64, 61], 32, [55, 49]), "pay"),
            Lesson::new("home", position([64, 61], 22, [59, 49]), "b3"),
        ]
    }

    fn further_lessons() -> Vec<Lesson<Self>> {
        let classic = |name, mut position: Position, lettuces, answers| {
            position.players[0].lettuces = lettuces;
            Lesson { rules: Preset::Classic, ..Lesson::new(name, position, answers) }
        };
        let (luck, reply) = (Some(Luck::Card(Card::Refund)), Some(Move::Forward(Runner::A, 1)));
        vec![
            classic("tortoise", position([36, 12], 1, [38, 21]), 3, "a-back"),
            Lesson { luck, ..classic("cards", position([44, 29], 6, [49, 38]), 3, "a2 b2") },
            Lesson { reply, ..classic("greens", position([64, 54], 60, [44, 38]), 1, "b3") },
            classic("arrival", position([64, 61], 26, [59, 49]), 0, "b3"),
        ]
    }

    fn open_picture(scene: &Scene<'_, Self>) -> String {
        picture::picture(scene, track::Hands::Open)
    }

    fn open_controls(scene: &Scene<'_, Self>, ids: &ButtonIds<Control>, focus: Focus) -> Vec<Row> {
        choices::controls(scene, ids, if focus == Focus::Public { Focus::Menus } else { focus })
    }

    fn briefing(scene: &Scene<'_, Self>) -> String {
        scene.game.to_move().map(|seat| home::ways_home(scene, seat)).unwrap_or_default()
    }
}
