//! Choosing the champion's role, and handing it out no further than is safe.

use menagerie_harness::{Board, By, MINUTE, Table, World, assert_has, assert_private};
use menagerie_standin::{Fault, Member, Permission, Route};

use crate::world;

/// A knockout of three, which the first player hosts and wins.
async fn crown(world: &mut World, players: [&Member; 3]) {
    players[0].run("/tournament create game:beast format:knockout").await;
    for player in &players[1..] {
        player.run("/tournament join").await;
    }
    players[0].run("/tournament start").await;
    for _ in 0..2 {
        world.settle().await;
        let thread = world.channel.threads().pop().expect("the round has a thread");
        let board = thread.wait_for(|message| message.mover().is_some()).await;
        let called = players.iter().filter(|player| board.pinged.contains(&player.id()));
        let table = Table::of(&board, &called.map(|player| player.at(&thread)).collect::<Vec<_>>());
        table.step(By::Buttons).await;
        table.step(By::Buttons).await;
        table.resign(&table.players[1]).await;
        world.settle().await;
        world.skip(3 * MINUTE).await;
    }
}

#[tokio::test]
async fn a_role_is_refused_unless_it_gives_nothing_and_the_admin_could_give_it() {
    let world = world().await;
    let server = world.channel.server();
    let [fit, lounge, mighty, admins, high] = ["Fit", "Lounge", "Mighty", "Admins", "High"].map(|it| server.role(it));
    server.channel("lounge").show_to(&lounge);
    mighty.grant(Permission::ManageMessages);
    admins.grant(Permission::ManageServer);
    let admin = world.ann.clone().with_role(&admins);
    assert_private(&admin.run(&format!("/settings champion:{fit}")).await, "could not give");

    admins.grant(Permission::ManageRoles);
    for (role, said) in
        [(&server.everyone(), "everybody's"), (&lounge, "of its own"), (&mighty, "of its own"), (&high, "could not")]
    {
        assert_private(&admin.run(&format!("/settings champion:{role}")).await, said);
    }
    let set = admin.run(&format!("/settings champion:{fit}")).await.content;
    let bits: u64 = set.split("permissions=").nth(1).and_then(|it| it.split('&').next()?.parse().ok()).expect("a link");
    assert_ne!(bits & Permission::ManageRoles.bit(), 0);
    assert_has(&set, &format!("guild_id={}", server.id()));
}

#[tokio::test]
async fn the_role_arrives_despite_a_restart_but_not_once_it_has_gained_a_permission() {
    let mut world = world().await;
    let server = world.channel.server();
    let [ann, bob] = [&world.ann, &world.bob].map(|it| it.clone().with_permission(Permission::Administrator));
    let (cat, role) = (world.channel.member("Cat"), server.role("Champion"));
    server.let_bot_manage_roles();
    ann.run(&format!("/settings champion:{role}")).await;

    world.discord.inject(Route::GiveRole, Fault::Error { status: 503, code: 0 }, 1000);
    crown(&mut world, [&ann, &bob, &cat]).await;
    world.bot.kill();
    world.discord.clear_faults();
    world.restart_after(10 * MINUTE).await;
    world.discord.wait_until("the role to be given", || ann.has_role(&role)).await;

    role.grant(Permission::ManageMessages);
    crown(&mut world, [&bob, &ann, &cat]).await;
    assert!(!ann.has_role(&role) && !bob.has_role(&role));
}

#[tokio::test]
async fn a_role_that_the_bot_may_not_manage_arrives_once_an_admin_allows_it() {
    let mut world = world().await;
    let server = world.channel.server();
    let (ann, bob) = (world.ann.clone().with_permission(Permission::Administrator), world.bob.clone());
    let (cat, role) = (world.channel.member("Cat"), server.role("Champion"));
    ann.run(&format!("/settings champion:{role}")).await;
    crown(&mut world, [&ann, &bob, &cat]).await;
    assert!(!ann.has_role(&role));

    server.let_bot_manage_roles();
    world.skip(61 * MINUTE).await;
    assert!(ann.has_role(&role));
}
