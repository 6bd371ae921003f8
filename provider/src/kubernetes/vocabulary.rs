//! What the names of Kubernetes' fields say about whether a message may quote their values.

use crate::common::redaction::Vocabulary;

pub static VOCABULARY: Vocabulary = Vocabulary {
    free_maps: &["data", "stringdata", "binarydata", "datawo", "annotations", "values", "parameters"],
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
    use crate::common::redaction::{BLANK, Redactor, ServerText};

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
}
