//! What Terraform's `jsonencode` makes of text that is JSON already.

use std::io;

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::parse_json;

/// Tells whether `encoded` is `jsonencode(jsondecode(text))`, which Terraform writes into a generated configuration for
/// any text that is a JSON object or list.
pub fn is_encoded_again(encoded: &str, text: &str) -> bool {
    if !encoded.starts_with(['{', '[']) {
        return false;
    }
    let mut written = Vec::new();
    let Ok(json) = parse_json(text.as_bytes()) else { return false };
    json.serialize(&mut Serializer::with_formatter(&mut written, AsTerraform)).is_ok() && written == encoded.as_bytes()
}

/// Writes numbers without an exponent, and escapes what Go does.
struct AsTerraform;

impl Formatter for AsTerraform {
    fn write_f64<W: ?Sized + io::Write>(&mut self, out: &mut W, number: f64) -> io::Result<()> {
        write!(out, "{number}")
    }

    fn write_string_fragment<W: ?Sized + io::Write>(&mut self, out: &mut W, fragment: &str) -> io::Result<()> {
        fragment.chars().try_for_each(|c| match c {
            '<' | '>' | '&' | '\u{2028}' | '\u{2029}' => write!(out, "\\u{:04x}", u32::from(c)),
            _ => write!(out, "{c}"),
        })
    }
}

/// The encoded text is what `terraform console` gives.
#[test]
fn only_terraforms_own_spelling_counts() {
    let text = r#"{ "z": [1.0, 1e3, 0.5], "a": "<b>" }"#;
    assert!(is_encoded_again(r#"{"a":"\u003cb\u003e","z":[1,1000,0.5]}"#, text));
    assert!(!is_encoded_again(r#"{"a": "<b>", "z": [1, 1000, 0.5]}"#, text));
}
