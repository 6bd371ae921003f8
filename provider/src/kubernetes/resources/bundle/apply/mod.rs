//! Creates or updates a bundle: checks the source against the plan, installs it, and prunes.

mod check;
mod conclusion;
mod inventory_update;
mod late;
mod rollback;
mod rollout;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, Value};

use self::check::check;
use self::conclusion::{Conclusion, Ending};
use self::inventory_update::InventoryUpdate;
use self::rollout::roll_out;
use super::arguments::Arguments;
use super::context::{Context, has_error};
use super::course::{Course, RecordNeed, declared_keys};
use super::desired::Desired;
use super::history::History;
use super::hooks::Schedule;
use super::install::StepWriter;
use super::inventory::{Inventory, Section, Sections};
use super::outlines::Outlines;
use super::placement::{self, Placed};
use super::record::{Record, Rendering};
use super::state::marks::{Marks, fresh_token};
use super::state::{AppliedObjects, BundleState, Outputs, Private};
use super::steps::{Installed, Ownership, Step};
use super::succession::{Predecessors, known_bundles};
use crate::common::{Applied, Change, Failure};
use crate::kubernetes::engine::write::PrerequisiteWait;
use crate::kubernetes::session::Session;

/// One create or update.
struct BundleChange<'a> {
    context: Context<'a>,
    change: Change<'a, Private>,
    arguments: Arguments<'a>,
    inventory: Inventory<'a>,
}

/// What an apply is to install.
struct Goal {
    placed: Placed,
    rendering: Option<Rendering>,
    history: History,
}

pub async fn apply(session: &Session, change: Change<'_, Private>) -> Applied<Private> {
    let cluster = match session.cluster().await {
        Err(_) if !change.apply_errors.is_empty() => return Err(Failure(change.apply_errors.to_vec())),
        cluster => cluster?,
    };
    let arguments = Arguments::of(change.planned);
    let context = Context { session, cluster, timeout: change.timeout, started: Instant::now() };
    let applying =
        BundleChange { context, change, arguments, inventory: Inventory::new(cluster, arguments.identity()) };
    let goal = applying.goal().await;
    let keys = goal.as_ref().map(|goal| goal.placed.keys()).unwrap_or_default();
    let predecessors = applying.predecessors(&keys).await;

    let installed = match goal {
        Ok(goal) => applying.install(goal, &predecessors).await,
        Err(failure) => Err(failure),
    };
    if change.prior.is_null() {
        known_bundles::with(session, |known| known.note_received(applying.inventory.identity(), &keys));
    }
    let Ending { attributes, mut state, diagnostics } = match installed {
        Ok(ending) => ending,
        // What a predecessor has handed over is in no other state.
        Err(Failure(errors)) if !predecessors.is_empty() => applying.keep(predecessors.state(), errors).await,
        Err(failure) => return Err(failure),
    };
    if state.applied.has_failed {
        state.show_every_member();
    }
    Ok(Outcome { value: state.into_stored(attributes), diagnostics })
}

