//! What it takes to write an object that is not yet the bundle's, and what that changes.

use std::borrow::Cow;

use keelson_schema::{Diagnostic, FieldSets, Json};

use super::{Installed, Ownership, Step};
use crate::common::advice::in_brief;
use crate::common::json::members;
use crate::kubernetes::client::Cluster;
use crate::kubernetes::kinds::secret;
use crate::kubernetes::object::managers::is_helm;
use crate::kubernetes::object::ownership::applied_values;
use crate::kubernetes::object::{Live, Place};
use crate::kubernetes::resources::bundle::display::partial::values_of;
use crate::kubernetes::resources::bundle::places::is_within_any;
use crate::kubernetes::resources::bundle::state::marks::{self, Marks};

impl Installed<'_> {
    /// Gives a line for each value that taking `live` over changes, or else the refusal.
    pub async fn review_takeover(
        self,
        cluster: &Cluster,
        step: &Step<'_>,
        (live, ownership): (&Live, Ownership),
        adopts: bool,
    ) -> Result<Vec<String>, Diagnostic> {
        if ownership == Ownership::Foreign && !adopts {
            return Err(self.refusal(step, live, occupied(live)));
        }
        let (old, new) = self.before_and_after(cluster, step, live).await;
        if let Some(refusal) = refuse_changing_secret(live, &old, &new, &step.wanted.document.renewed) {
            return Err(self.refusal(step, live, refusal));
        }
        let changes = step.differences(live, &old, &new);
        if ownership == Ownership::Shared && !adopts && !changes.is_empty() {
            return Err(step.locate(differs_from_shared(live)));
        }
        Ok(changes)
    }

    /// Gives a line for each value that writing the source to `live` changes.
    pub async fn changes(self, cluster: &Cluster, step: &Step<'_>, live: &Live) -> Vec<String> {
        let (old, new) = self.before_and_after(cluster, step, live).await;
        step.differences(live, &old, &new)
    }

    async fn before_and_after(self, cluster: &Cluster, step: &Step<'_>, live: &Live) -> (Json, Json) {
        let mut old = self.old(step, live, &*live.target.schema(cluster).await);
        marks::erase(&mut old);
        (old, step.patched.leave_alone(step.summary.clone()))
    }

    fn refusal(self, step: &Step, live: &Live, mut error: Diagnostic) -> Diagnostic {
        if self.is_create && !Marks::of(&live.object).token.is_empty() {
            error.detail += "\n\nWith create_before_destroy, a bundle cannot tell that it replaces another. If this one does, \
                             make the change without -replace, or after `terraform untaint`.";
        }
        step.locate(error)
    }
}

impl Step<'_> {
    /// Gives a line for each value that changes in `live`. What Helm or a bundle has written there may have come from private
    /// values, so of a partly shown object only what others have written is shown.
    fn differences(&self, live: &Live, old: &Json, new: &Json) -> Vec<String> {
        let mut document = Cow::Borrowed(&self.wanted.document);
        if document.is_partly_shown() {
            let is_rendering = |manager: &str| is_helm(manager) || marks::is_manager(manager);
            let by_others = FieldSets::all(&live.object).only(|claim| !is_rendering(claim.manager()));
            let public = &values_of(new) | &values_of(&applied_values(&by_others, &live.object));
            document.to_mut().hide(&values_of(old) - &public);
        }
        document.differences(old, new)
    }

    /// Gives the object that the step is to take over, if there is one.
    pub fn takeover(&self) -> Option<(&Live, Ownership)> {
        self.lookup.live().filter(|_| self.ownership != Ownership::Own).map(|live| (live, self.ownership))
    }
}

/// Gives the refusal of an object that is in the way.
fn occupied(live: &Live) -> Diagnostic {
    let owner = match Marks::of(&live.object) {
        Marks { name: "", .. } => "no bundle has it".to_owned(),
        Marks { name, namespace: "", .. } => format!("it has the label of a bundle {name:?}"),
        marks => format!("it has the labels of another bundle {}", marks.identity()),
    };
    let detail =
        format!("It already exists, and {owner}. To take it over, set adopt = true. To leave it, name it in exclude.");
    Diagnostic::error(format!("Cannot create {}", live.target), detail)
}

fn differs_from_shared(live: &Live) -> Diagnostic {
    let detail = "The cluster has another form of it than the chart's crds: an outdated one, or that of another release's \
                  newer chart. To write this chart's, set adopt = true. To leave it, name it in exclude.";
    Diagnostic::error(format!("Taking over {} would change it", live.target), detail)
}

/// Refuses to replace or remove a value of a Secret, which may be the only copy of a password that is in use.
fn refuse_changing_secret(live: &Live, old: &Json, new: &Json, renewed: &[Place]) -> Option<Diagnostic> {
    if !secret::is_secret(&live.object) {
        return None;
    }
    let is_lost = |(key, value): &(&String, &Json)| {
        live.object[secret::STORED].get(key).is_some_and(|stored| stored != "")
            && new[secret::STORED][key] != **value
            && !is_within_any(&secret::place_of(key), renewed)
    };
    let keys: Vec<_> = members(&old[secret::STORED]).iter().filter(is_lost).map(|(key, _)| key.clone()).collect();
    if keys.is_empty() {
        return None;
    }
    let detail = format!(
        "The source does not have its live values of these keys: {}. To keep them, put them into the source, or name them \
         in keep. `kubectl get secret {} -n {} -o yaml` shows them. To change them, name them in renew.",
        in_brief(&keys),
        live.target.name,
        live.target.namespace_or_default()
    );
    Some(Diagnostic::error(format!("Taking over {} would change its values", live.target), detail))
}
