//! The part of the private state that is about the object, whichever type stands for it. Its keys are a released format.

use serde::{Deserialize, Serialize};

use crate::common::private::{PrivateState, is_default};
use crate::kubernetes::kinds::job::JobHistory;
use crate::kubernetes::object::Reference;

/// The private state of a type that stands for a whole object.
pub trait ObjectPrivate: PrivateState<Pending = Pending> {
    fn object(&self) -> &ObjectRecord;

    fn object_mut(&mut self) -> &mut ObjectRecord;
}

/// What is remembered of the object itself.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ObjectRecord {
    /// An update failed, but may have added something. The next refresh shows all that Terraform wrote.
    #[serde(skip_serializing_if = "is_default")]
    pub is_in_doubt: bool,
    /// The object may hold data, and has another uid than the one that we created or imported.
    #[serde(skip_serializing_if = "is_default")]
    pub is_recreated: bool,
    /// The field manager that had made an imported object.
    #[serde(skip_serializing_if = "is_default")]
    pub adopted_from: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub job: Option<JobHistory>,
}

/// What the plan of an update tells the plan of the create that may replace it. Terraform makes that second plan without
/// the state, and shows only its errors.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Pending {
    /// The object in the state.
    pub predecessor: Option<Reference>,
    /// The first plan has said what goes with that object.
    pub has_named_impact: bool,
}

impl ObjectRecord {
    /// Gives the record after a refresh or a write that has settled what was in doubt.
    #[must_use]
    pub fn settled(&self) -> ObjectRecord {
        ObjectRecord { is_in_doubt: false, ..self.clone() }
    }

    /// Whether it was a Job that its TTL has removed, so that there is no object to update.
    pub fn has_expired(&self) -> bool {
        self.job.as_ref().is_some_and(|job| job.has_expired)
    }
}
