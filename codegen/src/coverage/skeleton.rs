//! Walks a resource's settable fields, and writes the HCL that would cover those that are missing.

use std::collections::BTreeSet;

use keelson_model::Field;

use super::evidence::is_in_place;
use super::unit::Unit;
use crate::ProviderModel;

/// A field at the first place where a resource reaches it.
pub struct Branch<'a> {
    pub unit: Unit,
    pub field: &'a Field,
    pub path: String,
    /// The reason given for it, or for a block around it.
    pub exemption: Option<&'a str>,
    /// No block around it has to be replaced for a change.
    pub is_in_place: bool,
    pub children: Vec<Branch<'a>>,
}

pub fn tree<'a>(model: &'a ProviderModel, resource: &str) -> Vec<Branch<'a>> {
    branches(model, resource, "", (None, true), &mut BTreeSet::new())
}

fn branches<'a>(
    model: &'a ProviderModel,
    block_id: &str,
    prefix: &str,
    (exemption, in_place): (Option<&'a str>, bool),
    seen: &mut BTreeSet<(String, bool, bool)>,
) -> Vec<Branch<'a>> {
    if !seen.insert((block_id.to_owned(), exemption.is_some(), in_place)) {
        return Vec::new();
    }
    let settable = model.block(block_id).fields.iter().filter(|field| model.is_settable(block_id, field));
    settable
        .map(|field| {
            let path = format!("{prefix}{}", field.name);
            let exemption = field.untestable.as_deref().or(exemption);
            let children = field.nested().map(|nested| {
                branches(model, &nested.block, &format!("{path}."), (exemption, in_place && is_in_place(field)), seen)
            });
            Branch {
                unit: Unit::new(model, block_id, &field.name),
                field,
                path,
                exemption,
                is_in_place: in_place,
                children: children.unwrap_or_default(),
            }
        })
        .collect()
}

pub fn flat<'a, 'b>(branches: &'b [Branch<'a>]) -> Vec<&'b Branch<'a>> {
    branches.iter().flat_map(|branch| [branch].into_iter().chain(flat(&branch.children))).collect()
}

/// `needed_test` says what a field needs. Empty if none needs anything.
pub fn skeleton(resource: &str, branches: &[Branch], needed_test: &impl Fn(&Branch) -> Option<&'static str>) -> String {
    match body(branches, needed_test, "  ") {
        lines if lines.is_empty() => lines,
        lines => format!("resource \"{resource}\" \"primary\" {{\n{lines}}}\n"),
    }
}

fn body(branches: &[Branch], needed_test: &impl Fn(&Branch) -> Option<&'static str>, indent: &str) -> String {
    let mut attributes = String::new();
    let mut blocks = String::new();
    for branch in branches {
        let name = &branch.field.name;
        let Some(nested) = branch.field.nested() else {
            if let Some(needed) = needed_test(branch) {
                attributes += &format!("{indent}{name} = # {needed}\n");
            }
            continue;
        };

        let inner = body(&branch.children, needed_test, &format!("{indent}  "));
        let (open, close) = if !nested.is_attribute {
            ("{", "}")
        } else if nested.nesting.is_repeated() {
            ("= [{", "}]")
        } else {
            ("= {", "}")
        };
        if needed_test(branch).is_some() || !inner.is_empty() {
            blocks += &format!("{indent}{name} {open}\n{inner}{indent}{close}\n");
        }
    }
    attributes + &blocks
}
