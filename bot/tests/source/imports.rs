//! Which file uses which.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::{Source, sources};

type Module = Vec<String>;

/// The folders of `bot/`, from the top. A folder may use only those on later lines.
const LAYERS: [&[&str]; 11] = [
    &["cli"],
    &["discord", "terminal"],
    &["config"],
    &["app"],
    &["games"],
    &["features"],
    &["handler"],
    &["runtime"],
    &["store", "ui"],
    &["table"],
    &["base"],
];

/// Every path in a stream, with the branches of a `use` written out, and whether it stands in one.
fn paths(tokens: TokenStream, prefix: &[String], mut in_use: bool, found: &mut Vec<(Module, bool)>) {
    let (mut path, mut colons) = (prefix.to_vec(), 2);
    for token in tokens {
        match token {
            TokenTree::Punct(punct) if punct.as_char() == ':' => colons += 1,
            TokenTree::Group(group) if colons == 2 && in_use && group.delimiter() == Delimiter::Brace => {
                paths(group.stream(), &std::mem::take(&mut path), true, found);
            }
            token => {
                if colons != 2 {
                    found.push((std::mem::replace(&mut path, prefix.to_vec()), in_use));
                }
                colons = 0;
                match token {
                    TokenTree::Ident(word) if word == "use" => in_use = true,
                    TokenTree::Ident(word) => path.push(word.to_string()),
                    TokenTree::Group(group) => paths(group.stream(), &[], false, found),
                    other => {
                        in_use &= other.to_string() != ";";
                        colons = 2;
                    }
                }
            }
        }
    }
    found.push((path, in_use));
}

struct Crate(BTreeMap<Module, Vec<(Module, bool)>>);

impl Crate {
    fn read(root: &str) -> Self {
        let read = |Source { module, tokens }: Source| {
            let mut found = Vec::new();
            paths(tokens, &[], false, &mut found);
            found.retain(|(path, _)| path.len() > 1);
            (module, found)
        };
        Self(sources(root).into_iter().map(read).collect())
    }

    /// The file that defines what `path` names in `module`, through any re-exports. `None` if another crate does.
    fn home(&self, module: &[String], path: &[String]) -> Option<Module> {
        let Some((first, rest)) = path.split_first() else { return Some(module.to_vec()) };
        let child =
            |name: &String| Some([module, std::slice::from_ref(name)].concat()).filter(|it| self.0.contains_key(it));
        let brings = |(used, in_use): &&(Module, bool)| *in_use && used.last() == Some(first) && used[0] != *first;
        match (first.as_str(), child(first), self.0[module].iter().find(brings)) {
            ("crate", ..) => self.home(&[], rest),
            ("super", ..) => self.home(&module[..module.len() - 1], rest),
            ("self", ..) => self.home(module, rest),
            (_, Some(child), _) => self.home(&child, rest),
            (.., Some((used, _))) => {
                let is_ours = ["crate", "super", "self"].contains(&used[0].as_str()) || child(&used[0]).is_some();
                is_ours.then(|| self.home(module, &[used, rest].concat()))?
            }
            _ => Some(module.to_vec()),
        }
    }

    fn uses(&self) -> BTreeMap<Module, BTreeSet<Module>> {
        let used = |(module, paths): (&Module, &Vec<(Module, bool)>)| {
            let homes = paths.iter().filter_map(|(path, _)| self.home(module, path));
            (module.clone(), homes.filter(|home| home != module).collect())
        };
        self.0.iter().map(used).collect()
    }
}

/// The files that use themselves by way of others.
fn entangled(uses: &BTreeMap<Module, BTreeSet<Module>>) -> Vec<String> {
    let reaches_itself = |start: &&Module| {
        let (mut seen, mut next) = (BTreeSet::new(), vec![*start]);
        while let Some(module) = next.pop() {
            next.extend(uses.get(module).into_iter().flatten().filter(|&used| seen.insert(used)));
        }
        seen.contains(*start)
    };
    uses.keys().filter(reaches_itself).map(|module| module.join("/")).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for root in ["bot", "ai/src"] {
        let mut uses = Crate::read(root).uses();
        assert_eq!(entangled(&uses), [""; 0], "in {root}");
        // The check does see a circle.
        let (user, used) = uses.iter().find_map(|(user, used)| Some((user.clone(), used.first()?.clone()))).unwrap();
        uses.entry(used).or_default().insert(user);
        assert!(!entangled(&uses).is_empty());
    }
}

#[test]
fn each_folder_uses_only_those_below_it() {
    let layer = |top: &str| LAYERS.iter().position(|names| names.contains(&top)).expect(top);
    let mut crossings = 0;
    for (user, used) in Crate::read("bot").uses() {
        for (from, to) in used.iter().filter_map(|used| user.first().zip(used.first())).filter(|(from, to)| from != to)
        {
            assert!(layer(from) < layer(to), "{user:?} uses {to}");
            crossings += 1;
        }
    }
    assert!(crossings > 300, "only {crossings} imports were found");
}

#[test]
fn each_duty_has_one_home() {
    let homes = |words: &str| -> BTreeSet<String> {
        let has = |source: &Source| source.tokens.to_string().replace(' ', "").contains(words);
        sources("bot").into_iter().filter(has).map(|source| source.module[0].clone()).collect()
    };
    for (words, home) in [("serenity::", "discord"), ("tx.db.commit(", "app")] {
        assert_eq!(homes(words), [home.to_owned()].into(), "{words}");
    }
    for source in sources("bot").into_iter().filter(|source| source.tokens.to_string().contains("sqlx ::")) {
        assert!(source.module.iter().any(|name| name == "store" || name == "queries"), "{:?} has SQL", source.module);
    }
    assert_eq!(homes("cfg!(test)"), [].into());
}
