//! Tab completion.

use super::line::{self, KEYWORDS, Parser};
use super::options;
use super::players::COMPUTER;
use crate::app::registry;
use crate::base::reply::Suggestion;
use crate::base::request::{Input, Request, Value};
use crate::handler::OptionType;

/// Returns where the last word of `typed` starts, and its completions. `suggest` supplies the values that depend on the
/// game.
pub fn complete(
    parser: &Parser,
    typed: &str,
    suggest: impl FnOnce(Request, &str) -> Vec<Suggestion>,
) -> (usize, Vec<String>) {
    let (speaker, rest) = line::split_speaker(typed);
    let rest = rest.trim_start().trim_start_matches('/');
    let (before, word) = rest.rsplit_once(' ').unwrap_or(("", rest));
    let (name, partial) = word.split_once(':').map_or((None, word), |(name, partial)| (Some(name), partial));
    let before = line::words(before);

    let players = &parser.players;
    let names = || players.names().map(|name| if name.contains(' ') { format!("\"{name}\"") } else { name.to_owned() });
    let all = || registry::all().iter().map(|command| command.names());

    let mut offers: Vec<String> = match (&before[..], parser.command(&before)) {
        ([], _) => {
            let short =
                all().filter(|(family, _)| Some(*family) == parser.family.as_deref()).filter_map(|(_, name)| name);
            all().map(|(family, _)| family).chain(short).chain(KEYWORDS).map(str::to_owned).collect()
        }
        ([first], _) if first == "as" => names().collect(),
        ([first], Err(_)) => {
            all().filter(|(family, _)| family == first).filter_map(|(_, name)| name).map(str::to_owned).collect()
        }
        (_, Err(_)) => Vec::new(),
        (_, Ok((command, words))) => {
            let mut given = options::read_partial(command, words, players).unwrap_or_default();
            let open: Vec<_> = options::unfilled(command, &given).collect();
            let focus = name.map_or(open.first().copied(), |name| options::named(command, name));
            let mut offers = match focus.map(|option| (option, &option.value_type)) {
                Some((option, _)) if option.suggests() => {
                    given.push((option.name.to_owned(), Value::Text(partial.to_owned())));
                    let caller =
                        speaker.and_then(|name| players.person(name).ok()).unwrap_or_else(|| players.current.clone());
                    let input = Input::Command { path: command.path.clone(), options: given };
                    suggest(players.request(caller, input), option.name).into_iter().filter_map(as_typed).collect()
                }
                Some((_, OptionType::Choice(values))) => values.clone(),
                Some((_, OptionType::Flag)) if name.is_some() => vec!["true".to_owned(), "false".to_owned()],
                Some((_, OptionType::Member)) => names().chain([COMPUTER.to_owned()]).collect(),
                Some((_, OptionType::Channel)) => vec!["here".to_owned()],
                _ => Vec::new(),
            };
            if name.is_none() && !(partial.is_empty() && focus.is_some_and(|option| option.required)) {
                offers.extend(open.iter().map(|option| format!("{}:", option.name)));
            }
            offers
        }
    };

    let mut seen = std::collections::HashSet::new();
    offers.retain(|offer| offer.to_lowercase().starts_with(&partial.to_lowercase()) && seen.insert(offer.clone()));
    (typed.len() - partial.len(), offers)
}

fn as_typed(suggestion: Suggestion) -> Option<String> {
    match suggestion.value {
        Value::Text(text) => Some(super::printable(&text)),
        Value::Integer(number) => Some(number.to_string()),
        _ => None,
    }
}
