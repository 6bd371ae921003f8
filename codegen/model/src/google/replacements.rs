//! Holds to evidence each update in place that hashicorp/google makes by replacing the resource.

use keelson_schema::{Change, Usage};

use super::Discovery;
use crate::build::misspelt;
use crate::kubernetes::Endpoint;
use crate::overrides::{Entry, Replacements};
use crate::{Choice, Error, Mistake, Model, Overrides, Undecided, Wire};

pub(super) fn add(model: &mut Model<Endpoint>, api: &Discovery, overrides: &Overrides) -> Result<(), Error> {
    let mut mistakes = Vec::new();
    for entry in overrides.replacements.entries() {
        let of_type = overrides.replacements.about(&entry.name.value);
        if !api.is_subset {
            mistakes.extend(misspelt(model, entry, entry.body.replaced.iter()));
            mistakes.extend(stray_evidence(entry, of_type));
        }
        ask_for_evidence(model, entry, of_type);
    }
    if mistakes.is_empty() { Ok(()) } else { Err(Error::Overrides(mistakes)) }
}

/// A mistake for each piece of evidence about something that is not listed as replaced.
fn stray_evidence(Entry { source, body, .. }: &Entry<Replacements>, of_type: &[Entry<Replacements>]) -> Vec<Mistake> {
    let replaced = || of_type.iter().flat_map(|entry| &entry.body.replaced).map(|name| name.value.as_str());
    let stray = body.evidence.0.iter().filter(|(name, _)| replaced().all(|listed| listed != name.value));
    stray.map(|(name, _)| source.unknown(name, "in `replaced`", replaced())).collect()
}

/// Notes the evidence for each listed field that changes in place. One that has none is refused, and undecided.
fn ask_for_evidence(
    model: &mut Model<Endpoint>,
    Entry { name: type_name, body, .. }: &Entry<Replacements>,
    of_type: &[Entry<Replacements>],
) {
    let api_type = &type_name.value;
    let blocks = model.blocks.values_mut().filter(|block| block.api_type == *api_type);
    for field in blocks.flat_map(|block| &mut block.fields) {
        let is_in_place = field.change == Change::InPlace && field.usage != Usage::Output && field.wire != Wire::Local;
        if !is_in_place || body.replaced.iter().all(|name| name.value != field.name) {
            continue;
        }

        let mut all_evidence = of_type.iter().flat_map(|entry| &entry.body.evidence.0);
        if let Some((_, evidence)) = all_evidence.find(|(name, _)| name.value == field.name) {
            model.exemptions.insert(format!("{api_type}.{}: evidence", field.name), evidence.0.clone());
            continue;
        }

        let why = "hashicorp/google replaces for it, and nothing says that GKE can update it.".to_owned();
        let mut undecided = Undecided::field(api_type, &field.property(), why, &["change: refuse", "change: replace"]);
        undecided.choices.push(Choice::new("replacements", api_type, &format!("evidence: {{{}: WHY}}", field.name)));
        model.undecided.insert(undecided);
        field.change = Change::Refuse;
    }
}
