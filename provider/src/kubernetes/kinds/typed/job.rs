//! The labels that the server gives a Job.

use keelson_schema::{Json, JsonMap, Value};

use super::Configured;
use super::KindHook;

const GENERATED: [&str; 4] =
    ["controller-uid", "job-name", "batch.kubernetes.io/controller-uid", "batch.kubernetes.io/job-name"];

pub struct Generated;

impl KindHook for Generated {
    /// Hides the generated labels. They hold the Job's uid, so a configuration made from an import could never be
    /// applied again.
    fn show(&self, object: &mut JsonMap, state: &Value, _: &mut Configured) {
        if object.get("spec").is_some_and(|spec| spec["manualSelector"] == true) {
            return;
        }
        let places = [
            ("metadata", "/labels", &["metadata", "labels"][..]),
            ("spec", "/template/metadata/labels", &["spec", "template", "metadata", "labels"]),
            ("spec", "/selector/matchLabels", &["spec", "selector", "match_labels"]),
        ];
        for (part, pointer, path) in places {
            if let Some(Json::Object(labels)) = object.get_mut(part).and_then(|part| part.pointer_mut(pointer)) {
                labels.retain(|key, _| !GENERATED.contains(&key.as_str()) || !state.at(path).get(key).is_null());
            }
        }
    }
}
