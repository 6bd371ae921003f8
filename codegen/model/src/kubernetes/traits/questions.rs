//! What the gate asks about a kind whose override leaves a trait open.

use std::collections::{BTreeMap, BTreeSet};

use heck::ToSnakeCase;

use super::StoredKind;
use super::outline::Outline;
use crate::overrides::BY_CONDITIONS;
use crate::{Choice, Undecided};

/// The values of `data` that any kind may have. Each of the others stands for one kind in the provider.
const DATA: [&str; 2] = ["none", "own"];
const WAVES: [&str; 6] = ["foundations", "configuration", "bindings", "workloads", "custom_resources", "admission"];

/// A question for each trait that `kind` must declare and does not. `all` is every stored kind.
pub(super) fn open(kind: &StoredKind, outline: &Outline, all: &BTreeMap<String, StoredKind>) -> Vec<Undecided> {
    let declared = kind.declared();
    let type_name = kind.entries.first().map_or(kind.type_name, |entry| &entry.name.value);

    let mut questions = Vec::new();
    let mut ask = |key: &str, evidence: String, values: Vec<String>, is_obvious: bool| {
        let choices = values.iter().map(|value| Choice::new("kinds", type_name, &format!("{key}: {value}"))).collect();
        questions
            .push(Undecided { is_obvious, ..Undecided::new(format!("`{key}` of {type_name}"), evidence, choices) });
    };
    if declared.data.is_none() {
        ask("data", data_evidence(outline), DATA.map(str::to_owned).to_vec(), false);
    }
    if declared.wave.is_none() {
        ask("wave", wave_evidence(kind, outline, all), WAVES.map(str::to_owned).to_vec(), false);
    }
    if declared.readiness.is_none() {
        ask("readiness", readiness_evidence(outline), vec![BY_CONDITIONS.to_owned()], outline.status_keys.is_empty());
    }
    if declared.secret_fields.is_none() {
        ask("secret_fields", secret_evidence(outline), vec!["[]".to_owned()], outline.likely_secrets.is_empty());
    }
    if declared.pod_template.is_none() && !outline.pod_specs.is_empty() {
        let evidence = format!("it has a PodSpec at {}.", outline.pod_specs.join(", "));
        let quoted = outline.pod_template_choices().iter().map(|choice| format!("{choice:?}")).collect();
        ask("pod_template", evidence, quoted, false);
    }
    questions
}

fn data_evidence(outline: &Outline) -> String {
    let mut evidence = "nothing says what data is lost when one is deleted.".to_owned();
    if !outline.summary.is_empty() {
        evidence += &format!(" The spec says {:?}", outline.summary);
    }
    if !outline.claim_specs.is_empty() {
        evidence += &format!(" It has a claim's spec at {}.", outline.claim_specs.join(", "));
    }
    evidence
}

fn wave_evidence(kind: &StoredKind, outline: &Outline, all: &BTreeMap<String, StoredKind>) -> String {
    let mut waves_of_group = BTreeSet::new();
    for other in all.values() {
        if other.endpoint.group() == kind.endpoint.group()
            && let Some(wave) = other.declared().wave
        {
            waves_of_group.insert(format!("{wave:?}").to_snake_case());
        }
    }

    let mut evidence = "a bundle must write it after what it needs, and before what needs it.".to_owned();
    evidence += if outline.pod_specs.is_empty() { " It has no PodSpec." } else { " It has a PodSpec." };
    if !waves_of_group.is_empty() {
        evidence += &format!(" The other kinds of its group are in {}.", Vec::from_iter(waves_of_group).join(", "));
    }
    evidence
}

fn readiness_evidence(outline: &Outline) -> String {
    let status = if outline.status_keys.is_empty() {
        "it has no status, so `conditions` takes it for ready at once.".to_owned()
    } else {
        format!("its status has {}.", outline.status_keys.join(", "))
    };
    format!("{status} Any other name than `conditions` stands for code in the provider.")
}

fn secret_evidence(outline: &Outline) -> String {
    let keys = if outline.keys.is_empty() { "none".to_owned() } else { outline.keys.join(", ") };
    if outline.likely_secrets.is_empty() {
        format!("its top-level keys are {keys}. Nothing in them is named like a secret.")
    } else {
        let secrets = outline.likely_secrets.join(", ");
        format!("its top-level keys are {keys}. Named like a secret: {secrets}. Hiding a key takes provider code.")
    }
}
