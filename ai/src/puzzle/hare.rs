//! Race puzzles: bring both runners home in three or four turns, whatever the rival does.

use menagerie_rules::hare::{Move, PlayerPosition, Position, Preset, Race, Square, Tile};
use menagerie_rules::{Game, Seat};

use super::dice::Dice;
use super::goal::{Puzzle, Puzzles};

/// A position that takes longer to prove is passed over, which keeps every later check quick too.
const PROOF_NODES: u64 = 60_000;
/// With fewer first moves a guess would do.
const FEWEST_CHOICES: usize = 8;

impl Puzzles for Race {
    fn puzzle(seed: u64) -> Puzzle<Self> {
        let mut dice = Dice::new(seed);
        let preset = dice.draw(&mut vec![Preset::Strategic, Preset::ClassicStrategic]);
        let turns = dice.roll(3, 4);
        loop {
            let start = scatter(&mut dice, preset).filter(|race| race.legal().len() >= FEWEST_CHOICES);
            let puzzle = start.and_then(|start| Puzzle::prove(start, turns, PROOF_NODES));
            if let Some(puzzle) = puzzle.filter(is_worth_solving) {
                return puzzle;
            }
        }
    }

    fn is_hopeless(&self, solver: Seat, turns: u8) -> bool {
        let player = self.player(solver);
        let out = player.squares().iter().filter(|&&square| square != Square::FINISH).count();
        out > turns.into()
    }
}

fn scatter(dice: &mut Dice, preset: Preset) -> Option<Race> {
    let mut player = |most_carrots| {
        let lead = if dice.roll(0, 1) == 0 { Square::FINISH.number() } else { dice.roll(48, 63) };
        let runners = vec![lead, dice.roll(36, 58)];
        // In the classic rules a lettuce in hand means a turn spent eating.
        let lettuces = if preset.is_classic() { 0 } else { dice.roll(0, 2) };
        PlayerPosition { runners, carrots: dice.roll(5, most_carrots).into(), lettuces }
    };
    let players = vec![player(110), player(45)];
    Race::from_position(preset, &Position { to_move: Some(Seat(0)), players }).ok()
}

/// The longest stride is the first thing anybody tries. A line with a missed or an eating turn is left out,
/// so that N moves are also N turns.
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
