// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_replication_controller_v1`
pub static BLOCK: Block = Block {
    description: "ReplicationController represents the configuration of a replication controller.",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(v1)$",
                    expects: "v1",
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
                    Nested::new(&super::api_meta_v1::OBJECT_META__LABELLED, Nesting::One),
                ),
                "If the Labels of a ReplicationController are empty, they are defaulted to be the same as the Pod(s) that the replication controller manages.",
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
                        &super::api_core_v1::REPLICATION_CONTROLLER_SPEC,
                        Nesting::One,
                    ),
                ),
                "Spec defines the specification of the desired behavior of the replication controller.",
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
                        &super::api_core_v1::REPLICATION_CONTROLLER_STATUS,
                        Nesting::One,
                    ),
                ),
                "Status is the most recently observed status of the replication controller.",
            )
        },
        Field::new(
            "timeouts",
            Wire::Local,
            Shape::Nested(Nested::new(&TIMEOUTS, Nesting::Single)),
            "Limits on waiting.",
        ),
    ],
};
/// `kubernetes_replication_controller_v1.timeouts`
pub static TIMEOUTS: Block = Block {
    description: "Limits on waiting.",
    fields: &[
        Field {
            zero: Zero::Unset,
            default: Some(Literal::String("10m")),
            ..Field::new(
                "create",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait on create.",
            )
        },
        Field {
            zero: Zero::Unset,
            default: Some(Literal::String("10m")),
            ..Field::new(
                "update",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait on update.",
            )
        },
        Field {
            zero: Zero::Unset,
            default: Some(Literal::String("10m")),
            ..Field::new(
                "delete",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait on delete.",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &[
        "kubernetes_replication_controller_v1",
        "kubernetes_replication_controller",
    ],
    schema: Resource {
        block: &BLOCK,
        schema_version: 1,
        typing: Typing::Legacy,
        former_names: &[],
    },
    identity_version: Some(0),
    api_version: "v1",
    kind: "ReplicationController",
    plural: "replicationcontrollers",
    namespaced: true,
    versions: &[
        Version {
            api_version: "v1",
            moves: &[],
        },
    ],
    hooks: &[super::Hook::DeleteDependentsFirst, super::Hook::WaitForReplicas],
    expand,
    flatten,
};
/// The API object for a planned state.
pub fn expand(planned: &Value, origins: &Origins) -> JsonMap {
    let mut object = keelson_schema::expand(&BLOCK, planned, origins);
    object.insert("apiVersion".to_owned(), "v1".into());
    object.insert("kind".to_owned(), "ReplicationController".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
