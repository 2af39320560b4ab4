//! A server that added the application's commands without the `bot` scope.

use menagerie_harness::{Board, World, assert_has, assert_private};

use crate::{BINARY, world};

#[tokio::test]
async fn the_reply_says_that_the_bot_is_missing_and_links_to_adding_it() {
    let world = world().await;
    let server = world.discord.server_with_commands_only("Half");
    let cat = server.channel("games").member("Cat");

    for command in ["/beast computer", "/help"] {
        let reply = cat.run(command).await;
        assert_private(&reply, "added my commands, but not me");
        assert_has(&reply.content, "scope=bot+applications.commands");
        assert_has(&reply.content, &format!("guild_id={}", server.id()));
    }
    assert_eq!(world.database().await.number("SELECT count(*) FROM servers").await, 0);

    let board = cat.with_install().run("/beast computer").await;
    assert!(board.table().is_some(), "a member's own install still plays there:\n{board}");
}

#[tokio::test]
async fn doctor_warns_if_add_app_leaves_out_the_bot() {
    let world = World::new(BINARY);
    assert!(!world.cli(&["doctor"]).1.contains("Add App"));

    world.discord.configure(|config| config.install_scopes = &["applications.commands"]);
    let (is_sound, findings) = world.cli(&["doctor"]);
    assert!(is_sound, "{findings}");
    assert_has(&findings, "warning Install: Add App");
}
