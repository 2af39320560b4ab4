//! Notation and records under seeded fuzzing: nothing panics, and what parses prints back the same.

use fastrand::Rng;
use menagerie_rules::beast::Duel;
use menagerie_rules::hare::Race;
use menagerie_rules::{Entry, Game, Record};
use serde_json::{Value, json};

use crate::support::{every_duel, every_race, random_move};

const PIECES: [&str; 36] = [
    "a", "b", "c", "d", "e", "A", "R", "B", "0", "1", "3", "4", "8", "9", "64", "256", "-", ":", "+", " ", "\0", "é",
    "🥕", "a1", "b2", "-back", "take", "pay", ":gift", ":5", ":R3", "resign:", "timeout", "draw", "stop", "?",
];

fn scrap(rng: &mut Rng) -> String {
    (0..rng.u32(..5)).map(|_| rng.choice(PIECES).unwrap()).collect()
}

/// Whether `text` is an entry. If it is, it must be the only way to write that entry.
fn parses<G: Game>(text: &str) -> bool {
    text.parse::<Entry<G>>().inspect(|entry| assert_eq!(entry.to_string(), text)).is_ok()
}

#[test]
fn every_form_of_entry_is_read() {
    for text in ["a3", "b64", "b-back", "take", "pay", "a3:5", "a3:gift", "resign:0", "removed:5", "stop"] {
        assert!(parses::<Race>(text), "{text}");
    }
    for text in ["b2", "b2:R3", "c1:B8", "b2-b3", "timeout:1", "draw"] {
        assert!(parses::<Duel>(text), "{text}");
    }
}

#[test]
fn near_misses_are_not_notation() {
    for text in
        ["", "a", "A3", "a03", "a+3", "a-3", "a256", " a3", "a3:", "a3:0", "a3:5:5", "é3", "resign", "resign:01"]
    {
        assert!(!parses::<Race>(text), "{text}");
    }
    for text in ["", "a0", "a5", "e1", "B2", "b2-", "b2b3", "b2-b3-b4", "b2:r3", "b2:R0", "b2:R9", "pass"] {
        assert!(!parses::<Duel>(text), "{text}");
    }
}

#[test]
fn any_text_that_parses_prints_back_the_same() {
    let mut rng = Rng::with_seed(1);
    let scraps: Vec<String> = (0..100_000).map(|_| scrap(&mut rng)).collect();
    assert!(scraps.iter().filter(|text| parses::<Race>(text)).count() > 1000);
    assert!(scraps.iter().filter(|text| parses::<Duel>(text)).count() > 1000);
}

/// A valid record that starts some way into a game.
fn sample<G: Game>(mut game: G, rng: &mut Rng) -> Value {
    let (mut from, mut moves) = (game.position(), Vec::new());
    for turn in 0..rng.u32(..40) {
        if game.to_move().is_none() {
            break;
        }
        if turn % 16 == 0 {
            (from, moves) = (game.position(), Vec::new());
        }
        let (mv, luck) = random_move(&game, rng);
        game.advance(mv, luck).unwrap();
        moves.push(Entry::<G>::Move(mv, luck).to_string());
    }
    json!({"game": G::NAME, "rules": game.rules(), "players": game.players(), "from": from, "moves": moves})
}

/// Replaces one part of `value`, most often a leaf.
fn damage(value: &mut Value, rng: &mut Rng) {
    let parts: Vec<&mut Value> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    if let Some(part) = rng.choice(parts).filter(|_| rng.u32(..10) > 0) {
        return damage(part, rng);
    }
    *value = match rng.u32(..4) {
        0 => json!(scrap(rng)),
        1 => json!(rng.u32(..66)),
        2 => json!(rng.choice([0, 1, 255, 256, 65_535, u32::MAX.into(), u64::MAX])),
        _ => rng.choice([json!(null), json!(true), json!(-1), json!(0.5), json!([]), json!({})]).unwrap(),
    };
}

/// Reads damaged records, and plays on from those that still hold.
fn fuzz_records<G: Game>(openings: impl Iterator<Item = G>) {
    let mut rng = Rng::with_seed(2);
    let (mut held, mut refused) = (0, 0);
    for opening in openings {
        for _ in 0..200 {
            let mut value = sample(opening.clone(), &mut rng);
            damage(&mut value, &mut rng);
            let mut text = value.to_string();
            if rng.u32(..10) == 0 {
                text.insert_str(text.floor_char_boundary(rng.usize(..text.len())), &scrap(&mut rng));
            }
            let Ok(record) = Record::from_json(&text) else { continue };
            assert_eq!(Record::from_json(&json!(record).to_string()).as_ref(), Ok(&record));
            match record.replay::<G>() {
                Ok(mut game) => {
                    held += 1;
                    while game.to_move().is_some() {
                        let (mv, luck) = random_move(&game, &mut rng);
                        game.advance(mv, luck).unwrap();
                    }
                }
                Err(error) => {
                    refused += 1;
                    assert!(error.at().is_none_or(|at| at < record.moves.len()), "{text}");
                }
            }
        }
    }
    assert!(held > 50 && refused > 1000, "{held} held and {refused} were refused");
}

#[test]
fn damaged_race_records_are_refused_or_playable() {
    fuzz_records(every_race());
}

#[test]
fn damaged_duel_records_are_refused_or_playable() {
    fuzz_records(every_duel());
}
