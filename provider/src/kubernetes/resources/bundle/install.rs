//! Writes a bundle's objects wave by wave, and waits until they are ready.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::Diagnostic;

use super::arguments::Arguments;
use super::context::{Context, has_error};
use super::display::summary::respellings;
use super::inventory::{Inventory, Section};
use super::lookup::{self, Lookup};
use super::readiness::ReadinessTracker;
use super::removal;
use super::state::key::key_of;
use super::state::{BundleState, Member, Pending, Repair};
use super::steps::{Installed, Ownership, Step};
use crate::common::retry;
use crate::kubernetes::engine::change::{keep_scale, try_successor};
use crate::kubernetes::engine::compare::HandAdditions;
use crate::kubernetes::engine::in_parallel;
use crate::kubernetes::engine::write::{Written, is_unconfirmed};
use crate::kubernetes::kinds::job;
use crate::kubernetes::object::Live;

/// One run of writes. Whatever happens, its state has all that was written.
pub struct Installer<'a> {
    writer: StepWriter<'a>,
    state: BundleState,
    readiness: ReadinessTracker<'a>,
    /// The keys of the objects that others depend on, which are waited for even with `wait = false`.
    awaited: BTreeSet<String>,
    /// What the inventory is to list before an object is written, until it does.
    unlisted: Option<Section>,
    /// The keys of the objects that are now as their changed steps have them.
    written: BTreeSet<String>,
    diagnostics: Vec<Diagnostic>,
}

/// What a run of writes has come to.
pub struct Installation {
    pub state: BundleState,
    /// The keys of the objects that have been changed.
    pub written: BTreeSet<String>,
    pub diagnostics: Vec<Diagnostic>,
}

/// What it takes to write one step.
#[derive(Clone, Copy)]
pub struct StepWriter<'a> {
    pub context: Context<'a>,
    pub arguments: Arguments<'a>,
    pub installed: Installed<'a>,
    pub inventory: &'a Inventory<'a>,
    pub pending: &'a Pending,
}

impl<'a> Installer<'a> {
    /// Prepares for these steps, which `section` has beside the members.
    pub fn new(writer: StepWriter<'a>, steps: &[Step], section: Section) -> Self {
        Installer {
            writer,
            state: writer.installed.state.clone(),
            readiness: ReadinessTracker::new(writer.context, writer.installed.marks.name),
            awaited: steps.iter().flat_map(|step| step.wanted.turn.awaits.clone()).collect(),
            unlisted: Some(section),
            written: BTreeSet::new(),
            diagnostics: Vec::new(),
        }
    }

