//! Starting with and without settings, and `backup`.

use crate::{Folder, assert_has, utf16};

#[test]
fn without_a_token_it_says_how_to_get_one_and_plays() {
    let folder = Folder::new();
    folder.write(".env", include_str!("../../.env.example"));
    let shown = folder.run(&[], "").success();
    for part in
        ["menagerie setup", "[1] Beast chess against the computer", "[2] Hare and Tortoise against the computer"]
    {
        assert_has(&shown, part);
    }
    assert!(folder.path("menagerie-play.db").exists() && !folder.path("menagerie.db").exists());
}

#[test]
fn a_command_ignores_the_settings_that_it_does_not_use() {
    let folder = Folder::new();
    folder.write(".env", "DISCORD_TOKEN='open\nDATABASE_URL=postgres://db\nMETRICS_ADDR=?");
    assert_has(&folder.play("/hare start"), "Goodbye");
    assert_has(&folder.run(&["engine"], r#"{"game": "beast"}"#).success(), "legal");
    assert_has(&folder.run(&["verify", ".env"], "").failure(), "not JSON");
    assert_has(
        &folder.run(&["backup", "copy.db"], "").failure(),
        "DATABASE_URL on line 2 of .env starts with postgres:",
    );
}

#[test]
fn a_backup_is_restored_by_putting_it_in_place_and_is_never_overwritten() {
    let (folder, elsewhere) = (Folder::new(), Folder::new());
    folder.run(&["play", "--database", "my games/bot.db"], "/beast duel bob").success();
    folder.write(".env", utf16("export DATABASE_URL = \"my games/bot.db\" # mine\n"));
    assert_has(&folder.run(&["backup", "copy.db"], "").success(), "copy.db");
    assert_has(&folder.run(&["backup", "copy.db"], "").failure(), "already exists");

    std::fs::copy(folder.path("copy.db"), elsewhere.path("menagerie-play.db")).unwrap();
    assert_has(&elsewhere.play(""), "Bob");
}
