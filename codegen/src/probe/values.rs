//! The values that are worth trying for a field. They go by its type, its format and the words of its name.

use keelson_model::{Field, Literal, Rule, Shape};
use keelson_schema::{Scalar, Value, Zero, go_regex};

use super::words::{capitalised, quoted};
use crate::coverage::says_nothing;

pub const PLAIN: [&str; 2] = ["probe", "other"];

/// For a word in a field's name, texts of the form that it suggests.
const BY_WORD: &[(&[&str], &[&str])] = &[
    (&["cidr", "cidrs", "ranges", "except"], &["10.200.0.0/24", "10.200.0.0/25", "10.200.0.0/26"]),
    (&["ip", "ips", "address", "addresses", "nameservers"], &["192.0.2.1", "192.0.2.2"]),
    (&["path"], &["/probe", "/other", ".spec.probe", ".spec.other", ".status.probe", ".status.other"]),
    (&["url"], &["https://probe.invalid/a", "https://probe.invalid/b"]),
    (
        &["time", "timestamp"],
        &["2030-01-01T00:00:00Z", "2030-01-02T00:00:00Z", "2030-01-01T00:00:00.000000Z", "2030-01-02T00:00:00.000000Z"],
    ),
    (
        &["expression"],
        &[
            "true",
            "false",
            "'probe'",
            "'other'",
            "Object{}",
            "Object{spec: Object.spec{}}",
            "[JSONPatch{}]",
            "[JSONPatch{op: 'test'}]",
        ],
    ),
    (&["version", "versions"], &["v1", "v2", "1.0.0", "1.0.1"]),
    (&["schedule"], &["0 0 1 1 *", "0 0 2 1 *"]),
    (&["zone", "timezone"], &["Etc/UTC", "Europe/Paris"]),
    (&["bundle"], &[include_str!("certificates/probe.pem"), include_str!("certificates/other.pem")]),
    (&["namespace"], &["kube-public"]),
    // The control plane signs only for its own signers.
    (&["signer"], &["kubernetes.io/kube-apiserver-client"]),
    (&["usages"], &["client auth"]),
];

/// Texts of the forms that Kubernetes validates.
const FORMS: &[&str] = &[
    "probe.example.com",
    "other.example.com",
    "example.com/probe",
    "example.com/other",
    "probe.a.example.com",
    "/probe",
    "/other",
    "cpu",
    "memory",
    "metadata.name",
    "Probe",
    "Other",
    "192.0.2.1",
    "1",
    "2",
    "iqn.2001-04.com.example:probe",
    "00000000-0000-0000-0000-000000000001",
    include_str!("certificates/probe-request.pem"),
    include_str!("certificates/other-request.pem"),
];

/// A JSON Schema with the fields that the paths above lead to.
const SCHEMA: &str = r#"{"properties":{"spec":{"properties":{"other":{"type":"string"},"probe":{"type":"string"}},"type":"object"}},"type":"object"}"#;

const NUMBERS: &[i64] = &[2, 3, 1, 0, 30, 700, 800, 7200];
/// They are in the range of node ports.
const PORTS: &[i64] = &[31000, 31001];
pub const MAP_KEYS: [&str; 4] = ["probe", "cpu", "storage", "example.com/probe"];

/// Gives the values for a field, the likeliest first. `hints` are words of the server's.
pub fn candidates(field: &Field, hints: &[String]) -> Vec<Value> {
    let Some(scalar) = field.scalar() else { return Vec::new() };
    let mut scalars = scalars(field, scalar, hints);
    scalars.retain(|value| obeys_rules(field, value) && scalar.expectation(value).is_none());

    let mut all = Vec::new();
    for value in scalars {
        let shaped = match field.shape {
            Shape::List(_) | Shape::Set(_) => vec![Value::List(vec![value])],
            Shape::Map(_) => MAP_KEYS.iter().map(|key| Value::object([(*key, value.clone())])).collect(),
            _ => vec![value],
        };
        all.extend(shaped.into_iter().filter(|value| !all.contains(value)).collect::<Vec<_>>());
    }
    all
}

