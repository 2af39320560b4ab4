//! Many tables at once, played at random under random faults, and then audited.
//!
//! `SIMULATION_INTERACTIONS` sets the size and `SIMULATION_SEED` the choices of players and faults.
//! The bot's luck and the machine's timing are not seeded, so a seed repeats a run only roughly.

mod abuse;
pub mod audit;
mod busy_channel;
mod clocks;
mod endings;
mod faults;
mod pings;

use std::collections::HashMap;

use fastrand::Rng;
use menagerie_harness::HOUR;

use self::busy_channel::BusyChannel;
use crate::world;

const CHANNELS: usize = 40;
/// Faults take seconds, so a long run spreads about this many out.
const MOST_FAULTS: usize = 600;

fn setting(name: &str, default: usize) -> usize {
    std::env::var(name).map_or(default, |value| value.parse().expect("a whole number"))
}

#[tokio::test]
async fn under_random_faults_every_game_equals_its_record_and_the_ratings_equal_the_results() {
    let (wanted, seed) = (setting("SIMULATION_INTERACTIONS", 2500), setting("SIMULATION_SEED", 1));
    let mut rng = Rng::with_seed(seed as u64);
    let mut world = world().await;
    world.discord.configure(|config| {
        config.history = false;
        // A long run restarts more often than a day allows.
        config.identifies_left = u32::MAX;
    });
    let servers = [world.channel.server(), world.discord.server("Marsh")];
    let crowds = servers.map(|server| server.channel("hall")).map(|hall| {
        ["A", "B", "C", "D", "E", "F", "G", "H"].repeat(3).into_iter().map(|name| hall.member(name)).collect::<Vec<_>>()
    });
    let mut busy_channels: Vec<_> =
        (0..CHANNELS).map(|number| BusyChannel::new(&crowds[number % 2], rng.fork())).collect();

    let (mut sent, mut faults, mut shown) = (0, faults::Deck::new(rng.fork()), HashMap::new());
    let (mut clocks, mut pings) = (clocks::Referee::default(), pings::Listener::default());
    let rounds_per_fault = (wanted / CHANNELS / MOST_FAULTS).max(3);
    while sent < wanted {
        sent += busy_channels.iter_mut().map(BusyChannel::act).sum::<usize>();
        if rng.usize(..rounds_per_fault) == 0 {
            faults.strike(&mut world, &busy_channels).await;
        }
        for busy_channel in &mut busy_channels {
            busy_channel.watch(&mut shown).await;
        }
        clocks.look(&world, &mut busy_channels, faults.skipped).await;
        pings.look(&world, &busy_channels).await;
        faults.heal(&mut world, false).await;
    }

    faults.heal(&mut world, true).await;
    world.discord.clear_faults();
    world.catch_up().await;
    // Until every live game has run out, one player after another, and every live lobby has expired.
    for hours in 1..=6 {
        world.skip(HOUR).await;
        clocks.look(&world, &mut busy_channels, faults.skipped + hours * HOUR).await;
    }
    let told = pings.assert_all_are_told(&world, &busy_channels).await;
    world.restart().await;
    world.skip(HOUR).await;
    pings.assert_nobody_is_told_again(&busy_channels);
    let (games, finished) = audit::games(&world, &busy_channels, &shown).await;
    let rated = audit::ratings(&world).await;
    endings::assert_every_game_ends(&mut world).await;
    println!(
        "{sent} interactions, {} faults, {games} games, {finished} finished, {rated} rated, {} fair time-outs, {told} told",
        faults.struck, clocks.time_outs
    );
    assert!(rated > 0 && told > 0 && clocks.time_outs > 0 && !world.bot.output().contains("panicked"));
}
