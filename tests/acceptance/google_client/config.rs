//! `google_client_config`, while the provider block is known and while it is not.

use anyhow::{Result, ensure};
use serde_json::{Value as Json, json};
use tests::gke::Gke;
use tests::{Workspace, tools};

use super::workspace;
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![it_gives_what_hashicorps_gives, an_unknown_setting_is_null_and_an_unknown_credential_is_an_error]
}

const READ: &str = r#"
data "google_client_config" "own" {}
output "own" { value = nonsensitive(jsonencode(data.google_client_config.own)) }
"#;

const OPEN: &str = r#"
ephemeral "google_client_config" "own" {
  lifecycle {
    postcondition {
      condition     = self.access_token == "admin-token" && self.project != "test-project"
      error_message = "It has another token, or the variable's project."
    }
  }
}
"#;

fn applied_output(workspace: &Workspace) -> Result<Json> {
    workspace.apply()?;
    Ok(serde_json::from_str(&workspace.terraform("output -raw own")?.succeeded()?.stdout)?)
}

fn it_gives_what_hashicorps_gives(_: &Lab) -> Result<()> {
    let server = Gke::start()?;
    let workspace = workspace(&server, &server.url)?;
    workspace.write(READ)?;
    let ours = applied_output(&workspace)?;

    workspace.use_provider_as("google", &tools::GOOGLE.program("terraform-provider-google")?)?;
    let theirs = applied_output(&workspace)?;
    ensure!(ours == theirs, "{ours} is not {theirs}");
    Ok(())
}

/// The environment has a project and a token, and neither may take the place of an unknown one.
fn an_unknown_setting_is_null_and_an_unknown_credential_is_an_error(_: &Lab) -> Result<()> {
    let server = Gke::start()?;
    let workspace = workspace(&server, &server.url)?;
    let write = |attribute: &str| {
        let provider = format!("provider \"google\" {{ {attribute} = terraform_data.later.id }}");
        workspace.write(&format!("resource \"terraform_data\" \"later\" {{}}\n{provider}{READ}{OPEN}"))
    };
    for attribute in ["credentials", "impersonate_service_account"] {
        write(attribute)?;
        workspace.terraform("plan")?.failed_with(&["not known yet", &format!("in {attribute}.")])?;
    }

    write("project")?;
    workspace.terraform("plan")?.succeeded()?.says(&["null for now: project, id."])?;
    let found = applied_output(&workspace)?;
    let wanted = json!({
        "access_token": Gke::TOKEN, "default_labels": {}, "id": null, "project": null, "region": "", "zone": Gke::ZONE,
    });
    ensure!(found == wanted, "{found}");
    Ok(())
}
