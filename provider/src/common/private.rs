//! Our part of Terraform's private state. Every later release must read what this one writes.

use std::collections::BTreeSet;

use keelson_schema::{Diagnostic, Json, JsonMap, Origins, Severity};
use serde::{Deserialize, Serialize};

pub use super::bundle_ledger::JobHistory;
use super::bundle_ledger::{BundleLedger, is_default};

/// The key that holds our part. The incumbent reads private state as a JSON object and ignores keys that it does not
/// know.
const KEY: &str = "keelson";
const VERSION: u64 = 1;

/// What the incumbent's manifests have, in MessagePack. It refuses anything else, and reads no further than this.
const MANIFEST_PREFIX: &[u8] = b"\x81\xaaIsImported\xc2";

/// What we remember of a resource beside its state.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Private {
    #[serde(rename = "record")]
    pub origins: Origins,
    /// Between plan and apply, the origins that a successful apply is to leave.
    #[serde(skip_serializing_if = "is_default")]
    pub planned: Option<Origins>,
    #[serde(skip_serializing_if = "is_default")]
    pub pending: Pending,
    /// The keys of a Secret that were written from write-only attributes. Never their values.
    #[serde(skip_serializing_if = "is_default")]
    pub write_only_keys: BTreeSet<String>,
    /// An update failed, but may have added something. The next refresh shows all that Terraform wrote.
    #[serde(skip_serializing_if = "is_default")]
    pub is_in_doubt: bool,
    /// The same for GKE, which does not say who wrote what.
    #[serde(skip_serializing_if = "is_default")]
    pub attempted: Option<Attempted>,
    /// The object may hold data, and has another uid than the one that we created or imported.
    #[serde(skip_serializing_if = "is_default")]
    pub is_recreated: bool,
    /// GKE went on with an interrupted create, which failed.
    #[serde(skip_serializing_if = "is_default")]
    pub has_failed_create: bool,
    /// The uid of the object, where the state does not have it: a manifest's that the incumbent wrote, or the one that
    /// a resource patches or waits for.
    #[serde(skip_serializing_if = "is_default")]
    pub uid: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub manifest: Provenance,
    /// The field manager that had made an imported object.
    #[serde(skip_serializing_if = "is_default")]
    pub adopted_from: Option<String>,
    /// JSON pointers to the configured values that others have changed since our last server-side apply.
    #[serde(skip_serializing_if = "is_default")]
    pub drifted: BTreeSet<String>,
    /// The blocks whose former name a CRD has since given to another field.
    #[serde(skip_serializing_if = "is_default")]
    pub displaced: BTreeSet<String>,
    /// A node's taints that were there before this resource set them, as they were.
    #[serde(skip_serializing_if = "is_default")]
    pub found_taints: Vec<Json>,
    #[serde(skip_serializing_if = "is_default")]
    pub job: Option<JobHistory>,
    #[serde(skip_serializing_if = "is_default")]
    pub bundle: Option<BundleLedger>,
    /// What the incumbent keeps beside our part.
    #[serde(skip)]
    pub foreign: JsonMap,
}

/// What a plan tells the next call about the same change. No state holds it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pending {
    /// The summary and detail of each error with which the update is to fail.
    pub refusals: Vec<(String, String)>,
    /// The object in the state. Terraform plans a replacement's create with this private state, and without that state.
    pub predecessor: Option<Predecessor>,
    /// The uids of the objects that a cleanup's plan named.
    pub doomed: BTreeSet<String>,
    /// The summary and detail of the error with which deleting the object in the state would fail.
    pub protection: Option<(String, String)>,
    /// The plan was of a create or an update. A delete that is told so is half of a replacement.
    #[serde(skip_serializing_if = "is_default")]
    pub has_successor: bool,
}

/// The Kubernetes object that a replacement is to delete.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Predecessor {
    pub api_version: String,
    pub kind: String,
    pub namespace: Option<String>,
    pub name: String,
}

