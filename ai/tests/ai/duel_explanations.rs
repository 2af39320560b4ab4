//! Everything that the computer says about a move in a duel is checked by playing the moves.

use menagerie_ai::beast::{Flaw, Merit, Threat};
use menagerie_ai::{Brain, Budget, Coach};
use menagerie_rules::beast::{Animal, Duel, Event, Move, Options, Position, Rat};
use menagerie_rules::{Game, Seat};

use crate::explanations::{Case, Checked, cases};
use crate::support::after;

/// The first event of a step.
fn event(duel: &Duel, mv: Move) -> Option<Event> {
    duel.clone().play(mv, None).ok().map(|events| events[0])
}

/// Each legal move that eats, with the eater and its prey.
fn captures(duel: &Duel) -> Vec<(Move, Animal, Animal)> {
    let capture = |mv| match event(duel, mv)? {
        Event::Ate { animal, prey, .. } => Some((mv, animal, prey)),
        _ => None,
    };
    duel.legal().into_iter().filter_map(capture).collect()
}

/// The captures that the owner of `attacker` would have if it were their turn.
fn threats(duel: &Duel, attacker: Animal) -> Vec<(Move, Animal, Animal)> {
    let to_move = Seat::all(2).find(|&seat| duel.side(seat) == Some(attacker.side));
    Duel::from_position(duel.rules(), &Position { to_move, ..duel.position() }).map_or(Vec::new(), |it| captures(&it))
}

fn could_eat(duel: &Duel, attacker: Animal, prey: Animal) -> bool {
    threats(duel, attacker).iter().any(|&(_, eater, eaten)| (eater, eaten) == (attacker, prey))
}

fn is_in_danger(duel: &Duel, animal: Animal) -> bool {
    threats(duel, Animal { side: !animal.side, ..animal }).iter().any(|&(_, _, prey)| prey == animal)
}

fn has_no_escape(duel: &Duel, animal: Animal) -> bool {
    let is_owners_turn = duel.to_move().and_then(|seat| duel.side(seat)) == Some(animal.side);
    let mut steps = duel.legal().into_iter().filter(|mv| is_owners_turn && matches!(mv, Move::Step(..)));
    is_in_danger(duel, animal) && steps.all(|mv| is_in_danger(&after(duel, mv, None), animal))
}

fn can_trap(duel: &Duel, animal: Animal) -> bool {
    let is_enemys_turn = duel.to_move().and_then(|seat| duel.side(seat)) == Some(!animal.side);
    let mut walks = duel.legal().into_iter().filter(|&mv| matches!(event(duel, mv), Some(Event::Moved { .. })));
    is_enemys_turn
        && walks.any(|mv| {
            let next = after(duel, mv, None);
            next.to_move().is_some() && has_no_escape(&next, animal)
        })
}

fn is_trade_of(duel: &Duel, mv: Move, traded: Animal) -> bool {
    matches!(event(duel, mv), Some(Event::Traded { animal, other, .. }) if traded == animal || traded == other)
}

fn is_taken(duel: &Duel, animal: Animal) -> bool {
    duel.taken().any(|taken| taken == animal)
}

/// How many of the animals that the flip `mv` can show pass `test`, and how many it can show.
fn odds(duel: &Duel, mv: Move, test: impl Fn(&Duel, Animal) -> bool) -> (u8, u8) {
    let passing = duel.hidden().filter(|&shown| test(&after(duel, mv, Some(shown)), shown));
    (passing.count() as u8, duel.hidden().count() as u8)
}

/// The mover's exact score after the step `mv`, with earlier repetitions forgotten.
fn exact_score(duel: &Duel, mv: Move) -> Option<f32> {
    let next = after(duel, mv, None);
    (next.quiet_turns() <= 1).then(|| next.winning_chances(&vec![], Budget::nodes(1))[duel.to_move().unwrap().index()])
}

fn is_true_merit(duel: &Duel, mv: Move, merit: Merit) -> bool {
    let (seat, next) = (duel.to_move().unwrap(), || after(duel, mv, None));
    match merit {
        Merit::Wins => next().outcome().is_some_and(|outcome| outcome.places[1 - seat.index()] == 2),
        Merit::Eats { animal, prey } => captures(duel).contains(&(mv, animal, prey)),
        Merit::Trades { animal } => is_trade_of(duel, mv, animal),
        Merit::Traps { animal, prey } => could_eat(&next(), animal, prey) && has_no_escape(&next(), prey),
        Merit::Threatens { animal, prey } => could_eat(&next(), animal, prey) && !is_in_danger(&next(), animal),
        Merit::Hunts { animal, prey } => {
            let gap = |duel: &Duel| {
                let [a, b] = [animal, prey].map(|it| duel.shown().find(|shown| shown.1 == it).unwrap().0.index());
                let (across, down) = ((a % 4).abs_diff(b % 4), (a / 4).abs_diff(b / 4));
                if duel.rules().diagonal { across.max(down) } else { across + down }
            };
            gap(&next()) < gap(duel) && duel.rules().clash(animal.rank, prey.rank).is_some()
        }
        Merit::ForcesWin { .. } => exact_score(duel, mv).is_none_or(|score| score == 1.0),
        Merit::HoldsDraw => exact_score(duel, mv).is_none_or(|score| score == 0.5),
        Merit::Waits { animal } => !is_in_danger(&next(), animal),
        Merit::FlipsScouted { .. } => false,
        Merit::FlipsBesidePrey { prey, good, of } => odds(duel, mv, |next, it| could_eat(next, it, prey)) == (good, of),
        Merit::FlipsBesideHunter { animal, good, of } => {
            odds(duel, mv, |next, it| could_eat(next, animal, it)) == (good, of)
        }
        Merit::FlipsSafely => {
            let is_lively =
                |next: &Duel, shown| is_in_danger(next, shown) || threats(next, shown).iter().any(|it| it.1 == shown);
            odds(duel, mv, is_lively).0 == 0
        }
    }
}

