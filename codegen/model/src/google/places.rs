//! Where the attributes of a resource are not simply the API's fields.

use keelson_schema::Usage;
use serde::{Deserialize, Serialize};

use super::{Discovery, Schema};
use crate::kubernetes::Endpoint;
use crate::{Error, Mode, Model, Wire};

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// From the resource's object. A `*` stands for each item of a list or a map.
    pub pointer: String,
    pub conversion: Conversion,
}

/// Each path is dotted, and starts at the resource's object.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Conversion {
    MovedTo(String),
    ReadFrom(String),
    /// The block stands for an object whose `enabled` is true.
    Switched,
    AfterCreate,
    OnAutopilotIfChanged,
    WithoutKeys(Vec<String>),
    Hook(String),
}

pub(super) fn add(model: &mut Model<Endpoint>, api: &Discovery) -> Result<(), Error> {
    let all: Vec<_> = model.resources.iter().map(|resource| places(model, &resource.block, "")).collect();
    for (resource, places) in model.resources.iter_mut().zip(all).filter(|(resource, _)| resource.mode == Mode::Managed)
    {
        let root = model.blocks.get(&resource.block).and_then(|block| api.types.get(&block.api_type));
        let has = |root: &Schema, path: &str| api.follow(root, path).is_some();
        for Place { pointer, conversion } in &places {
            if let Conversion::MovedTo(path) | Conversion::ReadFrom(path) = conversion
                && (pointer.contains('*') || !root.is_some_and(|root| has(root, path)))
            {
                let problem =
                    format!("{pointer} cannot be at `{path}`: name a path in the object, for a field outside any list");
                return Err(Error::Definition { place: resource.name.clone(), problem });
            }
            if *conversion == Conversion::OnAutopilotIfChanged && pointer.contains('*') {
                let problem = format!("{pointer} is inside a list, so it cannot be `on_autopilot_if_changed`");
                return Err(Error::Definition { place: resource.name.clone(), problem });
            }
        }
        resource.places = places;
    }
    Ok(())
}

fn places(model: &Model<Endpoint>, id: &str, outer: &str) -> Vec<Place> {
    let mut all = Vec::new();
    for field in &model.block(id).fields {
        let Some(pointer) = field.pointer().map(|own| format!("{outer}{own}")) else { continue };
        let conversions = field.conversions.iter().cloned().chain(field.hook.clone().map(Conversion::Hook));
        all.extend(conversions.map(|conversion| Place { pointer: pointer.clone(), conversion }));
        if let Some(nested) = field.nested()
            && field.usage != Usage::Output
        {
            let has_items = nested.nesting.is_repeated() || matches!(field.wire, Wire::Keyed(_));
            let inner = if has_items { pointer + "/*" } else { pointer };
            all.extend(places(model, &nested.block, &inner));
        }
    }
    all
}
