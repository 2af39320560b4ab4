//! Boards in the bot's own emoji, and every way back to the plain form.

use std::time::Duration;

use menagerie_harness::{Board, By, HOUR, MINUTE, Table, World, assert_has};
use menagerie_standin::{Emoji, Fault, Message, ResponseKind, Route};
use tokio::sync::OnceCell;

use crate::BINARY;

const FELL_BACK: &str = "sent in the plain form instead";

/// The names of the bot's emoji. Drawing them takes a debug build seconds, so these tests share one upload.
async fn names() -> &'static [String] {
    static NAMES: OnceCell<Vec<String>> = OnceCell::const_new();
    let upload = async || {
        let mut world = World::new(BINARY);
        world.start_drawn().await;
        world.discord.emoji().into_iter().map(|emoji| emoji.name).collect()
    };
    NAMES.get_or_init(upload).await
}

/// A bot that is not started yet, and whose application has all but so many of its emoji.
async fn world_lacking(missing: usize) -> World {
    let (names, mut world) = (names().await, World::new(BINARY));
    names[missing..].iter().for_each(|name| drop(world.discord.add_emoji(name)));
    world.bot.env_remove("BOARD_LOOK");
    world
}

async fn drawn_world() -> World {
    let mut world = world_lacking(0).await;
    world.start_drawn().await;
    world
}

fn is_drawn(message: &Message) -> bool {
    message.components_v2 && message.content.contains("<:")
}

fn is_plain(message: &Message) -> bool {
    !message.components_v2 && !message.content.contains("<:")
}

/// The emoji of a face-down animal.
fn hidden(world: &World) -> Emoji {
    world.discord.emoji().into_iter().find(|emoji| emoji.name.starts_with("hidden_")).unwrap()
}

/// Asserts that `answer` is a new plain board, and the table's only one.
async fn assert_posted_afresh(world: &World, table: &Table, old: &Message, answer: &Message) {
    assert!(is_drawn(old) && is_plain(answer) && !answer.private && answer.id != old.id, "{answer}");
    world.settle().await;
    assert_eq!(table.boards(), std::slice::from_ref(answer));
}

#[tokio::test]
async fn only_missing_emoji_are_uploaded_and_no_others_are_touched() {
    let mut world = world_lacking(5).await;
    let others = ["party", "hidden", "hidden_v1000"].map(|name| world.discord.add_emoji(name));
    world.discord.inject(Route::UploadEmoji, Fault::RateLimit(Duration::from_secs(2)), 1);
    world.discord.inject(Route::UploadEmoji, Fault::DropAfter, 1);
    world.start_drawn().await;
    let all = world.discord.emoji();
    assert!(others.iter().all(|other| all.contains(other)));
    assert_eq!(all.len(), names().await.len() + others.len());

    world.restart().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    while !is_drawn(&table.step(By::Buttons).await) {}
    assert_eq!((world.discord.counters().calls_to(Route::UploadEmoji), world.discord.emoji()), (5 + 1, all));
}

#[tokio::test]
async fn until_the_upload_ends_boards_are_plain_and_then_they_change_in_place() {
    let mut world = world_lacking(1).await;
    world.discord.inject(Route::UploadEmoji, Fault::RateLimit(Duration::from_millis(50)), usize::MAX);
    world.start().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    let old = table.step(By::Buttons).await;
    assert!(is_plain(&old));

    world.discord.clear_faults();
    world.bot.wait_for_output("the emoji are ready").await;
    let new = table.step(By::Buttons).await;
    assert!(is_drawn(&new) && new.id == old.id, "{new}");
}

#[tokio::test]
async fn an_upload_that_is_refused_leaves_boards_plain_and_is_logged_once() {
    let mut world = world_lacking(1).await;
    world.discord.inject(Route::UploadEmoji, Fault::Error { status: 400, code: 30008 }, usize::MAX);
    world.start().await;
    world.discord.wait_until("more tries", || world.discord.counters().calls_to(Route::UploadEmoji) >= 3).await;
    assert!(is_plain(&Table::duel(&world.ann, &world.bob, "").await.board()));
    assert_eq!(world.bot.output().lines().filter(|line| line.contains("WARN") && line.contains("30008")).count(), 1);
}

