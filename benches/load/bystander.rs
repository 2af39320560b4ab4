//! A member of one server plays on, while another server has the bot do the most that one can.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use menagerie_harness::{By, Database, Table};
use menagerie_standin::{Fault, Member, Permission, Route};
use tokio::time::sleep;

use crate::disk::DiskProbe;
use crate::drive::Driver;
use crate::figures::row;
use crate::population::{binary, quiet_world, start};
use crate::{homes, process};

const MOVES_A_SECOND: u32 = 100;
/// The bystander plays until the load is over, but for at least and at most this long.
const SHORTEST: Duration = Duration::from_secs(2);
const LONGEST: Duration = Duration::from_secs(12);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Load {
    Void,
    Removal,
    Erasure,
    Forget,
    TimeOuts,
    Downloads,
    Tournament,
    ComputerGames,
    SlowDeletions,
}

pub async fn measure() {
    let growing = [
        (Load::Void, 10_000, "voiding the oldest of # rated games among 5,000 members"),
        (Load::Removal, 10_000, "removal from a server with # open games"),
        (Load::Erasure, 100_000, "erasing a server with # games"),
        (Load::Forget, 10_000, "`/forget` by a member with # games"),
        (Load::TimeOuts, 10_000, "# time-outs at once"),
        (Load::Downloads, 1_000, "200 taps on Download with # games"),
    ];
    for (load, usual, what) in growing {
        for games in [usual, 10 * usual] {
            beside(load, games, &what.replace('#', &games.to_string())).await;
        }
    }
    beside(Load::Tournament, 1, "the first round of a tournament of 64").await;
    beside(Load::ComputerGames, 1, "the opening of 50 games against the computer at once").await;
    beside(Load::SlowDeletions, 1, "deletions that take 14 s, at 30 typed commands a second").await;
    homes::measure(MOVES_A_SECOND).await;
}

async fn beside(load: Load, games: usize, what: &str) {
    let mut world = quiet_world(&binary());
    world.start().await;
    let channel = world.discord.server("Busy").channel("games");
    let (admin, rival) = (channel.member("Admin").with_permission(Permission::ManageServer), channel.member("Rival"));
    let original = Table::duel(&admin, &rival, if load == Load::TimeOuts { "pace:live" } else { "" }).await;
    for _ in 0..10 {
        original.step(By::Commands).await;
    }
    if ![Load::Removal, Load::TimeOuts, Load::SlowDeletions].contains(&load) {
        original.resign(&rival).await;
    }
    assert!(world.bot.terminate().await.success());

    let mut database = world.database().await;
    let members = if load == Load::Void { 5_000 } else { 50 };
    database.copy_duel(original.id, games, members, [Load::Forget, Load::Downloads].contains(&load)).await;
    // No channel can hold more open games.
    let others = (1..games / 200).filter(|_| load == Load::TimeOuts).map(|_| channel.server().channel("games").id());
    let channels: Vec<u64> = std::iter::once(channel.id()).chain(others).collect();
    database
        .run(&format!("UPDATE games SET channel = '{channels:?}' ->> ((id - 1) % {}) WHERE open", channels.len()))
        .await;
    start(&mut world).await;
    let mut driver = Driver::of_bystanders(world).await;

    let is_over = Arc::new(AtomicBool::new(false));
    let (flag, longest) = (Arc::clone(&is_over), if load == Load::Void { Duration::MAX } else { LONGEST });
    prepare(load, &mut driver, &mut database, &admin).await;
    let loading = tokio::spawn(async move {
        cause(load, &admin, original).await;
        while database.number("SELECT EXISTS (SELECT 1 FROM jobs WHERE runner = 'app')").await > 0 {
            sleep(Duration::from_millis(200)).await;
        }
        flag.store(load != Load::TimeOuts, Relaxed);
    });
    let probe = DiskProbe::start(&driver.world.database_path().with_file_name(""));
    // A move that is refused fails the run.
    let run =
        driver.paced_while(MOVES_A_SECOND, |time| time < SHORTEST || time < longest && !is_over.load(Relaxed)).await;
    let disk = probe.finish();
    loading.abort();
    assert!(!loading.await.is_err_and(|error| error.is_panic()));
    let (peak, ended) =
        (process::megabytes(driver.world.bot.pid(), "VmHWM"), if is_over.load(Relaxed) { "over" } else { "going on" });
    let cost = format!("{ended} after {:.1?} and {:.1?} of the processor; peak {peak:.0} MB", run.elapsed, run.bot_cpu);
    let writer = longest_writer_steps(&driver.world.get("/metrics").await.1);
    row(
        &format!("A bystander during {what}"),
        &format!(
            "{}; {writer}; the disk alone {disk:.0?}; {cost}; {} answers of 429",
            run.latency(),
            run.refused_requests
        ),
    );
    driver.world.bot.kill();
}

