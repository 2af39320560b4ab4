//! Every screen of an evening is in view at once on a phone. With `GALLERY` set, they are written out.

use super::*;
use crate::base::reply::Row;
use crate::base::words::Language;
use crate::discord::gallery;
use crate::ui::measure;

const NAMES: [&str; 9] = ["Alexandra", "Jonas", "Priya", "Maya", "Tom", "王小明", "Sebastian", "Noor", "Lucía"];

/// Taps the button that is at `index`, whatever it is called in the caller's language.
async fn press(person: &Person, seen: &CheckedReply, index: usize) -> CheckedReply {
    person.send(person.request(seen.controls().remove(index).1)).await
}

#[tokio::test]
async fn an_evening_fits_a_phone_in_every_language() {
    for (language, options) in Language::all().zip(["game:beast format:swiss", "game:hare", "game:beast"]) {
        let world = World::new().await;
        let players = world.members(NAMES).map(|player| Person { language, role: Role::Moderator, ..player });
        let (host, guest) = (&players[0], &players[8]);
        let board =
            create(host, &format!("{options} repeat:weekly"), &[("name", "Friday night"), ("starts", "9:00")]).await;
        join(&players[1..8]).await;
        let mut screens =
            vec![world.refreshed(&board).await, host.run(&format!("/tournament add member:{guest}")).await];
        world.pass(45 * MINUTE).await;
        join(&players[..8]).await;
        screens.extend([press(guest, &screens[1], 0).await, world.refreshed(&board).await]);
        world.pass(15 * MINUTE).await;
        for table in &tables(&world).await[1..] {
            decide(table, &players).await;
        }
        screens.push(world.refreshed(&board).await);
        create(host, "game:hare", &[]).await;
        screens.extend([host.run("/tournament cancel").await, host.run("/tournament finish").await]);
        while !tables(&world).await.is_empty() {
            world.pass(6 * MINUTE).await;
        }
        screens.push(world.refreshed(&board).await);
        while stored(&world).await.is_running() {
            play_round(&players).await;
        }
        screens.extend([world.refreshed(&board).await, host.run("/tournament list").await]);
        screens.push(press(guest, &screens[8], 0).await);
        screens.extend(new_posts(&world).await);
        let names: Vec<String> = (0..screens.len()).map(|number| format!("{number:02}")).collect();
        gallery::check(
            &format!("tournament-{}", language.code()),
            names.iter().map(String::as_str).zip(screens.iter().map(CheckedReply::screen)),
        );
        for seen in screens {
            assert!(
                measure::height(seen.screen()) <= measure::SCREEN,
                "{} px:\n{seen}",
                measure::height(seen.screen())
            );
        }
    }
}

#[tokio::test]
async fn the_screens_of_a_series_fit_a_phone_in_every_language() {
    for language in Language::all() {
        let world = World::new().await;
        let players = world.members(NAMES).map(|player| Person { language, role: Role::Moderator, ..player });
        let host = &players[0];
        let signup = create_series(host, "role:7").await;
        let mut screens = vec![press(host, &signup, 2).await, signup];
        hold_night(&players, 1).await;
        let result = new_posts(&world).await.pop().unwrap();
        screens.extend([press(host, &result, 0).await, press(host, &result, 2).await, result]);

        pass_until(&world, 2, DAY).await;
        let reminder = new_posts(&world).await.remove(0);
        press(&players[1], &reminder, 0).await;
        screens.extend([press(&players[2], &reminder, 1).await, reminder]);
        let refusal = host.run("/tournament edit").await;
        screens.extend([press(host, &refusal, 0).await, refusal, host.run("/tournament cancel").await]);
        screens.extend([host.run("/tournament join").await, host.run("/tournament finish").await]);
        host.run("/tournament skip").await;
        screens.extend(new_posts(&world).await);
        for id in [2, 3] {
            pass_until(&world, id, CHECK_IN).await;
            world.pass(CHECK_IN).await;
        }
        screens.extend(new_posts(&world).await.pop());

        gallery::check(&format!("series-{}", language.code()), screens.iter().map(|seen| ("series", seen.screen())));
        for seen in screens {
            assert!(measure::height(seen.screen()) <= measure::SCREEN, "too high:\n{seen}");
            for row in &seen.screen().rows {
                assert!(!matches!(row, Row::Buttons(row) if measure::button_lines(row) > 1), "a row wraps:\n{seen}");
            }
        }
    }
}

#[tokio::test]
async fn a_large_signup_fits_a_phone() {
    let world = World::new().await;
    let players = [(); 20].map(|()| world.member("Alexandra"));
    let signup = create_series(&players[0], "").await;
    join(&players[1..]).await;
    let mut screens = vec![world.refreshed(&signup).await, players[19].run("/tournament standings").await];
    pass_until(&world, 1, CHECK_IN).await;
    screens.push(world.refreshed(&signup).await);
    for seen in screens {
        assert!(measure::height(seen.screen()) <= measure::SCREEN, "too high:\n{seen}");
    }
}
