// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `authentication.v1.BoundObjectReference`
pub static BOUND_OBJECT_REFERENCE: Block = Block {
    description: "BoundObjectReference is a reference to an object that a token is bound to.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "api_version",
                Wire::Key("apiVersion"),
                Shape::Scalar(Scalar::String),
                "apiVersion is API version of the referent.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "kind",
                Wire::Key("kind"),
                Shape::Scalar(Scalar::String),
                "kind of the referent.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "name of the referent.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "uid",
                Wire::Key("uid"),
                Shape::Scalar(Scalar::String),
                "uid of the referent.",
            )
        },
    ],
};
/// `authentication.v1.TokenRequestSpec`
pub static TOKEN_REQUEST_SPEC: Block = Block {
    description: "TokenRequestSpec contains client provided parameters of a token request.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            since: 37,
            ..Field::new(
                "attestations",
                Wire::Key("attestations"),
                Shape::Map(Scalar::Json),
                "attestations is a map of well-known keys to string-slice values.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            atomic: true,
            ..Field::new(
                "audiences",
                Wire::Key("audiences"),
                Shape::List(Scalar::String),
                "audiences are the intendend audiences of the token.",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "bound_object_ref",
                Wire::Key("boundObjectRef"),
                Shape::Nested(Nested::new(&BOUND_OBJECT_REFERENCE, Nesting::One)),
                "boundObjectRef is a reference to an object that the token will be bound to.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            ..Field::new(
                "expiration_seconds",
                Wire::Key("expirationSeconds"),
                Shape::Scalar(Scalar::Integer),
                "expirationSeconds is the requested duration of validity of the request.",
            )
        },
    ],
};
/// `authentication.v1.TokenRequestSpec/ephemeral`
pub static TOKEN_REQUEST_SPEC__EPHEMERAL: Block = Block {
    description: "TokenRequestSpec contains client provided parameters of a token request.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            since: 37,
            ..Field::new(
                "attestations",
                Wire::Key("attestations"),
                Shape::Map(Scalar::Json),
                "attestations is a map of well-known keys to string-slice values.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            atomic: true,
            ..Field::new(
                "audiences",
                Wire::Key("audiences"),
                Shape::List(Scalar::String),
                "audiences are the intendend audiences of the token.",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "bound_object_ref",
                Wire::Key("boundObjectRef"),
                Shape::Nested(Nested::new(&BOUND_OBJECT_REFERENCE, Nesting::Single)),
                "boundObjectRef is a reference to an object that the token will be bound to.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            ..Field::new(
                "expiration_seconds",
                Wire::Key("expirationSeconds"),
                Shape::Scalar(Scalar::Integer),
                "expirationSeconds is the requested duration of validity of the request.",
            )
        },
    ],
};
