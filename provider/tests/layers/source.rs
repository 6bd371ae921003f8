//! Reads the provider's own code.

use std::collections::BTreeMap;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::Item;

/// A module's path from its crate's root.
pub type Module = Vec<String>;

/// A string literal or an identifier.
#[derive(Debug, PartialEq)]
pub enum Word {
    Text(String),
    Identifier(String),
}

impl Word {
    /// Whether it is this name, or a key that starts with it. A sentence for users may speak of any kind.
    pub fn names(&self, name: &str) -> bool {
        matches!(self, Word::Text(text) if text.split('/').next() == Some(name))
    }

    /// Whether it is the generated constant of one kind.
    pub fn is_generated_kind(&self) -> bool {
        matches!(self, Word::Identifier(name) if name == "KIND")
    }
}

pub fn module(path: &str) -> Module {
    path.split('/').map(str::to_owned).collect()
}

/// Parses each file below a folder of the provider crate.
#[expect(clippy::unwrap_used, reason = "a source that cannot be read fails the test")]
pub fn files(source: &str) -> BTreeMap<Module, syn::File> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(source);
    let mut all = BTreeMap::new();
    for entry in walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap).filter(|it| it.file_type().is_file()) {
        let relative = entry.path().strip_prefix(&root).unwrap().with_extension("");
        let parts = relative.iter().map(|part| part.to_string_lossy().into_owned());
        let module = parts.filter(|part| !["mod", "lib", "main"].contains(&part.as_str())).collect();
        all.insert(module, syn::parse_file(&std::fs::read_to_string(entry.path()).unwrap()).unwrap());
    }
    all
}

/// Gives the words of a file, other than those of its tests. A comment is a text that starts with a space.
pub fn words(file: &syn::File) -> Vec<Word> {
    let mut words = Vec::new();
    for item in file.items.iter().filter(|item| !is_test(item)) {
        add_words(item.to_token_stream(), &mut words);
    }
    words
}

fn is_test(item: &Item) -> bool {
    match item {
        Item::Fn(function) => function.attrs.iter().any(|attribute| attribute.path().is_ident("test")),
        Item::Mod(module) => module.ident == "tests",
        _ => false,
    }
}

fn add_words(tokens: TokenStream, words: &mut Vec<Word>) {
    for token in tokens {
        match token {
            TokenTree::Group(group) => add_words(group.stream(), words),
            TokenTree::Ident(name) => words.push(Word::Identifier(name.to_string())),
            TokenTree::Literal(literal) => {
                if let syn::Lit::Str(text) = syn::Lit::new(literal) {
                    words.push(Word::Text(text.value()));
                }
            }
            TokenTree::Punct(_) => {}
        }
    }
}
