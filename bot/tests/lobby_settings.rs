//! A lobby's panel, and the consent that a change needs.

use menagerie_rules::beast::Duel;
use menagerie_rules::hare::{Preset, Race};

use super::*;
use crate::table::{First, Pace};

#[tokio::test]
async fn a_host_changes_the_terms_and_whoever_had_joined_must_agree() {
    let world = World::new().await;
    let [ann, bob, cat, dan] = world.members(["Ann", "Bob", "Cat", "Dan"]);
    let lobby = ann.run("/hare start").await;
    bob.run("/hare join").await;
    cat.run("/hare join").await;
    let panel = ann.tap(&lobby, "Settings").await;
    let refused = bob.tap(&bob.tap(&lobby, "Settings").await, "classic").await;
    ann.tap(&panel, "classic").await;
    let asking = world.refreshed(&lobby).await;
    let (early, unseen) = (ann.run("/hare begin").await, dan.tap(&lobby, "Join").await);
    bob.tap(&asking, "Agree").await.board();

    ann.tap(&panel, "live").await;
    let changed = ann.tap(&panel, "false").await;
    world.restart(MINUTE).await;
    assert!(cat.tap(&asking, "Agree").await.private().contains("just changed"));
    assert!(ann.run("/hare begin").await.private().contains("Bob, Cat"));
    bob.run("/hare join").await.board();
    cat.run("/hare leave").await.board();
    dan.run("/hare join").await.board();
    let table = world.table(&ann.run("/hare begin").await).await;
    assert_eq!(
        (table.rules::<Race>().unwrap(), table.terms.pace, table.terms.rated),
        (Preset::Classic, Pace::Live, false)
    );
    assert!(table.stage.is_running() && table.participants.len() == 3);
    snapshot!(panel, refused, asking, early, unseen, changed.text(), ann.tap(&panel, "slow").await);
}

#[tokio::test]
async fn a_challenge_is_accepted_only_on_the_terms_that_were_shown() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let challenge = ann.run(&format!("/beast duel opponent:{bob} scout:true")).await;
    let panel = ann.tap(&challenge, "Settings").await;
    for choice in ["diagonal", "diagonal", "no-scout", "opponent"] {
        ann.tap(&panel, choice).await;
    }
    assert!(bob.tap(&challenge, "Accept").await.private().contains("just changed"));
    let changed = world.refreshed(&challenge).await;
    let table = world.table(&bob.tap(&changed, "Accept").await).await;
    let options = table.rules::<Duel>().unwrap();
    assert_eq!((options.diagonal, options.scout, table.terms.first), (true, false, First::Opponent));
    snapshot!(panel, changed);
}

#[tokio::test]
async fn a_changed_rematch_is_put_again_to_those_who_had_accepted() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let (board, _) = race([&ann, &bob, &cat], "").await;
    resign(&bob, "hare").await;
    resign(&cat, "hare").await;
    let end = world.refreshed(&board).await;
    world.changes().await;
    ann.tap(&end, "Rematch").await;
    let invitation = world.changes().await.remove(0);
    bob.tap(&invitation, "Accept").await;
    ann.tap(&ann.tap(&invitation, "Settings").await, "live").await;
    cat.tap(&end, "Rematch").await;
    let changed = world.refreshed(&invitation).await;
    assert_eq!(world.table(&changed).await.awaited().count(), 2);
    assert!(world.table(&cat.tap(&changed, "Accept").await).await.stage.is_lobby());
    assert!(world.table(&bob.tap(&changed, "Accept").await).await.stage.is_running());
}
