//! Walks a resource's settable fields, and writes the HCL that would cover those that are missing.

use std::collections::BTreeSet;

use keelson_model::kubernetes::Endpoint;
use keelson_model::{Field, Resource};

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
    /// The first release that has it, if the test server's lacks it, a block around it or its kind.
    pub newer_since: Option<u32>,
    pub children: Vec<Branch<'a>>,
}

/// What a field takes from the blocks around it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Outer<'a> {
    exemption: Option<&'a str>,
    is_in_place: bool,
    newer_since: Option<u32>,
}

pub fn tree<'a>(model: &'a ProviderModel, resource: &Resource<Endpoint>) -> Vec<Branch<'a>> {
    let newer_since = resource.endpoint.as_ref().and_then(|endpoint| newer_than_server(model, endpoint.since()));
    let outer = Outer { exemption: None, is_in_place: true, newer_since };
    branches(model, &resource.block, "", outer, &mut BTreeSet::new())
}

fn newer_than_server(model: &ProviderModel, release: u32) -> Option<u32> {
    (!model.is_tested(release)).then_some(release)
}

fn branches<'a>(
    model: &'a ProviderModel,
    block_id: &str,
    prefix: &str,
    outer: Outer<'a>,
    seen: &mut BTreeSet<(String, Outer<'a>)>,
) -> Vec<Branch<'a>> {
    if !seen.insert((block_id.to_owned(), outer)) {
        return Vec::new();
    }
    let settable = model.block(block_id).fields.iter().filter(|field| model.is_settable(block_id, field));
    settable
        .map(|field| {
            let path = format!("{prefix}{}", field.name);
            let inner = Outer {
                exemption: field.untestable.as_deref().or(outer.exemption),
                is_in_place: outer.is_in_place && is_in_place(field),
                newer_since: newer_than_server(model, field.since).max(outer.newer_since),
            };
            let children =
                field.nested().map(|nested| branches(model, &nested.block, &format!("{path}."), inner, seen));
            Branch {
                unit: Unit::new(model, block_id, &field.name),
                field,
                path,
                exemption: inner.exemption,
                is_in_place: outer.is_in_place,
                newer_since: inner.newer_since,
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
