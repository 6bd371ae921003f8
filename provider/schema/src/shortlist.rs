//! Narrows down which items of a long list can be an item's counterpart, so that pairing two lists is not quadratic.

use std::collections::{BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

/// Up to this length, trying every item costs less than an index.
pub(crate) const SHORT: usize = 16;
/// How many items a loose match is chosen from in a longer list.
const MOST_LOOSE: usize = 4;

/// A digest of a value and its place in an item. Equal ones make a candidate, and never a match.
pub(crate) type Feature = u64;

pub(crate) fn feature(place: Feature, value: impl Hash) -> Feature {
    let mut hasher = DefaultHasher::new();
    (place, value).hash(&mut hasher);
    hasher.finish()
}

/// The positions in a list that are still without a counterpart, by their items' features.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shortlist {
    free: BTreeSet<usize>,
    /// The features of each item. Empty for a short list.
    features: Vec<Vec<Feature>>,
    having: HashMap<Feature, BTreeSet<usize>>,
}

impl Shortlist {
    pub fn of<T>(items: &[T], features: impl Fn(&T) -> Vec<Feature>) -> Shortlist {
        let features: Vec<_> = if items.len() > SHORT { items.iter().map(features).collect() } else { Vec::new() };

        let mut having: HashMap<_, BTreeSet<_>> = HashMap::new();
        for (position, own) in features.iter().enumerate() {
            for feature in own {
                having.entry(*feature).or_default().insert(position);
            }
        }
        Shortlist { free: (0..items.len()).collect(), features, having }
    }

    /// Lists free positions in order. They include each whose item has all of `wanted`.
    pub fn with_all(&self, wanted: impl FnOnce() -> Vec<Feature>) -> impl Iterator<Item = usize> {
        let wanted = if self.features.is_empty() { Vec::new() } else { wanted() };
        let rarest = wanted.iter().map(|feature| self.having(*feature)).min_by_key(|all| all.len());
        rarest.unwrap_or(&self.free).iter().copied()
    }

    /// Lists the free positions to choose a loose match from. In a long list they are the first few that share the
    /// rarest of `wanted`.
    pub fn with_some(&self, wanted: impl FnOnce() -> Vec<Feature>) -> BTreeSet<usize> {
        if self.features.is_empty() {
            return self.free.clone();
        }
        let mut sharing: Vec<_> = wanted().into_iter().map(|feature| self.having(feature)).collect();
        sharing.sort_by_key(|all| all.len());
        sharing.into_iter().chain([&self.free]).flatten().copied().take(MOST_LOOSE).collect()
    }

    /// Gives a position its counterpart.
    pub fn take(&mut self, position: usize) -> usize {
        self.free.remove(&position);
        for feature in self.features.get(position).into_iter().flatten() {
            self.having.entry(*feature).or_default().remove(&position);
        }
        position
    }

    /// Takes the first position that `fits`, which only one with all of `wanted` can.
    pub fn take_first(&mut self, wanted: impl FnOnce() -> Vec<Feature>, fits: impl Fn(usize) -> bool) -> Option<usize> {
        let found = self.with_all(wanted).find(|position| fits(*position))?;
        Some(self.take(found))
    }

    fn having(&self, feature: Feature) -> &BTreeSet<usize> {
        static NONE: BTreeSet<usize> = BTreeSet::new();
        self.having.get(&feature).unwrap_or(&NONE)
    }
}
