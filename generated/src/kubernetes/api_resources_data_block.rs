// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_api_resources_data_block`
pub static BLOCK: Block = Block {
    description: "The API groups, versions and resources that the cluster serves.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "group",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "Only this group.",
            )
        },
        Field {
            usage: Usage::Output,
            ..Field::new(
                "groups",
                Wire::Key("groups"),
                Shape::Nested(
                    Nested::new(&super::api_local_discovery::GROUP, Nesting::List),
                ),
                "The groups.",
            )
        },
        Field {
            usage: Usage::Output,
            ..Field::new(
                "resources",
                Wire::Key("resources"),
                Shape::Nested(
                    Nested::new(&super::api_local_discovery::RESOURCE, Nesting::List),
                ),
                "The resources of every version, without subresources.",
            )
        },
    ],
};
pub static SPECIAL: super::Special<super::Query> = super::Special {
    names: &["kubernetes_api_resources"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    handler: super::Query::ApiResources,
};
