//! The ways to sign in.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use openssl::hash::MessageDigest;
use openssl::pkey::PKey;
use openssl::rsa::Rsa;
use openssl::sign::Verifier;
use serde_json::{Value as Json, json};
use tests::gke::Gke;
use tests::{Run, provider_binary};

use super::{Site, incumbent};
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        each_kind_of_credential_signs_requests,
        a_service_accounts_key_is_exchanged_for_a_token,
        requests_are_billed_as_with_the_incumbent,
        an_identity_token_stays_in_its_universe,
        an_ephemeral_token_stays_out_of_the_state
    ]
}

fn plan_with(site: &Site, settings: &str) -> Result<Run> {
    site.write(&format!(
        "provider \"google\" {{\n{settings}\n}}\ndata \"google_container_engine_versions\" \"all\" {{}}\n"
    ))?;
    site.terraform("plan")
}

fn each_kind_of_credential_signs_requests(_: &Lab) -> Result<()> {
    let mut site = Site::new()?;
    site.workspace.environment.remove("GOOGLE_OAUTH_ACCESS_TOKEN");
    site.workspace.environment.insert("GOOGLE_APPLICATION_CREDENTIALS", site.path("user.json").into());
    let token_uri = format!("{}/token", site.server.url);
    let user = json!({ "type": "authorized_user", "client_id": "a", "client_secret": "b", "refresh_token": "c", "token_uri": token_uri });
    site.write_file("user.json", &user.to_string())?;
    site.write_file("saved.json", &format!("\u{feff}// For the pipeline.\n{user:#}\n").replace('\n', "\r\n"))?;
    site.write_file("token.txt", "from-a-file\r\n")?;
    let federated = json!({
        "type": "external_account", "audience": "pool", "subject_token_type": "urn:ietf:params:oauth:token-type:jwt",
        "token_url": format!("{}/exchange", site.server.url), "credential_source": { "file": "identity.txt" },
    });
    site.write_file("federated.json", &federated.to_string())?;
    site.write_file("identity.txt", "pipeline")?;
    let workforce = json!({
        "type": "external_account_authorized_user", "audience": "pool", "client_id": "a", "client_secret": "b",
        "refresh_token": "c", "token_url": token_uri,
    });
    site.write_file("workforce.json", &workforce.to_string())?;
    plan_with(&site, "credentials = \"workforce.json\"")?.succeeded()?;
    ensure!(site.server.store().grant == "Basic YTpi grant_type=refresh_token&refresh_token=c");
    let cases = [
        ("", "refreshed"),
        ("access_token = \"token.txt\"", "from-a-file"),
        ("credentials = \"saved.json\"", "refreshed"),
        ("credentials = \"federated.json\"", "exchanged-pipeline"),
        (
            "credentials = file(\"user.json\")\nimpersonate_service_account = \"sa@example.invalid\"",
            "refreshed/sa@example.invalid:generateAccessToken",
        ),
    ];
    for (settings, bearer) in cases {
        site.server.store().bearer.clear();
        plan_with(&site, settings)?.succeeded()?;
        let seen = site.server.store().bearer.clone();
        ensure!(seen == bearer, "with {settings:?} the token was {seen:?}");
    }
    site.write_file("broken.json", "{\"private_key\": CANARY}")?;
    let said = plan_with(&site, "credentials = file(\"broken.json\")")?.failed_with(&["nor JSON"])?.said();
    ensure!(!said.contains("CANARY"), "{said}");
    Ok(())
}

