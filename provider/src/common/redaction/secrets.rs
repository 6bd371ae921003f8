//! Takes values that are known to be secret out of any text, in every spelling.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use keelson_schema::{Block, Diagnostic, Json, Shape, Value};

use super::Vocabulary;
use super::names::Names;
use crate::common::json::scalars;

/// The fewest bytes that count as a secret. Blanking every "1" or "no" would only garble the message.
const SHORTEST: usize = 4;
/// Of a secret with several lines, each line that is this long is a secret too.
const SHORTEST_LINE: usize = 16;
const EXCERPT_CHARACTERS: usize = 300;

/// Every spelling of some secrets.
#[derive(Clone, Default)]
pub struct Secrets {
    /// The longest come first, so that no part of one is left.
    spellings: Vec<String>,
    names: Names,
}

impl Secrets {
    pub fn add<'a>(&mut self, secrets: impl IntoIterator<Item = &'a str>) {
        for secret in secrets {
            self.spellings.extend(spellings(secret));
        }

        self.spellings.retain(|secret| secret.len() >= SHORTEST);
        self.spellings.sort_by(|left, right| right.len().cmp(&left.len()).then(left.cmp(right)));
        self.spellings.dedup();
    }

    /// Adds the sensitive and write-only attributes.
    pub fn add_attributes(&mut self, block: &Block, state: &Value) {
        let mut found = Vec::new();
        collect(block, state, &mut found);
        self.add(found);
    }

    /// Adds every string in `json`, at any depth: the server quotes a value of the wrong shape too.
    pub fn add_strings(&mut self, json: &Json) {
        self.add(scalars(json).into_iter().filter_map(Json::as_str));
    }

    /// Keeps the names and the map keys of `json` whole, as `db-postgres` where `postgres` is a secret.
    pub fn spare_names(&mut self, vocabulary: &Vocabulary, json: &Json) {
        self.names.add(vocabulary.names(json));
    }

    pub fn is_empty(&self) -> bool {
        self.spellings.is_empty()
    }

    /// Blanks each secret in `text`.
    pub fn scrub(&self, text: &mut String) {
        for secret in &self.spellings {
            if text.contains(secret) {
                *text = self.names.blank(text, secret, |_, _| true);
            }
        }
    }

    /// Scrubs the detail of each diagnostic. A summary has only our own words and names, and never a server's text.
    pub fn redact(&self, diagnostics: &mut [Diagnostic]) {
        for diagnostic in diagnostics {
            self.scrub(&mut diagnostic.detail);
        }
    }
}

/// The start of an answer that is not the API's. It ends between words, since half a secret would go unrecognised.
pub fn excerpt(body: &str) -> String {
    let Some((end, _)) = body.char_indices().nth(EXCERPT_CHARACTERS) else { return body.trim().to_owned() };
    format!("{} ...", body[..end].rsplit_once(char::is_whitespace).map_or("", |(words, _)| words.trim()))
}

/// The forms in which a secret may be quoted: as it is, in and out of base64, and as JSON and Go escape it.
pub(super) fn spellings(secret: &str) -> Vec<String> {
    let decoded = BASE64.decode(secret).ok().and_then(|bytes| String::from_utf8(bytes).ok());
    [secret].into_iter().chain(decoded.as_deref()).flat_map(quotations).chain([BASE64.encode(secret)]).collect()
}

fn quotations(secret: &str) -> Vec<String> {
    let unquoted = |quoted: String| quoted[1..quoted.len() - 1].to_owned();
    let json = unquoted(Json::from(secret).to_string());
    let go_json = json.replace('<', r"\u003c").replace('>', r"\u003e").replace('&', r"\u0026");
    let lines = secret.lines().map(str::trim).filter(|line| line.len() >= SHORTEST_LINE).map(str::to_owned);
    lines.chain([secret.to_owned(), secret.trim().to_owned(), unquoted(format!("{secret:?}")), json, go_json]).collect()
}

fn collect<'a>(block: &Block, state: &'a Value, secrets: &mut Vec<&'a str>) {
    for field in block.fields {
        let value = state.get(field.name);
        if let Shape::Nested(nested) = field.shape {
            for item in nested.items(value) {
                collect(nested.block, item, secrets);
            }
        } else if field.sensitive || field.write_only {
            let members = value.as_map().into_iter().flat_map(|map| map.values()).chain(value.as_list());
            secrets.extend(members.chain([value]).filter_map(Value::as_text));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_is_taken_out() {
        let secret = "a<\"b\"\nthe second line of it\n";
        let quoted = [secret, &BASE64.encode(secret), r#"a\u003c\"b\"\nthe second line of it\n"#, &secret[6..27]];
        for known in &quoted[..2] {
            let mut secrets = Secrets::default();
            let mut text = quoted.join("|") + "|no";
            secrets.add([*known, "no"]);
            secrets.scrub(&mut text);
            assert_eq!(text, "(sensitive)|".repeat(4) + "no");
        }
    }

    #[test]
    fn an_excerpt_cuts_no_word() {
        assert_eq!(excerpt(&format!("Bad header: {}", "é".repeat(400))), "Bad header: ...");
    }
}
