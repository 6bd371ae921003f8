//! Gives each property of an object a name of its own in Terraform.

use std::collections::BTreeSet;

use crate::api::{ApiShape, Property};
use crate::naming;

/// Where several want one name, it goes to the property that the API spells that way, and then in the API's order.
/// A repeated block that loses its singular stays plural, and any other loser is numbered from 2.
pub fn assign(properties: &mut [Property], reserved: &[&str]) {
    // HCL takes a block of this name for a loop.
    let mut taken: BTreeSet<String> = reserved.iter().chain(&["dynamic"]).map(|name| (*name).to_owned()).collect();
    properties.sort_by_cached_key(|property| {
        let is_rest = property.declared.as_ref().is_some_and(|declared| declared.rest_of.is_some());
        (is_rest, usual(property) != property.name, usual(property) != plain(&property.name), property.name.clone())
    });
    for property in properties {
        let (usual, plain) = (usual(property), plain(&property.name));
        let numbered = (2_u64..).map(|number| format!("{plain}_{number}"));
        let free = [usual, plain.clone()].into_iter().chain(numbered).find(|name| !taken.contains(name));
        taken.extend(free.clone());
        property.declared.get_or_insert_default().name = free.unwrap_or_default();
    }
}

fn usual(property: &Property) -> String {
    let name = plain(&property.name);
    match &property.shape {
        ApiShape::List(item) | ApiShape::Map(item) if matches!(**item, ApiShape::Object(_)) => {
            Some(naming::singular(&name)).filter(|singular| !singular.is_empty()).unwrap_or(name)
        }
        _ => name,
    }
}

fn plain(api_name: &str) -> String {
    let name = naming::attribute_name(&api_name.replace(|c: char| !c.is_ascii(), "_"));
    if naming::is_identifier(&name) { name } else { format!("field_{name}") }
}
