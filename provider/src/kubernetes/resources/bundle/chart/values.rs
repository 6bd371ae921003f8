//! A chart's values, and stand-ins for them that have none of their text.

use std::collections::BTreeSet;

use keelson_schema::{Diagnostic, Json, JsonMap, Path, Value};
use keelson_yaml::{self as yaml, Unreadable};

use crate::common::json::{list, members, scalars, to_plain_text};

/// A smaller number is a count or a switch more often than a secret, and any rendering is full of them.
const SMALLEST_PRIVATE_NUMBER: f64 = 1000.0;
const SHORTEST_PART: usize = 4;

/// The values of a `chart` block.
pub struct Values {
    /// All of them, merged.
    pub all: Json,
    /// Those whose text may be shown.
    public: Json,
    /// The others, which win over those.
    private: Json,
    write_only: Json,
    /// The keys of `values_wo` that are the user's own text, and no setting of the chart's.
    private_keys: BTreeSet<String>,
}

impl Values {
    /// Reads a `chart` block. What is unknown in it is left out. If it `reveals_values`, only `values_wo` is private.
    pub fn of(block: &Value, reveals_values: bool) -> Result<Values, Diagnostic> {
        let mut public = Json::Object(JsonMap::new());
        let mut private = public.clone();
        let mut write_only = public.clone();
        let mut all = public.clone();
        for (position, text) in block.get("values").as_list().iter().enumerate() {
            for values in parse(text, &format!("values[{position}]"))? {
                merge(if reveals_values { &mut public } else { &mut private }, &values);
                merge(&mut all, &values);
            }
        }
        for values in parse(block.get("values_wo"), "values_wo")? {
            for merged in [&mut write_only, &mut private, &mut all] {
                merge(merged, &values);
            }
        }
        Ok(Values { all, public, private, write_only, private_keys: BTreeSet::new() })
    }

    /// Makes private the keys of `values_wo` that the chart does not know.
    pub fn hide_keys(&mut self, is_known: impl Fn(&str) -> bool) {
        let mut waiting = vec![&self.write_only];
        while let Some(json) = waiting.pop() {
            self.private_keys.extend(members(json).keys().filter(|key| !is_known(key)).cloned());
            waiting.extend(members(json).values().chain(list(json)));
        }
    }

    /// Gives the text of each private string, number and key.
    pub fn private_texts(&self) -> BTreeSet<String> {
        &private_texts(&self.private) | &self.private_keys
    }

    /// Gives those of `values_wo`.
    pub fn write_only_texts(&self) -> BTreeSet<String> {
        &private_texts(&self.write_only) | &self.private_keys
    }

    /// Gives the values with another text of the same form in the place of each private one.
    pub fn scrambled(&self) -> Json {
        self.with_private(&scrambled(&self.with_scrambled_keys(&self.private)))
    }

    /// Gives the values without the private ones, so that the chart's defaults apply.
    pub fn without_private(&self) -> Json {
        self.with_private(&without_private(&self.with_scrambled_keys(&self.private)).unwrap_or_default())
    }

    fn with_scrambled_keys(&self, json: &Json) -> Json {
        let renamed = |key: &String| if self.private_keys.contains(key) { scrambled_text(key) } else { key.clone() };
        match json {
            Json::Object(map) => {
                map.iter().map(|(key, value)| (renamed(key), self.with_scrambled_keys(value))).collect()
            }
            Json::Array(items) => items.iter().map(|item| self.with_scrambled_keys(item)).collect(),
            other => other.clone(),
        }
    }

    fn with_private(&self, private: &Json) -> Json {
        let mut all = self.public.clone();
        merge(&mut all, private);
        all
    }
}

/// Gives the documents of a text of values.
fn parse(text: &Value, name: &str) -> Result<Vec<Json>, Diagnostic> {
    let invalid = |line, problem: String| {
        Diagnostic::error(format!("Cannot read the chart's {name}, line {line}"), format!("There, {problem}."))
            .at(Path::root("chart"))
    };
    let trees = yaml::documents(text.as_str().unwrap_or_default())
        .map_err(|Unreadable { line, problem }| invalid(line, problem.to_string()))?;

    let mut documents = Vec::new();
    for tree in trees {
        match tree.to_json() {
            Json::Null => {}
            values @ Json::Object(_) => documents.push(values),
            _ => {
                return Err(invalid(
                    tree.line,
                    "the document is no map. To read a file, write file(\"...\")".to_owned(),
                ));
            }
        }
    }
    Ok(documents)
}

