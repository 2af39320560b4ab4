//! `/beast`: typed moves in a duel.

use menagerie_rules::Game;
use menagerie_rules::beast::{Cell, Chase, Duel, Move, Options, Order, Rat, Square};

use super::view;
use crate::base::reply::Suggestion;
use crate::base::request::Value;
use crate::base::words::{key, say};
use crate::features::lobby::challenge;
use crate::features::play::commands::{make_move, own_turn, secrets_here};
use crate::handler::spec::Handler::{Moves, ReadsFirst};
use crate::handler::spec::run;
use crate::handler::{Arg, Command, Cx, GameCommands, Intent, Opt, Outcome, refusal};
use crate::ui::buttons::Control;
use crate::ui::{GameView, Scene, text};

const SQUARE: Arg<String> = Arg::text("square");
const FROM: Arg<String> = Arg::text("from");
const TO: Arg<String> = Arg::text("to");
const DIAGONAL: Arg<bool> = Arg::flag("diagonal");
const RAT: Arg<Rat> = Arg::choice("rat", || recorded(&[Rat::Any, Rat::CatOnly]));
const ORDER: Arg<Order> = Arg::choice("order", || recorded(&[Order::TigerFirst, Order::LeopardFirst]));
const CHASE: Arg<Chase> = Arg::choice("chase", || recorded(&[Chase::Draw, Chase::Bigger]));
const SCOUT: Arg<bool> = Arg::flag("scout");

impl GameCommands for Duel {
    fn commands() -> Vec<Command> {
        let mut commands = challenge::commands::<Self>();
        commands.extend([
            Command::of::<Self>("flip", Moves(run!(flip))).with([SQUARE.required().suggesting(run!(suggest_flips))]),
            Command::of::<Self>("move", Moves(run!(step))).with([
                FROM.required().suggesting(run!(suggest_animals)),
                TO.required().suggesting(run!(suggest_targets)),
            ]),
            Command::of::<Self>("tiles", ReadsFirst(run!(secrets_here::<Duel>))),
        ]);
        commands
    }

    fn rule_options() -> Vec<Opt> {
        vec![DIAGONAL.optional(), RAT.optional(), ORDER.optional(), CHASE.optional(), SCOUT.optional()]
    }

    fn chosen_rules(cx: &Cx, mut options: Options) -> Options {
        options.diagonal = cx.get(DIAGONAL).unwrap_or(options.diagonal);
        options.rat = cx.get(RAT).unwrap_or(options.rat);
        options.order = cx.get(ORDER).unwrap_or(options.order);
        options.chase = cx.get(CHASE).unwrap_or(options.chase);
        options.scout = cx.get(SCOUT).unwrap_or(options.scout);
        options
    }

    fn without_secrets(mut options: Options) -> Options {
        options.scout = false;
        options
    }

    /// Interprets a tapped square. `@b2` picks up the animal on b2, `@` puts it down again, and anything else is a
    /// move.
    fn intent(scene: &Scene<'_, Self>, Control(control): &Control) -> Option<Intent<Self>> {
        let (duel, square) = match control.strip_prefix('@') {
            None => return control.parse().ok().map(Intent::Play),
            Some("") => return Some(Intent::Focus(None)),
            Some(square) => (scene.game, square.parse::<Square>().ok()?),
        };
        let key = match duel.cell(square) {
            _ if duel.legal().iter().any(|&mv| matches!(mv, Move::Step(from, _) if from == square)) => {
                return Some(Intent::Focus(Some(square)));
            }
            Cell::Up(animal) if Some(animal.side) == duel.side(duel.to_move()?) => key!("beast-tap-stuck"),
            Cell::Up(_) => key!("beast-tap-enemy"),
            Cell::Empty | Cell::Down => key!("beast-tap-empty"),
        };
        Some(Intent::Refuse(say!(scene.language, key, square = square.to_string())))
    }
}

/// Returns an option's choices, each named as it is in a game record.
fn recorded<T: Copy + serde::Serialize>(values: &[T]) -> Vec<(String, T)> {
    values.iter().filter_map(|&value| Some((serde_json::json!(value).as_str()?.to_owned(), value))).collect()
}

/// Normalises a typed square, which may be in any case, order and width: `B2`, ` b2 `, `2b` or `ｂ２`.
fn tidied(typed: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='～' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        _ => c,
    };
    // The text may be the label of an outdated suggestion, so only the part before the dot is read.
    let typed = typed.split('·').next().unwrap_or_default();
    let mut tidy: Vec<char> =
        text::plain(typed, 16).chars().filter(|c| !c.is_whitespace()).map(|c| narrow(c).to_ascii_lowercase()).collect();
    tidy.sort_by_key(char::is_ascii_digit);
    tidy.into_iter().collect()
}

fn square(cx: &Cx, option: Arg<String>) -> Outcome<Square> {
    let typed = cx.typed(option);
    tidied(typed).parse().map_err(|_| refusal!(cx, "beast-no-square", typed = text::escaped(typed, 20)))
}

async fn flip(cx: &mut Cx) -> Outcome {
    let (table, duel) = own_turn::<Duel>(cx).await?;
    make_move(cx, table, duel, Move::Flip(square(cx, SQUARE)?)).await
}

async fn step(cx: &mut Cx) -> Outcome {
    let (table, duel) = own_turn::<Duel>(cx).await?;
    make_move(cx, table, duel, Move::Step(square(cx, FROM)?, square(cx, TO)?)).await
}

/// Suggests the squares that `pick` finds in the legal moves and that match what was typed.
async fn suggest(
    cx: &mut Cx,
    option: Arg<String>,
    pick: impl Fn(&Scene<'_, Duel>, Move) -> Option<(Square, String)>,
) -> Outcome<Vec<Suggestion>> {
    let (table, duel) = own_turn::<Duel>(cx).await?;
    let (scene, typed) = (Scene::at(&table, &duel, cx.language()), tidied(cx.typed(option)));
    let mut found: Vec<(Square, String)> = duel.legal().iter().filter_map(|&mv| pick(&scene, mv)).collect();
    found.retain(|(square, _)| square.to_string().contains(&typed));
    found.sort();
    found.dedup_by_key(|&mut (square, _)| square);
    Ok(found.into_iter().map(|(square, label)| Suggestion { label, value: Value::Text(square.to_string()) }).collect())
}

async fn suggest_flips(cx: &mut Cx) -> Outcome<Vec<Suggestion>> {
    suggest(cx, SQUARE, |_, mv| if let Move::Flip(square) = mv { Some((square, square.to_string())) } else { None })
        .await
}

async fn suggest_animals(cx: &mut Cx) -> Outcome<Vec<Suggestion>> {
    suggest(
        cx,
        FROM,
        |scene, mv| if let Move::Step(from, _) = mv { Some((from, view::square_name(scene, from))) } else { None },
    )
    .await
}

async fn suggest_targets(cx: &mut Cx) -> Outcome<Vec<Suggestion>> {
    let held = square(cx, FROM).ok();
    suggest(cx, TO, move |scene, mv| match mv {
        Move::Step(from, to) if held == Some(from) => Some((to, format!("{to} · {}", Duel::describe(scene, mv)))),
        Move::Step(_, to) if held.is_none() => Some((to, view::square_name(scene, to))),
        _ => None,
    })
    .await
}
