//! Lays an object out so that Terraform's diff of it is short, wherever the change is.
//!
//! Terraform prints a changed list item's neighbours whole, a changed text whole, and three lines for each level above
//! a change. So items go by name, a long text is a list of lines, and what lies deep has a path for its key.

use std::collections::BTreeSet;

use keelson_schema::{Json, JsonMap, is_note};

use crate::common::digest;
use crate::common::json::{into_map, list, members, text, to_plain_text};

/// The levels that are objects of their own. The last is the level of a Deployment's container.
const NESTED_LEVELS: usize = 4;
/// The fields that name the items of a list, the best first.
const ITEM_KEYS: [&str; 6] = ["name", "mountPath", "containerPort", "port", "alert", "host"];
const MOST_LINES_OF_TEXT: usize = 3;
/// The end of the key that stands for the order of a list.
pub const ORDER: &str = "(order)";

/// The start of a text that stands in for a value which is not to be shown. YAML cannot hold it unescaped.
pub const MASK: char = '\u{1}';

/// What an outline is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Reading,
    /// The object's values are to be hidden. Each field has a key of its own, and no key holds a value other than a name.
    Hiding,
}

/// How an outline gives the order of named items. Keys have none, and that of variables or of init containers counts.
#[derive(Clone, Copy)]
enum Order {
    /// As a digest, which is one line in Terraform's diff. Names that are sorted need none.
    Digest,
    Names,
}

pub fn outline(object: &Json, purpose: Purpose) -> Json {
    Layout { purpose, order: Order::Digest, level: 0 }.of(object)
}

/// As [`outline`], with the order of each list of named items as the list of their names.
pub fn outline_with_names(object: &Json, purpose: Purpose) -> Json {
    Layout { purpose, order: Order::Names, level: 0 }.of(object)
}

/// Puts each field of an outline under its whole path, since an upgrade of a chart changes a little in many objects. Only
/// the innermost named items, such as containers, stay objects.
pub fn flattened(outline: Json) -> Json {
    let mut flat = JsonMap::new();
    add_flattened(&mut flat, "", into_map(outline));
    flat.into()
}

fn add_flattened(flat: &mut JsonMap, outer: &str, members: JsonMap) {
    for (key, value) in members {
        let mut path = joined(outer, &key);
        // A key with a dot may spell another's path.
        while flat.contains_key(&path) {
            path.push('\'');
        }
        match value {
            Json::Object(inner) if !inner.is_empty() && (!is_item(&key) || has_item(&inner)) => {
                add_flattened(flat, &path, inner)
            }
            Json::Object(_) => {
                flat.insert(path, flattened(value));
            }
            Json::String(text) if text.trim_end().contains('\n') => {
                flat.insert(path, text.split('\n').collect());
            }
            leaf => {
                flat.insert(path, leaf);
            }
        }
    }
}

fn is_item(key: &str) -> bool {
    key.ends_with(']')
}

fn has_item(members: &JsonMap) -> bool {
    members.iter().any(|(key, value)| value.as_object().is_some_and(|inner| is_item(key) || has_item(inner)))
}

/// Gives the path of the member `key` of what an outline has at `path`.
pub fn joined(path: &str, key: &str) -> String {
    if path.is_empty() || key.starts_with('[') { format!("{path}{key}") } else { format!("{path}.{key}") }
}

/// Writes an outline as the string in `objects`. It is ASCII, because Terraform would normalise other text.
pub fn to_text(outline: &Json) -> String {
    let plain = outline.to_string();
    if plain.is_ascii() {
        return plain;
    }

    let mut text = String::new();
    for unit in plain.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => text.push(byte.into()),
            _ => text.push_str(&format!("\\u{unit:04x}")),
        }
    }
    text
}

#[derive(Clone, Copy)]
struct Layout {
    purpose: Purpose,
    order: Order,
    level: usize,
}

impl Layout {
    fn of(self, object: &Json) -> Json {
        let mut top = JsonMap::new();
        self.add_members(&mut top, "", object, None);
        top.into()
    }

    /// Adds the members of `object` under `path`, but for the one that has named it.
    fn add_members(self, out: &mut JsonMap, path: &str, object: &Json, naming: Option<&str>) {
        let is_shown = |(key, _): &(&String, &Json)| Some(key.as_str()) != naming;
        let shown: Vec<_> = object.as_object().into_iter().flatten().filter(is_shown).collect();
        if shown.is_empty() && !path.is_empty() {
            out.insert(path.to_owned(), JsonMap::new().into());
        }
        for (key, value) in shown {
            self.add(out, self.member_path(path, key), value, None);
        }
    }

    /// Gives the path of the member `key` of what is at `path`.
    fn member_path(self, path: &str, key: &str) -> String {
        let stands_alone = path.is_empty() && self.level < NESTED_LEVELS;
        let needs_quotes = key.is_empty() || key.contains(['[', '(']) || (key.contains('.') && !stands_alone);
        if needs_quotes {
            format!("{path}[{key:?}]")
        } else if path.is_empty() {
            key.to_owned()
        } else {
            format!("{path}.{key}")
        }
    }

