// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `rbac.v1.AggregationRule`
pub static AGGREGATION_RULE: Block = Block {
    description: "AggregationRule describes how to locate ClusterRoles to aggregate into the ClusterRole",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "cluster_role_selectors",
                Wire::Key("clusterRoleSelectors"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::LABEL_SELECTOR, Nesting::List),
                ),
                "clusterRoleSelectors holds a list of selectors which will be used to find ClusterRoles and create the rules.",
            )
        },
    ],
};
/// `rbac.v1.PolicyRule`
pub static POLICY_RULE: Block = Block {
    description: "PolicyRule holds information that describes a policy rule, but does not contain information about who the rule applies to or which namespace the rule applies to.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "api_groups",
                Wire::Key("apiGroups"),
                Shape::List(Scalar::String),
                "apiGroups is the name of the APIGroup that contains the resources.  If multiple API groups are specified, any action requested against one of the enumerated resources in any API group will be allowed. \"\" represents the core API group and \"*\" represents all API groups.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "non_resource_urls",
                Wire::Key("nonResourceURLs"),
                Shape::List(Scalar::String),
                "nonResourceURLs is a set of partial urls that a user should have access to.  *s are allowed, but only as the full, final step in the path Since non-resource URLs are not namespaced, this field is only applicable for ClusterRoles referenced from a ClusterRoleBinding.",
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
            ..Field::new(
                "resources",
                Wire::Key("resources"),
                Shape::List(Scalar::String),
                "resources is a list of resources this rule applies to. '*' represents all resources.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "verbs",
                Wire::Key("verbs"),
                Shape::List(Scalar::String),
                "verbs is a list of Verbs that apply to ALL the ResourceKinds contained in this rule. '*' represents all verbs.",
            )
        },
    ],
};
/// `rbac.v1.PolicyRule/sets`
pub static POLICY_RULE__SETS: Block = Block {
    description: "PolicyRule holds information that describes a policy rule, but does not contain information about who the rule applies to or which namespace the rule applies to.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "api_groups",
                Wire::Key("apiGroups"),
                Shape::Set(Scalar::String),
                "apiGroups is the name of the APIGroup that contains the resources.  If multiple API groups are specified, any action requested against one of the enumerated resources in any API group will be allowed. \"\" represents the core API group and \"*\" represents all API groups.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "resource_names",
                Wire::Key("resourceNames"),
                Shape::Set(Scalar::String),
                "resourceNames is an optional white list of names that the rule applies to.  An empty set means that everything is allowed.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "resources",
                Wire::Key("resources"),
                Shape::Set(Scalar::String),
                "resources is a list of resources this rule applies to. '*' represents all resources.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "verbs",
                Wire::Key("verbs"),
                Shape::Set(Scalar::String),
                "verbs is a list of Verbs that apply to ALL the ResourceKinds contained in this rule. '*' represents all verbs.",
            )
        },
    ],
};
/// `rbac.v1.RoleRef`
pub static ROLE_REF: Block = Block {
    description: "RoleRef contains information that points to the role being used",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "api_group",
                Wire::Key("apiGroup"),
                Shape::Scalar(Scalar::String),
                "apiGroup is the group for the resource being referenced",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "kind",
                Wire::Key("kind"),
                Shape::Scalar(Scalar::String),
                "kind is the type of resource being referenced",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name is the name of resource being referenced",
            )
        },
    ],
};
/// `rbac.v1.Subject`
pub static SUBJECT: Block = Block {
    description: "Subject contains a reference to the object or user identities a role binding applies to.  This can either hold a direct API object reference, or a value for non-objects such as user and group names.",
    fields: &[
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            server_value: Some(ServerValue::Rule("subject_group")),
            ..Field::new(
                "api_group",
                Wire::Key("apiGroup"),
                Shape::Scalar(Scalar::String),
                "apiGroup holds the API group of the referenced subject.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "kind",
                Wire::Key("kind"),
                Shape::Scalar(Scalar::String),
                "kind of object being referenced.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name of the object being referenced.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            default: Some(Literal::String("default")),
            only_when: Some(Condition {
                field: "kind",
                one_of: &["ServiceAccount"],
            }),
            ..Field::new(
                "namespace",
                Wire::Key("namespace"),
                Shape::Scalar(Scalar::String),
                "namespace of the referenced object.  If the object kind is non-namespace, such as \"User\" or \"Group\", and this value is not empty the Authorizer should report an error.",
            )
        },
    ],
};
