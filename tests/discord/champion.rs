//! Choosing the champion's role, and handing it out no further than is safe.

use menagerie_harness::{By, MINUTE, Table, World, assert_has, assert_private};
use menagerie_standin::{Fault, Member, Permission, Route};

use crate::world;

/// A knockout of two, which the other player resigns once both have moved.
async fn crown(world: &mut World, host: &Member, winner: &Member, loser: &Member) {
    let before = world.channel.threads().len();
    host.run("/tournament create game:beast format:knockout").await;
    for player in [winner, loser] {
        player.run("/tournament join").await;
    }
    host.run("/tournament start").await;
    world.settle().await;
    let thread = &world.channel.threads()[before];
    let board = thread.wait_for(|message| message.button("a1").is_some()).await;
    let table = Table::of(&board, &[winner.at(thread), loser.at(thread)]);
    table.step(By::Buttons).await;
    table.step(By::Buttons).await;
    table.resign(&loser.at(thread)).await;
    world.settle().await;
    // The break after its one round.
    world.skip(3 * MINUTE).await;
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
    let (server, [ann, bob]) = (world.channel.server(), [world.ann.clone(), world.bob.clone()]);
    let role = server.role("Champion");
    server.let_bot_manage_roles();
    let admin = world.channel.member("Admin").with_permission(Permission::Administrator);
    admin.run(&format!("/settings champion:{role}")).await;

    world.discord.inject(Route::GiveRole, Fault::Error { status: 503, code: 0 }, 1000);
    crown(&mut world, &admin, &ann, &bob).await;
    world.bot.kill();
    world.discord.clear_faults();
    world.restart_after(10 * MINUTE).await;
    world.discord.wait_until("the role to be given", || ann.has_role(&role)).await;

    role.grant(Permission::ManageMessages);
    crown(&mut world, &admin, &bob, &ann).await;
    assert!(!ann.has_role(&role) && !bob.has_role(&role));
}
