//! Finding an opponent: `/play`, and offers that stand while their owner plays the computer.

use menagerie_harness::{Board, By, MINUTE, Table, assert_has, assert_private};
use menagerie_standin::{Channel, Member, Message, Permission};

use crate::world;

fn link(message: &Message) -> String {
    format!("/{}/{}", message.channel, message.id)
}

fn now(channel: &Channel, message: &Message) -> Message {
    channel.message(message.id).expect("the message is still there")
}

#[tokio::test]
async fn play_takes_the_oldest_fitting_offer_in_any_channel_and_calls_its_owner() {
    let mut world = world().await;
    let server = world.channel.server();
    let (second, third) = (server.channel("second"), server.channel("third"));
    let (ann, cat, bob) = (world.ann.clone(), second.member("Cat"), world.bob.at(&third));
    let slow = second.member("Dan").run("/beast open pace:slow").await;
    let oldest = ann.run("/play game:beast pace:relaxed").await;
    let newer = cat.run("/beast open").await;
    assert!(!oldest.private && oldest.button("Accept").is_some(), "{oldest}");
    world.settle().await;
    world.restart().await;

    assert_private(&bob.run("/play game:beast pace:relaxed").await, &link(&oldest));
    world.settle().await;
    assert!(now(&world.channel, &oldest).mover().is_some() && third.messages().is_empty());
    assert_eq!((ann.pings(), cat.pings()), (1, 0));
    assert!([slow, newer].iter().all(|offer| now(&second, offer).button("Accept").is_some()));
    Table::of(&now(&world.channel, &oldest), &[ann, world.bob.clone()]).step(By::Commands).await;
}

#[tokio::test]
async fn asking_twice_posts_one_offer_and_taking_another_withdraws_it() {
    let world = world().await;
    let other = world.channel.server().channel("other");
    let own = world.ann.run("/play game:beast").await;
    world.settle().await;
    assert_private(&world.ann.at(&other).run("/play game:beast").await, &link(&own));

    world.bob.at(&other).run("/beast open").await;
    assert_private(&world.ann.run("/play game:beast").await, "against **Bob** has begun");
    world.settle().await;
    assert_has(&now(&world.channel, &own).content, "withdrawn");
}

#[tokio::test]
async fn with_no_options_it_lists_what_waits_and_the_computer() {
    let world = world().await;
    let (cat, races) = (world.channel.member("Cat"), world.channel.server().channel("races"));
    let empty = cat.run("/play").await;
    assert_private(&empty, "Nobody is waiting");
    let (offer, lobby) = (world.ann.run("/beast open").await, world.bob.at(&races).run("/hare start").await);
    world.settle().await;

    let list = cat.run("/play").await;
    assert!([&offer, &lobby].iter().all(|it| list.content.contains(&link(it))), "{list}");
    assert_private(&cat.tap(&list, "2. Join").await, &link(&lobby));
    assert_has(&races.wait_for(|it| it.pinged == [world.bob.id()]).await.content, "**Cat** has joined");
    world.ann.tap(&offer, "Withdraw").await;
    assert_private(&cat.tap(&list, "1. Accept").await, "no longer waiting");
    assert!(cat.tap_raw(&empty, &empty.buttons().last().unwrap().custom_id).await.table().is_some());
}

#[tokio::test]
async fn offers_are_taken_and_posted_only_in_allowed_channels() {
    let world = world().await;
    let server = world.channel.server();
    let (allowed, staff) = (server.channel("allowed"), server.channel("staff"));
    staff.hide_from(&server.everyone());
    world.ann.run("/beast open").await;
    let admin = world.channel.member("Admin").with_permission(Permission::ManageServer);
    admin.run(&format!("/settings allow:{staff}")).await;
    assert_private(&world.bob.run("/play game:beast").await, "Ask an admin");
    admin.run(&format!("/settings allow:{allowed}")).await;
    assert_private(&world.bob.run("/play game:beast").await, &format!("start in {allowed}."));
    assert_private(&world.bob.run("/beast computer").await, &format!("start in {allowed}."));

    allowed.thread("corner").member("Cat").run("/beast open").await;
    assert_private(&world.bob.run("/play game:beast").await, "against **Cat**");
}

async fn move_against_the_computer(player: &Member, board: &Message, by: By) {
    let table = Table::of(board, std::slice::from_ref(player));
    table.wait_for(|board| board.mover() == Some(player.id())).await;
    table.step(by).await;
}

