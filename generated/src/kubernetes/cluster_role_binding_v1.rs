// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_cluster_role_binding_v1`
pub static BLOCK: Block = Block {
    description: "ClusterRoleBinding references a ClusterRole, but not contain it.  It can reference a ClusterRole in the global namespace, and adds who information via Subject.",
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
                    Nested::new(&super::api_meta_v1::OBJECT_META__CLUSTER, Nesting::One),
                ),
                "metadata is the standard object's metadata.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            change: Change::Replace,
            atomic: true,
            ..Field::new(
                "role_ref",
                Wire::Key("roleRef"),
                Shape::Nested(Nested::new(&super::api_rbac_v1::ROLE_REF, Nesting::One)),
                "roleRef can only reference a ClusterRole in the global namespace.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "subject",
                Wire::Key("subjects"),
                Shape::Nested(Nested::new(&super::api_rbac_v1::SUBJECT, Nesting::List)),
                "subjects holds references to the objects the role applies to.",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_cluster_role_binding_v1", "kubernetes_cluster_role_binding"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Legacy,
        former_names: &[],
    },
    identity_version: Some(1),
    api_version: "rbac.authorization.k8s.io/v1",
    kind: "ClusterRoleBinding",
    plural: "clusterrolebindings",
    namespaced: false,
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
    object.insert("kind".to_owned(), "ClusterRoleBinding".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
