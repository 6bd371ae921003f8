//! Holds what validation says of a configuration against what the API says of it.

use keelson_schema::{Json, validate};
use serde::Deserialize;

use crate::view::{configuration, resource};

/// A configuration that may have mistakes, and the diagnostics that it must get. It must get no others.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Verdict {
    #[serde(rename = "type")]
    type_name: String,
    config: Json,
    /// Words of each error, in order.
    #[serde(default)]
    errors: Vec<String>,
    /// Words of each warning, in order.
    #[serde(default)]
    warnings: Vec<String>,
}

impl Verdict {
    pub fn check(self) -> Result<(), String> {
        let block = resource(&self.type_name)?.block;
        let found = validate(block, &configuration(block, &self.config));
        for (is_error, wanted) in [(true, self.errors), (false, self.warnings)] {
            let own = found.iter().filter(|each| each.is_error() == is_error);
            let said: Vec<_> = own.map(|each| format!("{}: {}", each.summary, each.detail)).collect();
            if said.len() != wanted.len() || !said.iter().zip(&wanted).all(|(text, words)| text.contains(words)) {
                return Err(format!("validation says {said:?}, not {wanted:?}"));
            }
        }
        Ok(())
    }
}
