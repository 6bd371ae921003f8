//! Refreshes the state of an object whose API does not say who wrote what. The state shows all that is there, and
//! each field's [`Removal`] decides what a plan makes of it.

use std::collections::{BTreeMap, BTreeSet};

use super::zeros::keep_zeros;
use crate::descriptor::layout::{Entries, Layout};
use crate::list::items::Marked;
use crate::list::pairing::{Likeness, invert};
use crate::origins::{Admitted, Node, Origin, Stored, UNMARKED};
use crate::value::NULL;
use crate::{
    Block, Field, Json, JsonMap, Nested, Origins, Path, Removal, Shape, Unset, Usage, Value, Wire, Zero, flatten,
};

/// A part of a write that the object does not show.
#[derive(Debug, PartialEq)]
pub struct Shortfall {
    pub path: Path,
    pub instead: Instead,
}

/// What the object has in the place of what was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Instead {
    /// Nothing, as before.
    Nothing,
    /// The value that was to be changed or removed.
    Earlier,
    /// The value that was to be removed, which may also be the server's own choice.
    EarlierOrChosen,
    /// Some third value.
    Another,
}

/// Gives the new state and origins. A null `prior` is an import.
pub fn refresh_unowned(block: &Block, live: &JsonMap, prior: &Value, origins: &Origins) -> (Value, Origins) {
    let moment = match origins.admitted {
        _ if !origins.applied => Moment::Unrecorded,
        None => Moment::Unattributed,
        Some(_) => Moment::Later,
    };
    let (state, origins, _) = walk(moment, block, live, prior, &NULL, origins);
    (state, origins)
}

/// Does what [`refresh_unowned`] does just after a write, which began at the state `earlier`. What the server filled in
/// is noted as its own.
pub fn refresh_unowned_after_write(
    block: &Block,
    live: &JsonMap,
    planned: &Value,
    earlier: &Value,
    origins: &Origins,
) -> (Value, Origins, Vec<Shortfall>) {
    walk(Moment::Written, block, live, planned, earlier, origins)
}

fn walk(
    moment: Moment,
    block: &Block,
    live: &JsonMap,
    prior: &Value,
    earlier: &Value,
    origins: &Origins,
) -> (Value, Origins, Vec<Shortfall>) {
    let mut walker = UnownedRefresher { moment, shortfalls: Vec::new() };
    let is_new = moment == Moment::Written && earlier.is_null();
    let place = Place { prior, earlier, node: &origins.root, is_new, is_fixed: false, is_open: false };
    let (state, root) = walker.object(block, Some(live), place, &Path::default());
    let admitted = origins.applied.then(Admitted::new);
    let imported = origins.imported.after_refresh(prior, &state);
    (state, Origins { applied: origins.applied, imported, root, admitted }, walker.shortfalls)
}

#[derive(Clone, Copy, PartialEq)]
enum Moment {
    /// After an import or a takeover.
    Unrecorded,
    /// The origins do not say yet what the server filled in.
    Unattributed,
    Written,
    Later,
}

struct UnownedRefresher {
    moment: Moment,
    shortfalls: Vec<Shortfall>,
}

/// What is known of one place in the object.
#[derive(Clone, Copy)]
struct Place<'a> {
    /// The last state, or the planned one.
    prior: &'a Value,
    /// The state before a write.
    earlier: &'a Value,
    node: &'a Node,
    /// The write has made the block around this place.
    is_new: bool,
    /// No update can change the value, so it cannot drift.
    is_fixed: bool,
    /// The plan left the value, or a block around it, to the server.
    is_open: bool,
}

impl<'a> Place<'a> {
    fn get(self, name: &str) -> Place<'a> {
        let prior = self.prior.get(name);
        let is_open = self.is_open || *prior == Value::Unknown;
        Place { prior, earlier: self.earlier.get(name), node: self.node.child(name), is_open, ..self }
    }
}

