//! The rules that keep a plan from losing data, whichever type made it.

use keelson_schema::{Diagnostic, Json, Plan, Value};

use super::holdings::Holder;
use super::replacement::Trial;
use super::whole_object::WholeObject;
use crate::common::advice::{not_ours, undecided};
use crate::common::private::Private;
use crate::common::{Draft, PlanRequest};
use crate::kubernetes::object::Reference;
use crate::kubernetes::session::Session;
use crate::kubernetes::write::{foresee_remake, templates};

/// One plan of a whole object.
#[derive(Clone, Copy)]
pub struct Review<'a> {
    pub session: &'a Session,
    pub resource: &'a dyn WholeObject,
    pub request: PlanRequest<'a>,
}

impl<'a> Review<'a> {
    /// Whether the object in the state holds data.
    pub async fn holds_data(self) -> bool {
        match self.holder() {
            Some(holder) => holder.holds_data().await,
            None => false,
        }
    }

    /// Plans with `walk`, but replaces nothing that holds data on account of a value that is not known yet.
    pub async fn plan_without_guessing(
        self,
        draft: &mut Draft,
        walk: impl Fn(&Value, &Private) -> Plan + Send,
    ) -> Plan {
        let PlanRequest { prior, config, .. } = self.request;
        let mut plan = walk(config, &draft.private);
        if !plan.replace.is_empty() && config.has_unknown() && self.holds_data().await {
            plan.replace = walk(&config.assume_unchanged(prior), &draft.private).replace;
            draft.diagnostics.extend(self.stored().filter(|_| plan.replace.is_empty()).map(undecided));
        }
        plan.refuse_replacing_for_drift();
        plan
    }

    /// The object in the state. `None` for a create.
    fn stored(self) -> Option<Reference> {
        Some(self.request.prior).filter(|prior| !prior.is_null()).and_then(|prior| self.resource.reference(prior).ok())
    }

    fn holder(self) -> Option<Holder<'a>> {
        let (reference, prior) = (self.stored()?, self.request.prior);
        let stored = if reference.is_stateful_set() { self.resource.stored_object(prior) } else { Json::Null };
        Some(Holder { session: self.session, reference, stored })
    }

    /// Holds a finished draft to the rules, and adds what it is to say about data.
    pub(super) async fn check(self, draft: &mut Draft) -> Result<(), Diagnostic> {
        let PlanRequest { prior, config, .. } = self.request;
        let subject = if config.is_null() { None } else { self.resource.configured_reference(config) };
        let (stored, is_changed) = (self.stored(), draft.state != *prior);
        if is_changed {
            let names = [&subject, &stored].into_iter().flatten().map(|each| (each.kind.clone(), each.name.clone()));
            self.session.notes().planned.extend(names);
        }
        if prior.is_null() {
            return self.review_create(draft, subject).await;
        }
        if is_changed && let Some(holder) = self.holder() {
            if config.is_null() {
                refuse_if_anothers(&holder, draft.private.is_recreated).await?;
                draft.diagnostics.extend(holder.warning("Deleting").await);
            } else {
                self.review_change(draft, &holder).await;
                // Terraform shows no warning from the call that plans the create of a -replace.
                if !draft.refusals.is_empty() {
                    draft.diagnostics.extend(holder.warning("With -replace, replacing").await);
                }
            }
        }
        // Even an unchanged object may be about to be replaced, by -replace or replace_triggered_by.
        draft.private.pending.predecessor = stored.filter(|_| !config.is_null()).map(Into::into);
        Ok(())
    }

    async fn review_create(self, draft: &mut Draft, subject: Option<Reference>) -> Result<(), Diagnostic> {
        // A tainted resource is planned as a new one, with nothing to show that its object is to go.
        let tainted = subject.and_then(|subject| Some((*self.session.notes().stored.get(&subject.key())?, subject)));
        let (is_recreated, reference) = match (&self.request.pending.predecessor, tainted) {
            (Some(predecessor), _) => (self.request.private.is_recreated, predecessor.clone().into()),
            (None, Some(tainted)) => tainted,
            (None, None) => return Ok(()),
        };
        let holder = Holder { session: self.session, reference, stored: Json::Null };
        refuse_if_anothers(&holder, is_recreated).await?;
        let trial = Trial { session: self.session, resource: self.resource, config: self.request.config };
        draft.diagnostics.extend(trial.run(&holder.reference).await);
        draft.diagnostics.extend(holder.warning("Replacing").await);
        Ok(())
    }

    async fn review_change(self, draft: &mut Draft, holder: &Holder<'_>) {
        let Some(forcing) = draft.replace.first().cloned() else {
            if holder.reference.is_stateful_set() && self.resource.plans_new_uid(self.request.prior, &draft.state) {
                self.review_remake(draft, holder).await;
            }
            return;
        };
        if let Some(collateral) = holder.collateral().await {
            let detail = format!("The change takes a new object, and deleting this one would delete {collateral}.");
            draft
                .refusals
                .push(Diagnostic::error(format!("Cannot update {} in place", holder.reference), detail).at(forcing));
            draft.replace.clear();
        } else {
            draft.refusals.clear();
            draft.diagnostics.extend(holder.warning("Replacing").await);
        }
    }

    async fn review_remake(self, draft: &mut Draft, holder: &Holder<'_>) {
        let live = self.session.consult(|cluster| holder.reference.fetch(cluster)).await.and_then(Result::ok).flatten();
        let live = live.as_ref().map_or(&holder.stored, |(_, live)| live);
        let outlook = foresee_remake(live, templates(&self.resource.configured_object(self.request.config)));
        if outlook.is_error() { &mut draft.refusals } else { &mut draft.diagnostics }.push(outlook);
    }
}

async fn refuse_if_anothers(holder: &Holder<'_>, is_recreated: bool) -> Result<(), Diagnostic> {
    if is_recreated && holder.holds_data().await { Err(not_ours(&holder.reference)) } else { Ok(()) }
}
