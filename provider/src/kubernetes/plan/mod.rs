//! Hands a plan to the code for its type, and holds what comes back to the rules that all types share.

mod described;
mod replacement;
mod review;

use generated::kubernetes::Handler;
use keelson_plugin::{Instance, Outcome, Planned};
use keelson_schema::{Diagnostic, Path, Value};

use super::applied::rehearse::Verdict;
use super::handle::Handle;
use super::session::Session;
use super::{manifest, status};
use crate::private::Private;

/// What is to be planned. A null `prior` is a create, and a null `config` a destroy.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub session: &'a Session,
    pub resource: Handle,
    pub prior: &'a Value,
    pub identity: &'a Value,
    pub config: &'a Value,
}

/// A plan before its review.
#[derive(Default)]
pub struct Draft {
    pub state: Value,
    pub private: Private,
    pub replace: Vec<Path>,
    /// The changes that the object cannot take, which a new one might.
    pub refusals: Vec<Diagnostic>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Draft {
    /// `forcing` is what to blame for a replacement.
    pub fn heed(&mut self, verdict: Verdict, forcing: impl IntoIterator<Item = Path>) {
        self.replace.extend(forcing.into_iter().filter(|_| verdict.replaces));
        self.refusals.extend(verdict.refusal);
        self.diagnostics.extend(verdict.diagnostics);
    }
}

/// `private` is that of the prior state or, for the create of a replacement, what the plan of its update left.
pub async fn plan(request: Request<'_>, private: &[u8]) -> Result<Outcome<Planned>, Diagnostic> {
    let mut stored = Private::decode(private)?;
    let predecessor = std::mem::take(&mut stored.pending).predecessor;
    let own = if request.prior.is_null() { Private::default() } else { stored.clone() };
    let mut draft = match request.resource.handler() {
        Some(Handler::Manifest) => manifest::plan(request, own).await,
        Some(Handler::Status) => status::plan(request, own).await,
        _ => described::plan(request, own).await,
    }?;
    if request.prior.is_null() {
        // The delete of a replacement is given this. The create is planned once more, with nothing.
        draft.private = Private { planned: draft.private.planned, ..stored };
    }
    request.review(&mut draft, predecessor).await?;
    let identity = if request.prior.is_null() { Value::Null } else { request.identity.clone() };
    let instance = Instance { state: draft.state, private: request.resource.encode(&draft.private), identity };
    Ok(Outcome { value: Planned { instance, replace: draft.replace }, diagnostics: draft.diagnostics })
}
