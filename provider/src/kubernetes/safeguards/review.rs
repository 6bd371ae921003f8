//! The rules that keep a plan from losing data, whichever type made it.

use keelson_schema::{Diagnostic, Json, Plan, Value};

use super::private::ObjectPrivate;
use super::replacement::ReplacementTrial;
use super::whole_object::WholeObject;
use crate::common::advice::{not_ours, undecided};
use crate::common::{Draft, PlanRequest};
use crate::kubernetes::engine::change::{Replacement, refuse_collateral};
use crate::kubernetes::engine::delete::Forecast;
use crate::kubernetes::engine::write::as_sent;
use crate::kubernetes::kinds::rules::{self, Edit};
use crate::kubernetes::kinds::stateful_set;
use crate::kubernetes::object::Reference;
use crate::kubernetes::object::patched::{PatchedPlaces, conflict};
use crate::kubernetes::session::Session;

/// One plan of a whole object.
pub struct Review<'a, T: WholeObject> {
    pub session: &'a Session,
    pub resource: &'a T,
    pub request: PlanRequest<'a, T::Private>,
}

impl<'a, T: WholeObject> Review<'a, T> {
    /// Whether the object in the state holds data.
    pub async fn holds_data(&self) -> bool {
        match self.forecast() {
            Some(forecast) => forecast.holds_data().await,
            None => false,
        }
    }

    /// Plans with `walk`, but replaces nothing that holds data on account of a value that is not known yet.
    pub async fn plan_without_guessing(
        &self,
        draft: &mut Draft<T::Private>,
        walk: impl Fn(&Value, &T::Private) -> Plan + Send,
    ) -> Plan {
        let PlanRequest { prior, config, .. } = self.request;
        let mut plan = walk(config, &draft.private);
        if !plan.replace.is_empty() && config.has_unknown() && self.holds_data().await {
            plan.replace = walk(&config.assume_unchanged(prior), &draft.private).replace;
            if plan.replace.is_empty() {
                draft.diagnostics.extend(self.stored().map(undecided));
            }
        }
        plan.refuse_replacing_for_drift();
        plan
    }

    /// Holds a finished draft to the rules, and adds what it is to say about data.
    pub(super) async fn check(&self, draft: &mut Draft<T::Private>) -> Result<(), Diagnostic> {
        let PlanRequest { prior, config, .. } = self.request;
        let configured = if config.is_null() { None } else { self.resource.configured_reference(config) };
        let is_changed = draft.state != *prior;
        if is_changed {
            for reference in configured.iter().chain(&self.stored()) {
                self.session.note_planned(reference);
            }
        }
        draft.diagnostics.extend(self.check_moves(configured.as_ref()));
        if prior.is_null() {
            return self.review_create(draft, configured).await;
        }

        if !config.is_null() {
            // Even an unchanged object may be about to be replaced, by -replace or replace_triggered_by.
            draft.pending.predecessor = self.stored();
        }
        if is_changed && let Some(forecast) = self.forecast() {
            if config.is_null() {
                refuse_if_anothers(&forecast, draft.private.object().is_recreated).await?;
                draft.diagnostics.extend(forecast.warning("Deleting", &forecast.impact_on_others().await));
            } else {
                draft.diagnostics.extend(self.conflict_with_patches(&forecast.reference));
                self.review_change(draft, &forecast).await;
            }
        }
        Ok(())
    }

    /// Notes the object that is configured or destroyed, which a bundle may be pruning or taking on.
    fn check_moves(&self, configured: Option<&Reference>) -> Vec<Diagnostic> {
        if self.request.config.is_null() {
            return self.stored().map(|it| self.session.check_moves(|moves| moves.destroy(&it))).unwrap_or_default();
        }
        configured.map(|it| self.session.check_moves(|moves| moves.configure(it))).unwrap_or_default()
    }

    fn conflict_with_patches(&self, reference: &Reference) -> Option<Diagnostic> {
        let live = self.session.notes().live_with_patches.remove(&reference.key())?;
        let configured = as_sent(&self.resource.configured_object(self.request.config));
        let manager = self.resource.manager(self.request.prior);
        conflict(reference, &PatchedPlaces::find(reference, &configured, &live, Some(&manager)).overruled)
    }

    /// Gives the object in the state. `None` for a create.
    fn stored(&self) -> Option<Reference> {
        let prior = self.request.prior;
        if prior.is_null() { None } else { self.resource.reference(prior).ok() }
    }

