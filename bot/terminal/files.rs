//! Saves attachments where the player can find them.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Saves `bytes` in `folder` under `name`, with a number added if another file has that name.
pub fn save(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let name = name.replace(|c: char| !c.is_alphanumeric() && !"-_.".contains(c), "_");
    let name = name.trim_start_matches('.');
    let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));

    for copy in 1..10_000 {
        let path = folder.join(if copy == 1 { name.to_owned() } else { format!("{stem}-{copy}{ending}") });
        match File::create_new(&path) {
            Ok(mut file) => return file.write_all(bytes).map(|()| path),
            Err(_) if has_contents(&path, bytes) => return Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists || path.is_dir() => {}
            Err(error) => return Err(error),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

fn has_contents(path: &Path, bytes: &[u8]) -> bool {
    fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() == bytes.len() as u64)
        && fs::read(path).is_ok_and(|found| found == bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_stays_in_the_folder_and_replaces_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let saved = |name, bytes| save(folder.path(), name, bytes).unwrap().strip_prefix(&folder).unwrap().to_owned();
        assert_eq!(saved("race.json", b"1"), Path::new("race.json"));
        assert_eq!(saved("race.json", b"2"), Path::new("race-2.json"));
        assert_eq!(saved("race.json", b"1"), Path::new("race.json"));
        assert_eq!(saved("../race.json", b"3"), Path::new("_race.json"));
    }
}
