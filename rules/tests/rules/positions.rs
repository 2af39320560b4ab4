//! Starting from a position, and every reason to refuse one.

use menagerie_rules::beast::Duel;
use menagerie_rules::hare::Race;
use menagerie_rules::{Game, Record, RecordError, Seat};
use serde_json::{Value, json};

use crate::support::{allows, carrots, play};

fn start<G: Game>(from: &Value) -> Result<G, RecordError> {
    Record::from_json(&json!({"game": G::NAME, "from": from}).to_string())?.start()
}

fn race() -> Value {
    json!({"to_move": 1, "players": [
        {"runners": [3, 0], "carrots": 139, "lettuces": 5},
        {"runners": [16, 10], "carrots": 85, "lettuces": 4},
    ]})
}

fn duel() -> Value {
    let board: Vec<_> = "? . R3 . ? . . . . . . . . . . B5".split(' ').collect();
    json!({"to_move": 1, "red": 0, "board": board, "hidden": ["B1", "R8"]})
}

/// Puts each value at its pointer in `from`, and expects an error that holds `cause`.
#[track_caller]
fn assert_refused<G: Game>(mut from: Value, changes: &[(&str, Value)], cause: &str) {
    for (pointer, value) in changes {
        *from.pointer_mut(pointer).unwrap() = value.clone();
    }
    let error = start::<G>(&from).unwrap_err();
    assert!(error.to_string().contains(cause), "{changes:?} gave: {error}");
    assert_eq!(error.at(), None);
}

#[test]
fn a_position_reads_back_as_it_was_given() {
    assert_eq!(json!(start::<Race>(&race()).unwrap().position()), race());
    assert_eq!(json!(start::<Duel>(&duel()).unwrap().position()), duel());
}

#[test]
fn number_squares_have_paid_and_a_runner_on_a_lettuce_need_not_leave() {
    let mut game: Race = start(&race()).unwrap();
    assert_eq!((carrots(&game), game.round()), (vec![139, 85], 1));
    assert!(allows(&game, "a1"));
    play(&mut game, "a1 a2");
    assert_eq!((game.to_move(), game.player(Seat(1)).lettuces()), (Some(Seat(1)), 4));
}

#[test]
fn a_duel_starts_with_no_quiet_turns_and_has_stood_once() {
    let game: Duel = start(&duel()).unwrap();
    assert_eq!((game.quiet_turns(), game.repetitions()), (0, 1));
}

#[test]
fn a_wrong_count_is_refused() {
    let player = race()["players"][0].clone();
    assert_refused::<Race>(race(), &[("/players", json!([player]))], "from 2 to 6, not 1");
    assert_refused::<Race>(race(), &[("/players", json!(vec![player; 7]))], "from 2 to 6, not 7");
    assert_refused::<Race>(race(), &[("/players/0/runners", json!([3]))], "`runners` must number 2, not 1");
    assert_refused::<Race>(race(), &[("/players/0/runners", json!([3, 4, 5]))], "`runners` must number 2, not 3");
    assert_refused::<Duel>(duel(), &[("/board", json!(vec!["."; 17]))], "must number 16, not 17");
    assert_refused::<Duel>(duel(), &[("/hidden", json!(["B1"]))], "`hidden` must number 2, not 1");
}

#[test]
fn a_value_out_of_range_is_refused() {
    for (pointer, value, cause) in [
        ("/to_move", json!(2), "`to_move` must be from 0 to 1"),
        ("/players/0/runners/0", json!(65), "square must be from 0 to 64"),
        ("/players/0/runners/0", json!(256), "`from` is wrong"),
        ("/players/0/carrots", json!(u32::MAX), "`carrots` must be from 0 to 65535"),
        ("/players/0/carrots", json!(-1), "`from` is wrong"),
        ("/players/0/lettuces", json!(6), "`lettuces` must be from 0 to 5"),
    ] {
        assert_refused::<Race>(race(), &[(pointer, value)], cause);
    }
    for (pointer, value, cause) in [
        ("/to_move", json!(2), "`to_move` must be from 0 to 1"),
        ("/red", json!(2), "`red` must be from 0 to 1"),
        ("/red", json!(null), "`red` must be a seat"),
        ("/board/1", json!("R9"), r#""R9" is not an animal"#),
        ("/hidden/0", json!("?"), r#""?" is not an animal"#),
    ] {
        assert_refused::<Duel>(duel(), &[(pointer, value)], cause);
    }
}

#[test]
fn a_shared_square_is_refused() {
    assert_refused::<Race>(race(), &[("/players/0/runners/1", json!(3))], "share square 3");
    assert_refused::<Race>(race(), &[("/players/0/runners/1", json!(16))], "share square 16");
}

#[test]
fn a_repeated_animal_is_refused() {
    assert_refused::<Duel>(duel(), &[("/board/1", json!("R3"))], "R3 appears twice");
    assert_refused::<Duel>(duel(), &[("/hidden/0", json!("R3"))], "R3 appears twice");
    assert_refused::<Duel>(duel(), &[("/hidden/0", json!("R8"))], "R8 appears twice");
}

#[test]
fn a_finished_game_is_refused() {
    assert_refused::<Race>(race(), &[("/to_move", json!(null))], "already over");
    assert_refused::<Race>(race(), &[("/players/0/runners", json!([64, 64]))], "already over");
    assert_refused::<Duel>(duel(), &[("/to_move", json!(null))], "already over");
    assert_refused::<Duel>(duel(), &[("/board/15", json!(".")), ("/hidden/0", json!("R1"))], "already over");
}

#[test]
fn a_mover_with_no_action_is_refused() {
    assert_refused::<Race>(
        race(),
        &[("/players/1/runners", json!([0, 4])), ("/players/1/carrots", json!(0))],
        "no action",
    );
    let cornered: Vec<_> = "B7 R2 . . R3 . . . . . . . . . . .".split(' ').collect();
    assert_refused::<Duel>(duel(), &[("/board", json!(cornered)), ("/hidden", json!([]))], "no action");
}

#[test]
fn a_forgotten_mover_is_named_as_the_cause() {
    let forget = |mut from: Value| {
        from.as_object_mut().unwrap().remove("to_move");
        from
    };
    assert_refused::<Race>(forget(race()), &[], "missing field `to_move`");
    assert_refused::<Duel>(forget(duel()), &[], "missing field `to_move`");
}