impl Pending {
    /// Keeps `refusals` for the apply, and gives warnings in their place. Terraform plans the update even when it is to
    /// replace or destroy the object, and an error there would stop both.
    pub fn defer(&mut self, refusals: Vec<Diagnostic>, type_name: &str) -> Vec<Diagnostic> {
        let advice =
            format!("Restore the earlier value. If the object may go, run again with -replace={type_name}.<name>.");
        let defer = |refusal: Diagnostic| {
            self.refusals.push((refusal.summary.clone(), format!("{}\n\n{advice}", refusal.detail)));
            let detail = format!("{}\n\nApplying this update will fail. {advice}", refusal.detail);
            Diagnostic { severity: Severity::Warning, detail, ..refusal }
        };
        refusals.into_iter().map(defer).collect()
    }

    pub fn errors(&self) -> Vec<Diagnostic> {
        self.refusals.iter().map(|(summary, detail)| Diagnostic::error(summary, detail)).collect()
    }
}

/// Where the state's `manifest` comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Provenance {
    /// A configuration, whose last write may have claimed more fields or fewer than it has.
    #[default]
    Inherited,
    /// The object's field managers, after an import, a move or a write in doubt.
    Derived,
    /// A configuration, whose last write claimed just its fields.
    Applied,
}

/// The state that an update would have left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempted {
    pub state: Json,
    #[serde(rename = "record")]
    pub origins: Origins,
}

impl Private {
    pub fn decode(bytes: &[u8]) -> Result<Private, Diagnostic> {
        let bytes = bytes.strip_prefix(MANIFEST_PREFIX).unwrap_or(bytes);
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

    /// The private state after a refresh or a write that has settled what was in doubt.
    pub fn with_origins(&self, origins: Origins) -> Private {
        Private { origins, planned: None, is_in_doubt: false, attempted: None, ..self.clone() }
    }

    /// With the uid of `live`.
    #[must_use]
    pub fn tied_to(self, live: &Json) -> Private {
        Private { uid: live["metadata"]["uid"].as_str().map(str::to_owned), ..self }
    }

    /// Whether `live` is the object that this is tied to, if it is tied to any.
    pub fn is_of(&self, live: &Json) -> bool {
        self.uid.as_ref().is_none_or(|uid| live["metadata"]["uid"] == *uid)
    }

    /// What holds of an object under whichever type it moves to.
    pub fn for_another_type(self) -> Private {
        let Private { is_recreated, adopted_from, job, .. } = self;
        Private { is_recreated, adopted_from, job, ..Private::default() }
    }

    /// As [`Private::encode`], after the bytes that the incumbent's manifest expects.
    pub fn encode_for_manifest(&self) -> Vec<u8> {
        if is_default(self) { Vec::new() } else { [MANIFEST_PREFIX, &self.encode()].concat() }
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
    fn what_guards_an_object_opens_whole() {
        let written = r#"{"keelson":{"adopted_from":"helm","displaced":["sources"],"drifted":["/spec/a"],"found_taints":[{"key":"k"}],"has_failed_create":true,"is_recreated":true,"job":{"created":"2030-01-01T00:00:00Z","has_expired":true,"has_finished":true},"manifest":"applied","record":{"admitted":["00"],"applied":true,"root":{"by":"hand","who":"tool"}},"uid":"u","version":1}}"#;
        let private = Private::decode(written.as_bytes()).unwrap();
        assert_eq!(String::from_utf8(private.encode()).unwrap(), written);
        assert_eq!(Private::decode(&private.encode_for_manifest()).unwrap(), private);
    }

    #[test]
    fn a_bundles_ledger_opens_whole() {
        let written = r#"{"keelson":{"bundle":{"inventory":["shop","web"],"members":{"Job.batch/shop/a":{"adopted_from":"helm","api_version":"batch/v1","body":{"spec":{}},"flaw":"unready","job":{"created":"","has_expired":true,"has_finished":true},"schemas":{"a":"b"},"token":"t","uid":"u","wave":[3,1]}},"token":"t"},"record":{"applied":true,"root":{}},"version":1}}"#;
        assert_eq!(String::from_utf8(Private::decode(written.as_bytes()).unwrap().encode()).unwrap(), written);
    }

    #[test]
    fn the_incumbents_has_no_record() {
        for written in ["", "null", r#"{"schema_version":"1"}"#] {
            assert!(!Private::decode(written.as_bytes()).unwrap().origins.is_applied());
        }
    }

    #[test]
    fn a_later_version_is_refused() {
        let error = Private::decode(br#"{"keelson":{"version":2}}"#).unwrap_err();
        assert_eq!(error.summary, "A newer Keelson wrote this state");
    }
}
