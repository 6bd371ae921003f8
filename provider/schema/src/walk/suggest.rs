//! The configuration to generate for an imported object.

use crate::{Block, Field, Removal, Shape, Step, Usage, Value, Zero, validate};

/// Makes a valid configuration that has what says something about the object, and does not pin what moves by itself.
pub fn suggest(block: &Block, state: &Value) -> Value {
    let mut config = object(block, state);
    // The server shows some values together that it would not take together.
    while let Some(error) = validate(block, &config).into_iter().find(|each| each.is_error()) {
        let steps = &error.path.0;
        if !(1..=steps.len()).rev().any(|length| take(block, &mut config, &steps[..length])) {
            break;
        }
    }
    config
}

fn object(block: &Block, state: &Value) -> Value {
    Value::object(block.fields.iter().map(|field| (field.name, value(field, state.get(field.name)))))
}

fn value(field: &Field, state: &Value) -> Value {
    let is_unwanted = field.ungenerated && !matches!(field.removal, Removal::Clear | Removal::ClearInBlock);
    match (field.shape, state) {
        _ if field.usage == Usage::Output || field.name == "id" || is_unwanted || field.is_default(state) => {
            field.absent()
        }
        (Shape::Nested(nested), _) => {
            let says_something = |item: &Value| {
                nested.nesting.is_repeated() || field.zero == Zero::Kept || !nested.block.is_all_blank(item)
            };
            nested.wrap(
                nested.items(state).iter().map(|item| object(nested.block, item)).filter(says_something).collect(),
            )
        }
        (_, Value::Map(entries)) => {
            let own = entries.iter().filter(|(key, _)| !field.is_reserved(key));
            let map = Value::object(own.map(|(key, value)| (key.as_str(), value.clone())));
            if map.is_zero() { Value::Null } else { map }
        }
        _ if state.is_zero() && field.omitted_as.is_none() && field.zero != Zero::Kept => Value::Null,
        _ => state.clone(),
    }
}

/// Takes away the value at `steps`, and tells whether there was any.
fn take(block: &Block, config: &mut Value, steps: &[Step]) -> bool {
    let Value::Map(attributes) = config else { return false };
    let [Step::Attribute(name), rest @ ..] = steps else { return false };
    let Some(field) = block.field(name) else { return false };
    let Some(value) = attributes.get_mut(name) else { return false };

    match (field.shape, value, rest) {
        (_, value, []) => std::mem::replace(value, field.absent()) != field.absent(),
        (Shape::Nested(nested), Value::List(items), [Step::Index(at), rest @ ..]) => {
            items.get_mut(*at).is_some_and(|item| take(nested.block, item, rest))
        }
        _ => false,
    }
}
