//! Scheduled backups. The files' names are the only record of the schedule, so a restart neither skips nor repeats a
//! backup.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use anyhow::Context;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use tracing::info;

use crate::store;

/// The format of the time in a backup's name. It has no colons, because Windows forbids them.
const STAMP: &str = "%Y-%m-%dT%H%M%SZ";

#[derive(Clone, Debug)]
pub struct BackupSchedule {
    pub database: PathBuf,
    pub folder: PathBuf,
    pub every: Duration,
    /// How many backups are kept: at least one.
    pub keep: usize,
}

impl BackupSchedule {
    /// Makes a backup if the newest is old enough, and returns when the next is due.
    pub async fn run_if_due(&self, now: Timestamp) -> anyhow::Result<Timestamp> {
        let made = self.made().with_context(|| format!("{} cannot be read", self.folder.display()))?;
        // A backup dated in the future was made while the system clock was wrong, and must not delay the next one.
        if let Some(&(newest, _)) = made.iter().rfind(|(at, _)| *at <= now)
            && newest + self.every > now
        {
            return Ok(newest + self.every);
        }

        let file = self.folder.join(format!("{}{}.db", self.prefix(), now.strftime(STAMP)));
        store::backup(&self.database, &file).await?;
        info!("backed up to {}", file.display());

        // Old backups are deleted only now, so that a failing backup never costs a good one.
        for (_, old) in made.iter().rev().skip(self.keep - 1) {
            remove(old)?;
        }
        self.remove_unfinished()?;
        Ok(now + self.every)
    }

    fn prefix(&self) -> String {
        format!("{}-", self.database.file_stem().unwrap_or_default().display())
    }

    /// Parses the name of a scheduled backup into the time at which it was made and the text after `.db`.
    fn parse<'a>(&self, name: &'a str) -> Option<(Timestamp, &'a str)> {
        let (stamp, rest) = name.strip_prefix(&self.prefix())?.split_once(".db")?;
        Some((Offset::UTC.to_timestamp(DateTime::strptime(STAMP, stamp).ok()?).ok()?, rest))
    }

    /// Lists the schedule's files, oldest first, whose text after `.db` satisfies `wanted`.
    fn files(&self, wanted: impl Fn(&str) -> bool) -> io::Result<Vec<(Timestamp, PathBuf)>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?.collect::<io::Result<Vec<_>>>()?,
        };
        let ours = entries.iter().filter_map(|entry| {
            let name = entry.file_name();
            self.parse(&name.to_string_lossy()).filter(|(_, rest)| wanted(rest)).map(|(at, _)| (at, entry.path()))
        });
        let mut files: Vec<_> = ours.collect();
        files.sort();
        Ok(files)
    }

    fn made(&self) -> io::Result<Vec<(Timestamp, PathBuf)>> {
        self.files(str::is_empty)
    }

    /// Deletes the partial files that interrupted backups have left behind.
    fn remove_unfinished(&self) -> anyhow::Result<()> {
        self.files(|rest| rest.contains(".partial"))?.iter().try_for_each(|(_, file)| remove(file))
    }
}

fn remove(file: &Path) -> anyhow::Result<()> {
    fs::remove_file(file).with_context(|| format!("{} cannot be removed", file.display()))
}
