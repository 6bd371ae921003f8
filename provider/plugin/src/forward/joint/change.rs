//! Plans and applies the change of a resource, by the side that can.

use std::collections::BTreeSet;

use keelson_schema::{Diagnostic, Value};

use super::record::{Private, ServedBy, noted};
use super::{Joint, has_error};
use crate::dispatch::{decode, dynamic};
use crate::forward::union::{Computed, Place, Side};
use crate::grpc::Failure;
use crate::method::Method;
use crate::{Provider, publish, wire};

/// A plan's request, with its values decoded.
#[derive(Clone)]
struct Planning<'a> {
    request: &'a wire::PlanRequest,
    prior: Value,
    proposed: Value,
    config: Value,
    private: Private,
}

impl<P: Provider> Joint<'_, P> {
    pub(super) async fn plan(&self, request: wire::PlanRequest) -> Result<wire::PlanResponse, Failure> {
        let planning = &Planning {
            prior: decode(request.prior_state.clone())?,
            proposed: decode(request.proposed_state.clone())?,
            config: decode(request.config.clone())?,
            private: Private::decode(&request.prior_private),
            request: &request,
        };
        if planning.config.is_null() {
            return self.plan_of_delete(planning).await;
        }

        let is_written = self.written_by_user(planning);
        let written = self.paths_beyond(&planning.config, Side::Ours, &is_written);
        if !written.is_empty() {
            self.check_forwardable(&planning.config, &written, &is_written)?;
            return Ok(self.with_warning(self.plan_by_them(planning).await?, &written));
        }
        match self.plan_of_removal(planning).await? {
            Some(reply) => Ok(reply),
            None => self.plan_by(ServedBy::Us, planning).await,
        }
    }

    /// Tells a place that the user has written from one that `ignore_changes` has copied from the state. Terraform
    /// validates the configuration as it is written, just before it plans.
    fn written_by_user(&self, planning: &Planning<'_>) -> impl Fn(&Place) -> bool {
        let held = [Side::Ours, Side::Theirs].map(|side| self.shared.union.beyond(&planning.prior, side));
        let held: BTreeSet<_> = held.into_iter().flatten().map(|place| (place.path, place.value.clone())).collect();
        let validated = &self.shared.validated;
        move |place| {
            let entry = (place.path.clone(), place.value.clone());
            place.is_given() && (!held.contains(&entry) || validated.lock().contains(&entry))
        }
    }

    /// Ours refuses to delete what is protected, whoever then deletes. Theirs would refuse only in the apply.
    async fn plan_of_delete(&self, planning: &Planning<'_>) -> Result<wire::PlanResponse, Failure> {
        let ours = self.plan_by(ServedBy::Us, planning).await?;
        if has_error(&ours.diagnostics) || self.side_of_state(&planning.prior, &planning.private) == Side::Ours {
            return Ok(ours);
        }
        self.plan_by(ServedBy::Them, planning).await
    }

    /// Gives their plan, if it takes away a value that only they have. Only they know whether it is their default.
    async fn plan_of_removal(&self, planning: &Planning<'_>) -> Result<Option<wire::PlanResponse>, Failure> {
        let mut in_use = self.shared.union.beyond(&planning.prior, Side::Ours);
        // What becomes of a whole item that is not configured, such as a pool, is ours to say.
        let is_in_configured_item = |place: &Place| place.item.is_none_or(|name| has_item(&planning.config, name));
        in_use.retain(|place| place.is_in_use() && !place.is_computed && is_in_configured_item(place));
        if in_use.is_empty() || planning.private.served_by == Some(ServedBy::Us) {
            return Ok(None);
        }

        let reply = self.plan_by_them(planning).await?;
        if has_error(&reply.diagnostics) {
            return Ok(Some(reply));
        }
        let planned = decode(reply.state.clone())?;
        let after = self.shared.union.beyond(&planned, Side::Ours);
        let stays = |before: &Place| {
            after.iter().any(|now| now.path == before.path && [before.value, &Value::Unknown].contains(&now.value))
        };
        let removed: Vec<_> = in_use.into_iter().filter(|place| !stays(place)).map(|place| place.path).collect();
        if removed.is_empty() {
            return Ok(None);
        }
        self.check_forwardable(&planning.config, &removed, self.written_by_user(planning))?;
        Ok(Some(self.with_warning(reply, &removed)))
    }

    async fn plan_by_them(&self, planning: &Planning<'_>) -> Result<wire::PlanResponse, Failure> {
        if planning.prior.is_null() || planning.private.served_by == Some(ServedBy::Them) {
            return self.plan_by(ServedBy::Them, planning).await;
        }

        // Against a value that is out of date, they could replace the resource for one that it already has.
        let views = self.views(&planning.prior).await?;
        let proposed = views.proposed_to_them(&planning.proposed, &planning.config);
        let in_their_terms = Planning { prior: views.theirs.clone(), proposed, ..planning.clone() };
        let mut reply = self.plan_by(ServedBy::ThemFromNow, &in_their_terms).await?;
        if has_error(&reply.diagnostics) {
            return Ok(reply);
        }
        if !reply.requires_replace.is_empty() {
            self.check_replacement(planning, &in_their_terms).await?;
            return Ok(reply);
        }

        let planned = views.in_our_terms(&decode(reply.state)?);
        reply.state = dynamic(&planned);
        if planned == planning.prior && self.has_drifted(&planning.config, &planned, &views.ours) {
            let detail = format!(
                "A value that only {} has was changed outside Terraform, which this plan cannot show. The next change to \
                 the resource puts it right.",
                self.backing.title
            );
            let warning =
                Diagnostic::warning(format!("This {} differs from its configuration", self.type_name), detail);
            reply.diagnostics.extend(publish::diagnostics([warning]));
        }
        Ok(reply)
    }

    /// Fails if they would replace a resource that we have served for the sake of something that we would not, such as
    /// the order of its blocks. Setting a new attribute must not bring that about.
    async fn check_replacement(&self, planning: &Planning<'_>, in_their_terms: &Planning<'_>) -> Result<(), Failure> {
        let written = self.paths_beyond(&planning.config, Side::Ours, self.written_by_user(planning));
        if written.is_empty() || self.side_of_state(&planning.prior, &planning.private) == Side::Theirs {
            return Ok(());
        }
        let without_theirs = Planning {
            proposed: self.with_part_from(Side::Theirs, &in_their_terms.proposed, &in_their_terms.prior),
            config: self.with_part_from(Side::Theirs, &planning.config, &Value::Null),
            ..in_their_terms.clone()
        };
        let theirs = self.plan_by(ServedBy::ThemFromNow, &without_theirs).await?;
        let is_for_their_attribute = theirs.requires_replace.is_empty() && !has_error(&theirs.diagnostics);
        if is_for_their_attribute || !self.plan_by(ServedBy::Us, planning).await?.requires_replace.is_empty() {
            return Ok(());
        }

        let title = &self.backing.title;
        let detail = format!(
            "It now sets {}, which only {title} has. That would replace it for something else that Keelson does not. \
             Apply any other change first, and keep repeated blocks in the order in which they were created.",
            written.join(", ")
        );
        Err(Diagnostic::error(format!("{title} would replace this {}", self.type_name), detail).into())
    }

    /// Whether a value that `config` sets, and only they have, differs between two states.
    fn has_drifted(&self, config: &Value, planned: &Value, refreshed: &Value) -> bool {
        let given = self.paths_beyond(config, Side::Ours, Place::is_given);
        let in_use = |state| {
            let places = self.shared.union.beyond(state, Side::Ours).into_iter();
            let in_use = places.filter(|place| place.is_in_use() && given.contains(&place.path));
            in_use.map(|place| (place.path, place.value)).collect::<Vec<_>>()
        };
        in_use(planned) != in_use(refreshed)
    }

    async fn plan_by(
        &self,
        served_by: ServedBy,
        Planning { request, prior, proposed, config, private }: &Planning<'_>,
    ) -> Result<wire::PlanResponse, Failure> {
        let side = served_by.side();
        let own_request = wire::PlanRequest {
            prior_state: self.project(prior, side),
            proposed_state: self.project(proposed, side),
            config: self.project(config, side),
            prior_private: private.for_side(side),
            prior_identity: self.identity_for(side, &request.prior_identity),
            ..(*request).clone()
        };
        let mut reply: wire::PlanResponse = self.ask(side, Method::PlanResourceChange, &own_request).await?;

        // They are asked for their part of what we create. Ours stays null in what they create.
        let computed = if prior.is_null() && side == Side::Ours { Computed::Unknown } else { Computed::Null };
        reply.state = self.lift_as(reply.state, side, &[prior, config], computed)?;
        reply.private = noted(reply.private, Some(served_by));
        if reply.identity.is_none() && !prior.is_null() && !config.is_null() {
            reply.identity = request.prior_identity.clone();
        }
        for path in &mut reply.requires_replace {
            self.shared.union.shorten(path);
        }
        Ok(reply)
    }

    fn with_warning(&self, mut reply: wire::PlanResponse, paths: &[String]) -> wire::PlanResponse {
        let title = &self.backing.title;
        let summary = format!("{title} serves this {}, for {}", self.type_name, paths.join(", "));
        let detail = "Keelson lacks that, so this resource is planned and applied as it would be without Keelson. A newer \
                      Keelson may have it.";
        reply.diagnostics.extend(publish::diagnostics([Diagnostic::warning(summary, detail)]));
        reply
    }

    pub(super) async fn apply(&self, request: wire::ApplyRequest) -> Result<wire::ApplyResponse, Failure> {
        let mut prior = decode(request.prior_state.clone())?;
        let mut planned = decode(request.planned_state.clone())?;
        let private = Private::decode(&request.planned_private);
        let side = self.side_of_state(&prior, &private);
        if private.served_by == Some(ServedBy::ThemFromNow) && !prior.is_null() {
            let views = match self.views(&prior).await {
                Ok(views) => views,
                Err(failure) => return unapplied(request, failure),
            };
            planned = views.in_their_terms(&planned);
            prior = views.theirs;
        }

        let own_request = wire::ApplyRequest {
            prior_state: self.project(&prior, side),
            planned_state: self.project(&planned, side),
            config: self.project(&decode(request.config.clone())?, side),
            planned_private: private.for_side(side),
            planned_identity: self.identity_for(side, &request.planned_identity),
            ..request.clone()
        };
        let mut reply: wire::ApplyResponse = self.ask(side, Method::ApplyResourceChange, &own_request).await?;

        // A delete that fails gives the prior state back.
        let earlier = if planned.is_null() { &prior } else { &planned };
        let mut state = decode(self.lift(reply.state, side, &[earlier])?)?;
        if prior.is_null() && side == Side::Ours && !has_error(&reply.diagnostics) {
            state = self.completed(state).await;
        }
        if !state.is_null() {
            reply.private = noted(reply.private, Some(ServedBy::of(side)));
            reply.identity = reply.identity.or(request.planned_identity);
        }
        reply.state = dynamic(&state);
        Ok(reply)
    }
}

/// Whether one of a resource's lists has an item of this name.
fn has_item(config: &Value, name: &str) -> bool {
    let mut items = config.as_map().into_iter().flatten().flat_map(|(_, list)| list.as_list());
    items.any(|item| item.get("name").as_str() == Some(name))
}

/// Gives the reply of an apply that has failed before it began.
fn unapplied(request: wire::ApplyRequest, failure: Failure) -> Result<wire::ApplyResponse, Failure> {
    let Failure::Diagnostics(diagnostics) = failure else { return Err(failure) };
    Ok(wire::ApplyResponse {
        state: request.prior_state,
        identity: request.planned_identity,
        diagnostics,
        ..Default::default()
    })
}
