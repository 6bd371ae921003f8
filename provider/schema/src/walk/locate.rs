//! Finds the attribute behind a field path in a server's message.

use crate::{Block, Field, Nesting, Path, Shape, Step, Wire};

/// Translates as much as it can of a path such as `spec.containers[0].resources.limits[cpu]`.
pub fn locate(root: &Block, api_path: &str) -> Path {
    let Path(steps) = Path::of_server_field(api_path);
    let mut block = root;
    let mut rest = &steps[..];
    let mut path = Path::default();
    while let [Step::Attribute(name), after @ ..] = rest {
        // Servers spell some paths with Go's capitals.
        let is_named = |field: &&Field| field.keys().any(|key| key.eq_ignore_ascii_case(name));
        let Some(field) = block.fields.iter().find(is_named) else { break };
        path = path.attribute(field.name);
        let (nested, position, after) = match (field.shape, after) {
            (Shape::Nested(nested), _) if field.wire == Wire::Inline => (nested, 0, rest),
            (Shape::Nested(nested), [Step::Index(at), after @ ..]) if nested.nesting == Nesting::List => {
                (nested, *at, after)
            }
            (Shape::Nested(nested), _) if !nested.nesting.is_repeated() => (nested, 0, after),
            (Shape::Map(_), [Step::Key(key), ..]) => return path.key(key),
            (Shape::Map(_), [Step::Index(digits), ..]) => return path.key(&digits.to_string()),
            _ => break,
        };
        block = nested.block;
        rest = after;
        path = nested.item_path(&path, position);
    }
    path
}
