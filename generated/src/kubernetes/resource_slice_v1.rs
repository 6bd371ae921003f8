// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_resource_slice_v1`
pub static BLOCK: Block = Block {
    description: "ResourceSlice represents one or more resources in a pool of similar resources, managed by a common driver.",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(resource\\.k8s\\.io/v1|resource\\.k8s\\.io/v1beta2|resource\\.k8s\\.io/v1beta1)$",
                    expects: "resource.k8s.io/v1 or resource.k8s.io/v1beta2 or resource.k8s.io/v1beta1",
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
                "Standard object metadata",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            since: 31,
            ..Field::new(
                "spec",
                Wire::Key("spec"),
                Shape::Nested(
                    Nested::new(
                        &super::api_resource_v1::RESOURCE_SLICE_SPEC,
                        Nesting::One,
                    ),
                ),
                "Contains the information published by the driver.",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_resource_slice_v1"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    identity_version: Some(1),
    api_version: "resource.k8s.io/v1",
    kind: "ResourceSlice",
    plural: "resourceslices",
    namespaced: false,
    versions: &[
        Version {
            api_version: "resource.k8s.io/v1",
            moves: &[],
        },
        Version {
            api_version: "resource.k8s.io/v1beta2",
            moves: &[],
        },
        Version {
            api_version: "resource.k8s.io/v1beta1",
            moves: &[
                Move {
                    at: "/spec/devices/*",
                    new: "/allNodes",
                    old: "/basic/allNodes",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/devices/*",
                    new: "/allowMultipleAllocations",
                    old: "/basic/allowMultipleAllocations",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/devices/*",
                    new: "/attributes",
                    old: "/basic/attributes",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/devices/*",
                    new: "/bindingConditions",
                    old: "/basic/bindingConditions",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/devices/*",
                    new: "/bindingFailureConditions",
                    old: "/basic/bindingFailureConditions",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/devices/*",
                    new: "/bindsToNode",
                    old: "/basic/bindsToNode",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/devices/*",
                    new: "/capacity",
                    old: "/basic/capacity",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/devices/*",
                    new: "/consumesCounters",
                    old: "/basic/consumesCounters",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/devices/*",
                    new: "/nodeAllocatableResources",
                    old: "/basic/nodeAllocatableResources",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/devices/*",
                    new: "/nodeName",
                    old: "/basic/nodeName",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/devices/*",
                    new: "/nodeSelector",
                    old: "/basic/nodeSelector",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/devices/*",
                    new: "/taints",
                    old: "/basic/taints",
                    with: &[],
                    holds: Holds::Anything,
                },
            ],
        },
    ],
    hooks: &[],
    expand,
    flatten,
};
/// The API object for a planned state.
pub fn expand(planned: &Value, origins: &Origins) -> JsonMap {
    let mut object = keelson_schema::expand(&BLOCK, planned, origins);
    object.insert("apiVersion".to_owned(), "resource.k8s.io/v1".into());
    object.insert("kind".to_owned(), "ResourceSlice".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
