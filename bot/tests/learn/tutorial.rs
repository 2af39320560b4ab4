use menagerie_rules::beast::Duel;
use menagerie_rules::hare::Race;

use super::{conversation, play, tap_id};
use crate::base::kind::{Kind, with_game};
use crate::base::reply::Reply;
use crate::base::time::HOUR;
use crate::base::words::{Language, key, say};
use crate::features::learn::view::GameTutor;
use crate::table::Difficulty;
use crate::tests::{CheckedReply, World, id_of, snapshot};

/// Every screen of a tutorial that is answered rightly, up to the game that it starts.
async fn walk<G: GameTutor>() -> String {
    let world = World::new().await;
    let ann = world.member("Ann");
    let mut seen = vec![ann.run(&format!("/{} tutorial", G::NAME)).await];
    seen[0].private();
    for lesson in G::lessons() {
        let answered = play(&ann, seen.last().unwrap(), lesson.answers.split(' ').next().unwrap()).await;
        let next = ann.tap(&answered, "Next").await;
        seen.extend([answered, next]);
    }
    assert!(seen[1..].iter().all(|seen| matches!(seen.0, Reply::Update(_))));
    let table = world.table(&ann.tap(seen.last().unwrap(), "Play an easy computer").await).await;
    assert_eq!((table.terms.kind, table.stage.is_running()), (G::KIND, true));
    assert_eq!(
        table.participants.iter().filter_map(|participant| participant.level()).collect::<Vec<_>>(),
        [Difficulty::Easy]
    );
    conversation(&seen)
}

#[tokio::test]
async fn the_race_tutorial_ends_in_a_game_against_easy() {
    snapshot!(walk::<Race>().await);
}

#[tokio::test]
async fn the_duel_tutorial_ends_in_a_game_against_easy() {
    snapshot!(walk::<Duel>().await);
}

#[tokio::test]
async fn the_race_tutorial_offers_what_differs_under_classic() {
    let ann = World::new().await.member("Ann");
    let end = tap_id(&ann, id_of(&Race::LESSON.on((), Race::lessons().len()), "")).await;
    let (mut question, mut seen) = (ann.tap(&end, "What differs under classic").await, Vec::new());
    for lesson in Race::further_lessons() {
        seen.push(play(&ann, &question, lesson.answers.split(' ').next().unwrap()).await);
        question = ann.tap(seen.last().unwrap(), "Next").await;
    }
    snapshot!(conversation(&seen), question);
}

async fn try_every_move<G: GameTutor>(language: Language) {
    let mut ann = World::new().await.member(&"*".repeat(32));
    ann.language = language;
    assert!((5..=8).contains(&G::lessons().len()));
    let further = (G::lessons().len() + 1..).zip(G::further_lessons());
    for (number, lesson) in G::lessons().into_iter().enumerate().chain(further) {
        let legal: Vec<String> = lesson.start().unwrap().legal().iter().map(G::Move::to_string).collect();
        let answers: Vec<&str> = lesson.answers.split(' ').collect();
        assert!(answers.iter().all(|answer| legal.iter().any(|mv| mv == answer)), "{}: {legal:?}", lesson.name);
        let question = tap_id(&ann, id_of(&G::LESSON.on((), number), "")).await;
        for mv in &legal {
            let (seen, is_right) = (play(&ann, &question, mv).await, answers.contains(&mv.as_str()));
            let key = key!("{}-lesson-{}-{}", G::NAME, lesson.name, if is_right { "done" } else { "wrong" });
            assert!(seen.text().contains(&say!(language, key)), "{mv}:\n{seen}");
            assert_eq!(seen.screen().rows == question.screen().rows, !is_right, "{mv}:\n{seen}");
        }
    }
}

#[tokio::test]
async fn every_answer_is_legal_and_every_other_move_is_explained() {
    for language in Language::all() {
        for &kind in Kind::ALL {
            with_game!(kind, G => try_every_move::<G>(language).await);
        }
    }
}

#[tokio::test]
async fn every_square_of_a_duel_lesson_does_something_or_says_why_not() {
    let ann = World::new().await.member("Ann");
    for number in 0..Duel::lessons().len() {
        let question = tap_id(&ann, id_of(&Duel::LESSON.on((), number), "")).await;
        for (square, _) in question.controls() {
            assert_ne!(ann.tap(&question, &square).await.screen(), question.screen(), "{square}");
        }
    }
}

#[tokio::test]
async fn a_wrong_tap_is_explained_in_place_even_after_a_restart() {
    let world = World::new().await;
    let ann = world.member("Ann");
    let race = ann.run("/hare tutorial").await;
    let mut duel: CheckedReply = ann.run("/beast tutorial").await;
    for _ in 0..2 {
        duel = ann.tap(&duel, "Skip").await;
    }
    world.restart(HOUR).await;
    snapshot!(
        play(&ann, &race, "a2").await.text(),
        ann.tap(&duel, "b2").await,
        play(&ann, &duel, "b2-b1").await.text(),
        play(&ann, &duel, "b2-b3").await.text(),
        ann.tap(&duel, "c2").await.text(),
    );
}

#[tokio::test]
async fn no_id_breaks_a_lesson() {
    let ann = World::new().await.member("Ann");
    assert!(tap_id(&ann, id_of(&Race::LESSON.on((), usize::MAX), "a1")).await.text().contains("Now you know"));
    assert!(tap_id(&ann, id_of(&Race::LESSON.alone(), "a255")).await.text().contains("land on it exactly"));
    assert!(tap_id(&ann, id_of(&Duel::LESSON.alone(), "z9")).await.private().contains("no longer works"));
}
