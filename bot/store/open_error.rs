//! Why a database cannot be used, in words for its operator.

use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
#[error("the database {} {cause}", path.display())]
pub struct OpenError {
    path: PathBuf,
    cause: Cause,
}

impl OpenError {
    /// What SQLite found, if the database is corrupt.
    pub fn corruption(&self) -> Option<&str> {
        match &self.cause {
            Cause::Corrupt(finding) => Some(finding),
            _ => None,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error(
        "is already in use by another `menagerie serve` or `play`; stop that one, or name another file with --database"
    )]
    InUse,
    #[error("is in use, so nothing was restored; stop the bot first")]
    Running,
    #[error("is a folder; name a file in it instead, such as menagerie.db")]
    Folder,
    #[error("{0}, so nothing was restored; name a backup")]
    NoBackup(&'static str),
    #[error(
        "is corrupt, or is no SQLite file ({0}); it was left untouched, so restore a backup with `menagerie restore FILE`, or name another file"
    )]
    Corrupt(String),
    #[error(
        "was written by a newer release (format {0}); it was left untouched, so upgrade Menagerie or restore an older backup"
    )]
    Newer(i64),
    #[error("belongs to some other program; it was left untouched, so name another file")]
    Foreign,
    #[error("does not exist; check DATABASE_URL and the working folder")]
    Missing,
    #[error("was not copied: {} already exists, so choose another name", .0.display())]
    Exists(PathBuf),
    #[error("could not be copied to {} ({}); check the folder and the free space", .0.display(), .1)]
    Uncopied(PathBuf, String),
    #[error("cannot be opened ({0}); check its folder, its permissions and the free space")]
    Unusable(String),
    #[error("cannot be opened ({0}); check its folder, its permissions and the free space")]
    Io(#[from] std::io::Error),
    #[error("cannot be written ({0}); check its permissions, its folder's, and that no other program has locked it")]
    Unwritable(String),
}

impl Cause {
    pub(super) fn of(error: &sqlx::Error) -> Self {
        const CORRUPT: i32 = 11;
        const NOT_A_DATABASE: i32 = 26;
        let Some(sqlite) = error.as_database_error() else { return Self::Unusable(error.to_string()) };
        match sqlite.code().and_then(|code| code.parse::<i32>().ok()).map(|code| code & 0xff) {
            Some(CORRUPT | NOT_A_DATABASE) => Self::Corrupt(sqlite.message().to_owned()),
            _ => Self::Unusable(sqlite.message().to_owned()),
        }
    }
}

impl From<sqlx::Error> for Cause {
    fn from(error: sqlx::Error) -> Self {
        Self::of(&error)
    }
}

pub(super) fn about(path: &Path) -> impl FnOnce(Cause) -> OpenError {
    let path = path.to_owned();
    move |cause| OpenError { path, cause }
}