fn a_service_accounts_key_is_exchanged_for_a_token(_: &Lab) -> Result<()> {
    let (site, key) = (Site::new()?, PKey::from_rsa(Rsa::generate(2048)?)?);
    let pkcs8 = String::from_utf8(key.private_key_to_pem_pkcs8()?)?;
    let account = json!({
        "type": "service_account", "client_email": "sa@example.invalid", "project_id": Gke::PROJECT,
        "private_key_id": "first", "private_key": pkcs8, "token_uri": format!("{}/token", site.server.url),
    });
    site.write_file("key.json", &account.to_string())?;
    plan_with(&site, "credentials = \"key.json\"")?.succeeded()?;
    ensure!(site.server.store().bearer == "refreshed");
    let grant = site.server.store().grant.clone();
    let (_, token) = grant.split_once("jwt-bearer&assertion=").context("another grant")?;
    let (signed, signature) = token.rsplit_once('.').context("the token is no JWT")?;
    let mut verifier = Verifier::new(MessageDigest::sha256(), &key)?;
    ensure!(verifier.verify_oneshot(&URL_SAFE_NO_PAD.decode(signature)?, signed.as_bytes())?, "a wrong signature");
    let claims = URL_SAFE_NO_PAD.decode(signed.rsplit('.').next().unwrap_or_default())?;
    let claims: Json = serde_json::from_slice(&claims)?;
    let is_scoped = claims["scope"].as_str().is_some_and(|scope| scope.contains("auth/cloud-platform"));
    ensure!(claims["iss"] == account["client_email"] && claims["aud"] == account["token_uri"] && is_scoped, "{claims}");

    let pkcs1 = key.rsa()?.private_key_to_pem()?;
    let bare = json!({
        "type": "service_account", "client_email": "sa@example.invalid", "private_key": String::from_utf8(pkcs1)?,
        "token_uri": account["token_uri"],
    });
    site.write_file("key.json", &bare.to_string())?;
    plan_with(&site, "credentials = \"key.json\"")?.succeeded().map(drop)
}

fn requests_are_billed_as_with_the_incumbent(_: &Lab) -> Result<()> {
    let mut site = Site::new()?;
    let user = json!({
        "type": "authorized_user", "client_id": "a", "client_secret": "b", "refresh_token": "c",
        "token_uri": format!("{}/token", site.server.url), "quota_project_id": "files",
    });
    site.write_file("user.json", &user.to_string())?;
    let (overrides, mut seen) = ("user_project_override = true", BTreeSet::new());
    let bills = format!("{overrides}\nbilling_project = \"bills\"");
    for (settings, variable) in
        [("credentials = \"user.json\"", ""), (overrides, ""), (overrides, "variables"), (&bills, "variables")]
    {
        site.workspace.environment.insert("GOOGLE_CLOUD_QUOTA_PROJECT", variable.into());
        site.write(&format!(
            "provider \"google\" {{\n{settings}\n}}\ndata \"google_container_cluster\" \"c\" {{ name = \"c\" }}\n"
        ))?;
        let [theirs, ours] = [incumbent()?, provider_binary()?.to_owned()].map(|binary| {
            site.use_provider_as("google", &binary)?;
            site.server.store().billed = "no request".to_owned();
            site.terraform("plan").map(|_| site.server.store().billed.clone())
        });
        let (theirs, ours) = (theirs?, ours?);
        ensure!(ours == theirs, "with {settings:?}, {ours:?} is billed and not {theirs:?}");
        seen.insert(ours);
    }
    ensure!(seen.len() == 4, "{seen:?}");
    Ok(())
}

/// The test server is the proxy too, and refuses to make the connection.
fn an_identity_token_stays_in_its_universe(_: &Lab) -> Result<()> {
    let settings = "universe_domain = \"example.invalid\"\nexternal_credentials {\naudience = \"pool\"\n\
                    service_account_email = \"sa@example.invalid\"\nidentity_token = \"pipeline\"\n}";
    plan_with(&Site::new()?, settings)?.failed_with(&["https://sts.example.invalid/", "tunnel"]).map(drop)
}

fn an_ephemeral_token_stays_out_of_the_state(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    let token = "ephemeral.google_client_config.own.access_token";
    site.write_file("token.txt", Gke::TOKEN)?;
    site.write(&format!(
        "ephemeral \"google_client_config\" \"own\" {{}}\nresource \"terraform_data\" \"user\" {{\nlifecycle {{\nprecondition {{\n\
         condition = {token} == file(\"token.txt\")\nerror_message = \"Another token.\"\n}}\n}}\n}}\n"
    ))?;
    site.apply()?;
    ensure!(!std::fs::read_to_string(site.path("terraform.tfstate"))?.contains(Gke::TOKEN));
    Ok(())
}
