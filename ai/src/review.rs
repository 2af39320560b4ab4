//! Looking back on a game: how the chances went, and what luck and choices did to them.

use std::time::{Duration, Instant};

use menagerie_rules::{Entry, Game, Seat};

use crate::brain::{Brain, Level, Shares, after, weighted};
use crate::budget::Budget;

/// A difference smaller than this is as likely the search's error as the player's.
const NOISE: f32 = 0.015;
/// The least that a move must cost to be called a mistake.
const REAL_MISTAKE: f32 = 0.04;
const MOST_MISTAKES: usize = 3;
/// How many suspects get a second, longer look.
const SUSPECTS: usize = 6;

/// What the computer makes of a game. A chance is a share of the game's one point, so a draw counts half.
#[derive(Clone, Debug)]
pub struct Review<G: Game> {
    /// Each seat's winning chance after 0, 1, 2, … entries, from what was public.
    pub chances: Vec<Vec<f32>>,
    /// At most three, the costliest first.
    pub mistakes: Vec<Mistake<G>>,
    /// The winning chance that each seat gained by anybody's flips, dice and cards.
    pub luck: Vec<f32>,
    /// The winning chance that each seat gave away by its choices.
    pub lost: Vec<f32>,
}

/// A move that was clearly worse than another, on what its player could know.
#[derive(Clone, Debug)]
pub struct Mistake<G: Game> {
    /// The move's index among the entries.
    pub entry: usize,
    pub seat: Seat,
    pub played: G::Move,
    pub better: G::Move,
    /// The winning chance that it gave away.
    pub cost: f32,
}

/// Reviews the game that `entries` play from `start`, in about `time` altogether. `secrets` is by seat, and
/// may be empty. The review ends before an entry that the rules refuse.
pub fn review<G: Brain>(start: &G, entries: &[Entry<G>], secrets: &[G::Secrets], time: Duration) -> Review<G> {
    let began = Instant::now();
    let games = replay(start, entries);
    let public = G::Secrets::default();
    let known_to = |seat: Seat| secrets.get(seat.index()).unwrap_or(&public);
    let players = start.players();
    let mut review =
        Review { chances: Vec::new(), mistakes: Vec::new(), luck: vec![0.0; players], lost: vec![0.0; players] };

    for (entry, game) in games.iter().enumerate() {
        let slice = (time / 4 * 3).saturating_sub(began.elapsed()) / (games.len() - entry) as u32;
        review.chances.push(game.outlook(&public, Budget::time(slice / 4))[..players].to_vec());
        let (Some(&Entry::Move(played, luck)), Some(seat)) = (entries[..games.len() - 1].get(entry), game.to_move())
        else {
            continue;
        };
        let verdict = judge(game, known_to(seat), seat, played, luck, slice / 4 * 3);
        for (total, gained) in review.luck.iter_mut().zip(verdict.luck) {
            *total += gained;
        }
        if verdict.cost > NOISE {
            review.mistakes.push(Mistake { entry, seat, played, better: verdict.better, cost: verdict.cost });
        }
    }

    // The largest of many noisy figures are likely too large, so they are measured again.
    review.mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    let suspects = review.mistakes.len().min(SUSPECTS);
    for (done, mistake) in review.mistakes[..suspects].iter_mut().enumerate() {
        let slice = time.saturating_sub(began.elapsed()) / (suspects - done) as u32;
        let verdict = judge(&games[mistake.entry], known_to(mistake.seat), mistake.seat, mistake.played, None, slice);
        (mistake.better, mistake.cost) = (verdict.better, verdict.cost);
    }
    for mistake in &review.mistakes {
        review.lost[mistake.seat.index()] += mistake.cost;
    }
    review.mistakes.truncate(suspects);
    review.mistakes.retain(|mistake| mistake.cost >= REAL_MISTAKE);
    review.mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    review.mistakes.truncate(MOST_MISTAKES);
    review
}

/// The game before the first entry and after each one.
fn replay<G: Game>(start: &G, entries: &[Entry<G>]) -> Vec<G> {
    let later = entries.iter().scan(start.clone(), |game, entry| {
        entry.apply(game, &mut |_| ()).ok()?;
        Some(game.clone())
    });
    std::iter::once(start.clone()).chain(later).collect()
}

struct Verdict<Move> {
    better: Move,
    cost: f32,
    luck: Shares,
}

fn judge<G: Brain>(
    game: &G,
    secrets: &G::Secrets,
    seat: Seat,
    played: G::Move,
    luck: Option<G::Luck>,
    time: Duration,
) -> Verdict<G::Move> {
    let better = game.think(secrets, Level::Hard, Budget::time(time / 3), 0).unwrap_or(played);
    let (expected, met) = worth(game, secrets, played, luck, time / 3);
    let best = if better == played { expected } else { worth(game, secrets, better, None, time / 3).0 };
    let cost = (best[seat.index()] - expected[seat.index()]).max(0.0);
    Verdict { better, cost, luck: std::array::from_fn(|seat| met.map_or(0.0, |met| met[seat] - expected[seat])) }
}

/// The chances after `mv`: averaged over its luck, and with the luck `met`.
fn worth<G: Brain>(
    game: &G,
    secrets: &G::Secrets,
    mv: G::Move,
    met: Option<G::Luck>,
    time: Duration,
) -> (Shares, Option<Shares>) {
    let chances = game.expects(secrets, mv);
    let budget = Budget::time(time / chances.len().max(1) as u32);
    let (mut expected, mut actual) = (Shares::default(), None);
    for (luck, probability) in weighted(&chances) {
        let outlook = after(game, mv, luck).outlook(secrets, budget);
        for (sum, share) in expected.iter_mut().zip(outlook) {
            *sum += probability * share;
        }
        if luck == met {
            actual = Some(outlook);
        }
    }
    (expected, actual)
}
