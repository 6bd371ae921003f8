//! Identities, and finding the clusters and pools of a project.

use keelson_plugin::{IdentityAttribute, Outcome};
use keelson_schema::{Diagnostic, Field, Json, Value};

use super::kind::Kind;
use crate::common::json::{items, text};
use crate::common::setting::string;
use crate::google::client::{Client, Name};

pub const PROJECT: IdentityAttribute =
    IdentityAttribute { name: "project", required: false, description: "The project; the provider's if left out." };
pub const LOCATION: IdentityAttribute = IdentityAttribute {
    name: "location",
    required: false,
    description: "The cluster's zone or region; the provider's if left out.",
};
pub const NAME: IdentityAttribute = IdentityAttribute { name: "name", required: true, description: "Its name." };

pub const IN_PROJECT: Field = string("project", "The project. If unset, the provider's.");
pub const IN_LOCATION: Field = string("location", "A zone or a region. If unset, all.");

/// The identity that has these attributes, for the object of this name.
pub fn identity(attributes: &[IdentityAttribute], name: &Name) -> Value {
    let part = |attribute: &str| match attribute {
        "project" => &name.project,
        "location" => &name.location,
        "cluster" => &name.cluster,
        _ => name.pool.as_ref().unwrap_or(&name.cluster),
    };
    Value::object(attributes.iter().map(|each| (each.name, part(each.name).as_str().into())))
}

/// The objects that a list block asks for. GKE gives all the clusters of a project in one answer, with their pools.
pub async fn find(client: &Client, kind: &dyn Kind, config: &Value) -> Result<Outcome<Vec<(Name, Json)>>, Diagnostic> {
    let project = config.get("project").as_text();
    let location = config.get("location").as_text();
    let only = config.get("cluster").as_text();
    let place = Name::new(project, location.or(Some("-")), "-", None, &client.settings)?;
    let answer = client.get(&place.project, &client.url(&(place.location_path() + "/clusters"))).await;
    let answer = answer.map_err(|error| error.during("list the clusters of", &place.project))?;

    let includes_generated = config.get("include_generated").as_bool() == Some(true);
    let mut found = Vec::new();
    for cluster in items(&answer["clusters"]).filter(|cluster| only.is_none_or(|only| cluster["name"] == only)) {
        let name = Name::new(
            Some(&place.project),
            cluster["location"].as_str(),
            text(&cluster["name"]),
            None,
            &client.settings,
        )?;
        found.extend(kind.within(name, cluster.clone(), includes_generated));
    }

    let zones: Vec<_> = items(&answer["missingZones"]).map(text).collect();
    let mut diagnostics = Vec::new();
    if !zones.is_empty() {
        let detail = format!("GKE could not reach {}.", zones.join(", "));
        diagnostics.push(Diagnostic::warning("The list may be incomplete", detail));
    }
    Ok(Outcome { value: found, diagnostics })
}
