//! Finds a resource's free text, which is any value other than a name or one of the API's own words, and blanks it.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use keelson_schema::{Json, Value, parse_json};

use super::names::Names;
use super::secrets::spellings;

/// A shorter text also occurs by chance, so it is blanked only where it stands as a value.
const SHORTEST_WORD: usize = 4;
/// A text of this length is blanked even inside another.
const SHORTEST_PART: usize = 12;

/// What an API's keys say about their values. Keys are compared in lower case and without underscores.
pub struct Vocabulary {
    /// The maps below which the keys are the user's own, and so say nothing.
    pub free_maps: &'static [&'static str],
    /// The endings of the keys that hold a name or one of the API's own words.
    pub plain_endings: &'static [&'static str],
    /// The attributes that only the server fills in.
    pub outputs: &'static [&'static str],
    /// The phrases after which a refusal prints a diff, which breaks values up so that they cannot be recognised.
    pub diff_markers: &'static [&'static str],
}

/// Every spelling of a resource's free text.
pub struct FreeText {
    vocabulary: &'static Vocabulary,
    /// The longest come first, so that no part of one is left.
    spellings: Vec<String>,
    names: Names,
}

impl Vocabulary {
    /// Takes every value for free text.
    pub const NONE: Vocabulary = Vocabulary { free_maps: &[], plain_endings: &[], outputs: &[], diff_markers: &[] };

    /// Finds the free text in a configuration and in the state before it.
    pub fn free_text(&'static self, config: &Json, prior: &Value) -> FreeText {
        let mut texts = Texts::new(self);
        texts.add(config, "", false);
        for (name, value) in prior.as_map().into_iter().flatten() {
            if !self.outputs.contains(&name.as_str()) {
                texts.add(&value.to_json(), name, false);
            }
        }

        let distinct: BTreeSet<_> = texts.free.difference(&texts.plain).flat_map(|text| spellings(text)).collect();
        let mut spellings: Vec<_> = distinct.into_iter().filter(|text| text.contains(char::is_alphanumeric)).collect();
        spellings.sort_by_key(|text| Reverse(text.len()));

        let mut names = Names::default();
        names.add(texts.into_names());
        FreeText { vocabulary: self, spellings, names }
    }

    /// Finds the names and the map keys in `json`.
    pub(super) fn names(&self, json: &Json) -> impl Iterator<Item = String> {
        let mut texts = Texts::new(self);
        texts.add(json, "", false);
        texts.into_names()
    }
}

impl FreeText {
    pub(super) fn remove_from(&self, message: &str) -> String {
        let mut message = self.without_diff(message);
        for text in &self.spellings {
            message = self.names.blank(&message, text, |before, after| stands_alone(before, text, after));
        }
        message
    }

    fn without_diff(&self, message: &str) -> String {
        if !self.vocabulary.diff_markers.iter().any(|marker| message.contains(marker)) {
            return message.to_owned();
        }
        let mut lines = message.split('\n');
        let mut kept = Vec::from_iter(lines.next());
        // These lines go on with the list of causes.
        kept.extend(lines.filter(|line| line.starts_with([',', ']'])));
        kept.join("\n")
    }
}

/// The texts found so far. One that is plain anywhere is printed everywhere.
struct Texts<'a> {
    vocabulary: &'a Vocabulary,
    free: BTreeSet<String>,
    plain: BTreeSet<String>,
    keys: BTreeSet<String>,
}

impl<'a> Texts<'a> {
    fn new(vocabulary: &'a Vocabulary) -> Self {
        Texts { vocabulary, free: BTreeSet::new(), plain: BTreeSet::new(), keys: BTreeSet::new() }
    }

    fn into_names(self) -> impl Iterator<Item = String> {
        self.plain.into_iter().chain(self.keys)
    }

    fn add(&mut self, json: &Json, key: &str, is_in_free_map: bool) {
        let word = key.replace('_', "").to_lowercase();
        match json {
            Json::Object(map) => {
                let is_in_free_map = is_in_free_map || self.vocabulary.free_maps.contains(&word.as_str());
                for (key, item) in map {
                    self.keys.insert(key.clone());
                    self.add(item, key, is_in_free_map);
                }
            }
            Json::Array(items) => {
                for item in items {
                    self.add(item, key, is_in_free_map);
                }
            }
            Json::String(text) if !is_in_free_map && self.is_plain_key(&word) => {
                self.plain.insert(text.clone());
            }
            Json::String(text) => {
                self.free.insert(text.clone());
                // An attribute that holds JSON is sent, and so quoted, in parts.
                if text.starts_with(['{', '['])
                    && let Ok(parts) = parse_json(text.as_bytes())
                {
                    // Its keys are a part of the value, and so are no names.
                    let keys = std::mem::take(&mut self.keys);
                    self.add(&parts, key, is_in_free_map);
                    self.keys = keys;
                }
            }
            Json::Number(number) => {
                let text = number.to_string();
                if text.len() >= SHORTEST_WORD {
                    self.free.insert(text);
                }
            }
            Json::Null | Json::Bool(_) => {}
        }
    }

    fn is_plain_key(&self, word: &str) -> bool {
        self.vocabulary.plain_endings.iter().any(|ending| word.ends_with(ending))
    }
}

fn stands_alone(before: &str, text: &str, after: &str) -> bool {
    let is_joined = |c: char| c.is_alphanumeric() || c == '_';
    let is_word = !before.ends_with(is_joined) && !after.starts_with(is_joined);
    // As `spec` is in `spec.template`.
    let is_in_path = before.ends_with('.') || after.strip_prefix('.').is_some_and(|rest| rest.starts_with(is_joined));
    match text.len() {
        SHORTEST_PART.. => true,
        SHORTEST_WORD.. => is_word && !is_in_path,
        _ => is_word && !is_in_path && before.ends_with(['"', '\'', ':', '=']),
    }
}
