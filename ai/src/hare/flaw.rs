//! What is wrong with a mistake in a race, found by comparing the search's lines after it and after the better move.

use menagerie_rules::hare::{Carrots, Event, Move, Race, Square, Tile, cost};
use menagerie_rules::{Game, Seat};

use super::landing::{Landing, wins};
use super::threat::winner_after;
use crate::coach::Line;

/// With fewer carrots than this, a hand pays for no more than five squares.
const NEARLY_EMPTY: Carrots = 21;
/// A move counts as slow if the better move goes at least this many squares further.
const MUCH_FURTHER: u8 = 4;

/// What is wrong with a move in a race. No flaw is also true of the better move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Another move would have won at once.
    MissesWin,
    /// The move lets `rival` win at once.
    AllowsWin {
        /// The rival's seat.
        rival: Seat,
    },
    /// The move passes the last lettuce square with `lettuces` in hand, which the classic rules make the player eat.
    PassesLettuce {
        /// The lettuces in hand.
        lettuces: u8,
    },
    /// The move leaves too many carrots for the last runner to finish with.
    TooManyCarrots {
        /// The carrots in hand after the move.
        left: Carrots,
    },
    /// The move lands on a hare, which costs the next turn in a strategic preset.
    MissesTurn,
    /// The move leaves so few carrots that the best line spends the player's next `turns` on earning.
    RunsDry {
        /// The carrots in hand after the move.
        left: Carrots,
        /// The turns spent on taking carrots or going back.
        turns: u8,
    },
    /// The move goes back for little, where the better move goes forward.
    Retreats {
        /// The length of the move.
        steps: u8,
        /// The carrots earned.
        gain: Carrots,
    },
    /// The player collects nothing on their next turn, where the better line collects `gain`.
    MissesIncome {
        /// The carrots earned.
        gain: Carrots,
    },
    /// The next rival collects `gain` on a number square, which the better move prevents.
    FeedsRival {
        /// The rival's seat.
        rival: Seat,
        /// The carrots earned.
        gain: Carrots,
    },
    /// The move spends most of the hand, and at least twice what the better move does.
    Overspends {
        /// The price of the move.
        cost: Carrots,
        /// The carrots in hand after the move.
        left: Carrots,
    },
    /// The move gains much less ground than the better move. Staying counts as no steps.
    TooSlow {
        /// The length of the move.
        steps: u8,
        /// The carrots in hand before the move.
        held: Carrots,
    },
}

pub(super) fn find(race: &Race, played: &Line<Race>, better: &Line<Race>) -> Option<Flaw> {
    let (&(mv, _), &(better_move, _)) = (played.first()?, better.first()?);
    if wins(race, better_move) {
        return Some(Flaw::MissesWin);
    }
    allowed_win(race, mv, better_move)
        .or_else(|| bad_landing(race, mv, better_move))
        .or_else(|| empty_hand(race, played, better))
        .or_else(|| lost_income(race, played, better))
        .or_else(|| wrong_pace(race, mv, better_move))
}

fn allowed_win(race: &Race, mv: Move, better: Move) -> Option<Flaw> {
    if !race.chances(mv).is_empty() || !race.chances(better).is_empty() || winner_after(race, better).is_some() {
        return None;
    }
    winner_after(race, mv).map(|rival| Flaw::AllowsWin { rival })
}

fn bad_landing(race: &Race, mv: Move, better: Move) -> Option<Flaw> {
    let (landing, better) = (Landing::new(race, mv)?, Landing::new(race, better)?);
    let lettuces = race.player(race.to_move()?).lettuces();
    let last_lettuce = Square::all().rfind(|square| square.tile() == Tile::Lettuce)?;
    let is_past_lettuces = |landing: &Landing| landing.own_runners().all(|(_, square)| square > last_lettuce);
    let is_too_rich = |landing: &Landing| landing.is_too_many(landing.carrots);
    let is_on_hare = |landing: &Landing| landing.step.is_some_and(|(_, _, to)| to.tile() == Tile::Hare);
    let only_played = |holds: &dyn Fn(&Landing) -> bool| holds(&landing) && !holds(&better);

    if race.rules().is_classic() && lettuces > 0 && only_played(&is_past_lettuces) {
        Some(Flaw::PassesLettuce { lettuces })
    } else if race.chances(mv).is_empty() && only_played(&is_too_rich) {
        Some(Flaw::TooManyCarrots { left: landing.carrots })
    } else {
        (race.rules().is_strategic() && only_played(&is_on_hare)).then_some(Flaw::MissesTurn)
    }
}

