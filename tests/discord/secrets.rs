//! Nothing gives away a deal, a scouted tile, a hand or a token.

use menagerie_harness::{Board, By, Table, World, assert_has, assert_private};
use menagerie_standin::{Fault, Member, Route, TOKEN};
use serde_json::Value;

use crate::BINARY;

/// A bot that logs all that it can be made to.
async fn talkative() -> World {
    let mut world = World::new(BINARY);
    world.bot.env("RUST_LOG", "trace");
    world.start().await;
    world
}

async fn seed(world: &World, table: &Table) -> String {
    let sql = format!("SELECT lower(hex(seed)) FROM games WHERE id = {}", table.id);
    world.database().await.rows::<(String,)>(&sql).await.remove(0).0
}

/// `text` with the numbers that differ from run to run left out: ids, times and the seed's hash.
fn steady(text: &str) -> String {
    let varies = |word: &str| word.len() >= 10 && word.chars().all(|c| c.is_ascii_hexdigit());
    let words = text.split_inclusive(|c: char| !c.is_ascii_alphanumeric());
    words.filter(|word| !varies(word.trim_end_matches(|c: char| !c.is_ascii_alphanumeric()))).collect()
}

/// All that can be had from a duel without being a scout: boards, button ids, suggestions, refusals and the record.
async fn pry(world: &World, table: &Table) -> String {
    let (ann, bob, cat) = (&world.ann, &world.bob, world.channel.member("Cat"));
    let board = ann.run("/beast board").await;
    let mut seen = format!("{} {:?}", board.content, board.rows);
    for square in ["a1", "b2", "c3", "d4"] {
        for sent in [
            ann.run(&format!("/beast move from:{square} to:b1")),
            bob.run(&format!("/beast flip square:{square}")),
            cat.tap(&board, square),
            ann.tap_raw(&board, &board.id_for(&format!("@{square}"))),
        ] {
            let refusal = sent.await;
            assert!(refusal.private);
            seen += &format!("{} {:?}", refusal.content, refusal.rows);
        }
    }
    for sent in [cat.tap(&board, "My view"), cat.run("/beast tiles"), cat.run("/beast board"), cat.tap(&board, "More")]
    {
        let reply = sent.await;
        seen += &format!("{} {:?}", reply.content, reply.rows);
    }
    for (command, option) in [("/beast flip", "square"), ("/beast move", "from"), ("/beast move from:a1", "to")] {
        seen += &format!("{:?}", ann.autocomplete(command, option, "").choices().await);
    }
    steady(&(seen + &String::from_utf8(table.record().await).unwrap()))
}

#[tokio::test]
async fn a_duel_looks_the_same_whatever_its_deal() {
    let world = talkative().await;
    let table = Table::duel(&world.ann, &world.bob, "scout:true").await;
    let mut looks = Vec::new();
    for deal in ["11", "22"] {
        world.database().await.run(&format!("UPDATE games SET seed = x'{}'", deal.repeat(32))).await;
        world.settle().await;
        let scouted = world.ann.tap(&table.board(), "My view").await;
        assert_private(&scouted, "Face down, but you know");
        assert_ne!(scouted.content, world.bob.run("/beast tiles").await.content);
        looks.push((pry(&world, &table).await, scouted.content));
    }
    assert_eq!(looks[0].0, looks[1].0);
    assert_ne!(looks[0].1, looks[1].1, "the deal did not change");
}

