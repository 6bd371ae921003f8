//! The ways in which a server hands a value back that are not the way it was written.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{Scalar, Value};

/// One kind of text, as an override declares it.
#[derive(Debug, PartialEq, Eq)]
pub struct Spelling {
    pub matching: Matching,
    /// A URL is sent from this part of its path on. Empty if there is none.
    pub root: &'static str,
    /// The text that is sent before whatever is no URL.
    pub prefix: &'static str,
    /// Pairs of texts, of which the second is sent for the first.
    pub aliases: &'static [(&'static str, &'static str)],
    /// Pairs of texts, of which the server may answer either with the other.
    pub synonyms: &'static [(&'static str, &'static str)],
    /// The texts that any value satisfies.
    pub wildcards: &'static [&'static str],
    /// The members that the server adds to a list, whose order does not count.
    pub added: &'static [&'static str],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Matching {
    #[default]
    Whole,
    /// What is written may be only the first parts, as of a version.
    Start,
    /// Either may be only the last parts of a path.
    End,
}

impl Spelling {
    /// Gives the form in which `text` is sent.
    pub(crate) fn canonical(&self, text: &str) -> String {
        let text = match text.find(self.root) {
            Some(start) if !self.root.is_empty() => text[start..].trim_start_matches('/'),
            _ => text,
        };
        let text = self.aliases.iter().find(|(alias, _)| *alias == text).map_or(text, |(_, meant)| meant);
        if text.contains("://") { text.to_owned() } else { format!("{}{text}", self.prefix) }
    }

    /// Tells whether the server's `held` is what `written` asks for.
    pub fn is_spelt(&self, written: &str, held: &str) -> bool {
        let is_synonym = self.synonyms.iter().any(|pair| [(written, held), (held, written)].contains(pair));
        if is_synonym || (self.wildcards.contains(&written) && !held.is_empty()) {
            return true;
        }

        let written = self.canonical(written);
        let held = self.canonical(held);
        let ends_with = |long: &str, short: &str| long.strip_suffix(short).is_some_and(|rest| rest.ends_with('/'));
        written == held
            || match self.matching {
                Matching::Whole => false,
                Matching::Start => held.strip_prefix(&written).is_some_and(|rest| rest.starts_with(['.', '-'])),
                Matching::End => ends_with(&written, &held) || ends_with(&held, &written),
            }
    }
}

impl Scalar {
    pub(crate) fn is_spelt(self, written: &str, held: &str) -> bool {
        fn agree<T: PartialEq>(written: &str, held: &str, parse: impl Fn(&str) -> Option<T>) -> bool {
            let written = parse(written);
            written.is_some() && written == parse(held)
        }
        match self {
            Scalar::Spelt(spelling) => spelling.is_spelt(written, held),
            Scalar::Range => written.starts_with('/') && held.ends_with(written),
            Scalar::Caseless => written.eq_ignore_ascii_case(held),
            Scalar::Words => written.split_whitespace().eq(held.split_whitespace()),
            Scalar::TimeOfDay => agree(written, held, time_of_day),
            Scalar::Timestamp => agree(written, held, |text| text.parse::<jiff::Timestamp>().ok()),
            Scalar::Duration => agree(written, held, |text| humantime::parse_duration(text).ok()),
            _ => false,
        }
    }

    /// Compares two lists whose order does not count. Gives `None` where a list is compared item by item.
    pub(crate) fn has_members(self, written: &[Value], held: &[Value]) -> Option<bool> {
        let added = match self {
            Scalar::Spelt(spelling) if !spelling.added.is_empty() => spelling.added,
            Scalar::Member => &[],
            _ => return None,
        };
        let sent =
            |text: &str| if let Scalar::Spelt(spelling) = self { spelling.canonical(text) } else { text.to_owned() };
        let members = |list: &[Value]| list.iter().map(|each| each.as_str().map(sent)).collect::<Option<BTreeSet<_>>>();
        let is_added = |extra: &String| added.iter().any(|added| sent(added) == *extra);

        let Some(written) = members(written) else { return Some(false) };
        let Some(held) = members(held) else { return Some(false) };
        Some(written.is_subset(&held) && held.difference(&written).all(is_added))
    }
}

pub(crate) fn time_of_day(text: &str) -> Option<jiff::civil::Time> {
    jiff::civil::Time::strptime("%H:%M", text).ok()
}

#[test]
fn only_another_spelling_of_the_same_passes() {
    const PLAIN: Spelling = Spelling {
        matching: Matching::Whole,
        root: "",
        prefix: "",
        aliases: &[],
        synonyms: &[],
        wildcards: &[],
        added: &[],
    };
    let version = Scalar::Spelt(&Spelling { matching: Matching::Start, ..PLAIN });
    let link = Scalar::Spelt(&Spelling { matching: Matching::End, root: "/teams/", ..PLAIN });
    let cases = [
        (version, "1.33", "1.33.4-build.1", "1.330.1"),
        (version, "1.33.4", "1.33.4-build.1", "1.33.40-build.1"),
        (link, "vpc", "teams/a/networks/vpc", "teams/a/networks/my-vpc"),
        (link, "https://x/v1/teams/a/networks/n", "teams/a/networks/n", "teams/b/networks/n"),
        (Scalar::Spelt(&Spelling { synonyms: &[("ON", "ALL_ON")], ..PLAIN }), "ALL_ON", "ON", "OFF"),
        (Scalar::Range, "/14", "10.0.0.0/14", "10.0.0.0/24"),
        (Scalar::Words, "1  2\t3", "1 2 3", "1 23"),
        (Scalar::TimeOfDay, "3:00", "03:00", "13:00"),
        (Scalar::Timestamp, "2030-01-01T02:00:00+02:00", "2030-01-01T00:00:00Z", "2030-01-01T02:00:00Z"),
        (Scalar::Duration, "1h", "1h0m0s", "60s"),
    ];
    for (scalar, written, same, other) in cases {
        assert!(scalar.is_spelt(written, same) && !scalar.is_spelt(written, other), "{written}");
    }
}
