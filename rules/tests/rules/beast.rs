//! Beast chess, rule by rule.

use menagerie_rules::beast::{Animal, Cell, Chase, Clash, Duel, Ending, Event, Options, Order, Rank, Rat};
use menagerie_rules::beast::{Refusal, Side, Square};
use menagerie_rules::{Departure, Game, Seat};

use crate::support::{allows, legal, options, play, red_to_move, red_to_move_with, refusal, result};

fn at(square: &str) -> Square {
    square.parse().unwrap()
}

fn animal(name: &str) -> Animal {
    name.parse().unwrap()
}

fn opening() -> Duel {
    Duel::new(Options::default(), 2).unwrap()
}

#[track_caller]
fn assert_board(game: &Duel, board: &str) {
    assert_eq!(game.position().board, board.split_whitespace().collect::<Vec<_>>());
}

/// A row for each attacker and a column for each defender: `x` eats, `=` trades.
fn clashes(options: Options) -> Vec<String> {
    let sign = |attacker, defender| match options.clash(attacker, defender) {
        Some(Clash::Eat) => 'x',
        Some(Clash::Trade) => '=',
        None => '.',
    };
    Rank::all().map(|attacker| Rank::all().map(|defender| sign(attacker, defender)).collect()).collect()
}

/// Red circles the top half from a1 and Blue a corner from d4, so no board stands a third time.
fn circle(game: &mut Duel, turns: std::ops::Range<usize>) {
    let red = ["a1", "b1", "c1", "d1", "d2", "c2", "b2", "a2"];
    let blue = ["d4", "c4", "b4", "b3", "c3", "d3"];
    for turn in turns {
        let path = if turn % 2 == 0 { &red[..] } else { &blue[..] };
        play(game, &format!("{}-{}", path[turn / 2 % path.len()], path[(turn / 2 + 1) % path.len()]));
    }
}

/// Two animals in opposite corners.
fn chase(options: Options, red: &str, blue: &str) -> Duel {
    red_to_move_with(options, &format!("{red} {} {blue}", ". ".repeat(14)))
}

const THERE_AND_BACK: &str = "a1-a2 d4-d3 a2-a1 d3-d4";

#[test]
fn files_run_from_the_left_and_rows_from_the_top() {
    assert_eq!(["a1", "d1", "a2", "d4"].map(|square| at(square).index()), [0, 3, 4, 15]);
}

#[test]
fn all_sixteen_animals_start_face_down() {
    let game = opening();
    assert!(Square::all().all(|square| game.cell(square) == Cell::Down));
    assert_eq!(game.position().hidden.join(" "), "B1 B2 B3 B4 B5 B6 B7 B8 R1 R2 R3 R4 R5 R6 R7 R8");
    assert_eq!((game.to_move(), game.side(Seat(0)), legal(&game).len()), (Some(Seat(0)), None, 16));
}

#[test]
fn a_duel_is_for_two() {
    assert_eq!([1, 2, 3].map(|players| Duel::new(Options::default(), players).is_ok()), [false, true, false]);
}

#[test]
fn the_first_animal_turned_up_gives_its_colour_to_that_player() {
    for (name, side) in [("R3", Side::Red), ("B3", Side::Blue)] {
        let mut game = opening();
        let flipped = Event::Flipped { seat: Seat(0), square: at("b2"), animal: animal(name) };
        assert_eq!(play(&mut game, &format!("b2:{name}")), [flipped, Event::TookSide { seat: Seat(0), side }]);
        assert_eq!(play(&mut game, "c3:R1").len(), 1);
        assert_eq!([game.side(Seat(0)), game.side(Seat(1))], [Some(side), Some(!side)]);
    }
}

#[test]
fn a_flip_shows_an_animal_that_is_still_face_down() {
    let mut game = opening();
    play(&mut game, "b2:R3");
    assert_eq!(game.chances("a1".parse().unwrap()).len(), 15);
    assert_eq!(refusal(&game, "a1:R3"), Refusal::WrongLuck(animal("R3")));
    assert_eq!(refusal(&game, "a1"), Refusal::LuckMissing);
}

