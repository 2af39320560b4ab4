//! The static evaluation of a race, based on when each player can expect to be home.

use menagerie_rules::hare::{Duty, Move, Race, Square};
use menagerie_rules::{Game, MOST_PLAYERS, Seat};

use super::network;
use super::table::{FINISH, PlayerState, TurnTable};
use crate::brain::{Scores, after, exp, scores, weighted};

/// A lead of `SPREAD + SPREAD_PER_ROOT_TURN * √(turns left)` turns gives odds of e to 1.
const SPREAD: f32 = 0.3;
const SPREAD_PER_ROOT_TURN: f32 = 0.3;

/// Evaluates by a table of turns, or by a rule of thumb until the table is built.
#[derive(Clone, Copy)]
pub(super) struct Evaluator<'a>(pub Option<&'a TurnTable>);

impl Evaluator<'_> {
    /// The round in which `seat` can expect to be home, with its place in the round as the fraction.
    pub fn arrival(self, race: &Race, seat: Seat) -> f32 {
        let player = race.player(seat);
        let now = f32::from(race.round()) + f32::from(seat.0) / race.players() as f32;
        let Some(mover) = race.to_move() else {
            return if race.place(seat) == 1 { now - 1.0 } else { now + 100.0 };
        };
        let square = |runner: usize| player.squares().get(runner).map_or(FINISH, |square| square.number().into());
        let mut state = PlayerState { squares: [square(0), square(1)], lettuces: player.lettuces().into() };
        let (mut carrots, mut waits) = (player.carrots() as f32, u8::from(seat < mover));
        let pays = |square: &Square| Some(race.rank(*square)).filter(|&rank| square.tile().pays(rank));
        let income = 10.0 * f32::from(player.squares().iter().filter_map(pays).sum::<u8>());
        match player.duty() {
            Some(Duty::Miss) => waits += 1,
            Some(Duty::Eat(runner)) => {
                carrots += player.square(runner).map_or(0.0, |square| 10.0 * f32::from(race.rank(square)));
                state.lettuces -= 1;
                waits += 1;
            }
            Some(Duty::Leave(_)) | None => {}
        }
        if seat != mover {
            carrots += income;
        }
        now + f32::from(waits) + self.turns(race, state, carrots) - 1.0
    }

    /// The turns that a player in `state` with `carrots` needs to finish, the current turn included.
    #[inline]
    pub fn turns(self, race: &Race, state: PlayerState, carrots: f32) -> f32 {
        match self.0 {
            Some(table) => table.turns(state, carrots as usize),
            None => rule_of_thumb(race, state, carrots),
        }
    }

    /// The mover's [`Evaluator::arrival`] after `mv`, averaged over its luck.
    pub fn arrival_after(self, race: &Race, seat: Seat, mv: Move) -> f32 {
        let chances = race.chances(mv);
        weighted(&chances).map(|(luck, chance)| chance * self.arrival(&after(race, mv, luck), seat)).sum()
    }

    /// Each seat's [`Evaluator::arrival`], and the log-odds of winning that follow from those alone.
    pub fn standings(self, race: &Race) -> [[f32; MOST_PLAYERS]; 2] {
        let mut arrivals = [f32::INFINITY; MOST_PLAYERS];
        for seat in Seat::all(race.players()).filter(|&seat| race.is_playing(seat)) {
            arrivals[seat.index()] = self.arrival(race, seat);
        }
        let first = arrivals.into_iter().fold(f32::INFINITY, f32::min);
        let spread = SPREAD + SPREAD_PER_ROOT_TURN * (first - f32::from(race.round())).max(0.0).sqrt();
        [arrivals, arrivals.map(|arrival| (first - arrival) / spread)]
    }

    /// Each seat's winning chance.
    pub fn chances(self, race: &Race) -> Scores {
        if let Some(outcome) = race.outcome() {
            return scores(&outcome);
        }
        let ([arrivals, log_odds], mut odds) = (self.standings(race), Scores::default());
        for seat in Seat::all(race.players()).filter(|&seat| race.is_playing(seat)) {
            // The network has learnt the table's errors, not those of the rule of thumb.
            let correction = self.0.map_or(0.0, |_| network::correction(race, &arrivals, seat));
            odds[seat.index()] = exp(log_odds[seat.index()] + correction.clamp(-30.0, 30.0));
        }
        let total: f32 = odds.iter().sum();
        odds.map(|odds| odds / total)
    }
}

/// The turns needed at an even pace, with a steady income and no regard for what is on the squares.
fn rule_of_thumb(race: &Race, state: PlayerState, carrots: f32) -> f32 {
    const INCOME: f32 = 14.0;
    let left = state.squares.map(|square| (FINISH - square) as f32);
    let distance = left[0] + left[1];
    // In t turns the distance costs d²/2t + d/2, which the hand and t incomes must pay for.
    let spare = carrots - distance / 2.0;
    let running = ((spare * spare + 2.0 * INCOME * distance * distance).sqrt() - spare) / (2.0 * INCOME);
    let surplus = (carrots - left.iter().map(|left| left * (left + 1.0) / 2.0).sum::<f32>() - 10.0).max(0.0);
    let eating = if race.rules().is_classic() { 3.5 * state.lettuces as f32 } else { 0.0 };
    running + eating + surplus / 10.0 + 0.5 * left.iter().filter(|&&left| left > 0.0).count() as f32
}
