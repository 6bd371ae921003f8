//! Destroys a bundle: its delete hooks, its objects, what hooks have left, and then its inventory and its record.

use std::collections::BTreeSet;
use std::time::Instant;

use keelson_schema::{Diagnostic, Value};

use super::arguments::Arguments;
use super::context::{Context, has_error};
use super::history::History;
use super::hooks::{self, HookRunner, Schedule};
use super::inventory::{Inventory, Progress, Section};
use super::lookup::{self, Lookup, Proof};
use super::prune::Prune;
use super::record;
use super::removal::{Announced, remove};
use super::source::{Document, Event, Timing};
use super::state::marks::Marks;
use super::state::{BundleState, Member, Operation, Private, RecordStatus};
use crate::common::advice::in_brief;
use crate::common::{Change, Deleted, Failure};
use crate::kubernetes::client::Cluster;
use crate::kubernetes::session::Session;

/// What a destroy has to do. Its plan reads the same.
pub struct Dismantling {
    /// With the objects of a Helm release that was moved here.
    state: BundleState,
    /// The delete hooks that are still to run, among others.
    hooks: Vec<Document>,
    progress: Progress,
    is_record_lost: bool,
}

impl Dismantling {
    pub async fn read(session: &Session, prior: &Value, private: &Private) -> Result<Dismantling, Diagnostic> {
        let mut state = BundleState::of(prior, private);
        let history = History::read(session, prior, &Value::Null, &state.applied).await?;
        history.add_members(&mut state);
        let is_record_lost = history.is_record_lost;
        let mut dismantling = Dismantling { state, hooks: Vec::new(), progress: Progress::default(), is_record_lost };
        // A bundle without a revision has never had a hook.
        if prior.get("revision").is_null() && history.record.is_none() {
            return Ok(dismantling);
        }

        let cluster = session.cluster().await?;
        let arguments = Arguments::of(prior);
        let token = &dismantling.state.applied.token;
        dismantling.progress = Inventory::new(cluster, arguments.identity()).progress(token).await;
        let has_delete_hooks = !hooks::names(history.hooks(), Operation::Delete).is_empty();
        if has_delete_hooks && dismantling.is_uninstall(cluster, arguments, &history).await? {
            dismantling.hooks = history.hooks().to_vec();
        }
        Ok(dismantling)
    }

    /// Tells whether the destroy ends an installation. It does not where nothing was installed, or where another bundle has
    /// taken objects over, as a successor does that is created first.
    async fn is_uninstall(
        &self,
        cluster: &Cluster,
        arguments: Arguments<'_>,
        history: &History,
    ) -> Result<bool, Diagnostic> {
        let applied = &self.state.applied;
        if self.has_begun() {
            return Ok(true);
        }
        if applied.members.is_empty() {
            return Ok(!applied.has_failed && history.record.as_ref().is_some_and(|record| record.objects.is_empty()));
        }
        for (_, _, lookup) in lookup::read_members(cluster, applied.members.clone(), arguments.name, Proof::Read).await
        {
            match lookup {
                Lookup::Failed(unread) => return Err(unread.error),
                Lookup::Present(live) if !["", &applied.token].contains(&Marks::of(&live.object).token) => {
                    return Ok(false);
                }
                _ => {}
            }
        }
        Ok(true)
    }

    /// Whether an earlier destroy has got past its first hooks.
    fn has_begun(&self) -> bool {
        self.progress.unfinished == Some(Operation::Delete)
    }

    fn schedule(&self) -> Schedule {
        let mut schedule = Schedule::of(&self.hooks, Some(Operation::Delete));
        if self.has_begun() {
            schedule.pre.clear();
        }
        schedule
    }

    /// Gives the state with what hooks have left among its members.
    pub fn with_leftovers(&self) -> BundleState {
        let mut state = self.state.clone();
        for (key, api_version) in &self.progress.hooks {
            if let Some(member) = Member::listed(key, api_version, &state.applied.token) {
                state.applied.members.entry(key.clone()).or_insert(member);
            }
        }
        state
    }

