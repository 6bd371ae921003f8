// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_service_cidr_v1`
pub static BLOCK: Block = Block {
    description: "ServiceCIDR defines a range of IP addresses using CIDR format (e.g. 192.168.0.0/24 or 2001:db2::/64).",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(networking\\.k8s\\.io/v1|networking\\.k8s\\.io/v1beta1|networking\\.k8s\\.io/v1alpha1)$",
                    expects: "networking.k8s.io/v1 or networking.k8s.io/v1beta1 or networking.k8s.io/v1alpha1",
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
                "metadata is the standard object metadata.",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "spec",
                Wire::Key("spec"),
                Shape::Nested(
                    Nested::new(
                        &super::api_networking_v1::SERVICE_CIDR_SPEC,
                        Nesting::One,
                    ),
                ),
                "spec is the desired state of the ServiceCIDR.",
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
                        &super::api_networking_v1::SERVICE_CIDR_STATUS,
                        Nesting::One,
                    ),
                ),
                "status represents the current state of the ServiceCIDR.",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_service_cidr_v1"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    identity_version: Some(1),
    api_version: "networking.k8s.io/v1",
    kind: "ServiceCIDR",
    plural: "servicecidrs",
    namespaced: false,
    versions: &[
        Version {
            api_version: "networking.k8s.io/v1",
            moves: &[],
        },
        Version {
            api_version: "networking.k8s.io/v1beta1",
            moves: &[],
        },
        Version {
            api_version: "networking.k8s.io/v1alpha1",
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
    object.insert("apiVersion".to_owned(), "networking.k8s.io/v1".into());
    object.insert("kind".to_owned(), "ServiceCIDR".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
