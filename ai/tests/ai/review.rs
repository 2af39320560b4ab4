//! Reviews of clear endings, and of whole games.

use menagerie_ai::beast::Flaw;
use menagerie_ai::{Budget, Cause, Coach, Level, Mistake, Review, Reviewer, TurningPoint, assess, review};
use menagerie_rules::beast::{Duel, Options};
use menagerie_rules::hare::{Preset, Race};
use menagerie_rules::{Entry, Game, Seat};

use crate::support::{after, parsed, red_to_move};

fn reviewed(board: &str, entries: &str, secrets: &[Vec<(&str, &str)>]) -> Review<Duel> {
    let entries: Vec<_> = entries.split_whitespace().map(parsed).collect();
    let seen = |seen: &Vec<(&str, &str)>| seen.iter().map(|&(at, animal)| (parsed(at), parsed(animal))).collect();
    review(&red_to_move(board), &entries, &secrets.iter().map(seen).collect::<Vec<_>>())
}

#[test]
fn throwing_a_win_away_is_a_mistake_and_no_luck() {
    let review = reviewed("R1 . . .  . B8 R7 .  . . . .  . . . .", "a1-b1", &[]);
    let [Mistake { entry: 0, assessment }] = &review.mistakes[..] else { panic!("{:?}", review.mistakes) };
    assert_eq!((assessment.seat, assessment.best), (Seat(0), parsed("c2-b2")));
    assert_eq!((assessment.before, assessment.after, assessment.flaw), (1.0, 0.5, Some(Flaw::MissesWin)));
    assert_eq!((review.chances[0][0], review.chances[1][0]), (1.0, 0.5));
    let turning_point = TurningPoint { entry: 0, cause: Cause::Mistake, seat: Seat(0), before: 1.0, after: 0.5 };
    assert_eq!(review.turning_point, Some(turning_point));
    assert_eq!((review.lost, review.luck), (vec![0.5, 0.0], vec![0.0, 0.0]));
}

#[test]
fn the_best_move_is_no_mistake() {
    let review = reviewed("R8 B1 . .  . . . .  . . . .  . . . .", "a1-b1", &[]);
    assert!(review.mistakes.is_empty() && review.turning_point.is_none());
    assert_eq!(review.chances, [[1.0, 0.0], [1.0, 0.0]]);
}

#[test]
fn a_flip_is_luck_only_for_a_player_who_had_not_seen_the_tile() {
    let board = "B5 ?R2 . .  . . . .  . . . .  . . . ?R7";
    let [blind, scouted] = [vec![], vec![("b1", "R2")]].map(|seen| reviewed(board, "b1:R2", &[seen]).luck[0]);
    assert!(blind.abs() > 0.05, "{blind}");
    assert_eq!(scouted, 0.0);
}

#[test]
fn a_repetition_costs_the_win_only_when_it_draws() {
    // Too many animals for the tables. Blue's cat is doomed, but Red's lion paces up and down.
    let shuffle = "a1-b1 d4-d3 b1-a1 d3-d4 a1-b1 d4-d3 b1-a1 d3-d4";
    let review = reviewed("R2 . . .  R3 . . .  R4 . . .  R5 . . B7", shuffle, &[]);
    let red: Vec<f32> = review.chances.iter().map(|chances| chances[0]).collect();
    assert!(red[..7].iter().all(|&chance| chance > 0.9) && red[7..] == [0.5, 0.5], "{red:?}");
    assert_eq!(review.mistakes.iter().map(|mistake| mistake.entry).collect::<Vec<_>>(), [6]);
}

#[test]
fn a_review_stops_before_an_entry_that_the_rules_refuse() {
    assert_eq!(reviewed("R8 B1 . .  . . . .  . . . .  . . . .", "d4-d3 a1-b1", &[]).chances.len(), 1);
}

#[test]
fn resigning_an_open_game_is_its_turning_point() {
    let review = reviewed("R2 . . .  . . . .  . . . .  . . . B7", "resign:1", &[]);
    let turning_point = TurningPoint { entry: 0, cause: Cause::Departure, seat: Seat(1), before: 0.5, after: 0.0 };
    assert_eq!(review.turning_point, Some(turning_point));
}

/// Reviews a game of beginners in one go, and again a step at a time on another thread.
fn check_whole_game<G: Coach>(start: G) {
    let (mut game, mut rng, public) = (start.clone(), fastrand::Rng::with_seed(1), G::Secrets::default());
    let (mut positions, mut entries) = (Vec::new(), Vec::new());
    while let Some(mv) = game.think(&public, Level::Easy, Budget::nodes(100), rng.u64(..)) {
        let luck = game.draw_luck(mv, |ways| rng.u32(..ways));
        entries.push(Entry::Move(mv, luck));
        positions.push(game.clone());
        game = after(&game, mv, luck);
    }
    let whole = review(&start, &entries, &[]);
    let mut reviewer = Reviewer::new(&start, &entries, &[]);
    let in_steps = std::thread::spawn(move || {
        while !reviewer.is_done() {
            reviewer.step();
        }
        reviewer.finish()
    });
    assert_eq!(in_steps.join().unwrap(), whole);

    assert_eq!(whole.chances.len(), entries.len() + 1);
    let Mistake { entry, assessment } = &whole.mistakes[0];
    assert_eq!(assess(&positions[*entry], &public, assessment.played).as_ref(), Some(assessment));
    assert!(!assess(&positions[*entry], &public, assessment.best).unwrap().is_mistake());
}

#[test]
fn a_duel_always_gets_the_same_review() {
    check_whole_game(Duel::new(Options::default(), 2).unwrap());
}

#[test]
fn a_race_always_gets_the_same_review() {
    check_whole_game(Race::new(Preset::Classic, 3).unwrap());
}