/// Reads from the bot's metrics how long the slowest turn, commit and checkpoint held the database's writer.
fn longest_writer_steps(metrics: &str) -> String {
    let longest = |name: &str| {
        let prefix = format!("menagerie_{name}_seconds_bucket{{le=\"");
        let buckets: Vec<_> =
            metrics.lines().filter_map(|line| line.strip_prefix(&prefix)?.split_once("\"} ")).collect();
        let total = buckets.last()?.1;
        buckets.iter().find(|bucket| bucket.1 == total).map(|(bound, _)| format!("{name} ≤ {bound} s"))
    };
    ["writer_turn", "commit", "checkpoint_pause"].into_iter().filter_map(longest).collect::<Vec<_>>().join(", ")
}

/// Sets up the loads that need the stand-in's or the database's help.
async fn prepare(load: Load, driver: &mut Driver, database: &mut Database, admin: &Member) {
    match load {
        Load::Erasure => {
            admin.channel().server().delete();
            driver.world.catch_up().await;
            let sql = "INSERT INTO jobs (runner, queue, job, added_at, due_at)
                       SELECT 'app', job, job, 0, 0 FROM (SELECT json_object('erase-server', id) AS job FROM servers WHERE gone_at)";
            database.run(sql).await;
            driver.world.restart().await;
        }
        Load::TimeOuts => {
            driver.world.bot.kill();
            database.run("UPDATE games SET deadline = 1, wake_at = 1 WHERE pace = 'live'").await;
            start(&mut driver.world).await;
        }
        Load::SlowDeletions => {
            driver.world.discord.inject(Route::DeleteReply, Fault::DelayBefore(Duration::from_secs(14)), usize::MAX)
        }
        _ => {}
    }
}

async fn cause(load: Load, admin: &Member, original: Table) {
    let confirm = async |command: &str| {
        let question = admin.run(command).await;
        admin.tap_raw(&question, &question.buttons().find(|button| button.style == 4).unwrap().custom_id).await
    };
    match load {
        Load::Void => drop(confirm(&format!("/table void number:{}", original.id)).await),
        Load::Forget => drop(confirm("/forget").await),
        Load::Removal => {
            admin.channel().server().delete();
            sleep(Duration::from_millis(200)).await;
        }
        Load::Downloads => {
            let question = admin.run("/forget").await;
            for tap in (0..200).map(|_| admin.tap_raw(&question, "export:0:0:")).collect::<Vec<_>>() {
                tap.await;
            }
        }
        Load::Tournament => {
            admin.run("/tournament create game:beast format:swiss").await;
            for _ in 1..64 {
                admin.channel().member("Entrant").run("/tournament join").await;
            }
            admin.run("/tournament start").await;
        }
        Load::ComputerGames => {
            sleep(SHORTEST / 4).await;
            let open = |_| admin.channel().member("Challenger").run("/beast computer level:hard first:opponent");
            for opening in (0..50).map(open).collect::<Vec<_>>() {
                assert!(!opening.await.private);
            }
        }
        Load::SlowDeletions => loop {
            drop(admin.run("/beast board"));
            sleep(Duration::from_secs(1) / 30).await;
        },
        Load::Erasure | Load::TimeOuts => {}
    }
}
