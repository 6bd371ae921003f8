//! Checks a configuration without a server. Unknown values pass; Terraform asks again when they are known.

use std::collections::BTreeMap;

use parking_lot::Mutex;
use regex::Regex;

use crate::{Block, Clash, Diagnostic, Field, Nesting, Path, Rule, Scalar, Shape, Value, Wire, Zero};

/// The summary of the warning for a value outside the spec's enum.
pub const UNKNOWN_VALUE: &str = "Unknown value";

/// A longer `caBundle` without a PEM block is more likely a certificate in the wrong encoding.
const LONGEST_PLACEHOLDER: usize = 64;

/// Finds every mistake in `config` that shows without a server.
pub fn validate(block: &Block, config: &Value) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    object(block, config, &Path::default(), &mut found);
    found
}

fn object(block: &Block, config: &Value, path: &Path, found: &mut Vec<Diagnostic>) {
    for field in block.fields {
        let value = config.get(field.name);
        if field.rules.iter().any(|rule| matches!(rule, Rule::Needed)) && is_missing(value) {
            found.push(invalid(&path.attribute(field.name), "is needed here. Set it"));
        }
        if !is_set(field, value) {
            continue;
        }

        let path = path.attribute(field.name);
        if let Some(why) = field.deprecated
            && !value.is_zero()
        {
            found.push(Diagnostic::warning(format!("{} is deprecated", field.name), why).at(path.clone()));
        }
        if field.has_placeholder(value) && value.as_str().is_some_and(|text| text.len() > LONGEST_PLACEHOLDER) {
            found.push(unsent_bundle(&path));
        }
        found.extend(field.rules.iter().filter_map(|rule| between_fields(*rule, field, block, config, &path)));

        match (field.shape, value) {
            (Shape::Nested(nested), _) => {
                let items = nested.items(value);
                if nested.nesting == Nesting::OneUnbounded && items.len() > 1 {
                    let detail = format!(
                        "The API takes one {} block here, and there are {}. Keep one, or give each an enclosing block of its own.",
                        field.name,
                        items.len()
                    );
                    found.push(Diagnostic::error(format!("Too many {} blocks", field.name), detail).at(path.clone()));
                }
                for (position, item) in items.iter().enumerate() {
                    object(nested.block, item, &nested.item_path(&path, position), found);
                }
            }
            (Shape::Map(scalar), Value::Map(map)) => {
                for (key, item) in map {
                    check_scalar(field, scalar, item, &path.key(key), found);
                }
                found.extend(map.keys().filter_map(|key| unknown_key(field, key, &path)));
            }
            (Shape::List(scalar) | Shape::Set(scalar), Value::List(items)) => {
                if items.iter().any(Value::is_null) {
                    found.push(invalid(&path, "must not contain null. Use compact() to leave such items out"));
                }
                for item in items {
                    check_scalar(field, scalar, item, &path, found);
                }
            }
            (Shape::Scalar(scalar), _) => check_scalar(field, scalar, value, &path, found),
            _ => {}
        }

        if let Wire::Rest(known) = field.wire
            && let Some(rest) = Scalar::Json.expand(value)
            && rest.as_object().is_none_or(|rest| known.iter().any(|key| rest.contains_key(*key)))
        {
            found.push(invalid(&path, &format!("must be a JSON object without the keys {known:?}")));
        }
    }
}

fn is_set(field: &Field, value: &Value) -> bool {
    let means_unset = field.zero == Zero::Unset || matches!(field.shape, Shape::Nested(_));
    !(value.is_null() || *value == Value::Unknown || (means_unset && value.is_zero()))
}

fn between_fields(rule: Rule, field: &Field, block: &Block, config: &Value, path: &Path) -> Option<Diagnostic> {
    match rule {
        Rule::ConflictsWith(other) if is_set(block.field(other)?, config.get(other)) => {
            Some(invalid(path, &format!("cannot be set together with {other}. Remove one of them")))
        }
        Rule::Refused(why) => Some(invalid(path, &format!("cannot be set: {why}"))),
        Rule::Requires(other) if config.get(other).is_null() => {
            Some(invalid(path, &format!("needs {other}. Set that too")))
        }
        Rule::AtMost(other) => match (config.get(field.name), config.get(other)) {
            (Value::Int(own), Value::Int(limit)) if own > limit && *limit > 0 => {
                Some(invalid(path, &format!("must be at most {other}")))
            }
            _ => None,
        },
        Rule::Clash(Clash { is, set, unset, why }) => {
            let at = |dotted: &str| config.at(&dotted.split('.').collect::<Vec<_>>());
            let holds = is.iter().all(|(dotted, wanted)| *at(dotted) == Value::from(*wanted))
                && set.iter().all(|dotted| !at(dotted).is_null_or_zero() && *at(dotted) != Value::Unknown)
                && unset.iter().all(|dotted| is_missing(at(dotted)));
            holds.then(|| Diagnostic::error(format!("Conflicting {path}"), *why).at(path.clone()))
        }
        _ => None,
    }
}

