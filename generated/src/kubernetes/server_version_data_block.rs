// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_server_version_data_block`
pub static BLOCK: Block = Block {
    description: "The version of the API server.",
    fields: &[
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "build_date",
                Wire::Key("buildDate"),
                Shape::Scalar(Scalar::String),
                "When it was built.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "compiler",
                Wire::Key("compiler"),
                Shape::Scalar(Scalar::String),
                "The compiler that built it.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "git_commit",
                Wire::Key("gitCommit"),
                Shape::Scalar(Scalar::String),
                "The commit that it was built from.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "git_tree_state",
                Wire::Key("gitTreeState"),
                Shape::Scalar(Scalar::String),
                "Whether that tree was `clean`.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "git_version",
                Wire::Key("gitVersion"),
                Shape::Scalar(Scalar::String),
                "The full version, such as `v1.34.3-gke.1`.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "go_version",
                Wire::Key("goVersion"),
                Shape::Scalar(Scalar::String),
                "The version of Go.",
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
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "major",
                Wire::Key("major"),
                Shape::Scalar(Scalar::String),
                "The major version.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "minor",
                Wire::Key("minor"),
                Shape::Scalar(Scalar::String),
                "The minor version, to which some vendors add `+`.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "platform",
                Wire::Key("platform"),
                Shape::Scalar(Scalar::String),
                "The operating system and architecture.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "version",
                Wire::Key("version"),
                Shape::Scalar(Scalar::String),
                "The full version without its `v`.",
            )
        },
    ],
};
pub static SPECIAL: super::Special<super::Query> = super::Special {
    names: &["kubernetes_server_version"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    handler: super::Query::ServerVersion,
};
