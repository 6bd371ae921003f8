//! Converts and compares scalars, and collections of them.

mod go_regex;
mod quantity;
mod spelling;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use ipnet::IpNet;

pub use self::go_regex::go_regex;
pub use self::quantity::Quantity;
pub use self::spelling::{Matching, Spelling};
use crate::{Json, Scalar, Shape, Value, is_equal, is_note};

/// Terraform's strings cannot hold every byte, so bytes that are no text stand in one as this and their base64.
const BYTES: &str = "(binary) base64:";

/// Gives the base64 of the bytes that `text` stands for.
pub fn encode_text(text: &str) -> String {
    let held = text.strip_prefix(BYTES).filter(|encoded| BASE64.decode(encoded).is_ok());
    held.map_or_else(|| BASE64.encode(text), str::to_owned)
}

impl Scalar {
    /// Converts a value to the API's form. Text that fails [`Scalar::expectation`] goes as it is, for the server to
    /// refuse.
    pub fn expand(self, value: &Value) -> Option<Json> {
        Some(match value {
            Value::Bool(flag) => Json::Bool(*flag),
            Value::Int(number) if self == Scalar::Int64 => number.to_string().into(),
            Value::Int(number) => Json::from(*number),
            Value::Decimal(text) => Json::from(text.parse::<f64>().ok()?),
            Value::String(text) if text.is_empty() && !self.has_empty_form() => return None,
            Value::String(text) => self.parse(text).unwrap_or_else(|| Json::from(text.as_str())),
            Value::Null | Value::Unknown | Value::List(_) | Value::Map(_) | Value::Dynamic(..) => return None,
        })
    }

    pub fn flatten(self, json: &Json) -> Value {
        match (self, json) {
            (_, Json::Null) => Value::Null,
            (Scalar::Json, json) => Value::String(json.to_string()),
            (Scalar::Dynamic, json) => Value::dynamic(json),
            (Scalar::Bool, json) => json.as_bool().map_or(Value::Null, Value::Bool),
            (Scalar::Flag, Json::Bool(flag)) => if *flag { "TRUE" } else { "FALSE" }.into(),
            (Scalar::Int64, Json::String(digits)) => Value::parse_number(digits).unwrap_or_default(),
            (Scalar::Integer | Scalar::Int64 | Scalar::Number, json) => match json.as_i64() {
                Some(number) => Value::Int(number),
                None => json.as_f64().map_or(Value::Null, Value::from),
            },
            (Scalar::Octal, json) => json.as_u64().map_or(Value::Null, |mode| Value::String(format!("0{mode:o}"))),
            (Scalar::Base64Text, Json::String(encoded)) => {
                let text = |bytes| String::from_utf8(bytes).ok().filter(|text| !text.starts_with(BYTES));
                let decoded =
                    BASE64.decode(encoded).map(|bytes| text(bytes).unwrap_or_else(|| format!("{BYTES}{encoded}")));
                decoded.map_or(Value::Null, Value::String)
            }
            (_, Json::String(text)) => text.as_str().into(),
            (_, Json::Number(number)) => Value::String(number.to_string()),
            _ => Value::Null,
        }
    }

    /// Tells whether Terraform holds the scalar as a string.
    pub fn is_string(self) -> bool {
        !matches!(self, Scalar::Bool | Scalar::Integer | Scalar::Int64 | Scalar::Number | Scalar::Dynamic)
    }

    /// Tells whether the API has anything that `""` could stand for.
    pub fn has_empty_form(self) -> bool {
        matches!(self, Scalar::String | Scalar::Base64 | Scalar::Base64Text)
    }

