//! The daily post.

use std::time::Duration;

use super::{Room, finish_puzzle};
use crate::base::kind::Kind::{Beast, Hare};
use crate::base::time::{DAY, HOUR, MINUTE};
use crate::features::home::publisher::PublishError;
use crate::features::learn::model::Try::{Right, Shown, Wrong};
use crate::tests::{CheckedReply, Person, snapshot};

const MOMENT: Duration = Duration::from_secs(5);

/// Has every move of an open puzzle shown, and returns its last screen.
async fn reveal_all(person: &Person, mut puzzle: CheckedReply) -> CheckedReply {
    let is_reveal = |id: &str| id.starts_with("puzzle-reveal");
    while let Some((_, tap)) = puzzle
        .controls()
        .into_iter()
        .find(|(_, tap)| matches!(tap, crate::base::request::Input::Tap { id, .. } if is_reveal(id)))
    {
        puzzle = person.send(person.request(tap)).await;
    }
    puzzle
}

#[tokio::test]
async fn the_post_names_only_those_who_opened_it_or_shared() {
    let room = Room::new().await;
    let [ann, bob, cat, dan] = room.world.members(["Ann", "Bob", "Cat", "Dan"]);
    room.pass(DAY).await;
    let empty = room.post();

    let opened = ann.tap(&empty, "Duel").await;
    opened.private();
    reveal_all(&ann, opened).await;
    dan.tap(&empty, "Duel").await;
    let end = reveal_all(&bob, bob.run("/beast puzzle").await).await;
    reveal_all(&cat, cat.run("/beast puzzle").await).await;
    let named = async || {
        room.pass(MOMENT).await;
        ["Ann", "Bob", "Cat", "Dan"].into_iter().filter(|name| room.post().text().contains(name)).collect::<Vec<_>>()
    };
    assert_eq!(named().await, ["Ann"]);
    assert!(room.post().text().contains("3 finished"), "{}", room.post());

    bob.tap(&end, "Share").await;
    assert_eq!(named().await, ["Ann", "Bob"]);
    ann.tap(&ann.run("/forget").await, "Erase").await;
    assert_eq!(named().await, ["Bob"]);
}

#[tokio::test]
async fn each_day_has_one_post_with_the_streak_and_yesterdays_results() {
    let room = Room::new().await;
    let [ann, bob, cat] = room.world.members(["Ann", "Bob", "Cat"]);
    finish_puzzle(&ann, Beast, &[Right, Right], false).await;
    room.pass(DAY).await;
    finish_puzzle(&bob, Beast, &[Right, Right], true).await;
    finish_puzzle(&ann, Beast, &[Right, Right], true).await;
    finish_puzzle(&cat, Beast, &[Wrong, Right, Shown], true).await;
    room.pass(DAY).await;
    finish_puzzle(&cat, Hare, &[Right, Wrong, Right], true).await;
    room.pass(MOMENT).await;
    let [folded, live] = &room.posts()[..] else { panic!("{:?}", room.posts()) };
    snapshot!(folded, live);

    // A puzzle that was finished with help keeps no streak.
    room.pass(DAY).await;
    finish_puzzle(&cat, Hare, &[Shown], true).await;
    room.pass(MOMENT).await;
    assert!(room.post().text().contains("**3 days**"), "{}", room.post());
    room.pass(DAY).await;
    assert!(!room.post().text().contains("streak"), "{}", room.post());
}

#[tokio::test]
async fn the_posts_pause_after_a_quiet_week_until_somebody_finishes_a_puzzle() {
    let room = Room::new().await;
    for day in 1..=10 {
        room.pass(DAY).await;
        assert_eq!(room.sent_posts().len(), day.min(7));
        // A post whose puzzles nobody finished is deleted when its day is over.
        assert_eq!(room.posts().len(), usize::from(day <= 7));
        assert_eq!(room.posts().iter().any(|post| post.text().contains("quiet week")), day == 7);
    }

    finish_puzzle(&room.admin, Hare, &[Right], false).await;
    room.pass(MOMENT).await;
    assert_eq!(room.sent_posts().len(), 8);
    room.pass(DAY).await;
    assert_eq!(room.sent_posts().len(), 9);
}

#[tokio::test]
async fn no_restart_outage_or_new_choice_posts_a_day_twice() {
    let room = Room::new().await;
    room.pass(DAY).await;
    room.world.restart(HOUR).await;
    room.admin.run("/settings home:10").await;
    room.pass(HOUR).await;
    assert_eq!(room.sent_posts().len(), 1);

    room.world.restart(3 * DAY).await;
    room.channels.state().failure = Some(PublishError::Unavailable(Duration::ZERO));
    room.pass(MINUTE).await;
    room.pass(HOUR).await;
    room.channels.state().failure = None;
    room.pass(HOUR).await;
    room.pass(HOUR).await;
    assert_eq!(room.sent_posts().len(), 2);
    assert!(room.post().text().contains("2027-01-19"), "{}", room.post());
}

#[tokio::test]
async fn a_post_whose_answer_is_lost_is_sent_again_only_while_its_nonce_holds() {
    for (downtime, is_recovered) in [(MINUTE, true), (HOUR, false)] {
        let room = Room::new().await;
        room.channels.state().loses_answers = true;
        room.pass(DAY).await;
        room.channels.state().loses_answers = false;
        room.channels.take_requests();
        room.world.restart(downtime).await;
        room.update().await;
        assert_eq!(room.channels.take_requests().contains(&"send"), is_recovered);

        room.pass(DAY).await;
        assert_eq!(room.sent_posts().len(), 2);
    }
}

#[tokio::test]
async fn a_change_of_time_zone_brings_no_second_post_and_costs_no_streak() {
    let room = Room::new().await;
    finish_puzzle(&room.admin, Hare, &[Right], false).await;
    room.pass(DAY + 3 * HOUR).await;
    finish_puzzle(&room.admin, Hare, &[Right], false).await;
    // At 11:00 UTC it is already tomorrow in the first zone, and still yesterday in the second.
    for zone in ["Pacific/Kiritimati", "Pacific/Pago_Pago", "UTC", "Pacific/Kiritimati"] {
        room.admin.run(&format!("/settings timezone:{zone}")).await;
        room.pass(MINUTE).await;
        assert_eq!(room.sent_posts().len(), 1, "{zone}");
    }
    room.pass(14 * HOUR).await;
    room.pass(DAY).await;
    let dates = ["2027-01-16", "2027-01-17", "2027-01-18"];
    assert_eq!(room.sent_posts().len(), dates.len());
    assert!(room.sent_posts().iter().zip(dates).all(|(post, date)| post.text().contains(date)));
    assert!(room.post().text().contains("**2 days**"), "{}", room.post());
}
