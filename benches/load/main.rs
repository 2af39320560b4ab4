//! The release binary under load from the Discord stand-in, beside a bare serenity bot.
//!
//! `cargo bench --bench load` runs every part, and `-- speed latency` the ones named. It reads
//! `/proc`, and so needs Linux. `docs/benchmarks.md` gives the method and the figures.

mod bare;
mod bystander;
mod disk;
mod drive;
mod figures;
mod homes;
mod population;
mod process;

use std::time::{Duration, Instant};

use menagerie_harness::{By, MINUTE};

use self::drive::Driver;
use self::figures::{Run, median, row};
use self::population::{Size, binary};

const PARTS: [&str; 8] = ["speed", "compare", "latency", "thinking", "soak", "scale", "calls", "bystander"];

const SMALL: Size = Size { live: 10_000, finished: 1_000, rated: 100 };
const LARGE: Size = Size { live: 100_000, finished: 1_000_000, rated: 50_000 };

/// What is compared takes turns in windows this long, so that a machine's moods hit both alike.
const WINDOW: Duration = Duration::from_secs(3);
const TURNS: usize = 3;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if arguments == ["serve"] {
        return bare::serve();
    }
    assert!(arguments.iter().all(|word| PARTS.contains(&word.as_str())), "the parts are {PARTS:?}");
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        let mut small = None;
        println!("| Figure | Measured |\n|---|---|");
        for part in PARTS.into_iter().filter(|part| arguments.is_empty() || arguments.contains(&part.to_string())) {
            if part == "bystander" {
                drop(small.take());
                bystander::measure().await;
                continue;
            }
            let driver = match &mut small {
                Some(driver) => driver,
                none => none.insert(population::driver(&binary(), SMALL).await),
            };
            match part {
                "speed" => speed(driver).await,
                "compare" => compare(driver).await,
                "latency" => latency(driver).await,
                "thinking" => thinking(driver).await,
                "soak" => soak(driver).await,
                "scale" => scale(driver).await,
                _ => calls(driver).await,
            }
        }
    });
}

async fn speed(driver: &mut Driver) {
    let mut bare = bare::driver(driver).await;
    let (mut replies, mut taps, mut typed) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..TURNS {
        replies.push(bare.flat_out(By::Buttons, WINDOW).await);
        taps.push(driver.flat_out(By::Buttons, WINDOW).await);
        typed.push(driver.flat_out(By::Commands, WINDOW).await);
    }
    let [replies, taps, typed] = [replies, taps, typed].map(Run::merged);
    row("Bare bot's replies a second", &replies.throughput());
    let share = |run: &Run| format!("**{:.2} ×**: {}", run.rate() / replies.rate(), run.throughput());
    row("Moves a second, by button", &share(&taps));
    row("Moves a second, typed", &share(&typed));
}

/// Measures moves beside the build that `MENAGERIE_BASELINE` names.
async fn compare(driver: &mut Driver) {
    let Ok(baseline) = std::env::var("MENAGERIE_BASELINE") else {
        return row("Moves against another build", "skipped, because `MENAGERIE_BASELINE` names none");
    };
    let mut baseline = population::driver(&baseline, SMALL).await;
    for (by, how) in [(By::Buttons, "by button"), (By::Commands, "typed")] {
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for _ in 0..2 * TURNS {
            for (driver, runs) in [(&mut *driver, &mut ours), (&mut baseline, &mut theirs)] {
                runs.push(driver.flat_out(by, WINDOW).await);
                // Work that is left over would otherwise slow the other build down.
                driver.world.settle().await;
            }
        }
        let [ours, theirs] = [ours, theirs].map(Run::merged);
        let measured =
            format!("**{:.2} ×**: {}, against {}", ours.rate() / theirs.rate(), ours.throughput(), theirs.throughput());
        row(&format!("Moves a second against the baseline, {how}"), &measured);
    }
}

async fn latency(driver: &mut Driver) {
    let time = 5 * WINDOW;
    row("First response at 500 a second, by button", &driver.paced(By::Buttons, 500, time).await.latency());
    row("The same, typed", &driver.paced(By::Commands, 500, time).await.latency());
}

