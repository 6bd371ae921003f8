// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_secret_v1`
pub static BLOCK: Block = Block {
    description: "Secret holds secret data of a certain type.",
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
            unset: Unset::Assigned,
            zero: Zero::Omitted,
            change: Change::ReplaceIfImmutable,
            sensitive: true,
            ..Field::new(
                "binary_data",
                Wire::Key("binary_data"),
                Shape::Map(Scalar::Base64),
                "Further values, in base64.",
            )
        },
        Field {
            zero: Zero::Omitted,
            write_only: true,
            rules: &[Rule::ConflictsWith("binary_data")],
            ..Field::new(
                "binary_data_wo",
                Wire::Local,
                Shape::Map(Scalar::Base64),
                "Values in base64 that never reach the plan or the state.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::ReplaceIfImmutable,
            rules: &[
                Rule::Range {
                    min: 1,
                    max: i64::MAX,
                },
                Rule::Requires("binary_data_wo"),
            ],
            ..Field::new(
                "binary_data_wo_revision",
                Wire::Local,
                Shape::Scalar(Scalar::Integer),
                "Change this number to send `binary_data_wo` again.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Omitted,
            change: Change::ReplaceIfImmutable,
            sensitive: true,
            ..Field::new(
                "data",
                Wire::Key("data"),
                Shape::Map(Scalar::Base64Text),
                "The secret's values, as plain text.",
            )
        },
        Field {
            zero: Zero::Omitted,
            write_only: true,
            rules: &[Rule::ConflictsWith("data")],
            ..Field::new(
                "data_wo",
                Wire::Local,
                Shape::Map(Scalar::Base64Text),
                "Values as plain text that never reach the plan or the state.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::ReplaceIfImmutable,
            rules: &[
                Rule::Range {
                    min: 1,
                    max: i64::MAX,
                },
                Rule::Requires("data_wo"),
            ],
            ..Field::new(
                "data_wo_revision",
                Wire::Local,
                Shape::Scalar(Scalar::Integer),
                "Change this number to send `data_wo` again.",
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
            change: Change::ReplaceIfImmutable,
            since: 18,
            ..Field::new(
                "immutable",
                Wire::Key("immutable"),
                Shape::Scalar(Scalar::Bool),
                "Immutable, if set to true, ensures that data stored in the Secret cannot be updated (only object metadata can be modified).",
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
            "timeouts",
            Wire::Local,
            Shape::Nested(Nested::new(&TIMEOUTS, Nesting::Single)),
            "Limits on waiting.",
        ),
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            change: Change::Replace,
            default: Some(Literal::String("Opaque")),
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "Used to facilitate programmatic handling of secret data.",
            )
        },
        Field {
            unset: Unset::Sends,
            default: Some(Literal::Bool(true)),
            ..Field::new(
                "wait_for_service_account_token",
                Wire::Local,
                Shape::Scalar(Scalar::Bool),
                "For a service account token, wait until the token has been filled in.",
            )
        },
    ],
};
/// `kubernetes_secret_v1.timeouts`
pub static TIMEOUTS: Block = Block {
    description: "Limits on waiting.",
    fields: &[
        Field {
            zero: Zero::Unset,
            default: Some(Literal::String("1m")),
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
    names: &["kubernetes_secret_v1", "kubernetes_secret"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Legacy,
        former_names: &[],
    },
    identity_version: Some(1),
    api_version: "v1",
    kind: "Secret",
    plural: "secrets",
    namespaced: true,
    versions: &[
        Version {
            api_version: "v1",
            moves: &[],
        },
    ],
    hooks: &[
        super::Hook::BinaryPlaceholders,
        super::Hook::SecretData,
        super::Hook::TextPlaceholders,
        super::Hook::WaitForServiceAccountToken,
    ],
    expand,
    flatten,
};
/// The API object for a planned state.
pub fn expand(planned: &Value, origins: &Origins) -> JsonMap {
    let mut object = keelson_schema::expand(&BLOCK, planned, origins);
    object.insert("apiVersion".to_owned(), "v1".into());
    object.insert("kind".to_owned(), "Secret".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
