// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_csi_node_v1`
pub static BLOCK: Block = Block {
    description: "CSINode holds information about all CSI drivers installed on a node.",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(storage\\.k8s\\.io/v1|storage\\.k8s\\.io/v1beta1)$",
                    expects: "storage.k8s.io/v1 or storage.k8s.io/v1beta1",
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
                "metadata is the standard object metadata. metadata.name must be the Kubernetes node name.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "spec",
                Wire::Key("spec"),
                Shape::Nested(
                    Nested::new(&super::api_storage_v1::CSI_NODE_SPEC, Nesting::One),
                ),
                "spec is the specification of CSINode",
            )
        },
        Field {
            usage: Usage::Output,
            since: 37,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Nested(
                    Nested::new(&super::api_storage_v1::CSI_NODE_STATUS, Nesting::One),
                ),
                "status contains health and status information for the node's storage.",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_csi_node_v1"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    identity_version: Some(1),
    api_version: "storage.k8s.io/v1",
    kind: "CSINode",
    plural: "csinodes",
    namespaced: false,
    versions: &[
        Version {
            api_version: "storage.k8s.io/v1",
            moves: &[],
        },
        Version {
            api_version: "storage.k8s.io/v1beta1",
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
    object.insert("apiVersion".to_owned(), "storage.k8s.io/v1".into());
    object.insert("kind".to_owned(), "CSINode".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
