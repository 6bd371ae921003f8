//! Decides what of a live object the state shows, and marks what is drift.

mod attribution;

use std::cell::RefCell;
use std::collections::BTreeMap;

use self::attribution::Attribution;
pub use self::attribution::{ManagerRole, Tracking};
use super::zeros::keep_zeros;
use crate::descriptor::layout::{Entries, Layout};
use crate::list::items::Marked;
use crate::list::pairing::{Likeness, invert};
use crate::list::positions::keep_string_places;
use crate::origins::{Admitted, Node, Origin, Stored, UNMARKED};
use crate::value::NULL;
use crate::{
    Block, Claim, Field, FieldSets, Json, JsonMap, KeyFilter, Nested, Nesting, Origins, Resource, Scalar, Shape,
    Typing, Unset, Usage, Value, Wire, Zero, flatten, keep_places,
};

/// A live object, and what is needed to judge it.
#[derive(Clone, Copy)]
pub struct Observation<'a> {
    pub object: &'a JsonMap,
    pub tracking: Tracking,
    pub role_of: &'a dyn Fn(&Claim) -> ManagerRole,
    /// Whether a key is one that the user does not want to hear about.
    pub is_ignored: &'a dyn Fn(KeyFilter, &str) -> bool,
}

impl<'a> Observation<'a> {
    /// Observes an object that does not say who wrote what.
    pub fn unowned(object: &'a JsonMap) -> Self {
        Observation {
            object,
            tracking: Tracking::Configured,
            role_of: &|_| ManagerRole::Own,
            is_ignored: &|_, _| false,
        }
    }
}

/// Gives the new state and origins. A null `prior` is an import, which shows everything.
pub fn refresh(resource: &Resource, live: &Observation, prior: &Value, origins: &Origins) -> (Value, Origins) {
    let (marked, _) = walk(resource, live, prior, origins, origins.admitted.as_ref());
    let (state, root) = marked;
    let imported = origins.imported.after_refresh(prior, &state);
    (state, Origins { applied: origins.applied, imported, root, admitted: origins.admitted.clone() })
}

/// Notes in `origins` what the server added to a write, so that it is never drift.
///
/// What `sent` had beyond `state` was there before, and stays drift if it was.
pub fn admit(resource: &Resource, sent: &JsonMap, answer: &Observation, state: &Value, origins: &mut Origins) {
    let (_, before) =
        walk(resource, &Observation { object: sent, ..*answer }, state, origins, origins.admitted.as_ref());
    let (_, after) = walk(resource, answer, state, origins, Some(&Admitted::new()));
    origins.admitted = Some(&after - &before);
}

fn walk(
    resource: &Resource,
    live: &Observation,
    prior: &Value,
    origins: &Origins,
    admitted: Option<&Admitted>,
) -> (Marked, Admitted) {
    let owners = live.object.get("metadata").map(FieldSets::in_metadata).unwrap_or_default();
    let found = RefCell::default();
    let has = |wanted: &[ManagerRole]| owners.claims().any(|claim| wanted.contains(&(live.role_of)(&claim)));
    let attribution = Attribution {
        tracking: live.tracking,
        role_of: live.role_of,
        is_terraforms: has(&[ManagerRole::Own, ManagerRole::Predecessor]),
        is_tracked: has(&[
            ManagerRole::Own,
            ManagerRole::Predecessor,
            ManagerRole::Kubectl,
            ManagerRole::Tool,
            ManagerRole::Excused,
        ]),
        admitted,
        found: &found,
    };
    let walker = Refresher {
        typing: resource.typing,
        applied: origins.applied,
        importing: prior.is_null(),
        is_ignored: live.is_ignored,
        attribution: &attribution,
        block_added_by: None,
    };
    (walker.object(resource.block, live.object, prior, &origins.root, &owners), found.take())
}

#[derive(Clone, Copy)]
struct Refresher<'a> {
    typing: Typing,
    applied: bool,
    importing: bool,
    is_ignored: &'a dyn Fn(KeyFilter, &str) -> bool,
    attribution: &'a Attribution<'a>,
    /// Within a block that is drift as a whole, the manager that added it.
    block_added_by: Option<&'a str>,
}

/// One value, as it is now and as the state last had it.
struct ObservedValue<'a> {
    field: &'a Field,
    /// The value's key, in a map or a shared set.
    key: &'a str,
    shape: Shape,
    now: Value,
    prior: &'a Value,
    node: &'a Node,
    owners: &'a FieldSets<'a>,
    /// The value is no drift, whoever added it.
    is_noise: bool,
    authored: bool,
    /// Whether to show the value even though nobody asked for it.
    always_shown: bool,
}

