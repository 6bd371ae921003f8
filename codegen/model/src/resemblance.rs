//! Finds the plain fields that resemble one to which an override gives a form, an equality or secrecy.

use std::collections::BTreeMap;

use keelson_schema::{Scalar, Usage};

use crate::{Block, Field, Model, Shape, Undecided, Wire, naming};

const OCTAL: &str = "format: octal";
const SENSITIVE: &str = "sensitive: true";

/// What fields share if they resemble each other.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// A number, by the last word of its name: `mode` is like `defaultMode`.
    Number(String),
    /// Text, by its whole name, since a last word such as `type` says too little.
    Text(String),
}

/// For each likeness, every treatment that it has as an override's key, with one field that has that treatment.
pub(crate) struct Treatments(BTreeMap<Likeness, BTreeMap<String, String>>);

impl Treatments {
    pub fn of<Endpoint>(model: &Model<Endpoint>) -> Treatments {
        let mut all: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
        for block in model.blocks.values().filter(|block| !block.api_type.is_empty()) {
            for field in block.fields.iter().filter(|field| field.usage != Usage::Output) {
                if let Some((likeness, treatment)) = likeness(field).zip(treatment(field)) {
                    let example = format!("{}.{}", block.api_type, field.property());
                    all.entry(likeness).or_default().entry(treatment).or_insert(example);
                }
            }
        }
        Treatments(all)
    }

    /// Asks whether a plain field is to be treated like those that it resembles.
    pub fn question(&self, block: &Block, field: &Field) -> Option<Undecided> {
        if block.api_type.is_empty() || field.is_unlike_others || treatment(field).is_some() {
            return None;
        }
        let treatments = self.0.get(&likeness(field)?)?;
        let others: Vec<_> = treatments.iter().map(|(key, example)| format!("{example}, which has `{key}`")).collect();
        let keys: Vec<_> = treatments.keys().map(String::as_str).chain(["despite: {alike: WHY}"]).collect();
        let evidence = format!("it resembles {}.", others.join(", and "));
        let question = Undecided::field(&block.api_type, &field.property(), evidence, &keys);
        // A name is no ground for calling two values the same.
        let is_obvious = match keys[..] {
            [SENSITIVE, _] => true,
            [OCTAL, _] => is_permissions(field),
            _ => false,
        };
        Some(Undecided { is_obvious, ..question })
    }
}

fn likeness(field: &Field) -> Option<Likeness> {
    let Wire::Key(key) = &field.wire else { return None };
    let name = naming::attribute_name(key);
    let is_enum = field.has_enum();
    match field.shape {
        Shape::Scalar(Scalar::Integer) if is_permissions(field) => Some(Likeness::Number("mode".to_owned())),
        Shape::Scalar(Scalar::Integer | Scalar::Octal) => Some(Likeness::Number(name.rsplit('_').next()?.to_owned())),
        Shape::Scalar(scalar) if !is_enum && (scalar == Scalar::String || form(scalar).is_some()) => {
            Some(Likeness::Text(name))
        }
        _ => None,
    }
}

fn is_permissions(field: &Field) -> bool {
    let description = field.description.to_lowercase();
    ["mode bits", "permission bits", "octal"].iter().any(|words| description.contains(words))
}

fn treatment(field: &Field) -> Option<String> {
    let spelling = field.spelling.as_ref().map(|name| format!("equality: {name}"));
    let secrecy = field.sensitive.then_some(SENSITIVE);
    spelling.or(field.scalar().and_then(form).or(secrecy).map(str::to_owned))
}

/// The forms that follow from what a value means. The others are there to match HashiCorp's schema.
fn form(scalar: Scalar) -> Option<&'static str> {
    Some(match scalar {
        Scalar::Octal => OCTAL,
        Scalar::Duration => "format: duration",
        Scalar::TimeOfDay => "format: time_of_day",
        Scalar::Timestamp => "format: timestamp",
        Scalar::Cidr => "format: cidr",
        Scalar::Range => "format: range",
        Scalar::Caseless => "equality: caseless",
        Scalar::Words => "equality: words",
        _ => return None,
    })
}
