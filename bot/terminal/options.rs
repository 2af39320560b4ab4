//! Parses a command's options, which are typed in order or as `name:value`.

use super::players::{CHANNEL, Players};
use super::spelling::{closest, excerpt};
use crate::base::request::Value;
use crate::base::words::say;
use crate::handler::{Command, Opt, OptionType};

pub type Options = Vec<(String, Value)>;

/// Parses the options in `words`. An error says what is wrong, and then how the command is typed.
pub fn read(command: &Command, words: &[String], players: &Players) -> Result<Options, String> {
    let language = players.language;
    let complete = |given: Options| match unfilled(command, &given).find(|option| option.required) {
        Some(option) => {
            Err(say!(language, "terminal-missing-option", name = option.name, about = option.about(language)))
        }
        None => Ok(given.clone()),
    };
    let read = read_partial(command, words, players).and_then(complete);
    read.map_err(|fault| format!("{fault}\n{}", say!(language, "terminal-usage", usage = command.usage())))
}

/// Parses the options in `words`, without checking that the required ones are there.
pub fn read_partial(command: &Command, words: &[String], players: &Players) -> Result<Options, String> {
    let language = players.language;
    let mut given = Options::new();
    let mut loose = Vec::new();
    let mut words = words.iter();

    while let Some(word) = words.next() {
        let Some((name, text)) = word.split_once([':', '=']).filter(|(name, _)| is_option_name(name)) else {
            loose.push(word.as_str());
            continue;
        };
        let option = named(command, name).ok_or_else(|| {
            match closest(name, command.options.iter().map(|option| option.name)) {
                Some(guess) => say!(language, "terminal-did-you-mean", guess = format!("{guess}:{}", excerpt(text))),
                None => say!(language, "terminal-unknown-option", name = excerpt(name)),
            }
        })?;
        if given.iter().any(|(name, _)| name == option.name) {
            return Err(say!(language, "terminal-option-twice", name = option.name));
        }
        // Discord copies a command with a space after each colon.
        let text = if text.is_empty() { words.next().map_or("", String::as_str) } else { text };
        given.push((option.name.to_owned(), value(option, text, players)?));
    }

    // A duel's move may be typed as one word, such as `b2-b3`, as in a game record.
    if let ([word], 2) = (&loose[..], unfilled(command, &given).filter(|option| option.required).count()) {
        loose = word.splitn(2, '-').collect();
    }

    for word in loose {
        let (option, value) = option_for_unnamed(command, &given, word, players)?;
        given.push((option.name.to_owned(), value));
    }
    Ok(given)
}

/// Finds the option for a value typed without a name: the next required option, or else the first that accepts it.
fn option_for_unnamed<'c>(
    command: &'c Command,
    given: &Options,
    word: &str,
    players: &Players,
) -> Result<(&'c Opt, Value), String> {
    let open: Vec<&Opt> = unfilled(command, given).collect();
    let Some(&next) = open.first() else {
        return Err(say!(players.language, "terminal-extra-word", typed = excerpt(word)));
    };

    if !next.required {
        if let Some(flag) =
            open.iter().find(|option| option.value_type == OptionType::Flag && option.name.eq_ignore_ascii_case(word))
        {
            return Ok((flag, Value::Flag(true)));
        }
        if let Some(suited) = open.iter().find_map(|&option| Some((option, value(option, word, players).ok()?))) {
            return Ok(suited);
        }
        let known = open.iter().flat_map(|option| match &option.value_type {
            OptionType::Choice(values) => values.iter().map(String::as_str).collect(),
            OptionType::Flag => vec![option.name],
            _ => Vec::new(),
        });
        if let Some(guess) = closest(word, known) {
            return Err(say!(players.language, "terminal-did-you-mean", guess));
        }
    }

    let choices = open.iter().filter(|option| matches!(option.value_type, OptionType::Choice(_)));
    let chosen = || choices.into_iter().find_map(|&option| Some((option, value(option, word, players).ok()?)));
    value(next, word, players).map(|value| (next, value)).or_else(|fault| chosen().ok_or(fault))
}

fn value(option: &Opt, text: &str, players: &Players) -> Result<Value, String> {
    let language = players.language;
    let name = option.name;
    let typed = excerpt(text);
    match &option.value_type {
        _ if text.is_empty() => Err(say!(language, "terminal-missing-option", name, about = option.about(language))),
        OptionType::Text => Ok(Value::Text(text.to_owned())),
        OptionType::Integer => {
            text.parse().map(Value::Integer).map_err(|_| say!(language, "terminal-not-a-number", name, typed))
        }
        OptionType::Flag => match text.to_lowercase().as_str() {
            "true" | "yes" | "on" => Ok(Value::Flag(true)),
            "false" | "no" | "off" => Ok(Value::Flag(false)),
            _ => Err(say!(language, "terminal-not-a-choice", name, typed, values = "true, false")),
        },
        OptionType::Member => players.named(text).map(Value::Member),
        OptionType::Channel if text.eq_ignore_ascii_case("here") => Ok(Value::Channel(CHANNEL)),
        OptionType::Channel => Err(say!(language, "terminal-not-a-choice", name, typed, values = "here")),
        OptionType::Role => Err(say!(language, "champion-no-roles")),
        OptionType::Choice(values) => match values.iter().find(|value| value.eq_ignore_ascii_case(text)) {
            Some(value) => Ok(Value::Text(value.clone())),
            None => Err(say!(language, "terminal-not-a-choice", name, typed, values = values.join(", "))),
        },
    }
}

fn is_option_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic()) && !text.contains(' ')
}

pub fn named<'c>(command: &'c Command, name: &str) -> Option<&'c Opt> {
    command.options.iter().find(|option| option.name.eq_ignore_ascii_case(name))
}

pub fn unfilled<'c>(command: &'c Command, given: &Options) -> impl Iterator<Item = &'c Opt> {
    command.options.iter().filter(|option| given.iter().all(|(name, _)| name != option.name))
}
