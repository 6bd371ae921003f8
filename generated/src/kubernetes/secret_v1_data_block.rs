// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_secret_v1_data_block`
pub static BLOCK: Block = Block {
    description: "Secret holds secret data of a certain type.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            sensitive: true,
            ..Field::new(
                "binary_data",
                Wire::Key("binary_data"),
                Shape::Map(Scalar::String),
                "The keys to read in base64, whose values here are ignored.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            sensitive: true,
            ..Field::new(
                "data",
                Wire::Key("data"),
                Shape::Map(Scalar::Base64Text),
                "The secret's values, as plain text.",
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
            usage: Usage::Output,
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
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "Used to facilitate programmatic handling of secret data.",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_secret_v1", "kubernetes_secret"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    identity_version: None,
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
    hooks: &[super::Hook::SecretSource],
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
