//! The rules that keep a plan from losing data, whichever type made it.

use keelson_schema::{Diagnostic, Json};

use super::{Draft, Request};
use crate::advice::not_ours;
use crate::kubernetes::holdings::Holder;
use crate::kubernetes::stateful_set::{self, templates};
use crate::kubernetes::target::Reference;

impl<'a> Request<'a> {
    /// The object in the state. `None` for a create, and for a type that stands for no whole object.
    pub fn holder(self) -> Option<Holder<'a>> {
        let reference = self.resource.reference(self.prior)?;
        let stored = if reference.is_stateful_set() { self.resource.stored_object(self.prior) } else { Json::Null };
        Some(Holder { session: self.session, reference, stored })
    }

    pub(super) async fn review(self, draft: &mut Draft, predecessor: Option<Reference>) -> Result<(), Diagnostic> {
        let subject = self.resource.configured_reference(self.config);
        let stored = self.resource.reference(self.prior);
        if draft.state != *self.prior {
            let names = [&subject, &stored].into_iter().flatten().map(|each| (each.kind.clone(), each.name.clone()));
            self.session.notes().planned.extend(names);
        }
        if self.prior.is_null() {
            return self.review_create(draft, predecessor, subject).await;
        }
        if draft.state != *self.prior
            && let Some(holder) = self.holder()
        {
            if self.config.is_null() {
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
        draft.private.pending.predecessor = stored.filter(|_| !self.config.is_null());
        let refusals = std::mem::take(&mut draft.refusals);
        draft.diagnostics.extend(draft.private.pending.defer(refusals, self.resource.names().first().unwrap_or(&"")));
        Ok(())
    }

    async fn review_create(
        self,
        draft: &mut Draft,
        predecessor: Option<Reference>,
        subject: Option<Reference>,
    ) -> Result<(), Diagnostic> {
        // A tainted resource is planned as a new one, with nothing to show that its object is to go.
        let tainted = subject.and_then(|subject| Some((*self.session.notes().stored.get(&subject.key())?, subject)));
        let (is_recreated, reference) = match (predecessor, tainted) {
            (Some(predecessor), _) => (draft.private.is_recreated, predecessor),
            (None, Some(tainted)) => tainted,
            (None, None) => return Ok(()),
        };
        let holder = Holder { session: self.session, reference, stored: Json::Null };
        refuse_if_anothers(&holder, is_recreated).await?;
        draft.diagnostics.extend(self.try_successor(&holder.reference).await);
        draft.diagnostics.extend(holder.warning("Replacing").await);
        Ok(())
    }

    async fn review_change(self, draft: &mut Draft, holder: &Holder<'_>) {
        let Some(forcing) = draft.replace.first().cloned() else {
            if holder.reference.is_stateful_set() && self.resource.plans_new_uid(self.prior, &draft.state) {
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
        let outlook = stateful_set::foresee(live, templates(&self.resource.configured_object(self.config)));
        if outlook.is_error() { &mut draft.refusals } else { &mut draft.diagnostics }.push(outlook);
    }
}

async fn refuse_if_anothers(holder: &Holder<'_>, is_recreated: bool) -> Result<(), Diagnostic> {
    if is_recreated && holder.holds_data().await { Err(not_ours(&holder.reference)) } else { Ok(()) }
}
