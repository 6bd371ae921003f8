//! A CRD whose schema is a digest in `object`.

use anyhow::{Result, ensure};
use serde_json::{Map, Value as Json, json};
use tests::{provider_binary, tools};

use crate::lab::{Lab, manifest_of, widgets};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![a_digest_hides_no_drift_and_keeps_the_way_back]
}

const ADDRESS: &str = "kubernetes_manifest.definition";
const LIVE: &str = "crd/widgets.large.example.com";
const FLAG: &str = "/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/flag";

/// The server stores the flag's default, and leaves out its `nullable`.
fn configuration(description: &str) -> String {
    let long = |number| (format!("text{number}"), json!({ "type": "string", "description": "Long. ".repeat(1000) }));
    let mut properties: Map<_, _> = (0..10).map(long).collect();
    let flag = json!({ "type": "boolean", "default": false, "nullable": false, "description": description });
    properties.insert("flag".to_owned(), flag);
    manifest_of("definition", &widgets("large.example.com", Json::Object(properties)))
}

fn a_digest_hides_no_drift_and_keeps_the_way_back(lab: &Lab) -> Result<()> {
    let scene = lab.scene("manifest-large-schema")?;
    let incumbent = tools::INCUMBENT.program("terraform-provider-kubernetes")?;
    let stored_schema = || -> Result<Json> {
        Ok(scene.attributes(ADDRESS)?["object"]["value"]["spec"]["versions"][0]["schema"]["openAPIV3Schema"].take())
    };
    let live = |field: &str| scene.live(LIVE, &format!("{{{}.{field}}}", FLAG.replace("/0", "[0]").replace('/', ".")));

    scene.converge(&configuration("First."))?;
    let digest = stored_schema()?;
    ensure!(digest.as_str().is_some_and(|text| text.starts_with("sha256:")), "{digest}");

    // Without the schema as it was, this would look like the `nullable` that the server has left out.
    scene.by_hand(&format!(r#"patch {LIVE} --type=json -p [{{"op":"remove","path":"{FLAG}/default"}}]"#))?;
    let plan = scene.terraform("plan")?.succeeded()?.says(&["+ default"])?.said();
    ensure!(!plan.contains("+ nullable"), "{plan}");
    scene.revert_drift(ADDRESS)?;
    ensure!(live("default")? == "false" && stored_schema()? == digest);

    scene.use_provider(&incumbent)?;
    scene.write(&configuration("Second.").replace(r#","nullable":false"#, ""))?;
    scene.apply()?.says(&["0 added, 1 changed, 0 destroyed"])?;
    ensure!(live("description")? == "Second." && stored_schema()?.is_object());

    scene.use_provider(provider_binary()?)?;
    scene.apply()?.says(&["No changes"])?;
    ensure!(stored_schema()?.is_string());
    scene.destroy()
}
