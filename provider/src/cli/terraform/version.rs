//! Terraform's version constraints, whose `~>` and partial versions are not Cargo's.

use std::fmt;
use std::str::FromStr;

use semver::Version;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Operator {
    Equal,
    Unequal,
    Above,
    AtLeast,
    Below,
    AtMost,
    /// `~> 2.16`, or `~> 2`.
    SameMajor,
    /// `~> 2.16.0`.
    SameMinor,
}

/// Conditions that must all hold.
#[derive(Clone, Debug)]
pub struct Constraint {
    text: String,
    conditions: Vec<(Operator, Version)>,
}

impl FromStr for Constraint {
    type Err = String;

    fn from_str(text: &str) -> Result<Constraint, String> {
        let conditions = text.split(',').map(|each| condition(each.trim())).collect::<Option<_>>();
        let wrong =
            || format!("{text:?} is neither a version, such as 2.35.1, nor a constraint, such as \"~> 2.16.0\"");
        Ok(Constraint { text: text.trim().to_owned(), conditions: conditions.ok_or_else(wrong)? })
    }
}

fn condition(text: &str) -> Option<(Operator, Version)> {
    let (sign, number) = text.split_at(text.find(|letter: char| letter.is_ascii_alphanumeric())?);
    let number = number.strip_prefix('v').unwrap_or(number);
    let (release, rest) = number.split_at(number.find(['-', '+']).unwrap_or(number.len()));
    let missing = 2_usize.checked_sub(release.matches('.').count())?;
    let operator = match sign.trim() {
        "" | "=" => Operator::Equal,
        "!=" => Operator::Unequal,
        ">" => Operator::Above,
        ">=" => Operator::AtLeast,
        "<" => Operator::Below,
        "<=" => Operator::AtMost,
        "~>" if missing == 0 => Operator::SameMinor,
        "~>" => Operator::SameMajor,
        _ => return None,
    };
    Some((operator, format!("{release}{}{rest}", ".0".repeat(missing)).parse().ok()?))
}

impl Constraint {
    pub fn allows(&self, version: &Version) -> bool {
        self.conditions.iter().all(|(operator, bound)| match operator {
            Operator::Equal => version == bound,
            Operator::Unequal => version != bound,
            Operator::Above => version > bound,
            Operator::AtLeast => version >= bound,
            Operator::Below => version < bound,
            Operator::AtMost => version <= bound,
            Operator::SameMajor => version >= bound && version.major == bound.major,
            Operator::SameMinor => version >= bound && (version.major, version.minor) == (bound.major, bound.minor),
        })
    }

    /// Finds a version that all of these allow, as close as can be to one that they name. It may be unreleased.
    pub fn example(all: &[&Constraint]) -> Option<Version> {
        let named = all.iter().flat_map(|each| &each.conditions).map(|(_, version)| version);
        let after = named.clone().map(|it| Version::new(it.major, it.minor, it.patch.saturating_add(1)));
        let before = named.clone().map(|it| match (it.minor, it.patch) {
            (0, 0) => Version::new(it.major.saturating_sub(1), 0, 0),
            (minor, 0) => Version::new(it.major, minor - 1, 0),
            (minor, patch) => Version::new(it.major, minor, patch - 1),
        });
        named.cloned().chain(after).chain(before).find(|version| all.iter().all(|each| each.allows(version)))
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_operator_allows_what_terraforms_manual_says() {
        for (text, allowed, refused) in [
            ("~> 1.0.4", "1.0.10", "1.1.0"),
            ("~>1.1", "1.10.0", "2.0.0"),
            ("~> 1", "1.9.0", "2.0.0"),
            (">= 1.2.0, < 2.0.0", "1.2.0", "2.0.0"),
            ("> 1.2, <= 2", "2.0.0", "1.2.0"),
            ("!= 1.2.3", "1.2.4", "1.2.3"),
            ("= 1.2", "1.2.0", "1.2.1"),
            ("v1.2.0-beta", "1.2.0-beta", "1.2.0"),
        ] {
            let constraint: Constraint = text.parse().unwrap();
            assert!(constraint.allows(&allowed.parse().unwrap()), "{text}");
            assert!(!constraint.allows(&refused.parse().unwrap()), "{text}");
        }
        for text in ["", "latest", "^1.2", "1.2.3.4", ">= 1,", "../1"] {
            assert!(text.parse::<Constraint>().is_err(), "{text}");
        }
    }

    #[test]
    fn an_example_fits_every_constraint() {
        let example = |texts: &[&str]| {
            let all: Vec<Constraint> = texts.iter().map(|text| text.parse().unwrap()).collect();
            Constraint::example(&all.iter().collect::<Vec<_>>()).map(|version| version.to_string())
        };
        assert_eq!(example(&[">= 2.10, < 4", "~> 2.16.0"]).as_deref(), Some("2.16.0"));
        assert_eq!(example(&["> 2.16.0, < 2.17"]).as_deref(), Some("2.16.1"));
        assert_eq!(example(&["< 2.30"]).as_deref(), Some("2.29.0"));
        assert_eq!(example(&["~> 2.0", "3.0.1"]), None);
    }
}
