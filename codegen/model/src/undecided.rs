//! The questions that only a maintainer can answer. None stops the generator, and each fails the gate.

use std::collections::BTreeSet;
use std::fmt;

use keelson_schema::{Change, Usage};

use crate::{Field, Marker, Mode, Model, Question, Rule, Wire};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Undecided {
    pub subject: String,
    pub evidence: String,
    /// Lines for an override file.
    pub choices: Vec<String>,
}

impl Undecided {
    /// `keys` are what the field's override could say.
    pub(crate) fn field(api_type: &str, property: &str, evidence: String, keys: &[&str]) -> Undecided {
        // The override of a flattened field is inside that of the object around it.
        let nest = |inner: String, name: &str| format!("flatten: {{{name}: {{{inner}}}}}");
        let (first, rest) = property.split_once('.').unwrap_or((property, ""));
        let choice = |key: &&str| {
            let said = rest.rsplit('.').filter(|name| !name.is_empty()).fold((*key).to_owned(), nest);
            format!("types: {{{api_type}: {{fields: {{{first}: {{{said}}}}}}}}}")
        };
        Undecided { subject: format!("{api_type}.{property}"), evidence, choices: keys.iter().map(choice).collect() }
    }
}

impl fmt::Display for Undecided {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} is undecided: {}\n  In an override, write one of:", self.subject, self.evidence)?;
        for choice in &self.choices {
            write!(out, "\n    {choice}")?;
        }
        Ok(())
    }
}

impl Field {
    /// Its dotted path in its block's API type.
    pub(crate) fn property(&self) -> String {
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
                found.extend(undecided(&block.api_type, field, question, reach));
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
            undecided.choices.insert(0, format!("checks: {{{api_type}: {{needs: [{}]}}}}", field.name));
            Some(undecided)
        }
        Marker::Secret => {
            ask("its name is that of a secret.".to_owned(), &["sensitive: true", "despite: {secret: WHY}"])
        }
        _ => None,
    }
}
