//! Setting games up, and playing them in notation.

use fastrand::Rng;
use menagerie_rules::beast::{self, Chase, Duel, Options, Order, Rat};
use menagerie_rules::hare::{self, PlayerPosition, Preset, Race};
use menagerie_rules::{Entry, Game, Seat};

/// A player's runners, carrots and lettuces.
pub type Hand<'a> = (&'a [u8], u32, u8);

/// A race in which seat 0 is to move.
#[track_caller]
pub fn race(preset: Preset, hands: &[Hand]) -> Race {
    let player = |&(runners, carrots, lettuces): &Hand| PlayerPosition { runners: runners.into(), carrots, lettuces };
    let position = hare::Position { to_move: Some(Seat(0)), players: hands.iter().map(player).collect() };
    Race::from_position(preset, &position).unwrap()
}

pub fn carrots(race: &Race) -> Vec<u32> {
    race.position().players.iter().map(|player| player.carrots).collect()
}

pub fn runners(race: &Race, seat: usize) -> Vec<u8> {
    race.position().players.swap_remove(seat).runners
}

pub fn square(number: u8) -> hare::Square {
    hare::Square::new(number).unwrap()
}

/// A duel in which seat 0 is Red and is to move. `?B8` is Blue's rat, face down.
#[track_caller]
pub fn red_to_move_with(options: Options, board: &str) -> Duel {
    let cells = || board.split_whitespace();
    let position = beast::Position {
        to_move: Some(Seat(0)),
        red: Some(Seat(0)),
        board: cells().map(|cell| if cell.starts_with('?') { "?" } else { cell }.to_owned()).collect(),
        hidden: cells().filter_map(|cell| cell.strip_prefix('?')).map(str::to_owned).collect(),
    };
    Duel::from_position(options, &position).unwrap()
}

#[track_caller]
pub fn red_to_move(board: &str) -> Duel {
    red_to_move_with(Options::default(), board)
}

/// The default options, with a change.
pub fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

pub fn every_duel() -> impl Iterator<Item = Duel> {
    (0..32).map(|choices: usize| {
        let choice = |bit: usize| choices >> bit & 1;
        let options = options(|options| {
            options.diagonal = choice(0) == 1;
            options.rat = [Rat::Any, Rat::CatOnly][choice(1)];
            options.order = [Order::TigerFirst, Order::LeopardFirst][choice(2)];
            options.chase = [Chase::Draw, Chase::Bigger][choice(3)];
            options.scout = choice(4) == 1;
        });
        Duel::new(options, 2).unwrap()
    })
}

pub fn every_race() -> impl Iterator<Item = Race> {
    Preset::ALL.iter().flat_map(|&preset| Race::PLAYERS.map(move |players| Race::new(preset, players).unwrap()))
}

/// Plays entries that are separated by spaces, and returns all that happened.
#[track_caller]
pub fn play<G: Game>(game: &mut G, entries: &str) -> Vec<G::Event> {
    let mut events = Vec::new();
    for text in entries.split_whitespace() {
        let entry: Entry<G> = text.parse().unwrap();
        if let Err(error) = entry.apply(game, &mut |event| events.push(event)) {
            panic!("{text} is refused: {error}");
        }
    }
    events
}

/// Why a move, with any luck that is written on it, is refused. The refusal must change nothing.
#[track_caller]
pub fn refusal<G: Game>(game: &G, text: &str) -> G::Refusal {
    let Ok(Entry::<G>::Move(mv, luck)) = text.parse() else { panic!("{text} is no move") };
    let mut tried = game.clone();
    let refusal = tried.play(mv, luck).expect_err("the move should be refused");
    assert_eq!(&tried, game);
    refusal
}

/// The legal moves, in alphabetical order.
pub fn legal<G: Game>(game: &G) -> Vec<String> {
    let mut moves: Vec<String> = game.legal().iter().map(ToString::to_string).collect();
    moves.sort();
    moves
}

pub fn allows<G: Game>(game: &G, mv: &str) -> bool {
    legal(game).iter().any(|legal| legal == mv)
}

/// How the game ended, and each seat's place.
#[track_caller]
pub fn result<G: Game>(game: &G) -> (G::Ending, Vec<u8>) {
    let outcome = game.outcome().expect("the game should be over");
    (outcome.ending, outcome.places.to_vec())
}

pub fn random_move<G: Game>(game: &G, rng: &mut Rng) -> (G::Move, Option<G::Luck>) {
    let moves = game.legal();
    let mv = moves[rng.u32(..moves.len() as u32) as usize];
    (mv, game.draw_luck(mv, |ways| rng.u32(..ways)))
}
