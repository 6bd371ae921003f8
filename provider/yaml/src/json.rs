//! Makes trees of JSON values.

use keelson_schema::Json;
use serde_json::value::RawValue;

use super::budget::Budget;
use super::tree::{Node, Tree};
use super::{Problem, Unreadable, scalar};

/// Makes a tree of each of `values`, which are slices of `text`. Every part of a tree has the line on which the whole
/// value starts.
pub fn documents(text: &str, values: &[&RawValue]) -> Result<Vec<Tree>, Unreadable> {
    let mut trees = Vec::new();
    let mut budget = Budget::default();
    let mut rest = text;
    let mut line = 1;
    for value in values {
        let (blank, own) = rest.split_at(rest.len() - rest.trim_start().len());
        let start = line + blank.matches('\n').count() as u64;
        line = start + value.get().matches('\n').count() as u64;
        rest = own.get(value.get().len()..).unwrap_or_default();

        let unreadable = |problem| Unreadable { line: start, problem };
        // This reads past serde_json's own limit on depth.
        let json = keelson_schema::parse_json(value.get().as_bytes());
        let json = json.map_err(|error| unreadable(Problem::Syntax(error.to_string())))?;
        trees.push(tree(json, start, 0, &mut budget).map_err(unreadable)?);
    }
    Ok(trees)
}

fn tree(json: Json, line: u64, outer: usize, budget: &mut Budget) -> Result<Tree, Problem> {
    let depth = outer + usize::from(json.is_array() || json.is_object());
    budget.spend(json.as_str().map_or(0, str::len), depth)?;
    let mut inner = |json| tree(json, line, depth, budget);
    let node = match json {
        Json::Array(items) => Node::List(items.into_iter().map(inner).collect::<Result<_, _>>()?),
        Json::Object(map) => {
            let entries = map.into_iter().map(|(key, value)| Ok((key, inner(value)?)));
            Node::Map(entries.collect::<Result<_, Problem>>()?)
        }
        Json::Number(number) if !number.is_i64() => Node::Scalar(scalar::number(number.as_f64().unwrap_or_default())?),
        other => Node::Scalar(other),
    };
    Ok(Tree { line, node })
}
