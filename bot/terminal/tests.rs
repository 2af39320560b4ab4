//! Tests of typed lines, against the real list of commands.

use super::choices::Choices;
use super::complete::complete;
use super::line::{Instruction, Parser};
use super::players::Players;
use super::text::{MarkdownConverter, is_unprintable};
use crate::app::registry;
use crate::base::reply::Suggestion;
use crate::base::request::Value;
use crate::base::words::Language;

fn parser() -> Parser {
    Parser { players: Players::new(Language::default(), Some("ann"), Vec::new()).unwrap(), family: None }
}

/// Parses a line, and writes the result out in its fullest spelling.
fn understood(parser: &Parser, line: &str) -> String {
    let (speaker, instruction) = parser.parse(line, &Choices::default()).unwrap();
    let option = |(name, value): &(String, Value)| match value {
        Value::Text(text) => format!(" {name}:{text}"),
        Value::Integer(number) => format!(" {name}:{number}"),
        Value::Flag(flag) => format!(" {name}:{flag}"),
        Value::Member(member) => format!(" {name}:{}", member.name),
        Value::Channel(channel) => format!(" {name}:{channel}"),
        Value::Role(role) => format!(" {name}:{}", role.id),
    };
    let instruction = match instruction {
        Instruction::Command { path, options } => format!("/{path}{}", options.iter().map(option).collect::<String>()),
        Instruction::Switch(member) => format!("as {}", member.name),
        other => format!("{other:?}"),
    };
    speaker.map_or(instruction.clone(), |speaker| format!("{}: {instruction}", speaker.name))
}

#[test]
fn a_command_may_be_typed_in_many_ways() {
    for (line, meant) in [
        ("/hare move 3", "/hare move steps:3"),
        (" HARE  Move 3 B # far", "/hare move steps:3 runner:b"),
        ("hare move runner: a 3", "/hare move runner:a steps:3"),
        ("／ｈａｒｅ　move steps：３", "/hare move steps:3"),
        ("/hare start live classic rated=no", "/hare start rated:false pace:live rules:classic"),
        ("/beast duel @bob scout cat-only", "/beast duel opponent:Bob scout:true rat:cat-only"),
        ("duel opponent:\"Mary Lou\"", "/beast duel opponent:Mary Lou"),
        ("/beast move b2-b3", "/beast move from:b2 to:b3"),
        ("bob:/hare join", "Bob: /hare join"),
        ("Mary Lou: 12", "Mary Lou: Choose(12)"),
        ("as bob", "as Bob"),
        ("as bob:", "as Bob"),
        ("hare move a 3", "/hare move runner:a steps:3"),
        ("# /hare start", "Nothing"),
    ] {
        assert_eq!(understood(&parser(), line), meant);
    }
}

#[test]
fn a_name_that_both_games_have_means_the_game_in_play() {
    assert_eq!(parser().parse("move 3", &Choices::default()).unwrap_err(), "Say which one: /hare move, /beast move.");
    assert_eq!(understood(&Parser { family: Some("hare".to_owned()), ..parser() }, "move 3"), "/hare move steps:3");
}

#[test]
fn a_mistake_is_answered_with_the_way_forward() {
    for (line, help) in [
        ("/hare mvoe 3", "Did you mean /hare move?"),
        ("haer move steps:3", "Did you mean /hare move?"),
        ("/leader", "Did you mean /leaderboard?"),
        ("/hare", "start, "),
        ("xyzzy", "/help"),
        ("/hare move", "Type it like this: /hare move steps [runner]"),
        ("/hare move far", "whole number"),
        ("/hare move 3 a b", "one word too many"),
        ("/hare move step:3", "Did you mean steps:3?"),
        ("/hare move steps:3 steps:4", "twice"),
        ("/hare start clasic", "Did you mean classic?"),
        ("/hare start pace:fast", "live, casual"),
        ("computer: /hare join", "plays for itself"),
    ] {
        let answer = parser().parse(line, &Choices::default()).unwrap_err();
        assert!(answer.contains(help), "{line}: {answer}");
    }
}

#[test]
fn tab_offers_commands_options_and_the_games_own_suggestions() {
    let suggest =
        |_, focused: &str| vec![Suggestion { label: String::new(), value: Value::Text(format!("{focused}!")) }];
    for (typed, completed) in [
        ("/bea", "/beast"),
        ("bob: hare jo", "bob: hare join"),
        ("/hare start ra", "/hare start rated:"),
        ("/hare start pace:l", "/hare start pace:live"),
        ("/beast duel co", "/beast duel computer"),
        ("/beast move b2 ", "/beast move b2 to!"),
        ("as a", "as Ann"),
    ] {
        let (start, offers) = complete(&parser(), typed, suggest);
        assert_eq!(format!("{}{}", &typed[..start], offers.join("|")), completed);
    }
}

fn jumble(random: &mut fastrand::Rng, pieces: &[&str], glue: &[&str]) -> String {
    (0..random.usize(..7))
        .flat_map(|_| [pieces[random.usize(..pieces.len())], glue[random.usize(..glue.len())]])
        .collect()
}

#[test]
fn any_line_gives_a_well_formed_command_or_a_message() {
    let mut pieces = vec![
        "as",
        "bob",
        "3",
        "-1",
        "99999999999999999999",
        "\"",
        "#",
        "@",
        "兽",
        "İ",
        "ｂ２",
        "\x1b",
        "b2-b3",
        "",
        "no",
    ];
    pieces.extend(registry::all().iter().flat_map(|command| command.options.iter().map(|option| option.name)));
    let parser = parser();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..5_000 {
        let start = random.choice(registry::all()).filter(|_| random.bool()).map_or("", |command| &command.path);
        let line = format!("{start} {}", jumble(&mut random, &pieces, &[" ", " ", " ", ":", "=", "/", "\u{3000}", ""]));
        match parser.parse(&line, &Choices::default()) {
            Ok((_, Instruction::Command { path, options })) => {
                for option in &registry::all().iter().find(|command| command.path == path).unwrap().options {
                    let times = options.iter().filter(|(name, _)| name == option.name).count();
                    assert!(times == 1 || times == 0 && !option.required, "{line:?}");
                }
            }
            Ok(_) => {}
            Err(message) => assert!(!message.is_empty() && message.len() < 600, "{line:?}: {message}"),
        }
        assert!(line.is_char_boundary(complete(&parser, &line, |_, _| Vec::new()).0), "{line:?}");
    }
}

#[test]
fn any_markdown_becomes_printable_text() {
    let pieces = [
        "*",
        "**",
        "\\",
        "`",
        "```",
        "<",
        "<@",
        "<#",
        "<t:",
        ">",
        "-9223372036854775808",
        "7",
        "[",
        "](",
        ")",
        "é",
        "\x1b",
    ];
    let reader = MarkdownConverter { language: Language::default(), now: 1, name_of: &|_| Some("\x07".to_owned()) };
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..20_000 {
        let markdown = jumble(&mut random, &pieces, &["", "", "", " ", "\n", ">"]);
        assert!(!reader.plain(&markdown).contains(|c| c != '\n' && is_unprintable(c)), "{markdown:?}");
    }
}
