//! Values without a schema, to and from JSON.

use std::collections::BTreeMap;

use crate::{Json, JsonMap, Value, parse_json};

impl Value {
    /// Converts JSON to a value with the types that `jsondecode` would give it: objects and tuples.
    pub fn dynamic(json: &Json) -> Value {
        if json.is_null() { Value::Null } else { Value::Dynamic(type_of(json).to_string(), Box::new(untyped(json))) }
    }

    /// Does what [`Value::dynamic`] does, with a map wherever `like` has one that still fits. Terraform's sensitive
    /// marks tell a map's key from an object's attribute.
    pub fn dynamic_like(json: &Json, like: &Value) -> Value {
        let mut notation = type_of(json);
        keep_maps(&mut notation, &Typed::of(like).notation);
        Typed { value: untyped(json), notation }.into_dynamic()
    }

    /// Reads a dynamic value as a state file has it.
    pub(crate) fn stored_dynamic(stored: &Json) -> Value {
        match &stored["value"] {
            Json::Null => Value::Null,
            value => Value::Dynamic(stored["type"].to_string(), Box::new(untyped(value))),
        }
    }

    /// Gives what a dynamic value holds. Any other value is itself.
    pub fn inner(&self) -> &Value {
        if let Value::Dynamic(_, value) = self { value } else { self }
    }

    /// Converts the value to JSON. What is unknown becomes null.
    pub fn to_json(&self) -> Json {
        match self {
            Value::Null | Value::Unknown => Json::Null,
            Value::Bool(flag) => Json::Bool(*flag),
            Value::Int(number) => Json::from(*number),
            Value::Decimal(text) => text.parse().unwrap_or_default(),
            Value::String(text) => Json::from(text.as_str()),
            Value::List(items) => items.iter().map(Value::to_json).collect(),
            Value::Map(map) => map.iter().map(|(key, item)| (key, item.to_json())).collect(),
            Value::Dynamic(_, value) => value.to_json(),
        }
    }

    /// Reads the numbers that Terraform sends as text, going by a type in its JSON notation.
    pub fn read_numbers(&mut self, notation: &Json) {
        let inner = &notation[1];
        match (self, notation[0].as_str()) {
            (Value::List(items), kind) => {
                for (position, item) in items.iter_mut().enumerate() {
                    item.read_numbers(if kind == Some("tuple") { &inner[position] } else { inner });
                }
            }
            (Value::Map(map), kind) => {
                for (key, item) in map {
                    item.read_numbers(if kind == Some("object") { &inner[key] } else { inner });
                }
            }
            (leaf, _) => {
                if notation == "number"
                    && let Some(number) = leaf.as_str().and_then(Value::parse_number)
                {
                    *leaf = number;
                }
            }
        }
    }
}

/// A part of a dynamic value with its type in Terraform's JSON notation, for building one that is partly unknown.
#[derive(Clone, Debug, PartialEq)]
pub struct Typed {
    value: Value,
    notation: Json,
}

impl Typed {
    pub fn unknown() -> Typed {
        Typed { value: Value::Unknown, notation: "dynamic".into() }
    }

    pub fn of_json(json: &Json) -> Typed {
        Typed { value: untyped(json), notation: type_of(json) }
    }

    pub fn of(dynamic: &Value) -> Typed {
        match dynamic {
            Value::Dynamic(notation, value) => {
                Typed { value: (**value).clone(), notation: parse_json(notation.as_bytes()).unwrap_or_default() }
            }
            Value::Unknown => Typed::unknown(),
            other => Typed::of_json(&other.to_json()),
        }
    }

    pub fn object(attributes: BTreeMap<String, Typed>) -> Typed {
        let mut values = BTreeMap::new();
        let mut types = JsonMap::new();
        for (key, attribute) in attributes {
            values.insert(key.clone(), attribute.value);
            types.insert(key, attribute.notation);
        }
        Typed { value: Value::Map(values), notation: Json::Array(vec!["object".into(), types.into()]) }
    }

    /// Takes an object apart. Any other value is given back as the error.
    pub fn into_attributes(mut self) -> Result<BTreeMap<String, Typed>, Typed> {
        match self.value {
            Value::Map(values) if self.notation[0] == "object" => {
                let mut types = self.notation.get_mut(1).map(Json::take).unwrap_or_default();
                let each = |(key, value): (String, Value)| {
                    let notation = types.get_mut(&key).map(Json::take).unwrap_or_default();
                    (key, Typed { value, notation })
                };
                Ok(values.into_iter().map(each).collect())
            }
            _ => Err(self),
        }
    }

    /// Takes each part that is unknown from the same place in `actual`.
    #[must_use]
    pub fn resolve(self, actual: &Json) -> Typed {
        match self.into_attributes() {
            Ok(all) => {
                Typed::object(all.into_iter().map(|(key, each)| (key.clone(), each.resolve(&actual[key]))).collect())
            }
            Err(leaf) if leaf.value.has_unknown() => Typed::of_json(actual),
            Err(leaf) => leaf,
        }
    }

    pub fn into_dynamic(self) -> Value {
        match self.value {
            bare @ (Value::Null | Value::Unknown) => bare,
            value => Value::Dynamic(self.notation.to_string(), Box::new(value)),
        }
    }
}

/// Brings a key into NFC. Terraform holds all text so, and cannot read an object that has a key in another form.
fn composed(key: &str) -> String {
    icu_normalizer::ComposingNormalizerBorrowed::new_nfc().normalize(key).into_owned()
}

fn keep_maps(notation: &mut Json, like: &Json) {
    let is_uniform = matches!(like[0].as_str(), Some("map" | "list" | "set"));
    match notation.get_mut(1) {
        Some(Json::Array(items)) => {
            for (at, item) in items.iter_mut().enumerate() {
                keep_maps(item, if is_uniform { &like[1] } else { &like[1][at] });
            }
        }
        Some(Json::Object(members)) => {
            for (key, item) in members.iter_mut() {
                keep_maps(item, if is_uniform { &like[1] } else { &like[1][key] });
            }

            let mut types = members.values();
            let common = types
                .next()
                .filter(|first| types.all(|other| other == *first) && !first.to_string().contains("\"dynamic\""));
            if like[0] == "map"
                && let Some(common) = common
            {
                *notation = Json::Array(vec!["map".into(), common.clone()]);
            }
        }
        _ => {}
    }
}

fn untyped(json: &Json) -> Value {
    match json {
        Json::Null => Value::Null,
        Json::Bool(flag) => Value::Bool(*flag),
        Json::Number(number) => Value::parse_number(&number.to_string()).unwrap_or_default(),
        Json::String(text) => text.as_str().into(),
        Json::Array(items) => Value::List(items.iter().map(untyped).collect()),
        Json::Object(map) => Value::Map(map.iter().map(|(key, item)| (composed(key), untyped(item))).collect()),
    }
}

fn type_of(json: &Json) -> Json {
    match json {
        Json::Null => "dynamic".into(),
        Json::Bool(_) => "bool".into(),
        Json::Number(_) => "number".into(),
        Json::String(_) => "string".into(),
        Json::Array(items) => Json::Array(vec!["tuple".into(), items.iter().map(type_of).collect()]),
        Json::Object(map) => {
            Json::Array(vec!["object".into(), map.iter().map(|(key, item)| (composed(key), type_of(item))).collect()])
        }
    }
}
