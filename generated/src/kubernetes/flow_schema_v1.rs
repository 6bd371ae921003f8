// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_flow_schema_v1`
pub static BLOCK: Block = Block {
    description: "FlowSchema defines the schema of a group of flows.",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(flowcontrol\\.apiserver\\.k8s\\.io/v1|flowcontrol\\.apiserver\\.k8s\\.io/v1beta3|flowcontrol\\.apiserver\\.k8s\\.io/v1beta2|flowcontrol\\.apiserver\\.k8s\\.io/v1beta1)$",
                    expects: "flowcontrol.apiserver.k8s.io/v1 or flowcontrol.apiserver.k8s.io/v1beta3 or flowcontrol.apiserver.k8s.io/v1beta2 or flowcontrol.apiserver.k8s.io/v1beta1",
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
                "`metadata` is the standard object's metadata.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "spec",
                Wire::Key("spec"),
                Shape::Nested(
                    Nested::new(
                        &super::api_flowcontrol_v1::FLOW_SCHEMA_SPEC,
                        Nesting::One,
                    ),
                ),
                "`spec` is the specification of the desired behavior of a FlowSchema.",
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
                        &super::api_flowcontrol_v1::FLOW_SCHEMA_STATUS,
                        Nesting::One,
                    ),
                ),
                "`status` is the current status of a FlowSchema.",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_flow_schema_v1"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    identity_version: Some(1),
    api_version: "flowcontrol.apiserver.k8s.io/v1",
    kind: "FlowSchema",
    plural: "flowschemas",
    namespaced: false,
    versions: &[
        Version {
            api_version: "flowcontrol.apiserver.k8s.io/v1",
            moves: &[],
        },
        Version {
            api_version: "flowcontrol.apiserver.k8s.io/v1beta3",
            moves: &[],
        },
        Version {
            api_version: "flowcontrol.apiserver.k8s.io/v1beta2",
            moves: &[],
        },
        Version {
            api_version: "flowcontrol.apiserver.k8s.io/v1beta1",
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
    object.insert("apiVersion".to_owned(), "flowcontrol.apiserver.k8s.io/v1".into());
    object.insert("kind".to_owned(), "FlowSchema".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
