//! `kubernetes_bundle`: many objects from a chart, files and text, as one resource.
//!
//! | Modules | Do |
//! | --- | --- |
//! | `source`, `chart`, `adjust`, `desired` | Turn the arguments into documents |
//! | `placement`, `order` | Give those keys and waves |
//! | `display`, `outlines`, `places` | Make what `objects` shows, and name fields |
//! | `state`, `inventory` | Know which objects are the bundle's |
//! | `record`, `history`, `packing` | Know what those were last rendered from |
//! | `succession` | Hands them to the bundle that replaces it |
//! | `lookup`, `observe`, `steps` | Hold the source against the state and the cluster |
//! | `first_apply`, `course` | Tell an install from an upgrade |
//! | `install`, `readiness`, `hooks` | Write and wait |
//! | `keep`, `prune`, `removal` | Decide what leaves, and delete it or let it go |
//! | `context` | Serves both of those |
//! | `refresh`, `plan`, `apply`, `destroy` | Answer Terraform |

mod adjust;
mod apply;
mod arguments;
mod chart;
mod context;
mod course;
mod desired;
mod destroy;
mod display;
mod first_apply;
mod history;
mod hooks;
mod install;
mod inventory;
mod keep;
mod lookup;
mod observe;
mod order;
mod outlines;
mod packing;
mod placement;
mod places;
mod plan;
pub mod programs;
mod prune;
mod readiness;
mod record;
mod refresh;
mod removal;
mod source;
mod state;
mod steps;
mod succession;
#[cfg(test)]
mod tests;

use async_trait::async_trait;
use generated::kubernetes::{Handler, Special};
use keelson_plugin::{ImportTarget, Outcome};
use keelson_schema::{Diagnostic, Resource, Value};

use self::state::Private;
use self::succession::known_bundles;
use crate::common::advice::in_brief;
use crate::common::{Applied, Change, Deleted, Draft, Failure, Lifecycle, Moved, PlanRequest, Stored};
use crate::kubernetes::session::Session;

/// A mistake in a template is in every object, and one report of it is enough.
const MOST_DIAGNOSTICS: usize = 20;

/// The resource type for a set of objects.
pub struct Bundle(pub &'static Special<Handler>);

#[async_trait]
impl Lifecycle<Session> for Bundle {
    type Private = Private;

    const IS_CALLED_WHEN_REFUSED: bool = true;

    fn names(&self) -> &'static [&'static str] {
        self.0.names
    }

    fn schema(&self) -> &'static Resource {
        &self.0.schema
    }

    fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        let mut errors = keelson_schema::validate(self.schema().block, config);
        errors.extend(arguments::validate(config));
        errors.extend(chart::validate(config));
        errors.extend(adjust::Adjustments::of(config).err());
        errors
    }

    async fn plan(&self, session: &Session, request: PlanRequest<'_, Private>) -> Result<Draft<Private>, Diagnostic> {
        known_bundles::with(session, |known| known.note_in_use(request.prior));
        let draft = plan::plan(session, request).await;
        Ok(Draft { diagnostics: abridged(draft.diagnostics), ..draft })
    }

    async fn create(&self, session: &Session, change: Change<'_, Private>) -> Applied<Private> {
        self.update(session, change).await
    }

    async fn read(&self, session: &Session, current: &Stored<Private>) -> Result<Outcome<Stored<Private>>, Diagnostic> {
        known_bundles::with(session, |known| known.note_in_use(&current.state));
        let outcome = refresh::refresh(session, current).await?;
        known_bundles::with(session, |known| known.note_refreshed(&outcome.value));
        Ok(outcome)
    }

    async fn update(&self, session: &Session, change: Change<'_, Private>) -> Applied<Private> {
        let outcome = apply::apply(session, change).await.map_err(|Failure(all)| Failure(abridged(all)))?;
        Ok(Outcome { diagnostics: abridged(outcome.diagnostics), ..outcome })
    }

    async fn delete(&self, session: &Session, change: Change<'_, Private>) -> Deleted {
        known_bundles::with(session, |known| known.note_in_use(change.prior));
        let deleted = if change.pending.has_successor {
            succession::hand_over(session, change).await
        } else {
            destroy::destroy(session, change).await
        };
        deleted.map_err(|Failure(all)| Failure(abridged(all)))
    }

    fn move_state(&self, source: Moved<'_, Session, Private>) -> Result<Option<Stored<Private>>, Diagnostic> {
        Ok(history::moved_state(self.schema(), source.type_name, source.state))
    }

    fn upgrade_state(&self, session: &Session, state: Value) -> Value {
        known_bundles::with(session, |known| known.note_stored(&state));
        state
    }

    async fn import(&self, _: &Session, _: &ImportTarget) -> Result<Stored<Private>, Diagnostic> {
        let detail = "Apply it instead. It takes back the objects of its source that bear its name and namespace, and others with adopt = true.";
        Err(Diagnostic::error("A bundle needs no import", detail))
    }
}

/// Keeps the first errors and the first warnings, each once, and says how many more there are.
fn abridged(mut all: Vec<Diagnostic>) -> Vec<Diagnostic> {
    all.dedup();
    let (errors, warnings): (Vec<_>, Vec<_>) = all.into_iter().partition(Diagnostic::is_error);
    let mut kept = truncated(errors);
    kept.extend(truncated(warnings));
    kept
}

/// Replaces the diagnostics beyond [`MOST_DIAGNOSTICS`] with one that counts them.
fn truncated(mut diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
    let rest = diagnostics.split_off(MOST_DIAGNOSTICS.min(diagnostics.len()));
    let summaries: Vec<_> = rest.iter().map(|each| each.summary.clone()).collect();
    if let Some(first) = rest.into_iter().next() {
        let summary = format!("There are {} more like these", summaries.len());
        diagnostics.push(Diagnostic { summary, detail: in_brief(&summaries), ..first });
    }
    diagnostics
}
