//! Finds the attribute behind a field path in a server's message.

use crate::{Block, Field, Nesting, Path, Shape, Wire};

/// Translates as much as it can of a path such as `spec.containers[0].resources.limits[cpu]`.
pub fn locate(root: &Block, api_path: &str) -> Path {
    let (mut block, mut rest, mut path) = (root, api_path, Path::default());
    loop {
        let (name, after) = rest.split_at(rest.find(['.', '[']).unwrap_or(rest.len()));
        // Servers spell some paths with Go's capitals.
        let is_named = |field: &&Field| field.keys().any(|key| key.eq_ignore_ascii_case(name));
        let Some(field) = block.fields.iter().find(is_named) else { return path };
        path = path.attribute(field.name);
        if let (Wire::Inline, Shape::Nested(nested)) = (field.wire, field.shape) {
            (block, path) = (nested.block, nested.item_path(&path, 0));
            continue;
        }
        let (subscript, after) = match after.strip_prefix('[').and_then(|inner| inner.split_once(']')) {
            Some((subscript, after)) => (Some(subscript), after),
            None => (None, after),
        };
        let nested = match (field.shape, subscript) {
            (Shape::Nested(nested), _) => nested,
            (Shape::Map(_), Some(key)) => return path.key(key),
            _ => return path,
        };
        let position = match nested.nesting {
            Nesting::Set => None,
            Nesting::List => subscript.and_then(|index| index.parse().ok()),
            Nesting::One | Nesting::OneUnbounded | Nesting::Single => Some(0),
        };
        let Some(position) = position else { return path };
        (block, rest, path) = (nested.block, after.trim_start_matches('.'), nested.item_path(&path, position));
    }
}