/// Merges as Helm merges files of values: maps by key, and anything else whole. A null stays, and removes a default.
fn merge(earlier: &mut Json, later: &Json) {
    match (earlier, later) {
        (Json::Object(earlier), Json::Object(later)) => {
            for (key, value) in later {
                merge(earlier.entry(key).or_insert(Json::Null), value);
            }
        }
        (earlier, later) => *earlier = later.clone(),
    }
}

/// Gives those of `texts` that `whole` is or has. A short text also occurs in another by chance.
pub fn texts_in<'a>(whole: &'a str, texts: &'a BTreeSet<String>) -> impl Iterator<Item = &'a String> {
    texts.iter().filter(move |text| *text == whole || (text.len() >= SHORTEST_PART && whole.contains(*text)))
}

/// Gives the text of each of these values that could be a secret.
pub fn private_texts(values: &Json) -> BTreeSet<String> {
    scalars(values).into_iter().filter(|value| is_private(value)).map(to_plain_text).collect()
}

fn is_private(scalar: &Json) -> bool {
    match scalar {
        Json::String(text) => !text.is_empty(),
        Json::Number(number) => number.as_f64().is_some_and(|number| number.abs() >= SMALLEST_PRIVATE_NUMBER),
        _ => false,
    }
}

fn scrambled(json: &Json) -> Json {
    match json {
        Json::Object(map) => map.iter().map(|(key, value)| (key.clone(), scrambled(value))).collect(),
        Json::Array(items) => items.iter().map(scrambled).collect(),
        Json::String(text) => scrambled_text(text).into(),
        Json::Number(number) if is_private(json) => match number.as_i64() {
            Some(whole) => (whole ^ 1).into(),
            None => number.as_f64().map(|number| number / 2.0).into(),
        },
        other => other.clone(),
    }
}

/// Puts the next letter or digit in the place of each. A version stays a version, and most texts that differ still do.
pub fn scrambled_text(text: &str) -> String {
    let next = |c: char| match c {
        'z' => 'a',
        'Z' => 'A',
        '9' => '1',
        _ if c.is_ascii_alphanumeric() => char::from_u32(u32::from(c) + 1).unwrap_or(c),
        _ if c.is_ascii() => c,
        _ => 'x',
    };
    text.chars().map(next).collect()
}

/// A list goes whole, since half an item is of no use to a template.
fn without_private(json: &Json) -> Option<Json> {
    match json {
        Json::Object(map) => {
            Some(map.iter().filter_map(|(key, value)| Some((key.clone(), without_private(value)?))).collect())
        }
        _ if scalars(json).into_iter().any(is_private) => None,
        other => Some(other.clone()),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn block(values: &[&str], write_only: &str) -> Value {
        let values = Value::List(values.iter().map(|text| (*text).into()).collect());
        Value::object([("values", values), ("values_wo", write_only.into())])
    }

    /// `helm template -f a -f b` gives these.
    #[test]
    fn later_values_win_by_key_and_lists_whole() {
        let first = "\u{feff}# a comment\r\na: {b: 1, c: [1, 2], d: 1}\r\n---\r\n";
        let values = Values::of(&block(&[first, "", "a: {c: [3], d: null}"], "a: {b: 2}"), false).unwrap();
        assert_eq!(values.all, json!({ "a": { "b": 2, "c": [3], "d": null } }));
    }

    #[test]
    fn stand_ins_keep_the_switches_and_none_of_the_text() {
        let block = block(&["{on: true, count: 3, pin: 4711, tag: v1.9, hosts: [a]}"], "key: canary");
        let values = Values::of(&block, false).unwrap();
        let scrambled =
            json!({ "true": true, "count": 3, "pin": 4710, "tag": "w2.1", "hosts": ["b"], "key": "dbobsz" });
        assert_eq!(values.scrambled(), scrambled);
        assert_eq!(values.without_private(), json!({ "true": true, "count": 3 }));
        assert_eq!(Values::of(&block, true).unwrap().private_texts(), BTreeSet::from(["canary".to_owned()]));
    }

    #[test]
    fn a_path_in_the_place_of_values_is_named_and_not_quoted() {
        let error = Values::of(&block(&["a: 1", "canary.yaml"], ""), false).err().unwrap();
        assert!(error.summary.contains("values[1], line 1") && !error.detail.contains("canary"));
    }
}
