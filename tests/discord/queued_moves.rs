//! Moves that are queued out of turn.

use menagerie_harness::{By, Table, assert_has, assert_private};

use crate::world;

#[tokio::test]
async fn queued_moves_survive_a_kill_and_only_a_player_whose_move_fails_is_pinged() {
    let mut world = world().await;
    let table = Table::race(&world.members(3), "").await;
    let sql = "SELECT member FROM seats ORDER BY seat";
    let order: Vec<(i64,)> = world.database().await.rows(sql).await;
    let [second, third] = [1, 2].map(|seat| table.players.iter().find(|it| it.id() as i64 == order[seat].0).unwrap());
    for player in [second, third] {
        let offer = player.run("/hare move steps:5").await;
        assert_private(&player.tap(&offer, "Play on my turn").await, "Queued");
    }
    world.settle().await;
    let pings = [second.pings(), third.pings()];

    world.restart().await;
    table.play("a2", By::Commands).await;
    world.settle().await;
    assert_eq!(table.entries(&world).await, ["a2", "a5"]);
    assert_eq!([second.pings(), third.pings()], [pings[0], pings[1] + 1]);

    let ping = table.channel.messages().into_iter().rfind(|message| message.pinged == [third.id()]).unwrap();
    assert_has(&ping.content, "your queued move was not played");
    world.restart().await;
    assert_private(&third.tap(&ping, "Why?").await, "is taken by");

    table.play_out(&world, By::Buttons).await;
    world.verify(&table.record().await);
}
