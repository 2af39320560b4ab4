//! The table of turns, which solves the race for one player alone. It gives the turns to the finish for any squares,
//! carrots and lettuces.
//!
//! A row has an entry for each number of carrots. Paying for a move then shifts a whole row, which vectorises.

use menagerie_rules::hare::{Preset, Square, Tile, cost};

use super::model::{Model, Prospects, Role};

pub(super) const FINISH: usize = 64;
/// The length of a row. The value of a larger hand is extrapolated from the row's end.
const CARROTS: usize = 192;
/// The longest move that a row's carrots pay for.
const LONGEST: usize = 19;
/// The value of one turn. Rows count in fractions of a turn.
const TURN: i16 = 256;
const NEVER: i16 = 60 * TURN;
/// The most time that a blocked move can cost, because the player can wait until its square is free.
const LONGEST_WAIT: i16 = 2 * TURN;

type Row = [i16; CARROTS];

/// A player's own state at a moment of choice. With one runner, the other counts as home.
#[derive(Clone, Copy)]
pub(super) struct PlayerState {
    pub squares: [usize; 2],
    pub lettuces: usize,
}

/// The turns that one player needs to finish from each state, if the rivals behave as a [`Model`] assumes.
pub struct TurnTable {
    model: Model,
    preset: Preset,
    runners: usize,
    /// The number of lettuce counts that the table tells apart. Lettuces count only in the classic rules, where all
    /// must be eaten.
    layers: usize,
    prospects: [Prospects; 3],
    rows: Vec<Row>,
    /// The number of rows computed so far, over all sweeps.
    steps: usize,
}

impl TurnTable {
    /// Makes an empty table, which [`TurnTable::grow`] fills.
    pub(super) fn new(model: Model, preset: Preset, players: usize) -> Self {
        let layers = if preset.is_classic() { usize::from(preset.lettuces(players)) + 1 } else { 1 };
        let prospects = [Role::Lead, Role::Rear, Role::Last].map(|role| Prospects::new(&model, preset, players, role));
        let mut table =
            Self { model, preset, runners: preset.runners(players), layers, prospects, rows: Vec::new(), steps: 0 };
        table.rows.reserve_exact(layers * table.layer_size());
        table
    }

    /// Works out one more row, and returns whether any is left to do.
    pub(super) fn grow(&mut self) -> bool {
        // Each sweep lets a plan go back to a tortoise once more.
        let sweeps = if self.preset.is_classic() { 5 } else { 2 };
        let size = self.layer_size();
        let (lettuces, pair) = (self.steps / (sweeps * size), self.steps % size);
        let rear = if self.runners == 1 { pair } else { ((8 * pair + 1).isqrt() - 1) / 2 };
        let lead = if self.runners == 1 { 0 } else { pair - rear * (rear + 1) / 2 };
        let row = self.solve(PlayerState { squares: [FINISH - lead, FINISH - rear], lettuces });
        match self.rows.get_mut(lettuces * size + pair) {
            Some(old) => *old = row,
            None => self.rows.push(row),
        }
        self.steps += 1;
        self.steps < self.layers * sweeps * size
    }

    /// The turns that a player in `state` with `carrots` needs to finish, the current turn included.
    #[inline]
    pub(super) fn turns(&self, state: PlayerState, carrots: usize) -> f32 {
        let row = &self.rows[self.index(state)];
        let last = row[CARROTS - 1];
        let beyond = || f32::from((last - row[CARROTS - 21]).max(TURN / 16)) * (carrots + 1 - CARROTS) as f32 / 20.0;
        row.get(carrots).map_or_else(|| f32::from(last) + beyond(), |&turns| turns.into()) / f32::from(TURN)
    }

    /// What the model expects `state` to collect at the start of a turn.
    fn income(&self, state: PlayerState) -> usize {
        (0..2).map(|runner| usize::from(self.prospects(state, runner).income[state.squares[runner]])).sum()
    }

    fn layer_size(&self) -> usize {
        if self.runners == 1 { FINISH + 1 } else { (FINISH + 1) * (FINISH + 2) / 2 }
    }

    /// The row of a state. Rows nearer the finish come first, so a sweep computes each forward move's row before it is
    /// needed.
    #[inline]
    fn index(&self, PlayerState { squares: [a, b], lettuces }: PlayerState) -> usize {
        let (lead, rear) = (FINISH - a.max(b), FINISH - a.min(b));
        let pair = if self.runners == 1 { rear } else { rear * (rear + 1) / 2 + lead };
        lettuces.min(self.layers - 1) * self.layer_size() + pair
    }

    #[inline]
    fn prospects(&self, state: PlayerState, runner: usize) -> &Prospects {
        let role = match state.squares[1 - runner] {
            FINISH => Role::Last,
            other if other > state.squares[runner] => Role::Rear,
            _ => Role::Lead,
        };
        &self.prospects[role as usize]
    }

