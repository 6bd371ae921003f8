// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_cluster_role_v1`
pub static BLOCK: Block = Block {
    description: "ClusterRole is a cluster level, logical grouping of PolicyRules that can be referenced as a unit by a RoleBinding or ClusterRoleBinding.",
    fields: &[
        Field::new(
            "aggregation_rule",
            Wire::Key("aggregationRule"),
            Shape::Nested(
                Nested::new(&super::api_rbac_v1::AGGREGATION_RULE, Nesting::One),
            ),
            "aggregationRule is an optional field that describes how to build the Rules for this ClusterRole.",
        ),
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
            unset: Unset::Computed,
            atomic: true,
            server_value: Some(ServerValue::Rule("aggregated_rules")),
            ..Field::new(
                "rule",
                Wire::Key("rules"),
                Shape::Nested(
                    Nested::new(&super::api_rbac_v1::POLICY_RULE, Nesting::List),
                ),
                "rules holds all the PolicyRules for this ClusterRole",
            )
        },
    ],
};
pub static KIND: super::Kind = super::Kind {
    names: &["kubernetes_cluster_role_v1", "kubernetes_cluster_role"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Legacy,
        former_names: &[],
    },
    identity_version: Some(1),
    api_version: "rbac.authorization.k8s.io/v1",
    kind: "ClusterRole",
    plural: "clusterroles",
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
    object.insert("kind".to_owned(), "ClusterRole".into());
    object
}
/// An API object as a Terraform value.
pub fn flatten(object: &JsonMap) -> Value {
    keelson_schema::flatten(&BLOCK, object)
}
