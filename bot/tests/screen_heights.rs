//! Every kind of screen is in view at once on a phone. With `GALLERY` set, the tallest of each kind are written out.

use std::collections::BTreeMap;

use menagerie_rules::beast::Duel;
use menagerie_rules::hare::Race;

use super::*;
use crate::base::kind::Kind;
use crate::base::reply::{Row, Screen};
use crate::base::request::{Input, Role};
use crate::base::words::Language;
use crate::discord::gallery;
use crate::features::learn::view::GameTutor;
use crate::ui::{GameView, measure, tiles};

const USUAL: [&str; 6] = ["Alexandra", "Jonas", "Priya", "Maya", "Tom", "王小明"];

fn longest() -> [String; 6] {
    ["W", "Maximilian ", "兽棋", "_*", "m", "𝓦"].map(|part| part.chars().cycle().take(32).collect())
}

/// The tallest screen of each kind so far, and the height that it may have.
#[derive(Default)]
pub(super) struct Tallest(BTreeMap<&'static str, (u32, Screen)>);

impl Tallest {
    fn see(&mut self, kind: &'static str, limit: u32, seen: &CheckedReply) {
        // Buttons that are too wide for a row are sent in further rows, which works only while there are any.
        let lines = |row: &Row| if let Row::Buttons(buttons) = row { measure::button_lines(buttons) } else { 1 };
        let rows: u32 = seen.screen().rows.iter().map(lines).sum();
        assert!(rows as usize <= Screen::MOST_ROWS, "a row of buttons wraps:\n{seen}");
        if self.0.get(kind).is_none_or(|(_, tallest)| measure::height(seen.screen()) >= measure::height(tallest)) {
            self.0.insert(kind, (limit, seen.screen().clone()));
        }
    }

    pub(super) fn page(&mut self, kind: &'static str, seen: &CheckedReply) {
        self.see(kind, measure::SCREEN, seen);
    }
}

/// Has `look` go through some screens in English and in Chinese, with the longest names. A gallery has usual ones too.
pub(super) async fn in_every_setting(subject: &str, look: impl AsyncFn(&[Person; 6], &mut Tallest)) {
    let (english, chinese) = (Language::default(), Language::closest("zh-CN"));
    let mut too_tall = String::new();
    let usual = [english, Language::closest("zh-TW")].map(|language| (language, USUAL.map(str::to_owned), "usual"));
    let usual = usual.into_iter().filter(|_| std::env::var_os("GALLERY").is_some());
    for (language, names, setting) in
        [(english, longest(), "long"), (chinese, longest(), "long")].into_iter().chain(usual)
    {
        let (world, mut tallest) = (World::new().await, Tallest::default());
        look(&names.map(|name| Person { language, ..world.member(&name) }), &mut tallest).await;
        let screens = tallest.0.iter().map(|(&kind, (_, screen))| (kind, screen));
        gallery::check(&format!("{subject}-{}-{setting}", language.code()), screens);
        for (kind, (_, screen)) in tallest.0.iter().filter(|(_, (limit, screen))| measure::height(screen) > *limit) {
            too_tall += &format!("{kind} is {} px tall:\n{}\n", measure::height(screen), tiles::plain(&screen.text));
        }
    }
    assert!(too_tall.is_empty(), "{too_tall}");
}

/// Taps a button of an action, which may have made way and be under More.
async fn press(person: &Person, seen: &CheckedReply, action: &str) -> CheckedReply {
    let is_it = |(_, tap): &(String, Input)| matches!(tap, Input::Tap { id, .. } if id.starts_with(action));
    let Some((_, tap)) = seen.controls().into_iter().find(is_it) else {
        assert_ne!(action, "more", "{seen}");
        return Box::pin(async { press(person, &press(person, seen, "more").await, action).await }).await;
    };
    person.send(person.request(tap)).await
}

/// Plays on at random, and looks at each board and its history, then at the final board and its replay.
async fn watch<G: GameView>(players: &[&Person], mut board: CheckedReply, kind: &'static str, tallest: &mut Tallest) {
    let mut random = fastrand::Rng::with_seed(4);
    tallest.see("opening", G::HEIGHT, &board);
    for _ in 0..16 {
        board = play_out(players, &board, 5, &mut random).await;
        if players[0].world.table(&board).await.stage.is_over() {
            break;
        }
        tallest.see(kind, G::HEIGHT, &board);
        if G::KIND == Kind::Beast {
            tallest.page("private view", &press(players[0], &board, "secrets").await);
        }
        tallest.page("history", &press(players[0], &board, "history").await);
    }
    if players[0].world.table(&board).await.stage.is_running() {
        tallest.page("more", &press(players[0], &board, "more").await);
        tallest.see("with an offer", G::HEIGHT, &players[0].run("/table pause").await);
        for player in &players[1..] {
            resign(player, G::NAME).await;
        }
    }
    let end = players[0].world.refreshed(&board).await;
    tallest.see("final", G::HEIGHT, &end);
    let mut replay = press(players[0], &end, "replay").await;
    for _ in 0..8 {
        let (_, next) = replay
            .controls()
            .into_iter()
            .rfind(|(_, tap)| matches!(tap, Input::Tap { id, .. } if id.ends_with("step")))
            .unwrap();
        replay = players[0].send(players[0].request(next)).await;
        tallest.page("replay", &replay);
        tallest.page("jump", &press(players[0], &replay, "replay-jump").await);
    }
}

#[tokio::test]
async fn races_fit() {
    in_every_setting("race", async |players, tallest| {
        let six = players.each_ref();
        watch::<Race>(&six, race(six, "").await.0, "six", tallest).await;
        watch::<Race>(&six, race(six, " rules:classic").await.0, "classic", tallest).await;
        let four = [six[0], six[1], six[2], six[3]];
        watch::<Race>(&four, race(four, " rated:false").await.0, "four", tallest).await;
    })
    .await;
}

#[tokio::test]
async fn duels_fit() {
    in_every_setting("duel", async |[one, other, third, ..], tallest| {
        watch::<Duel>(&[one, other], duel(one, other, "").await, "standard", tallest).await;
        let every_option = " diagonal:true rat:cat-only order:leopard-first chase:bigger scout:true rated:false";
        watch::<Duel>(&[other, third], duel(other, third, every_option).await, "options", tallest).await;
    })
    .await;
}

/// A game in which a reserve has been drawn on, a player is away, and then something is offered.
async fn trouble<G: GameView>(players: &[&Person], board: CheckedReply, offer: &str, tallest: &mut Tallest) {
    let (world, mut random) = (&players[0].world, fastrand::Rng::with_seed(4));
    play_out(players, &board, 12, &mut random).await;
    world.pass(30 * HOUR).await;
    tallest.see("on reserve", G::HEIGHT, &world.refreshed(&board).await);
    tallest.see("less reserve", G::HEIGHT, &play_out(players, &board, players.len(), &mut random).await);
    let table = world.table(&board).await;
    let (mover, others): (Vec<&Person>, Vec<&Person>) = players.iter().partition(|player| table.awaits(player.id()));
    tallest.page("preferences", &mover[0].run("/preferences away:3").await);
    tallest.see("away", G::HEIGHT, &world.refreshed(&board).await);
    let offered = others[0].run(offer).await;
    tallest.page("more", &press(others[0], &offered, "more").await);
    tallest.see("away, with an offer", G::HEIGHT, &offered);
    resign(others[0], G::NAME).await;
    tallest.see("left", G::HEIGHT, &world.refreshed(&board).await);
}

#[tokio::test]
async fn reserves_absences_and_offers_fit() {
    in_every_setting("trouble-duel", async |[one, other, ..], tallest| {
        trouble::<Duel>(&[one, other], duel(one, other, " rated:false").await, "/beast draw", tallest).await;
    })
    .await;
    in_every_setting("trouble-race", async |players, tallest| {
        let six = players.each_ref();
        trouble::<Race>(&six, race(six, "").await.0, "/table pause", tallest).await;
    })
    .await;
}

/// A crowd's game, with votes for as many moves as there are voters.
async fn watch_crowd<G: GameView>(voters: &[Person; 6], tallest: &mut Tallest) {
    let (world, mut random) = (&voters[0].world, fastrand::Rng::with_seed(4));
    let board = voters[0].run(&format!("/{} crowd level:easy", G::NAME)).await;
    tallest.see("opening", G::HEIGHT, &board);
    for _ in 0..12 {
        let game = world.table(&board).await.game::<G>().unwrap();
        for voter in voters {
            tallest.page("voted", &crowd::vote(voter, &board, random.choice(game.legal().iter()).unwrap()).await);
        }
        let is_first = world.table(&board).await.moves.is_empty();
        tallest.see(if is_first { "first votes" } else { "votes" }, G::HEIGHT, &world.refreshed(&board).await);
        world.pass(crowd::WINDOW).await;
    }
    let question = press(&voters[0], &board, "crowd-end").await;
    tallest.page("ending", &question);
    press(&voters[0], &question, "crowd-confirm-end").await;
    tallest.see("final", G::HEIGHT, &world.refreshed(&board).await);
}

#[tokio::test]
async fn crowds_fit() {
    in_every_setting("crowd-race", watch_crowd::<Race>).await;
    in_every_setting("crowd-duel", watch_crowd::<Duel>).await;
}

/// Looks at a screen that asks for a move, and at the answer to each control on it and on those that pick an animal up.
async fn try_all(person: &Person, question: &CheckedReply, tallest: &mut Tallest) {
    tallest.page("lesson", question);
    let mut taps = question.controls();
    taps.retain(|(_, tap)| matches!(tap, Input::Tap { id, .. } if id.contains("-lesson:")));
    for (_, tap) in taps {
        let answer = person.send(person.request(tap)).await;
        tallest.page(if answer.text().contains('❌') { "wrong" } else { "answer" }, &answer);
        for (_, step) in answer.controls() {
            if matches!(&step, Input::Tap { id, .. } if id.rsplit(':').next().is_some_and(|mv| mv.len() == 5)) {
                tallest.page("second tap", &person.send(person.request(step)).await);
            }
        }
    }
}

async fn study<G: GameTutor>(person: &Person, tallest: &mut Tallest) {
    for number in 0..G::lessons().len() + G::further_lessons().len() + 1 {
        let tap = Input::Tap { id: id_of(&G::LESSON.on((), number), ""), choice: None, private: true };
        try_all(person, &person.send(person.request(tap)).await, tallest).await;
    }
    let puzzle = person.run(&format!("/{} puzzle", G::NAME)).await;
    tallest.page("puzzle", &puzzle);
    let today = G::puzzle(person.world.app().await.clock().now().wall.day().cast_unsigned());
    let wrong = today.start.legal().iter().find(|&&mv| mv != today.solution()).unwrap().to_string();
    tallest.page("refuted", &learn::play(person, &puzzle, &wrong).await);
    tallest.page("puzzle, shown", &press(person, &puzzle, "puzzle-reveal").await);
}

#[tokio::test]
async fn lessons_and_puzzles_fit() {
    in_every_setting("learn-race", async |[person, ..], tallest| study::<Race>(person, tallest).await).await;
    in_every_setting("learn-duel", async |[person, ..], tallest| study::<Duel>(person, tallest).await).await;
}

/// Looks at a screen and at each page that follows it.
async fn leaf_through(person: &Person, mut page: CheckedReply, kind: &'static str, tallest: &mut Tallest) {
    for next in 1.. {
        tallest.page(kind, &page);
        let turns = |id: &str| {
            ["rules:", "help:1:"].iter().any(|it| id.starts_with(it)) && id.split(':').nth(2) == Some(&next.to_string())
        };
        let Some((_, tap)) =
            page.controls().into_iter().find(|(_, tap)| matches!(tap, Input::Tap { id, .. } if turns(id)))
        else {
            break;
        };
        page = person.send(person.request(tap)).await;
    }
}

#[tokio::test]
async fn lobbies_help_and_standings_fit() {
    in_every_setting("around", async |players, tallest| {
        let [host, guest, ..] = players;
        let race = host.with_role(Role::Admin).run("/help").await;
        for help in [press(host, &race, "help-game").await, race] {
            tallest.page("help", &help);
            for list in ["help:0:0:", "help:0:0:other"] {
                leaf_through(host, press(&host.with_role(Role::Admin), &help, list).await, "commands", tallest).await;
            }
            leaf_through(host, press(host, &help, "rules").await, "rules", tallest).await;
        }
        let lobby = host.run("/hare start").await;
        tallest.page("new lobby", &lobby);
        for player in &players[1..] {
            player.run("/hare join").await;
        }
        tallest.page("settings", &host.tap(&press(host, &lobby, "terms").await, "classic").await);
        tallest.page("lobby", &host.world.refreshed(&lobby).await);
        leaf_through(host, press(host, &press(host, &lobby, "terms").await, "rules").await, "rules", tallest).await;

        for (winner, loser) in players.iter().zip(&players[1..]).chain(players[1..].iter().map(|it| (host, it))) {
            beat(winner, loser, 2).await;
        }
        tallest.page("leaderboard", &host.run("/leaderboard").await);
        let admin = host.with_role(Role::Admin);
        admin.run(&format!("/table exclude member:{guest}")).await;
        let settings = admin.run("/settings timezone:America/Los_Angeles champion:7").await;
        tallest.page("server settings", &admin.run("/settings").await);
        for channel in 20..28 {
            duel(&host.at(channel), &guest.at(channel), "").await;
        }
        let closing = press(&admin, &settings, "close-season").await;
        tallest.page("closing a season", &closing);
        tallest.page("podium", &press(&admin.at(20), &closing, "confirm-close-season").await);
        tallest.page("profile", &host.run("/profile").await);
        let options = "diagonal:true rat:cat-only order:leopard-first chase:bigger scout:true";
        let challenge = host.run(&format!("/beast duel opponent:{guest} {options}")).await;
        tallest.page("challenge", &challenge);
        tallest.page("settings", &press(guest, &challenge, "terms").await);
        leaf_through(host, press(host, &challenge, "rules").await, "rules", tallest).await;
    })
    .await;
}
