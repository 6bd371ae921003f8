//! Kubeconfigs and credential plugins, beside kubectl.

use anyhow::{Context, Result, ensure};
use serde_json::{Value as Json, json};
use tests::{Api, Proxy, Workspace};

use super::{beside_kubectl, kubeconfig, read_with};
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![a_file_that_kubectl_takes_works, a_reply_that_kubectl_takes_works, no_credential_goes_over_plain_http]
}

fn with_user(lab: &Lab, user: &Json) -> Result<String> {
    let cluster = lab.cluster()?;
    Ok(kubeconfig(&json!({ "server": cluster.api.url, "certificate-authority": cluster.file("ca.crt") }), user))
}

fn plugin(command: &str, arguments: &[&str]) -> Json {
    json!({ "apiVersion": "client.authentication.k8s.io/v1beta1", "command": command, "args": arguments })
}

fn a_file_that_kubectl_takes_works(lab: &Lab) -> Result<()> {
    let (workspace, cluster) = (Workspace::offline()?, lab.cluster()?);
    let clean = with_user(lab, &json!({ "token": Api::TOKEN }))?;
    let unused = "users:\n- {name: x, user: {auth-provider: {name: gcp, config: null}}}\n- name: z\n\
                  - {name: w, user: {exec: {command: aws, env: [{name: A, value: null}]}}}";
    let before_plugin = json!({
        "client-certificate": cluster.file("admin.crt"), "client-key": cluster.file("admin.key"), "exec": plugin("false", &[]),
    });
    let files = [
        (clean.replace("users:", &format!("users:{}", "\n# old".repeat(40))), true),
        (format!("current-context: other\n{clean}"), true),
        (clean.replace("users:", unused).replace("contexts:", "contexts:\n- {name: x, context: {namespace: a}}"), true),
        (
            with_user(lab, &json!({ "token": Api::TOKEN, "client-certificate": "", "client-key": null, "as": "" }))?,
            true,
        ),
        (with_user(lab, &before_plugin)?, true),
        (clean.replace("users:", "users:\n- {name: c, user: {token: other}}"), false),
        (clean.replace("\"server\"", "\"insecure-skip-tls-verify\":true,\"server\""), false),
    ];
    for (text, connects) in files {
        workspace.write_file("config", &text)?;
        beside_kubectl(&workspace, connects).context(text)?;
    }
    let from_powershell: Vec<_> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(workspace.path("config"), from_powershell)?;
    beside_kubectl(&workspace, true)?;

    workspace.write_file("config", &with_user(lab, &json!({ "as-groups": "canary" }))?)?;
    let said = read_with(&workspace, "config_path = \"config\"")?
        .failed_with(&["at line 9, in as-groups of the user \"c\", expected a sequence"])?
        .said();
    ensure!(!said.contains("canary"), "{said}");
    Ok(())
}

fn a_reply_that_kubectl_takes_works(lab: &Lab) -> Result<()> {
    let workspace = Workspace::offline()?;
    workspace.write_file("config", &with_user(lab, &json!({ "exec": plugin("cat", &["reply"]) }))?)?;
    let [certificate, key] =
        ["admin.crt", "admin.key"].map(|name| anyhow::Ok(std::fs::read_to_string(lab.cluster()?.file(name))?));
    let replies = [
        json!({ "token": Api::TOKEN, "clientCertificateData": "", "clientKeyData": "", "expirationTimestamp": null }),
        json!({ "token": Api::TOKEN, "expirationTimestamp": "9999-12-31T23:59:59Z" }),
        json!({ "token": "", "clientCertificateData": certificate?, "clientKeyData": key? }),
    ];
    for status in replies {
        let reply =
            json!({ "apiVersion": "client.authentication.k8s.io/v1beta1", "kind": "ExecCredential", "status": status });
        workspace.write_file("reply", &reply.to_string())?;
        beside_kubectl(&workspace, true).context(status)?;
    }
    Ok(())
}

fn no_credential_goes_over_plain_http(lab: &Lab) -> Result<()> {
    let (workspace, proxy) = (Workspace::offline()?, Proxy::start(&lab.cluster()?.api)?);
    proxy.inspect(|request| {
        (!request.header("authorization").is_empty()).then_some(tests::Interference::Answer(400, ""))
    });
    for (server, user) in [
        (proxy.url.as_str(), json!({ "token": "t" })),
        (proxy.url.trim_start_matches("http://"), json!({ "username": "a", "password": "b" })),
        (&proxy.url, json!({ "exec": plugin("false", &[]) })),
    ] {
        workspace.write_file("config", &kubeconfig(&json!({ "server": server }), &user))?;
        beside_kubectl(&workspace, true).context(user)?;
    }
    proxy.interfere(|_| Some(tests::Interference::Answer(401, "")));
    read_with(&workspace, &format!("host = {:?}\ntoken = \"t\"", proxy.url))?
        .failed_with(&["which need https"])
        .map(drop)
}