impl UnownedRefresher {
    fn object(&mut self, block: &Block, live: Option<&JsonMap>, outer: Place, path: &Path) -> Marked {
        block.build(|field| {
            let place = Place { is_fixed: outer.is_fixed || field.is_fixed(), ..outer.get(field.name) };
            let Place { prior, node, .. } = place;
            let json = live.and_then(|live| field.find(live));
            let now = || field.flatten(json.as_deref());
            let is_open = prior.is_null() || prior.has_unknown();
            match field.layout() {
                _ if field.wire == Wire::Local && outer.prior.is_null() && field.default.is_some() => {
                    (field.default_value(), Node::default())
                }
                _ if field.wire == Wire::Local => (if is_open { field.absent() } else { prior.clone() }, node.clone()),
                _ if field.usage == Usage::Output && self.moment == Moment::Written && !is_open => {
                    (prior.clone(), Node::default())
                }
                _ if field.usage == Usage::Output => (keep_zeros(now(), prior), Node::default()),
                _ if field.input_only && !outer.prior.is_null() && *prior != Value::Unknown => {
                    (prior.clone(), as_stored(node.origin, field.shape, prior, &now()))
                }
                Layout::Leaf => self.leaf(field, field.shape, now(), place, || path.attribute(field.name)),
                Layout::Entries(entries) => self.entries(field, entries, &now(), place, &path.attribute(field.name)),
                Layout::Nested(nested) => {
                    self.nested(field, nested, json.as_deref(), place, &path.attribute(field.name))
                }
            }
        })
    }

    fn leaf(&mut self, field: &Field, shape: Shape, now: Value, place: Place, path: impl Fn() -> Path) -> Marked {
        let Place { prior, earlier, node, is_new, is_fixed, is_open } = place;
        let is_same = |value: &Value| {
            shape.equivalent(value, &now) || (now.is_null() && value.is_zero() && field.zero != Zero::Kept)
        };
        let is_something =
            !now.is_null() && (!now.is_zero() || field.unset == Unset::Sends || field.zero == Zero::Kept);
        let is_as_applied = || is_fixed && node.is_configured() && node.stored == Some(shape.expand(&now).into());
        if is_same(prior) || (self.moment != Moment::Written && is_as_applied()) {
            let is_servers = self.moment == Moment::Unattributed && is_something;
            let marks = as_stored(node.origin.or(is_servers.then_some(Origin::Other)), shape, prior, &now);
            return (prior.clone(), marks);
        }

        let is_written = self.moment == Moment::Written;
        let was_sent = is_new || earlier != prior;
        let is_cleared = match field.removal {
            Removal::Clear | Removal::ClearInBlock => *prior != Value::Unknown,
            Removal::ClearConfigured => !is_open,
            Removal::ByOwner | Removal::Keep => false,
        };
        let origin = match self.moment {
            _ if node.is_configured() && !is_written => Some(Origin::Config),
            // The next refresh shows what others have done since the plan.
            _ if node.is_configured() && !was_sent => return (prior.clone(), node.clone()),
            _ if node.is_configured() => {
                let instead = match is_same(earlier) {
                    true if now.is_null() => Instead::Nothing,
                    true => Instead::Earlier,
                    false => Instead::Another,
                };
                self.shortfalls.push(Shortfall { path: path(), instead });
                // A plan could answer the difference only by replacing the object, again and again.
                if is_fixed {
                    return (prior.clone(), Node { stored: Some(shape.expand(&now).into()), ..node.clone() });
                }
                Some(Origin::Config)
            }
            _ if !is_something => None,
            Moment::Written if is_new || (is_fixed && !is_same(earlier)) => Some(Origin::Other),
            Moment::Written if is_cleared && was_sent && is_same(earlier) => {
                self.shortfalls.push(Shortfall { path: path(), instead: Instead::Earlier });
                Some(Origin::Config)
            }
            Moment::Written if is_open && field.removal == Removal::ClearConfigured && is_same(earlier) => {
                if field.omitted_as.is_none_or(|omitted| Value::from(omitted) != now) {
                    self.shortfalls.push(Shortfall { path: path(), instead: Instead::EarlierOrChosen });
                }
                None
            }
            Moment::Unattributed if is_fixed => Some(Origin::Other),
            Moment::Unattributed | Moment::Later => Some(Origin::Drift),
            Moment::Unrecorded | Moment::Written => None,
        };
        (now, Node::marked(origin))
    }

    fn entries(&mut self, field: &Field, entries: Entries, now: &Value, place: Place, path: &Path) -> Marked {
        let now = entries.of(now);
        let before = entries.of(place.prior);
        let mut shown = BTreeMap::new();
        let mut marks = Node::marked(place.node.origin);
        for key in now.keys().chain(before.keys().filter(|key| !now.contains_key(*key))) {
            let value = now.get(key).cloned().unwrap_or_default();
            let place = Place { is_new: place.is_new || field.is_reserved(key), ..place.get(key) };
            let (value, mark) = self.leaf(field, entries.shape(), value, place, || path.key(key));
            if !value.is_null() {
                shown.insert(key.clone(), value);
                marks.set_child(key, mark);
            }
        }
        (entries.wrap(shown, place.prior), marks)
    }

