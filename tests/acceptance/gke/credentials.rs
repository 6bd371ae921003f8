//! The ways to sign in.

use anyhow::{Result, ensure};
use serde_json::json;
use tests::gke::Gke;

use super::Site;
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![each_kind_of_credential_signs_requests, an_ephemeral_token_stays_out_of_the_state]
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
    let plan = |settings: &str| {
        site.write(&format!(
            "provider \"google\" {{\n{settings}\n}}\ndata \"google_container_engine_versions\" \"all\" {{}}\n"
        ))?;
        site.terraform("plan")
    };
    let cases = [
        ("", "refreshed"),
        ("access_token = \"token.txt\"", "from-a-file"),
        ("credentials = \"saved.json\"", "refreshed"),
        (
            "credentials = file(\"user.json\")\nimpersonate_service_account = \"sa@example.invalid\"",
            "refreshed/sa@example.invalid:generateAccessToken",
        ),
    ];
    for (settings, bearer) in cases {
        site.server.store().bearer.clear();
        plan(settings)?.succeeded()?;
        let seen = site.server.store().bearer.clone();
        ensure!(seen == bearer, "with {settings:?} the token was {seen:?}");
    }
    site.write_file("broken.json", "{\"private_key\": CANARY}")?;
    let said = plan("credentials = file(\"broken.json\")")?.failed_with(&["nor JSON"])?.said();
    ensure!(!said.contains("CANARY"), "{said}");
    Ok(())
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
