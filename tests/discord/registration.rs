//! Registering the commands, when Discord objects.

use menagerie_harness::{By, Table, World, assert_has};
use menagerie_standin::{Fault, Route};

use crate::{BINARY, world};

const REFUSAL: Fault = Fault::Error { status: 400, code: 50035 };

#[tokio::test]
async fn the_launch_command_of_an_application_with_activities_is_kept() {
    let mut world = World::new(BINARY);
    world.discord.enable_activities();
    let launch = world.discord.commands().remove(0);
    world.start().await;
    let kept = world.discord.commands().pop().unwrap();
    assert!(["id", "name", "type", "handler"].iter().all(|field| kept[field] == launch[field]), "{kept}");
    Table::duel(&world.ann, &world.bob, "").await.step(By::Buttons).await;
}

#[tokio::test]
async fn a_refusal_with_nothing_registered_ends_the_process_with_its_cause() {
    let mut world = World::new(BINARY);
    // Somebody else's command is of no use to members.
    world.discord.enable_activities();
    world.discord.inject(Route::RegisterCommands, REFUSAL, 1);
    world.bot.spawn();
    let said = world.last_words().await;
    assert_has(&said, "could not register its commands, because Discord refused with status 400, code 50035");
    assert_has(&said, "Guild Install");
}

#[tokio::test]
async fn a_refusal_does_not_stop_a_bot_whose_commands_are_registered_and_they_stay_tappable() {
    let mut world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    world.discord.inject(Route::RegisterCommands, REFUSAL, 1);
    world.restart().await;
    world.bot.wait_for_output("Those that were registered before still work").await;
    table.step(By::Commands).await;

    let hare = world.discord.commands().into_iter().find(|command| command["name"] == "hare").unwrap();
    assert_has(&world.ann.run("/help").await.content, &format!(":{}>", hare["id"].as_str().unwrap()));
}
