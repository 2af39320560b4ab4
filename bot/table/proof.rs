//! A table's record, and checking a record's luck against its commitment.

use std::fmt;

use menagerie_rules::{Entry, Record, RecordError};
use serde::{Deserialize, Serialize};

use super::{First, Opening, Playable, Seed, Table};
use crate::base::kind::{Kind, with_game};

const KEY: &str = "fairness";

/// What a record holds beyond the game itself.
#[derive(Serialize, Deserialize)]
struct Fairness {
    commitment: String,
    /// The seed, which is present only once the game has ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
    /// The players, as `seats` names them, in the order of joining.
    joined: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<Opening>,
}

impl Table {
    /// Returns the game's record. It includes the seed only once the game has ended.
    pub fn record(&self) -> Record {
        let fairness = Fairness {
            commitment: self.commitment.to_string(),
            seed: (self.stage.is_over()).then(|| hex::encode(self.seed.bytes())),
            joined: self.participants.iter().map(|participant| participant.player.to_string()).collect(),
            first: self.stage.opening().cloned(),
        };

        let mut record = Record::new(&self.terms.kind.to_string());
        record.rules = Some(self.terms.rules.to_value());
        record.players = Some(self.participants.len());
        record.moves = self.moves.iter().map(|played| played.entry.to_owned()).collect();
        record.seats = Some(self.in_turn_order().iter().map(|participant| participant.player.to_string()).collect());
        record.rest.insert(KEY.to_owned(), serde_json::json!(fairness));
        record
    }
}

/// The facts about a record that [`verify`] has confirmed.
#[derive(Debug)]
pub struct Proof {
    commitment: String,
    first: First,
    /// Whether the seats were assigned, in a game that usually draws them by lot.
    is_assigned: bool,
    entries: usize,
    lucky: usize,
    places: Vec<u8>,
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { commitment, first, is_assigned, entries, lucky, places } = self;
        writeln!(f, "The record holds: every entry follows the rules, and the seed gives all of the luck.")?;
        writeln!(f, "Entries: {entries}, of which {lucky} met luck.")?;
        match first {
            First::Loser | First::Winner => {
                writeln!(f, "Seat order: set by an earlier game, which this record cannot show.")?
            }
            _ if *is_assigned => {
                writeln!(f, "Seat order: assigned, as a tournament's pairing or a crowd's game does, and not drawn.")?
            }
            _ => writeln!(f, "Seat order: checked ({first}).")?,
        }
        writeln!(f, "Places by seat: {places:?}")?;
        writeln!(f, "Commitment: {commitment}")?;
        write!(f, "Compare its start with the code that the board showed during the game.")
    }
}

/// Replays a finished game's record, deriving all of its luck again from the seed.
///
/// # Errors
///
/// A [`RecordError`] that names the first part of the record that is missing, illegal or not what the seed gives.
pub fn verify(record: &Record) -> Result<Proof, RecordError> {
    let kind: Kind = record.game.parse().map_err(|_| RecordError::new("`game` names no game that Menagerie plays"))?;
    with_game!(kind, G => verify_as::<G>(record))
}

fn verify_as<G: Playable>(record: &Record) -> Result<Proof, RecordError> {
    let fairness = record.rest.get(KEY).ok_or_else(|| {
        RecordError::new(
            "the record has no `fairness`, so its luck cannot be checked; use the file that the `record` command gives",
        )
    })?;
    let fairness = Fairness::deserialize(fairness).map_err(|error| {
        RecordError::new(format!("`fairness` is wrong: {}", error.to_string().chars().take(200).collect::<String>()))
    })?;
    if record.from.is_some() {
        return Err(RecordError::new("a record with `from` was not played at a table, so its luck cannot be checked"));
    }
    let seed = revealed_seed(&fairness)?;
    let mut game: G = record.start()?;
    let first = check_seat_order(&fairness, &seed, record.seats.as_deref().unwrap_or_default(), game.players())?;
    // A tournament's pairing and a crowd's game seat two players in the order of joining.
    let is_assigned = G::FIRST == First::Lot && first == First::Challenger && game.players() == 2;
    if G::FIRST == First::Lot && first != First::Lot && !is_assigned {
        return Err(RecordError::new(format!("this game's seats must be drawn by lot, but the record says {first}")));
    }

    let mut lucky = 0;
    for (number, text) in record.moves.iter().enumerate() {
        let entry: Entry<G> = text.parse().map_err(|error| RecordError::in_entry(number, error))?;
        if let Entry::Move(mv, luck) = entry
            && game.check(mv).is_ok()
        {
            let derived = game.luck(&seed, number, mv);
            if luck != derived {
                let derived = Entry::<G>::Move(mv, derived);
                return Err(RecordError::in_entry(
                    number,
                    format!("the record says {text}, but the seed gives {derived}"),
                ));
            }
            lucky += usize::from(luck.is_some());
        }
        entry
            .apply(&mut game, &mut |_| ())
            .map_err(|error| RecordError::in_entry(number, format!("{text} is refused: {error}")))?;
    }
    let outcome =
        game.outcome().ok_or_else(|| RecordError::new("the entries stop before the game ends, so some are missing"))?;
    Ok(Proof {
        commitment: seed.commitment().to_string(),
        first,
        is_assigned,
        entries: record.moves.len(),
        lucky,
        places: outcome.places.to_vec(),
    })
}

fn revealed_seed(fairness: &Fairness) -> Result<Seed, RecordError> {
    let text = fairness.seed.as_ref().ok_or_else(|| {
        RecordError::new(
            "the game was still running, so its seed is secret; ask for the record again once it has ended",
        )
    })?;
    let seed = hex::decode(text).ok().and_then(|bytes| Seed::from_bytes(&bytes));
    let seed = seed.ok_or_else(|| RecordError::new("the seed must be 64 hexadecimal digits"))?;
    if !seed.commitment().to_string().eq_ignore_ascii_case(&fairness.commitment) {
        return Err(RecordError::new(format!(
            "the seed does not match the commitment: its hash is {}",
            seed.commitment()
        )));
    }
    Ok(seed)
}

fn check_seat_order(fairness: &Fairness, seed: &Seed, seats: &[String], players: usize) -> Result<First, RecordError> {
    let joined = &fairness.joined;
    let opening = fairness.first.as_ref().ok_or_else(|| RecordError::new("`fairness.first` is missing"))?;
    if seats.len() != players || joined.len() != players {
        return Err(RecordError::new(format!("`seats` and `fairness.joined` must each name {players} players")));
    }

    if opening.by == First::Dice && opening.dice != seed.opening_dice() {
        return Err(RecordError::new(format!(
            "the opening dice were changed: the seed gives {:?}",
            seed.opening_dice()
        )));
    }

    let computer = joined.iter().position(|player| player.starts_with("computer:"));
    let is_changed = |(round, hands): (usize, &[_; 2])| {
        computer.is_some_and(|computer| hands.get(computer) != Some(&seed.computer_hand(round)))
    };
    if opening.hands.iter().enumerate().any(is_changed) {
        return Err(RecordError::new("the computer's hands are not those that the seed gives"));
    }

    let orders = match opening.by {
        First::Loser | First::Winner => vec![vec![0, 1], vec![1, 0]],
        _ => opening.order(seed, players).into_iter().collect(),
    };
    let fits = |order: &Vec<usize>| order.iter().map(|&index| joined.get(index)).eq(seats.iter().map(Some));
    if !orders.iter().any(fits) {
        return Err(RecordError::new(format!("`seats` is not the order that the opening ({}) gives", opening.by)));
    }
    Ok(opening.by)
}
