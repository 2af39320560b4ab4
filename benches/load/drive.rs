//! Members who play many games at once, flat out or at a set pace.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use menagerie_harness::{Board, By, Table, World, typed};
use menagerie_standin::{Member, Message};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use crate::figures::Run;
use crate::process;

/// How many interactions await their answer when playing flat out.
const IN_FLIGHT: usize = 64;

/// A channel with one live game. When that ends, its players start another.
pub struct Game {
    pub players: Vec<Member>,
    pub board: Message,
    /// Whether the board is the bare bot's, which never changes.
    pub is_fixed: bool,
}

impl Game {
    /// Plays a random move, and returns the time to its first response.
    pub async fn play(&mut self, by: By) -> Duration {
        let (board, moves) = (&self.board, self.board.moves());
        let mover = self.players.iter().find(|player| self.is_fixed || Some(player.id()) == board.mover()).unwrap();
        let mv = fastrand::choice(&moves).unwrap_or_else(|| panic!("no move is offered:\n{board}"));
        let sent = match by {
            By::Commands => mover.run(&typed(board.kind(), mv)),
            By::Buttons => mover.tap_raw(board, &board.id_for(mv)),
        };
        let (latency, mut reply) = (sent.response().await.latency, sent.reply().await);
        if reply.private && reply.content.starts_with("Done.") {
            reply = sent.follow_up(0).await;
        }
        assert!(!reply.private && (self.is_fixed || reply.number() > board.number()), "{mv} was answered\n{reply}");
        if reply.is_final() {
            // Or the stand-in would grow without end.
            mover.channel().delete_message(&reply);
            reply = begin(reply.kind(), &self.players).await.board();
        }
        self.board = reply;
        latency
    }
}

pub async fn begin(kind: &str, players: &[Member]) -> Table {
    if kind == "hare" { Table::race(players, "").await } else { Table::duel(&players[0], &players[1], "").await }
}

/// Runs `visit` on every item, [`IN_FLIGHT`] at a time.
pub async fn each<T, F: Future<Output = Game> + Send + 'static>(
    items: Vec<T>,
    visit: impl Fn(T) -> F,
) -> VecDeque<Game> {
    let (mut running, mut games) = (JoinSet::new(), VecDeque::new());
    for item in items {
        if running.len() == IN_FLIGHT {
            games.push_back(running.join_next().await.unwrap().unwrap());
        }
        running.spawn(visit(item));
    }
    games.extend(running.join_all().await);
    games
}

/// A running bot and its games, which take turns to move.
pub struct Driver {
    pub world: World,
    pub games: VecDeque<Game>,
}

/// When the next move is sent.
#[derive(Clone, Copy)]
enum Pace {
    FlatOut,
    /// On schedule, whether or not earlier ones have been answered.
    Every(Duration),
}

impl Driver {
    /// Begins 200 duels in the world's own server.
    pub async fn of_bystanders(world: World) -> Self {
        let seat = |_| ["One", "Two"].map(|name| world.channel.server().channel("quiet").member(name));
        let play = async |[one, two]: [Member; 2]| {
            let players = vec![two.at(one.channel()), one];
            Game { board: begin("beast", &players).await.board(), players, is_fixed: false }
        };
        Self { games: each((0..200).map(seat).collect(), play).await, world }
    }

    pub async fn flat_out(&mut self, by: By, time: Duration) -> Run {
        self.run(by, Pace::FlatOut, |_, elapsed| elapsed < time).await
    }

    pub async fn paced(&mut self, by: By, rate: u32, time: Duration) -> Run {
        self.run(by, Pace::Every(Duration::from_secs(1) / rate), |_, elapsed| elapsed < time).await
    }

    /// Paced moves for as long as `goes_on`, which is told how long that has been.
    pub async fn paced_while(&mut self, rate: u32, goes_on: impl Fn(Duration) -> bool) -> Run {
        self.run(By::Buttons, Pace::Every(Duration::from_secs(1) / rate), |_, elapsed| goes_on(elapsed)).await
    }

