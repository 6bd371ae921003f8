// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_cron_job_v1`
pub static BLOCK: Block = Block {
    description: "CronJob represents the configuration of a single cron job.",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(batch/v1|batch/v1beta1)$",
                    expects: "batch/v1 or batch/v1beta1",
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
                "Standard object's metadata.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "spec",
                Wire::Key("spec"),
                Shape::Nested(
                    Nested::new(&super::api_batch_v1::CRON_JOB_SPEC, Nesting::One),
                ),
                "Specification of the desired behavior of a cron job, including the schedule.",
            )
        },
        Field {
            usage: Usage::Output,
            unset: Unset::Implied,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Nested(
                    Nested::new(&super::api_batch_v1::CRON_JOB_STATUS, Nesting::One),
                ),
                "Current status of a cron job.",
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
/// `kubernetes_cron_job_v1.timeouts`
pub static TIMEOUTS: Block = Block {
    description: "Limits on waiting.",
    fields: &[
        Field {
            zero: Zero::Unset,
            default: Some(Literal::String("1m")),
            ..Field::new(
                "delete",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait on delete.",
            )
        },
    ],
};
pub static KUBERNETES_CRON_JOB: super::Kind = super::Kind {
    names: &["kubernetes_cron_job"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 1,
        typing: Typing::Legacy,
        former_names: &[],
    },
    identity_version: Some(0),
    api_version: "batch/v1",
    kind: "CronJob",
    plural: "cronjobs",
    namespaced: true,
    versions: &[
        Version {
            api_version: "batch/v1",
            moves: &[],
        },
        Version {
            api_version: "batch/v1beta1",
            moves: &[],
        },
    ],
    hooks: &[],
    expand,
    flatten,
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_cron_job_v1"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Legacy,
        former_names: &[],
    },
    identity_version: Some(1),
    api_version: "batch/v1",
    kind: "CronJob",
    plural: "cronjobs",
    namespaced: true,
    versions: &[
        Version {
            api_version: "batch/v1",
            moves: &[],
        },
        Version {
            api_version: "batch/v1beta1",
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
    object.insert("apiVersion".to_owned(), "batch/v1".into());
    object.insert("kind".to_owned(), "CronJob".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
