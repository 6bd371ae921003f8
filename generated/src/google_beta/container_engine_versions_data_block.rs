// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `google_container_engine_versions_data_block`
pub static BLOCK: Block = Block {
    description: "The versions that GKE offers in a location.",
    fields: &[
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "default_cluster_version",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The version that a new cluster gets.",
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
                "latest_master_version",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The first of `valid_master_versions`.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "latest_node_version",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The first of `valid_node_versions`.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "location",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "A zone or region.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "project",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The project.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "release_channel_default_version",
                Wire::Local,
                Shape::Map(Scalar::String),
                "Each channel's default.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "release_channel_latest_version",
                Wire::Local,
                Shape::Map(Scalar::String),
                "Each channel's newest.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "release_channel_upgrade_target_version",
                Wire::Local,
                Shape::Map(Scalar::String),
                "What each channel upgrades to.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "valid_master_versions",
                Wire::Local,
                Shape::List(Scalar::String),
                "Those for a control plane, the newest first.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "valid_node_versions",
                Wire::Local,
                Shape::List(Scalar::String),
                "Those for nodes, the newest first.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "version_prefix",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "Only versions that start with this text, such as `1.33.`.",
            )
        },
    ],
};
pub static SPECIAL: super::Special<super::Query> = super::Special {
    names: &["google_container_engine_versions"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    handler: super::Query::EngineVersions,
};
