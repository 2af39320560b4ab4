//! The messages that the source names are exactly those in `locales/`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use menagerie_rules::Departure;
use menagerie_rules::hare::{Card, Preset};
use proc_macro2::TokenTree;
use strum::VariantArray;

use super::{sources, string, walk};
use crate::app::registry;
use crate::base::kind::{Kind, with_game};
use crate::base::request::Permission;
use crate::base::words::Language;
use crate::features::learn::view::GameTutor;
use crate::features::settings::actions::Group;
use crate::features::tournament::model::Format;
use crate::handler::OptionType;
use crate::table::{Achievement, Cancellation, Difficulty, Finish, First, Hand, Offer, Pace, Playable};
use crate::ui::actions::Preference;

fn arguments(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|variant| arguments(&variant.value, found));
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name.to_owned());
        }
    }
}

/// Each message of a language, with the arguments that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(language.code())).unwrap() {
        let path = file.unwrap().path();
        let text = fs::read_to_string(&path).unwrap();
        let resource =
            fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut used = BTreeSet::new();
            arguments(&message.value.unwrap(), &mut used);
            assert!(messages.insert(message.id.name.to_owned(), used).is_none(), "{} stands twice", message.id.name);
        }
    }
    messages
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let english = messages(Language::default());
    for language in Language::all() {
        let own = messages(language);
        let differing: Vec<&String> =
            english.keys().chain(own.keys()).filter(|&key| english.get(key) != own.get(key)).collect();
        assert!(differing.is_empty(), "{language:?} differs from English in {differing:?}");
    }
}

/// Each use of `key!`, `say!` and `refusal!` with a name written out, and the arguments that it gives, if it can.
fn uses() -> Vec<(String, Option<BTreeSet<String>>)> {
    let mut found = Vec::new();
    let mut visit = |tokens: &[TokenTree]| {
        for call in tokens.windows(3) {
            let [TokenTree::Ident(name), TokenTree::Punct(_), TokenTree::Group(group)] = call else { continue };
            let inside: Vec<TokenTree> = group.stream().into_iter().collect();
            let parts: Vec<&TokenTree> = inside.split(|it| it.to_string() == ",").filter_map(<[_]>::first).collect();
            match (name.to_string().as_str(), &parts[..]) {
                ("key", [key, ..]) => found.extend(string(key).map(|key| (key, None))),
                ("say" | "refusal", [_, key, given @ ..]) => {
                    found.extend(string(key).map(|key| (key, Some(given.iter().map(ToString::to_string).collect()))));
                }
                _ => {}
            }
        }
    };
    sources("bot").into_iter().for_each(|source| walk(source.tokens, &mut visit));
    found
}

