//! Gives each property of an object a name of its own in Terraform.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{LazyLock, Mutex, PoisonError};

use crate::api::{ApiShape, Property};
use crate::naming;

/// The trade's words that the inflector does not know.
const NOT_PLURAL: [&str; 10] = ["aws", "chaos", "cors", "dns", "https", "kms", "mtls", "postgres", "redis", "tls"];
const IRREGULAR: [(&str, &str); 4] = [("apis", "api"), ("caches", "cache"), ("cpus", "cpu"), ("gpus", "gpu")];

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
        let usual = usual(property);
        let plain = plain(&property.name);
        let numbered = (2_u64..).map(|number| format!("{plain}_{number}"));
        let free = [usual.clone(), plain.clone()].into_iter().chain(numbered).find(|name| !taken.contains(name));
        let name = free.unwrap_or_default();
        taken.insert(name.clone());
        // States of schema version 0 have the singular that built-in kinds get.
        let mut former = BTreeSet::from([naming::singular(&plain), usual, plain]);
        former.retain(|former| *former != name && is_repeated_block(property));
        let declared = property.declared.get_or_insert_default();
        declared.name = name;
        declared.former_names = former.into_iter().collect();
    }
}

fn usual(property: &Property) -> String {
    let name = plain(&property.name);
    if is_repeated_block(property) { singular(&name) } else { name }
}

fn is_repeated_block(property: &Property) -> bool {
    matches!(&property.shape, ApiShape::List(item) | ApiShape::Map(item) if matches!(**item, ApiShape::Object(_)))
}

/// Only a last word that ends in `s` is taken for a plural, so `data` and `metadata` stay.
fn singular(name: &str) -> String {
    static KNOWN: LazyLock<Mutex<BTreeMap<String, String>>> = LazyLock::new(|| {
        let stay = NOT_PLURAL.into_iter().map(|word| (word, word));
        Mutex::new(stay.chain(IRREGULAR).map(|(plural, singular)| (plural.to_owned(), singular.to_owned())).collect())
    });
    let (stem, word) = name.split_at(name.rfind('_').map_or(0, |at| at + 1));
    if word.len() < 2 || !word.ends_with('s') {
        return name.to_owned();
    }
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    format!("{stem}{}", known.entry(word.to_owned()).or_insert_with(|| pluralizer::pluralize(word, 1, false)))
}

fn plain(api_name: &str) -> String {
    let name = naming::attribute_name(&api_name.replace(|c: char| !c.is_ascii(), "_"));
    if naming::is_identifier(&name) { name } else { format!("field_{name}") }
}

#[test]
fn blocks_have_the_english_singular() {
    let names =
        "matches host_aliases indices prefixes policies addresses container_statuses caches releases tls metadata s";
    let wanted = "match host_alias index prefix policy address container_status cache release tls metadata s";
    assert_eq!(names.split(' ').map(singular).collect::<Vec<_>>().join(" "), wanted);
}
