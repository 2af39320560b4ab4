//! Every kind of screen is in view at once on a phone. With `GALLERY` set, the tallest of each kind are written out.

use std::collections::BTreeMap;

use menagerie_rules::beast::Duel;
use menagerie_rules::hare::Race;

use super::*;
use crate::discord::gallery;
use crate::reply::Screen;
use crate::request::Input;
use crate::view::learn::GameTutor;
use crate::view::{GameView, measure};
use crate::words::Language;

const USUAL: [&str; 6] = ["Alexandra", "Jonas", "Priya", "Maya", "Tom", "王小明"];

fn longest() -> [String; 6] {
    ["W", "Maximilian ", "兽棋", "_*", "m", "𝓦"].map(|part| part.chars().cycle().take(32).collect())
}

/// The tallest screen of each kind so far.
#[derive(Default)]
struct Tallest(BTreeMap<&'static str, (u32, Screen)>);

impl Tallest {
    #[track_caller]
    fn see(&mut self, kind: &'static str, limit: u32, seen: &Seen) {
        let height = measure::height(seen.screen());
        assert!(height <= limit || std::env::var_os("GALLERY").is_some(), "{kind} is {height} px tall:\n{seen}");
        if self.0.get(kind).is_none_or(|(tallest, _)| height >= *tallest) {
            self.0.insert(kind, (height, seen.screen().clone()));
        }
    }

    #[track_caller]
    fn page(&mut self, kind: &'static str, seen: &Seen) {
        self.see(kind, measure::SCREEN, seen);
    }
}

/// Has `look` go through some screens in English and in Chinese, with usual names and with the longest.
async fn in_every_setting(subject: &str, look: impl AsyncFn(&[Person; 6], &mut Tallest)) {
    for language in Language::all().take(2) {
        for (names, setting) in [(USUAL.map(str::to_owned), "usual"), (longest(), "long")] {
            let (world, mut tallest) = (World::new().await, Tallest::default());
            look(&names.map(|name| Person { language, ..world.member(&name) }), &mut tallest).await;
            let screens = tallest.0.iter().map(|(&kind, (_, screen))| (kind, screen));
            gallery::check(&format!("{subject}-{}-{setting}", language.code()), screens);
        }
    }
}

async fn press(person: &Person, seen: &Seen, action: &str) -> Seen {
    let is_it = |(_, tap): &(String, Input)| matches!(tap, Input::Tap { id, .. } if id.starts_with(action));
    let (_, tap) = seen.controls().into_iter().find(is_it).unwrap_or_else(|| panic!("no {action} on:\n{seen}"));
    person.send(person.request(tap)).await
}

/// Plays on at random, and looks at each board and its history, then at the final board and its replay.
async fn watch<G: GameView>(players: &[&Person], mut board: Seen, kind: &'static str, tallest: &mut Tallest) {
    let mut random = fastrand::Rng::with_seed(4);
    tallest.see("opening", G::HEIGHT, &board);
    for _ in 0..70 {
        board = play_out(players, &board, 1, &mut random).await;
        if players[0].world.table(&board).await.stage.is_over() {
            break;
        }
        tallest.see(kind, G::HEIGHT, &board);
        tallest.page("history", &press(players[0], &board, "history").await);
    }
    if players[0].world.table(&board).await.stage.is_running() {
        tallest.page("more", &press(players[0], &board, "more").await);
        tallest.see("with an offer", G::HEIGHT, &players[0].run("/pause").await);
        for player in &players[1..] {
            resign(player, G::NAME).await;
        }
    }
    let end = players[0].world.refreshed(&board).await;
    tallest.see("final", G::HEIGHT, &end);
    let mut replay = press(players[0], &end, "replay").await;
    for _ in 0..20 {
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

/// Looks at a screen that asks for a move, and at the answer to each control on it and on those that pick an animal up.
async fn try_all(person: &Person, question: &Seen, kind: &'static str, tallest: &mut Tallest) {
    tallest.page(kind, question);
    let mut taps = question.controls();
    taps.retain(|(_, tap)| matches!(tap, Input::Tap { id, .. } if !id.starts_with("puzzle-")));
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

async fn learn<G: GameTutor>(person: &Person, tallest: &mut Tallest) {
    for number in 0..G::lessons().len() {
        let tap = Input::Tap { id: id_of(&G::LESSON.on((), number), ""), choice: None, private: true };
        try_all(person, &person.send(person.request(tap)).await, "lesson", tallest).await;
    }
    let puzzle = person.run(&format!("/{} puzzle", G::NAME)).await;
    try_all(person, &puzzle, "puzzle", tallest).await;
}

#[tokio::test]
async fn lessons_and_puzzles_fit() {
    in_every_setting("learn-race", async |[person, ..], tallest| learn::<Race>(person, tallest).await).await;
    in_every_setting("learn-duel", async |[person, ..], tallest| learn::<Duel>(person, tallest).await).await;
}
