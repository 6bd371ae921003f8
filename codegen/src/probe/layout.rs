//! A resource's fields by their dotted paths in Terraform, and where the API has each.

use keelson_model::kubernetes::Endpoint;
use keelson_model::{Field, Resource, Wire};

use crate::ProviderModel;

#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub model: &'a ProviderModel,
    pub resource: &'a Resource<Endpoint>,
    pub endpoint: &'a Endpoint,
    /// The best of its versions that the test server has.
    pub api_version: &'a str,
}

/// Gives the path of the block that a field is in. That of the resource itself is empty.
pub fn parent(path: &str) -> &str {
    path.rsplit_once('.').map_or("", |(outer, _)| outer)
}

/// Lists a path and those of the blocks around it, innermost first, without the resource's own.
pub fn way(path: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(path), |path| Some(parent(path))).take_while(|path| !path.is_empty())
}

pub fn is_within(path: &str, outer: &str) -> bool {
    way(path).any(|each| each == outer)
}

pub fn join(block: &str, name: &str) -> String {
    if block.is_empty() { name.to_owned() } else { format!("{block}.{name}") }
}

fn is_served(model: &ProviderModel, since: u32) -> bool {
    model.test_server.is_none_or(|server| since <= server)
}

impl<'a> Layout<'a> {
    /// `None` for a resource that stands for no stored object.
    pub fn of(model: &'a ProviderModel, resource: &'a Resource<Endpoint>) -> Option<Self> {
        let endpoint = resource.endpoint.as_ref()?;
        let version = endpoint.versions.iter().find(|version| is_served(model, version.since))?;
        Some(Layout { model, resource, endpoint, api_version: &version.api_version })
    }

    pub fn field(self, path: &str) -> Option<&'a Field> {
        self.model.block(self.block_id(parent(path))?).field(path.rsplit('.').next()?)
    }

    /// Gives the id of the block at a path.
    pub fn block_id(self, path: &str) -> Option<&'a str> {
        if path.is_empty() {
            return Some(&self.resource.block);
        }
        Some(&self.field(path)?.nested()?.block)
    }

    /// Gives the path and the field of each thing that can be set in the block at `path`, on the test server.
    pub fn children(self, path: &str) -> Vec<(String, &'a Field)> {
        let Some(id) = self.block_id(path) else { return Vec::new() };
        let fields = self.model.block(id).fields.iter();
        let settable = fields.filter(|field| self.model.is_settable(id, field) && is_served(self.model, field.since));
        settable.map(|field| (join(path, &field.name), field)).collect()
    }

    /// Gives the children, and those of the blocks among them that the API lacks.
    pub fn members(self, path: &str) -> Vec<(String, &'a Field)> {
        let mut members = Vec::new();
        for (child, field) in self.children(path) {
            if field.wire == Wire::Inline {
                members.extend(self.children(&child));
            } else {
                members.push((child, field));
            }
        }
        members
    }

    /// Gives a field's JSON pointer, through the first item of each list. `None` unless the API has it as a plain property.
    pub fn pointer(self, path: &str) -> Option<String> {
        let field = self.field(path)?;
        let outer = self.item_pointer(parent(path))?;
        match &field.wire {
            Wire::Key(key) => Some(field.within.iter().chain([key]).fold(outer, |all, key| format!("{all}/{key}"))),
            Wire::Inline => Some(outer),
            _ => None,
        }
    }

    /// Gives the pointer of a block's object.
    pub fn item_pointer(self, path: &str) -> Option<String> {
        if path.is_empty() {
            return Some(String::new());
        }
        let is_repeated = self.field(path)?.nested()?.nesting.is_repeated();
        Some(self.pointer(path)? + if is_repeated { "/0" } else { "" })
    }

    /// Gives the innermost path that a server means by a name such as `spec.ports[0].name`. Its names are not always the
    /// API's, so parts that match nothing are passed over.
    pub fn path_named(self, name: &str) -> String {
        let mut path = String::new();
        for part in name.split(['.', '[', ']']) {
            let is_meant = |field: &Field| matches!(&field.wire, Wire::Key(key) if key.eq_ignore_ascii_case(part));
            if let Some((child, _)) = self.members(&path).into_iter().find(|(_, field)| is_meant(field)) {
                path = child;
            }
        }
        path
    }
}
