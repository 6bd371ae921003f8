// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `certificates.v1.CertificateSigningRequestSpec`
pub static CERTIFICATE_SIGNING_REQUEST_SPEC: Block = Block {
    description: "CertificateSigningRequestSpec contains the certificate request.",
    fields: &[
        Field {
            zero: Zero::Unset,
            since: 21,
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
            since: 21,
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
