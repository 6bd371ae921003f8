//! Plans an empty string in a Secret's or a ConfigMap's data as unknown. Until Terraform reads a Secret's data source,
//! its `binary_data` has the empty strings that asked for the keys, and a plan that took them at their word would
//! contradict the apply.

use keelson_schema::{Plan, Value};

use super::Configured;
use super::KindHook;

/// For the maps with these names.
pub struct Placeholders(pub &'static [&'static str]);

impl KindHook for Placeholders {
    fn plan(&self, plan: &mut Plan, config: &Value, prior: &Value, _: &Configured) {
        for (name, key, _) in self.entries(config).filter(|(.., value)| value.is_zero()) {
            if !prior.get(name).get(key).is_zero() {
                plan.state.set_at(&[name, key], Value::Unknown);
            }
        }
    }

    fn decide(&self, planned: &mut Value, config: &Value) {
        for (name, key, value) in self.entries(config) {
            if *planned.get(name).get(key) == Value::Unknown {
                planned.set_at(&[name, key], value.clone());
            }
        }
    }
}

impl Placeholders {
    fn entries<'a>(&self, config: &'a Value) -> impl Iterator<Item = (&'static str, &'a str, &'a Value)> {
        let of = move |name: &&'static str| {
            let name = *name;
            config.get(name).as_map().into_iter().flatten().map(move |(key, value)| (name, key.as_str(), value))
        };
        self.0.iter().flat_map(of)
    }
}
