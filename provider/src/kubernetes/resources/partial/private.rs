//! What the private state of a partial resource holds. Its keys are a released format.

use keelson_schema::{Json, Origins};
use serde::{Deserialize, Serialize};

use crate::common::private::{Nothing, PrivateState, is_default};
use crate::kubernetes::object::metadata;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Private {
    #[serde(rename = "record")]
    pub origins: Origins,
    /// The uid of the object that was written to.
    #[serde(skip_serializing_if = "is_default")]
    pub uid: Option<String>,
    /// Where 0.1.0 kept what is now in the attribute `displaced`. The next refresh or write moves it there.
    #[serde(skip_serializing_if = "is_default")]
    pub found_taints: Vec<Json>,
}

impl PrivateState for Private {
    type Pending = Nothing;
}

impl Private {
    /// Gives the private state after a read or a write of `live`.
    pub fn after(origins: Origins, live: &Json) -> Private {
        Private { origins, uid: metadata::uid(live), found_taints: Vec::new() }
    }

    /// Tells whether `live` is the object that was written to, as far as that is known.
    pub fn is_of(&self, live: &Json) -> bool {
        metadata::has_uid(live, self.uid.as_deref())
    }
}

#[test]
fn released_private_state_opens_whole() {
    crate::common::private::assert_opens_whole::<Private>(
        r#"{"keelson":{"found_taints":[{"key":"k"}],"record":{"applied":true,"root":{}},"uid":"u","version":1}}"#,
    );
}