#[tokio::test]
async fn an_offer_stands_while_its_owner_plays_the_computer_and_then_comes_first() {
    let mut world = world().await;
    let (ann, bob) = (world.ann.clone(), world.bob.clone());
    let offer = ann.run("/beast open first:opponent").await;
    let solo = ann.run("/beast computer level:easy pace:live").await;
    move_against_the_computer(&ann, &solo, By::Commands).await;
    world.settle().await;
    world.restart().await;

    let before = ann.pings();
    let duel = Table::of(&bob.tap(&now(&world.channel, &offer), "Accept").await, &[ann.clone(), bob]);
    world.settle().await;
    assert_eq!(ann.pings(), before + 1);
    assert_private(&ann.run("/beast flip square:a1").await, "Bob");
    duel.step(By::Commands).await;
    assert_eq!(duel.step(By::Commands).await.table(), Some(duel.id));

    world.skip(30 * MINUTE).await;
    move_against_the_computer(&ann, &solo, By::Buttons).await;
}

#[tokio::test]
async fn a_friend_can_challenge_somebody_who_plays_the_computer() {
    let world = world().await;
    let offer = world.ann.run("/beast open").await;
    world.ann.run("/beast computer").await;
    assert_private(&world.ann.run("/beast computer").await, "already playing");
    Table::duel(&world.bob, &world.ann, "").await.step(By::Commands).await;
    world.settle().await;
    assert_has(&now(&world.channel, &offer).content, "withdrawn");
}

#[tokio::test]
async fn a_lobby_that_has_waited_offers_its_players_to_fill_up_with_computers() {
    const FILL: &str = "Fill with computers and begin";
    let mut world = world().await;
    world.ann.run("/play game:hare").await;
    assert_private(&world.bob.run("/play game:hare").await, "You have a seat");
    world.settle().await;
    assert!(world.channel.messages().iter().all(|message| message.button(FILL).is_none()));
    world.restart().await;

    world.skip(3 * MINUTE).await;
    let lobby = world.channel.wait_for(|message| message.button(FILL).is_some()).await;
    assert_private(&world.channel.member("Cat").tap(&lobby, FILL).await, "haven't joined");
    let race = world.bob.tap(&lobby, FILL).await;
    assert_eq!(world.database().await.record(race.table().unwrap()).await.players, Some(6));
}

#[tokio::test]
async fn an_offer_that_is_taken_from_afar_gets_its_thread_where_it_was_made() {
    let world = world().await;
    let (ann, bob) = (world.ann.clone().with_permission(Permission::ManageServer), &world.bob);
    let elsewhere = world.channel.server().channel("elsewhere");
    ann.run("/settings threads:true").await;
    ann.run("/play game:beast").await;
    bob.at(&elsewhere).run("/play game:beast").await;
    world.settle().await;
    let [thread] = &world.channel.threads()[..] else { panic!("the game has one thread") };
    let board = thread.wait_for(|message| message.mover().is_some()).await;
    assert_eq!((ann.pings(), bob.pings()), (1, 1));
    assert_private(&elsewhere.member("Cat").run("/watch").await, &link(&board));
}

#[tokio::test]
async fn a_host_who_has_waited_is_called_by_a_tap_on_their_board_too() {
    let mut world = world().await;
    let (offer, lobby) = (world.ann.run("/beast open first:opponent").await, world.bob.run("/hare start").await);
    world.skip(MINUTE).await;
    let cat = world.channel.member("Cat");
    cat.tap(&offer, "Accept").await;
    cat.tap(&lobby, "Join").await;
    world.settle().await;
    assert_eq!((world.ann.pings(), world.bob.pings()), (1, 1));
}

#[tokio::test]
async fn play_neither_withdraws_a_challenge_to_a_friend_nor_doubles_a_race_against_computers() {
    let mut world = world().await;
    let ann = world.ann.clone();
    ann.run(&format!("/beast duel opponent:{}", world.bob)).await;
    world.channel.member("Cat").run("/beast open").await;
    assert_private(&ann.run("/play game:beast").await, "already have a game waiting");

    let lobby = ann.run("/play game:hare").await;
    assert!(!ann.tap(&ann.run("/play game:hare").await, "Play the computer").await.private);
    world.skip(3 * MINUTE).await;
    assert_private(&ann.tap(&now(&world.channel, &lobby), "Fill with computers and begin").await, "already playing");
}
