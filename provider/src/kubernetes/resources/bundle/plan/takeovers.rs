//! What a plan says about the objects that exist and are not yet the bundle's.

use std::collections::BTreeSet;

use keelson_schema::{Diagnostic, Value};

use super::Planner;
use crate::common::advice::in_brief;
use crate::kubernetes::object::bundle_marks::TOKEN;
use crate::kubernetes::resources::bundle::inventory::Inventory;
use crate::kubernetes::resources::bundle::lookup::Lookup;
use crate::kubernetes::resources::bundle::steps::{Installed, Ownership, Step};

/// The objects that a bundle takes over on one ground.
#[derive(Default)]
struct Takeovers {
    unchanged: Vec<String>,
    /// Each other object's key, and then a line for each value that changes.
    changes: String,
}

impl Planner<'_> {
    /// Shows what is taken over, and refuses what cannot be. Gives the steps that are left to try.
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
        let mut adopted = Takeovers::default();
        let mut reclaimed = Takeovers::default();
        let mut inherited = Takeovers::default();
        let mut unrecorded = Takeovers::default();
        for step in changed {
            if let Some(found) = step.takeover() {
                let takeovers = if step.ownership == Ownership::Reclaimed { &mut reclaimed } else { &mut adopted };
                match installed.review_takeover(cluster, step, found, adopts).await {
                    Ok(lines) => takeovers.add(&step.wanted.key, &lines),
                    Err(refusal) => {
                        self.refuse(refusal);
                        continue;
                    }
                }
            } else if let Some(live) = step.lookup.live().filter(|_| self.predecessors.is_guessed(&step.wanted.key)) {
                inherited.add(&step.wanted.key, &installed.changes(cluster, step, live).await);
            } else if is_unrecorded(installed, step)
                && let Some(live) = step.lookup.live()
            {
                unrecorded.add(&step.wanted.key, &installed.changes(cluster, step, live).await);
            } else if adopts && step.member.is_none() && matches!(step.lookup, Lookup::Failed(_)) {
                let summary = format!("Cannot show what adopting {} changes", step.wanted.document.reference);
                self.draft.diagnostics.push(Diagnostic::warning(
                    summary,
                    "It cannot be read. If it exists, it gets the source's values.",
                ));
            }
            writable.push(step);
        }

        let warnings = [
            adopted.warning("The bundle adopts objects that exist", "They keep the fields that the source lacks."),
            reclaimed.warning(
                "The bundle takes back objects that exist",
                "A bundle of this name and namespace wrote them or let go of them. If that is another configuration's, give \
                 this one another name.", ),
            inherited.warning("The bundle takes over the objects of another in the state", "That one is replaced or forgotten."),
            unrecorded.warning("The bundle's record is gone", "So its source is compared with the live objects."),
        ];
        self.warn_of_bundle(warnings.into_iter().flatten());
        writable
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

    fn warning(&self, summary: &str, explanation: &str) -> Option<Diagnostic> {
        let mut paragraphs = vec![explanation.to_owned()];
        if !self.changes.is_empty() {
            paragraphs.push(format!("These live values change:\n{}", self.changes));
        }
        if !self.unchanged.is_empty() {
            paragraphs.push(format!("No value changes in {}.", in_brief(&self.unchanged)));
        }
        (paragraphs.len() > 1).then(|| Diagnostic::warning(summary, paragraphs.join("\n\n")))
    }
}