    fn solve(&self, state: PlayerState) -> Row {
        if state.squares == [FINISH; 2] {
            return [0; CARROTS];
        }
        let mut choices = Choices { best: [NEVER; CARROTS], second: [NEVER; CARROTS] };
        for runner in (0..2).filter(|&runner| state.squares[runner] != FINISH) {
            let from = state.squares[runner];
            for to in (from + 1..=(from + LONGEST).min(FINISH - 1)).filter(|&to| to != state.squares[1 - runner]) {
                self.offer_forward(&mut choices, state, runner, to);
            }
            self.offer_back(&mut choices, state, runner);
        }
        let mut row = choices.expected(self.model.blocked);
        // Nothing blocks the finish or a carrot square that the runner is already on.
        for runner in (0..2).filter(|&runner| (1..=LONGEST).contains(&(FINISH - state.squares[runner]))) {
            self.finish(&mut row, state, runner);
        }
        if state.squares.iter().any(|&square| tile(square) == Tile::Carrot) {
            take_or_pay(&mut row, self.income(state));
        }
        row
    }

    fn offer_forward(&self, choices: &mut Choices, state: PlayerState, runner: usize, to: usize) {
        let price = cost((to - state.squares[runner]) as u8) as usize;
        let mut next = state;
        next.squares[runner] = to;
        let (classic, lucky) = (self.preset.is_classic(), !self.preset.is_strategic());
        let hare = |carrots: f32| (carrots * self.model.hare) as usize;
        // A die or a card is modelled as two equally likely gains, so that a plan cannot count on an exact hand.
        let (gains, delay) = match tile(to) {
            Tile::Tortoise if classic => return,
            Tile::Lettuce if classic && state.lettuces == 0 => return,
            Tile::Lettuce => {
                next.lettuces = state.lettuces.saturating_sub(1);
                ([self.prospects(next, runner).meal; 2], 1.0 + self.model.queue)
            }
            Tile::Hare if lucky && classic => ([0, hare(6.0 * state.lettuces as f32 + 0.25 * price as f32)], 0.15),
            Tile::Hare if lucky => ([hare(20.0), hare(50.0)], 0.0),
            Tile::Hare => ([0; 2], 1.0),
            _ => ([0; 2], 0.0),
        };
        choices.offer(&self.rows[self.index(next)], price, gains.map(|gain| gain + self.income(next)), delay);
    }

    fn offer_back(&self, choices: &mut Choices, state: PlayerState, runner: usize) {
        let from = state.squares[runner];
        let Some(to) = Square::new(from as u8).and_then(Square::tortoise_behind) else { return };
        let mut next = state;
        next.squares[runner] = to.number().into();
        let gain = (from - next.squares[runner]) * self.preset.tortoise_rate() as usize + self.income(next);
        if let Some(row) = self.rows.get(self.index(next)).filter(|_| next.squares[0] != next.squares[1]) {
            choices.offer(row, 0, [gain; 2], self.model.detour);
        }
    }

    fn finish(&self, row: &mut Row, state: PlayerState, runner: usize) {
        let limit = self.prospects(state, runner).finish_limit;
        if limit.is_some() && state.lettuces > 0 {
            return;
        }
        let price = cost((FINISH - state.squares[runner]) as u8) as usize;
        let mut next = state;
        next.squares[runner] = FINISH;
        let (rest, income) = (&self.rows[self.index(next)], self.income(next));
        for (turns, left) in row[price..].iter_mut().zip(0..=limit.unwrap_or(CARROTS)) {
            *turns = (*turns).min(TURN + rest[(left + income).min(CARROTS - 1)]);
        }
    }
}

fn tile(square: usize) -> Tile {
    Square::new(square as u8).map_or(Tile::Finish, Square::tile)
}

/// Takes or pays 10 carrots, as often as helps.
fn take_or_pay(row: &mut Row, income: usize) {
    for carrots in (0..CARROTS).rev() {
        row[carrots] = row[carrots].min(TURN + row[(carrots + 10 + income).min(CARROTS - 1)]);
    }
    for carrots in 10..CARROTS {
        row[carrots] = row[carrots].min(TURN + row[(carrots - 10 + income).min(CARROTS - 1)]);
    }
}

/// The two best moves for each number of carrots.
struct Choices {
    best: Row,
    second: Row,
}

impl Choices {
    /// Considers a move to `next` that costs `price`, then brings one of `gains`, and loses `delay` turns.
    fn offer(&mut self, next: &Row, price: usize, gains: [usize; 2], delay: f32) {
        let mut padded = [next[CARROTS - 1]; 2 * CARROTS];
        padded[..CARROTS].copy_from_slice(next);
        let [low, high] = gains.map(|gain| &padded[gain.min(CARROTS)..]);
        let spent = TURN + (delay * f32::from(TURN)) as i16;
        let places = self.best[price..].iter_mut().zip(&mut self.second[price..]);
        for ((best, second), (low, high)) in places.zip(low.iter().zip(high)) {
            // No entry exceeds `NEVER`, so no sum overflows. The additions wrap so that they vectorise in debug builds.
            let turns = (low.wrapping_add(*high) >> 1).wrapping_add(spent);
            *second = (*second).min(turns.max(*best));
            *best = (*best).min(turns);
        }
    }

    /// The expected turns if the best move is blocked with this probability. Counting the second choice rewards plans
    /// that have one, and smooths the steps between whole turns.
    fn expected(&self, blocked: f32) -> Row {
        let blocked = (blocked.clamp(0.0, 1.0) * 63.0) as i16;
        let mut row = self.best;
        for (turns, second) in row.iter_mut().zip(self.second) {
            *turns = turns.wrapping_add(second.wrapping_sub(*turns).min(LONGEST_WAIT).wrapping_mul(blocked) >> 6);
        }
        row
    }
}