    fn forecast(&self) -> Option<Forecast<'a>> {
        let reference = self.stored()?;
        // Only the rules about a set's claims look at the stored object, which takes time to make.
        let stored = if rules::can_remake(&reference.traits()) {
            self.resource.stored_object(self.request.prior)
        } else {
            Json::Null
        };
        Some(Forecast { session: self.session, reference, stored })
    }

    async fn review_create(
        &self,
        draft: &mut Draft<T::Private>,
        configured: Option<Reference>,
    ) -> Result<(), Diagnostic> {
        let PlanRequest { config, private, pending, .. } = self.request;
        let (reference, is_recreated) = match (&pending.predecessor, configured) {
            (Some(predecessor), _) => (predecessor.clone(), private.object().is_recreated),
            // A tainted resource is planned as a new one, with nothing to show that its object is to go.
            (None, Some(configured)) => {
                let Some(is_recreated) = self.session.notes().stored.get(&configured.key()).copied() else {
                    return Ok(());
                };
                (configured, is_recreated)
            }
            (None, None) => return Ok(()),
        };
        let forecast = Forecast { session: self.session, reference, stored: Json::Null };
        refuse_if_anothers(&forecast, is_recreated).await?;
        let trial = ReplacementTrial { session: self.session, resource: self.resource, config };
        draft.diagnostics.extend(trial.run(&forecast.reference).await);

        if pending.predecessor.is_none() {
            draft.diagnostics.extend(forecast.warning("Replacing", &forecast.impact().await));
        } else if !pending.has_named_impact {
            draft.diagnostics.extend(refuse_unshown_impact(&forecast).await);
        }
        Ok(())
    }

    async fn review_change(&self, draft: &mut Draft<T::Private>, forecast: &Forecast<'_>) {
        if let Some(forcing) = draft.replace.first().cloned() {
            match self.review_replacement(forecast).await {
                Ok(warning) => {
                    draft.refusals.clear();
                    draft.diagnostics.extend(warning);
                }
                Err(refusal) => {
                    draft.refusals.push(refusal.at(forcing));
                    draft.replace.clear();
                }
            }
        } else if rules::can_remake(&forecast.reference.traits())
            && self.resource.plans_new_uid(self.request.prior, &draft.state)
        {
            self.review_remake(draft, forecast).await;
        }

        // A refusal says that -replace overrides it, so it has to say what that would take.
        let action = if !draft.replace.is_empty() {
            "Replacing"
        } else if !draft.refusals.is_empty() {
            "With -replace, replacing"
        } else {
            return;
        };
        draft.diagnostics.extend(forecast.warning(action, &forecast.impact().await));
        draft.pending.has_named_impact = true;
    }

    /// Refuses a replacement that would lose what others have. Gives a warning of anything else that it loses.
    async fn review_replacement(&self, forecast: &Forecast<'_>) -> Result<Option<Diagnostic>, Diagnostic> {
        let reference = &forecast.reference;
        if let Some(collateral) = forecast.collateral().await {
            return Err(refuse_collateral(reference, &collateral));
        }
        if !Replacement::may_lose(reference) {
            return Ok(None);
        }
        let live = match self.session.ask_best_effort(|cluster| reference.fetch(cluster)).await {
            Some(Ok(Some((_, live)))) => live,
            Some(Err(error)) => return Replacement::refuse_unread(reference, &error).map_or(Ok(None), Err),
            // It is gone, or the cluster is not known yet.
            Some(Ok(None)) | None => return Ok(None),
        };

        let PlanRequest { prior, config, private, .. } = self.request;
        let old = self.resource.sent_object(prior, private);
        let new = self.resource.configured_object(&config.assume_unchanged(prior));
        let manager = self.resource.manager(prior);
        let replacement =
            Replacement { reference, edit: Edit { old: &old, new: &new, live: &live }, manager: &manager };
        match replacement.refuse_losing_entries(&self.session.settings) {
            Some(refusal) => Err(refusal),
            None => Ok(replacement.warn_of_lost_scale()),
        }
    }

    async fn review_remake(&self, draft: &mut Draft<T::Private>, forecast: &Forecast<'_>) {
        let found = self.session.ask_best_effort(|cluster| forecast.reference.fetch(cluster)).await;
        let live = match &found {
            Some(Ok(Some((_, live)))) => live,
            _ => &forecast.stored,
        };
        match stateful_set::review_remake(live, &self.resource.configured_object(self.request.config)) {
            Ok(warning) => draft.diagnostics.push(warning),
            Err(refusal) => draft.refusals.push(refusal),
        }
    }
}

async fn refuse_if_anothers(forecast: &Forecast<'_>, is_recreated: bool) -> Result<(), Diagnostic> {
    if is_recreated && forecast.holds_data().await { Err(not_ours(&forecast.reference)) } else { Ok(()) }
}

/// Refuses a replacement that would take other objects, since Terraform would drop a warning that names them.
async fn refuse_unshown_impact(forecast: &Forecast<'_>) -> Option<Diagnostic> {
    let impact = forecast.impact().await;
    if impact.is_none() {
        return None;
    }
    let advice = "Terraform shows no warning about a replacement that -replace or replace_triggered_by asks for, so it is \
                  refused. Only if they may be lost, destroy this resource first with -target, whose plan names them.";
    Some(Diagnostic::error(
        format!("Replacing {} would delete {impact}", forecast.reference),
        impact.with_cause(advice),
    ))
}
