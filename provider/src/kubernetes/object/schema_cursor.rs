//! What a built-in kind's descriptors, or a CRD's schema, say about a place in an object.

use generated::kubernetes::api_meta_v1::OBJECT_META;
use keelson_schema::{Block, Field, Json, Scalar, Shape, Unset, Wire, Zero, is_empty, is_equal, is_respelt, is_same};

use super::reference::Reference;
use crate::common::json::{items, text};
use crate::kubernetes::client::KindSchema;

/// In a custom resource, the keys whose values admission rewrites by custom, as overrides declare for built-in kinds.
pub const REWRITTEN: [&str; 3] = ["image", "limits", "requests"];

/// What the server adds to an object that is embedded in another, as a claim template is in a StatefulSet.
const ADDED_TO_EMBEDDED: [&str; 3] = ["apiVersion", "kind", "status"];

/// A place in a kind's schema. It steps along with a walk through an untyped object.
#[derive(Clone, Copy)]
pub enum SchemaCursor<'a> {
    Unknown,
    Block(&'static Block),
    Field(&'static Field),
    Member(Scalar),
    /// The top of a custom resource, whose schema does not describe its metadata.
    Custom(&'a Json),
    Schema(&'a Json),
    /// Within a value that the server stores as it comes.
    FreeForm,
    /// Within a built-in kind's field that holds any JSON.
    Opaque,
    /// Within what the server adds to an embedded object.
    AddedByServer,
}

/// What identifies the items of a list.
pub enum ListKeys {
    /// The list is one value.
    Nothing,
    Fields(Vec<String>),
    /// Each item is its own key.
    Value,
}

impl<'a> SchemaCursor<'a> {
    pub fn of(reference: &Reference, schema: &'a KindSchema) -> Self {
        reference
            .built_in()
            .map_or(SchemaCursor::Custom(&schema.open_api), |kind| SchemaCursor::Block(kind.schema.block))
    }

    /// Starts with what is known without a cluster: a built-in kind's fields, and a custom resource's metadata.
    pub fn offline(reference: &Reference) -> Self {
        reference.built_in().map_or(SchemaCursor::Custom(&Json::Null), |kind| SchemaCursor::Block(kind.schema.block))
    }

    pub fn key(self, key: &str) -> Self {
        match self {
            SchemaCursor::Block(block) => block.field_at(key).map_or(SchemaCursor::Unknown, SchemaCursor::Field),
            SchemaCursor::Field(field) => match (field.wire, field.shape) {
                (Wire::Keyed(_), Shape::Nested(nested)) => SchemaCursor::Block(nested.block),
                (_, Shape::Nested(nested)) if is_added_to_embedded(nested.block, key) => SchemaCursor::AddedByServer,
                (_, Shape::Nested(nested)) => SchemaCursor::Block(nested.block).key(key),
                (_, Shape::Map(scalar)) => SchemaCursor::Member(scalar),
                (_, Shape::Scalar(Scalar::Json | Scalar::Dynamic)) => SchemaCursor::Opaque,
                _ => SchemaCursor::Unknown,
            },
            SchemaCursor::Custom(_) if key == "metadata" => SchemaCursor::Block(&OBJECT_META),
            SchemaCursor::Schema(schema) if key == "metadata" && schema["x-kubernetes-embedded-resource"] == true => {
                SchemaCursor::Block(&OBJECT_META)
            }
            SchemaCursor::Custom(schema) | SchemaCursor::Schema(schema) => {
                SchemaCursor::member(schema, schema["properties"].get(key).unwrap_or(&schema["additionalProperties"]))
            }
            SchemaCursor::FreeForm | SchemaCursor::Opaque | SchemaCursor::AddedByServer => self,
            SchemaCursor::Unknown | SchemaCursor::Member(_) => SchemaCursor::Unknown,
        }
    }

    pub fn item(self) -> Self {
        match self {
            SchemaCursor::Field(Field { shape: Shape::List(scalar) | Shape::Set(scalar), .. }) => {
                SchemaCursor::Member(*scalar)
            }
            SchemaCursor::Field(Field { shape: Shape::Nested(_), .. })
            | SchemaCursor::FreeForm
            | SchemaCursor::Opaque => self,
            SchemaCursor::Schema(schema) => SchemaCursor::member(schema, &schema["items"]),
            _ => SchemaCursor::Unknown,
        }
    }

    fn member(outer: &'a Json, declared: &'a Json) -> Self {
        match declared {
            Json::Object(_) => SchemaCursor::Schema(declared),
            _ if declared == true || outer["x-kubernetes-preserve-unknown-fields"] == true => SchemaCursor::FreeForm,
            _ => SchemaCursor::Unknown,
        }
    }

    pub fn field(self) -> Option<&'static Field> {
        if let SchemaCursor::Field(field) = self { Some(field) } else { None }
    }

    pub fn is_built_in(self) -> bool {
        matches!(self, SchemaCursor::Block(_) | SchemaCursor::Field(_) | SchemaCursor::Member(_))
    }

    /// Tells whether the server stores a null here. Anywhere else, a null stands for no value.
    pub fn keeps_null(self) -> bool {
        matches!(self, SchemaCursor::FreeForm)
            || matches!(self, SchemaCursor::Schema(schema) if schema["nullable"] == true)
    }

    /// Tells whether the API takes nothing but a string here.
    pub fn is_text(self) -> bool {
        matches!(self.scalar(), Some(Scalar::String | Scalar::Base64 | Scalar::Base64Text))
    }

    /// Tells whether controllers are expected to set this field.
    pub fn is_shared(self) -> bool {
        self.field().is_some_and(|field| matches!(field.unset, Unset::Assigned | Unset::Shared))
    }

    /// Tells whether `value` is likely to be here without anyone's asking for it.
    pub fn is_incidental(self, value: &Json) -> bool {
        match (self, value) {
            (_, Json::Null) | (SchemaCursor::AddedByServer, _) => true,
            (SchemaCursor::Schema(schema), _) if schema["default"] == *value => true,
            (SchemaCursor::Field(field), _) if field.unset == Unset::Assigned && !field.sensitive => true,
            (SchemaCursor::Field(field), Json::Object(map)) if map.is_empty() => {
                field.unset != Unset::Absent || self.is_map()
            }
            (SchemaCursor::Field(_), Json::Object(map)) => {
                map.iter().all(|(key, part)| self.key(key).is_incidental(part))
            }
            (SchemaCursor::Field(field), _) => {
                (field.unset == Unset::Computed && !matches!(field.shape, Shape::Nested(_)))
                    || default_of(field).as_ref() == Some(value)
                    || (field.zero != Zero::Kept && self.is_zero(value))
            }
            _ => false,
        }
    }

    /// Tells whether the server is known to store nothing for `value` here. An empty selector or a `0` often means much.
    pub fn leaves_out(self, value: &Json) -> bool {
        let Some(field) = self.field() else { return false };
        match value {
            Json::Array(items) => items.is_empty(),
            Json::Object(map) if self.is_map() => map.is_empty(),
            // Where only a typed resource takes a zero for no value, the server may store it.
            _ => self.is_zero(value) && (field.zero == Zero::Omitted || (field.zero == Zero::Unset && value == "")),
        }
    }

    /// Tells whether `value` is the zero of which [`Field::zero`] speaks. For a number that a typed resource has as text,
    /// such as `runAsUser`, that is not 0.
    fn is_zero(self, value: &Json) -> bool {
        let is_text_in_terraform =
            matches!(self.scalar(), Some(Scalar::IntegerString | Scalar::IntOrString | Scalar::Octal));
        is_empty(value) && !(is_text_in_terraform && value.is_number())
    }

    /// Tells whether admission rewrites the value under `key` by custom, so that what it stores there is no drift.
    pub fn is_rewritten(self, key: &str) -> bool {
        match self.key(key) {
            SchemaCursor::Field(field) => field.rewritten,
            inner => !inner.is_built_in() && REWRITTEN.contains(&key),
        }
    }

    /// Tells whether `value` only holds the place of one that a controller is to fill in.
    pub fn is_placeholder(self, value: &Json) -> bool {
        self.field().is_some_and(|field| field.is_placeholder(value))
    }

    /// Tells whether two values are the same here. Quotes count wherever the server stores either type.
    pub fn is_same(self, left: &Json, right: &Json) -> bool {
        let has_one_type = match self.scalar() {
            Some(scalar) => !matches!(scalar, Scalar::Json | Scalar::Dynamic),
            None => !matches!(self, SchemaCursor::FreeForm | SchemaCursor::Opaque | SchemaCursor::Schema(_)),
        };
        if has_one_type { is_same(left, right) } else { is_equal(left, right) }
    }

    /// Tells whether `stored` is only another spelling of `sent`, to the server or to a controller.
    pub fn respells(self, sent: &Json, stored: &Json) -> bool {
        match self.scalar() {
            _ if !self.is_built_in() => is_respelt(sent, stored),
            Some(scalar @ (Scalar::Quantity | Scalar::Amount | Scalar::Base64)) => {
                let sent = scalar.flatten(sent);
                let stored = scalar.flatten(stored);
                !sent.is_null() && Shape::Scalar(scalar).equivalent(&sent, &stored)
            }
            _ => false,
        }
    }

    /// Makes a configured object into what the API is to get: with its types, and without what stands for no value.
    pub fn normalize(self, json: &mut Json) {
        self.drop_nulls(json);
        self.remove_where(json, &|place, value| place.is_placeholder(value));
        self.coerce(json);
    }

    /// Takes out each field for which `is_unwanted` holds.
    pub fn remove_where(self, json: &mut Json, is_unwanted: &impl Fn(Self, &Json) -> bool) {
        match json {
            Json::Array(items) => {
                for item in items {
                    self.item().remove_where(item, is_unwanted);
                }
            }
            Json::Object(map) => map.retain(|key, value| {
                let inner = self.key(key);
                inner.remove_where(value, is_unwanted);
                !is_unwanted(inner, value)
            }),
            _ => {}
        }
    }

    /// Takes out each null that stands for no value.
    pub fn drop_nulls(self, json: &mut Json) {
        if matches!(self, SchemaCursor::Custom(_))
            && let Json::Object(top) = json
        {
            top.retain(|_, value| !value.is_null());
        }
        self.remove_where(json, &|place, value| value.is_null() && !place.keeps_null());
    }

    /// Gives what identifies an item of this list. `None` if no schema describes it.
    pub fn list_keys(self) -> Option<ListKeys> {
        let keyed = |keys: Vec<String>| if keys.is_empty() { ListKeys::Nothing } else { ListKeys::Fields(keys) };
        match self {
            SchemaCursor::Field(Field { shape: Shape::Nested(nested), .. }) => {
                let mut keys = Vec::new();
                for field in nested.keys.iter().filter_map(|name| nested.block.field(name)) {
                    if let Wire::Key(key) = field.wire {
                        keys.push(key.to_owned());
                    }
                }
                Some(keyed(keys))
            }
            SchemaCursor::Field(Field { shape: Shape::Set(_), unset: Unset::Shared, .. }) => Some(ListKeys::Value),
            SchemaCursor::Field(_) | SchemaCursor::FreeForm => Some(ListKeys::Nothing),
            SchemaCursor::Schema(schema) if schema["x-kubernetes-list-type"] == "set" => Some(ListKeys::Value),
            SchemaCursor::Schema(schema) => {
                Some(keyed(items(&schema["x-kubernetes-list-map-keys"]).map(|key| text(key).to_owned()).collect()))
            }
            _ => None,
        }
    }

    /// Gives the one of this list's keys by which a patch finds an item, if it may change the others.
    pub fn patched_by(self) -> Option<&'static str> {
        let SchemaCursor::Field(Field { shape: Shape::Nested(nested), .. }) = self else { return None };
        if let Wire::Key(key) = nested.block.field(nested.patched_by?)?.wire { Some(key) } else { None }
    }

    pub fn is_union(self) -> bool {
        matches!(self, SchemaCursor::Field(Field { shape: Shape::Nested(nested), .. }) if nested.retain_keys)
    }

    pub fn is_map(self) -> bool {
        match self {
            SchemaCursor::Field(field) => matches!(field.shape, Shape::Map(_)),
            SchemaCursor::Schema(schema) => schema["additionalProperties"].is_object(),
            _ => false,
        }
    }

    /// Gives the sibling from which the server would refill this field.
    pub fn alias(self) -> Option<&'static str> {
        self.field()?.alias
    }

    /// Gives each scalar the type that the API wants, as HashiCorp's provider does: `port = "80"` and `value = 1` both
    /// work.
    pub fn coerce(self, json: &mut Json) {
        match json {
            Json::Array(items) => {
                for item in items {
                    self.complete_key(item);
                    self.item().coerce(item);
                }
            }
            Json::Object(map) => {
                for (key, value) in map {
                    self.key(key).coerce(value);
                }
            }
            Json::Null => {}
            scalar => {
                if let Some(converted) = self.convert(scalar) {
                    *scalar = converted;
                }
            }
        }
    }

    /// Converts a scalar to the type of this place. `None` if the scalar is to stay as it is.
    fn convert(self, scalar: &Json) -> Option<Json> {
        let text = scalar.as_str().map_or_else(|| scalar.to_string(), str::to_owned);
        let parsed = |fits: fn(&Json) -> bool| text.parse().ok().filter(fits);
        match self.scalar()? {
            Scalar::Json | Scalar::Dynamic => None,
            Scalar::Bool => parsed(Json::is_boolean),
            Scalar::Integer | Scalar::IntegerString | Scalar::Octal | Scalar::Number => parsed(Json::is_number),
            Scalar::IntOrString => parsed(Json::is_i64).or(Some(text.as_str().into())),
            _ => Some(text.as_str().into()),
        }
    }

    /// Takes out what the server fills in, and what a typed resource does if one wrote the object.
    pub fn drop_defaults(self, json: &mut Json, was_typed: bool) {
        match json {
            Json::Array(items) => {
                for item in items {
                    self.item().drop_defaults(item, was_typed);
                }
            }
            Json::Object(map) => map.retain(|key, value| {
                let inner = self.key(key);
                inner.drop_defaults(value, was_typed);
                !inner.is_default(value, was_typed)
            }),
            _ => {}
        }
    }

    /// Tells whether `value` is what the server fills in here, or what a typed resource does if `was_typed`.
    fn is_default(self, value: &Json, was_typed: bool) -> bool {
        match self {
            SchemaCursor::Field(field) => {
                let is_empty_block =
                    field.unset != Unset::Absent && value.as_object().is_some_and(|map| map.is_empty());
                let is_filled_in = was_typed || field.unset == Unset::ServerDefault;
                is_empty_block || (is_filled_in && default_of(field).as_ref() == Some(value))
            }
            SchemaCursor::Schema(schema) => schema.get("default") == Some(value),
            _ => false,
        }
    }

    /// Gives an item the default for each part of its key. Old servers fail on a port without its protocol.
    fn complete_key(self, item: &mut Json) {
        let SchemaCursor::Field(Field { shape: Shape::Nested(nested), .. }) = self else { return };
        let Json::Object(item) = item else { return };

        for field in nested.keys.iter().filter_map(|name| nested.block.field(name)) {
            if field.unset == Unset::ServerDefault
                && let Wire::Key(key) = field.wire
                && let Some(default) = default_of(field)
            {
                item.entry(key).or_insert(default);
            }
        }
    }

    fn scalar(self) -> Option<Scalar> {
        match self {
            SchemaCursor::Field(Field { shape: Shape::Scalar(scalar), .. }) => Some(*scalar),
            SchemaCursor::Member(scalar) => Some(scalar),
            SchemaCursor::Schema(schema) if schema["x-kubernetes-int-or-string"] == true => Some(Scalar::IntOrString),
            SchemaCursor::Schema(schema) => match schema["type"].as_str()? {
                "string" => Some(Scalar::String),
                "boolean" => Some(Scalar::Bool),
                "integer" | "number" => Some(Scalar::Number),
                _ => None,
            },
            _ => None,
        }
    }
}

/// Tells whether `block` is an embedded object, and `key` is what the server adds to one without its schema having that.
fn is_added_to_embedded(block: &'static Block, key: &str) -> bool {
    ADDED_TO_EMBEDDED.contains(&key) && block.field_at(key).is_none() && block.field_at("metadata").is_some()
}

fn default_of(field: &Field) -> Option<Json> {
    field.shape.scalar()?.expand(&field.default_value())
}
