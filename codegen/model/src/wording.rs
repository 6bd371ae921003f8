//! Finds a field's markers: what its description says in words, or its name suggests.

use std::sync::LazyLock;

use keelson_schema::Scalar;
use regex::Regex;

use crate::api::{ApiShape, Property};
use crate::naming;

/// Something that a spec says of a field outside its schema.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Marker {
    Immutable,
    InputOnly,
    Required,
    Deprecated,
    Secret,
}

/// A marker that no override has answered.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub marker: Marker,
    pub evidence: String,
}

/// The pattern that a sentence must match for each marker.
static SENTENCES: LazyLock<Vec<(Marker, Regex)>> = LazyLock::new(|| {
    let unchangeable = r"(?i)\bimmutable\b|\b(cannot|can not|can't|may not|must not) be (updated|changed|modified)|\bonly (be )?(set|specified) (at|on|during) (\w+ ){0,2}creation";
    let patterns = [
        (Marker::Immutable, unchangeable),
        (Marker::InputOnly, r"(?i)\b(input|write)[ -]only\b"),
        (Marker::Required, r"^Required([.:]|$)"),
        (Marker::Deprecated, r"^(Deprecated|DEPRECATED)\b|\b[Tt]his field (is|has been) deprecated"),
    ];
    patterns.into_iter().filter_map(|(marker, pattern)| Some((marker, Regex::new(pattern).ok()?))).collect()
});
/// The pattern of a name that suggests a secret.
static SECRET: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(
        r"passw(or)?d|pass_?phrase|secret|token|credential|(private|api|access|client|signing|license|shared)_key",
    )
    .ok()
});
/// The line of a Kubernetes description after which it speaks of single values, not of the field.
const ENUM_HEADING: &str = "Possible enum values:";
const UNEXPLAINED: &str = "The API has deprecated it.";
/// The last words of names that only point to a secret, or describe it.
const POINTERS: [&str; 12] =
    ["name", "names", "namespace", "uri", "url", "path", "file", "id", "type", "ref", "version", "interval"];

impl Property {
    /// Its markers, each with the sentence or the name that gives it away.
    pub(crate) fn markers(&self) -> Vec<Question> {
        let lines = || self.description.lines().take_while(|line| *line != ENUM_HEADING);
        let sentences = || lines().flat_map(|line| line.split_inclusive(". ")).map(str::trim);
        let said = SENTENCES.iter().filter_map(|(marker, pattern)| {
            Some(Question { marker: *marker, evidence: sentences().find(|it| pattern.is_match(it))?.to_owned() })
        });
        let mut all: Vec<_> = said.collect();
        if self.is_deprecated && all.iter().all(|question| question.marker != Marker::Deprecated) {
            let why = sentences().find(|sentence| sentence.to_lowercase().contains("deprecated"));
            all.push(Question { marker: Marker::Deprecated, evidence: why.unwrap_or(UNEXPLAINED).to_owned() });
        }
        // The next sentence is often the advice.
        for Question { evidence, .. } in all.iter_mut().filter(|question| question.marker == Marker::Deprecated) {
            let from_there = sentences().skip_while(|sentence| sentence != evidence).take(2);
            let both = from_there.collect::<Vec<_>>().join(" ");
            let both = both.trim();
            *evidence = if both.contains(' ') { both } else { UNEXPLAINED }.to_owned();
        }
        if self.is_named_like_a_secret() {
            all.push(Question { marker: Marker::Secret, evidence: self.name.clone() });
        }
        all
    }

    pub(crate) fn is_named_like_a_secret(&self) -> bool {
        let item = match &self.shape {
            ApiShape::List(item) | ApiShape::Map(item) => item,
            single => single,
        };
        let is_text = matches!(item, ApiShape::Scalar(Scalar::String | Scalar::Base64 | Scalar::Json));
        let name = naming::attribute_name(&self.name);
        let is_pointer = name.rsplit('_').next().is_some_and(|last| POINTERS.contains(&last));
        is_text && self.known_values.is_empty() && !is_pointer && SECRET.iter().any(|secret| secret.is_match(&name))
    }
}
