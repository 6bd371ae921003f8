//! Terraform's MessagePack encoding of values.

use std::convert::Infallible;

use keelson_schema::{Value, parse_json};
use rmp::Marker;
use rmp::decode::{self, RmpRead};
use rmp::encode::{self, ByteBuf, RmpWrite};

/// Far deeper than any schema, and shallow enough for the stack.
const MAX_DEPTH: usize = 256;

/// The decimal places of the smallest float, which is 2^-1074.
const MOST_PLACES: usize = 1074;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("the MessagePack data is cut short or malformed")]
    Malformed,
    #[error("the value is nested more than {MAX_DEPTH} levels deep")]
    TooDeep,
}

pub fn encode(value: &Value) -> Vec<u8> {
    let mut out = ByteBuf::new();
    let Ok(()) = write(&mut out, value);
    out.into_vec()
}

fn write(out: &mut ByteBuf, value: &Value) -> Result<(), encode::ValueWriteError<Infallible>> {
    // A message of 2^32 items would not have got past gRPC's limit.
    let length = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
    match value {
        Value::Null => {
            let Ok(()) = encode::write_nil(out);
        }
        Value::Bool(flag) => {
            let Ok(()) = encode::write_bool(out, *flag);
        }
        Value::Unknown => {
            encode::write_ext_meta(out, 1, 0)?;
            let Ok(()) = out.write_u8(0);
        }
        Value::Int(number) => {
            encode::write_sint(out, *number)?;
        }
        Value::Decimal(text) | Value::String(text) => encode::write_str(out, text)?,
        Value::Dynamic(notation, inner) => {
            encode::write_array_len(out, 2)?;
            encode::write_bin(out, notation.as_bytes())?;
            write(out, inner)?;
        }
        Value::List(items) => {
            encode::write_array_len(out, length(items.len()))?;
            for item in items {
                write(out, item)?;
            }
        }
        Value::Map(map) => {
            encode::write_map_len(out, length(map.len()))?;
            for (key, item) in map {
                encode::write_str(out, key)?;
                write(out, item)?;
            }
        }
    }
    Ok(())
}

/// A value, and what its bytes said beyond it.
pub struct Decoded {
    pub value: Value,
    /// Whether it has a float whose shortest text, which the value keeps, is not all of its digits.
    pub has_rounded_float: bool,
}

/// Decodes a value. A number that travels as text comes out as a string, which [`keelson_schema::normalize`] reads.
pub fn decode(bytes: &[u8]) -> Result<Value, DecodeError> {
    Ok(decode_noting_floats(bytes)?.value)
}

/// Does what [`decode`] does, and tells whether a float was rounded.
pub fn decode_noting_floats(bytes: &[u8]) -> Result<Decoded, DecodeError> {
    let mut reader = Reader { input: bytes, has_rounded_float: false };
    let value = reader.value(0)?;
    if !reader.input.is_empty() {
        return Err(DecodeError::Malformed);
    }
    Ok(Decoded { value, has_rounded_float: reader.has_rounded_float })
}

struct Reader<'a> {
    input: &'a [u8],
    has_rounded_float: bool,
}

impl<'a> Reader<'a> {
    fn value(&mut self, depth: usize) -> Result<Value, DecodeError> {
        if depth > MAX_DEPTH {
            return Err(DecodeError::TooDeep);
        }

        let marker = self.next_marker().ok_or(DecodeError::Malformed)?;
        let input = &mut self.input;
        Ok(match marker {
            Marker::Null => {
                input.read_u8().map_err(malformed)?;
                Value::Null
            }
            Marker::True | Marker::False => Value::Bool(decode::read_bool(input).map_err(malformed)?),
            Marker::F32 => {
                let float = decode::read_f32(input).map_err(malformed)?;
                self.number(float.into())
            }
            Marker::F64 => {
                let float = decode::read_f64(input).map_err(malformed)?;
                self.number(float)
            }
            Marker::FixStr(_) | Marker::Str8 | Marker::Str16 | Marker::Str32 => Value::String(self.string()?),
            Marker::FixArray(_) | Marker::Array16 | Marker::Array32 => {
                let count = decode::read_array_len(input).map_err(malformed)?;
                // Nothing but a dynamic value's type travels as bytes.
                if count == 2 && matches!(self.next_marker(), Some(Marker::Bin8 | Marker::Bin16 | Marker::Bin32)) {
                    return self.dynamic(depth);
                }
                Value::List((0..count).map(|_| self.value(depth + 1)).collect::<Result<_, _>>()?)
            }
            Marker::FixMap(_) | Marker::Map16 | Marker::Map32 => {
                let count = decode::read_map_len(input).map_err(malformed)?;
                let entry = |_| Ok((self.string()?, self.value(depth + 1)?));
                Value::Map((0..count).map(entry).collect::<Result<_, _>>()?)
            }
            // Any extension is an unknown. What it may say about the eventual value can be dropped.
            Marker::FixExt1
            | Marker::FixExt2
            | Marker::FixExt4
            | Marker::FixExt8
            | Marker::FixExt16
            | Marker::Ext8
            | Marker::Ext16
            | Marker::Ext32 => {
                let size = decode::read_ext_meta(input).map_err(malformed)?.size;
                self.take(size)?;
                Value::Unknown
            }
            _ => {
                let number: i128 = decode::read_int(input).map_err(malformed)?;
                i64::try_from(number).map_or_else(|_| Value::Decimal(number.to_string()), Value::Int)
            }
        })
    }