#[test]
fn only_a_face_down_animal_can_be_flipped_and_only_ones_own_face_up_one_moved() {
    let game = red_to_move(
        "R1 .  .  .
         .  .  .  .
         .  .  .  .
         B2 .  .  ?R5",
    );
    assert_eq!(legal(&game), ["a1-a2", "a1-b1", "d4"]);
    assert_eq!(refusal(&game, "a1"), Refusal::FaceUp(at("a1"), animal("R1")));
    assert_eq!([refusal(&game, "b1"), refusal(&game, "b1-c1")], [Refusal::Empty(at("b1")); 2]);
    assert_eq!(refusal(&game, "d4-d3"), Refusal::FaceDown(at("d4")));
    assert_eq!(refusal(&game, "a4-a3"), Refusal::NotYours(at("a4"), animal("B2")));
    assert_eq!(refusal(&game, "a1-a2:R5"), Refusal::WrongLuck(animal("R5")));
}

#[test]
fn an_animal_moves_one_square_up_down_left_or_right() {
    let mut game = red_to_move(
        ".  .  .  .
         .  R4 .  .
         .  .  .  .
         .  .  .  B2",
    );
    assert_eq!(legal(&game), ["b2-a2", "b2-b1", "b2-b3", "b2-c2"]);
    for to in ["b2", "c3", "d2"] {
        assert_eq!(refusal(&game, &format!("b2-{to}")), Refusal::TooFar { from: at("b2"), to: at(to) });
    }
    let moved = Event::Moved { seat: Seat(0), animal: animal("R4"), from: at("b2"), to: at("b3") };
    assert_eq!(play(&mut game, "b2-b3"), [moved]);
}

#[test]
fn the_board_does_not_wrap_round() {
    let game = red_to_move(
        ".  .  .  R4
         .  .  .  .
         .  .  .  .
         B2 .  .  .",
    );
    assert_eq!(legal(&game), ["d1-c1", "d1-d2"]);
}

#[test]
fn a_face_down_animal_blocks_and_cannot_be_attacked() {
    let game = red_to_move(
        "R1 ?B7 .  .
         .  .   .  .
         .  .   .  .
         .  .   .  .",
    );
    assert_eq!(refusal(&game, "a1-b1"), Refusal::Blocked(at("b1")));
}

#[test]
fn an_animal_cannot_attack_its_own_side() {
    let game = red_to_move(
        "R1 R7 .  .
         .  .  .  .
         .  .  .  .
         .  .  .  B2",
    );
    assert_eq!(refusal(&game, "a1-b1"), Refusal::OwnAnimal(at("b1"), animal("R7")));
}

#[test]
fn the_eater_takes_the_square() {
    let mut game = red_to_move(
        "R2 B5 .  .
         .  .  .  .
         .  .  .  .
         .  .  .  B2",
    );
    let ate = Event::Ate { seat: Seat(0), animal: animal("R2"), from: at("a1"), to: at("b1"), prey: animal("B5") };
    assert_eq!(game.attackers(at("b1")).collect::<Vec<_>>(), [(at("a1"), animal("R2"), Clash::Eat)]);
    assert_eq!(play(&mut game, "a1-b1"), [ate]);
    assert!(game.taken().any(|taken| taken == animal("B5")));
    assert_board(
        &game,
        ".  R2 .  .
         .  .  .  .
         .  .  .  .
         .  .  .  B2",
    );
}

#[test]
fn attacking_an_animal_that_one_cannot_eat_is_not_a_move() {
    let game = red_to_move(
        "R5 B2 .  .
         .  .  .  .
         .  .  .  .
         .  .  .  .",
    );
    assert_eq!(refusal(&game, "a1-b1"), Refusal::CannotEat { attacker: animal("R5"), defender: animal("B2") });
}

#[test]
fn a_lower_number_eats_a_higher_one() {
    let expected = ["=xxxxxx.", ".=xxxxxx", "..=xxxxx", "...=xxxx", "....=xxx", ".....=xx", "......=x", "x......="];
    assert_eq!(clashes(Options::default()), expected);
}

#[test]
fn the_rat_eats_the_elephant() {
    let game = red_to_move(
        "R8 B1 .  .
         B7 .  .  .
         .  .  .  .
         .  .  .  .",
    );
    assert_eq!(legal(&game), ["a1-b1"]);
}

#[test]
fn the_elephant_cannot_eat_the_rat() {
    let game = red_to_move(
        "R1 B8 .  .
         .  .  .  .
         .  .  .  .
         .  .  .  .",
    );
    assert_eq!(legal(&game), ["a1-a2"]);
}

#[test]
fn equal_numbers_trade() {
    let mut game = red_to_move(
        "R4 B4 .  .
         .  .  .  .
         .  .  .  .
         R1 .  .  B2",
    );
    let traded =
        Event::Traded { seat: Seat(0), animal: animal("R4"), from: at("a1"), to: at("b1"), other: animal("B4") };
    assert_eq!(play(&mut game, "a1-b1"), [traded]);
    assert_board(
        &game,
        ".  .  .  .
         .  .  .  .
         .  .  .  .
         R1 .  .  B2",
    );
}

