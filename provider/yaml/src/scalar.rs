//! The types that kubectl gives scalars: those of YAML 1.1, with Go's notation of numbers.

use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use keelson_schema::Json;
use regex::Regex;

use crate::{Problem, constant_regex};

static FLOAT: LazyLock<Regex> =
    LazyLock::new(|| constant_regex(r"^[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?$"));
/// A float without a sign or a first digit, in which underscores count only between digits.
static FRACTION: LazyLock<Regex> = LazyLock::new(|| constant_regex(r"^\.[0-9](_?[0-9])*([eE][-+]?[0-9](_?[0-9])*)?$"));

pub enum Scalar {
    Null,
    Bool(bool),
    Int(i128),
    Float(f64),
    Text(String),
}

/// Tells whether `text` needs no quotes to be read as text.
pub fn is_text(text: &str) -> bool {
    typed(text).is_none()
}

impl Scalar {
    pub fn read(text: String, is_plain: bool, tag: Option<&str>) -> Result<Scalar, Problem> {
        let Some(tag) = tag else {
            if is_plain && let Some(value) = typed(&text) {
                return Ok(value);
            }
            return Ok(Scalar::Text(text));
        };

        let name = tag.strip_prefix("tag:yaml.org,2002:").unwrap_or_default();
        let misfit = || Problem::WrongTag(name.to_owned());
        match (name, typed(&text)) {
            ("null", Some(value @ Scalar::Null))
            | ("bool", Some(value @ Scalar::Bool(_)))
            | ("int", Some(value @ Scalar::Int(_)))
            | ("float", Some(value @ Scalar::Float(_))) => Ok(value),
            ("float", Some(Scalar::Int(whole))) => Ok(Scalar::Float(whole as f64)),
            ("null" | "bool" | "int" | "float", _) => Err(misfit()),
            ("binary", _) => {
                let bytes = BASE64.decode(text.replace('\n', "")).map_err(|_| misfit())?;
                let text = String::from_utf8(bytes).map_err(|_| Problem::BinaryValue)?;
                Ok(Scalar::Text(text))
            }
            _ => Ok(Scalar::Text(text)),
        }
    }

    pub fn into_value(self) -> Result<Json, Problem> {
        Ok(match self {
            Scalar::Null => Json::Null,
            Scalar::Bool(flag) => flag.into(),
            Scalar::Int(whole) => i64::try_from(whole).map_or_else(|_| number(whole as f64), |fit| Ok(fit.into()))?,
            Scalar::Float(float) => number(float)?,
            Scalar::Text(text) => text.into(),
        })
    }

    /// Writes the value out again, since JSON's keys are text: `on` is "true", and `1.10` is "1.1".
    pub fn into_key(self) -> Result<String, Problem> {
        Ok(match self {
            Scalar::Null => return Err(Problem::NullKey),
            Scalar::Bool(flag) => flag.to_string(),
            Scalar::Int(whole) => whole.to_string(),
            Scalar::Float(float) => float_key(float as f32),
            Scalar::Text(text) => text,
        })
    }
}

impl From<Json> for Scalar {
    fn from(value: Json) -> Scalar {
        match value {
            Json::Bool(flag) => Scalar::Bool(flag),
            Json::Number(number) => {
                number.as_i128().map_or(Scalar::Float(number.as_f64().unwrap_or_default()), Scalar::Int)
            }
            Json::String(text) => Scalar::Text(text),
            _ => Scalar::Null,
        }
    }
}

/// Converts a float to JSON, as an integer if it has no fraction.
pub fn number(float: f64) -> Result<Json, Problem> {
    let digits = float.to_string();
    let number = digits.parse::<i64>().map(Json::from).or_else(|_| digits.parse());
    number.map_err(|_| Problem::NotFinite)
}

fn typed(text: &str) -> Option<Scalar> {
    let float = |digits: &str| digits.parse().ok().filter(|float: &f64| float.is_finite()).map(Scalar::Float);
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Some(Scalar::Null),
        "y" | "Y" | "yes" | "Yes" | "YES" | "true" | "True" | "TRUE" | "on" | "On" | "ON" => Some(Scalar::Bool(true)),
        "n" | "N" | "no" | "No" | "NO" | "false" | "False" | "FALSE" | "off" | "Off" | "OFF" => {
            Some(Scalar::Bool(false))
        }
        ".nan" | ".NaN" | ".NAN" => Some(Scalar::Float(f64::NAN)),
        ".inf" | ".Inf" | ".INF" | "+.inf" | "+.Inf" | "+.INF" => Some(Scalar::Float(f64::INFINITY)),
        "-.inf" | "-.Inf" | "-.INF" => Some(Scalar::Float(f64::NEG_INFINITY)),
        _ if text.starts_with('.') && FRACTION.is_match(text) => float(&text.replace('_', "")),
        _ if text.starts_with(|first: char| first.is_ascii_digit() || "+-".contains(first)) => {
            let digits = text.replace('_', "");
            match integer(&digits) {
                Some(whole) => Some(Scalar::Int(whole)),
                None if FLOAT.is_match(&digits) => float(&digits),
                None => None,
            }
        }
        _ => None,
    }
}

/// Reads an integer of up to 64 bits.
fn integer(text: &str) -> Option<i128> {
    if let Some(bits) = text.strip_prefix("0b").filter(|bits| bits.starts_with(['+', '-'])) {
        return i64::from_str_radix(bits, 2).ok().map(i128::from);
    }
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (radix, digits) = match unsigned.split_at_checked(2) {
        Some(("0x" | "0X", digits)) => (16, digits),
        Some(("0o" | "0O", digits)) => (8, digits),
        Some(("0b" | "0B", digits)) => (2, digits),
        _ => (if unsigned.starts_with('0') { 8 } else { 10 }, unsigned),
    };
    if digits.starts_with('+') {
        return None;
    }

    let size = i128::from(u64::from_str_radix(digits, radix).ok()?);
    let whole = if text.starts_with('-') { -size } else { size };
    let has_sign = unsigned != text;
    if has_sign && i64::try_from(whole).is_err() {
        return None;
    }
    Some(whole)
}

/// Writes a float as Go's shortest `%g` does.
fn float_key(float: f32) -> String {
    let scientific = format!("{float:e}");
    match scientific.split_once('e').and_then(|(digits, power)| Some((digits, power.parse::<i32>().ok()?))) {
        Some((digits, power)) if !(-4..6).contains(&power) => format!("{digits}e{power:+03}"),
        Some(_) => float.to_string(),
        None => scientific.to_lowercase().replace("inf", ".inf").replace("nan", ".nan"),
    }
}
