//! What it takes to get from one state to another.

use std::collections::HashSet;

use crate::list::pairing::Likeness;
use crate::origins::{Node, Origin};
use crate::value::NULL;
use crate::{Block, Change, Diagnostic, Field, Path, Shape, Unset, Usage, Value, Wire, Zero};

#[derive(Default)]
pub(crate) struct Changes {
    /// Something that the API holds changes.
    pub writes: bool,
    pub recomputes: bool,
    pub replace: Vec<Path>,
    pub refusals: Vec<Diagnostic>,
    pub disruptions: Vec<Path>,
}

impl Changes {
    pub fn between(block: &Block, prior: &Value, planned: &Value) -> Changes {
        let mut changes = Changes::default();
        changes.object(block, prior, planned, &Path::default(), false);
        changes
    }

    /// Compares one block. Inside a list, whose items may have moved, everything is reported at the list's `path`.
    fn object(&mut self, block: &Block, prior: &Value, planned: &Value, path: &Path, in_list: bool) {
        for field in block.fields.iter().filter(|field| field.usage != Usage::Output) {
            let before = prior.get(field.name);
            let after = if *planned == Value::Unknown { planned } else { planned.get(field.name) };
            if before == after {
                continue;
            }
            self.writes |= field.wire != Wire::Local;
            if field.is_same(before, after) {
                continue;
            }

            self.recomputes |= field.recomputes;
            if field.disruptive {
                self.disruptions.push(path.attribute(field.name));
            }

            let path = if in_list { path.clone() } else { path.attribute(field.name) };
            match field.change {
                Change::Replace => self.replace.push(path),
                Change::ReplaceOnceSet if field.has_value(before) => self.replace.push(path),
                Change::ReplaceMembers if !field.has_same_members(before, after) => self.replace.push(path),
                Change::ReplaceRemoval if loses_something(before, after) => self.replace.push(path),
                Change::ReplaceIfImmutable if prior.get("immutable").as_bool() == Some(true) => self.replace.push(path),
                // An unknown value may turn out the same. Terraform plans again when it is known.
                Change::Refuse if !after.has_unknown() => self.refusals.push(refusal(path)),
                Change::RefuseRemoval if after.is_null_or_zero() => self.refusals.push(refusal(path)),
                _ => self.descend(field, before, after, &path, in_list),
            }
        }
    }

    fn descend(&mut self, field: &Field, before: &Value, after: &Value, path: &Path, in_list: bool) {
        let Shape::Nested(nested) = field.shape else { return };
        let old = nested.items(before);
        let new = nested.items(after);
        if nested.nesting.is_repeated() {
            for (item, pair) in new.iter().zip(nested.pair(new, old, Likeness::Contained)) {
                if let Some(position) = pair {
                    self.object(nested.block, &old[position], item, path, true);
                }
            }
        } else if let ([old], [new]) = (old, new) {
            let path = if in_list { path.clone() } else { nested.item_path(path, 0) };
            self.object(nested.block, old, new, &path, in_list);
        } else {
            let new = new.first().unwrap_or(if *after == Value::Unknown { after } else { &NULL });
            self.object(nested.block, old.first().unwrap_or(&NULL), new, path, true);
        }
    }
}

impl Field {
    fn has_value(&self, value: &Value) -> bool {
        let keeps_zero = self.zero == Zero::Kept && matches!(self.shape, Shape::Scalar(_));
        !value.is_null() && (keeps_zero || !value.is_zero())
    }

    fn has_same_members(&self, before: &Value, after: &Value) -> bool {
        let Shape::Nested(nested) = self.shape else { return false };
        let old = nested.items(before);
        let new = nested.items(after);
        *after != Value::Unknown && nested.pair(new, old, Likeness::Contained).into_iter().eq((0..old.len()).map(Some))
    }

    /// Tells whether the server would hold the same for both.
    pub(crate) fn is_same(&self, before: &Value, after: &Value) -> bool {
        match self.shape {
            Shape::Nested(nested) => {
                let old = nested.items(before);
                let new = nested.items(after);
                let same_item = |(old, new): (&Value, &Value)| {
                    let mut settable = nested.block.fields.iter().filter(|field| field.usage != Usage::Output);
                    settable.all(|field| field.is_same(old.get(field.name), new.get(field.name)))
                };
                let is_blank = |items: &[Value]| items.iter().all(|item| nested.block.is_all_blank(item));
                if self.zero == Zero::Omitted && *after != Value::Unknown && is_blank(old) && is_blank(new) {
                    return true;
                }
                // The server has such a block whether or not it is written.
                if self.unset == Unset::Implied && !nested.nesting.is_repeated() && *after != Value::Unknown {
                    return same_item((old.first().unwrap_or(&NULL), new.first().unwrap_or(&NULL)));
                }
                *after != Value::Unknown && old.len() == new.len() && old.iter().zip(new).all(same_item)
            }
            _ if before.is_null_or_zero() && after.is_null_or_zero() => self.zero != Zero::Kept || before == after,
            shape => shape.equivalent(before, after),
        }
    }
}

fn loses_something(before: &Value, after: &Value) -> bool {
    let is_switched_off = before.as_bool() == Some(true) && after.is_null_or_zero();
    let kept: HashSet<_> = after.as_list().iter().collect();
    is_switched_off || (!after.has_unknown() && before.as_list().iter().any(|member| !kept.contains(member)))
}

fn refusal(path: Path) -> Diagnostic {
    let detail = "The API does not allow this change, and replacing the object would delete what it holds.";
    Diagnostic::error(format!("{path} cannot be changed"), detail).at(path)
}

/// Lists the outermost values that `node` marks as drift and `planned` lacks, each with its field manager.
pub(crate) fn reverted(block: &Block, prior: &Value, planned: &Value, node: &Node) -> Vec<(Path, String)> {
    let mut found = Vec::new();
    collect_reverted(block, prior, planned, node, &Path::default(), &mut found);
    found
}

fn collect_reverted(
    block: &Block,
    prior: &Value,
    planned: &Value,
    node: &Node,
    path: &Path,
    found: &mut Vec<(Path, String)>,
) {
    for field in block.fields.iter().filter(|field| node.child(field.name).has_drift()) {
        let before = prior.get(field.name);
        let after = planned.get(field.name);
        let node = node.child(field.name);
        let path = path.attribute(field.name);
        let is_drift = |node: &Node| node.origin == Some(Origin::Drift);
        match field.shape {
            _ if before == after => {}
            Shape::Nested(nested) => {
                let old = nested.items(before);
                let new = nested.items(after);
                let kept: HashSet<_> = new.iter().collect();
                for (position, pair) in nested.pair(old, new, Likeness::Similar).into_iter().enumerate() {
                    let node = nested.item_node(node, position);
                    let path = nested.item_path(&path, position);
                    if !is_drift(node) {
                        let counterpart = pair.map_or(&NULL, |at| &new[at]);
                        collect_reverted(nested.block, &old[position], counterpart, node, &path, found);
                    } else if !kept.contains(&old[position]) && !nested.block.is_note(&old[position]) {
                        found.push((path, node.manager.clone()));
                    }
                }
            }
            _ if is_drift(node) => found.push((path, node.manager.clone())),
            _ => {
                let keys = node.names().filter(|key| is_drift(node.child(key)) && after.get(key).is_null());
                found.extend(keys.map(|key| (path.key(key), node.child(key).manager.clone())));
            }
        }
    }
}
