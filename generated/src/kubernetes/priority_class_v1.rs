// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_priority_class_v1`
pub static BLOCK: Block = Block {
    description: "PriorityClass defines mapping from a priority class name to the priority integer value.",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(scheduling\\.k8s\\.io/v1|scheduling\\.k8s\\.io/v1beta1)$",
                    expects: "scheduling.k8s.io/v1 or scheduling.k8s.io/v1beta1",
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
            zero: Zero::Omitted,
            ..Field::new(
                "description",
                Wire::Key("description"),
                Shape::Scalar(Scalar::String),
                "description is an arbitrary string that usually provides guidelines on when this priority class should be used.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "global_default",
                Wire::Key("globalDefault"),
                Shape::Scalar(Scalar::Bool),
                "globalDefault specifies whether this PriorityClass should be considered as the default priority for pods that do not have any priority class.",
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
                    Nested::new(&super::api_meta_v1::OBJECT_META__CLUSTER, Nesting::One),
                ),
                "metadata is the standard object metadata.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            change: Change::Replace,
            default: Some(Literal::String("PreemptLowerPriority")),
            rules: &[Rule::KnownValues(&["Never", "PreemptLowerPriority"])],
            ..Field::new(
                "preemption_policy",
                Wire::Key("preemptionPolicy"),
                Shape::Scalar(Scalar::String),
                "preemptionPolicy is the Policy for preempting pods with lower priority.",
            )
        },
        Field {
            usage: Usage::Required,
            change: Change::Replace,
            ..Field::new(
                "value",
                Wire::Key("value"),
                Shape::Scalar(Scalar::Integer),
                "value represents the integer value of this priority class.",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_priority_class_v1", "kubernetes_priority_class"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Legacy,
        former_names: &[],
    },
    identity_version: Some(0),
    api_version: "scheduling.k8s.io/v1",
    kind: "PriorityClass",
    plural: "priorityclasses",
    namespaced: false,
    versions: &[
        Version {
            api_version: "scheduling.k8s.io/v1",
            moves: &[],
        },
        Version {
            api_version: "scheduling.k8s.io/v1beta1",
            moves: &[],
        },
    ],
    hooks: &[],
    expand,
    flatten,
};
/// The API object for a planned state.
pub fn expand(planned: &Value, origins: &Origins) -> JsonMap {
    let mut object = keelson_schema::expand(&BLOCK, planned, origins);
    object.insert("apiVersion".to_owned(), "scheduling.k8s.io/v1".into());
    object.insert("kind".to_owned(), "PriorityClass".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
