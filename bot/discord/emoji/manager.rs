//! Keeps the emoji uploaded, and decides when the drawn look must not be used.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep, timeout};
use tracing::{debug, info, warn};

use super::set::EmojiSet;
use crate::base::sync::lock;
use crate::discord::rest::{Rest, RestError};
use crate::discord::retry::backoff;
use crate::discord::time::Time;
use crate::ui::tiles::Look;

/// The longest that a board waits for the list of emoji just after a start. Sending it plain could mean reposting it.
const FIRST_LIST_WITHIN: Duration = Duration::from_millis(500);
/// The least time between two routine readings of the list. Discord does not announce a deleted emoji, and may accept a
/// message that has one, so the list is read again after the emoji have been used.
const CHECK_EVERY: Duration = Duration::from_secs(3 * 60);
const LONGEST_BACKOFF: Duration = Duration::from_secs(60 * 60);
/// The number of consecutive refusals after which the drawn look is paused.
const MOST_REFUSALS: u32 = 3;
const PAUSE: Duration = Duration::from_secs(10 * 60);
/// The most distinct causes of failure that are logged as warnings.
const MOST_CAUSES: usize = 32;

#[derive(Clone)]
enum State {
    Unknown,
    Unusable,
    Usable(Arc<EmojiSet>),
}

#[derive(Default)]
struct Failures {
    refusals: u32,
    paused_until: Option<Instant>,
    logged: HashSet<String>,
}

pub struct EmojiManager {
    look: Look,
    time: Arc<Time>,
    state: watch::Sender<State>,
    recent_failures: Mutex<Failures>,
    used: Notify,
    check_requested: Notify,
}

impl EmojiManager {
    pub fn new(look: Look, time: Arc<Time>) -> Self {
        let state = watch::Sender::new(if look == Look::Drawn { State::Unknown } else { State::Unusable });
        Self {
            look,
            time,
            state,
            recent_failures: Mutex::default(),
            used: Notify::new(),
            check_requested: Notify::new(),
        }
    }

    /// Returns the emoji to draw with, or `None` while the plain look must be used.
    pub async fn usable(&self) -> Option<Arc<EmojiSet>> {
        if matches!(*self.state.borrow(), State::Unknown) {
            let mut states = self.state.subscribe();
            let known = async { states.wait_for(|state| !matches!(state, State::Unknown)).await.is_ok() };
            let _ = Box::pin(timeout(FIRST_LIST_WITHIN, known)).await;
        }
        self.current().filter(|_| lock(&self.recent_failures).paused_until.is_none_or(|until| until <= self.time.now()))
    }

    fn current(&self) -> Option<Arc<EmojiSet>> {
        match &*self.state.borrow() {
            State::Usable(set) => Some(set.clone()),
            State::Unknown | State::Unusable => None,
        }
    }

    /// Records that Discord accepted a message in the drawn look.
    pub fn accepted(&self) {
        lock(&self.recent_failures).refusals = 0;
        self.used.notify_one();
    }

    /// Records that Discord refused a message in the drawn look, and asks for a check of the list of emoji.
    pub fn refused(&self, error: &RestError) {
        self.log_once("a message is sent in the plain form instead", error);
        self.check_requested.notify_one();
        let mut recent_failures = lock(&self.recent_failures);
        recent_failures.refusals = recent_failures.refusals.saturating_add(error.is_refusal().into());
        if recent_failures.refusals >= MOST_REFUSALS {
            recent_failures.paused_until = Some(self.time.now() + PAUSE);
        }
    }

    fn log_once(&self, effect: &str, error: &RestError) {
        let cause: String =
            format!("{effect}{:?}{error}", error.code()).chars().filter(|c| !c.is_ascii_digit()).collect();
        let mut recent_failures = lock(&self.recent_failures);
        if recent_failures.logged.len() < MOST_CAUSES && recent_failures.logged.insert(cause) {
            warn!("{effect}: {error}");
        } else {
            debug!("{effect}: {error}");
        }
    }

    /// Keeps the emoji uploaded, and returns only if the look is plain. `redraw` is called with the time since which
    /// boards may have shown a deleted emoji.
    pub async fn keep_uploaded(&self, rest: &Rest, application: u64, redraw: impl Fn(Instant)) {
        if self.look == Look::Plain {
            return;
        }

        let mut complete_at = Instant::now();
        let mut failures = 0;
        loop {
            let before = self.current();
            let began = Instant::now();
            let outcome = self.check(rest, application).await;
            if before.zip(self.current()).is_some_and(|(before, now)| !now.contains_all(&before)) {
                redraw(complete_at);
            }

            let Err(error) = outcome else {
                complete_at = began;
                failures = 0;
                self.until_next_check().await;
                continue;
            };

            self.log_once("the emoji could not be checked or uploaded, and that will be tried again", &error);
            sleep(backoff(failures, LONGEST_BACKOFF).max(error.wait())).await;
            failures = failures.saturating_add(1);
        }
    }

    async fn until_next_check(&self) {
        let due = self.time.now() + CHECK_EVERY;
        // This pause limits how often the list is fetched, however many messages are refused.
        sleep(Duration::from_secs(1)).await;
        tokio::select! {
            () = self.check_requested.notified() => {}
            () = async {
                while self.time.now() < due {
                    sleep(Duration::from_secs(1)).await;
                }
                self.used.notified().await;
            } => {}
        }
    }

    /// Fetches the list of emoji, and uploads the missing ones.
    async fn check(&self, rest: &Rest, application: u64) -> Result<(), RestError> {
        let was_usable = self.current().is_some();
        let fetched = EmojiSet::fetch(rest, application).await;
        // After a first upload the emoji are used only once all are there, or boards would switch between the looks.
        // After a deletion, the boards that do not need that emoji stay drawn.
        match &fetched {
            Ok(set) if was_usable || set.missing() == 0 => self.publish(set),
            _ if was_usable => {}
            _ => drop(self.state.send_replace(State::Unusable)),
        }

        let mut set = fetched?;
        let missing = set.missing();
        if missing > 0 {
            info!("uploading {missing} emoji; boards that need them have the plain form meanwhile");
            set.upload_missing(rest, application).await?;
            self.publish(&set);
            // The missing emoji may be why messages were refused.
            let mut recent_failures = lock(&self.recent_failures);
            recent_failures.refusals = 0;
            recent_failures.paused_until = None;
        }

        if missing > 0 || !was_usable {
            info!("the emoji are ready");
        }
        Ok(())
    }

    fn publish(&self, set: &EmojiSet) {
        self.state.send_replace(State::Usable(Arc::new(set.clone())));
    }
}
