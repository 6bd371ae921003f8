//! What a plan says about the objects that change: what each change takes.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::{Diagnostic, Json};

use super::Planner;
use super::displacement::Holders;
use crate::kubernetes::engine::change::{
    Decision, Replacement, Verdict, decide, decide_offline, not_in_place, refuse_collateral,
};
use crate::kubernetes::engine::delete::Forecast;
use crate::kubernetes::engine::{findings, in_parallel};
use crate::kubernetes::kinds::rules::{self, Edit};
use crate::kubernetes::kinds::{job, service, stateful_set, well_known};
use crate::kubernetes::resources::bundle::keep::asks_to_stay;
use crate::kubernetes::resources::bundle::lookup::Lookup;
use crate::kubernetes::resources::bundle::observe::intent;
use crate::kubernetes::resources::bundle::placement::{Scopes, kind_of};
use crate::kubernetes::resources::bundle::prune::is_anothers_data;
use crate::kubernetes::resources::bundle::steps::{Installed, Step};
use crate::kubernetes::session::Session;

/// With fewer new objects in a namespace, their dry runs cost no more than asking whether it exists.
const FEWEST_WORTH_ASKING: usize = 8;

impl Planner<'_> {
    /// Tries each change in a dry run.
    pub(super) async fn try_out(
        &mut self,
        installed: Installed<'_>,
        mut steps: Vec<&Step<'_>>,
        holders: &Holders,
        defined: &Scopes,
    ) {
        let session = self.session;
        let missing_namespaces = missing_namespaces(session, &steps).await;
        for step in steps.iter().filter(|step| matches!(step.lookup, Lookup::Absent)) {
            findings::note_absent(session, &step.wanted.document.reference);
        }
        steps.retain(|step| {
            let reference = &step.wanted.document.reference;
            let comes_with_its_definition = step.lookup.live().is_none()
                && defined.contains_key(&kind_of(reference))
                && session.is_changing_group(reference.group());
            // The server looks at nothing else of an object whose namespace is missing.
            let lacks_namespace = reference.built_in().is_some()
                && reference.namespace.as_ref().is_some_and(|namespace| missing_namespaces.contains(namespace));
            !comes_with_its_definition && !lacks_namespace
        });

        let verdicts = in_parallel(steps.clone(), |step| verdict_on(session, installed, step, holders)).await;
        for (step, verdict) in steps.into_iter().zip(verdicts) {
            for diagnostic in verdict.diagnostics {
                self.report(step.locate(diagnostic));
            }
            match self.follow(installed, step, verdict.decision).await {
                Ok(warning) => self.draft.diagnostics.extend(warning.map(|warning| step.locate(warning))),
                Err(mut refusal) => {
                    refusal.detail += match step.takeover() {
                        Some(_) => "\n\nTake the object over as it is in one apply, and change it in the next.",
                        None => "\n\nIf the source has changed, restore the earlier value.",
                    };
                    self.refuse(step.locate(refusal));
                }
            }
        }
    }

    /// Notes for the apply what a change takes. Gives the warning that says so, or the refusal.
    async fn follow(
        &mut self,
        installed: Installed<'_>,
        step: &Step<'_>,
        decision: Decision,
    ) -> Result<Option<Diagnostic>, Diagnostic> {
        let key = step.wanted.key.clone();
        match decision {
            Decision::Update => Ok(None),
            Decision::Refuse(refusal) => Err(refusal),
            Decision::Remake => {
                let warning = stateful_set::review_remake(last_seen(step), &step.wanted.document.body)?;
                self.draft.pending.remade.insert(key);
                Ok(Some(warning))
            }
            Decision::Replace => {
                let warning = review_replacement(self.session, installed, step).await?;
                self.draft.pending.replaced.insert(key);
                Ok(Some(warning))
            }
        }
    }
}

