//! Each day's puzzles, found once and kept in memory. The day is the seed, so a restart finds the same.

use std::any::Any;
use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::Duration;

use menagerie_ai::Puzzle;
use tokio::sync::OnceCell;

use crate::app::{App, Fault, Work};
use crate::games::{Kind, with_game};
use crate::view::learn::GameTutor;
use crate::view::learn::puzzle::DAY;

/// A static cannot be generic, so each game's [`Place`] is kept as `Any`.
type Shelf = HashMap<(Kind, i64), Arc<dyn Any + Send + Sync>>;
type Place<G> = OnceCell<Puzzle<G>>;

static SHELF: LazyLock<Mutex<Shelf>> = LazyLock::new(Mutex::default);

pub(super) fn today(work: &Work) -> i64 {
    work.now.wall.div_euclid(DAY)
}

fn place<G: GameTutor>(day: i64) -> Arc<Place<G>> {
    let mut shelf = SHELF.lock().unwrap_or_else(PoisonError::into_inner);
    // Yesterday's can still be finished while tomorrow's is made ready.
    shelf.retain(|&(_, kept), _| kept.abs_diff(day) <= 2);
    let place = shelf.entry((G::KIND, day)).or_insert_with(|| Arc::new(Place::<G>::new()));
    Arc::clone(place).downcast().unwrap_or_default()
}

/// A day's puzzle. However many ask at once, it is searched for only once, in the pool.
pub(super) async fn of_day<G: GameTutor>(work: &mut Work, day: i64) -> Result<Puzzle<G>, Fault> {
    let search = work.think(Duration::ZERO, move |_| G::puzzle(day.cast_unsigned()));
    place::<G>(day).get_or_try_init(|| search).await.cloned()
}

/// Has today's and tomorrow's puzzles ready before anybody asks, since a search can take seconds. Never returns.
pub async fn keep_puzzles_ready(app: App) {
    loop {
        let mut work = app.work();
        let today = today(&work);
        for day in [today, today + 1] {
            for &kind in Kind::ALL {
                if let Err(fault) = with_game!(kind, G => of_day::<G>(&mut work, day).await.map(drop)) {
                    tracing::error!("{fault}");
                }
            }
        }
        tokio::time::sleep(Duration::from_secs(60 * 60)).await;
    }
}
