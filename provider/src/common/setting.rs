//! The fields of a provider block.

use keelson_schema::{Block, Field, Nested, Nesting, Scalar, Shape, Value, Wire, Zero};

pub const fn setting(name: &'static str, shape: Shape, description: &'static str) -> Field {
    Field { zero: Zero::Unset, ..Field::new(name, Wire::Local, shape, description) }
}

pub const fn string(name: &'static str, description: &'static str) -> Field {
    setting(name, Shape::Scalar(Scalar::String), description)
}

pub const fn secret(name: &'static str, description: &'static str) -> Field {
    Field { sensitive: true, ..string(name, description) }
}

pub const fn block(name: &'static str, block: &'static Block) -> Field {
    setting(name, Shape::Nested(Nested::new(block, Nesting::OneUnbounded)), block.description)
}

pub const STRINGS: Shape = Shape::List(Scalar::String);

pub fn strings(list: &Value) -> Vec<String> {
    list.as_list().iter().filter_map(Value::as_str).map(str::to_owned).collect()
}
