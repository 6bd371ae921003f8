//! Plans a bundle. An unchanged object whose values are shown takes no request.

use std::collections::BTreeSet;

use keelson_schema::{Diagnostic, Path, Severity, Value};

use super::fate::{Fates, Verdict};
use super::inventory::Inventory;
use super::live::Sight;
use super::marks::Marks;
use super::parallel::for_each;
use super::placement::{self, Scopes, Wanted, kind_of};
use super::roster::Roster;
use super::settings::{Settings, is_source_known};
use super::source::{self, Document, Fault};
use super::steps::{Step, Survey};
use super::summary::digest;
use crate::common::{Draft, Failure, PlanRequest};
use crate::kubernetes::client::Cluster;
use crate::kubernetes::object::Reference;
use crate::kubernetes::safeguards::in_brief;
use crate::kubernetes::session::Session;

/// Stands in dry runs for a name or a token that is still to be made.
const STAND_IN: &str = "unknown";

struct Planner<'a> {
    session: &'a Session,
    request: PlanRequest<'a>,
    settings: Settings<'a>,
    roster: &'a Roster,
    draft: Draft,
}

pub async fn plan(session: &Session, request: PlanRequest<'_>) -> Draft {
    let (roster, is_destroy) = (&Roster::of(request.prior, request.private), request.config.is_null());
    let settings = Settings::of(if is_destroy { request.prior } else { request.config });
    let mut planner = Planner { session, request, settings, roster, draft: request.draft() };
    if is_destroy {
        planner.foresee_removal(|_| true, &[]).await;
        return planner.draft;
    }
    planner.draft.private.pending.has_successor = true;
    planner.draft.state = request.config.clone();
    planner.draft.state.set_at(&["content"], Value::Null);
    let objects = planner.objects().await.unwrap_or_else(|Failure(errors)| {
        planner.draft.diagnostics.extend(errors);
        Value::Unknown
    });
    planner.draft.state.set_at(&["objects"], objects);
    planner.draft
}

impl<'a> Planner<'a> {
    async fn objects(&mut self) -> Result<Value, Failure> {
        let PlanRequest { prior, config, .. } = self.request;
        if !is_source_known(config) {
            self.warn_of_unknown("The bundle's source is known only after apply", "");
            return Ok(Value::Unknown);
        }
        let documents = match source::read(config).await {
            Ok(documents) => documents,
            Err(Fault::Missing(error)) if !prior.is_null() => {
                // With this entry there is an update to fail, and a saved plan stays void if the files come back.
                let entry = ("(source)".to_owned(), error.summary.as_str().into());
                self.refuse(error);
                return Ok(Value::Map(
                    prior
                        .get("objects")
                        .as_map()
                        .into_iter()
                        .flatten()
                        .map(|(key, text)| (key.clone(), text.clone()))
                        .chain([entry])
                        .collect(),
                ));
            }
            Err(fault) => return Err(Failure(fault.into_errors())),
        };
        let (defined, scopes) =
            (placement::defined(&documents), placement::scopes(self.session, &documents, &self.roster.ledger).await?);
        self.session.notes().scopes.extend(defined.clone());
        let unplaceable = placement::unplaceable(&documents, &scopes).cloned();
        let wanted = placement::place(documents, &scopes, self.settings.namespace).map_err(Failure)?;
        let objects = self.review(wanted, &defined).await?;
        let Some(Document { reference, origin, .. }) = unplaceable else { return Ok(objects) };
        let cause = format!(
            "Its objects are {}.\n\nWhether {reference} ({origin}) has a namespace is not known, and so neither is its key. The apply waits for its CRD. ",
            in_brief(&objects.as_map().into_iter().flatten().map(|(key, _)| key.clone()).collect::<Vec<_>>())
        );
        self.warn_of_unknown(
            &format!("The cluster is not known to serve {} in {} yet", reference.kind, reference.api_version),
            &cause,
        );
        Ok(Value::Unknown)
    }

