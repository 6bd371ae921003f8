//! Turns a failed write of a built-in kind into diagnostics, each on the attribute concerned.

use keelson_schema::{Diagnostic, locate};

use crate::common::{Failure, advice};
use crate::kubernetes::client::{ApiError, Reason};
use crate::kubernetes::object::{Address, failure_on, refusal_of_field};

pub fn already_exists(address: &Address) -> Diagnostic {
    advice::already_exists(address, address.kind.names.first().unwrap_or(&""), &address.id())
}

/// Gives one diagnostic for each field that the server objects to.
pub fn refusals(action: &str, address: &Address, error: &ApiError) -> Failure {
    if error.is(&Reason::AlreadyExists) {
        return already_exists(address).into();
    }
    if error.causes().iter().all(|cause| cause.field.is_empty()) {
        return failure_on(action, address, error).into();
    }
    let each = error.causes().iter().map(|cause| {
        refusal_of_field(format!("Cannot {action} {address}"), cause)
            .at(locate(address.kind.schema.block, &cause.field))
    });
    Failure(each.collect())
}
