//! Every way to reach a cluster, and what is said when none works.

mod certificates;
mod distance;
mod kubeconfigs;
mod logins;
mod proxies;

use std::net::TcpListener;

use anyhow::{Context, Result, ensure};
use serde_json::json;
use tests::{Api, Run, Workspace};

use crate::lab::{Lab, resource};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        each_credential_works,
        the_providers_settings_win_on_verification,
        kubeconfigs_merge_as_people_save_them,
        failures_say_what_was_tried,
        an_unknown_cluster_still_plans
    ]
    .into_iter()
    .chain(certificates::all())
    .chain(distance::all())
    .chain(kubeconfigs::all())
    .chain(logins::all())
    .chain(proxies::all())
    .collect()
}

/// Plans an import, which needs the cluster. The provider block is all that it goes by.
fn read_with(workspace: &Workspace, settings: &str) -> Result<Run> {
    workspace.write(&format!(
        r#"provider "kubernetes" {{
          {settings}
        }}
        import {{
          to = kubernetes_namespace_v1.x
          id = "kube-public"
        }}
        resource "kubernetes_namespace_v1" "x" {{
          metadata {{ name = "kube-public" }}
        }}"#
    ))?;
    workspace.terraform("plan")
}

/// In block style, with `cluster` and `user` on one line each.
fn kubeconfig(cluster: &serde_json::Value, user: &serde_json::Value) -> String {
    format!(
        "current-context: c\ncontexts:\n- {{name: c, context: {{cluster: c, user: c}}}}\n\
         clusters:\n- name: c\n  cluster: {cluster}\nusers:\n- name: c\n  user: {user}\n"
    )
}

/// Fails unless kubectl and the provider both connect with the file `config`, or both refuse, as `connects` says.
fn beside_kubectl(workspace: &Workspace, connects: bool) -> Result<()> {
    let arguments = ["--kubeconfig=config", "--request-timeout=10s", "get", "--raw=/api/v1/namespaces/kube-public"];
    let theirs = workspace.run(&tests::tools::KUBECTL.program("kubectl")?, &arguments)?;
    let ours = read_with(workspace, "config_path = \"config\"")?;
    for (who, run) in [("kubectl", theirs), ("Keelson", ours)] {
        ensure!((run.code == Some(0)) == connects, "{who} says: {}", run.said());
    }
    Ok(())
}

fn imported(run: Run) -> Result<()> {
    run.succeeded()?.says(&["1 to import, 0 to add, 0 to change"]).map(drop)
}

fn server(lab: &Lab) -> Result<String> {
    let cluster = lab.cluster()?;
    Ok(format!("host = {:?}\ncluster_ca_certificate = file({:?})", cluster.api.url, cluster.file("ca.crt")))
}

fn exec(script: &str) -> String {
    let arguments = format!("args = [\"-c\", {script:?}]\nenv = {{ TOKEN = {:?} }}", Api::TOKEN);
    format!("exec {{\napi_version = \"client.authentication.k8s.io/v1\"\ncommand = \"sh\"\n{arguments}\n}}")
}

fn each_credential_works(lab: &Lab) -> Result<()> {
    let (cluster, server, mut workspace) = (lab.cluster()?, server(lab)?, Workspace::offline()?);
    let credentials = [
        format!("token = {:?}\ntls_server_name = \"kubernetes.test\"", Api::TOKEN),
        format!(
            "client_certificate = file({:?})\nclient_key = file({:?})",
            cluster.file("admin.crt"),
            cluster.file("admin.key")
        ),
        exec(
            r#"printf '{"kind":"ExecCredential","apiVersion":"client.authentication.k8s.io/v1","status":{"token":"%s"}}' $TOKEN"#,
        ),
    ];
    for credential in credentials {
        imported(read_with(&workspace, &format!("{server}\n{credential}"))?).context(credential)?;
    }
    let variables = [
        ("KUBE_HOST", cluster.api.url.trim_start_matches("https://")),
        ("KUBE_TOKEN", Api::TOKEN),
        ("KUBE_INSECURE", "true"),
    ];
    workspace.environment.extend(variables.map(|(name, value)| (name, value.into())));
    imported(read_with(&workspace, "")?)
}

