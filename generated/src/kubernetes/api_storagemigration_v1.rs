// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `storagemigration.v1.StorageVersionMigrationSpec`
pub static STORAGE_VERSION_MIGRATION_SPEC: Block = Block {
    description: "Spec of the storage version migration.",
    fields: &[
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "resource",
                Wire::Key("resource"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::GROUP_RESOURCE, Nesting::One),
                ),
                "The resource that is being migrated.",
            )
        },
    ],
};
/// `storagemigration.v1.StorageVersionMigrationStatus`
pub static STORAGE_VERSION_MIGRATION_STATUS: Block = Block {
    description: "Status of the storage version migration.",
    fields: &[
        Field::new(
            "condition",
            Wire::Key("conditions"),
            Shape::Nested(Nested {
                keys: &["type"],
                ..Nested::new(&super::api_meta_v1::CONDITION, Nesting::List)
            }),
            "The latest available observations of the migration's current state.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "resource_version",
                Wire::Key("resourceVersion"),
                Shape::Scalar(Scalar::String),
                "ResourceVersion to compare with the GC cache for performing the migration.",
            )
        },
    ],
};
