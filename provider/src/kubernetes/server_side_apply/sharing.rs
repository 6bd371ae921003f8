//! What our field manager owns beyond one resource's configuration.
//!
//! Server-side apply removes whatever its manager leaves out. Resources on one object may share a manager, so each sends
//! the others' part again.

use keelson_schema::{FieldSets, Json, put_at};
use serde_json::json;

use crate::common::json::{items, list};
use crate::kubernetes::client::Answer;
use crate::kubernetes::object::managers::{PATCH_MARK, has_patches};
use crate::kubernetes::write::{ConflictRetry, ObjectWriter, Run};

/// The pointer to the part of an object that is shaped like a pod.
pub fn pod_template(kind: &str) -> &'static str {
    match kind {
        "Pod" => "",
        "PodTemplate" => "/template",
        "CronJob" => "/spec/jobTemplate/spec/template",
        _ => "/spec/template",
    }
}

/// What `manager` last applied.
pub fn applied_sets<'a>(live: &'a Json, manager: &str, subresource: Option<&str>) -> FieldSets<'a> {
    FieldSets::all(live).only(|claim| {
        claim.manager() == manager
            && claim.entry["operation"] == "Apply"
            && claim.entry["subresource"].as_str() == subresource
    })
}

/// The values of `live` in these sets.
pub fn applied_values(sets: &FieldSets, live: &Json) -> Json {
    let mut values = if sets.is_owned() { sets.extract(live) } else { json!({}) };
    if let Some(Json::Object(metadata)) = values.get_mut("metadata") {
        metadata.remove(PATCH_MARK);
    }
    values
}

/// Marks `manager`'s entry as one that patch resources write to. Two managers' marks would conflict, so the second is
/// left for [`Tidying`] to add.
pub fn mark_as_patched(body: &mut Json, live: &Json, manager: &str) {
    if !FieldSets::all(live).claims().any(|claim| claim.manager() != manager && has_patches(&claim)) {
        put_at(body, &format!("/metadata/{PATCH_MARK}"), Json::Null);
    }
}

/// Puts `managedFields` right after an apply. The write itself stands if this fails.
pub struct Tidying<'a> {
    pub writer: ObjectWriter<'a>,
    /// Picks the entries of ours that are to go. HashiCorp's provider would conflict with them, and they would keep a
    /// value that we no longer apply.
    pub is_spent: &'a (dyn Fn(&Json) -> bool + Sync),
    pub is_patched: bool,
}

impl Tidying<'_> {
    pub async fn run(&self, answer: &Answer) {
        let ObjectWriter { cluster, target, .. } = self.writer;
        let (mut metadata, mut retry) =
            (answer.object.get("metadata").cloned().unwrap_or_default(), ConflictRetry::new(cluster));
        loop {
            let (entries, version) = (self.entries(&metadata["managedFields"]), &metadata["resourceVersion"]);
            if entries == list(&metadata["managedFields"]) {
                return;
            }
            let patch = json!({ "metadata": { "managedFields": entries, "resourceVersion": version } });
            match self.writer.merge_patch(&patch, Run::Real).await {
                Err(error) if retry.again(&error).await => {}
                _ => return,
            }
            match target.get(cluster).await {
                Ok(Some(live)) if live["metadata"]["uid"] == metadata["uid"] => metadata = live["metadata"].clone(),
                _ => return,
            }
        }
    }

    fn entries(&self, all: &Json) -> Vec<Json> {
        let is_main = |entry: &Json| entry["subresource"].is_null();
        let mut kept: Vec<_> =
            items(all).filter(|entry| !(is_main(entry) && (self.is_spent)(entry))).cloned().collect();
        for entry in kept.iter_mut().filter(|_| self.is_patched) {
            if is_main(entry) && entry["manager"] == self.writer.manager && entry["operation"] == "Apply" {
                put_at(entry, &format!("/fieldsV1/f:metadata/f:{PATCH_MARK}"), json!({}));
            }
        }
        kept
    }
}

/// The part of `values` that a patch resource can have written.
pub fn patchable(kind: &str, values: &Json) -> Json {
    let (template, mut part) = (pod_template(kind), json!({}));
    let maps =
        ["/metadata/labels", "/metadata/annotations", &format!("{template}/metadata/annotations")].map(str::to_owned);
    let own = match kind {
        "ConfigMap" | "Secret" => Some("/data"),
        "Node" => Some("/spec/taints"),
        _ => None,
    };
    for pointer in maps.iter().map(String::as_str).chain(own) {
        values.pointer(pointer).into_iter().for_each(|found| put_at(&mut part, pointer, found.clone()));
    }
    for pointer in ["containers", "initContainers"].map(|list| format!("{template}/spec/{list}")) {
        let all = items(values.pointer(&pointer).unwrap_or(&Json::Null));
        let envs: Vec<_> =
            all.filter_map(|each| Some(json!({ "name": each["name"], "env": each.get("env")? }))).collect();
        if !envs.is_empty() {
            put_at(&mut part, &pointer, envs.into());
        }
    }
    part
}

/// Adds to `body` what `values` has and `known` does not, going by `sets`. True if there is any such thing.
pub fn carry(body: &mut Json, values: &Json, known: &Json, sets: &FieldSets) -> bool {
    match values {
        _ if sets.is_one_value() => false,
        Json::Object(values) => values.iter().fold(false, |has_carried, (key, value)| {
            let (inner, Some(body)) = (sets.field(key), body.as_object_mut()) else { return has_carried };
            let is_carried = match body.get_mut(key) {
                _ if !inner.is_owned() => false,
                Some(part) if !part.is_null() => carry(part, value, &known[key], &inner),
                _ => {
                    // The configuration may have taken away its own members of what others share.
                    let (is_new, mut part) =
                        (known.get(key).is_none(), if value.is_array() { json!([]) } else { json!({}) });
                    let is_carried = is_new || carry(&mut part, value, &known[key], &inner);
                    body.extend(is_carried.then(|| (key.clone(), if is_new { value.clone() } else { part })));
                    is_carried
                }
            };
            has_carried || is_carried
        }),
        Json::Array(values) => {
            let (Json::Array(body), Some(in_known)) = (body, sets.pair(values, list(known))) else { return false };
            let in_body = sets.pair(values, body).unwrap_or_default();
            values.iter().zip(in_body).zip(in_known).fold(false, |has_carried, ((value, now), before)| {
                let is_carried = match (now, before) {
                    (Some(at), _) => {
                        carry(&mut body[at], value, before.map_or(&Json::Null, |at| &known[at]), &sets.item(value))
                    }
                    (None, Some(_)) => false,
                    (None, None) => {
                        body.push(value.clone());
                        true
                    }
                };
                has_carried || is_carried
            })
        }
        _ => false,
    }
}
