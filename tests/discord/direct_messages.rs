//! Direct messages, and servers that lack the bot. The stand-in fails a test on any channel route under a user's install.

use menagerie_harness::{Board, By, DAY, HOUR, MINUTE, Table, World, assert_has, assert_private};
use menagerie_standin::{Channel, Fault, Member, Message, Route};
use serde_json::json;

use crate::{BINARY, world};

/// Ann, who has installed the application, and Bob, who has not.
fn friends(world: &World, place: &Channel) -> [Member; 2] {
    [world.ann.at(place).with_install(), world.bob.at(place)]
}

async fn duel(players: &[Member; 2]) -> Table {
    let challenge = players[0].run(&format!("/beast duel opponent:{} first:challenger pace:live", players[1])).await;
    assert!(challenge.content.contains("no clock") && challenge.content.contains("unrated"), "{challenge}");
    Table::of(&players[1].tap(&challenge, "Accept").await, players)
}

/// More time than a token lives.
async fn leave_for(world: &mut World, seconds: u64) {
    world.settle().await;
    world.discord.expire_tokens();
    world.skip(seconds).await;
}

fn now(player: &Member, message: &Message) -> Message {
    player.channel().message(message.id).expect("the message is still there")
}

#[tokio::test]
async fn a_friend_who_has_installed_nothing_plays_a_duel_and_a_rematch_by_buttons() {
    let mut world = World::new(BINARY);
    world.start_drawn().await;
    let players @ [ann, bob] = &friends(&world, &world.discord.conversation());
    let table = duel(players).await;
    table.step(By::Commands).await;
    table.step(By::Buttons).await;
    leave_for(&mut world, 20 * DAY).await;
    world.restart().await;

    let pings = bob.pings();
    table.step(By::Buttons).await;
    world.settle().await;
    assert_eq!(bob.pings(), pings + 1);
    let last = table.play_out(&world, By::Buttons).await;
    assert_eq!(bob.tap(&last, "Review").await.files.len(), 1);
    world.verify(&bob.tap(&last, "Record").await.files[0].bytes);

    leave_for(&mut world, HOUR).await;
    assert!(bob.tap(&last, "Rematch").await.private);
    let rematch = ann.channel().wait_for(|message| message.button("Accept").is_some()).await;
    assert!(ann.tap(&rematch, "Accept").await.mover().is_some());
    assert!(!world.ann.run("/leaderboard").await.content.contains("Bob"));
}

#[tokio::test]
async fn moves_from_a_private_menu_reach_the_board_after_its_token_has_died() {
    let mut world = world().await;
    let players @ [ann, bob] = &friends(&world, &world.discord.foreign_server("Forest").channel("talk"));
    let lobby = bob.tap(&ann.run("/hare start rules:classic").await, "Join").await;
    let table = Table::of(&ann.tap(&ann.select(&lobby, "easy").await, "Begin").await, players);
    table.wait_for(|board| board.mover().is_some()).await;
    leave_for(&mut world, HOUR).await;
    world.restart().await;
    assert!(table.play_out(&world, By::Buttons).await.is_final());
}

#[tokio::test]
async fn a_reply_of_the_computer_that_found_no_token_is_shown_at_the_next_tap() {
    let mut world = world().await;
    let [ann, _] = friends(&world, &world.discord.conversation());
    let table = Table::of(&ann.run("/beast computer level:easy first:challenger").await, std::slice::from_ref(&ann));
    world.discord.inject(Route::EditReply, Fault::Error { status: 503, code: 0 }, 1000);
    let thinking = table.step(By::Buttons).await;
    world.settle().await;
    world.restart().await;
    world.discord.clear_faults();
    world.settle().await;
    assert_eq!(table.board().number(), Some(1));

    let tap = ann.tap(&thinking, "More");
    assert_eq!((tap.reply().await.id, table.board().mover()), (thinking.id, Some(ann.id())));
    assert!(tap.follow_up(0).await.private);
    table.step(By::Buttons).await;
    table.wait_for(|board| board.number() == Some(4)).await;
}

