//! The values of a Secret: where an object has them, how they are sent, and the copies that tools keep of them.

use crate::kubernetes::object::{PathStep, Place};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use keelson_schema::{FieldSets, Json, JsonMap, Scalar, encode_text, pointer_to};

use crate::common::json::{into_map, members, text};
use crate::common::redaction::Secrets;
use crate::kubernetes::object::managers::is_kubectl;
use crate::kubernetes::object::traits_of_object;

/// In the state, this stands for a value that is not the configured one.
pub const UNSEEN: &str = "(a value set outside Terraform)";
/// The map in which the server stores the values, in base64.
pub const STORED: &str = "data";
/// The map in which it also takes them, as text.
pub const AS_TEXT: &str = "stringData";
/// The type of a Secret that the cluster fills with a service account's token.
pub const TOKEN_TYPE: &str = "kubernetes.io/service-account-token";

/// Gives the keys at the top of an object that hold secrets. Most kinds have none.
pub fn fields(object: &Json) -> &'static [&'static str] {
    traits_of_object(object).secret_fields
}

pub fn is_secret(object: &Json) -> bool {
    !fields(object).is_empty()
}

/// Adds what `object` has under `fields` to the values that no message may quote.
pub fn add_values(secrets: &mut Secrets, fields: &[&str], object: &Json) {
    for field in fields {
        secrets.add_strings(&object[field]);
    }
}

/// Gives a value of `stringData` as the server stores it.
pub fn encoded(value: &Json) -> Json {
    match value {
        Json::String(text) if text == UNSEEN => UNSEEN.into(),
        Json::String(text) => encode_text(text).into(),
        other => encode_text(&other.to_string()).into(),
    }
}

/// Gives the place of the value with this key.
pub fn place_of(key: &str) -> Place {
    Place(vec![PathStep::Field(STORED.to_owned()), PathStep::Field(key.to_owned())])
}

/// Gives the text in a stored value. `None` if it holds other bytes.
pub fn decoded(value: &Json) -> Option<String> {
    String::from_utf8(BASE64_STANDARD.decode(value.as_str()?).ok()?).ok()
}

/// Moves `stringData` into `data`. An apply never prunes a key that it sent as `stringData`.
pub fn fold_string_data(object: &mut Json) {
    let has_only_scalars = members(&object[AS_TEXT]).values().all(|value| !value.is_object() && !value.is_array());
    let is_well_formed =
        object[AS_TEXT].is_object() && has_only_scalars && (object[STORED].is_object() || object[STORED].is_null());
    if !is_well_formed || !is_secret(object) {
        return;
    }
    let Json::Object(object) = object else { return };
    let mut data = object.get(STORED).map(members).cloned().unwrap_or_default();
    for (key, value) in into_map(object.remove(AS_TEXT).unwrap_or_default()) {
        if !value.is_null() {
            data.insert(key, encoded(&value));
        }
    }
    if !data.is_empty() {
        object.insert(STORED.to_owned(), data.into());
    }
}

/// Takes out of `old` the values that `new` gives as null, as when their source is missing. They are no longer the
/// configuration's to remove.
pub fn release_null_data(old: &mut Json, new: &Json) {
    if let Json::Object(old) = old {
        old.retain(|key, _| !fields(new).contains(&key.as_str()) || new.get(key) != Some(&Json::Null));
    }
}

/// Puts a note in the place of each stored value.
pub fn hide_values(object: &mut Json) {
    for (_, value) in object.get_mut(STORED).and_then(Json::as_object_mut).into_iter().flatten() {
        *value = UNSEEN.into();
    }
}

/// Puts the live values back where `ignore_changes` has handed our note back as the configuration's.
pub fn restore_unseen(new: &mut Json, live: &Json) {
    for (key, value) in new.get_mut(STORED).and_then(Json::as_object_mut).into_iter().flatten() {
        if value == UNSEEN {
            *value = live[STORED][key].clone();
        }
    }
}

/// Marks each value of a configured Secret that `live` does not have, and takes out those that are gone. The live values
/// never reach the state. `exempt` has the pointers at which nothing is compared.
pub fn mark_changed_values(configured: &mut Json, live: &Json, exempt: &[String]) {
    let owners = FieldSets::all(live).field(STORED);
    let texts = configured[AS_TEXT].clone();
    let is_exempt = |key: &str| {
        let mut maps = fields(live).iter().map(|name| pointer_to("", name));
        maps.any(|map| exempt.contains(&map) || exempt.contains(&pointer_to(&map, key)))
    };

    for name in fields(live) {
        let Some(Json::Object(map)) = configured.get_mut(name) else { continue };
        map.retain(|key, value| {
            let stored = &live[STORED][key];
            let is_filled_in = value == ""
                && !stored.is_null()
                && owners.field(key).claims().all(|claim| !is_kubectl(claim.manager()));
            let is_overridden = *name == STORED && !texts[key].is_null();
            if value.is_null() || is_exempt(key) || is_filled_in || is_overridden {
                return true;
            }
            let sent = if *name == STORED {
                Scalar::Base64.expand(&text(value).into()).unwrap_or_default()
            } else {
                encoded(value)
            };
            if sent != *stored {
                *value = UNSEEN.into();
            }
            !stored.is_null()
        });
    }
}

/// Gives a Secret's `data`, and takes that and every copy of it out of the object.
pub fn take_values(secret: &mut JsonMap) -> JsonMap {
    hide_copies(secret, |_| false);
    into_map(secret.remove(STORED).unwrap_or_default())
}

/// Takes out each annotation in which a tool keeps a copy of the Secret that it applied, unless its key `is_shown`.
pub fn hide_copies(secret: &mut JsonMap, is_shown: impl Fn(&str) -> bool) {
    let Some(Json::Object(annotations)) = secret.get_mut("metadata").and_then(|all| all.get_mut("annotations")) else {
        return;
    };
    annotations.retain(|key, annotation| {
        let is_copy =
            key.contains("last-applied") || key == "objectset.rio.cattle.io/applied" || copy_in(annotation).is_some();
        is_shown(key) || !is_copy
    });
}

/// Gives each annotation whose copy of the Secret has values that the Secret no longer has, without them. A key that is
/// still there stays in the copy, empty, so that its tool can still tell when to remove it.
pub fn cleaned_copies(secret: &Json) -> JsonMap {
    let mut cleaned = JsonMap::new();
    for (name, annotation) in members(&secret["metadata"]["annotations"]) {
        let Some(original) = copy_in(annotation) else { continue };
        let mut copy = original.clone();
        for field in [STORED, AS_TEXT] {
            let Some(Json::Object(values)) = copy.get_mut(field) else { continue };
            values.retain(|key, value| {
                let Some(stored) = secret[STORED].get(key) else { return false };
                let sent = if field == STORED { value.clone() } else { encoded(value) };
                if sent != *stored {
                    *value = "".into();
                }
                true
            });
        }
        if copy != original {
            cleaned.insert(name.clone(), Json::Object(copy).to_string().into());
        }
    }
    cleaned
}

fn copy_in(annotation: &Json) -> Option<JsonMap> {
    let copy: JsonMap = serde_json::from_str(annotation.as_str()?).ok()?;
    (copy.contains_key(STORED) || copy.contains_key(AS_TEXT)).then_some(copy)
}
