// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_config_map_v1`
pub static BLOCK: Block = Block {
    description: "ConfigMap holds configuration data for pods to consume.",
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
            zero: Zero::Omitted,
            change: Change::ReplaceIfImmutable,
            ..Field::new(
                "binary_data",
                Wire::Key("binaryData"),
                Shape::Map(Scalar::Base64),
                "BinaryData contains the binary data.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::ReplaceIfImmutable,
            ..Field::new(
                "data",
                Wire::Key("data"),
                Shape::Map(Scalar::String),
                "Data contains the configuration data.",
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
                "Immutable, if set to true, ensures that data stored in the ConfigMap cannot be updated (only object metadata can be modified).",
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
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_config_map_v1", "kubernetes_config_map"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Legacy,
        former_names: &[],
    },
    identity_version: Some(1),
    api_version: "v1",
    kind: "ConfigMap",
    plural: "configmaps",
    namespaced: true,
    versions: &[
        Version {
            api_version: "v1",
            moves: &[],
        },
    ],
    hooks: &[super::Hook::BinaryPlaceholders],
    expand,
    flatten,
};
/// The API object for a planned state.
pub fn expand(planned: &Value, origins: &Origins) -> JsonMap {
    let mut object = keelson_schema::expand(&BLOCK, planned, origins);
    object.insert("apiVersion".to_owned(), "v1".into());
    object.insert("kind".to_owned(), "ConfigMap".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
