// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_bundle`
pub static BLOCK: Block = Block {
    description: "Installs a Helm chart, files of YAML or a kustomization as one unit.",
    fields: &[
        Field::new(
            "adopt",
            Wire::Local,
            Shape::Scalar(Scalar::Bool),
            "Take over objects that exist already.",
        ),
        Field::new(
            "chart",
            Wire::Local,
            Shape::Nested(Nested::new(&super::api_local_bundle::CHART, Nesting::Single)),
            "A Helm chart, with or instead of `paths` and `content`.",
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
            "create_namespace",
            Wire::Local,
            Shape::Scalar(Scalar::Bool),
            "Create `namespace` if it is missing.",
        ),
        Field::new(
            "delete_data",
            Wire::Local,
            Shape::Scalar(Scalar::Bool),
            "On pruning and on destroy, also delete claims, volumes, and Namespaces and CRDs that hold others' objects.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "exclude",
                Wire::Local,
                Shape::List(Scalar::String),
                "Globs over the keys of `objects`.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "hooks",
                Wire::Local,
                Shape::Map(Scalar::String),
                "Each hook that has run, by its event and its key, with the revision in which it last did.",
            )
        },
        Field::new(
            "keep",
            Wire::Local,
            Shape::Scalar(Scalar::Dynamic),
            "By a glob over the keys of `objects`, a list of paths to fields that keep their live values.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "kustomize_flags",
                Wire::Local,
                Shape::List(Scalar::String),
                "Flags for each `kustomize build`, such as `--enable-helm`.",
            )
        },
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
        Field::new(
            "patches",
            Wire::Local,
            Shape::Scalar(Scalar::Dynamic),
            "By a glob over the keys of `objects`, a patch for the source of each object that it matches, written as in `kubernetes_patch`.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "paths",
                Wire::Local,
                Shape::List(Scalar::String),
                "Files, folders and globs.",
            )
        },
        Field::new(
            "renew",
            Wire::Local,
            Shape::Scalar(Scalar::Dynamic),
            "By a glob over the keys of `objects`, a list of paths to values of a Secret that an upgrade may draw anew, and that an adoption may change.",
        ),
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
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "resolved_chart",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The chart's name and version, and a digest of its files.",
            )
        },
        Field::new(
            "reveal_content",
            Wire::Local,
            Shape::Scalar(Scalar::Bool),
            "Show the values that come from `content`, from `patches` and from a chart's `values`, other than in Secrets.",
        ),
        Field {
            usage: Usage::Output,
            ..Field::new(
                "revision",
                Wire::Local,
                Shape::Scalar(Scalar::Integer),
                "Counts the applies that have changed a bundle with a chart, hooks, `patches`, `keep` or `rollback`.",
            )
        },
        Field::new(
            "rollback",
            Wire::Local,
            Shape::Scalar(Scalar::Bool),
            "Undo an update that fails.",
        ),
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "shared_fields",
                Wire::Local,
                Shape::Map(Scalar::String),
                "For each chart and subchart, the values that four or more of its objects have in one field, as JSON. `objects` has `(shared)` in their place.",
            )
        },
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
