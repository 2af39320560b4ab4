//! What can go wrong through no fault of a player's.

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
    /// Logs a fault that trying again cannot mend, and leaves only those that it may.
    pub fn only_storage<T>(result: Result<T, Self>) -> store::Result<Option<T>> {
        match result {
            Ok(value) => Ok(Some(value)),
            Err(Self::Storage(error))
                if !matches!(error, store::Error::Decode(_) | store::Error::ColumnDecode { .. }) =>
            {
                Err(error)
            }
            Err(fault) => {
                tracing::error!("{fault}");
                Ok(None)
            }
        }
    }
}
