//! Who reads which language.

use menagerie_harness::{Table, assert_has};
use menagerie_standin::Permission;
use serde_json::Value;

use crate::world;

#[tokio::test]
async fn private_replies_follow_the_member_and_boards_the_server_or_its_setting() {
    let world = world().await;
    let channel = world.discord.server("茶馆").with_locale("zh-CN").channel("games");
    let (ann, mei) = (channel.member("Ann"), channel.member("Mei").with_locale("zh-TW"));
    let duel = Table::duel(&ann, &mei, "").await;
    assert_has(&duel.board().content, "兽棋");
    assert_has(&mei.run("/beast rules").await.content, "獸棋");
    assert_has(&ann.run("/beast rules").await.content, "Beast chess");
    assert_has(&channel.member("Léa").with_locale("fr").run("/beast rules").await.content, "Beast chess");

    channel.member("Admin").with_permission(Permission::ManageServer).run("/settings language:en").await;
    assert_has(&mei.run("/beast board").await.content, "Beast chess");
}

#[tokio::test]
async fn every_command_and_option_is_described_in_chinese() {
    fn check(node: &Value) {
        for language in ["zh-CN", "zh-TW"] {
            let mut choices = node["choices"].as_array().into_iter().flatten();
            assert!(choices.all(|choice| choice["name_localizations"][language].is_string()), "{node}");
            // A user command has only a name.
            let field = if node["type"] == 2 { "name_localizations" } else { "description_localizations" };
            let about = node[field][language].as_str();
            assert!(about.is_some_and(|about| !about.is_ascii()), "{} in {language}: {about:?}", node["name"]);
        }
        node["options"].as_array().into_iter().flatten().for_each(check);
    }
    let commands = world().await.discord.commands();
    assert!(!commands.is_empty());
    commands.iter().for_each(check);
}