    fn add(self, out: &mut JsonMap, path: String, value: &Json, naming: Option<&str>) {
        let is_read = self.purpose == Purpose::Reading;
        let leaf = match value {
            Json::Object(_) if self.level < NESTED_LEVELS => {
                let mut inner = JsonMap::new();
                Layout { level: self.level + 1, ..self }.add_members(&mut inner, "", value, naming);
                inner.into()
            }
            Json::Object(_) => return self.add_members(out, &path, value, naming),
            Json::Array(items) if items.iter().any(Json::is_object) => match self.item_key(items) {
                Some(key) => return self.add_named(out, &path, items, key),
                None if is_read && items.iter().all(is_flat) => items.iter().map(item_in_one_line).collect(),
                None => return self.add_numbered(out, &path, items),
            },
            // The server may take it for no value, so only the key can tell that the source has changed.
            Json::Null if !is_read => {
                out.insert(format!("{path} (null)"), true.into());
                return;
            }
            Json::String(text) if is_read && text.lines().nth(MOST_LINES_OF_TEXT).is_some() => {
                text.split('\n').collect()
            }
            other => other.clone(),
        };
        out.insert(path, leaf);
    }

    /// Gives the field in which all items differ.
    fn item_key(self, items: &[Json]) -> Option<&'static str> {
        let keys = if self.purpose == Purpose::Reading { &ITEM_KEYS[..] } else { &ITEM_KEYS[..1] };
        first_distinct(keys, items)
    }

    fn add_named(self, out: &mut JsonMap, path: &str, items: &[Json], key: &str) {
        let names: Vec<_> = items.iter().map(|item| to_plain_text(item.get(key).unwrap_or(item))).collect();
        for (name, item) in names.iter().zip(items).filter(|(_, item)| item.is_object()) {
            let rest = members(item).iter().filter(|(own, _)| *own != key);
            if self.purpose == Purpose::Reading && self.level == NESTED_LEVELS && is_small(item) {
                out.insert(format!("{path}[{name}]"), members_in_one_line(rest).into());
            } else {
                self.add(out, format!("{path}[{name}]"), item, Some(key));
            }
        }
        let is_implied = self.purpose == Purpose::Reading && names.is_sorted() && items.iter().all(Json::is_object);
        let order = match self.order {
            Order::Digest if items.len() < 2 || is_implied => return,
            Order::Digest => digest(&names.join("\n")).into(),
            Order::Names => names.into(),
        };
        out.insert(format!("{path} {ORDER}"), order);
    }

    fn add_numbered(self, out: &mut JsonMap, path: &str, items: &[Json]) {
        let is_hidden = self.purpose == Purpose::Hiding;
        for (at, item) in items.iter().enumerate().filter(|(_, item)| !is_hidden || !is_note(text(item))) {
            self.add(out, format!("{path}[{at}]"), item, None);
        }
        if is_hidden && items.len() > 1 {
            out.insert(format!("{path} {ORDER}"), items.iter().any(|item| is_note(text(item))).into());
        }
    }
}

/// Gives the field by which people tell the items of a list apart, if it has one.
pub fn naming_field(items: &[Json]) -> Option<&'static str> {
    first_distinct(&ITEM_KEYS, items)
}

fn first_distinct(keys: &[&'static str], items: &[Json]) -> Option<&'static str> {
    let can_name = |name: &Json| (name.is_string() || name.is_number()) && !text(name).contains(MASK);
    keys.iter().copied().find(|key| {
        let mut seen = BTreeSet::new();
        let mut names = items.iter().filter(|item| !is_note(text(item))).map(|item| &item[key]);
        names.all(|name| can_name(name) && seen.insert(to_plain_text(name)))
    })
}

/// Tells whether an item has nothing but scalars and lists of them, as a rule or a toleration does.
fn is_flat(item: &Json) -> bool {
    let is_scalar = |json: &Json| !json.is_object() && !json.is_array() && !text(json).contains('\n');
    let mut parts = item.as_object().into_iter().flat_map(JsonMap::values);
    parts.all(|part| is_scalar(part) || (part.is_array() && list(part).iter().all(is_scalar)))
}

/// Tells whether an item has no list and no text of several lines, as a variable, a port or a mount has not.
fn is_small(item: &Json) -> bool {
    !item.is_array() && !text(item).contains('\n') && members(item).values().all(is_small)
}

/// Writes an item in YAML's flow style, without the outer braces, which would have Terraform take it for JSON.
fn item_in_one_line(item: &Json) -> String {
    item.as_object().map_or_else(|| in_one_line(item), |map| members_in_one_line(map.iter()))
}

fn members_in_one_line<'a>(members: impl Iterator<Item = (&'a String, &'a Json)>) -> String {
    members.map(|(key, part)| format!("{}: {}", word(key), in_one_line(part))).collect::<Vec<_>>().join(", ")
}

fn in_one_line(json: &Json) -> String {
    match json {
        Json::Object(map) => format!("{{{}}}", members_in_one_line(map.iter())),
        Json::Array(items) => format!("[{}]", items.iter().map(in_one_line).collect::<Vec<_>>().join(", ")),
        Json::String(text) => word(text),
        other => other.to_string(),
    }
}

/// Writes a string, in quotes if it could be taken for anything else.
fn word(text: &str) -> String {
    let is_plain = text.starts_with(|c: char| c.is_ascii_alphabetic() || "*/".contains(c))
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "*/.-_:".contains(c))
        && !["true", "false", "null"].contains(&text);
    if is_plain { text.to_owned() } else { format!("'{}'", text.replace('\'', "''")) }
}
