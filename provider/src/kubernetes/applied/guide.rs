//! What a built-in kind's descriptors, or a CRD's schema, say about a place in an object.

use generated::kubernetes::api_meta_v1::OBJECT_META;
use keelson_schema::{Block, Field, Json, Scalar, Shape, Unset, Wire, Zero, is_empty, is_respelt};

use crate::kubernetes::target::Reference;

#[derive(Clone, Copy)]
pub enum Guide<'a> {
    Unknown,
    Block(&'static Block),
    Field(&'static Field),
    Member(Scalar),
    /// The top of a custom resource, whose schema does not describe its metadata.
    Custom(&'a Json),
    Schema(&'a Json),
    /// Within a value that the server stores as it comes.
    FreeForm,
}

impl<'a> Guide<'a> {
    pub fn of(reference: &Reference, schema: &'a Json) -> Self {
        reference.built_in().map_or(Guide::Custom(schema), |kind| Guide::Block(kind.schema.block))
    }

    pub fn key(self, key: &str) -> Self {
        match self {
            Guide::Block(block) => block.field_at(key).map_or(Guide::Unknown, Guide::Field),
            Guide::Field(field) => match (field.wire, field.shape) {
                (Wire::Keyed(_), Shape::Nested(nested)) => Guide::Block(nested.block),
                (_, Shape::Nested(nested)) => Guide::Block(nested.block).key(key),
                (_, Shape::Map(scalar)) => Guide::Member(scalar),
                _ => Guide::Unknown,
            },
            Guide::Custom(_) if key == "metadata" => Guide::Block(&OBJECT_META),
            Guide::Schema(schema) if key == "metadata" && schema["x-kubernetes-embedded-resource"] == true => {
                Guide::Block(&OBJECT_META)
            }
            Guide::Custom(schema) | Guide::Schema(schema) => {
                Guide::member(schema, schema["properties"].get(key).unwrap_or(&schema["additionalProperties"]))
            }
            Guide::FreeForm => self,
            Guide::Unknown | Guide::Member(_) => Guide::Unknown,
        }
    }

    pub fn item(self) -> Self {
        match self {
            Guide::Field(Field { shape: Shape::List(scalar) | Shape::Set(scalar), .. }) => Guide::Member(*scalar),
            Guide::Field(Field { shape: Shape::Nested(_), .. }) | Guide::FreeForm => self,
            Guide::Schema(schema) => Guide::member(schema, &schema["items"]),
            _ => Guide::Unknown,
        }
    }

    fn member(outer: &'a Json, declared: &'a Json) -> Self {
        match declared {
            Json::Object(_) => Guide::Schema(declared),
            _ if declared == true || outer["x-kubernetes-preserve-unknown-fields"] == true => Guide::FreeForm,
            _ => Guide::Unknown,
        }
    }

    pub fn field(self) -> Option<&'static Field> {
        if let Guide::Field(field) = self { Some(field) } else { None }
    }

    pub fn is_built_in(self) -> bool {
        matches!(self, Guide::Block(_) | Guide::Field(_) | Guide::Member(_))
    }

    /// Whether the server stores a null here. Anywhere else, a null stands for no value.
    pub fn keeps_null(self) -> bool {
        matches!(self, Guide::FreeForm) || matches!(self, Guide::Schema(schema) if schema["nullable"] == true)
    }

    /// Whether controllers are expected to set it.
    pub fn is_shared(self) -> bool {
        self.field().is_some_and(|field| matches!(field.unset, Unset::Assigned | Unset::Shared))
    }

    /// Whether `value` is likely to be here without anyone's asking for it.
    pub fn is_incidental(self, value: &Json) -> bool {
        match (self, value) {
            (_, Json::Null) => true,
            (Guide::Schema(schema), _) if schema["default"] == *value => true,
            (Guide::Field(field), _) if field.unset == Unset::Assigned && !field.sensitive => true,
            (Guide::Field(field), Json::Object(map)) if map.is_empty() => field.unset != Unset::Absent || self.is_map(),
            (Guide::Field(_), Json::Object(map)) => map.iter().all(|(key, part)| self.key(key).is_incidental(part)),
            (Guide::Field(field), _) => {
                (field.unset == Unset::Computed && !matches!(field.shape, Shape::Nested(_)))
                    || default_of(field).as_ref() == Some(value)
                    || (field.zero != Zero::Kept && is_empty(value))
            }
            _ => false,
        }
    }

    /// Whether `stored` is only another spelling of `sent`, to the server or to a controller.
    pub fn respells(self, sent: &Json, stored: &Json) -> bool {
        match self.scalar() {
            _ if !self.is_built_in() => is_respelt(sent, stored),
            Some(scalar @ (Scalar::Quantity | Scalar::Amount | Scalar::Base64)) => {
                let [sent, stored] = [sent, stored].map(|json| scalar.flatten(json));
                !sent.is_null() && Shape::Scalar(scalar).equivalent(&sent, &stored)
            }
            _ => false,
        }
    }

    /// Takes out each null that stands for no value.
    pub fn drop_nulls(self, json: &mut Json) {
        match json {
            Json::Array(items) => items.iter_mut().for_each(|item| self.item().drop_nulls(item)),
            Json::Object(map) => map.retain(|key, value| {
                self.key(key).drop_nulls(value);
                !value.is_null() || (self.key(key).keeps_null() && !matches!(self, Guide::Custom(_)))
            }),
            _ => {}
        }
    }

    pub fn is_union(self) -> bool {
        matches!(self, Guide::Field(Field { shape: Shape::Nested(nested), .. }) if nested.retain_keys)
    }

    pub fn is_map(self) -> bool {
        match self {
            Guide::Field(field) => matches!(field.shape, Shape::Map(_)),
            Guide::Schema(schema) => schema["additionalProperties"].is_object(),
            _ => false,
        }
    }

    /// The sibling from which the server would refill this.
    pub fn mirror(self) -> Option<&'static str> {
        self.field()?.mirror
    }

    /// Gives each scalar the type that the API wants, as the incumbent does: `port = "80"` and `value = 1` both work.
    pub fn coerce(self, json: &mut Json) {
        match json {
            Json::Array(items) => items.iter_mut().for_each(|item| {
                self.complete_key(item);
                self.item().coerce(item);
            }),
            Json::Object(map) => map.iter_mut().for_each(|(key, value)| self.key(key).coerce(value)),
            Json::Null => {}
            scalar => {
                let text = scalar.as_str().map_or_else(|| scalar.to_string(), str::to_owned);
                let parsed = |fits: fn(&Json) -> bool| text.parse().ok().filter(fits);
                let converted = match self.scalar() {
                    None | Some(Scalar::Json | Scalar::Dynamic) => None,
                    Some(Scalar::Bool) => parsed(Json::is_boolean),
                    Some(Scalar::Integer | Scalar::IntegerString | Scalar::Octal | Scalar::Number) => {
                        parsed(Json::is_number)
                    }
                    Some(Scalar::IntOrString) => parsed(Json::is_i64).or(Some(text.as_str().into())),
                    Some(_) => Some(text.as_str().into()),
                };
                *scalar = converted.unwrap_or_else(|| scalar.take());
            }
        }
    }

    /// Takes out what the server fills in, and what a typed resource does if one wrote the object.
    pub fn drop_defaults(self, json: &mut Json, was_typed: bool) {
        match json {
            Json::Array(items) => items.iter_mut().for_each(|item| self.item().drop_defaults(item, was_typed)),
            Json::Object(map) => map.retain(|key, value| {
                self.key(key).drop_defaults(value, was_typed);
                let Guide::Field(field) = self.key(key) else {
                    return !matches!(self.key(key), Guide::Schema(schema) if schema.get("default") == Some(value));
                };
                let is_hollow = field.unset != Unset::Absent && value.as_object().is_some_and(|map| map.is_empty());
                let is_filled_in = was_typed || field.unset == Unset::ServerDefault;
                !(is_hollow || (is_filled_in && default_of(field).as_ref() == Some(value)))
            }),
            _ => {}
        }
    }

    /// Old servers fail on a port without its protocol.
    fn complete_key(self, item: &mut Json) {
        let (Guide::Field(Field { shape: Shape::Nested(nested), .. }), Json::Object(item)) = (self, item) else {
            return;
        };
        for field in nested.keys.iter().filter_map(|name| nested.block.field(name)) {
            if let (Wire::Key(key), Unset::ServerDefault, Some(default)) = (field.wire, field.unset, default_of(field))
            {
                item.entry(key).or_insert(default);
            }
        }
    }

    fn scalar(self) -> Option<Scalar> {
        match self {
            Guide::Field(Field { shape: Shape::Scalar(scalar), .. }) => Some(*scalar),
            Guide::Member(scalar) => Some(scalar),
            Guide::Schema(schema) if schema["x-kubernetes-int-or-string"] == true => Some(Scalar::IntOrString),
            Guide::Schema(schema) => match schema["type"].as_str()? {
                "string" => Some(Scalar::String),
                "boolean" => Some(Scalar::Bool),
                "integer" | "number" => Some(Scalar::Number),
                _ => None,
            },
            _ => None,
        }
    }
}

fn default_of(field: &Field) -> Option<Json> {
    field.shape.scalar()?.expand(&field.default_value())
}
