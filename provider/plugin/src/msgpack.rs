//! Terraform's MessagePack encoding of values.

use std::convert::Infallible;

use keelson_schema::{Value, parse_json};
use rmp::Marker;
use rmp::decode::{self, RmpRead};
use rmp::encode::{self, ByteBuf, RmpWrite};

/// Far deeper than any schema, and shallow enough for the stack.
const MAX_DEPTH: usize = 256;

/// A float with up to this many significant bits is taken for an exact fraction. That covers any number of bytes below
/// a tebibyte divided by a power of two, and only one in 8,192 rounded results is so short.
const MOST_EXACT_BITS: u32 = 40;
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
        Value::Int(number) => drop(encode::write_sint(out, *number)?),
        Value::Decimal(text) | Value::String(text) => encode::write_str(out, text)?,
        Value::Dynamic(notation, inner) => {
            encode::write_array_len(out, 2)?;
            encode::write_bin(out, notation.as_bytes())?;
            write(out, inner)?;
        }
        Value::List(items) => {
            encode::write_array_len(out, length(items.len()))?;
            items.iter().try_for_each(|item| write(out, item))?;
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

/// A number that travels as text comes out as a string; [`keelson_schema::normalize`] reads it.
pub fn decode(mut bytes: &[u8]) -> Result<Value, DecodeError> {
    let value = read(&mut bytes, 0)?;
    if bytes.is_empty() { Ok(value) } else { Err(DecodeError::Malformed) }
}

fn read(input: &mut &[u8], depth: usize) -> Result<Value, DecodeError> {
    if depth > MAX_DEPTH {
        return Err(DecodeError::TooDeep);
    }
    Ok(match Marker::from_u8(*input.first().ok_or(DecodeError::Malformed)?) {
        Marker::Null => input.read_u8().map(|_| Value::Null).map_err(malformed)?,
        Marker::True | Marker::False => Value::Bool(decode::read_bool(input).map_err(malformed)?),
        Marker::F32 => number_of_float(decode::read_f32(input).map_err(malformed)?.into()),
        Marker::F64 => number_of_float(decode::read_f64(input).map_err(malformed)?),
        Marker::FixStr(_) | Marker::Str8 | Marker::Str16 | Marker::Str32 => Value::String(read_string(input)?),
        Marker::FixArray(_) | Marker::Array16 | Marker::Array32 => {
            let count = decode::read_array_len(input).map_err(malformed)?;
            // Nothing but a dynamic value's type travels as bytes.
            if count == 2
                && input
                    .first()
                    .is_some_and(|byte| matches!(Marker::from_u8(*byte), Marker::Bin8 | Marker::Bin16 | Marker::Bin32))
            {
                return read_dynamic(input, depth);
            }
            Value::List((0..count).map(|_| read(input, depth + 1)).collect::<Result<_, _>>()?)
        }
        Marker::FixMap(_) | Marker::Map16 | Marker::Map32 => {
            let count = decode::read_map_len(input).map_err(malformed)?;
            let entry = |_| Ok((read_string(input)?, read(input, depth + 1)?));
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
            take(input, size)?;
            Value::Unknown
        }
        _ => {
            let number: i128 = decode::read_int(input).map_err(malformed)?;
            i64::try_from(number).map_or_else(|_| Value::Decimal(number.to_string()), Value::Int)
        }
    })
}

/// Spells a float so that Terraform takes it for the number that it sent.
///
/// Terraform compares fractions by the shortest text that tells them apart at their own precision, and does not send
/// the precision. Literals and arithmetic have 512 bits, so their text has every digit. The results of `pow()` and
/// `log()` have 53 bits, nearly all of which they use, and their text is the float's shortest. Whole numbers are
/// compared by value.
fn number_of_float(float: f64) -> Value {
    let significant_bits = f64::MANTISSA_DIGITS.saturating_sub(float.to_bits().trailing_zeros());
    let is_exact = float.fract() == 0.0 || significant_bits <= MOST_EXACT_BITS;
    if !is_exact {
        return Value::from(float);
    }

    let digits = format!("{float:.MOST_PLACES$}");
    let digits = digits.trim_end_matches('0').trim_end_matches('.');
    Value::parse_number(digits).unwrap_or_else(|| Value::from(float))
}

fn read_dynamic(input: &mut &[u8], depth: usize) -> Result<Value, DecodeError> {
    let length = decode::read_bin_len(input).map_err(malformed)?;
    let notation = str::from_utf8(take(input, length)?).map_err(malformed)?;
    let mut value = read(input, depth + 1)?;
    // A large value's type is larger still, and says only which texts are numbers.
    if value.any_leaf(&|leaf| leaf.as_str().and_then(Value::parse_number).is_some()) {
        value.read_numbers(&parse_json(notation.as_bytes()).map_err(malformed)?);
    }
    Ok(Value::Dynamic(notation.to_owned(), Box::new(value)))
}

fn read_string(input: &mut &[u8]) -> Result<String, DecodeError> {
    let length = decode::read_str_len(input).map_err(malformed)?;
    String::from_utf8(take(input, length)?.to_vec()).map_err(malformed)
}

fn take<'a>(input: &mut &'a [u8], length: u32) -> Result<&'a [u8], DecodeError> {
    input.split_off(..length as usize).ok_or(DecodeError::Malformed)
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

    /// The texts are what `terraform console` prints for the expression beside each.
    #[test]
    fn a_float_gets_the_text_that_terraform_has_for_it() {
        let cases = [
            (1e9 / 1024.0 / 1024.0 / 1024.0, "0.931322574615478515625"), // 1000000000 / 1024 / 1024 / 1024
            (-1.0 / 1073741824.0, "-0.000000000931322574615478515625"),  // -1 / 1073741824
            (2.0_f64.sqrt(), "1.4142135623730951"),                      // pow(2, 0.5)
            (0.1, "0.1"),                                                // pow(10, -1)
            (2.0_f64.powi(70), "1180591620717411303424"), // 1024 * 1024 * 1024 * 1024 * 1024 * 1024 * 1024
        ];
        for (float, text) in cases {
            let bytes = [&[0xcb], &float.to_be_bytes()[..]].concat();
            assert_eq!(decode(&bytes), Ok(Value::Decimal(text.to_owned())));
        }
        assert_eq!(number_of_float(100.0), Value::Int(100));
        assert_eq!(number_of_float(0.0), Value::Int(0));
    }

    #[test]
    fn refined_unknowns_floats_and_deep_nesting_are_understood() {
        assert_eq!(decode(&[0xc7, 3, 12, 0x81, 1, 0xc2]), Ok(Value::Unknown));
        assert_eq!(decode(&[0xcb, 0x3f, 0xe0, 0, 0, 0, 0, 0, 0]), Ok(Value::Decimal("0.5".to_owned())));
        assert_eq!(decode(&[0x91; 1000]), Err(DecodeError::TooDeep));
    }
}
