//! Creates or updates a bundle: checks the source against the plan, installs it, and prunes.

mod check;
mod inventory_update;
mod late;

use std::collections::BTreeSet;
use std::time::Instant;

use keelson_plugin::Outcome;
use keelson_schema::Diagnostic;

use self::check::check;
use self::inventory_update::InventoryUpdate;
use super::arguments::Arguments;
use super::context::{Context, has_error};
use super::install::{Installer, StepWriter};
use super::inventory::{Inventory, Section, Sections};
use super::placement::{self, Wanted};
use super::state::marks::{Marks, fresh_token};
use super::state::{AppliedObjects, BundleState, Private};
use super::steps::{Installed, Ownership, Step};
use super::succession::{Predecessors, known_bundles};
use super::{removal, source};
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

pub async fn apply(session: &Session, change: Change<'_, Private>) -> Applied<Private> {
    let cluster = match session.cluster().await {
        Err(_) if !change.apply_errors.is_empty() => return Err(Failure(change.apply_errors.to_vec())),
        cluster => cluster?,
    };
    let arguments = Arguments::of(change.planned);
    let context = Context { session, cluster, timeout: change.timeout, started: Instant::now() };
    let applying =
        BundleChange { context, change, arguments, inventory: Inventory::new(cluster, arguments.identity()) };
    let wanted = applying.wanted().await;
    let keys = wanted.iter().flatten().map(|each| each.key.clone()).collect();
    let predecessors = applying.predecessors(&keys).await;

    let (mut state, diagnostics) = match applying.install(wanted, &keys, &predecessors).await {
        Ok(installed) => installed,
        // What a predecessor has handed over is in no other state.
        Err(Failure(errors)) if !predecessors.is_empty() => applying.keep(predecessors.state(), errors).await,
        Err(failure) => return Err(failure),
    };
    state.applied.has_failed = has_error(&diagnostics);
    if state.applied.has_failed {
        state.show_every_member();
    } else {
        state.applied.taken_from.clear();
    }
    Ok(Outcome { value: state.into_stored(change.planned.clone()), diagnostics })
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

    /// Gives the new state. It fails only before anything is written.
    async fn install(
        &self,
        wanted: Result<Vec<Wanted>, Failure>,
        keys: &BTreeSet<String>,
        predecessors: &Predecessors,
    ) -> Result<(BundleState, Vec<Diagnostic>), Failure> {
        let BundleChange { context, change, arguments, ref inventory } = *self;
        let wanted = wanted?;
        let before = self.before(predecessors);

        let is_create = change.prior.is_null();
        let marks = Marks::new(inventory.identity(), &before.applied.token);
        let former = &Arguments::of(if is_create { change.planned } else { change.prior }).identity();
        let installed = Installed { state: &before, marks, former, is_create, provider: &context.session.settings };
        let writer = StepWriter { context, arguments, installed, inventory, pending: change.pending };
        let mut steps = installed.draft(wanted);
        installed.look(context.cluster, steps.iter_mut().collect()).await;
        check(writer, &steps, change.planned).await?;

        let mut update = InventoryUpdate::new(context, inventory, installed, &steps).await?;
        let mut installer = Installer::new(writer, &steps, update.section.clone());
        let (early, mut late) = late::set_aside(steps);
        installer.run(&early).await;
        if !late.is_empty() && !installer.has_failed() {
            match late::await_readable(writer, &mut late).await {
                Ok(()) => installer.run(&late).await,
                Err(Failure(errors)) => installer.fail(errors),
            }
        }
        let (mut state, mut diagnostics) = installer.finish().await;
        let steps: Vec<_> = early.iter().chain(&late).collect();

        if is_create {
            note_taken_back(&steps, keys, inventory.sections().await, &mut state.applied);
            let is_kept = |key: &String| state.applied.members.contains_key(key) && !keys.contains(key);
            diagnostics
                .extend(predecessors.warn_of_leftovers(is_kept).map(|warning| inventory.identity().name_in(warning)));
        } else if !has_error(&diagnostics) {
            // What no plan has shown leaving stays for the next.
            let leaves = |key: &str| before.shown.contains_key(key) && !keys.contains(key);
            let wanted: Vec<_> = steps.iter().map(|step| &step.wanted.document.reference).collect();
            diagnostics.extend(removal::prune(context, marks, arguments, leaves, &wanted, &mut state).await);
        }

        let has_failed = has_error(&diagnostics);
        if !has_failed {
            state.shown.retain(|key, _| keys.contains(key));
        }
        update.note_outcome(&steps, &mut state, has_failed);

        diagnostics.extend(update.save(&mut state.applied, has_failed).await);
        Ok((state, diagnostics))
    }

    /// Ends a create that has written nothing, with what it has been handed.
    async fn keep(&self, mut state: BundleState, mut errors: Vec<Diagnostic>) -> (BundleState, Vec<Diagnostic>) {
        let update = InventoryUpdate::of_unstarted(self.context, &self.inventory, &state.applied);
        errors.extend(update.save(&mut state.applied, true).await);
        (state, errors)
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
    async fn wanted(&self) -> Result<Vec<Wanted>, Failure> {
        let Context { session, cluster, timeout, .. } = self.context;
        if !self.change.apply_errors.is_empty() {
            return Err(Failure(self.change.apply_errors.to_vec()));
        }
        let documents = source::read(self.change.config).await.map_err(|error| Failure(error.into_errors()))?.documents;
        let patience = PrerequisiteWait::of_write(session, timeout);
        let mut scopes = placement::scopes(session, &documents, &self.change.private.bundle).await?;
        while let Some(early) = placement::unplaceable(&documents, &scopes) {
            let target =
                patience.await_kind(cluster, &early.reference, "create").await.map_err(|error| early.locate(error))?;
            scopes.insert(placement::kind_of(&early.reference), target.namespace.is_some());
        }
        placement::place(documents, &scopes, self.arguments.namespace).map_err(Failure)
    }
}

/// Notes from which tokens a create has taken objects back. A bundle that lacked some of `keys` may be another state's.
fn note_taken_back(steps: &[&Step], keys: &BTreeSet<String>, sections: &Sections, applied: &mut AppliedObjects) {
    let is_another = |section: &Section| keys.iter().any(|key| !section.objects.contains_key(key));
    let others: BTreeSet<&str> =
        sections.iter().filter(|(_, section)| is_another(section)).map(|(token, _)| token.as_str()).collect();
    for step in steps.iter().filter(|step| step.ownership == Ownership::Reclaimed) {
        let token = step.lookup.live().map(|live| Marks::of(&live.object).token);
        let Some(token) = token.filter(|token| !token.is_empty()) else { continue };
        applied.taken_from.insert(token.to_owned());
        if others.contains(token)
            && let Some(member) = applied.members.get_mut(&step.wanted.key)
        {
            member.shared_with = Some(token.to_owned());
        }
    }
}
