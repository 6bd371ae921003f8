// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `local.manifest.Condition`
pub static CONDITION: Block = Block {
    description: "A condition in the object's status.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "status",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "Its status.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "Its type, such as `Ready`.",
            )
        },
    ],
};
/// `local.manifest.FieldManager`
pub static FIELD_MANAGER: Block = Block {
    description: "The field manager of server-side apply.",
    fields: &[
        Field::new(
            "force_conflicts",
            Wire::Local,
            Shape::Scalar(Scalar::Bool),
            "Take over values that another controller has set.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The name to write under.",
            )
        },
    ],
};
/// `local.manifest.Timeouts`
pub static TIMEOUTS: Block = Block {
    description: "Limits on waiting.",
    fields: &[
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "create",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait on create.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "delete",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait on delete.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "update",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait on update.",
            )
        },
    ],
};
/// `local.manifest.Wait`
pub static WAIT: Block = Block {
    description: "When the object counts as ready.",
    fields: &[
        Field::new(
            "condition",
            Wire::Local,
            Shape::Nested(Nested::new(&CONDITION, Nesting::List)),
            "Until the status has this condition.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "fields",
                Wire::Local,
                Shape::Map(Scalar::String),
                "Until the value at each path matches its regular expression. `*` takes any value.",
            )
        },
        Field::new(
            "rollout",
            Wire::Local,
            Shape::Scalar(Scalar::Bool),
            "Until a Deployment, DaemonSet or StatefulSet has rolled out.",
        ),
    ],
};
/// `local.manifest.WaitFor`
pub static WAIT_FOR: Block = Block {
    description: "When the object counts as ready.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "fields",
                Wire::Local,
                Shape::Map(Scalar::String),
                "Until the value at each path matches its regular expression. `*` takes any value.",
            )
        },
    ],
};