fn the_providers_settings_win_on_verification(lab: &Lab) -> Result<()> {
    let workspace = Workspace::offline()?;
    let cluster = json!({ "server": lab.cluster()?.api.url, "insecure-skip-tls-verify": true });
    workspace.write_file("lax", &kubeconfig(&cluster, &json!({ "token": Api::TOKEN })))?;
    imported(read_with(&workspace, "config_path = \"lax\"")?)?;
    read_with(&workspace, "config_path = \"lax\"\ninsecure = false")?
        .failed_with(&["certificate verify failed"])
        .map(drop)
}

fn kubeconfigs_merge_as_people_save_them(lab: &Lab) -> Result<()> {
    let (cluster, workspace) = (lab.cluster()?, Workspace::offline()?);
    std::fs::create_dir(workspace.path("kube"))?;
    std::fs::copy(cluster.file("ca.crt"), workspace.path("kube/ca.crt"))?;
    let clusters = format!(
        "\u{feff}# From Windows\r\nclusters:\r\n- name: real\r\n  cluster: {{server: '{}', certificate-authority: ca.crt}}\r\n",
        cluster.api.url
    );
    workspace.write_file("kube/clusters", &clusters)?;
    let contexts = "contexts:\n- {name: wrong, context: {cluster: none, user: none}}\n- {name: right, context: {cluster: real, user: admin}}";
    workspace.write_file(
        "users",
        &format!(
            "---\ncurrent-context: wrong\n{contexts}\nusers:\n- {{name: admin, user: {{token: {}}}}}\n---\n",
            Api::TOKEN
        ),
    )?;
    let paths = r#"config_paths = ["missing", "~/kube/clusters", "users"]"#;
    imported(read_with(&workspace, &format!("{paths}\nconfig_context = \"right\""))?)?;
    imported(read_with(
        &workspace,
        &format!("{paths}\nconfig_context_cluster = \"real\"\nconfig_context_auth_info = \"admin\""),
    )?)?;
    read_with(&workspace, &format!("{paths}\nconfig_context = \"rihgt\""))?
        .failed_with(&[r#"no context "rihgt""#, r#"["wrong", "right"]"#])
        .map(drop)
}

fn failures_say_what_was_tried(lab: &Lab) -> Result<()> {
    let (workspace, server) = (Workspace::offline()?, server(lab)?);
    workspace.write_file("broken", "users:\n- name: a\n  user: {token: hunter2-token\n")?;
    let closed = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
    let failures = [
        (String::new(), "No cluster is configured".to_owned()),
        (r#"config_path = "nowhere/config""#.to_owned(), "Tried nowhere/config".to_owned()),
        (r#"config_path = "broken""#.to_owned(), "broken: at line 4, did not find expected ',' or '}'".to_owned()),
        (
            format!("host = \"https://{closed}\""),
            format!("GET https://{closed}/api/v1/namespaces/kube-public got no answer"),
        ),
        (format!("{server}\ntoken = \"hunter2-token\""), "401 Unauthorized".to_owned()),
        (
            format!("{server}\ntls_server_name = \"other.test\""),
            "certificate verify failed: hostname mismatch".to_owned(),
        ),
        (
            format!("{server}\n{}", exec("echo hunter2-token; echo please log in >&2; exit 3")),
            "exit status: 3: please log in".to_owned(),
        ),
    ];
    for (settings, phrase) in failures {
        let said = read_with(&workspace, &settings)?.failed_with(&[&phrase])?.said();
        ensure!(!said.contains("hunter2") && !said.contains(Api::TOKEN), "a credential is in: {said}");
    }
    Ok(())
}

fn an_unknown_cluster_still_plans(lab: &Lab) -> Result<()> {
    let scene = lab.scene("unknown-cluster")?;
    let configuration = |round: u8| {
        let cluster = format!(
            "resource \"terraform_data\" \"cluster\" {{\ninput = {:?}\ntriggers_replace = {round}\n}}",
            lab.cluster()?.api.url
        );
        let object = resource("config_map", &format!("data = {{ round = {round} }}"));
        anyhow::Ok(format!("{cluster}\nprovider \"kubernetes\" {{ host = terraform_data.cluster.output }}\n{object}"))
    };
    scene.converge(&configuration(1)?)?;
    let uid = scene.live("cm/app", "{.metadata.uid}")?;
    scene.converge(&configuration(2)?)?;
    scene.expect("cm/app", "{.metadata.uid} {.data.round}", &format!("{uid} 2"))
}
