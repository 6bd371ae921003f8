//! Plans a bundle. An unchanged object whose values are shown takes no request.

mod changes;
mod removals;

use std::collections::BTreeSet;

use keelson_schema::{Diagnostic, Path, Value};

use super::arguments::{Arguments, is_source_known};
use super::display::summary::digest;
use super::inventory::Inventory;
use super::placement::{self, Scopes, Wanted};
use super::source::{self, Document, SourceError};
use super::state::marks::Marks;
use super::state::{BundleState, Private};
use super::steps::{Installed, Step};
use crate::common::advice::in_brief;
use crate::common::{Draft, Failure, PlanRequest};
use crate::kubernetes::client::Cluster;
use crate::kubernetes::session::Session;

/// Stands in dry runs for a name or a token that is still to be made.
const STAND_IN: &str = "unknown";

struct Planner<'a> {
    session: &'a Session,
    request: PlanRequest<'a, Private>,
    arguments: Arguments<'a>,
    state: &'a BundleState,
    draft: Draft<Private>,
}

pub async fn plan(session: &Session, request: PlanRequest<'_, Private>) -> Draft<Private> {
    let state = &BundleState::of(request.prior, request.private);
    let is_destroy = request.config.is_null();
    let arguments = Arguments::of(if is_destroy { request.prior } else { request.config });
    let mut planner = Planner { session, request, arguments, state, draft: request.draft() };
    if is_destroy {
        planner.foresee_removal(|_| true, &[]).await;
        return planner.draft;
    }

    planner.draft.pending.has_successor = true;
    planner.draft.state = request.config.clone();
    planner.draft.state.set_at(&["content"], Value::Null);
    let objects = planner.objects().await.unwrap_or_else(|Failure(errors)| {
        planner.draft.diagnostics.extend(errors);
        Value::Unknown
    });
    planner.draft.state.set_at(&["objects"], objects);
    let replaced = planner.replaced();
    planner.draft.state.set_at(&["replaced"], replaced);
    planner.draft
}

impl<'a> Planner<'a> {
    async fn objects(&mut self) -> Result<Value, Failure> {
        let PlanRequest { prior, config, .. } = self.request;
        if !is_source_known(config) {
            self.warn_of_unknown("The bundle's source is known only after apply", "");
            return Ok(Value::Unknown);
        }
        let documents = match source::read(config).await {
            Ok(source) => source.documents,
            Err(SourceError::Missing(error)) if !prior.is_null() => {
                // With this entry there is an update to fail, and a saved plan stays void if the files come back.
                let mut objects = prior.get("objects").as_map().cloned().unwrap_or_default();
                objects.insert("(source)".to_owned(), error.summary.as_str().into());
                self.refuse(error);
                return Ok(Value::Map(objects));
            }
            Err(error) => return Err(Failure(error.into_errors())),
        };

        let defined = placement::defined(&documents);
        let scopes = placement::scopes(self.session, &documents, &self.state.applied).await?;
        self.session.notes().scopes.extend(defined.clone());
        let unplaceable = placement::unplaceable(&documents, &scopes).cloned();
        let wanted = placement::place(documents, &scopes, self.arguments.namespace).map_err(Failure)?;
        let objects = self.review(wanted, &defined).await?;

        let Some(Document { reference, origin, .. }) = unplaceable else { return Ok(objects) };
        let cause = format!(
            "Its objects are {}.\n\nWhether {reference} ({origin}) has a namespace is not known, and so neither is its key. The apply waits for its CRD. ",
            in_brief(&objects.as_map().into_iter().flatten().map(|(key, _)| key.clone()).collect::<Vec<_>>())
        );
        self.warn_of_unknown(
            &format!("The cluster is not known to serve {} in {} yet", reference.kind, reference.api_version),
            &cause,
        );
        Ok(Value::Unknown)
    }

    /// Gives `replaced`. Terraform plans again for the apply and shows none of that plan's warnings, but holds it to this.
    fn replaced(&self) -> Value {
        let PlanRequest { prior, config, .. } = self.request;
        let keys = &self.draft.pending.replaced;
        if !is_source_known(config) {
            return Value::Unknown;
        }
        if keys.is_empty() {
            return prior.get("replaced").clone();
        }
        let members = self.state.applied.members.iter().filter(|(key, _)| keys.contains(*key));
        Value::Map(members.map(|(key, member)| (key.clone(), member.uid.as_str().into())).collect())
    }