fn is_missing(value: &Value) -> bool {
    value.is_null() || (value.is_zero() && value.as_bool().is_none())
}

fn check_scalar(field: &Field, scalar: Scalar, value: &Value, path: &Path, found: &mut Vec<Diagnostic>) {
    if let Some(expects) = scalar.expectation(value) {
        found.push(must_be(path, expects));
    }
    for rule in field.rules {
        found.extend(broken_rule(*rule, scalar, value, path));
    }
}

/// Holds one scalar to one rule. Any value may be sensitive, so none is quoted.
fn broken_rule(rule: Rule, scalar: Scalar, value: &Value, path: &Path) -> Option<Diagnostic> {
    match (rule, value) {
        (Rule::Pattern { regex, expects }, Value::String(text)) => {
            // Such a number is sent as one, and a pattern is only for strings.
            let is_number = scalar == Scalar::IntOrString && text.parse::<i64>().is_ok();
            if is_number || is_match(regex, text) { None } else { Some(must_be(path, expects)) }
        }
        (Rule::Range { min, max }, _) => {
            let number = match value {
                Value::Int(number) => *number as f64,
                other => scalar.expand(other)?.as_f64()?,
            };
            if number < min as f64 {
                Some(must_be(path, &format!("at least {min}")))
            } else if number > max as f64 {
                Some(must_be(path, &format!("at most {max}")))
            } else {
                None
            }
        }
        (Rule::Bound(bound), _) if !bound.admits(scalar.expand(value)?.as_f64()?) => {
            Some(must_be(path, &bound.to_string()))
        }
        (Rule::OneOf(allowed), _) => {
            let sent = scalar.expand(value)?;
            let text = sent.as_str().map_or_else(|| sent.to_string(), str::to_owned);
            if allowed.contains(&text.as_str()) { None } else { Some(must_be(path, &format!("one of {allowed:?}"))) }
        }
        (Rule::KnownValues(known), Value::String(text)) if !text.is_empty() && !known.contains(&text.as_str()) => {
            let known = known.join(", ");
            let detail = format!("Unless the server is newer than this provider, {path} must be one of {known}.");
            Some(Diagnostic::warning(UNKNOWN_VALUE, detail).at(path.clone()))
        }
        _ => None,
    }
}

fn must_be(path: &Path, expects: &str) -> Diagnostic {
    invalid(path, &format!("must be {expects}"))
}

fn unknown_key(field: &Field, key: &str, path: &Path) -> Option<Diagnostic> {
    let known =
        field.rules.iter().find_map(|rule| if let Rule::KnownKeys(known) = rule { Some(*known) } else { None })?;
    let nearest =
        known.iter().min_by_key(|other| strsim::levenshtein(key, other)).filter(|nearest| **nearest != key)?;
    let detail = format!("The API's spec does not list {key:?} for {path}. Did you mean {nearest:?}?");
    Some(Diagnostic::warning("Unknown key", detail).at(path.key(key)))
}

fn unsent_bundle(path: &Path) -> Diagnostic {
    let detail = format!(
        "{path} is taken for a placeholder that an injector fills in, and is not sent. If it is a certificate, check \
         that it is in PEM and not encoded in base64 once too often."
    );
    Diagnostic::warning("No PEM block in the CA bundle", detail).at(path.clone())
}

fn invalid(path: &Path, problem: &str) -> Diagnostic {
    Diagnostic::error("Invalid value", format!("{path} {problem}.")).at(path.clone())
}

/// Tells whether `text` matches. A pattern that does not compile is left to the server.
fn is_match(pattern: &'static str, text: &str) -> bool {
    static COMPILED: Mutex<BTreeMap<&str, Option<Regex>>> = Mutex::new(BTreeMap::new());
    let mut compiled = COMPILED.lock();
    compiled
        .entry(pattern)
        .or_insert_with(|| crate::go_regex(pattern).ok())
        .as_ref()
        .is_none_or(|regex| regex.is_match(text))
}
