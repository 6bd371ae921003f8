//! Finds a resource's free text, which is any value other than a name or one of the API's own words, and blanks it.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use keelson_schema::{Json, Value, parse_json};

use super::secrets::{BLANK, spellings};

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
}

impl Vocabulary {
    /// Takes every value for free text.
    pub const NONE: Vocabulary = Vocabulary { free_maps: &[], plain_endings: &[], outputs: &[], diff_markers: &[] };

    /// Finds the free text in a configuration and in the state before it.
    pub fn free_text(&'static self, config: &Json, prior: &Value) -> FreeText {
        let mut texts = Texts { vocabulary: self, free: BTreeSet::new(), plain: BTreeSet::new() };
        texts.add(config, "", false);
        for (name, value) in prior.as_map().into_iter().flatten() {
            if !self.outputs.contains(&name.as_str()) {
                texts.add(&value.to_json(), name, false);
            }
        }

        let distinct: BTreeSet<_> = texts.free.difference(&texts.plain).flat_map(|text| spellings(text)).collect();
        let mut spellings: Vec<_> = distinct.into_iter().filter(|text| text.contains(char::is_alphanumeric)).collect();
        spellings.sort_by_key(|text| Reverse(text.len()));
        FreeText { vocabulary: self, spellings }
    }
}

impl FreeText {
    pub(super) fn remove_from(&self, message: &str) -> String {
        let mut message = self.without_diff(message);
        for text in &self.spellings {
            message = blank_one(&message, text);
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
struct Texts {
    vocabulary: &'static Vocabulary,
    free: BTreeSet<String>,
    plain: BTreeSet<String>,
}

impl Texts {
    fn add(&mut self, json: &Json, key: &str, is_in_free_map: bool) {
        let word = key.replace('_', "").to_lowercase();
        match json {
            Json::Object(map) => {
                let is_in_free_map = is_in_free_map || self.vocabulary.free_maps.contains(&word.as_str());
                for (key, item) in map {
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
                    self.add(&parts, key, is_in_free_map);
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

fn blank_one(message: &str, text: &str) -> String {
    let mut blanked = String::new();
    let mut done = 0;
    for (start, _) in message.match_indices(text) {
        let end = start + text.len();
        if stands_alone(&message[..start], text, &message[end..]) {
            blanked += &message[done..start];
            blanked += BLANK;
            done = end;
        }
    }
    blanked + &message[done..]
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
