//! What an apply is as a whole: an install, an upgrade or neither, and what the attributes beside `objects` say of it. A
//! plan and its apply both work this out, and have to agree.

use std::collections::BTreeSet;

use keelson_schema::Value;

use super::arguments::Arguments;
use super::first_apply::operation_of_create;
use super::hooks;
use super::order::Turn;
use super::placement::Wanted;
use super::record::Rendering;
use super::source::{Document, Hook};
use super::state::key::key_of;
use super::state::{Operation, Outputs, RecordStatus};
use super::steps::{Installed, Step};
use crate::kubernetes::client::Cluster;
use crate::kubernetes::session::Session;

/// A source beside what the bundle has installed. The steps that change have been looked at.
#[derive(Clone, Copy)]
pub struct Course<'a> {
    pub installed: Installed<'a>,
    pub arguments: Arguments<'a>,
    pub steps: &'a [Step<'a>],
    pub hooks: &'a [Document],
    pub rendering: Option<&'a Rendering>,
    /// Some of the bundle's objects leave it.
    pub prunes: bool,
}

/// What a bundle needs its record for.
#[derive(Clone, Copy, PartialEq)]
pub enum RecordNeed {
    None,
    /// Only to tell whether a hook has changed, and to run delete hooks. Credentials that cannot write it will do.
    ForHooks,
    /// It cannot plan without.
    Vital,
}

/// Gives the keys of a source's objects and hooks. A member that has become a hook is not pruned.
pub fn declared_keys(keys: &BTreeSet<String>, hooks: &[Document]) -> BTreeSet<String> {
    keys.iter().cloned().chain(hooks.iter().map(|hook| key_of(&hook.reference))).collect()
}

impl Course<'_> {
    /// Gives the operation whose hooks are to run. Without upgrade hooks, it does not look for an upgrade.
    pub async fn operation(self, session: &Session, cluster: &Cluster) -> Option<Operation> {
        let Installed { history, is_create, .. } = self.installed;
        let unfinished = if is_create && history.release.is_none() {
            let found = self.steps.iter().filter_map(|step| step.lookup.live()).collect();
            operation_of_create(session, cluster, self.arguments, found).await
        } else {
            history.unfinished
        };
        if unfinished.is_some() || bodies(self.hooks, is_upgrade_hook).is_empty() {
            return unfinished;
        }
        let is_upgrade =
            self.prunes || self.changes_an_object(cluster).await || self.changes_an_upgrade_hook(cluster).await;
        is_upgrade.then_some(Operation::Upgrade)
    }

    async fn changes_an_object(self, cluster: &Cluster) -> bool {
        for step in self.steps.iter().filter(|step| step.is_changed && !step.has_already_run()) {
            let Some(live) = step.lookup.live() else { return true };
            // Helm does not upgrade the CRDs that a move finds outdated, so that is no upgrade.
            let is_catching_up =
                self.installed.history.release.is_some() && step.member.is_none() && live.target.is_definition();
            if !is_catching_up && !self.installed.changes_by_source(cluster, step, live).await.is_empty() {
                return true;
            }
        }
        false
    }

    async fn changes_an_upgrade_hook(self, cluster: &Cluster) -> bool {
        let Installed { history, state, is_create, .. } = self.installed;
        if is_create || history.release.is_some() {
            return false;
        }
        if state.applied.record != RecordStatus::Unwritten {
            return bodies(self.hooks, is_upgrade_hook) != bodies(history.hooks(), is_upgrade_hook);
        }

        // 0.1.0 held hooks as members, which can be compared as objects are.
        let upgrade_hooks =
            self.hooks.iter().filter(|document| document.hook().is_some_and(|hook| is_upgrade_hook(&hook)));
        let wanted = upgrade_hooks.map(|hook| Wanted {
            key: key_of(&hook.reference),
            document: hook.clone(),
            turn: Turn::default(),
        });
        let mut steps = self.installed.draft(wanted.filter(|each| state.shown.contains_key(&each.key)).collect());
        self.installed.look(cluster, steps.iter_mut().filter(|step| step.is_changed).collect()).await;
        steps.iter().any(|step| step.is_changed && !step.has_already_run())
    }

    pub fn record_need(self) -> RecordNeed {
        let has_partly_shown = self.steps.iter().any(|step| step.wanted.document.is_partly_shown());
        if self.arguments.has_chart || self.arguments.rolls_back || has_partly_shown {
            RecordNeed::Vital
        } else if !bodies(self.hooks, outlasts_install).is_empty() {
            RecordNeed::ForHooks
        } else {
            RecordNeed::None
        }
    }

    fn is_record_outdated(self) -> bool {
        let Installed { history, state, .. } = self.installed;
        let Some(record) = &history.record else {
            return match self.record_need() {
                RecordNeed::Vital => true,
                RecordNeed::ForHooks => state.applied.record != RecordStatus::Unwritten,
                RecordNeed::None => false,
            };
        };
        let inputs = |rendering: Option<&Rendering>| rendering.map(|rendering| rendering.inputs.clone());
        inputs(record.rendering.as_ref()) != inputs(self.rendering)
            || bodies(&record.hooks, outlasts_install) != bodies(self.hooks, outlasts_install)
    }

    /// Gives the outputs after an apply that succeeds. `prior` is the state.
    pub fn outputs(self, operation: Option<Operation>, prior: &Value) -> Outputs {
        let Installed { history, outlines, is_create, .. } = self.installed;
        let running = operation.map(|operation| hooks::names(self.hooks, operation)).unwrap_or_default();
        let Outputs { mut revision, mut hooks, shared_fields, .. } = Outputs::of(prior);

        let is_counted = self.record_need() != RecordNeed::None || !self.hooks.is_empty() || !revision.is_null();
        let changes = is_create
            || self.prunes
            || !running.is_empty()
            || self.steps.iter().any(|step| step.is_changed)
            || self.is_record_outdated();
        if is_counted && changes {
            revision = Value::Int(history.next_revision());
            hooks = self.hooks_after(running, history.next_revision(), &hooks);
        }

        let shared_fields = outlines.shared_fields(history.outlines(), &shared_fields);
        let resolved_chart = self.rendering.map(|rendering| rendering.resolved.as_str().into()).unwrap_or_default();
        Outputs { revision, hooks, shared_fields, resolved_chart }
    }

    /// Gives the attribute `hooks`. Those that do not run stay as they are, so that a plan shows only the others.
    fn hooks_after(self, running: Vec<String>, revision: i64, prior: &Value) -> Value {
        let declared =
            [Operation::Install, Operation::Upgrade].map(|operation| hooks::names(self.hooks, operation)).concat();
        let mut hooks = prior.as_map().cloned().unwrap_or_default();
        hooks.retain(|name, _| declared.contains(name));
        hooks.extend(running.into_iter().map(|name| (name, Value::String(format!("revision {revision}")))));
        if hooks.is_empty() { Value::Null } else { Value::Map(hooks) }
    }
}

fn is_upgrade_hook(hook: &Hook) -> bool {
    hook.runs_in(Operation::Upgrade)
}

fn outlasts_install(hook: &Hook) -> bool {
    !hook.is_only_for_install()
}

/// Gives the bodies of the hooks that `is_wanted` picks, in an order that does not depend on the source's.
fn bodies(hooks: &[Document], is_wanted: fn(&Hook) -> bool) -> BTreeSet<String> {
    let picked = hooks.iter().filter(|document| document.hook().is_some_and(|hook| is_wanted(&hook)));
    picked.map(|document| document.body.to_string()).collect()
}
