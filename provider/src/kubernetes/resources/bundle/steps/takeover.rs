//! What it takes to write an object that is not yet the bundle's, and what that changes.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::{Diagnostic, FieldSets, Json, is_note, take_at};

use super::{Installed, Ownership, Step};
use crate::common::advice::in_brief;
use crate::common::json::members;
use crate::kubernetes::client::Cluster;
use crate::kubernetes::engine::write::{Applier, Seen};
use crate::kubernetes::kinds::secret;
use crate::kubernetes::object::managers::is_helm;
use crate::kubernetes::object::{Live, Place, SchemaCursor, metadata};
use crate::kubernetes::resources::bundle::chart::private_texts;
use crate::kubernetes::resources::bundle::display::partial::values_of;
use crate::kubernetes::resources::bundle::display::summary::summarised;
use crate::kubernetes::resources::bundle::places::is_within_any;
use crate::kubernetes::resources::bundle::state::marks::{self, Marks};

impl Installed<'_> {
    /// Fails if `live` may not be taken over.
    pub async fn review_takeover(
        self,
        cluster: &Cluster,
        step: &Step<'_>,
        (live, ownership): (&Live, Ownership),
        adopts: bool,
    ) -> Result<(), Diagnostic> {
        if ownership == Ownership::Foreign && !adopts {
            return Err(self.refusal(step, live, occupied(live)));
        }
        let must_not_change = ownership == Ownership::Shared && !adopts;
        if !must_not_change && !secret::is_secret(&live.object) {
            return Ok(());
        }
        let (old, new) = self.before_and_after(cluster, step, live).await;
        if let Some(refusal) = refuse_changing_secret(live, &old, &new, &step.wanted.document.renewed) {
            return Err(self.refusal(step, live, refusal));
        }
        if must_not_change && !step.differences(&old, &new).is_empty() {
            return Err(step.locate(differs_from_shared(live)));
        }
        Ok(())
    }

    /// Gives a line for each value that the server's dry run changes in `live`. `None` if the server does not take it.
    pub async fn changes_by_dry_run(self, cluster: &Cluster, step: &Step<'_>, live: &Live) -> Option<Vec<String>> {
        let intent = self.intent(cluster, step, Some(live)).await;
        if !matches!(intent.seen, Seen::Live(_)) {
            return None;
        }
        let schema = live.target.schema(cluster).await;
        let answer = Applier::new(cluster, &live.target, &intent, &schema).dry_update(&live.object).await.ok()?;
        Some(step.differences(&comparable(&live.object), &comparable(&answer.object.into())))
    }

    /// Gives a line for each value in which the source differs from `live`.
    pub async fn changes_by_source(self, cluster: &Cluster, step: &Step<'_>, live: &Live) -> Vec<String> {
        let (old, new) = self.before_and_after(cluster, step, live).await;
        step.differences(&old, &new)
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
    /// Gives a line for each value in which two forms of the object differ. What admission adds may be a secret, and so may
    /// any live value of a partly shown object.
    fn differences(&self, old: &Json, new: &Json) -> Vec<String> {
        if old == new {
            return Vec::new();
        }
        let mut document = Cow::Borrowed(&self.wanted.document);
        let shown = values_of(&document.mask(&self.summary));
        let before = self.unaccounted_values(old, &shown);
        let after = self.unaccounted_values(new, &shown);
        let private = if document.is_shown() { &after - &before } else { &after | &before };
        if !private.is_empty() {
            document.to_mut().hide(private);
        }
        document.differences(old, new)
    }

    /// Gives the values in a form of the object that could be secrets, other than defaults and those that are `shown`.
    fn unaccounted_values(&self, form: &Json, shown: &BTreeSet<String>) -> BTreeSet<String> {
        let mut form = form.clone();
        SchemaCursor::offline(&self.wanted.document.reference).drop_defaults(&mut form, false);
        let mut values = private_texts(&form);
        values.retain(|value| !shown.contains(value) && !is_note(value));
        values
    }

    /// Warns of the keys that Helm has written to a Secret and that the source lacks. An upgrade by Helm would remove them.
    pub fn warn_of_helms_keys(&self, live: &Live) -> Option<Diagnostic> {
        if !secret::is_secret(&live.object) {
            return None;
        }
        let by_helm = FieldSets::all(&live.object).only(|claim| is_helm(claim.manager()));
        // An apply claims a key in the field that it was sent in.
        let is_helms =
            |key: &str| secret::fields(&live.object).iter().any(|sent| by_helm.field(sent).field(key).is_owned());
        let is_dropped = |key: &&String| is_helms(key) && self.summary[secret::STORED].get(key).is_none();
        let keys: Vec<_> = members(&live.object[secret::STORED]).keys().filter(is_dropped).cloned().collect();
        let detail = format!(
            "Helm has written these keys, and the source does not have them: {}. A takeover removes no value of a Secret, \
             since it may be the only copy. To remove one, do so with kubectl.",
            in_brief(&keys)
        );
        (!keys.is_empty()).then(|| Diagnostic::warning(format!("Some values stay in {}", live.target), detail))
    }

    /// Gives the object that the step is to take over, if there is one.
    pub fn takeover(&self) -> Option<(&Live, Ownership)> {
        self.lookup.live().filter(|_| self.ownership != Ownership::Own).map(|live| (live, self.ownership))
    }
}

/// Gives a stored object without its status, and without what changes with any takeover.
fn comparable(object: &Json) -> Json {
    let mut object = summarised(object, &BTreeMap::new());
    metadata::remove(&mut object, &metadata::SET_BY_SERVER);
    take_at(&mut object, "/status");
    marks::erase(&mut object);
    object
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
