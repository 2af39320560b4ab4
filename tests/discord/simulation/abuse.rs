//! Members who try to pester, to stall and to farm ratings, by seeded random choices.

use std::collections::HashSet;
use std::time::Instant;

use fastrand::Rng;
use menagerie_harness::{DAY, HOUR, MINUTE, World};
use menagerie_standin::{Member, Message};

use super::{endings, setting};
use crate::world;

/// A ping, and the earliest and the latest second at which it can have been sent.
struct Ping {
    victim: u64,
    earliest: u64,
    latest: u64,
}

#[tokio::test]
async fn whatever_members_try_games_end_records_verify_and_pings_stay_within_the_budget() {
    let mut rng = Rng::with_seed(setting("SIMULATION_SEED", 1) as u64);
    let mut world = world().await;
    let victims = world.members(14);

    assert_within_budget(&pester(&mut world, &victims, &mut rng).await);
    farm(&world, &mut rng).await;
    stall(&mut world, &mut rng).await;
    endings::assert_every_game_ends(&mut world).await;

    let (help, mut database) = (world.ann.run("/help").await, world.database().await);
    for (id,) in database.rows::<(i64,)>("SELECT id FROM games WHERE stage = 'over'").await {
        world.verify(&world.ann.tap_raw(&help, &format!("record:{id}:0:")).await.files[0].bytes);
    }
    let log = world.bot.output();
    assert!(!log.contains("panicked"));
    for member in victims.iter().chain([&world.ann, &world.bob]) {
        assert!(!log.contains(&member.id().to_string()), "the log names {member}");
    }
}

/// Taps the button of a question that says yes, if the message has one.
async fn confirm(member: &Member, question: &Message) {
    const DANGER: u64 = 4;
    if let Some(yes) = question.buttons().find(|button| button.style == DANGER) {
        member.tap_raw(question, &yes.custom_id).await;
    }
}

async fn forget(member: &Member) {
    confirm(member, &member.run("/forget").await).await;
}

/// Ann tries every way of pinging `victims`, who do nothing. So each of their pings is one that she caused at will.
async fn pester(world: &mut World, victims: &[Member], rng: &mut Rng) -> Vec<Ping> {
    let pest = world.ann.clone();
    victims[0].run("/hare start pace:slow").await;
    let (began, mut skipped, mut pings) = (Instant::now(), 0, Vec::new());
    for _ in 0..150 {
        let before: Vec<usize> = victims.iter().map(Member::pings).collect();
        let earliest = skipped + began.elapsed().as_secs();
        let victim = if rng.u8(..4) == 0 { &victims[0] } else { &victims[rng.usize(..victims.len())] };
        match rng.u8(..20) {
            0 => forget(&pest).await,
            1 => {
                let seconds = rng.u64(MINUTE..20 * MINUTE);
                world.skip(seconds).await;
                skipped += seconds;
            }
            2..=4 => {
                pest.run("/hare join").await;
                pest.run("/hare leave").await;
            }
            5..=11 => {
                let challenge = pest.run(&format!("/beast duel opponent:{victim}")).await;
                world.settle().await;
                pest.tap(&challenge, "Withdraw").await;
            }
            _ => {
                pest.run("/tournament create game:beast").await;
                pest.run(&format!("/tournament add member:{victim}")).await;
                pest.run(&format!("/tournament remove member:{victim}")).await;
            }
        }
        world.settle().await;
        let latest = skipped + began.elapsed().as_secs() + 2;
        for (victim, before) in victims.iter().zip(before) {
            pings.extend((before..victim.pings()).map(|_| Ping { victim: victim.id(), earliest, latest }));
        }
    }
    pings
}

fn assert_within_budget(pings: &[Ping]) {
    assert!(pings.len() > 10, "only {} pings were sent", pings.len());
    for (index, first) in pings.iter().enumerate() {
        let within = |seconds: u64| pings[index..].iter().filter(move |ping| ping.latest < first.earliest + seconds);
        let to_one = within(HOUR).filter(|ping| ping.victim == first.victim).count();
        let victims: HashSet<u64> = within(10 * MINUTE).map(|ping| ping.victim).collect();
        assert!(to_one <= 3 && victims.len() <= 10, "{to_one} pings to one member, and {} members", victims.len());
    }
}

/// Bob and a second account end rated duels without playing them, which must earn neither a rating.
async fn farm(world: &World, rng: &mut Rng) {
    let (farmer, puppet) = (&world.bob, world.channel.member("Puppet"));
    for _ in 0..10 {
        farmer.run(&format!("/beast duel opponent:{puppet} first:challenger")).await;
        puppet.run("/beast accept").await;
        if rng.bool() {
            farmer.run("/beast flip square:a1").await;
        }
        match rng.u8(..3) {
            0 => confirm(&puppet, &puppet.run("/beast resign").await).await,
            1 => forget(&puppet).await,
            _ => {
                puppet.run("/beast flip square:b1").await;
                farmer.run("/beast draw").await;
                puppet.run("/beast draw").await;
            }
        }
    }
    let mut database = world.database().await;
    assert_eq!(database.number("SELECT count(*) FROM games WHERE stage = 'over' AND rated").await, 10);
    assert_eq!(database.number("SELECT count(*) FROM ratings").await, 0);
}

/// Ann is to move in a duel at each pace, and does anything but that. Bob only waits, and must win each.
async fn stall(world: &mut World, rng: &mut Rng) {
    const TRICKS: [&str; 8] = [
        "/preferences away:1",
        "/preferences away:3",
        "/preferences away:0",
        "/table pause",
        "/table resume",
        "/beast draw",
        "/beast undo",
        "/beast board",
    ];
    /// The 30 days of a turn without a clock, the 30 days away, and one skip.
    const LONGEST_STALL: u64 = 63 * DAY;

    let mut stallers = Vec::new();
    for pace in ["live", "casual", "relaxed", "slow", "none"] {
        let channel = world.channel.server().channel(pace);
        let (staller, waiter) = (world.ann.at(&channel), world.bob.at(&channel));
        staller.run(&format!("/beast duel opponent:{waiter} first:challenger pace:{pace}")).await;
        waiter.run("/beast accept").await;
        staller.run("/beast flip square:a1").await;
        waiter.run("/beast flip square:b1").await;
        stallers.push(staller);
    }
    let mut stalled = 0;
    while world.database().await.number("SELECT count(*) FROM games WHERE stage = 'running'").await > 0 {
        assert!(stalled < LONGEST_STALL, "a game has been stalled for {} days", stalled / DAY);
        for staller in &stallers {
            staller.run(TRICKS[rng.usize(..TRICKS.len())]).await;
        }
        let seconds = rng.u64(HOUR..3 * DAY);
        world.skip(seconds).await;
        stalled += seconds;
    }
    let wins = format!(
        "SELECT count(*) FROM seats JOIN games ON id = game WHERE member = {} AND place = 1 AND ending = 'timeout'",
        world.bob.id()
    );
    assert_eq!(world.database().await.number(&wins).await, 5);
}
