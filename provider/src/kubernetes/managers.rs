//! Tells people, Terraform and controllers apart in `metadata.managedFields`.

use keelson_schema::{Json, JsonMap, Ownership};

pub const FIELD_MANAGER: &str = "keelson";
/// What the incumbent's typed resources write as.
const PREDECESSOR: &str = "HashiCorp";

pub fn ownership(object: &JsonMap, is_in_doubt: bool) -> Ownership<'_> {
    let entries = object.get("metadata").and_then(|metadata| metadata["managedFields"].as_array());
    let sets: Vec<_> = entries.into_iter().flatten().filter_map(field_set).collect();
    let of = |is_wanted: &dyn Fn(&str) -> bool| {
        sets.iter().filter(|(manager, _)| is_wanted(manager)).map(|(_, set)| *set).collect::<Vec<_>>()
    };
    let is_hand = |manager: &str| manager.starts_with("kubectl") || (is_in_doubt && manager == FIELD_MANAGER);
    let is_terraform = |manager: &str| [FIELD_MANAGER, PREDECESSOR].contains(&manager);
    // What Terraform did not make may be anyone's, such as Helm's, short of the control plane's.
    let authors = if of(&is_terraform).is_empty() {
        of(&|manager| !manager.starts_with("kube-"))
    } else {
        of(&|manager| is_terraform(manager) || is_hand(manager))
    };
    Ownership::new(of(&is_hand), authors)
}

fn field_set(entry: &Json) -> Option<(&str, &JsonMap)> {
    entry["manager"].as_str().zip(entry["fieldsV1"].as_object())
}