#[test]
fn a_player_with_nothing_to_do_passes_and_does_not_lose() {
    let mut game = red_to_move(
        "B7 R2 .  .
         .  .  .  .
         R3 .  .  .
         .  .  .  .",
    );
    assert_eq!(play(&mut game, "a3-a2")[1..], [Event::Passed { seat: Seat(1) }]);
    assert_eq!(game.to_move(), Some(Seat(0)));
}

#[test]
fn a_player_with_no_animals_loses() {
    let mut game = red_to_move(
        "R2 B5 .  .
         .  .  .  .
         .  .  .  .
         .  .  .  ?R1",
    );
    play(&mut game, "a1-b1");
    assert_eq!(result(&game), (Ending::AllEaten, vec![1, 2]));
    assert_eq!((game.to_move(), legal(&game).len(), refusal(&game, "d4:R1")), (None, 0, Refusal::Over));
}

#[test]
fn a_face_down_animal_keeps_its_owner_in_the_game() {
    let mut game = red_to_move(
        "R2 B5 .  .
         .  .  .  .
         .  .  .  .
         .  .  .  ?B1",
    );
    play(&mut game, "a1-b1");
    assert_eq!(legal(&game), ["d4"]);
}

#[test]
fn trading_ones_last_animal_loses_if_the_other_has_more() {
    let mut game = red_to_move(
        "R2 B2 .  .
         .  .  .  .
         .  .  .  .
         .  .  .  B8",
    );
    play(&mut game, "a1-b1");
    assert_eq!(result(&game), (Ending::AllEaten, vec![2, 1]));
}

#[test]
fn the_last_two_trading_is_a_draw() {
    let mut game = red_to_move(
        "R2 B2 .  .
         .  .  .  .
         .  .  .  .
         .  .  .  .",
    );
    play(&mut game, "a1-b1");
    assert_eq!(result(&game), (Ending::LastTrade, vec![1, 1]));
}

#[test]
fn either_player_may_resign_at_any_time() {
    for (seat, places) in [(0, [2, 1]), (1, [1, 2])] {
        let (mut game, why) = (opening(), Departure::Resign);
        assert_eq!(play(&mut game, &format!("resign:{seat}")), [Event::Left { seat: Seat(seat), why }]);
        assert_eq!(result(&game), (Ending::Left(why), places.into()));
    }
}

#[test]
fn an_agreed_or_stopped_duel_is_a_draw() {
    for (entry, ending) in [("draw", Ending::Agreed), ("stop", Ending::Stopped)] {
        let mut game = opening();
        play(&mut game, entry);
        assert_eq!(result(&game), (ending, vec![1, 1]));
    }
}

#[test]
fn the_same_position_for_the_third_time_is_a_draw() {
    let mut game = red_to_move(
        "R2 .  .  R3
         .  .  .  .
         .  .  .  .
         .  .  .  B5",
    );
    play(&mut game, THERE_AND_BACK);
    play(&mut game, "a1-b1 d4-c4 b1-a1");
    assert_eq!(game.outcome(), None);
    play(&mut game, "c4-d4");
    assert_eq!(result(&game), (Ending::Repetition, vec![1, 1]));
}

#[test]
fn a_board_repeats_only_with_the_same_player_to_move() {
    let mut game = red_to_move_with(
        options(|options| options.diagonal = true),
        "R2 .  .  R3
         .  .  .  .
         .  .  .  .
         .  .  .  B5",
    );
    play(&mut game, THERE_AND_BACK);
    assert_eq!(game.repetitions(), 2);
    play(&mut game, "a1-a2 d4-d3 a2-b1 d3-d4 b1-a1");
    assert_eq!((game.repetitions(), game.outcome()), (1, None));
}

#[test]
fn forty_quiet_turns_are_a_draw() {
    let mut game = red_to_move(
        "R2  .  .  .
         .   .  .  .
         .   .  .  .
         ?R3 .  .  B5",
    );
    circle(&mut game, 0..39);
    assert_eq!(game.outcome(), None);
    circle(&mut game, 39..40);
    assert_eq!(result(&game), (Ending::Quiet, vec![1, 1]));
}

