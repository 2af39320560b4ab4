//! The bot, a server for it to be in, and control of its clock.

use std::path::PathBuf;
use std::process::Output;
use std::time::{Duration, Instant, UNIX_EPOCH};

use menagerie_standin::{Bot, Channel, Config, Discord, Member, Rate};
use reqwest::{Client, Method};

use crate::Database;

pub const MINUTE: u64 = 60;
pub const HOUR: u64 = 60 * MINUTE;
pub const DAY: u64 = 24 * HOUR;

/// How long a wait may last before the test fails.
const PATIENCE: Duration = Duration::from_secs(180);
const RESPONSE_DEADLINE: Duration = Duration::from_secs(120);
/// How much later than usual the bot defers a slow answer.
const DEFERRAL_DELAY: u64 = 90;

/// The bot and the stand-in. Dropping it fails the test if the bot broke one of Discord's limits.
pub struct World {
    pub bot: Bot,
    pub discord: Discord,
    pub channel: Channel,
    pub ann: Member,
    pub bob: Member,
    /// The seconds skipped so far, which a restarted bot must be told.
    skipped: u64,
    defers_on_time: bool,
    http: Client,
}

impl World {
    /// A bot that is not started yet.
    ///
    /// Tests play far faster than people, on machines that may be busy, so the response deadline, the bot's
    /// deferrals and the rate limits of each channel and token are lifted. The tests of those limits put them back.
    /// Boards are plain, so that they do not change their look whenever the upload happens to end.
    /// Scheduled backups are off, so that a test decides which files there are.
    pub fn new(binary: &str) -> Self {
        let config = Config {
            response_deadline: RESPONSE_DEADLINE,
            channel_rate: Rate::UNLIMITED,
            webhook_rate: Rate::UNLIMITED,
            ..Config::default()
        };
        let discord = Discord::with(config);
        let channel = discord.server("Meadow").channel("games");
        let mut bot = Bot::new(&discord, binary);
        bot.env("METRICS_ADDR", "127.0.0.1:0").env("BOARD_LOOK", "plain").env("BACKUP_EVERY", "never");
        let http = Client::builder().no_proxy().tls_built_in_root_certs(false).timeout(PATIENCE).build();
        let (ann, bob) = (channel.member("Ann"), channel.member("Bob"));
        let http = http.expect("an HTTP client can be made");
        Self { bot, discord, channel, ann, bob, skipped: 0, defers_on_time: false, http }
    }

    /// From its next start, the bot defers a slow answer after two seconds, as it does on Discord.
    pub fn defer_on_time(&mut self) {
        self.defers_on_time = true;
    }

    pub async fn started(binary: &str) -> Self {
        let mut world = Self::new(binary);
        world.start().await;
        world
    }

    /// Starts the bot for the first time, in the look that it has by default, and waits until its emoji are ready.
    pub async fn start_drawn(&mut self) {
        self.bot.env_remove("BOARD_LOOK");
        self.start().await;
        self.bot.wait_for_output("the emoji are ready").await;
    }

    /// Starts the bot, and waits until its clocks run.
    pub async fn start(&mut self) {
        let earlier = self.addresses().len();
        self.bot.env("MENAGERIE_TEST_CLOCK", self.skipped.to_string()).start().await;
        eventually("the bot's address", async || self.addresses().len() > earlier).await;
        self.wait_for_health(200).await;

        if !self.defers_on_time {
            assert_eq!(self.request(Method::POST, &format!("/test/delay-deferrals/{DEFERRAL_DELAY}")).await.0, 200);
        }
    }

    /// `kill -9`, and a new start.
    pub async fn restart(&mut self) {
        self.restart_after(0).await;
    }

    /// The same, with so many seconds between.
    pub async fn restart_after(&mut self, seconds: u64) {
        self.bot.kill();
        self.skipped += seconds;
        self.start().await;
    }

    /// The Unix time on the bot's clock.
    pub fn now(&self) -> u64 {
        UNIX_EPOCH.elapsed().expect("it is after 1970").as_secs() + self.skipped
    }

