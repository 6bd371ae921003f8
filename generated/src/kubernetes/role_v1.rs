// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_role_v1`
pub static BLOCK: Block = Block {
    description: "Role is a namespaced, logical grouping of PolicyRules that can be referenced as a unit by a RoleBinding.",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(rbac\\.authorization\\.k8s\\.io/v1|rbac\\.authorization\\.k8s\\.io/v1beta1)$",
                    expects: "rbac.authorization.k8s.io/v1 or rbac.authorization.k8s.io/v1beta1",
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
                "metadata is the standard object's metadata.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "rule",
                Wire::Key("rules"),
                Shape::Nested(
                    Nested::new(&super::api_rbac_v1::POLICY_RULE__SETS, Nesting::List),
                ),
                "rules holds all the PolicyRules for this Role",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_role_v1", "kubernetes_role"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Legacy,
        former_names: &[],
    },
    identity_version: Some(1),
    api_version: "rbac.authorization.k8s.io/v1",
    kind: "Role",
    plural: "roles",
    namespaced: true,
    versions: &[
        Version {
            api_version: "rbac.authorization.k8s.io/v1",
            moves: &[],
        },
        Version {
            api_version: "rbac.authorization.k8s.io/v1beta1",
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
    object.insert("apiVersion".to_owned(), "rbac.authorization.k8s.io/v1".into());
    object.insert("kind".to_owned(), "Role".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