    fn next_marker(&self) -> Option<Marker> {
        self.input.first().copied().map(Marker::from_u8)
    }

    fn number(&mut self, float: f64) -> Value {
        let all_digits = format!("{float:.MOST_PLACES$}");
        if all_digits.trim_end_matches('0').trim_end_matches('.') != float.to_string() {
            self.has_rounded_float = true;
        }
        Value::from(float)
    }

    fn dynamic(&mut self, depth: usize) -> Result<Value, DecodeError> {
        let length = decode::read_bin_len(&mut self.input).map_err(malformed)?;
        let notation = str::from_utf8(self.take(length)?).map_err(malformed)?;
        let mut value = self.value(depth + 1)?;

        // A large value's type is larger still, and says only which texts are numbers.
        if value.any_leaf(&|leaf| leaf.as_str().and_then(Value::parse_number).is_some()) {
            value.read_numbers(&parse_json(notation.as_bytes()).map_err(malformed)?);
        }
        Ok(Value::Dynamic(notation.to_owned(), Box::new(value)))
    }

    fn string(&mut self) -> Result<String, DecodeError> {
        let length = decode::read_str_len(&mut self.input).map_err(malformed)?;
        String::from_utf8(self.take(length)?.to_vec()).map_err(malformed)
    }

    fn take(&mut self, length: u32) -> Result<&'a [u8], DecodeError> {
        self.input.split_off(..length as usize).ok_or(DecodeError::Malformed)
    }
}

fn malformed<E>(_: E) -> DecodeError {
    DecodeError::Malformed
}

#[cfg(test)]
mod tests {
    use proptest::collection::{btree_map, vec};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn values() -> impl Strategy<Value = Value> {
        let leaves = prop_oneof![
            Just(Value::Null),
            Just(Value::Unknown),
            any::<bool>().prop_map(Value::Bool),
            any::<i64>().prop_map(Value::Int),
            any::<String>().prop_map(Value::String),
            any::<(i64, String)>().prop_map(|pair| Value::dynamic(&serde_json::json!({ "a": pair }))),
        ];
        leaves.prop_recursive(4, 64, 20, |inner| {
            prop_oneof![
                vec(inner.clone(), 0..20).prop_map(Value::List),
                btree_map(any::<String>(), inner, 0..20).prop_map(Value::Map)
            ]
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn values_survive_and_any_prefix_is_refused(value in values(), cut: prop::sample::Index) {
            let bytes = encode(&value);
            prop_assert_eq!(decode(&bytes[..cut.index(bytes.len())]), Err(DecodeError::Malformed));
            prop_assert_eq!(decode(&bytes), Ok(value));
        }
    }

    /// `terraform console` prints 0.931322574615478515625 for the first quotient, and the others as they are here.
    #[test]
    fn a_float_keeps_its_shortest_text_and_says_if_that_lost_digits() {
        let cases = [
            (1e9_f64 / 1024.0 / 1024.0 / 1024.0, "0.9313225746154785", true),
            (1.0 / 1024.0, "0.0009765625", false),
            (-10.5, "-10.5", false),
        ];
        for (float, text, is_rounded) in cases {
            let decoded = decode_noting_floats(&[&[0xcb], &float.to_be_bytes()[..]].concat()).unwrap();
            assert_eq!(decoded.value, Value::Decimal(text.to_owned()));
            assert_eq!(decoded.has_rounded_float, is_rounded, "{text}");
        }
    }

    #[test]
    fn refined_unknowns_floats_and_deep_nesting_are_understood() {
        assert_eq!(decode(&[0xc7, 3, 12, 0x81, 1, 0xc2]), Ok(Value::Unknown));
        assert_eq!(decode(&[0xcb, 0x3f, 0xe0, 0, 0, 0, 0, 0, 0]), Ok(Value::Decimal("0.5".to_owned())));
        assert_eq!(decode(&[0x91; 1000]), Err(DecodeError::TooDeep));
    }
}