#[tokio::test]
async fn whole_games_are_played_on_drawn_boards() {
    let world = drawn_world().await;
    let six: Vec<_> = (0..6).map(|seat| world.channel.member(&format!("{seat}{}", "_".repeat(31)))).collect();
    let duel = Table::duel(&world.ann, &world.bob, "").await;
    for (table, by) in [(Table::race(&six, "").await, By::Buttons), (duel, By::Commands)] {
        assert!(is_drawn(&table.play_out(&world, by).await));
    }
    assert!(world.discord.requests().iter().all(|request| request.status != 400));
    assert!(!world.bot.output().contains(FELL_BACK));
}

#[tokio::test]
async fn a_player_who_is_away_is_notified_in_words_that_a_push_can_show() {
    let mut world = drawn_world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    for next in [world.bob.clone(), world.ann.clone()] {
        world.skip(5 * MINUTE).await;
        let pings = next.pings();
        let board = table.step(By::Commands).await;
        world.settle().await;
        let [_, line] = &world.channel.messages()[..] else { panic!("not a board and a line") };
        assert!(is_drawn(&board) && is_plain(line));
        assert_eq!((&line.pinged[..], next.pings()), (&[next.id()][..], pings + 1));
    }
}

#[tokio::test]
async fn a_refused_layout_is_answered_in_the_plain_form_and_tried_again_later() {
    let mut world = drawn_world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    let old = table.board();
    world.discord.configure(|config| config.refuses_components_v2 = true);
    let tap = table.send(By::Buttons);
    assert_eq!(tap.response().await.kind, ResponseKind::Message);
    assert_posted_afresh(&world, &table, &old, &tap.await).await;

    for by in [By::Commands, By::Buttons, By::Commands, By::Buttons] {
        assert!(is_plain(&table.step(by).await));
    }
    assert_eq!(world.discord.requests().iter().filter(|request| request.status == 400).count(), 3);
    let output = world.bot.output();
    let [warning] = output.lines().filter(|line| line.contains("WARN")).collect::<Vec<_>>()[..] else {
        panic!("{output}")
    };
    assert!([FELL_BACK, "components.0.type", "tap=\"play\""].iter().all(|part| warning.contains(part)), "{warning}");

    world.discord.configure(|config| config.refuses_components_v2 = false);
    world.skip(11 * MINUTE).await;
    assert!(is_drawn(&table.step(By::Buttons).await));
}

#[tokio::test]
async fn a_board_that_makes_discord_fail_is_answered_in_the_plain_form() {
    let world = drawn_world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    let old = table.board();
    world.discord.inject(Route::Callback, Fault::Error { status: 500, code: 0 }, 2);
    assert_posted_afresh(&world, &table, &old, &table.step(By::Buttons).await).await;
}

#[tokio::test]
async fn a_message_refused_over_a_deleted_emoji_is_answered_in_the_plain_form_and_the_emoji_returns() {
    let world = drawn_world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    let (old, emoji) = (table.board(), hidden(&world));
    world.discord.configure(|config| config.refuses_deleted_emoji = true);
    world.discord.inject(Route::UploadEmoji, Fault::RateLimit(Duration::from_millis(50)), usize::MAX);
    world.discord.delete_emoji(&emoji);
    let answer = table.step(By::Buttons).await;
    assert!(is_plain(&answer) && !answer.private && answer.id != old.id, "{answer}");

    world.discord.clear_faults();
    let mended = table.wait_for(|board| board.id == answer.id && is_drawn(board)).await;
    assert_has(&mended.content, &format!("<:{}:{}>", emoji.name, hidden(&world).id));
}

#[tokio::test]
async fn a_board_that_discord_took_with_a_deleted_emoji_is_mended() {
    let mut world = drawn_world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    let emoji = hidden(&world);
    world.discord.delete_emoji(&emoji);
    table.step(By::Buttons).await;
    world.skip(3 * MINUTE).await;
    let whole = format!("<:{}:", emoji.name);
    table.wait_for(|board| board.number() == Some(1) && board.content.contains(&whole)).await;
    assert_ne!(hidden(&world).id, emoji.id);
}

#[tokio::test]
async fn after_a_restart_or_a_deferral_a_drawn_board_is_still_edited_in_place() {
    let mut world = world_lacking(0).await;
    world.defer_on_time();
    world.start_drawn().await;
    let table = Table::duel(&world.ann, &world.bob, "pace:live").await;
    let old = table.board();
    let mut database = world.database().await;
    database.run("BEGIN IMMEDIATE").await;
    let tap = table.send(By::Buttons);
    assert_eq!(tap.response().await.kind, ResponseKind::DeferredUpdate);
    database.run("ROLLBACK").await;
    assert!(is_drawn(&tap.await));

    world.settle().await;
    world.restart().await;
    while !is_drawn(&world.ann.run("/beast tutorial").await) {}
    world.skip(HOUR).await;
    let [end] = &table.boards()[..] else { panic!("not one board") };
    assert!(end.is_final() && is_drawn(end) && end.id == old.id, "{end}");
}

