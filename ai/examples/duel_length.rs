//! Shows how much of a duel the bot's short cuts save.
//!
//! `cargo run --release -p menagerie-ai --example duel_length -- [duels] [seed]` lets a member, who plays as `medium`
//! does, meet each level. Every duel is counted twice: played to its end, and with each short cut taken.

use fastrand::Rng;
use menagerie_ai::{Adjudicate, Brain, Budget, Level, Verdict};
use menagerie_rules::beast::{Duel, Move, Options};
use menagerie_rules::{Game, Seat};

/// Stands in for the bot's thinking time, so that a run can be repeated.
const BUDGET: Budget = Budget::nodes(20_000);

/// A member whose offer of a draw is turned down waits this many turns before the next.
const PATIENCE: u8 = 4;

/// Both players' moves, and the member's taps and points.
#[derive(Clone, Copy, Default)]
struct Count {
    moves: u32,
    taps: u32,
    points: f32,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let number = |index, default| std::env::args().nth(index).map_or(Ok(default), |text| text.parse());
    let (duels, mut rng) = (number(1, 200)?.max(1), Rng::with_seed(number(2, 1)?));
    println!("| Level | Median moves | Median taps | Nine in ten end within | Member's score |\n|---|---|---|---|---|");
    for level in Level::ALL {
        let counts = (0..duels).map(|duel| play(level, Seat(duel as u8 % 2), &mut rng));
        let (whole, short): (Vec<Count>, Vec<Count>) = counts.collect::<Result<_, _>>()?;
        let both = |figure: fn(&[Count]) -> String| format!("{} → {}", figure(&whole), figure(&short));
        println!(
            "| `{level}` | {} | {} | {} | {} |",
            both(|counts| quantile(counts, 5, |count| count.moves)),
            both(|counts| quantile(counts, 5, |count| count.taps)),
            both(|counts| quantile(counts, 9, |count| count.moves)),
            both(|counts| format!(
                "{:.0}%",
                100.0 * counts.iter().map(|it| it.points).sum::<f32>() / counts.len() as f32
            )),
        );
    }
    Ok(())
}

fn quantile(counts: &[Count], tenths: usize, of: fn(&Count) -> u32) -> String {
    let mut values: Vec<u32> = counts.iter().map(of).collect();
    values.sort_unstable();
    values[values.len() * tenths / 10].to_string()
}

/// Plays one duel, and counts it twice: played to its end, and with every short cut taken.
fn play(level: Level, member: Seat, rng: &mut Rng) -> Result<(Count, Count), Box<dyn std::error::Error>> {
    let mut duel = Duel::new(Options::default(), 2)?;
    let (mut whole, mut short, mut is_cut, mut offered_at) = (Count::default(), Count::default(), false, None);
    while let Some(mover) = duel.to_move() {
        if !is_cut && mover == member {
            offered_at = offered_at.filter(|&at| (at..at + PATIENCE).contains(&duel.quiet_turns()));
            let (taps, points) = short_cut(&duel, member, &mut offered_at);
            (short.taps, short.points, is_cut) = (short.taps + taps, points.unwrap_or_default(), points.is_some());
        }
        let level = if mover == member { Level::Medium } else { level };
        let mv = duel.think(&Vec::new(), level, BUDGET, rng.u64(1..)).ok_or("a running duel has a move")?;
        let [taps, fewer_taps] = if mover == member { taps(&duel, mv) } else { [0, 0] };
        (whole.moves, whole.taps) = (whole.moves + 1, whole.taps + taps);
        if !is_cut {
            (short.moves, short.taps) = (short.moves + 1, short.taps + fewer_taps);
        }
        duel.advance(mv, duel.draw_luck(mv, |ways| rng.u32(..ways)))?;
    }
    whole.points = duel.static_chances()[member.index()];
    Ok((whole, Count { points: if is_cut { short.points } else { whole.points }, ..short }))
}

/// The taps that the member spends on ending the duel now, and their points if that works. They take what the
/// computer offers, and offer a draw in a stalled duel in which they see no way to win.
fn short_cut(duel: &Duel, member: Seat, offered_at: &mut Option<u8>) -> (u32, Option<f32>) {
    match duel.verdict(Seat(member.0 ^ 1), BUDGET) {
        Verdict::ProvedLoss => (1, Some(1.0)),
        Verdict::ProvedDraw => (1, Some(0.5)),
        _ if duel.run_out().is_some() => (1, Some(0.5)),
        verdict if duel.is_stalled() && offered_at.is_none() && duel.verdict(member, BUDGET) != Verdict::PlayOn => {
            *offered_at = Some(duel.quiet_turns());
            (1, (verdict == Verdict::NoWin).then_some(0.5))
        }
        _ => (0, None),
    }
}

/// The taps that a move takes, without and with a lone animal being selected automatically.
fn taps(duel: &Duel, mv: Move) -> [u32; 2] {
    let Move::Step(from, _) = mv else { return [1, 1] };
    let is_alone = duel.legal().iter().all(|&other| !matches!(other, Move::Step(other, _) if other != from));
    [2, if is_alone { 1 } else { 2 }]
}
