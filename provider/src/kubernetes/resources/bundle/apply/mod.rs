//! Creates or updates a bundle: checks the source against the plan, installs it, and prunes.

mod bookkeeping;
mod check;
mod late;

use std::collections::BTreeSet;
use std::time::Instant;

use keelson_plugin::Outcome;
use keelson_schema::Diagnostic;

use self::bookkeeping::Bookkeeper;
use self::check::check;
use super::arguments::Arguments;
use super::context::Context;
use super::install::{Installer, StepWriter};
use super::inventory::{Inventory, fingerprint};
use super::placement::{self, Wanted};
use super::state::marks::{Marks, fresh_token};
use super::state::{BundleState, Private};
use super::steps::Installed;
use super::succession::{Heritage, roster};
use super::{removal, source};
use crate::common::{Applied, Change, Failure};
use crate::kubernetes::engine::write::PrerequisiteWait;
use crate::kubernetes::session::Session;

/// One create or update.
struct Run<'a> {
    context: Context<'a>,
    change: Change<'a, Private>,
    arguments: Arguments<'a>,
    inventory: Inventory<'a>,
}

pub async fn apply(session: &Session, change: Change<'_, Private>) -> Applied<Private> {
    let cluster = session.cluster().await?;
    let arguments = Arguments::of(change.planned);
    let context = Context { session, cluster, timeout: change.timeout, started: Instant::now() };
    let run = Run { context, change, arguments, inventory: Inventory::new(cluster, arguments.identity()) };
    let heritage = run.heritage().await;

    let (mut state, diagnostics) = match run.install(&heritage).await {
        Ok(installed) => installed,
        // What a predecessor has handed over is in no other state.
        Err(Failure(errors)) if !heritage.is_empty() => run.keep(heritage.state(), errors).await,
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

impl Run<'_> {
    async fn heritage(&self) -> Heritage {
        if !self.change.prior.is_null() {
            return Heritage::default();
        }
        let session = self.context.session;
        let mut heritage = Heritage::handed_to(session, self.inventory.identity());
        roster::with(session, |roster| roster.note_received(self.inventory.identity()));
        heritage.search(session, &self.inventory).await;
        heritage
    }

    /// Gives the new state. It fails only before anything is written.
    async fn install(&self, heritage: &Heritage) -> Result<(BundleState, Vec<Diagnostic>), Failure> {
        let Run { context, change, arguments, ref inventory } = *self;
        if !change.apply_errors.is_empty() {
            return Err(Failure(change.apply_errors.to_vec()));
        }
        let wanted = self.wanted().await?;
        let keys: BTreeSet<_> = wanted.iter().map(|each| each.key.clone()).collect();
        let before = self.before(heritage);

        let is_create = change.prior.is_null();
        let marks = Marks::new(inventory.identity(), &before.applied.token);
        let former = &Arguments::of(if is_create { change.planned } else { change.prior }).identity();
        let installed = Installed { state: &before, marks, former, provider: &context.session.settings };
        let writer = StepWriter { context, arguments, installed, inventory, pending: change.pending };
        let mut steps = installed.draft(wanted);
        installed.look(context.cluster, steps.iter_mut().collect()).await;
        check(writer, &steps, change.planned).await?;

        let mut bookkeeper = Bookkeeper::new(context, inventory, installed, &steps).await?;
        let mut installer = Installer::new(writer, &steps, bookkeeper.listing.clone());
        let (early, mut late) = late::set_aside(steps);
        installer.run(&early).await;
        if !late.is_empty() && !installer.has_failed() {
            match late::await_readable(writer, &mut late).await {
                Ok(()) => installer.run(&late).await,
                Err(Failure(errors)) => installer.fail(errors),
            }
        }
        let (mut state, mut diagnostics) = installer.finish();
        let steps: Vec<_> = early.iter().chain(&late).collect();

        if is_create {
            let taken = steps.iter().filter_map(|step| step.takeover());
            state.applied.taken_from.extend(taken.map(|(live, _)| Marks::of(&live.object).token.to_owned()));
            let is_kept = |key: &String| state.applied.members.contains_key(key) && !keys.contains(key);
            diagnostics.extend(heritage.warn_of_leftovers(is_kept).map(|warning| inventory.identity().sign(warning)));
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
        bookkeeper.note_outcome(&steps, &state, has_failed);
        bookkeeper.listing.is_tainted = is_create && has_failed;
        diagnostics.extend(bookkeeper.save(&mut state.applied, has_failed).await);
        Ok((state, diagnostics))
    }

    /// Ends a create that has written nothing, with what it has been handed.
    async fn keep(&self, mut state: BundleState, mut errors: Vec<Diagnostic>) -> (BundleState, Vec<Diagnostic>) {
        let bookkeeper = Bookkeeper::of_unstarted(self.context, &self.inventory, &state.applied);
        errors.extend(bookkeeper.save(&mut state.applied, true).await);
        (state, errors)
    }

    /// Gives what the bundle has before it writes, with a token and a key for its fingerprints.
    fn before(&self, heritage: &Heritage) -> BundleState {
        let Change { prior, private, .. } = self.change;
        let mut before = if prior.is_null() { heritage.state() } else { BundleState::of(prior, private) };
        if before.applied.token.is_empty() {
            before.applied.token = fresh_token();
        }
        if before.applied.fingerprint_key.is_empty() {
            before.applied.fingerprint_key = fingerprint::fresh_key();
        }
        before
    }

    /// Reads the source, and waits for the CRDs that it needs and does not bring.
    async fn wanted(&self) -> Result<Vec<Wanted>, Failure> {
        let Context { session, cluster, timeout, .. } = self.context;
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

fn has_error(diagnostics: &[Diagnostic]) -> bool {
    diagnostics.iter().any(Diagnostic::is_error)
}
