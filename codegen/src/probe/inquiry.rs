//! Where each field is in the resources, and the survey of each resource that is asked about.

use std::collections::{BTreeMap, BTreeSet};

use keelson_model::{Field, Mode};

use super::Target;
use super::layout::{Layout, parent};
use super::survey::{Survey, why_left_to_a_person};
use crate::coverage::{Unit, is_in_place};
use crate::{Error, ProviderModel};

/// At how many of its places a field is tried.
pub const MOST_PLACES: usize = 6;

/// A field at one path of one resource.
#[derive(Clone)]
pub struct Place<'a> {
    pub layout: Layout<'a>,
    pub path: String,
    /// The id of the block that the field is in.
    pub block: &'a str,
    pub field: &'a Field,
}

impl Place<'_> {
    pub fn unit(&self) -> Unit {
        Unit::new(self.layout.model, self.block, &self.field.name)
    }

    pub fn depth(&self) -> usize {
        self.path.matches('.').count()
    }
}

impl std::fmt::Display for Place<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}.{}", self.layout.resource.name, self.path)
    }
}

pub struct Inquiry<'a> {
    pub model: &'a ProviderModel,
    /// Those where a change is made in place come first, then those in inert kinds, and then the nearest.
    pub places: Vec<Place<'a>>,
    /// By the name of the resource.
    pub surveys: BTreeMap<&'a str, Survey<'a>>,
    /// The ids of the blocks of the resources that were named. Empty for all.
    chosen: BTreeSet<String>,
    target: &'a Target,
}

impl<'a> Inquiry<'a> {
    pub fn new(model: &'a ProviderModel, target: &'a Target, chosen: BTreeSet<String>) -> Self {
        let originals = model.of_mode(Mode::Managed).filter(|resource| !resource.is_twin());
        let mut places = Vec::new();
        for layout in originals.filter_map(|resource| Layout::of(model, resource)) {
            for (path, field) in layout.descendants("") {
                places.extend(layout.block_id(parent(&path)).map(|block| Place { layout, path, block, field }));
            }
        }
        places
            .sort_by_cached_key(|place| (!place.layout.is_free(&place.path), !place.layout.is_inert(), place.depth()));
        Inquiry { model, places, surveys: BTreeMap::new(), chosen, target }
    }

    /// Lists the blocks that can change in place in a kind or a field that the test server lacks.
    pub fn untested_blocks(&self) -> Vec<&'a str> {
        let model = self.model;
        let stored = model.of_mode(Mode::Managed).filter(|resource| resource.endpoint.is_some());
        let new_kinds = stored.filter(|resource| Layout::of(model, resource).is_none());
        let mut open: Vec<_> = new_kinds.map(|resource| resource.block.as_str()).collect();

        for block in self.places.iter().map(|place| place.block).collect::<BTreeSet<_>>() {
            let new_fields = model.block(block).fields.iter().filter(|field| !model.is_tested(field.since));
            let nested = new_fields.filter(|field| is_in_place(field)).filter_map(Field::nested);
            open.extend(nested.map(|nested| nested.block.as_str()));
        }
        open.into_iter().flat_map(|id| model.reachable(id)).collect()
    }

    pub fn is_chosen(&self, block: &str) -> bool {
        self.chosen.is_empty() || self.chosen.contains(block)
    }

    /// Groups the places in the chosen resources. Those without a key are left out.
    pub fn grouped<Key: Ord>(&self, key: impl Fn(&Place<'a>) -> Option<Key>) -> BTreeMap<Key, Vec<Place<'a>>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for place in self.places.iter().filter(|place| self.is_chosen(&place.layout.resource.block)) {
            if let Some(key) = key(place) {
                groups.entry(key).or_default().push(place.clone());
            }
        }
        groups
    }

    pub fn survey(&mut self, place: &Place<'a>) -> &mut Survey<'a> {
        self.surveys.entry(&place.layout.resource.name).or_insert_with(|| Survey::new(place.layout, self.target))
    }

    /// Gives the first of a field's places that are worth trying, or else why none is.
    pub fn open_places<'p>(places: &'p [Place<'a>]) -> Result<Vec<&'p Place<'a>>, String> {
        let why_not = |place: &Place| why_left_to_a_person(place.layout, &place.path);
        let open: Vec<_> = places.iter().filter(|place| why_not(place).is_none()).take(MOST_PLACES).collect();
        if open.is_empty() { Err(places.iter().find_map(why_not).unwrap_or_default().to_owned()) } else { Ok(open) }
    }

    /// Gives the first place at which the server takes a value for a field, or else the first that is worth trying.
    pub fn best_of(&mut self, places: &[Place<'a>]) -> Result<Option<Place<'a>>, Error> {
        let open = Inquiry::open_places(places).unwrap_or_default();
        for &place in &open {
            if self.survey(place).draft_with(&place.path)?.is_ok() {
                return Ok(Some(place.clone()));
            }
        }
        Ok(open.first().copied().cloned())
    }
}

/// Shows how far a stage has come, now and then.
pub fn show_progress(stage: &str, done: usize, total: usize) {
    if done.is_multiple_of(100) {
        eprintln!("{stage}: {done} of {total} fields");
    }
}
