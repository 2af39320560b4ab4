//! The yardstick: a serenity bot that answers every interaction with a fixed board, and does nothing else.

use menagerie_harness::Board;
use menagerie_standin::{Member, Message, Row};
use serde_json::{Value, json};
use serenity::all::{
    ClientBuilder, Context, CreateActionRow, CreateAllowedMentions, CreateButton, CreateCommand,
    CreateInteractionResponseMessage, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, EventHandler,
    GatewayIntents, HttpBuilder, Interaction, InteractionContext, ReactionType,
};
use serenity::async_trait;

use crate::drive::{Driver, Game, each};
use crate::population::{quiet_world, seatings};

const KINDS: [&str; 2] = ["beast", "hare"];

/// The bare bot, with as many channels as `real`, and of each kind the board of median size there.
pub async fn driver(real: &Driver) -> Driver {
    let mut world = quiet_world(std::env::current_exe().unwrap().to_str().unwrap());
    let emoji: Vec<_> =
        real.world.discord.emoji().into_iter().map(|it| (world.discord.add_emoji(&it.name).id, it.id)).collect();
    for kind in KINDS {
        let boards = real.games.iter().map(|game| &game.board).filter(|board| board.kind() == kind);
        let mut boards: Vec<String> = boards.map(|board| describe(board).to_string()).collect();
        boards.sort_by_key(String::len);
        let own = |board: String, (own, real): &(u64, u64)| board.replace(&format!(":{real}>"), &format!(":{own}>"));
        std::fs::write(world.bot.folder().join(kind), emoji.iter().fold(boards[boards.len() / 2].clone(), own))
            .unwrap();
    }
    let seatings = seatings(&world);
    world.bot.start().await;
    let show = async |(kind, players): (&str, Vec<Member>)| Game {
        board: players[0].run(&format!("/{kind}")).await,
        players,
        is_fixed: true,
    };
    Driver { games: each(seatings, show).await, world }
}

fn describe(board: &Message) -> Value {
    let row = |row: &Row| match row {
        Row::Buttons(buttons) => {
            let buttons = buttons.iter().map(|it| json!([it.custom_id, it.label, it.emoji, it.style]));
            json!({"items": buttons.collect::<Value>()})
        }
        Row::Menu(menu) => {
            let options = menu.options.iter().map(|it| json!([it.value, it.label, it.emoji, it.description]));
            json!({"id": menu.custom_id, "prompt": menu.placeholder, "items": options.collect::<Value>()})
        }
    };
    json!({"table": board.table(), "v2": board.components_v2, "text": board.content, "rows": board.rows.iter().map(row).collect::<Value>()})
}

/// A board that [`describe`] wrote, and how its controls' ids start.
fn read(kind: &str) -> (String, Value) {
    let board: Value = serde_json::from_slice(&std::fs::read(kind).unwrap()).unwrap();
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let emoji = |item: &Value| Some(text(&item[2])).filter(|emoji| !emoji.is_empty()).map(ReactionType::Unicode);
    let row = |row: &Value| {
        let items = row["items"].as_array().unwrap().iter();
        if row["id"].is_null() {
            let button = |item: &Value| {
                let style = serde_json::from_value(item[3].clone()).unwrap();
                let button = CreateButton::new(text(&item[0])).label(text(&item[1])).style(style);
                emoji(item).into_iter().fold(button, CreateButton::emoji)
            };
            return CreateActionRow::Buttons(items.map(button).collect());
        }
        let option = |item: &Value| {
            let option = CreateSelectMenuOption::new(text(&item[1]), text(&item[0])).description(text(&item[3]));
            emoji(item).into_iter().fold(option, CreateSelectMenuOption::emoji)
        };
        let kind = CreateSelectMenuKind::String { options: items.map(option).collect() };
        CreateActionRow::SelectMenu(CreateSelectMenu::new(text(&row["id"]), kind).placeholder(text(&row["prompt"])))
    };
    let message = CreateInteractionResponseMessage::new()
        .content(text(&board["text"]))
        .components(board["rows"].as_array().unwrap().iter().map(row).collect())
        .allowed_mentions(CreateAllowedMentions::new());
    let mut message = json!(message);
    // serenity has no builders for Components V2.
    if board["v2"] == true {
        let text = json!({"type": 10, "content": message["content"].take()});
        message["components"].as_array_mut().unwrap().insert(0, text);
        message = json!({"flags": 1 << 15, "components": message["components"], "allowed_mentions": message["allowed_mentions"]});
    }
    (format!("play:{}:", board["table"]), message)
}

#[derive(serde::Serialize)]
struct Response<'a> {
    r#type: u8,
    data: &'a Value,
}

struct Bare([(String, Value); 2]);

#[async_trait]
impl EventHandler for Bare {
    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let answered = match interaction {
            Interaction::Command(command) => {
                let (_, board) = &self.0[usize::from(command.data.name == KINDS[1])];
                context
                    .http
                    .create_interaction_response(
                        command.id,
                        &command.token,
                        &Response { r#type: 4, data: board },
                        Vec::new(),
                    )
                    .await
            }
            Interaction::Component(tap) => {
                let (_, board) = self.0.iter().find(|(start, _)| tap.data.custom_id.starts_with(start)).unwrap();
                context
                    .http
                    .create_interaction_response(tap.id, &tap.token, &Response { r#type: 7, data: board }, Vec::new())
                    .await
            }
            _ => Ok(()),
        };
        answered.unwrap();
    }
}

#[tokio::main]
pub async fn serve() {
    let [token, origin] = ["DISCORD_TOKEN", "DISCORD_API_URL"].map(|name| std::env::var(name).unwrap());
    // serenity ignores the proxy while its rate limiter is on, and falls back to Discord's own gateway.
    let http = HttpBuilder::new(token).proxy(origin).ratelimiter_disabled(true).build();
    let gateway = http.get_gateway().await.unwrap().url;
    http.set_application_id(menagerie_standin::BOT_ID.into());
    let commands =
        KINDS.map(|kind| CreateCommand::new(kind).description("A board").contexts(vec![InteractionContext::Guild]));
    http.create_global_commands(&commands).await.unwrap();
    let builder = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS).event_handler(Bare(KINDS.map(read)));
    let mut client = builder.await.unwrap();
    *client.ws_url.lock().await = gateway;
    client.start().await.unwrap();
}
