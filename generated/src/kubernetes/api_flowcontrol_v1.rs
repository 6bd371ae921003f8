// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `flowcontrol.v1.ExemptPriorityLevelConfiguration`
pub static EXEMPT_PRIORITY_LEVEL_CONFIGURATION: Block = Block {
    description: "ExemptPriorityLevelConfiguration describes the configurable aspects of the handling of exempt requests.",
    fields: &[
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Int(0)),
            ..Field::new(
                "lendable_percent",
                Wire::Key("lendablePercent"),
                Shape::Scalar(Scalar::Integer),
                "`lendablePercent` prescribes the fraction of the level's NominalCL that can be borrowed by other priority levels.  This value of this field must be between 0 and 100, inclusive, and it defaults to 0.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Int(0)),
            ..Field::new(
                "nominal_concurrency_shares",
                Wire::Key("nominalConcurrencyShares"),
                Shape::Scalar(Scalar::Integer),
                "`nominalConcurrencyShares` (NCS) contributes to the computation of the NominalConcurrencyLimit (NominalCL) of this level.",
            )
        },
    ],
};
/// `flowcontrol.v1.FlowDistinguisherMethod`
pub static FLOW_DISTINGUISHER_METHOD: Block = Block {
    description: "FlowDistinguisherMethod specifies the method of a flow distinguisher.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "`type` is the type of flow distinguisher method The supported types are \"ByUser\" and \"ByNamespace\".",
            )
        },
    ],
};
/// `flowcontrol.v1.FlowSchemaCondition`
pub static FLOW_SCHEMA_CONDITION: Block = Block {
    description: "FlowSchemaCondition describes conditions for a FlowSchema.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_transition_time",
                Wire::Key("lastTransitionTime"),
                Shape::Scalar(Scalar::String),
                "`lastTransitionTime` is the last time the condition transitioned from one status to another.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "`message` is a human-readable message indicating details about last transition.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "reason",
                Wire::Key("reason"),
                Shape::Scalar(Scalar::String),
                "`reason` is a unique, one-word, CamelCase reason for the condition's last transition.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::String),
                "`status` is the status of the condition.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "`type` is the type of the condition.",
            )
        },
    ],
};
/// `flowcontrol.v1.FlowSchemaSpec`
pub static FLOW_SCHEMA_SPEC: Block = Block {
    description: "FlowSchemaSpec describes how the FlowSchema's specification looks like.",
    fields: &[
        Field::new(
            "distinguisher_method",
            Wire::Key("distinguisherMethod"),
            Shape::Nested(Nested::new(&FLOW_DISTINGUISHER_METHOD, Nesting::One)),
            "`distinguisherMethod` defines how to compute the flow distinguisher for requests that match this schema. `nil` specifies that the distinguisher is disabled and thus will always be the empty string.",
        ),
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::Int(1000)),
            ..Field::new(
                "matching_precedence",
                Wire::Key("matchingPrecedence"),
                Shape::Scalar(Scalar::Integer),
                "`matchingPrecedence` is used to choose among the FlowSchemas that match a given request.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "priority_level_configuration",
                Wire::Key("priorityLevelConfiguration"),
                Shape::Nested(
                    Nested::new(&PRIORITY_LEVEL_CONFIGURATION_REFERENCE, Nesting::One),
                ),
                "`priorityLevelConfiguration` should reference a PriorityLevelConfiguration in the cluster.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "rule",
                Wire::Key("rules"),
                Shape::Nested(Nested::new(&POLICY_RULES_WITH_SUBJECTS, Nesting::List)),
                "`rules` describes which requests will match this flow schema.",
            )
        },
    ],
};
/// `flowcontrol.v1.FlowSchemaStatus`
pub static FLOW_SCHEMA_STATUS: Block = Block {
    description: "FlowSchemaStatus represents the current state of a FlowSchema.",
    fields: &[
        Field::new(
            "condition",
            Wire::Key("conditions"),
            Shape::Nested(Nested {
                keys: &["type"],
                ..Nested::new(&FLOW_SCHEMA_CONDITION, Nesting::List)
            }),
            "`conditions` is a list of the current states of FlowSchema.",
        ),
    ],
};
/// `flowcontrol.v1.GroupSubject`
pub static GROUP_SUBJECT: Block = Block {
    description: "GroupSubject holds detailed information for group-kind subject.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is the user group that matches, or \"*\" to match all user groups.",
            )
        },
    ],
};
/// `flowcontrol.v1.LimitResponse`
pub static LIMIT_RESPONSE: Block = Block {
    description: "LimitResponse defines how to handle requests that can not be executed right now.",
    fields: &[
        Field::new(
            "queuing",
            Wire::Key("queuing"),
            Shape::Nested(Nested::new(&QUEUING_CONFIGURATION, Nesting::One)),
            "`queuing` holds the configuration parameters for queuing.",
        ),
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "`type` is \"Queue\" or \"Reject\". \"Queue\" means that requests that can not be executed upon arrival are held in a queue until they can be executed or a queuing limit is reached. \"Reject\" means that requests that can not be executed upon arrival are rejected.",
            )
        },
    ],
};
/// `flowcontrol.v1.LimitedPriorityLevelConfiguration`
pub static LIMITED_PRIORITY_LEVEL_CONFIGURATION: Block = Block {
    description: "LimitedPriorityLevelConfiguration specifies how to handle requests that are subject to limits.",
    fields: &[
        Field {
            since: 26,
            ..Field::new(
                "borrowing_limit_percent",
                Wire::Key("borrowingLimitPercent"),
                Shape::Scalar(Scalar::Integer),
                "`borrowingLimitPercent`, if present, configures a limit on how many seats this priority level can borrow from other priority levels.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            since: 26,
            default: Some(Literal::Int(0)),
            ..Field::new(
                "lendable_percent",
                Wire::Key("lendablePercent"),
                Shape::Scalar(Scalar::Integer),
                "`lendablePercent` prescribes the fraction of the level's NominalCL that can be borrowed by other priority levels.",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "limit_response",
                Wire::Key("limitResponse"),
                Shape::Nested(Nested::new(&LIMIT_RESPONSE, Nesting::One)),
                "`limitResponse` indicates what to do with requests that can not be executed right now",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Int(30)),
            ..Field::new(
                "nominal_concurrency_shares",
                Wire::Key("nominalConcurrencyShares"),
                Shape::Scalar(Scalar::Integer),
                "`nominalConcurrencyShares` (NCS) contributes to the computation of the NominalConcurrencyLimit (NominalCL) of this level.",
            )
        },
    ],
};
/// `flowcontrol.v1.NonResourcePolicyRule`
pub static NON_RESOURCE_POLICY_RULE: Block = Block {
    description: "NonResourcePolicyRule is a predicate that matches non-resource requests according to their verb and the target non-resource URL.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "non_resource_urls",
                Wire::Key("nonResourceURLs"),
                Shape::List(Scalar::String),
                "`nonResourceURLs` is a set of url prefixes that a user should have access to and may not be empty.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "verbs",
                Wire::Key("verbs"),
                Shape::List(Scalar::String),
                "`verbs` is a list of matching verbs and may not be empty. \"*\" matches all verbs.",
            )
        },
    ],
};
/// `flowcontrol.v1.PolicyRulesWithSubjects`
pub static POLICY_RULES_WITH_SUBJECTS: Block = Block {
    description: "PolicyRulesWithSubjects prescribes a test that applies to a request to an apiserver.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "non_resource_rule",
                Wire::Key("nonResourceRules"),
                Shape::Nested(Nested::new(&NON_RESOURCE_POLICY_RULE, Nesting::List)),
                "`nonResourceRules` is a list of NonResourcePolicyRules that identify matching requests according to their verb and the target non-resource URL.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "resource_rule",
                Wire::Key("resourceRules"),
                Shape::Nested(Nested::new(&RESOURCE_POLICY_RULE, Nesting::List)),
                "`resourceRules` is a slice of ResourcePolicyRules that identify matching requests according to their verb and the target resource.",
            )
        },
        Field {
            usage: Usage::Required,
            atomic: true,
            ..Field::new(
                "subject",
                Wire::Key("subjects"),
                Shape::Nested(Nested::new(&SUBJECT, Nesting::List)),
                "subjects is the list of normal user, serviceaccount, or group that this rule cares about.",
            )
        },
    ],
};
/// `flowcontrol.v1.PriorityLevelConfigurationCondition`
pub static PRIORITY_LEVEL_CONFIGURATION_CONDITION: Block = Block {
    description: "PriorityLevelConfigurationCondition defines the condition of priority level.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_transition_time",
                Wire::Key("lastTransitionTime"),
                Shape::Scalar(Scalar::String),
                "`lastTransitionTime` is the last time the condition transitioned from one status to another.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "`message` is a human-readable message indicating details about last transition.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "reason",
                Wire::Key("reason"),
                Shape::Scalar(Scalar::String),
                "`reason` is a unique, one-word, CamelCase reason for the condition's last transition.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::String),
                "`status` is the status of the condition.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "`type` is the type of the condition.",
            )
        },
    ],
};
/// `flowcontrol.v1.PriorityLevelConfigurationReference`
pub static PRIORITY_LEVEL_CONFIGURATION_REFERENCE: Block = Block {
    description: "PriorityLevelConfigurationReference contains information that points to the \"request-priority\" being used.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "`name` is the name of the priority level configuration being referenced Required.",
            )
        },
    ],
};
/// `flowcontrol.v1.PriorityLevelConfigurationSpec`
pub static PRIORITY_LEVEL_CONFIGURATION_SPEC: Block = Block {
    description: "PriorityLevelConfigurationSpec specifies the configuration of a priority level.",
    fields: &[
        Field {
            since: 28,
            ..Field::new(
                "exempt",
                Wire::Key("exempt"),
                Shape::Nested(
                    Nested::new(&EXEMPT_PRIORITY_LEVEL_CONFIGURATION, Nesting::One),
                ),
                "`exempt` specifies how requests are handled for an exempt priority level.",
            )
        },
        Field::new(
            "limited",
            Wire::Key("limited"),
            Shape::Nested(
                Nested::new(&LIMITED_PRIORITY_LEVEL_CONFIGURATION, Nesting::One),
            ),
            "`limited` specifies how requests are handled for a Limited priority level.",
        ),
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "`type` indicates whether this priority level is subject to limitation on request execution.  A value of `\"Exempt\"` means that requests of this priority level are not subject to a limit (and thus are never queued) and do not detract from the capacity made available to other priority levels.  A value of `\"Limited\"` means that (a) requests of this priority level _are_ subject to limits and (b) some of the server's limited capacity is made available exclusively to this priority level.",
            )
        },
    ],
};
/// `flowcontrol.v1.PriorityLevelConfigurationStatus`
pub static PRIORITY_LEVEL_CONFIGURATION_STATUS: Block = Block {
    description: "PriorityLevelConfigurationStatus represents the current state of a \"request-priority\".",
    fields: &[
        Field::new(
            "condition",
            Wire::Key("conditions"),
            Shape::Nested(Nested {
                keys: &["type"],
                ..Nested::new(&PRIORITY_LEVEL_CONFIGURATION_CONDITION, Nesting::List)
            }),
            "`conditions` is the current state of \"request-priority\".",
        ),
    ],
};
/// `flowcontrol.v1.QueuingConfiguration`
pub static QUEUING_CONFIGURATION: Block = Block {
    description: "QueuingConfiguration holds the configuration parameters for queuing",
    fields: &[
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::Int(8)),
            ..Field::new(
                "hand_size",
                Wire::Key("handSize"),
                Shape::Scalar(Scalar::Integer),
                "`handSize` is a small positive number that configures the shuffle sharding of requests into queues.  When enqueuing a request at this priority level the request's flow identifier (a string pair) is hashed and the hash value is used to shuffle the list of queues and deal a hand of the size specified here.  The request is put into one of the shortest queues in that hand. `handSize` must be no larger than `queues`, and should be significantly smaller (so that a few heavy flows do not saturate most of the queues).  See the user-facing documentation for more extensive guidance on setting this field.  This field has a default value of 8.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::Int(50)),
            ..Field::new(
                "queue_length_limit",
                Wire::Key("queueLengthLimit"),
                Shape::Scalar(Scalar::Integer),
                "`queueLengthLimit` is the maximum number of requests allowed to be waiting in a given queue of this priority level at a time; excess requests are rejected.  This value must be positive.  If not specified, it will be defaulted to 50.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::Int(64)),
            ..Field::new(
                "queues",
                Wire::Key("queues"),
                Shape::Scalar(Scalar::Integer),
                "`queues` is the number of queues for this priority level.",
            )
        },
    ],
};
/// `flowcontrol.v1.ResourcePolicyRule`
pub static RESOURCE_POLICY_RULE: Block = Block {
    description: "ResourcePolicyRule is a predicate that matches some resource requests, testing the request's verb and the target resource.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "api_groups",
                Wire::Key("apiGroups"),
                Shape::List(Scalar::String),
                "`apiGroups` is a list of matching API groups and may not be empty. \"*\" matches all API groups and, if present, must be the only entry.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "cluster_scope",
                Wire::Key("clusterScope"),
                Shape::Scalar(Scalar::Bool),
                "`clusterScope` indicates whether to match requests that do not specify a namespace (which happens either because the resource is not namespaced or the request targets all namespaces).",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "namespaces",
                Wire::Key("namespaces"),
                Shape::List(Scalar::String),
                "`namespaces` is a list of target namespaces that restricts matches.  A request that specifies a target namespace matches only if either (a) this list contains that target namespace or (b) this list contains \"*\".  Note that \"*\" matches any specified namespace but does not match a request that _does not specify_ a namespace (see the `clusterScope` field for that).",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "resources",
                Wire::Key("resources"),
                Shape::List(Scalar::String),
                "`resources` is a list of matching resources (i.e., lowercase and plural) with, if desired, subresource.  For example, [ \"services\", \"nodes/status\" ].  This list may not be empty. \"*\" matches all resources and, if present, must be the only entry.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "verbs",
                Wire::Key("verbs"),
                Shape::List(Scalar::String),
                "`verbs` is a list of matching verbs and may not be empty. \"*\" matches all verbs and, if present, must be the only entry.",
            )
        },
    ],
};
/// `flowcontrol.v1.ServiceAccountSubject`
pub static SERVICE_ACCOUNT_SUBJECT: Block = Block {
    description: "ServiceAccountSubject holds detailed information for service-account-kind subject.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "`name` is the name of matching ServiceAccount objects, or \"*\" to match regardless of name.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "namespace",
                Wire::Key("namespace"),
                Shape::Scalar(Scalar::String),
                "`namespace` is the namespace of matching ServiceAccount objects.",
            )
        },
    ],
};
/// `flowcontrol.v1.Subject`
pub static SUBJECT: Block = Block {
    description: "Subject matches the originator of a request, as identified by the request authentication system.",
    fields: &[
        Field::new(
            "group",
            Wire::Key("group"),
            Shape::Nested(Nested::new(&GROUP_SUBJECT, Nesting::One)),
            "`group` matches based on user group name.",
        ),
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "kind",
                Wire::Key("kind"),
                Shape::Scalar(Scalar::String),
                "`kind` indicates which one of the other fields is non-empty.",
            )
        },
        Field::new(
            "service_account",
            Wire::Key("serviceAccount"),
            Shape::Nested(Nested::new(&SERVICE_ACCOUNT_SUBJECT, Nesting::One)),
            "`serviceAccount` matches ServiceAccounts.",
        ),
        Field::new(
            "user",
            Wire::Key("user"),
            Shape::Nested(Nested::new(&USER_SUBJECT, Nesting::One)),
            "`user` matches based on username.",
        ),
    ],
};
/// `flowcontrol.v1.UserSubject`
pub static USER_SUBJECT: Block = Block {
    description: "UserSubject holds detailed information for user-kind subject.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "`name` is the username that matches, or \"*\" to match all usernames.",
            )
        },
    ],
};
