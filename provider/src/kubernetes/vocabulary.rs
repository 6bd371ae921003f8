//! What the names of Kubernetes' fields say about whether a message may quote their values.

use crate::common::redaction::Vocabulary;

pub static VOCABULARY: Vocabulary = Vocabulary {
    free_maps: &["data", "stringdata", "binarydata", "datawo", "binarydatawo", "annotations", "values", "parameters"],
    plain_endings: &[
        "name",
        "namespace",
        "kind",
        "apiversion",
        "type",
        "policy",
        "mode",
        "modes",
        "protocol",
        "operator",
        "effect",
    ],
    outputs: &["id", "object", "observed", "status"],
    diff_markers: &["spec is immutable", "may not change fields", "\n@@ "],
};

#[cfg(test)]
mod tests {
    use serde_json::json;

    use keelson_schema::Value;

    use super::VOCABULARY;
    use crate::common::redaction::{BLANK, Redactor, Secrets, ServerText};

    /// The messages are in the forms that kube-apiserver gives them.
    #[tokio::test]
    async fn free_text_goes_and_names_and_fields_stay() {
        let config = json!({
            "metadata": { "name": "shop", "labels": { "app": "shop", "tier": "spec" } },
            "env": { "PASSWORD": "hunter2", "PIN": "x7", "CODE": 424_242 },
            "data": { "user_name": "alice" },
            "json": r#"{"token":"t0ken"}"#,
        });
        let cases = [
            ("got &{map[PASSWORD:hunter2 PIN:x7 CODE:424242]}", "got &{map[PASSWORD:_ PIN:_ CODE:_]}"),
            (
                r#"Job "shop" is invalid: spec.tier: Invalid value: "spec""#,
                r#"Job "shop" is invalid: spec.tier: Invalid value: "_""#,
            ),
            ("alice may not use t0ken or aHVudGVyMg==.", "_ may not use _ or _."),
            ("was old-password", "was _"),
            ("may not change fields\n- \t\"hun\",\n+ \t\"ter2\"", "may not change fields"),
        ];
        let prior = Value::object([("value", "old-password".into())]);
        let redacting = async {
            for (said, wanted) in cases {
                assert_eq!(ServerText::new(said).to_string().replace(BLANK, "_"), wanted);
            }
        };
        Redactor::around(move || VOCABULARY.free_text(&config, &prior), redacting).await;
    }

    /// The first message is the StatefulSet controller's, and the others are kube-apiserver's.
    #[tokio::test]
    async fn free_text_stays_inside_a_longer_name_or_key() {
        let config = json!({
            "metadata": { "name": "cache-master", "labels": { "example.com/cache-tier": "cache", "role": "master" } },
            "spec": { "hostname": "me:hunter2@db", "password": "hunter2", "id": "cache-master-key" },
            "data": { "config": r#"{"hunter2-old":1}"# },
        });
        let cases = [
            (
                "create Pod cache-master-0 in StatefulSet cache-master",
                "create Pod cache-master-0 in StatefulSet cache-master",
            ),
            (
                r#"labels[example.com/cache-tier]: Invalid value: "cache""#,
                r#"labels[example.com/cache-tier]: Invalid value: "_""#,
            ),
            (r#"Invalid value: "master-cache""#, r#"Invalid value: "_-_""#),
            (r#"Invalid value: "cache-master-key""#, r#"Invalid value: "_""#),
            (r#"Invalid value: "me:hunter2@db""#, r#"Invalid value: "me:_@db""#),
            (r#"unknown field "hunter2-old""#, r#"unknown field "_-old""#),
        ];
        let redacting = async {
            for (said, wanted) in cases {
                assert_eq!(ServerText::new(said).to_string().replace(BLANK, "_"), wanted);
            }
        };
        Redactor::around(move || VOCABULARY.free_text(&config, &Value::Null), redacting).await;
    }

    #[test]
    fn a_secret_stays_only_inside_a_longer_name_or_key() {
        let secret = json!({
            "metadata": { "name": "db-postgres", "namespace": "shop" },
            "stringData": { "postgres-user": "postgres", "database": "shop", "hostname": "db-postgres.internal" },
        });
        let mut secrets = Secrets::default();
        secrets.add_strings(&secret["stringData"]);
        secrets.spare_names(&VOCABULARY, &secret);

        let mut said =
            r#""db-postgres" has postgres-user:postgres, xpostgres, shop and db-postgres.internal"#.to_owned();
        secrets.scrub(&mut said);
        assert_eq!(said.replace(BLANK, "_"), r#""db-postgres" has postgres-user:_, x_, _ and _"#);
    }
}
