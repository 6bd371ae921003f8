// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_event_v1`
pub static BLOCK: Block = Block {
    description: "Event is a report of an event somewhere in the cluster.  Events have a limited retention time and triggers and messages may evolve with time.  Event consumers should not rely on the timing of an event with a given Reason reflecting a consistent underlying trigger, or the continued existence of events with that Reason.  Events should be treated as informative, best-effort, supplemental data.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "action",
                Wire::Key("action"),
                Shape::Scalar(Scalar::String),
                "What action was taken/failed regarding to the Regarding object.",
            )
        },
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(v1)$",
                    expects: "v1",
                },
            ],
            ..Field::new(
                "api_version",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "Write the object in this version, and not in the best one that the cluster serves.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "event_count",
                Wire::Key("count"),
                Shape::Scalar(Scalar::Integer),
                "The number of times this event has occurred.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "event_time",
                Wire::Key("eventTime"),
                Shape::Scalar(Scalar::String),
                "Time when this Event was first observed.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "first_timestamp",
                Wire::Key("firstTimestamp"),
                Shape::Scalar(Scalar::String),
                "The time at which the event was first recorded. (Time of server receipt is in TypeMeta.)",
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
            atomic: true,
            ..Field::new(
                "involved_object",
                Wire::Key("involvedObject"),
                Shape::Nested(
                    Nested::new(&super::api_core_v1::OBJECT_REFERENCE, Nesting::One),
                ),
                "The object that this event is about.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_timestamp",
                Wire::Key("lastTimestamp"),
                Shape::Scalar(Scalar::String),
                "The time at which the most recent occurrence of this event was recorded.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "A human-readable description of the status of this operation.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "metadata",
                Wire::Key("metadata"),
                Shape::Nested(
                    Nested::new(
                        &super::api_meta_v1::OBJECT_META__NAMESPACED,
                        Nesting::One,
                    ),
                ),
                "Standard object's metadata.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "reason",
                Wire::Key("reason"),
                Shape::Scalar(Scalar::String),
                "This should be a short, machine understandable string that gives the reason for the transition into the object's current status.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "related",
                Wire::Key("related"),
                Shape::Nested(
                    Nested::new(&super::api_core_v1::OBJECT_REFERENCE, Nesting::One),
                ),
                "Optional secondary object for more complex actions.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "reporting_component",
                Wire::Key("reportingComponent"),
                Shape::Scalar(Scalar::String),
                "Name of the controller that emitted this Event, e.g. `kubernetes.io/kubelet`.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "reporting_instance",
                Wire::Key("reportingInstance"),
                Shape::Scalar(Scalar::String),
                "ID of the controller instance, e.g. `kubelet-xyzf`.",
            )
        },
        Field::new(
            "series",
            Wire::Key("series"),
            Shape::Nested(Nested::new(&super::api_core_v1::EVENT_SERIES, Nesting::One)),
            "Data about the Event series this event represents or nil if it's a singleton Event.",
        ),
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "source",
                Wire::Key("source"),
                Shape::Nested(
                    Nested::new(&super::api_core_v1::EVENT_SOURCE, Nesting::One),
                ),
                "The component reporting this event.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "Type of this event (Normal, Warning), new types could be added in the future",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_event_v1"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    identity_version: Some(1),
    api_version: "v1",
    kind: "Event",
    plural: "events",
    namespaced: true,
    versions: &[
        Version {
            api_version: "v1",
            moves: &[],
        },
    ],
    hooks: &[],
    expand,
    flatten,
};
/// The API object for a planned state.
pub fn expand(planned: &Value, origins: &Origins) -> JsonMap {
    let mut object = keelson_schema::expand(&BLOCK, planned, origins);
    object.insert("apiVersion".to_owned(), "v1".into());
    object.insert("kind".to_owned(), "Event".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
