//! The kinds of text in an override file.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_saphyr::{Location, Spanned};

const PLACEHOLDERS: [&str; 8] = ["todo", "fixme", "tbd", "xxx", "wip", "none", "later", "why"];

/// Text that remembers where it stands, so that a mistake can be shown.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(from = "Spanned<String>")]
#[schemars(inline, description = "", with = "String")]
pub struct Name {
    pub value: String,
    pub location: Location,
}

/// Why something is an exception.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(inline, description = "")]
pub struct Reason(pub String);

/// A mapping whose keys remember where they stand.
pub struct Named<T>(pub Vec<(Name, T)>);

impl From<Spanned<String>> for Name {
    fn from(text: Spanned<String>) -> Name {
        Name { value: text.value, location: text.referenced }
    }
}

impl TryFrom<String> for Reason {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Reason, &'static str> {
        let lower = text.to_lowercase();
        let words: Vec<_> = lower.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        let is_placeholder = match words[..] {
            [] | ["n", "a"] => true,
            [only] => PLACEHOLDERS.contains(&only),
            _ => words.iter().any(|word| PLACEHOLDERS[..3].contains(word)),
        };
        if is_placeholder {
            return Err("this needs a reason, in words that tell a reader why");
        }
        Ok(Reason(text))
    }
}

impl<T> Default for Named<T> {
    fn default() -> Self {
        Named(Vec::new())
    }
}

impl<T: JsonSchema> JsonSchema for Named<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        BTreeMap::<String, T>::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        BTreeMap::<String, T>::json_schema(generator)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Entries<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for Entries<T> {
            type Value = Named<T>;

            fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str("a mapping")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Named<T>, A::Error> {
                std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Named)
            }
        }

        deserializer.deserialize_map(Entries(PhantomData))
    }
}
