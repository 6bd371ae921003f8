//! `target_cpu_utilization_percentage`, which stands for one metric.

use keelson_schema::{Diagnostic, Json, JsonMap, Path, Value};
use serde_json::json;

use super::Configured;
use super::{KindHook, States};

const TARGET: &str = "target_cpu_utilization_percentage";
const METRICS: &str = "metrics";

pub struct CpuTarget;

impl KindHook for CpuTarget {
    fn show(&self, object: &mut JsonMap, state: &Value, _: &mut Configured) {
        let Some(spec) = spec(object) else { return };
        let target = match sole_target(spec) {
            _ if has_metrics(state) => state.at(&["spec", TARGET]).to_json(),
            None => return,
            Some(target) => {
                // An import cannot tell which of the two the configuration uses.
                spec.retain(|key, _| key != METRICS || state.is_null());
                target
            }
        };
        spec.insert(TARGET.to_owned(), target);
    }

    fn open(&self, object: &mut JsonMap, prior: &Value) {
        if let Some(spec) = spec(object).filter(|spec| !has_metrics(prior) && sole_target(spec).is_some()) {
            spec.remove(METRICS);
        }
    }

    fn close(&self, object: &mut JsonMap, states: States, _: &mut Configured) {
        let Some(spec) = spec(object) else { return };
        let is_changed = spec.remove(TARGET).is_some();
        if let Value::Int(target @ 1..) = states.planned.at(&["spec", TARGET])
            && !has_metrics(states.config)
            && (is_changed || !spec.contains_key(METRICS))
        {
            spec.insert(METRICS.to_owned(), metrics(&Json::from(*target)));
        }
    }

    fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        let has_both = has_metrics(config) && matches!(config.at(&["spec", TARGET]), Value::Int(1..));
        if !has_both {
            return Vec::new();
        }

        let warning =
            Diagnostic::warning(format!("{TARGET} has no effect"), "The metric blocks take its place. Remove it.")
                .at(Path::root("spec").index(0).attribute(TARGET));
        vec![warning]
    }
}

fn spec(object: &mut JsonMap) -> Option<&mut JsonMap> {
    object.get_mut("spec")?.as_object_mut()
}

fn has_metrics(state: &Value) -> bool {
    !state.at(&["spec", "metric"]).as_list().is_empty()
}

fn metrics(target: &Json) -> Json {
    json!([{ "type": "Resource", "resource": { "name": "cpu", "target": { "type": "Utilization", "averageUtilization": target } } }])
}

fn sole_target(spec: &JsonMap) -> Option<Json> {
    let all = spec.get(METRICS)?;
    all.pointer("/0/resource/target/averageUtilization").filter(|target| *all == metrics(target)).cloned()
}
