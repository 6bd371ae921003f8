// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_volume_attributes_class_v1`
pub static BLOCK: Block = Block {
    description: "VolumeAttributesClass represents a specification of mutable volume attributes defined by the CSI driver.",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(storage\\.k8s\\.io/v1|storage\\.k8s\\.io/v1beta1|storage\\.k8s\\.io/v1alpha1)$",
                    expects: "storage.k8s.io/v1 or storage.k8s.io/v1beta1 or storage.k8s.io/v1alpha1",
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
            usage: Usage::Required,
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "driver_name",
                Wire::Key("driverName"),
                Shape::Scalar(Scalar::String),
                "driverName is the name of the CSI driver This field is immutable.",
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
            change: Change::Replace,
            ..Field::new(
                "parameters",
                Wire::Key("parameters"),
                Shape::Map(Scalar::String),
                "parameters hold volume attributes defined by the CSI driver.",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_volume_attributes_class_v1"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    identity_version: Some(1),
    api_version: "storage.k8s.io/v1",
    kind: "VolumeAttributesClass",
    plural: "volumeattributesclasses",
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
        Version {
            api_version: "storage.k8s.io/v1alpha1",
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
    object.insert("kind".to_owned(), "VolumeAttributesClass".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
