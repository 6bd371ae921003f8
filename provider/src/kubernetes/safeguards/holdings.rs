//! Which objects hold data, and what else goes when one is deleted.

use keelson_schema::{Diagnostic, Json};

use crate::common::json::{items, text};
use crate::kubernetes::client::{ApiError, Cluster, Collection};
use crate::kubernetes::object::Reference;
use crate::kubernetes::session::Session;
use crate::kubernetes::write::templates;

const MOST_NAMES: usize = 100;

/// An object that a plan may delete.
pub struct Holder<'a> {
    pub session: &'a Session,
    pub reference: Reference,
    /// As the state has it, for when the cluster cannot be asked. Null if that is not known.
    pub stored: Json,
}

impl Holder<'_> {
    pub async fn holds_data(&self) -> bool {
        self.reference.may_hold_data()
            && (!self.reference.is_judged_by_dependents() || self.dependents().await.is_some())
    }

    /// In words, the data in other objects that a replacement would take, which nobody who edits this one expects.
    pub async fn collateral(&self) -> Option<String> {
        if self.reference.is_judged_by_dependents() { self.dependents().await } else { None }
    }

    /// Says what goes with it. `verb` starts the sentence.
    pub async fn warning(&self, verb: &str) -> Option<Diagnostic> {
        let advice = if self.reference.is_stateful_set() {
            "Its retention policy says so. To keep them, first apply it with Retain for when it is deleted."
        } else {
            "They go whoever made them. To keep them, use a `removed` block with `destroy = false`."
        };
        Some(Diagnostic::warning(format!("{verb} {} deletes {}", self.reference, self.dependents().await?), advice))
    }

    async fn dependents(&self) -> Option<String> {
        let Holder { session, reference, stored } = self;
        if reference.is_definition() {
            let instances = session.consult(|cluster| cluster.instances(&reference.name)).await;
            return match instances.map(|all| all.map(|all| all.len())) {
                Some(Ok(0)) => None,
                Some(Ok(1)) => Some("its 1 instance".to_owned()),
                Some(Ok(count)) => Some(format!("its {count} instances")),
                _ => Some("all its instances".to_owned()),
            };
        }
        if reference.is("", "Namespace") {
            return in_words(&session.consult(|cluster| claims_in(cluster, Some(&reference.name))).await?.ok()?);
        }
        if !reference.is_stateful_set() {
            return None;
        }
        let set = match session.consult(|cluster| reference.fetch(cluster)).await {
            Some(Ok(found)) => found?.1,
            _ => stored.clone(),
        };
        if set["spec"]["persistentVolumeClaimRetentionPolicy"]["whenDeleted"] != "Delete" || templates(&set).is_null() {
            return None;
        }
        let Some(Ok(mut claims)) = session.consult(|cluster| claims_in(cluster, reference.namespace.as_deref())).await
        else {
            return Some("its claims".to_owned());
        };
        let prefixes: Vec<_> = items(templates(&set))
            .map(|each| format!("{}-{}-", text(&each["metadata"]["name"]), reference.name))
            .collect();
        claims.retain(|name| {
            prefixes.iter().filter_map(|prefix| name.strip_prefix(prefix)).any(|rest| rest.parse::<u32>().is_ok())
        });
        in_words(&claims)
    }
}

async fn claims_in(cluster: &Cluster, namespace: Option<&str>) -> Result<Vec<String>, ApiError> {
    let all = cluster
        .list_metadata(Collection { api_version: "v1", plural: "persistentvolumeclaims", namespace }, &[])
        .await?;
    Ok(all.iter().map(|claim| text(&claim["metadata"]["name"]).to_owned()).collect())
}

fn in_words(claims: &[String]) -> Option<String> {
    match claims {
        [] => None,
        [one] => Some(format!("the claim {one}")),
        _ => Some(format!("the claims {}", in_brief(claims))),
    }
}

/// A list of names for a message, cut short if it is long.
pub fn in_brief(names: &[String]) -> String {
    match names.split_at_checked(MOST_NAMES) {
        Some((first, rest @ [_, ..])) => format!("{} and {} more", first.join(", "), rest.len()),
        _ => names.join(", "),
    }
}
