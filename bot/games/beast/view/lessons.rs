//! The tutorial's positions for Beast chess, and the text in which a replay reveals what was scouted.

use menagerie_rules::Seat;
use menagerie_rules::beast::{Animal, Duel, Position, Rank, Side, Square};

use super::animals::animal_name;
use super::private::still_hidden;
use crate::base::words::say;
use crate::features::learn::view::{GameTutor, Lesson};
use crate::ui::buttons::{Action, Control};
use crate::ui::{Scene, text};

/// Builds a position from its rows, top first, with the learner as Red. Each `?` hides an animal that is not shown.
fn position(rows: [&str; 4]) -> Position {
    let board: Vec<String> = rows.iter().flat_map(|row| row.split_whitespace()).map(str::to_owned).collect();
    let down = board.iter().filter(|&cell| cell == "?").count();
    let hidden = Animal::all().map(|animal| animal.to_string()).filter(|animal| !board.contains(animal)).take(down);
    let red = (down < board.len()).then_some(Seat(0));
    Position { to_move: Some(Seat(0)), red, hidden: hidden.collect(), board }
}

impl GameTutor for Duel {
    const LESSON: Action<(), Control> = Action::new("beast-lesson");
    const PUZZLE: Action<i64, Control> = Action::new("beast-puzzle");

    fn lessons() -> Vec<Lesson<Self>> {
        let any_square = "a1 b1 c1 d1 a2 b2 c2 d2 a3 b3 c3 d3 a4 b4 c4 d4";
        let luck = Some(Animal { side: Side::Red, rank: Rank::ELEPHANT });
        vec![
            Lesson { luck, ..Lesson::new("flip", position(["? ? ? ?"; 4]), any_square) },
            Lesson::new("step", position(["? ? ? ?", "? R2 . ?", "? . ? ?", "? ? ? B6"]), "b2-c2 b2-b3"),
            Lesson::new("ranks", position(["? B2 ? ?", ". R3 B5 ?", "? . . ?", "? ? ? ?"]), "b2-c2"),
            Lesson::new("rat", position(["? . ? ?", "R2 B1 . ?", ". R8 . B6", "? . ? ?"]), "b3-b2"),
            Lesson::new("trade", position([". . . B4", ". B1 R1 .", ". R2 . .", "B6 . . ."]), "c2-b2"),
            Lesson::new("escape", position(["? ? . ?", "B3 R5 . B4", "? . . ?", "? ? . ?"]), "b2-b3"),
            Lesson::new("win", position([". . . .", ". R1 B8 .", ". . R7 .", ". . . ."]), "c3-c2"),
        ]
    }

    fn known(scene: &Scene<'_, Self>, seat: Seat, scouted: &Vec<(Square, Animal)>) -> String {
        let still_down = still_hidden(scene.game, scouted).into_iter();
        let tiles = still_down.map(|(square, animal)| format!("{square} {}", animal_name(scene, animal)));
        let tiles = Some(text::list(tiles, scene.language)).filter(|tiles| !tiles.is_empty());
        tiles.map(|tiles| say!(scene.language, "beast-knew", who = scene.who(seat), tiles)).unwrap_or_default()
    }
}
