// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `admissionregistration.v1.ApplyConfiguration`
pub static APPLY_CONFIGURATION: Block = Block {
    description: "ApplyConfiguration defines the desired configuration values of an object.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "expression",
                Wire::Key("expression"),
                Shape::Scalar(Scalar::String),
                "expression will be evaluated by CEL to create an apply configuration. ref: https://github.com/google/cel-spec",
            )
        },
    ],
};
/// `admissionregistration.v1.AuditAnnotation/attributes`
pub static AUDIT_ANNOTATION__ATTRIBUTES: Block = Block {
    description: "AuditAnnotation describes how to produce an audit annotation for an API request.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "key",
                Wire::Key("key"),
                Shape::Scalar(Scalar::String),
                "key specifies the audit annotation key.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "value_expression",
                Wire::Key("valueExpression"),
                Shape::Scalar(Scalar::String),
                "valueExpression represents the expression which is evaluated by CEL to produce an audit annotation value.",
            )
        },
    ],
};
/// `admissionregistration.v1.ExpressionWarning/attributes`
pub static EXPRESSION_WARNING__ATTRIBUTES: Block = Block {
    description: "ExpressionWarning is a warning information that targets a specific expression.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "field_ref",
                Wire::Key("fieldRef"),
                Shape::Scalar(Scalar::String),
                "fieldRef is the path to the field that refers to the expression.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "warning",
                Wire::Key("warning"),
                Shape::Scalar(Scalar::String),
                "warning contains the content of type checking information in a human-readable form.",
            )
        },
    ],
};
/// `admissionregistration.v1.JSONPatch`
pub static JSON_PATCH: Block = Block {
    description: "JSONPatch defines a JSON Patch.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "expression",
                Wire::Key("expression"),
                Shape::Scalar(Scalar::String),
                "expression will be evaluated by CEL to create a [JSON patch](https://jsonpatch.com/). ref: https://github.com/google/cel-spec",
            )
        },
    ],
};
/// `admissionregistration.v1.MatchCondition`
pub static MATCH_CONDITION: Block = Block {
    description: "MatchCondition represents a condition which must by fulfilled for a request to be sent to a webhook.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "expression",
                Wire::Key("expression"),
                Shape::Scalar(Scalar::String),
                "expression represents the expression which will be evaluated by CEL.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is an identifier for this match condition, used for strategic merging of MatchConditions, as well as providing an identifier for logging purposes.",
            )
        },
    ],
};
/// `admissionregistration.v1.MatchCondition/attributes`
pub static MATCH_CONDITION__ATTRIBUTES: Block = Block {
    description: "MatchCondition represents a condition which must by fulfilled for a request to be sent to a webhook.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "expression",
                Wire::Key("expression"),
                Shape::Scalar(Scalar::String),
                "expression represents the expression which will be evaluated by CEL.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is an identifier for this match condition, used for strategic merging of MatchConditions, as well as providing an identifier for logging purposes.",
            )
        },
    ],
};
/// `admissionregistration.v1.MatchResources`
pub static MATCH_RESOURCES: Block = Block {
    description: "MatchResources decides whether to run the admission control policy on an object based on whether it meets the match criteria.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "exclude_resource_rule",
                Wire::Key("excludeResourceRules"),
                Shape::Nested(Nested::new(&NAMED_RULE_WITH_OPERATIONS, Nesting::List)),
                "excludeResourceRules describes what operations on what resources/subresources the ValidatingAdmissionPolicy should not care about.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("Equivalent")),
            rules: &[Rule::KnownValues(&["Equivalent", "Exact"])],
            ..Field::new(
                "match_policy",
                Wire::Key("matchPolicy"),
                Shape::Scalar(Scalar::String),
                "matchPolicy defines how the \"MatchResources\" list is used to match incoming requests.",
            )
        },
        Field {
            unset: Unset::Implied,
            atomic: true,
            ..Field::new(
                "namespace_selector",
                Wire::Key("namespaceSelector"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::LABEL_SELECTOR, Nesting::One),
                ),
                "namespaceSelector decides whether to run the admission control policy on an object based on whether the namespace for that object matches the selector.",
            )
        },
        Field {
            unset: Unset::Implied,
            atomic: true,
            ..Field::new(
                "object_selector",
                Wire::Key("objectSelector"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::LABEL_SELECTOR, Nesting::One),
                ),
                "objectSelector decides whether to run the validation based on if the object has matching labels. objectSelector is evaluated against both the oldObject and newObject that would be sent to the cel validation, and is considered to match if either object matches the selector.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "resource_rule",
                Wire::Key("resourceRules"),
                Shape::Nested(Nested::new(&NAMED_RULE_WITH_OPERATIONS, Nesting::List)),
                "resourceRules describes what operations on what resources/subresources the ValidatingAdmissionPolicy matches.",
            )
        },
    ],
};
/// `admissionregistration.v1.MatchResources/attributes`
pub static MATCH_RESOURCES__ATTRIBUTES: Block = Block {
    description: "MatchResources decides whether to run the admission control policy on an object based on whether it meets the match criteria.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "exclude_resource_rules",
                Wire::Key("excludeResourceRules"),
                Shape::Nested(Nested {
                    is_attribute: true,
                    ..Nested::new(&NAMED_RULE_WITH_OPERATIONS__ATTRIBUTES, Nesting::List)
                }),
                "excludeResourceRules describes what operations on what resources/subresources the ValidatingAdmissionPolicy should not care about.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("Equivalent")),
            rules: &[Rule::KnownValues(&["Equivalent", "Exact"])],
            ..Field::new(
                "match_policy",
                Wire::Key("matchPolicy"),
                Shape::Scalar(Scalar::String),
                "matchPolicy defines how the \"MatchResources\" list is used to match incoming requests.",
            )
        },
        Field {
            unset: Unset::Implied,
            atomic: true,
            ..Field::new(
                "namespace_selector",
                Wire::Key("namespaceSelector"),
                Shape::Nested(Nested {
                    is_attribute: true,
                    ..Nested::new(
                        &super::api_meta_v1::LABEL_SELECTOR__ATTRIBUTES,
                        Nesting::Single,
                    )
                }),
                "namespaceSelector decides whether to run the admission control policy on an object based on whether the namespace for that object matches the selector.",
            )
        },
        Field {
            unset: Unset::Implied,
            atomic: true,
            ..Field::new(
                "object_selector",
                Wire::Key("objectSelector"),
                Shape::Nested(Nested {
                    is_attribute: true,
                    ..Nested::new(
                        &super::api_meta_v1::LABEL_SELECTOR__WRAPPED,
                        Nesting::Single,
                    )
                }),
                "objectSelector decides whether to run the validation based on if the object has matching labels. objectSelector is evaluated against both the oldObject and newObject that would be sent to the cel validation, and is considered to match if either object matches the selector.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "resource_rules",
                Wire::Key("resourceRules"),
                Shape::Nested(Nested {
                    is_attribute: true,
                    ..Nested::new(&NAMED_RULE_WITH_OPERATIONS__ATTRIBUTES, Nesting::List)
                }),
                "resourceRules describes what operations on what resources/subresources the ValidatingAdmissionPolicy matches.",
            )
        },
    ],
};
/// `admissionregistration.v1.MutatingAdmissionPolicyBindingSpec`
pub static MUTATING_ADMISSION_POLICY_BINDING_SPEC: Block = Block {
    description: "MutatingAdmissionPolicyBindingSpec defines the specification of the MutatingAdmissionPolicyBinding.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "match_resources",
                Wire::Key("matchResources"),
                Shape::Nested(Nested::new(&MATCH_RESOURCES, Nesting::One)),
                "matchResources limits what resources match this binding and may be mutated by it.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "param_ref",
                Wire::Key("paramRef"),
                Shape::Nested(Nested::new(&PARAM_REF, Nesting::One)),
                "paramRef specifies the parameter resource used to configure the admission control policy.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "policy_name",
                Wire::Key("policyName"),
                Shape::Scalar(Scalar::String),
                "policyName references a MutatingAdmissionPolicy name which the MutatingAdmissionPolicyBinding binds to.",
            )
        },
    ],
};
/// `admissionregistration.v1.MutatingAdmissionPolicySpec`
pub static MUTATING_ADMISSION_POLICY_SPEC: Block = Block {
    description: "MutatingAdmissionPolicySpec defines the desired behavior of the admission policy.",
    fields: &[
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("Fail")),
            ..Field::new(
                "failure_policy",
                Wire::Key("failurePolicy"),
                Shape::Scalar(Scalar::String),
                "failurePolicy defines how to handle failures for the admission policy.",
            )
        },
        Field::new(
            "match_condition",
            Wire::Key("matchConditions"),
            Shape::Nested(Nested {
                keys: &["name"],
                ..Nested::new(&MATCH_CONDITION, Nesting::List)
            }),
            "matchConditions is a list of conditions that must be met for a request to be validated.",
        ),
        Field {
            usage: Usage::Required,
            atomic: true,
            ..Field::new(
                "match_constraints",
                Wire::Key("matchConstraints"),
                Shape::Nested(Nested::new(&MATCH_RESOURCES, Nesting::One)),
                "matchConstraints specifies what resources this policy is designed to validate.",
            )
        },
        Field {
            usage: Usage::Required,
            atomic: true,
            ..Field::new(
                "mutation",
                Wire::Key("mutations"),
                Shape::Nested(Nested::new(&MUTATION, Nesting::List)),
                "mutations contain operations to perform on matching objects. mutations may not be empty; a minimum of one mutation is required. mutations are evaluated in order, and are reinvoked according to the reinvocationPolicy.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "param_kind",
                Wire::Key("paramKind"),
                Shape::Nested(Nested::new(&PARAM_KIND, Nesting::One)),
                "paramKind specifies the kind of resources used to parameterize this policy.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "reinvocation_policy",
                Wire::Key("reinvocationPolicy"),
                Shape::Scalar(Scalar::String),
                "reinvocationPolicy indicates whether mutations may be called multiple times per MutatingAdmissionPolicyBinding as part of a single admission evaluation.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "variable",
                Wire::Key("variables"),
                Shape::Nested(Nested::new(&VARIABLE, Nesting::List)),
                "variables contain definitions of variables that can be used in composition of other expressions.",
            )
        },
    ],
};
/// `admissionregistration.v1.MutatingWebhook`
pub static MUTATING_WEBHOOK: Block = Block {
    description: "MutatingWebhook describes an admission webhook and the resources and operations it applies to.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "admission_review_versions",
                Wire::Key("admissionReviewVersions"),
                Shape::List(Scalar::String),
                "admissionReviewVersions is an ordered list of preferred `AdmissionReview` versions the Webhook expects.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "client_config",
                Wire::Key("clientConfig"),
                Shape::Nested(Nested::new(&WEBHOOK_CLIENT_CONFIG, Nesting::One)),
                "clientConfig defines how to communicate with the hook.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("Fail")),
            rules: &[Rule::KnownValues(&["Fail", "Ignore"])],
            ..Field::new(
                "failure_policy",
                Wire::Key("failurePolicy"),
                Shape::Scalar(Scalar::String),
                "failurePolicy defines how unrecognized errors from the admission endpoint are handled - allowed values are Ignore or Fail.",
            )
        },
        Field {
            since: 27,
            ..Field::new(
                "match_condition",
                Wire::Key("matchConditions"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    ..Nested::new(&MATCH_CONDITION, Nesting::List)
                }),
                "matchConditions is a list of conditions that must be met for a request to be sent to this webhook.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("Equivalent")),
            rules: &[Rule::KnownValues(&["Equivalent", "Exact"])],
            ..Field::new(
                "match_policy",
                Wire::Key("matchPolicy"),
                Shape::Scalar(Scalar::String),
                "matchPolicy defines how the \"rules\" list is used to match incoming requests.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is the name of the admission webhook.",
            )
        },
        Field {
            unset: Unset::Implied,
            atomic: true,
            ..Field::new(
                "namespace_selector",
                Wire::Key("namespaceSelector"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::LABEL_SELECTOR, Nesting::One),
                ),
                "namespaceSelector decides whether to run the webhook on an object based on whether the namespace for that object matches the selector.",
            )
        },
        Field {
            unset: Unset::Implied,
            atomic: true,
            ..Field::new(
                "object_selector",
                Wire::Key("objectSelector"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::LABEL_SELECTOR, Nesting::One),
                ),
                "objectSelector decides whether to run the webhook based on if the object has matching labels. objectSelector is evaluated against both the oldObject and newObject that would be sent to the webhook, and is considered to match if either object matches the selector.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("Never")),
            ..Field::new(
                "reinvocation_policy",
                Wire::Key("reinvocationPolicy"),
                Shape::Scalar(Scalar::String),
                "reinvocationPolicy indicates whether this webhook should be called multiple times as part of a single admission evaluation.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "rule",
                Wire::Key("rules"),
                Shape::Nested(Nested::new(&RULE_WITH_OPERATIONS, Nesting::List)),
                "rules describes what operations on what resources/subresources the webhook cares about.",
            )
        },
        Field {
            zero: Zero::Unset,
            rules: &[Rule::KnownValues(&["None", "NoneOnDryRun", "Some", "Unknown"])],
            ..Field::new(
                "side_effects",
                Wire::Key("sideEffects"),
                Shape::Scalar(Scalar::String),
                "sideEffects states whether this webhook has side effects.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Int(10)),
            ..Field::new(
                "timeout_seconds",
                Wire::Key("timeoutSeconds"),
                Shape::Scalar(Scalar::Integer),
                "timeoutSeconds specifies the timeout for this webhook.",
            )
        },
    ],
};
/// `admissionregistration.v1.Mutation`
pub static MUTATION: Block = Block {
    description: "Mutation specifies the CEL expression which is used to apply the Mutation.",
    fields: &[
        Field::new(
            "apply_configuration",
            Wire::Key("applyConfiguration"),
            Shape::Nested(Nested::new(&APPLY_CONFIGURATION, Nesting::One)),
            "applyConfiguration defines the desired configuration values of an object.",
        ),
        Field::new(
            "json_patch",
            Wire::Key("jsonPatch"),
            Shape::Nested(Nested::new(&JSON_PATCH, Nesting::One)),
            "jsonPatch defines a [JSON patch](https://jsonpatch.com/) operation to perform a mutation to the object.",
        ),
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            rules: &[Rule::KnownValues(&["ApplyConfiguration", "JSONPatch"])],
            ..Field::new(
                "patch_type",
                Wire::Key("patchType"),
                Shape::Scalar(Scalar::String),
                "patchType indicates the patch strategy used.",
            )
        },
    ],
};
/// `admissionregistration.v1.NamedRuleWithOperations`
pub static NAMED_RULE_WITH_OPERATIONS: Block = Block {
    description: "NamedRuleWithOperations is a tuple of Operations and Resources with ResourceNames.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            atomic: true,
            rules: &[Rule::Needed],
            ..Field::new(
                "api_groups",
                Wire::Key("apiGroups"),
                Shape::List(Scalar::String),
                "apiGroups is the API groups the resources belong to. '*' is all groups.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            rules: &[Rule::Needed],
            ..Field::new(
                "api_versions",
                Wire::Key("apiVersions"),
                Shape::List(Scalar::String),
                "apiVersions is the API versions the resources belong to. '*' is all versions.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            rules: &[
                Rule::KnownValues(&["*", "CONNECT", "CREATE", "DELETE", "UPDATE"]),
                Rule::Needed,
            ],
            ..Field::new(
                "operations",
                Wire::Key("operations"),
                Shape::List(Scalar::String),
                "operations is the operations the admission hook cares about - CREATE, UPDATE, DELETE, CONNECT or * for all of those operations and any future admission operations that are added.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "resource_names",
                Wire::Key("resourceNames"),
                Shape::List(Scalar::String),
                "resourceNames is an optional white list of names that the rule applies to.  An empty set means that everything is allowed.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            rules: &[Rule::Needed],
            ..Field::new(
                "resources",
                Wire::Key("resources"),
                Shape::List(Scalar::String),
                "resources is a list of resources this rule applies to.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("*")),
            ..Field::new(
                "scope",
                Wire::Key("scope"),
                Shape::Scalar(Scalar::String),
                "scope specifies the scope of this rule.",
            )
        },
    ],
};
/// `admissionregistration.v1.NamedRuleWithOperations/attributes`
pub static NAMED_RULE_WITH_OPERATIONS__ATTRIBUTES: Block = Block {
    description: "NamedRuleWithOperations is a tuple of Operations and Resources with ResourceNames.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            atomic: true,
            rules: &[Rule::Needed],
            ..Field::new(
                "api_groups",
                Wire::Key("apiGroups"),
                Shape::List(Scalar::String),
                "apiGroups is the API groups the resources belong to. '*' is all groups.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            rules: &[Rule::Needed],
            ..Field::new(
                "api_versions",
                Wire::Key("apiVersions"),
                Shape::List(Scalar::String),
                "apiVersions is the API versions the resources belong to. '*' is all versions.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            rules: &[
                Rule::KnownValues(&["*", "CONNECT", "CREATE", "DELETE", "UPDATE"]),
                Rule::Needed,
            ],
            ..Field::new(
                "operations",
                Wire::Key("operations"),
                Shape::List(Scalar::String),
                "operations is the operations the admission hook cares about - CREATE, UPDATE, DELETE, CONNECT or * for all of those operations and any future admission operations that are added.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "resource_names",
                Wire::Key("resourceNames"),
                Shape::List(Scalar::String),
                "resourceNames is an optional white list of names that the rule applies to.  An empty set means that everything is allowed.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            rules: &[Rule::Needed],
            ..Field::new(
                "resources",
                Wire::Key("resources"),
                Shape::List(Scalar::String),
                "resources is a list of resources this rule applies to.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("*")),
            ..Field::new(
                "scope",
                Wire::Key("scope"),
                Shape::Scalar(Scalar::String),
                "scope specifies the scope of this rule.",
            )
        },
    ],
};
/// `admissionregistration.v1.ParamKind`
pub static PARAM_KIND: Block = Block {
    description: "ParamKind is a tuple of Group Kind and Version.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            rules: &[Rule::Needed],
            ..Field::new(
                "api_version",
                Wire::Key("apiVersion"),
                Shape::Scalar(Scalar::String),
                "apiVersion is the API group version the resources belong to.",
            )
        },
        Field {
            zero: Zero::Omitted,
            rules: &[Rule::Needed],
            ..Field::new(
                "kind",
                Wire::Key("kind"),
                Shape::Scalar(Scalar::String),
                "kind is the API kind the resources belong to.",
            )
        },
    ],
};
/// `admissionregistration.v1.ParamKind/attributes`
pub static PARAM_KIND__ATTRIBUTES: Block = Block {
    description: "ParamKind is a tuple of Group Kind and Version.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            rules: &[Rule::Needed],
            ..Field::new(
                "api_version",
                Wire::Key("apiVersion"),
                Shape::Scalar(Scalar::String),
                "apiVersion is the API group version the resources belong to.",
            )
        },
        Field {
            zero: Zero::Omitted,
            rules: &[Rule::Needed],
            ..Field::new(
                "kind",
                Wire::Key("kind"),
                Shape::Scalar(Scalar::String),
                "kind is the API kind the resources belong to.",
            )
        },
    ],
};
/// `admissionregistration.v1.ParamRef`
pub static PARAM_REF: Block = Block {
    description: "ParamRef describes how to locate the params to be used as input to expressions of rules applied by a policy binding.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is the name of the resource being referenced.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "namespace",
                Wire::Key("namespace"),
                Shape::Scalar(Scalar::String),
                "namespace is the namespace of the referenced resource.",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 28,
            rules: &[Rule::Needed],
            ..Field::new(
                "parameter_not_found_action",
                Wire::Key("parameterNotFoundAction"),
                Shape::Scalar(Scalar::String),
                "parameterNotFoundAction controls the behavior of the binding when the resource exists, and name or selector is valid, but there are no parameters matched by the binding.",
            )
        },
        Field {
            atomic: true,
            since: 28,
            ..Field::new(
                "selector",
                Wire::Key("selector"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::LABEL_SELECTOR, Nesting::One),
                ),
                "selector can be used to match multiple param objects based on their labels.",
            )
        },
    ],
};
/// `admissionregistration.v1.RuleWithOperations`
pub static RULE_WITH_OPERATIONS: Block = Block {
    description: "RuleWithOperations is a tuple of Operations and Resources.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            atomic: true,
            rules: &[Rule::Needed],
            ..Field::new(
                "api_groups",
                Wire::Key("apiGroups"),
                Shape::List(Scalar::String),
                "apiGroups is the API groups the resources belong to. '*' is all groups.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            rules: &[Rule::Needed],
            ..Field::new(
                "api_versions",
                Wire::Key("apiVersions"),
                Shape::List(Scalar::String),
                "apiVersions is the API versions the resources belong to. '*' is all versions.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            rules: &[
                Rule::KnownValues(&["*", "CONNECT", "CREATE", "DELETE", "UPDATE"]),
                Rule::Needed,
            ],
            ..Field::new(
                "operations",
                Wire::Key("operations"),
                Shape::List(Scalar::String),
                "operations is the operations the admission hook cares about - CREATE, UPDATE, DELETE, CONNECT or * for all of those operations and any future admission operations that are added.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            rules: &[Rule::Needed],
            ..Field::new(
                "resources",
                Wire::Key("resources"),
                Shape::List(Scalar::String),
                "resources is a list of resources this rule applies to.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("*")),
            ..Field::new(
                "scope",
                Wire::Key("scope"),
                Shape::Scalar(Scalar::String),
                "scope specifies the scope of this rule.",
            )
        },
    ],
};
/// `admissionregistration.v1.ServiceReference`
pub static SERVICE_REFERENCE: Block = Block {
    description: "ServiceReference holds a reference to Service.legacy.k8s.io",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is the name of the service.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "namespace",
                Wire::Key("namespace"),
                Shape::Scalar(Scalar::String),
                "namespace is the namespace of the service.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "path",
                Wire::Key("path"),
                Shape::Scalar(Scalar::String),
                "path is an optional URL path which will be sent in any request to this service.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Int(443)),
            ..Field::new(
                "port",
                Wire::Key("port"),
                Shape::Scalar(Scalar::Integer),
                "port is the port on the service that hosts the webhook.",
            )
        },
    ],
};
/// `admissionregistration.v1.TypeChecking/attributes`
pub static TYPE_CHECKING__ATTRIBUTES: Block = Block {
    description: "TypeChecking contains results of type checking the expressions in the ValidatingAdmissionPolicy",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "expression_warnings",
                Wire::Key("expressionWarnings"),
                Shape::Nested(Nested {
                    is_attribute: true,
                    ..Nested::new(&EXPRESSION_WARNING__ATTRIBUTES, Nesting::List)
                }),
                "expressionWarnings contains the type checking warnings for each expression.",
            )
        },
    ],
};
/// `admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec`
pub static VALIDATING_ADMISSION_POLICY_BINDING_SPEC: Block = Block {
    description: "ValidatingAdmissionPolicyBindingSpec is the specification of the ValidatingAdmissionPolicyBinding.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "match_resources",
                Wire::Key("matchResources"),
                Shape::Nested(Nested::new(&MATCH_RESOURCES, Nesting::One)),
                "matchResources declares what resources match this binding and will be validated by it.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "param_ref",
                Wire::Key("paramRef"),
                Shape::Nested(Nested::new(&PARAM_REF, Nesting::One)),
                "paramRef specifies the parameter resource used to configure the admission control policy.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "policy_name",
                Wire::Key("policyName"),
                Shape::Scalar(Scalar::String),
                "policyName references a ValidatingAdmissionPolicy name which the ValidatingAdmissionPolicyBinding binds to.",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 27,
            rules: &[Rule::KnownValues(&["Audit", "Deny", "Warn"]), Rule::Needed],
            ..Field::new(
                "validation_actions",
                Wire::Key("validationActions"),
                Shape::List(Scalar::String),
                "validationActions declares how Validations of the referenced ValidatingAdmissionPolicy are enforced.",
            )
        },
    ],
};
/// `admissionregistration.v1.ValidatingAdmissionPolicySpec/attributes`
pub static VALIDATING_ADMISSION_POLICY_SPEC__ATTRIBUTES: Block = Block {
    description: "ValidatingAdmissionPolicySpec is the specification of the desired behavior of the AdmissionPolicy.",
    fields: &[
        Field {
            atomic: true,
            since: 27,
            ..Field::new(
                "audit_annotations",
                Wire::Key("auditAnnotations"),
                Shape::Nested(Nested {
                    is_attribute: true,
                    ..Nested::new(&AUDIT_ANNOTATION__ATTRIBUTES, Nesting::List)
                }),
                "auditAnnotations contains CEL expressions which are used to produce audit annotations for the audit event of the API request. validations and auditAnnotations may not both be empty; a least one of validations or auditAnnotations is required.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("Fail")),
            rules: &[Rule::KnownValues(&["Fail", "Ignore"])],
            ..Field::new(
                "failure_policy",
                Wire::Key("failurePolicy"),
                Shape::Scalar(Scalar::String),
                "failurePolicy defines how to handle failures for the admission policy.",
            )
        },
        Field {
            since: 27,
            ..Field::new(
                "match_conditions",
                Wire::Key("matchConditions"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    is_attribute: true,
                    ..Nested::new(&MATCH_CONDITION__ATTRIBUTES, Nesting::List)
                }),
                "matchConditions is a list of conditions that must be met for a request to be validated.",
            )
        },
        Field {
            atomic: true,
            rules: &[Rule::Needed],
            ..Field::new(
                "match_constraints",
                Wire::Key("matchConstraints"),
                Shape::Nested(Nested {
                    is_attribute: true,
                    ..Nested::new(&MATCH_RESOURCES__ATTRIBUTES, Nesting::Single)
                }),
                "matchConstraints specifies what resources this policy is designed to validate.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "param_kind",
                Wire::Key("paramKind"),
                Shape::Nested(Nested {
                    is_attribute: true,
                    ..Nested::new(&PARAM_KIND__ATTRIBUTES, Nesting::Single)
                }),
                "paramKind specifies the kind of resources used to parameterize this policy.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "validations",
                Wire::Key("validations"),
                Shape::Nested(Nested {
                    is_attribute: true,
                    ..Nested::new(&VALIDATION__ATTRIBUTES, Nesting::List)
                }),
                "validations contain CEL expressions which is used to apply the validation.",
            )
        },
        Field {
            since: 28,
            ..Field::new(
                "variables",
                Wire::Key("variables"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    is_attribute: true,
                    ..Nested::new(&VARIABLE__ATTRIBUTES, Nesting::List)
                }),
                "variables contain definitions of variables that can be used in composition of other expressions.",
            )
        },
    ],
};
/// `admissionregistration.v1.ValidatingAdmissionPolicyStatus/attributes`
pub static VALIDATING_ADMISSION_POLICY_STATUS__ATTRIBUTES: Block = Block {
    description: "ValidatingAdmissionPolicyStatus represents the status of an admission validation policy.",
    fields: &[
        Field::new(
            "conditions",
            Wire::Key("conditions"),
            Shape::Nested(Nested {
                keys: &["type"],
                is_attribute: true,
                ..Nested::new(&super::api_meta_v1::CONDITION__ATTRIBUTES, Nesting::List)
            }),
            "conditions represent the latest available observations of a policy's current state.",
        ),
        Field::new(
            "observed_generation",
            Wire::Key("observedGeneration"),
            Shape::Scalar(Scalar::Integer),
            "observedGeneration is the generation observed by the controller.",
        ),
        Field::new(
            "type_checking",
            Wire::Key("typeChecking"),
            Shape::Nested(Nested {
                is_attribute: true,
                ..Nested::new(&TYPE_CHECKING__ATTRIBUTES, Nesting::Single)
            }),
            "typeChecking contains the results of type checking for each expression.",
        ),
    ],
};
/// `admissionregistration.v1.ValidatingWebhook`
pub static VALIDATING_WEBHOOK: Block = Block {
    description: "ValidatingWebhook describes an admission webhook and the resources and operations it applies to.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "admission_review_versions",
                Wire::Key("admissionReviewVersions"),
                Shape::List(Scalar::String),
                "admissionReviewVersions is an ordered list of preferred `AdmissionReview` versions the Webhook expects.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "client_config",
                Wire::Key("clientConfig"),
                Shape::Nested(Nested::new(&WEBHOOK_CLIENT_CONFIG, Nesting::One)),
                "clientConfig defines how to communicate with the hook.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("Fail")),
            rules: &[Rule::KnownValues(&["Fail", "Ignore"])],
            ..Field::new(
                "failure_policy",
                Wire::Key("failurePolicy"),
                Shape::Scalar(Scalar::String),
                "failurePolicy defines how unrecognized errors from the admission endpoint are handled - allowed values are Ignore or Fail.",
            )
        },
        Field {
            since: 27,
            ..Field::new(
                "match_condition",
                Wire::Key("matchConditions"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    ..Nested::new(&MATCH_CONDITION, Nesting::List)
                }),
                "matchConditions is a list of conditions that must be met for a request to be sent to this webhook.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("Equivalent")),
            rules: &[Rule::KnownValues(&["Equivalent", "Exact"])],
            ..Field::new(
                "match_policy",
                Wire::Key("matchPolicy"),
                Shape::Scalar(Scalar::String),
                "matchPolicy defines how the \"rules\" list is used to match incoming requests.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is the name of the admission webhook.",
            )
        },
        Field {
            unset: Unset::Implied,
            atomic: true,
            ..Field::new(
                "namespace_selector",
                Wire::Key("namespaceSelector"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::LABEL_SELECTOR, Nesting::One),
                ),
                "namespaceSelector decides whether to run the webhook on an object based on whether the namespace for that object matches the selector.",
            )
        },
        Field {
            unset: Unset::Implied,
            atomic: true,
            ..Field::new(
                "object_selector",
                Wire::Key("objectSelector"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::LABEL_SELECTOR, Nesting::One),
                ),
                "objectSelector decides whether to run the webhook based on if the object has matching labels. objectSelector is evaluated against both the oldObject and newObject that would be sent to the webhook, and is considered to match if either object matches the selector.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "rule",
                Wire::Key("rules"),
                Shape::Nested(Nested::new(&RULE_WITH_OPERATIONS, Nesting::List)),
                "rules describes what operations on what resources/subresources the webhook cares about.",
            )
        },
        Field {
            zero: Zero::Unset,
            rules: &[Rule::KnownValues(&["None", "NoneOnDryRun", "Some", "Unknown"])],
            ..Field::new(
                "side_effects",
                Wire::Key("sideEffects"),
                Shape::Scalar(Scalar::String),
                "sideEffects states whether this webhook has side effects.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Int(10)),
            ..Field::new(
                "timeout_seconds",
                Wire::Key("timeoutSeconds"),
                Shape::Scalar(Scalar::Integer),
                "timeoutSeconds specifies the timeout for this webhook.",
            )
        },
    ],
};
/// `admissionregistration.v1.Validation/attributes`
pub static VALIDATION__ATTRIBUTES: Block = Block {
    description: "Validation specifies the CEL expression which is used to apply the validation.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "expression",
                Wire::Key("expression"),
                Shape::Scalar(Scalar::String),
                "expression represents the expression which will be evaluated by CEL. ref: https://github.com/google/cel-spec CEL expressions have access to the contents of the API request/response, organized into CEL variables as well as some other useful variables:",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "message represents the message displayed when validation fails.",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 27,
            ..Field::new(
                "message_expression",
                Wire::Key("messageExpression"),
                Shape::Scalar(Scalar::String),
                "messageExpression declares a CEL expression that evaluates to the validation failure message that is returned when this rule fails.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "reason",
                Wire::Key("reason"),
                Shape::Scalar(Scalar::String),
                "reason represents a machine-readable description of why this validation failed.",
            )
        },
    ],
};
/// `admissionregistration.v1.Variable`
pub static VARIABLE: Block = Block {
    description: "Variable is the definition of a variable that is used for composition.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "expression",
                Wire::Key("expression"),
                Shape::Scalar(Scalar::String),
                "expression is the expression that will be evaluated as the value of the variable.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is the name of the variable.",
            )
        },
    ],
};
/// `admissionregistration.v1.Variable/attributes`
pub static VARIABLE__ATTRIBUTES: Block = Block {
    description: "Variable is the definition of a variable that is used for composition.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "expression",
                Wire::Key("expression"),
                Shape::Scalar(Scalar::String),
                "expression is the expression that will be evaluated as the value of the variable.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is the name of the variable.",
            )
        },
    ],
};
/// `admissionregistration.v1.WebhookClientConfig`
pub static WEBHOOK_CLIENT_CONFIG: Block = Block {
    description: "WebhookClientConfig contains the information to make a TLS connection with the webhook",
    fields: &[
        Field {
            unset: Unset::Shared,
            zero: Zero::Unset,
            server_value: Some(ServerValue::Any),
            ..Field::new(
                "ca_bundle",
                Wire::Key("caBundle"),
                Shape::Scalar(Scalar::Base64Text),
                "caBundle is a PEM encoded CA bundle which will be used to validate the webhook's server certificate.",
            )
        },
        Field::new(
            "service",
            Wire::Key("service"),
            Shape::Nested(Nested::new(&SERVICE_REFERENCE, Nesting::One)),
            "service is a reference to the service for this webhook.",
        ),
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "url",
                Wire::Key("url"),
                Shape::Scalar(Scalar::String),
                "url gives the location of the webhook, in standard URL form (`scheme://host:port/path`).",
            )
        },
    ],
};
