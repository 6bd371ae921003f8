//! A resource's fields by their dotted paths in Terraform, and where the API has each.

use keelson_model::kubernetes::{Endpoint, Move, Traits, Version};
use keelson_model::{Field, Resource, Wire};
use keelson_schema::Holds;

use crate::ProviderModel;
use crate::coverage::{Unit, changes_freely};

#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub model: &'a ProviderModel,
    pub resource: &'a Resource<Endpoint>,
    pub endpoint: &'a Endpoint,
    /// Its own version if the test server has that, or else the best one there.
    pub api_version: &'a str,
    /// From that version's shape to the resource's own.
    moves: &'a [Move],
}

/// Gives the path of the block that a field is in. That of the resource itself is empty.
pub fn parent(path: &str) -> &str {
    path.rsplit_once('.').map_or("", |(outer, _)| outer)
}

/// Lists a path and those of the blocks around it, innermost first, without the resource's own.
pub fn way(path: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(path), |path| Some(parent(path))).take_while(|path| !path.is_empty())
}

/// A path is within itself, and every path is within the resource's own.
pub fn is_within(path: &str, outer: &str) -> bool {
    outer.is_empty() || path.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

pub fn join(block: &str, name: &str) -> String {
    if block.is_empty() { name.to_owned() } else { format!("{block}.{name}") }
}

/// Gives the path of the list that the API may have beside a field, with its value as the first item.
pub fn plural(path: &str) -> String {
    format!("{path}s")
}

/// Tells whether a field has this name in the API, whose messages spell it in either case.
pub fn has_key(field: &Field, name: &str) -> bool {
    matches!(&field.wire, Wire::Key(key) | Wire::Keyed(key) if key.eq_ignore_ascii_case(name))
}

impl<'a> Layout<'a> {
    /// `None` for a resource that stands for no stored object, or for none that the test server has.
    pub fn of(model: &'a ProviderModel, resource: &'a Resource<Endpoint>) -> Option<Self> {
        let endpoint = resource.endpoint.as_ref()?;
        let is_served = |version: &Version| {
            model.is_tested(version.since) && (version.removed_in == 0 || !model.is_tested(version.removed_in))
        };
        let own = endpoint.versions.iter().find(|version| version.api_version == endpoint.api_version)?;
        if is_served(own) {
            return Some(Layout { model, resource, endpoint, api_version: &own.api_version, moves: &[] });
        }
        let best = endpoint.versions.iter().find(|version| is_served(version))?;
        Some(Layout { model, resource, endpoint, api_version: &best.api_version, moves: &own.moves })
    }

    pub fn traits(self) -> Option<&'a Traits> {
        self.model.kinds.get(&self.endpoint.kind_id())
    }

    pub fn is_inert(self) -> bool {
        self.traits().is_some_and(|traits| traits.is_inert)
    }

    pub fn unit(self, path: &str) -> Option<Unit> {
        Some(Unit::new(self.model, self.block_id(parent(path))?, &self.field(path)?.name))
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

    /// Tells whether a field and the blocks around it take any change in place.
    pub fn is_free(self, path: &str) -> bool {
        way(path).all(|each| self.field(each).is_some_and(changes_freely))
    }

    /// Gives the path and the field of each thing that can be set in the block at `path`, on the test server.
    pub fn children(self, path: &str) -> Vec<(String, &'a Field)> {
        let Some(id) = self.block_id(path) else { return Vec::new() };
        let fields = self.model.block(id).fields.iter();
        let settable = fields.filter(|field| self.model.is_settable(id, field) && self.model.is_tested(field.since));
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

    /// Gives all that can be set within the block at `path`, outer fields first.
    pub fn descendants(self, path: &str) -> Vec<(String, &'a Field)> {
        let mut all = self.children(path);
        let mut next = 0;
        while let Some((path, _)) = all.get(next) {
            all.extend(self.children(path));
            next += 1;
        }
        all
    }

    /// Gives a field's JSON pointer, through the first item of each list. A map of objects counts as a list. `None` unless
    /// the API has the field as a property.
    pub fn pointer(self, path: &str) -> Option<String> {
        let mut pointer = self.own_pointer(path)?;
        // The probe gives a number to what may be either.
        for each in self.moves.iter().rev().filter(|each| each.holds != Holds::Text) {
            let holder = each.at.replace('*', "0");
            if let Some(rest) = pointer.strip_prefix(&format!("{holder}{}", each.old)) {
                pointer = format!("{holder}{}{rest}", each.new);
            }
        }
        Some(pointer)
    }

    fn own_pointer(self, path: &str) -> Option<String> {
        let mut pointer = String::new();
        if let Some(outer) = self.field(parent(path)) {
            pointer = self.own_pointer(parent(path))?;
            if outer.nested()?.nesting.is_repeated() {
                pointer += "/0";
            }
        }
        let field = self.field(path)?;
        match &field.wire {
            Wire::Key(key) | Wire::Keyed(key) => {
                pointer.extend(field.within.iter().chain([key]).map(|key| format!("/{key}")));
                Some(pointer)
            }
            Wire::Inline => Some(pointer),
            _ => None,
        }
    }
}
