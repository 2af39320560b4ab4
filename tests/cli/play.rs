//! `play`, by piped script.

use menagerie_rules::beast::Duel;
use menagerie_rules::hare::{Move, Preset, Race};
use menagerie_rules::{Game, Record};
use unicode_width::UnicodeWidthStr;

use crate::{Folder, assert_has, utf16};

impl Folder {
    /// Asks for a record in a run of its own, and returns the path that is shown.
    pub fn record(&self, game: &str) -> String {
        let shown = self.play(format!("ann: /{game} record"));
        shown.split_whitespace().rfind(|word| word.ends_with(".json")).expect(&shown).to_owned()
    }

    fn replay<G: Game>(&self) -> G {
        Record::from_json(&std::fs::read_to_string(self.record(G::NAME)).unwrap()).unwrap().replay().unwrap()
    }

    /// Starts a duel between Ann and Bob, and flips every tile.
    pub fn flip_everything(&self) {
        let flips =
            ["a", "b", "c", "d"].map(|file| [1, 2, 3, 4].map(|row| format!("/beast flip {file}{row}\n")).concat());
        self.play(format!("/beast duel bob\n/beast accept\n{}", flips.concat()));
    }

    #[track_caller]
    fn assert_ranked(&self, game: &str, names: &[&str]) {
        let shown = self.run(&["play", "--as", "guest"], format!("/leaderboard {game}")).success();
        let (_, leaderboard) = shown.split_once("Guest> ").unwrap();
        names.iter().for_each(|name| assert_has(leaderboard, name));
    }
}

/// Plays a game that has no luck left to its end at random, and returns the lines that do the same.
fn play_out<G: Game>(game: &mut G, line: impl Fn(G::Move) -> String) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let mut script = String::new();
    while let Some(&mv) = random.choice(&*game.legal()) {
        game.advance(mv, None).unwrap();
        script += &(line(mv) + "\n");
    }
    script
}

/// What was printed after the line `typed`.
#[track_caller]
fn after<'a>(shown: &'a str, typed: &str) -> &'a str {
    shown.rsplit_once(&format!("> {typed}\n")).expect(shown).1
}

/// The number of the last choice whose text holds `label`.
#[track_caller]
fn number_of(label: &str, shown: &str) -> usize {
    let mut choices = shown.rsplit('[').filter_map(|choice| choice.lines().next()?.split_once(']'));
    choices.find(|(_, text)| text.contains(label)).expect(shown).0.parse().unwrap()
}

#[test]
fn a_whole_race_is_on_the_leaderboard_after_a_restart() {
    let folder = Folder::new();
    let mut race = Race::new(Preset::Strategic, 3).unwrap();
    // No line names its player: the prompt follows the turn.
    let moves = play_out(&mut race, |mv| match mv {
        Move::Forward(runner, steps) => format!("/hare move {steps} runner:{runner}"),
        Move::Back(runner) => format!("hare back {runner}"),
        other => other.to_string(),
    });
    folder.play(format!("/hare start strategic\nbob: /hare join\nMary Lou: join\n/hare begin\n{moves}"));
    assert_eq!(folder.replay::<Race>(), race);
    folder.assert_ranked("hare", &["Ann", "Bob", "Mary Lou"]);
}

#[test]
fn a_duel_goes_on_in_the_next_run_and_ends_on_the_leaderboard() {
    let folder = Folder::new();
    folder.flip_everything();
    let mut duel: Duel = folder.replay();
    assert!(duel.position().hidden.is_empty());
    folder.play(play_out(&mut duel, |mv| format!("move {mv}")));
    assert_eq!(folder.replay::<Duel>(), duel);
    folder.assert_ranked("beast", &["Ann", "Bob"]);
}

#[test]
fn a_resumed_duel_keeps_its_numbers() {
    let folder = Folder::new();
    folder.play("/beast duel bob first:challenger\naccept\n1");
    folder.play("2");
    assert_eq!(folder.replay::<Duel>().position().hidden.len(), 14);
}

#[test]
fn a_board_lines_up_and_has_colour_only_where_that_is_wanted() {
    let script = "/beast duel bob first:challenger\naccept\nflip b2";
    let shown = |variables: &[(&str, &str)]| {
        let folder = Folder::new();
        crate::Run::of(folder.command(&["play"]).envs(variables.iter().copied()), script).success()
    };
    assert_has(&shown(&[("CLICOLOR_FORCE", "1")]), "\x1b[");
    let plain = shown(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]);
    assert!(!plain.contains('\x1b'), "{plain}");
    assert_has(after(&plain, "flip b2"), "    a     b     c     d   \n1  🌿    🌿    🌿    🌿   \n2  🌿   ");
}

#[test]
fn a_label_can_follow_a_name() {
    let shown = Folder::new().play("/beast duel bob first:rock-paper-scissors\naccept\nbob: rock\nann: paper");
    assert_has(after(&shown, "ann: paper"), "Ann (✋ Paper) beat Bob");
}

#[test]
fn the_first_choice_is_a_duel_in_which_the_computer_answers() {
    let folder = Folder::new();
    // The computer may have opened with either tile, but not with both.
    folder.play("1\n1\n16");
    let duel: Duel = folder.replay();
    assert!(duel.position().hidden.len() <= 14, "{duel:?}");
}

#[test]
fn the_second_choice_starts_a_race_against_the_computer() {
    let folder = Folder::new();
    folder.play("2");
    assert_eq!(folder.replay::<Race>().players(), 2);
}