/// Gives the namespaces that do not exist, of those that are to have many new objects.
async fn missing_namespaces(session: &Session, steps: &[&Step<'_>]) -> BTreeSet<String> {
    let mut counts = BTreeMap::<&String, usize>::new();
    for step in steps.iter().filter(|step| matches!(step.lookup, Lookup::Absent)) {
        if let Some(namespace) = &step.wanted.document.reference.namespace {
            *counts.entry(namespace).or_default() += 1;
        }
    }

    let mut missing = BTreeSet::new();
    for (namespace, _) in counts.into_iter().filter(|(_, count)| *count >= FEWEST_WORTH_ASKING) {
        let found = session.ask_best_effort(|cluster| cluster.get(well_known::NAMESPACES, namespace)).await;
        if matches!(found, Some(Ok(None))) {
            missing.insert(namespace.clone());
        }
    }
    missing
}

async fn verdict_on(session: &Session, installed: Installed<'_>, step: &Step<'_>, holders: &Holders) -> Verdict {
    let reference = &step.wanted.document.reference;
    let may_remake = rules::can_remake(&reference.traits());
    match session.connected() {
        Some(cluster) if !matches!(step.lookup, Lookup::Unasked | Lookup::Failed(_)) => {
            let mut intent = installed.intent(cluster, step, step.lookup.live()).await;
            intent.may_remake = may_remake;
            for holder in holders.get(&step.wanted.key).into_iter().flatten() {
                service::release_allocations(&mut intent.new, &holder.object);
            }
            step.wanted.document.with_redaction(&intent.old, Box::pin(decide(session, &intent, last_seen(step)))).await
        }
        _ => {
            let stored = last_seen(step);
            let mut intent = intent(reference, stored.clone(), step.summary.clone(), installed.marks, None);
            intent.may_remake = may_remake;
            decide_offline(&intent, stored).into()
        }
    }
}

/// Gives the warning that an object is replaced, or the refusal of that.
async fn review_replacement(
    session: &Session,
    installed: Installed<'_>,
    step: &Step<'_>,
) -> Result<Diagnostic, Diagnostic> {
    let reference = &step.wanted.document.reference;
    let object = last_seen(step);
    let forecast = Forecast { session, reference: reference.clone(), stored: object.clone() };
    if let Some(collateral) = forecast.collateral().await {
        return Err(refuse_collateral(reference, &collateral));
    }
    let old = step.member.and_then(|member| member.body.as_ref()).unwrap_or(&Json::Null);
    let edit = Edit { old, new: &step.wanted.document.body, live: object };
    let replacement = Replacement { reference, edit, manager: &installed.marks.manager() };
    if let Some(refusal) = replacement.refuse_losing_entries(installed.provider) {
        return Err(refusal);
    }
    if let Some(cluster) = session.connected()
        && let Some(live) = step.lookup.live()
        && installed.differs_only_by_additions(cluster, step, live).await
    {
        let detail = "What was added outside Terraform cannot be taken back, and is no reason for a new object. Add it to the source.";
        return Err(not_in_place(reference, detail));
    }

    let is_anothers = step.member.zip(step.lookup.live()).is_some_and(|(member, live)| is_anothers_data(member, live));
    let obstacle = if step.takeover().is_some() {
        "an object is never replaced to take it over"
    } else if asks_to_stay(&object["metadata"]) {
        "this one asks to be kept"
    } else if is_anothers {
        "someone has created this one again, so what it holds may be theirs"
    } else if job::has_ended(reference, object) {
        // Releases change the Jobs that have ended, which is only possible by running new ones.
        let detail = "It has ended, and cannot take this change. The apply deletes it and creates it again.";
        return Ok(Diagnostic::warning(format!("{reference} runs again"), detail));
    } else {
        let detail = "A field that cannot change has another value. The apply deletes the object and creates it again.";
        return Ok(Diagnostic::warning(format!("{reference} is replaced"), detail));
    };
    Err(not_in_place(reference, &format!("A field that cannot change has another value, and {obstacle}.")))
}

/// Gives a step's object as the cluster has it or, where that could not be asked, as the state does. Null if neither does.
fn last_seen<'a>(step: &'a Step) -> &'a Json {
    match &step.lookup {
        Lookup::Present(live) => &live.object,
        Lookup::Absent | Lookup::Unserved => &Json::Null,
        Lookup::Unasked | Lookup::Failed(_) => {
            step.member.and_then(|member| member.body.as_ref()).unwrap_or(&Json::Null)
        }
    }
}
