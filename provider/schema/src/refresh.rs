//! Decides what of a live object the state shows, and marks what was edited by hand.

use std::collections::BTreeMap;

use crate::entries::{Entries, Layout};
use crate::items::Marked;
use crate::pairing::{Likeness, invert};
use crate::record::{Node, Origin, Stored, UNMARKED};
use crate::value::NULL;
use crate::{
    Block, Field, Json, JsonMap, KeyFilter, Nested, Ownership, Record, Resource, Shape, Typing, Unset, Usage, Value,
    Wire, Zero, flatten,
};

/// A live object, and what is needed to judge it.
pub struct Observation<'a> {
    pub object: &'a JsonMap,
    pub ownership: Ownership<'a>,
    /// Whether a key is one that the user does not want to hear about.
    pub is_ignored: &'a dyn Fn(KeyFilter, &str) -> bool,
}

/// The new state and record. A null `prior` is an import, which shows everything.
pub fn refresh(resource: &Resource, live: &Observation, prior: &Value, record: &Record) -> (Value, Record) {
    let walker = Refresher {
        typing: resource.typing,
        applied: record.applied,
        importing: prior.is_null(),
        is_ignored: live.is_ignored,
    };
    let (state, root) = walker.object(resource.block, live.object, prior, &record.root, &live.ownership);
    (state, Record { applied: record.applied, root })
}

struct Refresher<'a> {
    typing: Typing,
    applied: bool,
    importing: bool,
    is_ignored: &'a dyn Fn(KeyFilter, &str) -> bool,
}

/// One value, as it is now and as the state last had it.
struct Sighting<'a> {
    shape: Shape,
    now: Value,
    prior: &'a Value,
    node: &'a Node,
    by_hand: bool,
    authored: bool,
    /// Whether to show it even though nobody asked for it.
    always_shown: bool,
}