#[test]
fn a_race_move_is_typed_as_in_a_record_and_a_number_is_a_distance() {
    let folder = Folder::new();
    folder.play("/hare start strategic\nbob: join\nbegin\n4\nB5\nb2\ntake");
    let mut race = Race::new(Preset::Strategic, 2).unwrap();
    for mv in ["a4", "b5", "b2", "take"] {
        race.advance(mv.parse().unwrap(), None).unwrap();
    }
    assert_eq!(folder.replay::<Race>(), race);
}

#[test]
fn every_turn_of_a_race_fits_80_by_24_and_numbers_no_choice() {
    for players in [2, 6] {
        let joins: String =
            ["bob", "cat", "dan", "eve", "fay"][..players - 1].iter().map(|name| format!("{name}: join\n")).collect();
        let moves = play_out(&mut Race::new(Preset::Strategic, players).unwrap(), |mv| mv.to_string());
        let moves: String = moves.split_inclusive('\n').take(90).collect();
        let shown = Folder::new().play(format!("/hare start strategic\n{joins}begin\n{moves}"));
        let turns: Vec<&str> = shown.split("> ").filter(|turn| turn.contains("\nSquares ")).collect();
        assert!(turns.len() > 20, "{shown}");
        for turn in turns {
            // The first line is what was typed, and the last is the next prompt.
            assert!(turn.lines().skip(1).count() <= 24 && turn.lines().all(|line| line.width() <= 80), "{turn}");
            assert!(!turn.split('[').skip(1).any(|choice| choice.starts_with(|c: char| c.is_ascii_digit())), "{turn}");
        }
    }
}

#[test]
fn a_race_lesson_takes_typed_moves() {
    let shown = Folder::new().play("5\n5\nA5\nnext\na-back");
    assert_has(&shown, "Say which runner, such as A5 or B5.");
    assert_eq!(shown.matches('✅').count(), 2, "{shown}");
}

#[test]
fn a_private_screen_is_marked_and_its_choices_are_its_owners() {
    let script = "/beast duel bob first:challenger\naccept\nflip a1\nflip a2\nbob: /beast resign\n";
    let shown = Folder::new().play(script);
    let question = after(&shown, "bob: /beast resign");
    assert!(question.starts_with("┌ Only for Bob\n"), "{question}");

    let (folder, yes) = (Folder::new(), number_of("esign", question));
    let shown = folder.play(format!("{script}ann: {yes}\n{yes}"));
    assert_has(after(&shown, &format!("ann: {yes}")), "is only for Bob");
    assert_eq!(folder.replay::<Duel>().outcome().unwrap().places[..], [1, 2]);
}

#[test]
fn a_script_from_windows_is_echoed_and_ends_at_quit() {
    let shown = Folder::new().play(utf16("# a comment\n\nas 小明\n/halp # oops\nquit\n/help\n"));
    assert_has(
        &shown,
        "Ann> # a comment\nAnn> as 小明\n小明> /halp # oops\nDid you mean /help?\n\n小明> quit\nYour games",
    );
}

#[test]
fn a_script_whose_lines_end_in_cr_is_followed_line_by_line() {
    assert_eq!(Folder::new().play("as Bob\r/halp\rquit\r"), Folder::new().play("as Bob\n/halp\nquit\n"));
}

#[test]
fn nothing_typed_steers_the_terminal_or_ends_the_run() {
    let script =
        [b"\x1b[2J\nas \x1b[31mred\n\xff\n", "x".repeat(10_000).as_bytes(), b"\n99\nas **b_b**\n/hare start"].concat();
    let shown = Folder::new().play(script);
    assert!(!shown.contains(|c: char| c.is_control() && c != '\n'));
    for part in ["control character", "not UTF-8", "too long", "from 1 to 5"] {
        assert_has(&shown, part);
    }
    assert_has(after(&shown, "/hare start"), "**b_b**");
}

#[test]
fn a_tutorial_is_played_by_its_labels_up_to_a_game() {
    let lessons =
        ["a1", "b2 c2", "b2 c2", "b3 b2", "c2 b2", "b2 b3", "c3 c2"].map(|taps| taps.replace(' ', "\n") + "\nnext\n");
    let folder = Folder::new();
    let shown = folder.play(format!("4\n{}play an easy computer", lessons.concat()));
    assert_eq!(shown.matches('✅').count(), 7, "{shown}");
    assert_has(&std::fs::read_to_string(folder.record("beast")).unwrap(), "computer:easy");
}

#[test]
fn a_review_saves_its_chart_and_says_what_it_shows() {
    let folder = Folder::new();
    let shown = folder.play("/beast duel bob\naccept\nflip a1\n/beast resign\nResign!\nann: /beast review");
    assert_has(after(&shown, "ann: /beast review"), "Line 2, ");
    assert!(std::fs::read(folder.path("beast-1-review.png")).unwrap().starts_with(b"\x89PNG"));
}

/// Elsewhere the system's language does not come from the environment.
#[cfg(target_os = "linux")]
#[test]
fn the_language_is_the_systems_also_for_a_game_begun_in_another() {
    let folder = Folder::new();
    folder.play("/hare start");
    for (system, name) in
        [("zh_CN.UTF-8", "规则"), ("zh_SG", "规则"), ("zh_TW", "規則"), ("zh_HK.UTF-8", "規則"), ("fr_FR", "Rules")]
    {
        assert_has(&crate::Run::of(folder.command(&["play"]).env("LANG", system), "").success(), name);
    }
}
