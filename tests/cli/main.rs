//! The real binary, run as a person or a script would run it.

mod arena;
mod engine;
mod play;
mod settings;
mod verify;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// An empty working folder, in which the binary runs with a clean environment.
struct Folder(tempfile::TempDir);

/// How a run ended.
struct Run {
    succeeded: bool,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), bytes).unwrap();
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_menagerie"));
        command.args(arguments).current_dir(&self.0).env_clear().env("USER", "ann");
        // Should a test start the bot by mistake, it finds a closed port and not Discord.
        command.env("DISCORD_API_URL", "http://127.0.0.1:1");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        Run::of(&mut self.command(arguments), input)
    }

    /// What a script prints.
    fn play(&self, script: impl AsRef<[u8]>) -> String {
        self.run(&["play"], script).success()
    }
}

impl Run {
    fn of(command: &mut Command, input: impl AsRef<[u8]>) -> Self {
        let mut child = command.spawn().unwrap();
        let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        // The binary may end without reading it all.
        std::thread::spawn(move || pipe.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { succeeded: output.status.success(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// The output of a run that had nothing to complain of.
    #[track_caller]
    fn success(self) -> String {
        assert!(self.succeeded && self.err.is_empty(), "{}{}", self.out, self.err);
        self.out
    }

    /// The one line with which a run failed.
    #[track_caller]
    fn failure(self) -> String {
        assert!(
            !self.succeeded && self.err.starts_with("error: ") && self.err.lines().count() == 1,
            "{}{}",
            self.out,
            self.err
        );
        self.err
    }
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

/// As Windows PowerShell saves text.
fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect()
}
