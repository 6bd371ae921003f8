// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `apiregistration.v1.APIServiceCondition`
pub static API_SERVICE_CONDITION: Block = Block {
    description: "APIServiceCondition describes the state of an APIService at a particular point",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_transition_time",
                Wire::Key("lastTransitionTime"),
                Shape::Scalar(Scalar::String),
                "Last time the condition transitioned from one status to another.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "Human-readable message indicating details about last transition.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "reason",
                Wire::Key("reason"),
                Shape::Scalar(Scalar::String),
                "Unique, one-word, CamelCase reason for the condition's last transition.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::String),
                "Status is the status of the condition.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "Type is the type of the condition.",
            )
        },
    ],
};
/// `apiregistration.v1.APIServiceSpec`
pub static API_SERVICE_SPEC: Block = Block {
    description: "APIServiceSpec contains information for locating and communicating with a server.",
    fields: &[
        Field {
            unset: Unset::Shared,
            zero: Zero::Unset,
            server_value: Some(ServerValue::Any),
            ..Field::new(
                "ca_bundle",
                Wire::Key("caBundle"),
                Shape::Scalar(Scalar::Base64Text),
                "CABundle is a PEM encoded CA bundle which will be used to validate an API server's serving certificate.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "group",
                Wire::Key("group"),
                Shape::Scalar(Scalar::String),
                "Group is the API group name this server hosts",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "group_priority_minimum",
                Wire::Key("groupPriorityMinimum"),
                Shape::Scalar(Scalar::Integer),
                "GroupPriorityMinimum is the priority this group should have at least.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "insecure_skip_tls_verify",
                Wire::Key("insecureSkipTLSVerify"),
                Shape::Scalar(Scalar::Bool),
                "InsecureSkipTLSVerify disables TLS certificate verification when communicating with this server.",
            )
        },
        Field::new(
            "service",
            Wire::Key("service"),
            Shape::Nested(Nested::new(&SERVICE_REFERENCE, Nesting::One)),
            "Service is a reference to the service for this API server.  It must communicate on port 443.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "version",
                Wire::Key("version"),
                Shape::Scalar(Scalar::String),
                "Version is the API version this server hosts.  For example, \"v1\"",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "version_priority",
                Wire::Key("versionPriority"),
                Shape::Scalar(Scalar::Integer),
                "VersionPriority controls the ordering of this API version inside of its group.  Must be greater than zero.",
            )
        },
    ],
};
/// `apiregistration.v1.APIServiceStatus`
pub static API_SERVICE_STATUS: Block = Block {
    description: "APIServiceStatus contains derived information about an API server",
    fields: &[
        Field::new(
            "condition",
            Wire::Key("conditions"),
            Shape::Nested(Nested {
                keys: &["type"],
                ..Nested::new(&API_SERVICE_CONDITION, Nesting::List)
            }),
            "Current service state of apiService.",
        ),
    ],
};
/// `apiregistration.v1.ServiceReference`
pub static SERVICE_REFERENCE: Block = Block {
    description: "ServiceReference holds a reference to Service.legacy.k8s.io",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name is the name of the service",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "namespace",
                Wire::Key("namespace"),
                Shape::Scalar(Scalar::String),
                "Namespace is the namespace of the service",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::Int(443)),
            ..Field::new(
                "port",
                Wire::Key("port"),
                Shape::Scalar(Scalar::Integer),
                "If specified, the port on the service that hosting webhook.",
            )
        },
    ],
};
