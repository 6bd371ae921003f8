//! A call that fails outright is answered with a diagnostic, so that Terraform goes on with the other resources.

use keelson_schema::Diagnostic;
use tonic::Status;

use crate::{publish, wire};

pub trait Failable: Sized {
    /// An error if the reply has no place for a diagnostic.
    fn failed(error: Diagnostic) -> Result<Self, Status> {
        Err(Status::internal(error.summary))
    }
}

impl Failable for wire::Empty {}
impl Failable for wire::FunctionsResponse {}
impl Failable for wire::IdentitySchemasResponse {}

impl Failable for wire::CallResponse {
    fn failed(error: Diagnostic) -> Result<Self, Status> {
        let text = format!("{}. {}", error.summary, error.detail.trim_end_matches('.'));
        Ok(wire::CallResponse { result: None, error: Some(wire::FunctionError { text, argument: None }) })
    }
}

macro_rules! with_diagnostics {
    ($($reply:ident),*) => {$(
        impl Failable for wire::$reply {
            fn failed(error: Diagnostic) -> Result<Self, Status> {
                let mut reply = Self::default();
                reply.diagnostics.extend(publish::diagnostics([error]));
                Ok(reply)
            }
        }
    )*};
}

with_diagnostics!(
    ApplyResponse,
    Diagnostics,
    ImportResponse,
    MoveResponse,
    OpenResponse,
    PlanResponse,
    ReadResponse,
    SchemaResponse,
    StateResponse,
    UpgradeIdentityResponse,
    ValidateProviderResponse
);

pub fn panicked() -> Diagnostic {
    let detail = "This is a bug in Keelson. Please report it with the line that starts \"Keelson failed at\" in the \
                  output of TF_LOG=error. The resource's state is as it was, so check whether a create took effect.";
    Diagnostic::error("The provider failed unexpectedly", detail)
}
