//! Makes trees of JSON values.

use keelson_schema::Json;
use serde_json::value::RawValue;

use super::budget::Budget;
use super::tree::{Node, Tree};
use super::{Unreadable, scalar};

/// `values` are slices of `text`. All that is in one has the line on which it starts.
pub fn documents(text: &str, values: &[&RawValue]) -> Result<Vec<Tree>, Unreadable> {
    let (mut budget, mut rest, mut line) = (Budget::default(), text, 1);
    let read = |value: &&RawValue| {
        let (blank, own) = rest.split_at(rest.len() - rest.trim_start().len());
        let start = line + blank.matches('\n').count() as u64;
        line = start + value.get().matches('\n').count() as u64;
        rest = own.get(value.get().len()..).unwrap_or_default();
        // Past serde_json's own limit on depth, too.
        let json = keelson_schema::parse_json(value.get().as_bytes()).map_err(|error| error.to_string());
        json.and_then(|json| tree(json, start, 0, &mut budget)).map_err(|problem| Unreadable { line: start, problem })
    };
    values.iter().map(read).collect()
}

fn tree(json: Json, line: u64, outer: usize, budget: &mut Budget) -> Result<Tree, String> {
    let depth = outer + usize::from(json.is_array() || json.is_object());
    budget.spend(json.as_str().map_or(0, str::len), depth)?;
    let mut inner = |json| tree(json, line, depth, budget);
    let node = match json {
        Json::Array(items) => Node::List(items.into_iter().map(inner).collect::<Result<_, _>>()?),
        Json::Object(map) => {
            let entries = map.into_iter().map(|(key, value)| Ok((key, inner(value)?)));
            Node::Map(entries.collect::<Result<_, String>>()?)
        }
        Json::Number(number) if !number.is_i64() => Node::Scalar(scalar::number(number.as_f64().unwrap_or_default())?),
        other => Node::Scalar(other),
    };
    Ok(Tree { line, node })
}