    /// Gives the warning in which a plan lists the hooks, or says that it cannot.
    pub fn announce_hooks(&self) -> Option<Diagnostic> {
        if self.is_record_lost {
            let detail = "It is gone from the cluster. To have any delete hooks run, apply first.";
            return Some(Diagnostic::warning("The destroy runs no hooks without the bundle's record", detail));
        }
        let timings: &[_] = if self.has_begun() { &[Timing::Post] } else { &[Timing::Pre, Timing::Post] };
        let names: Vec<_> =
            timings.iter().flat_map(|timing| hooks::names_at(&self.hooks, Event(*timing, Operation::Delete))).collect();
        let detail = format!("{}. To do without one, first apply with its key in exclude.", in_brief(&names));
        (!names.is_empty()).then(|| Diagnostic::warning("The destroy runs hooks", detail))
    }
}

/// One destroy.
struct Destroyer<'a> {
    runner: HookRunner<'a>,
    inventory: Inventory<'a>,
    announced: Announced<'a>,
    dismantling: Dismantling,
    diagnostics: Vec<Diagnostic>,
}

pub async fn destroy(session: &Session, change: Change<'_, Private>) -> Deleted {
    let cluster = session.cluster().await?;
    let arguments = Arguments::of(change.prior);
    let identity = arguments.identity();
    let dismantling = Dismantling::read(session, change.prior, change.private).await?;
    let applied = dismantling.state.applied.clone();
    let marks = Marks::new(&identity, &applied.token);
    let context = Context { session, cluster, timeout: change.timeout, started: Instant::now() };

    let objects: BTreeSet<_> = applied.members.keys().cloned().collect();
    let mut destroyer = Destroyer {
        runner: HookRunner { context, arguments, marks, objects: &objects },
        inventory: Inventory::new(cluster, identity.clone()),
        announced: Announced::Keys(&change.pending.retained),
        dismantling,
        diagnostics: Vec::new(),
    };
    destroyer.run().await?;

    if let RecordStatus::Written { identity, .. } = &applied.record {
        record::remove(context, Marks::new(identity, marks.token)).await?;
    }
    let mut sections = applied.sections(identity.clone());
    let abandoned = destroyer.inventory.abandoned(&applied.members, marks.token).await;
    sections.extend(abandoned.into_iter().map(|token| (identity.clone(), token)));
    for (identity, token) in sections {
        Inventory::new(cluster, identity).remove(context, &token).await?;
    }
    Ok(destroyer.diagnostics)
}

impl Destroyer<'_> {
    async fn run(&mut self) -> Result<(), Failure> {
        let schedule = self.dismantling.schedule();
        if !schedule.is_empty() {
            self.dismantling.progress.hooks.extend(schedule.objects());
            self.save_progress().await;
            self.run_hooks(&schedule.pre).await?;
            // They may need objects that are about to go, so they could not run a second time.
            self.dismantling.progress.unfinished = Some(Operation::Delete);
            self.save_progress().await;
        }

        if !schedule.post.is_empty() {
            // The last hooks may need a namespace or a kind of the bundle's.
            let mut state = self.dismantling.state.clone();
            let references = state.references().into_iter();
            let containers: BTreeSet<_> =
                references.filter(|(_, each)| each.is_container()).map(|(key, _)| key).collect();
            self.prune(&mut state, |key| !containers.contains(key)).await?;
            self.dismantling.state = state;
            self.run_hooks(&schedule.post).await?;
        }
        self.prune(&mut self.dismantling.with_leftovers(), |_| true).await
    }

    async fn run_hooks(&mut self, hooks: &[Document]) -> Result<(), Failure> {
        let diagnostics = self.runner.run(hooks, &mut self.dismantling.progress.hooks).await;
        self.report(diagnostics)
    }

    async fn prune(&mut self, state: &mut BundleState, leaves: impl Fn(&str) -> bool) -> Result<(), Failure> {
        let HookRunner { context, arguments, marks, .. } = self.runner;
        let prune = Prune::of(context.cluster, state, arguments, leaves, &[]).await?;
        let diagnostics = remove(context, marks, prune, self.announced, state).await;
        self.report(diagnostics)
    }

    fn report(&mut self, diagnostics: Vec<Diagnostic>) -> Result<(), Failure> {
        self.diagnostics.extend(diagnostics);
        if has_error(&self.diagnostics) { Err(Failure(std::mem::take(&mut self.diagnostics))) } else { Ok(()) }
    }

    /// A destroy works without the inventory, so a failure to write it does not count.
    async fn save_progress(&self) {
        let Dismantling { state, progress, .. } = &self.dismantling;
        let section = Section { progress: progress.clone(), ..Section::of_members(&state.applied.members) };
        let _ = self.inventory.write(self.runner.marks.token, &section).await;
    }
}
