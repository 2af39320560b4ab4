//! Queued moves meet take-backs, pauses, absences, computers and departures.

use super::*;
use crate::base::request::Role;
use crate::base::time::{HOUR, MINUTE};
use crate::tests::resign;

#[tokio::test]
async fn a_take_back_stops_every_queued_move_and_every_earlier_offer() {
    let (board, [one, two, three]) = race_of(" rated:false").await;
    run(&one, 2).await;
    one.tap(&one.run("/hare take").await, QUEUE).await;
    let offer = run(&three, 5).await;
    three.tap(&offer, QUEUE).await;
    let undone = two.tap(&one.run("/hare undo").await, "Allow").await;
    assert!(entries(&one, &board).await.is_empty());
    assert!(one.tap(&ping(&undone), "Why?").await.private().contains("taken back"));

    run(&one, 2).await;
    assert!(three.tap(&offer, QUEUE).await.text().contains("nothing was queued"));
    assert_eq!(pinged(&run(&two, 4).await), [three.id()]);
    assert_eq!(entries(&one, &board).await, ["a2", "a4"]);
}

#[tokio::test]
async fn a_queued_move_waits_for_the_end_of_a_pause() {
    let (board, [one, two, three]) = race_of("").await;
    queue(&two, 5).await;
    let offer = run(&three, 2).await;
    for player in [&one, &two, &three] {
        player.run("/table pause").await;
    }
    assert!(three.tap(&offer, QUEUE).await.private().contains("paused"));
    assert!(run(&three, 2).await.private().contains("paused"));

    // The computer that takes over waits too.
    resign(&one, "hare").await;
    assert_eq!(entries(&one, &board).await, ["takeover:0"]);
    two.run("/table resume").await;
    three.run("/table resume").await;
    let played = entries(&one, &board).await;
    assert!(played[1] == "a5" || played[2] == "a5", "{played:?}");
}

#[tokio::test]
async fn it_is_played_for_a_player_who_is_away() {
    let (board, [one, two, three]) = race_of("").await;
    queue(&two, 5).await;
    two.run("/preferences away:3").await;
    assert_eq!(pinged(&run(&one, 2).await), [three.id()]);
    assert!(one.world.table(&board).await.deadline().is_some());
}

#[tokio::test]
async fn it_follows_the_computer_that_takes_over_after_a_time_out() {
    let (board, [one, two, three]) = race_of(" pace:live").await;
    for (player, steps) in [(&one, 5), (&two, 2), (&three, 4)] {
        run(player, steps).await;
    }
    two.tap(&two.run("/hare take").await, QUEUE).await;
    one.world.pass(5 * MINUTE).await;
    let played = entries(&one, &board).await;
    assert_eq!([&played[3], &played[5]], ["takeover:0", "take"]);
    assert!(one.world.table(&board).await.awaits(three.id()));
}

#[tokio::test]
async fn leaving_in_any_way_deletes_the_move() {
    for way in ["resign", "ban", "forget", "end"] {
        let (board, [one, two, three]) = race_of("").await;
        let queued = queue(&two, 5).await;
        assert!(one.world.dump().await.contains("chosen_at"));
        match way {
            "resign" => drop(resign(&two, "hare").await),
            "ban" => {
                let moderator = one.with_role(Role::Moderator);
                moderator.tap(&moderator.run(&format!("/table ban member:{two}")).await, "Ban").await;
            }
            "forget" => drop(two.tap(&two.run("/forget").await, "Erase").await),
            _ => {
                resign(&three, "hare").await;
                resign(&one, "hare").await;
            }
        }
        one.world.pass(HOUR).await;
        assert!(!one.world.dump().await.contains("chosen_at"), "{way}");
        assert!(!two.tap(&queued, "Change").await.private().contains("queue"), "{way}");
        assert!(!entries(&one, &board).await.contains(&"a5".to_owned()), "{way}");
    }
}

#[tokio::test]
async fn only_its_players_download_holds_it() {
    let (_, [one, two, _]) = race_of("").await;
    queue(&two, 5).await;
    for (player, is_own) in [(one, false), (two, true)] {
        let download = player.tap(&player.run("/forget").await, "Download").await;
        assert_eq!(String::from_utf8_lossy(&download.screen().files[0].bytes).contains("\"a5\""), is_own);
    }
}
