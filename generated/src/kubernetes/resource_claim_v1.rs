// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_resource_claim_v1`
pub static BLOCK: Block = Block {
    description: "ResourceClaim describes a request for access to resources in the cluster, for use by workloads.",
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
                    Nested::new(
                        &super::api_meta_v1::OBJECT_META__NAMESPACED,
                        Nesting::One,
                    ),
                ),
                "Standard object metadata",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            change: Change::Replace,
            ..Field::new(
                "spec",
                Wire::Key("spec"),
                Shape::Nested(
                    Nested::new(
                        &super::api_resource_v1::RESOURCE_CLAIM_SPEC,
                        Nesting::One,
                    ),
                ),
                "Spec describes what is being requested and how to configure it.",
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
                        &super::api_resource_v1::RESOURCE_CLAIM_STATUS,
                        Nesting::One,
                    ),
                ),
                "Status describes whether the claim is ready to use and what has been allocated.",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_resource_claim_v1"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    identity_version: Some(1),
    api_version: "resource.k8s.io/v1",
    kind: "ResourceClaim",
    plural: "resourceclaims",
    namespaced: true,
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
                    at: "/spec/devices/requests/*",
                    new: "/exactly/adminAccess",
                    old: "/adminAccess",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/devices/requests/*",
                    new: "/exactly/allocationMode",
                    old: "/allocationMode",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/devices/requests/*",
                    new: "/exactly/capacity",
                    old: "/capacity",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/devices/requests/*",
                    new: "/exactly/count",
                    old: "/count",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/devices/requests/*",
                    new: "/exactly/derivedAttributes",
                    old: "/derivedAttributes",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/devices/requests/*",
                    new: "/exactly/deviceClassName",
                    old: "/deviceClassName",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/devices/requests/*",
                    new: "/exactly/selectors",
                    old: "/selectors",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/devices/requests/*",
                    new: "/exactly/tolerations",
                    old: "/tolerations",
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
    object.insert("kind".to_owned(), "ResourceClaim".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
