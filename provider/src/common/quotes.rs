//! Blanks a resource's free text in what a server says. Terraform never tells us which values are sensitive.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use keelson_schema::{Json, Value, parse_json};

use super::secrets::{BLANK, spellings};

/// Below these, the keys are the user's own, and say nothing about their values.
const FREE_MAPS: [&str; 7] = ["data", "stringdata", "binarydata", "datawo", "annotations", "values", "parameters"];
/// A key that ends in one of these holds a name or one of the API's own words.
const PLAIN_ENDINGS: [&str; 11] =
    ["name", "namespace", "kind", "apiversion", "type", "policy", "mode", "modes", "protocol", "operator", "effect"];
/// The attributes that only the server fills in.
const OUTPUTS: [&str; 4] = ["id", "object", "observed", "status"];
/// A shorter text also occurs by chance, so it is blanked only where it stands as a value.
const SHORTEST_WORD: usize = 4;
/// A text of this length is blanked even inside another.
const SHORTEST_PART: usize = 12;

/// The configuration and the state that a call is about, whose values a server may quote.
pub struct Sent {
    pub config: Value,
    pub prior: Value,
    /// Every spelling, the longest first.
    texts: OnceLock<Vec<String>>,
}

tokio::task_local! {
    static SENT: Arc<Sent>;
}

impl Sent {
    pub fn new(config: Value, prior: Value) -> Arc<Sent> {
        Arc::new(Sent { config, prior, texts: OnceLock::new() })
    }

    /// During `work`, [`blanked`] takes these values out.
    pub async fn guard<T>(self: &Arc<Self>, work: impl Future<Output = T>) -> T {
        SENT.scope(Arc::clone(self), work).await
    }

    fn texts(&self) -> Vec<String> {
        let mut found = Found::default();
        found.add(&self.config.to_json(), "", false);
        for (name, value) in
            self.prior.as_map().into_iter().flatten().filter(|(name, _)| !OUTPUTS.contains(&name.as_str()))
        {
            found.add(&value.to_json(), name, false);
        }
        let all: BTreeSet<_> = found.free.difference(&found.plain).flat_map(|text| spellings(text)).collect();
        let mut all: Vec<_> = all.into_iter().filter(|text| text.contains(char::is_alphanumeric)).collect();
        all.sort_by_key(|text| std::cmp::Reverse(text.len()));
        all
    }
}

#[derive(Default)]
struct Found {
    free: BTreeSet<String>,
    plain: BTreeSet<String>,
}

impl Found {
    fn add(&mut self, json: &Json, key: &str, is_free: bool) {
        let word = key.replace('_', "").to_lowercase();
        match json {
            Json::Object(map) => {
                let is_free = is_free || FREE_MAPS.contains(&word.as_str());
                map.iter().for_each(|(key, item)| self.add(item, key, is_free));
            }
            Json::Array(items) => items.iter().for_each(|item| self.add(item, key, is_free)),
            Json::String(text) if !is_free && PLAIN_ENDINGS.iter().any(|ending| word.ends_with(ending)) => {
                self.plain.insert(text.clone());
            }
            Json::String(text) => {
                self.free.insert(text.clone());
                // An attribute that holds JSON is sent, and so quoted, in parts.
                if text.starts_with(['{', '['])
                    && let Ok(parts) = parse_json(text.as_bytes())
                {
                    self.add(&parts, key, is_free);
                }
            }
            Json::Number(number) => {
                self.free.extend(Some(number.to_string()).filter(|text| text.len() >= SHORTEST_WORD))
            }
            Json::Null | Json::Bool(_) => {}
        }
    }
}

/// A server's text without the resource's values. Outside [`Sent::guard`] there is nothing to blank.
pub fn blanked(said: &str) -> String {
    let blank = |sent: &Arc<Sent>| {
        let texts = sent.texts.get_or_init(|| sent.texts());
        texts.iter().fold(without_diff(said), |said, text| blank_one(&said, text))
    };
    SENT.try_with(blank).unwrap_or_else(|_| said.to_owned())
}

/// A refusal without its diff, which breaks values up so that they cannot be recognised.
fn without_diff(said: &str) -> String {
    let has_diff = ["spec is immutable", "may not change fields", "\n@@ "].iter().any(|words| said.contains(words));
    let is_kept = |(position, line): &(usize, &str)| !has_diff || *position == 0 || line.starts_with([',', ']']);
    said.split('\n').enumerate().filter(is_kept).map(|(_, line)| line).collect::<Vec<_>>().join("\n")
}

fn blank_one(said: &str, text: &str) -> String {
    let (mut out, mut done) = (String::new(), 0);
    for (start, _) in said.match_indices(text) {
        let end = start + text.len();
        if stands_alone(&said[..start], text, &said[end..]) {
            out += &said[done..start];
            out += BLANK;
            done = end;
        }
    }
    out + &said[done..]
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

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// The messages are in the forms that kube-apiserver gives them.
    #[tokio::test]
    async fn free_text_goes_and_names_and_fields_stay() {
        let config = json!({
            "metadata": { "name": "shop", "labels": { "app": "shop", "tier": "spec" } },
            "env": { "PASSWORD": "hunter2", "PIN": "x7", "CODE": 424_242 },
            "data": { "user_name": "alice" },
            "json": r#"{"token":"t0ken"}"#,
        });
        let cases = [
            ("got &{map[PASSWORD:hunter2 PIN:x7 CODE:424242]}", "got &{map[PASSWORD:_ PIN:_ CODE:_]}"),
            (
                r#"Job "shop" is invalid: spec.tier: Invalid value: "spec""#,
                r#"Job "shop" is invalid: spec.tier: Invalid value: "_""#,
            ),
            ("alice may not use t0ken or aHVudGVyMg==.", "_ may not use _ or _."),
            ("was old-password", "was _"),
            ("may not change fields\n- \t\"hun\",\n+ \t\"ter2\"", "may not change fields"),
        ];
        let sent = Sent::new(Value::dynamic(&config), Value::object([("value", "old-password".into())]));
        for (said, wanted) in cases {
            assert_eq!(sent.guard(async { blanked(said) }).await.replace(BLANK, "_"), wanted);
        }
    }
}
