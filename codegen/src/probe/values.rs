//! The values that are worth trying for a field. They go by its type, its format and the words of its name.

use keelson_model::{Field, Literal, Rule, Shape};
use keelson_schema::{Scalar, Value, go_regex};

use crate::coverage::says_nothing;

const PLAIN: [&str; 2] = ["probe", "other"];

/// For a word in a field's name, texts of the form that it suggests.
const BY_WORD: [(&[&str], &[&str]); 11] = [
    (&["cidr", "cidrs", "ranges", "except"], &["10.200.0.0/24", "10.200.0.0/25", "10.200.0.0/26"]),
    (&["ip", "ips", "address", "addresses", "nameservers"], &["192.0.2.1", "192.0.2.2"]),
    (&["path"], &["/probe", "/other"]),
    (&["url"], &["https://probe.invalid/a", "https://probe.invalid/b"]),
    (
        &["time", "timestamp"],
        &["2030-01-01T00:00:00Z", "2030-01-02T00:00:00Z", "2030-01-01T00:00:00.000000Z", "2030-01-02T00:00:00.000000Z"],
    ),
    (&["expression"], &["true", "false", "'probe'", "'other'"]),
    (&["version", "versions"], &["v1", "v2", "1.0.0", "1.0.1"]),
    (&["schedule"], &["0 0 1 1 *", "0 0 2 1 *"]),
    (&["zone", "timezone"], &["Etc/UTC", "Europe/Paris"]),
    (&["bundle"], &["-----BEGIN CERTIFICATE-----\nprobe\n", "-----BEGIN CERTIFICATE-----\nother\n"]),
    (&["namespace"], &["kube-public"]),
];

/// Texts of the forms that Kubernetes validates.
const FORMS: [&str; 17] = [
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
];

const NUMBERS: [i64; 10] = [2, 3, 1, 30, 0, 700, 800, 7200, 31000, 31001];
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

/// Gives the words that a text has in quotes of any kind.
pub fn quoted(text: &str) -> Vec<String> {
    let words =
        text.split([' ', ',', '\n', '(', ')', '[', ']', '{', '}']).map(|word| word.trim_end_matches(['.', ':', ';']));
    let unquoted = words.filter_map(|word| word.strip_prefix(['"', '\'', '`'])?.strip_suffix(['"', '\'', '`']));
    unquoted.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

pub fn listed_values(field: &Field) -> Option<&[String]> {
    field.rules.iter().find_map(|rule| match rule {
        Rule::KnownValues(all) | Rule::OneOf(all) => Some(&all[..]),
        _ => None,
    })
}

fn scalars(field: &Field, scalar: Scalar, hints: &[String]) -> Vec<Value> {
    let texts = |texts: &[&str]| texts.iter().map(|text| Value::from(*text)).collect();
    match scalar {
        Scalar::Bool => vec![Value::Bool(true), Value::Bool(false)],
        Scalar::Integer | Scalar::Number | Scalar::Int64 => NUMBERS.map(Value::Int).into(),
        Scalar::IntegerString | Scalar::IntOrString => NUMBERS.map(|number| Value::String(number.to_string())).into(),
        Scalar::Quantity | Scalar::Amount => texts(&["2", "3", "1", "500m", "1Gi"]),
        Scalar::Octal => texts(&["0440", "0400"]),
        Scalar::Base64 => texts(&["cHJvYmU=", "b3RoZXI="]),
        Scalar::Json => texts(&[r#"{"probe":1}"#, r#"{"probe":2}"#]),
        Scalar::Duration => texts(&["2m", "3m"]),
        _ => words(field, hints).into_iter().map(Value::String).collect(),
    }
}

fn words(field: &Field, hints: &[String]) -> Vec<String> {
    if let Some(listed) = listed_values(field) {
        let (hinted, others): (Vec<_>, Vec<_>) = listed.iter().cloned().partition(|value| hints.contains(value));
        return [hinted, others].concat();
    }
    let is_in_name = |words: &[&str]| field.name.split('_').any(|word| words.contains(&word));
    let suggested = BY_WORD.iter().filter(|(words, _)| is_in_name(words)).flat_map(|(_, texts)| *texts);

    let mut all = hints.to_vec();
    all.extend(suggested.chain(&PLAIN).map(|text| (*text).to_owned()));
    all.extend(FORMS.map(str::to_owned));
    all.extend(quoted(&field.description));
    all
}

fn obeys_rules(field: &Field, value: &Value) -> bool {
    field.rules.iter().all(|rule| match (rule, value) {
        (Rule::Pattern { regex, .. }, Value::String(text)) => go_regex(regex).is_ok_and(|regex| regex.is_match(text)),
        (Rule::Range { min, max }, Value::Int(number)) => (min..=max).contains(&number),
        _ => true,
    })
}
