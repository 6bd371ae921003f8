//! What the private state of a typed custom resource holds. Its keys are a released format.

use std::collections::BTreeSet;

use keelson_schema::Origins;
use serde::{Deserialize, Serialize};

use crate::common::private::{PrivateState, is_default};
use crate::kubernetes::safeguards::{ObjectPrivate, ObjectRecord, Pending};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Private {
    #[serde(rename = "record")]
    pub origins: Origins,
    /// The pointers to the configured values that others have changed since our last write.
    #[serde(skip_serializing_if = "is_default")]
    pub drifted: BTreeSet<String>,
    /// The blocks whose former name the CRD has since given to another field.
    #[serde(rename = "displaced", skip_serializing_if = "is_default")]
    pub renamed_blocks: BTreeSet<String>,
    #[serde(flatten)]
    pub object: ObjectRecord,
}

impl PrivateState for Private {
    type Pending = Pending;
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
        r#"{"keelson":{"adopted_from":"helm","displaced":["sources"],"drifted":["/spec/a"],"is_in_doubt":true,"is_recreated":true,"record":{"applied":true,"root":{}},"version":1}}"#,
    );
}
