//! Race puzzles: bring both runners home in up to four turns, whatever the rival does.

use menagerie_rules::hare::{Move, PlayerPosition, Position, Preset, Race, Square, Tile};
use menagerie_rules::{Game, Seat};

use super::goal::{Puzzle, Puzzles};
use super::random::SplitMix;

/// The most nodes for one proof. A position that needs more is passed over, which keeps later checks quick too.
const PROOF_NODES: u64 = 60_000;
/// The fewest legal first moves. With fewer, the solver could simply guess.
const FEWEST_CHOICES: usize = 8;

impl Puzzles for Race {
    const LONGEST_PRACTICE: u8 = 4;

    fn puzzle(seed: u64) -> Puzzle<Self> {
        let mut random = SplitMix::new(seed);
        let preset = draw_preset(&mut random);
        let turns = random.roll(3, 4);
        loop {
            if let Some(puzzle) = draw_puzzle(&mut random, preset, turns) {
                return puzzle;
            }
        }
    }

    fn practice_puzzle(turns: u8, seed: u64) -> Option<Puzzle<Self>> {
        let mut random = SplitMix::new(seed);
        let preset = draw_preset(&mut random);
        draw_puzzle(&mut random, preset, turns)
    }

    fn is_hopeless(&self, solver: Seat, turns: u8) -> bool {
        let player = self.player(solver);
        let out = player.squares().iter().filter(|&&square| square != Square::FINISH).count();
        out > turns.into()
    }
}

fn draw_preset(random: &mut SplitMix) -> Preset {
    random.draw(&mut vec![Preset::Strategic, Preset::ClassicStrategic])
}

/// Draws one position, and returns it if it makes a good puzzle.
fn draw_puzzle(random: &mut SplitMix, preset: Preset, turns: u8) -> Option<Puzzle<Race>> {
    let start = scatter(random, preset).filter(|race| race.legal().len() >= FEWEST_CHOICES)?;
    Puzzle::prove(start, turns, PROOF_NODES).filter(|puzzle| turns == 1 || is_worth_solving(puzzle))
}

/// A random position of two players near the finish, with seat 0 to move.
fn scatter(random: &mut SplitMix, preset: Preset) -> Option<Race> {
    let mut player = |most_carrots| {
        let lead = if random.roll(0, 1) == 0 { Square::FINISH.number() } else { random.roll(48, 63) };
        let runners = vec![lead, random.roll(36, 58)];
        // In the classic rules a lettuce in hand means a turn spent eating.
        let lettuces = if preset.is_classic() { 0 } else { random.roll(0, 2) };
        PlayerPosition { runners, carrots: random.roll(5, most_carrots).into(), lettuces }
    };
    let players = vec![player(110), player(45)];
    Race::from_position(preset, &Position { to_move: Some(Seat(0)), players }).ok()
}

/// Whether the solution is not a runner's longest move, which anybody tries first. A line with a missed turn or an
/// eating turn is left out too, so that the puzzle's moves are also its turns.
fn is_worth_solving(puzzle: &Puzzle<Race>) -> bool {
    let is_longest = matches!(puzzle.solution, Move::Forward(runner, steps) if !puzzle.start.legal().iter().any(
        |mv| matches!(*mv, Move::Forward(other, more) if other == runner && more > steps)
    ));
    let loses_a_turn = |(race, mv): &(Race, Move)| {
        race.destination(*mv).is_some_and(|to| matches!(to.tile(), Tile::Hare | Tile::Lettuce))
    };
    !is_longest && {
        let line = puzzle.main_line();
        line.len() == usize::from(puzzle.turns) && !line.iter().any(loses_a_turn)
    }
}
