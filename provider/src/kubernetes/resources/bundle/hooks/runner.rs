//! Runs the hooks of one event: one at a time, each to its end, and then deletes what their policies name.

use std::collections::{BTreeMap, BTreeSet};

use generated::kubernetes::Data;
use keelson_schema::{Diagnostic, Json};

use crate::kubernetes::engine::delete::{Going, Impact};
use crate::kubernetes::engine::ready::{Scope, Waiter};
use crate::kubernetes::engine::write::{PrerequisiteWait, Written};
use crate::kubernetes::kinds::readiness::completion;
use crate::kubernetes::kinds::secret::is_secret;
use crate::kubernetes::object::owners::OwnerIndex;
use crate::kubernetes::object::{Live, carry_over};
use crate::kubernetes::resources::bundle::arguments::Arguments;
use crate::kubernetes::resources::bundle::context::{Context, has_error};
use crate::kubernetes::resources::bundle::lookup::{self, Lookup};
use crate::kubernetes::resources::bundle::observe::intent;
use crate::kubernetes::resources::bundle::source::{Document, Hook};
use crate::kubernetes::resources::bundle::state::key::key_of;
use crate::kubernetes::resources::bundle::state::marks::{Marks, bears};

#[derive(Clone, Copy)]
pub struct HookRunner<'a> {
    pub context: Context<'a>,
    pub arguments: Arguments<'a>,
    pub marks: Marks<'a>,
    /// The keys of the bundle's ordinary objects. A hook may have one too.
    pub objects: &'a BTreeSet<String>,
}

/// A hook whose object has been written.
struct Started {
    live: Live,
    /// Deleting it loses nothing that was there before.
    is_disposable: bool,
    diagnostics: Vec<Diagnostic>,
}

impl HookRunner<'_> {
    /// Runs these hooks until one fails. It takes each object that it deletes out of `left`, which has them by key.
    pub async fn run(self, hooks: &[Document], left: &mut BTreeMap<String, String>) -> Vec<Diagnostic> {
        let mut diagnostics = Vec::new();
        let mut spent = Vec::new();
        for document in hooks {
            let hook = document.hook().unwrap_or_default();
            match document.with_redaction(&Json::Null, Box::pin(self.run_one(document, &hook))).await {
                Ok(None) => {}
                Ok(Some(started)) => {
                    let has_failed = has_error(&started.diagnostics);
                    let is_spent = if has_failed { hook.is_deleted_on_failure } else { hook.is_deleted_on_success };
                    if is_spent && started.is_disposable {
                        spent.push(started.live);
                    }
                    diagnostics.extend(started.diagnostics.into_iter().map(|each| document.locate(each)));
                }
                Err(error) => diagnostics.push(document.locate(error)),
            }
            if has_error(&diagnostics) {
                break;
            }
        }

        // A later hook may have needed them, as a Job does its account. Their time is not the hooks', which may be up.
        let context = Context { started: std::time::Instant::now(), ..self.context };
        if context.check_not_interrupted().is_err() {
            return diagnostics;
        }
        for live in spent.iter().rev() {
            match context.delete(live).await {
                Ok(()) => {
                    left.remove(&key_of(&live.target));
                }
                Err(error) => diagnostics.push(error),
            }
        }
        diagnostics
    }

    /// Writes a hook's object, and waits for its end. `None` if the object that is there stays as it is.
    async fn run_one(self, document: &Document, hook: &Hook) -> Result<Option<Started>, Diagnostic> {
        let Context { session, cluster, timeout, started } = self.context;
        self.context.check_not_interrupted()?;
        let target =
            PrerequisiteWait::of_write(session, timeout).await_kind(cluster, &document.reference, "create").await?;
        let check = completion(&target.traits());

        let mut body = document.body.clone();
        let mut live = match lookup::by_name(cluster, target).await {
            Lookup::Failed(unread) => return Err(unread.error),
            lookup => lookup.live().cloned(),
        };
        if let Some(found) = &live {
            if self.leaves_alone(hook, found) {
                return Ok(None);
            }
            self.check_not_anothers(found)?;
            carry_over(&document.kept, &found.object, &mut body);
            // A Job that has failed or is stuck can only be tried again as a new one.
            if check.is_some() || (hook.is_deleted_before && self.may_delete(hook, found).await) {
                self.context.delete(found).await?;
                live = None;
            }
        }

        let intent = intent(&document.reference, Json::Null, body, self.marks, live.as_ref());
        let Written { target, mut object, mut diagnostics, .. } = match live {
            Some(_) => intent.update(session, timeout).await?,
            None => intent.create(session, timeout, key_of).await?,
        };
        if let Some(check) = check
            && !has_error(&diagnostics)
        {
            let mut waiter = Waiter::new(session, cluster, target.clone(), object, timeout).since(started).for_hook();
            diagnostics.extend(waiter.until("complete", Scope::of(&target), check).await.err());
            object = waiter.latest;
        }
        let is_new = live.is_none();
        let live = Live { target, object };
        let is_disposable = (is_new && !live.target.is_container()) || self.may_delete(hook, &live).await;
        Ok(Some(Started { live, is_disposable, diagnostics }))
    }

    /// Tells whether a policy may delete an object that this run has not made. A StatefulSet or a custom resource goes only
    /// by a policy that is written out, and if it takes no data with it.
    async fn may_delete(self, hook: &Hook, live: &Live) -> bool {
        match live.target.traits().data {
            Data::None => true,
            Data::Claims | Data::Unknown if hook.has_policy => {
                let impact = Impact::of(self.context.cluster, &OwnerIndex::default(), live, &Going::default()).await;
                !impact.has_objects() && impact.unchecked.is_none()
            }
            _ => false,
        }
    }

    /// Tells whether `live` is the ordinary object of a hook's name, or a Secret that an install has made to last.
    fn leaves_alone(self, hook: &Hook, live: &Live) -> bool {
        let is_ordinary = self.objects.contains(&key_of(&live.target)) && Hook::of(&live.object).is_none();
        is_ordinary || (is_secret(&live.object) && hook.is_only_for_install() && !hook.is_deleted_on_success)
    }

    /// Fails unless `live` is the bundle's, or what a hook of no other bundle has left.
    fn check_not_anothers(self, live: &Live) -> Result<(), Diagnostic> {
        let found = Marks::of(&live.object);
        let is_of_no_other = found.token.is_empty() || found.identity() == self.marks.identity();
        if self.arguments.adopts
            || bears(live, self.marks.token)
            || (is_of_no_other && Hook::of(&live.object).is_some())
        {
            return Ok(());
        }
        let detail = "An object of that name exists, and is neither this bundle's nor what a hook has left. To have the hook \
                      replace it, set adopt = true. To do without the hook, name it in exclude.";
        Err(Diagnostic::error(format!("Cannot run the hook {}", live.target), detail))
    }
}