    fn nested(&mut self, field: &Field, nested: Nested, json: Option<&Json>, place: Place, path: &Path) -> Marked {
        let live = nested.api_items(json);
        let before = nested.items(place.prior);
        let earlier = nested.items(place.earlier);
        let is_repeated = nested.nesting.is_repeated();
        // Such a block is there or not, and an empty one says something.
        let has_presence = is_repeated || field.zero == Zero::Kept;

        let flat: Vec<_> =
            if is_repeated { live.iter().map(|item| flatten(nested.block, item)).collect() } else { Vec::new() };
        let counterparts = |items: &[Value]| {
            if is_repeated {
                invert(&nested.pair(items, &flat, Likeness::Similar), live.len())
            } else if items.is_empty() {
                vec![None]
            } else {
                vec![Some(0)]
            }
        };
        let mut found: Vec<_> = live.iter().copied().map(Some).collect();
        if !has_presence && live.is_empty() && !before.is_empty() {
            found.push(None);
        }
        let in_before = counterparts(before);
        let in_earlier = counterparts(earlier);

        let mut items = Vec::new();
        for (position, item) in found.into_iter().enumerate() {
            let position_before = in_before[position];
            let old = in_earlier[position].map_or(&NULL, |at| &earlier[at]);
            let (prior, node) =
                position_before.map_or((&NULL, &UNMARKED), |at| (&before[at], nested.item_node(place.node, at)));
            let is_new = place.is_new || (self.moment == Moment::Written && node.is_configured() && old.is_null());
            let inner = Place { prior, earlier: old, node, is_new, ..place };
            let reported = self.shortfalls.len();
            let (value, mut marks) =
                self.object(nested.block, item, inner, &nested.item_path(path, position_before.unwrap_or(position)));
            marks.origin = match position_before {
                Some(_) => node.origin,
                None if has_presence => {
                    self.shortfalls.truncate(reported);
                    self.added_item(field, nested, inner, path)
                }
                None => marks.has_configured().then_some(Origin::Config),
            };
            let has_gone =
                item.is_none() && !prior.is_blank() && nested.block.is_all_blank(&value) && marks == UNMARKED;
            if !has_gone {
                items.push((position_before, (value, marks)));
            }
        }

        let placed: BTreeSet<_> = items.iter().filter_map(|(position_before, _)| *position_before).collect();
        let is_missing = |at: &usize| !placed.contains(at) && nested.item_node(place.node, *at).is_configured();
        if self.moment == Moment::Written && place.prior != place.earlier && (0..before.len()).any(|at| is_missing(&at))
        {
            self.shortfalls.push(Shortfall { path: path.clone(), instead: Instead::Nothing });
        }
        if !nested.keys.is_empty() {
            items.sort_by_key(|(position_before, _)| position_before.unwrap_or(usize::MAX));
        }
        nested.assemble(items.into_iter().map(|(_, item)| item).collect())
    }

    /// Gives the origin of an item that the last or planned state does not have.
    fn added_item(&mut self, field: &Field, nested: Nested, place: Place, path: &Path) -> Option<Origin> {
        let is_servers_choice = field.unset == Unset::Computed && place.is_open;
        match self.moment {
            Moment::Written if !place.earlier.is_null() && !is_servers_choice => {
                self.shortfalls.push(Shortfall { path: path.clone(), instead: Instead::Earlier });
                Some(Origin::Config)
            }
            _ if place.is_new || (nested.nesting.is_repeated() && field.unset == Unset::Standing) => {
                Some(Origin::Other)
            }
            Moment::Written | Moment::Unattributed if place.is_fixed => Some(Origin::Other),
            Moment::Unattributed | Moment::Later => Some(Origin::Drift),
            Moment::Unrecorded | Moment::Written => None,
        }
    }
}

/// Makes marks that note what the object has, if the state is to have that in other words.
fn as_stored(origin: Option<Origin>, shape: Shape, state: &Value, now: &Value) -> Node {
    let is_respelt = state != now && !(state.is_null_or_zero() && now.is_null_or_zero());
    Node { stored: is_respelt.then(|| Stored::from(shape.expand(now))), ..Node::marked(origin) }
}

impl Block {
    /// Tells whether there is nothing in `object`, not even a `false` that goes against a default.
    pub(crate) fn is_all_blank(&self, object: &Value) -> bool {
        self.fields.iter().all(|field| match (field.shape, object.get(field.name)) {
            (Shape::Nested(nested), value) => {
                let is_nothing =
                    |item| field.zero != Zero::Kept && !nested.nesting.is_repeated() && nested.block.is_all_blank(item);
                *value != Value::Unknown && nested.items(value).iter().all(is_nothing)
            }
            (_, Value::Bool(false)) => field.omitted_as.is_none(),
            (_, value) => value.is_null_or_zero(),
        })
    }
}
