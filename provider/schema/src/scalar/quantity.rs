//! Kubernetes quantities, which the server respells: `0.5` comes back as `500m`.

const NANOS_PER_MILLI: u128 = 1_000_000;
/// The number of digits of 2^60, the largest binary suffix.
const CARRY_DIGITS: usize = 19;

/// A quantity's sign, and its size in billionths. The server rounds up to that precision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Quantity {
    negative: bool,
    nanos: u128,
}

impl Quantity {
    pub fn parse(text: &str) -> Option<Quantity> {
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
        let digits_end = unsigned.find(|c: char| !c.is_ascii_digit() && c != '.');
        let (number, suffix) = unsigned.split_at(digits_end.unwrap_or(unsigned.len()));
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        let digits = format!("{whole}{fraction}");
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }

        let (twos, tens) = powers(suffix)?;
        let tens = i64::from(tens) + 9 - i64::try_from(fraction.len()).ok()?;

        // HCL's quotients have 150 digits, so the product is worked out digit by digit, the last first.
        let mut nanos = 0_u128;
        let mut carry = 0_u128;
        let mut has_rest = false;
        let digits = digits.bytes().rev().map(|byte| byte - b'0').chain([0; CARRY_DIGITS]);
        for (digit, power) in digits.zip(tens..) {
            let product = (u128::from(digit) << twos) + carry;
            carry = product / 10;
            match (product % 10, u32::try_from(power)) {
                (0, _) => {}
                (_, Err(_)) => has_rest = true,
                (digit, Ok(power)) => nanos = nanos.checked_add(10_u128.checked_pow(power)?.checked_mul(digit)?)?,
            }
        }

        let nanos = nanos.checked_add(has_rest.into())?;
        Some(Quantity { negative: text.starts_with('-') && nanos > 0, nanos })
    }

    pub fn is_below(self, other: Quantity) -> bool {
        match (self.negative, other.negative) {
            (false, false) => self.nanos < other.nanos,
            (true, true) => self.nanos > other.nanos,
            (negative, _) => negative,
        }
    }

    /// Adds two quantities that are not negative.
    #[must_use]
    pub fn plus(self, other: Quantity) -> Quantity {
        Quantity { nanos: self.nanos.saturating_add(other.nanos), ..self }
    }

    /// Rounds up to a thousandth, as the server stores the amount of a resource.
    #[must_use]
    pub fn rounded(self) -> Quantity {
        Quantity { nanos: self.nanos.checked_next_multiple_of(NANOS_PER_MILLI).unwrap_or(self.nanos), ..self }
    }
}

/// Gives the powers of two and of ten that a suffix stands for.
fn powers(suffix: &str) -> Option<(u32, i32)> {
    const BINARY: [&str; 6] = ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
    const DECIMAL: [&str; 10] = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
    let binary = BINARY.into_iter().zip((10..).step_by(10)).map(|(name, twos)| (name, (twos, 0)));
    let decimal = DECIMAL.into_iter().zip((-9..).step_by(3)).map(|(name, tens)| (name, (0, tens)));
    match binary.chain(decimal).find(|(name, _)| *name == suffix) {
        Some((_, powers)) => Some(powers),
        None => Some((0, suffix.strip_prefix(['e', 'E'])?.parse().ok()?)),
    }
}

#[cfg(test)]
mod tests {
    use super::Quantity;

    fn equivalent(left: &str, right: &str) -> bool {
        Quantity::parse(left).unwrap().rounded() == Quantity::parse(right).unwrap().rounded()
    }

    #[test]
    fn the_servers_spellings_are_equivalent() {
        let respelt = [
            ("0.5", "500m"),
            ("1000m", "1"),
            ("1024Mi", "1Gi"),
            ("1000", "1k"),
            ("1.5Gi", "1536Mi"),
            ("0.1Gi", "107374182400m"),
            ("1e3", "1k"),
            ("0.0001", "1m"),
            ("100u", "1m"),
            ("-0", "0"),
            ("+.5", "500m"),
            (&format!("0.{}7", "6".repeat(150)), "667m"),
            (&format!("0.{}Gi", "3".repeat(150)), "357913941334m"),
        ];
        for (written, stored) in respelt {
            assert!(equivalent(written, stored), "{written} is {stored}");
        }
    }

    #[test]
    fn different_amounts_differ() {
        for (left, right) in [("1G", "1Gi"), ("1m", "1M"), ("1100u", "200u"), ("1", "-1"), ("0", "1m"), ("1E", "1e1")] {
            assert!(!equivalent(left, right), "{left} is not {right}");
        }
    }

    #[test]
    fn malformed_text_is_refused() {
        for text in ["", "Gi", "1GB", "1 Gi", "1.2.3", "1e", "--1", "1e2147483647", "é"] {
            assert_eq!(Quantity::parse(text), None, "{text}");
        }
    }
}