fn names<T: Display>(values: impl IntoIterator<Item = T>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

/// What can stand in the gaps of a key that is put together, with `|` between two gaps' parts.
fn fillings(template: &str) -> Vec<String> {
    let of_each_game = |parts: fn(Kind) -> Vec<String>| -> Vec<String> {
        Kind::ALL.iter().flat_map(|&kind| parts(kind).into_iter().map(move |part| format!("{kind}|{part}"))).collect()
    };
    let options = || registry::all().iter().flat_map(|command| &command.options);
    match template {
        "{}-name" | "{}-pitch" | "{}-open-button" | "{}-how-to-start" | "{}-secrets-button" => names(Kind::ALL),
        "{}-puzzle-goal" | "{}-tutorial-summary" => names(Kind::ALL),
        "{}-offer" => names(["hare-computer", "beast-computer", "hare-tutorial", "beast-tutorial", "help"]),
        "{}-ending-{}" => of_each_game(|kind| with_game!(kind, G => names(G::ENDINGS))),
        "{}-lesson-{}{}" => of_each_game(|kind| {
            let lessons = with_game!(kind, G => names(G::lessons().iter().chain(&G::further_lessons()).map(|lesson| lesson.name)));
            lessons
                .iter()
                .flat_map(|it| ["", "-title", "-task", "-wrong", "-done"].map(|part| format!("{it}|{part}")))
                .collect()
        }),
        "command-{}" => {
            registry::all().iter().flat_map(|it| [it.path.replace(' ', "-"), it.names().0.into()]).collect()
        }
        "option-{}" => names(options().map(|option| option.about)),
        "choice-{}-{}" => options()
            .flat_map(|option| match &option.value_type {
                OptionType::Choice(values) => values.iter().map(|value| format!("{}|{value}", option.name)).collect(),
                _ => Vec::new(),
            })
            .collect(),
        "{}-home-waiting" | "{}-daily-button" => names(Kind::ALL),
        "settings-group-{}" | "settings-about-{}" => names(Group::VARIANTS),
        "pace-{}" => names(Pace::VARIANTS),
        "first-{}" => names(First::FOR_TWO),
        "level-{}" | "level-about-{}" => names(Difficulty::ALL),
        "hand-{}" => names(Hand::ALL),
        "closed-{}" => names(Cancellation::VARIANTS),
        "unrated-{}" => names(crate::table::Unrated::VARIANTS),
        "achievement-{}" => names(Achievement::VARIANTS),
        "streak-{}" | "finish-{}" => names(Finish::VARIANTS),
        "offer-{}" => names(Offer::VARIANTS),
        "button-agree-{}" => names(Offer::VARIANTS.iter().filter(|&&offer| offer != Offer::AllowUndo)),
        "format-{}" | "scoring-{}" => names(Format::VARIANTS),
        "permission-{}" => names(Permission::VARIANTS),
        "left-{}" | "hare-log-{}" => names([Departure::Resign, Departure::Timeout, Departure::Removed]),
        "preference-{}-{}" | "button-{}-{}" => {
            Preference::VARIANTS.iter().flat_map(|it| [format!("{it}|on"), format!("{it}|off")]).collect()
        }
        "button-{}" => names(["first", "previous", "step", "last"]),
        "settings-tournaments-{}" => names(["moderators", "everybody"]),
        "hare-preset-{}" | "hare-about-{}" => names(Preset::ALL),
        "hare-rules-start-{}" | "hare-rules-finish-{}" => names(["classic", "standard"]),
        "hare-rules-hare-{}" => names(["classic", "standard", "strategic"]),
        "hare-card-{}" => names(Card::ALL),
        "beast-about-{}" => names(["diagonal", "cat-only", "leopard-first", "bigger", "scout"]),
        "beast-option-{}" => [fillings("beast-about-{}"), names(["none"])].concat(),
        "beast-{}" => names(["elephant", "lion", "tiger", "leopard", "wolf", "dog", "cat", "rat"]),
        _ => panic!("say here what can fill the gaps of {template}"),
    }
}

/// The keys that a name in the source can stand for.
fn keys(name: &str) -> Vec<String> {
    let fixed: Vec<&str> = name.split(['{', '}']).step_by(2).collect();
    let fill =
        |filling: String| fixed.iter().zip(filling.split('|').chain([""])).map(|(a, b)| format!("{a}{b}")).collect();
    if fixed.len() == 1 { vec![name.to_owned()] } else { fillings(&fixed.join("{}")).into_iter().map(fill).collect() }
}

#[test]
fn every_key_has_a_message_and_every_message_is_used() {
    let (english, mut used) = (messages(Language::default()), BTreeSet::new());
    for (name, given) in uses() {
        for key in keys(&name) {
            let needed = english.get(&key).unwrap_or_else(|| panic!("there is no message {key}"));
            assert!(given.as_ref().is_none_or(|given| needed.is_subset(given)), "{key} needs {needed:?}");
            used.insert(key);
        }
    }
    let unused: Vec<&String> = english.keys().filter(|&key| !used.contains(key)).collect();
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}
