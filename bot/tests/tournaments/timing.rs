//! Start times, check-in and repetition. The tests begin on a Friday at 08:00 UTC.

use super::*;

#[tokio::test]
async fn a_plan_that_will_not_do_is_refused_with_its_reason() {
    let [ann] = World::new().await.members(["Ann"]);
    ann.with_role(Role::Admin).run("/settings timezone:Europe/Berlin").await;
    let starting = async |text: &str| create(&ann, "game:beast", &[("starts", text)]).await;
    snapshot!(
        starting("whenever").await,
        starting("fri 8").await,
        starting("today 8:30").await,
        starting("2027-10-31 2:30").await,
        create(&ann, "game:beast repeat:weekly", &[]).await,
        create(&ann, "game:beast format:knockout rounds:3", &[]).await,
        create(&ann, "game:beast format:swiss rounds:0", &[]).await,
    );
    assert!(starting("周五 20:00").await.text().contains("<t:1800039600:F>"), "19:00 UTC");
}

#[tokio::test]
async fn it_starts_by_itself_with_those_who_have_checked_in() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan", "Eve"]);
    let texts = [("name", "**Friday** @everyone 🏆"), ("starts", "in 2 hours")];
    let signup = create(&players[0], "game:beast format:swiss", &texts).await;
    join(&players[1..4]).await;
    world.pass(2 * HOUR - CHECK_IN - MINUTE).await;
    assert!(new_posts(&world).await.is_empty());
    world.pass(MINUTE).await;
    let call = new_posts(&world).await.remove(0);
    let (checked_in, too_few) = (players[1].tap(&call, "Check in").await, players[0].run("/tournament start").await);
    players[2].run("/tournament join").await.board();
    let checking_in = players[4].tap(&signup, "Join").await;
    // A short restart does not delay it.
    world.restart(MINUTE).await;
    world.pass(CHECK_IN - MINUTE).await;
    assert_eq!(ranking(&world).await.len(), 3);
    snapshot!(signup, call, checked_in, too_few, checking_in, world.refreshed(&signup).await);
}

#[tokio::test]
async fn check_in_opens_when_the_bot_is_back() {
    for down_from in [HOUR, 2 * HOUR - 5 * MINUTE] {
        let world = World::new().await;
        let players = world.members(["Ann", "Bob", "Cat"]);
        create(&players[0], "game:beast", &[("starts", "in 2 hours")]).await;
        world.pass(down_from).await;
        new_posts(&world).await;
        world.restart(3 * HOUR).await;
        world.pass(MINUTE / 60).await;
        assert_eq!(new_posts(&world).await[0].screen().pings, [players[0].id()]);
        world.pass(CHECK_IN - MINUTE).await;
        join(&players).await;
        world.pass(MINUTE).await;
        assert!(stored(&world).await.is_running());
    }
}

#[tokio::test]
async fn nobody_checks_in_at_a_slow_pace_or_twice_on_short_notice() {
    for (options, minutes) in [("game:beast pace:slow", 60 * 24 * 20), ("game:beast", 3)] {
        let world = World::new().await;
        let players = world.members(["Ann", "Bob", "Cat"]);
        create(&players[0], options, &[("starts", &format!("in {minutes} minutes"))]).await;
        join(&players[1..]).await;
        world.pass((minutes - 1) * MINUTE).await;
        assert!(stored(&world).await.is_gathering() && new_posts(&world).await.is_empty());
        world.pass(MINUTE).await;
        assert_eq!(ranking(&world).await.len(), 3, "{options}");
    }
}

#[tokio::test]
async fn a_series_goes_on_after_too_few_and_stops_after_three_in_a_row() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat"]);
    create(&players[0], "game:beast repeat:weekly", &[("starts", "20:00")]).await;
    let mut news = Vec::new();
    for (id, is_held) in (1..).zip([false, false, true, false, false, false]) {
        let starts = numbered(&world, id).await.unwrap().plan.starts.unwrap();
        assert_eq!(starts.0, 1_800_043_200 + (id - 1) * 7 * 86_400);
        world.pass(starts.since(world.app().await.clock().now().wall) - CHECK_IN).await;
        join(&players[..if is_held { 3 } else { 2 }]).await;
        world.pass(CHECK_IN).await;
        if is_held {
            confirm(&players[0].with_role(Role::Moderator), "/tournament finish").await;
        }
        news.extend(new_posts(&world).await.pop());
    }
    assert_eq!(numbered(&world, 7).await, None);
    let warned: Vec<bool> = news.iter().map(|seen| seen.screen().pings == [players[0].id()]).collect();
    assert_eq!(warned, [false, true, false, false, true, true]);
    snapshot!(news[0], news[2], news[4], news[5]);
}

#[tokio::test]
async fn calling_one_off_ends_its_series() {
    let world = World::new().await;
    let ann = world.member("Ann");
    create(&ann, "game:beast repeat:monthly", &[("starts", "20:00")]).await;
    let question = ann.run("/tournament cancel").await;
    assert!(question.text().contains("no longer repeat"));
    ann.tap(&question, "Call it off").await;
    world.pass(40 * DAY).await;
    assert_eq!(numbered(&world, 2).await, None);
}

#[tokio::test]
async fn beside_a_signup_a_command_that_could_mean_either_asks_which() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan", "Eve"]);
    let [ann, bob, _, dan, eve] = &players;
    start(&players[..3], "game:beast format:swiss name:Today").await;
    create(ann, "game:hare name:Tomorrow", &[]).await.board();
    let (third, which) = (create(bob, "game:hare", &[]).await, dan.run("/tournament join").await);
    let entered = dan.tap(&which, "Tomorrow").await;
    assert!(bob.run("/tournament join").await.text().contains("Tomorrow"), "he is in the other");
    assert!(ann.run("/tournament results").await.text().contains("Today"), "only that has any");
    for command in ["leave", "cancel", "standings", &format!("add member:{eve}"), &format!("remove member:{bob}")] {
        assert_eq!(ann.run(&format!("/tournament {command}")).await.text(), which.text(), "{command}");
    }
    snapshot!(third, which, entered, ann.tap(&ann.run("/tournament cancel").await, "Today").await);
    assert!(ann.run("/tournament start").await.text().contains("Tomorrow"));
}
