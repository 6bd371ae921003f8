// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_token_request_v1`
pub static BLOCK: Block = Block {
    description: "Has a token issued for a service account.",
    fields: &[
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "expiration_timestamp",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "When the token expires.",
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
            change: Change::Replace,
            ..Field::new(
                "metadata",
                Wire::Key("metadata"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::OBJECT_META__ACCOUNT, Nesting::One),
                ),
                "metadata is the standard object's metadata.",
            )
        },
        Field {
            unset: Unset::Computed,
            change: Change::Replace,
            ..Field::new(
                "spec",
                Wire::Key("spec"),
                Shape::Nested(
                    Nested::new(
                        &super::api_authentication_v1::TOKEN_REQUEST_SPEC,
                        Nesting::One,
                    ),
                ),
                "spec holds information about the request being evaluated",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            sensitive: true,
            ..Field::new(
                "token",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The bearer token.",
            )
        },
    ],
};
pub static SPECIAL: super::Special<super::Handler> = super::Special {
    names: &["kubernetes_token_request_v1"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Legacy,
        former_names: &[],
    },
    handler: super::Handler::TokenRequest,
};
