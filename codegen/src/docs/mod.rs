//! The reference pages, in the Terraform Registry's layout.
//!
//! A resource's page holds the types that only it uses. A type that several use is on a guide
//! page, one for each API group version.

mod example;
mod section;

use std::collections::{BTreeMap, BTreeSet};

use askama::Template;
use keelson_model::Resource;
use keelson_model::kubernetes::Endpoint;

use self::section::Section;
use crate::fixtures::Fixture;
use crate::markdown::filters;
use crate::{Error, KubernetesModel, Output};

pub const DIRECTORIES: [&str; 3] = ["docs/resources", "docs/data-sources", "docs/guides"];

#[derive(Template)]
#[template(path = "resource.md")]
struct ResourcePage<'a> {
    resource: &'a Resource<Endpoint>,
    description: &'a str,
    example: Option<example::Example>,
    sections: Vec<Section>,
}

#[derive(Template)]
#[template(path = "alias.md")]
struct AliasPage<'a> {
    alias: &'a str,
    name: &'a str,
    file: &'a str,
}

#[derive(Template)]
#[template(path = "shared-types.md")]
struct SharedPage<'a> {
    group_version: &'a str,
    sections: Vec<Section>,
}

pub fn pages(model: &KubernetesModel, fixtures: &[Fixture], output: &mut Output) -> Result<(), Error> {
    let site = Site::new(model);
    for resource in &model.resources {
        let own = reachable(model, &resource.name).into_iter().filter(|id| !site.shared.contains(id));
        let page = ResourcePage {
            resource,
            description: &model.block(&resource.name).description,
            example: example::find(resource, fixtures),
            sections: own.map(|id| Section::new(&site, id)).collect(),
        };
        output.add(format!("docs/resources/{}", file_name(&resource.name)), page.render()? + "\n");
        for alias in &resource.aliases {
            let page = AliasPage { alias, name: &resource.name, file: &file_name(&resource.name) };
            output.add(format!("docs/resources/{}", file_name(alias)), page.render()? + "\n");
        }
    }
    let mut guides: BTreeMap<&str, Vec<Section>> = BTreeMap::new();
    for id in &site.shared {
        guides.entry(group_version(id)).or_default().push(Section::new(&site, id));
    }
    for (group_version, sections) in guides {
        output.add(
            format!("docs/guides/{}", guide_name(group_version)),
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
        let uses = model.resources.iter().flat_map(|resource| reachable(model, &resource.name));
        let mut shared: BTreeSet<_> = uses.filter(|id| !seen.insert(*id)).collect();
        // The pod spec is shared even while one resource has it, so that links to it never move.
        shared.extend(model.blocks.keys().filter(|id| *id == "core.v1.PodSpec").flat_map(|id| reachable(model, id)));
        Site { model, shared }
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

/// `start` and the blocks within it, each once, outer ones first.
fn reachable<'a>(model: &'a KubernetesModel, start: &'a str) -> Vec<&'a str> {
    let mut found = vec![start];
    let mut next = 0;
    while let Some(id) = found.get(next) {
        for nested in model.block(id).fields.iter().filter_map(|field| field.nested()) {
            if !found.contains(&nested.block.as_str()) {
                found.push(&nested.block);
            }
        }
        next += 1;
    }
    found
}

fn group_version(id: &str) -> &str {
    id.rsplit_once('.').map_or(id, |(group_version, _)| group_version)
}

fn title(id: &str) -> String {
    let name = id.rsplit_once('.').map_or("Schema", |(_, name)| name);
    name.split_once('/').map_or_else(|| name.to_owned(), |(name, variant)| format!("{name} ({variant})"))
}

fn file_name(type_name: &str) -> String {
    format!("{}.md", type_name.trim_start_matches("kubernetes_"))
}

fn guide_name(group_version: &str) -> String {
    format!("types-{}.md", group_version.replace('.', "-"))
}