    /// Says what an apply does with objects that the plan cannot show. `cause` is empty, or ends in a space.
    fn warn_of_unknown(&mut self, summary: &str, cause: &str) {
        let is_new = self.request.prior.is_null();
        let outlook = if is_new {
            ""
        } else {
            " Whatever has left it by then will be pruned, and an object without data that cannot take its change will be replaced."
        };
        if !is_new || !cause.is_empty() {
            let detail = format!("{cause}The apply takes the source as it is then.{outlook}");
            self.draft.diagnostics.push(Diagnostic::warning(summary, detail).at(Path::root("objects")));
        }
    }

    /// Warns, and fails the apply. Terraform makes this plan before a destroy too, which an error would stop.
    fn refuse(&mut self, error: Diagnostic) {
        self.draft.fail_apply(error, "Applying this plan will fail, and write nothing to the bundle.");
    }

    async fn review(&mut self, wanted: Vec<Wanted>, defined: &Scopes) -> Result<Value, Diagnostic> {
        let prior = self.request.prior;
        let state = self.state;
        let keys: BTreeSet<_> = wanted.iter().map(|each| each.key.clone()).collect();
        self.claim_name(&keys)?;

        let name = if self.arguments.name.is_empty() { STAND_IN } else { self.arguments.name };
        let token = if state.applied.token.is_empty() { STAND_IN } else { &state.applied.token };
        let is_renamed = prior.get("name") != self.request.config.get("name");
        let installed = Installed { state, marks: Marks { name, token }, provider: &self.session.settings, is_renamed };
        let mut steps = installed.draft(wanted);
        if steps.iter().any(|step| step.is_changed)
            && let Some(cluster) = self.reachable().await
        {
            let listed = Marks { name: prior.get("name").as_str().unwrap_or(name), token };
            installed.look(cluster, steps.iter_mut().filter(|step| step.is_changed).collect(), listed).await;
            if prior.is_null() {
                let inventory = Inventory { cluster, namespace: self.arguments.namespace, marks: installed.marks };
                self.warn_of_strays(inventory, &keys).await;
            }
        }

        let changed: Vec<&Step> = steps.iter().filter(|step| step.is_changed).collect();
        for step in &changed {
            self.session.note_planned(&step.wanted.document.reference);
        }
        self.try_out(installed, changed, defined).await;

        if state.shown.keys().any(|key| !keys.contains(key)) {
            let references: Vec<_> = steps.iter().map(|step| &step.wanted.document.reference).collect();
            self.foresee_removal(|key| state.shown.contains_key(key) && !keys.contains(key), &references).await;
        }
        Ok(Value::Map(
            steps.into_iter().map(|step| (step.wanted.key, step.text.map_or(Value::Unknown, Value::String))).collect(),
        ))
    }

    /// Refuses a second bundle of one name. Each would take the other's objects for its own, and prune them.
    fn claim_name(&self, keys: &BTreeSet<String>) -> Result<(), Diagnostic> {
        let Arguments { name, namespace, .. } = self.arguments;
        let own = digest(&format!("{keys:?}"));
        let other = self.session.notes().bundles.insert((namespace.to_owned(), name.to_owned()), own.clone());
        if name.is_empty() || other.is_none_or(|other| other == own) {
            return Ok(());
        }
        let detail = "The name is how a bundle knows its objects. Give each bundle its own.";
        Err(Diagnostic::error(format!("Two bundles are called {name:?}"), detail).at(Path::root("name")))
    }

    async fn reachable(&self) -> Option<&'a Cluster> {
        let probe = self.session.ask_best_effort(|cluster| async move {
            cluster.version().await.err().is_none_or(|error| error.code().is_some()).then_some(cluster)
        });
        probe.await.flatten()
    }

    async fn warn_of_strays(&mut self, inventory: Inventory<'_>, keys: &BTreeSet<String>) {
        let strays: Vec<_> =
            inventory.strays(|key| keys.contains(key)).await.into_iter().map(|each| each.key).collect();
        if strays.is_empty() {
            return;
        }

        let detail = format!(
            "These are not in the source: {}. This apply keeps them, and the next plan prunes them. If they belong to \
             another configuration, give this bundle another name.",
            in_brief(&strays)
        );
        let summary = format!("The cluster has more objects of a bundle {:?}", inventory.marks.name);
        self.draft.diagnostics.push(Diagnostic::warning(summary, detail));
    }
}
