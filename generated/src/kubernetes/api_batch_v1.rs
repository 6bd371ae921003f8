// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `batch.v1.CronJobSpec`
pub static CRON_JOB_SPEC: Block = Block {
    description: "CronJobSpec describes how the job execution will look like and when it will actually run.",
    fields: &[
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("Allow")),
            rules: &[Rule::KnownValues(&["Allow", "Forbid", "Replace"])],
            ..Field::new(
                "concurrency_policy",
                Wire::Key("concurrencyPolicy"),
                Shape::Scalar(Scalar::String),
                "Specifies how to treat concurrent executions of a Job.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Int(1)),
            ..Field::new(
                "failed_jobs_history_limit",
                Wire::Key("failedJobsHistoryLimit"),
                Shape::Scalar(Scalar::Integer),
                "The number of failed finished jobs to retain.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "job_template",
                Wire::Key("jobTemplate"),
                Shape::Nested(Nested::new(&JOB_TEMPLATE_SPEC, Nesting::One)),
                "Specifies the job that will be created when executing a CronJob.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "schedule",
                Wire::Key("schedule"),
                Shape::Scalar(Scalar::String),
                "The schedule in Cron format, see https://en.wikipedia.org/wiki/Cron.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "starting_deadline_seconds",
                Wire::Key("startingDeadlineSeconds"),
                Shape::Scalar(Scalar::Integer),
                "Optional deadline in seconds for starting the job if it misses scheduled time for any reason.  Missed jobs executions will be counted as failed ones.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Int(3)),
            ..Field::new(
                "successful_jobs_history_limit",
                Wire::Key("successfulJobsHistoryLimit"),
                Shape::Scalar(Scalar::Integer),
                "The number of successful finished jobs to retain.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Bool(false)),
            ..Field::new(
                "suspend",
                Wire::Key("suspend"),
                Shape::Scalar(Scalar::Bool),
                "This flag tells the controller to suspend subsequent executions, it does not apply to already started executions.  Defaults to false.",
            )
        },
        Field {
            zero: Zero::Unset,
            since: 24,
            ..Field::new(
                "timezone",
                Wire::Key("timeZone"),
                Shape::Scalar(Scalar::String),
                "The time zone name for the given schedule, see https://en.wikipedia.org/wiki/List_of_tz_database_time_zones.",
            )
        },
    ],
};
/// `batch.v1.CronJobStatus`
pub static CRON_JOB_STATUS: Block = Block {
    description: "CronJobStatus represents the current state of a cron job.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "active",
                Wire::Key("active"),
                Shape::Nested(
                    Nested::new(&super::api_core_v1::OBJECT_REFERENCE, Nesting::List),
                ),
                "A list of pointers to currently running jobs.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_schedule_time",
                Wire::Key("lastScheduleTime"),
                Shape::Scalar(Scalar::String),
                "Information when was the last time the job was successfully scheduled.",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 21,
            ..Field::new(
                "last_successful_time",
                Wire::Key("lastSuccessfulTime"),
                Shape::Scalar(Scalar::String),
                "Information when was the last time the job successfully completed.",
            )
        },
    ],
};
/// `batch.v1.JobCondition`
pub static JOB_CONDITION: Block = Block {
    description: "JobCondition describes current state of a job.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_probe_time",
                Wire::Key("lastProbeTime"),
                Shape::Scalar(Scalar::String),
                "Last time the condition was checked.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_transition_time",
                Wire::Key("lastTransitionTime"),
                Shape::Scalar(Scalar::String),
                "Last time the condition transit from one status to another.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "Human readable message indicating details about last transition.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "reason",
                Wire::Key("reason"),
                Shape::Scalar(Scalar::String),
                "(brief) reason for the condition's last transition.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::String),
                "Status of the condition, one of True, False, Unknown.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "Type of job condition, Complete or Failed.",
            )
        },
    ],
};
/// `batch.v1.JobSchedulingConfiguration`
pub static JOB_SCHEDULING_CONFIGURATION: Block = Block {
    description: "JobSchedulingConfiguration composes the reusable workload-aware scheduling building blocks.",
    fields: &[
        Field::new(
            "disruption_mode",
            Wire::Key("disruptionMode"),
            Shape::Nested(
                Nested::new(
                    &super::api_scheduling_v1alpha3::WORKLOAD_POD_GROUP_DISRUPTION_MODE,
                    Nesting::One,
                ),
            ),
            "DisruptionMode defines the mode in which the Job's pods can be disrupted.",
        ),
        Field::new(
            "resource_claim",
            Wire::Key("resourceClaims"),
            Shape::Nested(Nested {
                keys: &["name"],
                ..Nested::new(
                    &super::api_scheduling_v1alpha3::WORKLOAD_POD_GROUP_RESOURCE_CLAIM,
                    Nesting::List,
                )
            }),
            "ResourceClaims defines which ResourceClaims may be shared among Pods in the Job.",
        ),
        Field::new(
            "scheduling_constraints",
            Wire::Key("schedulingConstraints"),
            Shape::Nested(
                Nested::new(
                    &super::api_scheduling_v1alpha3::WORKLOAD_POD_GROUP_SCHEDULING_CONSTRAINTS,
                    Nesting::One,
                ),
            ),
            "SchedulingConstraints defines scheduling constraints (e.g. topology) for the Job's pods.",
        ),
        Field::new(
            "scheduling_policy",
            Wire::Key("schedulingPolicy"),
            Shape::Nested(
                Nested::new(
                    &super::api_scheduling_v1alpha3::WORKLOAD_POD_GROUP_SCHEDULING_POLICY,
                    Nesting::One,
                ),
            ),
            "SchedulingPolicy defines the scheduling policy for this Job.",
        ),
    ],
};
/// `batch.v1.JobSchedulingConfiguration/job`
pub static JOB_SCHEDULING_CONFIGURATION__JOB: Block = Block {
    description: "JobSchedulingConfiguration composes the reusable workload-aware scheduling building blocks.",
    fields: &[
        Field {
            change: Change::Replace,
            ..Field::new(
                "disruption_mode",
                Wire::Key("disruptionMode"),
                Shape::Nested(
                    Nested::new(
                        &super::api_scheduling_v1alpha3::WORKLOAD_POD_GROUP_DISRUPTION_MODE,
                        Nesting::One,
                    ),
                ),
                "DisruptionMode defines the mode in which the Job's pods can be disrupted.",
            )
        },
        Field {
            change: Change::Replace,
            ..Field::new(
                "resource_claim",
                Wire::Key("resourceClaims"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    ..Nested::new(
                        &super::api_scheduling_v1alpha3::WORKLOAD_POD_GROUP_RESOURCE_CLAIM,
                        Nesting::List,
                    )
                }),
                "ResourceClaims defines which ResourceClaims may be shared among Pods in the Job.",
            )
        },
        Field {
            change: Change::Replace,
            ..Field::new(
                "scheduling_constraints",
                Wire::Key("schedulingConstraints"),
                Shape::Nested(
                    Nested::new(
                        &super::api_scheduling_v1alpha3::WORKLOAD_POD_GROUP_SCHEDULING_CONSTRAINTS,
                        Nesting::One,
                    ),
                ),
                "SchedulingConstraints defines scheduling constraints (e.g. topology) for the Job's pods.",
            )
        },
        Field {
            change: Change::ReplaceMembers,
            ..Field::new(
                "scheduling_policy",
                Wire::Key("schedulingPolicy"),
                Shape::Nested(
                    Nested::new(
                        &super::api_scheduling_v1alpha3::WORKLOAD_POD_GROUP_SCHEDULING_POLICY__JOB,
                        Nesting::One,
                    ),
                ),
                "SchedulingPolicy defines the scheduling policy for this Job.",
            )
        },
    ],
};
/// `batch.v1.JobSpec`
pub static JOB_SPEC: Block = Block {
    description: "JobSpec describes how the job execution will look like.",
    fields: &[
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "active_deadline_seconds",
                Wire::Key("activeDeadlineSeconds"),
                Shape::Scalar(Scalar::Integer),
                "Specifies the duration in seconds relative to the startTime that the job may be continuously active before the system tries to terminate it; value must be positive integer.",
            )
        },
        Field {
            unset: Unset::Inherited,
            default: Some(Literal::Int(6)),
            ..Field::new(
                "backoff_limit",
                Wire::Key("backoffLimit"),
                Shape::Scalar(Scalar::Integer),
                "Specifies the number of retries before marking this job failed.",
            )
        },
        Field {
            since: 28,
            ..Field::new(
                "backoff_limit_per_index",
                Wire::Key("backoffLimitPerIndex"),
                Shape::Scalar(Scalar::Integer),
                "Specifies the limit for the number of retries within an index before marking this index as failed.",
            )
        },
        Field {
            unset: Unset::Inherited,
            zero: Zero::Unset,
            since: 21,
            default: Some(Literal::String("NonIndexed")),
            rules: &[Rule::KnownValues(&["Indexed", "NonIndexed"])],
            ..Field::new(
                "completion_mode",
                Wire::Key("completionMode"),
                Shape::Scalar(Scalar::String),
                "completionMode specifies how Pod completions are tracked.",
            )
        },
        Field {
            unset: Unset::Sends,
            default: Some(Literal::Int(1)),
            ..Field::new(
                "completions",
                Wire::Key("completions"),
                Shape::Scalar(Scalar::Integer),
                "Specifies the desired number of successfully finished pods the job should be run with.  Setting to null means that the success of any pod signals the success of all pods, and allows parallelism to have any positive value.  Setting to 1 means that parallelism is limited to 1 and the success of that pod signals the success of the job.",
            )
        },
        Field {
            zero: Zero::Unset,
            since: 30,
            ..Field::new(
                "managed_by",
                Wire::Key("managedBy"),
                Shape::Scalar(Scalar::String),
                "ManagedBy field indicates the controller that manages a Job.",
            )
        },
        Field::new(
            "manual_selector",
            Wire::Key("manualSelector"),
            Shape::Scalar(Scalar::Bool),
            "manualSelector controls generation of pod labels and pod selectors.",
        ),
        Field {
            since: 28,
            ..Field::new(
                "max_failed_indexes",
                Wire::Key("maxFailedIndexes"),
                Shape::Scalar(Scalar::Integer),
                "Specifies the maximal number of failed indexes before marking the Job as failed, when backoffLimitPerIndex is set.",
            )
        },
        Field {
            unset: Unset::Sends,
            default: Some(Literal::Int(1)),
            ..Field::new(
                "parallelism",
                Wire::Key("parallelism"),
                Shape::Scalar(Scalar::Integer),
                "Specifies the maximum desired number of pods the job should run at any given time.",
            )
        },
        Field {
            since: 25,
            ..Field::new(
                "pod_failure_policy",
                Wire::Key("podFailurePolicy"),
                Shape::Nested(Nested::new(&POD_FAILURE_POLICY, Nesting::One)),
                "Specifies the policy of handling failed pods.",
            )
        },
        Field {
            zero: Zero::Unset,
            since: 28,
            rules: &[Rule::KnownValues(&["Failed", "TerminatingOrFailed"])],
            ..Field::new(
                "pod_replacement_policy",
                Wire::Key("podReplacementPolicy"),
                Shape::Scalar(Scalar::String),
                "podReplacementPolicy specifies when to create replacement Pods.",
            )
        },
        Field {
            since: 37,
            ..Field::new(
                "scheduling",
                Wire::Key("scheduling"),
                Shape::Nested(Nested::new(&JOB_SCHEDULING_CONFIGURATION, Nesting::One)),
                "scheduling defines the Workload-aware Scheduling configuration for this Job.",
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
                "A label query over pods that should match the pod count.",
            )
        },
        Field {
            since: 30,
            ..Field::new(
                "success_policy",
                Wire::Key("successPolicy"),
                Shape::Nested(Nested::new(&SUCCESS_POLICY, Nesting::One)),
                "successPolicy specifies the policy when the Job can be declared as succeeded.",
            )
        },
        Field {
            since: 21,
            ..Field::new(
                "suspend",
                Wire::Key("suspend"),
                Shape::Scalar(Scalar::Bool),
                "suspend specifies whether the Job controller should create Pods or not.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "template",
                Wire::Key("template"),
                Shape::Nested(
                    Nested::new(
                        &super::api_core_v1::POD_TEMPLATE_SPEC__JOB,
                        Nesting::One,
                    ),
                ),
                "Describes the pod that will be created when executing a job.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "ttl_seconds_after_finished",
                Wire::Key("ttlSecondsAfterFinished"),
                Shape::Scalar(Scalar::IntegerString),
                "ttlSecondsAfterFinished limits the lifetime of a Job that has finished execution (either Complete or Failed).",
            )
        },
    ],
};
/// `batch.v1.JobSpec/job`
pub static JOB_SPEC__JOB: Block = Block {
    description: "JobSpec describes how the job execution will look like.",
    fields: &[
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "active_deadline_seconds",
                Wire::Key("activeDeadlineSeconds"),
                Shape::Scalar(Scalar::Integer),
                "Specifies the duration in seconds relative to the startTime that the job may be continuously active before the system tries to terminate it; value must be positive integer.",
            )
        },
        Field {
            unset: Unset::Computed,
            server_value: Some(ServerValue::Rule("backoff_limit")),
            ..Field::new(
                "backoff_limit",
                Wire::Key("backoffLimit"),
                Shape::Scalar(Scalar::Integer),
                "Specifies the number of retries before marking this job failed.",
            )
        },
        Field {
            change: Change::Replace,
            since: 28,
            ..Field::new(
                "backoff_limit_per_index",
                Wire::Key("backoffLimitPerIndex"),
                Shape::Scalar(Scalar::Integer),
                "Specifies the limit for the number of retries within an index before marking this index as failed.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            change: Change::Replace,
            since: 21,
            default: Some(Literal::String("NonIndexed")),
            rules: &[Rule::KnownValues(&["Indexed", "NonIndexed"])],
            ..Field::new(
                "completion_mode",
                Wire::Key("completionMode"),
                Shape::Scalar(Scalar::String),
                "completionMode specifies how Pod completions are tracked.",
            )
        },
        Field {
            unset: Unset::Sends,
            change: Change::Replace,
            default: Some(Literal::Int(1)),
            ..Field::new(
                "completions",
                Wire::Key("completions"),
                Shape::Scalar(Scalar::Integer),
                "Specifies the desired number of successfully finished pods the job should be run with.  Setting to null means that the success of any pod signals the success of all pods, and allows parallelism to have any positive value.  Setting to 1 means that parallelism is limited to 1 and the success of that pod signals the success of the job.",
            )
        },
        Field {
            zero: Zero::Unset,
            change: Change::Replace,
            since: 30,
            ..Field::new(
                "managed_by",
                Wire::Key("managedBy"),
                Shape::Scalar(Scalar::String),
                "ManagedBy field indicates the controller that manages a Job.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Bool(false)),
            ..Field::new(
                "manual_selector",
                Wire::Key("manualSelector"),
                Shape::Scalar(Scalar::Bool),
                "manualSelector controls generation of pod labels and pod selectors.",
            )
        },
        Field {
            since: 28,
            ..Field::new(
                "max_failed_indexes",
                Wire::Key("maxFailedIndexes"),
                Shape::Scalar(Scalar::Integer),
                "Specifies the maximal number of failed indexes before marking the Job as failed, when backoffLimitPerIndex is set.",
            )
        },
        Field {
            unset: Unset::Sends,
            default: Some(Literal::Int(1)),
            ..Field::new(
                "parallelism",
                Wire::Key("parallelism"),
                Shape::Scalar(Scalar::Integer),
                "Specifies the maximum desired number of pods the job should run at any given time.",
            )
        },
        Field {
            change: Change::Replace,
            since: 25,
            ..Field::new(
                "pod_failure_policy",
                Wire::Key("podFailurePolicy"),
                Shape::Nested(Nested::new(&POD_FAILURE_POLICY, Nesting::One)),
                "Specifies the policy of handling failed pods.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            since: 28,
            server_value: Some(ServerValue::Is(Literal::String("TerminatingOrFailed"))),
            rules: &[Rule::KnownValues(&["Failed", "TerminatingOrFailed"])],
            ..Field::new(
                "pod_replacement_policy",
                Wire::Key("podReplacementPolicy"),
                Shape::Scalar(Scalar::String),
                "podReplacementPolicy specifies when to create replacement Pods.",
            )
        },
        Field {
            change: Change::ReplaceMembers,
            since: 37,
            ..Field::new(
                "scheduling",
                Wire::Key("scheduling"),
                Shape::Nested(
                    Nested::new(&JOB_SCHEDULING_CONFIGURATION__JOB, Nesting::One),
                ),
                "scheduling defines the Workload-aware Scheduling configuration for this Job.",
            )
        },
        Field {
            unset: Unset::Computed,
            change: Change::Replace,
            atomic: true,
            server_value: Some(ServerValue::Rule("generated_selector")),
            ..Field::new(
                "selector",
                Wire::Key("selector"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::LABEL_SELECTOR, Nesting::One),
                ),
                "A label query over pods that should match the pod count.",
            )
        },
        Field {
            change: Change::Replace,
            since: 30,
            ..Field::new(
                "success_policy",
                Wire::Key("successPolicy"),
                Shape::Nested(Nested::new(&SUCCESS_POLICY, Nesting::One)),
                "successPolicy specifies the policy when the Job can be declared as succeeded.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            since: 21,
            default: Some(Literal::Bool(false)),
            ..Field::new(
                "suspend",
                Wire::Key("suspend"),
                Shape::Scalar(Scalar::Bool),
                "suspend specifies whether the Job controller should create Pods or not.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            change: Change::Replace,
            ..Field::new(
                "template",
                Wire::Key("template"),
                Shape::Nested(
                    Nested::new(
                        &super::api_core_v1::POD_TEMPLATE_SPEC__JOB,
                        Nesting::One,
                    ),
                ),
                "Describes the pod that will be created when executing a job.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "ttl_seconds_after_finished",
                Wire::Key("ttlSecondsAfterFinished"),
                Shape::Scalar(Scalar::IntegerString),
                "ttlSecondsAfterFinished limits the lifetime of a Job that has finished execution (either Complete or Failed).",
            )
        },
    ],
};
/// `batch.v1.JobStatus`
pub static JOB_STATUS: Block = Block {
    description: "JobStatus represents the current state of a Job.",
    fields: &[
        Field::new(
            "active",
            Wire::Key("active"),
            Shape::Scalar(Scalar::Integer),
            "The number of pending and running pods which are not terminating (without a deletionTimestamp).",
        ),
        Field {
            zero: Zero::Omitted,
            since: 21,
            ..Field::new(
                "completed_indexes",
                Wire::Key("completedIndexes"),
                Shape::Scalar(Scalar::String),
                "completedIndexes holds the completed indexes when .spec.completionMode = \"Indexed\" in a text format.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "completion_time",
                Wire::Key("completionTime"),
                Shape::Scalar(Scalar::String),
                "Represents time when the job was completed.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "condition",
                Wire::Key("conditions"),
                Shape::Nested(Nested {
                    keys: &["type"],
                    ..Nested::new(&JOB_CONDITION, Nesting::List)
                }),
                "The latest available observations of an object's current state.",
            )
        },
        Field::new(
            "failed",
            Wire::Key("failed"),
            Shape::Scalar(Scalar::Integer),
            "The number of pods which reached phase Failed.",
        ),
        Field {
            zero: Zero::Omitted,
            since: 28,
            ..Field::new(
                "failed_indexes",
                Wire::Key("failedIndexes"),
                Shape::Scalar(Scalar::String),
                "FailedIndexes holds the failed indexes when spec.backoffLimitPerIndex is set.",
            )
        },
        Field {
            since: 23,
            ..Field::new(
                "ready",
                Wire::Key("ready"),
                Shape::Scalar(Scalar::Integer),
                "The number of active pods which have a Ready condition and are not terminating (without a deletionTimestamp).",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "start_time",
                Wire::Key("startTime"),
                Shape::Scalar(Scalar::String),
                "Represents time when the job controller started processing a job.",
            )
        },
        Field::new(
            "succeeded",
            Wire::Key("succeeded"),
            Shape::Scalar(Scalar::Integer),
            "The number of pods which reached phase Succeeded.",
        ),
        Field {
            since: 28,
            ..Field::new(
                "terminating",
                Wire::Key("terminating"),
                Shape::Scalar(Scalar::Integer),
                "The number of pods which are terminating (in phase Pending or Running and have a deletionTimestamp).",
            )
        },
        Field {
            since: 22,
            ..Field::new(
                "uncounted_terminated_pods",
                Wire::Key("uncountedTerminatedPods"),
                Shape::Nested(Nested::new(&UNCOUNTED_TERMINATED_PODS, Nesting::One)),
                "uncountedTerminatedPods holds the UIDs of Pods that have terminated but the job controller hasn't yet accounted for in the status counters.",
            )
        },
    ],
};
/// `batch.v1.JobTemplateSpec`
pub static JOB_TEMPLATE_SPEC: Block = Block {
    description: "JobTemplateSpec describes the data a Job should have when created from a template",
    fields: &[
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "metadata",
                Wire::Key("metadata"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::OBJECT_META, Nesting::One),
                ),
                "Standard object's metadata of the jobs created from this template.",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "spec",
                Wire::Key("spec"),
                Shape::Nested(Nested::new(&JOB_SPEC, Nesting::One)),
                "Specification of the desired behavior of the job.",
            )
        },
    ],
};
/// `batch.v1.PodFailurePolicy`
pub static POD_FAILURE_POLICY: Block = Block {
    description: "PodFailurePolicy describes how failed pods influence the backoffLimit.",
    fields: &[
        Field {
            usage: Usage::Required,
            atomic: true,
            ..Field::new(
                "rule",
                Wire::Key("rules"),
                Shape::Nested(Nested::new(&POD_FAILURE_POLICY_RULE, Nesting::List)),
                "A list of pod failure policy rules.",
            )
        },
    ],
};
/// `batch.v1.PodFailurePolicyOnExitCodesRequirement`
pub static POD_FAILURE_POLICY_ON_EXIT_CODES_REQUIREMENT: Block = Block {
    description: "PodFailurePolicyOnExitCodesRequirement describes the requirement for handling a failed pod based on its container exit codes.",
    fields: &[
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "container_name",
                Wire::Key("containerName"),
                Shape::Scalar(Scalar::String),
                "Restricts the check for exit codes to the container with the specified name.",
            )
        },
        Field {
            zero: Zero::Unset,
            rules: &[Rule::KnownValues(&["In", "NotIn"])],
            ..Field::new(
                "operator",
                Wire::Key("operator"),
                Shape::Scalar(Scalar::String),
                "Represents the relationship between the container exit code(s) and the specified values.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "values",
                Wire::Key("values"),
                Shape::List(Scalar::Integer),
                "Specifies the set of values.",
            )
        },
    ],
};
/// `batch.v1.PodFailurePolicyOnPodConditionsPattern`
pub static POD_FAILURE_POLICY_ON_POD_CONDITIONS_PATTERN: Block = Block {
    description: "PodFailurePolicyOnPodConditionsPattern describes a pattern for matching an actual pod condition type.",
    fields: &[
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            default: Some(Literal::String("True")),
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::String),
                "Specifies the required Pod condition status.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "Specifies the required Pod condition type.",
            )
        },
    ],
};
/// `batch.v1.PodFailurePolicyRule`
pub static POD_FAILURE_POLICY_RULE: Block = Block {
    description: "PodFailurePolicyRule describes how a pod failure is handled when the requirements are met.",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[Rule::KnownValues(&["Count", "FailIndex", "FailJob", "Ignore"])],
            ..Field::new(
                "action",
                Wire::Key("action"),
                Shape::Scalar(Scalar::String),
                "Specifies the action taken on a pod failure when the requirements are satisfied.",
            )
        },
        Field::new(
            "on_exit_codes",
            Wire::Key("onExitCodes"),
            Shape::Nested(
                Nested::new(&POD_FAILURE_POLICY_ON_EXIT_CODES_REQUIREMENT, Nesting::One),
            ),
            "Represents the requirement on the container exit codes.",
        ),
        Field {
            atomic: true,
            ..Field::new(
                "on_pod_condition",
                Wire::Key("onPodConditions"),
                Shape::Nested(
                    Nested::new(
                        &POD_FAILURE_POLICY_ON_POD_CONDITIONS_PATTERN,
                        Nesting::List,
                    ),
                ),
                "Represents the requirement on the pod conditions.",
            )
        },
    ],
};
/// `batch.v1.SuccessPolicy`
pub static SUCCESS_POLICY: Block = Block {
    description: "SuccessPolicy describes when a Job can be declared as succeeded based on the success of some indexes.",
    fields: &[
        Field {
            usage: Usage::Required,
            atomic: true,
            ..Field::new(
                "rule",
                Wire::Key("rules"),
                Shape::Nested(Nested::new(&SUCCESS_POLICY_RULE, Nesting::List)),
                "rules represents the list of alternative rules for the declaring the Jobs as successful before `.status.succeeded >= .spec.completions`.",
            )
        },
    ],
};
/// `batch.v1.SuccessPolicyRule`
pub static SUCCESS_POLICY_RULE: Block = Block {
    description: "SuccessPolicyRule describes rule for declaring a Job as succeeded.",
    fields: &[
        Field::new(
            "succeeded_count",
            Wire::Key("succeededCount"),
            Shape::Scalar(Scalar::Integer),
            "succeededCount specifies the minimal required size of the actual set of the succeeded indexes for the Job.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "succeeded_indexes",
                Wire::Key("succeededIndexes"),
                Shape::Scalar(Scalar::String),
                "succeededIndexes specifies the set of indexes which need to be contained in the actual set of the succeeded indexes for the Job.",
            )
        },
    ],
};
/// `batch.v1.UncountedTerminatedPods`
pub static UNCOUNTED_TERMINATED_PODS: Block = Block {
    description: "UncountedTerminatedPods holds UIDs of Pods that have terminated but haven't been accounted in Job status counters.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "failed",
                Wire::Key("failed"),
                Shape::List(Scalar::String),
                "failed holds UIDs of failed Pods.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "succeeded",
                Wire::Key("succeeded"),
                Shape::List(Scalar::String),
                "succeeded holds UIDs of succeeded Pods.",
            )
        },
    ],
};
