//! Creates or updates a bundle: checks the source against the plan, installs it, and prunes.

use std::collections::BTreeSet;
use std::time::Instant;

use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, Value};

use super::arguments::Arguments;
use super::context::Context;
use super::install::{Installer, StepWriter};
use super::inventory::{Entries, Inventory, Stray};
use super::lookup::Lookup;
use super::placement::{self, Wanted};
use super::prune::Prune;
use super::relabel::relabel;
use super::removal::{self, Announced};
use super::source;
use super::state::marks::{Marks, fresh_token};
use super::state::{AppliedObjects, BundleState, Private};
use super::steps::{Installed, Step};
use crate::common::advice::in_brief;
use crate::common::{Applied, Change, Failure};
use crate::kubernetes::client::Cluster;
use crate::kubernetes::engine::in_parallel;
use crate::kubernetes::engine::write::PrerequisiteWait;
use crate::kubernetes::object::failure_on;
use crate::kubernetes::session::Session;

pub async fn apply(session: &Session, change: Change<'_, Private>) -> Applied<Private> {
    let cluster = session.cluster().await?;
    let arguments = Arguments::of(change.planned);
    let started = Instant::now();
    let mut before = BundleState::of(change.prior, change.private);
    let wanted = wanted(session, cluster, change, &before.applied).await?;

    let token = &if before.applied.token.is_empty() { fresh_token() } else { before.applied.token.clone() };
    let marks = Marks { name: arguments.name, token };
    let inventory = Inventory { cluster, namespace: arguments.namespace, marks };
    // A predecessor's objects are this bundle's from here on, even if it fails before it gets to them.
    let mut strays = if change.prior.is_null() { inventory.strays(|_| false).await } else { Vec::new() };
    before.applied.members.extend(strays.iter().map(|each| (each.key.clone(), each.member.clone())));
    token.clone_into(&mut before.applied.token);

    let former = change.prior.get("name").as_str().unwrap_or(marks.name);
    let installed = Installed { state: &before, marks, provider: &session.settings, is_renamed: former != marks.name };
    let mut steps = installed.draft(wanted);
    installed.look(cluster, steps.iter_mut().collect(), Marks { name: former, token }).await;
    check(installed, &steps, change.planned)?;

    let context = Context { session, cluster, timeout: change.timeout, started };
    let mut installer = Installer::new(StepWriter { context, arguments, installed, pending: change.pending });
    let keys: BTreeSet<_> = steps.iter().map(|step| step.wanted.key.as_str()).collect();
    let mut all = entries(&before.applied);
    all.extend(steps.iter().map(|step| (step.wanted.key.clone(), step.wanted.document.reference.api_version.clone())));
    installer.run(&steps, &inventory, &all).await;
    let (mut state, mut diagnostics) = installer.finish();

    if !diagnostics.iter().any(Diagnostic::is_error) {
        strays.retain(|each| !keys.contains(each.key.as_str()));
        diagnostics.extend(take_over(cluster, &strays, marks, &mut state).await);
        // What no plan has shown leaving stays for the next.
        let leaves = |key: &str| before.shown.contains_key(key) && !keys.contains(key);
        let references: Vec<_> = steps.iter().map(|step| &step.wanted.document.reference).collect();
        match Prune::of(cluster, &state, arguments, leaves, &references).await {
            Ok(prune) => diagnostics.extend(removal::remove(context, prune, Announced::Unknown, &mut state).await),
            Err(error) => diagnostics.push(error),
        }
    }

    let has_failed = diagnostics.iter().any(Diagnostic::is_error);
    if !has_failed {
        state.shown.retain(|key, _| keys.contains(key.as_str()));
        all = entries(&state.applied);
    }
    // After a failure the inventory keeps all entries, since a write that failed may have had its effect.
    diagnostics.extend(save_inventory(context, &inventory, &all, &mut state.applied, has_failed).await);
    Ok(Outcome { value: state.into_stored(change.planned.clone()), diagnostics })
}

