//! Reading, writing and replaying records.

use menagerie_rules::beast::{Duel, Options};
use menagerie_rules::hare::{Preset, Race};
use menagerie_rules::{Game, Record, RecordError};
use serde_json::{Value, json};

use crate::support::{carrots, every_duel, options};

fn replay<G: Game>(text: &str) -> Result<G, RecordError> {
    Record::from_json(text)?.replay()
}

#[track_caller]
fn assert_refused<G: Game>(text: &str, at: Option<usize>, cause: &str) {
    let error = replay::<G>(text).unwrap_err();
    assert!(error.to_string().contains(cause), "{text} gave: {error}");
    assert_eq!(error.at(), at, "{text}");
}

#[test]
fn a_race_replays() {
    let text = r#"{"game": "hare", "rules": "standard", "players": 2, "moves": ["a3:5", "b4"], "seats": ["1", "computer:hard"]}"#;
    assert_eq!(carrots(&replay(text).unwrap()), [139, 85]);
}

#[test]
fn a_duel_replays() {
    let game: Duel =
        replay(r#"{"game": "beast", "rules": {"diagonal": true}, "moves": ["b2:R3", "b3:B5", "b2-b3"]}"#).unwrap();
    assert_eq!(game.rules(), options(|options| options.diagonal = true));
    assert_eq!(game.position().board.concat(), "?????.???R3??????");
}

#[test]
fn moves_rules_and_seats_may_be_left_out() {
    assert_eq!(replay(r#"{"game": "hare", "players": 3}"#), Ok(Race::new(Preset::Standard, 3).unwrap()));
    assert_eq!(replay(r#"{"game": "beast"}"#), Ok(Duel::new(Options::default(), 2).unwrap()));
}

#[test]
fn options_are_written_with_their_fixed_names() {
    let [first, last] = [0, 31].map(|index| json!(every_duel().nth(index).unwrap().rules()));
    assert_eq!(
        first,
        json!({"diagonal": false, "rat": "any", "order": "tiger-first", "chase": "draw", "scout": false})
    );
    assert_eq!(
        last,
        json!({"diagonal": true, "rat": "cat-only", "order": "leopard-first", "chase": "bigger", "scout": true})
    );
    assert_eq!(first, json!(Options::default()));
}

#[test]
fn unknown_top_level_keys_are_ignored_and_kept() {
    let value = json!({"game": "beast", "moves": [], "event": {"name": "club night"}});
    let record = Record::from_json(&value.to_string()).unwrap();
    assert!(record.replay::<Duel>().is_ok());
    assert_eq!(json!(record), value);
}

#[test]
fn a_byte_order_mark_may_come_first() {
    assert_eq!(Record::from_json("\u{feff}{\"game\": \"beast\"}"), Ok(Record::new("beast")));
}

#[test]
fn a_fault_of_the_whole_record_names_its_cause_and_no_entry() {
    for (text, cause) in [
        ("", "not JSON"),
        ("[]", "a JSON object"),
        ("{}", "`game` is missing"),
        (r#"{"game": 3}"#, "`game` is wrong"),
        (r#"{"game": "beast"}"#, "no record of hare"),
        (r#"{"game": "hare"}"#, "`players` is missing"),
        (r#"{"game": "hare", "players": 7}"#, "from 2 to 6, not 7"),
        (r#"{"game": "hare", "players": 2.5}"#, "`players` is wrong"),
        (r#"{"game": "hare", "players": 2, "rules": "fast"}"#, "unknown variant `fast`"),
        (r#"{"game": "hare", "players": 2, "moves": "a3"}"#, "`moves` is wrong"),
        (r#"{"game": "hare", "players": 2, "seats": [1, 2]}"#, "`seats` is wrong"),
        (r#"{"game": "hare", "players": 2, "seats": ["1"]}"#, "`seats` must number 2, not 1"),
        (r#"{"game": "hare", "from": []}"#, "`from` cannot be an array"),
    ] {
        assert_refused::<Race>(text, None, cause);
    }
    for (text, cause) in [
        (r#"{"game": "beast", "players": 3}"#, "must number 2, not 3"),
        (r#"{"game": "beast", "rules": {"first": "dice"}}"#, "unknown field `first`"),
        (r#"{"game": "beast", "rules": {"rat": "dog"}}"#, "unknown variant `dog`"),
        (r#"{"game": "beast", "rules": [true]}"#, "`rules` cannot be an array"),
    ] {
        assert_refused::<Duel>(text, None, cause);
    }
}

#[test]
fn players_must_agree_with_the_position() {
    let from = Race::new(Preset::Standard, 2).unwrap().position();
    let text = json!({"game": "hare", "players": 3, "from": from}).to_string();
    assert_refused::<Race>(&text, None, "`players` must number 2, not 3");
}

#[test]
fn a_fault_of_an_entry_says_which() {
    let race = |moves: Value| json!({"game": "hare", "players": 3, "moves": moves}).to_string();
    for (moves, at, cause) in [
        (json!(["a2", 5]), 1, "an entry is a string"),
        (json!(["c2"]), 0, r#""c2" is not a move"#),
        (json!(["a2", "a4", "a3:7"]), 2, "a roll from 1 to 6"),
        (json!(["a2", "a2", "nonsense"]), 1, "square 2 is taken"),
        (json!(["a14"]), 0, "cost 105 carrots and the player has 95"),
        (json!(["a3"]), 0, "must carry its roll"),
        (json!(["a2:5"]), 0, "cannot meet the luck 5"),
        (json!(["draw"]), 0, "cannot be drawn"),
        (json!(["resign:3"]), 0, "seat 3 is not playing"),
        (json!(["resign:1", "timeout:1"]), 1, "seat 1 is not playing"),
        (json!(["stop", "a2"]), 1, "already over"),
    ] {
        assert_refused::<Race>(&race(moves), Some(at), cause);
    }
    let duel = |moves: Value| json!({"game": "beast", "moves": moves}).to_string();
    for (moves, at, cause) in [
        (json!(["e1:R1"]), 0, "is not a move"),
        (json!(["a1:R1", "a2"]), 1, "must carry what it showed"),
        (json!(["a1:R1", "a2:R1"]), 1, "cannot show R1"),
        (json!(["resign:2"]), 0, "seat 2 is not playing"),
        (json!(["draw", "resign:0"]), 1, "already over"),
    ] {
        assert_refused::<Duel>(&duel(moves), Some(at), cause);
    }
}

#[test]
fn an_error_stays_short_however_long_the_input() {
    let long = "兔".repeat(10_000);
    for (key, value) in
        [("rules", json!({&long: 1})), ("moves", json!([long])), ("from", json!(long)), ("players", json!(long))]
    {
        let error = replay::<Duel>(&json!({"game": "beast", key: value}).to_string()).unwrap_err();
        assert!(error.to_string().chars().count() < 300, "{key}");
    }
}

#[test]
fn deep_nesting_is_an_error_and_no_crash() {
    assert_refused::<Duel>(&"[".repeat(100_000), None, "not JSON");
}
