//! What the private state of a manifest holds. Its keys are a released format.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::common::private::{PrivateState, is_default};
use crate::kubernetes::safeguards::{ObjectPrivate, ObjectRecord, Pending};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Private {
    /// The uid of the object, where `object` does not have it, as when HashiCorp's provider wrote that.
    #[serde(skip_serializing_if = "is_default")]
    pub uid: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub manifest: Provenance,
    /// The pointers to the configured values that others have changed since our last write.
    #[serde(skip_serializing_if = "is_default")]
    pub drifted: BTreeSet<String>,
    #[serde(flatten)]
    pub object: ObjectRecord,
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

impl PrivateState for Private {
    type Pending = Pending;

    /// What HashiCorp's manifests have, in MessagePack. That provider refuses anything else, and reads no further.
    const PREFIX: &'static [u8] = b"\x81\xaaIsImported\xc2";
}

impl ObjectPrivate for Private {
    fn object(&self) -> &ObjectRecord {
        &self.object
    }

    fn object_mut(&mut self) -> &mut ObjectRecord {
        &mut self.object
    }
}

#[test]
fn released_private_state_opens_whole() {
    crate::common::private::assert_opens_whole::<Private>(
        r#"{"keelson":{"adopted_from":"helm","drifted":["/spec/a"],"is_recreated":true,"job":{"created":"2030-01-01T00:00:00Z","has_expired":true,"has_finished":true},"manifest":"applied","uid":"u","version":1}}"#,
    );
}