    pub async fn run(&mut self, steps: &'a [Step<'a>]) {
        if self.has_failed() {
            return;
        }
        let mut waves = BTreeMap::<_, Vec<&Step>>::new();
        for step in steps {
            if step.is_changed && step.has_already_run() {
                self.record_without_writing(step);
            } else if step.is_changed {
                waves.entry(step.wanted.turn.wave).or_default().push(step);
            } else if step.ownership == Ownership::Own
                && let Some(live) = step.lookup.live()
            {
                self.follow(step, live.clone(), false).await;
            }
            if let Some(member) = self.state.applied.members.get_mut(&step.wanted.key) {
                member.wave = step.wanted.turn.wave;
            }
        }

        for wave in waves.into_values() {
            self.write_inventory().await;
            let awaited: BTreeSet<&str> =
                wave.iter().flat_map(|step| &step.wanted.turn.awaits).map(String::as_str).collect();
            self.wait(|key| awaited.contains(key)).await;
            self.make_room(&wave).await;
            if self.has_failed() {
                return;
            }
            self.write(wave).await;
            if self.has_failed() {
                return;
            }
        }
    }

    /// Adds what has happened between the writes. An error ends them.
    pub fn report(&mut self, diagnostics: Vec<Diagnostic>) {
        self.diagnostics.extend(diagnostics);
    }

    /// Waits for all that has been run, unless that has failed.
    pub async fn finish(mut self) -> Installation {
        let waits = self.writer.arguments.waits;
        if !self.has_failed() {
            self.wait(|_| waits).await;
        }
        if waits {
            for key in self.readiness.unready() {
                self.state.note_repair(key, Repair::Unready);
            }
        }
        Installation { state: self.state, written: self.written, diagnostics: self.diagnostics }
    }

    /// Writes the section once, or before each wave while its namespace is still to come. The apply tells of a failure.
    pub async fn write_inventory(&mut self) {
        let Some(section) = self.unlisted.take() else { return };
        let StepWriter { context, installed, inventory, .. } = self.writer;
        // If this apply is killed, the state still has the former identity.
        if installed.former != inventory.identity() {
            let moving = Section { moving_to: Some(inventory.identity().clone()), ..section.clone() };
            let former = Inventory::new(context.cluster, installed.former.clone());
            let _ = retry::briefly(former.write(installed.marks.token, &moving)).await;
        }
        let writing = inventory.write(installed.marks.token, &section).await;
        if writing.is_err_and(|unwritten| unwritten.lacks_namespace) {
            self.unlisted = Some(section);
        }
    }

    /// Prunes the objects that have what those of a wave need, such as a node port.
    async fn make_room(&mut self, wave: &[&Step<'_>]) {
        let StepWriter { context, arguments, installed, pending, .. } = self.writer;
        let holders: BTreeSet<_> = wave
            .iter()
            .filter_map(|step| pending.displaced.get(&step.wanted.key))
            .flatten()
            .map(String::as_str)
            .collect();
        if holders.is_empty() || self.has_failed() {
            return;
        }
        let leaves = |key: &str| holders.contains(key);
        let diagnostics = removal::prune(context, installed.marks, arguments, leaves, &[], &mut self.state).await;
        self.diagnostics.extend(diagnostics);
    }

    /// Notes a Job that does not run again, though `objects` shows it in another way.
    fn record_without_writing(&mut self, step: &Step) {
        let Some(member) = step.member else { return };
        let body = step.wanted.document.is_shown().then(|| step.summary.clone());
        self.state.insert(&step.wanted.key, Member { body, ..member.clone() }, step.outline.clone());
        self.written.insert(step.wanted.key.clone());
    }

    pub fn has_failed(&self) -> bool {
        has_error(&self.diagnostics)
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
            Some(member) if live.target.may_hold_data() && !is_unconfirmed(Some(&member.uid)) => &member.uid,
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
            body: document.is_shown().then(|| step.summary.clone()),
            has_drifted: false,
            is_helms: false,
            is_shared_definition: document.is_from_crds && known.map_or(before.is_some(), |it| it.is_shared_definition),
            schemas: if document.is_hidden() { BTreeMap::new() } else { respellings(&document.body, &written.answer) },
            adopted_from: step.adopted_from(before),
            shared_with: known.and_then(|member| member.shared_with.clone()),
            kept_additions: Some(kept_additions),
            job: job::history(&live.target, &live.object),
            repair: None,
        };

        self.state.insert(&step.wanted.key, member, step.outline.clone());
        self.written.insert(step.wanted.key.clone());
        self.diagnostics.extend(written.diagnostics);
        self.follow(step, live, before.is_none()).await;
    }

    async fn follow(&mut self, step: &'a Step<'a>, live: Live, is_new: bool) {
        if self.writer.arguments.waits || self.awaited.contains(&step.wanted.key) {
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
        let Lookup::Present(live) = lookup::by_name(cluster, target).await else { return Err(error) };
        let ownership = self.installed.ownership(step, &live, self.inventory).await;
        if ownership == Ownership::Own {
            return Err(error);
        }
        self.installed.review_takeover(cluster, step, (&live, ownership), self.arguments.adopts).await?;
        Ok((self.send(step, Some(&live)).await?, Some(live)))
    }

    async fn delete_for_replacement(self, step: &Step<'_>, old: &Live) -> Result<(), Diagnostic> {
        let cluster = self.context.cluster;
        let intent = self.installed.intent(cluster, step, None).await;
        let trial = try_successor(cluster, &intent, old);
        step.wanted.document.with_redaction(&old.object, trial).await.map_err(|error| step.locate(error))?;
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
        step.wanted.document.with_redaction(&intent.old, sending).await.map_err(|error| step.locate(error))
    }
}
