//! What the compiler cannot check, read from the source: layers, messages' keys and SQL.

mod imports;
mod sql;
mod words;

use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

/// A file of the product, without its tests.
struct Source {
    /// Such as `["games", "hare"]` for `games/hare/mod.rs`.
    module: Vec<String>,
    tokens: TokenStream,
}

/// Every file under a folder of the repository.
fn sources(root: &str) -> Vec<Source> {
    let (mut folders, mut found) = (vec![(Path::new(env!("CARGO_MANIFEST_DIR")).join(root), Vec::new())], Vec::new());
    while let Some((folder, module)) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let (name, mut module) = (path.file_stem().unwrap().to_str().unwrap().to_owned(), module.clone());
            module.extend(Some(name.clone()).filter(|name| !["mod", "lib"].contains(&name.as_str())));
            if path.is_dir() && name != "tests" {
                folders.push((path, module));
            } else if path.extension().is_some_and(|it| it == "rs") && name != "tests" {
                let text = fs::read_to_string(path).unwrap().replace('\r', "");
                let product = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
                found.push(Source { module, tokens: product.parse().unwrap() });
            }
        }
    }
    found
}

/// Calls `visit` with a stream's tokens, and with those of each group in it. Attributes and doc comments are left out.
fn walk(tokens: TokenStream, visit: &mut impl FnMut(&[TokenTree])) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    visit(&tokens);
    for token in tokens {
        if let TokenTree::Group(group) = token
            && group.stream().into_iter().next().is_none_or(|first| first.to_string() != "doc")
        {
            walk(group.stream(), visit);
        }
    }
}

/// The text of a string literal.
fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    Some(literal.to_string().strip_prefix('"')?.strip_suffix('"')?.to_owned())
}
