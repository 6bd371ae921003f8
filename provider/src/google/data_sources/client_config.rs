//! `google_client_config`: a token, and some of the provider's settings.

use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, Value};

use crate::google::client::Client;

/// As with hashicorp/google, a setting that is not set is empty. One that is unknown is null, since Terraform takes no
/// unknown value from a read.
pub async fn read(client: &Client, mut state: Value) -> Result<Outcome<Value>, Diagnostic> {
    let settings = &client.settings;
    state.set_at(&["access_token"], Value::String(client.access_token().await?));

    let project = settings.project.as_deref().unwrap_or_default();
    let region = settings.region.as_deref().unwrap_or_default();
    let zone = settings.zone.as_deref().unwrap_or_default();
    let id = format!("projects/{project}/regions/{region}/zones/{zone}");
    let labels = settings.default_labels.clone().unwrap_or_default();
    // Each attribute, with the settings that it is made from.
    let attributes: [(&str, Value, &[&str]); 5] = [
        ("project", project.into(), &["project"]),
        ("region", region.into(), &["region"]),
        ("zone", zone.into(), &["zone"]),
        ("id", Value::String(id), &["project", "region", "zone"]),
        ("default_labels", Value::Map(labels), &["default_labels"]),
    ];

    let mut withheld = Vec::new();
    for (name, value, sources) in attributes {
        if sources.iter().any(|source| settings.unknown.contains(source)) {
            state.set_at(&[name], Value::Null);
            withheld.push(name);
        } else {
            state.set_at(&[name], value);
        }
    }

    let mut outcome = Outcome::of(state);
    if !withheld.is_empty() {
        let detail = format!(
            "The provider block depends on values that are known only after apply, so these are null for now: {}. The \
             token is not affected. A data source gets them in this run if it has a depends_on for those values.",
            withheld.join(", ")
        );
        outcome.diagnostics.push(Diagnostic::warning("Some of google_client_config is not known yet", detail));
    }
    Ok(outcome)
}
