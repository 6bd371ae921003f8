//! Takes the cluster to one source: the first hooks, the objects, the prune and the last hooks.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::Diagnostic;
use serde_json::json;

use super::inventory_update::InventoryUpdate;
use super::late;
use crate::common::Failure;
use crate::kubernetes::client::Reason;
use crate::kubernetes::engine::write::{ObjectWriter, Run};
use crate::kubernetes::kinds::well_known;
use crate::kubernetes::object::failure_on;
use crate::kubernetes::object::managers::FIELD_MANAGER;
use crate::kubernetes::resources::bundle::context::has_error;
use crate::kubernetes::resources::bundle::hooks::{HookRunner, Schedule};
use crate::kubernetes::resources::bundle::install::{Installation, Installer, StepWriter};
use crate::kubernetes::resources::bundle::removal;
use crate::kubernetes::resources::bundle::source::Document;
use crate::kubernetes::resources::bundle::state::BundleState;
use crate::kubernetes::resources::bundle::state::key::key_of;
use crate::kubernetes::resources::bundle::state::wave::stage;
use crate::kubernetes::resources::bundle::steps::Step;

/// What a rollout has come to, whether or not it has failed.
pub struct RolledOut {
    pub state: BundleState,
    /// What the record is to have: each member as it was last written.
    pub objects: BTreeMap<String, Document>,
    pub diagnostics: Vec<Diagnostic>,
}

/// Takes these steps, which have been looked at, and prunes the members that `leaves` picks.
pub async fn roll_out<'a>(
    writer: StepWriter<'a>,
    steps: Vec<Step<'a>>,
    hooks: &Schedule,
    leaves: impl Fn(&str) -> bool,
    update: &mut InventoryUpdate<'_>,
) -> RolledOut {
    let StepWriter { context, arguments, installed, .. } = writer;
    let keys: BTreeSet<_> = steps.iter().map(|step| step.wanted.key.clone()).collect();
    let runner = HookRunner { context, arguments, marks: installed.marks, objects: &keys };
    let hook_objects = hooks.objects();
    update.section.progress.hooks.extend(hook_objects.clone());

    let mut installer = Installer::new(writer, &steps, update.section.clone());
    installer.report(Vec::from_iter(create_namespace(writer, &keys).await.err()));
    let (first, mut steps): (Vec<_>, Vec<_>) =
        steps.into_iter().partition(|step| !hooks.pre.is_empty() && is_new_foundation(step));
    installer.run(&first).await;
    if !hooks.pre.is_empty() && !installer.has_failed() {
        installer.write_inventory().await;
        installer.report(runner.run(&hooks.pre, &mut update.section.progress.hooks).await);
        let namesakes = steps.iter_mut().filter(|step| hook_objects.contains_key(&step.wanted.key));
        installed.look(context.cluster, namesakes.collect()).await;
    }

    let (early, mut late) = late::set_aside(steps);
    installer.run(&early).await;
    if !late.is_empty() && !installer.has_failed() {
        match late::await_readable(writer, &mut late).await {
            Ok(()) => installer.run(&late).await,
            Err(Failure(errors)) => installer.report(errors),
        }
    }
    if !hooks.post.is_empty() && !installer.has_failed() {
        installer.write_inventory().await;
    }
    let Installation { mut state, written, mut diagnostics } = installer.finish().await;

    let steps: Vec<_> = first.iter().chain(&early).chain(&late).collect();
    if !has_error(&diagnostics) && state.applied.members.keys().any(|key| leaves(key)) {
        let wanted: Vec<_> = steps.iter().map(|step| &step.wanted.document.reference).collect();
        diagnostics.extend(removal::prune(context, installed.marks, arguments, leaves, &wanted, &mut state).await);
    }
    if !has_error(&diagnostics) {
        diagnostics.extend(runner.run(&hooks.post, &mut update.section.progress.hooks).await);
    }
    update.note_outcome(&steps, &mut state, has_error(&diagnostics));

    let applied = steps.iter().filter(|step| !step.is_changed || written.contains(&step.wanted.key));
    let mut objects: BTreeMap<_, _> =
        applied.map(|step| (step.wanted.key.clone(), step.wanted.document.clone())).collect();
    if has_error(&diagnostics) {
        for (key, document) in installed.history.record.iter().flat_map(|record| &record.objects) {
            if state.applied.members.contains_key(key) {
                objects.entry(key.clone()).or_insert_with(|| document.clone());
            }
        }
    }
    RolledOut { state, objects, diagnostics }
}

/// Tells whether a step creates a namespace or a CRD, which the first hooks may need.
fn is_new_foundation(step: &Step) -> bool {
    let reference = &step.wanted.document.reference;
    let is_independent = step.wanted.turn.wave == stage(reference);
    reference.is_container() && is_independent && step.lookup.live().is_none()
}

/// Creates the bundle's namespace if that is asked for, unless the source has it. It bears no marks, and so stays.
async fn create_namespace(writer: StepWriter<'_>, keys: &BTreeSet<String>) -> Result<(), Diagnostic> {
    let cluster = writer.context.cluster;
    let target = well_known::namespace(writer.arguments.namespace);
    if !writer.arguments.creates_namespace || keys.contains(&key_of(&target)) {
        return Ok(());
    }
    let found = target.get(cluster).await;
    if matches!(found, Ok(Some(_))) {
        return Ok(());
    }

    // Helm gives it this label, by which network policies select it.
    let mut body = json!({ "metadata": { "name": target.name, "labels": { "name": target.name } } });
    target.complete_item(&mut body);
    match ObjectWriter::new(cluster, &target, FIELD_MANAGER).create(&body, Run::Real).await {
        // Credentials for one namespace may neither read nor create it.
        Err(error) if error.is(&Reason::AlreadyExists) || (error.lacks_permission() && found.is_err()) => Ok(()),
        created => created.map(drop).map_err(|error| failure_on("create", &target, &error)),
    }
}
