//! How deep values may be. The walkers recurse, so depth is checked where values come in.

use serde::Deserialize;
use serde::de::Error as _;

use crate::{Json, Value};

/// The deepest nesting of a manifest or a YAML document. The answer to a list of such objects is still within what
/// serde_json reads.
pub const MAX_DEPTH: usize = 100;

/// Parses JSON that may be deeper than serde_json allows. Terraform's notation of a type takes two levels for each of
/// the value's.
pub fn parse_json(text: &[u8]) -> serde_json::Result<Json> {
    let mut depth = 0_usize;
    let mut is_quoted = false;
    let mut bytes = text.iter();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => {
                bytes.next();
            }
            b'"' => is_quoted = !is_quoted,
            b'[' | b'{' if !is_quoted => depth += 1,
            b']' | b'}' if !is_quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > 6 * MAX_DEPTH {
            return Err(serde_json::Error::custom("it is nested too deeply"));
        }
    }

    let mut reader = serde_json::Deserializer::from_slice(text);
    reader.disable_recursion_limit();
    let json = Json::deserialize(&mut reader)?;
    reader.end()?;
    Ok(json)
}

impl Value {
    /// Counts the levels of lists and maps. A scalar has none.
    pub fn depth(&self) -> usize {
        match self {
            Value::List(items) => 1 + items.iter().map(Value::depth).max().unwrap_or_default(),
            Value::Map(map) => 1 + map.values().map(Value::depth).max().unwrap_or_default(),
            Value::Dynamic(_, inner) => inner.depth(),
            _ => 0,
        }
    }
}

#[test]
fn brackets_in_text_are_no_nesting() {
    let nested =
        |levels| format!("{}{:?}{}", "[".repeat(levels), "\\\"".to_owned() + &"[".repeat(999), "]".repeat(levels));
    assert!(parse_json(nested(2 * MAX_DEPTH + 10).as_bytes()).is_ok());
    assert!(parse_json(nested(100_000).as_bytes()).is_err());
}