impl Refresher<'_> {
    fn object(&self, block: &Block, live: &JsonMap, prior: &Value, node: &Node, owners: &Ownership) -> Marked {
        block.build(|field| {
            let (json, before, node) = (field.find(live), prior.get(field.name), node.child(field.name));
            let json = json.as_deref();
            if field.usage == Usage::Output && field.wire != Wire::Local {
                return (keep_zeros(field.flatten(json), before), Node::default());
            }
            if field.wire == Wire::Local && prior.is_null() && field.default.is_some() {
                return (field.default_value(), Node::default());
            }
            if field.wire == Wire::Local
                || (field.input_only && !prior.is_null())
                || (json.is_none() && !field.applies(prior))
            {
                return (if before.is_null() { field.absent() } else { before.clone() }, node.clone());
            }
            // A schema that comes from a CRD can lose a default, and a strict plan could not keep the stored value.
            let is_former_default = self.typing == Typing::Strict
                && self.applied
                && !field.is_computed()
                && field.shape.scalar().is_some()
                && *node == UNMARKED;
            let (before, owners) = (if is_former_default { &NULL } else { before }, owners.field(field));
            match field.layout() {
                Layout::Leaf => self.leaf(field, field.flatten(json), before, node, &owners),
                Layout::Entries(entries) => self.entries(field, entries, &field.flatten(json), before, node, &owners),
                Layout::Nested(nested) => self.nested(field, nested, json, before, node, &owners),
            }
        })
    }

    fn leaf(&self, field: &Field, now: Value, prior: &Value, node: &Node, owners: &Ownership) -> Marked {
        // The incumbent stores a zero for anything absent. A configured zero that has gone is
        // drift only where the server would have kept it.
        let zero_is_absence = field.zero != Zero::Kept || !node.is_configured();
        if now.is_null() && prior.is_zero() && zero_is_absence {
            let origin = node.origin.filter(|origin| *origin == Origin::Config);
            return (prior.clone(), Node::marked(origin));
        }
        let is_noise =
            field.unset == Unset::Assigned || field.is_default(&now) || (now.is_zero() && field.zero != Zero::Kept);
        self.judge(Sighting {
            shape: field.shape,
            by_hand: owners.is_by_hand() && !is_noise,
            authored: owners.is_authored() || field.unset == Unset::Sends,
            // With nothing recorded, a null in the state may stand for a configured zero.
            always_shown: self.imports(owners)
                || field.is_computed()
                || (self.typing == Typing::Legacy && !self.applied && field.zero == Zero::Omitted),
            now,
            prior,
            node,
        })
    }

    fn entries(
        &self,
        field: &Field,
        entries: Entries,
        now: &Value,
        prior: &Value,
        node: &Node,
        owners: &Ownership,
    ) -> Marked {
        let (now, before) = (entries.of(now), entries.of(prior));
        let mut shown = BTreeMap::new();
        let mut marks = Node::marked(node.origin);
        for key in now.keys().chain(before.keys().filter(|key| !now.contains_key(*key))) {
            let owners = owners.entry(key, entries.is_set);
            let ignored = field.key_filter.is_some_and(|filter| (self.is_ignored)(filter, key));
            let (value, mark) = self.judge(Sighting {
                shape: entries.shape(),
                now: now.get(key).cloned().unwrap_or_default(),
                prior: before.get(key).unwrap_or(&NULL),
                node: node.child(key),
                by_hand: owners.is_by_hand() && !ignored,
                authored: owners.is_authored() && !(ignored && (owners.is_by_hand() || field.proto)),
                always_shown: !ignored
                    && (self.imports(&owners) || (field.is_server_filled() && !node.is_configured())),
            });
            if !value.is_null() || before.get(key).is_some_and(Value::is_null) {
                shown.insert(key.clone(), value);
                marks.adopt(key, mark);
            }
        }
        (entries.wrap(shown, prior), marks)
    }

    /// A strict plan would have to remove what controllers added, so its import leaves that out.
    fn imports(&self, owners: &Ownership) -> bool {
        self.importing && (self.typing == Typing::Legacy || owners.is_authored())
    }

    fn judge(&self, seen: Sighting) -> Marked {
        let Sighting { shape, now, prior, node, .. } = seen;
        let is_as_applied = node.stored.as_ref().is_some_and(|stored| *stored == Stored::from(shape.expand(&now)));
        let unchanged = is_as_applied || shape.equivalent(prior, &now);
        let origin = match node.origin {
            Some(Origin::Config) if unchanged => return (prior.clone(), node.clone()),
            Some(Origin::Config) => Some(Origin::Config),
            _ if now.is_null() => None,
            Some(origin) if unchanged => Some(origin),
            _ if seen.by_hand && !unchanged && !self.importing => Some(Origin::Hand),
            _ if prior.is_null() && !seen.always_shown => return Marked::default(),
            _ => self.unclaimed(seen.authored && (self.importing || !prior.is_null())),
        };
        (if unchanged { prior.clone() } else { now }, Node::marked(origin))
    }

    /// The origin of something that is in the state but not known to be configured.
    fn unclaimed(&self, authored: bool) -> Option<Origin> {
        (!self.applied && !authored).then_some(Origin::Other)
    }

    fn nested(
        &self,
        field: &Field,
        nested: Nested,
        json: Option<&Json>,
        prior: &Value,
        node: &Node,
        owners: &Ownership,
    ) -> Marked {
        let (live, before) = (nested.api_items(json), nested.items(prior));
        let repeated = nested.nesting.is_repeated();
        if live.is_empty() && before.is_empty() {
            return (if prior.is_null() { field.absent() } else { prior.clone() }, Node::default());
        }
        // A list that is wholly the server's is shown whole.
        let is_servers_list = self.typing == Typing::Legacy
            && field.is_server_filled()
            && !(0..before.len()).any(|position| nested.item_node(node, position).is_configured());
        if live.is_empty() && !repeated && !before.is_empty() {
            let never_there = node.stored == Some(Stored::Nothing)
                || ((field.proto || (!self.applied && node.origin.is_none())) && prior.is_blank());
            if never_there {
                return (prior.clone(), node.clone());
            }
        }
        let counterparts = if repeated && !before.is_empty() {
            let flat: Vec<_> = live.iter().map(|item| flatten(nested.block, item)).collect();
            invert(&nested.pair(before, &flat, Likeness::Similar), live.len())
        } else {
            vec![(!before.is_empty()).then_some(0); live.len()]
        };
        let items = live.into_iter().zip(counterparts).filter_map(|(item, counterpart)| {
            let owners = if repeated { owners.item(item) } else { owners.clone() };
            let Some(position) = counterpart else {
                let is_shown = repeated && is_servers_list && !self.importing && !owners.is_by_hand();
                let is_intruder =
                    field.proto && nested.keys.is_empty() && repeated && !before.is_empty() && !is_servers_list;
                return if is_intruder {
                    Some((flatten(nested.block, item), Node::marked(Some(Origin::Hand))))
                } else if is_shown {
                    Some((flatten(nested.block, item), Node::marked(self.unclaimed(false))))
                } else {
                    self.newcomer(field, nested, item, &owners)
                };
            };
            let node = nested.item_node(node, position);
            let (value, mut marks) = self.object(nested.block, item, &before[position], node, &owners);
            marks.origin =
                node.origin.filter(|origin| *origin != Origin::Other).or(self.unclaimed(owners.is_authored()));
            Some((value, marks))
        });
        match nested.assemble(items.collect()) {
            (value, marks) if value.is_zero() && prior.is_null() => (field.absent(), marks),
            marked => marked,
        }
    }

    /// A block or item that the state does not have.
    fn newcomer(&self, field: &Field, nested: Nested, item: &JsonMap, owners: &Ownership) -> Option<Marked> {
        let (value, mut marks) = self.object(nested.block, item, &NULL, &UNMARKED, owners);
        let is_servers = matches!(field.unset, Unset::Implied | Unset::Computed | Unset::Assigned | Unset::Standing);
        let may_keep_blocks = self.typing == Typing::Legacy;
        if self.importing {
            marks.origin = self.unclaimed(owners.is_authored());
            // A strict plan would have to remove what the server put there.
            let is_only_defaults = is_servers && nested.block.is_all_defaults(&value);
            // No manager owns a name, so metadata can be without an author.
            let is_essential = field.usage == Usage::Required && !nested.nesting.is_repeated();
            let shown = is_essential || (self.imports(owners) && (may_keep_blocks || !is_only_defaults));
            return shown.then_some((value, marks));
        }
        let repeated = nested.nesting.is_repeated();
        if owners.is_by_hand() && (!is_servers || (repeated && field.unset != Unset::Assigned)) {
            marks.origin = Some(Origin::Hand);
            return Some((value, marks));
        }
        // The incumbent leaves some computed blocks out of its state, and would plan to remove one that we put there.
        let shown = !repeated
            && (marks.has_hand_edit()
                || (may_keep_blocks && (field.unset == Unset::Assigned || (field.proto && field.is_server_filled()))));
        shown.then_some((value, marks))
    }
}