    /// Says what an apply does with objects that the plan cannot show. `cause` is empty, or ends in a space.
    fn warn_of_unknown(&mut self, summary: &str, cause: &str) {
        let is_new = self.request.prior.is_null();
        let outlook = if is_new { "" } else { " Whatever has left it by then will be pruned." };
        if !is_new || !cause.is_empty() {
            let detail = format!("{cause}The apply takes the source as it is then.{outlook}");
            self.draft.diagnostics.push(Diagnostic::warning(summary, detail).at(Path::root("objects")));
        }
    }

    /// Warns, and fails the apply. Terraform makes this plan before a destroy too, which an error would stop.
    fn refuse(&mut self, error: Diagnostic) {
        self.draft.private.pending.refusals.push((error.summary.clone(), error.detail.clone()));
        let detail = format!("{}\n\nApplying this plan will fail, and write nothing to the bundle.", error.detail);
        self.draft.diagnostics.push(Diagnostic { severity: Severity::Warning, detail, ..error });
    }

    async fn review(&mut self, wanted: Vec<Wanted>, defined: &Scopes) -> Result<Value, Diagnostic> {
        let (prior, roster, name) = (self.request.prior, self.roster, self.settings.name);
        let keys: BTreeSet<_> = wanted.iter().map(|each| each.key.clone()).collect();
        self.claim_name(&keys)?;
        let [name, token] = [name, &roster.ledger.token].map(|own| if own.is_empty() { STAND_IN } else { own });
        let is_renamed = prior.get("name") != self.request.config.get("name");
        let survey = Survey { roster, marks: Marks { name, token }, is_renamed };
        let mut steps = survey.draft(wanted);
        if steps.iter().any(|step| step.is_changed)
            && let Some(cluster) = self.reachable().await
        {
            let listed = Marks { name: prior.get("name").as_str().unwrap_or(name), token };
            survey.look(cluster, steps.iter_mut().filter(|step| step.is_changed).collect(), listed).await;
            if prior.is_null() {
                self.warn_of_strays(
                    Inventory { cluster, namespace: self.settings.namespace, marks: survey.marks },
                    &keys,
                )
                .await;
            }
        }
        let changed: Vec<&Step> = steps.iter().filter(|step| step.is_changed).collect();
        let names = changed
            .iter()
            .map(|step| &step.wanted.document.reference)
            .map(|each| (each.kind.clone(), each.name.clone()));
        self.session.notes().planned.extend(names);
        self.try_out(survey, changed, defined).await;
        if roster.shown.keys().any(|key| !keys.contains(key)) {
            let references: Vec<_> = steps.iter().map(|step| &step.wanted.document.reference).collect();
            self.foresee_removal(|key| roster.shown.contains_key(key) && !keys.contains(key), &references).await;
        }
        Ok(Value::Map(
            steps.into_iter().map(|step| (step.wanted.key, step.text.map_or(Value::Unknown, Value::String))).collect(),
        ))
    }

    /// Refuses a second bundle of one name. Each would take the other's objects for its own, and prune them.
    fn claim_name(&self, keys: &BTreeSet<String>) -> Result<(), Diagnostic> {
        let Settings { name, namespace, .. } = self.settings;
        let own = digest(&format!("{keys:?}"));
        let other = self.session.notes().bundles.insert((namespace.to_owned(), name.to_owned()), own.clone());
        if name.is_empty() || other.is_none_or(|other| other == own) {
            return Ok(());
        }
        let detail = "The name is how a bundle knows its objects. Give each bundle its own.";
        Err(Diagnostic::error(format!("Two bundles are called {name:?}"), detail).at(Path::root("name")))
    }