#[tokio::test]
async fn the_bots_own_messages_have_games_and_lessons_and_nothing_unasked() {
    let mut world = world().await;
    let ann = world.discord.with_the_bot(&world.ann);
    assert_private(&ann.run("/beast open").await, "Only you and I");
    assert_private(&ann.run("/preferences alerts:true").await, "only on a server");
    for line in ["/help", "/hare tutorial", "/beast puzzle"] {
        assert!(!ann.run(line).await.rows.is_empty());
    }
    let table = Table::of(&ann.run("/beast computer level:easy first:challenger").await, std::slice::from_ref(&ann));
    table.step(By::Commands).await;
    table.wait_for(|board| board.number() == Some(2)).await;
    world.skip(5 * MINUTE).await;
    world.restart().await;

    leave_for(&mut world, 31 * DAY).await;
    assert!(table.board().is_final() && ann.channel().messages().len() == 1);
    assert!(!ann.run("/beast replay").await.rows.is_empty());
}

#[tokio::test]
async fn a_game_closes_after_thirty_idle_days_and_its_board_says_so_when_it_is_tapped() {
    let mut world = world().await;
    let players @ [ann, bob] = &friends(&world, &world.discord.conversation());
    let table = duel(players).await;
    leave_for(&mut world, 29 * DAY).await;
    let board = table.step(By::Buttons).await;
    world.restart().await;
    leave_for(&mut world, 29 * DAY).await;
    assert_private(&ann.run("/games").await, "Beast chess");

    leave_for(&mut world, 2 * DAY).await;
    assert_private(&ann.run("/games").await, "no open game");
    assert!(bob.tap_raw(&board, &board.id_for(&board.moves()[0])).await.is_final());
}

#[tokio::test]
async fn a_board_that_is_forced_to_be_private_is_still_played_in_place() {
    let mut world = world().await;
    let [ann, _] = friends(&world, &world.discord.foreign_server("Forest").channel("talk"));
    let ann = ann.without_external_apps();
    let offer = ann.run("/hare start");
    assert!(offer.reply().await.private);
    assert_private(&offer.follow_up(0).await, "Only you can see that");

    let board = ann.run("/beast computer level:easy first:challenger").await;
    for number in [2, 4] {
        let shown = now(&ann, &board);
        assert_eq!(ann.tap_raw(&shown, &shown.id_for(&shown.moves()[0])).await.id, board.id);
        world.settle().await;
        assert_eq!(now(&ann, &board).number(), Some(number));
        world.restart().await;
    }
}

#[tokio::test]
async fn a_player_whose_answers_are_private_does_not_take_the_board_from_the_other() {
    let world = world().await;
    let [ann, bob] = friends(&world, &world.discord.foreign_server("Forest").channel("talk"));
    let players = [ann, bob.with_install().without_external_apps()];
    let table = duel(&players).await;
    table.step(By::Buttons).await;
    assert!(table.send(By::Commands).await.private);
    table.wait_for(|board| board.number() == Some(2)).await;
    table.step(By::Buttons).await;
}

#[tokio::test]
async fn nothing_of_one_conversation_shows_in_another_and_forget_covers_them_all() {
    let mut world = world().await;
    let players @ [ann, bob] = &friends(&world, &world.discord.conversation());
    let table = duel(players).await;
    let board = table.step(By::Buttons).await;
    assert_private(&bob.tap(&bob.tap(&board, "More").await, "My data").await, "Erase your data?");
    let (elsewhere, alone) = (ann.at(&world.discord.conversation()), world.discord.with_the_bot(ann));
    let note = elsewhere.run("/games").await;
    assert_private(&note, "no open game");
    assert_private(&world.ann.run("/watch").await, "No game");
    assert_private(&elsewhere.tap_raw(&note, &format!("history:{}:0:", table.id)).await, "no such game");
    alone.run("/beast computer").await;

    let question = alone.run("/forget").await;
    let data = alone.tap(&question, "Download my data").await;
    assert_has(&String::from_utf8_lossy(&data.files[0].bytes), &ann.channel().id().to_string());
    assert_private(&alone.tap(&question, "Erase my data").await, "erased");
    world.skip(2 * MINUTE).await;
    assert_eq!(world.database().await.number("SELECT count(*) FROM games").await, 1);
    let stored = std::fs::read(world.database_path()).unwrap();
    let holds = |id: u64| stored.windows(8).any(|bytes| bytes == id.to_be_bytes());
    assert_eq!([bob.id(), ann.id(), alone.channel().id()].map(holds), [true, false, false]);
}

