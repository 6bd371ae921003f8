//! Which page each block is on, and the links to it.

use std::collections::BTreeSet;

use keelson_model::Model;
use keelson_model::kubernetes::Endpoint;

/// Where each block is described.
pub struct Site<'a> {
    pub model: &'a Model<Endpoint>,
    pub shared: BTreeSet<&'a str>,
}

impl<'a> Site<'a> {
    pub fn new(model: &'a Model<Endpoint>) -> Self {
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
    pub fn base(&self, id: &'a str) -> Option<&'a str> {
        let (base, _) = id.split_once('/')?;
        let has_all =
            self.model.block(base).fields.iter().all(|field| self.model.block(id).field(&field.name).is_some());
        (has_all && self.shared.contains(base)).then_some(base)
    }

    pub fn link(&self, id: &str) -> String {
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

/// The API group version of a block's id.
pub fn group_version(id: &str) -> &str {
    id.rsplit_once('.').map_or(id, |(group_version, _)| group_version)
}

/// A block's heading.
pub fn title(id: &str) -> String {
    let name = id.rsplit_once('.').map_or("Schema", |(_, name)| name);
    name.split_once('/').map_or_else(|| name.to_owned(), |(name, variant)| format!("{name} ({variant})"))
}

/// The name of the page of a group version's shared types.
pub fn guide_name(group_version: &str) -> String {
    format!("types-{}.md", group_version.replace('.', "-"))
}
