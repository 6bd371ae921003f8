// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `discovery.v1.Endpoint`
pub static ENDPOINT: Block = Block {
    description: "Endpoint represents a single logical \"backend\" implementing a service.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "addresses",
                Wire::Key("addresses"),
                Shape::List(Scalar::String),
                "addresses of this endpoint.",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "condition",
                Wire::Key("conditions"),
                Shape::Nested(Nested::new(&ENDPOINT_CONDITIONS, Nesting::One)),
                "conditions contains information about the current status of the endpoint.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "deprecated_topology",
                Wire::Key("deprecatedTopology"),
                Shape::Map(Scalar::String),
                "deprecatedTopology contains topology information part of the v1beta1 API.",
            )
        },
        Field {
            since: 21,
            ..Field::new(
                "hints",
                Wire::Key("hints"),
                Shape::Nested(Nested::new(&ENDPOINT_HINTS, Nesting::One)),
                "hints contains information associated with how an endpoint should be consumed.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "hostname",
                Wire::Key("hostname"),
                Shape::Scalar(Scalar::String),
                "hostname of this endpoint.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "node_name",
                Wire::Key("nodeName"),
                Shape::Scalar(Scalar::String),
                "nodeName represents the name of the Node hosting this endpoint.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "target_ref",
                Wire::Key("targetRef"),
                Shape::Nested(
                    Nested::new(
                        &super::api_core_v1::OBJECT_REFERENCE__TARGET,
                        Nesting::One,
                    ),
                ),
                "targetRef is a reference to a Kubernetes object that represents this endpoint.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "zone",
                Wire::Key("zone"),
                Shape::Scalar(Scalar::String),
                "zone is the name of the Zone this endpoint exists in.",
            )
        },
    ],
};
/// `discovery.v1.EndpointConditions`
pub static ENDPOINT_CONDITIONS: Block = Block {
    description: "EndpointConditions represents the current condition of an endpoint.",
    fields: &[
        Field::new(
            "ready",
            Wire::Key("ready"),
            Shape::Scalar(Scalar::Bool),
            "ready indicates that this endpoint is ready to receive traffic, according to whatever system is managing the endpoint.",
        ),
        Field {
            since: 20,
            ..Field::new(
                "serving",
                Wire::Key("serving"),
                Shape::Scalar(Scalar::Bool),
                "serving indicates that this endpoint is able to receive traffic, according to whatever system is managing the endpoint.",
            )
        },
        Field {
            since: 20,
            ..Field::new(
                "terminating",
                Wire::Key("terminating"),
                Shape::Scalar(Scalar::Bool),
                "terminating indicates that this endpoint is terminating.",
            )
        },
    ],
};
/// `discovery.v1.EndpointHints`
pub static ENDPOINT_HINTS: Block = Block {
    description: "EndpointHints provides hints describing how an endpoint should be consumed.",
    fields: &[
        Field {
            atomic: true,
            since: 33,
            ..Field::new(
                "for_node",
                Wire::Key("forNodes"),
                Shape::Nested(Nested::new(&FOR_NODE, Nesting::List)),
                "forNodes indicates the node(s) this endpoint should be consumed by when using topology aware routing.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "for_zone",
                Wire::Key("forZones"),
                Shape::Nested(Nested::new(&FOR_ZONE, Nesting::List)),
                "forZones indicates the zone(s) this endpoint should be consumed by when using topology aware routing.",
            )
        },
    ],
};
/// `discovery.v1.EndpointPort`
pub static ENDPOINT_PORT: Block = Block {
    description: "EndpointPort represents a Port used by an EndpointSlice",
    fields: &[
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "app_protocol",
                Wire::Key("appProtocol"),
                Shape::Scalar(Scalar::String),
                "The application protocol for this port.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name represents the name of this port.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "port",
                Wire::Key("port"),
                Shape::Scalar(Scalar::IntegerString),
                "port represents the port number of the endpoint.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("TCP")),
            rules: &[Rule::KnownValues(&["SCTP", "TCP", "UDP"])],
            ..Field::new(
                "protocol",
                Wire::Key("protocol"),
                Shape::Scalar(Scalar::String),
                "protocol represents the IP protocol for this port.",
            )
        },
    ],
};
/// `discovery.v1.ForNode`
pub static FOR_NODE: Block = Block {
    description: "ForNode provides information about which nodes should consume this endpoint.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name represents the name of the node.",
            )
        },
    ],
};
/// `discovery.v1.ForZone`
pub static FOR_ZONE: Block = Block {
    description: "ForZone provides information about which zones should consume this endpoint.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name represents the name of the zone.",
            )
        },
    ],
};
