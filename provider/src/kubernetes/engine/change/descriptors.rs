//! What a built-in kind's descriptors say that a change takes, amended by the kind's rules.

use generated::kubernetes::Kind;
use keelson_schema::{Json, Origins, Path, Plan, Step, Value, expand_configured, expand_with_outputs, locate};

use crate::common::json::into_map;
use crate::kubernetes::client::group;
use crate::kubernetes::kinds::rules::{self, Decision, Edit, Ruling};
use crate::kubernetes::object::{Reference, SchemaCursor, traits_of};

/// Decides what an edit takes, going by the fields that are declared immutable.
pub fn decide(reference: &Reference, edit: Edit) -> Decision {
    let Some(kind) = reference.built_in() else { return Decision::Update };
    let flatten = |object: &Json| {
        let mut object = object.clone();
        SchemaCursor::Block(kind.schema.block).coerce(&mut object);
        (kind.flatten)(&into_map(object))
    };
    let config = flatten(edit.new);
    let forcing =
        |prior: &Json| keelson_schema::plan(&kind.schema, &config, &flatten(prior), &Origins::default()).replace;

    // A value may be new to the configuration and not to the object, or the other way round.
    let of_object = forcing(edit.live);
    let mut changed = forcing(edit.old);
    changed.retain(|path| of_object.contains(path));

    let mut decision = Decision::Update;
    for exception in rules::exceptions(&reference.traits(), edit) {
        if take_paths(&mut changed, &paths(kind, &exception)) && matches!(exception.decision, Decision::Remake) {
            decision = Decision::Remake;
        }
    }
    if changed.is_empty() { decision } else { Decision::Replace }
}

/// Amends the plan of a typed resource by its kind's rules. `origins` are those of `prior`.
pub fn apply_rules(kind: &Kind, plan: &mut Plan, config: &Value, prior: &Value, origins: &Origins) {
    let traits = traits_of(group(kind.api_version), kind.kind);
    if traits.rules.is_empty() || prior.is_null() {
        return;
    }
    let block = kind.schema.block;
    // After a switch or an import, nothing says what was configured.
    let old = if origins.is_applied() { expand_configured(block, prior, origins).into() } else { Json::Null };
    let new = expand_configured(block, &plan.state, &plan.origins).into();
    if old == new && plan.replace.is_empty() {
        return;
    }
    let edit = Edit { old: &old, new: &new, live: &expand_with_outputs(block, prior).into() };

    for exception in rules::exceptions(&traits, edit) {
        let paths = paths(kind, &exception);
        match exception.decision {
            Decision::Remake if take_paths(&mut plan.replace, &paths) => {
                plan.state.set_at(&["metadata", "uid"], Value::Unknown);
                plan.state.set_at(&["metadata", "creation_timestamp"], Value::Unknown);
            }
            Decision::Update if !is_unknown(config, &paths) => {
                take_paths(&mut plan.replace, &paths);
            }
            _ => {}
        }
    }

    let Some(objection) = rules::objection(&traits, edit) else { return };
    let paths = paths(kind, &objection);
    if is_unknown(config, &paths) {
        return;
    }
    let first = paths.first().cloned().unwrap_or_default();
    match objection.decision {
        Decision::Replace => {
            for path in &paths {
                plan.state.set_at(&attribute_names(path), Value::Unknown);
            }
            plan.replace.push(first);
        }
        Decision::Refuse(refusal) if plan.replace.is_empty() => plan.refusals.push(refusal.at(first)),
        _ => {}
    }
}

/// Gives the attributes that a ruling is about.
fn paths(kind: &Kind, ruling: &Ruling) -> Vec<Path> {
    ruling.fields.iter().map(|field| locate(kind.schema.block, field)).collect()
}

/// Removes `paths` from `forcing`. True if any was there.
fn take_paths(forcing: &mut Vec<Path>, paths: &[Path]) -> bool {
    let before = forcing.len();
    forcing.retain(|path| !paths.contains(path));
    forcing.len() < before
}

/// Whether anything at these paths, or a block on the way, is known only after apply.
fn is_unknown(config: &Value, paths: &[Path]) -> bool {
    paths.iter().map(attribute_names).any(|names| {
        let is_hidden = (1..names.len()).any(|depth| *config.at(&names[..depth]) == Value::Unknown);
        is_hidden || config.at(&names).has_unknown()
    })
}

fn attribute_names(path: &Path) -> Vec<&str> {
    let mut names = Vec::new();
    for step in &path.0 {
        if let Step::Attribute(name) = step {
            names.push(name.as_str());
        }
    }
    names
}
