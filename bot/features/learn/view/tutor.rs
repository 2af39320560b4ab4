//! The trait that a game implements to have a tutorial and puzzles.

use menagerie_ai::Puzzles;
use menagerie_rules::{Game, Seat};

use super::GameCoach;
use crate::base::reply::Row;
use crate::base::words::{Language, key, say};
use crate::ui::Scene;
use crate::ui::buttons::{Action, ButtonIds, Control};

/// The lessons and screens that a game supplies for its tutorial, puzzles and replays.
pub trait GameTutor: GameCoach + Puzzles {
    /// The action of a lesson's controls. The id's number is the lesson's number in its [`Course`]. With no control as
    /// its argument, it shows the lesson.
    const LESSON: Action<(), Control>;
    /// The action of the daily puzzle's controls. The id's subject is the day, and its number is how many moves have
    /// been played. With no control as its argument, it shows today's puzzle.
    const PUZZLE: Action<i64, Control>;

    /// Returns the tutorial's lessons, which use the default rules.
    fn lessons() -> Vec<Lesson<Self>>;

    /// Returns lessons on what differs under other rules. The tutorial's last screen offers them.
    fn further_lessons() -> Vec<Lesson<Self>> {
        Vec::new()
    }

    /// Draws the position with every hand visible, for an exercise or a game that is over.
    fn open_picture(scene: &Scene<'_, Self>) -> String {
        Self::picture(scene)
    }

    /// Returns the controls for a screen that only the mover sees.
    fn open_controls(scene: &Scene<'_, Self>, ids: &ButtonIds<Control>, focus: Self::Focus) -> Vec<Row> {
        Self::controls(scene, ids, focus)
    }

    /// Describes what a puzzle's solver must know that the picture does not show.
    fn briefing(_scene: &Scene<'_, Self>) -> String {
        String::new()
    }

    /// Describes what only `seat` knew, for a game that is over.
    fn known(_scene: &Scene<'_, Self>, _seat: Seat, _secrets: &Self::Secrets) -> String {
        String::new()
    }
}

/// A series of lessons, numbered from `first`. The number after the last lesson is the closing screen's.
pub struct Course<G: Game> {
    pub first: usize,
    pub lessons: Vec<Lesson<G>>,
}

impl<G: GameTutor> Course<G> {
    /// Returns the course that contains this number. The further lessons follow the tutorial's closing screen.
    pub fn with(number: usize) -> Self {
        let (tutorial, further) = (G::lessons(), G::further_lessons());
        if number <= tutorial.len() || further.is_empty() {
            Self { first: 0, lessons: tutorial }
        } else {
            Self { first: tutorial.len() + 1, lessons: further }
        }
    }

    pub fn lesson(&self, number: usize) -> Option<&Lesson<G>> {
        self.lessons.get(number.checked_sub(self.first)?)
    }
}

/// A lesson: one position, with seat 0 to move.
pub struct Lesson<G: Game> {
    /// The lesson's name in message keys. The keys are `{game}-lesson-{name}`, alone and followed by `-title`, `-task`,
    /// `-wrong` and `-done`.
    pub name: &'static str,
    pub rules: G::Rules,
    pub position: G::Position,
    /// The right moves, separated by spaces.
    pub answers: &'static str,
    /// The flip, roll or card that follows a right move.
    pub luck: Option<G::Luck>,
    /// The rival's reply, in a lesson whose point shows only on the learner's next turn.
    pub reply: Option<G::Move>,
}

impl<G: Game> Lesson<G> {
    pub fn new(name: &'static str, position: G::Position, answers: &'static str) -> Self {
        Self { name, rules: G::Rules::default(), position, answers, luck: None, reply: None }
    }

    pub fn start(&self) -> Option<G> {
        G::from_position(self.rules, &self.position).ok()
    }

    /// Returns the game after `mv` and the rival's reply, with their events, if `mv` is a right answer.
    pub fn answer(&self, mv: G::Move) -> Option<(G, Vec<G::Event>)> {
        self.answers.split(' ').find(|answer| answer.parse() == Ok(mv))?;
        let mut game = self.start()?;
        let mut events = game.play(mv, self.luck).ok()?;
        if let Some(reply) = self.reply {
            events.extend(game.play(reply, None).ok()?);
        }
        Some((game, events))
    }

    pub(super) fn say(&self, part: &str, language: Language) -> String {
        say!(language, key!("{}-lesson-{}{part}", G::NAME, self.name))
    }
}
