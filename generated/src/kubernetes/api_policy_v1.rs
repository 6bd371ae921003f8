// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `policy.v1.PodDisruptionBudgetSpec`
pub static POD_DISRUPTION_BUDGET_SPEC: Block = Block {
    description: "PodDisruptionBudgetSpec is a description of a PodDisruptionBudget.",
    fields: &[
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "max_unavailable",
                Wire::Key("maxUnavailable"),
                Shape::Scalar(Scalar::IntOrString),
                "maxUnavailable indicates that an eviction is allowed if at most \"maxUnavailable\" pods selected by \"selector\" are unavailable after the eviction, i.e. even in absence of the evicted pod.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "min_available",
                Wire::Key("minAvailable"),
                Shape::Scalar(Scalar::IntOrString),
                "minAvailable indicates that an eviction is allowed if at least \"minAvailable\" pods selected by \"selector\" will still be available after the eviction, i.e. even in the absence of the evicted pod.  So for example you can prevent all voluntary evictions by specifying \"100%\".",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "selector",
                Wire::Key("selector"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::LABEL_SELECTOR, Nesting::One),
                ),
                "selector is a label query over pods whose evictions are managed by the disruption budget.",
            )
        },
        Field {
            zero: Zero::Unset,
            since: 26,
            rules: &[Rule::KnownValues(&["AlwaysAllow", "IfHealthyBudget"])],
            ..Field::new(
                "unhealthy_pod_eviction_policy",
                Wire::Key("unhealthyPodEvictionPolicy"),
                Shape::Scalar(Scalar::String),
                "unhealthyPodEvictionPolicy defines the criteria for when unhealthy pods should be considered for eviction.",
            )
        },
    ],
};
/// `policy.v1.PodDisruptionBudgetStatus`
pub static POD_DISRUPTION_BUDGET_STATUS: Block = Block {
    description: "PodDisruptionBudgetStatus represents information about the status of a PodDisruptionBudget.",
    fields: &[
        Field {
            since: 21,
            ..Field::new(
                "condition",
                Wire::Key("conditions"),
                Shape::Nested(Nested {
                    keys: &["type"],
                    ..Nested::new(&super::api_meta_v1::CONDITION, Nesting::List)
                }),
                "Conditions contain conditions for PDB.",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "current_healthy",
                Wire::Key("currentHealthy"),
                Shape::Scalar(Scalar::Integer),
                "current number of healthy pods",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "desired_healthy",
                Wire::Key("desiredHealthy"),
                Shape::Scalar(Scalar::Integer),
                "minimum desired number of healthy pods",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "disrupted_pods",
                Wire::Key("disruptedPods"),
                Shape::Map(Scalar::String),
                "DisruptedPods contains information about pods whose eviction was processed by the API server eviction subresource handler but has not yet been observed by the PodDisruptionBudget controller.",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "disruptions_allowed",
                Wire::Key("disruptionsAllowed"),
                Shape::Scalar(Scalar::Integer),
                "Number of pod disruptions that are currently allowed.",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "expected_pods",
                Wire::Key("expectedPods"),
                Shape::Scalar(Scalar::Integer),
                "total number of pods counted by this disruption budget",
            )
        },
        Field::new(
            "observed_generation",
            Wire::Key("observedGeneration"),
            Shape::Scalar(Scalar::Integer),
            "Most recent generation observed when updating this PDB status.",
        ),
    ],
};
