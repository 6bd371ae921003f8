//! Tells the values that the server chose from those that a person wrote, by each field's `server_value`.

use generated::kubernetes::ServerRule;
use keelson_schema::{Claim, Field, Json, Literal, ServerValue, Unset, Wire};
use serde_json::json;

use crate::common::json::{items, members, text};
use crate::kubernetes::object::managers::UNRECORDED;
use crate::kubernetes::object::{Cursor, Reference, SchemaCursor};

/// The values of one object that a client has asked for, although the server would have allocated some.
#[derive(Clone, Default)]
pub struct Requested(Vec<(&'static str, Json)>);

impl Requested {
    /// Finds them by their field managers. What the server allocates has none.
    pub fn of(reference: &Reference, live: &Json) -> Requested {
        let mut requested = Requested::default();
        requested.collect(&Cursor::new(SchemaCursor::offline(reference), live), live);
        requested
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, field: &Field, value: &Json) -> bool {
        self.0.iter().any(|(name, own)| *name == field.name && own == value)
    }

    fn collect(&mut self, at: &Cursor, value: &Json) {
        let is_client = |claim: Claim| claim.manager() != UNRECORDED;
        if !at.schema.is_built_in() || !at.owners.claims().any(is_client) {
            return;
        }
        if let Some(field @ Field { server_value: Some(ServerValue::Rule(rule)), .. }) = at.schema.field()
            && ServerRule::named(rule) == Some(ServerRule::Allocated)
        {
            self.0.push((field.name, value.clone()));
            return;
        }

        for (key, inner) in members(value) {
            self.collect(&at.field(key), inner);
        }
        for (position, item) in items(value).enumerate() {
            self.collect(&at.item(item, position), item);
        }
    }
}

/// Whether the server or a controller chose `value`, or would choose the same. `sibling` looks up a key beside the field.
pub fn is_servers_choice(field: &Field, value: &Json, sibling: &dyn Fn(&str) -> Json) -> bool {
    if !matches!(field.wire, Wire::Key(_)) {
        return false;
    }
    match field.server_value {
        None => field.unset == Unset::Assigned,
        Some(ServerValue::Any) => true,
        Some(ServerValue::Never) => false,
        Some(ServerValue::Is(Literal::Bool(flag))) => *value == flag,
        Some(ServerValue::Is(Literal::Int(number))) => *value == number,
        Some(ServerValue::Is(Literal::String(text))) => value == text,
        Some(ServerValue::Rule(name)) => ServerRule::named(name).is_some_and(|rule| accepts(rule, value, sibling)),
    }
}

/// Whether `value` is what the server gives a field that is not set, by Kubernetes' API reference.
fn accepts(rule: ServerRule, value: &Json, sibling: &dyn Fn(&str) -> Json) -> bool {
    match rule {
        ServerRule::AggregatedRules => !sibling("aggregationRule").is_null(),
        ServerRule::Allocated => value != "None",
        ServerRule::BackoffLimit => sibling("backoffLimitPerIndex").is_null() && *value == 6,
        ServerRule::ContainerPullPolicy => value == pull_policy(text(&sibling("image"))),
        ServerRule::GeneratedSelector => sibling("manualSelector") != true,
        ServerRule::ListKind => *value == format!("{}List", text(&sibling("kind"))),
        ServerRule::PersistentMode => *value == json!(["Persistent"]),
        ServerRule::ProvisionedVolume => text(value).starts_with("pvc-"),
        ServerRule::SameAsPort => *value == sibling("port"),
        ServerRule::SingularName => *value == text(&sibling("kind")).to_lowercase(),
        ServerRule::SubjectGroup => value == subject_group(text(&sibling("kind"))),
        ServerRule::VolumePullPolicy => value == pull_policy(text(&sibling("reference"))),
    }
}

/// The default API group of a binding's subject.
fn subject_group(kind: &str) -> &'static str {
    if kind == "ServiceAccount" { "" } else { "rbac.authorization.k8s.io" }
}

/// The default pull policy of an image.
fn pull_policy(image: &str) -> &'static str {
    let (name, digest) = image.split_once('@').unwrap_or((image, ""));
    match name.rsplit('/').next().and_then(|last| last.split_once(':')) {
        Some((_, "latest")) => "Always",
        None if digest.is_empty() => "Always",
        _ => "IfNotPresent",
    }
}

#[cfg(test)]
mod tests {
    use generated::kubernetes::api_resource_v1::EXACT_DEVICE_REQUEST;

    use super::*;

    /// The cases are those of "Default image pull policy" in Kubernetes' page on images.
    #[test]
    fn the_pull_policy_follows_the_tag() {
        let images = ["web", "web:latest", "host:5000/web", "web:1", "web@sha256:00", "host:5000/web:1"];
        assert_eq!(images.map(|image| pull_policy(image) == "Always"), [true, true, true, false, false, false]);
    }

    #[test]
    fn a_default_belongs_to_its_field_and_not_to_the_name() {
        let declared = EXACT_DEVICE_REQUEST.field("count").unwrap();
        let namesake = Field { server_value: None, ..*declared };
        let no_sibling = |_: &str| Json::Null;
        assert!(is_servers_choice(declared, &json!(1), &no_sibling));
        assert!(!is_servers_choice(declared, &json!(2), &no_sibling));
        assert!(!is_servers_choice(&namesake, &json!(1), &no_sibling));
    }
}
