//! Plans a cluster's three attributes for labels: the user's, those with the provider's defaults, and all.

use std::collections::BTreeMap;

use keelson_schema::Value;

use crate::google::config::{Attribution, Settings};

const ATTRIBUTION: &str = "goog-terraform-provisioned";

pub fn plan_labels(settings: &Settings, prior: &Value, planned: &mut Value) {
    let entries = |state: &Value, name| state.get(name).as_map().cloned().unwrap_or_default();
    let old = entries(prior, "terraform_labels");
    let own = planned.get("resource_labels");

    let mut labels: BTreeMap<_, _> = settings.default_labels.clone().unwrap_or_default();
    if settings.attribution == Attribution::Always
        || (settings.attribution == Attribution::OnCreate && (prior.is_null() || old.contains_key(ATTRIBUTION)))
    {
        labels.insert(ATTRIBUTION.to_owned(), "true".into());
    }

    labels.extend(entries(planned, "resource_labels"));
    labels.retain(|_, value| !value.is_null());

    let is_known = settings.default_labels.is_some() && !own.has_unknown();
    if is_known && labels == old && !prior.is_null() {
        return;
    }

    planned.set_at(&["terraform_labels"], if is_known { Value::Map(labels) } else { Value::Unknown });
    for name in ["effective_labels", "label_fingerprint"] {
        planned.set_at(&[name], Value::Unknown);
    }
}
