//! Hare and Tortoise: the cards of the classic rules.

use menagerie_rules::hare::Preset::Classic;
use menagerie_rules::hare::{Card, Duty, Event, Luck, Race, Refusal};
use menagerie_rules::{Game, Seat};

use crate::support::{carrots, play, race, refusal};

/// Seat 0 is one square short of the hare on 14, and has a rival on each of `rivals`.
fn before_a_hare(held: u32, lettuces: u8, rivals: &[u8]) -> Race {
    let mut hands = vec![(&[13][..], held, lettuces)];
    hands.extend(rivals.chunks(1).map(|runner| (runner, 50, 3)));
    race(Classic, &hands)
}

fn deck(game: &Race, mv: &str) -> Vec<String> {
    game.chances(mv.parse().unwrap()).iter().map(|(card, copies)| format!("{copies} {card}")).collect()
}

const FULL_DECK: [&str; 8] =
    ["2 gift", "2 order", "2 restock", "2 lettuce", "2 half", "2 refund", "2 show", "1 shuffle"];

#[test]
fn the_deck_has_two_of_each_card_but_one_shuffle() {
    assert_eq!(deck(&Race::new(Classic, 3).unwrap(), "a1"), FULL_DECK);
}

#[test]
fn each_of_the_fifteen_cards_is_as_likely_as_another() {
    let (game, mv) = (Race::new(Classic, 3).unwrap(), "a1".parse().unwrap());
    let draw = |pick| {
        game.draw_luck(mv, |ways| {
            assert_eq!(ways, 15);
            pick
        })
    };
    let expected = Card::ALL.iter().flat_map(|&card| [Some(Luck::Card(card)); 2]).take(15);
    assert_eq!((0..15).map(draw).collect::<Vec<_>>(), expected.collect::<Vec<_>>());
}

#[test]
fn cards_are_drawn_without_replacement() {
    let mut game = Race::new(Classic, 3).unwrap();
    play(&mut game, "a1:show");
    assert_eq!(deck(&game, "a3")[6], "1 show");
    play(&mut game, "a3:show");
    assert_eq!(refusal(&game, "a6:show"), Refusal::WrongLuck(Luck::Card(Card::Show)));
}

#[test]
fn gift_gives_ten_to_each_player_behind_those_on_the_start_too() {
    let mut game = before_a_hare(21, 3, &[0, 21, 5]);
    assert_eq!(play(&mut game, "a1:gift")[1], Event::Drew { seat: Seat(0), card: Card::Gift, change: -20, held: 0 });
    assert_eq!(carrots(&game), [0, 60, 50, 60]);
}

#[test]
fn gift_gives_nothing_unless_all_can_be_paid() {
    let mut game = before_a_hare(20, 3, &[0, 21, 5]);
    play(&mut game, "a1:gift");
    assert_eq!(carrots(&game), [19, 50, 50, 50]);
}

#[test]
fn gift_pays_a_player_once_however_many_runners_are_behind() {
    let mut game = Race::new(Classic, 2).unwrap();
    play(&mut game, "a1:gift");
    assert_eq!(carrots(&game), [87, 108]);
}

#[test]
fn order_costs_a_turn_with_more_runners_behind_than_ahead() {
    let mut game = before_a_hare(20, 3, &[0, 21, 5]);
    assert_eq!(play(&mut game, "a1:order")[2..], [Event::MustMiss { seat: Seat(0) }]);
    assert_eq!(play(&mut game, "a2 take take").last(), Some(&Event::Missed { seat: Seat(0) }));
}

#[test]
fn order_gives_another_turn_otherwise() {
    for rivals in [[0, 21], [21, 26]] {
        let mut game = before_a_hare(20, 3, &rivals);
        assert_eq!(play(&mut game, "a1:order")[2..], [Event::GoesAgain { seat: Seat(0) }]);
        assert_eq!(game.to_move(), Some(Seat(0)));
    }
}

#[test]
fn order_counts_runners_at_the_finish_but_not_ones_own() {
    let mut game = race(Classic, &[(&[13, 0], 20, 5), (&[64, 2], 50, 5)]);
    play(&mut game, "a1:order");
    assert_eq!(game.to_move(), Some(Seat(0)));
}

#[test]
fn number_squares_pay_again_on_the_extra_turn() {
    let mut game = race(Classic, &[(&[13, 17], 20, 5), (&[21, 2], 50, 5)]);
    play(&mut game, "a1:order");
    assert_eq!(carrots(&game)[0], 19 + 20);
}

#[test]
fn restock_makes_the_hand_65() {
    for held in [1, 200] {
        let mut game = before_a_hare(held, 3, &[2, 5]);
        play(&mut game, "a1:restock");
        assert_eq!(carrots(&game)[0], 65);
    }
}

#[test]
fn lettuce_pays_ten_for_each_lettuce_held() {
    let mut game = before_a_hare(1, 2, &[2, 5]);
    play(&mut game, "a1:lettuce");
    let player = game.player(Seat(0));
    assert_eq!((player.carrots(), player.lettuces(), player.duty()), (20, 2, None));
}

#[test]
fn lettuce_costs_a_turn_with_none_held() {
    let mut game = before_a_hare(1, 0, &[2, 5]);
    play(&mut game, "a1:lettuce");
    assert_eq!((carrots(&game)[0], game.player(Seat(0)).duty()), (0, Some(Duty::Miss)));
}

#[test]
fn half_takes_half_and_leaves_the_odd_carrot() {
    for (held, left) in [(21, 10), (22, 11), (1, 0)] {
        let mut game = before_a_hare(held, 3, &[2, 5]);
        play(&mut game, "a1:half");
        assert_eq!(carrots(&game)[0], left);
    }
}

#[test]
fn refund_returns_the_cost_of_the_move() {
    let mut game = Race::new(Classic, 3).unwrap();
    play(&mut game, "a6:refund");
    assert_eq!(carrots(&game), [68; 3]);
}

#[test]
fn show_reports_the_hand_and_changes_nothing() {
    let mut game = before_a_hare(21, 3, &[2, 5]);
    assert_eq!(play(&mut game, "a1:show")[1..], [Event::Drew { seat: Seat(0), card: Card::Show, change: 0, held: 20 }]);
}

#[test]
fn shuffle_returns_all_fifteen_cards() {
    let mut game = Race::new(Classic, 3).unwrap();
    play(&mut game, "a1:show a3:shuffle");
    assert_eq!(deck(&game, "a6"), FULL_DECK);
}

#[test]
fn shuffle_takes_a_carrot_from_each_player_who_has_one() {
    let mut game = race(Classic, &[(&[13], 1, 3), (&[2], 1, 3), (&[5], 0, 3), (&[21], 9, 3)]);
    play(&mut game, "a1:shuffle");
    assert_eq!(carrots(&game), [2, 0, 0, 8]);
}

#[test]
fn cards_ignore_a_player_who_left() {
    for (card, expected) in [("gift", [10, 60, 50]), ("shuffle", [21, 49, 50])] {
        let mut game = before_a_hare(21, 3, &[2, 5]);
        play(&mut game, &format!("resign:2 a1:{card}"));
        assert_eq!(carrots(&game), expected);
    }
}
