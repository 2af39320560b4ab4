//! Members who are careless, hostile or merely many.

use menagerie_harness::{Board, By, Table, assert_has, assert_private};
use menagerie_standin::{BOT_ID, Message};

use crate::world;

#[tokio::test]
async fn a_spectator_and_the_waiting_player_are_told_why_not() {
    let world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    let (board, cat) = (table.board(), world.channel.member("Cat"));
    assert_private(&cat.tap(&board, "a1").await, "You are not playing in that game");
    assert_private(&world.bob.tap(&board, "a1").await, "It is Ann's turn");
    assert_private(&cat.run("/beast board").await, "**Ann**");
    assert_private(&world.ann.tap_raw(&board, "no such button").await, "no longer works");
    assert_eq!(table.entries(&world).await, [""; 0]);
}

#[tokio::test]
async fn each_wrong_opponent_gets_its_own_answer_and_the_bot_itself_plays() {
    let world = world().await;
    let (ann, robot) = (&world.ann, world.channel.member("Robot").into_bot());
    assert_private(&ann.run(&format!("/beast duel opponent:{ann}")).await, "cannot challenge yourself");
    assert_private(&ann.run(&format!("/beast duel opponent:{robot}")).await, "Robot is a bot");
    let challenge = ann.run(&format!("/beast duel opponent:{}", world.bob)).await;
    assert_private(&ann.tap(&challenge, "Accept").await, "your own challenge");
    assert_private(&ann.run("/beast accept").await, "your own challenge");
    assert_has(&ann.run(&format!("/beast duel opponent:<@{BOT_ID}>")).await.content, "🤖 medium");
}

#[tokio::test]
async fn ten_challenges_ping_once_and_block_nothing() {
    let world = world().await;
    let challenge = format!("/beast duel opponent:{}", world.bob);
    for _ in 0..5 {
        let sent = world.ann.run(&challenge).await;
        assert_private(&world.ann.run(&challenge).await, "already have a game waiting");
        world.ann.tap(&sent, "Withdraw").await;
    }
    world.ann.run(&challenge).await;
    world.ann.run("/beast board").await;
    world.settle().await;
    assert_eq!(world.bob.pings(), 1);
    Table::duel(&world.bob, &world.channel.member("Cat"), "").await.step(By::Buttons).await;
}

#[tokio::test]
async fn names_stay_text_and_ping_nobody() {
    let world = world().await;
    let mention = world.bob.to_string();
    let names = [
        "@everyone @here",
        "<@&123456789>",
        &mention,
        "```x`||spoiler||",
        "[a](https://a.test)",
        "\u{202e}x\u{200f}🐇🐇",
    ];
    let players = names.map(|name| world.channel.member(name));
    let table = Table::race(&players, "").await;
    for by in [By::Commands, By::Buttons].repeat(3) {
        table.step(by).await;
    }
    for player in &players[1..] {
        table.resign(player).await;
        player.run("/profile").await;
    }
    players[0].run("/leaderboard").await;
    world.settle().await;

    let bodies = world.discord.requests().into_iter().map(|request| request.body);
    let texts = bodies.filter_map(|body| Some(body.get("data").unwrap_or(&body)["content"].as_str()?.to_owned()));
    let all = texts.collect::<Vec<_>>().join("\n");
    assert_has(&all, "everyone");
    for raw in ["@everyone", "@here", "<@&", &mention, "``", "||", "[a](", "//a.test", "\u{202e}", "\u{200f}"] {
        assert!(!all.contains(raw), "{raw:?} got through");
    }
    assert_eq!(world.bob.pings(), 0);
}

#[tokio::test]
async fn a_leaderboard_of_none_one_and_five_thousand_fits_and_shows_the_callers_rank() {
    let world = world().await;
    assert_has(&world.ann.run("/leaderboard").await.content, "Nobody has finished a rated game");

    let table = Table::duel(&world.ann, &world.bob, "").await;
    table.step(By::Buttons).await;
    table.step(By::Buttons).await;
    table.resign(&world.ann).await;
    let mut database = world.database().await;
    database.run(&format!("DELETE FROM ratings WHERE member = {}", world.bob.id())).await;
    assert_has(&world.ann.run("/leaderboard game:beast").await.content, "Ann: rank 1 of 1");

    let server = world.channel.server().id();
    let crowd = format!(
        "WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < 4999)
         INSERT INTO members (server, id, name) SELECT {server}, id, '{}' FROM n;
         INSERT INTO ratings (server, member, kind, season, skill, uncertainty, points, games)
         SELECT server, id, kind, 1, 30, 1, 2000 + id, 1000
         FROM members, (SELECT 'hare' AS kind UNION SELECT 'beast') WHERE id < 5000",
        "*".repeat(32)
    );
    database.run(&crowd).await;
    let own_rank = "Ann: rank 5000 of 5000";
    assert_has(&world.ann.run("/leaderboard").await.content, own_rank);
    let first = world.ann.run("/leaderboard game:beast").await;
    let second = world.ann.tap(&first, "leaderboard:1:1:beast").await;
    let last = world.ann.tap_raw(&second, "leaderboard:1:499:beast").await;
    for (page, top) in [(first, "🥇"), (second, "`#11`"), (last, "`#4991`")] {
        assert_eq!(page.content.matches(" · **").count(), 10, "{page}");
        assert_has(&page.content, top);
        assert_has(&page.content, own_rank);
    }
}

#[tokio::test]
async fn a_burst_of_a_thousand_passes_and_a_flood_is_refused_for_that_member_alone() {
    let mut world = world().await;
    let is_refused = |reply: &Message| reply.content.contains("too many commands");
    let burst = async |member: &menagerie_standin::Member| {
        let mut replies = Vec::new();
        for sent in (0..1000).map(|_| member.run("/beast tiles")).collect::<Vec<_>>() {
            replies.push(sent.await);
        }
        replies
    };
    assert!(!burst(&world.ann).await.iter().any(is_refused));

    let mut refusal = None;
    for _ in 0..10 {
        refusal = burst(&world.ann).await.into_iter().find(is_refused);
        if refusal.is_some() {
            break;
        }
    }
    assert!(refusal.expect("the flood is refused").private);
    assert!(world.bob.run("/hare start").await.table().is_some());
    world.skip(1).await;
    assert!(!is_refused(&world.ann.run("/help").await));
}
