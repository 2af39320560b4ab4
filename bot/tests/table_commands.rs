//! `/table`.

use super::*;
use crate::app::PlaceEvent;
use crate::base::ids::ChannelId;
use crate::base::request::{Input, Role};

#[tokio::test]
async fn players_pause_and_resume_by_agreement() {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]);
    let none = ann.run("/table pause").await;
    duel(&ann, &bob, "").await;
    race([&ann, &bob], "").await;
    let (which, asked) = (ann.run("/table pause").await, ann.run("/table pause game:beast").await);
    let paused = bob.tap(&asked, "Pause").await;
    let refused = ann.run("/beast flip square:a1").await;
    bob.tap(&paused, "Resume").await;
    snapshot!(none, which, asked, paused, refused, ann.run("/table resume game:beast").await);
}

#[tokio::test]
async fn a_game_leaves_a_locked_thread_once_every_player_has_agreed_in_the_new_channel() {
    let world = World::new().await;
    let [ann, bob, cat, dan] = world.members(["Ann", "Bob", "Cat", "Dan"]);
    let none = ann.run("/table bring").await;
    let (old, _) = race([&ann.at(50), &bob.at(50), &cat.at(50)], "").await;
    world.app().await.report(PlaceEvent::Locked(ChannelId(50))).await.unwrap();
    let asked = ann.run("/table bring").await;
    let (twice, stranger) = (ann.tap(&asked, "Bring").await, dan.tap(&asked, "Bring").await);
    let nearly = bob.tap(&asked, "Bring").await;
    assert_eq!(world.table(&old).await.place.channel, ChannelId(50));
    let Input::Tap { id, .. } = nearly.controls().remove(0).1 else { panic!("no button") };
    let board = cat.send(cat.request(Input::Tap { id, choice: None, private: false })).await;
    assert_eq!(board.board().place.channel, CHANNEL);
    assert!(world.table(&old).await.deadline().is_some());
    snapshot!(none, asked, twice, stranger, nearly, ann.at(50).tap(&old, "a2").await);
}

#[tokio::test]
async fn of_several_games_one_is_picked_and_none_may_double_a_seat() {
    let [ann, bob, cat] = World::new().await.members(["Ann", "Bob", "Cat"]);
    duel(&ann.at(11), &bob.at(11), "").await;
    ann.at(12).run("/beast computer first:challenger").await;
    duel(&bob, &cat, "").await;
    let which = ann.run("/table bring").await;
    snapshot!(which, ann.tap(&which, "1").await, ann.tap(&which, "2").await);
    ann.run("/beast flip square:a1").await.board();
}

#[tokio::test]
async fn a_moderator_removes_a_player_and_the_others_play_on() {
    let world = World::new().await;
    let [ann, bob, cat, dan] = world.members(["Ann", "Bob", "Cat", "Dan"]);
    let (board, _) = race([&ann, &bob, &cat], "").await;
    let (moderator, command) = (dan.with_role(Role::Moderator), format!("/table remove member:{bob}"));
    let question = moderator.run(&command).await;
    assert_eq!(dan.tap(&question, "Take").await.private(), dan.run(&command).await.private());
    let done = moderator.tap(&question, "Take").await;
    assert_eq!(world.table(&board).await.members().collect::<Vec<_>>(), [ann.id(), cat.id()]);
    snapshot!(dan.run(&command).await, question, done, moderator.run(&command).await);
}

#[tokio::test]
async fn a_moderator_voids_games_here_and_an_admin_anywhere() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let (moderator, admin) = (ann.with_role(Role::Moderator), ann.with_role(Role::Admin));
    let none = moderator.run("/table void").await;
    beat(&ann.at(11), &bob.at(11), 16).await;
    let running = duel(&ann, &bob, "").await;
    for (player, count) in [(&ann, 0), (&moderator, 1), (&admin, 2)] {
        assert_eq!(player.suggest("/table void number:bo", "number").await.len(), count);
    }
    let question = moderator.run("/table void").await;
    assert!(ann.tap(&question, "Void").await.private().contains("Manage Messages"));
    let (done, twice) = (moderator.tap(&question, "Void").await, moderator.tap(&question, "Void").await);
    assert!(world.table(&running).await.stage.is_over());
    let (elsewhere, rated) = (moderator.run("/table void number:1").await, admin.run("/table void number:1").await);
    let unknown = admin.run("/table void number:-7").await;
    snapshot!(none, question, done, twice, elsewhere, unknown, rated, admin.tap(&rated, "Void").await);
    assert_eq!(points(&ann).await, None);
}
