//! `verify`, on records that `play` saved.

use serde_json::Value;

use crate::{Folder, assert_has, utf16};

#[test]
fn a_record_holds_once_its_game_ends_however_it_is_saved_and_not_when_changed() {
    let folder = Folder::new();
    let verify = |name: &str| folder.run(&["verify", name], "");
    folder.flip_everything();
    assert_has(&verify(&folder.record("beast")).failure(), "still running");

    folder.play("ann: /beast draw\nbob: /beast draw");
    let file = folder.record("beast");
    let mut record: Value = serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
    let proof = verify(&file).success();
    assert_has(&proof, record["fairness"]["commitment"].as_str().unwrap());

    let indented = format!("{record:#}");
    let marked = format!("\u{feff}{}", indented.replace('\n', "\r\n"));
    let fenced = format!("Here it is:\n```json\n{indented}\n```\n");
    for saved in [marked.into_bytes(), utf16(&indented), fenced.into_bytes(), format!("```{record}```").into_bytes()] {
        folder.write("saved.json", saved);
        assert_eq!(verify("saved.json").success(), proof);
    }

    let (_, later_animal) = record["moves"][9].as_str().unwrap().split_once(':').unwrap();
    record["moves"][3] = format!("a4:{later_animal}").into();
    folder.write("changed.json", record.to_string());
    assert_has(&verify("changed.json").failure(), "entry 3");
}

#[test]
fn a_race_whose_seats_were_not_drawn_by_lot_does_not_pass_as_one_that_was() {
    let folder = Folder::new();
    folder.play("/hare start\nbob: join\nann: begin\nann: /hare resign\nResign!");
    let mut record: Value = serde_json::from_slice(&std::fs::read(folder.record("hare")).unwrap()).unwrap();
    record["seats"] = record["fairness"]["joined"].clone();
    record["fairness"]["first"]["by"] = "challenger".into();
    folder.write("changed.json", record.to_string());
    assert_has(&folder.run(&["verify", "changed.json"], "").success(), "Seat order: assigned");

    record["fairness"]["first"]["by"] = "winner".into();
    folder.write("changed.json", record.to_string());
    assert_has(&folder.run(&["verify", "changed.json"], "").failure(), "drawn by lot");
}

#[test]
fn what_is_no_record_is_refused_in_one_sentence() {
    let folder = Folder::new();
    assert_has(&folder.run(&["verify", "absent.json"], "").failure(), "cannot read absent.json");
    for (content, cause) in [
        (String::new(), "is empty"),
        (" ".repeat(5 << 20), "larger than 4 MiB"),
        ("[".repeat(1 << 20), "recursion limit"),
        (r#"{"game": "beast"}"#.to_owned(), "no `fairness`"),
    ] {
        folder.write("file.json", content);
        assert_has(&folder.run(&["verify", "file.json"], "").failure(), cause);
    }
}
