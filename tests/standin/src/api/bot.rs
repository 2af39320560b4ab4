use std::{
    collections::BTreeMap,
    ffi::OsString,
    io::{self, Read},
    path::{Path, PathBuf},
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use tempfile::TempDir;

use crate::{
    Discord, TOKEN,
    state::{Shared, lock},
};

const POLL_EVERY: Duration = Duration::from_millis(5);

/// The bot's binary, run as `serve` in a temporary folder with a clean environment.
///
/// The folder, and so the database, lasts across restarts. Settings apply from the next start.
/// Dropping it kills the process, and prints its output if the test is failing.
pub struct Bot {
    shared: Arc<Shared>,
    binary: PathBuf,
    folder: TempDir,
    env: BTreeMap<String, OsString>,
    wrapper: Vec<String>,
    output: Arc<Mutex<Vec<u8>>>,
    process: Option<(Child, JoinHandle<()>)>,
}

impl Bot {
    /// A bot that reaches the stand-in through `DISCORD_API_URL`. It is not started yet.
    pub fn new(discord: &Discord, binary: impl AsRef<Path>) -> Self {
        let mut bot = Self {
            shared: discord.shared.clone(),
            binary: std::path::absolute(binary).expect("the binary has a path"),
            folder: TempDir::new().expect("a temporary folder can be made"),
            env: BTreeMap::new(),
            wrapper: Vec::new(),
            output: Arc::default(),
            process: None,
        };
        // The proxy is set here too, so that a request meant for the real host stays on loopback.
        bot.env("HTTPS_PROXY", discord.proxy_url());
        bot.env("DISCORD_TOKEN", TOKEN).env("DISCORD_API_URL", discord.api_url());
        // Windows cannot open sockets without it.
        if let Some(root) = std::env::var_os("SystemRoot") {
            bot.env("SystemRoot", root);
        }
        bot
    }

    /// A bot configured as users run it: it calls `discord.com`, and the stand-in's proxy answers.
    pub fn via_proxy(discord: &Discord, binary: impl AsRef<Path>) -> Self {
        let mut bot = Self::new(discord, binary);
        let certificate = bot.folder().join("test-authority.pem");
        std::fs::write(&certificate, discord.certificate()).expect("the folder is writable");
        bot.env_remove("DISCORD_API_URL").env("SSL_CERT_FILE", certificate);
        bot
    }

    pub fn env(&mut self, name: &str, value: impl Into<OsString>) -> &mut Self {
        self.env.insert(name.into(), value.into());
        self
    }

    pub fn env_remove(&mut self, name: &str) -> &mut Self {
        self.env.remove(name);
        self
    }

    /// Puts a program before the binary and its arguments. It must `exec` them, so that signals
    /// arrive: `&["/bin/sh", "-c", r#"ulimit -f 64; exec "$0" "$@""#]`. An empty one removes it.
    pub fn wrapper(&mut self, words: &[&str]) -> &mut Self {
        self.wrapper = words.iter().map(|&word| word.into()).collect();
        self
    }

    /// The working folder.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The binary with the same folder and environment, for `doctor`, `backup` or a second `serve`.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut words = self.wrapper.iter().map(Path::new).chain([self.binary.as_path()]);
        let mut command = Command::new(words.next().unwrap_or(&self.binary));
        command.args(words).args(arguments).current_dir(self.folder());
        command.env_clear().envs(&self.env).stdin(Stdio::null());
        command
    }

    /// Starts `serve` without waiting, for a start that should fail.
    pub fn spawn(&mut self) {
        assert!(self.process.is_none(), "the bot is already running");
        let (mut pipe, stdout) = io::pipe().expect("a pipe can be made");
        let stderr = stdout.try_clone().expect("a pipe can be shared");
        let child = self.command(&["serve"]).stdout(stdout).stderr(stderr).spawn();
        let child = child.unwrap_or_else(|error| panic!("{}: {error}", self.binary.display()));
        let output = self.output.clone();
        let reader = thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(read @ 1..) = pipe.read(&mut buffer) {
                lock(&output).extend(&buffer[..read]);
            }
        });
        self.process = Some((child, reader));
    }

    /// Starts `serve`, and waits until commands are registered and every shard is ready.
    pub async fn start(&mut self) {
        self.spawn();
        self.poll("the bot to be ready", |bot| {
            if let Some(status) = bot.exit_status() {
                bot.shared.fail(&format!("the bot ended before it was ready: {status}"), None);
            }
            let state = bot.shared.lock();
            (state.has_slash_commands() && state.sessions.all_connected()).then_some(())
        })
        .await;
    }

    /// `kill -9`, if it is running. Interactions in flight may go unanswered.
    pub fn kill(&mut self) {
        if let Some((child, _)) = &mut self.process {
            let _ = child.kill();
            let _ = child.wait();
            self.reap();
        }
    }

    /// Kills it and starts it again on the same database.
    pub async fn restart(&mut self) {
        self.kill();
        self.start().await;
    }

    /// Sends SIGTERM and waits for the exit.
    pub async fn terminate(&mut self) -> ExitStatus {
        self.signal("TERM");
        self.wait_for_exit().await
    }

    /// Sends SIGINT, as Ctrl-C does, and waits for the exit.
    pub async fn interrupt(&mut self) -> ExitStatus {
        self.signal("INT");
        self.wait_for_exit().await
    }

    /// Sends a signal by name, such as `TERM` or `STOP`, without waiting.
    pub fn signal(&self, name: &str) {
        // The shell's `kill`, because the system call needs unsafe code.
        let script = ["-c", r#"kill -s "$0" "$1""#, name, &self.pid().to_string()];
        let status = Command::new("/bin/sh").args(script).status();
        assert!(status.is_ok_and(|status| status.success()), "SIG{name} was not sent");
    }

    pub async fn wait_for_exit(&mut self) -> ExitStatus {
        assert!(self.process.is_some(), "the bot is not running");
        let status = self.poll("the bot to exit", Self::exit_status).await;
        self.reap();
        status
    }

    pub fn is_running(&mut self) -> bool {
        self.process.is_some() && self.exit_status().is_none()
    }

    pub fn pid(&self) -> u32 {
        self.process.as_ref().expect("the bot is running").0.id()
    }

    /// Standard output and standard error of every run so far.
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&lock(&self.output)).into_owned()
    }

    pub async fn wait_for_output(&mut self, text: &str) {
        let what = format!("the bot to print {text:?}");
        self.poll(&what, |bot| bot.output().contains(text).then_some(())).await;
    }

    fn exit_status(&mut self) -> Option<ExitStatus> {
        self.process.as_mut()?.0.try_wait().expect("the bot is our child")
    }

    fn reap(&mut self) {
        self.shared.change(|state| state.bot_gone());
        if let Some((_, reader)) = self.process.take() {
            let _ = reader.join();
        }
    }

    async fn poll<T>(&mut self, what: &str, mut probe: impl FnMut(&mut Self) -> Option<T>) -> T {
        let deadline = Instant::now() + self.shared.lock().config.patience;
        while Instant::now() < deadline {
            if let Some(found) = probe(self) {
                return found;
            }
            tokio::time::sleep(POLL_EVERY).await;
        }
        self.shared.fail(&format!("gave up waiting for {what}"), None)
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.kill();
        if thread::panicking() {
            eprintln!("--- the bot's output\n{}", self.output());
        }
    }
}
