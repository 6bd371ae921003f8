//! Writes a bundle's objects wave by wave, and waits until they are ready.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::Diagnostic;

use super::arguments::Arguments;
use super::context::Context;
use super::display::summary::respellings;
use super::inventory::{Entries, Inventory};
use super::lookup::{self, Lookup};
use super::readiness::ReadinessTracker;
use super::state::key::key_of;
use super::state::marks::bears;
use super::state::{BundleState, Member, Pending, Repair};
use super::steps::{Installed, Step};
use crate::kubernetes::engine::change::{keep_scale, try_successor};
use crate::kubernetes::engine::compare::HandAdditions;
use crate::kubernetes::engine::in_parallel;
use crate::kubernetes::engine::write::Written;
use crate::kubernetes::kinds::job;
use crate::kubernetes::object::Live;

/// One run of writes. Whatever happens, its state has all that was written.
pub struct Installer<'a> {
    writer: StepWriter<'a>,
    state: BundleState,
    readiness: ReadinessTracker<'a>,
    diagnostics: Vec<Diagnostic>,
}

/// What it takes to write one step.
#[derive(Clone, Copy)]
pub struct StepWriter<'a> {
    pub context: Context<'a>,
    pub arguments: Arguments<'a>,
    pub installed: Installed<'a>,
    pub pending: &'a Pending,
}

impl<'a> Installer<'a> {
    pub fn new(writer: StepWriter<'a>) -> Self {
        let readiness = ReadinessTracker::new(writer.context, writer.installed.marks);
        Installer { writer, state: writer.installed.state.clone(), readiness, diagnostics: Vec::new() }
    }

    pub async fn run(&mut self, steps: &'a [Step<'a>], inventory: &Inventory<'_>, entries: &Entries) {
        let mut waves = BTreeMap::<_, Vec<&Step>>::new();
        for step in steps {
            if step.is_changed {
                waves.entry(step.wanted.turn.wave).or_default().push(step);
            } else if self.writer.installed.foreign(step).is_none()
                && let Some(live) = step.lookup.live()
            {
                self.follow(step, live.clone(), false).await;
            }
            if let Some(member) = self.state.applied.members.get_mut(&step.wanted.key) {
                member.wave = step.wanted.turn.wave;
            }
        }

        let mut lacks_inventory_namespace = true;
        for wave in waves.into_values() {
            if lacks_inventory_namespace {
                // The inventory's namespace may be in the first wave.
                lacks_inventory_namespace = inventory.write(entries).await.is_err_and(|error| error.lacks_namespace());
            }

            let awaited: BTreeSet<&str> =
                wave.iter().flat_map(|step| &step.wanted.turn.awaits).map(String::as_str).collect();
            self.wait(|key| awaited.contains(key)).await;
            if self.has_failed() {
                return;
            }
            self.write(wave).await;
            if self.has_failed() {
                return;
            }
        }
        self.wait(|_| true).await;
    }

    pub fn finish(mut self) -> (BundleState, Vec<Diagnostic>) {
        for key in self.readiness.unready() {
            self.state.note_repair(key, Repair::Unready);
        }
        (self.state, self.diagnostics)
    }

    fn has_failed(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }

    async fn write(&mut self, wave: Vec<&'a Step<'a>>) {
        let writer = self.writer;
        let results = in_parallel(wave.clone(), |step| writer.write(step)).await;
        for (step, result) in wave.into_iter().zip(results) {
            self.follow_remake(step);
            match result {
                Ok((written, before)) => self.record(step, written, before.as_ref()).await,
                Err(error) => self.diagnostics.push(error),
            }
        }
    }

    /// Notes the new uid of an object that we have made again ourselves, even if the rest of its update has failed.
    fn follow_remake(&mut self, step: &Step) {
        let Some(before) = step.lookup.live() else { return };
        let remade = self.writer.context.session.notes().remade.remove(&before.target.key());
        if let Some(uid) = remade
            && let Some(member) = self.state.applied.members.get_mut(&step.wanted.key)
            && member.uid == before.uid()
        {
            member.uid = uid;
        }
    }

    /// Notes a write. `before` is the object that it found.
    async fn record(&mut self, step: &'a Step<'a>, written: Written, before: Option<&Live>) {
        let document = &step.wanted.document;
        let live = Live { target: written.target, object: written.object };
        let was_member = before.is_some_and(|before| step.member_that_is(before).is_some());
        let known = if was_member { self.state.applied.members.get(&step.wanted.key) } else { None };

        // Writing to an object that someone has created again does not make what it holds ours.
        let uid = match known {
            Some(member) if live.target.may_hold_data() => &member.uid,
            _ => live.uid(),
        };
        let kept_additions = known.and_then(|member| member.kept_additions.clone()).unwrap_or_else(|| {
            HandAdditions::of(self.writer.installed.provider, &live.target, &written.answer).paths()
        });
        let member = Member {
            api_version: document.reference.api_version.clone(),
            uid: uid.to_owned(),
            token: self.writer.installed.marks.token.to_owned(),
            wave: step.wanted.turn.wave,
            body: (!document.is_hidden).then(|| step.summary.clone()),
            schemas: if document.is_hidden { BTreeMap::new() } else { respellings(&document.body, &written.answer) },
            adopted_from: step.adopted_from(before),
            kept_additions: Some(kept_additions),
            job: job::history(&live.target, &live.object),
            repair: None,
        };

        self.state.insert(&step.wanted.key, member, step.outline.clone());
        self.diagnostics.extend(written.diagnostics);
        self.follow(step, live, before.is_none()).await;
    }

    async fn follow(&mut self, step: &'a Step<'a>, live: Live, is_new: bool) {
        if self.writer.arguments.waits {
            self.readiness.note(step, live, is_new).await;
        }
    }

    async fn wait(&mut self, is_awaited: impl Fn(&str) -> bool + Sync) {
        if let Err(errors) = self.readiness.wait(is_awaited).await {
            self.diagnostics.extend(errors);
        }
    }
}

