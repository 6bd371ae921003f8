//! Describes a model's blocks in Markdown: for the generator's reference pages, and for those of the user's CRDs.

pub mod markdown;
mod section;
pub mod site;

use askama::Template;
use keelson_model::kubernetes::Endpoint;
use keelson_model::{Model, Resource};

use self::markdown::filters;
pub use self::section::Section;
use self::site::Site;

#[derive(Template)]
#[template(path = "custom-resource.md")]
struct CustomPage<'a> {
    name: &'a str,
    endpoint: &'a Endpoint,
    description: &'a str,
    sections: Vec<Section>,
}

/// The page of a typed custom resource.
pub fn custom_page(
    model: &Model<Endpoint>,
    resource: &Resource<Endpoint>,
    endpoint: &Endpoint,
) -> askama::Result<String> {
    let site = Site::new(model);
    let description = &model.block(&resource.block).description;
    let sections = model.reachable(&resource.block).into_iter().map(|id| Section::new(&site, id)).collect();
    Ok(CustomPage { name: &resource.name, endpoint, description, sections }.render()? + "\n")
}
