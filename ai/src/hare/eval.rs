//! What a race is worth without looking ahead: when each player can expect to be home.

use menagerie_rules::hare::{Duty, Move, Race, Square};
use menagerie_rules::{Game, MOST_PLAYERS, Seat};

use super::network;
use super::table::{FINISH, Hand, Table};
use crate::brain::{Shares, after, shares, weighted};

/// The lead, in turns, that makes the odds e to 1 is `DOUBT + DOUBT_AHEAD * √(turns left)`.
const DOUBT: f32 = 0.3;
const DOUBT_AHEAD: f32 = 0.3;

/// Judges by a table, or by a rule of thumb until that is built.
#[derive(Clone, Copy)]
pub(super) struct Judge<'a>(pub Option<&'a Table>);

impl Judge<'_> {
    /// The round in which `seat` can expect to be home, with its place in the round as the fraction.
    pub fn arrival(self, race: &Race, seat: Seat) -> f32 {
        let player = race.player(seat);
        let now = f32::from(race.round()) + f32::from(seat.0) / race.players() as f32;
        let Some(mover) = race.to_move() else {
            return if race.place(seat) == 1 { now - 1.0 } else { now + 100.0 };
        };
        let square = |runner: usize| player.squares().get(runner).map_or(FINISH, |square| square.number().into());
        let mut hand = Hand { squares: [square(0), square(1)], lettuces: player.lettuces().into() };
        let (mut carrots, mut waits) = (player.carrots() as f32, u8::from(seat < mover));
        let pays = |square: &Square| Some(race.rank(*square)).filter(|&rank| square.tile().pays(rank));
        let income = 10.0 * f32::from(player.squares().iter().filter_map(pays).sum::<u8>());
        match player.duty() {
            Some(Duty::Miss) => waits += 1,
            Some(Duty::Eat(runner)) => {
                carrots += player.square(runner).map_or(0.0, |square| 10.0 * f32::from(race.rank(square)));
                hand.lettuces -= 1;
                waits += 1;
            }
            Some(Duty::Leave(_)) | None => {}
        }
        if seat != mover {
            carrots += income;
        }
        now + f32::from(waits) + self.turns(race, hand, carrots) - 1.0
    }

    /// The turns that `hand` needs with `carrots`, this one included.
    #[inline]
    pub fn turns(self, race: &Race, hand: Hand, carrots: f32) -> f32 {
        match self.0 {
            Some(table) => table.turns(hand, carrots as usize),
            None => rule_of_thumb(race, hand, carrots),
        }
    }

    /// The mover's [`Judge::arrival`] after `mv`, averaged over its luck.
    pub fn arrival_after(self, race: &Race, seat: Seat, mv: Move) -> f32 {
        let chances = race.chances(mv);
        weighted(&chances).map(|(luck, chance)| chance * self.arrival(&after(race, mv, luck), seat)).sum()
    }

    /// Each seat's [`Judge::arrival`], and the log-odds of winning that follow from those alone.
    pub fn standings(self, race: &Race) -> [[f32; MOST_PLAYERS]; 2] {
        let mut arrivals = [f32::INFINITY; MOST_PLAYERS];
        for seat in Seat::all(race.players()).filter(|&seat| race.is_playing(seat)) {
            arrivals[seat.index()] = self.arrival(race, seat);
        }
        let first = arrivals.into_iter().fold(f32::INFINITY, f32::min);
        let doubt = DOUBT + DOUBT_AHEAD * (first - f32::from(race.round())).max(0.0).sqrt();
        [arrivals, arrivals.map(|arrival| (first - arrival) / doubt)]
    }

    /// Each seat's winning chance.
    pub fn chances(self, race: &Race) -> Shares {
        if let Some(outcome) = race.outcome() {
            return shares(&outcome);
        }
        let ([arrivals, log_odds], mut odds) = (self.standings(race), Shares::default());
        for seat in Seat::all(race.players()).filter(|&seat| race.is_playing(seat)) {
            // The network has learnt the table's errors, not those of the rule of thumb.
            let correction = self.0.map_or(0.0, |_| network::correction(race, &arrivals, seat));
            odds[seat.index()] = (log_odds[seat.index()] + correction.clamp(-30.0, 30.0)).exp();
        }
        let total: f32 = odds.iter().sum();
        odds.map(|odds| odds / total)
    }
}

/// The turns needed at an even pace, with a steady income and no regard for what is on the squares.
fn rule_of_thumb(race: &Race, hand: Hand, carrots: f32) -> f32 {
    const INCOME: f32 = 14.0;
    let left = hand.squares.map(|square| (FINISH - square) as f32);
    let distance = left[0] + left[1];
    // In t turns the distance costs d²/2t + d/2, which the hand and t incomes must pay for.
    let spare = carrots - distance / 2.0;
    let running = ((spare * spare + 2.0 * INCOME * distance * distance).sqrt() - spare) / (2.0 * INCOME);
    let surplus = (carrots - left.iter().map(|left| left * (left + 1.0) / 2.0).sum::<f32>() - 10.0).max(0.0);
    let eating = if race.rules().is_classic() { 3.5 * hand.lettuces as f32 } else { 0.0 };
    running + eating + surplus / 10.0 + 0.5 * left.iter().filter(|&&left| left > 0.0).count() as f32
}
