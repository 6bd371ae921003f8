//! Holds requests and answers to a Discovery document.

use anyhow::Result;
use serde_json::Value as Json;

use super::{Refusal, items, text};

/// The booleans that the recordings show even when they are false.
const SHOWN_WHEN_FALSE: [&str; 7] = [
    "allowExternalTraffic",
    "cpuCfsQuota",
    "enableK8sCertsViaDns",
    "enableK8sTokensViaDns",
    "enablePublicEndpoint",
    "gcpPublicCidrsAccessEnabled",
    "insecureKubeletReadonlyPortEnabled",
];

pub struct Spec(Json);

impl Spec {
    pub fn load(version: &str) -> Result<Spec> {
        let path = crate::repository().join(format!("specs/google/container.{version}.json"));
        Ok(Spec(serde_json::from_str(&std::fs::read_to_string(path)?)?))
    }

    pub fn has(&self, type_name: &str, property: &str) -> bool {
        self.0["schemas"][type_name]["properties"].get(property).is_some()
    }

    /// Refuses what the type has no place for.
    pub fn check(&self, type_name: &str, body: &Json) -> Result<(), Refusal> {
        self.check_value(&self.0["schemas"][type_name], body, type_name)
    }

    /// Without zeros, and without what only another version has.
    pub fn show(&self, type_name: &str, object: &Json) -> Json {
        self.show_value(&self.0["schemas"][type_name], object)
    }

    fn resolve<'a>(&'a self, schema: &'a Json) -> &'a Json {
        schema["$ref"].as_str().map_or(schema, |name| &self.0["schemas"][name])
    }

    fn check_value(&self, schema: &Json, value: &Json, path: &str) -> Result<(), Refusal> {
        let schema = self.resolve(schema);
        let fits = match (text(&schema["type"]), value) {
            (_, Json::Null) | ("boolean", Json::Bool(_)) | ("number", Json::Number(_)) => true,
            ("integer", _) => value.is_i64(),
            ("string", Json::String(given)) => match text(&schema["format"]) {
                "int64" => given.parse::<i64>().is_ok(),
                "google-duration" => given.strip_suffix('s').is_some_and(|seconds| seconds.parse::<f64>().is_ok()),
                _ => {
                    schema["enum"].is_null()
                        || items(&schema["enum"]).any(|known| text(known).eq_ignore_ascii_case(given))
                }
            },
            ("array", Json::Array(all)) => {
                return all.iter().try_for_each(|item| self.check_value(&schema["items"], item, path));
            }
            ("object", Json::Object(all)) => {
                let each = |(key, item): (&String, _)| {
                    let inner = schema["properties"].get(key).or(schema.get("additionalProperties"));
                    let inner = inner.ok_or_else(|| {
                        Refusal::invalid(format!("Unknown name {key:?} at '{path}': Cannot find field."))
                    })?;
                    self.check_value(inner, item, &format!("{path}.{key}"))
                };
                return all.iter().try_for_each(each);
            }
            _ => false,
        };
        if fits { Ok(()) } else { Err(Refusal::invalid(format!("Invalid value at '{path}': {value}"))) }
    }

    fn show_value(&self, schema: &Json, value: &Json) -> Json {
        let schema = self.resolve(schema);
        match value {
            Json::Array(all) => all.iter().map(|item| self.show_value(&schema["items"], item)).collect(),
            Json::Object(all) if schema["additionalProperties"].is_object() => {
                all.iter().map(|(key, item)| (key, self.show_value(&schema["additionalProperties"], item))).collect()
            }
            Json::Object(all) => {
                let each = |(key, item): (&String, &Json)| {
                    let inner = schema["properties"].get(key)?;
                    let is_zero = match item {
                        Json::Bool(false) => {
                            !SHOWN_WHEN_FALSE.contains(&key.as_str()) && schema["id"] != "IPEndpointsConfig"
                        }
                        Json::Array(all) => all.is_empty(),
                        Json::Object(all) => all.is_empty() && inner["$ref"].is_null(),
                        other => {
                            other.is_null()
                                || other == 0
                                || other == ""
                                || inner["enum"][0] == *other
                                || (other == "0" && inner["format"] == "int64")
                        }
                    };
                    (!is_zero).then(|| (key.clone(), self.show_value(inner, item)))
                };
                all.iter().filter_map(each).collect()
            }
            scalar => scalar.clone(),
        }
    }
}
