//! The part of the private state that is about single objects. Every later release must read what this one writes.

use std::collections::BTreeMap;

use keelson_schema::Json;
use serde::{Deserialize, Serialize};

/// What a bundle remembers of its objects.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BundleLedger {
    /// What its create made up to tell its objects from those of a predecessor or a successor.
    pub token: String,
    /// The namespace and the bundle's name under which its inventory was last written.
    #[serde(skip_serializing_if = "is_default")]
    pub inventory: Option<(String, String)>,
    /// By their keys in `objects`.
    pub members: BTreeMap<String, Member>,
}

/// One object of a bundle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Member {
    pub api_version: String,
    /// For an object that may hold data, the uid that it was created or adopted with.
    pub uid: String,
    /// The token that it bears while it is this bundle's.
    pub token: String,
    /// Its stage, and its place among the dependencies within that.
    pub wave: (u8, u32),
    /// What was applied, with any drift since, and with digests for a CRD's schemas. `None` if its values are hidden.
    #[serde(skip_serializing_if = "is_default")]
    pub body: Option<Json>,
    /// For the digest of each schema as the server stored it, that of the schema as it was sent.
    #[serde(skip_serializing_if = "is_default")]
    pub schemas: BTreeMap<String, String>,
    /// The field manager that had made an adopted object.
    #[serde(skip_serializing_if = "is_default")]
    pub adopted_from: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub job: Option<JobHistory>,
    #[serde(skip_serializing_if = "is_default")]
    pub flaw: Option<Flaw>,
}

/// What the next apply has to put right about an object, apart from its fields.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flaw {
    /// The last apply ended before it was ready.
    Unready,
    /// It lacks the bundle's labels.
    Unmarked,
}

/// What was last seen of a Job that the cluster deletes once it has finished.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct JobHistory {
    /// In RFC 3339.
    pub created: String,
    pub has_finished: bool,
    pub has_expired: bool,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
