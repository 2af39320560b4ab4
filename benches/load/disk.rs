//! Times the disk by itself, to tell its stalls from the bot's.

use std::fs::File;
use std::io::{Seek, Write};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

const PAUSE: Duration = Duration::from_millis(50);

/// A thread that writes and syncs one page of a file of its own, again and again.
pub struct DiskProbe {
    stop: Sender<()>,
    thread: JoinHandle<Duration>,
}

impl DiskProbe {
    pub fn start(folder: &Path) -> Self {
        let mut file = File::create(folder.join("probe")).unwrap();
        let (stop, stopped) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            let mut longest = Duration::ZERO;
            while stopped.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
                let began = Instant::now();
                file.rewind().unwrap();
                file.write_all(&[1; 4096]).unwrap();
                file.sync_all().unwrap();
                longest = longest.max(began.elapsed());
            }
            longest
        });
        Self { stop, thread }
    }

    /// Stops the thread, and returns its longest sync.
    pub fn finish(self) -> Duration {
        drop(self.stop);
        self.thread.join().unwrap()
    }
}
