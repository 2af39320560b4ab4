//! Keyed hashes of members' ids, for the few things that must outlive an erasure.
//!
//! A pseudonym recognises a member who comes back. Their id cannot be read from it.

use sha2::{Digest, Sha256};
use sqlx::query_scalar;

use super::{Db, Result};
use crate::base::ids::MemberId;

/// The database's secret key.
pub struct Key(Vec<u8>);

impl Key {
    /// Returns the pseudonym of `member`.
    pub fn of(&self, member: MemberId) -> i64 {
        let digest = Sha256::new().chain_update(&self.0).chain_update(member.0.to_be_bytes()).finalize();
        i64::from_be_bytes(std::array::from_fn(|index| digest[index]))
    }
}

pub async fn key(db: &mut Db) -> Result<Key> {
    query_scalar("SELECT key FROM pseudonym_key").fetch_one(db.conn_without_flush().await?).await.map(Key)
}
