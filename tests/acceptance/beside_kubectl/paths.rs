//! The paths of `kubernetes_wait` beside `kubectl get -o jsonpath`.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use fastrand::Rng;
use serde_json::{Value as Json, json};

use super::{about_deployment, create_deployment};
use crate::lab::{Lab, setting};
use crate::{Test, tests};

const PATHS: usize = 400;
/// Each of these takes a resource of its own, and its timeout.
const FAILING_WAITS: usize = 20;

pub fn all() -> Vec<Test> {
    tests![a_path_selects_what_it_does_in_kubectl]
}

/// A wait holds if each value that its path selects matches. So one that allows all of kubectl's values shows that we
/// select no other, and one that allows all but one, and fails, shows that we select that.
fn a_path_selects_what_it_does_in_kubectl(lab: &Lab) -> Result<()> {
    let scene = lab.scene("kubectl-paths")?;
    let mut random = Rng::with_seed(setting("KEELSON_SEED", 1)?);
    let deployment = create_deployment(lab, &scene, "web")?;
    let pod = &deployment["spec"]["template"]["spec"];
    let read = json!({ "containers": pod["containers"], "nodeSelector": pod["nodeSelector"] });
    let paths: BTreeSet<_> = (0..PATHS).filter_map(|_| path_below(&mut random, &read)).collect();

    let template: String = paths.iter().map(|path| format!("{{.spec.template.spec{path}}}{{\"\\n\"}}")).collect();
    let printed = scene.live("deployment/web", &template)?;
    let mut fields = serde_json::Map::new();
    let mut failing = Vec::new();
    for (path, line) in paths.iter().zip(printed.lines()) {
        let mut values = Vec::from_iter(BTreeSet::from_iter(line.split_whitespace()));
        let path = spelt(&mut random, &format!("spec.template.spec{path}"));
        if !values.is_empty() {
            fields.insert(path.clone(), any_of(&values).into());
            values.remove(random.usize(..values.len()));
        }
        failing.push(json!({ path: if line.is_empty() { "*".to_owned() } else { any_of(&values) } }));
    }
    ensure!(fields.len() > PATHS / 8, "kubectl finds too little: {printed}");

    let wait = |name: &str, fields: &Json| {
        about_deployment("kubernetes_wait", name, "web", &format!("fields = {fields}\ntimeouts {{ create = \"2s\" }}"))
    };
    scene.converge(&wait("all", &fields.into()))?;
    random.shuffle(&mut failing);
    let waits = failing.iter().take(FAILING_WAITS).enumerate().map(|(number, it)| wait(&format!("w{number}"), it));
    scene.write(&waits.collect::<String>())?;
    let said = scene.terraform(&format!("apply -auto-approve -parallelism={FAILING_WAITS}"))?.said();
    ensure!(said.matches("Timed out").count() == FAILING_WAITS, "{said}");
    Ok(())
}

fn any_of(values: &[&str]) -> String {
    format!("^({})$", values.join("|"))
}

fn spelt(random: &mut Rng, path: &str) -> String {
    match random.u8(..4) {
        0 => path.to_owned(),
        1 => format!(".{path}"),
        2 => format!("{{.{path}}}"),
        _ => format!("{{$.{path}}}"),
    }
}

/// Gives a path from `value` to scalars. The items of each list are alike, so any one of them leads the way.
fn path_below(random: &mut Rng, value: &Json) -> Option<String> {
    let (step, inner) = match value {
        Json::Object(map) => {
            let (key, inner) = random.choice(map)?;
            (to_key(random, key, inner), inner)
        }
        Json::Array(items) => {
            let item = random.choice(items)?;
            (to_items(random, item)?, item)
        }
        _ => return Some(String::new()),
    };
    Some(step + &path_below(random, inner)?)
}

fn to_key(random: &mut Rng, key: &str, value: &Json) -> String {
    let escaped = key.replace('.', "\\.");
    match random.u8(..4) {
        0 => format!("['{escaped}']"),
        1 if value.is_string() => format!("..{escaped}"),
        _ => format!(".{escaped}"),
    }
}

fn to_items(random: &mut Rng, item: &Json) -> Option<String> {
    let scalars = item.as_object().into_iter().flatten().filter(|(_, value)| value.is_string() || value.is_number());
    let subscript = match random.choice(Vec::from_iter(scalars)) {
        Some((key, value)) if random.bool() => {
            format!("?(@.{key}{}{value})", random.choice(["==", "!=", " == ", "<", ">", "<=", ">="])?)
        }
        _ => random.choice(["0", "1", "-1", "*", "0,1", "1:", ":1", "-2:", "0:2:2"])?.to_owned(),
    };
    Some(format!("[{subscript}]"))
}
