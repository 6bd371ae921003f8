// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `google_client_config_data_block`
pub static BLOCK: Block = Block {
    description: "The provider's own settings, and an access token.",
    fields: &[
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            sensitive: true,
            ..Field::new(
                "access_token",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "A token of the provider's credentials.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "default_labels",
                Wire::Local,
                Shape::Map(Scalar::String),
                "The provider's default labels.",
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
                "project",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The provider's project.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "region",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The provider's region.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "zone",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The provider's zone.",
            )
        },
    ],
};
pub static SPECIAL: super::Special<super::Query> = super::Special {
    names: &["google_client_config"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    handler: super::Query::ClientConfig,
};
