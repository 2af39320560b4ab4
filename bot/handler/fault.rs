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
    pub fn may_pass(&self) -> bool {
        matches!(self, Self::Storage(error) if !matches!(error, store::Error::Decode(_) | store::Error::ColumnDecode { .. }))
    }

    /// Passes on a storage error that may be temporary. Any other fault is logged, and the result is then `Ok(None)`.
    pub fn only_storage<T>(result: Result<T, Self>) -> store::Result<Option<T>> {
        let may_pass = result.as_ref().is_err_and(Self::may_pass);
        match result {
            Ok(value) => Ok(Some(value)),
            Err(Self::Storage(error)) if may_pass => Err(error),
            Err(fault) => {
                tracing::error!("{fault}");
                Ok(None)
            }
        }
    }
}
