//! A StatefulSet's claim templates, and the claims that it makes from them.

use keelson_schema::{Diagnostic, Json, Value, holds, put_at, take_at};
use serde_json::json;

use crate::common::json::{items, text};

const TEMPLATES: &str = "/spec/volumeClaimTemplates";

pub fn templates(set: &Json) -> &Json {
    &set["spec"]["volumeClaimTemplates"]
}

/// Whether a part of a planned set's claim templates is known only after apply.
pub fn has_unknown_templates(set: &Value) -> bool {
    set.get("spec").get("volumeClaimTemplates").has_unknown()
}

/// Gives `set` with the claim templates of `other`.
pub fn with_templates_of(set: &Json, other: &Json) -> Json {
    let mut set = set.clone();
    take_at(&mut set, TEMPLATES);
    if !templates(other).is_null() {
        put_at(&mut set, TEMPLATES, templates(other).clone());
    }
    set
}

/// Whether going from `old` to `new` gives `live` other claim templates.
pub fn edits_templates(old: &Json, new: &Json, live: &Json) -> bool {
    let only_spells_out = holds(templates(live), templates(new)) && holds(templates(new), templates(old));
    templates(old) != templates(new) && !only_spells_out
}

/// Whether its retention policy deletes its claims with it.
pub fn deletes_claims(set: &Json) -> bool {
    set["spec"]["persistentVolumeClaimRetentionPolicy"]["whenDeleted"] == "Delete" && !templates(set).is_null()
}

/// Gives the merge patch that makes a set keep its claims when it is deleted.
pub fn retaining_patch(set: &Json) -> Json {
    let spec = json!({ "persistentVolumeClaimRetentionPolicy": { "whenDeleted": "Retain" } });
    json!({ "metadata": { "uid": set["metadata"]["uid"] }, "spec": spec })
}

/// Whether the set makes a claim of this name, which is its template's, its own and an ordinal.
pub fn makes_claim(set: &Json, claim: &str) -> bool {
    items(templates(set)).any(|template| {
        let prefix = format!("{}-{}-", text(&template["metadata"]["name"]), text(&set["metadata"]["name"]));
        claim.strip_prefix(&prefix).is_some_and(|ordinal| ordinal.parse::<u32>().is_ok())
    })
}

/// Says what giving `live` the templates of `new` takes, as a warning, or refuses it. An unknown name is null.
pub fn review_remake(live: &Json, new: &Json) -> Result<Diagnostic, Diagnostic> {
    let is_added =
        |name: &Json| name.is_string() && items(templates(live)).all(|each| each["metadata"]["name"] != *name);
    if items(templates(new)).any(|each| is_added(&each["metadata"]["name"])) {
        let detail = "Its pods cannot take a claim that they were not made with, so they cannot be kept.";
        return Err(Diagnostic::error("A StatefulSet cannot gain or rename a claim template", detail));
    }
    if let Some(finalizer) = items(&live["metadata"]["finalizers"]).next() {
        let detail = format!(
            "The StatefulSet would have to be deleted, and the controller behind {} may then delete more.",
            text(finalizer)
        );
        return Err(Diagnostic::error("A claim template cannot change while the StatefulSet has a finalizer", detail));
    }
    let detail = "The API does not let a claim template change, so this update deletes the StatefulSet alone and creates \
                  it again. Its pods keep running. Its existing claims stay as they are, in size and labels too: only new \
                  claims follow the new template. To grow one, edit the claim itself.";
    Ok(Diagnostic::warning("The StatefulSet is made again, and keeps its pods and claims", detail))
}
