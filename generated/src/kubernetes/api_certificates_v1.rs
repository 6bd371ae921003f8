// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `certificates.v1.CertificateSigningRequestSpec`
pub static CERTIFICATE_SIGNING_REQUEST_SPEC: Block = Block {
    description: "CertificateSigningRequestSpec contains the certificate request.",
    fields: &[
        Field {
            zero: Zero::Unset,
            since: 22,
            ..Field::new(
                "expiration_seconds",
                Wire::Key("expirationSeconds"),
                Shape::Scalar(Scalar::Integer),
                "expirationSeconds is the requested duration of validity of the issued certificate.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "extra",
                Wire::Key("extra"),
                Shape::Map(Scalar::Json),
                "extra contains extra attributes of the user that created the CertificateSigningRequest.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "groups",
                Wire::Key("groups"),
                Shape::List(Scalar::String),
                "groups contains group membership of the user that created the CertificateSigningRequest.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "request",
                Wire::Key("request"),
                Shape::Scalar(Scalar::Base64Text),
                "request contains an x509 certificate signing request encoded in a \"CERTIFICATE REQUEST\" PEM block.",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 18,
            ..Field::new(
                "signer_name",
                Wire::Key("signerName"),
                Shape::Scalar(Scalar::String),
                "signerName indicates the requested signer, and is a qualified name.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "uid",
                Wire::Key("uid"),
                Shape::Scalar(Scalar::String),
                "uid contains the uid of the user that created the CertificateSigningRequest.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            rules: &[
                Rule::KnownValues(
                    &[
                        "any",
                        "cert sign",
                        "client auth",
                        "code signing",
                        "content commitment",
                        "crl sign",
                        "data encipherment",
                        "decipher only",
                        "digital signature",
                        "email protection",
                        "encipher only",
                        "ipsec end system",
                        "ipsec tunnel",
                        "ipsec user",
                        "key agreement",
                        "key encipherment",
                        "microsoft sgc",
                        "netscape sgc",
                        "ocsp signing",
                        "s/mime",
                        "server auth",
                        "signing",
                        "timestamping",
                    ],
                ),
            ],
            ..Field::new(
                "usages",
                Wire::Key("usages"),
                Shape::Set(Scalar::String),
                "usages specifies a set of key usages requested in the issued certificate.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "username",
                Wire::Key("username"),
                Shape::Scalar(Scalar::String),
                "username contains the name of the user that created the CertificateSigningRequest.",
            )
        },
    ],
};
/// `certificates.v1.CertificateSigningRequestSpec/ephemeral`
pub static CERTIFICATE_SIGNING_REQUEST_SPEC__EPHEMERAL: Block = Block {
    description: "CertificateSigningRequestSpec contains the certificate request.",
    fields: &[
        Field {
            zero: Zero::Unset,
            since: 22,
            ..Field::new(
                "expiration_seconds",
                Wire::Key("expirationSeconds"),
                Shape::Scalar(Scalar::Integer),
                "expirationSeconds is the requested duration of validity of the issued certificate.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "extra",
                Wire::Key("extra"),
                Shape::Map(Scalar::Json),
                "extra contains extra attributes of the user that created the CertificateSigningRequest.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "groups",
                Wire::Key("groups"),
                Shape::List(Scalar::String),
                "groups contains group membership of the user that created the CertificateSigningRequest.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "request",
                Wire::Key("request"),
                Shape::Scalar(Scalar::Base64Text),
                "request contains an x509 certificate signing request encoded in a \"CERTIFICATE REQUEST\" PEM block.",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 18,
            ..Field::new(
                "signer_name",
                Wire::Key("signerName"),
                Shape::Scalar(Scalar::String),
                "signerName indicates the requested signer, and is a qualified name.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "uid",
                Wire::Key("uid"),
                Shape::Scalar(Scalar::String),
                "uid contains the uid of the user that created the CertificateSigningRequest.",
            )
        },
        Field {
            zero: Zero::Omitted,
            atomic: true,
            rules: &[
                Rule::KnownValues(
                    &[
                        "any",
                        "cert sign",
                        "client auth",
                        "code signing",
                        "content commitment",
                        "crl sign",
                        "data encipherment",
                        "decipher only",
                        "digital signature",
                        "email protection",
                        "encipher only",
                        "ipsec end system",
                        "ipsec tunnel",
                        "ipsec user",
                        "key agreement",
                        "key encipherment",
                        "microsoft sgc",
                        "netscape sgc",
                        "ocsp signing",
                        "s/mime",
                        "server auth",
                        "signing",
                        "timestamping",
                    ],
                ),
            ],
            ..Field::new(
                "usages",
                Wire::Key("usages"),
                Shape::List(Scalar::String),
                "usages specifies a set of key usages requested in the issued certificate.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "username",
                Wire::Key("username"),
                Shape::Scalar(Scalar::String),
                "username contains the name of the user that created the CertificateSigningRequest.",
            )
        },
    ],
};
/// `certificates.v1.ClusterTrustBundleSpec`
pub static CLUSTER_TRUST_BUNDLE_SPEC: Block = Block {
    description: "ClusterTrustBundleSpec contains the signer and trust anchors.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "signer_name",
                Wire::Key("signerName"),
                Shape::Scalar(Scalar::String),
                "signerName indicates the associated signer, if any.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "trust_bundle",
                Wire::Key("trustBundle"),
                Shape::Scalar(Scalar::String),
                "trustBundle contains the individual X.509 trust anchors for this bundle, as PEM bundle of PEM-wrapped, DER-formatted X.509 certificates.",
            )
        },
    ],
};
/// `certificates.v1.PodCertificateRequestSpec`
pub static POD_CERTIFICATE_REQUEST_SPEC: Block = Block {
    description: "PodCertificateRequestSpec describes the certificate request.  All fields are immutable after creation.",
    fields: &[
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Int(86400)),
            ..Field::new(
                "max_expiration_seconds",
                Wire::Key("maxExpirationSeconds"),
                Shape::Scalar(Scalar::Integer),
                "maxExpirationSeconds is the maximum lifetime permitted for the certificate.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "node_name",
                Wire::Key("nodeName"),
                Shape::Scalar(Scalar::String),
                "nodeName is the name of the node the pod is assigned to.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "node_uid",
                Wire::Key("nodeUID"),
                Shape::Scalar(Scalar::String),
                "nodeUID is the UID of the node the pod is assigned to.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "pod_name",
                Wire::Key("podName"),
                Shape::Scalar(Scalar::String),
                "podName is the name of the pod into which the certificate will be mounted.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "pod_uid",
                Wire::Key("podUID"),
                Shape::Scalar(Scalar::String),
                "podUID is the UID of the pod into which the certificate will be mounted.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "service_account_name",
                Wire::Key("serviceAccountName"),
                Shape::Scalar(Scalar::String),
                "serviceAccountName is the name of the service account the pod is running as.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "service_account_uid",
                Wire::Key("serviceAccountUID"),
                Shape::Scalar(Scalar::String),
                "serviceAccountUID is the UID of the service account the pod is running as.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "signer_name",
                Wire::Key("signerName"),
                Shape::Scalar(Scalar::String),
                "signerName indicates the requested signer.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            since: 36,
            ..Field::new(
                "stub_pkcs10_request",
                Wire::Key("stubPKCS10Request"),
                Shape::Scalar(Scalar::Base64),
                "A PKCS#10 certificate signing request (DER-serialized) generated by Kubelet using the subject private key.",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 35,
            ..Field::new(
                "unverified_user_annotations",
                Wire::Key("unverifiedUserAnnotations"),
                Shape::Map(Scalar::String),
                "unverifiedUserAnnotations allow pod authors to pass additional information to the signer implementation.  Kubernetes does not restrict or validate this metadata in any way.",
            )
        },
    ],
};
/// `certificates.v1.PodCertificateRequestStatus`
pub static POD_CERTIFICATE_REQUEST_STATUS: Block = Block {
    description: "PodCertificateRequestStatus describes the status of the request, and holds the certificate data if the request is issued.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "begin_refresh_at",
                Wire::Key("beginRefreshAt"),
                Shape::Scalar(Scalar::String),
                "beginRefreshAt is the time at which the kubelet should begin trying to refresh the certificate.  This field is set via the /status subresource, and must be set at the same time as certificateChain.  Once populated, this field is immutable.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "certificate_chain",
                Wire::Key("certificateChain"),
                Shape::Scalar(Scalar::String),
                "certificateChain is populated with an issued certificate by the signer.",
            )
        },
        Field::new(
            "condition",
            Wire::Key("conditions"),
            Shape::Nested(Nested {
                keys: &["type"],
                ..Nested::new(&super::api_meta_v1::CONDITION, Nesting::List)
            }),
            "conditions applied to the request.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "not_after",
                Wire::Key("notAfter"),
                Shape::Scalar(Scalar::String),
                "notAfter is the time at which the certificate expires.  The value must be the same as the notAfter value in the leaf certificate in certificateChain.  This field is set via the /status subresource.  Once populated, it is immutable.  The signer must set this field at the same time it sets certificateChain.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "not_before",
                Wire::Key("notBefore"),
                Shape::Scalar(Scalar::String),
                "notBefore is the time at which the certificate becomes valid.  The value must be the same as the notBefore value in the leaf certificate in certificateChain.  This field is set via the /status subresource.  Once populated, it is immutable.",
            )
        },
    ],
};
