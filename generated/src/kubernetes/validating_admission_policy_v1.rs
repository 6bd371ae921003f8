// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_validating_admission_policy_v1`
pub static BLOCK: Block = Block {
    description: "ValidatingAdmissionPolicy describes the definition of an admission validation policy that accepts or rejects an object without changing it.",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(admissionregistration\\.k8s\\.io/v1|admissionregistration\\.k8s\\.io/v1beta1|admissionregistration\\.k8s\\.io/v1alpha1)$",
                    expects: "admissionregistration.k8s.io/v1 or admissionregistration.k8s.io/v1beta1 or admissionregistration.k8s.io/v1alpha1",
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
            unset: Unset::Implied,
            ..Field::new(
                "metadata",
                Wire::Key("metadata"),
                Shape::Nested(Nested {
                    is_attribute: true,
                    ..Nested::new(
                        &super::api_meta_v1::OBJECT_META__ATTRIBUTES,
                        Nesting::Single,
                    )
                }),
                "metadata is the standard object metadata; More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#metadata.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "spec",
                Wire::Key("spec"),
                Shape::Nested(Nested {
                    is_attribute: true,
                    ..Nested::new(
                        &super::api_admissionregistration_v1::VALIDATING_ADMISSION_POLICY_SPEC__ATTRIBUTES,
                        Nesting::Single,
                    )
                }),
                "spec defines the desired behavior of the ValidatingAdmissionPolicy.",
            )
        },
        Field {
            usage: Usage::Output,
            unset: Unset::Implied,
            since: 27,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Nested(Nested {
                    is_attribute: true,
                    ..Nested::new(
                        &super::api_admissionregistration_v1::VALIDATING_ADMISSION_POLICY_STATUS__ATTRIBUTES,
                        Nesting::Single,
                    )
                }),
                "status represents the current status of the ValidatingAdmissionPolicy, including warnings that are useful to determine if the policy behaves in the expected way.",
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
/// `kubernetes_validating_admission_policy_v1.timeouts`
pub static TIMEOUTS: Block = Block {
    description: "Limits on waiting.",
    fields: &[
        Field {
            zero: Zero::Unset,
            default: Some(Literal::String("20m")),
            ..Field::new(
                "create",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait on create.",
            )
        },
        Field {
            zero: Zero::Unset,
            default: Some(Literal::String("20m")),
            ..Field::new(
                "read",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait on read.",
            )
        },
        Field {
            zero: Zero::Unset,
            default: Some(Literal::String("20m")),
            ..Field::new(
                "update",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait on update.",
            )
        },
        Field {
            zero: Zero::Unset,
            default: Some(Literal::String("20m")),
            ..Field::new(
                "delete",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait on delete.",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_validating_admission_policy_v1"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Legacy,
        former_names: &[],
    },
    identity_version: Some(0),
    api_version: "admissionregistration.k8s.io/v1",
    kind: "ValidatingAdmissionPolicy",
    plural: "validatingadmissionpolicies",
    namespaced: false,
    versions: &[
        Version {
            api_version: "admissionregistration.k8s.io/v1",
            moves: &[],
        },
        Version {
            api_version: "admissionregistration.k8s.io/v1beta1",
            moves: &[],
        },
        Version {
            api_version: "admissionregistration.k8s.io/v1alpha1",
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
    object.insert("apiVersion".to_owned(), "admissionregistration.k8s.io/v1".into());
    object.insert("kind".to_owned(), "ValidatingAdmissionPolicy".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
