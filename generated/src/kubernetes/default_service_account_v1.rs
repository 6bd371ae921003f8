// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_default_service_account_v1`
pub static BLOCK: Block = Block {
    description: "Adopts the service account that Kubernetes makes in each namespace.",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(v1)$",
                    expects: "v1",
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
            unset: Unset::Sends,
            default: Some(Literal::Bool(true)),
            ..Field::new(
                "automount_service_account_token",
                Wire::Key("automountServiceAccountToken"),
                Shape::Scalar(Scalar::Bool),
                "AutomountServiceAccountToken indicates whether pods running as this service account should have an API token automatically mounted.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "default_secret_name",
                Wire::Key("default_secret_name"),
                Shape::Scalar(Scalar::String),
                "The token Secret that a cluster older than 1.24 makes for the account.",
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
            atomic: true,
            ..Field::new(
                "image_pull_secret",
                Wire::Key("imagePullSecrets"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    ..Nested::new(
                        &super::api_core_v1::LOCAL_OBJECT_REFERENCE,
                        Nesting::Set,
                    )
                }),
                "ImagePullSecrets is a list of references to secrets in the same namespace to use for pulling any images in pods that reference this ServiceAccount.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "metadata",
                Wire::Key("metadata"),
                Shape::Nested(
                    Nested::new(
                        &super::api_meta_v1::OBJECT_META__NAMESPACED,
                        Nesting::One,
                    ),
                ),
                "Standard object's metadata.",
            )
        },
        Field::new(
            "secret",
            Wire::Key("secrets"),
            Shape::Nested(Nested {
                keys: &["name"],
                ..Nested::new(
                    &super::api_core_v1::OBJECT_REFERENCE__SECRET,
                    Nesting::Set,
                )
            }),
            "Secrets is a list of the secrets in the same namespace that pods running using this ServiceAccount are allowed to use.",
        ),
        Field::new(
            "timeouts",
            Wire::Local,
            Shape::Nested(Nested::new(&TIMEOUTS, Nesting::Single)),
            "Limits on waiting.",
        ),
    ],
};
/// `kubernetes_default_service_account_v1.timeouts`
pub static TIMEOUTS: Block = Block {
    description: "Limits on waiting.",
    fields: &[
        Field {
            zero: Zero::Unset,
            default: Some(Literal::String("30s")),
            ..Field::new(
                "create",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait on create.",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &[
        "kubernetes_default_service_account_v1",
        "kubernetes_default_service_account",
    ],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Legacy,
        former_names: &[],
    },
    identity_version: Some(1),
    api_version: "v1",
    kind: "ServiceAccount",
    plural: "serviceaccounts",
    namespaced: true,
    versions: &[
        Version {
            api_version: "v1",
            moves: &[],
        },
    ],
    hooks: &[super::Hook::AdoptDefault, super::Hook::DefaultSecretName],
    expand,
    flatten,
};
/// The API object for a planned state.
pub fn expand(planned: &Value, origins: &Origins) -> JsonMap {
    let mut object = keelson_schema::expand(&BLOCK, planned, origins);
    object.insert("apiVersion".to_owned(), "v1".into());
    object.insert("kind".to_owned(), "ServiceAccount".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
