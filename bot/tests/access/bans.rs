//! Bans, the sanctions that outlive an erasure, and the moderators' last actions.

use super::*;
use crate::base::kind::Kind;
use crate::base::words::say;
use crate::tests::crowd::vote;
use crate::tests::screen_heights::in_every_setting;

#[tokio::test]
async fn a_banned_member_starts_joins_and_votes_in_nothing_even_after_erasing() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let moderator = cat.with_role(Role::Moderator);
    let last_game = beat(&ann, &bob, 2).await;
    let offer = bob.run("/beast open").await;
    bob.run("/hare start").await;
    bob.run("/tournament create game:beast").await;
    let crowd = bob.at(11).run("/beast crowd").await;
    assert!(bob.run(&format!("/table ban member:{ann}")).await.private().contains("Manage Messages"));
    moderator.run(&format!("/table ban member:{ann}")).await;

    let banned = say!(ann.language, "you-are-banned");
    assert!(ann.tap(&last_game, "Rematch").await.private().contains(&banned));
    erase(&ann).await;
    let mut answers = vec![ann.tap(&offer, "Accept").await, vote(&ann.at(11), &crowd, "a1").await];
    for line in ["/hare join", "/beast accept", "/tournament join", "/play", "/play game:beast"] {
        answers.push(ann.run(line).await);
    }
    for line in ["/hare start", "/hare computer", "/beast open", "/beast computer", "/hare crowd"] {
        answers.push(ann.at(12).run(line).await);
    }
    answers.push(ann.at(12).run("/tournament create game:hare").await);
    answers.push(challenge(&ann.at(12), &bob).await);
    for answer in answers {
        assert!(answer.private().contains(&banned), "{answer}");
    }
    assert!(challenge(&cat, &ann).await.private().contains("cannot play on this server"));

    Person { server: ServerId(2), ..ann.at(20) }.run("/beast open").await.board();
    let own_ban = ann.with_role(Role::Moderator).run(&format!("/table unban member:{ann}")).await;
    assert_eq!(own_ban.private(), say!(ann.language, "unban-self"));
    moderator.run(&format!("/table unban member:{ann}")).await;
    ann.tap(&offer, "Accept").await.board();
}

#[tokio::test]
async fn a_ban_wins_nobody_a_rating() {
    let world = World::new().await;
    let [ann, bob, cat, dan] = world.members(["Ann", "Bob", "Cat", "Dan"]);
    let (admin, mut random) = (dan.with_role(Role::Admin), fastrand::Rng::with_seed(1));
    let duel = duel(&ann, &bob, "").await;
    play_out(&[&ann, &bob], &duel, 8, &mut random).await;
    let (race, _) = race([&ann, &bob, &cat], "").await;
    play_out(&[&ann, &bob, &cat], &race, 9, &mut random).await;
    let lobbies: Vec<CheckedReply> =
        futures_util::future::join_all((20..30).map(async |n| ann.at(n).run("/hare start").await)).await;
    bob.at(11).run("/tournament create game:beast format:round-robin").await;
    for player in [&ann, &cat, &dan] {
        player.at(11).run("/tournament join").await;
    }
    bob.at(11).run("/tournament start").await;
    world.app().await.settle().await;
    let pairing = ann.at(11).table(Kind::Beast).await.id;
    let crowd = bob.at(12).run("/beast crowd").await;
    vote(&ann.at(12), &crowd, "a1").await;

    let question = admin.run(&format!("/table ban member:{ann}")).await;
    snapshot!(question, admin.tap(&question, "Ban").await);
    world.pass(MINUTE).await;
    assert!(world.table(&duel).await.stage.is_void());
    assert!(world.table(&crowd).await.moves.is_empty());
    for lobby in &lobbies {
        assert!(!world.table(lobby).await.stage.is_open());
    }
    let pairing = world.app().await.begin().db.table(pairing).await.unwrap().unwrap();
    assert!(pairing.stage.is_over() && !pairing.is_rated());
    assert_eq!(world.table(&race).await.members().count(), 2);
    let end = play_out(&[&bob, &cat], &race, 5_000, &mut random).await;
    let race = world.table(&end).await;
    assert!(race.stage.is_over() && race.participants.iter().all(|player| player.points().is_none()));
    assert_eq!(points(&bob).await, None);
}