#[tokio::test]
async fn commands_that_need_a_server_are_offered_only_there_and_user_installs_may_be_off() {
    let mut world = world().await;
    let offered = |world: &World, name: &str| {
        let command = world.discord.commands().into_iter().find(|command| command["name"] == name).unwrap();
        json!([command["integration_types"], command["contexts"]])
    };
    for name in ["play", "watch", "leaderboard", "profile", "tournament", "table", "settings"] {
        assert_eq!(offered(&world, name), json!([[0], [0]]), "{name}");
    }
    for name in ["hare", "beast", "help", "games", "preferences", "forget"] {
        assert_eq!(offered(&world, name), json!([[0, 1], [0, 1, 2]]), "{name}");
    }
    assert_has(&world.bot.output(), "&integration_type=1&scope=applications.commands");

    world.discord.configure(|config| config.user_installs = false);
    world.restart().await;
    world.discord.wait_until("new commands", || offered(&world, "hare") == json!([[0], [0, 1]])).await;
    assert_has(&world.bot.output(), "turn User Install on");
    assert!(world.discord.with_the_bot(&world.ann).run("/beast computer").await.table().is_some());
}

#[tokio::test]
async fn commands_are_registered_for_servers_alone_if_discord_refuses_them_for_users() {
    let mut world = World::new(BINARY);
    world.discord.inject(Route::RegisterCommands, Fault::InvalidField("0.integration_types"), 1);
    world.start().await;
    assert!(world.discord.commands().iter().all(|command| command["integration_types"] == json!([0])));
}

#[tokio::test]
async fn a_game_goes_on_by_its_buttons_when_its_server_adds_the_bot() {
    let world = world().await;
    let players = friends(&world, &world.discord.foreign_server("Forest").channel("talk"));
    let table = duel(&players).await;
    let with_bot =
        |player: Member| player.altered(|it| it["authorizing_integration_owners"]["0"] = it["guild_id"].clone());
    let table = Table::of(&table.board(), &players.map(with_bot));
    table.step(By::Buttons).await;
    assert_eq!(table.step(By::Buttons).await.number(), Some(2));
}

#[tokio::test]
async fn a_board_that_was_never_posted_follows_the_next_interaction() {
    let mut world = world().await;
    let [ann, _] = friends(&world, &world.discord.conversation());
    let table = Table::of(&ann.run("/beast computer first:challenger").await, std::slice::from_ref(&ann));
    table.resign(&ann).await;
    let last = table.wait_for(Board::is_final).await;
    world.discord.inject(Route::FollowUp, Fault::Error { status: 503, code: 0 }, 1000);
    ann.tap(&last, "Rematch").await;
    world.settle().await;
    world.restart().await;
    world.discord.clear_faults();
    world.settle().await;
    assert_eq!(ann.channel().messages().len(), 1);

    ann.tap(&last, "Rematch").await;
    ann.channel().wait_for(|message| message.table() == Some(table.id + 1)).await;
}

#[tokio::test]
async fn a_rematch_asked_for_in_private_is_posted_when_the_other_player_comes() {
    let world = world().await;
    let [ann, bob] = friends(&world, &world.discord.foreign_server("Forest").channel("talk"));
    let players @ [ann, bob] = &[ann, bob.without_external_apps()];
    let table = duel(players).await;
    table.resign(ann).await;
    bob.tap(&table.wait_for(Board::is_final).await, "Rematch").await;
    world.settle().await;

    ann.run("/games").await;
    let rematch = ann.channel().wait_for(|message| message.button("Accept").is_some()).await;
    assert!(rematch.button("My data").is_some());
    assert_private(&bob.tap(&ann.tap(&rematch, "Decline").await, "My data").await, "Erase your data?");
}
