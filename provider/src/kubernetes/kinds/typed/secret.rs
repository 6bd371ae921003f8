//! Splits a Secret's one `data` map over four attributes: text or binary, in the state or write-only.

use std::collections::{BTreeMap, BTreeSet};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use keelson_schema::{Diagnostic, Json, JsonMap, Path, Plan, Scalar, Value};

use super::Configured;
use super::{KindHook, States};
use crate::kubernetes::kinds::secret::hide_copies;

pub const TEXT: &str = "data";
pub const BINARY: &str = "binary_data";

struct WriteOnly {
    attribute: &'static str,
    revision: &'static str,
    scalar: Scalar,
}

const WRITE_ONLY: [WriteOnly; 2] = [
    WriteOnly { attribute: "data_wo", revision: "data_wo_revision", scalar: Scalar::Base64Text },
    WriteOnly { attribute: "binary_data_wo", revision: "binary_data_wo_revision", scalar: Scalar::Base64 },
];

pub struct SecretData;

impl KindHook for SecretData {
    fn show(&self, object: &mut JsonMap, state: &Value, configured: &mut Configured) {
        hide_copies(object, |key| !state.at(&["metadata", "annotations"]).get(key).is_null());
        let mut data = take(object, TEXT);
        let has_write_only = !configured.write_only_keys.is_empty() || has_revision(state);
        // A key that has gone is forgotten, so that the next plan writes it again.
        configured.write_only_keys.retain(|key| data.remove(key).is_some());
        if is_taken_over(state, configured) {
            // Any key may be write-only, so the state stays as HashiCorp's provider left it.
            let known = |name, scalar: Scalar| {
                entries(state.get(name)).filter_map(move |(key, value)| Some((key.clone(), scalar.expand(value)?)))
            };
            data = known(TEXT, Scalar::Base64Text).chain(known(BINARY, Scalar::Base64)).collect();
        } else if has_write_only {
            // Whoever keeps values out of the state is shown only the names of those that others add.
            let is_shown = |key: &str| [TEXT, BINARY].iter().any(|name| state.get(name).get(key).as_text().is_some());
            for (key, value) in &mut data {
                if !is_shown(key) {
                    *value = "".into();
                }
            }
        }

        let has = |name, key: &str| !state.get(name).get(key).is_null();
        let is_binary = |key: &str, value: &Json| has(BINARY, key) || !(has(TEXT, key) || is_text(value));
        split(object, data, |key, value| has(TEXT, key) || !is_binary(key, value), is_binary);
        share_owners(object);
    }

    fn open(&self, object: &mut JsonMap, prior: &Value) {
        let data = take(object, TEXT);
        let has = |name, key: &str| !prior.get(name).get(key).is_null();
        split(object, data, |key, _| has(TEXT, key) || !has(BINARY, key), |key, _| has(BINARY, key));
    }

    /// Decides what a null map means. Only where no attribute gives values does it keep the keys, and they then keep
    /// their type too.
    fn complete(&self, config: &Value, prior: &Value) -> Option<Value> {
        let is_given = |name: &str| !config.get(name).is_null();
        let has_write_only = WRITE_ONLY.iter().any(|source| is_given(source.attribute));
        let filled: Vec<_> = [TEXT, BINARY].into_iter().filter(|name| !prior.get(name).is_null_or_zero()).collect();
        if filled.is_empty() {
            return None;
        }

        let mut completed = config.clone();
        if !has_write_only && !is_given(TEXT) && !is_given(BINARY) {
            for name in ["type", "immutable"] {
                if !is_given(name) {
                    completed.set_at(&[name], prior.get(name).clone());
                }
            }
        }
        for name in filled {
            if !is_given(name) && (has_write_only || is_given(TEXT)) {
                // Unlike `{}`, this leaves the keys that are others'.
                completed.set_at(&[name], Value::object([("", Value::Null)]));
            }
        }
        Some(completed)
    }

    fn close(&self, object: &mut JsonMap, states: States, configured: &mut Configured) {
        let States { prior, planned, config } = states;
        let mut data = take(object, TEXT);
        data.extend(take(object, BINARY));
        let keys = write_only_keys(config);
        let is_planned =
            |key: &str| keys.contains(key) || [TEXT, BINARY].iter().any(|name| !planned.get(name).get(key).is_null());
        let replaces_all =
            is_taken_over(prior, configured) && WRITE_ONLY.iter().any(|source| source.is_revised(prior, planned));
        data.retain(|key, _| is_planned(key) || !(replaces_all || configured.write_only_keys.contains(key)));

        let keys_differ = !is_taken_over(prior, configured) && keys != configured.write_only_keys;
        for source in WRITE_ONLY {
            for (key, value) in entries(config.get(source.attribute)) {
                let needs_writing = source.is_revised(prior, planned) || keys_differ || !data.contains_key(key);
                if needs_writing && let Some(value) = source.scalar.expand(value) {
                    data.insert(key.clone(), value);
                }
            }
        }

        configured.write_only_keys = keys;
        if !data.is_empty() {
            object.insert(TEXT.to_owned(), Json::Object(data));
        }
    }

