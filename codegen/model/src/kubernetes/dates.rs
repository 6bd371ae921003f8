//! Which releases have a version of a kind, or a field in any version of its type.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::MAP_KEY;

use super::{Endpoint, Kubernetes};
use crate::{Model, Overrides, Undecided, Wire};

impl Kubernetes {
    /// Whether the pinned release has a type.
    pub(super) fn is_current(&self, type_name: &str) -> bool {
        self.definitions.get(type_name).is_some_and(|definition| !definition.is_retired)
    }

    /// The first release that has a type and the first that no longer does, each 0 if no spec shows one.
    pub(super) fn releases_of(&self, type_name: &str) -> (u32, u32) {
        let is_current = self.is_current(type_name);
        let older = self.older.iter().rev().map(|release| (release.minor, release.types.contains_key(type_name)));
        let mut since = None;
        let mut removed_in = 0;
        for (position, (minor, has_it)) in older.chain([(self.minor, is_current)]).enumerate() {
            if has_it {
                since.get_or_insert(if position == 0 { 0 } else { minor });
                removed_in = 0;
            } else if since.is_some() && removed_in == 0 {
                removed_in = minor;
            }
        }
        (since.unwrap_or_default(), removed_in)
    }
}

/// Dates the fields that a type gained before it had its present version, going by its earlier versions.
pub(super) fn add_earlier_versions(model: &mut Model<Endpoint>, api: &Kubernetes, overrides: &Overrides) {
    // An earlier version of their group has these keys under other names.
    let mut moved = BTreeSet::new();
    for entry in overrides.conversions.entries() {
        let (group, _) = without_version(&entry.name.value);
        let pointers = entry.body.moves.iter().flat_map(|each| each.with.keys().chain([&each.new]));
        moved.extend(pointers.flat_map(|pointer| pointer.split('/')).map(|key| (group, key)));
    }

    for release in &api.older {
        let mut versions: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (name, outline) in &release.types {
            versions.entry(without_version(name)).or_default().push(outline);
        }
        for block in model.blocks.values_mut().filter(|block| !release.types.contains_key(&block.api_type)) {
            if !api.is_current(&block.api_type) {
                continue;
            }
            let Some(earlier) = versions.get(&without_version(&block.api_type)) else {
                continue;
            };
            let (group, _) = without_version(&block.api_type);
            for field in block.fields.iter_mut().filter(|field| field.hook.is_none()) {
                let Wire::Key(own_key) = &field.wire else { continue };
                let key = field.within.first().unwrap_or(own_key);
                if key != MAP_KEY
                    && !moved.contains(&(group, key.as_str()))
                    && earlier.iter().all(|it| !it.properties.contains_key(key))
                {
                    field.since = field.since.max(release.minor + 1);
                }
            }
        }
    }
}

/// The group and the name of a type such as `apps.v1.Deployment`.
fn without_version(type_name: &str) -> (Option<&str>, Option<&str>) {
    (type_name.split('.').next(), type_name.rsplit('.').next())
}

/// Asks for each release that an upgrade has skipped, whose beta versions and new fields would go unknown.
pub(super) fn missing_releases(api: &Kubernetes) -> impl Iterator<Item = Undecided> {
    let served = api.older.iter().filter(|release| release.was_served);
    let first = served.map(|release| release.minor).min().unwrap_or(api.minor);
    let missing = (first..api.minor).filter(|minor| api.older.iter().all(|release| release.minor != *minor));
    missing.map(|minor| {
        let evidence = format!(
            "no spec says which versions and fields it has. Add it with `cargo run -p codegen -- upgrade --release \
             v1.{minor}.0 PATH`."
        );
        Undecided::new(format!("Kubernetes 1.{minor}"), evidence, Vec::new())
    })
}
