//! Credentials that expire, and secrets that a server quotes.

use std::sync::mpsc;

use anyhow::{Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde_json::json;
use tests::Interference::{Answer, Custom};
use tests::Proxy;

use super::{NAMED, Rig, data};
use crate::lab::{Lab, deployment, manifest, resource, resource_of_type, secure_host};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        a_refused_credential_is_renewed_once,
        a_plugin_runs_once_until_its_token_expires,
        a_token_file_is_read_as_kubectl_reads_it,
        a_token_file_is_read_again_once_it_has_rotated,
        no_secret_is_shown_whoever_quotes_it,
        a_webhook_cannot_quote_a_write_only_value,
        a_redirect_is_not_followed,
    ]
}

/// A provider block whose plugin gives `token-1`, `token-2` and so on.
fn counting_plugin(host: &str, expiry: &str) -> String {
    let credential =
        json!({ "kind": "ExecCredential", "status": { "token": "token-%s", "expirationTimestamp": expiry } });
    let script = format!("echo >>runs; printf '{credential}' $(wc -l <runs)");
    format!(
        "provider \"kubernetes\" {{\n{host}\nexec {{\napi_version = \"client.authentication.k8s.io/v1\"\n\
         command = \"sh\"\nargs = [\"-c\", {script:?}]\n}}\n}}\n"
    )
}

fn a_refused_credential_is_renewed_once(lab: &Lab) -> Result<()> {
    let rig = Rig::new(lab, "renewal")?;
    rig.write_file(
        "provider.tf",
        &counting_plugin(&secure_host(&rig.proxies[0], lab.cluster()?)?, "2999-01-01T00:00:00Z"),
    )?;
    rig.write_file("google.tf", "provider \"google\" { access_token = \"token.txt\" }")?;
    rig.write_file("token.txt", "token-1")?;
    rig.write(&rig.configuration(&NAMED, &data("a")))?;
    rig.terraform("plan -out=saved.plan")?.succeeded()?;
    rig.write_file("runs", "")?;
    let file = rig.path("token.txt");
    rig.inject(move |request| {
        let is_refused = request.is_write() && request.header("authorization") == "Bearer token-1";
        if is_refused && request.line.contains("/clusters") {
            std::fs::write(&file, "token-2").ok()?;
        }
        is_refused.then_some(Answer(401, ""))
    });
    rig.terraform("apply saved.plan")?.succeeded()?;
    rig.expect_objects(&NAMED, &data("a"))?;
    let runs = std::fs::read_to_string(rig.path("runs"))?.len();
    ensure!(runs == 2, "the plugin ran {runs} times");

    rig.inject(|_| Some(Answer(401, "")));
    rig.terraform("plan")?.failed_with(&["/configmaps/typed, tried 2 times", "/clusters/c, tried 2 times"]).map(drop)
}

fn a_plugin_runs_once_until_its_token_expires(lab: &Lab) -> Result<()> {
    let scene = lab.scene("expiry")?;
    let (proxy, (sender, tokens)) = (scene.proxy(lab.cluster()?)?, mpsc::channel());
    proxy.inspect(move |request| sender.send(request.header("authorization").to_owned()).ok().and(None));
    for (expiry, variable, is_one) in
        [("2999-01-01T00:00:00+02:00", "", true), ("2001-01-01T00:00:00Z", "env { name = \"A\" }", false)]
    {
        scene.write_file("provider.tf", &counting_plugin(&secure_host(&proxy, lab.cluster()?)?, expiry))?;
        scene.write(&deployment("", variable))?;
        scene.apply()?;
        let mut seen: Vec<_> = tokens.try_iter().collect();
        let requests = seen.len();
        seen.dedup();
        ensure!(requests > 2 && if is_one { seen == ["Bearer token-1"] } else { seen.len() == requests }, "{seen:?}");
    }
    Ok(())
}