#[test]
fn a_flip_a_capture_or_a_trade_starts_the_count_again() {
    for entry in ["a4:R3", "b2-c2", "b2-b3"] {
        let mut game = red_to_move(
            "R1  .  .  .
             .   R2 B6 .
             .   B2 .  .
             ?R3 .  .  B5",
        );
        play(&mut game, THERE_AND_BACK);
        assert_eq!(game.quiet_turns(), 4);
        play(&mut game, entry);
        assert_eq!((game.quiet_turns(), game.repetitions()), (0, 1), "{entry}");
    }
}

#[test]
fn passes_count_as_turns() {
    let mut game = red_to_move(
        "B7 R2 .  .
         R3 .  .  .
         .  .  .  .
         .  .  .  R4",
    );
    play(&mut game, "d4-d3 d3-d4 d4-d3");
    assert_eq!((game.quiet_turns(), game.outcome()), (6, None));
    play(&mut game, "d3-d4");
    assert_eq!(result(&game).0, Ending::Repetition);
}

#[test]
fn a_chase_is_drawn_after_twelve_turns() {
    let mut game = chase(Options::default(), "R2", "B5");
    circle(&mut game, 0..11);
    assert_eq!(game.outcome(), None);
    circle(&mut game, 11..12);
    assert_eq!(result(&game), (Ending::ChaseDrawn, vec![1, 1]));
}

#[test]
fn chase_bigger_goes_to_the_animal_that_could_eat_the_other() {
    for (rat, red, blue, ending, places) in [
        (Rat::Any, "R2", "B5", Ending::ChaseWon, [1, 2]),
        (Rat::Any, "R1", "B8", Ending::ChaseWon, [2, 1]),
        (Rat::Any, "R2", "B8", Ending::ChaseWon, [1, 2]),
        (Rat::Any, "R4", "B4", Ending::ChaseDrawn, [1, 1]),
        (Rat::CatOnly, "R2", "B8", Ending::ChaseDrawn, [1, 1]),
    ] {
        let mut game = chase(options(|options| (options.chase, options.rat) = (Chase::Bigger, rat)), red, blue);
        circle(&mut game, 0..12);
        assert_eq!(result(&game), (ending, places.into()), "{red} against {blue}");
    }
}

#[test]
fn the_chase_option_also_decides_a_chase_that_repeats() {
    let mut game = chase(options(|options| options.chase = Chase::Bigger), "R5", "B2");
    play(&mut game, &[THERE_AND_BACK; 2].join(" "));
    assert_eq!(result(&game), (Ending::ChaseWon, vec![2, 1]));
}

#[test]
fn the_chase_option_decides_nothing_but_a_chase() {
    let mut game = red_to_move_with(
        options(|options| options.chase = Chase::Bigger),
        "R2 .  .  ?R3
         .  .  .  .
         .  .  .  .
         .  .  .  B5",
    );
    play(&mut game, &[THERE_AND_BACK; 2].join(" "));
    assert_eq!(result(&game), (Ending::Repetition, vec![1, 1]));
}

#[test]
fn diagonal_lets_animals_move_and_attack_diagonally() {
    let board = "R2 B1 .  .
                 .  B5 .  .
                 .  .  .  .
                 .  .  .  R3";
    let game = red_to_move_with(options(|options| options.diagonal = true), board);
    assert_eq!(legal(&game), ["a1-a2", "a1-b2", "d4-c3", "d4-c4", "d4-d3"]);
    assert!(!allows(&red_to_move(board), "a1-b2"));
}

#[test]
fn cat_only_lets_the_cat_alone_eat_the_rat_and_rats_still_trade() {
    let expected = ["=xxxxxx.", ".=xxxxx.", "..=xxxx.", "...=xxx.", "....=xx.", ".....=x.", "......=x", "x......="];
    assert_eq!(clashes(options(|options| options.rat = Rat::CatOnly)), expected);
}

#[test]
fn order_and_scout_change_no_move() {
    let options = options(|options| (options.order, options.scout) = (Order::LeopardFirst, true));
    assert_eq!(clashes(options), clashes(Options::default()));
    assert_eq!(Duel::new(options, 2).unwrap().position(), opening().position());
}

#[test]
fn endings_keep_their_stored_names() {
    use Ending::*;
    let endings =
        [AllEaten, LastTrade, Repetition, Quiet, ChaseDrawn, ChaseWon, Agreed, Left(Departure::Timeout), Stopped];
    let names = "all-eaten last-trade repetition quiet chase-drawn chase-won agreed timeout stopped";
    assert_eq!(endings.map(|ending| ending.to_string()).join(" "), names);
}
