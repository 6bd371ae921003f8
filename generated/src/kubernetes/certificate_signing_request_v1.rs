// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_certificate_signing_request_v1`
pub static BLOCK: Block = Block {
    description: "Has a certificate issued.",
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
            unset: Unset::Sends,
            default: Some(Literal::Bool(true)),
            ..Field::new(
                "auto_approve",
                Wire::Local,
                Shape::Scalar(Scalar::Bool),
                "Approve the request, rather than wait for someone else to.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "certificate",
                Wire::Key("certificate"),
                Shape::Scalar(Scalar::Base64Text),
                "The issued certificate, in PEM.",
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
            change: Change::Replace,
            ..Field::new(
                "metadata",
                Wire::Key("metadata"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::OBJECT_META__CLUSTER, Nesting::One),
                ),
                "ObjectMeta is metadata that all persisted resources must have, which includes all objects users must create.",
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
                        &super::api_certificates_v1::CERTIFICATE_SIGNING_REQUEST_SPEC,
                        Nesting::One,
                    ),
                ),
                "spec contains the certificate request, and is immutable after creation.",
            )
        },
        Field::new(
            "timeouts",
            Wire::Local,
            Shape::Nested(Nested::new(&TIMEOUTS, Nesting::Single)),
            "Limits on waiting.",
        ),
    ],
};
/// `kubernetes_certificate_signing_request_v1.timeouts`
pub static TIMEOUTS: Block = Block {
    description: "Limits on waiting.",
    fields: &[
        Field {
            zero: Zero::Unset,
            default: Some(Literal::String("5m")),
            ..Field::new(
                "create",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait on create.",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &[
        "kubernetes_certificate_signing_request_v1",
        "kubernetes_certificate_signing_request",
    ],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Legacy,
        former_names: &[],
    },
    identity_version: Some(0),
    api_version: "certificates.k8s.io/v1",
    kind: "CertificateSigningRequest",
    plural: "certificatesigningrequests",
    namespaced: false,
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
    hooks: &[super::Hook::IssueCertificate],
    expand,
    flatten,
};
/// The API object for a planned state.
pub fn expand(planned: &Value, origins: &Origins) -> JsonMap {
    let mut object = keelson_schema::expand(&BLOCK, planned, origins);
    object.insert("apiVersion".to_owned(), "certificates.k8s.io/v1".into());
    object.insert("kind".to_owned(), "CertificateSigningRequest".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