    /// Lets seconds pass, and waits until the bot has done all that fell due.
    pub async fn skip(&mut self, seconds: u64) {
        self.skipped += seconds;
        assert_eq!(self.request(Method::POST, &format!("/test/skip/{seconds}")).await.0, 200);
    }

    /// Waits until the bot has nothing more to do about the interactions that it has answered.
    pub async fn settle(&self) {
        assert_eq!(self.request(Method::POST, "/test/settle").await.0, 200);
    }

    /// Makes the next run of one of the bot's jobs panic.
    pub async fn inject_panic(&self, job: &str) {
        assert_eq!(self.request(Method::POST, &format!("/test/panic/{job}")).await.0, 200);
    }

    /// Waits until the bot has heard of, and dealt with, all that has happened on Discord.
    pub async fn catch_up(&self) {
        // Events arrive in order, so an answer shows that the earlier ones are in.
        self.ann.run("/help").await;
        self.settle().await;
    }

    pub async fn wait_for_health(&self, status: u16) {
        eventually("the bot's health to change", async || self.get("/health").await.0 == status).await;
    }

    /// The status and the body of one of the bot's own pages.
    pub async fn get(&self, path: &str) -> (u16, String) {
        self.request(Method::GET, path).await
    }

    /// One of the bot's metrics, without its `menagerie_`.
    pub async fn metric(&self, name: &str) -> u64 {
        let (_, text) = self.get("/metrics").await;
        let value = text.lines().find_map(|line| line.strip_prefix(&format!("menagerie_{name} "))?.parse().ok());
        value.unwrap_or_else(|| panic!("no {name} in:\n{text}"))
    }

    async fn request(&self, method: Method, path: &str) -> (u16, String) {
        let address = self.addresses().pop().expect("the bot has been started");
        let response = self.http.request(method, format!("{address}{path}")).send().await.expect("the bot answers");
        (response.status().as_u16(), response.text().await.expect("the answer is text"))
    }

    /// Where each run so far has served its health.
    fn addresses(&self) -> Vec<String> {
        let output = self.bot.output();
        let lines = output.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n'));
        lines.filter_map(|line| line.strip_prefix("Health and metrics: ")).map(str::to_owned).collect()
    }

    /// New members of the channel.
    pub fn members(&self, count: usize) -> Vec<Member> {
        (1..=count).map(|number| self.channel.member(&format!("Player {number}"))).collect()
    }

    pub fn database_path(&self) -> PathBuf {
        self.bot.folder().join("menagerie.db")
    }

    pub async fn database(&self) -> Database {
        Database::open(&self.database_path()).await
    }

    /// Runs another of the binary's commands in the bot's folder: whether it succeeded, and all it printed.
    pub fn cli(&self, arguments: &[&str]) -> (bool, String) {
        let Output { status, stdout, stderr } = self.bot.command(arguments).output().expect("the binary runs");
        (status.success(), String::from_utf8_lossy(&[stdout, stderr].concat()).into_owned())
    }

    /// Checks a record with `menagerie verify`, and returns what that says.
    pub fn verify(&self, record: &[u8]) -> String {
        std::fs::write(self.bot.folder().join("record.json"), record).expect("the folder is writable");
        let (holds, said) = self.cli(&["verify", "record.json"]);
        assert!(holds, "{said}{}", String::from_utf8_lossy(record));
        said
    }

    /// Waits for the bot to give up, and returns the one sentence with which it does.
    pub async fn last_words(&mut self) -> String {
        let status = self.bot.wait_for_exit().await;
        let output = self.bot.output();
        let last = output.lines().last().and_then(|line| line.strip_prefix("error: "));
        assert!(status.code() == Some(1) && last.is_some() && !output.contains("panicked"), "{status}\n{output}");
        last.unwrap_or_default().to_owned()
    }
}

/// Waits for something that the stand-in cannot see happen.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds().await {
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
}
