//! The series table, and the estimate of how long a night takes.

use super::*;

/// A series in which Ann, Bob, Cat and Dan finished in that order, and then Dan won a night without Ann.
async fn two_nights() -> (Arc<World>, [Person; 5], CheckedReply) {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan", "Eve"]);
    create_series(&players[0], "").await;
    hold_night(&players[..4], 1).await;
    hold_night(&[3, 4, 1, 2].map(|number| players[number].clone()), 2).await;
    let result = new_posts(&world).await.pop().unwrap();
    (world, players, result)
}

async fn points(world: &Arc<World>) -> Vec<(String, u32)> {
    let table = tournament::queries::series_table(&mut world.app().await.begin().db, TournamentId(1)).await.unwrap();
    table.rows.into_iter().map(|row| (row.name, row.points)).collect()
}

fn expected<const N: usize>(rows: [(&str, u32); N]) -> [(String, u32); N] {
    rows.map(|(name, points)| (name.to_owned(), points))
}

#[tokio::test]
async fn each_nights_result_shows_the_table_of_its_series() {
    let (world, [ann, bob, _, dan, _], result) = two_nights().await;
    assert_eq!(points(&world).await, expected([("Bob", 5), ("Dan", 5), ("Ann", 4), ("Cat", 3), ("Eve", 3)]));
    assert!(!result.text().contains('🏆'));
    snapshot!(result, ann.tap(&result, "Series").await);

    dan.tap(&dan.run("/forget").await, "Erase").await;
    ann.with_role(Role::Admin).run(&format!("/table exclude member:{bob}")).await;
    world.app().await.settle().await;
    assert_eq!(points(&world).await, expected([("Ann", 4), ("Cat", 3), ("Eve", 3)]));
}

#[tokio::test]
async fn a_voided_game_takes_its_players_points_out_of_the_table() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan"]);
    create_series(&players[0], "").await;
    hold_night(&players, 1).await;
    confirm(&players[1].with_role(Role::Admin), "/table void number:1").await;
    let names: Vec<String> = points(&world).await.into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["Bob", "Dan"]);
}

#[tokio::test]
async fn a_series_from_before_the_table_existed_gets_its_table_and_its_reminder() {
    let (world, [_, bob, ..], _) = two_nights().await;
    let table = points(&world).await;
    let downgrade_and_upgrade = concat!(
        "DROP INDEX tournaments_of_series;
         DROP TABLE tournament_notices;
         ALTER TABLE tournaments DROP COLUMN first_night;
         ALTER TABLE entrants DROP COLUMN series_points;
         ALTER TABLE members DROP COLUMN reminders;
         UPDATE tournaments SET plan = json_remove(plan, '$.role', '$.pings', '$.game_lengths');
         UPDATE tournaments SET due_at = (plan ->> 'starts') - 900 WHERE open;",
        include_str!("../../../migrations/0025_series.sql"),
    );
    world.app().await.close().await;
    world.tamper(downgrade_and_upgrade).await;
    world.restart(MINUTE).await;
    assert_eq!(points(&world).await, table);
    pass_until(&world, 3, DAY).await;
    assert!(pinged(&world).await.contains(&bob.id()));
}

#[tokio::test]
async fn the_estimate_follows_the_servers_own_games_and_waits_for_the_slowest() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"]);
    let [ann, bob, ..] = &players;
    let signup = create(&ann.at(11), "game:beast format:swiss starts:20:00", &[]).await;
    assert!(signup.text().contains("about 50 minutes") && !signup.text().contains("tie"), "{signup}");

    // The games last 10, 20 and 31 minutes from their first move to the resignation.
    for minutes in [10, 20, 31] {
        let challenge = ann.run(&format!("/beast duel opponent:{bob} pace:live first:challenger")).await;
        bob.tap(&challenge, "Accept").await.board();
        let table = ann.table(crate::base::kind::Kind::Beast).await;
        for _ in 0..minutes {
            make_moves(&table, &players, 1).await;
            world.pass(MINUTE).await;
        }
        resign(bob, "beast").await;
    }
    let signup = bob.at(11).run("/tournament join").await;
    assert!(signup.text().contains("about 1 hour"), "one game a round takes 20 minutes:\n{signup}");
    for player in &players[2..] {
        player.at(11).run("/tournament join").await.board();
    }
    assert_eq!(stored(&world).await.forecast().length, 3 * (31 * MINUTE + BREAK));
}
