//! What a player can expect of the others, so that a race can be planned as if alone.

use menagerie_rules::hare::{Preset, Square, Tile};

/// The assumptions behind a table of turns. The example `tune_race` finds them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Model {
    /// The chance that a given rival runner is ahead of the player's leading runner.
    pub lead: f32,
    /// The chance that a given rival runner is ahead of the player's rear runner.
    pub rear: f32,
    /// The chance that a given rival runner is ahead of the player's only runner that is not home.
    pub last: f32,
    /// The factor by which a number square pays more often than by chance, because players aim for squares that pay.
    pub aim: f32,
    /// The chance that another runner blocks the best move.
    pub blocked: f32,
    /// The turns lost in waiting for a lettuce square.
    pub queue: f32,
    /// The turns lost in going back to a tortoise, which may be taken by then.
    pub detour: f32,
    /// The share of what a hare's die or card is worth that a plan may count on.
    pub hare: f32,
}

/// A [`Model`]'s fields, in order.
pub type Numbers = [f32; 8];

/// The tuned models. Each preset has a row for two players, then a row for more.
const TUNED: [Numbers; 2 * Preset::ALL.len()] = [
    [0.33, 0.72, 0.50, 0.74, 0.39, 0.60, 0.15, 0.75],
    [0.14, 0.59, 0.68, 1.83, 0.76, 0.70, 0.09, 0.95],
    [0.46, 0.80, 0.44, 0.75, 0.61, 0.36, 0.29, 0.97],
    [0.22, 0.58, 0.29, 0.78, 0.60, 0.01, 0.23, 1.24],
    [0.26, 0.80, 0.11, 0.71, 0.72, 0.81, 0.01, 1.26],
    [0.11, 0.64, 0.73, 2.04, 0.61, 0.51, 0.16, 0.88],
    [0.34, 0.95, 0.43, 0.78, 0.67, 0.37, 0.26, 0.90],
    [0.55, 0.82, 0.63, 1.61, 0.63, 0.50, 0.25, 1.29],
];

impl Model {
    /// The model that self-play found for this preset and number of players.
    pub fn tuned(preset: Preset, players: usize) -> Self {
        Self::of(TUNED[2 * preset as usize + usize::from(players > 2)])
    }

    /// The model with these fields.
    pub fn of([lead, rear, last, aim, blocked, queue, detour, hare]: Numbers) -> Self {
        Self { lead, rear, last, aim, blocked, queue, detour, hare }
    }

    /// The model's fields, in order.
    pub fn numbers(self) -> Numbers {
        [self.lead, self.rear, self.last, self.aim, self.blocked, self.queue, self.detour, self.hare]
    }
}

/// Whether a runner is its player's leading runner, the rear runner, or the only one that is not home.
#[derive(Clone, Copy)]
pub(super) enum Role {
    Lead,
    Rear,
    Last,
}

/// What a runner in one role can expect, in carrots.
pub(super) struct Prospects {
    /// What each square pays at the start of a turn.
    pub income: [u8; 65],
    /// What eating a lettuce pays.
    pub meal: usize,
    /// The most that may be left on finishing.
    pub finish_limit: Option<usize>,
}

impl Prospects {
    pub fn new(model: &Model, preset: Preset, players: usize, role: Role) -> Self {
        let runners = preset.runners(players);
        let rivals = runners * (players - 1);
        let (own_ahead, ahead) = match role {
            Role::Lead => (0, model.lead),
            Role::Rear => (1, model.rear),
            Role::Last => (runners - 1, model.last),
        };
        let ranks = || binomial(rivals, ahead.clamp(0.01, 0.99)).zip(1 + own_ahead as u8..);
        let pay = |tile: Tile| -> f32 {
            let paying = ranks().filter(|&(_, rank)| tile.pays(rank));
            paying.map(|(chance, rank)| 10.0 * f32::from(rank) * (chance * model.aim).min(1.0)).sum()
        };
        let mut income = [0; 65];
        for square in Square::all() {
            income[usize::from(square.number())] = pay(square.tile()).round() as u8;
        }
        // A plan aims to win, so it assumes that few runners are ahead at the finish.
        let finish_limit = match (preset.is_classic(), role) {
            (true, Role::Last) => Some(10 * runners),
            (true, _) => None,
            (false, Role::Lead) => Some(9),
            (false, _) => Some(19 + 10 * (players / 2)),
        };
        let meal: f32 = ranks().map(|(chance, rank)| 10.0 * chance * f32::from(rank)).sum();
        Self { income, meal: meal.round() as usize, finish_limit }
    }
}

/// The chances of 0, 1, … `trials` successes.
fn binomial(trials: usize, chance: f32) -> impl Iterator<Item = f32> {
    (0..=trials).scan((1.0 - chance).powi(trials as i32), move |term, successes| {
        let next = *term * (trials - successes) as f32 / (successes + 1) as f32 * chance / (1.0 - chance);
        Some(std::mem::replace(term, next))
    })
}
