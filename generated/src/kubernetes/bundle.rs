// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_bundle`
pub static BLOCK: Block = Block {
    description: "Installs files of YAML, a kustomization or a rendered chart as one unit.",
    fields: &[
        Field::new(
            "adopt",
            Wire::Local,
            Shape::Scalar(Scalar::Bool),
            "Take over objects that exist already.",
        ),
        Field {
            zero: Zero::Omitted,
            write_only: true,
            ..Field::new(
                "content",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "YAML or JSON text, with or instead of `paths`.",
            )
        },
        Field::new(
            "delete_data",
            Wire::Local,
            Shape::Scalar(Scalar::Bool),
            "On pruning and on destroy, also delete claims, volumes, and Namespaces and CRDs that hold others' objects.",
        ),
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "With `namespace`, the bundle's identity in the cluster, which each object bears as labels.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "namespace",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The namespace for namespaced objects that name none; `default` if unset.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "objects",
                Wire::Local,
                Shape::Map(Scalar::String),
                "What the source says of each object, as JSON, by `kind.group/namespace/name`.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "paths",
                Wire::Local,
                Shape::List(Scalar::String),
                "Files, folders and globs.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "replaced",
                Wire::Local,
                Shape::Map(Scalar::String),
                "The objects that the latest replacement deleted and created again, each with its former uid.",
            )
        },
        Field::new(
            "reveal_content",
            Wire::Local,
            Shape::Scalar(Scalar::Bool),
            "Show the values of the objects in `content`, other than Secrets.",
        ),
        Field::new(
            "timeouts",
            Wire::Local,
            Shape::Nested(Nested::new(&TIMEOUTS, Nesting::Single)),
            "Limits on waiting.",
        ),
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "token",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "What tells this bundle's objects from those of any other with its name.",
            )
        },
        Field::new(
            "wait",
            Wire::Local,
            Shape::Scalar(Scalar::Bool),
            "Wait until every object is ready.",
        ),
    ],
};
/// `kubernetes_bundle.timeouts`
pub static TIMEOUTS: Block = Block {
    description: "Limits on waiting.",
    fields: &[
        Field {
            zero: Zero::Unset,
            default: Some(Literal::String("10m")),
            ..Field::new(
                "create",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait on create.",
            )
        },
        Field {
            zero: Zero::Unset,
            default: Some(Literal::String("10m")),
            ..Field::new(
                "update",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait on update.",
            )
        },
        Field {
            zero: Zero::Unset,
            default: Some(Literal::String("10m")),
            ..Field::new(
                "delete",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait on delete.",
            )
        },
    ],
};
pub static SPECIAL: super::Special<super::Handler> = super::Special {
    names: &["kubernetes_bundle"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    handler: super::Handler::Bundle,
};
