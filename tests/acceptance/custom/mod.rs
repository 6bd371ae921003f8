//! Typed resources for the CRDs in `KEELSON_CRDS`.

use std::fs;

use anyhow::{Result, anyhow, ensure};
use serde_json::{Value as Json, json};
use tests::{Workspace, repository};

use crate::lab::{Lab, Scene, manifest, resource_of_type};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        every_shape_reaches_the_object_and_leaves_it,
        objects_move_and_are_imported,
        mistakes_are_caught_offline,
        the_cache_follows_the_files_and_is_never_needed,
        a_broken_file_or_a_missing_variable_is_named,
        the_example_applies_in_one_go
    ]
}

const DEFINITION: &str = include_str!("gadgets.yaml");
const EVERY_SHAPE: &str = r#"
count_2 = 4
spec {
  size     = 0
  ratio    = 0.25
  host     = ""
  paused   = false
  zone     = "a"
  target   = 8080
  tags     = []
  weights  = { a = 0 }
  matrix   = jsonencode([[1], [2, 3]])
  values   = jsonencode({ any = { thing = [true] } })
  ca_url   = "snake"
  ca_url_2 = "upper"
  ca_url_3 = "camel"
  port     = 1
  self_signed {}
  ports { name = "http" }
  ports {
    name   = "https"
    number = 443
  }
  user {
    key   = "ann"
    admin = false
  }
  user { key = "bob" }
  plugin {
    name              = "p"
    additional_fields = jsonencode({ extra = 1 })
  }
}"#;

fn use_definition(workspace: &mut Workspace, text: &str) -> Result<()> {
    workspace.environment.insert("KEELSON_CRDS", workspace.path("crd.yaml").into());
    workspace.write_file("crd.yaml", text)
}

/// With the CRD in a group of the scene's name, installed.
fn scene(lab: &Lab, name: &'static str) -> Result<Scene> {
    let mut scene = lab.scene(name)?;
    use_definition(&mut scene.workspace, &DEFINITION.replace("typed.", &format!("{name}.")))?;
    scene.by_hand("create -f crd.yaml")?;
    Ok(scene)
}

fn gadget(group: &str, body: &str) -> String {
    resource_of_type(&format!("{group}_example_com_gadget_v1"), body)
}

