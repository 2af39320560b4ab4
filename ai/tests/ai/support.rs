//! Setting positions up, and asking for a move.

use std::fmt::Debug;

use menagerie_ai::{Brain, Budget, Coach, Level};
use menagerie_rules::beast::{self, Duel, Options};
use menagerie_rules::hare::{self, PlayerPosition, Preset, Race};
use menagerie_rules::{Game, Seat};

/// A duel in which seat 0 is Red and is to move. `?B8` is Blue's rat, face down.
#[track_caller]
pub fn red_to_move(board: &str) -> Duel {
    duel(Options::default(), Seat(0), &board.split_whitespace().collect::<Vec<_>>()).unwrap()
}

/// Seat 0 is Red. `None` if the rules refuse the position.
pub fn duel(options: Options, to_move: Seat, cells: &[&str]) -> Option<Duel> {
    let position = beast::Position {
        to_move: Some(to_move),
        red: Some(Seat(0)),
        board: cells.iter().map(|&cell| if cell.starts_with('?') { "?" } else { cell }.to_owned()).collect(),
        hidden: cells.iter().filter_map(|cell| cell.strip_prefix('?')).map(str::to_owned).collect(),
    };
    Duel::from_position(options, &position).ok()
}

/// A race in which seat 0 is to move, from each player's runners, carrots and lettuces.
#[track_caller]
pub fn race(preset: Preset, hands: &[(&[u8], u32, u8)]) -> Race {
    let players = hands
        .iter()
        .map(|&(runners, carrots, lettuces)| PlayerPosition { runners: runners.into(), carrots, lettuces })
        .collect();
    Race::from_position(preset, &hare::Position { to_move: Some(Seat(0)), players }).unwrap()
}

#[track_caller]
pub fn parsed<T: std::str::FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap()
}

/// What `hard` plays, which must not depend on its seed.
#[track_caller]
pub fn best<G: Brain>(game: &G) -> String {
    let think = |seed| game.think(&G::Secrets::default(), Level::Hard, Budget::nodes(20_000), seed).unwrap();
    let moves: Vec<_> = (0..4).map(|seed| think(seed).to_string()).collect();
    assert!(moves.iter().all(|mv| *mv == moves[0]), "the seed chose among {moves:?}");
    moves[0].clone()
}

/// Why `mv` is good, for a player without secrets.
#[track_caller]
pub fn reason<G: Coach>(game: &G, mv: &str) -> G::Reason {
    let legal = game.legal().iter().copied().find(|legal| legal.to_string() == mv);
    game.reason(&G::Secrets::default(), legal.expect("the move should be legal"))
}

#[track_caller]
pub fn after<G: Game>(game: &G, mv: G::Move, luck: Option<G::Luck>) -> G {
    let mut next = game.clone();
    assert!(next.advance(mv, luck).is_ok(), "{mv} is refused");
    next
}
