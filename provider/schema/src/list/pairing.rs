//! Decides which list items are the same item. Position never decides.

use std::collections::{HashMap, VecDeque};

use crate::descriptor::layout::Layout;
use crate::shortlist::{Feature, SHORT, Shortlist, feature};
use crate::value::NULL;
use crate::{Block, Matching, Nested, Scalar, Shape, Usage, Value, Wire};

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
    /// Finds the position in `others` of the counterpart of each of `items`.
    pub(crate) fn pair(&self, items: &[Value], others: &[Value], likeness: Likeness) -> Vec<Option<usize>> {
        if !self.nesting.is_repeated() && self.keys.is_empty() {
            (0..items.len()).map(|position| (position < others.len()).then_some(position)).collect()
        } else if self.keys.is_empty() {
            pair_by_content(self.block, items, others, likeness)
        } else {
            self.pair_by_key(items, others)
        }
    }

    /// Tells whether a value that is not known yet could change what `item` pairs with.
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
            .map(|field| match (item.get(field.name), field.shape) {
                (value, _) if value.is_null_or_zero() => field.default_value(),
                // A link and the name at its end are one key.
                (Value::String(link), Shape::Scalar(Scalar::Spelt(spelling))) if spelling.matching == Matching::End => {
                    link.rsplit('/').next().unwrap_or_default().into()
                }
                (value, _) => value.clone(),
            })
            .collect()
    }
}

/// Inverts a pairing: for each of `count` others, the item paired with it.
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
    let mut free = Shortlist::of(others, |other| features(block, other));
    let overlap = |item: &Value, other: usize| Overlap::of(block, item, &others[other]);
    // Exact matches go first, so that a looser one cannot take their counterpart. In an unchanged
    // list each is the first that is still free.
    for (pair, item) in pairs.iter_mut().zip(items) {
        *pair = free.take_first(|| features(block, item), |other| overlap(item, other).is_exact());
    }
    for pass in [Likeness::Contained, Likeness::Similar].into_iter().filter(|pass| *pass <= likeness) {
        for (pair, item) in pairs.iter_mut().zip(items).filter(|(pair, _)| pair.is_none()) {
            let wanted = || features(block, item);
            let judged = |other| (overlap(item, other), other);
            let fitting: Vec<_> = if pass == Likeness::Contained {
                free.with_all(wanted).map(judged).filter(|(overlap, _)| overlap.missing == 0).take(SHORT).collect()
            } else {
                free.with_some(wanted).into_iter().map(judged).filter(|(overlap, _)| overlap.shared > 0).collect()
            };
            let best = fitting.into_iter().min_by_key(|(overlap, _)| (overlap.missing, overlap.extra));
            *pair = best.map(|(_, other)| free.take(other));
        }
    }
    pairs
}

/// Lists the values of an item that have one spelling. Whatever contains the item has them too.
fn features(block: &Block, item: &Value) -> Vec<Feature> {
    fn collect(block: &Block, item: &Value, outer: Feature, found: &mut Vec<Feature>) {
        use Scalar::{Base64Text, Bool, IntOrString, Integer, IntegerString};
        for field in block.fields.iter().filter(|field| field.usage != Usage::Output && field.wire != Wire::Local) {
            let value = item.get(field.name);
            if value.is_null_or_zero() || field.is_default(value) {
                continue;
            }
            let place = feature(outer, field.name);
            let of = |place, value: &Value| {
                let is_plain = |scalar: &Scalar| {
                    matches!(scalar, Scalar::String | Base64Text | Bool | Integer | IntOrString | IntegerString)
                };
                Some(feature(place, field.shape.scalar().filter(is_plain)?.expand(value)?))
            };
            match (field.shape, value) {
                (Shape::Nested(nested), _) => {
                    for item in nested.items(value) {
                        collect(nested.block, item, place, found);
                    }
                }
                (_, Value::Map(map)) => found.extend(map.iter().filter_map(|(key, it)| of(feature(place, key), it))),
                (_, Value::List(members)) => found.extend(members.iter().filter_map(|member| of(place, member))),
                (_, single) => found.extend(of(place, single)),
            }
        }
    }
    let mut found = Vec::new();
    collect(block, item, 0, &mut found);
    found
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
            let ours = item.get(field.name);
            let theirs = other.get(field.name);
            let says_nothing = |value: &Value| value.is_null_or_zero() || field.is_default(value);
            match field.layout() {
                _ if *ours == Value::Unknown => {}
                Layout::Nested(nested) => {
                    let ours = nested.items(ours);
                    let theirs = nested.items(theirs);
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
                    let ours = entries.of(ours);
                    let theirs = entries.of(theirs);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Field, Nesting};

    const fn text(name: &'static str) -> Field {
        Field::new(name, Wire::Key(name), Shape::Scalar(Scalar::String), "")
    }
    static SUBJECT: Block = Block { description: "", fields: &[text("kind"), text("name"), text("group")] };

    /// The others are the items in reverse, so the last of them is the first item's.
    #[test]
    fn a_long_list_pairs_as_a_short_one_does() {
        let subject = |at: usize, group: &str| {
            Value::object([("kind", "User".into()), ("name", Value::String(format!("u{at}"))), ("group", group.into())])
        };
        let cases =
            [("a", "a", Likeness::Exact), ("", "added", Likeness::Contained), ("a", "edited", Likeness::Similar)];
        for (count, (ours, theirs, likeness)) in [SHORT, 20 * SHORT].into_iter().flat_map(|n| cases.map(|it| (n, it))) {
            let items: Vec<_> = (0..count).map(|at| subject(at, ours)).collect();
            let others: Vec<_> = (0..count).rev().map(|at| subject(at, theirs)).collect();
            let pair = |likeness| Nested::new(&SUBJECT, Nesting::List).pair(&items, &others, likeness);
            assert_eq!(pair(likeness), (0..count).rev().map(Some).collect::<Vec<_>>());
            assert_eq!(pair(Likeness::Exact).contains(&None), ours != theirs);
        }
    }
}
