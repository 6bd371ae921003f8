// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `meta.v1.Condition`
pub static CONDITION: Block = Block {
    description: "Condition contains details for one aspect of the current state of this API Resource.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "last_transition_time",
                Wire::Key("lastTransitionTime"),
                Shape::Scalar(Scalar::String),
                "lastTransitionTime is the last time the condition transitioned from one status to another.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "message is a human readable message indicating details about the transition.",
            )
        },
        Field::new(
            "observed_generation",
            Wire::Key("observedGeneration"),
            Shape::Scalar(Scalar::Integer),
            "observedGeneration represents the .metadata.generation that the condition was set based upon.",
        ),
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "reason",
                Wire::Key("reason"),
                Shape::Scalar(Scalar::String),
                "reason contains a programmatic identifier indicating the reason for the condition's last transition.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::String),
                "status of the condition, one of True, False, Unknown.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "type of condition in CamelCase or in foo.example.com/CamelCase.",
            )
        },
    ],
};
/// `meta.v1.Condition/attributes`
pub static CONDITION__ATTRIBUTES: Block = Block {
    description: "Condition contains details for one aspect of the current state of this API Resource.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "last_transition_time",
                Wire::Key("lastTransitionTime"),
                Shape::Scalar(Scalar::String),
                "lastTransitionTime is the last time the condition transitioned from one status to another.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "message is a human readable message indicating details about the transition.",
            )
        },
        Field::new(
            "observed_generation",
            Wire::Key("observedGeneration"),
            Shape::Scalar(Scalar::Integer),
            "observedGeneration represents the .metadata.generation that the condition was set based upon.",
        ),
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "reason",
                Wire::Key("reason"),
                Shape::Scalar(Scalar::String),
                "reason contains a programmatic identifier indicating the reason for the condition's last transition.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::String),
                "status of the condition, one of True, False, Unknown.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "type of condition in CamelCase or in foo.example.com/CamelCase.",
            )
        },
    ],
};
/// `meta.v1.GroupResource`
pub static GROUP_RESOURCE: Block = Block {
    description: "GroupResource specifies a Group and a Resource, but does not force a version.  This is useful for identifying concepts during lookup stages without having partially valid types",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new("group", Wire::Key("group"), Shape::Scalar(Scalar::String), "")
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "resource",
                Wire::Key("resource"),
                Shape::Scalar(Scalar::String),
                "",
            )
        },
    ],
};
/// `meta.v1.LabelSelector`
pub static LABEL_SELECTOR: Block = Block {
    description: "A label selector is a label query over a set of resources.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "match_expressions",
                Wire::Key("matchExpressions"),
                Shape::Nested(Nested::new(&LABEL_SELECTOR_REQUIREMENT, Nesting::List)),
                "matchExpressions is a list of label selector requirements.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "match_labels",
                Wire::Key("matchLabels"),
                Shape::Map(Scalar::String),
                "matchLabels is a map of {key,value} pairs.",
            )
        },
    ],
};
/// `meta.v1.LabelSelector/attributes`
pub static LABEL_SELECTOR__ATTRIBUTES: Block = Block {
    description: "A label selector is a label query over a set of resources.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "match_expressions",
                Wire::Key("matchExpressions"),
                Shape::Nested(Nested {
                    is_attribute: true,
                    ..Nested::new(&LABEL_SELECTOR_REQUIREMENT__ATTRIBUTES, Nesting::List)
                }),
                "matchExpressions is a list of label selector requirements.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "match_labels",
                Wire::Key("matchLabels"),
                Shape::Map(Scalar::String),
                "matchLabels is a map of {key,value} pairs.",
            )
        },
    ],
};
/// `meta.v1.LabelSelector/wrapped`
pub static LABEL_SELECTOR__WRAPPED: Block = Block {
    description: "A label selector is a label query over a set of resources.",
    fields: &[
        Field::new(
            "label_selector",
            Wire::Inline,
            Shape::Nested(Nested {
                is_attribute: true,
                ..Nested::new(&LABEL_SELECTOR__WRAPPED_LABEL_SELECTOR, Nesting::Single)
            }),
            "The labels that an object must have.",
        ),
    ],
};
/// `meta.v1.LabelSelector/wrapped_label_selector`
pub static LABEL_SELECTOR__WRAPPED_LABEL_SELECTOR: Block = Block {
    description: "The labels that an object must have.",
    fields: &[
        Field {
            atomic: true,
            ..Field::new(
                "match_expressions",
                Wire::Key("matchExpressions"),
                Shape::Nested(Nested {
                    is_attribute: true,
                    ..Nested::new(&LABEL_SELECTOR_REQUIREMENT__ATTRIBUTES, Nesting::List)
                }),
                "matchExpressions is a list of label selector requirements.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "match_labels",
                Wire::Key("matchLabels"),
                Shape::Map(Scalar::String),
                "matchLabels is a map of {key,value} pairs.",
            )
        },
    ],
};
/// `meta.v1.LabelSelectorRequirement`
pub static LABEL_SELECTOR_REQUIREMENT: Block = Block {
    description: "A label selector requirement is a selector that contains values, a key, and an operator that relates the key and values.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "key",
                Wire::Key("key"),
                Shape::Scalar(Scalar::String),
                "key is the label key that the selector applies to.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "operator",
                Wire::Key("operator"),
                Shape::Scalar(Scalar::String),
                "operator represents a key's relationship to a set of values.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "values",
                Wire::Key("values"),
                Shape::Set(Scalar::String),
                "values is an array of string values.",
            )
        },
    ],
};
/// `meta.v1.LabelSelectorRequirement/attributes`
pub static LABEL_SELECTOR_REQUIREMENT__ATTRIBUTES: Block = Block {
    description: "A label selector requirement is a selector that contains values, a key, and an operator that relates the key and values.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "key",
                Wire::Key("key"),
                Shape::Scalar(Scalar::String),
                "key is the label key that the selector applies to.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "operator",
                Wire::Key("operator"),
                Shape::Scalar(Scalar::String),
                "operator represents a key's relationship to a set of values.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "values",
                Wire::Key("values"),
                Shape::List(Scalar::String),
                "values is an array of string values.",
            )
        },
    ],
};
/// `meta.v1.ObjectMeta`
pub static OBJECT_META: Block = Block {
    description: "ObjectMeta is metadata that all persisted resources must have, which includes all objects users must create.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            key_filter: Some(KeyFilter::Annotations),
            ..Field::new(
                "annotations",
                Wire::Key("annotations"),
                Shape::Map(Scalar::String),
                "Annotations is an unstructured key value map stored with a resource that may be set by external tools to store and retrieve arbitrary metadata.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "creation_timestamp",
                Wire::Key("creationTimestamp"),
                Shape::Scalar(Scalar::String),
                "CreationTimestamp is a timestamp representing the server time when this object was created.",
            )
        },
        Field {
            usage: Usage::Output,
            ..Field::new(
                "deletion_grace_period_seconds",
                Wire::Key("deletionGracePeriodSeconds"),
                Shape::Scalar(Scalar::Integer),
                "Number of seconds allowed for this object to gracefully terminate before it will be removed from the system.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "deletion_timestamp",
                Wire::Key("deletionTimestamp"),
                Shape::Scalar(Scalar::String),
                "DeletionTimestamp is RFC 3339 date and time at which this resource will be deleted.",
            )
        },
        Field {
            unset: Unset::Shared,
            zero: Zero::Omitted,
            server_value: Some(ServerValue::Any),
            ..Field::new(
                "finalizers",
                Wire::Key("finalizers"),
                Shape::Set(Scalar::String),
                "Must be empty before the object is deleted from the registry.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "generate_name",
                Wire::Key("generateName"),
                Shape::Scalar(Scalar::String),
                "GenerateName is an optional prefix, used by the server, to generate a unique name ONLY IF the Name field has not been provided.",
            )
        },
        Field {
            usage: Usage::Output,
            ..Field::new(
                "generation",
                Wire::Key("generation"),
                Shape::Scalar(Scalar::Integer),
                "A sequence number representing a specific generation of the desired state.",
            )
        },
        Field {
            zero: Zero::Omitted,
            key_filter: Some(KeyFilter::Labels),
            ..Field::new(
                "labels",
                Wire::Key("labels"),
                Shape::Map(Scalar::String),
                "Map of string keys and values that can be used to organize and categorize (scope and select) objects.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name must be unique within a namespace.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "namespace",
                Wire::Key("namespace"),
                Shape::Scalar(Scalar::String),
                "Namespace defines the space within which each name must be unique.",
            )
        },
        Field {
            unset: Unset::Shared,
            server_value: Some(ServerValue::Any),
            ..Field::new(
                "owner_reference",
                Wire::Key("ownerReferences"),
                Shape::Nested(Nested {
                    keys: &["uid"],
                    ..Nested::new(&OWNER_REFERENCE, Nesting::List)
                }),
                "List of objects depended by this object.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "resource_version",
                Wire::Key("resourceVersion"),
                Shape::Scalar(Scalar::String),
                "An opaque value that represents the internal version of this object that can be used by clients to determine when objects have changed.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "uid",
                Wire::Key("uid"),
                Shape::Scalar(Scalar::String),
                "UID is the unique in time and space value for this object.",
            )
        },
    ],
};
/// `meta.v1.ObjectMeta/account`
pub static OBJECT_META__ACCOUNT: Block = Block {
    description: "ObjectMeta is metadata that all persisted resources must have, which includes all objects users must create.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            key_filter: Some(KeyFilter::Annotations),
            ..Field::new(
                "annotations",
                Wire::Key("annotations"),
                Shape::Map(Scalar::String),
                "Annotations is an unstructured key value map stored with a resource that may be set by external tools to store and retrieve arbitrary metadata.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "creation_timestamp",
                Wire::Key("creationTimestamp"),
                Shape::Scalar(Scalar::String),
                "CreationTimestamp is a timestamp representing the server time when this object was created.",
            )
        },
        Field {
            usage: Usage::Output,
            ..Field::new(
                "deletion_grace_period_seconds",
                Wire::Key("deletionGracePeriodSeconds"),
                Shape::Scalar(Scalar::Integer),
                "Number of seconds allowed for this object to gracefully terminate before it will be removed from the system.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "deletion_timestamp",
                Wire::Key("deletionTimestamp"),
                Shape::Scalar(Scalar::String),
                "DeletionTimestamp is RFC 3339 date and time at which this resource will be deleted.",
            )
        },
        Field {
            unset: Unset::Shared,
            zero: Zero::Omitted,
            server_value: Some(ServerValue::Any),
            ..Field::new(
                "finalizers",
                Wire::Key("finalizers"),
                Shape::Set(Scalar::String),
                "Must be empty before the object is deleted from the registry.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "generate_name",
                Wire::Key("generateName"),
                Shape::Scalar(Scalar::String),
                "GenerateName is an optional prefix, used by the server, to generate a unique name ONLY IF the Name field has not been provided.",
            )
        },
        Field {
            usage: Usage::Output,
            ..Field::new(
                "generation",
                Wire::Key("generation"),
                Shape::Scalar(Scalar::Integer),
                "A sequence number representing a specific generation of the desired state.",
            )
        },
        Field {
            zero: Zero::Omitted,
            key_filter: Some(KeyFilter::Labels),
            ..Field::new(
                "labels",
                Wire::Key("labels"),
                Shape::Map(Scalar::String),
                "Map of string keys and values that can be used to organize and categorize (scope and select) objects.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "The name of the service account.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            default: Some(Literal::String("default")),
            ..Field::new(
                "namespace",
                Wire::Key("namespace"),
                Shape::Scalar(Scalar::String),
                "Namespace defines the space within which each name must be unique.",
            )
        },
        Field {
            unset: Unset::Shared,
            server_value: Some(ServerValue::Any),
            ..Field::new(
                "owner_reference",
                Wire::Key("ownerReferences"),
                Shape::Nested(Nested {
                    keys: &["uid"],
                    ..Nested::new(&OWNER_REFERENCE, Nesting::List)
                }),
                "List of objects depended by this object.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "resource_version",
                Wire::Key("resourceVersion"),
                Shape::Scalar(Scalar::String),
                "An opaque value that represents the internal version of this object that can be used by clients to determine when objects have changed.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "uid",
                Wire::Key("uid"),
                Shape::Scalar(Scalar::String),
                "UID is the unique in time and space value for this object.",
            )
        },
    ],
};
/// `meta.v1.ObjectMeta/attributes`
pub static OBJECT_META__ATTRIBUTES: Block = Block {
    description: "ObjectMeta is metadata that all persisted resources must have, which includes all objects users must create.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            key_filter: Some(KeyFilter::Annotations),
            ..Field::new(
                "annotations",
                Wire::Key("annotations"),
                Shape::Map(Scalar::String),
                "Annotations is an unstructured key value map stored with a resource that may be set by external tools to store and retrieve arbitrary metadata.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "creation_timestamp",
                Wire::Key("creationTimestamp"),
                Shape::Scalar(Scalar::String),
                "CreationTimestamp is a timestamp representing the server time when this object was created.",
            )
        },
        Field {
            usage: Usage::Output,
            ..Field::new(
                "deletion_grace_period_seconds",
                Wire::Key("deletionGracePeriodSeconds"),
                Shape::Scalar(Scalar::Integer),
                "Number of seconds allowed for this object to gracefully terminate before it will be removed from the system.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "deletion_timestamp",
                Wire::Key("deletionTimestamp"),
                Shape::Scalar(Scalar::String),
                "DeletionTimestamp is RFC 3339 date and time at which this resource will be deleted.",
            )
        },
        Field {
            unset: Unset::Shared,
            zero: Zero::Omitted,
            server_value: Some(ServerValue::Any),
            ..Field::new(
                "finalizers",
                Wire::Key("finalizers"),
                Shape::Set(Scalar::String),
                "Must be empty before the object is deleted from the registry.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "generate_name",
                Wire::Key("generateName"),
                Shape::Scalar(Scalar::String),
                "GenerateName is an optional prefix, used by the server, to generate a unique name ONLY IF the Name field has not been provided.",
            )
        },
        Field {
            usage: Usage::Output,
            volatile: true,
            tolerated: true,
            ..Field::new(
                "generation",
                Wire::Key("generation"),
                Shape::Scalar(Scalar::Integer),
                "A sequence number representing a specific generation of the desired state.",
            )
        },
        Field {
            zero: Zero::Omitted,
            key_filter: Some(KeyFilter::Labels),
            ..Field::new(
                "labels",
                Wire::Key("labels"),
                Shape::Map(Scalar::String),
                "Map of string keys and values that can be used to organize and categorize (scope and select) objects.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Replace,
            server_value: Some(ServerValue::Never),
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name must be unique within a namespace.",
            )
        },
        Field {
            zero: Zero::Omitted,
            deprecated: Some("The kind is not namespaced."),
            ..Field::new(
                "namespace",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "Has no effect, because the kind is not namespaced.",
            )
        },
        Field {
            unset: Unset::Shared,
            server_value: Some(ServerValue::Any),
            ..Field::new(
                "owner_references",
                Wire::Key("ownerReferences"),
                Shape::Nested(Nested {
                    keys: &["uid"],
                    is_attribute: true,
                    ..Nested::new(&OWNER_REFERENCE__ATTRIBUTES, Nesting::List)
                }),
                "List of objects depended by this object.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            volatile: true,
            tolerated: true,
            ..Field::new(
                "resource_version",
                Wire::Key("resourceVersion"),
                Shape::Scalar(Scalar::String),
                "An opaque value that represents the internal version of this object that can be used by clients to determine when objects have changed.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            tolerated: true,
            ..Field::new(
                "uid",
                Wire::Key("uid"),
                Shape::Scalar(Scalar::String),
                "UID is the unique in time and space value for this object.",
            )
        },
    ],
};
/// `meta.v1.ObjectMeta/claim_template`
pub static OBJECT_META__CLAIM_TEMPLATE: Block = Block {
    description: "ObjectMeta is metadata that all persisted resources must have, which includes all objects users must create.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            key_filter: Some(KeyFilter::Annotations),
            ..Field::new(
                "annotations",
                Wire::Key("annotations"),
                Shape::Map(Scalar::String),
                "Annotations is an unstructured key value map stored with a resource that may be set by external tools to store and retrieve arbitrary metadata.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "creation_timestamp",
                Wire::Key("creationTimestamp"),
                Shape::Scalar(Scalar::String),
                "CreationTimestamp is a timestamp representing the server time when this object was created.",
            )
        },
        Field {
            usage: Usage::Output,
            ..Field::new(
                "deletion_grace_period_seconds",
                Wire::Key("deletionGracePeriodSeconds"),
                Shape::Scalar(Scalar::Integer),
                "Number of seconds allowed for this object to gracefully terminate before it will be removed from the system.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "deletion_timestamp",
                Wire::Key("deletionTimestamp"),
                Shape::Scalar(Scalar::String),
                "DeletionTimestamp is RFC 3339 date and time at which this resource will be deleted.",
            )
        },
        Field {
            unset: Unset::Shared,
            zero: Zero::Omitted,
            server_value: Some(ServerValue::Any),
            ..Field::new(
                "finalizers",
                Wire::Key("finalizers"),
                Shape::Set(Scalar::String),
                "Must be empty before the object is deleted from the registry.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "generate_name",
                Wire::Key("generateName"),
                Shape::Scalar(Scalar::String),
                "GenerateName is an optional prefix, used by the server, to generate a unique name ONLY IF the Name field has not been provided.",
            )
        },
        Field {
            usage: Usage::Output,
            ..Field::new(
                "generation",
                Wire::Key("generation"),
                Shape::Scalar(Scalar::Integer),
                "A sequence number representing a specific generation of the desired state.",
            )
        },
        Field {
            zero: Zero::Omitted,
            key_filter: Some(KeyFilter::Labels),
            ..Field::new(
                "labels",
                Wire::Key("labels"),
                Shape::Map(Scalar::String),
                "Map of string keys and values that can be used to organize and categorize (scope and select) objects.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name must be unique within a namespace.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            default: Some(Literal::String("default")),
            ..Field::new(
                "namespace",
                Wire::Key("namespace"),
                Shape::Scalar(Scalar::String),
                "Namespace defines the space within which each name must be unique.",
            )
        },
        Field {
            unset: Unset::Shared,
            server_value: Some(ServerValue::Any),
            ..Field::new(
                "owner_reference",
                Wire::Key("ownerReferences"),
                Shape::Nested(Nested {
                    keys: &["uid"],
                    ..Nested::new(&OWNER_REFERENCE, Nesting::List)
                }),
                "List of objects depended by this object.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "resource_version",
                Wire::Key("resourceVersion"),
                Shape::Scalar(Scalar::String),
                "An opaque value that represents the internal version of this object that can be used by clients to determine when objects have changed.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "uid",
                Wire::Key("uid"),
                Shape::Scalar(Scalar::String),
                "UID is the unique in time and space value for this object.",
            )
        },
    ],
};
/// `meta.v1.ObjectMeta/cluster`
pub static OBJECT_META__CLUSTER: Block = Block {
    description: "ObjectMeta is metadata that all persisted resources must have, which includes all objects users must create.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            key_filter: Some(KeyFilter::Annotations),
            ..Field::new(
                "annotations",
                Wire::Key("annotations"),
                Shape::Map(Scalar::String),
                "Annotations is an unstructured key value map stored with a resource that may be set by external tools to store and retrieve arbitrary metadata.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "creation_timestamp",
                Wire::Key("creationTimestamp"),
                Shape::Scalar(Scalar::String),
                "CreationTimestamp is a timestamp representing the server time when this object was created.",
            )
        },
        Field {
            usage: Usage::Output,
            ..Field::new(
                "deletion_grace_period_seconds",
                Wire::Key("deletionGracePeriodSeconds"),
                Shape::Scalar(Scalar::Integer),
                "Number of seconds allowed for this object to gracefully terminate before it will be removed from the system.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "deletion_timestamp",
                Wire::Key("deletionTimestamp"),
                Shape::Scalar(Scalar::String),
                "DeletionTimestamp is RFC 3339 date and time at which this resource will be deleted.",
            )
        },
        Field {
            unset: Unset::Shared,
            zero: Zero::Omitted,
            server_value: Some(ServerValue::Any),
            ..Field::new(
                "finalizers",
                Wire::Key("finalizers"),
                Shape::Set(Scalar::String),
                "Must be empty before the object is deleted from the registry.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "generate_name",
                Wire::Key("generateName"),
                Shape::Scalar(Scalar::String),
                "GenerateName is an optional prefix, used by the server, to generate a unique name ONLY IF the Name field has not been provided.",
            )
        },
        Field {
            usage: Usage::Output,
            volatile: true,
            ..Field::new(
                "generation",
                Wire::Key("generation"),
                Shape::Scalar(Scalar::Integer),
                "A sequence number representing a specific generation of the desired state.",
            )
        },
        Field {
            zero: Zero::Omitted,
            key_filter: Some(KeyFilter::Labels),
            ..Field::new(
                "labels",
                Wire::Key("labels"),
                Shape::Map(Scalar::String),
                "Map of string keys and values that can be used to organize and categorize (scope and select) objects.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Replace,
            server_value: Some(ServerValue::Never),
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name must be unique within a namespace.",
            )
        },
        Field {
            unset: Unset::Shared,
            server_value: Some(ServerValue::Any),
            ..Field::new(
                "owner_reference",
                Wire::Key("ownerReferences"),
                Shape::Nested(Nested {
                    keys: &["uid"],
                    ..Nested::new(&OWNER_REFERENCE, Nesting::List)
                }),
                "List of objects depended by this object.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            volatile: true,
            ..Field::new(
                "resource_version",
                Wire::Key("resourceVersion"),
                Shape::Scalar(Scalar::String),
                "An opaque value that represents the internal version of this object that can be used by clients to determine when objects have changed.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "uid",
                Wire::Key("uid"),
                Shape::Scalar(Scalar::String),
                "UID is the unique in time and space value for this object.",
            )
        },
    ],
};
/// `meta.v1.ObjectMeta/labelled`
pub static OBJECT_META__LABELLED: Block = Block {
    description: "ObjectMeta is metadata that all persisted resources must have, which includes all objects users must create.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            key_filter: Some(KeyFilter::Annotations),
            ..Field::new(
                "annotations",
                Wire::Key("annotations"),
                Shape::Map(Scalar::String),
                "Annotations is an unstructured key value map stored with a resource that may be set by external tools to store and retrieve arbitrary metadata.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "creation_timestamp",
                Wire::Key("creationTimestamp"),
                Shape::Scalar(Scalar::String),
                "CreationTimestamp is a timestamp representing the server time when this object was created.",
            )
        },
        Field {
            usage: Usage::Output,
            ..Field::new(
                "deletion_grace_period_seconds",
                Wire::Key("deletionGracePeriodSeconds"),
                Shape::Scalar(Scalar::Integer),
                "Number of seconds allowed for this object to gracefully terminate before it will be removed from the system.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "deletion_timestamp",
                Wire::Key("deletionTimestamp"),
                Shape::Scalar(Scalar::String),
                "DeletionTimestamp is RFC 3339 date and time at which this resource will be deleted.",
            )
        },
        Field {
            unset: Unset::Shared,
            zero: Zero::Omitted,
            server_value: Some(ServerValue::Any),
            ..Field::new(
                "finalizers",
                Wire::Key("finalizers"),
                Shape::Set(Scalar::String),
                "Must be empty before the object is deleted from the registry.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "generate_name",
                Wire::Key("generateName"),
                Shape::Scalar(Scalar::String),
                "GenerateName is an optional prefix, used by the server, to generate a unique name ONLY IF the Name field has not been provided.",
            )
        },
        Field {
            usage: Usage::Output,
            volatile: true,
            ..Field::new(
                "generation",
                Wire::Key("generation"),
                Shape::Scalar(Scalar::Integer),
                "A sequence number representing a specific generation of the desired state.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Omitted,
            key_filter: Some(KeyFilter::Labels),
            ..Field::new(
                "labels",
                Wire::Key("labels"),
                Shape::Map(Scalar::String),
                "Map of string keys and values that can be used to organize and categorize (scope and select) objects.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Replace,
            server_value: Some(ServerValue::Never),
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name must be unique within a namespace.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            change: Change::Replace,
            default: Some(Literal::String("default")),
            ..Field::new(
                "namespace",
                Wire::Key("namespace"),
                Shape::Scalar(Scalar::String),
                "Namespace defines the space within which each name must be unique.",
            )
        },
        Field {
            unset: Unset::Shared,
            server_value: Some(ServerValue::Any),
            ..Field::new(
                "owner_reference",
                Wire::Key("ownerReferences"),
                Shape::Nested(Nested {
                    keys: &["uid"],
                    ..Nested::new(&OWNER_REFERENCE, Nesting::List)
                }),
                "List of objects depended by this object.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            volatile: true,
            ..Field::new(
                "resource_version",
                Wire::Key("resourceVersion"),
                Shape::Scalar(Scalar::String),
                "An opaque value that represents the internal version of this object that can be used by clients to determine when objects have changed.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "uid",
                Wire::Key("uid"),
                Shape::Scalar(Scalar::String),
                "UID is the unique in time and space value for this object.",
            )
        },
    ],
};
/// `meta.v1.ObjectMeta/namespaced`
pub static OBJECT_META__NAMESPACED: Block = Block {
    description: "ObjectMeta is metadata that all persisted resources must have, which includes all objects users must create.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            key_filter: Some(KeyFilter::Annotations),
            ..Field::new(
                "annotations",
                Wire::Key("annotations"),
                Shape::Map(Scalar::String),
                "Annotations is an unstructured key value map stored with a resource that may be set by external tools to store and retrieve arbitrary metadata.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "creation_timestamp",
                Wire::Key("creationTimestamp"),
                Shape::Scalar(Scalar::String),
                "CreationTimestamp is a timestamp representing the server time when this object was created.",
            )
        },
        Field {
            usage: Usage::Output,
            ..Field::new(
                "deletion_grace_period_seconds",
                Wire::Key("deletionGracePeriodSeconds"),
                Shape::Scalar(Scalar::Integer),
                "Number of seconds allowed for this object to gracefully terminate before it will be removed from the system.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "deletion_timestamp",
                Wire::Key("deletionTimestamp"),
                Shape::Scalar(Scalar::String),
                "DeletionTimestamp is RFC 3339 date and time at which this resource will be deleted.",
            )
        },
        Field {
            unset: Unset::Shared,
            zero: Zero::Omitted,
            server_value: Some(ServerValue::Any),
            ..Field::new(
                "finalizers",
                Wire::Key("finalizers"),
                Shape::Set(Scalar::String),
                "Must be empty before the object is deleted from the registry.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "generate_name",
                Wire::Key("generateName"),
                Shape::Scalar(Scalar::String),
                "GenerateName is an optional prefix, used by the server, to generate a unique name ONLY IF the Name field has not been provided.",
            )
        },
        Field {
            usage: Usage::Output,
            volatile: true,
            ..Field::new(
                "generation",
                Wire::Key("generation"),
                Shape::Scalar(Scalar::Integer),
                "A sequence number representing a specific generation of the desired state.",
            )
        },
        Field {
            zero: Zero::Omitted,
            key_filter: Some(KeyFilter::Labels),
            ..Field::new(
                "labels",
                Wire::Key("labels"),
                Shape::Map(Scalar::String),
                "Map of string keys and values that can be used to organize and categorize (scope and select) objects.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Replace,
            server_value: Some(ServerValue::Never),
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name must be unique within a namespace.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            change: Change::Replace,
            default: Some(Literal::String("default")),
            ..Field::new(
                "namespace",
                Wire::Key("namespace"),
                Shape::Scalar(Scalar::String),
                "Namespace defines the space within which each name must be unique.",
            )
        },
        Field {
            unset: Unset::Shared,
            server_value: Some(ServerValue::Any),
            ..Field::new(
                "owner_reference",
                Wire::Key("ownerReferences"),
                Shape::Nested(Nested {
                    keys: &["uid"],
                    ..Nested::new(&OWNER_REFERENCE, Nesting::List)
                }),
                "List of objects depended by this object.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            volatile: true,
            ..Field::new(
                "resource_version",
                Wire::Key("resourceVersion"),
                Shape::Scalar(Scalar::String),
                "An opaque value that represents the internal version of this object that can be used by clients to determine when objects have changed.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "uid",
                Wire::Key("uid"),
                Shape::Scalar(Scalar::String),
                "UID is the unique in time and space value for this object.",
            )
        },
    ],
};
/// `meta.v1.OwnerReference`
pub static OWNER_REFERENCE: Block = Block {
    description: "OwnerReference contains enough information to let you identify an owning object.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "api_version",
                Wire::Key("apiVersion"),
                Shape::Scalar(Scalar::String),
                "API version of the referent.",
            )
        },
        Field::new(
            "block_owner_deletion",
            Wire::Key("blockOwnerDeletion"),
            Shape::Scalar(Scalar::Bool),
            "If true, AND if the owner has the \"foregroundDeletion\" finalizer, then the owner cannot be deleted from the key-value store until this reference is removed.",
        ),
        Field::new(
            "controller",
            Wire::Key("controller"),
            Shape::Scalar(Scalar::Bool),
            "If true, this reference points to the managing controller.",
        ),
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "kind",
                Wire::Key("kind"),
                Shape::Scalar(Scalar::String),
                "Kind of the referent.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name of the referent.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "uid",
                Wire::Key("uid"),
                Shape::Scalar(Scalar::String),
                "UID of the referent.",
            )
        },
    ],
};
/// `meta.v1.OwnerReference/attributes`
pub static OWNER_REFERENCE__ATTRIBUTES: Block = Block {
    description: "OwnerReference contains enough information to let you identify an owning object.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "api_version",
                Wire::Key("apiVersion"),
                Shape::Scalar(Scalar::String),
                "API version of the referent.",
            )
        },
        Field::new(
            "block_owner_deletion",
            Wire::Key("blockOwnerDeletion"),
            Shape::Scalar(Scalar::Bool),
            "If true, AND if the owner has the \"foregroundDeletion\" finalizer, then the owner cannot be deleted from the key-value store until this reference is removed.",
        ),
        Field::new(
            "controller",
            Wire::Key("controller"),
            Shape::Scalar(Scalar::Bool),
            "If true, this reference points to the managing controller.",
        ),
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "kind",
                Wire::Key("kind"),
                Shape::Scalar(Scalar::String),
                "Kind of the referent.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Name of the referent.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "uid",
                Wire::Key("uid"),
                Shape::Scalar(Scalar::String),
                "UID of the referent.",
            )
        },
    ],
};
