// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_endpoint_slice_v1`
pub static BLOCK: Block = Block {
    description: "EndpointSlice represents a set of service endpoints.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            change: Change::Replace,
            rules: &[Rule::KnownValues(&["FQDN", "IPv4", "IPv6"])],
            ..Field::new(
                "address_type",
                Wire::Key("addressType"),
                Shape::Scalar(Scalar::String),
                "addressType specifies the type of address carried by this EndpointSlice.",
            )
        },
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(discovery\\.k8s\\.io/v1|discovery\\.k8s\\.io/v1beta1)$",
                    expects: "discovery.k8s.io/v1 or discovery.k8s.io/v1beta1",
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
            atomic: true,
            ..Field::new(
                "endpoint",
                Wire::Key("endpoints"),
                Shape::Nested(
                    Nested::new(&super::api_discovery_v1::ENDPOINT, Nesting::List),
                ),
                "endpoints is a list of unique endpoints in this slice.",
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
                "Standard object's metadata.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "port",
                Wire::Key("ports"),
                Shape::Nested(
                    Nested::new(&super::api_discovery_v1::ENDPOINT_PORT, Nesting::List),
                ),
                "ports specifies the list of network ports exposed by each endpoint in this slice.",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_endpoint_slice_v1"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Legacy,
        former_names: &[],
    },
    identity_version: Some(0),
    api_version: "discovery.k8s.io/v1",
    kind: "EndpointSlice",
    plural: "endpointslices",
    namespaced: true,
    versions: &[
        Version {
            api_version: "discovery.k8s.io/v1",
            moves: &[],
        },
        Version {
            api_version: "discovery.k8s.io/v1beta1",
            moves: &[
                Move {
                    at: "/endpoints/*",
                    new: "/deprecatedTopology",
                    old: "/topology",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/endpoints/*",
                    new: "/zone",
                    old: "/topology/topology.kubernetes.io~1zone",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/endpoints/*",
                    new: "/nodeName",
                    old: "/topology/kubernetes.io~1hostname",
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
    object.insert("apiVersion".to_owned(), "discovery.k8s.io/v1".into());
    object.insert("kind".to_owned(), "EndpointSlice".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
