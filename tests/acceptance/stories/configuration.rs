//! Puts a case into the shared configuration, in a file of its own, and takes it out again.

use std::fs;

use anyhow::Result;
use serde_json::{Value as Json, json};
use stories::{Case, Replacement, render};
use tests::{Proxy, Workspace};

/// The type of the resource that a `replace_triggered_by` refers to.
pub const TRIGGER_TYPE: &str = "terraform_data";

/// Configures the provider, and beside it `kubernetes.limited`, which goes through `proxy`.
pub fn write_providers(workspace: &Workspace, proxy: &Proxy) -> Result<()> {
    let providers = json!({ "provider": { "kubernetes": [{}, { "alias": "limited", "host": proxy.url }] } });
    workspace.write_file("providers.tf.json", &providers.to_string())
}

/// Writes the case as it is in the round at `position`, and gives its resource's address.
pub fn write(workspace: &Workspace, case: &Case, position: usize) -> Result<String> {
    let name = case.name.as_str();
    let round = &case.rounds[position];
    let rendered = render(case, round, &workspace.path(""))?;
    let address = format!("{}.{name}[0]", rendered.type_name);
    let mut file = json!({});

    let mut arguments = rendered.arguments;
    // With its block still there, Terraform says which resource a destroy's warning is about.
    arguments["count"] = if round.step.destroy { 0 } else { 1 }.into();
    if case.story.may_not_list_claims {
        arguments["provider"] = "kubernetes.limited".into();
    }

    let trigger = case.rounds.iter().position(|round| round.step.replace == Some(Replacement::Trigger));
    if let Some(trigger) = trigger {
        file["resource"][TRIGGER_TYPE][name] = json!({ "input": position >= trigger });
        arguments["lifecycle"] = json!({ "replace_triggered_by": [format!("{TRIGGER_TYPE}.{name}")] });
    }

    if let Some(id) = rendered.import_id
        && case.story.exists
        && position == 0
    {
        file["import"] = json!([{ "to": address, "id": id }]);
    }

    file["resource"][&rendered.type_name][name] = arguments;
    workspace.write_file(&file_name(case), &file.to_string())?;
    Ok(address)
}

/// Takes the case out of the configuration and the state. Its objects stay.
pub fn forget(workspace: &Workspace, case: &Case) -> Result<()> {
    let file = workspace.path(&file_name(case));
    if file.exists() {
        fs::remove_file(file)?;
    }

    // `terraform state rm` would do the same, at the price of a process.
    let state_file = workspace.path("terraform.tfstate");
    if state_file.exists() {
        let mut state: Json = serde_json::from_str(&workspace.state_text()?)?;
        if let Some(resources) = state["resources"].as_array_mut() {
            resources.retain(|resource| resource["name"] != case.name);
        }
        fs::write(state_file, state.to_string())?;
    }
    Ok(())
}

fn file_name(case: &Case) -> String {
    format!("{}.tf.json", case.name)
}
