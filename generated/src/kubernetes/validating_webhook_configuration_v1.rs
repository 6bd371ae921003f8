// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_validating_webhook_configuration_v1`
pub static BLOCK: Block = Block {
    description: "ValidatingWebhookConfiguration describes the configuration of and admission webhook that accept or reject and object without changing it.",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(admissionregistration\\.k8s\\.io/v1|admissionregistration\\.k8s\\.io/v1beta1)$",
                    expects: "admissionregistration.k8s.io/v1 or admissionregistration.k8s.io/v1beta1",
                },
            ],
            ..Field::new(
                "api_version",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "Write the object in this version, and not in the best one that the cluster serves.",
            )
        },
        Field {
            unset: Unset::Assigned,
            ..Field::new(
                "id",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The id of what it stands for.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "metadata",
                Wire::Key("metadata"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::OBJECT_META__CLUSTER, Nesting::One),
                ),
                "metadata is the standard object metadata; More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#metadata.",
            )
        },
        Field::new(
            "webhook",
            Wire::Key("webhooks"),
            Shape::Nested(Nested {
                keys: &["name"],
                ..Nested::new(
                    &super::api_admissionregistration_v1::VALIDATING_WEBHOOK,
                    Nesting::List,
                )
            }),
            "webhooks is a list of webhooks and the affected resources and operations.",
        ),
    ],
};
pub static KUBERNETES_VALIDATING_WEBHOOK_CONFIGURATION: super::Kind = super::Kind {
    names: &["kubernetes_validating_webhook_configuration"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Legacy,
        former_names: &[],
    },
    identity_version: Some(0),
    api_version: "admissionregistration.k8s.io/v1",
    kind: "ValidatingWebhookConfiguration",
    plural: "validatingwebhookconfigurations",
    namespaced: false,
    versions: &[
        Version {
            api_version: "admissionregistration.k8s.io/v1",
            moves: &[],
        },
        Version {
            api_version: "admissionregistration.k8s.io/v1beta1",
            moves: &[],
        },
    ],
    hooks: &[],
    expand,
    flatten,
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_validating_webhook_configuration_v1"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Legacy,
        former_names: &[],
    },
    identity_version: Some(1),
    api_version: "admissionregistration.k8s.io/v1",
    kind: "ValidatingWebhookConfiguration",
    plural: "validatingwebhookconfigurations",
    namespaced: false,
    versions: &[
        Version {
            api_version: "admissionregistration.k8s.io/v1",
            moves: &[],
        },
        Version {
            api_version: "admissionregistration.k8s.io/v1beta1",
            moves: &[],
        },
    ],
    hooks: &[],
    expand,
    flatten,
};
/// The API object for a planned state.
pub fn expand(planned: &Value, origins: &Origins) -> JsonMap {
    let mut object = keelson_schema::expand(&BLOCK, planned, origins);
    object.insert("apiVersion".to_owned(), "admissionregistration.k8s.io/v1".into());
    object.insert("kind".to_owned(), "ValidatingWebhookConfiguration".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
