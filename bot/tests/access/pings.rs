//! The budget for pings that a member causes at will, and the wish for no notifications.

use super::*;
use crate::base::delivery::Posted;
use crate::base::ids::MessageId;
use crate::store::model::OutboxJob;

/// Whom the change behind a board pings.
fn pinged(seen: &CheckedReply) -> Vec<MemberId> {
    let board = seen.board();
    board.ping.iter().filter(|_| board.ping_version == board.version).flat_map(|line| line.pings.clone()).collect()
}

#[tokio::test]
async fn one_member_pings_ten_others_in_ten_minutes_even_if_they_erase_their_data() {
    let world = World::new().await;
    let ann = world.member("Ann");
    let others = ["Other"; 12].map(|name| world.member(name));
    let pings_of = async |other: &Person| {
        let sent = challenge(&ann, other).await;
        ann.tap(&sent, "Withdraw").await;
        pinged(&sent).len()
    };
    let mut pings = 0;
    for other in &others[..11] {
        pings += pings_of(other).await;
        erase(&ann).await;
    }
    assert_eq!(pings, 10);
    world.pass(10 * MINUTE).await;
    assert_eq!(pings_of(&others[11]).await, 1);
}

#[tokio::test]
async fn every_way_to_ping_one_member_shares_three_pings_an_hour() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    ann.run("/tournament create game:beast").await;
    let invitations = async || {
        let mut pings = 0;
        for _ in 0..10 {
            pings += ann.run(&format!("/tournament add member:{bob}")).await.screen().pings.len();
            ann.run(&format!("/tournament remove member:{bob}")).await;
        }
        pings
    };
    assert_eq!(invitations().await, 3);
    assert_eq!(pinged(&challenge(&ann, &bob).await), []);

    world.pass(HOUR).await;
    let lobby = ann.at(11).run("/hare start").await;
    bob.at(11).run("/hare join").await;
    let (panel, mut pings) = (ann.at(11).tap(&lobby, "Settings").await, 0);
    for pace in ["slow", "relaxed"].repeat(3) {
        ann.at(11).tap(&panel, pace).await;
        let board = world.refreshed(&lobby).await;
        pings += pinged(&board).len();
        bob.at(11).tap(&board, "Agree").await;
    }
    assert_eq!((pings, invitations().await), (3, 0));

    bob.at(11).run("/hare leave").await;
    for _ in 0..6 {
        world.pass(2 * MINUTE).await;
        bob.at(11).run("/hare join").await;
        bob.at(11).run("/hare leave").await;
    }
    assert_eq!(pinged_by_posts(&world).await, [ann.id(); 3]);
}

#[tokio::test]
async fn joining_and_erasing_over_and_over_does_not_keep_calling_a_tournaments_entrants() {
    let world = World::new().await;
    let [ann, bob, cat, dan, pest] = world.members(["Ann", "Bob", "Cat", "Dan", "Pest"]);
    ann.run("/tournament create game:beast format:knockout").await;
    for player in [&bob, &cat, &dan] {
        player.run("/tournament join").await;
    }
    ann.run("/tournament start").await;
    let mut pings = Vec::new();
    for _ in 0..3 {
        world.changes().await;
        pest.run("/tournament join").await;
        erase(&pest).await;
        pings.push(world.changes().await.iter().flat_map(pinged).count());
    }
    assert!(pings[0] > 0 && pings[1..] == [0, 0], "{pings:?}");
}

#[tokio::test]
async fn a_member_without_notifications_is_pinged_only_for_invitations() {
    let world = World::new().await;
    let [ann, bob, cat, dan] = world.members(["Ann", "Bob", "Cat", "Dan"]);
    ann.run("/preferences notifications:false").await;
    assert_eq!(pinged(&challenge(&cat.at(12), &ann).await), [ann.id()]);
    let offer = ann.run("/play game:beast").await;
    bob.run("/play game:beast").await;
    assert_eq!(pinged(&world.refreshed(&offer).await), [bob.id()]);

    ann.at(11).run("/tournament create game:hare starts:12:00").await.board();
    for player in [&bob, &cat, &dan] {
        player.at(11).run("/tournament join").await;
    }
    world.pass(3 * HOUR + 55 * MINUTE).await;
    assert_eq!(pinged_by_posts(&world).await, [bob.id(), cat.id(), dan.id()]);
}

#[tokio::test]
async fn nobody_is_pinged_for_the_first_turn_of_a_game_that_they_have_just_started() {
    for first in ["challenger", "opponent"] {
        let world = World::new().await;
        let ann = world.member("Ann");
        let board = ann.run(&format!("/beast computer level:easy first:{first}")).await;
        assert!(board.screen().pings.is_empty() && pinged(&board).is_empty());
        assert_eq!(pinged(&world.refreshed(&board).await), []);
        world.pass(2 * MINUTE).await;
        assert_eq!(pinged(&world.refreshed(&board).await), [ann.id()]);
    }
}

#[tokio::test]
async fn accepting_a_challenge_pings_only_the_challenger_for_rock_paper_scissors() {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]);
    let challenge = ann.run(&format!("/beast duel opponent:{bob} first:rock-paper-scissors")).await;
    assert_eq!(pinged(&bob.tap(&challenge, "Accept").await), [ann.id()]);
}

#[tokio::test]
async fn an_alert_is_deleted_once_its_offer_is_taken_or_has_expired() {
    for (is_taken, is_sent_late) in [(true, false), (true, true), (false, false)] {
        let world = World::new().await;
        let [ann, bob] = world.members(["Ann", "Bob"]);
        let app = world.app().await;
        bob.run("/preferences alerts:true").await;
        let offer = ann.run("/play game:beast pace:live").await;
        let (table, message) = (world.table(&offer).await.id, MessageId(7));
        assert_eq!(pinged_by_posts(&world).await, [bob.id()]);
        let report = async || app.alert_sent(table, Posted { channel: CHANNEL, message }).await.unwrap();
        if !is_sent_late {
            report().await;
        }
        assert_eq!(app.outbox_due().await.unwrap(), []);
        if is_taken {
            bob.tap(&offer, "Accept").await;
        } else {
            world.pass(HOUR).await;
        }
        if is_sent_late {
            report().await;
        }
        assert_eq!(app.outbox_due().await.unwrap()[0].job, OutboxJob::Delete { channel: CHANNEL, message });
    }
}
