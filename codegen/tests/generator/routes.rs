//! What the generator does when Google's spec gains a field.

use serde_json::{Value as Json, json};

use crate::scratch::Scratch;

#[test]
fn a_new_field_needs_a_route_and_a_new_update_needs_a_field() {
    const DOCUMENT: &str = "specs/google/container.v1.json";
    let scratch = Scratch::of_repository();
    let original: Json = serde_json::from_str(&scratch.read(DOCUMENT)).unwrap();
    let cases = [
        ("NodeConfig", "turbo", "nothing says what a change takes"),
        ("ClusterUpdate", "desiredTurbo", "no route sends"),
    ];
    for (type_name, property, complaint) in cases {
        let mut spec = original.clone();
        spec["schemas"][type_name]["properties"][property] = json!({ "type": "boolean" });
        scratch.write(DOCUMENT, &spec.to_string());
        scratch.fails(&[], &[complaint, property]);
    }
}
