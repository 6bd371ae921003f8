// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_api_service_v1`
pub static BLOCK: Block = Block {
    description: "APIService represents a server for a particular GroupVersion.",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(apiregistration\\.k8s\\.io/v1|apiregistration\\.k8s\\.io/v1beta1)$",
                    expects: "apiregistration.k8s.io/v1 or apiregistration.k8s.io/v1beta1",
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
                "Standard object's metadata.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "spec",
                Wire::Key("spec"),
                Shape::Nested(
                    Nested::new(
                        &super::api_apiregistration_v1::API_SERVICE_SPEC,
                        Nesting::One,
                    ),
                ),
                "Spec contains information for locating and communicating with a server",
            )
        },
        Field {
            usage: Usage::Output,
            unset: Unset::Implied,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Nested(
                    Nested::new(
                        &super::api_apiregistration_v1::API_SERVICE_STATUS,
                        Nesting::One,
                    ),
                ),
                "Status contains derived information about an API server",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_api_service_v1", "kubernetes_api_service"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Legacy,
        former_names: &[],
    },
    identity_version: Some(0),
    api_version: "apiregistration.k8s.io/v1",
    kind: "APIService",
    plural: "apiservices",
    namespaced: false,
    versions: &[
        Version {
            api_version: "apiregistration.k8s.io/v1",
            moves: &[],
        },
        Version {
            api_version: "apiregistration.k8s.io/v1beta1",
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
    object.insert("apiVersion".to_owned(), "apiregistration.k8s.io/v1".into());
    object.insert("kind".to_owned(), "APIService".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