impl BundleChange<'_> {
    async fn predecessors(&self, keys: &BTreeSet<String>) -> Predecessors {
        let mut predecessors = Predecessors::default();
        if self.change.prior.is_null() {
            let session = self.context.session;
            let identity = self.inventory.identity();
            predecessors.receive(session, identity, keys);
            // The plan has given the warnings.
            predecessors.search(session, &self.inventory).await;
        }
        predecessors
    }

    /// Checks the source against the plan, and rolls it out. It fails only before anything is written.
    async fn install(&self, goal: Goal, predecessors: &Predecessors) -> Result<Ending, Failure> {
        let BundleChange { context, change, arguments, ref inventory } = *self;
        let keys = goal.placed.keys();
        let Goal { placed: Placed { wanted, hooks }, rendering, ref history } = goal;
        let declared = declared_keys(&keys, &hooks);
        let mut before = self.before(predecessors);
        history.add_members(&mut before);

        let is_create = change.prior.is_null();
        let marks = Marks::new(inventory.identity(), &before.applied.token);
        let former = &Arguments::of(if is_create { change.planned } else { change.prior }).identity();
        let outlines = &Outlines::of(wanted.iter().map(|each| (&each.key, &each.document)));
        let provider = &context.session.settings;
        let installed = Installed { state: &before, marks, former, is_create, provider, history, outlines };
        let writer = StepWriter { context, arguments, installed, inventory, pending: change.pending };
        let mut steps = installed.draft(wanted);
        installed.look_after_plan(context.session, context.cluster, steps.iter_mut().collect()).await;

        let leaving = before.leaving(&declared);
        let prunes = !leaving.is_empty();
        let course =
            Course { installed, arguments, steps: &steps, hooks: &hooks, rendering: rendering.as_ref(), prunes };
        let operation = course.operation(context.session, context.cluster).await;
        let outputs = course.outputs(operation, change.prior);
        let need = course.record_need();
        check(writer, &steps, &declared, &outputs, change.planned).await?;

        let mut update = InventoryUpdate::new(context, inventory, installed, &steps).await?;
        update.section.progress.unfinished = operation;
        update.section.progress.has_record |= need != RecordNeed::None;
        let taken_back = if is_create { taken_back(&steps) } else { BTreeMap::new() };
        let taken_over =
            steps.iter().filter(|step| step.takeover().is_some()).map(|step| step.wanted.key.clone()).collect();
        let schedule = Schedule::of(&hooks, operation);
        let mut outcome = Box::pin(roll_out(writer, steps, &schedule, |key| leaving.contains(key), &mut update)).await;
        if is_create {
            let applied = &mut outcome.state.applied;
            note_taken_back(taken_back, &keys, inventory.sections().await, applied);
            let is_kept = |key: &String| applied.members.contains_key(key) && !declared.contains(key);
            outcome
                .diagnostics
                .extend(predecessors.warn_of_leftovers(is_kept).map(|warning| inventory.identity().name_in(warning)));
        }

        if !has_error(&outcome.diagnostics) {
            outcome.state.shown.retain(|key, _| declared.contains(key));
        }
        let source = Record::new(BTreeMap::new(), hooks, rendering);
        let has_hooks = !schedule.is_empty();
        Ok(Conclusion { writer, change, update, operation, has_hooks, need, taken_over }
            .reach(outcome, source, outputs)
            .await)
    }

    /// Ends a create that has written nothing, with what it has been handed.
    async fn keep(&self, mut state: BundleState, mut diagnostics: Vec<Diagnostic>) -> Ending {
        let update = InventoryUpdate::of_unstarted(self.context, &self.inventory, &state.applied).await;
        state.applied.note_ending(true, update.section.progress.unfinished);
        diagnostics.extend(update.save(&mut state.applied, true).await);
        let mut attributes = self.change.planned.clone();
        let mut outputs = Outputs::of(&attributes);
        outputs.note_failure(&Outputs::of(&Value::Null), state.applied.unfinished);
        outputs.put_in(&mut attributes);
        Ending { attributes, state, diagnostics }
    }

    /// Gives what the bundle has before it writes, with a token.
    fn before(&self, predecessors: &Predecessors) -> BundleState {
        let Change { prior, private, .. } = self.change;
        let mut before = if prior.is_null() { predecessors.state() } else { BundleState::of(prior, private) };
        if before.applied.token.is_empty() {
            before.applied.token = fresh_token();
        }

        before
    }

    /// Reads the source, unless the plan has refused it, and waits for the CRDs that it needs and does not bring.
    async fn goal(&self) -> Result<Goal, Failure> {
        let Context { session, cluster, timeout, .. } = self.context;
        let Change { prior, config, private, apply_errors, .. } = self.change;
        if !apply_errors.is_empty() {
            return Err(Failure(apply_errors.to_vec()));
        }
        let history = History::read(session, prior, config, &BundleState::of(prior, private).applied).await?;
        let Desired { documents, rendering, refusals, .. } =
            Desired::read(session, config, &history, true).await.map_err(|error| Failure(error.into_errors()))?;
        if !refusals.is_empty() {
            return Err(Failure(refusals));
        }

        let patience = PrerequisiteWait::of_write(session, timeout);
        let mut scopes = placement::scopes(session, &documents, &self.change.private.bundle).await?;
        while let Some(early) = placement::unplaceable(&documents, &scopes) {
            let target =
                patience.await_kind(cluster, &early.reference, "create").await.map_err(|error| early.locate(error))?;
            scopes.insert(placement::kind_of(&early.reference), target.namespace.is_some());
        }
        let placed = placement::place(documents, &scopes, self.arguments.namespace).map_err(Failure)?;
        Ok(Goal { placed, rendering, history })
    }
}

/// Gives the token that each object bears which a create is to take back, by the object's key.
fn taken_back(steps: &[Step]) -> BTreeMap<String, String> {
    let reclaimed = steps.iter().filter(|step| step.ownership == Ownership::Reclaimed);
    let tokens = reclaimed
        .filter_map(|step| Some((step.wanted.key.clone(), Marks::of(&step.lookup.live()?.object).token.to_owned())));
    tokens.filter(|(_, token)| !token.is_empty()).collect()
}

/// Notes from which tokens a create has taken objects back. A bundle that lacked some of `keys` may be another state's.
fn note_taken_back(
    tokens: BTreeMap<String, String>,
    keys: &BTreeSet<String>,
    sections: &Sections,
    applied: &mut AppliedObjects,
) {
    let is_another = |section: &Section| keys.iter().any(|key| !section.objects.contains_key(key));
    let others: BTreeSet<_> =
        sections.iter().filter(|(_, section)| is_another(section)).map(|(token, _)| token).collect();
    for (key, token) in tokens {
        if others.contains(&token)
            && let Some(member) = applied.members.get_mut(&key)
        {
            member.shared_with = Some(token.clone());
        }
        applied.taken_from.insert(token);
    }
}
