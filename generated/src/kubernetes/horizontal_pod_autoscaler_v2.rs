// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_horizontal_pod_autoscaler_v2`
pub static BLOCK: Block = Block {
    description: "HorizontalPodAutoscaler is the configuration for a horizontal pod autoscaler, which automatically manages the replica count of any resource implementing the scale subresource based on the metrics specified.",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(autoscaling/v2|autoscaling/v2beta2|autoscaling/v2beta1|autoscaling/v1)$",
                    expects: "autoscaling/v2 or autoscaling/v2beta2 or autoscaling/v2beta1 or autoscaling/v1",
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
                    Nested::new(
                        &super::api_autoscaling_v2::HORIZONTAL_POD_AUTOSCALER_SPEC,
                        Nesting::One,
                    ),
                ),
                "spec is the specification for the behaviour of the autoscaler.",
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
                        &super::api_autoscaling_v2::HORIZONTAL_POD_AUTOSCALER_STATUS,
                        Nesting::One,
                    ),
                ),
                "status is the current information about the autoscaler.",
            )
        },
    ],
};
pub static KUBERNETES_HORIZONTAL_POD_AUTOSCALER: super::Kind = super::Kind {
    names: &[
        "kubernetes_horizontal_pod_autoscaler",
        "kubernetes_horizontal_pod_autoscaler_v2beta2",
    ],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Legacy,
        former_names: &[],
    },
    identity_version: Some(0),
    api_version: "autoscaling/v2",
    kind: "HorizontalPodAutoscaler",
    plural: "horizontalpodautoscalers",
    namespaced: true,
    versions: &[
        Version {
            api_version: "autoscaling/v2",
            moves: &[],
        },
        Version {
            api_version: "autoscaling/v2beta2",
            moves: &[],
        },
        Version {
            api_version: "autoscaling/v2beta1",
            moves: &[
                Move {
                    at: "/spec/metrics/*/resource",
                    new: "/target/averageUtilization",
                    old: "/targetAverageUtilization",
                    with: &[("/target/type", "Utilization")],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/containerResource",
                    new: "/target/averageUtilization",
                    old: "/targetAverageUtilization",
                    with: &[("/target/type", "Utilization")],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/resource",
                    new: "/target/averageValue",
                    old: "/targetAverageValue",
                    with: &[("/target/type", "AverageValue")],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/containerResource",
                    new: "/target/averageValue",
                    old: "/targetAverageValue",
                    with: &[("/target/type", "AverageValue")],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/pods",
                    new: "/target/averageValue",
                    old: "/targetAverageValue",
                    with: &[("/target/type", "AverageValue")],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/pods",
                    new: "/metric/name",
                    old: "/metricName",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/pods",
                    new: "/metric/selector",
                    old: "/selector",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/external",
                    new: "/target/averageValue",
                    old: "/targetAverageValue",
                    with: &[("/target/type", "AverageValue")],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/external",
                    new: "/target/value",
                    old: "/targetValue",
                    with: &[("/target/type", "Value")],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/external",
                    new: "/metric/name",
                    old: "/metricName",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/external",
                    new: "/metric/selector",
                    old: "/metricSelector",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/object",
                    new: "/target/averageValue",
                    old: "/averageValue",
                    with: &[("/target/type", "AverageValue")],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/object",
                    new: "/target/value",
                    old: "/targetValue",
                    with: &[("/target/type", "Value")],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/object",
                    new: "/describedObject",
                    old: "/target",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/object",
                    new: "/metric/name",
                    old: "/metricName",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/object",
                    new: "/metric/selector",
                    old: "/selector",
                    with: &[],
                    holds: Holds::Anything,
                },
            ],
        },
        Version {
            api_version: "autoscaling/v1",
            moves: &[
                Move {
                    at: "/spec",
                    new: "/metrics/0/resource/target/averageUtilization",
                    old: "/targetCPUUtilizationPercentage",
                    with: &[
                        ("/metrics/0/resource/name", "cpu"),
                        ("/metrics/0/resource/target/type", "Utilization"),
                        ("/metrics/0/type", "Resource"),
                    ],
                    holds: Holds::Anything,
                },
            ],
        },
    ],
    hooks: &[super::Hook::CpuTarget],
    expand,
    flatten,
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_horizontal_pod_autoscaler_v2"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Legacy,
        former_names: &[],
    },
    identity_version: Some(1),
    api_version: "autoscaling/v2",
    kind: "HorizontalPodAutoscaler",
    plural: "horizontalpodautoscalers",
    namespaced: true,
    versions: &[
        Version {
            api_version: "autoscaling/v2",
            moves: &[],
        },
        Version {
            api_version: "autoscaling/v2beta2",
            moves: &[],
        },
        Version {
            api_version: "autoscaling/v2beta1",
            moves: &[
                Move {
                    at: "/spec/metrics/*/resource",
                    new: "/target/averageUtilization",
                    old: "/targetAverageUtilization",
                    with: &[("/target/type", "Utilization")],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/containerResource",
                    new: "/target/averageUtilization",
                    old: "/targetAverageUtilization",
                    with: &[("/target/type", "Utilization")],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/resource",
                    new: "/target/averageValue",
                    old: "/targetAverageValue",
                    with: &[("/target/type", "AverageValue")],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/containerResource",
                    new: "/target/averageValue",
                    old: "/targetAverageValue",
                    with: &[("/target/type", "AverageValue")],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/pods",
                    new: "/target/averageValue",
                    old: "/targetAverageValue",
                    with: &[("/target/type", "AverageValue")],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/pods",
                    new: "/metric/name",
                    old: "/metricName",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/pods",
                    new: "/metric/selector",
                    old: "/selector",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/external",
                    new: "/target/averageValue",
                    old: "/targetAverageValue",
                    with: &[("/target/type", "AverageValue")],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/external",
                    new: "/target/value",
                    old: "/targetValue",
                    with: &[("/target/type", "Value")],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/external",
                    new: "/metric/name",
                    old: "/metricName",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/external",
                    new: "/metric/selector",
                    old: "/metricSelector",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/object",
                    new: "/target/averageValue",
                    old: "/averageValue",
                    with: &[("/target/type", "AverageValue")],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/object",
                    new: "/target/value",
                    old: "/targetValue",
                    with: &[("/target/type", "Value")],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/object",
                    new: "/describedObject",
                    old: "/target",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/object",
                    new: "/metric/name",
                    old: "/metricName",
                    with: &[],
                    holds: Holds::Anything,
                },
                Move {
                    at: "/spec/metrics/*/object",
                    new: "/metric/selector",
                    old: "/selector",
                    with: &[],
                    holds: Holds::Anything,
                },
            ],
        },
        Version {
            api_version: "autoscaling/v1",
            moves: &[
                Move {
                    at: "/spec",
                    new: "/metrics/0/resource/target/averageUtilization",
                    old: "/targetCPUUtilizationPercentage",
                    with: &[
                        ("/metrics/0/resource/name", "cpu"),
                        ("/metrics/0/resource/target/type", "Utilization"),
                        ("/metrics/0/type", "Resource"),
                    ],
                    holds: Holds::Anything,
                },
            ],
        },
    ],
    hooks: &[super::Hook::CpuTarget],
    expand,
    flatten,
};
/// The API object for a planned state.
pub fn expand(planned: &Value, origins: &Origins) -> JsonMap {
    let mut object = keelson_schema::expand(&BLOCK, planned, origins);
    object.insert("apiVersion".to_owned(), "autoscaling/v2".into());
    object.insert("kind".to_owned(), "HorizontalPodAutoscaler".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