#[tokio::test]
async fn with_the_look_turned_off_drawn_messages_give_way_to_plain_ones() {
    let mut world = drawn_world().await;
    let tapped = Table::duel(&world.ann, &world.bob, "").await;
    let left = Table::duel(&world.channel.member("Cat"), &world.channel.member("Dan"), "pace:live").await;
    let (old, lesson) = ([tapped.board(), left.board()], world.ann.run("/beast tutorial").await);
    world.settle().await;
    world.bot.env("BOARD_LOOK", "plain");
    world.restart().await;
    let lists = world.discord.counters().calls_to(Route::ListEmoji);

    assert_posted_afresh(&world, &tapped, &old[0], &tapped.step(By::Buttons).await).await;
    world.skip(HOUR).await;
    assert_posted_afresh(&world, &left, &old[1], &left.board()).await;
    let next = lesson.buttons().filter(|button| !button.disabled).last().unwrap();
    let answer = world.ann.tap(&lesson, &next.custom_id).await;
    assert!(is_drawn(&lesson) && is_plain(&answer) && answer.private, "{answer}");
    assert_eq!(world.discord.counters().calls_to(Route::ListEmoji), lists);
}

#[tokio::test]
async fn a_name_can_forge_no_tile_and_no_command() {
    let world = drawn_world().await;
    let honest = Table::duel(&world.ann, &world.bob, "").await.board();
    let marks: String = ('\u{100000}'..).step_by(8).take(8).collect();
    let forger = world.channel.member(&format!("{marks}`/help`<:a:{}>", hidden(&world).id));
    let forged = Table::duel(&forger, &world.channel.member("Dan"), "").await.board();
    let count = |board: &Message| ["<:", "</", "\n"].map(|mark| board.content.matches(mark).count());
    assert_eq!(count(&forged), count(&honest), "{forged}");
}

#[tokio::test]
async fn commands_in_text_are_tappable_once_they_are_registered() {
    let world = crate::world().await;
    let id = world.discord.commands().into_iter().find(|command| command["name"] == "hare").unwrap()["id"].clone();
    let mention = format!("</hare start:{}>", id.as_str().unwrap());
    menagerie_harness::eventually("a mention", async || world.ann.run("/hare join").await.content.contains(&mention))
        .await;
}

#[tokio::test]
async fn a_busy_bot_lists_its_emoji_only_every_few_minutes() {
    let mut world = drawn_world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    let lists = |world: &World| world.discord.counters().calls_to(Route::ListEmoji);
    let began = std::time::Instant::now();
    for _ in 0..6 {
        table.step(By::Buttons).await;
        world.skip(15).await;
    }
    // The bot looks at the time once a second. A slow machine may let further minutes pass.
    tokio::time::sleep(Duration::from_secs(2)).await;
    assert!(lists(&world) <= 1 + began.elapsed().as_secs() / 60);

    world.skip(3 * MINUTE).await;
    world.discord.wait_until("another list", || lists(&world) > 1).await;
}

#[tokio::test]
async fn one_servers_automod_makes_only_its_own_boards_plain() {
    let world = drawn_world().await;
    let strict = world.discord.server("Strict").channel("games");
    strict.server().block_text("<:");
    let blocked = Table::duel(&strict.member("Cat"), &strict.member("Dan"), "").await;
    for _ in 0..4 {
        assert!(is_plain(&blocked.step(By::Buttons).await));
    }
    assert!(is_drawn(&Table::duel(&world.ann, &world.bob, "").await.board()));
}

#[tokio::test]
async fn a_game_goes_on_when_automod_blocks_a_players_name() {
    let world = drawn_world().await;
    let table = Table::duel(&world.ann, &world.channel.member("Rude"), "").await;
    world.channel.server().block_text("Rude");
    for moves in 1..=2 {
        let board = table.board();
        let mover = &table.players[moves - 1];
        let answer = mover.tap_raw(&board, &board.id_for(&board.moves()[0])).await;
        assert_eq!((answer.private, answer.number()), (false, Some(moves)), "{answer}");
        assert_has(&answer.content, &table.players[moves % 2].to_string());
        world.settle().await;
    }
    assert_eq!(table.boards().len(), 1);
}
