// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_device_class_v1`
pub static BLOCK: Block = Block {
    description: "DeviceClass is a vendor- or admin-provided resource that contains device configuration and selectors.",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(resource\\.k8s\\.io/v1|resource\\.k8s\\.io/v1beta2|resource\\.k8s\\.io/v1beta1|resource\\.k8s\\.io/v1alpha3)$",
                    expects: "resource.k8s.io/v1 or resource.k8s.io/v1beta2 or resource.k8s.io/v1beta1 or resource.k8s.io/v1alpha3",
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
                "Standard object metadata",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "spec",
                Wire::Key("spec"),
                Shape::Nested(
                    Nested::new(&super::api_resource_v1::DEVICE_CLASS_SPEC, Nesting::One),
                ),
                "Spec defines what can be allocated and how to configure it.",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_device_class_v1"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    identity_version: Some(1),
    api_version: "resource.k8s.io/v1",
    kind: "DeviceClass",
    plural: "deviceclasses",
    namespaced: false,
    versions: &[
        Version {
            api_version: "resource.k8s.io/v1",
            moves: &[],
        },
        Version {
            api_version: "resource.k8s.io/v1beta2",
            moves: &[],
        },
        Version {
            api_version: "resource.k8s.io/v1beta1",
            moves: &[],
        },
        Version {
            api_version: "resource.k8s.io/v1alpha3",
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
    object.insert("apiVersion".to_owned(), "resource.k8s.io/v1".into());
    object.insert("kind".to_owned(), "DeviceClass".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
