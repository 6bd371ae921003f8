// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_manifest`
pub static BLOCK: Block = Block {
    description: "Manages one object of any kind, by server-side apply.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "computed_fields",
                Wire::Local,
                Shape::List(Scalar::String),
                "Paths in the manifest, such as `spec.replicas`, at which others' changes are no drift.",
            )
        },
        Field::new(
            "field_manager",
            Wire::Local,
            Shape::Nested(
                Nested::new(&super::api_local_manifest::FIELD_MANAGER, Nesting::One),
            ),
            "How to write.",
        ),
        Field {
            usage: Usage::Required,
            ..Field::new(
                "manifest",
                Wire::Local,
                Shape::Scalar(Scalar::Dynamic),
                "The object, with the API's own field names.",
            )
        },
        Field {
            usage: Usage::Output,
            sensitive: true,
            tolerated: true,
            ..Field::new(
                "object",
                Wire::Local,
                Shape::Scalar(Scalar::Dynamic),
                "The object as the server has it, without its status and without a Secret's values.",
            )
        },
        Field::new(
            "timeouts",
            Wire::Local,
            Shape::Nested(
                Nested::new(&super::api_local_manifest::TIMEOUTS, Nesting::One),
            ),
            "Limits on waiting.",
        ),
        Field::new(
            "wait",
            Wire::Local,
            Shape::Nested(Nested::new(&super::api_local_manifest::WAIT, Nesting::One)),
            "What to wait for after each write.",
        ),
        Field {
            deprecated: Some("Use the `wait` block."),
            ..Field::new(
                "wait_for",
                Wire::Local,
                Shape::Nested(Nested {
                    is_attribute: true,
                    is_plain_object: true,
                    ..Nested::new(&super::api_local_manifest::WAIT_FOR, Nesting::Single)
                }),
                "As the `fields` of `wait`.",
            )
        },
    ],
};
pub static SPECIAL: super::Special<super::Handler> = super::Special {
    names: &["kubernetes_manifest"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 1,
        typing: Typing::Strict,
        former_names: &[],
    },
    handler: super::Handler::Manifest,
};
