//! `arena`.

use crate::{Folder, assert_has};

#[test]
fn the_arena_reports_a_match_under_the_rules_asked_for() {
    let arena =
        |flags: &str| Folder::new().run(&format!("arena easy random {flags}").split(' ').collect::<Vec<_>>(), "");
    let report = arena("--rules diagonal,rat=cat-only --games 4 --millis 1 --threads 1").success();
    for part in [r#""diagonal":true,"rat":"cat-only""#, "easy against random", "of 4", "95% interval"] {
        assert_has(&report, part);
    }
    assert_has(&arena("--game hare --rules clasic").failure(), "classic-strategic");
    assert_has(&arena("--game hare --players 7").failure(), "2 to 6");
}

#[test]
fn a_sparring_player_plays_duels_and_is_refused_a_race() {
    let arena =
        |game| Folder::new().run(&["arena", "easy", "trader", "--game", game, "--games", "2", "--millis", "1"], "");
    assert_has(&arena("beast").success(), "easy against trader");
    assert_has(&arena("hare").failure(), "trader plays only duels");
}

#[test]
fn a_program_that_speaks_the_protocol_plays_either_game_to_its_end() {
    let engine = concat!("engine:", env!("CARGO_BIN_EXE_menagerie"));
    let play = |flags: &[&str]| Folder::new().run(&[&["arena", "random", engine, "--millis", "1"], flags].concat(), "");
    let duels = play(&["--games", "10", "--rules", "diagonal"]).success();
    let races = play(&["--games", "3", "--game", "hare", "--rules", "classic", "--players", "3"]).success();
    assert_has(&duels, "without luck");
    assert_has(&races, "0 won, 0 drawn, 3 lost");
    for report in [duels, races] {
        assert_has(&report, &format!("{engine} took"));
        assert!(!report.contains("forfeits"), "{report}");
    }
}

#[test]
fn a_program_that_cannot_be_run_is_an_error_and_no_match() {
    let folder = Folder::new();
    assert_has(&folder.run(&["arena", "easy", "engine:./missing"], "").failure(), r#"cannot run "./missing""#);
    assert_has(&folder.run(&["arena", "easy", "engine:"], "").err, "name the program");
    assert_has(&folder.run(&["arena", "easy", "engin"], "").err, "engine:PATH");
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_fails_loses_each_game_and_the_match_says_how() {
    let cases = [
        ("exit 3", "ended without an answer (exit status: 3)"),
        // The run would not end while `sleep` held its standard error.
        ("sleep 600; exit", "gave no answer in 3.0 s"),
        (r"printf 'hello \033[2J\n'", r#"not JSON: "hello \u{1b}[2J""#),
        ("exec cat /dev/zero", "longer than 1 MiB"),
        (r#"echo '{"best": null}'"#, "names no move"),
        (r#"echo '{"error": "no idea"}'"#, r#"the error "no idea""#),
        (r#"echo '{"best": "z9"}'"#, "`best` is no move"),
        (r#"while read -r line; do echo '{"best": "a1-d4"}'; done"#, "played a1-d4, which is illegal"),
    ];
    for (script, cause) in cases {
        // `sh engine` runs the script in the file of that name.
        let folder = Folder::new();
        folder.write("engine", script);
        let run =
            folder.run(&["arena", "easy", "engine:/bin/sh", "--games", "2", "--threads", "2", "--millis", "1"], "");
        assert!(run.succeeded, "{}", run.err);
        assert_has(&run.out, "2 won, 0 drawn, 0 lost");
        assert_has(&run.out, "forfeits          2");
        assert_has(&run.err, "engine:/bin/sh loses game 1 at entry 1");
        assert_eq!(run.err.matches(cause).count(), 2, "{}", run.err);
    }
}
