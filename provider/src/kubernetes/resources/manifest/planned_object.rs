//! The planned `object`.
//!
//! It stays known wherever the manifest does not change, or whatever refers to it would be replaced. Terraform holds the
//! second plan and the result to the first plan's attributes, so its shape depends on the configuration and the state alone.

use std::collections::BTreeMap;

use keelson_schema::{Json, Typed, Unset, Value, Wire};

use super::body::traits;
use crate::kubernetes::object::Reference;
use crate::kubernetes::object::metadata::SET_BY_SERVER;

type Attributes = BTreeMap<String, Typed>;

/// Plans the `object` of a create. The server may add to any part, so only the name is known.
pub fn of_new(manifest: &Value) -> Value {
    let manifest = visible(manifest);
    let Some(configured) = manifest.as_map() else { return Value::Unknown };
    let built_in = Reference::of_object(&manifest.to_json()).ok().and_then(|reference| reference.built_in());

    let filled = built_in.into_iter().flat_map(|kind| kind.schema.block.fields).filter(|field| {
        !matches!(field.unset, Unset::Absent | Unset::Sends | Unset::Inherited | Unset::Shared)
            && field.name != "status"
            && !field.sensitive
    });
    let filled = filled.filter_map(|field| if let Wire::Key(key) = field.wire { Some(key) } else { None });
    let mut top = outline(&manifest, configured.keys().map(String::as_str).chain(filled), &["apiVersion", "kind"]);

    if let Some(metadata) = manifest.get("metadata").as_map() {
        let namespace = built_in.is_none_or(|kind| kind.namespaced).then_some("namespace");
        let keys = metadata.keys().map(String::as_str).chain(["name", "uid", "labels", "annotations"]).chain(namespace);
        top.insert(
            "metadata".to_owned(),
            Typed::object(outline(manifest.get("metadata"), keys, &["name", "namespace"])),
        );
    }
    Typed::object(top).into_dynamic()
}

/// Plans the `object` of an update. `uid` is `None` if it is not known; once it is planned, Terraform itself refuses to
/// change another object.
pub fn of_update(object: &Value, old: &Value, new: &Value, uid: Option<&str>) -> Value {
    let old = updatable(old);
    let new = updatable(new);
    let mut top = match project(Typed::of(object), &old, &new, 0).into_attributes() {
        Ok(top) => top,
        Err(whole) => return whole.into_dynamic(),
    };

    if let Some(api_version) = new.get("apiVersion").as_str() {
        top.insert("apiVersion".to_owned(), Typed::of_json(&api_version.into()));
    }
    // HashiCorp's provider does not keep the uid.
    if let Some(Ok(mut metadata)) = top.get("metadata").cloned().map(Typed::into_attributes) {
        metadata.insert("uid".to_owned(), uid.map_or_else(Typed::unknown, |uid| Typed::of_json(&uid.into())));
        top.insert("metadata".to_owned(), Typed::object(metadata));
    }
    Typed::object(top).into_dynamic()
}

/// Gives `object` a null for each key at the manifest's top and in its metadata that the server dropped as empty.
/// A later plan could not add the attribute there without making the object's name unknown.
pub fn pad(object: &mut Json, manifest: &Value) {
    let manifest = visible(manifest);
    for (pointer, configured) in [("", &manifest), ("/metadata", manifest.get("metadata"))] {
        if let Some(Json::Object(present)) = object.pointer_mut(pointer)
            && let Some(configured) = configured.as_map()
        {
            for key in configured.keys() {
                present.entry(key).or_insert(Json::Null);
            }
        }
    }
}

fn project(prior: Typed, old: &Value, new: &Value, depth: usize) -> Typed {
    if old == new {
        return prior;
    }

    // A changed list is unknown as a whole, so nothing computed slides to a neighbour.
    let Ok(mut attributes) = prior.into_attributes() else { return Typed::unknown() };
    let Some(configured) = new.as_map() else { return Typed::unknown() };

    let was_configured = |key: &str| old.as_map().is_some_and(|old| old.contains_key(key));
    let absent: Vec<_> = configured.keys().filter(|key| !attributes.contains_key(*key)).collect();
    // Such a value may turn out unchanged, and the attribute would then have to be absent again.
    if depth > 0 && absent.iter().any(|key| was_configured(key) && old.get(key) != new.get(key)) {
        return Typed::unknown();
    }

    let added: Vec<_> =
        absent.into_iter().filter(|key| !was_configured(key)).map(|key| (key.clone(), Typed::unknown())).collect();
    attributes = attributes
        .into_iter()
        .map(|(key, each)| (key.clone(), project(each, old.get(&key), new.get(&key), depth + 1)))
        .collect();
    attributes.extend(added);
    Typed::object(attributes)
}

fn outline<'a>(configured: &Value, keys: impl Iterator<Item = &'a str>, known: &[&str]) -> Attributes {
    let mut attributes = Attributes::new();
    for key in keys {
        let value = match configured.get(key).as_text() {
            Some(text) if known.contains(&key) => Typed::of_json(&text.into()),
            _ => Typed::unknown(),
        };
        attributes.insert(key.to_owned(), value);
    }
    attributes
}

/// Gives the visible part of a manifest without the kind, name and namespace, which an update leaves as they are.
fn updatable(manifest: &Value) -> Value {
    let mut manifest = visible(manifest);
    remove(&mut manifest, &["kind"]);
    if let Some(metadata) = metadata(&mut manifest) {
        remove(metadata, &["name", "namespace"]);
    }
    manifest
}

/// Gives the part of a manifest that `object` shows.
fn visible(manifest: &Value) -> Value {
    let mut manifest = manifest.inner().clone();
    let secret_fields = traits(&manifest).secret_fields;
    remove(&mut manifest, secret_fields);
    remove(&mut manifest, &["status"]);
    if let Some(metadata) = metadata(&mut manifest) {
        remove(metadata, &SET_BY_SERVER);
        remove(metadata, &["uid"]);
    }
    manifest
}

fn metadata(manifest: &mut Value) -> Option<&mut Value> {
    if let Value::Map(map) = manifest { map.get_mut("metadata") } else { None }
}

fn remove(value: &mut Value, keys: &[&str]) {
    if let Value::Map(map) = value {
        map.retain(|key, _| !keys.contains(&key.as_str()));
    }
}
