// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_patch`
pub static BLOCK: Block = Block {
    description: "Sets or removes fields of an existing object of any kind, and by default puts the earlier values back.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "api_version",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The apiVersion.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            sensitive: true,
            ..Field::new(
                "displaced",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "What the patch has written and what was there before, in JSON.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new("kind", Wire::Local, Shape::Scalar(Scalar::String), "The kind.")
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "metadata",
                Wire::Local,
                Shape::Nested(
                    Nested::new(&super::api_local_patch::TARGET, Nesting::One),
                ),
                "Which object.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "on_destroy",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "What becomes of a field on destroy, or when it leaves the patch, while it still holds the patch's value: restore, remove or keep.",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "patch",
                Wire::Local,
                Shape::Scalar(Scalar::Dynamic),
                "The fields to set, with the API's own names.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "uid",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The uid of the object that was patched.",
            )
        },
    ],
};
pub static SPECIAL: super::Special<super::Handler> = super::Special {
    names: &["kubernetes_patch"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    handler: super::Handler::Patch,
};
