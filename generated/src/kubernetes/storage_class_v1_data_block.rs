// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_storage_class_v1_data_block`
pub static BLOCK: Block = Block {
    description: "StorageClass describes the parameters for a class of storage for which PersistentVolumes can be dynamically provisioned.",
    fields: &[
        Field {
            unset: Unset::Sends,
            default: Some(Literal::Bool(true)),
            ..Field::new(
                "allow_volume_expansion",
                Wire::Key("allowVolumeExpansion"),
                Shape::Scalar(Scalar::Bool),
                "allowVolumeExpansion shows whether the storage class allow volume expand.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "allowed_topologies",
                Wire::Key("allowedTopologies"),
                Shape::Nested(
                    Nested::new(
                        &super::api_core_v1::TOPOLOGY_SELECTOR_TERM,
                        Nesting::List,
                    ),
                ),
                "allowedTopologies restrict the node topologies where volumes can be dynamically provisioned.",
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
            ..Field::new(
                "metadata",
                Wire::Key("metadata"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::OBJECT_META__CLUSTER, Nesting::One),
                ),
                "metadata is the standard object metadata.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "mount_options",
                Wire::Key("mountOptions"),
                Shape::Set(Scalar::String),
                "mountOptions controls the mountOptions for dynamically provisioned PersistentVolumes of this storage class. e.g. [\"ro\", \"soft\"].",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "parameters",
                Wire::Key("parameters"),
                Shape::Map(Scalar::String),
                "parameters holds the parameters for the provisioner that should create volumes of this storage class.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            change: Change::Replace,
            default: Some(Literal::String("Delete")),
            rules: &[Rule::KnownValues(&["Delete", "Recycle", "Retain"])],
            ..Field::new(
                "reclaim_policy",
                Wire::Key("reclaimPolicy"),
                Shape::Scalar(Scalar::String),
                "reclaimPolicy controls the reclaimPolicy for dynamically provisioned PersistentVolumes of this storage class.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "storage_provisioner",
                Wire::Key("provisioner"),
                Shape::Scalar(Scalar::String),
                "provisioner indicates the type of the provisioner.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            change: Change::Replace,
            default: Some(Literal::String("Immediate")),
            rules: &[Rule::KnownValues(&["Immediate", "WaitForFirstConsumer"])],
            ..Field::new(
                "volume_binding_mode",
                Wire::Key("volumeBindingMode"),
                Shape::Scalar(Scalar::String),
                "volumeBindingMode indicates how PersistentVolumeClaims should be provisioned and bound.  When unset, VolumeBindingImmediate is used.",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_storage_class_v1", "kubernetes_storage_class"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    identity_version: None,
    api_version: "storage.k8s.io/v1",
    kind: "StorageClass",
    plural: "storageclasses",
    namespaced: false,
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
    object.insert("kind".to_owned(), "StorageClass".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