    fn plan(&self, plan: &mut Plan, config: &Value, prior: &Value, configured: &Configured) {
        if prior.is_null() {
            if config.get(BINARY).is_null() {
                plan.state.set_at(&[BINARY], Value::Null);
            }
            return;
        }
        let is_unknown = WRITE_ONLY.iter().any(|source| *config.get(source.attribute) == Value::Unknown);
        let is_revised = WRITE_ONLY.iter().any(|source| source.is_revised(prior, &plan.state));
        let keys = write_only_keys(config);
        let keys_differ = !is_unknown && !is_taken_over(prior, configured) && keys != configured.write_only_keys;
        if !(is_unknown || is_revised || keys_differ) {
            return;
        }
        // Write-only values leave no trace in a plan, so this is what shows the change.
        plan.state.set_at(&["metadata", "resource_version"], Value::Unknown);
        if keys_differ && prior.get("immutable").as_bool() == Some(true) {
            plan.replace.push(Path::root("metadata").index(0).attribute("resource_version"));
        }

        // A key that becomes write-only leaves the state.
        for name in [TEXT, BINARY] {
            if !config.get(name).is_null() || prior.get(name).is_null_or_zero() {
                continue;
            }
            let rest: Vec<_> = entries(plan.state.get(name))
                .filter(|(key, _)| !keys.contains(*key))
                .map(|(key, value)| (key.as_str(), value.clone()))
                .collect();
            let value = if is_unknown {
                Value::Unknown
            } else if rest.is_empty() {
                Value::Null
            } else {
                Value::object(rest)
            };
            plan.state.set_at(&[name], value);
        }
    }

    fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        let mut seen = BTreeMap::new();
        let sources = [(TEXT, Scalar::Base64Text), (BINARY, Scalar::Base64)]
            .into_iter()
            .chain(WRITE_ONLY.map(|it| (it.attribute, it.scalar)));
        let mut errors = Vec::new();
        for (name, scalar) in sources {
            for (key, value) in entries(config.get(name)) {
                let value = scalar.expand(value);
                let Some(earlier) = seen.insert(key, value.clone()) else { continue };

                // A data source gives a value that is not UTF-8 in both of its attributes.
                let differs = earlier.zip(value).is_some_and(|(earlier, value)| earlier != value);
                if name != BINARY || differs {
                    let detail = format!("{key:?} is in {name} and in another of the data attributes. Keep one.");
                    errors.push(Diagnostic::error("A key is given twice", detail).at(Path::root(name)));
                }
            }
        }
        errors
    }
}

impl WriteOnly {
    fn is_revised(&self, prior: &Value, planned: &Value) -> bool {
        let after = planned.get(self.revision);
        !after.is_null_or_zero() && after != prior.get(self.revision)
    }
}

fn has_revision(state: &Value) -> bool {
    WRITE_ONLY.iter().any(|source| !state.get(source.revision).is_null_or_zero())
}

/// Tells whether HashiCorp's provider wrote the write-only values. It did not record under which keys.
fn is_taken_over(state: &Value, configured: &Configured) -> bool {
    has_revision(state) && !configured.origins.is_applied()
}

fn write_only_keys(config: &Value) -> BTreeSet<String> {
    WRITE_ONLY.iter().flat_map(|source| entries(config.get(source.attribute))).map(|(key, _)| key.clone()).collect()
}

fn entries(map: &Value) -> impl Iterator<Item = (&String, &Value)> {
    map.as_map().into_iter().flatten().filter(|(_, value)| !value.is_null())
}

pub fn take(object: &mut JsonMap, key: &str) -> JsonMap {
    if let Some(Json::Object(map)) = object.remove(key) { map } else { JsonMap::new() }
}

pub fn is_text(value: &Json) -> bool {
    value.as_str().and_then(|encoded| BASE64.decode(encoded).ok()).is_some_and(|bytes| str::from_utf8(&bytes).is_ok())
}

pub fn split(
    object: &mut JsonMap,
    data: JsonMap,
    in_text: impl Fn(&str, &Json) -> bool,
    in_binary: impl Fn(&str, &Json) -> bool,
) {
    let mut text = data.clone();
    text.retain(|key, value| in_text(key, value));
    let mut binary = data;
    binary.retain(|key, value| in_binary(key, value));

    for (name, part) in [(TEXT, text), (BINARY, binary)] {
        if !part.is_empty() {
            object.insert(name.to_owned(), Json::Object(part));
        }
    }
}

/// Makes whoever owns a key of `data` own it in `binary_data` too.
fn share_owners(object: &mut JsonMap) {
    let entries = object.get_mut("metadata").and_then(|metadata| metadata.get_mut("managedFields")?.as_array_mut());
    for set in entries.into_iter().flatten().filter_map(|entry| entry.get_mut("fieldsV1")?.as_object_mut()) {
        if let Some(owned) = set.get("f:data").cloned() {
            set.insert(format!("f:{BINARY}"), owned);
        }
    }
}