#[tokio::test]
async fn the_seed_is_secret_until_the_game_ends_and_no_log_line_holds_a_secret_or_a_token() {
    let mut world = talkative().await;
    let table = Table::duel(&world.ann, &world.bob, "scout:true").await;
    let seed = seed(&world, &table).await;
    let scouted = world.ann.run("/beast tiles").await;
    // Failures are what gets logged.
    world.discord.inject(Route::Callback, Fault::DropBefore, 1);
    world.discord.inject(Route::DeleteReply, Fault::Error { status: 401, code: 50027 }, 1);
    table.step(By::Commands).await;
    world.discord.gateway().request_reconnect();
    let tap = table.send(By::Buttons);
    tap.reply().await;
    world.discord.inject(Route::Callback, Fault::Error { status: 404, code: 10062 }, 1);
    world.bob.run("/beast tiles");
    world.bot.wait_for_output("an answer was not delivered").await;

    let running = String::from_utf8(table.record().await).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&running).unwrap()["moves"].as_array().unwrap().len(), 2);
    assert!(!running.contains(&seed) && !format!("{:?}", world.discord.requests()).contains(&seed));
    table.resign(&world.ann).await;
    assert_has(&String::from_utf8(table.record().await).unwrap(), &seed);

    world.bot.kill();
    let log = world.bot.output();
    assert_has(
        &log,
        &format!("server={} channel={} game={}", world.channel.server().id(), world.channel.id(), table.id),
    );
    let (token, animal) = (tap.token(), scouted.content.lines().find(|line| line.contains(" hides the ")).unwrap());
    let secrets = [
        TOKEN,
        &token[..16],
        &seed,
        animal.trim_end_matches('.').rsplit(' ').next().filter(|name| name.len() > 3).unwrap_or(animal),
    ];
    for secret in secrets.into_iter().chain(["🔴", "🟦"]) {
        assert!(!log.contains(secret), "{secret} is in:\n{log}");
    }
}

#[tokio::test]
async fn a_rock_paper_scissors_hand_stays_private_until_both_are_in() {
    let mut looks = Vec::new();
    for hand in ["Rock", "Scissors"] {
        let mut world = talkative().await;
        let (ann, bob) = (world.ann.clone(), world.bob.clone());
        let challenge = ann.run(&format!("/beast duel opponent:{bob} first:rock-paper-scissors")).await;
        let hands = bob.tap(&challenge, "Accept").await;
        assert_private(&ann.tap(&hands, hand).await, hand);
        world.settle().await;
        let seen =
            [world.channel.message(hands.id).unwrap(), bob.run("/beast record").await, bob.run("/beast tiles").await];
        looks.push(steady(&format!("{:?}", seen.map(|message| (message.content, message.rows, message.files)))));
        assert_has(&bob.tap(&hands, "Paper").await.content, hand);
        world.bot.kill();
        assert!(!world.bot.output().to_lowercase().contains(&hand.to_lowercase()));
    }
    assert_eq!(looks[0], looks[1]);
}

#[tokio::test]
async fn a_classic_hand_is_shown_to_its_holder_alone() {
    let world = talkative().await;
    let table = Table::race(&world.members(2), "rules:classic").await;
    let holder: Member = table.mover().clone();
    table.play("a5", By::Buttons).await;
    let other = table.mover();
    let board = table.play("a2", By::Commands).await;
    let hand_of = async |player: &Member| -> u32 {
        let plan = player.tap(&board, "Plan").await;
        assert!(plan.private);
        plan.content.split_once("You have **").unwrap().1.split_once("**").unwrap().0.parse().unwrap()
    };
    let carrots = hand_of(&holder).await.to_string();
    let own_carrots = hand_of(other).await;

    let spectator = world.channel.member("Cat");
    let mut seen = vec![board.clone()];
    for sent in [
        other.tap(&board, "Move"),
        other.run("/hare options"),
        other.run("/hare move steps:40"),
        spectator.run("/hare board"),
    ] {
        seen.push(sent.await);
    }
    for message in seen {
        let words: Vec<_> = message.content.split(|c: char| !c.is_ascii_alphanumeric()).collect();
        assert!(!words.contains(&carrots.as_str()), "{carrots} carrots show on\n{message}");
        // A menu of moves gives a hand away, so the rival's menus must follow from their own.
        for entry in message.menus().flat_map(|menu| &menu.options) {
            assert!(message.private, "{message}");
            let numbers: Vec<u32> = entry.label.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
            if let [_, paid, kept] = numbers[..] {
                assert_eq!(paid + kept, own_carrots, "{message}");
            }
        }
    }
    let suggested = other.autocomplete("/hare move", "steps", "").choices().await;
    assert_has(&suggested[0].name, "run A to 3");
}