fn every_shape_reaches_the_object_and_leaves_it(lab: &Lab) -> Result<()> {
    let (scene, object, address) =
        (scene(lab, "shapes")?, "gadgets.shapes.example.com/app", "kubernetes_shapes_example_com_gadget_v1.app");
    let spec = || anyhow::Ok(scene.live(object, "{.spec}")?.parse::<Json>()?);
    scene.converge(&gadget("shapes", EVERY_SHAPE))?;
    let wanted = json!({
        "size": 0, "ratio": 0.25, "colour": "red", "host": "", "paused": false, "zone": "a", "target": 8080, "tags": [],
        "weights": { "a": 0 }, "matrix": [[1], [2, 3]], "values": { "any": { "thing": [true] } }, "selfSigned": {},
        "ca_url": "snake", "caURL": "upper", "caUrl": "camel", "port": 1,
        "ports": [{ "name": "http", "number": 80 }, { "name": "https", "number": 443 }],
        "users": { "ann": { "admin": false, "shell": "sh" }, "bob": { "shell": "sh" } }, "plugin": { "name": "p", "extra": 1 },
    });
    ensure!(spec()? == wanted, "{}", spec()?);
    scene.expect(object, "{.count}", "4")?;

    scene.by_hand(&format!(
        r#"patch {object} --type=json -p [{{"op":"add","path":"/spec/ports/0","value":{{"name":"theirs"}}}}]"#
    ))?;
    scene.expect_empty_plan()?;
    scene.by_hand(&format!(r#"patch {object} --type=merge -p {{"spec":{{"size":5,"paused":null}}}}"#))?;
    scene.revert_drift(address)?;
    scene.expect(object, "{.spec.size} {.spec.paused} {.spec.ports[*].name}", "0 false theirs http https")?;

    let least = |zone: &str| gadget("shapes", &format!("spec {{\nsize = 1\nzone = {zone:?}\ntarget = \"50%\"\n}}"));
    scene.converge(&least("a"))?;
    let wanted = json!({ "size": 1, "zone": "a", "target": "50%", "colour": "red", "ports": [{ "name": "theirs", "number": 80 }] });
    ensure!(spec()? == wanted, "{}", spec()?);
    scene.refuses_to_apply(&least("b"), &["in place", "-replace"])?;
    scene.destroy()
}

fn objects_move_and_are_imported(lab: &Lab) -> Result<()> {
    let (scene, address) = (scene(lab, "moves")?, "kubernetes_moves_example_com_gadget_v1.app");
    let typed = gadget("moves", "spec {\nsize = 1\nports { name = \"a\" }\n}");
    let untyped = manifest("app", "moves.example.com/v1", "Gadget", r#"spec = { size = 1, ports = [{ name = "a" }] }"#);
    let moved = |from: &str, to: &str| format!("moved {{\nfrom = {from}\nto = {to}\n}}\n");
    scene.converge(&untyped)?;
    scene
        .converge(&(typed.clone() + &moved("kubernetes_manifest.app", address)))?
        .says(&["0 added, 0 changed, 0 destroyed"])?;
    scene
        .converge(&(untyped + &moved(address, "kubernetes_manifest.app")))?
        .says(&["0 added, 0 changed, 0 destroyed"])?;
    scene.run(&scene.program, &["state", "rm", "kubernetes_manifest.app"])?.succeeded()?;
    scene
        .converge(&format!("{typed}import {{\nto = {address}\nid = \"moves/app\"\n}}\n"))?
        .says(&["1 imported, 0 added, 0 changed"])?;
    scene.converge(&gadget("moves", "spec { size = 2 }"))?;
    scene.expect("gadgets.moves.example.com/app", "{.spec}", r#"{"colour":"red","size":2}"#)
}

fn mistakes_are_caught_offline(_: &Lab) -> Result<()> {
    let mut workspace = Workspace::offline()?;
    use_definition(&mut workspace, DEFINITION)?;
    let validate = |body: &str| {
        workspace.write(&gadget("typed", body).replace("var.namespace", "\"default\""))?;
        workspace.terraform("validate")
    };
    validate(EVERY_SHAPE)?.succeeded()?;
    validate("spec {\nsise = 1\n}")?.failed_with(&["Did you mean \"size\"?"])?;
    validate("spec {\nsize = \"big\"\n}")?.failed_with(&["a number is required"])?;
    let wrong = "spec {\nsize = 11\nratio = 0\ncolour = \"blue\"\nhost = \"A\"\nplugin { additional_fields = \"{\\\"name\\\":1}\" }\n}";
    let errors = [
        "size must be at most 10",
        "ratio must be above 0",
        r#"one of ["red", "green"]"#,
        "a match for ^[a-z]*$",
        "without the keys",
    ];
    validate(wrong)?.failed_with(&errors).map(drop)
}

fn the_cache_follows_the_files_and_is_never_needed(_: &Lab) -> Result<()> {
    let mut workspace = Workspace::offline()?;
    workspace.write(&gadget("typed", "spec {\nsize = 11\n}").replace("var.namespace", "\"default\""))?;
    let folder = workspace.path(".terraform/keelson/crds");
    let only_file = || match &fs::read_dir(&folder)?.collect::<Result<Vec<_>, _>>()?[..] {
        [entry] => Ok(entry.path()),
        others => Err(anyhow!("the cache has {others:?}")),
    };
    use_definition(&mut workspace, DEFINITION)?;
    workspace.terraform("validate")?.failed_with(&["size must be at most 10"])?;
    let first = only_file()?;

    use_definition(&mut workspace, &DEFINITION.replace("maximum: 10", "maximum: 11"))?;
    workspace.terraform("validate")?.succeeded()?;
    ensure!(only_file()? != first);

    // It is still JSON.
    fs::write(only_file()?, fs::read_to_string(only_file()?)?.replace("\"size\"", "\"sise\""))?;
    workspace.terraform("validate")?.succeeded()?;
    fs::remove_dir_all(&folder)?;
    fs::write(&folder, "It is in the way.")?;
    workspace.terraform("validate")?.succeeded().map(drop)
}

fn a_broken_file_or_a_missing_variable_is_named(_: &Lab) -> Result<()> {
    let mut workspace = Workspace::offline()?;
    workspace.write(&gadget("typed", "").replace("var.namespace", "\"default\""))?;
    workspace.terraform("validate")?.failed_with(&["does not support resource type"])?;
    use_definition(&mut workspace, &DEFINITION.replace("  scope:", " scope:"))?;
    workspace.terraform("validate")?.failed_with(&["KEELSON_CRDS", "crd.yaml:8"]).map(drop)
}

fn the_example_applies_in_one_go(lab: &Lab) -> Result<()> {
    let (mut workspace, example) = (lab.workspace()?, repository().join("examples/custom-resources"));
    workspace.environment.insert("KEELSON_CRDS", "backups.yaml".into());
    for name in ["main.tf", "backups.yaml"] {
        std::fs::copy(example.join(name), workspace.path(name))?;
    }
    let (guide, text) =
        (include_str!("../../../docs/custom-resources.md"), std::fs::read_to_string(example.join("main.tf"))?);
    for snippet in
        guide.split("```hcl\n").skip(1).filter_map(|rest| rest.split("```").next()).flat_map(|code| code.split("\n\n"))
    {
        ensure!(text.contains(snippet), "the example lacks the guide's {snippet}");
    }
    workspace.install_provider()?;
    workspace.terraform("init")?.succeeded()?;
    workspace.apply()?.says(&["4 added"])?;
    workspace.expect_empty_plan()?;
    let kept =
        workspace.kubectl(&["-n", "shop", "get", "backups.example.com", "-o", "jsonpath={.items[*].spec.keep}"])?;
    ensure!(kept == "7 4", "{kept}");
    workspace.destroy()
}
