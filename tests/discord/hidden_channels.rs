//! Channels that are hidden from the bot, whose overwrites Discord does not reveal.

use menagerie_harness::{assert_has, assert_private};
use menagerie_standin::Permission;

use crate::world;

#[tokio::test]
async fn a_moderator_of_one_hidden_channel_cannot_act_on_the_whole_server() {
    let world = world().await;
    let server = world.channel.server();
    let hidden = server.channel("staff");
    hidden.hide_from_bot();
    let exclude = format!("/table exclude member:{}", world.bob);

    let local = world.ann.clone().with_permission(Permission::ManageMessages);
    for place in [hidden.clone(), hidden.thread("public"), hidden.private_thread("private")] {
        assert_private(&local.at(&place).run(&exclude).await, "only in this channel");
    }

    let moderators = server.role("Moderators");
    moderators.grant(Permission::ManageMessages);
    let done = hidden.member("Cat").with_role(&moderators).run(&exclude).await;
    assert!(done.buttons().any(|button| button.label == "Put them back"), "{done}");
}

#[tokio::test]
async fn a_champions_role_that_cannot_be_checked_everywhere_is_set_only_once_the_admin_confirms() {
    let world = world().await;
    let server = world.channel.server();
    let [role, changed, admins] = ["Champion", "Changed", "Admins"].map(|name| server.role(name));
    admins.grant(Permission::ManageServer);
    admins.grant(Permission::ManageRoles);
    let admin = world.ann.clone().with_role(&admins);
    server.channel("staff").hide_from_bot();

    let question = admin.run(&format!("/settings champion:{role} pace:slow")).await;
    assert_private(&question, "One channel is hidden from me");
    let unconfirmed = admin.run("/settings").await.content;
    assert!(unconfirmed.contains("slow") && !unconfirmed.contains(&role.to_string()), "{unconfirmed}");
    assert_has(&admin.tap(&question, "Use this role").await.content, &role.to_string());

    let question = admin.run(&format!("/settings champion:{changed}")).await;
    changed.grant(Permission::ManageMessages);
    assert_private(&admin.tap(&question, "Use this role").await, "of its own");
    assert_has(&admin.run("/settings").await.content, &role.to_string());
}
