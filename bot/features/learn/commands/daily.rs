//! The cache of daily puzzles. The day is the seed, so a restart finds the same puzzles again.

use std::any::Any;
use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

use menagerie_ai::Puzzle;
use tokio::sync::OnceCell;

use crate::base::kind::{Kind, with_game};
use crate::base::sync::lock;
use crate::base::time::HOUR;
use crate::features::learn::view::GameTutor;
use crate::handler::{Fault, Transaction};

/// The cached puzzles, by game and day. A static cannot be generic, so each [`Slot`] is kept as `Any`.
type Puzzles = HashMap<(Kind, i64), Arc<dyn Any + Send + Sync>>;
type Slot<G> = OnceCell<Puzzle<G>>;

static PUZZLES: LazyLock<Mutex<Puzzles>> = LazyLock::new(Mutex::default);

fn slot<G: GameTutor>(day: i64) -> Arc<Slot<G>> {
    let mut puzzles = lock(&PUZZLES);
    // Servers' dates can be two days apart, and members can still finish yesterday's puzzle.
    puzzles.retain(|&(_, kept), _| kept.abs_diff(day) <= 3);
    let slot = puzzles.entry((G::KIND, day)).or_insert_with(|| Arc::new(Slot::<G>::new()));
    Arc::clone(slot).downcast().unwrap_or_default()
}

/// Returns a day's puzzle. However many members ask at once, the thinking pool searches for it only once.
pub(super) async fn of_day<G: GameTutor>(tx: &mut Transaction, day: i64) -> Result<Puzzle<G>, Fault> {
    let search = tx.think(Duration::ZERO, move |_| G::puzzle(day.cast_unsigned()));
    slot::<G>(day).get_or_try_init(|| search).await.cloned()
}

/// Finds today's puzzles for every time zone before anybody asks, since a search can take seconds.
pub async fn prepare_puzzles(tx: &mut Transaction) -> Result<(), Fault> {
    let (today, furthest_west) = (tx.now.wall.day(), (tx.now.wall - 12 * HOUR).day());
    for day in [today, today + 1, furthest_west] {
        for &kind in Kind::ALL {
            with_game!(kind, G => of_day::<G>(tx, day).await.map(drop))?;
        }
    }
    Ok(())
}
