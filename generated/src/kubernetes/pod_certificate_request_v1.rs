// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_pod_certificate_request_v1`
pub static BLOCK: Block = Block {
    description: "PodCertificateRequest encodes a pod requesting a certificate from a given signer.",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(certificates\\.k8s\\.io/v1|certificates\\.k8s\\.io/v1beta1)$",
                    expects: "certificates.k8s.io/v1 or certificates.k8s.io/v1beta1",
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
                    Nested::new(
                        &super::api_meta_v1::OBJECT_META__NAMESPACED,
                        Nesting::One,
                    ),
                ),
                "metadata contains the object metadata.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            change: Change::Replace,
            ..Field::new(
                "spec",
                Wire::Key("spec"),
                Shape::Nested(
                    Nested::new(
                        &super::api_certificates_v1::POD_CERTIFICATE_REQUEST_SPEC,
                        Nesting::One,
                    ),
                ),
                "spec contains the details about the certificate being requested.",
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
                        &super::api_certificates_v1::POD_CERTIFICATE_REQUEST_STATUS,
                        Nesting::One,
                    ),
                ),
                "status contains the issued certificate, and a standard set of conditions.",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_pod_certificate_request_v1"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    identity_version: Some(1),
    api_version: "certificates.k8s.io/v1",
    kind: "PodCertificateRequest",
    plural: "podcertificaterequests",
    namespaced: true,
    versions: &[
        Version {
            api_version: "certificates.k8s.io/v1",
            moves: &[],
        },
        Version {
            api_version: "certificates.k8s.io/v1beta1",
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
    object.insert("apiVersion".to_owned(), "certificates.k8s.io/v1".into());
    object.insert("kind".to_owned(), "PodCertificateRequest".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
