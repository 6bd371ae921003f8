//! A fixture cut down to what the incumbent's schema has.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use hcl::{Block, BlockLabel, Body, Structure};
use serde::Deserialize;
use serde_json::Value as Json;
use tests::Workspace;

/// Values that the API takes and the incumbent does not, with the block that they are in.
const REFUSED: &[(&str, &str, &str)] =
    &[("init_container", "restart_policy", "Never"), ("field_ref", "field_path", "spec.nodeName")];

/// What the comparison needs in a block of this name, or a resource at this address.
const NEEDED: &[(&str, &str, &str)] = &[
    // The incumbent would send "".
    ("scale_up", "select_policy", "Max"),
    ("scale_down", "select_policy", "Max"),
    // It cannot tell that these are not meant to roll.
    ("kubernetes_deployment.paused", "wait_for_rollout", "false"),
    ("kubernetes_stateful_set_v1.example", "wait_for_rollout", "false"),
    ("kubernetes_job_v1.indexed", "wait_for_completion", "false"),
    // Its patches under one manager undo each other.
    ("kubernetes_env.example", "field_manager", "env"),
    ("kubernetes_env.setup", "field_manager", "setup"),
    // Which pods got the class would depend on the order of creation.
    ("kubernetes_priority_class_v1.example", "global_default", "false"),
];

/// As `terraform providers schema -json` gives it.
#[derive(Deserialize)]
pub struct Schemas {
    resource_schemas: BTreeMap<String, Schema>,
    data_source_schemas: BTreeMap<String, Schema>,
}

#[derive(Deserialize)]
struct Schema {
    block: Members,
    #[serde(default)]
    min_items: usize,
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
        let printed = workspace.run(&workspace.program, &["providers", "schema", "-json"])?.succeeded()?.stdout;
        let all: Json = serde_json::from_str(&printed)?;
        let one = all["provider_schemas"].as_object().and_then(|providers| providers.values().next());
        Ok(Schemas::deserialize(one.context("no provider")?)?)
    }

    /// Also leaves out the declarations that `skips` picks by their address, and those that refer to one left out.
    pub fn subset(&self, configuration: &Body, skips: impl Fn(&str) -> bool) -> Result<Body> {
        let (mut kept, mut gone) = (Vec::new(), Vec::new());
        for block in configuration.blocks() {
            let schemas = match block.identifier() {
                "resource" => &self.resource_schemas,
                "data" => &self.data_source_schemas,
                "locals" => {
                    kept.push(block.clone());
                    continue;
                }
                _ => continue,
            };
            let [type_name, name] = block.labels() else { continue };
            let address = format!("{}.{}", type_name.as_str(), name.as_str());
            let subset = schemas.get(type_name.as_str()).and_then(|schema| schema.block.subset(block));
            let text = subset.as_ref().map(hcl::format::to_string).transpose()?.unwrap_or_default();
            match subset.filter(|_| !skips(&address) && !gone.iter().any(|other| text.contains(other))) {
                Some(subset) => kept.push(subset),
                None => gone.push(address),
            }
        }
        Ok(kept.into_iter().collect())
    }
}

impl Members {
    /// Nothing, if the block lacks what the incumbent requires, or has lost all that it held.
    fn subset(&self, block: &Block) -> Option<Block> {
        let keep = |member: &Structure| match member {
            Structure::Attribute(attribute) => {
                let is_settable = self.attributes.get(attribute.key()).is_some_and(|it| it.optional || it.required);
                let is_refused = REFUSED.iter().any(|(within, key, value)| {
                    (*within, *key) == (block.identifier(), attribute.key()) && attribute.expr == (*value).into()
                });
                ((is_settable && !is_refused) || attribute.key() == "depends_on").then(|| member.clone())
            }
            Structure::Block(inner) => Some(self.block_types.get(inner.identifier())?.block.subset(inner)?.into()),
        };
        let mut body: Body = block.body.iter().filter_map(keep).collect();
        if body.iter().next().is_none() && block.body.iter().next().is_some() {
            return None;
        }
        let address = block.labels().iter().map(BlockLabel::as_str).collect::<Vec<_>>().join(".");
        for (_, key, value) in NEEDED.iter().filter(|(within, ..)| [block.identifier(), &address].contains(within)) {
            body.0.retain(|member| member.as_attribute().is_none_or(|attribute| attribute.key() != *key));
            body.extend([hcl::Attribute::new(*key, *value)]);
        }
        let has_attribute = |name: &str| body.attributes().any(|attribute| attribute.key() == name);
        let count = |name: &str| body.blocks().filter(|inner| inner.identifier() == name).count();
        let is_whole = self.attributes.iter().all(|(name, attribute)| !attribute.required || has_attribute(name))
            && self.block_types.iter().all(|(name, schema)| count(name) >= schema.min_items);
        is_whole.then(|| Block { body, ..block.clone() })
    }
}
