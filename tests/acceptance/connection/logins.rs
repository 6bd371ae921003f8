//! Logins that take more than the kubeconfig has: an OIDC provider, and a credential plugin that asks a person.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::json;
use tests::Interference::{Answer, Custom};
use tests::{Api, Cluster, Proxy, Workspace, acceptor};

use super::{beside_kubectl, exec, imported, kubeconfig, read_with, server};
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![a_rotated_refresh_token_is_shared_with_kubectl, a_plugins_prompt_is_logged_and_its_browser_is_left_open]
}

/// An OIDC provider for a public client, whose refresh tokens are good for one use.
struct Issuer {
    url: String,
    refreshes: Arc<AtomicUsize>,
}

impl Issuer {
    fn start(cluster: &Cluster) -> Result<Issuer> {
        let proxy = Proxy::start(&cluster.api)?;
        let url = proxy.secured(acceptor(&cluster.file("server"))?.build())?;
        let issuer = Issuer { url: url.clone(), refreshes: Arc::default() };
        let refreshes = Arc::clone(&issuer.refreshes);
        proxy.inspect(move |request| {
            let done = refreshes.load(Ordering::SeqCst);
            let form = String::from_utf8_lossy(&request.body);
            let has = |field: &str| form.split('&').any(|each| each == field);
            let (status, answer) = if request.line == "GET /.well-known/openid-configuration" {
                (200, json!({ "token_endpoint": format!("{url}/token") }))
            } else if has("client_id=cli") && has(&format!("refresh_token=refresh-{done}")) {
                refreshes.fetch_add(1, Ordering::SeqCst);
                let next = format!("refresh-{}", done + 1);
                (200, json!({ "access_token": "unused", "id_token": valid_token(), "refresh_token": next }))
            } else {
                (400, json!({ "error": "invalid_grant", "error_description": form }))
            };
            Some(Custom(status, "content-type: application/json".to_owned(), answer.to_string()))
        });
        Ok(issuer)
    }
}

fn valid_token() -> String {
    token_until(32_000_000_000)
}

fn token_until(expiry: u64) -> String {
    format!("e30.{}.c2ln", URL_SAFE_NO_PAD.encode(json!({ "exp": expiry }).to_string()))
}

fn a_rotated_refresh_token_is_shared_with_kubectl(lab: &Lab) -> Result<()> {
    let (workspace, cluster) = (Workspace::offline()?, lab.cluster()?);
    let issuer = Issuer::start(cluster)?;
    let gateway = Proxy::start(&cluster.api)?;
    let server = gateway.secured(acceptor(&cluster.file("server"))?.build())?;
    gateway.inspect(|request| (!request.header("authorization").ends_with(&valid_token())).then_some(Answer(401, "")));

    let settings = json!({
        "idp-issuer-url": issuer.url, "idp-certificate-authority": cluster.file("ca.crt"), "client-id": "cli",
        "id-token": token_until(1), "refresh-token": "refresh-0",
    });
    let first = kubeconfig(
        &json!({ "server": server, "certificate-authority": cluster.file("ca.crt") }),
        &json!({ "auth-provider": { "name": "oidc", "config": settings } }),
    );
    workspace.write_file("config", &first)?;
    let expire = || {
        let saved = std::fs::read_to_string(workspace.path("config"))?;
        workspace.write_file("config", &saved.replace(&valid_token(), &token_until(1)))
    };

    // Keelson refreshes twice, and then kubectl does, with the token that Keelson was given.
    for _ in 0..2 {
        imported(read_with(&workspace, "config_path = \"config\"")?)?;
        expire()?;
    }
    beside_kubectl(&workspace, true)?;
    ensure!(issuer.refreshes.load(Ordering::SeqCst) == 3);

    workspace.write_file("config", &first)?;
    let said =
        read_with(&workspace, "config_path = \"config\"")?.failed_with(&["invalid_grant", "Log in again"])?.said();
    ensure!(!said.contains("refresh-0"), "{said}");
    Ok(())
}

/// The browser stays until the workspace is gone, so a provider that waited for it would never end.
fn a_plugins_prompt_is_logged_and_its_browser_is_left_open(lab: &Lab) -> Result<()> {
    let mut workspace = Workspace::offline()?;
    workspace.environment.insert("TF_LOG_PROVIDER", "WARN".into());
    let script = r#"echo Enter the code WDJB-MJHT for $TOKEN >&2
        while [ -e main.tf ]; do sleep 1; done &
        printf '{"kind":"ExecCredential","status":{"token":"%s"}}' $TOKEN"#;
    let run =
        read_with(&workspace, &format!("{}\n{}", server(lab)?, exec(script)))?.says(&["Enter the code WDJB-MJHT"])?;
    ensure!(!run.said().contains(Api::TOKEN), "{}", run.said());
    imported(run)
}
