//! Paths into an object, in kubectl's JSONPath. Libraries have that of RFC 9535, which spells most keys differently.

mod parse;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use keelson_schema::Json;

use crate::common::json::{items, list, members};

/// A path that selects any number of values.
#[derive(Clone, Debug)]
pub struct JsonPath(Vec<Selector>);

#[derive(Clone, Debug)]
enum Selector {
    /// A key of an object, or an index of a list. A negative index counts from the end.
    Child(String),
    Wildcard,
    /// The value itself, and all that is in it at any depth.
    Descendants,
    Slice {
        start: Option<i64>,
        end: Option<i64>,
        step: usize,
    },
    Union(Vec<JsonPath>),
    /// The items of a list that have the path, and a value there that passes the comparison if there is one.
    Filter(JsonPath, Option<Comparison>),
}

#[derive(Clone, Debug)]
struct Comparison {
    passing: &'static [Ordering],
    operand: Operand,
}

#[derive(Clone, Debug)]
enum Operand {
    Literal(Json),
    Path(JsonPath),
}

impl JsonPath {
    pub fn select<'a>(&self, object: &'a Json) -> Vec<&'a Json> {
        let step = |values: Vec<&'a Json>, selector: &Selector| {
            values.into_iter().flat_map(|value| selector.select(value)).collect()
        };
        self.0.iter().fold(vec![object], step)
    }

    /// Tells whether any of what the path selects depends on this key of `object`, however the path is spelt.
    pub fn selects_from(&self, object: &Json, key: &str) -> bool {
        let mut rest = members(object).clone();
        rest.remove(key);
        self.select(&Json::Object(rest)) != self.select(object)
    }

    /// Tells whether all that the path selects is below this key of the object.
    pub fn is_below(&self, key: &str) -> bool {
        matches!(&self.0[..], [Selector::Child(first), _, ..] if first == key)
    }
}

impl Selector {
    fn select<'a>(&self, value: &'a Json) -> Vec<&'a Json> {
        let all = list(value);
        match self {
            Selector::Child(name) => {
                let item = || all.get(position(name.parse().ok()?, all.len())?);
                value.get(name).or_else(item).into_iter().collect()
            }
            Selector::Wildcard => children(value).collect(),
            Selector::Descendants => {
                [value].into_iter().chain(children(value).flat_map(|child| self.select(child))).collect()
            }
            Selector::Slice { start, end, step } => {
                let bound = |index: i64| position(index, all.len()).unwrap_or(0);
                let before_end = all.iter().take(end.map_or(all.len(), bound));
                before_end.skip(start.map_or(0, bound)).step_by(*step).collect()
            }
            Selector::Union(paths) => paths.iter().flat_map(|path| path.select(value)).collect(),
            Selector::Filter(path, comparison) => {
                let passes = |item: &&Json| {
                    let holds = |found: &Json| comparison.as_ref().is_none_or(|it| it.holds(found, item));
                    path.select(item).into_iter().any(holds)
                };
                all.iter().filter(passes).collect()
            }
        }
    }
}

impl Comparison {
    /// Values of different types pass no comparison.
    fn holds(&self, left: &Json, item: &Json) -> bool {
        let rights = match &self.operand {
            Operand::Literal(literal) => vec![literal],
            Operand::Path(path) => path.select(item),
        };
        let order = |right: &Json| match (left, right) {
            (Json::String(left), Json::String(right)) => Some(left.cmp(right)),
            (Json::Bool(left), Json::Bool(right)) => Some(left.cmp(right)),
            _ => left.as_f64()?.partial_cmp(&right.as_f64()?),
        };
        rights.into_iter().filter_map(order).any(|order| self.passing.contains(&order))
    }
}

fn children(value: &Json) -> impl Iterator<Item = &Json> {
    items(value).chain(members(value).values())
}

/// Gives the position that an index stands for. `None` if it lies before the list's start.
fn position(index: i64, length: usize) -> Option<usize> {
    let distance = usize::try_from(index.unsigned_abs()).ok()?;
    if index < 0 { length.checked_sub(distance) } else { Some(distance) }
}
