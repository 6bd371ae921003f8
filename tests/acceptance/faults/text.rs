//! Names, ids and arguments that look like syntax.

use anyhow::{Result, ensure};
use serde_json::json;

use super::Rig;
use crate::lab::{Lab, secure_host};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        odd_names_reach_their_own_object,
        an_id_never_leads_elsewhere,
        a_plugins_arguments_stay_text,
        a_label_is_never_a_selector
    ]
}

fn odd_names_reach_their_own_object(lab: &Lab) -> Result<()> {
    let scene = lab.scene("odd-names")?;
    let names = ["system:a:b", "a?watch=true", "a#b", "a b", "a,b=c", "a&b+é"];
    let configuration = |verb: &str| {
        let names = json!(names);
        format!(
            r#"resource "kubernetes_role_v1" "typed" {{
              for_each = toset({names})
              metadata {{
                name      = each.key
                namespace = var.namespace
              }}
              rule {{
                api_groups = [""]
                resources  = ["pods"]
                verbs      = ["{verb}"]
              }}
            }}
            resource "kubernetes_manifest" "untyped" {{
              for_each = toset({names})
              manifest = {{
                apiVersion = "rbac.authorization.k8s.io/v1", kind = "Role"
                metadata   = {{ name = "m${{each.key}}", namespace = var.namespace }}
                rules      = [{{ apiGroups = [""], resources = ["pods"], verbs = ["{verb}"] }}]
              }}
            }}"#
        )
    };
    scene.write(&configuration("get"))?;
    scene.apply()?;
    scene.converge(&configuration("list"))?;
    let listed = scene.live("roles", "{range .items[*]}{.metadata.name}|{.rules[0].verbs[0]};{end}")?;
    ensure!(names.iter().all(|name| listed.matches(&format!("{name}|list;")).count() == 2), "{listed}");
    scene.destroy()?;
    scene.expect("roles", "{.items}", "[]")
}

fn an_id_never_leads_elsewhere(lab: &Lab) -> Result<()> {
    let rig = Rig::new(lab, "ids")?;
    let forms = [
        ("kubernetes_config_map_v1", "ids/NAME", "metadata { name = \"x\" }"),
        ("kubernetes_config_map_v1", "NAME/x", "metadata { name = \"x\" }"),
        ("kubernetes_ids_test_widget_v1", "ids/NAME", "metadata { name = \"x\" }"),
        (
            "kubernetes_manifest",
            "apiVersion=v1,kind=ConfigMap,name=NAME",
            "manifest = { apiVersion = \"v1\", kind = \"ConfigMap\", metadata = { name = \"x\" } }",
        ),
        ("google_container_cluster", "test-project/us-central1-a/NAME", "name = \"x\""),
    ];
    let mut all = Vec::new();
    for (type_name, id, body) in forms {
        for name in ["x/../odd", "..", "%2e%2e%2fodd", "x?odd", "x#odd", "x odd"] {
            let (id, label) = (id.replace("NAME", name), all.len());
            all.push(format!("import {{\nto = {type_name}.r{label}\nid = {id:?}\n}}\nresource {type_name:?} \"r{label}\" {{\n{body}\n}}\n"));
        }
    }
    rig.write(&all.concat())?;
    rig.terraform("plan")?.failed_with(&["Invalid name", "does not exist"])?;
    let mut requests: Vec<_> = rig.proxies.iter().flat_map(tests::Proxy::requests).collect();
    requests.retain(|request| !request.ends_with("/v1"));
    let escaped = ["x%3Fodd", "x%23odd", "x%20odd", "%252e%252e%252fodd"];
    let is_text = |request: &String| request.split('/').any(|segment| escaped.contains(&segment));
    ensure!(requests.len() == 3 * forms.len() + 1 && requests.iter().all(is_text), "{requests:#?}");
    Ok(())
}

fn a_plugins_arguments_stay_text(lab: &Lab) -> Result<()> {
    let scene = lab.scene("arguments")?;
    let (proxy, (sender, tokens)) = (scene.proxy(lab.cluster()?)?, std::sync::mpsc::channel());
    proxy.inspect(move |request| sender.send(request.header("authorization").to_owned()).ok().and(None));
    let token = "$HOME; `id` * 'a'";
    let arguments = json!([r#"{"status":{"token":"%s"}}"#, token]);
    let exec = format!(
        "exec {{\napi_version = \"client.authentication.k8s.io/v1\"\ncommand = \"printf\"\nargs = {arguments}\n}}"
    );
    scene.write_file(
        "provider.tf",
        &format!("provider \"kubernetes\" {{\n{}\n{exec}\n}}", secure_host(&proxy, lab.cluster()?)?),
    )?;
    scene.write("data \"kubernetes_server_version\" \"own\" {}")?;
    scene.terraform("plan")?.succeeded()?;
    ensure!(tokens.try_recv()? == format!("Bearer {token}"));
    Ok(())
}

fn a_label_is_never_a_selector(lab: &Lab) -> Result<()> {
    let scene = lab.scene("selectors")?;
    for label in ["pool = \"a,!spot\"", "\"pool!\" = \"a\""] {
        scene.write(&format!("data \"kubernetes_nodes\" \"some\" {{\nmetadata {{ labels = {{ {label} }} }}\n}}"))?;
        scene.terraform("plan")?.failed_with(&["Invalid label"])?;
    }
    Ok(())
}
