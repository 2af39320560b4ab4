//! The screens outside the bot's servers. `tests/discord/` has how they are delivered.

use super::screen_heights::in_every_setting;
use super::*;
use crate::app::registry;
use crate::base::ids::ServerId;
use crate::base::place::ChatKind;
use crate::base::request::Input;
use crate::base::words::say;

fn in_a_chat(person: &Person) -> Person {
    Person { server: ServerId::for_chat(person.channel), outside: Some(ChatKind::Conversation), ..person.clone() }
}

#[tokio::test]
async fn what_needs_a_server_says_so() {
    let ann = in_a_chat(&World::new().await.member("Ann"));
    let needy: Vec<&str> = registry::all().iter().filter(|it| it.needs_server).map(|it| it.path.as_str()).collect();
    assert!(["play", "beast crowd", "tournament create", "table void"].iter().all(|path| needy.contains(path)));
    for path in needy {
        assert_eq!(ann.run(path).await.private(), say!(ann.language, "direct-needs-server"), "/{path}");
    }
}

#[tokio::test]
async fn a_game_cannot_be_given_a_clock_or_a_rating() {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]).map(|person| in_a_chat(&person));
    let challenge = ann.run(&format!("/beast duel opponent:{bob} rated:true pace:live")).await;
    let id = ann.world.table(&challenge).await.id;
    for (action, choice) in [("set-pace", "live"), ("set-rated", "true")] {
        let tap = Input::Tap { id: format!("{action}:{id}:0:"), choice: Some(choice.to_owned()), private: true };
        assert_eq!(ann.send(ann.request(tap)).await.private(), say!(ann.language, "direct-terms"));
    }
    snapshot!(challenge, ann.run("/help").await, ann.run("/preferences").await);
}

#[tokio::test]
async fn they_fit_a_phone() {
    in_every_setting("direct", async |[host, guest, ..], tallest| {
        let (host, guest) = (in_a_chat(host), in_a_chat(guest));
        tallest.page("help", &host.run("/help").await);
        tallest.page("preferences", &host.run("/preferences").await);
        let challenge = host.run(&format!("/beast duel opponent:{guest}")).await;
        tallest.page("challenge", &challenge);
        tallest.page("settings", &host.tap(&challenge, &say!(host.language, "button-terms")).await);
        let board = guest.tap(&challenge, &say!(host.language, "button-accept")).await;
        tallest.page("more", &guest.tap(&board, &say!(host.language, "button-more")).await);
    })
    .await;
}

#[tokio::test]
async fn a_friend_can_erase_their_data_from_a_final_board() {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]).map(|person| in_a_chat(&person));
    let end = beat(&ann, &bob, 2).await;
    bob.tap(&bob.tap(&end, "My data").await, "Erase").await;
    ann.world.app().await.settle().await;
    assert!(!ann.world.dump().await.contains("Bob"));
}
