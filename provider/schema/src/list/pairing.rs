//! Decides which list items are the same item. Position never decides.

use std::collections::{HashMap, VecDeque};

use crate::descriptor::layout::Layout;
use crate::value::NULL;
use crate::{Block, Nested, Usage, Value, Wire};

/// How alike two items without keys must be.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub(crate) enum Likeness {
    /// They differ at most in zero values and defaults.
    Exact,
    /// The other has everything that this one has.
    Contained,
    /// They share something. Only for finding an item again after others edited it.
    Similar,
}

impl Nested {
    /// For each of `items`, the position of its counterpart in `others`.
    pub(crate) fn pair(&self, items: &[Value], others: &[Value], likeness: Likeness) -> Vec<Option<usize>> {
        if !self.nesting.is_repeated() && self.keys.is_empty() {
            (0..items.len()).map(|position| (position < others.len()).then_some(position)).collect()
        } else if self.keys.is_empty() {
            pair_by_content(self.block, items, others, likeness)
        } else {
            self.pair_by_key(items, others)
        }
    }

    /// Whether a value that is not known yet could change what `item` pairs with.
    pub(crate) fn is_undecided(&self, item: &Value) -> bool {
        if self.keys.is_empty() {
            self.nesting.is_repeated() && item.has_unknown()
        } else {
            self.keys.iter().chain(&self.named_by).any(|key| item.get(key).has_unknown())
        }
    }

    pub(crate) fn has_same_keys(&self, item: &Value, other: &Value) -> bool {
        self.key(item) == self.key(other)
    }

    fn pair_by_key(&self, items: &[Value], others: &[Value]) -> Vec<Option<usize>> {
        let mut named: HashMap<&str, VecDeque<usize>> = HashMap::new();
        for (position, name) in others.iter().enumerate().filter_map(|(at, other)| Some((at, self.name(other)?))) {
            named.entry(name).or_default().push_back(position);
        }
        let by_name: Vec<_> = items.iter().map(|item| named.get_mut(self.name(item)?)?.pop_front()).collect();
        let taken = invert(&by_name, others.len());
        // The API allows some keys twice, such as an env name. Those pair in order.
        let mut waiting: HashMap<Vec<Value>, VecDeque<usize>> = HashMap::new();
        for (position, other) in others.iter().enumerate().filter(|(position, _)| taken[*position].is_none()) {
            waiting.entry(self.key(other)).or_default().push_back(position);
        }
        items
            .iter()
            .zip(by_name)
            .map(|(item, pair)| pair.or_else(|| waiting.get_mut(&self.key(item))?.pop_front()))
            .collect()
    }

    fn name<'a>(&self, item: &'a Value) -> Option<&'a str> {
        item.get(self.named_by?).as_text()
    }

    fn key(&self, item: &Value) -> Vec<Value> {
        let fields = self.keys.iter().filter_map(|name| self.block.field(name));
        fields
            .map(|field| match item.get(field.name) {
                value if value.is_null_or_zero() => field.default_value(),
                value => value.clone(),
            })
            .collect()
    }
}

/// The inverse of a pairing: for each of `count` others, the item paired with it.
pub fn invert(pairs: &[Option<usize>], count: usize) -> Vec<Option<usize>> {
    let mut inverse = vec![None; count];
    for (item, other) in pairs.iter().enumerate() {
        if let Some(slot) = other.and_then(|other| inverse.get_mut(other)) {
            *slot = Some(item);
        }
    }
    inverse
}

fn pair_by_content(block: &Block, items: &[Value], others: &[Value], likeness: Likeness) -> Vec<Option<usize>> {
    let mut pairs = vec![None; items.len()];
    let mut free: VecDeque<usize> = (0..others.len()).collect();
    let overlap = |item: &Value, other: usize| Overlap::of(block, item, &others[other]);
    // Exact matches go first, so that a looser one cannot take their counterpart. In an unchanged
    // list each is the first that is still free.
    for (pair, item) in pairs.iter_mut().zip(items) {
        let exact = free.iter().position(|other| overlap(item, *other).is_exact());
        *pair = exact.and_then(|place| free.remove(place));
    }
    let passes = [Likeness::Contained, Likeness::Similar];
    for pass in passes.into_iter().filter(|pass| *pass <= likeness) {
        for (pair, item) in pairs.iter_mut().zip(items).filter(|(pair, _)| pair.is_none()) {
            let candidates = free.iter().map(|other| overlap(item, *other)).enumerate();
            let best = candidates
                .filter(
                    |(_, overlap)| if pass == Likeness::Contained { overlap.missing == 0 } else { overlap.shared > 0 },
                )
                .min_by_key(|(_, overlap)| (overlap.missing, overlap.extra));
            *pair = best.and_then(|(place, _)| free.remove(place));
        }
    }
    pairs
}

/// Counts an item's values that another item shares or is missing, and those only the other has.
#[derive(Default)]
struct Overlap {
    shared: usize,
    missing: usize,
    extra: usize,
}

impl Overlap {
    fn of(block: &Block, item: &Value, other: &Value) -> Overlap {
        let mut overlap = Overlap::default();
        overlap.add(block, item, other);
        overlap
    }

    fn is_exact(&self) -> bool {
        self.missing + self.extra == 0
    }

    fn add(&mut self, block: &Block, item: &Value, other: &Value) {
        for field in block.fields.iter().filter(|field| field.usage != Usage::Output && field.wire != Wire::Local) {
            let (ours, theirs) = (item.get(field.name), other.get(field.name));
            let says_nothing = |value: &Value| value.is_null_or_zero() || field.is_default(value);
            match field.layout() {
                _ if *ours == Value::Unknown => {}
                Layout::Nested(nested) => {
                    let (ours, theirs) = (nested.items(ours), nested.items(theirs));
                    let pairs = nested.pair(ours, theirs, Likeness::Similar);
                    let paired = pairs.iter().flatten().count();
                    self.shared += paired;
                    self.missing += ours.len() - paired;
                    self.extra += theirs.len() - paired;
                    for (item, pair) in ours.iter().zip(pairs) {
                        self.add(nested.block, item, pair.map_or(&NULL, |position| &theirs[position]));
                    }
                }
                Layout::Entries(entries) => {
                    let (ours, theirs) = (entries.of(ours), entries.of(theirs));
                    let is_shared = |(key, value): &(&String, &Value)| {
                        theirs.get(*key).is_some_and(|other| entries.shape().equivalent(value, other))
                    };
                    let shared = ours.iter().filter(is_shared).count();
                    self.shared += shared;
                    self.missing += ours.len() - shared;
                    self.extra += theirs.len() - shared;
                }
                Layout::Leaf if says_nothing(ours) => {
                    self.extra += usize::from(!says_nothing(theirs) && !field.is_server_filled())
                }
                Layout::Leaf if field.shape.equivalent(ours, theirs) => self.shared += 1,
                Layout::Leaf => self.missing += 1,
            }
        }
    }
}
