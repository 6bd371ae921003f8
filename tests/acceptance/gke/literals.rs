//! A fixture's resources as JSON, in which each block is a list of one.

use anyhow::Result;
use hcl::eval::{Context, Evaluate};
use serde_json::{Value as Json, json};

use super::fixtures::find;
use crate::lab::Lab;

/// Those of one type in the fixture's first step.
pub fn declared(lab: &Lab, fixture: &str, type_name: &str) -> Result<Vec<Json>> {
    let all =
        find(lab, fixture)?.1.steps[0].declarations("resource").filter(|declared| declared.type_name == type_name);
    let each = |body| {
        let mut config = json!({});
        add(&mut config, body);
        config
    };
    Ok(all.map(|declared| each(declared.body)).collect())
}

/// What is no literal is left out.
pub fn add(config: &mut Json, body: &hcl::Body) {
    for attribute in body.attributes() {
        if let Ok(value) = attribute.expr().evaluate(&Context::new()) {
            config[attribute.key()] = json!(value);
        }
    }
    for block in body.blocks() {
        if config[block.identifier()].is_null() {
            config[block.identifier()] = json!([{}]);
        }
        add(&mut config[block.identifier()][0], block.body());
    }
}
