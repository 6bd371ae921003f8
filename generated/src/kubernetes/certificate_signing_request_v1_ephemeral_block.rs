// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_certificate_signing_request_v1_ephemeral_block`
pub static BLOCK: Block = Block {
    description: "Has a certificate issued for one run, without storing it.",
    fields: &[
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
            tolerated: true,
            ..Field::new(
                "certificate",
                Wire::Key("certificate"),
                Shape::Scalar(Scalar::Base64Text),
                "The issued certificate, in PEM.",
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
                        &super::api_meta_v1::OBJECT_META__CLUSTER,
                        Nesting::Single,
                    ),
                ),
                "ObjectMeta is metadata that all persisted resources must have, which includes all objects users must create.",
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
                        &super::api_certificates_v1::CERTIFICATE_SIGNING_REQUEST_SPEC__EPHEMERAL,
                        Nesting::Single,
                    ),
                ),
                "spec contains the certificate request, and is immutable after creation.",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_certificate_signing_request_v1"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    identity_version: None,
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
