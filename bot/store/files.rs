//! What every file of the database has in common. They hold secret seeds, so only their owner may read them.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use sqlx::ConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;

use super::writer::PATIENCE;

pub(super) fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new().filename(path).busy_timeout(PATIENCE).disable_statement_logging()
}

pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(super) fn make_folder_for(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Opens a file, which is made for its owner alone if it is new.
pub(super) fn open_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)
}

/// Makes a file private that everybody can read. One that only a group can read was set so on purpose.
#[cfg(unix)]
pub(super) fn close_to_others(path: &Path) {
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

/// On Windows a file has its folder's permissions.
#[cfg(not(unix))]
pub(super) fn close_to_others(_: &Path) {}

/// Whether files could be made in `folder`, found by making one there or in the nearest above it that exists.
pub fn try_creating_in(folder: &Path) -> io::Result<()> {
    let folder = std::path::absolute(folder)?;
    tempfile::tempfile_in(folder.ancestors().find(|folder| folder.exists()).unwrap_or(&folder)).map(drop)
}