fn is_true_threat(duel: &Duel, mv: Move, threat: Threat) -> bool {
    let next = after(duel, mv, None);
    let opponent = duel.to_move().map(|seat| Seat(seat.0 ^ 1));
    let passed = Duel::from_position(duel.rules(), &Position { to_move: opponent, ..duel.position() }).unwrap();
    let can_trade = |duel: &Duel, animal| duel.legal().into_iter().any(|mv| is_trade_of(duel, mv, animal));
    match threat {
        Threat::Escaped { animal, attacker } => could_eat(duel, attacker, animal) && !is_in_danger(&next, animal),
        Threat::Removed { animal, attacker } => could_eat(duel, attacker, animal) && is_taken(&next, attacker),
        Threat::Guarded { animal, attacker } => {
            let mut eating = captures(&next).into_iter().filter(|&(_, _, prey)| prey == animal);
            could_eat(duel, attacker, animal)
                && eating.all(|(mv, eater, _)| is_in_danger(&after(&next, mv, None), eater))
        }
        Threat::Trap { animal, .. } => can_trap(&passed, animal) && !can_trap(&next, animal),
        Threat::Trade { animal } => can_trade(&passed, animal) && !can_trade(&next, animal),
    }
}

fn is_true_flaw(Case { game, played, better }: &Case<Duel>, flaw: Flaw) -> bool {
    let ((mv, luck), better_move) = (played[0], better[0].0);
    let next = after(game, mv, luck);
    let end =
        |line: &[(Move, Option<Animal>)]| line.iter().fold(game.clone(), |duel, &(mv, luck)| after(&duel, mv, luck));
    match flaw {
        Flaw::MissesWin => is_true_merit(game, better_move, Merit::Wins),
        Flaw::EndsInDraw => next.outcome().is_some_and(|outcome| outcome.places[..] == [1, 1]),
        Flaw::Hangs { animal, attacker } => captures(&next).contains(&(played[1].0, attacker, animal)),
        Flaw::MissesCapture { prey } => is_in_danger(game, prey) && !is_taken(&next, prey),
        Flaw::AllowsTrap { animal, attacker } => {
            could_eat(&end(&played[..2]), attacker, animal) && has_no_escape(&end(&played[..2]), animal)
        }
        Flaw::TradesAway { animal } => is_trade_of(game, mv, animal) && !is_taken(&end(better), animal),
        Flaw::AllowsTrade { animal } => is_trade_of(&next, played[1].0, animal) && !is_taken(&end(better), animal),
        Flaw::FlipsBesideOwn { animal, bad, of } => odds(game, mv, |next, it| could_eat(next, it, animal)) == (bad, of),
        Flaw::FlipsBesideEnemy { attacker, bad, of } => {
            odds(game, mv, |next, it| could_eat(next, attacker, it)) == (bad, of)
        }
        Flaw::ThrowsWin => {
            is_true_merit(game, mv, Merit::HoldsDraw) && is_true_merit(game, better_move, Merit::ForcesWin { turns: 0 })
        }
        Flaw::LosesByForce => exact_score(game, mv).is_none_or(|score| score == 0.0),
        Flaw::LosesLater { animal } => is_taken(&end(played), animal) && !is_taken(&end(better), animal),
    }
}

#[test]
fn every_reason_and_flaw_is_true_in_two_hundred_duels() {
    let mut checked = Checked::default();
    for seed in 0..200 {
        let mut options = Options::default();
        options.diagonal = seed % 20 == 1;
        options.rat = if seed % 20 == 2 { Rat::CatOnly } else { Rat::Any };
        for case in cases(Duel::new(options, 2).unwrap(), seed) {
            let Case { game, played, better } = &case;
            for mv in [played[0].0, better[0].0] {
                let reason = game.reason(&vec![], mv);
                checked.check(reason.merit, |merit| is_true_merit(game, mv, merit), (mv, game));
                checked.check(reason.threat, |threat| is_true_threat(game, mv, threat), (mv, game));
            }
            checked.check(game.flaw(&vec![], played, better), |flaw| is_true_flaw(&case, flaw), (played, better, game));
        }
    }
    checked.assert_includes(
        "Wins Eats Trades Traps Threatens Hunts ForcesWin HoldsDraw Waits FlipsBesidePrey FlipsBesideHunter FlipsSafely
         Escaped Removed Guarded Trap Trade
         MissesWin EndsInDraw Hangs MissesCapture AllowsTrap TradesAway AllowsTrade FlipsBesideOwn FlipsBesideEnemy
         ThrowsWin LosesByForce LosesLater",
    );
}
