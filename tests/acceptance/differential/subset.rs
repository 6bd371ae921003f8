//! A fixture cut down to what the incumbent's schema has.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use hcl::{Block, Body, Structure};
use serde::Deserialize;
use serde_json::Value as Json;
use tests::Workspace;

/// As `terraform providers schema -json` gives it.
#[derive(Deserialize)]
pub struct Schemas {
    resource_schemas: BTreeMap<String, Schema>,
    data_source_schemas: BTreeMap<String, Schema>,
}

#[derive(Deserialize)]
struct Schema {
    block: Members,
}

#[derive(Deserialize)]
struct Members {
    #[serde(default)]
    attributes: BTreeMap<String, Attribute>,
    #[serde(default)]
    block_types: BTreeMap<String, Schema>,
}

#[derive(Deserialize)]
struct Attribute {
    #[serde(default)]
    optional: bool,
    #[serde(default)]
    required: bool,
}

impl Schemas {
    /// Of the provider that `workspace` uses.
    pub fn of(workspace: &Workspace) -> Result<Schemas> {
        workspace.write("provider \"kubernetes\" {}")?;
        let all: Json = serde_json::from_str(&workspace.terraform("providers schema -json")?.succeeded()?.stdout)?;
        let one = all["provider_schemas"].as_object().and_then(|providers| providers.values().next());
        Ok(Schemas::deserialize(one.context("no provider")?)?)
    }

    /// Also leaves out the declarations that `skips` picks by their address.
    pub fn subset(&self, configuration: &Body, skips: impl Fn(&str) -> bool) -> Body {
        let keep = |block: &Block| {
            let schemas = match block.identifier() {
                "resource" => &self.resource_schemas,
                "data" => &self.data_source_schemas,
                "locals" => return Some(block.clone()),
                _ => return None,
            };
            let [type_name, name] = block.labels() else { return None };
            let schema = schemas.get(type_name.as_str())?;
            (!skips(&format!("{}.{}", type_name.as_str(), name.as_str()))).then(|| schema.block.subset(block))
        };
        configuration.blocks().filter_map(keep).collect()
    }
}

impl Members {
    fn subset(&self, block: &Block) -> Block {
        let keep = |member: &Structure| match member {
            Structure::Attribute(attribute) => {
                let is_settable = self.attributes.get(attribute.key()).is_some_and(|it| it.optional || it.required);
                (is_settable || attribute.key() == "depends_on").then(|| member.clone())
            }
            Structure::Block(inner) => Some(self.block_types.get(inner.identifier())?.block.subset(inner).into()),
        };
        Block { body: block.body.iter().filter_map(keep).collect(), ..block.clone() }
    }
}
