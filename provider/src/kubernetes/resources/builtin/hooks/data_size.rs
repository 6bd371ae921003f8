//! The size of a ConfigMap's or a Secret's values, which the server would refuse only at apply.

use keelson_schema::{Diagnostic, Path, Scalar, Value};

use super::KindHook;

const MOST_BYTES: usize = 1 << 20;

pub struct DataSize;

impl KindHook for DataSize {
    fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        check_attributes(config).into_iter().collect()
    }
}

/// An error if the attributes that hold data come to too much.
pub fn check_attributes(config: &Value) -> Option<Diagnostic> {
    let size = |name: &str| if name.starts_with("binary") { of_base64 } else { of_text }(config.get(name));
    let sizes = ["data", "data_wo", "binary_data", "binary_data_wo"].map(|name| (size(name), name));
    let total = sizes.iter().map(|(size, _)| size).sum();
    sizes.into_iter().max().and_then(|(_, largest)| check(total, largest))
}

pub fn check(total: usize, attribute: &str) -> Option<Diagnostic> {
    let detail =
        format!("Its values have {total} bytes, and Kubernetes takes {MOST_BYTES}. Split it, or use a volume.");
    (total > MOST_BYTES).then(|| Diagnostic::error("The data is larger than 1 MiB", detail).at(Path::root(attribute)))
}

/// The bytes in a map of text. Text from a Secret's data source may stand for bytes.
pub fn of_text(map: &Value) -> usize {
    values(map)
        .filter_map(|value| Scalar::Base64Text.expand(value))
        .filter_map(|json| json.as_str().map(decoded_length))
        .sum()
}

pub fn of_base64(map: &Value) -> usize {
    values(map).filter_map(Value::as_str).map(decoded_length).sum()
}

fn values(map: &Value) -> impl Iterator<Item = &Value> {
    map.as_map().into_iter().flat_map(|map| map.values())
}

fn decoded_length(base64: &str) -> usize {
    base64.bytes().filter(|byte| !b"=\r\n".contains(byte)).count() * 3 / 4
}
