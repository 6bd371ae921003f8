//! What the private state of a bundle holds. Its keys are a released format.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::Json;
use serde::{Deserialize, Serialize};

use super::Identity;
use super::wave::Subwave;
use crate::common::private::{PrivateState, is_default};
use crate::kubernetes::kinds::job::JobHistory;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Private {
    pub bundle: AppliedObjects,
}

/// What a bundle remembers of its objects.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct AppliedObjects {
    /// What tells its objects from those of any other bundle. A create makes it up, or has it from its predecessor.
    pub token: String,
    /// The identity under which its inventory was last written.
    #[serde(skip_serializing_if = "is_default")]
    pub inventory: Option<Identity>,
    /// The sections under a former identity or token that are still to be removed.
    #[serde(skip_serializing_if = "is_default")]
    pub spent_sections: BTreeSet<(Identity, String)>,
    /// The key of the fingerprints in its inventory, in hex.
    #[serde(skip_serializing_if = "is_default")]
    pub fingerprint_key: String,
    /// Until an apply has succeeded, the tokens that the objects bore which its create was to take back. If that create came
    /// before its predecessor's delete, the state still has the predecessor.
    #[serde(skip_serializing_if = "is_default")]
    pub taken_from: BTreeSet<String>,
    /// Its last apply failed.
    #[serde(skip_serializing_if = "is_default")]
    pub has_failed: bool,
    /// The install or the upgrade that has begun and not succeeded. The next apply runs its hooks again.
    #[serde(skip_serializing_if = "is_default")]
    pub unfinished: Option<Operation>,
    #[serde(skip_serializing_if = "is_default")]
    pub record: RecordStatus,
    /// The release of the `helm_release` that a `moved` block has made it of, until it has taken that one's objects.
    #[serde(skip_serializing_if = "is_default")]
    pub moved_release: Option<Identity>,
    /// The objects, by their keys in `objects`.
    pub members: BTreeMap<String, Member>,
}

/// What happens to a bundle, in the terms that hooks go by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Operation {
    Install,
    Upgrade,
    Rollback,
    Delete,
}

impl Operation {
    /// Gives Helm's word for it.
    pub fn name(self) -> &'static str {
        match self {
            Operation::Install => "install",
            Operation::Upgrade => "upgrade",
            Operation::Rollback => "rollback",
            Operation::Delete => "delete",
        }
    }
}

/// What the last apply has made of the bundle's record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RecordStatus {
    /// It could not be written, or 0.1.0 has made the last apply. Nothing says which hooks the source had then.
    #[default]
    Unwritten,
    /// The source had nothing to record.
    Unneeded,
    Written {
        identity: Identity,
        /// What it is encrypted with, in hex.
        key: String,
    },
}

/// One object of a bundle.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Member {
    pub api_version: String,
    /// For an object that may hold data, the uid that it was created or adopted with.
    pub uid: String,
    /// The token that it bears while it is this bundle's.
    pub token: String,
    /// The object's stage, and its place among the dependencies within that.
    pub wave: Subwave,
    /// What was applied, with any drift since, and with digests for a CRD's schemas. `None` unless all its values are shown.
    #[serde(skip_serializing_if = "is_default")]
    pub body: Option<Json>,
    /// For an object that the record has, whether `objects` shows drift.
    #[serde(skip_serializing_if = "is_default")]
    pub has_drifted: bool,
    /// It is of a Helm release that the bundle takes over, and bears no token yet.
    #[serde(skip_serializing_if = "is_default")]
    pub is_helms: bool,
    /// It is from a chart's `crds` folder, and was there before it was the bundle's.
    #[serde(skip_serializing_if = "is_default")]
    pub is_shared_definition: bool,
    /// For the digest of each schema as the server stored it, that of the schema as it was sent.
    #[serde(skip_serializing_if = "is_default")]
    pub schemas: BTreeMap<String, String>,
    /// The field manager that had made an adopted object.
    #[serde(skip_serializing_if = "is_default")]
    pub adopted_from: Option<String>,
    /// The token that it bore when a create took it back, from a bundle that seemed to be another and not a former self.
    #[serde(skip_serializing_if = "is_default")]
    pub shared_with: Option<String>,
    /// The paths of what people had added to the object before it was the bundle's, which is no drift. `None` until that
    /// has been looked at.
    #[serde(skip_serializing_if = "is_default")]
    pub kept_additions: Option<BTreeSet<String>>,
    #[serde(skip_serializing_if = "is_default")]
    pub job: Option<JobHistory>,
    #[serde(rename = "flaw", skip_serializing_if = "is_default")]
    pub repair: Option<Repair>,
}

/// What the next apply has to put right about an object, apart from its fields.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Repair {
    /// The last apply ended before it was ready.
    Unready,
    /// The object lacks the bundle's labels.
    Unmarked,
}

/// What a bundle's plan tells its apply. Objects go by their keys.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Pending {
    /// The plan was of a create or an update. A delete that is told so is half of a replacement.
    pub has_successor: bool,
    pub successor: Successor,
    /// The sections that the predecessor may have, for a delete that is not given its private state.
    pub sections: BTreeSet<(Identity, String)>,
    /// For each object, those that leave and have to go before it can be written.
    pub displaced: BTreeMap<String, BTreeSet<String>>,
    /// The objects that are deleted and created again.
    pub replaced: BTreeSet<String>,
    /// The objects that are made again around their dependents.
    pub remade: BTreeSet<String>,
    /// The objects of which the plan of a destroy has said that they stay.
    pub retained: BTreeSet<String>,
}

/// The identity that a plan is for, as far as it is known.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Successor {
    pub namespace: Option<String>,
    pub name: Option<String>,
}

impl Successor {
    pub fn identity(&self) -> Option<Identity> {
        Some(Identity { namespace: self.namespace.clone()?, name: self.name.clone()? })
    }

    pub fn may_be(&self, identity: &Identity) -> bool {
        self.namespace.as_ref().is_none_or(|namespace| *namespace == identity.namespace)
            && self.name.as_ref().is_none_or(|name| *name == identity.name)
    }
}

impl AppliedObjects {
    /// Notes how an apply has ended, which was this operation.
    pub fn note_ending(&mut self, has_failed: bool, operation: Option<Operation>) {
        self.has_failed = has_failed;
        self.unfinished = if has_failed { operation } else { None };
        if !has_failed {
            self.taken_from.clear();
            self.moved_release = None;
        }
    }

    /// Gives the identity and the token of each section that the bundle may have in the cluster.
    pub fn sections(&self, configured: Identity) -> BTreeSet<(Identity, String)> {
        let own = self.inventory.iter().cloned().chain([configured]).map(|identity| (identity, self.token.clone()));
        own.chain(self.spent_sections.iter().cloned()).collect()
    }
}

impl PrivateState for Private {
    type Pending = Pending;

    /// Version 2 has the key of the record, which 0.1.0 would drop.
    const VERSION: u64 = 2;
}

#[test]
fn released_private_state_opens_whole() {
    crate::common::private::assert_opens_whole::<Private>(
        r#"{"keelson":{"bundle":{"inventory":["shop","web"],"members":{"Job.batch/shop/a":{"adopted_from":"helm","api_version":"batch/v1","body":{"spec":{}},"flaw":"unready","job":{"created":"","has_expired":true,"has_finished":true},"schemas":{"a":"b"},"token":"t","uid":"u","wave":[3,1]}},"token":"t"},"version":1}}"#,
    );
}
