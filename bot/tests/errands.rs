//! One-off messages.

use super::*;
use crate::base::ids::ChannelId;
use crate::base::place::Place;
use crate::ui::note;

#[tokio::test]
async fn posts_outlive_a_restart_and_keep_their_order_behind_one_that_failed() {
    let world = World::new().await;
    let app = world.app().await;
    let mut tx = app.begin();
    tx.write().await.unwrap();
    for (channel, text) in [(CHANNEL, "first"), (CHANNEL, "second"), (ChannelId(11), "elsewhere")] {
        tx.post(Place::in_server(SERVER, channel), note(text.to_owned())).await.unwrap();
    }
    app.commit(tx).await.unwrap();
    let first = app.errands_due().await.unwrap()[0].id;
    app.settle_errands(&[(first, Some(HOUR))]).await.unwrap();

    world.restart(MINUTE).await;
    let texts = async || world.posts().await.iter().map(|(_, post)| post.text().to_owned()).collect::<Vec<_>>();
    assert_eq!(texts().await, ["elsewhere"]);
    world.pass(HOUR).await;
    assert_eq!(texts().await, ["first", "second"]);
    assert!(texts().await.is_empty());
}
