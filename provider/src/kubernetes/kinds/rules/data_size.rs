//! The size of a ConfigMap's or a Secret's values, which the server would refuse only at apply.

use generated::kubernetes::{KindRule, Traits};
use keelson_schema::{Diagnostic, Json, Path, Value, encode_text};

use crate::common::json::members;
use crate::kubernetes::kinds::secret;
use crate::kubernetes::object::traits_of_object;

const MOST_BYTES: usize = 1 << 20;

pub fn applies_to(traits: &Traits) -> bool {
    traits.rules.contains(&KindRule::DataSize)
}

/// Gives an error if the values of an object come to too much.
pub fn check_object(object: &Json) -> Option<Diagnostic> {
    if !applies_to(&traits_of_object(object)) {
        return None;
    }
    if secret::is_secret(object) {
        check(text_bytes(&object[secret::AS_TEXT]) + base64_bytes(&object[secret::STORED]))
    } else {
        check(text_bytes(&object["data"]) + base64_bytes(&object["binaryData"]))
    }
}

/// Gives an error, on the largest of them, if the attributes of a typed resource that hold values come to too much.
pub fn check_attributes(config: &Value) -> Option<Diagnostic> {
    let sizes = ["data", "data_wo", "binary_data", "binary_data_wo"].map(|name| {
        let values = config.get(name).to_json();
        let size = if name.starts_with("binary") { base64_bytes(&values) } else { text_bytes(&values) };
        (size, name)
    });
    let (_, largest) = sizes.into_iter().max()?;
    Some(check(sizes.iter().map(|(size, _)| size).sum())?.at(Path::root(largest)))
}

fn check(total: usize) -> Option<Diagnostic> {
    if total <= MOST_BYTES {
        return None;
    }
    let detail =
        format!("Its values have {total} bytes, and Kubernetes takes {MOST_BYTES}. Split it, or use a volume.");
    Some(Diagnostic::error("The data is larger than 1 MiB", detail))
}

/// Counts the bytes in a map of text. Text from a Secret's data source may stand for bytes.
fn text_bytes(map: &Json) -> usize {
    members(map).values().filter_map(Json::as_str).map(|text| decoded_length(&encode_text(text))).sum()
}

fn base64_bytes(map: &Json) -> usize {
    members(map).values().filter_map(Json::as_str).map(decoded_length).sum()
}

fn decoded_length(base64: &str) -> usize {
    base64.bytes().filter(|byte| !b"=\r\n".contains(byte)).count() * 3 / 4
}