    /// Says what a value should have been, if it is not of this form.
    pub fn expectation(self, value: &Value) -> Option<&'static str> {
        let (holds, expects) = match (self, value) {
            (Scalar::Integer | Scalar::Int64, Value::Decimal(_)) => (false, "a whole number"),
            (_, Value::String(text)) if text.is_empty() => return None,
            (Scalar::Quantity | Scalar::Amount, Value::String(text)) => {
                (Quantity::parse(text).is_some(), "a quantity, such as 500m or 1.5Gi")
            }
            (Scalar::IntegerString, Value::String(text)) => (self.parse(text).is_some(), "a whole number"),
            (Scalar::Octal, Value::String(text)) => (
                text.starts_with('0') && self.parse(text).is_some(),
                "an octal string with a leading zero, such as \"0644\"",
            ),
            (Scalar::Base64, Value::String(text)) => {
                (self.parse(text).is_some(), "base64; see base64encode() and filebase64()")
            }
            (Scalar::Json, Value::String(text)) => (self.parse(text).is_some(), "JSON; see jsonencode()"),
            (Scalar::Flag, Value::String(text)) => (self.parse(text).is_some(), "true, false, \"TRUE\" or \"FALSE\""),
            (Scalar::Duration, Value::String(text)) => {
                (humantime::parse_duration(text).is_ok(), "a duration, such as 90s or 1h30m")
            }
            (Scalar::Range, Value::String(text)) if text.starts_with('/') => (
                format!("0.0.0.0{text}").parse::<IpNet>().is_ok(),
                "a size from /0 to /32, or a range such as 10.0.0.0/14",
            ),
            (Scalar::Cidr | Scalar::Range, Value::String(text)) => {
                (text.parse::<IpNet>().is_ok(), "a range in CIDR notation, such as 192.0.2.0/24")
            }
            (Scalar::TimeOfDay, Value::String(text)) => {
                (spelling::time_of_day(text).is_some(), "a time from 00:00 to 23:59")
            }
            (Scalar::Timestamp, Value::String(text)) => {
                (text.parse::<jiff::Timestamp>().is_ok(), "a time in RFC 3339, such as 2030-01-31T22:00:00Z")
            }
            _ => return None,
        };
        (!holds).then_some(expects)
    }

    fn parse(self, text: &str) -> Option<Json> {
        match self {
            Scalar::IntOrString | Scalar::IntegerString => text.parse::<i64>().ok().map(Json::from),
            Scalar::Octal => u32::from_str_radix(text, 8).ok().map(Json::from),
            // Tools wrap base64 in lines, and the server accepts that.
            Scalar::Base64 => {
                let bytes = BASE64.decode(text.replace(['\r', '\n'], "")).ok()?;
                Some(str::from_utf8(&bytes).map_or_else(|_| BASE64.encode(&bytes), encode_text).into())
            }
            Scalar::Base64Text => Some(encode_text(text).into()),
            Scalar::Json => serde_json::from_str(text).ok(),
            Scalar::Flag => text.to_ascii_lowercase().parse().ok().map(Json::Bool),
            Scalar::Spelt(spelling) => Some(spelling.canonical(text).into()),
            Scalar::Words => Some(text.split_whitespace().collect::<Vec<_>>().join(" ").into()),
            _ => None,
        }
    }

    fn equivalent(self, left: &Value, right: &Value) -> bool {
        match (self, left, right) {
            _ if left == right => *left != Value::Unknown,
            (Scalar::Quantity | Scalar::Amount, Value::String(left), Value::String(right)) => {
                let stored =
                    |text| Quantity::parse(text).map(|it| if self == Scalar::Amount { it.rounded() } else { it });
                stored(left).is_some_and(|left| Some(left) == stored(right))
            }
            (Scalar::String | Scalar::Base64Text, ..) => false,
            (_, Value::String(left), Value::String(right)) if self.is_spelt(left, right) => true,
            _ => match (self.expand(left), self.expand(right)) {
                (Some(left), Some(right)) => is_equal(&left, &right),
                _ => false,
            },
        }
    }
}

impl Shape {
    /// Gives the type of the value or of its members; blocks have none.
    pub fn scalar(self) -> Option<Scalar> {
        match self {
            Shape::Scalar(scalar) | Shape::List(scalar) | Shape::Set(scalar) | Shape::Map(scalar) => Some(scalar),
            Shape::Nested(_) => None,
        }
    }

    /// Converts anything but a block to the API's form.
    pub(crate) fn expand(self, value: &Value) -> Option<Json> {
        let scalar = self.scalar()?;
        match value {
            Value::List(items) => {
                let real = items.iter().filter(|item| !item.as_str().is_some_and(is_note));
                Some(real.filter_map(|item| scalar.expand(item)).collect())
            }
            Value::Map(map) => Some(map.iter().filter_map(|(key, item)| Some((key, scalar.expand(item)?))).collect()),
            single => scalar.expand(single),
        }
    }

    /// Tells whether two known values mean the same to the server. `left` may be the less exact, as a version's start
    /// is.
    pub fn equivalent(self, left: &Value, right: &Value) -> bool {
        let Some(scalar) = self.scalar() else {
            return left == right;
        };
        match (left, right) {
            (Value::List(left), Value::List(right)) => scalar.has_members(left, right).unwrap_or_else(|| {
                left.len() == right.len() && left.iter().zip(right).all(|(left, right)| scalar.equivalent(left, right))
            }),
            (Value::Map(left), Value::Map(right)) => {
                left.keys().eq(right.keys())
                    && left.values().zip(right.values()).all(|(left, right)| scalar.equivalent(left, right))
            }
            _ => scalar.equivalent(left, right),
        }
    }
}
