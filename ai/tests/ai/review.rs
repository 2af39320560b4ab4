//! Reviews of endings so clear that the time given does not matter.

use std::time::Duration;

use menagerie_ai::{Review, review};
use menagerie_rules::Seat;
use menagerie_rules::beast::Duel;

use crate::support::{parsed, red_to_move};

fn reviewed(board: &str, entries: &str, secrets: &[Vec<(&str, &str)>]) -> Review<Duel> {
    let entries: Vec<_> = entries.split_whitespace().map(parsed).collect();
    let seen = |seen: &Vec<(&str, &str)>| seen.iter().map(|&(at, animal)| (parsed(at), parsed(animal))).collect();
    review(&red_to_move(board), &entries, &secrets.iter().map(seen).collect::<Vec<_>>(), Duration::from_secs(4))
}

#[test]
fn throwing_a_win_away_is_a_mistake_and_no_luck() {
    let review = reviewed("R1 . . .  . B8 R7 .  . . . .  . . . .", "a1-b1", &[]);
    let [mistake] = &review.mistakes[..] else { panic!("{:?}", review.mistakes) };
    assert_eq!((mistake.entry, mistake.seat, mistake.better), (0, Seat(0), parsed("c2-b2")));
    assert_eq!((review.chances[0][0], review.chances[1][0], mistake.cost), (1.0, 0.5, 0.5));
    assert_eq!((review.lost, review.luck), (vec![0.5, 0.0], vec![0.0, 0.0]));
}

#[test]
fn the_best_move_is_no_mistake() {
    let review = reviewed("R8 B1 . .  . . . .  . . . .  . . . .", "a1-b1", &[]);
    assert!(review.mistakes.is_empty());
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
