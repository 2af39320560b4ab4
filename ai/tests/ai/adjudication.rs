//! Games that are as good as over, and seats that have been taken over.

use menagerie_ai::{Adjudicate, Brain, Budget, Level, Verdict, review};
use menagerie_rules::beast::{Chase, Duel, Ending, Options};
use menagerie_rules::hare::{Preset, Race};
use menagerie_rules::{Entry, Game, Seat};

use crate::support::{after, duel, red_to_move};

const BUDGET: Budget = Budget::nodes(2_000);

/// Whether `hunter` can force the end of the other animal, by the rules alone.
fn catches(duel: &Duel, hunter: Seat, turns: u8) -> bool {
    let next = |&mv| catches(&after(duel, mv, None), hunter, turns - 1);
    match duel.to_move() {
        None => duel.outcome().is_some_and(|it| it.ending == Ending::AllEaten),
        Some(_) if turns == 0 => false,
        Some(mover) if mover == hunter => duel.legal().iter().any(next),
        Some(_) => duel.legal().iter().all(next),
    }
}

#[test]
fn a_chase_is_run_out_just_when_no_capture_can_be_forced() {
    let mut counts = [0, 0];
    for (chase, mover, lion, cat) in (0..2 * 2 * 6 * 16).map(|n| (n % 2, n / 2 % 2, n / 4 % 6, n / 24)) {
        let (mut options, mut cells) = (Options::default(), ["."; 16]);
        options.chase = [Chase::Draw, Chase::Bigger][chase];
        (cells[lion], cells[cat]) = ("R2", "B7");
        let Some(start) = duel(options, Seat(mover as u8), &cells) else { continue };
        let line = start.run_out();
        assert_eq!(line.is_none(), catches(&start, Seat(0), 12), "{start:?}");
        counts[usize::from(line.is_some())] += 1;
        if let Some(line) = line {
            let end = line.into_iter().fold(start, |duel, mv| after(&duel, mv, None));
            assert_eq!(end.outcome().unwrap().ending, [Ending::ChaseDrawn, Ending::ChaseWon][chase]);
        }
    }
    assert!(counts[0] > 0 && counts[1] > 0);
}

#[test]
fn a_verdict_is_proved_only_where_the_tables_reach() {
    let verdicts = |duel: Duel| [0, 1].map(|seat| duel.verdict(Seat(seat), BUDGET));
    assert_eq!(verdicts(red_to_move("R2 . . .  . . . .  . . R3 .  . . . B7")), [Verdict::PlayOn, Verdict::ProvedLoss]);
    assert_eq!(verdicts(red_to_move("R2 . . .  . . . .  . . . .  . . . B7")), [Verdict::ProvedDraw; 2]);
    assert_eq!(verdicts(red_to_move("R1 R2 R3 R4  R5 . . .  . . . .  . . B6 B7")), [Verdict::PlayOn, Verdict::NoWin]);
    assert_eq!(verdicts(Duel::new(Options::default(), 2).unwrap()), [Verdict::PlayOn; 2]);
}

#[test]
fn every_level_plays_and_reviews_a_race_with_a_seat_that_is_taken_over() {
    for (&preset, seed) in Preset::ALL.iter().zip(1..) {
        let (start, mut rng) = (Race::new(preset, 4).unwrap(), fastrand::Rng::with_seed(seed));
        let (mut race, mut entries) = (start, vec![Entry::Takeover(Seat(1))]);
        assert!(race.take_over(Seat(1), &mut |_| ()));
        while let Some(seat) = race.to_move() {
            let level = [Level::Easy, Level::Medium, Level::Easy, Level::Hard][seat.index()];
            let mv = race.think(&(), level, Budget::nodes(100), rng.u64(1..)).unwrap();
            let luck = race.draw_luck(mv, |ways| rng.u32(..ways));
            entries.push(Entry::Move(mv, luck));
            race = after(&race, mv, luck);
        }
        assert_eq!(race.place(Seat(1)), 4);
        let review = review(&start, &entries[..8], &[]);
        assert!(review.mistakes.iter().all(|mistake| mistake.assessment.seat != Seat(1)));
        assert!(review.chances.iter().flatten().all(|chance| chance.is_finite()));
    }
}
