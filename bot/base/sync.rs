//! Locking.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Every lock here guards data that is whole between statements, so a poisoned one is still good.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
