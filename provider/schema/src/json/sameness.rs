//! When a part of a stored object counts as the one that was sent.

use crate::{Json, Quantity};

/// Equal, but for the quotes that Terraform's conversions put around a number or a boolean.
pub fn is_same(left: &Json, right: &Json) -> bool {
    match (left, right) {
        (Json::Number(left), Json::Number(right)) if left.is_f64() || right.is_f64() => left.as_f64() == right.as_f64(),
        (Json::String(text), bare @ (Json::Number(_) | Json::Bool(_)))
        | (bare @ (Json::Number(_) | Json::Bool(_)), Json::String(text)) => {
            text.parse::<Json>().is_ok_and(|parsed| !parsed.is_string() && is_same(&parsed, bare))
        }
        _ => left == right,
    }
}

/// Whether `stored` is how a Go program writes back the time, the duration or the quantity that it read as `sent`.
pub fn is_respelt(sent: &Json, stored: &Json) -> bool {
    let text = |json: &Json| json.as_str().map_or_else(|| json.to_string(), str::to_owned);
    if [sent, stored].iter().any(|json| !json.is_string() && !json.is_number()) {
        return false;
    }
    let (sent, stored) = (text(sent), text(stored));
    // Without a unit, 1.10 may be a version.
    let has_unit = [&sent, &stored].iter().any(|text| text.ends_with(char::is_alphabetic));
    has_unit
        && (reads_alike(&sent, &stored, Quantity::parse)
            || reads_alike(&sent, &stored, |text| humantime::parse_duration(text).ok())
            || reads_alike(&sent, &stored, |text| Some(text.parse::<jiff::Timestamp>().ok()?.as_second())))
}

/// Whether `text` is a duration or a moment.
pub(super) fn is_time(text: &str) -> bool {
    humantime::parse_duration(text).is_ok() || text.parse::<jiff::Timestamp>().is_ok()
}

fn reads_alike<T: PartialEq>(left: &str, right: &str, read: impl Fn(&str) -> Option<T>) -> bool {
    read(left).is_some_and(|left| Some(left) == read(right))
}

/// What a server leaves out of its answers.
pub fn is_empty(json: &Json) -> bool {
    match json {
        Json::Object(map) => map.values().all(is_empty),
        Json::Array(items) => items.is_empty(),
        other => other.is_null() || other == "" || other == false || other == 0,
    }
}

/// Whether `stored` has all of `sent`, in order, whatever was added, respelt or left out as empty.
pub fn holds(stored: &Json, sent: &Json) -> bool {
    match (sent, stored) {
        (Json::Null, _) => true,
        (_, Json::Null) => is_empty(sent),
        (Json::Object(map), Json::Object(_)) => map.iter().all(|(key, part)| holds(&stored[key], part)),
        (Json::Array(sent), Json::Array(stored)) => {
            let mut rest = stored.iter();
            sent.iter().all(|part| rest.any(|item| holds(item, part)))
        }
        _ => is_same(sent, stored) || is_respelt(sent, stored),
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