fn a_token_file_is_read_as_kubectl_reads_it(lab: &Lab) -> Result<()> {
    let (mut scene, cluster) = (lab.scene("token-file")?, lab.cluster()?);
    let authority = BASE64.encode(std::fs::read(cluster.file("ca.crt"))?);
    let (start, end) = authority.split_at(64);
    let kubeconfig = json!({
        "current-context": "c", "contexts": [{ "name": "c", "context": { "cluster": "c", "user": "u" } }],
        "clusters": [{ "name": "c", "cluster": { "server": cluster.api.url, "certificate-authority-data": format!("{start}\n{end}\n") } }],
        "users": [{ "name": "u", "user": { "token": "stale", "tokenFile": "token", "client-key-data": "" } }],
    });
    std::fs::create_dir(scene.path("kube"))?;
    scene.write_file("kube/first", "current-context: \"\"\nclusters: null\n")?;
    scene.write_file("kube/second", &kubeconfig.to_string())?;
    scene.write_file("kube/token", &format!("{}\r\n", tests::Api::TOKEN))?;
    scene.write("provider \"kubernetes\" { config_paths = [\"kube/first\", \"kube/second\"] }\ndata \"kubernetes_all_namespaces\" \"all\" {}")?;
    scene.workspace.environment.insert("KUBECONFIG", "kube/first:kube/second".into());
    scene.by_hand("get serviceaccounts")?;
    scene.terraform("plan")?.succeeded().map(drop)
}

/// As a pod's service account token does.
fn a_token_file_is_read_again_once_it_has_rotated(lab: &Lab) -> Result<()> {
    let (scene, cluster) = (lab.scene("rotation")?, lab.cluster()?);
    let (proxy, file) = (scene.proxy(cluster)?, scene.path("token"));
    let users = json!([{ "name": "u", "user": { "tokenFile": "token" } }]);
    scene.write_file("config", &json!({ "users": users }).to_string())?;
    scene.write_file("token", "first")?;
    let settings = secure_host(&proxy, cluster)? + "\nconfig_path = \"config\"\nconfig_context_auth_info = \"u\"";
    scene.write_file("provider.tf", &format!("provider \"kubernetes\" {{\n{settings}\n}}"))?;
    proxy.inspect(move |request| {
        let is_stale = request.is_write() && request.header("authorization") != "Bearer second";
        is_stale.then(|| std::fs::write(&file, "second")).map(|_| Answer(401, ""))
    });
    scene.converge(&resource("config_map", ""))?;
    ensure!(proxy.requests().iter().filter(|request| request.starts_with("POST")).count() == 2);
    Ok(())
}

fn expect_no_canary(said: &str, canaries: &[&str]) -> Result<()> {
    let mut spellings = canaries.iter().flat_map(|canary| [(*canary).to_owned(), BASE64.encode(canary)]);
    let leaked = spellings.find(|spelling| said.contains(spelling));
    let line = leaked.and_then(|leaked| {
        said.match_indices(&leaked).next().and_then(|(at, _)| said.get(at.saturating_sub(200)..at + 40))
    });
    ensure!(line.is_none() && said.contains("(sensitive)"), "{line:?}");
    Ok(())
}

