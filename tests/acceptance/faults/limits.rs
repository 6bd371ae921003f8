//! The largest and deepest values, and what is past them.

use anyhow::{Result, ensure};
use keelson_schema::MAX_DEPTH;
use serde_json::json;
use tests::Interference::Answer;

use crate::lab::{Lab, manifest, resource, widgets};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![a_mebibyte_is_the_most_data, nesting_has_a_limit, a_list_whose_version_expires_starts_again]
}

fn a_mebibyte_is_the_most_data(lab: &Lab) -> Result<()> {
    let scene = lab.scene("mebibyte")?;
    scene.write_file("most", &"x".repeat((1 << 20) - 2))?;
    let holding = |kind, rest: &str| {
        resource(kind, &format!("data = {{ a = file(\"most\") }}\nbinary_data = {{ b = base64encode({rest:?}) }}"))
    };
    scene.converge(&(holding("config_map", "ab") + &holding("secret", "ab")))?;
    let too_large = manifest("other", "v1", "ConfigMap", "data = { a = file(\"most\"), b = \"abc\" }");
    scene.refuses(&too_large, &["Its values have 1048577 bytes"])?;
    let said = scene.refuses(&(holding("config_map", "abc") + &holding("secret", "abc")), &[])?.said();
    ensure!(said.matches("Its values have 1048577 bytes").count() == 2, "{said}");
    Ok(())
}

fn nesting_has_a_limit(lab: &Lab) -> Result<()> {
    let mut scene = lab.scene("nesting")?;
    let mut definition = widgets("nesting.test", json!({ "any": { "x-kubernetes-preserve-unknown-fields": true } }));
    lab.define(&definition)?;
    let nested = |depth: usize| {
        let inner = (2..depth).fold(json!(1), |inner, _| json!([inner]));
        manifest("app", "nesting.test/v1", "Widget", &format!("spec = {{ any = jsondecode({:?}) }}", inner.to_string()))
    };
    scene.converge(&nested(MAX_DEPTH))?;
    scene.refuses(&nested(MAX_DEPTH + 1), &["manifest is nested too deeply", "100 levels"])?;

    scene.workspace.environment.insert("KEELSON_CRDS", "deep.json".into());
    scene.write("data \"kubernetes_server_version\" \"own\" {}")?;
    let mut validate = |levels| {
        let deep = (0..levels)
            .fold(json!({ "type": "string" }), |inner, _| json!({ "type": "object", "properties": { "a": inner } }));
        definition["spec"]["versions"][0]["schema"]["openAPIV3Schema"] = deep;
        scene.write_file("deep.json", &definition.to_string())?;
        scene.terraform("validate")
    };
    validate(47)?.succeeded()?;
    validate(48)?.failed_with(&["deep.json:1", "nested more than 100 levels"]).map(drop)
}

fn a_list_whose_version_expires_starts_again(lab: &Lab) -> Result<()> {
    let scene = lab.scene("expired-page")?;
    let proxy = scene.proxy(lab.cluster()?)?;
    scene.by_hand("create secret generic real")?;
    let mut answers = vec![
        Answer(410, r#"{"reason":"Expired","message":"The provided continue parameter is too old"}"#),
        Answer(200, r#"{"items":[{"metadata":{"name":"stale"}}],"metadata":{"continue":"old"}}"#),
    ];
    proxy.interfere(move |request| request.contains("/secrets?").then(|| answers.pop())?);
    scene.write(
        "data \"kubernetes_resources\" \"all\" {\napi_version = \"v1\"\nkind = \"Secret\"\nnamespace = var.namespace\n}\n\
         output \"names\" { value = join(\",\", data.kubernetes_resources.all.objects[*].metadata.name) }",
    )?;
    scene.terraform("plan")?.succeeded()?.says(&["names = \"real\""]).map(drop)
}
