// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `local.discovery.Group`
pub static GROUP: Block = Block {
    description: "An API group.",
    fields: &[
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Its name.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "preferred_version",
                Wire::Key("preferredVersion"),
                Shape::Scalar(Scalar::String),
                "The version that the server prefers.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "versions",
                Wire::Key("versions"),
                Shape::List(Scalar::String),
                "Its versions, such as `v1`.",
            )
        },
    ],
};
/// `local.discovery.Resource`
pub static RESOURCE: Block = Block {
    description: "A resource in one version.",
    fields: &[
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "api_version",
                Wire::Key("apiVersion"),
                Shape::Scalar(Scalar::String),
                "Its group and version.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "group",
                Wire::Key("group"),
                Shape::Scalar(Scalar::String),
                "Its group.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "kind",
                Wire::Key("kind"),
                Shape::Scalar(Scalar::String),
                "Its kind.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "Its plural, as in URLs.",
            )
        },
        Field {
            usage: Usage::Output,
            ..Field::new(
                "namespaced",
                Wire::Key("namespaced"),
                Shape::Scalar(Scalar::Bool),
                "Whether its objects are in namespaces.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "short_names",
                Wire::Key("shortNames"),
                Shape::List(Scalar::String),
                "Its abbreviations.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "verbs",
                Wire::Key("verbs"),
                Shape::List(Scalar::String),
                "What can be done with it.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "version",
                Wire::Key("version"),
                Shape::Scalar(Scalar::String),
                "Its version.",
            )
        },
    ],
};
