// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_ingress_v1`
pub static BLOCK: Block = Block {
    description: "Ingress is a collection of rules that allow inbound connections to reach the endpoints defined by a backend.",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(networking\\.k8s\\.io/v1|networking\\.k8s\\.io/v1beta1|extensions/v1beta1)$",
                    expects: "networking.k8s.io/v1 or networking.k8s.io/v1beta1 or extensions/v1beta1",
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
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "spec",
                Wire::Key("spec"),
                Shape::Nested(
                    Nested::new(&super::api_networking_v1::INGRESS_SPEC, Nesting::One),
                ),
                "spec is the desired state of the Ingress.",
            )
        },
        Field {
            usage: Usage::Output,
            unset: Unset::Implied,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Nested(
                    Nested::new(&super::api_networking_v1::INGRESS_STATUS, Nesting::One),
                ),
                "status is the current state of the Ingress.",
            )
        },
        Field::new(
            "timeouts",
            Wire::Local,
            Shape::Nested(Nested::new(&TIMEOUTS, Nesting::Single)),
            "Limits on waiting.",
        ),
        Field::new(
            "wait_for_load_balancer",
            Wire::Local,
            Shape::Scalar(Scalar::Bool),
            "On create, wait until the Ingress has an address.",
        ),
    ],
};
/// `kubernetes_ingress_v1.timeouts`
pub static TIMEOUTS: Block = Block {
    description: "Limits on waiting.",
    fields: &[
        Field {
            zero: Zero::Unset,
            default: Some(Literal::String("20m")),
            ..Field::new(
                "create",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait on create.",
            )
        },
        Field {
            zero: Zero::Unset,
            default: Some(Literal::String("20m")),
            ..Field::new(
                "delete",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait on delete.",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_ingress_v1"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Legacy,
        former_names: &[],
    },
    identity_version: Some(1),
    api_version: "networking.k8s.io/v1",
    kind: "Ingress",
    plural: "ingresses",
    namespaced: true,
    versions: &[
        Version {
            api_version: "networking.k8s.io/v1",
            moves: &[],
        },
        Version {
            api_version: "networking.k8s.io/v1beta1",
            moves: &[
                Move {
                    at: "/spec",
                    new: "/defaultBackend",
                    old: "/backend",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/backend",
                    new: "/service/name",
                    old: "/serviceName",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/rules/*/http/paths/*/backend",
                    new: "/service/name",
                    old: "/serviceName",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/backend",
                    new: "/service/port/number",
                    old: "/servicePort",
                    with: &[],
                    holds: Holds::Number,
                },
                Move {
                    at: "/spec/rules/*/http/paths/*/backend",
                    new: "/service/port/number",
                    old: "/servicePort",
                    with: &[],
                    holds: Holds::Number,
                },
                Move {
                    at: "/spec/backend",
                    new: "/service/port/name",
                    old: "/servicePort",
                    with: &[],
                    holds: Holds::Text,
                },
                Move {
                    at: "/spec/rules/*/http/paths/*/backend",
                    new: "/service/port/name",
                    old: "/servicePort",
                    with: &[],
                    holds: Holds::Text,
                },
            ],
        },
        Version {
            api_version: "extensions/v1beta1",
            moves: &[
                Move {
                    at: "/spec",
                    new: "/defaultBackend",
                    old: "/backend",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/backend",
                    new: "/service/name",
                    old: "/serviceName",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/rules/*/http/paths/*/backend",
                    new: "/service/name",
                    old: "/serviceName",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/backend",
                    new: "/service/port/number",
                    old: "/servicePort",
                    with: &[],
                    holds: Holds::Number,
                },
                Move {
                    at: "/spec/rules/*/http/paths/*/backend",
                    new: "/service/port/number",
                    old: "/servicePort",
                    with: &[],
                    holds: Holds::Number,
                },
                Move {
                    at: "/spec/backend",
                    new: "/service/port/name",
                    old: "/servicePort",
                    with: &[],
                    holds: Holds::Text,
                },
                Move {
                    at: "/spec/rules/*/http/paths/*/backend",
                    new: "/service/port/name",
                    old: "/servicePort",
                    with: &[],
                    holds: Holds::Text,
                },
            ],
        },
    ],
    hooks: &[super::Hook::WaitForIngress],
    expand,
    flatten,
};
/// The API object for a planned state.
pub fn expand(planned: &Value, origins: &Origins) -> JsonMap {
    let mut object = keelson_schema::expand(&BLOCK, planned, origins);
    object.insert("apiVersion".to_owned(), "networking.k8s.io/v1".into());
    object.insert("kind".to_owned(), "Ingress".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
