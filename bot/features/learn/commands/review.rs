//! The `review` command, which has the computer go over a finished game.

use std::any::Any;
use std::sync::{Arc, LazyLock, Mutex};
use std::time::{Duration, Instant};

use hashlink::LruCache;
use menagerie_ai::{Review, Reviewer};
use menagerie_rules::Entry;

use super::past_games;
use crate::base::request::Permission;
use crate::base::sync::lock;
use crate::features::learn::view::{self, GameTutor};
use crate::handler::{Cx, Outcome};
use crate::table::Table;

/// A review leaves the thinking pool after this long and queues again, so that computers' moves go on meanwhile.
const SLICE: Duration = Duration::from_millis(100);

const CACHED_REVIEWS: usize = 32;

/// Reviews, keyed by all of their inputs. A static cannot be generic, so each review is kept as `Any`.
type Reviews = LruCache<String, Arc<dyn Any + Send + Sync>>;

/// The latest reviews, so that the second player and the Back button do not wait for the same search again.
static REVIEWS: LazyLock<Mutex<Reviews>> = LazyLock::new(|| Mutex::new(LruCache::new(CACHED_REVIEWS)));

pub(super) async fn open<G: GameTutor>(cx: &mut Cx) -> Outcome {
    let table = past_games::chosen::<G>(cx).await?;
    review::<G>(cx, table).await
}

pub(super) async fn review<G: GameTutor>(cx: &mut Cx, table: Table) -> Outcome {
    let secrets = past_games::revealed_secrets::<G>(cx, &table)?;
    cx.require_permission(Permission::AttachFiles)?;
    let _permit = cx.permit()?;
    let review = analyse::<G>(cx, &table, &secrets).await?;
    let language = cx.language();
    let screen = cx.tx.think(Duration::ZERO, move |_| view::review::review(&table, &review, language)).await??;
    Ok(cx.private(screen))
}

async fn analyse<G: GameTutor>(cx: &mut Cx, table: &Table, secrets: &[G::Secrets]) -> Outcome<Arc<Review<G>>> {
    let start = table.story::<G>(0)?.game;
    let entries: Vec<Entry<G>> = table.entries().collect::<Result<_, _>>()?;
    let key = format!("{start:?} {entries:?} {secrets:?}");
    let cached = lock(&REVIEWS).get(&key).cloned();
    if let Some(review) = cached.and_then(|review| review.downcast().ok()) {
        return Ok(review);
    }

    let mut reviewer = Reviewer::new(&start, &entries, secrets);
    while !reviewer.is_done() {
        reviewer = cx.tx.think(Duration::ZERO, move |_| work_for_a_slice(reviewer)).await?;
    }
    let review = Arc::new(reviewer.finish());
    lock(&REVIEWS).insert(key, Arc::<Review<G>>::clone(&review));
    Ok(review)
}

fn work_for_a_slice<G: GameTutor>(mut reviewer: Reviewer<G>) -> Reviewer<G> {
    let began = Instant::now();
    while !reviewer.is_done() && began.elapsed() < SLICE {
        reviewer.step();
    }
    reviewer
}
