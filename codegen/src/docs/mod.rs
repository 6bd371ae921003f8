//! The reference pages, in the Terraform Registry's layout.
//!
//! A resource's page holds the types that only it uses. A type that several use is on a guide
//! page, one for each API group version.

mod example;
mod section;
mod vocabulary;

use std::collections::{BTreeMap, BTreeSet};

use askama::Template;
use keelson_model::kubernetes::Endpoint;
use keelson_model::{Mode, Resource};

use self::section::Section;
pub use self::vocabulary::vocabulary;
use crate::fixtures::Fixture;
use crate::markdown::filters;
use crate::{Error, KubernetesModel, Output};

pub const DIRECTORIES: [&str; 4] = ["docs/resources", "docs/data-sources", "docs/ephemeral-resources", "docs/guides"];

#[derive(Template)]
#[template(path = "resource.md")]
struct ResourcePage<'a> {
    provider: &'a str,
    resource: &'a Resource<Endpoint>,
    noun: &'a str,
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
    model: &KubernetesModel,
    fixtures: &[Fixture],
    output: &mut Output,
) -> Result<(), Error> {
    let site = Site::new(model);
    for resource in &model.resources {
        let (directory, noun) = match resource.mode {
            Mode::Managed => ("resources", "Resource"),
            Mode::Data => ("data-sources", "Data Source"),
            Mode::Ephemeral => ("ephemeral-resources", "Ephemeral Resource"),
        };
        let name = if resource.is_twin() { &resource.block } else { &resource.name };
        for alias in resource.names().filter(|alias| *alias != name) {
            let page = AliasPage { alias, noun, name, file: &file_name(name) };
            output.add(format!("{root}/{directory}/{}", file_name(alias)), page.render()? + "\n");
        }
        if resource.is_twin() {
            continue;
        }
        let own = model.reachable(&resource.block).into_iter().filter(|id| !site.shared.contains(id));
        let page = ResourcePage {
            provider,
            resource,
            noun,
            description: &model.block(&resource.block).description,
            example: example::find(resource, fixtures),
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

/// Where each block is described.
struct Site<'a> {
    model: &'a KubernetesModel,
    shared: BTreeSet<&'a str>,
}

impl<'a> Site<'a> {
    fn new(model: &'a KubernetesModel) -> Self {
        let mut seen = BTreeSet::new();
        let uses = model
            .resources
            .iter()
            .filter(|resource| !resource.is_twin())
            .flat_map(|resource| model.reachable(&resource.block));
        let shared = uses.filter(|id| !seen.insert(*id)).collect();
        Site { model, shared }
    }

    /// The shared type that `id` is a variant of, if a reader can be sent there for what they have in common.
    fn base(&self, id: &'a str) -> Option<&'a str> {
        let (base, _) = id.split_once('/')?;
        let has_all =
            self.model.block(base).fields.iter().all(|field| self.model.block(id).field(&field.name).is_some());
        (has_all && self.shared.contains(base)).then_some(base)
    }

    fn link(&self, id: &str) -> String {
        let page = if self.shared.contains(id) {
            format!("../guides/{}", guide_name(group_version(id)))
        } else {
            String::new()
        };
        let anchor: String =
            title(id).to_lowercase().replace(' ', "-").chars().filter(|c| !"()".contains(*c)).collect();
        format!("[{}]({page}#{anchor})", crate::markdown::text(&title(id)))
    }
}

fn group_version(id: &str) -> &str {
    id.rsplit_once('.').map_or(id, |(group_version, _)| group_version)
}

fn title(id: &str) -> String {
    let name = id.rsplit_once('.').map_or("Schema", |(_, name)| name);
    name.split_once('/').map_or_else(|| name.to_owned(), |(name, variant)| format!("{name} ({variant})"))
}

fn file_name(type_name: &str) -> String {
    format!("{}.md", crate::emit::own_name(type_name).unwrap_or(type_name))
}

fn guide_name(group_version: &str) -> String {
    format!("types-{}.md", group_version.replace('.', "-"))
}
