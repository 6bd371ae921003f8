//! Plans a bundle. An unchanged object whose values are shown takes no request.

mod changes;
mod displacement;
mod moves;
mod removals;
mod takeovers;
mod unapplied;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use keelson_schema::{Diagnostic, Path, Value};

use super::arguments::{Arguments, is_source_known, successor, without_write_only};
use super::chart::ComingKinds;
use super::course::{Course, declared_keys};
use super::desired::Desired;
use super::history::History;
use super::inventory::{Inventory, Section};
use super::outlines::Outlines;
use super::placement::{self, Placed, Scopes};
use super::record::Rendering;
use super::source::{Document, SourceError};
use super::state::marks::Marks;
use super::state::{BundleState, Outputs, Private};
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
    /// With the objects of a Helm release that is taken over. It is shared so that a review can read it as it reports.
    state: Arc<BundleState>,
    /// Empty unless a create is planned.
    predecessors: Predecessors,
    draft: Draft<Private>,
}

pub async fn plan(session: &Session, request: PlanRequest<'_, Private>) -> Draft<Private> {
    let PlanRequest { prior, config, private, .. } = request;
    let is_destroy = config.is_null();
    let arguments = Arguments::of(if is_destroy { prior } else { config });
    let is_create = prior.is_null();
    let predecessors = if is_create {
        Predecessors::expected(session, arguments.identity(), &private.bundle).await
    } else {
        Predecessors::default()
    };
    let state = BundleState::of(prior, private);
    let mut planner =
        Planner { session, request, arguments, state: state.into(), predecessors, draft: request.draft() };
    if is_destroy {
        planner.foresee_destroy().await;
        return planner.draft;
    }

    planner.draft.pending.has_successor = true;
    planner.draft.pending.successor = successor(config);
    planner.draft.pending.sections = planner.predecessors.iter().flat_map(|it| it.sections.clone()).collect();
    planner.draft.state = without_write_only(config);
    planner.draft.state.set_at(&["token"], if is_create { Value::Unknown } else { prior.get("token").clone() });
    Outputs::unknown().put_in(&mut planner.draft.state);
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
    /// Gives `objects`, and sets the other outputs as far as they are known.
    async fn objects(&mut self) -> Result<Value, Failure> {
        let PlanRequest { prior, config, .. } = self.request;
        if !is_source_known(config) {
            return Ok(self.leave_unknown("The bundle's source is known only after apply", ""));
        }
        let needs_cluster = self.arguments.has_chart || History::is_in_cluster(&self.state.applied);
        if needs_cluster && self.reachable().await.is_none() {
            let cause = "The cluster is not known yet, or does not answer. ";
            return Ok(self.leave_unknown("The bundle's objects are known only after apply", cause));
        }
        let history = History::read(self.session, prior, config, &self.state.applied).await?;
        history.add_members(Arc::make_mut(&mut self.state));

        let Desired { documents, empty_paths, rendering, refusals, warnings, uncertainty } =
            match Desired::read(self.session, config, &history, false).await {
                Ok(desired) => desired,
                Err(error) => return self.without_source(error, &history),
            };
        self.warn_of_bundle(warnings);
        for refusal in refusals {
            self.refuse(refusal);
        }

        let defined = placement::defined(&documents);
        let scopes = placement::scopes(self.session, &documents, &self.state.applied).await?;
        self.session.notes().scopes.extend(defined.clone());
        ComingKinds::note(self.session, documents.iter().map(|document| &document.body));
        let unplaceable = placement::unplaceable(&documents, &scopes).cloned();
        let placed = placement::place(documents, &scopes, self.arguments.namespace).map_err(Failure)?;
        let declared = declared_keys(&placed.keys(), &placed.hooks);
        let mut had = self.request.private.bundle.members.keys();
        if !empty_paths.is_empty() && had.any(|key| !declared.contains(key)) {
            let detail = format!(
                "Objects have left the source, and these are empty: {}. If one is a submodule, check it out. Otherwise \
                 delete them.",
                in_brief(&empty_paths)
            );
            let error = Diagnostic::error("Will not prune while a file or a folder is empty", detail);
            return Ok(self.refuse_source(error.at(Path::root("paths"))));
        }
        let (objects, outputs) = self.review(placed, &history, rendering.as_ref(), &defined).await?;

        let (summary, cause) = match (unplaceable, uncertainty) {
            (Some(Document { reference, origin, .. }), _) => (
                format!("The cluster is not known to serve {} in {} yet", reference.kind, reference.api_version),
                format!(
                    "Whether {reference} ({origin}) has a namespace is not known, and so neither is its key. The apply waits for its CRD."
                ),
            ),
            (None, Some(cause)) => ("The chart's objects are known only after apply".to_owned(), cause),
            (None, None) => {
                outputs.put_in(&mut self.draft.state);
                return Ok(Value::Map(objects));
            }
        };
        let keys: Vec<_> = objects.into_keys().collect();
        self.warn_of_unknown(&summary, &format!("Its objects are {}.\n\n{cause} ", in_brief(&keys)));
        Ok(Value::Unknown)
    }

    /// Gives `objects` for a source that only the apply can read.
    fn leave_unknown(&mut self, summary: &str, cause: &str) -> Value {
        self.warn_of_unknown(summary, cause);
        self.claim_unknown_objects();
        Value::Unknown
    }

    /// Gives `objects` for a source that cannot be read, unless that is to fail the plan.
    fn without_source(&mut self, error: SourceError, history: &History) -> Result<Value, Failure> {
        let has_objects = !self.request.prior.is_null() || !self.predecessors.is_empty();
        // A chart is rendered again after a failed apply or without its record, which a destroy must not depend on.
        let is_retry = self.arguments.has_chart && (self.state.applied.has_failed || history.is_record_lost);
        match error {
            SourceError::Missing(error) if has_objects => Ok(self.refuse_source(error)),
            SourceError::Invalid(mut errors) if is_retry && !errors.is_empty() => {
                Ok(self.refuse_source(errors.remove(0)))
            }
            SourceError::Premature(error) => {
                Ok(self.leave_unknown("The chart cannot be rendered yet", &format!("{} ", error.detail)))
            }
            error => Err(Failure(error.into_errors())),
        }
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
        Outputs::of(self.request.prior).put_in(&mut self.draft.state);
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

    /// Says what the apply does, and refuses what it cannot. Gives `objects` and the other outputs.
    async fn review(
        &mut self,
        placed: Placed,
        history: &History,
        rendering: Option<&Rendering>,
        defined: &Scopes,
    ) -> Result<(BTreeMap<String, Value>, Outputs), Diagnostic> {
        let prior = self.request.prior;
        let keys = &placed.keys();
        let Placed { wanted, hooks } = placed;
        let declared = declared_keys(keys, &hooks);
        self.claim_identity(&wanted, rendering)?;
        let mut inherited = self.inherit(keys, &declared).await;
        if let Some(inherited) = &mut inherited {
            history.add_members(inherited);
        }
        let stored = Arc::clone(&self.state);
        let state = inherited.as_ref().unwrap_or(&stored);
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
            history,
            outlines: &Outlines::of(wanted.iter().map(|each| (&each.key, &each.document))),
        };
        let mut steps = installed.draft(wanted);
        let needs_cluster = !hooks.is_empty() || steps.iter().any(|step| step.is_changed);
        let cluster = if needs_cluster { self.reachable().await } else { None };
        if let Some(cluster) = cluster {
            installed.look(cluster, steps.iter_mut().filter(|step| step.is_changed).collect()).await;
        }
        self.warn_of_unapplied(&steps);

        let changed: Vec<&Step> = steps.iter().filter(|step| step.is_changed && !step.has_already_run()).collect();
        for step in &changed {
            self.session.note_planned(&step.wanted.document.reference);
        }
        let writable = self.review_takeovers(installed, changed).await;
        let holders = self.holders(installed, &writable, &declared).await;
        self.try_out(installed, writable.clone(), &holders, defined).await;
        self.show_takeovers(installed, &writable).await;

        let leaving = state.leaving(&declared);
        let leaves = |key: &str| leaving.contains(key);
        let prunes = !leaving.is_empty();
        if prunes {
            let references: Vec<_> = steps.iter().map(|step| &step.wanted.document.reference).collect();
            self.warn_of_unshown_removals(leaves);
            self.foresee_removal(leaves, &references).await;
        }

        let course = Course { installed, arguments: self.arguments, steps: &steps, hooks: &hooks, rendering, prunes };
        let outputs = self.outputs(course, cluster).await;
        // A member that has become a hook stays as it is shown.
        let held = state.shown.iter().filter(|(key, _)| declared.contains(*key));
        let mut objects: BTreeMap<_, _> = held.map(|(key, text)| (key.clone(), text.as_str().into())).collect();
        objects
            .extend(steps.into_iter().map(|step| (step.wanted.key, step.text.map_or(Value::Unknown, Value::String))));
        Ok((objects, outputs))
    }

    /// Gives the outputs other than `objects`. `cluster` is `None` if it need not or cannot be asked.
    async fn outputs(&mut self, course: Course<'_>, cluster: Option<&Cluster>) -> Outputs {
        let prior = self.request.prior;
        self.warn_of_missing_record(course);
        // An unknown name may turn out to be the same, and change nothing.
        if self.arguments.name.is_empty() {
            return Outputs::unknown();
        }
        if course.hooks.is_empty() {
            return course.outputs(None, prior);
        }
        match cluster {
            Some(cluster) => course.outputs(course.operation(self.session, cluster).await, prior),
            None => Outputs::unknown(),
        }
    }

    /// For a create, gives what its predecessors hand it. It names the other objects of its identity, which it leaves alone.
    async fn inherit(&mut self, keys: &BTreeSet<String>, declared: &BTreeSet<String>) -> Option<BundleState> {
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
                self.warn_of_namesakes(&inventory, declared).await;
            }
        }
        // The apply says this itself, once it knows what has made room.
        if !self.session.notes().is_applying {
            self.warn_of_bundle(self.predecessors.warn_of_leftovers(|key| !declared.contains(key)));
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