/// Reads the source, and waits for the CRDs that it needs and does not bring.
async fn wanted(
    session: &Session,
    cluster: &Cluster,
    change: Change<'_, Private>,
    applied: &AppliedObjects,
) -> Result<Vec<Wanted>, Failure> {
    let documents = source::read(change.config).await.map_err(|error| Failure(error.into_errors()))?.documents;
    let patience = PrerequisiteWait::of_write(session, change.timeout);
    let mut scopes = placement::scopes(session, &documents, applied).await?;
    while let Some(early) = placement::unplaceable(&documents, &scopes) {
        let target =
            patience.await_kind(cluster, &early.reference, "create").await.map_err(|error| early.locate(error))?;
        scopes.insert(placement::kind_of(&early.reference), target.namespace.is_some());
    }
    placement::place(documents, &scopes, Arguments::of(change.planned).namespace).map_err(Failure)
}

/// Refuses, before anything is written, what the plan did not show and what is in the way.
fn check(installed: Installed, steps: &[Step], planned: &Value) -> Result<(), Failure> {
    let refusal = |step: &Step| match (&step.lookup, installed.foreign(step)) {
        (Lookup::Failed(error), _) => Some(error.clone()),
        (_, Some(live)) if step.is_changed && !Arguments::of(planned).adopts => Some(step.occupied(live)),
        _ => None,
    };
    let errors: Vec<_> = steps.iter().filter_map(refusal).collect();
    if !errors.is_empty() {
        return Err(Failure(errors));
    }

    let differing = keys_unlike_plan(steps, planned);
    if differing.is_empty() {
        return Ok(());
    }
    let detail =
        format!("These are not as the plan showed them: {}. Nothing was written. Plan again.", in_brief(&differing));
    Err(Failure(vec![Diagnostic::error("The bundle has changed since the plan", detail)]))
}

/// Gives the keys at which the steps and the planned `objects` differ. There are none if `objects` was unknown.
fn keys_unlike_plan(steps: &[Step], planned: &Value) -> Vec<String> {
    let Some(shown) = planned.get("objects").as_map() else { return Vec::new() };

    let mut differing: BTreeSet<_> = shown.keys().collect();
    for Step { wanted, text, .. } in steps {
        let is_as_shown = |shown: &Value| *shown == Value::Unknown || shown.as_str() == text.as_deref();
        if shown.get(&wanted.key).is_some_and(is_as_shown) {
            differing.remove(&wanted.key);
        } else {
            differing.insert(&wanted.key);
        }
    }
    differing.into_iter().cloned().collect()
}

/// Stamps a predecessor's objects that are not in the source, so that its delete leaves them for a plan to show.
async fn take_over(cluster: &Cluster, strays: &[Stray], marks: Marks<'_>, state: &mut BundleState) -> Vec<Diagnostic> {
    let results = in_parallel(strays.iter().collect(), |stray| relabel(cluster, &stray.live, Some(marks))).await;
    let mut errors = Vec::new();
    for (stray, result) in strays.iter().zip(results) {
        if let Err(error) = result {
            errors.push(error);
        } else if let Some(member) = state.applied.members.get_mut(&stray.key) {
            marks.token.clone_into(&mut member.token);
        }
    }
    errors
}

fn entries(applied: &AppliedObjects) -> Entries {
    applied.members.iter().map(|(key, member)| (key.clone(), member.api_version.clone())).collect()
}

/// Writes the inventory, and deletes one under a former name or in a former namespace. The bundle works without it.
async fn save_inventory(
    context: Context<'_>,
    inventory: &Inventory<'_>,
    entries: &Entries,
    applied: &mut AppliedObjects,
    has_failed: bool,
) -> Option<Diagnostic> {
    let place = (inventory.namespace.to_owned(), inventory.marks.name.to_owned());
    let failure = match inventory.write(entries).await {
        Ok(()) => {
            let (namespace, name) = applied.inventory.replace(place.clone()).filter(|former| *former != place)?;
            let former =
                Inventory { namespace: &namespace, marks: Marks { name: &name, ..inventory.marks }, ..*inventory };
            match former.delete(context.session, context.timeout).await {
                Ok(()) => return None,
                Err(failure) => failure,
            }
        }
        // The first write may have passed, and the error that ended the apply says enough.
        Err(_) if has_failed => {
            applied.inventory.get_or_insert(place);
            return None;
        }
        Err(error) => {
            let mut failure = failure_on("write the bundle's inventory,", inventory.target(), &error);
            failure.detail += "\n\nWithout it, a lost state leaves nothing to tell which objects to prune. It goes in the bundle's namespace.";
            failure
        }
    };
    Some(Diagnostic::warning(failure.summary, failure.detail))
}
