//! Secret values: where they must arrive, and where they must not.

use anyhow::{Result, ensure};
use tests::{Action, Run, tools};

use crate::lab::{Lab, Scene, resource};
use crate::{Test, tests};

const SECRET: &str = "kubernetes_secret_v1.app";

pub fn all() -> Vec<Test> {
    tests![
        write_only_values_follow_their_revision,
        write_only_values_reach_no_state_plan_or_log,
        write_only_values_are_refused_unseen_before_terraform_1_11,
        write_only_values_are_taken_from_1_11_on,
        a_token_is_in_the_state_after_apply
    ]
}

fn expect_data(scene: &Scene, wanted: &str) -> Result<()> {
    let template = r#"go-template={{range $key, $value := .data}}{{$key}}={{base64decode $value}};{{end}}"#;
    let found = scene.kubectl(&["-n", scene.namespace, "get", "secret/app", "-o", template])?;
    ensure!(found == wanted, "the Secret holds {found}, not {wanted}");
    Ok(())
}

fn write_only_values_follow_their_revision(lab: &Lab) -> Result<()> {
    let scene = lab.scene("write-only")?;
    let secret = |data: &str, revision: u8| {
        resource("secret", &format!("data_wo = {{ {data} }}\ndata_wo_revision = {revision}"))
    };
    scene.converge(&secret("a = 1, b = 1", 1))?;
    scene.converge(&secret("a = 2, c = 2", 1))?;
    expect_data(&scene, "a=2;c=2;")?;
    scene.converge(&secret("a = 3, c = 3", 2))?;
    scene.by_hand(r#"patch secret app -p {"data":{"a":null,"stray":"eA=="}}"#)?;
    scene.revert_drift(SECRET)?;
    expect_data(&scene, "a=3;c=3;")?;
    scene.converge(&secret("a = 3, c = 3", 2).replace("data_wo =", "immutable = true\ndata_wo ="))?;
    scene.write(&secret("a = 3", 2).replace("data_wo =", "immutable = true\ndata_wo ="))?;
    scene.expect_plan(SECRET, &[Action::Delete, Action::Create])
}

fn write_only_values_reach_no_state_plan_or_log(lab: &Lab) -> Result<()> {
    let mut scene = lab.scene("canary")?;
    scene.converge(&resource("secret", r#"data = { key = "was-in-state" }"#))?;
    scene.workspace.environment.insert("TF_LOG_PROVIDER", "TRACE".into());
    let mut seen = scene.converge(&resource("secret", r#"data_wo = { key = "canary-value" }"#))?.said();
    ensure!(seen.contains("PATCH https://"), "the provider logged nothing");
    expect_data(&scene, "key=canary-value;")?;
    scene.by_hand(r#"patch secret app -p {"stringData":{"key":"canary-value-2","copy":"canary-value"}}"#)?;
    seen += &scene.terraform("apply -refresh-only -auto-approve")?.succeeded()?.said();
    seen += &scene.state_text()?;
    let leaked = ["canary-value", "Y2FuYXJ5LXZhbHVl", "was-in-state"].into_iter().find(|canary| seen.contains(canary));
    ensure!(leaked.is_none(), "{leaked:?} leaked");
    Ok(())
}

/// A Secret and a bundle with these expressions for their write-only attributes.
fn write_only(data: &str, content: &str) -> String {
    let bundle = format!(
        "resource \"kubernetes_bundle\" \"app\" {{\nname = \"app\"\nnamespace = var.namespace\n\
         paths = [\"map.yaml\"]\ncontent = {content}\n}}\n"
    );
    resource("secret", &format!("data_wo = {data}")) + &bundle
}

const MAP: &str = "{apiVersion: v1, kind: ConfigMap, metadata: {name: map}}";
const DATA: &str = r#"{ key = "canary" }"#;
const HEREDOC: &str = "<<EOT\n{apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {key: canary}}\nEOT";

fn write_only_values_are_refused_unseen_before_terraform_1_11(lab: &Lab) -> Result<()> {
    let mut scene = lab.scene("write-only-refused")?;
    scene.workspace.program = tools::TERRAFORM_1_5.program("terraform")?;
    scene.write_file("map.yaml", MAP)?;
    let expect_refusal = |run: Run| {
        let phrases = ["data_wo needs Terraform or OpenTofu 1.11", "content needs Terraform or OpenTofu 1.11"];
        let said = run.failed_with(&phrases)?.said();
        ensure!(!said.contains("canary") && said.matches("Error:").count() == 2, "{said}");
        Ok(())
    };

    scene.write(&write_only(DATA, HEREDOC))?;
    expect_refusal(scene.terraform("validate")?)?;
    expect_refusal(scene.terraform("plan")?)?;

    // A module passes on variables that its caller may leave null.
    let variables = "variable \"data\" {\ntype = map(string)\ndefault = null\n}\n\
                     variable \"content\" {\ntype = string\ndefault = null\n}\n";
    scene.write(&(write_only("var.data", "var.content") + variables))?;
    scene.terraform("validate")?.succeeded()?;
    scene.terraform("plan")?.succeeded()?;
    expect_refusal(scene.terraform(r#"plan -var=data={key="canary"} -var=content=canary"#)?)?;

    let later = "resource \"terraform_data\" \"later\" { input = { data = { key = \"a\" }, content = \"\" } }\n";
    scene.write(&(write_only("terraform_data.later.output.data", "terraform_data.later.output.content") + later))?;
    scene.terraform("validate")?.succeeded()?;
    expect_refusal(scene.terraform("plan")?)
}

fn write_only_values_are_taken_from_1_11_on(lab: &Lab) -> Result<()> {
    let clients =
        [("write-only-terraform", tools::TERRAFORM, "terraform"), ("write-only-tofu", tools::OPENTOFU, "tofu")];
    for (namespace, package, program) in clients {
        let mut scene = lab.scene(namespace)?;
        scene.workspace.program = package.program(program)?;
        scene.write_file("map.yaml", MAP)?;
        scene.converge(&write_only(DATA, HEREDOC))?;
        expect_data(&scene, "key=canary;")?;
        scene.expect("secret/login", "{.data.key}", "Y2FuYXJ5")?;
    }
    Ok(())
}

fn a_token_is_in_the_state_after_apply(lab: &Lab) -> Result<()> {
    let scene = lab.scene("token")?;
    scene.by_hand("create serviceaccount robot")?;
    let annotated = "annotations = { \"kubernetes.io/service-account.name\" = \"robot\" }\nname = ";
    scene.converge(
        &resource("secret", r#"type = "kubernetes.io/service-account-token""#).replace("name = ", annotated),
    )?;
    let data = scene.attributes(SECRET)?["data"].take();
    ensure!(
        data["namespace"] == "token" && data["token"].as_str().is_some_and(|token| token.starts_with("ey")),
        "{data}"
    );
    Ok(())
}
