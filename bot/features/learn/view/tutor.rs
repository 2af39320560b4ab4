//! What each game must bring to be taught.

use menagerie_ai::Puzzles;
use menagerie_rules::{Game, Seat};

use crate::base::reply::Row;
use crate::base::words::{Language, key, say};
use crate::ui::buttons::{Action, ButtonIds, Control};
use crate::ui::{GameView, Scene};

/// What a game adds to its looks, to have a tutorial, puzzles, replays and reviews.
pub trait GameTutor: GameView + Puzzles {
    /// Its number is a [`Course`]'s. Its argument is a control's, or nothing to show the lesson.
    const LESSON: Action<(), Control>;
    /// Its subject is the day and its number the moves so far. Its argument is a control's, or
    /// nothing to show today's puzzle.
    const PUZZLE: Action<i64, Control>;

    /// The tutorial, played by the default rules.
    fn lessons() -> Vec<Lesson<Self>>;

    /// Lessons in what differs under other rules, which the tutorial's last screen offers.
    fn further_lessons() -> Vec<Lesson<Self>> {
        Vec::new()
    }

    /// The picture with every hand open, for an exercise or a game that is over.
    fn open_picture(scene: &Scene<'_, Self>) -> String {
        Self::picture(scene)
    }

    /// The controls on a screen that only the mover sees.
    fn open_controls(scene: &Scene<'_, Self>, ids: &ButtonIds<Control>, focus: Self::Focus) -> Vec<Row> {
        Self::controls(scene, ids, focus)
    }

    /// What a puzzle's solver must know that the picture does not show.
    fn briefing(_scene: &Scene<'_, Self>) -> String {
        String::new()
    }

    /// What `seat` alone knew, for a game that is over.
    fn known(_scene: &Scene<'_, Self>, _seat: Seat, _secrets: &Self::Secrets) -> String {
        String::new()
    }
}

/// A run of lessons. They are numbered on from `first`, and the number after the last is the closing screen.
pub struct Course<G: Game> {
    pub first: usize,
    pub lessons: Vec<Lesson<G>>,
}

impl<G: GameTutor> Course<G> {
    /// The course that has this number: the tutorial, or after its closing screen the further lessons.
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

/// One position, with seat 0 to move.
pub struct Lesson<G: Game> {
    /// Its messages are `{game}-lesson-{name}` and that with `-title`, `-task`, `-wrong` and `-done`.
    pub name: &'static str,
    pub rules: G::Rules,
    pub position: G::Position,
    /// The right moves, with spaces between.
    pub answers: &'static str,
    /// The luck that they meet.
    pub luck: Option<G::Luck>,
    /// The rival's next move, where the point shows only on the turn after.
    pub reply: Option<G::Move>,
}

impl<G: Game> Lesson<G> {
    pub fn new(name: &'static str, position: G::Position, answers: &'static str) -> Self {
        Self { name, rules: G::Rules::default(), position, answers, luck: None, reply: None }
    }

    pub fn start(&self) -> Option<G> {
        G::from_position(self.rules, &self.position).ok()
    }

    /// The game after `mv` and the rival's reply, with their events, if `mv` is a right answer.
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
