// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `local.bundle.Chart`
pub static CHART: Block = Block {
    description: "Where a chart is, and its values.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            sensitive: true,
            write_only: true,
            ..Field::new(
                "password_wo",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The password for `username`.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "repository",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The URL of a chart repository, or of a folder of an OCI registry.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "source",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "A folder, an archive, a URL, an `oci://` reference, or a chart's name in `repository`.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "username",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The name with which to log in to the repository or the registry.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "values",
                Wire::Local,
                Shape::List(Scalar::String),
                "Values as texts of YAML.",
            )
        },
        Field {
            zero: Zero::Omitted,
            sensitive: true,
            write_only: true,
            ..Field::new(
                "values_wo",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "Values as a text of YAML, which win over `values`.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "version",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The version or range of versions to fetch.",
            )
        },
    ],
};
