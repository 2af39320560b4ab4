//! Past tournaments, their results and their titles.

use super::*;
use crate::base::words::Language;

/// A tournament that its first player wins, and the games of each round.
async fn played(players: &[Person], options: &str) -> (CheckedReply, Vec<Vec<Table>>) {
    let (board, world, mut rounds) = (start(players, options).await, &players[0].world, Vec::new());
    while stored(world).await.is_running() {
        rounds.push(tables(world).await);
        play_round(players).await;
    }
    (board, rounds)
}

async fn has_title(player: &Person) -> bool {
    player.run("/profile").await.text().contains("Won a tournament")
}

#[tokio::test]
async fn results_open_in_a_spreadsheet_and_no_name_is_a_formula() {
    let world = World::new().await;
    let players = world.members(["王小明", "=1+1", "\u{200b} @Sum(A1)", "-\"Dan\", Jr\t2", "＋Eve;=1+1;🐇"]);
    start(&players, "game:beast format:swiss").await;
    play_round(&players).await;
    let file = async |person: &Person| {
        let bytes = person.run("/tournament results").await.screen().files[0].bytes.clone();
        String::from_utf8(bytes).unwrap().strip_prefix('\u{feff}').unwrap().replace("\r\n", "\n")
    };
    let running = file(&players[0]).await;
    play_round(&players).await;
    play_round(&players).await;
    snapshot!(
        running,
        file(&players[0]).await,
        file(&Person { language: Language::closest("zh-CN"), ..players[0].clone() }).await
    );
}

#[tokio::test]
async fn past_tournaments_are_listed_and_opened_by_those_who_can_see_their_channel() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat"]);
    let ann = players[0].with_role(Role::Moderator);
    played(&players, "game:beast name:First").await;
    for _ in 0..7 {
        start(&players, "game:hare").await;
        confirm(&ann, "/tournament finish").await;
    }
    create(&ann, "game:beast name:Next", &[]).await;
    let list = ann.run("/tournament list").await;
    let older = ann.tap(&list, "Next").await;
    snapshot!(list, older, ann.tap(&older, "1").await);
    let stranger = Person { server: crate::base::ids::ServerId(2), ..ann.clone() };
    assert!(stranger.tap(&older, "1").await.text().contains("no tournament"));
}

#[tokio::test]
async fn a_title_goes_when_the_games_that_won_it_are_voided() {
    for options in ["game:beast", "game:beast format:swiss", "game:hare"] {
        let world = World::new().await;
        let players = world.members(["Ann", "Bob", "Cat", "Dan"]);
        let (board, rounds) = played(&players, options).await;
        let (own, others): (Vec<_>, Vec<_>) = rounds.iter().flatten().partition(|table| table.seats(players[0].id()));
        for table in others {
            void(&players[1], table).await;
        }
        assert!(has_title(&players[0]).await, "{options}");
        for table in own {
            void(&players[1], table).await;
        }
        let board = world.refreshed(&board).await;
        assert!(!has_title(&players[0]).await && !board.text().contains('🏆'), "{board}");
        assert!(board.board().ping.is_none() && board.board().ping_version > 0);
    }
}

#[tokio::test]
async fn a_void_game_of_an_earlier_round_scores_nothing() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan"]);
    start(&players, "game:beast format:swiss").await;
    let first = tables(&world).await.remove(0);
    play_round(&players).await;
    void(&players[1], &first).await;
    assert_eq!(ranking(&world).await[0], "Bob");
}

#[tokio::test]
async fn a_member_who_is_off_the_standings_holds_no_title_until_they_are_back() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat"]);
    let admin = players[1].with_role(Role::Admin);
    beat(&players[0], &players[1], 16).await;
    admin.run(&format!("/table exclude member:{}", players[0])).await;
    let (board, _) = played(&players, "game:beast").await;
    assert!(champion(&world).await.is_none() && !world.refreshed(&board).await.text().contains('🏆'));
    world.changes().await;
    admin.run(&format!("/table include member:{}", players[0])).await;
    assert!(world.changes().await.iter().any(|seen| seen.text().contains("🏆 **Ann")));
}

#[tokio::test]
async fn a_champion_keeps_the_title_when_the_games_of_a_cheat_whom_they_beat_are_voided() {
    for options in ["game:beast", "game:beast format:swiss"] {
        let world = World::new().await;
        let players = world.members(["Ann", "Bob", "Cat", "Dan"]);
        let (_, rounds) = played(&players, options).await;
        for table in rounds.iter().flatten().filter(|table| table.seats(players[3].id())) {
            void(&players[1], table).await;
        }
        assert!(has_title(&players[0]).await, "{options}");
    }
}

#[tokio::test]
async fn a_removed_entrant_keeps_their_points_but_takes_no_title() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan"]);
    let moderator = world.member("Mod").with_role(Role::Moderator);
    let board = start(&players, "game:beast format:swiss").await;
    play_round(&players).await;
    confirm(&moderator, &format!("/tournament remove member:{}", players[0])).await;
    confirm(&moderator, "/tournament finish").await;
    assert_eq!(champion(&world).await.as_deref(), Some("Bob"));
    assert!(world.refreshed(&board).await.text().contains("Ann · **1**"));
}
