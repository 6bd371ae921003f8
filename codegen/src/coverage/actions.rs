//! The fields of an action that no fixture runs it with.

use hcl::{Body, Expression};
use keelson_model::Resource;
use keelson_model::kubernetes::Endpoint;

use crate::ProviderModel;
use crate::fixtures::{Declaration, Fixture, Step, nested};

/// Names each field of `action` that no triggered declaration of it sets.
pub fn untested_fields(model: &ProviderModel, action: &Resource<Endpoint>, fixtures: &[Fixture]) -> Vec<String> {
    let mut configs = Vec::new();
    for step in fixtures.iter().flat_map(|fixture| &fixture.steps) {
        let own = step.declarations("action").filter(|each| each.type_name == action.name && is_triggered(step, each));
        configs.extend(own.flat_map(|declaration| nested(declaration.body, "config")));
    }

    let is_set = |name: &str| {
        let mut arguments = configs.iter().flat_map(|config| config.attributes());
        arguments.any(|argument| argument.key() == name && *argument.expr() != Expression::Null)
    };
    model.block(&action.block).fields.iter().map(|field| field.name.clone()).filter(|name| !is_set(name)).collect()
}

/// An action runs only if a resource's `action_trigger` lists it.
fn is_triggered(step: &Step, action: &Declaration) -> bool {
    let address = format!("action.{}.{}", action.type_name, action.name);
    let lifecycles = step.declarations("resource").flat_map(|resource| nested(resource.body, "lifecycle"));
    let mut arguments = lifecycles.flat_map(|lifecycle| nested(lifecycle, "action_trigger")).flat_map(Body::attributes);
    arguments.any(|argument| match argument.expr() {
        Expression::Array(listed) => listed.iter().any(|each| each.to_string() == address),
        _ => false,
    })
}