    /// So many moves in every game, counting all the requests that follow from them.
    pub async fn rounds(&mut self, by: By, rounds: usize) -> Run {
        let (moves, before) = (rounds * self.games.len(), self.usage());
        let run = self.run(by, Pace::FlatOut, |sent, _| sent < moves).await;
        self.world.settle().await;
        let run = self.since(before, run);
        assert_eq!(run.refused_requests, 0, "the bot went over a rate limit");
        run
    }

    pub async fn one_move(&mut self) {
        self.run(By::Buttons, Pace::FlatOut, |sent, _| sent == 0).await;
    }

    /// Leaves all but so many games idle from now on.
    pub fn keep(&mut self, games: usize) {
        self.games.truncate(games);
    }

    /// Paced moves, while members answer a hard computer at once in other games. Also counts its moves.
    pub async fn paced_beside_computers(&mut self, games: usize, rate: u32, time: Duration) -> (Run, usize) {
        let (mut opponents, thoughts) = (JoinSet::new(), Arc::new(AtomicUsize::new(0)));
        for _ in 0..games {
            let member = self.world.channel.server().channel("computer").member("Challenger");
            opponents.spawn(keep_a_computer_thinking(member, thoughts.clone()));
        }
        // Opening them all in one instant is a burst of commands, and not the thinking that is measured.
        self.paced(By::Buttons, rate, Duration::from_secs(1)).await;
        thoughts.store(0, Relaxed);
        let run = self.paced(By::Buttons, rate, time).await;

        assert!(opponents.try_join_next().is_none(), "a game against the computer failed");
        opponents.shutdown().await;
        self.world.catch_up().await;
        (run, thoughts.load(Relaxed))
    }

    async fn run(&mut self, by: By, pace: Pace, goes_on: impl Fn(usize, Duration) -> bool) -> Run {
        let (before, began) = (self.usage(), Instant::now());
        let (mut running, mut latencies) = (JoinSet::new(), Vec::new());
        for sent in (0..).take_while(|&sent| goes_on(sent, began.elapsed())) {
            let mut done = match pace {
                Pace::FlatOut if running.len() == IN_FLIGHT => running.join_next().await,
                Pace::FlatOut => None,
                Pace::Every(gap) => {
                    sleep_until(began + gap * sent as u32).await;
                    None
                }
            };
            while let Some(finished) = done.take().or_else(|| running.try_join_next()) {
                let (latency, game) = finished.unwrap();
                latencies.push(latency);
                self.games.push_back(game);
            }
            let mut game = self.games.pop_front().expect("the bot keeps up");
            running.spawn(async move { (game.play(by).await, game) });
        }
        for (latency, game) in running.join_all().await {
            latencies.push(latency);
            self.games.push_back(game);
        }
        self.since(before, Run { latencies, elapsed: began.elapsed(), ..Run::default() })
    }

    fn usage(&self) -> Run {
        let counters = self.world.discord.counters();

        Run {
            bot_cpu: process::cpu(self.world.bot.pid()),
            own_cpu: process::cpu(std::process::id()),
            requests: counters.calls.values().sum(),
            limited_requests: counters.limited_calls(),
            refused_requests: counters.rate_limited,
            ..Run::default()
        }
    }

    fn since(&self, before: Run, run: Run) -> Run {
        let now = self.usage();

        Run {
            bot_cpu: now.bot_cpu - before.bot_cpu,
            own_cpu: now.own_cpu - before.own_cpu,
            requests: now.requests - before.requests,
            limited_requests: now.limited_requests - before.limited_requests,
            refused_requests: now.refused_requests - before.refused_requests,

            ..run
        }
    }
}

async fn keep_a_computer_thinking(member: Member, thoughts: Arc<AtomicUsize>) {
    loop {
        let mut board = member.run("/beast computer level:hard first:opponent").await;
        while !board.is_final() {
            let is_ready = |now: &Message| now.id == board.id && (now.mover().is_some() || now.is_final());
            board = member.channel().wait_for(is_ready).await;
            thoughts.fetch_add(1, Relaxed);
            if let Some(mv) = fastrand::choice(board.moves()) {
                board = member.tap_raw(&board, &board.id_for(&mv)).await;
            }
        }
    }
}