impl Refresher<'_> {
    fn object(&self, block: &Block, live: &JsonMap, prior: &Value, node: &Node, owners: &FieldSets) -> Marked {
        block.build(|field| {
            let json = field.find(live);
            let before = prior.get(field.name);
            let node = node.child(field.name);
            let json = json.as_deref();
            if field.usage == Usage::Output && field.wire != Wire::Local {
                let mut now = keep_zeros(field.flatten(json), before);
                if now != *before && self.typing == Typing::Legacy {
                    field.fill(&mut now, &|_| true);
                }
                return (now, Node::default());
            }
            if field.wire == Wire::Local && prior.is_null() && field.default.is_some() {
                return (field.default_value(), Node::default());
            }
            if field.wire == Wire::Local || (json.is_none() && (!field.applies(prior) || before.is_null())) {
                return (if before.is_null() { field.absent() } else { before.clone() }, node.clone());
            }

            // A placeholder asks for nothing, so whatever the object has in its place is no drift.
            if field.has_placeholder(before) {
                return (before.clone(), Node::default());
            }

            // A schema that comes from a CRD can lose a default, and a strict plan could not keep the stored value.
            let is_former_default = self.typing == Typing::Strict
                && self.applied
                && !field.is_computed()
                && field.shape.scalar().is_some()
                && *node == UNMARKED;
            let before = if is_former_default { &NULL } else { before };

            // An apply overwrites no atomic value that is not configured.
            let is_untracked = self.attribution.tracking == Tracking::Configured
                && !self.importing
                && before.is_null_or_zero()
                && !node.is_configured();
            let is_relevant = |claim: &Claim| {
                !is_untracked || claim.is_whole || (self.attribution.role_of)(claim) == ManagerRole::Own
            };
            let owners = field.owners(&owners.only(is_relevant));

            match field.layout() {
                Layout::Leaf => self.leaf(field, field.flatten(json), before, node, &owners),
                Layout::Entries(entries) => self.entries(field, entries, &field.flatten(json), before, node, &owners),
                Layout::Nested(nested) => self.nested(field, nested, json, before, node, &owners),
            }
        })
    }

    fn leaf(&self, field: &Field, now: Value, prior: &Value, node: &Node, owners: &FieldSets) -> Marked {
        // HashiCorp's provider stores a zero for anything absent. A configured zero that has gone is
        // drift only where the server would have kept it.
        let zero_is_absence = field.zero != Zero::Kept || !node.is_configured();
        if now.is_null() && prior.is_zero() && zero_is_absence {
            let origin = node.origin.filter(|origin| *origin == Origin::Config);
            return (prior.clone(), Node::marked(origin));
        }
        // The server answers some unset texts as empty ones, which a strict plan could not keep.
        let is_unset_text = field.reads_as_empty_text() && !field.is_computed() && now.is_zero() && prior.is_null();
        let now = if is_unset_text && self.typing == Typing::Strict { Value::Null } else { now };
        self.refresh_value(ObservedValue {
            field,
            key: "",
            shape: field.shape,
            is_noise: matches!(field.unset, Unset::Assigned | Unset::Shared)
                || field.is_default(&now)
                || (now.is_zero() && field.zero != Zero::Kept),
            authored: self.attribution.is_authored(field, owners) || field.unset == Unset::Sends,
            // With nothing recorded, a null in the state may stand for a configured zero.
            always_shown: self.imports(field, owners)
                || field.is_computed()
                || (self.typing == Typing::Legacy && !self.applied && field.zero == Zero::Omitted),
            now,
            prior,
            node,
            owners,
        })
    }

    fn entries(
        &self,
        field: &Field,
        entries: Entries,
        now: &Value,
        prior: &Value,
        node: &Node,
        owners: &FieldSets,
    ) -> Marked {
        let now = entries.of(now);
        let before = entries.of(prior);
        let mut shown = BTreeMap::new();
        let mut marks = Node::marked(node.origin);
        for key in now.keys().chain(before.keys().filter(|key| !now.contains_key(*key))) {
            let owners = if entries.is_set { owners.item(&key.as_str().into()) } else { owners.field(key) };
            let ignored = field.key_filter.is_some_and(|filter| (self.is_ignored)(filter, key));
            let is_kubectls =
                || owners.claims().any(|claim| (self.attribution.role_of)(&claim) == ManagerRole::Kubectl);
            let (value, mark) = self.refresh_value(ObservedValue {
                field,
                key,
                shape: entries.shape(),
                now: now.get(key).cloned().unwrap_or_default(),
                prior: before.get(key).unwrap_or(&NULL),
                node: node.child(key),
                owners: &owners,
                is_noise: ignored,
                authored: self.attribution.is_authored(field, &owners) && !(ignored && is_kubectls()),
                always_shown: !ignored
                    && (self.imports(field, &owners) || (field.is_server_filled() && !node.is_configured())),
            });
            if !value.is_null() || before.get(key).is_some_and(Value::is_null) {
                shown.insert(key.clone(), value);
                marks.set_child(key, mark);
            }
        }
        (entries.wrap(shown, prior), marks)
    }

    /// Tells whether an import shows the field. A strict plan would have to remove what controllers added, so its
    /// import leaves that out.
    fn imports(&self, field: &Field, owners: &FieldSets) -> bool {
        self.importing && (self.typing == Typing::Legacy || self.attribution.is_authored(field, owners))
    }

    fn drift_manager(&self, field: &Field, key: &str, value: &Json, owners: &FieldSets) -> Option<String> {
        if self.importing {
            return None;
        }
        self.attribution.drift_manager(field, key, value, owners).or(self.block_added_by.map(str::to_owned))
    }

    /// Tells whether what an earlier refresh found to be drift is no longer, because its manager is ignored now.
    fn is_no_longer_drift(&self, node: &Node, owners: &FieldSets) -> bool {
        let is_excused = |claim: Claim| {
            claim.manager() == node.manager && (self.attribution.role_of)(&claim) == ManagerRole::Excused
        };
        node.origin == Some(Origin::Drift)
            && self.attribution.tracking == Tracking::Everything
            && owners.claims().any(is_excused)
    }

    fn refresh_value(&self, seen: ObservedValue) -> Marked {
        let ObservedValue { field, shape, now, .. } = seen;
        let (prior, node) =
            if self.is_no_longer_drift(seen.node, seen.owners) { (&NULL, &UNMARKED) } else { (seen.prior, seen.node) };
        let is_as_applied = || {
            node.stored.as_ref().is_some_and(|stored| *stored == Stored::from(shape.expand(&now)))
                && field.tolerates(shape, prior, &now)
        };
        let unchanged = shape.equivalent(prior, &now) || field.is_respelt(shape, prior, &now) || is_as_applied();
        let drift_manager = || self.drift_manager(field, seen.key, &shape.expand(&now)?, seen.owners);

        let marks = match node.origin {
            Some(Origin::Config) if unchanged => return (prior.clone(), node.clone()),
            Some(Origin::Config) => Node::marked(Some(Origin::Config)),
            _ if now.is_null() => Node::default(),
            Some(_) if unchanged => node.clone(),
            _ if !unchanged
                && !seen.is_noise
                && let Some(manager) = drift_manager() =>
            {
                Node::drifted(manager)
            }
            _ if !seen.always_shown
                && (prior.is_null() || (self.applied && prior.is_zero() && field.reads_as_empty_text())) =>
            {
                return (prior.clone(), Node::default());
            }
            _ => Node::marked(self.unclaimed(seen.authored && (self.importing || !prior.is_null()))),
        };

        let may_be_configured = node.is_configured() || !(self.applied || field.is_server_filled());
        let value = match (shape, prior, &now) {
            _ if unchanged => prior.clone(),
            (Shape::List(Scalar::String), Value::List(before), Value::List(now)) if may_be_configured => {
                keep_string_places(before, now)
            }
            _ => now,
        };
        (value, marks)
    }

    /// Gives the origin of something that is in the state but not known to be configured.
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
        owners: &FieldSets,
    ) -> Marked {
        let live = nested.api_items(json);
        let before = nested.items(prior);
        let repeated = nested.nesting.is_repeated();
        if live.is_empty() && before.is_empty() {
            return (if prior.is_null() { field.absent() } else { prior.clone() }, Node::default());
        }

        // A list that is wholly the server's is shown whole.
        let is_servers_list = self.typing == Typing::Legacy
            && field.is_server_filled()
            && !(0..before.len()).any(|position| nested.item_node(node, position).is_configured());
        if live.is_empty() && !repeated && !before.is_empty() {
            let never_there =
                node.stored == Some(Stored::Nothing) || (!self.applied && node.origin.is_none() && prior.is_blank());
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
            let owners = match field.wire {
                Wire::Keyed(_) => owners.field(item.get(crate::MAP_KEY).and_then(Json::as_str).unwrap_or_default()),
                _ if repeated => owners.item(&scalars_of(item)),
                _ => owners.clone(),
            };
            let counterpart = counterpart.filter(|at| !self.is_no_longer_drift(nested.item_node(node, *at), &owners));
            let Some(position) = counterpart else {
                if let Some(marked) = self.added_item(field, nested, item, &owners) {
                    return Some((None, marked));
                }
                if repeated && is_servers_list && !self.importing {
                    let marked = (flatten(nested.block, item), Node::marked(self.unclaimed(false)));
                    return Some((None, marked));
                }
                return None;
            };

            let node = nested.item_node(node, position);
            let (value, mut marks) = self.object(nested.block, item, &before[position], node, &nested.within(&owners));
            let unclaimed = self.unclaimed(self.attribution.is_authored(field, &owners));
            marks.origin = node.origin.filter(|origin| *origin != Origin::Other).or(unclaimed);
            marks.manager.clone_from(&node.manager);
            Some((Some(position), (value, marks)))
        });
        let items: Vec<_> = items.collect();

        let is_placed = nested.nesting == Nesting::List
            && !before.is_empty()
            && (self.applied && !is_servers_list || !self.applied && !field.is_server_filled());
        let items =
            if is_placed { self.place(nested, items) } else { items.into_iter().map(|(_, item)| item).collect() };
        match nested.assemble(items) {
            (value, marks) if value.is_zero() && prior.is_null() => (field.absent(), marks),
            marked => marked,
        }
    }

    /// Orders a list's items. What may be configured keeps its position, and what is left alone comes last.
    fn place(&self, nested: Nested, items: Vec<(Option<usize>, Marked)>) -> Vec<Marked> {
        let is_left_alone =
            |(_, (_, marks)): &(_, Marked)| marks.origin.map_or(self.applied, |origin| origin == Origin::Other);
        let (mut others, mut ours): (Vec<_>, Vec<_>) = items.into_iter().partition(is_left_alone);
        others.sort_by_key(|(before, _)| *before);
        let positions: Vec<_> = others.iter().filter_map(|(before, _)| *before).collect();
        for place in ours.iter_mut().filter_map(|(before, _)| before.as_mut()) {
            *place -= positions.partition_point(|other| other < place);
        }

        let ours = ours.into_iter().map(|(before, item)| (before, Some(item))).collect();
        let note = |text| Some((nested.block.note(text)?, Node::marked(Some(Origin::Drift))));
        keep_places(ours, note).into_iter().flatten().chain(others.into_iter().map(|(_, item)| item)).collect()
    }

    /// Decides whether to show a block or an item that the state does not have.
    fn added_item(&self, field: &Field, nested: Nested, item: &JsonMap, owners: &FieldSets) -> Option<Marked> {
        let is_servers = matches!(field.unset, Unset::Implied | Unset::Computed | Unset::Assigned | Unset::Standing);
        let may_keep_blocks = self.typing == Typing::Legacy;
        let repeated = nested.nesting.is_repeated();
        let may_be_drift = field.unset != Unset::Assigned && (repeated || !is_servers) && field.wire != Wire::Inline;
        let drift_manager =
            if may_be_drift { self.drift_manager(field, "", &item.clone().into(), owners) } else { None };
        if repeated && drift_manager.is_none() && !self.importing {
            return None;
        }

        let walker = Refresher { block_added_by: drift_manager.as_deref().or(self.block_added_by), ..*self };
        let (value, mut marks) = walker.object(nested.block, item, &NULL, &UNMARKED, &nested.within(owners));
        if self.importing {
            marks.origin = self.unclaimed(self.attribution.is_authored(field, owners));
            // A strict plan would have to remove what the server put there.
            let is_only_defaults = is_servers && nested.block.is_all_defaults(&value);
            // No manager owns a name, so metadata can be without an author.
            let is_essential = field.usage == Usage::Required && !repeated;
            let shown = is_essential || (self.imports(field, owners) && (may_keep_blocks || !is_only_defaults));
            return shown.then_some((value, marks));
        }
        if let Some(manager) = drift_manager {
            marks.origin = Some(Origin::Drift);
            marks.manager = manager;
            return Some((value, marks));
        }
        // HashiCorp's provider leaves some computed blocks out of its state, and would plan to remove one that we put
        // there.
        let shown = marks.has_drift() || (may_keep_blocks && field.unset == Unset::Assigned);
        shown.then_some((value, marks))
    }
}

/// Picks all that the key of an item can be made of.
fn scalars_of(item: &JsonMap) -> Json {
    item.iter()
        .filter(|(_, value)| !value.is_object() && !value.is_array())
        .map(|(key, value)| (key, value.clone()))
        .collect()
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
