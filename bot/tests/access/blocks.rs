//! Blocking a member, and turning challenges off.

use super::*;
use crate::base::place::ChatKind;
use crate::table::Stage;

/// The refusals that `host` gets for a challenge, a rematch and an invitation to their tournament.
async fn invitations(host: &Person, guest: &Person, last_game: &CheckedReply) -> Vec<String> {
    let answers = [
        challenge(host, guest).await,
        host.tap(last_game, "Rematch").await,
        host.run(&format!("/tournament add member:{guest}")).await,
    ];
    answers.iter().map(|answer| answer.private().to_owned()).collect()
}

#[tokio::test]
async fn a_blocked_member_is_refused_as_if_challenges_were_off() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let last_game = beat(&ann, &bob, 2).await;
    ann.run("/tournament create game:beast").await;

    bob.run("/preferences challenges:false").await;
    let closed = invitations(&ann, &bob, &last_game).await;
    assert!(closed.iter().all(|refusal| refusal.contains("has turned challenges off")), "{closed:?}");
    bob.run(&format!("/preferences challenges:true block:{ann}")).await;
    assert_eq!(invitations(&ann, &bob, &last_game).await, closed);

    let elsewhere = Person { server: ServerId(2), ..ann.at(20) };
    assert_eq!(challenge(&elsewhere, &bob).await.private(), closed[0]);
    challenge(&cat, &bob).await.board();
    bob.run(&format!("/preferences unblock:{ann}")).await;
    challenge(&ann, &bob).await.board();
}

#[tokio::test]
async fn a_declined_challenge_offers_a_block_in_one_tap() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let waiting = challenge(&ann.at(11), &bob).await;
    let declined = bob.tap(&challenge(&ann, &bob).await, "Decline").await;
    let stranger = cat.tap(&declined, "Block").await;
    assert_eq!(ann.tap(&declined, "Block").await.private(), stranger.private());
    let blocked = bob.tap(&declined, "Block").await;
    assert!(matches!(world.table(&waiting).await.stage, Stage::Cancelled { .. }));
    snapshot!(
        declined,
        stranger,
        blocked,
        bob.run("/preferences").await,
        bob.tap(&blocked, "Unblock").await,
        bob.tap(&blocked, "Unblock").await,
        bob.run(&format!("/preferences block:{bob}")).await,
    );
}

#[tokio::test]
async fn play_and_alerts_keep_two_members_apart_whichever_has_blocked() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    bob.run(&format!("/preferences alerts:true block:{ann}")).await;
    cat.run("/preferences alerts:true").await;
    let anns_offer = ann.run("/play game:beast").await;
    let [(_, alert)] = <[_; 1]>::try_from(world.posts().await).unwrap();
    assert_eq!(alert.screen().pings, [cat.id()]);
    bob.tap(&alert, "Play").await;
    let bobs_offer = bob.at(11).run("/play game:beast").await;
    ann.run("/play game:beast").await.private();
    assert!(ann.at(11).tap(&bobs_offer, "Accept").await.private().contains("cannot join"));
    for offer in [anns_offer, bobs_offer] {
        assert!(world.table(&offer).await.is_open_lobby());
    }
}

#[tokio::test]
async fn a_tournament_still_pairs_them() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    bob.run(&format!("/preferences block:{ann}")).await;
    bob.run(&format!("/preferences block:{cat}")).await;
    ann.run("/tournament create game:hare").await;
    bob.run("/tournament join").await.board();
    cat.run("/tournament join").await.board();
    let dan = world.member("Dan");
    dan.run("/tournament join").await.board();
    ann.run("/tournament start").await;
    assert!(bob.table(crate::base::kind::Kind::Hare).await.seats(ann.id()));
}

#[tokio::test]
async fn erasing_either_member_lifts_no_block() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    bob.run(&format!("/preferences block:{ann}")).await;
    let export = bob.tap(&bob.run("/forget").await, "Download").await;
    let data: serde_json::Value = serde_json::from_slice(&export.screen().files[0].bytes).unwrap();
    assert_eq!(data["conduct"]["blocked"][0], ann.to_string());
    for member in [&ann, &bob] {
        erase(member).await;
        challenge(&ann, &bob).await.private();
    }
    bob.run(&format!("/preferences unblock:{ann}")).await;
    challenge(&ann, &bob).await.board();
}

#[tokio::test]
async fn the_rematch_of_a_user_installs_game_obeys_the_server() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let installed = |person: &Person| Person {
        server: ServerId::for_chat(CHANNEL),
        outside: Some(ChatKind::Server(SERVER)),
        ..person.clone()
    };
    let last_game = beat(&installed(&ann), &installed(&bob), 2).await;
    let admin = cat.with_role(Role::Admin);
    admin.run("/settings allow:11").await;
    assert!(ann.tap(&last_game, "Rematch").await.private().contains("<#11>"));
    admin.run("/settings allow:10").await;
    admin.run(&format!("/table ban member:{ann}")).await;
    assert!(ann.tap(&last_game, "Rematch").await.private().contains("banned"));
    admin.run(&format!("/table unban member:{ann}")).await;
    assert!(ann.tap(&last_game, "Rematch").await.private().contains("once everybody has accepted"));
}
