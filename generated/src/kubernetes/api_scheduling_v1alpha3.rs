// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `scheduling.v1alpha3.TopologyConstraint`
pub static TOPOLOGY_CONSTRAINT: Block = Block {
    description: "TopologyConstraint defines a topology constraint for a PodGroup.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "key",
                Wire::Key("key"),
                Shape::Scalar(Scalar::String),
                "key specifies the key of the node label representing the topology domain.",
            )
        },
    ],
};
/// `scheduling.v1alpha3.WorkloadPodGroupAllDisruptionMode`
pub static WORKLOAD_POD_GROUP_ALL_DISRUPTION_MODE: Block = Block {
    description: "WorkloadPodGroupAllDisruptionMode indicates that all pods in the group must be disrupted together.",
    fields: &[],
};
/// `scheduling.v1alpha3.WorkloadPodGroupBasicSchedulingPolicy`
pub static WORKLOAD_POD_GROUP_BASIC_SCHEDULING_POLICY: Block = Block {
    description: "WorkloadPodGroupBasicSchedulingPolicy indicates standard Kubernetes scheduling behavior.",
    fields: &[],
};
/// `scheduling.v1alpha3.WorkloadPodGroupDisruptionMode`
pub static WORKLOAD_POD_GROUP_DISRUPTION_MODE: Block = Block {
    description: "WorkloadPodGroupDisruptionMode defines how individual pods within a group can be disrupted.",
    fields: &[
        Field::new(
            "all",
            Wire::Key("all"),
            Shape::Nested(
                Nested::new(&WORKLOAD_POD_GROUP_ALL_DISRUPTION_MODE, Nesting::One),
            ),
            "all specifies that all pods in the group must be disrupted together.",
        ),
        Field::new(
            "single",
            Wire::Key("single"),
            Shape::Nested(
                Nested::new(&WORKLOAD_POD_GROUP_SINGLE_DISRUPTION_MODE, Nesting::One),
            ),
            "single specifies that pods can be disrupted independently from each other.",
        ),
    ],
};
/// `scheduling.v1alpha3.WorkloadPodGroupGangSchedulingPolicy`
pub static WORKLOAD_POD_GROUP_GANG_SCHEDULING_POLICY: Block = Block {
    description: "WorkloadPodGroupGangSchedulingPolicy defines the parameters for gang (all-or-nothing) scheduling.",
    fields: &[
        Field::new(
            "min_count",
            Wire::Key("minCount"),
            Shape::Scalar(Scalar::Integer),
            "minCount is the minimum number of pods that must be scheduled at the same time for the scheduler to admit the entire group.",
        ),
    ],
};
/// `scheduling.v1alpha3.WorkloadPodGroupResourceClaim`
pub static WORKLOAD_POD_GROUP_RESOURCE_CLAIM: Block = Block {
    description: "WorkloadPodGroupResourceClaim references a dynamic resource claim that is shared across pods in the group.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name uniquely identifies this resource claim inside the group.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "resource_claim_name",
                Wire::Key("resourceClaimName"),
                Shape::Scalar(Scalar::String),
                "resourceClaimName is the name of a ResourceClaim object in the same namespace.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "resource_claim_template_name",
                Wire::Key("resourceClaimTemplateName"),
                Shape::Scalar(Scalar::String),
                "resourceClaimTemplateName is the name of a ResourceClaimTemplate object in the same namespace.",
            )
        },
    ],
};
/// `scheduling.v1alpha3.WorkloadPodGroupSchedulingConstraints`
pub static WORKLOAD_POD_GROUP_SCHEDULING_CONSTRAINTS: Block = Block {
    description: "WorkloadPodGroupSchedulingConstraints defines leaf-level scheduling constraints, such as topology.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "topology",
                Wire::Key("topology"),
                Shape::Nested(Nested::new(&TOPOLOGY_CONSTRAINT, Nesting::List)),
                "topology specifies desired topological placements for all pods within the pod group.",
            )
        },
    ],
};
/// `scheduling.v1alpha3.WorkloadPodGroupSchedulingPolicy`
pub static WORKLOAD_POD_GROUP_SCHEDULING_POLICY: Block = Block {
    description: "WorkloadPodGroupSchedulingPolicy defines the scheduling policy for a group of pods managed by a workload controller.",
    fields: &[
        Field::new(
            "basic",
            Wire::Key("basic"),
            Shape::Nested(
                Nested::new(&WORKLOAD_POD_GROUP_BASIC_SCHEDULING_POLICY, Nesting::One),
            ),
            "basic specifies that standard, pod-by-pod Kubernetes scheduling behavior should be used.",
        ),
        Field::new(
            "gang",
            Wire::Key("gang"),
            Shape::Nested(
                Nested::new(&WORKLOAD_POD_GROUP_GANG_SCHEDULING_POLICY, Nesting::One),
            ),
            "gang specifies all-or-nothing scheduling semantics.",
        ),
    ],
};
/// `scheduling.v1alpha3.WorkloadPodGroupSchedulingPolicy/job`
pub static WORKLOAD_POD_GROUP_SCHEDULING_POLICY__JOB: Block = Block {
    description: "WorkloadPodGroupSchedulingPolicy defines the scheduling policy for a group of pods managed by a workload controller.",
    fields: &[
        Field {
            change: Change::Replace,
            ..Field::new(
                "basic",
                Wire::Key("basic"),
                Shape::Nested(
                    Nested::new(
                        &WORKLOAD_POD_GROUP_BASIC_SCHEDULING_POLICY,
                        Nesting::One,
                    ),
                ),
                "basic specifies that standard, pod-by-pod Kubernetes scheduling behavior should be used.",
            )
        },
        Field {
            change: Change::ReplaceMembers,
            ..Field::new(
                "gang",
                Wire::Key("gang"),
                Shape::Nested(
                    Nested::new(&WORKLOAD_POD_GROUP_GANG_SCHEDULING_POLICY, Nesting::One),
                ),
                "gang specifies all-or-nothing scheduling semantics.",
            )
        },
    ],
};
/// `scheduling.v1alpha3.WorkloadPodGroupSingleDisruptionMode`
pub static WORKLOAD_POD_GROUP_SINGLE_DISRUPTION_MODE: Block = Block {
    description: "WorkloadPodGroupSingleDisruptionMode indicates that individual pods can be disrupted independently.",
    fields: &[],
};
