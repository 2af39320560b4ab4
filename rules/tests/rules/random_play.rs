//! What must hold in every game, checked in seeded random play under every set of rules.

use std::collections::{BTreeSet, HashMap, HashSet};

use fastrand::Rng;
use menagerie_rules::beast::{self, Cell, Duel};
use menagerie_rules::hare::{self, Race, Runner};
use menagerie_rules::{Departure, Entry, Game, Record, Seat};
use serde_json::json;

use crate::support::{every_duel, every_race, random_move};

/// No game is longer: 200 rounds of six turns, each with up to two more from `order` cards.
const MOST_ENTRIES: usize = 3600;

fn legal_and_check_agree<G: Game>(game: &G, possible: &[G::Move]) {
    let legal = game.legal();
    assert_eq!(legal.is_empty(), game.to_move().is_none());
    assert_eq!(game.outcome().is_some(), game.to_move().is_none());
    let mut tried = game.clone();
    let mut allowed = 0;
    for &mv in possible {
        match game.check(mv) {
            Ok(()) => {
                assert!(legal.contains(&mv), "{mv} is not listed in {game:?}");
                allowed += 1;
            }
            Err(refusal) => {
                let played = tried.play_with(mv, None, &mut |event| panic!("refused {mv} reported {event:?}"));
                assert_eq!(played, Err(refusal));
            }
        }
    }
    assert_eq!(allowed, legal.len(), "a refused or repeated move is listed in {game:?}");
    assert_eq!(&tried, game, "a refused move changed the game");
}

/// Plays one game and returns how it ended. `watch` sees the events of each entry, and the game after.
fn play_out<G: Game>(opening: &G, seed: u64, possible: &[G::Move], mut watch: impl FnMut(&G, &[G::Event])) -> String {
    let (mut game, mut rng, mut record) = (opening.clone(), Rng::with_seed(seed), Record::new(G::NAME));
    (record.rules, record.players) = (Some(json!(game.rules())), Some(game.players()));
    let players_leave = seed.is_multiple_of(3);
    while let Some(mover) = game.to_move() {
        assert!(game.is_playing(mover) && record.moves.len() < MOST_ENTRIES);
        legal_and_check_agree(&game, possible);
        let seat = Seat(rng.u8(..game.players() as u8));
        let entry = if players_leave && game.is_playing(seat) && rng.u32(..60) == 0 {
            Entry::Leave(seat, Departure::Resign)
        } else {
            let (mv, luck) = random_move(&game, &mut rng);
            Entry::Move(mv, luck)
        };
        let mut events = Vec::new();
        entry.apply(&mut game, &mut |event| events.push(event)).unwrap();
        watch(&game, &events);
        record.moves.push(entry.to_string());
    }
    legal_and_check_agree(&game, possible);
    assert_eq!(Record::from_json(&json!(record).to_string()).unwrap().replay().as_ref(), Ok(&game));

    let outcome = game.outcome().unwrap();
    assert_eq!(outcome.places.len(), game.players());
    for &place in &outcome.places {
        assert_eq!(usize::from(place), 1 + outcome.places.iter().filter(|&&other| other < place).count());
    }
    outcome.ending.to_string()
}

fn runners_stand_apart_and_are_ranked(race: &Race) {
    let squares: Vec<_> = Seat::all(race.players()).flat_map(|seat| race.player(seat).squares()).copied().collect();
    let mut taken = HashSet::new();
    for &square in &squares {
        assert!([hare::Square::START, hare::Square::FINISH].contains(&square) || taken.insert(square), "{race:?}");
        assert_eq!(usize::from(race.rank(square)), 1 + squares.iter().filter(|&&other| other > square).count());
    }
}

#[test]
fn races() {
    let forward =
        Runner::BOTH.into_iter().flat_map(|runner| (0..=65).map(move |steps| hare::Move::Forward(runner, steps)));
    let possible: Vec<_> =
        forward.chain(Runner::BOTH.map(hare::Move::Back)).chain([hare::Move::Take, hare::Move::Pay]).collect();
    let mut endings = BTreeSet::new();
    for (index, opening) in (0..).zip(every_race()) {
        for seed in index * 12..(index + 1) * 12 {
            endings.insert(play_out(&opening, seed, &possible, |race, _| runners_stand_apart_and_are_ranked(race)));
        }
    }
    assert_eq!(Vec::from_iter(endings), ["home", "resign", "round-limit"]);
}

/// Counts repetitions and quiet turns the plain way, on whole boards, to check the packed history.
#[derive(Default)]
struct Umpire {
    seen: HashMap<(Vec<Cell>, Seat), u8>,
    quiet: u8,
}

impl Umpire {
    fn watch(&mut self, duel: &Duel, events: &[beast::Event]) {
        let board: Vec<_> = beast::Square::all().map(|square| duel.cell(square)).collect();
        assert_eq!(board.iter().filter(|&&cell| cell == Cell::Down).count(), duel.hidden().count());
        assert_eq!(duel.hidden().count() + duel.shown().count() + duel.taken().count(), 16);
        for event in events {
            use beast::Event::{Ate, Flipped, Moved, Passed, Traded};
            let seat = match *event {
                Moved { seat, .. } | Passed { seat } => {
                    self.quiet += 1;
                    seat
                }
                Flipped { seat, .. } | Ate { seat, .. } | Traded { seat, .. } => {
                    *self = Self::default();
                    seat
                }
                _ => continue,
            };
            *self.seen.entry((board.clone(), seat)).or_default() += 1;
        }
        assert_eq!(duel.quiet_turns(), self.quiet);
        let is_due = self.seen.values().any(|&times| times == 3) || self.quiet == duel.quiet_limit();
        use beast::Ending::{ChaseDrawn, ChaseWon, Quiet, Repetition};
        let ending = duel.outcome().map(|outcome| outcome.ending);
        assert_eq!(matches!(ending, Some(ChaseDrawn | ChaseWon | Quiet | Repetition)), is_due, "{duel:?}");
    }
}

#[test]
fn duels() {
    let steps = beast::Square::all().flat_map(|from| beast::Square::all().map(move |to| beast::Move::Step(from, to)));
    let possible: Vec<_> = steps.chain(beast::Square::all().map(beast::Move::Flip)).collect();
    let mut endings = BTreeSet::new();
    for (index, opening) in (0..).zip(every_duel()) {
        for seed in index * 30..(index + 1) * 30 {
            let mut umpire = Umpire::default();
            endings.insert(play_out(&opening, seed, &possible, |duel, events| umpire.watch(duel, events)));
        }
    }
    let expected = ["all-eaten", "chase-drawn", "chase-won", "last-trade", "quiet", "repetition", "resign"];
    assert_eq!(Vec::from_iter(endings), expected);
}
