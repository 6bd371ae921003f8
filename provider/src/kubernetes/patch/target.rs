//! The object that a resource patches, and the resource's id.

use generated::kubernetes::Handler;
use keelson_schema::{Diagnostic, Value};

use crate::kubernetes::target::{Reference, Target};

pub fn reference(handler: Handler, state: &Value) -> Result<Reference, Diagnostic> {
    let kind = match handler {
        Handler::ConfigMapData => "ConfigMap",
        Handler::SecretData => "Secret",
        Handler::NodeTaint => "Node",
        _ => return Reference::of_attributes(state),
    };
    let [namespace, name] = ["namespace", "name"].map(|part| state.at(&["metadata", part]).as_str());
    Reference::new("v1", kind, namespace, name)
}

/// In the incumbent's forms.
pub fn id(target: &Target, handler: Handler, state: &Value) -> String {
    let Reference { api_version, kind, name, .. } = &target.reference;
    match handler {
        Handler::ConfigMapData | Handler::SecretData => target.id(),
        Handler::NodeTaint => state.get("taint").as_list().iter().fold(name.clone(), |id, taint| {
            let [key, value, effect] =
                ["key", "value", "effect"].map(|part| taint.get(part).as_str().unwrap_or_default());
            format!("{id},{key}={value}:{effect}")
        }),
        _ => {
            let namespace =
                state.at(&["metadata", "namespace"]).as_text().map(|namespace| format!(",namespace={namespace}"));
            format!("apiVersion={api_version},kind={kind},name={name}{}", namespace.unwrap_or_default())
        }
    }
}
