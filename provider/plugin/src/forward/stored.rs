//! Finds the values in a stored state for which our schema has no place.
//!
//! An install compares one version's schema with ours, but any version may have written the state.

use keelson_schema::{Block, Diagnostic, Json, Shape, parse_json};

/// What is not JSON passes, and is refused by whatever reads it next.
pub fn check(type_name: &str, block: &Block, stored: &[u8]) -> Result<(), Diagnostic> {
    let mut strays = Vec::new();
    find(block, &parse_json(stored).unwrap_or_default(), "", &mut strays);
    strays.sort();
    strays.dedup();
    if strays.is_empty() {
        return Ok(());
    }
    let detail = format!(
        "Keelson's {type_name} has no place for {}, so the state is left as it is. Another version of the provider \
         wrote it. Upgrade Keelson, or go back to HashiCorp's provider. To drop these values, run `terraform apply \
         -refresh-only` with HashiCorp's provider at the version that Keelson stands in for.",
        strays.join(", ")
    );
    Err(Diagnostic::error("The state has values that Keelson would lose", detail))
}

fn find(block: &Block, stored: &Json, within: &str, strays: &mut Vec<String>) {
    match stored {
        Json::Array(items) => items.iter().for_each(|item| find(block, item, within, strays)),
        Json::Object(attributes) => {
            for (name, value) in attributes {
                match block.field(name).map(|field| field.shape) {
                    Some(Shape::Nested(nested)) => find(nested.block, value, &format!("{within}{name}."), strays),
                    None if !is_unset(value) => strays.push(format!("{within}{name}")),
                    _ => {}
                }
            }
        }
        _ => {}
    }
}

/// HashiCorp's SDK stores a zero for whatever is not set.
fn is_unset(value: &Json) -> bool {
    match value {
        Json::Null => true,
        Json::Bool(flag) => !flag,
        Json::Number(number) => number.as_i64() == Some(0),
        Json::String(text) => text.is_empty(),
        Json::Array(items) => items.is_empty(),
        Json::Object(entries) => entries.is_empty(),
    }
}