/// Gives the values to try in the place of `present`.
pub fn alternatives(field: &Field, present: &Value, hints: &[String]) -> Vec<Value> {
    let mut all = candidates(field, hints);
    // A text of a form that no table has may keep it with another ending.
    if let (Some(text), Some(Scalar::String), None) = (present.as_str(), field.scalar(), field.listed_values()) {
        all.push(Value::String(format!("{text}2")));
    }
    // An import does not find a zero that the server leaves out.
    all.retain(|value| value != present && (field.zero == Zero::Kept || !value.is_zero()));
    all
}

/// Gives a value with `scalar` in the place of each of its members, or of itself.
pub fn with_scalar(value: &Value, scalar: &Value) -> Value {
    match value {
        Value::List(_) => Value::List(vec![scalar.clone()]),
        Value::Map(entries) => Value::Map(entries.keys().map(|key| (key.clone(), scalar.clone())).collect()),
        _ => scalar.clone(),
    }
}

/// Tells whether a value is one that the missing-test report counts.
pub fn proves(field: &Field, value: &Value) -> bool {
    hcl::to_value(value.to_json()).is_ok_and(|value| !says_nothing(field, &value))
}

pub fn value_of(literal: &Literal) -> Value {
    match literal {
        Literal::Bool(flag) => Value::Bool(*flag),
        Literal::Int(number) => Value::Int(*number),
        Literal::String(text) => text.as_str().into(),
    }
}

fn scalars(field: &Field, scalar: Scalar, hints: &[String]) -> Vec<Value> {
    let texts = |texts: &[&str]| texts.iter().map(|text| Value::from(*text)).collect();
    let numbers = if has_word(field, &["port"]) { [PORTS, NUMBERS].concat() } else { NUMBERS.to_vec() }.into_iter();
    match scalar {
        Scalar::Bool => vec![Value::Bool(true), Value::Bool(false)],
        Scalar::Integer | Scalar::Number | Scalar::Int64 => numbers.map(Value::Int).collect(),
        Scalar::IntegerString | Scalar::IntOrString => {
            numbers.map(|number| Value::String(number.to_string())).collect()
        }
        Scalar::Quantity | Scalar::Amount => texts(&["2", "3", "1", "500m", "1Gi"]),
        Scalar::Octal => texts(&["0440", "0400"]),
        Scalar::Base64 => words(field, hints).into_iter().filter_map(in_base64).collect(),
        Scalar::Json => texts(&[SCHEMA, r#"{"type":"object"}"#, "{}"]),
        Scalar::Duration => texts(&["2m", "3m"]),
        _ => words(field, hints).into_iter().map(Value::String).collect(),
    }
}

fn has_word(field: &Field, words: &[&str]) -> bool {
    field.name.split('_').any(|word| words.contains(&word))
}

fn words(field: &Field, hints: &[String]) -> Vec<String> {
    let suggested = BY_WORD.iter().filter(|(words, _)| has_word(field, words)).flat_map(|(_, texts)| *texts);
    let mut all = hints.to_vec();
    all.extend(suggested.map(|text| (*text).to_owned()));
    if let Some(listed) = field.listed_values() {
        let mut listed = listed.to_vec();
        listed.sort_by_key(|value| !all.contains(value));
        return listed;
    }

    all.extend(PLAIN.iter().chain(FORMS).map(|text| (*text).to_owned()));
    all.extend(quoted(&field.description));
    all.extend(capitalised(&field.description));
    all
}

fn in_base64(text: String) -> Option<Value> {
    Some(Scalar::Base64Text.expand(&Value::String(text))?.as_str()?.into())
}

fn obeys_rules(field: &Field, value: &Value) -> bool {
    field.rules.iter().all(|rule| match (rule, value) {
        (Rule::Pattern { regex, .. }, Value::String(text)) => go_regex(regex).is_ok_and(|regex| regex.is_match(text)),
        (Rule::Range { min, max }, Value::Int(number)) => (min..=max).contains(&number),
        _ => true,
    })
}
