//! Each field that the test server lacks, held against the spec itself. The missing-test report lists them.

#![cfg(test)]

use generated::kubernetes::RESOURCES;
use keelson_schema::{Block, Json, Origins, Scalar, Shape, Wire, conform, expand, flatten, plan, recent_fields};
use serde_json::json;

fn read(path: &str) -> Json {
    std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap().parse().unwrap()
}

struct Spec(Json);

impl Spec {
    /// What a schema refers to, or else itself.
    fn resolve<'a>(&'a self, schema: &'a Json) -> &'a Json {
        match schema["$ref"].as_str().or(schema["allOf"][0]["$ref"].as_str()) {
            Some(reference) => self.0.pointer(&reference[1..]).unwrap(),
            None => schema,
        }
    }

    fn of_kind(&self, api_version: &str, kind: &str) -> &Json {
        let (group, version) = api_version.split_once('/').unwrap_or(("", api_version));
        let named = json!([{ "group": group, "version": version, "kind": kind }]);
        let mut all = self.0["components"]["schemas"].as_object().unwrap().values();
        all.find(|schema| schema["x-kubernetes-group-version-kind"] == named).unwrap()
    }

    /// Gives a configuration that sets the field at `names`, and the object that the spec has for it.
    fn sample(&self, block: &Block, schema: &Json, names: &[&str]) -> (Json, Json) {
        let Some((name, rest)) = names.split_first() else { return (json!({}), json!({})) };
        let field = block.field(name).unwrap();
        let (Wire::Key(key) | Wire::Keyed(key)) = field.wire else { return (json!({ *name: "1" }), json!({})) };
        let property = &self.resolve(schema)["properties"][key];
        assert!(property.is_object(), "the spec has no {key}");

        let resolved = self.resolve(property);
        let member = resolved.get("items").or(resolved.get("additionalProperties"));
        let (mut written, sent) = match field.shape {
            Shape::Nested(nested) if matches!(field.wire, Wire::Keyed(_)) && rest == ["key"] => {
                self.sample(nested.block, member.unwrap(), &[])
            }
            Shape::Nested(nested) => self.sample(nested.block, member.unwrap_or(resolved), rest),
            Shape::Map(Scalar::Json) => {
                let (_, sent) = self.value(property);
                return (json!({ *name: { "a": sent["a"].to_string() } }), json!({ key: sent }));
            }
            _ => {
                let (written, sent) = self.value(property);
                return (json!({ *name: written }), json!({ key: sent }));
            }
        };
        let sent = if resolved["type"] == "array" {
            json!([sent])
        } else if member.is_some() {
            written["key"] = "a".into();
            json!({ "a": sent })
        } else {
            sent
        };
        (json!({ *name: [written] }), json!({ key: sent }))
    }

    /// A value that is no block, as a user writes it and as the API takes it.
    fn value(&self, property: &Json) -> (Json, Json) {
        let schema = self.resolve(property);
        let description = property["description"].as_str().unwrap_or_default();
        let same = |value: Json| (value.clone(), value);
        match schema["type"].as_str() {
            Some("array") => {
                let (written, sent) = self.value(&schema["items"]);
                (json!([written]), json!([sent]))
            }
            Some("object") => {
                let (written, sent) = self.value(&schema["additionalProperties"]);
                (json!({ "a": written }), json!({ "a": sent }))
            }
            Some("integer") if description.contains(" bits ") => (json!("0755"), json!(0o755)),
            Some("integer") => same(json!(7)),
            Some("boolean") => same(json!(true)),
            _ if schema["format"] == "byte" => same(json!("AQID")),
            _ => same(schema["enum"].get(0).cloned().unwrap_or(json!("5"))),
        }
    }
}

fn contains(whole: &Json, part: &Json) -> bool {
    match part {
        Json::Object(map) => whole.is_object() && map.iter().all(|(key, value)| contains(&whole[key], value)),
        Json::Array(items) => items.iter().enumerate().all(|(position, item)| contains(&whole[position], item)),
        scalar => whole == scalar,
    }
}

#[test]
fn each_is_sent_and_read_as_the_spec_says_and_is_known_to_be_new() {
    let spec = Spec(read("../specs/kubernetes/openapi.json"));
    let report = read("reports/missing-tests.json");
    let all = report["too_new"].as_array().unwrap();
    assert_eq!(Some(all.len() as u64), report["total"]["too_new"].as_u64());

    for entry in all {
        let resource = RESOURCES.iter().find(|each| each.names()[0] == entry["resource"]).unwrap();
        let schema = match resource.kind() {
            Some(kind) => spec.of_kind(kind.api_version, kind.kind),
            None if entry["resource"] == "kubernetes_token_request_v1" => {
                spec.of_kind("authentication.k8s.io/v1", "TokenRequest")
            }
            None => panic!("{entry} stands for no type of the spec"),
        };
        let block = resource.schema().block;
        let names: Vec<_> = entry["path"].as_str().unwrap().split('.').collect();
        let (written, wanted) = spec.sample(block, schema, &names);

        let config = conform(block, &written);
        let planned = plan(resource.schema(), &config, &Default::default(), &Origins::default());
        let sent = Json::from(expand(block, &planned.state, &planned.origins));
        assert!(contains(&sent, &wanted), "{entry}: {sent} lacks {wanted}");
        let read = flatten(block, wanted.as_object().unwrap()).to_json();
        assert!(contains(&read, &written), "{entry}: {read} lacks {written}");

        // A kind that the cluster lacks is refused as a whole.
        let server = u32::try_from(report["test_server"].as_u64().unwrap()).unwrap();
        let is_refused = recent_fields(block, &config).iter().any(|(_, releases)| !releases.contains(&server));
        let is_of_new_kind = entry["kind_since"].as_u64() > Some(server.into());
        assert!(is_refused || is_of_new_kind, "{entry}");
    }
}
