// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `autoscaling.v1.CrossVersionObjectReference`
pub static CROSS_VERSION_OBJECT_REFERENCE: Block = Block {
    description: "CrossVersionObjectReference contains enough information to let you identify the referred resource.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "api_version",
                Wire::Key("apiVersion"),
                Shape::Scalar(Scalar::String),
                "apiVersion is the API version of the referent",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "kind",
                Wire::Key("kind"),
                Shape::Scalar(Scalar::String),
                "kind is the kind of the referent; More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is the name of the referent; More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names",
            )
        },
    ],
};
/// `autoscaling.v1.HorizontalPodAutoscalerSpec`
pub static HORIZONTAL_POD_AUTOSCALER_SPEC: Block = Block {
    description: "specification of a horizontal pod autoscaler.",
    fields: &[
        Field {
            usage: Usage::Required,
            ..Field::new(
                "max_replicas",
                Wire::Key("maxReplicas"),
                Shape::Scalar(Scalar::Integer),
                "maxReplicas is the upper limit for the number of pods that can be set by the autoscaler; cannot be smaller than MinReplicas.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Int(1)),
            ..Field::new(
                "min_replicas",
                Wire::Key("minReplicas"),
                Shape::Scalar(Scalar::Integer),
                "minReplicas is the lower limit for the number of replicas to which the autoscaler can scale down.  It defaults to 1 pod.  minReplicas is allowed to be 0 if the alpha feature gate HPAScaleToZero is enabled and at least one Object or External metric is configured.  Scaling is active as long as at least one metric value is available.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            atomic: true,
            ..Field::new(
                "scale_target_ref",
                Wire::Key("scaleTargetRef"),
                Shape::Nested(
                    Nested::new(&CROSS_VERSION_OBJECT_REFERENCE, Nesting::One),
                ),
                "scaleTargetRef is the reference to scaled resource; horizontal pod autoscaler will learn the current resource consumption and will set the desired number of pods by using its Scale subresource.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            ..Field::new(
                "target_cpu_utilization_percentage",
                Wire::Key("targetCPUUtilizationPercentage"),
                Shape::Scalar(Scalar::Integer),
                "targetCPUUtilizationPercentage is the target average CPU utilization (represented as a percentage of requested CPU) over all the pods; if not specified the default autoscaling policy will be used.",
            )
        },
    ],
};
/// `autoscaling.v1.HorizontalPodAutoscalerStatus`
pub static HORIZONTAL_POD_AUTOSCALER_STATUS: Block = Block {
    description: "current status of a horizontal pod autoscaler",
    fields: &[
        Field::new(
            "current_cpu_utilization_percentage",
            Wire::Key("currentCPUUtilizationPercentage"),
            Shape::Scalar(Scalar::Integer),
            "currentCPUUtilizationPercentage is the current average CPU utilization over all pods, represented as a percentage of requested CPU, e.g. 70 means that an average pod is using now 70% of its requested CPU.",
        ),
        Field {
            usage: Usage::Required,
            ..Field::new(
                "current_replicas",
                Wire::Key("currentReplicas"),
                Shape::Scalar(Scalar::Integer),
                "currentReplicas is the current number of replicas of pods managed by this autoscaler.",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "desired_replicas",
                Wire::Key("desiredReplicas"),
                Shape::Scalar(Scalar::Integer),
                "desiredReplicas is the  desired number of replicas of pods managed by this autoscaler.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_scale_time",
                Wire::Key("lastScaleTime"),
                Shape::Scalar(Scalar::String),
                "lastScaleTime is the last time the HorizontalPodAutoscaler scaled the number of pods; used by the autoscaler to control how often the number of pods is changed.",
            )
        },
        Field::new(
            "observed_generation",
            Wire::Key("observedGeneration"),
            Shape::Scalar(Scalar::Integer),
            "observedGeneration is the most recent generation observed by this autoscaler.",
        ),
    ],
};
