//! Helpers for the database's files. The files hold secret seeds, so only their owner may read them.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use sqlx::ConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;

use super::open_error::Cause;
use super::writer::LOCK_TIMEOUT;

pub(super) fn options(path: &Path) -> SqliteConnectOptions {
    let options = SqliteConnectOptions::new().filename(path).busy_timeout(LOCK_TIMEOUT).disable_statement_logging();
    // On macOS an ordinary sync leaves the data in the drive's cache. Other systems ignore this.
    options.pragma("fullfsync", "ON")
}

/// Resolves `path` if it is a symbolic link. SQLite keeps its own files beside the real file, and not beside the link.
pub(super) fn real_path(path: &Path) -> PathBuf {
    fs::canonicalize(path).ok().filter(|_| path.is_symlink()).unwrap_or_else(|| path.to_owned())
}

pub(super) fn refuse_folder(path: &Path) -> Result<(), Cause> {
    if path.is_dir() { Err(Cause::Folder) } else { Ok(()) }
}

/// Claims the database for this process. The lock is on a file of its own, because closing a second handle on the
/// database would drop SQLite's locks.
pub(super) fn lock(database: &Path) -> Result<File, Cause> {
    let file = open_private(&beside(database, ".lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Cause::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(super) fn make_folder_for(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Opens a file. A new file is created so that only its owner can use it.
pub(super) fn open_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).read(true).append(true).open(path)
}

/// Makes a world-readable file private. A file that only its group can read is left alone, because that was set on
/// purpose.
#[cfg(unix)]
pub(super) fn make_private(path: &Path) {
    use std::os::unix::fs::PermissionsExt;
    let Some(mode) = fs::metadata(path).ok().map(|it| it.permissions().mode()).filter(|mode| mode & 0o007 != 0) else {
        return;
    };
    if let Err(error) = fs::set_permissions(path, fs::Permissions::from_mode(mode & 0o700)) {
        tracing::warn!(
            "every user of this machine can read {}, and that could not be changed: {error}",
            path.display()
        );
    }
}

/// Does nothing, because on Windows a file inherits its folder's permissions.
#[cfg(not(unix))]
pub(super) fn make_private(_: &Path) {}

/// Gives `file` the same owner as `model`. Only root can do that, and only root needs to.
#[cfg(unix)]
pub(super) fn give_to_owner_of(model: &Path, file: &Path) {
    use std::os::unix::fs::{MetadataExt, lchown};
    let _ = fs::metadata(model).and_then(|model| lchown(file, Some(model.uid()), Some(model.gid())));
}

#[cfg(not(unix))]
pub(super) fn give_to_owner_of(_: &Path, _: &Path) {}

/// Checks that files can be made in `folder`, by making one there or in the nearest folder above it that exists.
pub fn try_creating_in(folder: &Path) -> io::Result<()> {
    let folder = std::path::absolute(folder)?;
    tempfile::tempfile_in(folder.ancestors().find(|folder| folder.exists()).unwrap_or(&folder)).map(drop)
}
