//! A game as one JSON object.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::{Entry, Game, SetupError};

/// A game record. Which game it is of decides how `rules`, `from` and `moves` are read.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Record {
    /// A [`Game::NAME`].
    pub game: String,
    /// A [`Game::Rules`]; the defaults if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Value>,
    /// The number of seats.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<usize>,
    /// A [`Game::Position`] to start from; the opening if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Value>,
    /// Each [`Entry`], in notation.
    pub moves: Vec<String>,
    /// Who sat where, seat 0 first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seats: Option<Vec<String>>,
    /// Every other key. The rules ignore them.
    #[serde(flatten)]
    pub rest: Map<String, Value>,
}

/// Why a record cannot be read or replayed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct RecordError {
    message: String,
    at: Option<usize>,
}

impl RecordError {
    /// A fault of the record as a whole.
    pub fn new(message: impl ToString) -> Self {
        Self { message: message.to_string(), at: None }
    }

    /// A fault of the entry at `index`.
    pub fn in_entry(index: usize, cause: impl std::fmt::Display) -> Self {
        Self { message: format!("entry {index}: {cause}"), at: Some(index) }
    }

    /// The entry at fault, from 0.
    pub fn at(&self) -> Option<usize> {
        self.at
    }
}

impl From<SetupError> for RecordError {
    fn from(error: SetupError) -> Self {
        Self::new(error)
    }
}

fn read<T: DeserializeOwned>(key: &str, value: &Value) -> Result<T, RecordError> {
    T::deserialize(value).map_err(|error| {
        // The cause quotes the value, which may be as long as the whole input.
        let cause: String = error.to_string().chars().take(200).collect();
        RecordError::new(format!("`{key}` is wrong: {cause}"))
    })
}

/// Reads a struct or an enum. Serde would also take an array for a struct, field by field.
fn read_named<T: DeserializeOwned>(key: &str, value: &Value) -> Result<T, RecordError> {
    if value.is_array() {
        return Err(RecordError::new(format!("`{key}` cannot be an array")));
    }
    read(key, value)
}

impl Record {
    /// A record of `game` with nothing else in it yet.
    pub fn new(game: &str) -> Self {
        Self { game: game.to_owned(), ..Self::default() }
    }

    /// Reads a record. A byte order mark may come first.
    pub fn from_json(text: &str) -> Result<Self, RecordError> {
        let value = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|error| RecordError::new(format!("this is not JSON: {error}")))?;
        let Value::Object(mut rest) = value else {
            return Err(RecordError::new(r#"a record is a JSON object, such as {"game": "beast"}"#));
        };
        let mut take = |key: &str| rest.remove(key).filter(|value| !value.is_null());
        let game = take("game").ok_or_else(|| RecordError::new("`game` is missing"))?;
        let moves: Vec<Value> = take("moves").map_or(Ok(Vec::new()), |moves| read("moves", &moves))?;
        let moves = moves.into_iter().enumerate().map(|(index, entry)| match entry {
            Value::String(entry) => Ok(entry),
            _ => Err(RecordError::in_entry(index, "an entry is a string")),
        });
        Ok(Self {
            game: read("game", &game)?,
            moves: moves.collect::<Result<_, _>>()?,
            rules: take("rules"),
            from: take("from"),
            players: take("players").map(|players| read("players", &players)).transpose()?,
            seats: take("seats").map(|seats| read("seats", &seats)).transpose()?,
            rest,
        })
    }

    /// The game before the first entry.
    pub fn start<G: Game>(&self) -> Result<G, RecordError> {
        if self.game != G::NAME {
            return Err(RecordError::new(format!("this is no record of {}", G::NAME)));
        }
        let rules = self.rules.as_ref().map_or(Ok(G::Rules::default()), |rules| read_named("rules", rules))?;
        let fixed = (G::PLAYERS.start() == G::PLAYERS.end()).then_some(*G::PLAYERS.start());
        let game = match (&self.from, self.players.or(fixed)) {
            (Some(from), _) => G::from_position(rules, &read_named("from", from)?)?,
            (None, Some(players)) => G::new(rules, players)?,
            (None, None) => return Err(RecordError::new("`players` is missing: say how many play")),
        };
        if let Some(players) = self.players {
            SetupError::unless_count("`players`", players, game.players())?;
        }
        if let Some(seats) = &self.seats {
            SetupError::unless_count("`seats`", seats.len(), game.players())?;
        }
        Ok(game)
    }

    /// The game after the last entry.
    pub fn replay<G: Game>(&self) -> Result<G, RecordError> {
        let mut game = self.start()?;
        for (index, text) in self.moves.iter().enumerate() {
            let entry: Entry<G> = text.parse().map_err(|error| RecordError::in_entry(index, error))?;
            entry
                .apply(&mut game, &mut |_| ())
                .map_err(|error| RecordError::in_entry(index, format!("{text} is refused: {error}")))?;
        }
        Ok(game)
    }
}
