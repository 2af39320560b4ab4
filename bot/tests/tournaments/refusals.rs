//! Every refusal has a button for the way forward, and every private screen a way back.

use super::*;

#[tokio::test]
async fn an_edit_a_skip_or_a_role_is_refused_with_its_reason() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat"]);
    let [ann, bob, _] = &players;
    let admin = bob.with_role(Role::Admin);
    let mut refusals = vec![ann.run("/tournament edit name:Cup").await, create(ann, "game:beast role:7", &[]).await];
    create(ann, "game:beast", &[]).await.board();
    let before = stored(&world).await;
    for options in ["", " role:7", " format:heats", " rounds:3", " repeat:weekly", " name:Cup starts:soon"] {
        refusals.push(ann.run(&format!("/tournament edit{options}")).await);
    }
    refusals.push(ann.run("/tournament skip").await);
    refusals.push(bob.run("/tournament edit name:Mine").await);
    refusals.push(admin.run(&format!("/tournament edit role:{SERVER}")).await);
    admin.run("/settings tournaments:moderators").await;
    refusals.push(ann.run("/tournament edit starts:20:00 repeat:weekly").await);
    assert_eq!(stored(&world).await, before);

    admin.run("/tournament edit starts:2028-01-14T20:00Z repeat:weekly").await.board();
    refusals.push(ann.run("/tournament skip").await);
    join(&players[1..]).await;
    ann.run("/tournament start").await;
    refusals.push(ann.run("/tournament edit name:Late").await);
    snapshot!(refusals.iter().map(CheckedReply::to_string).collect::<Vec<_>>().join("\n"));
}

#[tokio::test]
async fn no_private_answer_to_a_command_is_a_dead_end() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat"]);
    let (ann, outsider) = (&players[0], world.member("Dan"));
    let check = async |person: &Person, commands: &[&str]| {
        for command in commands {
            let answer = person.run(&format!("/tournament {command}")).await;
            assert!(!answer.private().is_empty() && !answer.controls().is_empty(), "{command}:\n{answer}");
        }
    };
    let anybodys = ["standings", "results", "list", "start", "finish", "cancel", "leave", "edit", "skip"];
    check(&outsider, &anybodys).await;
    create(ann, "game:beast", &[]).await.board();
    check(&outsider, &anybodys).await;
    let stranger = format!("remove member:{outsider}");
    check(ann, &["join", "start", "finish", "create game:hare", "add member:other-bot", &stranger]).await;

    join(&players[1..]).await;
    let board = ann.run("/tournament start").await;
    make_moves(&tables(&world).await[0], &players, 1).await;
    check(&outsider, &anybodys).await;
    check(&outsider, &["join"]).await;
    check(ann, &["join", "start", "finish", "cancel"]).await;
    let standings = ann.tap(&board, "Standings").await;
    for label in ["Games", "Results", "How it works"] {
        let back = ann.tap(&ann.tap(&standings, label).await, "Standings").await;
        assert_eq!(back.text(), standings.text());
    }

    confirm(&outsider.with_role(Role::Moderator), "/tournament finish").await;
    check(ann, &anybodys).await;
}
