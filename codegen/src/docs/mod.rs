//! The reference pages, in the Terraform Registry's layout.
//!
//! A resource's page holds the types that only it uses. A type that several use is on a guide
//! page, one for each API group version.

mod example;
mod key_examples;
mod vocabulary;

use std::collections::BTreeMap;

use askama::Template;
use keelson_model::kubernetes::{Endpoint, Version};
use keelson_model::{Mode, Resource};
use keelson_reference::Section;
use keelson_reference::markdown::filters;
use keelson_reference::site::{Site, group_version, guide_name};

pub use self::key_examples::KeyExamples;
pub use self::vocabulary::vocabulary;
use crate::fixtures::Fixture;
use crate::{Error, Output, ProviderModel};

pub const DIRECTORIES: [&str; 5] =
    ["docs/actions", "docs/resources", "docs/data-sources", "docs/ephemeral-resources", "docs/guides"];

#[derive(Template)]
#[template(path = "resource.md")]
struct ResourcePage<'a> {
    provider: &'a str,
    resource: &'a Resource<Endpoint>,
    noun: &'a str,
    /// The name of this page's file.
    file: &'a str,
    description: &'a str,
    example: Option<example::Example>,
    sections: Vec<Section>,
}

#[derive(Template)]
#[template(path = "alias.md")]
struct AliasPage<'a> {
    alias: &'a str,
    noun: &'a str,
    name: &'a str,
    file: &'a str,
}

/// The page of an ephemeral resource that is a data source too.
#[derive(Template)]
#[template(path = "ephemeral-source.md")]
struct EphemeralSourcePage<'a> {
    name: &'a str,
    /// The data source's page.
    file: &'a str,
    example: Option<example::Example>,
}

#[derive(Template)]
#[template(path = "shared-types.md")]
struct SharedPage<'a> {
    group_version: &'a str,
    sections: Vec<Section>,
}

/// `root` is the provider's directory.
pub fn pages(
    provider: &str,
    root: &str,
    model: &ProviderModel,
    fixtures: &[Fixture],
    output: &mut Output,
) -> Result<(), Error> {
    let site = Site::new(model);
    for resource in &model.resources {
        let (directory, noun) = match resource.mode {
            Mode::Managed => ("resources", "Resource"),
            Mode::Data => ("data-sources", "Data Source"),
            Mode::Ephemeral => ("ephemeral-resources", "Ephemeral Resource"),
            Mode::Action => ("actions", "Action"),
        };
        let name = if resource.is_twin() { &resource.block } else { &resource.name };
        for alias in resource.names().filter(|alias| *alias != name) {
            let page = AliasPage { alias, noun, name, file: &file_name(name) };
            output.add(format!("{root}/{directory}/{}", file_name(alias)), page.render()? + "\n");
        }
        if resource.also_ephemeral {
            for own in resource.names() {
                let example = example::find(Mode::Ephemeral, own, fixtures);
                let page = EphemeralSourcePage { name: own, file: &file_name(name), example };
                output.add(format!("{root}/ephemeral-resources/{}", file_name(own)), page.render()? + "\n");
            }
        }
        if resource.is_twin() {
            continue;
        }
        let own = model.reachable(&resource.block).into_iter().filter(|id| !site.shared.contains(id));
        let page = ResourcePage {
            provider,
            resource,
            noun,
            file: &file_name(name),
            description: &model.block(&resource.block).description,
            example: example::find(resource.mode, &resource.name, fixtures),
            sections: own.map(|id| Section::new(&site, id)).collect(),
        };
        output.add(format!("{root}/{directory}/{}", file_name(name)), page.render()? + "\n");
    }
    let mut guides: BTreeMap<&str, Vec<Section>> = BTreeMap::new();
    for id in &site.shared {
        guides.entry(group_version(id)).or_default().push(Section::new(&site, id));
    }
    for (group_version, sections) in guides {
        output.add(
            format!("{root}/guides/{}", guide_name(group_version)),
            SharedPage { group_version, sections }.render()? + "\n",
        );
    }
    Ok(())
}

/// The name of a resource's page.
pub fn file_name(type_name: &str) -> String {
    format!("{}.md", crate::emit::own_name(type_name).unwrap_or(type_name))
}

/// The releases of Kubernetes that have a version.
fn releases(version: &Version) -> String {
    match (version.since, version.removed_in) {
        (0, 0) => "Every supported release".to_owned(),
        (since, 0) => format!("Since 1.{since}"),
        (0, removed_in) => format!("Up to 1.{}", removed_in - 1),
        (since, removed_in) if since + 1 == removed_in => format!("1.{since}"),
        (since, removed_in) => format!("1.{since} to 1.{}", removed_in - 1),
    }
}
