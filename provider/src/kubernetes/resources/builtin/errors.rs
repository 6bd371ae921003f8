//! Turns a failed request about a built-in kind into diagnostics, each on the attribute concerned.

use keelson_schema::{Diagnostic, locate};

use super::address::Address;
use crate::common::Failure;
use crate::common::advice::already_exists;
use crate::common::quotes::blanked;
use crate::kubernetes::client::{ApiError, Reason};
use crate::kubernetes::object::failure_on;

/// One diagnostic, for a request that carried no attributes.
pub fn failure(action: &str, address: &Address, error: &ApiError) -> Diagnostic {
    if !error.is(&Reason::AlreadyExists) {
        return failure_on(action, address, error);
    }
    address.already_exists()
}

impl Address {
    pub fn already_exists(&self) -> Diagnostic {
        already_exists(self, self.kind.names.first().unwrap_or(&""), &self.id())
    }
}

/// One diagnostic for each field that the server objects to.
pub fn refusals(action: &str, address: &Address, error: &ApiError) -> Failure {
    let causes = match error {
        ApiError::Refused { status, .. } if status.details.causes.iter().any(|cause| !cause.field.is_empty()) => {
            &status.details.causes
        }
        _ => return failure(action, address, error).into(),
    };
    let each = causes.iter().map(|cause| {
        let detail = format!("The server refused {}: {}", cause.field, blanked(&cause.message));
        Diagnostic::error(format!("Cannot {action} {address}"), detail)
            .at(locate(address.kind.schema.block, &cause.field))
    });
    Failure(each.collect())
}
