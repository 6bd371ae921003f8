//! Plans a bundle. An unchanged object whose values are shown takes no request.

mod changes;
mod displacement;
mod moves;
mod removals;
mod takeovers;
mod unapplied;

use std::collections::BTreeSet;

use keelson_schema::{Diagnostic, Path, Value};

use super::arguments::{Arguments, is_source_known, successor};
use super::inventory::{Inventory, Section};
use super::placement::{self, Scopes, Wanted};
use super::source::{self, Document, Source, SourceError};
use super::state::marks::Marks;
use super::state::{BundleState, Private};
use super::steps::{Installed, Step};
use super::succession::Predecessors;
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
    /// Empty unless a create is planned.
    predecessors: Predecessors,
    draft: Draft<Private>,
}

pub async fn plan(session: &Session, request: PlanRequest<'_, Private>) -> Draft<Private> {
    let state = &BundleState::of(request.prior, request.private);
    let is_destroy = request.config.is_null();
    let arguments = Arguments::of(if is_destroy { request.prior } else { request.config });
    let is_create = request.prior.is_null();
    let predecessors = if is_create {
        Predecessors::expected(session, arguments.identity(), &request.private.bundle).await
    } else {
        Predecessors::default()
    };
    let mut planner = Planner { session, request, arguments, state, predecessors, draft: request.draft() };
    if is_destroy {
        planner.foresee_removal(|_| true, &[]).await;
        return planner.draft;
    }

    planner.draft.pending.has_successor = true;
    planner.draft.pending.successor = successor(request.config);
    planner.draft.pending.sections = planner.predecessors.iter().flat_map(|it| it.sections.clone()).collect();
    planner.draft.state = request.config.clone();
    planner.draft.state.set_at(&["content"], Value::Null);
    planner.draft.state.set_at(&["token"], if is_create { Value::Unknown } else { request.prior.get("token").clone() });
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
        let config = self.request.config;
        if !is_source_known(config) {
            self.warn_of_unknown("The bundle's source is known only after apply", "");
            self.claim_unknown_objects();
            return Ok(Value::Unknown);
        }
        let Source { documents, empty_paths } = match source::read(config).await {
            Ok(source) => source,
            Err(SourceError::Missing(error)) if !self.request.prior.is_null() || !self.predecessors.is_empty() => {
                return Ok(self.refuse_source(error));
            }
            Err(error) => return Err(Failure(error.into_errors())),
        };

        let defined = placement::defined(&documents);
        let scopes = placement::scopes(self.session, &documents, &self.state.applied).await?;
        self.session.notes().scopes.extend(defined.clone());
        let unplaceable = placement::unplaceable(&documents, &scopes).cloned();
        let wanted = placement::place(documents, &scopes, self.arguments.namespace).map_err(Failure)?;
        let keys: BTreeSet<_> = wanted.iter().map(|each| each.key.clone()).collect();
        let mut had = self.request.private.bundle.members.keys();
        if !empty_paths.is_empty() && had.any(|key| !keys.contains(key)) {
            let detail = format!(
                "Objects have left the source, and these are empty: {}. If one is a submodule, check it out. Otherwise \
                 delete them.",
                in_brief(&empty_paths)
            );
            let error = Diagnostic::error("Will not prune while a file or a folder is empty", detail);
            return Ok(self.refuse_source(error.at(Path::root("paths"))));
        }
        let objects = self.review(wanted, &keys, &defined).await?;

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
        let mut outlook = String::new();
        if !self.request.prior.is_null() {
            outlook += " Whatever has left it by then will be pruned, even if another resource is to have it, and an object \
                        without data that cannot take its change will be replaced.";
        }
        if self.arguments.adopts {
            outlook += " Objects that exist will be adopted and get its values, which this plan cannot show.";
        }
        if !outlook.is_empty() || !cause.is_empty() {
            let detail = format!("{cause}The apply takes the source as it is then.{outlook}");
            self.warn_of_bundle([Diagnostic::warning(summary, detail).at(Path::root("objects"))]);
        }
    }

    /// Adds warnings whose summaries name no object.
    fn warn_of_bundle(&mut self, warnings: impl IntoIterator<Item = Diagnostic>) {
        let identity = self.arguments.identity();
        self.draft.diagnostics.extend(warnings.into_iter().map(|warning| identity.name_in(warning)));
    }

    /// Warns, and fails the apply. Terraform makes this plan before a destroy too, which an error would stop.
    fn refuse(&mut self, error: Diagnostic) {
        self.draft.fail_apply(error, "Applying this plan will fail, and write nothing to the bundle.");
    }

    /// Refuses a source that lacks something, and gives `objects` as it is. With one more entry there is an update to fail,
    /// and a saved plan stays void if the files come back.
    fn refuse_source(&mut self, error: Diagnostic) -> Value {
        let mut objects = self.request.prior.get("objects").as_map().cloned().unwrap_or_default();
        objects.insert("(source)".to_owned(), error.summary.as_str().into());
        self.refuse(error);
        Value::Map(objects)
    }

    /// Reports what a dry run has found. A mistake fails the plan, unless that would keep a failed bundle from being
    /// destroyed, or a new one from taking what its predecessor has left.
    fn report(&mut self, diagnostic: Diagnostic) {
        if diagnostic.is_error() && (self.state.applied.has_failed || !self.predecessors.is_empty()) {
            self.refuse(diagnostic);
        } else {
            self.draft.diagnostics.push(diagnostic);
        }
    }

    async fn review(
        &mut self,
        wanted: Vec<Wanted>,
        keys: &BTreeSet<String>,
        defined: &Scopes,
    ) -> Result<Value, Diagnostic> {
        let prior = self.request.prior;
        self.claim_identity(keys)?;
        let inherited = self.inherit(keys).await;
        let state = inherited.as_ref().unwrap_or(self.state);
        self.claim_objects(&wanted);
        if keys.iter().any(|key| !state.applied.members.contains_key(key)) {
            Section::of(wanted.iter().map(|each| (&each.key, &each.document.reference.api_version))).check_size()?;
        }

        let mut identity = self.arguments.identity();
        if identity.name.is_empty() {
            STAND_IN.clone_into(&mut identity.name);
        }
        let token = if state.applied.token.is_empty() { STAND_IN } else { &state.applied.token };
        let former = &if prior.is_null() { identity.clone() } else { Arguments::of(prior).identity() };
        let installed = Installed {
            state,
            marks: Marks::new(&identity, token),
            former,
            is_create: prior.is_null(),
            provider: &self.session.settings,
        };
        let mut steps = installed.draft(wanted);
        if steps.iter().any(|step| step.is_changed)
            && let Some(cluster) = self.reachable().await
        {
            installed.look(cluster, steps.iter_mut().filter(|step| step.is_changed).collect()).await;
        }
        self.warn_of_unapplied(&steps);

        let changed: Vec<&Step> = steps.iter().filter(|step| step.is_changed && !step.has_already_run()).collect();
        for step in &changed {
            self.session.note_planned(&step.wanted.document.reference);
        }
        let writable = self.review_takeovers(installed, changed).await;
        let holders = self.holders(installed, &writable, keys).await;
        self.try_out(installed, writable, &holders, defined).await;

        if state.shown.keys().any(|key| !keys.contains(key)) {
            let references: Vec<_> = steps.iter().map(|step| &step.wanted.document.reference).collect();
            self.foresee_removal(|key| state.shown.contains_key(key) && !keys.contains(key), &references).await;
        }
        Ok(Value::Map(
            steps.into_iter().map(|step| (step.wanted.key, step.text.map_or(Value::Unknown, Value::String))).collect(),
        ))
    }

    /// For a create, gives what its predecessors hand it. It names the other objects of its identity, which it leaves alone.
    async fn inherit(&mut self, keys: &BTreeSet<String>) -> Option<BundleState> {
        if !self.request.prior.is_null() {
            return None;
        }
        self.predecessors.receive(self.session, &self.arguments.identity(), keys);
        let cluster = if self.arguments.name.is_empty() { None } else { self.reachable().await };
        if let Some(cluster) = cluster {
            let inventory = Inventory::new(cluster, self.arguments.identity());
            let unclaimed = self.predecessors.search(self.session, &inventory).await;
            self.draft.diagnostics.extend(unclaimed);
            // During the apply, they may be those of a predecessor whose destroy follows.
            if !self.session.notes().is_applying {
                self.warn_of_namesakes(&inventory, keys).await;
            }
        }
        // The apply says this itself, once it knows what has made room.
        if !self.session.notes().is_applying {
            self.warn_of_bundle(self.predecessors.warn_of_leftovers(|key| !keys.contains(key)));
        }

        Some(self.predecessors.state())
    }

    async fn reachable(&self) -> Option<&'a Cluster> {
        let probe = self.session.ask_best_effort(|cluster| async move {
            cluster.version().await.err().is_none_or(|error| error.code().is_some()).then_some(cluster)
        });
        probe.await.flatten()
    }
}
