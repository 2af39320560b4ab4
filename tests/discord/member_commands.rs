//! Rematches, open challenges, and a member's own affairs.

use menagerie_harness::{Board, By, Table, assert_has, assert_private};

use crate::world;

#[tokio::test]
async fn an_open_challenge_leads_to_a_rematch_with_the_running_score() {
    let mut world = world().await;
    let (ann, bob) = (world.ann.clone(), world.bob.clone());
    let open = ann.tap(&ann.tap(&ann.run("/help").await, "help-game:0:0:beast").await, "Offer a duel").await;
    let table = Table::of(&bob.tap(&open, "Accept").await, &[ann.clone(), bob.clone()]);
    table.resign(&bob).await;
    assert_private(&bob.tap(&table.wait_for(Board::is_final).await, "Rematch").await, "once everybody has accepted");
    let invitation = world.channel.wait_for(|message| message.content.contains("wants a rematch")).await;
    assert_has(&invitation.content, "Ann · 1 win in the series");
    world.restart().await;
    let rematch = ann.tap(&invitation, "Accept").await;
    assert!(rematch.mover().is_some() && rematch.table() != Some(table.id));
}

#[tokio::test]
async fn a_member_without_pings_finds_their_turn_in_games() {
    let mut world = world().await;
    world.bob.run("/preferences notifications:false").await;
    world.restart().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    let pings = world.bob.pings();
    let board = table.step(By::Commands).await;
    world.settle().await;
    assert_eq!(world.bob.pings(), pings);
    let link = format!("https://discord.com/channels/{}/{}/{}", world.channel.server().id(), board.channel, board.id);
    assert_private(&world.bob.run("/games").await, &format!("**your turn** · {link}"));
}

#[tokio::test]
async fn a_forgotten_member_leaves_no_trace_in_the_file_and_the_record_still_verifies() {
    const NAME: &str = "Zebedee Quixote";
    let mut world = world().await;
    let leaver = world.channel.member(NAME);
    let table = Table::duel(&world.ann, &leaver, "").await;
    table.step(By::Buttons).await;
    table.step(By::Buttons).await;
    let question = leaver.run("/forget").await;
    assert_has(&String::from_utf8_lossy(&leaver.tap(&question, "Download my data").await.files[0].bytes), NAME);
    assert_private(&leaver.tap(&question, "Erase my data").await, "erased");
    assert_has(&table.wait_for(Board::is_final).await.content, "A former member · 1000");
    world.verify(&table.record().await);
    assert_has(&world.ann.run("/leaderboard game:beast").await.content, "rank 1 of 1");

    assert!(world.bot.terminate().await.success());
    let files = std::fs::read_dir(world.bot.folder()).unwrap().map(|file| std::fs::read(file.unwrap().path()).unwrap());
    let stored = files.collect::<Vec<_>>().concat();
    let holds = |bytes: &[u8]| stored.windows(bytes.len()).any(|window| window == bytes);
    assert!(holds(b"Ann") && holds(&world.ann.id().to_be_bytes()));
    assert!(!holds(NAME.as_bytes()) && !holds(&leaver.id().to_be_bytes()));
}
