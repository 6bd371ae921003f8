//! What a bundle is known by in the cluster, apart from its token.

use std::fmt;

use keelson_schema::Diagnostic;
use serde::{Deserialize, Serialize};

/// A bundle's namespace and name. It is stored as a pair, which is a released format.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(String, String)", into = "(String, String)")]
pub struct Identity {
    pub namespace: String,
    pub name: String,
}

impl Identity {
    /// Names the bundle in a warning's summary. Of the warnings with one summary, Terraform shows only the first.
    pub fn name_in(&self, warning: Diagnostic) -> Diagnostic {
        Diagnostic { summary: format!("{} (bundle {self})", warning.summary), ..warning }
    }
}

impl From<(String, String)> for Identity {
    fn from((namespace, name): (String, String)) -> Self {
        Identity { namespace, name }
    }
}

impl From<Identity> for (String, String) {
    fn from(identity: Identity) -> Self {
        (identity.namespace, identity.name)
    }
}

impl fmt::Display for Identity {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "\"{}/{}\"", self.namespace, self.name)
    }
}
