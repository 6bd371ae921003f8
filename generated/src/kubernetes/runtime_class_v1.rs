// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_runtime_class_v1`
pub static BLOCK: Block = Block {
    description: "RuntimeClass defines a class of container runtime supported in the cluster.",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(node\\.k8s\\.io/v1|node\\.k8s\\.io/v1beta1)$",
                    expects: "node.k8s.io/v1 or node.k8s.io/v1beta1",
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
            usage: Usage::Required,
            zero: Zero::Omitted,
            change: Change::Replace,
            rules: &[
                Rule::Pattern {
                    regex: "^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$",
                    expects: "an RFC 1123 label (at most 63 lower-case letters, digits and hyphens, with no hyphen at either end)",
                },
            ],
            ..Field::new(
                "handler",
                Wire::Key("handler"),
                Shape::Scalar(Scalar::String),
                "handler specifies the underlying runtime and configuration that the CRI implementation will use to handle pods of this class.",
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
                "metadata is the standard object metadata.",
            )
        },
        Field::new(
            "overhead",
            Wire::Key("overhead"),
            Shape::Nested(Nested::new(&super::api_node_v1::OVERHEAD, Nesting::One)),
            "overhead represents the resource overhead associated with running a pod for a given RuntimeClass.",
        ),
        Field::new(
            "scheduling",
            Wire::Key("scheduling"),
            Shape::Nested(Nested::new(&super::api_node_v1::SCHEDULING, Nesting::One)),
            "scheduling holds the scheduling constraints to ensure that pods running with this RuntimeClass are scheduled to nodes that support it.",
        ),
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_runtime_class_v1"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Legacy,
        former_names: &[],
    },
    identity_version: Some(0),
    api_version: "node.k8s.io/v1",
    kind: "RuntimeClass",
    plural: "runtimeclasses",
    namespaced: false,
    versions: &[
        Version {
            api_version: "node.k8s.io/v1",
            moves: &[],
        },
        Version {
            api_version: "node.k8s.io/v1beta1",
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
    object.insert("apiVersion".to_owned(), "node.k8s.io/v1".into());
    object.insert("kind".to_owned(), "RuntimeClass".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
