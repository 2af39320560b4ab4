//! `/beast`: typed moves in a duel.

use menagerie_rules::Game;
use menagerie_rules::beast::{Chase, Duel, Move, Options, Order, Rat, Square};

use super::play::{make_move, own_turn, secrets};
use super::spec::Handler::{Reads, Writes};
use super::spec::{at_table, run};
use super::{Command, Cx, GameCommands, Opt, Outcome, Takes, challenge, refusal};
use crate::reply::Suggestion;
use crate::request::Value;
use crate::view::{GameView, Scene, beast, text};

impl GameCommands for Duel {
    fn commands() -> Vec<Command> {
        let square = |name| Opt::new(name, Takes::Text).required();
        let mut commands = challenge::commands::<Self>();
        commands.extend([
            Command::of::<Self>("flip", Writes(run!(flip))).with([square("square").suggesting(run!(suggest_flips))]),
            Command::of::<Self>("move", Writes(run!(step))).with([
                square("from").suggesting(run!(suggest_animals)),
                square("to").suggesting(run!(suggest_targets)),
            ]),
            Command::of::<Self>("tiles", Reads(at_table!(secrets::<Duel>))),
        ]);
        commands
    }

    fn rule_options() -> Vec<Opt> {
        vec![
            Opt::new("diagonal", Takes::Flag),
            Opt::choice("rat", ["any", "cat-only"]),
            Opt::choice("order", ["tiger-first", "leopard-first"]),
            Opt::choice("chase", ["draw", "bigger"]),
            Opt::new("scout", Takes::Flag),
        ]
    }

    fn chosen_rules(cx: &Cx, mut options: Options) -> Options {
        options.diagonal = cx.flag("diagonal").unwrap_or(options.diagonal);
        options.rat = named::<Rat>(cx, "rat").unwrap_or(options.rat);
        options.order = named::<Order>(cx, "order").unwrap_or(options.order);
        options.chase = named::<Chase>(cx, "chase").unwrap_or(options.chase);
        options.scout = cx.flag("scout").unwrap_or(options.scout);
        options
    }
}

/// An option whose values are spelt as in a record.
fn named<T: serde::de::DeserializeOwned>(cx: &Cx, option: &str) -> Option<T> {
    serde_json::from_value(cx.text(option)?.into()).ok()
}

/// A square as people type it, in either case, order and width: `B2`, ` b2 `, `2b`, `ｂ２`.
fn tidied(typed: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='～' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        _ => c,
    };
    let mut tidy: Vec<char> =
        text::plain(typed, 16).chars().filter(|c| !c.is_whitespace()).map(|c| narrow(c).to_ascii_lowercase()).collect();
    tidy.sort_by_key(char::is_ascii_digit);
    tidy.into_iter().collect()
}

fn square(cx: &Cx, option: &str) -> Outcome<Square> {
    let typed = cx.text(option).unwrap_or_default();
    tidied(typed).parse().map_err(|_| refusal!(cx, "beast-no-square", typed = text::escaped(typed, 20)))
}

async fn flip(cx: &mut Cx) -> Outcome {
    let (table, duel) = own_turn::<Duel>(cx).await?;
    make_move(cx, table, duel, Move::Flip(square(cx, "square")?)).await
}

async fn step(cx: &mut Cx) -> Outcome {
    let (table, duel) = own_turn::<Duel>(cx).await?;
    make_move(cx, table, duel, Move::Step(square(cx, "from")?, square(cx, "to")?)).await
}

/// The squares that `pick` finds in the legal moves, each with its label, that fit what was typed.
async fn suggest(
    cx: &mut Cx,
    option: &str,
    pick: impl Fn(&Scene<'_, Duel>, Move) -> Option<(Square, String)>,
) -> Outcome<Vec<Suggestion>> {
    let (table, duel) = own_turn::<Duel>(cx).await?;
    let (scene, typed) = (Scene::at(&table, &duel, cx.language()), tidied(cx.text(option).unwrap_or_default()));
    let mut found: Vec<(Square, String)> = duel.legal().iter().filter_map(|&mv| pick(&scene, mv)).collect();
    found.retain(|(square, _)| square.to_string().contains(&typed));
    found.sort();
    found.dedup_by_key(|&mut (square, _)| square);
    Ok(found.into_iter().map(|(square, label)| Suggestion { label, value: Value::Text(square.to_string()) }).collect())
}

async fn suggest_flips(cx: &mut Cx) -> Outcome<Vec<Suggestion>> {
    suggest(cx, "square", |_, mv| if let Move::Flip(square) = mv { Some((square, square.to_string())) } else { None })
        .await
}

async fn suggest_animals(cx: &mut Cx) -> Outcome<Vec<Suggestion>> {
    suggest(
        cx,
        "from",
        |scene, mv| if let Move::Step(from, _) = mv { Some((from, beast::square_name(scene, from))) } else { None },
    )
    .await
}

async fn suggest_targets(cx: &mut Cx) -> Outcome<Vec<Suggestion>> {
    let held = square(cx, "from").ok();
    suggest(cx, "to", move |scene, mv| match mv {
        Move::Step(from, to) if held == Some(from) => Some((to, format!("{to} · {}", Duel::describe(scene, mv)))),
        Move::Step(_, to) if held.is_none() => Some((to, beast::square_name(scene, to))),
        _ => None,
    })
    .await
}
