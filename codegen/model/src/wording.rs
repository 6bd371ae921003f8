//! Finds a field's markers: what its description says in words, or its name suggests.

use std::sync::LazyLock;

use keelson_schema::Scalar;
use regex::Regex;

use crate::api::{ApiShape, Property};
use crate::naming;

/// Something about a field that its schema does not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Marker {
    Immutable,
    InputOnly,
    Required,
    Deprecated,
    Secret,
    /// A change recreates nodes.
    Disruptive,
    /// An override makes it an output, and the spec does not.
    Settable,
    /// It resembles a field that an override gives a form or an equality.
    Alike,
    /// A change to any of the fields beside it is a replacement.
    FixedSiblings,
}

/// How mature a field is that is not stable yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Alpha,
    Beta,
}

/// A marker that no override has answered.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub marker: Marker,
    /// The sentence that gives it away, if one does.
    pub evidence: String,
}

/// The pattern that a sentence must match for each marker.
static SENTENCES: LazyLock<Vec<(Marker, Regex)>> = LazyLock::new(|| {
    let unchangeable = r"(?i)\bimmutable\b|\b(cannot|can not|can't|may not|must not) be (updated|changed|modified)|\bonly (be )?(set|specified) (at|on|during) (\w+ ){0,2}creation";
    let patterns = [
        (Marker::Immutable, unchangeable),
        (Marker::InputOnly, r"(?i)\b(input|write)[ -]only\b"),
        (Marker::Disruptive, RECREATES_NODES),
        (Marker::Required, r"^Required([.:]|$)"),
        (Marker::Deprecated, r"^(Deprecated|DEPRECATED)\b|\b[Tt]his field (is|has been) deprecated"),
    ];
    patterns.into_iter().filter_map(|(marker, pattern)| Some((marker, Regex::new(pattern).ok()?))).collect()
});
const RECREATES_NODES: &str = r"(?i)initiates an upgrade operation|\b(re-?creat|replac|restart|reboot)(e|es|s|ing|ion of)? ((\w+ ){0,3}nodes|(each|every) node)\b|\bnodes? (\w+ ){0,5}(re-?created|replaced|restarted|rebooted)\b|\bnode (re-?creation|replacement)\b";
/// The pattern of a sentence that calls a value a secret.
static CALLED_A_SECRET: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(
        r"(?i)\b((private|api)[ -]key|password|passphrase|(access|bearer|refresh) token|client secret)([ .,;]|$)",
    )
    .ok()
});
static CALLED_AN_OUTPUT: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r"(?i)^\[?(read|output)[ -]only[.\]]|^populated by the (system|API server)").ok());
/// The pattern of a sentence that gives a field's stage. One that ends "is beta in 1.10" is out of date.
static STAGE: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(r"^\(?(Alpha|Beta)[),]|^This (?:field |feature )?is (?:an? |in )?(alpha|beta)(?:-level)?(?: field| feature| and|\.)").ok()
});
/// The pattern of a name that suggests a secret.
static SECRET: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(
        r"passw(or)?d|pass_?phrase|secret|token|credential|(private|api|access|client|signing|license|shared)_key",
    )
    .ok()
});
/// The line of a Kubernetes description after which it speaks of single values, not of the field.
pub const ENUM_HEADING: &str = "Possible enum values:";
const UNEXPLAINED: &str = "The API has deprecated it.";
/// The last words of names that only point to a secret, or describe it.
const POINTERS: [&str; 12] =
    ["name", "names", "namespace", "uri", "url", "path", "file", "id", "type", "ref", "version", "interval"];

/// The sentence of a description which says that a change recreates nodes.
pub(crate) fn recreates_nodes(description: &str) -> Option<String> {
    let property = Property { description: description.to_owned(), proto: true, ..Property::default() };
    property
        .markers()
        .into_iter()
        .find(|question| question.marker == Marker::Disruptive)
        .map(|question| question.evidence)
}

impl Property {
    /// Its markers, each with the sentence or the name that gives it away.
    pub(crate) fn markers(&self) -> Vec<Question> {
        let sentences = || self.sentences();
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
            all.push(Question { marker: Marker::Secret, evidence: String::new() });
        } else if self.may_hold_a_secret()
            && let Some(sentence) = sentences().find(|it| CALLED_A_SECRET.iter().any(|secret| secret.is_match(it)))
        {
            all.push(Question { marker: Marker::Secret, evidence: sentence.to_owned() });
        }
        // Only GKE's changes can recreate nodes.
        all.retain(|question| self.proto || question.marker != Marker::Disruptive);
        all
    }

    pub(crate) fn stage(&self) -> Option<Stage> {
        let found = self.sentences().find_map(|sentence| STAGE.as_ref()?.captures(sentence))?;
        let word = found.get(1).or(found.get(2))?.as_str();
        Some(if word.eq_ignore_ascii_case("alpha") { Stage::Alpha } else { Stage::Beta })
    }

    /// Whether the spec says, in a flag or in words, that only the server sets it.
    pub(crate) fn is_an_output(&self) -> bool {
        self.read_only || self.sentences().any(|it| CALLED_AN_OUTPUT.iter().any(|output| output.is_match(it)))
    }

    pub(crate) fn is_named_like_a_secret(&self) -> bool {
        self.may_hold_a_secret() && SECRET.iter().any(|secret| secret.is_match(&naming::attribute_name(&self.name)))
    }

    fn sentences(&self) -> impl Iterator<Item = &str> {
        let lines = self.description.lines().take_while(|line| *line != ENUM_HEADING);
        lines.flat_map(|line| line.split_inclusive(". ")).map(str::trim)
    }

    fn may_hold_a_secret(&self) -> bool {
        let item = match &self.shape {
            ApiShape::List(item) | ApiShape::Map(item) => item,
            single => single,
        };
        let is_text = matches!(item, ApiShape::Scalar(Scalar::String | Scalar::Base64 | Scalar::Json));
        let name = naming::attribute_name(&self.name);
        let is_pointer = name.rsplit('_').next().is_some_and(|last| POINTERS.contains(&last));
        is_text && self.known_values.is_empty() && !is_pointer
    }
}
