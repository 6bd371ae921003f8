//! What the private state of a typed resource holds. Its keys are a released format.

use keelson_schema::Origins;
use serde::{Deserialize, Serialize};

use crate::common::private::PrivateState;
use crate::kubernetes::kinds::typed::Configured;
use crate::kubernetes::safeguards::{ObjectPrivate, ObjectRecord, Pending};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Private {
    #[serde(flatten)]
    pub configured: Configured,
    #[serde(flatten)]
    pub object: ObjectRecord,
}

impl PrivateState for Private {
    type Pending = Pending;

    fn origins_mut(&mut self) -> Option<&mut Origins> {
        Some(&mut self.configured.origins)
    }
}

impl ObjectPrivate for Private {
    fn object(&self) -> &ObjectRecord {
        &self.object
    }

    fn object_mut(&mut self) -> &mut ObjectRecord {
        &mut self.object
    }
}

impl Private {
    pub fn origins(&self) -> &Origins {
        &self.configured.origins
    }

    /// Notes the origins after a refresh or a write, which has settled what was in doubt.
    pub fn settle(&mut self, origins: Origins) {
        self.configured.origins = origins;
        self.object.is_in_doubt = false;
    }
}

#[test]
fn released_private_state_opens_whole() {
    use crate::common::private::assert_opens_whole;

    assert_opens_whole::<Private>(
        r#"{"keelson":{"record":{"applied":true,"root":{"in":{"a":{"as":"nothing","by":"config"},"b":{"as":{"value":"1"},"by":"hand"},"c":{"by":"other"}}}},"version":1,"write_only_keys":["k"]},"schema_version":"1"}"#,
    );
    assert_opens_whole::<Private>(
        r#"{"keelson":{"adopted_from":"helm","is_in_doubt":true,"is_recreated":true,"job":{"created":"2030-01-01T00:00:00Z","has_expired":true,"has_finished":true},"record":{"admitted":["00"],"applied":true,"root":{"by":"hand","who":"tool"}},"version":1}}"#,
    );
}
