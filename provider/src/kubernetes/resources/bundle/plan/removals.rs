//! What a plan says about the objects that leave: which stay in the cluster, and what else goes with the others.

use keelson_schema::Diagnostic;

use super::Planner;
use crate::common::PlanRequest;
use crate::kubernetes::object::Reference;
use crate::kubernetes::resources::bundle::destroy::Dismantling;
use crate::kubernetes::resources::bundle::prune::{Judgement, Prune};
use crate::kubernetes::session::moves::Departure;

impl Planner<'_> {
    pub(super) async fn foresee_destroy(&mut self) {
        let PlanRequest { prior, private, .. } = self.request;
        if !self.session.notes().is_applying && self.reachable().await.is_some() {
            match Dismantling::read(self.session, prior, private).await {
                Ok(dismantling) => {
                    self.state = dismantling.with_leftovers().into();
                    self.warn_of_bundle(dismantling.announce_hooks());
                }
                Err(error) => {
                    let detail = format!("{error}\n\nThe apply looks again.");
                    self.warn_of_bundle([Diagnostic::warning("Cannot tell which hooks the destroy runs", detail)]);
                }
            }
        }
        self.warn_of_unshown_removals(|_| true);
        self.foresee_removal(|_| true, &[]).await;
    }

    /// Names the objects of a Helm release that leave, of which `objects` has never had any.
    pub(super) fn warn_of_unshown_removals(&mut self, leaves: impl Fn(&str) -> bool) {
        let members = self.state.applied.members.iter();
        let keys: Vec<_> = members.filter(|(key, member)| member.is_helms && leaves(key)).map(|(key, _)| key).collect();
        if !keys.is_empty() {
            let lines: String = keys.iter().map(|key| format!("\n  - {key}")).collect();
            let detail = format!("Each is deleted, unless another warning says that it stays:\n{lines}");
            self.warn_of_bundle([Diagnostic::warning("Objects of the Helm release are pruned", detail)]);
        }
    }

    /// Foresees what becomes of the members that `leaves` picks. `wanted` are the objects of the source.
    pub(super) async fn foresee_removal(&mut self, leaves: impl Fn(&str) -> bool, wanted: &[&Reference]) {
        // Nobody reviews a plan that is made during the apply. A destroy's is that of a bundle whose successor has just been
        // created, and may have objects in its namespaces and CRDs.
        if self.session.notes().is_applying {
            let containers = self.state.references().into_iter().filter(|(_, it)| it.is_container());
            self.draft.pending.retained = containers.map(|(key, _)| key).collect();
            return;
        }
        let found = match self.reachable().await {
            Some(cluster) => {
                Prune::of(cluster, &self.state, self.arguments, &leaves, wanted).await.map_err(|it| it.detail)
            }
            None => Err("The cluster is not known yet, or does not answer.".to_owned()),
        };
        let mut prune = match found {
            Ok(prune) => prune,
            Err(cause) => {
                let leaving = self.state.references().into_iter().filter(|(key, _)| leaves(key));
                self.note_leaving(&leaving.map(|(_, reference)| reference).collect::<Vec<_>>(), Departure::Deleted);
                return self.warn_of_unchecked("the objects that leave", &cause);
            }
        };

        let kept: Vec<_> =
            prune.retained.iter().map(|(candidate, _)| candidate.live.target.reference.clone()).collect();
        self.note_leaving(&kept, Departure::LetGo);
        let mut deletable = Vec::new();

        let is_destroy = self.request.config.is_null();
        while let Some(wave) = prune.next_wave() {
            for candidate in wave {
                let target = &candidate.live.target;
                // Any other reason to stay may be gone by the time of the apply.
                if prune.staying_in(&candidate.live).is_none() {
                    deletable.push(target.reference.clone());
                }
                match prune.judge(&candidate.live, false).await {
                    Judgement::Delete(impact) => {
                        let advice = "To keep them, first apply delete_data = false.";
                        self.draft.diagnostics.extend(impact.warning("Deleting", target, advice));
                    }
                    Judgement::Retain(reason) => prune.retain(candidate, reason),
                    // Only of these can the apply know that the plan has said so.
                    Judgement::Unchecked(unchecked) if is_destroy || unchecked.is_forbidden => {
                        prune.retain_unchecked(candidate, &unchecked);
                    }
                    Judgement::Unchecked(unchecked) => self.warn_of_unchecked(&target.to_string(), &unchecked.cause),
                }
            }
        }
        self.note_leaving(&deletable, Departure::Deleted);
        self.announce_retained(&prune);
    }

    fn announce_retained(&mut self, prune: &Prune) {
        if prune.retained.is_empty() {
            return;
        }
        self.draft.pending.retained = prune.retained.iter().map(|(candidate, _)| candidate.key.clone()).collect();
        let mut detail =
            format!("{}\nA Namespace or a CRD that is empty when its turn comes is deleted.", prune.reasons());
        if !self.arguments.deletes_data {
            detail += " Only if their data may be lost, first apply delete_data = true.";
        }
        self.warn_of_bundle([Diagnostic::warning("Some objects leave the bundle and stay in the cluster", detail)]);
    }

    fn warn_of_unchecked(&mut self, subject: &str, cause: &str) {
        let outlook =
            if self.arguments.deletes_data { "deletes all that goes" } else { "keeps whatever would take data" };
        let detail =
            format!("{cause}\n\nThe apply looks again, and then {outlook}. If it cannot tell either, it fails.");
        self.warn_of_bundle([Diagnostic::warning(format!("Cannot tell what goes with {subject}"), detail)]);
    }
}
