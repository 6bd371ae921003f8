//! What a field manager has applied to an object so far.
//!
//! Server-side apply removes whatever its manager leaves out. Several resources may share a manager, so each sends the others' part again.

use keelson_schema::{Json, JsonMap};

use crate::kubernetes::explain::items;

pub fn owned(object: &Json, manager: &str) -> Json {
    let is_ours =
        |entry: &&Json| entry["manager"] == manager && entry["operation"] == "Apply" && entry["subresource"].is_null();
    let set = items(&object["metadata"]["managedFields"]).find(is_ours).and_then(|entry| entry["fieldsV1"].as_object());
    set.filter(|set| !set.is_empty()).map_or(Json::Null, |set| extract(object, set))
}

fn extract(value: &Json, set: &JsonMap) -> Json {
    let members =
        |prefix| set.iter().filter_map(move |(name, inner)| Some((name.strip_prefix(prefix)?, inner.as_object()?)));
    match value {
        _ if set.is_empty() => value.clone(),
        Json::Array(all) => all
            .iter()
            .filter_map(|item| {
                let is_member =
                    members("v:").any(|(member, _)| member.parse::<Json>().is_ok_and(|member| member == *item));
                let has_key = |key: &str| {
                    serde_json::from_str::<JsonMap>(key)
                        .is_ok_and(|key| key.iter().all(|(name, value)| item[name] == *value))
                };
                if is_member {
                    Some(item.clone())
                } else {
                    members("k:").find(|(key, _)| has_key(key)).map(|(_, inner)| extract(item, inner))
                }
            })
            .collect(),
        _ => {
            // Having applied one of these maps empty is no claim on what others put in it.
            let is_claim = |(name, inner): &(&str, &JsonMap)| {
                !(inner.is_empty()
                    && ["labels", "annotations", "data", "env"].contains(name)
                    && !value[name].is_string())
            };
            members("f:")
                .filter(is_claim)
                .filter_map(|(name, inner)| Some((name, extract(value.get(name)?, inner))))
                .collect()
        }
    }
}
