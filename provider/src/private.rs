//! Our part of Terraform's private state. Every later release must read what this one writes.

use std::collections::BTreeSet;

use keelson_schema::{Diagnostic, Json, JsonMap, Record};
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
    /// An update failed, but may have added something. The next refresh shows all that Terraform wrote.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_in_doubt: bool,
    /// The same for GKE, which does not say who wrote what.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attempted: Option<Attempted>,
    /// Between plan and apply, the uid of a manifest that is to be deleted. The incumbent's state has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub doomed_uid: Option<String>,
    #[serde(skip)]
    foreign: JsonMap,
}

/// The state that an update would have left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempted {
    pub state: Json,
    pub record: Record,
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
        Private { record, planned: None, is_in_doubt: false, attempted: None, ..self.clone() }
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
    fn what_a_failed_update_leaves_opens_whole() {
        let written = r#"{"keelson":{"attempted":{"record":{"applied":true,"root":{}},"state":{"a":1}},"is_in_doubt":true,"record":{"applied":true,"root":{}},"version":1}}"#;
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
