//! What follows from declaring commands and buttons once.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::*;
use crate::app::registry;
use crate::base::request::{Input, Role};
use crate::base::words::{Language, say};
use crate::handler::{Command, OptionType};

#[test]
fn every_command_is_within_discords_limits_in_every_language() {
    for (command, language) in registry::all().iter().flat_map(|it| Language::all().map(move |language| (it, language)))
    {
        let options = command.options.iter().map(|option| option.about(language));
        let choices = command.options.iter().flat_map(|option| match &option.value_type {
            OptionType::Choice(values) => values.iter().map(|value| option.choice_name(value, language)).collect(),
            _ => Vec::new(),
        });
        for about in options.chain(choices).chain([command.about(language), command.about_family(language)]) {
            assert!((1..=100).contains(&about.chars().count()), "{about}");
        }
        let names: BTreeSet<&str> = command.options.iter().map(|option| option.name).collect();
        assert!(names.len() == command.options.len() && names.len() <= 25, "/{}", command.path);
        assert!(command.options.is_sorted_by_key(|option| !option.required), "/{}", command.path);
    }
}

fn reference() -> String {
    let (language, mut text, mut family) = (Language::default(), String::new(), "");
    let mut options = BTreeSet::new();
    let group_of = |command: &'static Command| if command.names().1.is_some() { command.names().0 } else { "other" };
    let mut grouped: Vec<&'static Command> = registry::all().iter().collect();
    grouped.sort_by_key(|&command| registry::all().iter().position(|first| group_of(first) == group_of(command)));
    for command in grouped {
        let group = group_of(command);
        options.extend(command.options.iter().map(|option| {
            let values = match &option.value_type {
                OptionType::Choice(values) => {
                    values.iter().map(|value| format!("`{value}`")).collect::<Vec<_>>().join(", ")
                }
                OptionType::Flag => "true, false".to_owned(),
                other => format!("{other:?}").to_lowercase(),
            };
            format!("| `{}` | {values} | {} |\n", option.name, option.about(language))
        }));
        if std::mem::replace(&mut family, group) != group {
            text += "\n| Command | Does |\n|---|---|\n";
        }
        text += &format!("| `{}` | {} |\n", command.usage(), command.about(language));
    }
    format!(
        "{text}\n## Options\n\n| Option | Takes | Meaning |\n|---|---|---|\n{}",
        options.into_iter().collect::<String>()
    )
}

/// `UPDATE_DOCS=1 cargo test reference` writes the page.
#[test]
fn the_command_reference_is_up_to_date() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/commands.md");
    let page = fs::read_to_string(&path).unwrap().replace('\r', "");
    let expected = format!("{}{}", page.split("\n| Command").next().unwrap(), reference());
    if std::env::var_os("UPDATE_DOCS").is_some() {
        return fs::write(path, expected).unwrap();
    }
    assert!(page == expected, "docs/commands.md is out of date: run `UPDATE_DOCS=1 cargo test reference`");
}

/// Real buttons lead on to more, and ids pieced together from them probe every handler.
#[tokio::test]
async fn no_button_id_or_option_breaks_a_handler() {
    const ODD: [&str; 12] =
        ["", "0", "1", "2", "-1", "64", "9223372036854775807", "18446744073709551615", "@", "@z9", "a255", ":\u{202e}"];
    let world = World::new().await;
    let mut players = world.members(["Ann", "Bob", "Cat"]).map(|player| player.with_role(Role::Admin));
    players.iter_mut().zip(Language::all()).for_each(|(player, language)| player.language = language);
    let mut random = fastrand::Rng::with_seed(7);
    let (mut taps, mut actions): (Vec<Input>, _) = (Vec::new(), BTreeSet::new());
    for step in 0..4_000 {
        let mut player = random.choice(&players).unwrap().at(random.i64(10..12));
        player.member.name.extend((random.u8(..8) == 0).then_some('a'));
        let recent = &taps[taps.len().saturating_sub(40)..];
        let input = match (random.choice(recent).cloned(), random.u8(..4)) {
            (Some(Input::Tap { id, choice, private }), 0) => {
                let mut parts: Vec<&str> = id.splitn(4, ':').collect();
                parts[random.usize(1..4)] = random.choice(ODD).unwrap();
                Input::Tap { id: parts.join(":"), choice: choice.and(random.choice(ODD).map(str::to_owned)), private }
            }
            (Some(tap), 1 | 2) => tap,
            _ => {
                let command = random.choice(registry::all()).unwrap();
                let mut line = command.path.clone();
                for option in &command.options {
                    let value = match &option.value_type {
                        _ if !option.required && random.u8(..4) > 0 => continue,
                        OptionType::Choice(values) => random.choice(values).unwrap().clone(),
                        OptionType::Flag => random.bool().to_string(),
                        OptionType::Member => random.choice(&players).unwrap().to_string(),
                        OptionType::Channel | OptionType::Role => random.i64(10..12).to_string(),
                        OptionType::Text | OptionType::Integer => random.choice(ODD).unwrap().to_owned(),
                    };
                    line += &format!(" {}:{value}", option.name);
                }
                player.command(&line)
            }
        };
        // A review takes seconds, and has tests of its own.
        if format!("{input:?}").contains("review") {
            continue;
        }
        if let Input::Tap { id, .. } = &input {
            actions.extend(id.split(':').next().map(str::to_owned));
        }
        let seen = player.send(player.request(input.clone())).await;
        assert_ne!(seen.text(), say!(player.language, "fault-bug"), "{input:?}");
        let mut controls: Vec<Input> = seen.controls().into_iter().map(|(_, tap)| tap).collect();
        random.shuffle(&mut controls);
        taps.extend(controls.into_iter().take(6));
        world.changes().await;
        if step % 20 == 0 {
            world.assert_cache_is_true().await;
        }
    }
    assert!(actions.len() >= 30, "only {actions:?} were reached");
}