impl StepWriter<'_> {
    /// Gives the write, and the object that it found.
    async fn write(self, step: &Step<'_>) -> Result<(Written, Option<Live>), Diagnostic> {
        self.context.check_not_interrupted()?;
        let mut live = step.lookup.live();
        if self.pending.replaced.contains(&step.wanted.key)
            && let Some(old) = live.take()
        {
            Box::pin(self.delete_for_replacement(step, old)).await?;
        }
        let error = match self.send(step, live).await {
            Ok(written) => return Ok((written, live.cloned())),
            Err(error) if step.lookup.live().is_some() => return Err(error),
            Err(error) => error,
        };

        // A controller may have made it meanwhile, as it does a new namespace's default account.
        let cluster = self.context.cluster;
        let Ok(Some(target)) = step.wanted.document.reference.served(cluster).await else { return Err(error) };
        match lookup::by_name(cluster, target).await {
            Lookup::Present(live) if self.arguments.adopts => Ok((self.send(step, Some(&live)).await?, Some(live))),
            Lookup::Present(live) if !bears(&live, self.installed.marks.token) => Err(step.occupied(&live)),
            _ => Err(error),
        }
    }

    async fn delete_for_replacement(self, step: &Step<'_>, old: &Live) -> Result<(), Diagnostic> {
        let cluster = self.context.cluster;
        let intent = self.installed.intent(cluster, step, None).await;
        let trial = try_successor(cluster, &intent, old);
        step.with_redaction(&old.object, trial).await.map_err(|error| step.locate(error))?;
        self.context.delete(old).await
    }

    async fn send(self, step: &Step<'_>, live: Option<&Live>) -> Result<Written, Diagnostic> {
        let Context { session, cluster, timeout, .. } = self.context;
        let mut intent = self.installed.intent(cluster, step, live).await;
        intent.may_remake = self.pending.remade.contains(&step.wanted.key);
        if live.is_none()
            && let Some(predecessor) = step.lookup.live()
        {
            keep_scale(&mut intent.new, &predecessor.object);
        }
        let sending = async {
            match live {
                Some(_) => Box::pin(intent.update(session, timeout)).await,
                None => Box::pin(intent.create(session, timeout, key_of)).await,
            }
        };
        step.with_redaction(&intent.old, sending).await.map_err(|error| step.locate(error))
    }
}
