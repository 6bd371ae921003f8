// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `autoscaling.v2.ContainerResourceMetricSource`
pub static CONTAINER_RESOURCE_METRIC_SOURCE: Block = Block {
    description: "ContainerResourceMetricSource indicates how to scale on a resource metric known to Kubernetes, as specified in requests and limits, describing each pod in the current scale target (e.g. CPU or memory).  The values will be averaged together before being compared to the target.  Such metrics are built in to Kubernetes, and have special scaling options on top of those available to normal per-pod metrics using the \"pods\" source.  Only one \"target\" type should be set.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "container",
                Wire::Key("container"),
                Shape::Scalar(Scalar::String),
                "container is the name of the container in the pods of the scaling target",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is the name of the resource in question.",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "target",
                Wire::Key("target"),
                Shape::Nested(Nested::new(&METRIC_TARGET, Nesting::One)),
                "target specifies the target value for the given metric",
            )
        },
    ],
};
/// `autoscaling.v2.ContainerResourceMetricStatus`
pub static CONTAINER_RESOURCE_METRIC_STATUS: Block = Block {
    description: "ContainerResourceMetricStatus indicates the current value of a resource metric known to Kubernetes, as specified in requests and limits, describing a single container in each pod in the current scale target (e.g. CPU or memory).  Such metrics are built in to Kubernetes, and have special scaling options on top of those available to normal per-pod metrics using the \"pods\" source.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "container",
                Wire::Key("container"),
                Shape::Scalar(Scalar::String),
                "container is the name of the container in the pods of the scaling target",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "current",
                Wire::Key("current"),
                Shape::Nested(Nested::new(&METRIC_VALUE_STATUS, Nesting::One)),
                "current contains the current value for the given metric",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is the name of the resource in question.",
            )
        },
    ],
};
/// `autoscaling.v2.CrossVersionObjectReference`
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
/// `autoscaling.v2.ExternalMetricSource`
pub static EXTERNAL_METRIC_SOURCE: Block = Block {
    description: "ExternalMetricSource indicates how to scale on a metric not associated with any Kubernetes object (for example length of queue in cloud messaging service, or QPS from loadbalancer running outside of cluster).",
    fields: &[
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "metric",
                Wire::Key("metric"),
                Shape::Nested(Nested::new(&METRIC_IDENTIFIER, Nesting::One)),
                "metric identifies the target metric by name and selector",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "target",
                Wire::Key("target"),
                Shape::Nested(Nested::new(&METRIC_TARGET, Nesting::One)),
                "target specifies the target value for the given metric",
            )
        },
    ],
};
/// `autoscaling.v2.ExternalMetricStatus`
pub static EXTERNAL_METRIC_STATUS: Block = Block {
    description: "ExternalMetricStatus indicates the current value of a global metric not associated with any Kubernetes object.",
    fields: &[
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "current",
                Wire::Key("current"),
                Shape::Nested(Nested::new(&METRIC_VALUE_STATUS, Nesting::One)),
                "current contains the current value for the given metric",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "metric",
                Wire::Key("metric"),
                Shape::Nested(Nested::new(&METRIC_IDENTIFIER, Nesting::One)),
                "metric identifies the target metric by name and selector",
            )
        },
    ],
};
/// `autoscaling.v2.HPAScalingPolicy`
pub static HPA_SCALING_POLICY: Block = Block {
    description: "HPAScalingPolicy is a single policy which must hold true for a specified past interval.",
    fields: &[
        Field {
            usage: Usage::Required,
            ..Field::new(
                "period_seconds",
                Wire::Key("periodSeconds"),
                Shape::Scalar(Scalar::Integer),
                "periodSeconds specifies the window of time for which the policy should hold true.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "type is used to specify the scaling policy.",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "value",
                Wire::Key("value"),
                Shape::Scalar(Scalar::Integer),
                "value contains the amount of change which is permitted by the policy.",
            )
        },
    ],
};
/// `autoscaling.v2.HPAScalingRules`
pub static HPA_SCALING_RULES: Block = Block {
    description: "HPAScalingRules configures the scaling behavior for one direction via scaling Policy Rules and a configurable metric tolerance.",
    fields: &[
        Field {
            unset: Unset::Computed,
            atomic: true,
            ..Field::new(
                "policy",
                Wire::Key("policies"),
                Shape::Nested(Nested::new(&HPA_SCALING_POLICY, Nesting::List)),
                "policies is a list of potential scaling polices which can be used during scaling.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("Max")),
            ..Field::new(
                "select_policy",
                Wire::Key("selectPolicy"),
                Shape::Scalar(Scalar::String),
                "selectPolicy is used to specify which policy should be used.",
            )
        },
        Field {
            unset: Unset::Computed,
            ..Field::new(
                "stabilization_window_seconds",
                Wire::Key("stabilizationWindowSeconds"),
                Shape::Scalar(Scalar::Integer),
                "stabilizationWindowSeconds is the number of seconds for which past recommendations should be considered while scaling up or scaling down.",
            )
        },
        Field {
            zero: Zero::Unset,
            since: 33,
            ..Field::new(
                "tolerance",
                Wire::Key("tolerance"),
                Shape::Scalar(Scalar::Quantity),
                "tolerance is the tolerance on the ratio between the current and desired metric value under which no updates are made to the desired number of replicas (e.g. 0.01 for 1%).",
            )
        },
    ],
};
/// `autoscaling.v2.HorizontalPodAutoscalerBehavior`
pub static HORIZONTAL_POD_AUTOSCALER_BEHAVIOR: Block = Block {
    description: "HorizontalPodAutoscalerBehavior configures the scaling behavior of the target in both Up and Down directions (scaleUp and scaleDown fields respectively).",
    fields: &[
        Field {
            unset: Unset::Computed,
            ..Field::new(
                "scale_down",
                Wire::Key("scaleDown"),
                Shape::Nested(Nested::new(&HPA_SCALING_RULES, Nesting::OneUnbounded)),
                "scaleDown is scaling policy for scaling Down.",
            )
        },
        Field {
            unset: Unset::Computed,
            ..Field::new(
                "scale_up",
                Wire::Key("scaleUp"),
                Shape::Nested(Nested::new(&HPA_SCALING_RULES, Nesting::OneUnbounded)),
                "scaleUp is scaling policy for scaling Up.",
            )
        },
    ],
};
/// `autoscaling.v2.HorizontalPodAutoscalerCondition`
pub static HORIZONTAL_POD_AUTOSCALER_CONDITION: Block = Block {
    description: "HorizontalPodAutoscalerCondition describes the state of a HorizontalPodAutoscaler at a certain point.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_transition_time",
                Wire::Key("lastTransitionTime"),
                Shape::Scalar(Scalar::String),
                "lastTransitionTime is the last time the condition transitioned from one status to another",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "message is a human-readable explanation containing details about the transition",
            )
        },
        Field {
            since: 37,
            ..Field::new(
                "observed_generation",
                Wire::Key("observedGeneration"),
                Shape::Scalar(Scalar::Integer),
                "observedGeneration represents the .metadata.generation that the condition was set based upon.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "reason",
                Wire::Key("reason"),
                Shape::Scalar(Scalar::String),
                "reason is the reason for the condition's last transition.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::String),
                "status is the status of the condition (True, False, Unknown)",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "type describes the current condition",
            )
        },
    ],
};
/// `autoscaling.v2.HorizontalPodAutoscalerSpec`
pub static HORIZONTAL_POD_AUTOSCALER_SPEC: Block = Block {
    description: "HorizontalPodAutoscalerSpec describes the desired functionality of the HorizontalPodAutoscaler.",
    fields: &[
        Field {
            unset: Unset::Computed,
            since: 18,
            ..Field::new(
                "behavior",
                Wire::Key("behavior"),
                Shape::Nested(
                    Nested::new(&HORIZONTAL_POD_AUTOSCALER_BEHAVIOR, Nesting::One),
                ),
                "behavior configures the scaling behavior of the target in both Up and Down directions (scaleUp and scaleDown fields respectively).",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "max_replicas",
                Wire::Key("maxReplicas"),
                Shape::Scalar(Scalar::Integer),
                "maxReplicas is the upper limit for the number of replicas to which the autoscaler can scale up.",
            )
        },
        Field {
            unset: Unset::Computed,
            atomic: true,
            ..Field::new(
                "metric",
                Wire::Key("metrics"),
                Shape::Nested(Nested::new(&METRIC_SPEC, Nesting::List)),
                "metrics contains the specifications for which to use to calculate the desired replica count (the maximum replica count across all metrics will be used).  The desired replica count is calculated multiplying the ratio between the target value and the current value by the current number of pods.  Ergo, metrics used must decrease as the pod count is increased, and vice-versa.  See the individual metric source types for more information about how each type of metric must respond.",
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
            ..Field::new(
                "scale_target_ref",
                Wire::Key("scaleTargetRef"),
                Shape::Nested(
                    Nested::new(&CROSS_VERSION_OBJECT_REFERENCE, Nesting::One),
                ),
                "scaleTargetRef points to the target resource to scale, and is used to the pods for which metrics should be collected, as well as to actually change the replica count.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            ..Field::new(
                "target_cpu_utilization_percentage",
                Wire::Key("target_cpu_utilization_percentage"),
                Shape::Scalar(Scalar::Integer),
                "Short for one metric of average CPU utilization.",
            )
        },
    ],
};
/// `autoscaling.v2.HorizontalPodAutoscalerStatus`
pub static HORIZONTAL_POD_AUTOSCALER_STATUS: Block = Block {
    description: "HorizontalPodAutoscalerStatus describes the current status of a horizontal pod autoscaler.",
    fields: &[
        Field::new(
            "condition",
            Wire::Key("conditions"),
            Shape::Nested(Nested {
                keys: &["type"],
                ..Nested::new(&HORIZONTAL_POD_AUTOSCALER_CONDITION, Nesting::List)
            }),
            "conditions is the set of conditions required for this autoscaler to scale its target, and indicates whether or not those conditions are met.",
        ),
        Field {
            atomic: true,
            ..Field::new(
                "current_metric",
                Wire::Key("currentMetrics"),
                Shape::Nested(Nested::new(&METRIC_STATUS, Nesting::List)),
                "currentMetrics is the last read state of the metrics used by this autoscaler.",
            )
        },
        Field::new(
            "current_replicas",
            Wire::Key("currentReplicas"),
            Shape::Scalar(Scalar::Integer),
            "currentReplicas is current number of replicas of pods managed by this autoscaler, as last seen by the autoscaler.",
        ),
        Field {
            usage: Usage::Required,
            ..Field::new(
                "desired_replicas",
                Wire::Key("desiredReplicas"),
                Shape::Scalar(Scalar::Integer),
                "desiredReplicas is the desired number of replicas of pods managed by this autoscaler, as last calculated by the autoscaler.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_scale_time",
                Wire::Key("lastScaleTime"),
                Shape::Scalar(Scalar::String),
                "lastScaleTime is the last time the HorizontalPodAutoscaler scaled the number of pods, used by the autoscaler to control how often the number of pods is changed.",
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
/// `autoscaling.v2.MetricIdentifier`
pub static METRIC_IDENTIFIER: Block = Block {
    description: "MetricIdentifier defines the name and optionally selector for a metric",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is the name of the given metric",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "selector",
                Wire::Key("selector"),
                Shape::Nested(
                    Nested::new(
                        &super::api_meta_v1::LABEL_SELECTOR,
                        Nesting::OneUnbounded,
                    ),
                ),
                "selector is the string-encoded form of a standard kubernetes label selector for the given metric When set, it is passed as an additional parameter to the metrics server for more specific metrics scoping.",
            )
        },
    ],
};
/// `autoscaling.v2.MetricSpec`
pub static METRIC_SPEC: Block = Block {
    description: "MetricSpec specifies how to scale based on a single metric (only `type` and one other matching field should be set at once).",
    fields: &[
        Field {
            since: 20,
            ..Field::new(
                "container_resource",
                Wire::Key("containerResource"),
                Shape::Nested(
                    Nested::new(&CONTAINER_RESOURCE_METRIC_SOURCE, Nesting::One),
                ),
                "containerResource refers to a resource metric (such as those specified in requests and limits) known to Kubernetes describing a single container in each pod of the current scale target (e.g. CPU or memory).",
            )
        },
        Field::new(
            "external",
            Wire::Key("external"),
            Shape::Nested(Nested::new(&EXTERNAL_METRIC_SOURCE, Nesting::One)),
            "external refers to a global metric that is not associated with any Kubernetes object.",
        ),
        Field::new(
            "object",
            Wire::Key("object"),
            Shape::Nested(Nested::new(&OBJECT_METRIC_SOURCE, Nesting::One)),
            "object refers to a metric describing a single kubernetes object (for example, hits-per-second on an Ingress object).",
        ),
        Field::new(
            "pods",
            Wire::Key("pods"),
            Shape::Nested(Nested::new(&PODS_METRIC_SOURCE, Nesting::One)),
            "pods refers to a metric describing each pod in the current scale target (for example, transactions-processed-per-second).  The values will be averaged together before being compared to the target value.",
        ),
        Field::new(
            "resource",
            Wire::Key("resource"),
            Shape::Nested(Nested::new(&RESOURCE_METRIC_SOURCE, Nesting::One)),
            "resource refers to a resource metric (such as those specified in requests and limits) known to Kubernetes describing each pod in the current scale target (e.g. CPU or memory).",
        ),
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "type is the type of metric source.  It should be one of \"ContainerResource\", \"External\", \"Object\", \"Pods\" or \"Resource\", each mapping to a matching field in the object.",
            )
        },
    ],
};
/// `autoscaling.v2.MetricStatus`
pub static METRIC_STATUS: Block = Block {
    description: "MetricStatus describes the last-read state of a single metric.",
    fields: &[
        Field {
            since: 20,
            ..Field::new(
                "container_resource",
                Wire::Key("containerResource"),
                Shape::Nested(
                    Nested::new(&CONTAINER_RESOURCE_METRIC_STATUS, Nesting::One),
                ),
                "containerResource refers to a resource metric (such as those specified in requests and limits) known to Kubernetes describing a single container in each pod in the current scale target (e.g. CPU or memory).",
            )
        },
        Field::new(
            "external",
            Wire::Key("external"),
            Shape::Nested(Nested::new(&EXTERNAL_METRIC_STATUS, Nesting::One)),
            "external refers to a global metric that is not associated with any Kubernetes object.",
        ),
        Field::new(
            "object",
            Wire::Key("object"),
            Shape::Nested(Nested::new(&OBJECT_METRIC_STATUS, Nesting::One)),
            "object refers to a metric describing a single kubernetes object (for example, hits-per-second on an Ingress object).",
        ),
        Field::new(
            "pods",
            Wire::Key("pods"),
            Shape::Nested(Nested::new(&PODS_METRIC_STATUS, Nesting::One)),
            "pods refers to a metric describing each pod in the current scale target (for example, transactions-processed-per-second).  The values will be averaged together before being compared to the target value.",
        ),
        Field::new(
            "resource",
            Wire::Key("resource"),
            Shape::Nested(Nested::new(&RESOURCE_METRIC_STATUS, Nesting::One)),
            "resource refers to a resource metric (such as those specified in requests and limits) known to Kubernetes describing each pod in the current scale target (e.g. CPU or memory).",
        ),
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "type is the type of metric source.  It will be one of \"ContainerResource\", \"External\", \"Object\", \"Pods\" or \"Resource\", each corresponds to a matching field in the object.",
            )
        },
    ],
};
/// `autoscaling.v2.MetricTarget`
pub static METRIC_TARGET: Block = Block {
    description: "MetricTarget defines the target value, average value, or average utilization of a specific metric",
    fields: &[
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "average_utilization",
                Wire::Key("averageUtilization"),
                Shape::Scalar(Scalar::Integer),
                "averageUtilization is the target value of the average of the resource metric across all relevant pods, represented as a percentage of the requested value of the resource for the pods.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "average_value",
                Wire::Key("averageValue"),
                Shape::Scalar(Scalar::Quantity),
                "averageValue is the target value of the average of the metric across all relevant pods (as a quantity)",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "type represents whether the metric type is Utilization, Value, or AverageValue",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "value",
                Wire::Key("value"),
                Shape::Scalar(Scalar::Quantity),
                "value is the target value of the metric (as a quantity).",
            )
        },
    ],
};
/// `autoscaling.v2.MetricValueStatus`
pub static METRIC_VALUE_STATUS: Block = Block {
    description: "MetricValueStatus holds the current value for a metric",
    fields: &[
        Field::new(
            "average_utilization",
            Wire::Key("averageUtilization"),
            Shape::Scalar(Scalar::Integer),
            "averageUtilization is the current value of the average of the resource metric across all relevant pods, represented as a percentage of the requested value of the resource for the pods.",
        ),
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "average_value",
                Wire::Key("averageValue"),
                Shape::Scalar(Scalar::Quantity),
                "averageValue is the current value of the average of the metric across all relevant pods (as a quantity)",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "value",
                Wire::Key("value"),
                Shape::Scalar(Scalar::Quantity),
                "value is the current value of the metric (as a quantity).",
            )
        },
    ],
};
/// `autoscaling.v2.ObjectMetricSource`
pub static OBJECT_METRIC_SOURCE: Block = Block {
    description: "ObjectMetricSource indicates how to scale on a metric describing a kubernetes object (for example, hits-per-second on an Ingress object).",
    fields: &[
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "described_object",
                Wire::Key("describedObject"),
                Shape::Nested(
                    Nested::new(&CROSS_VERSION_OBJECT_REFERENCE, Nesting::One),
                ),
                "describedObject specifies the descriptions of a object,such as kind,name apiVersion",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "metric",
                Wire::Key("metric"),
                Shape::Nested(Nested::new(&METRIC_IDENTIFIER, Nesting::One)),
                "metric identifies the target metric by name and selector",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "target",
                Wire::Key("target"),
                Shape::Nested(Nested::new(&METRIC_TARGET, Nesting::One)),
                "target specifies the target value for the given metric",
            )
        },
    ],
};
/// `autoscaling.v2.ObjectMetricStatus`
pub static OBJECT_METRIC_STATUS: Block = Block {
    description: "ObjectMetricStatus indicates the current value of a metric describing a kubernetes object (for example, hits-per-second on an Ingress object).",
    fields: &[
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "current",
                Wire::Key("current"),
                Shape::Nested(Nested::new(&METRIC_VALUE_STATUS, Nesting::One)),
                "current contains the current value for the given metric",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "described_object",
                Wire::Key("describedObject"),
                Shape::Nested(
                    Nested::new(&CROSS_VERSION_OBJECT_REFERENCE, Nesting::One),
                ),
                "describedObject specifies the descriptions of a object,such as kind,name apiVersion",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "metric",
                Wire::Key("metric"),
                Shape::Nested(Nested::new(&METRIC_IDENTIFIER, Nesting::One)),
                "metric identifies the target metric by name and selector",
            )
        },
    ],
};
/// `autoscaling.v2.PodsMetricSource`
pub static PODS_METRIC_SOURCE: Block = Block {
    description: "PodsMetricSource indicates how to scale on a metric describing each pod in the current scale target (for example, transactions-processed-per-second).",
    fields: &[
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "metric",
                Wire::Key("metric"),
                Shape::Nested(Nested::new(&METRIC_IDENTIFIER, Nesting::One)),
                "metric identifies the target metric by name and selector",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "target",
                Wire::Key("target"),
                Shape::Nested(Nested::new(&METRIC_TARGET, Nesting::One)),
                "target specifies the target value for the given metric",
            )
        },
    ],
};
/// `autoscaling.v2.PodsMetricStatus`
pub static PODS_METRIC_STATUS: Block = Block {
    description: "PodsMetricStatus indicates the current value of a metric describing each pod in the current scale target (for example, transactions-processed-per-second).",
    fields: &[
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "current",
                Wire::Key("current"),
                Shape::Nested(Nested::new(&METRIC_VALUE_STATUS, Nesting::One)),
                "current contains the current value for the given metric",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "metric",
                Wire::Key("metric"),
                Shape::Nested(Nested::new(&METRIC_IDENTIFIER, Nesting::One)),
                "metric identifies the target metric by name and selector",
            )
        },
    ],
};
/// `autoscaling.v2.ResourceMetricSource`
pub static RESOURCE_METRIC_SOURCE: Block = Block {
    description: "ResourceMetricSource indicates how to scale on a resource metric known to Kubernetes, as specified in requests and limits, describing each pod in the current scale target (e.g. CPU or memory).  The values will be averaged together before being compared to the target.  Such metrics are built in to Kubernetes, and have special scaling options on top of those available to normal per-pod metrics using the \"pods\" source.  Only one \"target\" type should be set.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is the name of the resource in question.",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "target",
                Wire::Key("target"),
                Shape::Nested(Nested::new(&METRIC_TARGET, Nesting::One)),
                "target specifies the target value for the given metric",
            )
        },
    ],
};
/// `autoscaling.v2.ResourceMetricStatus`
pub static RESOURCE_METRIC_STATUS: Block = Block {
    description: "ResourceMetricStatus indicates the current value of a resource metric known to Kubernetes, as specified in requests and limits, describing each pod in the current scale target (e.g. CPU or memory).  Such metrics are built in to Kubernetes, and have special scaling options on top of those available to normal per-pod metrics using the \"pods\" source.",
    fields: &[
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "current",
                Wire::Key("current"),
                Shape::Nested(Nested::new(&METRIC_VALUE_STATUS, Nesting::One)),
                "current contains the current value for the given metric",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is the name of the resource in question.",
            )
        },
    ],
};
