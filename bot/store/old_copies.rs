//! The copies that an upgrade or a restore leaves beside the database. They hold members' data, so they expire.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use super::files::beside;

const BEFORE_UPGRADE: &str = ".format-";
const REPLACED: &str = ".replaced-";

/// Returns the path to which a database of this format is copied before it is upgraded.
pub(super) fn before_upgrade_path(database: &Path, format: i64) -> PathBuf {
    beside(database, &format!("{BEFORE_UPGRADE}{format}"))
}

/// Returns the path to which a restore moves the database that it replaces. The milliseconds keep two quick restores
/// apart.
pub(super) fn replaced_path(database: &Path) -> PathBuf {
    beside(database, &format!("{REPLACED}{}", jiff::Timestamp::now().strftime("%Y-%m-%dT%H%M%S%.3fZ")))
}

/// Deletes the copies that were made before `cutoff`.
pub fn expire_old_copies(database: &Path, cutoff: SystemTime) -> io::Result<()> {
    let database = fs::canonicalize(database)?;
    let (Some(folder), Some(name)) = (database.parent(), database.file_name()) else { return Ok(()) };

    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let file = entry.file_name();
        let is_copy = file.to_string_lossy().strip_prefix(&*name.to_string_lossy()).is_some_and(names_a_copy);
        if is_copy && entry.metadata()?.modified()? < cutoff {
            fs::remove_file(entry.path())?;
            tracing::info!("deleted {}, which has expired", entry.path().display());
        }
    }
    Ok(())
}

/// Returns whether the database's name followed by `suffix` names one of these copies. A copy that the operator has
/// renamed does not match.
fn names_a_copy(suffix: &str) -> bool {
    let suffix = suffix.trim_end_matches("-wal").trim_end_matches("-shm");
    let is_format = |format: &str| format.parse::<u32>().is_ok();
    let is_time = |time: &str| time.ends_with('Z') && time.chars().all(|c| c.is_ascii_digit() || "-T.Z".contains(c));
    suffix.strip_prefix(BEFORE_UPGRADE).is_some_and(is_format) || suffix.strip_prefix(REPLACED).is_some_and(is_time)
}
