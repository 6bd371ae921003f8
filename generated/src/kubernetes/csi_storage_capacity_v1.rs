// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_csi_storage_capacity_v1`
pub static BLOCK: Block = Block {
    description: "CSIStorageCapacity stores the result of one CSI GetCapacity call.",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(storage\\.k8s\\.io/v1|storage\\.k8s\\.io/v1beta1)$",
                    expects: "storage.k8s.io/v1 or storage.k8s.io/v1beta1",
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
            zero: Zero::Unset,
            ..Field::new(
                "capacity",
                Wire::Key("capacity"),
                Shape::Scalar(Scalar::Quantity),
                "capacity is the value reported by the CSI driver in its GetCapacityResponse for a GetCapacityRequest with topology and parameters that match the previous fields.",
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
            zero: Zero::Unset,
            ..Field::new(
                "maximum_volume_size",
                Wire::Key("maximumVolumeSize"),
                Shape::Scalar(Scalar::Quantity),
                "maximumVolumeSize is the value reported by the CSI driver in its GetCapacityResponse for a GetCapacityRequest with topology and parameters that match the previous fields.",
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
                "metadata is the standard object metadata.",
            )
        },
        Field {
            change: Change::Replace,
            atomic: true,
            ..Field::new(
                "node_topology",
                Wire::Key("nodeTopology"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::LABEL_SELECTOR, Nesting::One),
                ),
                "nodeTopology defines which nodes have access to the storage for which capacity was reported.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "storage_class_name",
                Wire::Key("storageClassName"),
                Shape::Scalar(Scalar::String),
                "storageClassName represents the name of the StorageClass that the reported capacity applies to.",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_csi_storage_capacity_v1"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    identity_version: Some(1),
    api_version: "storage.k8s.io/v1",
    kind: "CSIStorageCapacity",
    plural: "csistoragecapacities",
    namespaced: true,
    versions: &[
        Version {
            api_version: "storage.k8s.io/v1",
            moves: &[],
        },
        Version {
            api_version: "storage.k8s.io/v1beta1",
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
    object.insert("apiVersion".to_owned(), "storage.k8s.io/v1".into());
    object.insert("kind".to_owned(), "CSIStorageCapacity".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
