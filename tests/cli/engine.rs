//! `engine`.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::{Folder, assert_has};

fn answers(input: impl AsRef<[u8]>) -> Vec<Value> {
    let output = Folder::new().run(&["engine"], input).success();
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn answer(request: Value) -> Value {
    answers(request.to_string()).remove(0)
}

#[test]
fn a_race_is_answered_with_the_next_moment_of_choice() {
    let answer = answer(json!({"game": "hare", "players": 2, "moves": ["a3:5", "b4"], "note": "ignored"}));
    let players =
        json!([{"runners": [3, 0], "carrots": 139, "lettuces": 5}, {"runners": [0, 4], "carrots": 85, "lettuces": 5}]);
    assert_eq!(answer["position"], json!({"to_move": 0, "players": players}));
    assert_eq!(answer.get("places"), Some(&Value::Null));
    assert!(answer["legal"].as_array().unwrap().contains(&json!("a2")) && answer.get("best").is_none());
}

#[test]
fn a_position_can_be_handed_back() {
    let played = answer(json!({"game": "beast", "moves": ["b2:R3", "b3:B5"]}));
    assert_eq!(answer(json!({"game": "beast", "from": played["position"]})), played);
}

#[test]
fn a_finished_game_has_places_and_nothing_to_play() {
    let answer = answer(json!({"game": "beast", "moves": ["b2:R3", "resign:0"], "think": "easy"}));
    assert_eq!((&answer["places"], &answer["legal"]), (&json!([2, 1]), &json!([])));
    assert!(answer["position"]["to_move"].is_null() && answer["best"].is_null());
}

#[test]
fn every_level_names_a_legal_move() {
    for (game, level) in
        ["hare", "beast"].into_iter().flat_map(|game| ["easy", "medium", "hard"].map(|level| (game, level)))
    {
        let answer = answer(json!({"game": game, "players": 2, "think": level, "millis": 5}));
        assert!(answer["legal"].as_array().unwrap().contains(&answer["best"]), "{answer}");
    }
}

#[test]
fn each_bad_line_gets_one_error_and_the_engine_goes_on() {
    let (long, deep) = (" ".repeat(1 << 20) + "{}", "[".repeat(100_000));
    let cases: [(&[u8], &str); 13] = [
        (b"\xff\xfe{}", "UTF-8"),
        (b"", "empty"),
        (b"hello", "not JSON"),
        (b"[]", "object"),
        (long.as_bytes(), "1 MiB"),
        (deep.as_bytes(), "not JSON"),
        (br#"{"game": "chess"}"#, "hare or beast"),
        (br#"{"game": "hare"}"#, "`players`"),
        (br#"{"game": "beast", "rules": {"diagonals": true}}"#, "diagonals"),
        (br#"{"game": "beast", "think": "expert"}"#, "`think`"),
        (br#"{"game": "beast", "think": "easy", "millis": 0}"#, "`millis`"),
        (br#"{"game": "beast", "think": "easy", "millis": 60001}"#, "`millis`"),
        (br#"{"game": "beast", "moves": ["b2:R3", "b2:R4"]}"#, "entry 1"),
    ];
    let mut input = cases.map(|(line, _)| line).join(&b"\r\n"[..]);
    input.extend("\n\u{feff}{\"game\": \"beast\"}".as_bytes());
    let answers = answers(input);
    assert_eq!(answers.len(), cases.len() + 1);
    for (answer, (_, cause)) in answers.iter().zip(cases) {
        assert_has(answer["error"].as_str().unwrap(), cause);
        assert_eq!(answer.get("at"), (cause == "entry 1").then_some(&json!(1)));
    }
    assert_eq!(answers[cases.len()]["legal"].as_array().unwrap().len(), 16);
}

#[test]
fn an_answer_comes_before_the_next_request_and_a_closed_pipe_is_no_failure() {
    let folder = Folder::new();
    let mut engine = folder.command(&["engine"]).spawn().unwrap();
    let mut requests = engine.stdin.take().unwrap();
    writeln!(requests, r#"{{"game": "beast"}}"#).unwrap();
    assert_has(&BufReader::new(engine.stdout.take().unwrap()).lines().next().unwrap().unwrap(), "legal");
    writeln!(requests, r#"{{"game": "beast"}}"#).unwrap();
    drop(requests);
    let ended = engine.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty());
}
