// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_persistent_volume_claim_v1_data_block`
pub static BLOCK: Block = Block {
    description: "PersistentVolumeClaim is a user's request for and claim to a persistent volume",
    fields: &[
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
                    Nested::new(
                        &super::api_meta_v1::OBJECT_META__NAMESPACED,
                        Nesting::One,
                    ),
                ),
                "Standard object's metadata.",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "spec",
                Wire::Key("spec"),
                Shape::Nested(
                    Nested::new(
                        &super::api_core_v1::PERSISTENT_VOLUME_CLAIM_SPEC__READ,
                        Nesting::OneUnbounded,
                    ),
                ),
                "spec defines the desired characteristics of a volume requested by a pod author.",
            )
        },
        Field {
            usage: Usage::Output,
            unset: Unset::Implied,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Nested(
                    Nested::new(
                        &super::api_core_v1::PERSISTENT_VOLUME_CLAIM_STATUS,
                        Nesting::One,
                    ),
                ),
                "status represents the current information/status of a persistent volume claim.",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &[
        "kubernetes_persistent_volume_claim_v1",
        "kubernetes_persistent_volume_claim",
    ],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    identity_version: None,
    api_version: "v1",
    kind: "PersistentVolumeClaim",
    plural: "persistentvolumeclaims",
    namespaced: true,
    versions: &[
        Version {
            api_version: "v1",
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
    object.insert("apiVersion".to_owned(), "v1".into());
    object.insert("kind".to_owned(), "PersistentVolumeClaim".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
