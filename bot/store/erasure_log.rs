//! The log of erased members, which lets a restored backup erase them again.
//!
//! The log is a text file beside the database, so a restore does not replace it. Its first line is a random key. Each
//! other line holds an increasing number, and a hash of the key and a member's id. The database stores the newest
//! number that it has applied.

use std::collections::HashSet;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use sqlx::{query, query_scalar};

use super::files::{beside, open_private};
use super::{Db, Result};
use crate::base::ids::MemberId;

fn path_of(database: &Path) -> PathBuf {
    beside(database, ".erasures")
}

fn hash(key: &str, member: MemberId) -> String {
    hex::encode(Sha256::digest(format!("{key} {member}")))
}

fn append(log: &Path, number: i64, member: MemberId) -> io::Result<()> {
    let mut file = open_private(log)?;
    let key = match BufReader::new(&file).lines().next() {
        Some(key) => key?,
        None => {
            let key = hex::encode(rand::random::<[u8; 16]>());
            file.write_all(key.as_bytes())?;
            key
        }
    };
    // The line break comes first, so that an entry that a crash cut short does not corrupt the next one.
    file.write_all(format!("\n{number} {}", hash(&key, member)).as_bytes())?;
    file.sync_all()
}

async fn applied(db: &mut Db) -> Result<i64> {
    query_scalar("SELECT coalesce(max(applied), 0) FROM erasure_log").fetch_one(db.conn().await?).await
}

async fn set_applied(db: &mut Db, number: i64) -> Result<()> {
    db.execute(query("REPLACE INTO erasure_log VALUES (1, ?)").bind(number)).await.map(drop)
}

/// Logs that `member` has asked to be erased.
pub async fn log_erasure(db: &mut Db, member: MemberId) -> Result<()> {
    let number = jiff::Timestamp::now().as_microsecond().max(applied(db).await? + 1);
    set_applied(db, number).await?;
    let log = path_of(&db.store.path);
    Ok(tokio::task::spawn_blocking(move || append(&log, number, member)).await.map_err(io::Error::other)??)
}

/// Returns the stored members whose erasure is in the log but not yet in this database, and marks the log as applied.
pub(super) async fn take_missed_erasures(db: &mut Db) -> Result<Vec<MemberId>> {
    let log = match std::fs::read(path_of(&db.store.path)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        bytes => String::from_utf8_lossy(&bytes?).into_owned(),
    };
    let mut lines = log.lines();
    let key = lines.next().unwrap_or_default();
    let applied = applied(db).await?;
    let entries = lines.filter_map(|line| line.split_once(' '));
    let entries = entries.filter_map(|(number, hash)| Some((number.parse::<i64>().ok()?, hash)));
    let (numbers, hashes): (Vec<i64>, HashSet<&str>) = entries.filter(|&(number, _)| number > applied).unzip();
    let Some(&newest) = numbers.iter().max() else { return Ok(Vec::new()) };
    set_applied(db, newest).await?;

    let mut members: Vec<MemberId> =
        query_scalar("SELECT DISTINCT id FROM members").fetch_all(db.conn().await?).await?;
    members.retain(|&member| hashes.contains(hash(key, member).as_str()));
    Ok(members)
}
