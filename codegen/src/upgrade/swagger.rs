//! Turns Kubernetes' OpenAPI 2 document into as much of OpenAPI 3 as the loader reads.

use serde_json::{Value as Json, json};

use crate::json::{entries, items, put};

pub const KIND: &str = "x-kubernetes-group-version-kind";

pub fn to_openapi(mut swagger: Json) -> Json {
    if let Some(definitions) = swagger.get_mut("definitions") {
        rewrite_references(definitions);
    }
    let mut document = json!({ "openapi": "3.0.0", "paths": {}, "components": { "schemas": swagger["definitions"] } });
    for (url, operations) in entries(&swagger["paths"]) {
        let parameters = items(&operations["post"]["parameters"]);
        let Some(body) = parameters.iter().find(|parameter| parameter["in"] == "body") else { continue };
        let post = json!({ KIND: operations["post"][KIND], "requestBody": { "content": { "*/*": { "schema": reference(&body["schema"]) } } } });
        put(&mut document, &["paths", url], json!({ "post": post, "get": operations.get("get").map(|_| json!({})) }));
    }
    document
}

/// In OpenAPI 3, whatever stands beside a reference is ignored.
fn rewrite_references(json: &mut Json) {
    match json {
        Json::Array(items) => {
            for item in items {
                rewrite_references(item);
            }
        }
        Json::Object(map) => {
            for value in map.values_mut() {
                rewrite_references(value);
            }
            if let Some(target) = reference(json)
                && let Json::Object(map) = json
            {
                map.remove("$ref");
                map.insert("allOf".to_owned(), json!([target]));
            }
        }
        _ => {}
    }
}

fn reference(schema: &Json) -> Option<Json> {
    let name = schema["$ref"].as_str()?.strip_prefix("#/definitions/")?;
    Some(json!({ "$ref": format!("#/components/schemas/{name}") }))
}
