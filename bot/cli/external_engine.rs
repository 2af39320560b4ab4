//! Runs another program as a contender in the arena. It is started as `PATH engine`, and must speak the engine
//! protocol.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use menagerie_rules::{Entry, Game, Record};
use serde_json::Value;

use super::engine::LONGEST_LINE;
use crate::base::sync::lock;

/// The time that an answer may take beyond twice its thinking time. It covers a slow start and a busy machine.
const GRACE: Duration = Duration::from_secs(3);
/// How much of a wrong answer a message quotes.
const QUOTED_CHARS: usize = 120;

pub struct ExternalEngine {
    path: String,
    /// The template of every request, which lacks only the moves.
    request: Record,
    timeout: Duration,
    pool: Mutex<Pool>,
}

#[derive(Default)]
struct Pool {
    /// The processes that are free. An engine keeps no state between lines, so any of them can serve any game.
    idle: Vec<Process>,
    answers: u32,
    time: Duration,
}

impl ExternalEngine {
    /// Starts the program immediately, so that a wrong path is reported as an error rather than as a lost match.
    pub fn start(path: &str, mut request: Record, millis: u64) -> Result<Self> {
        let first = Process::spawn(path).with_context(|| {
            format!("cannot run {path:?} (give the path of an executable, as in engine:./my-program)")
        })?;
        request.rest.extend([("think".into(), "hard".into()), ("millis".into(), millis.into())]);
        let pool = Mutex::new(Pool { idle: vec![first], ..Pool::default() });
        Ok(Self { path: path.to_owned(), request, timeout: 2 * Duration::from_millis(millis) + GRACE, pool })
    }

    /// Asks the program for its move after `entries`. The error says what it did instead. A process that fails is not
    /// used again.
    pub fn ask<G: Game>(&self, entries: &[Entry<G>]) -> Result<G::Move, String> {
        let mut request = self.request.clone();
        request.moves = entries.iter().map(ToString::to_string).collect();
        let request = serde_json::to_string(&request).map_err(|error| error.to_string())?;

        let idle = self.pool().idle.pop();
        let process = idle.map_or_else(|| Process::spawn(&self.path), Ok);
        let mut process = process.map_err(|error| format!("it could not be started again: {error}"))?;

        let began = Instant::now();
        let mv = best_move::<G>(&process.exchange(request, self.timeout)?)?;

        let mut pool = self.pool();
        pool.answers += 1;
        pool.time += began.elapsed();
        pool.idle.push(process);
        Ok(mv)
    }

    /// Returns the mean time of the program's answers, if it gave any. Its thinking time is not strictly enforced, so
    /// the arena reports this.
    pub fn mean_millis(&self) -> Option<f64> {
        let pool = self.pool();
        pool.time.checked_div(pool.answers).map(|mean| mean.as_secs_f64() * 1e3)
    }

    fn pool(&self) -> MutexGuard<'_, Pool> {
        lock(&self.pool)
    }
}

fn best_move<G: Game>(line: &[u8]) -> Result<G::Move, String> {
    if line.len() > LONGEST_LINE {
        return Err("its answer is longer than 1 MiB".into());
    }
    // The debug format escapes control characters, which could otherwise affect the terminal.
    let quoted = |text: &str| format!("{:?}", text.trim().chars().take(QUOTED_CHARS).collect::<String>());
    let text = String::from_utf8_lossy(line);
    let answer: Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|_| format!("its answer is not JSON: {}", quoted(&text)))?;
    match (answer["best"].as_str(), answer["error"].as_str()) {
        (Some(best), _) => best.parse().map_err(|why| format!("its `best` is no move: {why}")),
        (None, Some(error)) => Err(format!("it answered with the error {}", quoted(error))),
        (None, None) => Err(format!("its answer names no move as `best`: {}", quoted(&text))),
    }
}

/// One running copy of the program. A separate thread talks to it, because either pipe can block for ever.
struct Process {
    child: Child,
    requests: Sender<String>,
    answers: Receiver<Vec<u8>>,
}

impl Process {
    fn spawn(path: &str) -> io::Result<Self> {
        let mut command = Command::new(path);
        command.arg("engine").stdin(Stdio::piped()).stdout(Stdio::piped());
        #[cfg(target_os = "linux")]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);

        let (requests, asked) = mpsc::channel();
        let (answered, answers) = mpsc::channel();
        let mut process = Self { child: command.spawn()?, requests, answers };
        let pipes = process.child.stdin.take().zip(process.child.stdout.take().map(BufReader::new));
        let (mut input, mut output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;

        thread::Builder::new().spawn(move || {
            for request in asked {
                // A failed write is ignored, because a program that has stopped reading may still have printed why.
                input.write_all(format!("{request}\n").as_bytes()).ok();
                let mut line = Vec::new();
                let read = output.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line);
                if !matches!(read, Ok(1..)) || answered.send(line).is_err() {
                    break;
                }
            }
        })?;
        Ok(process)
    }

    fn exchange(&mut self, request: String, timeout: Duration) -> Result<Vec<u8>, String> {
        self.requests.send(request).ok();
        self.answers.recv_timeout(timeout).map_err(|error| match error {
            RecvTimeoutError::Timeout => {
                format!("it gave no answer in {:.1} s (is each line ended and flushed?)", timeout.as_secs_f64())
            }
            RecvTimeoutError::Disconnected => self.how_it_ended(),
        })
    }

    /// Describes how the process ended. It waits briefly, because the output closes a moment before the exit status is
    /// known.
    fn how_it_ended(&mut self) -> String {
        let began = Instant::now();
        while began.elapsed() < GRACE {
            match self.child.try_wait() {
                Ok(Some(status)) => return format!("it ended without an answer ({status})"),
                _ => thread::sleep(Duration::from_millis(2)),
            }
        }
        "it closed its output without an answer".into()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // The whole process group is killed, so that a script's child processes end too.
        #[cfg(target_os = "linux")]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            kill_process_group(Pid::from_child(&self.child), Signal::KILL).ok();
        }
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
