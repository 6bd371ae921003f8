//! What an inventory says of one bundle, and how that is stored.
//!
//! Bundles of several states may share an identity, so each has its own key in `binaryData`: its token. The value is
//! JSON in gzip. 0.1.0 wrote one plain list to `data.objects`, and its token into a label.

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use keelson_schema::{Diagnostic, Json};
use serde::{Deserialize, Serialize};

use crate::common::json::{members, text};
use crate::common::private::is_default;
use crate::kubernetes::resources::bundle::packing::{pack, unpack};
use crate::kubernetes::resources::bundle::state::marks::Marks;
use crate::kubernetes::resources::bundle::state::{Identity, Member, Operation};

/// What one section may take of a ConfigMap's 1,024 KiB.
const LARGEST_KIB: usize = 960;
/// The bytes that a fingerprint adds when compressed.
const PACKED_FINGERPRINT: usize = 12;

/// The sections of one inventory, by token.
pub type Sections = BTreeMap<String, Section>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Section {
    /// The objects, by their keys.
    pub objects: BTreeMap<String, Entry>,
    /// The bundle has been replaced, and its objects are for the next that is created with this identity.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub successor: Option<Identity>,
    /// An apply has begun to give the bundle this identity, and so to list it there too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moving_to: Option<Identity>,
    #[serde(flatten)]
    pub progress: Progress,
}

/// How far a bundle has got, beyond its objects. It outlasts a killed apply and a replacement, which the state does not.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The apiVersion of each object that a hook may have left, by its key.
    #[serde(skip_serializing_if = "is_default")]
    pub hooks: BTreeMap<String, String>,
    /// The operation that has begun and not succeeded. That of a destroy begins once its first hooks have succeeded.
    #[serde(skip_serializing_if = "is_default")]
    pub unfinished: Option<Operation>,
    /// The bundle may have a record under this identity.
    #[serde(skip_serializing_if = "is_default")]
    pub has_record: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    pub api_version: String,
    /// For a hidden object, the fingerprint of the source that was last applied.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fingerprint: Option<String>,
}

impl Section {
    /// Makes a section from each object's key and apiVersion.
    pub fn of<'a>(objects: impl IntoIterator<Item = (&'a String, &'a String)>) -> Section {
        let entry = |api_version: &String| Entry { api_version: api_version.clone(), fingerprint: None };
        let objects = objects.into_iter().map(|(key, api_version)| (key.clone(), entry(api_version))).collect();
        Section { objects, ..Section::default() }
    }

    pub fn of_members(members: &BTreeMap<String, Member>) -> Section {
        Section::of(members.iter().map(|(key, member)| (key, &member.api_version)))
    }

    /// Gives the objects as the members of the bundle with this token.
    pub fn members(&self, token: &str) -> BTreeMap<String, Member> {
        let each =
            |(key, entry): (&String, &Entry)| Some((key.clone(), Member::listed(key, &entry.api_version, token)?));
        self.objects.iter().filter_map(each).collect()
    }

    /// Fails unless an inventory can hold the section, even once each object has a fingerprint.
    pub fn check_size(&self) -> Result<(), Diagnostic> {
        let size_kib = (pack(self).map_err(unpackable)?.len() + self.objects.len() * PACKED_FINGERPRINT) >> 10;
        if size_kib <= LARGEST_KIB {
            return Ok(());
        }
        Err(unpackable(format!(
            "They come to {size_kib} KiB when compressed, and it holds {LARGEST_KIB}. Split the bundle."
        )))
    }

    /// Gives the section as a value of `binaryData`.
    pub fn encode(&self) -> Result<String, Diagnostic> {
        Ok(BASE64_STANDARD.encode(pack(self).map_err(unpackable)?))
    }

    fn decode(value: &Json) -> Option<Section> {
        unpack(&BASE64_STANDARD.decode(text(value)).ok()?)
    }
}

fn unpackable(cause: impl ToString) -> Diagnostic {
    Diagnostic::error("Cannot list the bundle's objects in its inventory", cause.to_string())
}

/// Reads an inventory. What cannot be read lists nothing.
pub fn sections_in(inventory: &Json) -> Sections {
    let mut sections = Sections::new();
    if let Ok(plain) = serde_json::from_str::<BTreeMap<String, String>>(text(&inventory["data"]["objects"])) {
        sections.insert(Marks::of(inventory).token.to_owned(), Section::of(&plain));
    }
    for (token, value) in members(&inventory["binaryData"]) {
        sections.extend(Section::decode(value).map(|section| (token.clone(), section)));
    }
    sections
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn of_names(name: impl FnMut(usize) -> String) -> Section {
        let keys: Vec<_> = (0..10_000).map(name).map(|name| format!("ConfigMap/shop/{name}")).collect();
        let version = "v1".to_owned();
        Section::of(keys.iter().map(|key| (key, &version)))
    }

    #[test]
    fn a_released_inventory_opens_beside_a_new_section() {
        let inventory = json!({
            "metadata": { "labels": { "bundle.keelson/name": "web", "bundle.keelson/token": "old" } },
            "data": { "objects": "{\n  \"Deployment.apps/shop/web\": \"apps/v1\"\n}" },
            "binaryData": { "new": of_names(|at| at.to_string()).encode().unwrap(), "damaged": "AAAA" },
        });
        let sections = sections_in(&inventory);
        assert_eq!(sections.keys().collect::<Vec<_>>(), ["new", "old"]);
        assert_eq!(sections["old"].objects["Deployment.apps/shop/web"].api_version, "apps/v1");
        assert_eq!(sections["new"].objects.len(), 10_000);
    }

    /// A name has at most 253 characters.
    #[test]
    fn the_most_objects_fit_unless_their_longest_names_are_random() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut letters = |count| (0..count).map(|_| random.lowercase()).collect::<String>();
        assert!(of_names(|_| "a-long-prefix-".repeat(15) + &letters(43)).check_size().is_ok());
        assert!(of_names(|_| letters(253)).check_size().is_err_and(|error| error.detail.contains("Split the bundle")));
    }
}
