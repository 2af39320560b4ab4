//! A duel's events, moves and refusals in words.

use menagerie_rules::beast::{Cell, Duel, Event, Move, Rank, Refusal, Side, Square};
use menagerie_rules::{Game, Seat};

use super::animals::animal_name;
use crate::base::words::{key, say};
use crate::ui::measure::Size;
use crate::ui::{Scene, text};

/// Describes every recent capture and trade, and the last two turns, or only the last if the board needs the room.
pub(super) fn log(scene: &Scene<'_, Duel>) -> String {
    // Taking a side is left out, because the players' lines already show the sides.
    let turns: Vec<&Event> = scene.recent.iter().filter(|event| !matches!(event, Event::TookSide { .. })).collect();
    let passes = turns.iter().rev().take_while(|event| matches!(event, Event::Passed { .. })).count();
    let (count, name_width) = if scene.size == Size::Large { (2, 100) } else { (1, 60) };
    let (earlier, latest) = turns.split_at(turns.len().saturating_sub(count.max(passes + 1)));
    let captures = earlier.iter().filter(|event| matches!(event, Event::Ate { .. } | Event::Traded { .. }));
    text::lines(captures.chain(latest).map(|&&event| tell(scene, event, |seat| scene.short_name(seat, name_width))))
}

pub(super) fn tell(scene: &Scene<'_, Duel>, event: Event, who: impl Fn(Seat) -> String) -> String {
    let (language, name) = (scene.language, |animal| animal_name(scene, animal));
    match event {
        Event::Flipped { seat, square, animal } => {
            say!(language, "beast-flipped", who = who(seat), square = square.to_string(), animal = name(animal))
        }
        Event::TookSide { seat, side } => {
            say!(
                language,
                if side == Side::Red { key!("beast-took-red") } else { key!("beast-took-blue") },
                who = who(seat)
            )
        }
        Event::Moved { seat, animal, from, to } => {
            say!(
                language,
                "beast-moved",
                who = who(seat),
                animal = name(animal),
                from = from.to_string(),
                to = to.to_string()
            )
        }
        Event::Ate { seat, animal, to, prey, .. } => {
            say!(language, "beast-ate", who = who(seat), animal = name(animal), prey = name(prey), to = to.to_string())
        }
        Event::Traded { seat, animal, .. } => say!(language, "beast-traded", who = who(seat), animal = name(animal)),
        Event::Passed { seat } => say!(language, "beast-passed", who = who(seat)),
        Event::Left { seat, why } => say!(language, key!("left-{why}"), who = who(seat)),
        _ => String::new(),
    }
}

pub(super) fn describe(scene: &Scene<'_, Duel>, mv: Move) -> String {
    let language = scene.language;
    let (from, to) = match mv {
        Move::Flip(square) => return say!(language, "beast-do-flip", square = square.to_string()),
        Move::Step(from, to) => (from, to),
    };
    let Cell::Up(own) = scene.game.cell(from) else { return mv.to_string() };
    let (animal, target, from, to) = (animal_name(scene, own), scene.game.cell(to), from.to_string(), to.to_string());
    match target {
        Cell::Up(other) if other.rank == own.rank => {
            say!(language, "beast-do-trade", animal, from, to, other = animal_name(scene, other))
        }
        Cell::Up(prey) => say!(language, "beast-do-eat", animal, from, to, prey = animal_name(scene, prey)),
        Cell::Empty | Cell::Down => say!(language, "beast-do-move", animal, from, to),
    }
}

pub(super) fn refusal(scene: &Scene<'_, Duel>, mv: Move, refusal: Refusal) -> String {
    let (language, name) = (scene.language, |animal| animal_name(scene, animal));
    let reason = match refusal {
        Refusal::Empty(square) => say!(language, "beast-empty", square = square.to_string()),
        Refusal::FaceUp(square, animal) => {
            say!(language, "beast-face-up", square = square.to_string(), animal = name(animal))
        }
        Refusal::FaceDown(square) => say!(language, "beast-face-down", square = square.to_string()),
        Refusal::NotYours(square, animal) => {
            say!(language, "beast-not-yours", square = square.to_string(), animal = name(animal))
        }
        Refusal::TooFar { from, to } => {
            let steps = if scene.game.rules().diagonal { "diagonal" } else { "straight" };
            say!(language, "beast-too-far", from = from.to_string(), to = to.to_string(), steps)
        }
        Refusal::Blocked(square) => say!(language, "beast-blocked", square = square.to_string()),
        Refusal::OwnAnimal(square, animal) => {
            say!(language, "beast-own-animal", square = square.to_string(), animal = name(animal))
        }
        Refusal::CannotEat { attacker, defender } => {
            let why = match (attacker.rank, defender.rank) {
                (Rank::ELEPHANT, Rank::RAT) => "elephant",
                (_, Rank::RAT) => "cat",
                _ => "number",
            };
            let (own, theirs) = (attacker.rank.number(), defender.rank.number());
            say!(language, "beast-cannot-eat", animal = name(attacker), other = name(defender), own, theirs, why)
        }
        _ => say!(language, "game-over"),
    };
    say!(language, "two-sentences", first = reason, second = way_forward(scene, mv))
}

fn way_forward(scene: &Scene<'_, Duel>, tried: Move) -> String {
    let (language, legal) = (scene.language, scene.game.legal());
    let squares = |pick: &dyn Fn(Move) -> Option<Square>| {
        let mut squares: Vec<Square> = legal.iter().filter_map(|&mv| pick(mv)).collect();
        squares.dedup();
        Some(text::list(squares.iter().map(Square::to_string), language)).filter(|list| !list.is_empty())
    };
    let targets = squares(&|mv| match (mv, tried) {
        (Move::Step(from, to), Move::Step(held, _)) if from == held => Some(to),
        _ => None,
    });
    let flips = squares(&|mv| if let Move::Flip(square) = mv { Some(square) } else { None });
    let movers = squares(&|mv| if let Move::Step(from, _) = mv { Some(from) } else { None });
    match (targets, flips, movers, tried) {
        (Some(squares), ..) => say!(language, "beast-can-go", squares),
        (_, Some(squares), None, _) | (_, Some(squares), _, Move::Flip(_)) => say!(language, "beast-can-flip", squares),
        (_, _, Some(squares), _) => say!(language, "beast-can-move", squares),
        _ => String::new(),
    }
}