async fn thinking(driver: &mut Driver) {
    let time = 3 * WINDOW;
    for _ in 0..5 {
        let alone = driver.paced(By::Buttons, 500, time).await;
        let (beside, thoughts) = driver.paced_beside_computers(50, 500, time).await;
        let (ratio, rate) =
            (beside.percentile(99).div_duration_f64(alone.percentile(99)), thoughts as f64 / time.as_secs_f64());
        let measured = format!(
            "**{ratio:.2} ×**: {} against {}; {rate:.0} computer moves a second",
            beside.latency(),
            alone.latency()
        );
        row("First response with 50 games thinking, against none", &measured);
    }
}

async fn soak(driver: &mut Driver) {
    let (mut moves, mut sizes) = (0, Vec::new());
    for _ in 0..6 {
        moves += driver.flat_out(By::Buttons, Duration::from_secs(15)).await.moves();
        sizes.push(format!("{:.0}", process::megabytes(driver.world.bot.pid(), "VmRSS")));
    }
    let peak = process::megabytes(driver.world.bot.pid(), "VmHWM");
    let measured = format!("{} MB over {moves} moves; peak {peak:.0} MB", sizes.join(", "));
    row("Resident memory, every 15 s flat out", &measured);
}

async fn scale(small: &mut Driver) {
    let mut large = population::driver(&binary(), LARGE).await;
    let mut halls = [small, &mut large];
    let mut runs = [(); 2].map(|()| Vec::new());
    let (mut leaderboards, mut starts) = ([(); 2].map(|()| Vec::new()), [(); 2].map(|()| Vec::new()));
    for driver in &mut halls {
        // Both have stood idle, and their first moves would each send a notification.
        driver.rounds(By::Buttons, 3).await;
    }
    for _ in 0..TURNS {
        for (case, driver) in halls.iter_mut().enumerate() {
            runs[case].push(driver.flat_out(By::Buttons, WINDOW).await);
            for _ in 0..100 {
                leaderboards[case].push(driver.world.ann.run("/leaderboard").response().await.latency);
            }
        }
    }
    let memory = process::megabytes(halls[1].world.bot.pid(), "VmHWM");
    for _ in 0..5 {
        for (case, driver) in halls.iter_mut().enumerate() {
            assert!(driver.world.bot.terminate().await.success());
            let began = Instant::now();
            driver.world.start().await;
            driver.one_move().await;
            starts[case].push(began.elapsed());
        }
    }
    let report = |figure: &str, costs: [Duration; 2]| {
        let [small, large] = costs;
        let measured = format!("**{:.2} ×**: {large:.2?} against {small:.2?}", large.div_duration_f64(small));
        row(&format!("Large case: {figure}"), &measured);
    };
    report("a move, flat out", runs.map(|runs| Duration::from_secs_f64(1.0 / Run::merged(runs).rate())));
    report("from start-up to the first move", starts.map(median));
    report("`/leaderboard`", leaderboards.map(median));
    let file = std::fs::metadata(large.world.database_path()).unwrap().len() / 1_000_000;
    row("Large case: size", &format!("peak {memory:.0} MB resident; a file of {file} MB"));
}

/// Requests for each move, as the next player's last move recedes and then the board's token expires.
async fn calls(driver: &mut Driver) {
    driver.keep(200);
    driver.rounds(By::Buttons, 3).await;
    for (gap, when) in [(0, "seconds"), (3 * MINUTE, "3 minutes"), (20 * MINUTE, "20 minutes")] {
        for (by, how) in [(By::Buttons, "by button"), (By::Commands, "typed")] {
            let mut last = None;
            // The first round clears up after the case before.
            for _ in 0..2 {
                driver.world.skip(gap).await;
                last = Some(driver.rounds(by, 1).await);
            }
            row(&format!("REST calls a move, {how}, {when} apart"), &last.unwrap().calls());
        }
    }
}
