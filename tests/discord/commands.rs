//! The commands that the bot registers, whose names outside programs rely on.

use menagerie_harness::{Table, assert_has};
use menagerie_standin::{BOT_ID, Permission, Route};
use serde_json::Value;

use crate::world;

const PACE: &str = "[pace:live|casual|relaxed|slow|none]";
const RULES: &str = "[diagonal:flag] [rat:any|cat-only] [order:tiger-first|leopard-first] [chase:draw|bigger] \
    [scout:flag] [first:dice|rock-paper-scissors|loser|winner|challenger|opponent]";
const LEVEL: &str = "[level:matched|easy|medium|hard]";

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A line for each command, such as `/hare move steps:integer [runner:a|b]`.
fn signatures(path: &str, node: &Value) -> Vec<String> {
    let (path, options) = (format!("{path}{} ", node["name"].as_str().unwrap()), list(&node["options"]));
    if options.first().is_some_and(|option| option["type"] == 1) {
        return options.iter().flat_map(|subcommand| signatures(&path, subcommand)).collect();
    }
    let option = |option: &Value| {
        let choices: Vec<_> = list(&option["choices"]).iter().map(|choice| choice["value"].as_str().unwrap()).collect();
        let takes = match option["type"].as_u64().unwrap() {
            3 if !choices.is_empty() => choices.join("|"),
            kind => ["text", "integer", "flag", "user", "channel", "role"][kind as usize - 3].to_owned(),
        };
        let text = format!("{}:{takes}", option["name"].as_str().unwrap());
        if option["required"] == true { format!("{text} ") } else { format!("[{text}] ") }
    };
    vec![options.iter().map(option).fold(path, |line, option| line + &option)]
}

#[tokio::test]
async fn every_promised_command_is_registered_for_servers_in_one_request() {
    let world = world().await;
    let commands = world.discord.commands();
    let registered: Vec<_> = commands.iter().flat_map(|command| signatures("/", command)).collect();
    let mut promised = vec![
        format!("/hare start [rules:standard|strategic|classic|classic-strategic] {PACE} [rated:flag]"),
        format!("/hare computer {LEVEL}"),
        "/hare move steps:integer [runner:a|b]".into(),
        "/hare back [runner:a|b]".into(),
        format!("/beast duel opponent:user {RULES} {PACE} [rated:flag]"),
        format!("/beast computer {LEVEL} {RULES}"),
        "/beast flip square:text".into(),
        "/beast move from:text to:text".into(),
        "/leaderboard [game:hare|beast]".into(),
        "/profile [member:user]".into(),
        "/help".into(),
    ];
    promised.extend(["join", "leave", "begin", "take", "pay", "options"].map(|name| format!("/hare {name}")));
    promised.extend(["accept", "decline", "tiles", "draw"].map(|name| format!("/beast {name}")));
    for game in ["hare", "beast"] {
        promised.extend(["board", "rules", "undo", "resign", "hint", "record"].map(|name| format!("/{game} {name}")));
    }
    for promise in promised {
        // A command may gain options, as long as none of them is required.
        let rest = registered.iter().find_map(|line| line.strip_prefix(&format!("{promise} ")));
        let is_kept = rest.is_some_and(|rest| rest.split_whitespace().all(|option| option.starts_with('[')));
        assert!(is_kept, "{promise} is not among\n{}", registered.join("\n"));
    }
    assert_eq!(world.discord.counters().calls_to(Route::RegisterCommands), 1);
}

#[tokio::test]
async fn the_invite_link_asks_for_exactly_what_the_bot_needs() {
    use Permission::*;
    let mut world = world().await;
    let needed = [ViewChannel, SendMessages, SendMessagesInThreads, CreatePublicThreads, AttachFiles];
    let bits: u64 = needed.map(Permission::bit).iter().sum();
    let link = format!("client_id={BOT_ID}&scope=bot+applications.commands&permissions={bits}\n");
    world.bot.wait_for_output(&link).await;
}

#[tokio::test]
async fn options_complete_to_the_legal_moves_and_squares_are_read_generously() {
    let world = world().await;
    let duel = Table::duel(&world.ann, &world.bob, "").await;
    for typed in ["B2", " b3 ", "4b", "ｃ２"] {
        duel.mover().run_with("/beast flip", &[("square", typed)]).await;
    }
    let flipped: Vec<_> = duel.entries(&world).await.iter().map(|entry| entry[..2].to_owned()).collect();
    assert_eq!(flipped, ["b2", "b3", "b4", "c2"]);
    let values = async |typing: menagerie_standin::Interaction| {
        typing.choices().await.into_iter().map(|choice| choice.value).collect::<Vec<_>>()
    };
    assert_eq!(values(world.ann.autocomplete("/beast flip", "square", "B")).await, ["b1"]);

    let race = Table::race(&world.members(2), "").await;
    assert_eq!(values(race.mover().autocomplete("/hare move", "steps", "1")).await, ["1", "10", "11", "12", "13"]);
    assert_has(&race.mover().run("/hare move steps:14").await.content, "Your longest run is 13");
}
