//! The engine protocol, which reads one record on each line and writes one answer on each line. See `docs/engine.md`.

use std::io::{self, BufRead, Write};
use std::ops::RangeInclusive;
use std::time::Duration;

use menagerie_ai::{Brain, Budget, Level};
use menagerie_rules::{Record, RecordError};
use serde_json::{Value, json};

use crate::base::input::{Line, protocol_lines};
use crate::base::kind::{Kind, with_game};

pub const LONGEST_LINE: usize = 1 << 20;
pub const MILLIS: RangeInclusive<u64> = 1..=60_000;
const USUAL_MILLIS: u64 = 100;

pub fn run(input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    for line in protocol_lines(input, LONGEST_LINE) {
        let answer = answer(line?).unwrap_or_else(|error| match error.at() {
            Some(at) => json!({"error": error.to_string(), "at": at}),
            None => json!({"error": error.to_string()}),
        });
        output.write_all(format!("{answer}\n").as_bytes())?;
        output.flush()?;
    }
    Ok(())
}

fn answer(line: Line) -> Result<Value, RecordError> {
    let record = match line {
        Line::TooLong => Err(RecordError::new("the line is longer than 1 MiB")),
        Line::Garbled => Err(RecordError::new("the line is not UTF-8")),
        Line::Text(text) if text.trim().is_empty() => {
            Err(RecordError::new("the line is empty: send one record a line"))
        }
        Line::Text(text) => Record::from_json(&text),
    }?;
    let kind = kind(&record.game).map_err(|why| RecordError::new(format!("`game` {why}")))?;
    with_game!(kind, G => answer_for::<G>(&record))
}

/// Parses a game's name. The error is the rest of a sentence, and lists the valid names.
pub fn kind(name: &str) -> Result<Kind, String> {
    let names = || Kind::ALL.iter().map(Kind::to_string).collect::<Vec<_>>().join(" or ");
    name.parse().map_err(|_| format!("must be {}", names()))
}

fn answer_for<G: Brain>(record: &Record) -> Result<Value, RecordError> {
    let search = search_request(record)?;
    let game: G = record.replay()?;
    let legal: Vec<String> = game.legal().iter().map(ToString::to_string).collect();
    let places = game.outcome().map(|outcome| outcome.places.to_vec());
    let mut answer = json!({"legal": legal, "places": places, "position": game.position()});
    if let Some((level, budget)) = search {
        let best = game.think(&G::Secrets::default(), level, budget, rand::random());
        answer["best"] = json!(best.map(|best| best.to_string()));
    }
    Ok(answer)
}

/// Returns the level and the budget with which the request asks the computer to think, or `None` if it does not ask.
fn search_request(record: &Record) -> Result<Option<(Level, Budget)>, RecordError> {
    let given = |key: &str| record.rest.get(key).filter(|value| !value.is_null());
    let millis = given("millis").map_or(Some(USUAL_MILLIS), whole_number).filter(|millis| MILLIS.contains(millis));
    let millis = millis.ok_or_else(|| RecordError::new("`millis` must be a whole number from 1 to 60000"))?;
    let Some(think) = given("think") else { return Ok(None) };
    let level = think.as_str().and_then(|name| name.parse().ok());
    let level = level.ok_or_else(|| RecordError::new("`think` must be easy, medium or hard"))?;
    Ok(Some((level, Budget::time(Duration::from_millis(millis)))))
}

/// Reads a whole number. It accepts `50.0`, because many languages write a computed 50 that way.
fn whole_number(value: &Value) -> Option<u64> {
    value.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as u64)
}
