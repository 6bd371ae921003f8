//! What a plan says about the objects that exist and are not yet the bundle's.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::{Diagnostic, Value};

use super::Planner;
use crate::common::advice::in_brief;
use crate::kubernetes::engine::in_parallel;
use crate::kubernetes::object::bundle_marks::TOKEN;
use crate::kubernetes::resources::bundle::inventory::Inventory;
use crate::kubernetes::resources::bundle::lookup::Lookup;
use crate::kubernetes::resources::bundle::steps::{Installed, Ownership, Step};

/// Why the plan lists what changes in a live object, which `objects` cannot show.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ground {
    Adopted,
    Reclaimed,
    Inherited,
    Unrecorded,
}

/// The objects that a bundle takes over on one ground.
#[derive(Default)]
struct Takeovers {
    unchanged: Vec<String>,
    /// Each other object's key, and then a line for each value that changes.
    changes: String,
}

impl Planner<'_> {
    /// Refuses what cannot be taken over, and warns of what stays or cannot be read. Gives the steps that are left to try.
    pub(super) async fn review_takeovers<'s, 'a>(
        &mut self,
        installed: Installed<'_>,
        changed: Vec<&'s Step<'a>>,
    ) -> Vec<&'s Step<'a>> {
        let Some(cluster) = self.session.connected() else { return changed };
        // Until they are known, the plan shows what the most permissive values would do.
        let is_undecided = self.arguments.name.is_empty() || *self.request.config.get("adopt") == Value::Unknown;
        let adopts = self.arguments.adopts || is_undecided;

        let mut writable = Vec::new();
        for step in changed {
            if let Some((live, ownership)) = step.takeover() {
                if let Err(refusal) = installed.review_takeover(cluster, step, (live, ownership), adopts).await {
                    self.refuse(refusal);
                    continue;
                }
                self.draft.diagnostics.extend(step.warn_of_helms_keys(live));
            } else if adopts && step.member.is_none() && matches!(step.lookup, Lookup::Failed(_)) {
                let summary = format!("Cannot show what adopting {} changes", step.wanted.document.reference);
                self.draft.diagnostics.push(Diagnostic::warning(
                    summary,
                    "It cannot be read. If it exists, it gets the source's values.",
                ));
            }
            writable.push(step);
        }
        writable
    }

    /// Shows what changes in the objects that are taken over. It reuses the answers to the steps' dry runs.
    pub(super) async fn show_takeovers(&mut self, installed: Installed<'_>, steps: &[&Step<'_>]) {
        let session = self.session;
        let Some(cluster) = session.connected() else { return };
        let taken = steps.iter().filter_map(|step| Some((*step, step.lookup.live()?, self.ground(installed, step)?)));
        let listed = in_parallel(taken.collect(), |(step, live, ground)| async move {
            let tried = if session.is_changing(&live.target) {
                // The server would judge it by a CRD that is about to change.
                None
            } else {
                session.ask_best_effort(|cluster| installed.changes_by_dry_run(cluster, step, live)).await.flatten()
            };
            let lines = match tried {
                Some(lines) => lines,
                None => installed.changes_by_source(cluster, step, live).await,
            };
            (ground, &step.wanted.key, lines)
        });

        let mut takeovers = BTreeMap::<Ground, Takeovers>::new();
        for (ground, key, lines) in listed.await {
            takeovers.entry(ground).or_default().add(key, &lines);
        }
        self.warn_of_bundle(takeovers.into_iter().map(|(ground, takeovers)| takeovers.warning(ground)));
    }

    fn ground(&self, installed: Installed, step: &Step) -> Option<Ground> {
        match step.takeover() {
            Some((_, Ownership::Reclaimed)) => Some(Ground::Reclaimed),
            Some(_) => Some(Ground::Adopted),
            None if self.predecessors.is_guessed(&step.wanted.key) => Some(Ground::Inherited),
            None => is_unrecorded(installed, step).then_some(Ground::Unrecorded),
        }
    }

    /// Names the objects of other bundles of this identity, other than those with these keys.
    pub(super) async fn warn_of_namesakes(&mut self, inventory: &Inventory<'_>, keys: &BTreeSet<String>) {
        for token in inventory.sections().await.keys() {
            if self.predecessors.has(token) {
                continue;
            }
            let strays = inventory.strays(token, |key| keys.contains(key)).await;
            if strays.is_empty() {
                continue;
            }
            let detail = format!(
                "These are not in the source: {}. They may be another configuration's, so they are left alone, unless this \
                 apply destroys their bundle. If their state is lost, put them into the source for one apply, or delete them. Once this apply has succeeded, \
                 they alone have the label {TOKEN}={token}.",
                in_brief(&strays.into_iter().map(|stray| stray.key).collect::<Vec<_>>())
            );
            let summary = format!("The cluster has more objects of a bundle {}", inventory.identity());
            self.draft.diagnostics.push(Diagnostic::warning(summary, detail));
        }
    }
}

/// Tells whether a refresh could not show the drift of an object, for lack of the record that has it.
fn is_unrecorded(installed: Installed, step: &Step) -> bool {
    let is_lost = !installed.is_create && installed.history.record.is_none();
    is_lost && step.wanted.document.is_partly_shown() && step.member.is_some_and(|member| member.body.is_none())
}

impl Takeovers {
    fn add(&mut self, key: &str, lines: &[String]) {
        if lines.is_empty() {
            self.unchanged.push(key.to_owned());
        } else {
            self.changes += &format!("\n  {key}\n    {}", lines.join("\n    "));
        }
    }

    fn warning(&self, ground: Ground) -> Diagnostic {
        let (summary, explanation) = match ground {
            Ground::Adopted => (
                "The bundle adopts objects that exist",
                "They keep the fields that the source lacks, other than those listed here.",
            ),
            Ground::Reclaimed => (
                "The bundle takes back objects that exist",
                "A bundle of this name and namespace wrote them or let go of them. If that is another configuration's, give \
                 this one another name.",
            ),
            Ground::Inherited => {
                ("The bundle takes over the objects of another in the state", "That one is replaced or forgotten.")
            }
            Ground::Unrecorded => ("The bundle's record is gone", "So its source is compared with the live objects."),
        };
        let mut paragraphs = vec![explanation.to_owned()];
        if !self.changes.is_empty() {
            paragraphs.push(format!("These live values change:\n{}", self.changes));
        }
        if !self.unchanged.is_empty() {
            paragraphs.push(format!("No value changes in {}.", in_brief(&self.unchanged)));
        }
        Diagnostic::warning(summary, paragraphs.join("\n\n"))
    }
}
