//! Creates or updates a bundle: checks the source against the plan, installs it, and prunes.

mod check;
mod inventory_update;
mod late;
mod rollback;
mod rollout;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, Value};

use self::check::check;
use self::inventory_update::InventoryUpdate;
use self::rollback::roll_back;
use self::rollout::{RolledOut, roll_out};
use super::arguments::Arguments;
use super::context::{Context, has_error};
use super::course::{Course, OUTPUTS, RecordNeed, declared_keys};
use super::desired::Desired;
use super::history::History;
use super::hooks::Schedule;
use super::install::StepWriter;
use super::inventory::{Inventory, Section, Sections};
use super::outlines::Outlines;
use super::placement::{self, Placed};
use super::record::{self, Record, Rendering};
use super::state::marks::{Marks, fresh_token};
use super::state::{AppliedObjects, BundleState, Private, RecordStatus};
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

/// What an apply leaves.
struct Ending {
    /// The attributes other than `objects`.
    attributes: Value,
    state: BundleState,
    diagnostics: Vec<Diagnostic>,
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
            known_bundles::with(session, |known| known.note_received(identity, keys));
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
        installed.look(context.cluster, steps.iter_mut().collect()).await;

        let leaves = |key: &str| before.may_prune(key) && !declared.contains(key);
        let prunes = before.applied.members.keys().any(|key| leaves(key));
        let course =
            Course { installed, arguments, steps: &steps, hooks: &hooks, rendering: rendering.as_ref(), prunes };
        let operation = course.operation(context.cluster).await;
        let outputs = course.outputs(operation, change.prior);
        let need = course.record_need();
        check(writer, &steps, &declared, &outputs, change.planned).await?;

        let mut update = InventoryUpdate::new(context, inventory, installed, &steps).await?;
        update.section.progress.unfinished = operation;
        update.section.progress.has_record |= need != RecordNeed::None;
        let taken_back = if is_create { taken_back(&steps) } else { BTreeMap::new() };
        let schedule = Schedule::of(&hooks, operation);
        let mut outcome = Box::pin(roll_out(writer, steps, &schedule, leaves, &mut update)).await;
        if is_create {
            let applied = &mut outcome.state.applied;
            note_taken_back(taken_back, &keys, inventory.sections().await, applied);
            let is_kept = |key: &String| applied.members.contains_key(key) && !declared.contains(key);
            outcome
                .diagnostics
                .extend(predecessors.warn_of_leftovers(is_kept).map(|warning| inventory.identity().name_in(warning)));
        }

        let mut attributes = change.planned.clone();
        for (name, value) in OUTPUTS.into_iter().zip(outputs) {
            attributes.set_at(&[name], value);
        }
        let mut source = Record::new(BTreeMap::new(), hooks, rendering);
        let mut has_failed = has_error(&outcome.diagnostics);
        if has_failed {
            attributes.set_at(&["hooks"], change.prior.get("hooks").clone());
            source.rendering = None;
            if let Some(earlier) = self.record_to_roll_back_to(history)
                && undo(writer, &mut outcome, earlier, &mut update).await
            {
                has_failed = false;
                source = Record::new(BTreeMap::new(), earlier.hooks.clone(), earlier.rendering.clone());
                attributes = self.attributes_after_rollback(attributes);
            }
        } else {
            outcome.state.shown.retain(|key, _| declared.contains(key));
        }

        let RolledOut { mut state, objects, mut diagnostics } = outcome;
        source.objects = objects;
        let recorded = self.save_record(&source, need, &mut state.applied, &mut update).await;
        has_failed |= has_error(&recorded);
        diagnostics.extend(recorded);
        state.applied.note_ending(has_failed, operation);
        update.section.progress.unfinished = state.applied.unfinished;
        diagnostics.extend(update.save(&mut state.applied, has_failed).await);
        Ok(Ending { attributes, state, diagnostics })
    }

    /// Gives the record that a failed update goes back to, if it is to. An interrupt ends everything at once.
    fn record_to_roll_back_to<'h>(&self, history: &'h History) -> Option<&'h Record> {
        let is_due = self.arguments.rolls_back && history.is_upgrade_of_own_rendering();
        if is_due && self.context.check_not_interrupted().is_ok() { history.record.as_deref() } else { None }
    }

    /// Gives the attributes as they were, so that the update stays in the plan. The objects keep a new identity's labels.
    fn attributes_after_rollback(&self, failed: Value) -> Value {
        let mut attributes = self.change.prior.clone();
        for name in ["name", "namespace", "revision"] {
            attributes.set_at(&[name], failed.get(name).clone());
        }
        attributes
    }

    /// Writes the record, or deletes one that is no longer needed. Gives a failure as an error or as a warning.
    async fn save_record(
        &self,
        source: &Record,
        need: RecordNeed,
        applied: &mut AppliedObjects,
        update: &mut InventoryUpdate<'_>,
    ) -> Vec<Diagnostic> {
        let marks = Marks::new(self.inventory.identity(), &applied.token);
        let progress = &mut update.section.progress;
        if need == RecordNeed::None {
            let removed = if progress.has_record { record::remove(self.context, marks).await } else { Ok(()) };
            progress.has_record = removed.is_err();
            applied.record = RecordStatus::Unneeded;
            return removed.err().map(Diagnostic::into_warning).into_iter().collect();
        }

        match source.write(self.context.cluster, marks).await {
            Ok(status) => {
                applied.record = status;
                Vec::new()
            }
            Err(mut error) => {
                applied.record = RecordStatus::Unwritten;
                error.detail +=
                    "\n\nThe record is a Secret in the bundle's namespace, with the source that was last applied.";
                vec![if need == RecordNeed::Vital { error } else { error.into_warning() }]
            }
        }
    }

    /// Ends a create that has written nothing, with what it has been handed.
    async fn keep(&self, mut state: BundleState, mut diagnostics: Vec<Diagnostic>) -> Ending {
        let update = InventoryUpdate::of_unstarted(self.context, &self.inventory, &state.applied).await;
        state.applied.note_ending(true, update.section.progress.unfinished);
        diagnostics.extend(update.save(&mut state.applied, true).await);
        Ending { attributes: self.change.planned.clone(), state, diagnostics }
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
        let history = History::read(session, prior, config, &private.bundle).await?;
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

/// Rolls a failed update back, and says in `outcome` how that has ended. True if the cluster is as it was.
async fn undo(
    writer: StepWriter<'_>,
    outcome: &mut RolledOut,
    earlier: &Record,
    update: &mut InventoryUpdate<'_>,
) -> bool {
    let mut diagnostics = match roll_back(writer, outcome, earlier, update).await {
        Ok(RolledOut { state, objects, diagnostics }) => {
            outcome.state = state;
            outcome.objects = objects;
            diagnostics
        }
        Err(errors) => errors,
    };
    let is_undone = !has_error(&diagnostics);
    let verdict = if is_undone {
        Diagnostic::warning(
            "The update has been rolled back",
            "The objects are as they were, but for CRDs. The next plan has the update again.",
        )
    } else {
        Diagnostic::error(
            "The rollback has failed too",
            "All that was written is in the state, and the next apply goes on from there.",
        )
    };
    outcome.diagnostics.push(writer.inventory.identity().name_in(verdict));
    outcome.diagnostics.append(&mut diagnostics);
    is_undone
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
