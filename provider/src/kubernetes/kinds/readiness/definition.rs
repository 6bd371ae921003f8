//! When a CustomResourceDefinition counts as ready.

use keelson_schema::Json;

use super::progress::{Progress, done_if};
use crate::common::json::items;
use crate::kubernetes::object::{condition, has_condition, message};

/// Reports done once the server serves the kind under all its names.
pub fn established(definition: &Json) -> Progress {
    let names = &definition["spec"]["names"];
    let verdict = condition(definition, "NamesAccepted");
    let mut all = names.as_object().into_iter().flatten().flat_map(|(_, name)| items(name).chain([name]));
    // The answer to an update still has the verdict on the names before.
    if verdict["status"] == "False" && all.any(|name| message(verdict).contains(&name.to_string())) {
        return Progress::Failed("Another definition in its group has one of its names. Choose another.".to_owned());
    }
    let is_accepted = verdict["status"] == "True" && definition["status"]["acceptedNames"]["plural"] == names["plural"];
    let has_all =
        ["kind", "singular", "shortNames"].iter().all(|key| definition["status"]["acceptedNames"][key] == names[key]);
    done_if(is_accepted && has_all && has_condition(definition, "Established"), "The server does not serve it yet.")
}
