//! What Terraform's `jsonencode` makes of text that is JSON already.

use std::collections::BTreeMap;

use icu_normalizer::ComposingNormalizerBorrowed;
use serde_json::value::RawValue;

use crate::{Json, parse_json};

/// Gives `jsonencode(jsondecode(text))`, which Terraform writes into a generated configuration for any text that is a
/// JSON object or list. `None` for any other text.
pub fn encoded_again(text: &str) -> Option<String> {
    // Parsing also limits the depth.
    if !text.trim_start().starts_with(['{', '[']) || parse_json(text.as_bytes()).is_err() {
        return None;
    }
    encode(serde_json::from_str(text).ok()?)
}

fn encode(raw: &RawValue) -> Option<String> {
    let text = raw.get();
    Some(match text.chars().next()? {
        '{' => {
            let members: BTreeMap<String, &RawValue> = serde_json::from_str(text).ok()?;
            let each = members.into_iter().map(|(key, value)| Some(format!("{}:{}", quote(&key), encode(value)?)));
            format!("{{{}}}", each.collect::<Option<Vec<_>>>()?.join(","))
        }
        '[' => {
            let items: Vec<&RawValue> = serde_json::from_str(text).ok()?;
            format!("[{}]", items.into_iter().map(encode).collect::<Option<Vec<_>>>()?.join(","))
        }
        '"' => quote(&serde_json::from_str::<String>(text).ok()?),
        't' | 'f' | 'n' => text.to_owned(),
        _ => number(text)?,
    })
}

/// Terraform keeps a number's every digit, and writes no exponent.
fn number(text: &str) -> Option<String> {
    if text.contains(['e', 'E']) {
        return Some(text.parse::<f64>().ok()?.to_string());
    }
    Some(if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { text }.to_owned())
}

/// Terraform holds text in NFC, and escapes what Go does.
fn quote(text: &str) -> String {
    let quoted = Json::from(ComposingNormalizerBorrowed::new_nfc().normalize(text)).to_string();
    let escaped = ['<', '>', '&', '\u{2028}', '\u{2029}'];
    escaped.into_iter().fold(quoted, |quoted, c| quoted.replace(c, &format!("\\u{:04x}", u32::from(c))))
}

/// The encoded text is what `terraform console` gives.
#[test]
fn text_is_spelt_as_by_terraform() {
    let text = r#"{ "z": [1.0, 1e3, 0.50, 18446744073709551616, 0.12345678901234567890], "a": "<b>" }"#;
    let encoded = r#"{"a":"\u003cb\u003e","z":[1,1000,0.5,18446744073709551616,0.1234567890123456789]}"#;
    assert_eq!(encoded_again(text).as_deref(), Some(encoded));
    assert_eq!(encoded_again(r#"["e\u0301"]"#).as_deref(), Some("[\"\u{e9}\"]"));
}