/// The incumbent's outputs have zeros where ours have null. Users' outputs must not change when they switch.
fn keep_zeros(now: Value, prior: &Value) -> Value {
    match (now, prior) {
        (Value::Null, prior) if prior.is_zero() => prior.clone(),
        (Value::List(items), Value::List(old)) => Value::List(
            items
                .into_iter()
                .zip(old.iter().chain(std::iter::repeat(&NULL)))
                .map(|(item, old)| keep_zeros(item, old))
                .collect(),
        ),
        (Value::Map(map), _) => Value::Map(
            map.into_iter()
                .map(|(key, item)| (keep_zeros(item, prior.get(&key)), key))
                .map(|(item, key)| (key, item))
                .collect(),
        ),
        (now, _) => now,
    }
}

impl Block {
    fn is_all_defaults(&self, object: &Value) -> bool {
        self.fields.iter().all(|field| match (field.shape, object.get(field.name)) {
            _ if field.usage == Usage::Output => true,
            (Shape::Nested(nested), value) => {
                let items = nested.items(value);
                items.is_empty()
                    || (field.unset != Unset::Absent && items.iter().all(|item| nested.block.is_all_defaults(item)))
            }
            (_, value) => value.is_null_or_zero() || field.is_default(value) || field.is_server_filled(),
        })
    }
}