fn empty_hand(race: &Race, played: &Line<Race>, better: &Line<Race>) -> Option<Flaw> {
    let (mv, None) = played[0] else { return None };
    let left = Landing::new(race, mv)?.carrots;
    let turns = turns_spent_earning(race, played)?;
    let is_flaw = matches!(mv, Move::Forward(..) | Move::Pay)
        && left < NEARLY_EMPTY.min(Landing::new(race, better[0].0)?.carrots)
        && turns > turns_spent_earning(race, better)?;
    is_flaw.then_some(Flaw::RunsDry { left, turns })
}

/// How many of the player's choices in a row, after the line's first move, take carrots or go back.
fn turns_spent_earning(race: &Race, line: &Line<Race>) -> Option<u8> {
    let (mut position, mut own_moves) = (*race, Vec::new());
    for &(mv, luck) in line {
        own_moves.extend((position.to_move() == race.to_move()).then_some(mv));
        position.advance(mv, luck).ok()?;
    }
    Some(own_moves.iter().skip(1).take_while(|mv| matches!(mv, Move::Take | Move::Back(_))).count() as u8)
}

fn lost_income(race: &Race, played: &Line<Race>, better: &Line<Race>) -> Option<Flaw> {
    let seat = race.to_move()?;
    let lands_on_pay = |line: &Line<Race>| {
        Landing::new(race, line[0].0).is_some_and(|it| it.own_runners().any(|(_, square)| it.pay(square) > 0))
    };
    let gain = next_income(race, better, seat)?;
    let earns_otherwise =
        race.destination(played[0].0).is_some_and(|to| matches!(to.tile(), Tile::Lettuce | Tile::Hare));
    if gain > 0 && lands_on_pay(better) && !earns_otherwise && next_income(race, played, seat)? == 0 {
        return Some(Flaw::MissesIncome { gain });
    }

    // Only the next player's income follows from this move alone.
    let rival = Seat((seat.0 + 1) % race.players() as u8);
    let rivals_income = |line: &Line<Race>| {
        let (mv, luck) = line[0];
        Some(collected(&race.clone().play(mv, luck).ok()?, rival))
    };
    let gain = rivals_income(played)?;
    let is_prevented = race.chances(better[0].0).is_empty() && rivals_income(better)? == 0;
    (gain > 0 && is_prevented).then_some(Flaw::FeedsRival { rival, gain })
}

/// What `seat` collects from number squares between the line's first move and its next choice.
fn next_income(race: &Race, line: &Line<Race>, seat: Seat) -> Option<Carrots> {
    let (mut position, mut income) = (*race, 0);
    for &(mv, luck) in line {
        income += collected(&position.play(mv, luck).ok()?, seat);
        if position.to_move() == Some(seat) {
            break;
        }
    }
    Some(income)
}

fn collected(events: &[Event], collector: Seat) -> Carrots {
    let gain = |event: &Event| match *event {
        Event::Collected { seat, gain, .. } if seat == collector => gain,
        _ => 0,
    };
    events.iter().map(gain).sum()
}

fn wrong_pace(race: &Race, mv: Move, better: Move) -> Option<Flaw> {
    let Move::Forward(_, better_steps) = better else { return None };
    let held = race.player(race.to_move()?).carrots();
    let Landing { step, carrots: left, .. } = Landing::new(race, mv)?;
    match mv {
        Move::Back(_) => {
            step.map(|(_, from, to)| Flaw::Retreats { steps: from.number() - to.number(), gain: left - held })
        }
        Move::Forward(_, steps) if cost(steps) > left && cost(steps) >= 2 * cost(better_steps) => {
            Some(Flaw::Overspends { cost: cost(steps), left })
        }
        Move::Forward(_, steps) => (steps + MUCH_FURTHER <= better_steps).then_some(Flaw::TooSlow { steps, held }),
        Move::Take | Move::Pay => (MUCH_FURTHER <= better_steps).then_some(Flaw::TooSlow { steps: 0, held }),
    }
}
