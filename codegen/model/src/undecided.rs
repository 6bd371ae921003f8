//! The questions that only a maintainer can answer. None stops the generator, and each fails the gate.

use std::collections::BTreeSet;
use std::fmt;

use keelson_schema::{Change, Usage};

use crate::resemblance::Treatments;
use crate::{Field, Marker, Mode, Model, Question, Rule, Wire};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Undecided {
    pub subject: String,
    pub evidence: String,
    pub choices: Vec<Choice>,
    /// The first choice needs no judgement, so `upgrade --accept` writes it.
    pub is_obvious: bool,
}

/// An answer, as a YAML document that can follow the text of any override file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice {
    /// The type that it is about.
    pub api_type: String,
    pub(crate) section: &'static str,
    /// What the section gains.
    entry: String,
}

impl Choice {
    /// `keys` go into the entry of `api_type`.
    pub(crate) fn new(section: &'static str, api_type: &str, keys: &str) -> Choice {
        Choice::of_entry(section, api_type, format!("{api_type}: {{{keys}}}"))
    }

    /// `key` goes into the override of a field, which goes by its dotted path in the API type.
    pub fn of_field(api_type: &str, property: &str, key: &str) -> Choice {
        // The override of a flattened field is inside that of the object around it.
        let nest = |inner: String, name: &str| format!("flatten: {{{name}: {{{inner}}}}}");
        let (first, rest) = property.split_once('.').unwrap_or((property, ""));
        let said = rest.rsplit('.').filter(|name| !name.is_empty()).fold(key.to_owned(), nest);
        Choice::new("types", api_type, &format!("fields: {{{first}: {{{said}}}}}"))
    }

    /// Whether it sets a key of this name, at any depth.
    pub fn sets(&self, key: &str) -> bool {
        self.entry.contains(&format!("{{{key}: "))
    }

    pub(crate) fn of_entry(section: &'static str, api_type: &str, entry: String) -> Choice {
        Choice { api_type: api_type.to_owned(), section, entry }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "--- {{{}: {{{}}}}}", self.section, self.entry)
    }
}

impl Undecided {
    pub(crate) fn new(subject: String, evidence: String, choices: Vec<Choice>) -> Undecided {
        Undecided { subject, evidence, choices, is_obvious: false }
    }

    /// `keys` are what the field's override could say.
    pub(crate) fn field(api_type: &str, property: &str, evidence: String, keys: &[&str]) -> Undecided {
        let choice = |key: &&str| Choice::of_field(api_type, property, key);
        Undecided::new(format!("{api_type}.{property}"), evidence, keys.iter().map(choice).collect())
    }

    pub fn obvious_answer(&self) -> Option<&Choice> {
        if self.is_obvious { self.choices.first() } else { None }
    }
}

impl fmt::Display for Undecided {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} is undecided: {}", self.subject, self.evidence)?;
        if !self.choices.is_empty() {
            write!(out, "\nAt the end of an override file, add one of these, with any word in capitals filled in:")?;
        }
        for choice in &self.choices {
            write!(out, "\n{choice}")?;
        }
        writeln!(out)
    }
}

impl Field {
    /// Its dotted path in its block's API type.
    pub fn property(&self) -> String {
        let (Wire::Key(key) | Wire::Keyed(key)) = &self.wire else { return self.name.clone() };
        self.within.iter().chain([key]).map(String::as_str).collect::<Vec<_>>().join(".")
    }
}

/// How a resource reaches a block.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Output,
    /// No change inside it is made in place.
    Fixed,
    InPlace,
}

/// Adds what the blocks leave open, where it matters to some resource.
pub(crate) fn add<Endpoint>(model: &mut Model<Endpoint>) {
    let reach = |mode| if mode == Mode::Managed { Reach::InPlace } else { Reach::Output };
    let mut open: Vec<_> = model.resources.iter().map(|it| (it.block.as_str(), reach(it.mode))).collect();
    let mut seen = BTreeSet::new();
    let mut found = Vec::new();
    let treatments = Treatments::of(model);
    while let Some((id, outer)) = open.pop() {
        let block = model.block(id);
        for omission in &block.unmapped {
            let keys = ["name: NAME", "format: json", "exclude: WHY"];
            let evidence = format!("it is neither mapped nor excluded, because {}.", omission.reason);
            found.push(Undecided::field(&block.api_type, &omission.api_name, evidence, &keys));
        }
        for field in &block.fields {
            let own = match (field.usage, field.change) {
                (Usage::Output, _) => Reach::Output,
                (_, Change::Replace | Change::Refuse) => Reach::Fixed,
                _ => Reach::InPlace,
            };
            let reach = own.min(outer);
            for question in &field.questions {
                // Being an output is what is in question.
                let reach = if question.marker == Marker::Settable { outer } else { reach };
                found.extend(undecided(&block.api_type, field, question, reach));
            }
            if reach != Reach::Output {
                found.extend(treatments.question(block, field));
            }
            if let Some(nested) = field.nested()
                && seen.insert((nested.block.as_str(), reach))
            {
                open.push((&nested.block, reach));
            }
        }
    }
    model.undecided.extend(found);
}

/// What the gate asks about a marker. `None` if it does not matter where the field is used.
fn undecided(
    api_type: &str,
    field: &Field,
    Question { marker, evidence }: &Question,
    reach: Reach,
) -> Option<Undecided> {
    let property = field.property();
    let quoted = format!("the spec says {evidence:?}");
    let ask = |evidence, keys: &[&str]| Some(Undecided::field(api_type, &property, evidence, keys));
    match marker {
        Marker::Immutable | Marker::InputOnly if reach == Reach::InPlace => {
            ask(quoted, &["change: replace", "change: refuse", "change: in_place"])
        }
        Marker::Required if reach != Reach::Output && !field.rules.contains(&Rule::Needed) => {
            let mut undecided = ask(quoted, &["despite: {required: WHY}"])?;
            undecided.choices.insert(0, Choice::new("checks", api_type, &format!("needs: [{}]", field.name)));
            Some(undecided)
        }
        Marker::Secret => {
            let evidence = if evidence.is_empty() { "its name is that of a secret.".to_owned() } else { quoted };
            ask(evidence, &["sensitive: true", "despite: {secret: WHY}"])
        }
        Marker::Disruptive if reach == Reach::InPlace => {
            ask(quoted, &["disruptive: true", "despite: {disruptive: WHY}"])
        }
        Marker::FixedSiblings if reach == Reach::InPlace => {
            let evidence = "a change to any of the fields beside it is a replacement.".to_owned();
            ask(evidence, &["change: replace", "change: in_place"])
        }
        Marker::Settable if reach != Reach::Output => {
            let evidence = "its override makes it an output, and the spec lets a client set it.".to_owned();
            ask(evidence, &["despite: {settable: WHY}"])
        }
        _ => None,
    }
}
