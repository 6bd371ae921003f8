// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_run_job_action_block`
pub static BLOCK: Block = Block {
    description: "Runs a CronJob now, or a Job from a manifest, and waits for its end.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "cron_job",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The name of the CronJob whose template to run.",
            )
        },
        Field::new(
            "manifest",
            Wire::Local,
            Shape::Scalar(Scalar::Dynamic),
            "The Job, with the API's own names.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "namespace",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The namespace.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            default: Some(Literal::String("10m")),
            ..Field::new(
                "timeout",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait.",
            )
        },
        Field {
            unset: Unset::Sends,
            default: Some(Literal::Bool(true)),
            ..Field::new(
                "wait",
                Wire::Local,
                Shape::Scalar(Scalar::Bool),
                "Whether to wait until it has completed.",
            )
        },
    ],
};
pub static SPECIAL: super::Special<super::Procedure> = super::Special {
    names: &["kubernetes_run_job"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    handler: super::Procedure::RunJob,
};