    async fn reachable(&self) -> Option<&'a Cluster> {
        let probe = self.session.consult(|cluster| async move {
            cluster.version().await.err().is_none_or(|error| error.code().is_some()).then_some(cluster)
        });
        probe.await.flatten()
    }

    async fn warn_of_strays(&mut self, inventory: Inventory<'_>, keys: &BTreeSet<String>) {
        let strays: Vec<_> =
            inventory.strays(|key| keys.contains(key)).await.into_iter().map(|each| each.key).collect();
        let detail = format!(
            "These are not in the source: {}. This apply keeps them, and the next plan prunes them. If they belong to \
             another configuration, give this bundle another name.",
            in_brief(&strays)
        );
        let summary = format!("The cluster has more objects of a bundle {:?}", inventory.marks.name);
        self.draft.diagnostics.extend((!strays.is_empty()).then(|| Diagnostic::warning(summary, detail)));
    }

    /// Tries each change in a dry run, and reports what is in the way.
    async fn try_out(&mut self, survey: Survey<'_>, changed: Vec<&Step<'_>>, defined: &Scopes) {
        let (session, adopts) = (self.session, self.request.config.get("adopt"));
        let (mut tried, mut adopted) = (Vec::new(), Vec::new());
        for step in changed {
            // Its CRD comes with it.
            let is_early = step.sight.live().is_none()
                && defined.contains_key(&kind_of(&step.wanted.document.reference))
                && session.is_changing_group(step.wanted.document.reference.group());
            match survey.foreign(step) {
                Some(_) if self.settings.name.is_empty() || *adopts == Value::Unknown => {}
                Some(live) if !self.settings.adopts => self.refuse(step.occupied(live)),
                _ if is_early || matches!(step.sight, Sight::Unasked | Sight::Failed(_)) => {}
                foreign => {
                    adopted.extend(foreign.map(|_| step.wanted.key.clone()));
                    tried.push(step);
                }
            }
        }
        let verdicts = for_each(tried.clone(), |step| async move {
            let intent = survey.intent(step, step.sight.live());
            step.discreetly(&intent.old, Box::pin(intent.dry_run(session))).await
        });
        for (step, verdict) in tried.iter().zip(verdicts.await) {
            self.draft.diagnostics.extend(verdict.diagnostics.into_iter().map(|each| step.locate(each)));
            if let Some(job) = step.finished_job().filter(|_| verdict.replaces) {
                let detail = "It has ended, and cannot take this change. The apply deletes it and creates it again.";
                self.draft.diagnostics.push(Diagnostic::warning(format!("{} runs again", job.target), detail));
            } else if let Some(mut refusal) = verdict.refusal.or(verdict.objection) {
                refusal.detail += "\n\nA bundle does not replace it. Restore the value, give the object another name, or delete it with kubectl and apply again.";
                self.refuse(step.locate(refusal));
            }
        }
        let detail =
            format!("They get the source's values, and keep the fields that it lacks: {}.", in_brief(&adopted));
        self.draft
            .diagnostics
            .extend((!adopted.is_empty()).then(|| Diagnostic::warning("The bundle adopts objects that exist", detail)));
    }

    /// Names the objects that leave and are not deleted, and what else goes with those that are.
    async fn foresee_removal(&mut self, leaves: impl Fn(&str) -> bool, wanted: &[&Reference]) {
        let is_shown = !self.session.notes().is_applying;
        let Some(cluster) = (if is_shown { self.reachable().await } else { None }) else { return };
        let Ok(mut fates) = Fates::decide(self.session, cluster, (self.roster, self.settings), leaves, wanted).await
        else {
            return;
        };
        for leaver in std::mem::take(&mut fates.doomed) {
            match fates.judge_holder(&leaver.live).await {
                Verdict::Delete(None) => {}
                Verdict::Delete(Some(others)) => {
                    let summary = format!("Deleting {} deletes {others}", leaver.live.target);
                    self.draft
                        .diagnostics
                        .push(Diagnostic::warning(summary, "To keep them, first apply delete_data = false."));
                }
                Verdict::Spare(reason) => fates.spare(leaver, reason),
            }
        }
        if !fates.spared.is_empty() {
            let advice = if self.settings.deletes_data {
                ""
            } else {
                " To delete what holds data, first apply delete_data = true."
            };
            let detail = format!(
                "{}\nA Namespace or a CRD that is empty when its turn comes is deleted.{advice}",
                fates.reasons()
            );
            self.draft
                .diagnostics
                .push(Diagnostic::warning("Some objects leave the bundle and stay in the cluster", detail));
        }
    }
}
