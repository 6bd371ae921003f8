//! When a part of a stored object counts as the one that was sent.

use crate::{Json, Quantity};

/// Compares two values at any depth. Numbers go by their value, so `1` equals `1.0`, but a string never equals a
/// number or a boolean. Use this for free-form values, where the type is part of what the user wrote.
pub fn is_equal(left: &Json, right: &Json) -> bool {
    match (left, right) {
        (Json::Number(left), Json::Number(right)) if left.is_f64() || right.is_f64() => left.as_f64() == right.as_f64(),
        (Json::Array(left), Json::Array(right)) => {
            left.len() == right.len() && left.iter().zip(right).all(|(left, right)| is_equal(left, right))
        }
        (Json::Object(left), Json::Object(right)) => {
            left.len() == right.len()
                && left.iter().all(|(key, value)| right.get(key).is_some_and(|other| is_equal(value, other)))
        }
        _ => left == right,
    }
}

/// Compares two scalars, ignoring the quotes that Terraform's conversions put around a number or a boolean. Use this
/// only where a schema fixes the type.
pub fn is_same(left: &Json, right: &Json) -> bool {
    match (left, right) {
        (Json::Number(_), Json::Number(_)) => is_equal(left, right),
        (Json::String(text), bare @ (Json::Number(_) | Json::Bool(_)))
        | (bare @ (Json::Number(_) | Json::Bool(_)), Json::String(text)) => {
            text.parse::<Json>().is_ok_and(|parsed| is_equal(&parsed, bare))
        }
        _ => left == right,
    }
}

/// Tells whether `stored` is how a Go program writes back the time, the duration or the quantity that it read as
/// `sent`.
pub fn is_respelt(sent: &Json, stored: &Json) -> bool {
    let text = |json: &Json| json.as_str().map_or_else(|| json.to_string(), str::to_owned);
    if [sent, stored].iter().any(|json| !json.is_string() && !json.is_number()) {
        return false;
    }

    let sent = text(sent);
    let stored = text(stored);
    // Without a unit, 1.10 may be a version.
    let has_unit = [&sent, &stored].iter().any(|text| text.ends_with(char::is_alphabetic));
    has_unit
        && (reads_alike(&sent, &stored, Quantity::parse)
            || reads_alike(&sent, &stored, |text| humantime::parse_duration(text).ok())
            || reads_alike(&sent, &stored, |text| Some(text.parse::<jiff::Timestamp>().ok()?.as_second())))
}

/// Tells whether `text` is a duration or a moment.
pub(super) fn is_time(text: &str) -> bool {
    humantime::parse_duration(text).is_ok() || text.parse::<jiff::Timestamp>().is_ok()
}

fn reads_alike<T: PartialEq>(left: &str, right: &str, read: impl Fn(&str) -> Option<T>) -> bool {
    read(left).is_some_and(|left| Some(left) == read(right))
}

/// Tells whether `json` is what a server leaves out of its answers.
pub fn is_empty(json: &Json) -> bool {
    match json {
        Json::Object(map) => map.values().all(is_empty),
        Json::Array(items) => items.is_empty(),
        other => other.is_null() || other == "" || other == false || other == 0,
    }
}

/// Tells whether `stored` has all of `sent`, in order, whatever was added, respelt or left out as empty.
pub fn holds(stored: &Json, sent: &Json) -> bool {
    holds_by(is_same, stored, sent)
}

/// Does what [`holds`] does for a free-form value, in which a string never stands for a number or a boolean.
pub fn holds_free_form(stored: &Json, sent: &Json) -> bool {
    holds_by(is_equal, stored, sent)
}

fn holds_by(is_match: fn(&Json, &Json) -> bool, stored: &Json, sent: &Json) -> bool {
    match (sent, stored) {
        (Json::Null, _) => true,
        (_, Json::Null) => is_empty(sent),
        (Json::Object(map), Json::Object(_)) => map.iter().all(|(key, part)| holds_by(is_match, &stored[key], part)),
        (Json::Array(sent), Json::Array(stored)) => {
            let mut rest = stored.iter();
            sent.iter().all(|part| rest.any(|item| holds_by(is_match, item, part)))
        }
        _ => is_match(sent, stored) || is_respelt(sent, stored),
    }
}

/// The verdicts are those of the `test` operation in RFC 6902, section 4.6.
#[test]
fn equal_values_have_one_type_and_numbers_go_by_value() {
    let cases = [
        ("1", "1.0", true),
        (r#"{"a": [1e2], "b": null}"#, r#"{"b": null, "a": [100]}"#, true),
        ("10", r#""10""#, false),
        ("[1.10]", r#"["1.10"]"#, false),
        (r#"{"a": false}"#, r#"{"a": "false"}"#, false),
        (r#"{"a": null}"#, r#"{"b": null}"#, false),
        ("[1, 2]", "[2, 1]", false),
        ("[1]", "[1, 1]", false),
        ("9007199254740993", "9007199254740992", false),
    ];
    for (left, right, wanted) in cases {
        let left: Json = left.parse().unwrap();
        let right: Json = right.parse().unwrap();
        assert_eq!(is_equal(&left, &right), wanted, "{left} and {right}");
        assert_eq!(is_equal(&right, &left), wanted, "{right} and {left}");
    }
}

#[test]
fn only_what_go_would_write_back_is_a_respelling() {
    let cases = [
        ("2160h", "2160h0m0s", true),
        ("0.5", "500m", true),
        ("2030-01-01T02:00:00+02:00", "2030-01-01T00:00:00Z", true),
        ("2160h", "2161h0m0s", false),
        ("1.10", "1.1", false),
        ("200u", "1m", false),
    ];
    for (sent, stored, wanted) in cases {
        assert_eq!(is_respelt(&sent.into(), &stored.into()), wanted, "{sent} as {stored}");
    }
}
