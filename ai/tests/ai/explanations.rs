//! Makes pairs of a careless move and a good move from seeded games, for checking what is said about them.

use std::collections::BTreeSet;
use std::fmt::Debug;

use fastrand::Rng;
use menagerie_ai::{Budget, Coach, Level, Line};

use crate::support::after;

const BUDGET: Budget = Budget::nodes(150);

/// A position with two lines from it.
pub struct Case<G: Coach> {
    pub game: G,
    pub played: Line<G>,
    pub better: Line<G>,
}

fn line<G: Coach>(start: &G, first: G::Move, rng: &mut Rng) -> Line<G> {
    let (mut game, mut next, mut line) = (start.clone(), Some(first), Vec::new());
    while let Some(mv) = next.filter(|_| line.len() < 3 * start.players()) {
        let luck = game.draw_luck(mv, |ways| rng.u32(..ways));
        line.push((mv, luck));
        game = after(&game, mv, luck);
        next = game.think(&G::Secrets::default(), Level::Medium, BUDGET, 0);
    }
    line
}

/// Plays a game of beginners, and pairs a random move with the move of `medium` in each position.
pub fn cases<G: Coach>(mut game: G, seed: u64) -> Vec<Case<G>> {
    let (mut rng, public, mut cases) = (Rng::with_seed(seed), G::Secrets::default(), Vec::new());
    while let Some(good) = game.think(&public, Level::Medium, BUDGET, 0) {
        if let Some(careless) = rng.choice(game.legal().iter().copied()).filter(|&mv| mv != good) {
            let (played, better) = (line(&game, careless, &mut rng), line(&game, good, &mut rng));
            cases.push(Case { game: game.clone(), played, better });
        }
        let mv = game.think(&public, Level::Easy, BUDGET, rng.u64(..)).unwrap();
        game = after(&game, mv, game.draw_luck(mv, |ways| rng.u32(..ways)));
    }
    cases
}

/// The names of the enum variants that have been checked, so that a test can tell that it met them all.
#[derive(Default)]
pub struct Checked(BTreeSet<String>);

impl Checked {
    /// Asserts that `claim`, if there is one, is true.
    pub fn check<Claim: Copy + Debug>(
        &mut self,
        claim: Option<Claim>,
        is_true: impl Fn(Claim) -> bool,
        of: impl Debug,
    ) {
        let Some(claim) = claim else { return };
        assert!(is_true(claim), "{claim:?} is false of {of:?}");
        self.0.extend(format!("{claim:?}").split(' ').next().map(str::to_owned));
    }

    #[track_caller]
    pub fn assert_includes(&self, names: &str) {
        let missing: Vec<&str> = names.split_whitespace().filter(|&name| !self.0.contains(name)).collect();
        assert!(missing.is_empty(), "no game showed {missing:?}");
    }
}
