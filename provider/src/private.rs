//! Our part of Terraform's private state. Every later release must read what this one writes.

use std::collections::BTreeSet;

use keelson_schema::{Diagnostic, JsonMap, Record};
use serde::{Deserialize, Serialize};

/// The incumbent reads private state as a JSON object and ignores keys that it does not know.
const KEY: &str = "keelson";
const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Private {
    pub record: Record,
    /// Between plan and apply, the record that a successful apply is to leave.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub planned: Option<Record>,
    /// The keys of a Secret that were written from write-only attributes. Never their values.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub write_only_keys: BTreeSet<String>,
    #[serde(skip)]
    foreign: JsonMap,
}

impl Private {
    pub fn decode(bytes: &[u8]) -> Result<Private, Diagnostic> {
        let mut foreign: JsonMap = serde_json::from_slice(bytes).unwrap_or_default();
        let Some(ours) = foreign.remove(KEY) else {
            return Ok(Private { foreign, ..Private::default() });
        };
        if ours["version"].as_u64().is_some_and(|version| version > VERSION) {
            let detail = format!(
                "Its private state is of version {}, and this release reads up to {VERSION}. Upgrade Keelson.",
                ours["version"]
            );
            return Err(Diagnostic::error("A newer Keelson wrote this state", detail));
        }
        let private: Private = serde_json::from_value(ours).map_err(|_| {
            Diagnostic::error(
                "The private state is damaged",
                "Remove this resource with `terraform state rm`, and import it again.",
            )
        })?;
        Ok(Private { foreign, ..private })
    }

    pub fn with_record(&self, record: Record) -> Private {
        Private { record, planned: None, ..self.clone() }
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut ours = serde_json::json!(self);
        ours["version"] = VERSION.into();
        let mut all = self.foreign.clone();
        all.insert(KEY.to_owned(), ours);
        serde_json::Value::Object(all).to_string().into_bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::Private;

    #[test]
    fn version_1_opens_whole() {
        let written = r#"{"keelson":{"record":{"applied":true,"root":{"in":{"a":{"as":"nothing","by":"config"},"b":{"as":{"value":"1"},"by":"hand"},"c":{"by":"other"}}}},"version":1,"write_only_keys":["k"]},"schema_version":"1"}"#;
        assert_eq!(String::from_utf8(Private::decode(written.as_bytes()).unwrap().encode()).unwrap(), written);
    }

    #[test]
    fn the_incumbents_has_no_record() {
        for written in ["", "null", r#"{"schema_version":"1"}"#] {
            assert!(!Private::decode(written.as_bytes()).unwrap().record.is_applied());
        }
    }

    #[test]
    fn a_later_version_is_refused() {
        let error = Private::decode(br#"{"keelson":{"version":2}}"#).unwrap_err();
        assert_eq!(error.summary, "A newer Keelson wrote this state");
    }
}