#[tokio::test]
async fn erasing_lifts_neither_an_exclusion_nor_a_removal_from_a_tournament() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let moderator = cat.with_role(Role::Moderator);
    moderator.run(&format!("/table exclude member:{ann}")).await;
    bob.run("/tournament create game:hare").await;
    ann.run("/tournament join").await;
    bob.run(&format!("/tournament remove member:{ann}")).await;
    let removed = ann.run("/tournament join").await;

    erase(&ann).await;
    assert_eq!(ann.run("/tournament join").await.private(), removed.private());
    beat(&ann, &bob, 16).await;
    let leaderboard = bob.run("/leaderboard game:beast").await;
    assert!(leaderboard.text().contains("Bob") && !leaderboard.text().contains("Ann"), "{leaderboard}");

    erase(&ann).await;
    assert!(moderator.run(&format!("/table include member:{ann}")).await.private().contains("is back"));
    beat(&ann, &bob, 16).await;
    assert!(bob.run("/leaderboard game:beast").await.text().contains("Ann"));
    bob.run(&format!("/tournament add member:{ann}")).await;
    ann.run("/tournament join").await.board();
}

#[tokio::test]
async fn a_lobby_does_not_begin_in_a_channel_that_is_no_longer_allowed() {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]);
    let waiting = challenge(&ann, &bob).await;
    ann.with_role(Role::Admin).run("/settings allow:11").await;
    assert!(bob.tap(&waiting, "Accept").await.private().contains("<#11>"));
}

#[tokio::test]
async fn an_admin_reads_the_moderators_last_actions() {
    let world = World::new().await;
    let [ann, bob, cat, dan] = world.members(["Ann", "Bob", "Cat", "Dan"]);
    let (moderator, admin) = (cat.with_role(Role::Moderator), dan.with_role(Role::Admin));
    assert!(!admin.run("/settings").await.text().contains("moderation"));
    beat(&ann, &bob, 2).await;
    moderator.tap(&moderator.run("/table void").await, "Void").await;
    moderator.tap(&ann.run("/beast open").await, "Withdraw").await;
    ann.run("/tournament create game:hare").await;
    moderator.tap(&moderator.run("/tournament cancel").await, "").await;
    world.pass(HOUR).await;
    for line in [format!("/table exclude member:{bob}"), format!("/table ban member:{ann}")] {
        moderator.run(&line).await;
    }
    let settings = admin.run("/settings").await;
    assert!(settings.text().contains("<@103> banned <@101>"), "{settings}");
    assert!(moderator.tap(&settings, "Moderation").await.private().contains("Manage Server"));
    let before = admin.tap(&settings, "Moderation").await;
    erase(&ann).await;
    erase(&cat).await;
    snapshot!(before, admin.tap(&settings, "Moderation").await);
}

#[tokio::test]
async fn the_screens_fit_a_phone() {
    in_every_setting("access", async |[first, second, others @ ..], tallest| {
        let (admin, language) = (first.with_role(Role::Admin), first.language);
        let declined = second.tap(&challenge(first, second).await, &say!(language, "button-decline")).await;
        tallest.page("declined", &declined);
        tallest.page("blocked", &second.tap(&declined, &say!(language, "button-block")).await);
        for other in others {
            tallest.page("preferences", &second.run(&format!("/preferences block:{other}")).await);
            admin.run(&format!("/table exclude member:{other}")).await;
            other.run("/beast computer level:easy first:challenger").await;
            let question = admin.run(&format!("/table ban member:{other}")).await;
            tallest.page("ban", &question);
            tallest.page("banned", &admin.tap(&question, &say!(language, "button-ban")).await);
        }
        let settings = admin.run("/settings").await;
        tallest.page("settings", &settings);
        tallest.page("log", &admin.tap(&settings, &say!(language, "button-moderation-log")).await);
    })
    .await;
}
