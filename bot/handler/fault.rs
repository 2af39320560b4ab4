//! Internal errors, which are no fault of a player's.

use crate::store;
use crate::table::Damaged;

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("the database failed: {0}")]
    Storage(#[from] store::Error),
    #[error(transparent)]
    Damaged(#[from] Damaged),
    #[error("a computer player failed: {0}")]
    Thinking(std::io::Error),
}

impl Fault {
    /// Returns whether the fault may be temporary, so that trying again could succeed.
    pub fn is_transient(&self) -> bool {
        matches!(self, Self::Storage(error) if !matches!(error, store::Error::Decode(_) | store::Error::ColumnDecode { .. }))
    }

    /// Passes on a storage error that may be temporary. Any other fault is logged, and the result is then `Ok(None)`.
    pub fn log_if_permanent<T>(result: Result<T, Self>) -> store::Result<Option<T>> {
        let is_transient = result.as_ref().is_err_and(Self::is_transient);
        match result {
            Ok(value) => Ok(Some(value)),
            Err(Self::Storage(error)) if is_transient => Err(error),
            Err(fault) => {
                tracing::error!("{fault}");
                Ok(None)
            }
        }
    }
}
