// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_pod_disruption_budget_v1`
pub static BLOCK: Block = Block {
    description: "PodDisruptionBudget is an object to define the max disruption that can be caused to a collection of pods",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(policy/v1|policy/v1beta1)$",
                    expects: "policy/v1 or policy/v1beta1",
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
                    Nested::new(
                        &super::api_meta_v1::OBJECT_META__NAMESPACED,
                        Nesting::One,
                    ),
                ),
                "metadata is the standard object's metadata.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "spec",
                Wire::Key("spec"),
                Shape::Nested(
                    Nested::new(
                        &super::api_policy_v1::POD_DISRUPTION_BUDGET_SPEC,
                        Nesting::One,
                    ),
                ),
                "spec is the specification of the desired behavior of the PodDisruptionBudget.",
            )
        },
        Field {
            usage: Usage::Output,
            unset: Unset::Implied,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Nested(
                    Nested::new(
                        &super::api_policy_v1::POD_DISRUPTION_BUDGET_STATUS,
                        Nesting::One,
                    ),
                ),
                "status is the most recently observed status of the PodDisruptionBudget.",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_pod_disruption_budget_v1", "kubernetes_pod_disruption_budget"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Legacy,
        former_names: &[],
    },
    identity_version: Some(0),
    api_version: "policy/v1",
    kind: "PodDisruptionBudget",
    plural: "poddisruptionbudgets",
    namespaced: true,
    versions: &[
        Version {
            api_version: "policy/v1",
            moves: &[],
        },
        Version {
            api_version: "policy/v1beta1",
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
    object.insert("apiVersion".to_owned(), "policy/v1".into());
    object.insert("kind".to_owned(), "PodDisruptionBudget".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