fn no_secret_is_shown_whoever_quotes_it(lab: &Lab) -> Result<()> {
    let mut rig = Rig::new(lab, "canaries")?;
    // Terraform's own log has the manifests that are in the state.
    rig.scene.workspace.environment.insert("TF_LOG_PROVIDER", "TRACE".into());
    rig.scene.workspace.environment.insert("GOOGLE_OAUTH_ACCESS_TOKEN", "canary-google".into());
    rig.write_file(
        "provider.tf",
        &format!(
            "provider \"kubernetes\" {{\n{}\ntoken = \"canary-token\"\n}}",
            secure_host(&rig.proxies[0], lab.cluster()?)?
        ),
    )?;
    // Terraform quotes the line that an error is on, so no canary stands whole in one.
    let configuration = |round: u8| {
        let value = |name: &str| format!("{{ a = sensitive(join(\"-\", [\"canary\", \"{name}{round}\"])) }}");
        resource("secret", &format!("data = {}", value("typed")))
            + &resource_of_type("secret", &format!("data_wo = {}\ndata_wo_revision = {round}", value("hidden")))
                .replace("name = \"app", "name = \"hidden")
            + &manifest("other", "v1", "Secret", &format!("stringData = {}", value("manifest")))
            + &rig.declaration(super::Subject::Cluster, &data(&format!("round{round}")))
    };
    let quote = |request: &tests::Request| {
        let message =
            format!("no to {} with {}", request.header("authorization"), String::from_utf8_lossy(&request.body));
        json!({ "message": message, "error": { "message": message } }).to_string()
    };
    rig.write(&configuration(1))?;
    let mut said = rig.apply()?.said();
    rig.write(&configuration(2))?;
    rig.inject(move |request| request.is_write().then(|| Custom(500, "retry-after: 9999".to_owned(), quote(request))));
    said += &rig.terraform("apply -auto-approve")?.failed_with(&["no to Bearer (sensitive)"])?.said();
    rig.inject(|request| {
        let quoted = |stored: &str| format!("has {stored} {}", BASE64.encode(stored));
        let body = match request.line.rsplit('/').next()? {
            "app" => json!({ "message": quoted("canary-typed1") }).to_string(),
            "hidden" => quoted("canary-hidden1"),
            "other" => quoted("canary-manifest1"),
            _ => return None,
        };
        Some(Custom(403, "server: gateway".to_owned(), body))
    });
    said += &rig.terraform("plan")?.failed_with(&["has (sensitive) (sensitive)", "may quote the Secret"])?.said();
    rig.heal();
    rig.write(&resource(
        "secret",
        "type = \"kubernetes.io/dockerconfigjson\"\ndata = { \".dockerconfigjson\" = join(\"-\", [\"canary\", \"docker\"]) }",
    ))?;
    said += &rig.terraform("apply -auto-approve")?.failed_with(&["dockerconfigjson"])?.said();
    let values = ["typed", "hidden", "manifest"].map(|name| [1, 2].map(|round| format!("canary-{name}{round}")));
    let canaries =
        values.iter().flatten().map(String::as_str).chain(["canary-token", "canary-google", "canary-docker"]);
    expect_no_canary(&said, &canaries.collect::<Vec<_>>())
}

fn a_webhook_cannot_quote_a_write_only_value(lab: &Lab) -> Result<()> {
    let scene = lab.scene("quoted")?;
    let proxy = scene.proxy(lab.cluster()?)?;
    scene.write(&resource("secret", "data_wo = { a = \"canary-stored\" }\ndata_wo_revision = 1"))?;
    scene.apply()?;
    let denial =
        json!({ "message": format!("denied the request: it has {}", BASE64.encode("canary-stored")) }).to_string();
    proxy.interfere(move |request| {
        request.starts_with("DELETE").then(|| Custom(400, "server: api".to_owned(), denial.clone()))
    });
    expect_no_canary(
        &scene.terraform("destroy -auto-approve")?.failed_with(&["denied the request"])?.said(),
        &["canary-stored"],
    )
}

fn a_redirect_is_not_followed(lab: &Lab) -> Result<()> {
    let rig = Rig::new(lab, "redirect")?;
    let elsewhere = Proxy::start(&rig.api)?;
    let location = format!("location: {}/", elsewhere.url);
    rig.inject(move |_| Some(Custom(307, location.clone(), String::new())));
    rig.write(&rig.configuration(&NAMED, &data("a")))?;
    let said = rig.terraform("apply -auto-approve")?.failed_with(&["Redirects are not followed"])?.said();
    ensure!(said.matches("307 Temporary Redirect").count() == NAMED.len(), "{said}");
    ensure!(elsewhere.requests().is_empty());
    Ok(())
}
