// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_lease_v1`
pub static BLOCK: Block = Block {
    description: "Lease defines a lease concept.",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(coordination\\.k8s\\.io/v1|coordination\\.k8s\\.io/v1beta1)$",
                    expects: "coordination.k8s.io/v1 or coordination.k8s.io/v1beta1",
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
                    Nested::new(
                        &super::api_meta_v1::OBJECT_META__NAMESPACED,
                        Nesting::One,
                    ),
                ),
                "metadata is the standard object metadata.",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "spec",
                Wire::Key("spec"),
                Shape::Nested(
                    Nested::new(&super::api_coordination_v1::LEASE_SPEC, Nesting::One),
                ),
                "spec contains the specification of the Lease.",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_lease_v1"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    identity_version: Some(1),
    api_version: "coordination.k8s.io/v1",
    kind: "Lease",
    plural: "leases",
    namespaced: true,
    versions: &[
        Version {
            api_version: "coordination.k8s.io/v1",
            moves: &[],
        },
        Version {
            api_version: "coordination.k8s.io/v1beta1",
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
    object.insert("apiVersion".to_owned(), "coordination.k8s.io/v1".into());
    object.insert("kind".to_owned(), "Lease".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
