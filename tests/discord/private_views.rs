//! A scout's private board arrives unasked, and follows the game.

use menagerie_harness::{By, Table, World, assert_has, assert_private, eventually};
use menagerie_standin::{Interaction, Message};

use crate::world;

const SECRETS: &str = "Face down, but you know";

fn private_messages(interaction: &Interaction) -> Vec<Message> {
    interaction.messages().into_iter().filter(|message| message.private).collect()
}

/// Waits until one of an interaction's private messages, as it is now, has these words.
async fn wait_for_view(world: &World, interaction: &Interaction, words: &str) -> Message {
    let current = || private_messages(interaction).into_iter().filter_map(|sent| world.channel.message(sent.id));
    let find = || current().find(|message| message.content.contains(words));
    eventually(&format!("a private view says {words:?}"), async || find().is_some()).await;
    find().unwrap()
}

/// Starts a duel of scouts, and returns it with the challenge and the acceptance.
async fn scouts(world: &World) -> (Table, [Interaction; 2]) {
    let challenge = world.ann.run(&format!("/beast duel opponent:{} first:challenger scout:true", world.bob));
    let accepted = world.bob.tap(&challenge.reply().await, "Accept");
    let table = Table::of(&accepted.reply().await, &[world.ann.clone(), world.bob.clone()]);
    (table, [challenge, accepted])
}

#[tokio::test]
async fn both_scouts_get_their_view_at_the_start_and_it_follows_the_game_in_either_look() {
    for is_drawn in [false, true] {
        let mut world = World::new(crate::BINARY);
        if is_drawn {
            world.start_drawn().await
        } else {
            world.start().await
        }
        let (table, [anns, bobs]) = scouts(&world).await;
        let views = [wait_for_view(&world, &anns, SECRETS).await, wait_for_view(&world, &bobs, SECRETS).await];
        assert_ne!(views[0].content, views[1].content);

        let flip = table.send(By::Buttons);
        assert!(!flip.reply().await.private);
        for (interaction, view) in [&anns, &bobs].into_iter().zip(&views) {
            assert_eq!(wait_for_view(&world, interaction, "You are").await.id, view.id);
        }
        assert_eq!(private_messages(&flip), []);

        world.ann.tap(&world.ann.run("/beast resign").await, "Resign").await;
        wait_for_view(&world, &bobs, "This game is over").await;
    }
}

#[tokio::test]
async fn after_a_restart_the_first_tap_brings_the_view_even_out_of_turn() {
    let mut world = world().await;
    let (table, _) = scouts(&world).await;
    world.settle().await;
    world.restart().await;
    let early = world.bob.tap(&table.board(), "a1");
    assert_private(&early.reply().await, "turn");
    wait_for_view(&world, &early, SECRETS).await;
    assert_has(&wait_for_view(&world, &table.send(By::Buttons), SECRETS).await.content, "You are");
}

#[tokio::test]
async fn a_duel_without_scouts_sends_nothing_unasked() {
    let world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    let flip = table.send(By::Buttons);
    flip.reply().await;
    world.settle().await;
    assert_eq!(private_messages(&flip), []);
}
