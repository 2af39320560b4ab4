//! The forward and backward passes of the duel's and the race's networks, in floating point.

use std::array::from_fn;

use arrayvec::ArrayVec;
use menagerie_ai::Scores;
use menagerie_ai::arena::Deal;
use menagerie_ai::beast::tuning::squash;
use menagerie_ai::training::{HEAD, Inputs, Trained, WIDTH};
use menagerie_rules::Game;
use menagerie_rules::beast::{Duel, Move, Square};
use menagerie_rules::hare::Race;

type View<Move> = fn(Move) -> Move;
pub type Row = [f32; WIDTH];

pub struct Sample {
    /// Each item's group, number of features and features. One block holds them all, which is faster to read.
    items: Box<[u16]>,
    given: Scores,
    target: Scores,
}

impl Sample {
    fn new(Inputs { items, given }: Inputs, target: Scores) -> Self {
        let items = items
            .into_iter()
            .flat_map(|(group, features)| [group as u16, features.len() as u16].into_iter().chain(features));
        Self { items: items.collect(), given: from_fn(|index| given.get(index).copied().unwrap_or(0.0)), target }
    }

    /// Each item's group, features and units.
    fn units(&self, weights: &[Row]) -> ArrayVec<(usize, &[u16], Row), 18> {
        let (mut rest, mut items) = (&*self.items, ArrayVec::new());
        while let [group, length, tail @ ..] = rest {
            let features;
            (features, rest) = tail.split_at((*length).into());
            let sum = features.iter().fold([0.0; WIDTH], |sum, &it| plus(&sum, 1.0, &weights[usize::from(it)]));
            items.push(((*group).into(), features, sum.map(|unit| unit.max(0.0))));
        }
        items
    }
}

pub trait Learner: Trained + Deal {
    /// Symmetries that give the same game different features, for data augmentation.
    const VIEWS: &[View<Self::Move>] = &[|mv| mv];

    /// Whether the search knows the exact value.
    fn is_solved(&self) -> bool {
        false
    }

    /// Whether the game is in an opening that self-play would nearly always play the same way.
    fn is_in_opening(&self) -> bool {
        false
    }

    /// Makes a training sample, or `None` for a position not worth learning. `draw` is a random number from 0 to 1.
    fn sample(&self, target: Scores, draw: f32) -> Option<Sample>;

    /// Adds the sample's gradient, and returns its squared error.
    fn learn(weights: &[Row], sample: &Sample, slopes: &mut [Row]) -> f32;
}

impl Learner for Duel {
    const VIEWS: &[View<Move>] = &[|mv| mv, transposed];

    fn is_solved(&self) -> bool {
        self.hidden().count() + self.shown().count() <= 5
    }

    fn sample(&self, target: Scores, draw: f32) -> Option<Sample> {
        // Most positions of a long quiet sequence are skipped, because they would outnumber the others.
        let kept = (8.0 / f32::from(self.quiet_turns())).powi(2);
        let lead = 2.0 * target[self.to_move()?.index()] - 1.0;
        (draw < kept).then(|| Sample::new(self.inputs(), [lead; _]))
    }

    fn learn(weights: &[Row], sample: &Sample, slopes: &mut [Row]) -> f32 {
        let (items, mut sides, output) = (sample.units(weights), [[0.0; WIDTH]; 2], Self::FEATURES + 2 * HEAD);
        items.iter().for_each(|(side, _, units)| sides[*side] = plus(&sides[*side], 1.0, units));
        let row = |unit: usize, side: usize| Self::FEATURES + 2 * unit + side;
        let head: [f32; HEAD] =
            from_fn(|unit| (0..2).map(|side| dot(&weights[row(unit, side)], &sides[side])).sum::<f32>().max(0.0));
        let sum: f32 = head.iter().zip(weights[output]).map(|(unit, weight)| unit * weight).sum();
        let miss = squash(sum) * sample.given[0] - sample.target[0];
        let (slope, mut back) = (miss * sample.given[0] / (1.0 + sum * sum), [[0.0; WIDTH]; 2]);
        for unit in (0..HEAD).filter(|&unit| head[unit] > 0.0) {
            slopes[output][unit] += slope * head[unit];
            for side in 0..2 {
                let (row, slope) = (row(unit, side), slope * weights[output][unit]);
                slopes[row] = plus(&slopes[row], slope, &sides[side]);
                back[side] = plus(&back[side], slope, &weights[row]);
            }
        }
        items.iter().for_each(|(side, features, units)| pass_back(&back[*side], features, units, slopes));
        miss * miss
    }
}

impl Learner for Race {
    fn is_in_opening(&self) -> bool {
        self.rules().is_strategic() && self.round() <= 4
    }

    fn sample(&self, target: Scores, _: f32) -> Option<Sample> {
        Some(Sample::new(self.inputs(), target))
    }

    fn learn(weights: &[Row], sample: &Sample, slopes: &mut [Row]) -> f32 {
        let (items, output, mut error) = (sample.units(weights), &weights[Self::FEATURES], 0.0);
        let odds: ArrayVec<f32, 6> =
            items.iter().map(|(seat, _, units)| (sample.given[*seat] + dot(units, output)).exp()).collect();
        let total: f32 = odds.iter().sum();
        for (seat, features, units) in &items {
            // With its luck taken off, a target can lie outside 0 to 1, where no log-odds would ever reach it.
            let chance = odds[*seat] / total;
            let miss = chance - sample.target[*seat].clamp(0.0, 1.0);
            slopes[Self::FEATURES] = plus(&slopes[Self::FEATURES], miss, units);
            pass_back(&output.map(|weight| miss * weight), features, units, slopes);
            error += miss * miss;
        }
        error
    }
}

/// The move with files and rows exchanged.
fn transposed(mv: Move) -> Move {
    let turn = |square: Square| Square::new(square.index() % 4 * 4 + square.index() / 4).unwrap_or(square);
    match mv {
        Move::Flip(square) => Move::Flip(turn(square)),
        Move::Step(from, to) => Move::Step(turn(from), turn(to)),
    }
}

/// Backpropagates the gradient at an item's `units` to its features.
fn pass_back(back: &Row, features: &[u16], units: &Row, slopes: &mut [Row]) {
    let firing = from_fn(|unit| if units[unit] > 0.0 { back[unit] } else { 0.0 });
    for &feature in features {
        slopes[usize::from(feature)] = plus(&slopes[usize::from(feature)], 1.0, &firing);
    }
}

#[inline]
fn plus(row: &Row, times: f32, other: &Row) -> Row {
    from_fn(|unit| row[unit] + times * other[unit])
}

/// A dot product in eight partial sums, so that it vectorises.
#[inline]
fn dot(one: &Row, other: &Row) -> f32 {
    let strands: [f32; 8] =
        from_fn(|strand| (0..WIDTH / 8).map(|part| one[8 * part + strand] * other[8 * part + strand]).sum());
    strands.iter().sum()
}
