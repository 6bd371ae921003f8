//! One resource of the property test, and its configuration in Terraform's JSON syntax.

use fastrand::Rng;
use heck::ToSnakeCase;
use serde_json::{Value as Json, json};

use super::kinds::Kind;

/// The lists that a typed resource writes as blocks with a singular name.
const SINGULAR: [&str; 5] = ["containers", "ports", "rules", "subjects", "tolerations"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Typed,
    Manifest,
    ForcedManifest,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Created,
    TakenOver,
    /// From this field manager.
    Imported(&'static str),
}

pub struct Subject<'a> {
    pub kind: &'a Kind,
    pub form: Form,
    pub origin: Origin,
    pub name: String,
    pub collection: String,
    /// What the configuration asks for.
    pub wanted: Json,
}

impl Subject<'_> {
    pub fn type_name(&self) -> &str {
        if self.form == Form::Typed { self.kind.type_name } else { "kubernetes_manifest" }
    }

    pub fn address(&self) -> String {
        format!("{}.{}", self.type_name(), self.name)
    }

    pub fn path(&self) -> String {
        format!("{}/{}", self.collection, self.name)
    }

    pub fn import_block(&self) -> Json {
        let [api_version, kind, namespace] = ["/apiVersion", "/kind", "/metadata/namespace"]
            .map(|pointer| self.wanted.pointer(pointer).and_then(Json::as_str).unwrap_or_default());
        let id = match self.form {
            Form::Typed => format!("{namespace}/{}", self.name),
            _ => format!("apiVersion={api_version},kind={kind},namespace={namespace},name={}", self.name),
        };
        json!({ "to": self.address(), "id": id })
    }

    /// With `random`, some values are known only after apply.
    pub fn body(&self, random: Option<&mut Rng>) -> Json {
        let mut object = self.wanted.clone();
        random.into_iter().for_each(|random| blur(&mut object, random));
        match self.form {
            Form::Manifest => json!({ "manifest": object }),
            Form::ForcedManifest => json!({ "manifest": object, "field_manager": { "force_conflicts": true } }),
            Form::Typed => {
                object
                    .as_object_mut()
                    .into_iter()
                    .for_each(|all| all.retain(|key, _| key != "apiVersion" && key != "kind"));
                in_blocks(object)
            }
        }
    }

    /// The part of a resource's value in which our plans show its changes.
    pub fn shown<'a>(&self, value: &'a Json) -> &'a Json {
        if self.form == Form::Typed { value } else { &value["manifest"] }
    }
}

fn blur(json: &mut Json, random: &mut Rng) {
    match json {
        Json::Object(map) => map.values_mut().for_each(|part| blur(part, random)),
        Json::Array(items) => items.iter_mut().for_each(|part| blur(part, random)),
        Json::String(text)
            if text.get(1..).is_some_and(|rest| rest.parse::<u16>().is_ok()) && text != "v1" && random.u8(..6) == 0 =>
        {
            text.insert_str(0, "${terraform_data.late.output.nothing}");
        }
        _ => {}
    }
}

fn in_blocks(json: Json) -> Json {
    let name = |key: String| {
        if SINGULAR.contains(&key.as_str()) { key[..key.len() - 1].to_owned() } else { key.to_snake_case() }
    };
    match json {
        Json::Object(map) => map.into_iter().map(|(key, part)| (name(key), in_blocks(part))).collect(),
        Json::Array(items) => items.into_iter().map(in_blocks).collect(),
        scalar => scalar,
    }
}
