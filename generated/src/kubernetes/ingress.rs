// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_ingress`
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
            usage: Usage::Required,
            ..Field::new(
                "spec",
                Wire::Key("spec"),
                Shape::Nested(
                    Nested::new(
                        &super::api_networking_v1beta1::INGRESS_SPEC,
                        Nesting::One,
                    ),
                ),
                "Spec is the desired state of the Ingress.",
            )
        },
        Field {
            usage: Usage::Output,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Nested(
                    Nested::new(
                        &super::api_networking_v1beta1::INGRESS_STATUS,
                        Nesting::One,
                    ),
                ),
                "Status is the current state of the Ingress.",
            )
        },
        Field::new(
            "wait_for_load_balancer",
            Wire::Local,
            Shape::Scalar(Scalar::Bool),
            "On create, wait until the Ingress has an address.",
        ),
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_ingress"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 1,
        typing: Typing::Legacy,
        former_names: &[],
    },
    identity_version: Some(0),
    api_version: "networking.k8s.io/v1beta1",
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
    object.insert("apiVersion".to_owned(), "networking.k8s.io/v1beta1".into());
    object.insert("kind".to_owned(), "Ingress".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
