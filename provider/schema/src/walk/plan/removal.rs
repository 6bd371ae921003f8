//! Plans what the configuration leaves out by each field's [`Removal`], and finds what is kept although it was removed.

use std::borrow::Cow;

use super::{Planner, Prior};
use crate::list::items::Marked;
use crate::list::pairing::Likeness;
use crate::origins::{Node, Origin, Stored};
use crate::value::NULL;
use crate::{
    Block, Change, Diagnostic, Field, Nested, Origins, Path, Removal, Scalar, Shape, Unset, Value, Wire, Zero,
};

/// How the block around a field stands in the configuration.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Setting {
    Written,
    /// The block is left out, and stays.
    Standing,
    /// The block is left out, and goes unless all that is in it would stay, or something that HashiCorp's provider
    /// does not see.
    Doubtful,
}

impl Planner<'_> {
    pub fn left_out(&self, field: &Field, before: &Value, node: &Node) -> Marked {
        let is_nothing =
            before.is_null() || (before.is_zero() && field.zero != Zero::Kept && field.unset != Unset::Sends);
        let is_no_time =
            matches!(field.shape, Shape::Scalar(Scalar::Duration)) && field.shape.equivalent(before, &"0s".into());
        if is_nothing || is_no_time || field.is_default(before) || self.keeps(field, node) {
            (before.clone(), node.without_configured())
        } else {
            (self.fresh(field, Prior::New), Node::default())
        }
    }

    /// Tells whether an entry that is not configured stays. A configured map has only its own entries and the server's.
    pub fn keeps_entry(&self, field: &Field, config: &Value, key: &str, node: &Node) -> bool {
        field.is_reserved(key) || if config.is_null() { self.keeps(field, node) } else { is_servers(node) }
    }

    /// Plans what is left of a block or an item. `has_others` says that its list has other, configured items.
    pub fn left_out_item(
        &self,
        field: &Field,
        nested: Nested,
        has_others: bool,
        item: &Value,
        node: &Node,
    ) -> Option<Marked> {
        let within =
            |setting, writes| Planner { setting, writes, ..*self }.item(nested, &NULL, Prior::Known(item), node);
        let stays = match field.removal {
            // The items of a standing list have lives of their own, and may be about to become resources.
            _ if nested.nesting.is_repeated() && field.unset == Unset::Standing => !has_others || !node.is_configured(),
            _ if has_others => is_servers(node),
            _ if nested.nesting.is_repeated() => self.keeps(field, node),
            Removal::ClearConfigured if field.unset == Unset::Standing && node.has_configured() => {
                return Some(within(Setting::Standing, self.writes));
            }
            Removal::Clear | Removal::ClearInBlock if self.setting != Setting::Standing && field.zero != Zero::Kept => {
                within(Setting::Doubtful, false).0 == *item
            }
            _ => self.keeps(field, node),
        };
        if stays {
            return Some((item.clone(), node.without_configured()));
        }

        // A block that merely holds its fields stays for the sake of those that HashiCorp's provider does not see.
        let is_holder = matches!(field.removal, Removal::Clear | Removal::ClearInBlock) && field.zero != Zero::Kept;
        let left = is_holder.then(|| within(Setting::Doubtful, self.writes))?;
        has_unseen(nested.block, &left.0).then_some(left)
    }

    fn keeps(&self, field: &Field, node: &Node) -> bool {
        match (field.removal, self.setting) {
            (Removal::ByOwner | Removal::Keep, _) | (Removal::ClearInBlock, Setting::Standing) => true,
            (Removal::Clear, Setting::Standing) => !node.is_configured() || field.change != Change::InPlace,
            (Removal::Clear | Removal::ClearInBlock, _) => is_servers(node),
            (Removal::ClearConfigured, Setting::Doubtful) if field.unset == Unset::Computed => is_servers(node),
            (Removal::ClearConfigured, _) => !node.is_configured(),
        }
    }
}

/// Gives a field's marks, in which all that was not configured is the server's if HashiCorp's provider does not see it.
/// `config` and `prior` are the block around the field.
pub(super) fn with_unseen<'a>(
    block: &Block,
    field: &Field,
    config: &Value,
    prior: &Value,
    node: &'a Node,
) -> Cow<'a, Node> {
    let has = |object: &Value, name: &str| !object.get(name).is_null_or_zero();
    let has_any = field.seen_beside.iter().any(|name| has(config, name));
    // Not every release reads a sibling that has no `Clear`, unless the configuration has it.
    let shows_it = |name: &&str| {
        let is_read = block.field(name).is_some_and(|sibling| sibling.removal == Removal::Clear);
        has(prior, name) && (has(config, name) || (is_read && has_any))
    };
    if field.seen_beside.is_empty() || field.seen_beside.iter().any(shows_it) {
        return Cow::Borrowed(node);
    }

    let before = prior.get(field.name);
    let mut marks = node.clone();
    match field.shape {
        Shape::Nested(nested) if nested.nesting.is_repeated() => {
            for position in 0..nested.items(before).len() {
                marks.reach(&[&position.to_string()]).mark_server_filled(&NULL);
            }
        }
        _ => marks.mark_server_filled(before),
    }
    Cow::Owned(marks)
}

/// Tells whether what is left of a block has a value that HashiCorp's provider lacks or does not read there.
fn has_unseen(block: &Block, left: &Value) -> bool {
    block.fields.iter().any(|field| {
        let value = left.get(field.name);
        let is_lacking = field.removal == Removal::ClearConfigured && field.unset == Unset::Absent;
        match field.shape {
            _ if is_lacking || !field.seen_beside.is_empty() => !value.is_blank() && *value != Value::Unknown,
            Shape::Nested(nested) => nested.items(value).iter().any(|item| has_unseen(nested.block, item)),
            _ => false,
        }
    })
}

fn is_servers(node: &Node) -> bool {
    node.origin == Some(Origin::Other)
}

impl Field {
    /// Tells whether `config` is what the object has, where the state has that in other words.
    pub(crate) fn is_live(&self, config: &Value, node: &Node) -> bool {
        let is_held = |json| self.shape.equivalent(config, &self.flatten(Some(json)));
        self.removal != Removal::ByOwner && matches!(&node.stored, Some(Stored::Value(json)) if is_held(json))
    }

    pub(crate) fn is_reserved(&self, key: &str) -> bool {
        self.reserved_keys.iter().any(|start| key.starts_with(start))
    }
}

/// Warns of each value that has left the configuration, and that the plan keeps.
pub fn kept_values(
    block: &Block,
    config: &Value,
    prior: &Value,
    planned: &Value,
    origins: &Origins,
) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    collect_kept(block, Versions { config, prior, planned }, &origins.root, &Path::default(), &mut found);
    found
}

/// One block, as the configuration, the state and the plan have it.
#[derive(Clone, Copy)]
struct Versions<'a> {
    config: &'a Value,
    prior: &'a Value,
    planned: &'a Value,
}

fn collect_kept(block: &Block, versions: Versions, node: &Node, path: &Path, found: &mut Vec<Diagnostic>) {
    for field in block.fields.iter().filter(|field| field.wire != Wire::Local && !field.input_only) {
        let config = versions.config.get(field.name);
        let before = versions.prior.get(field.name);
        let after = versions.planned.get(field.name);
        let node = node.child(field.name);
        if !node.has_configured() || *config == Value::Unknown {
            continue;
        }

        let is_left_out = config.is_null() || (config.is_zero() && field.shape.scalar().is_none());
        let is_something =
            (!before.is_blank() || (field.zero == Zero::Kept && !before.is_null())) && !field.is_default(before);
        let path = path.attribute(field.name);
        match field.shape {
            _ if is_left_out && field.is_same(before, after) => {
                if is_something {
                    found.push(warning(field, path));
                }
            }
            Shape::Nested(nested) => {
                let old = nested.items(before);
                let wanted = nested.items(config);
                let new = nested.items(after);
                let in_wanted = nested.pair(old, wanted, Likeness::Similar);
                let in_new = nested.pair(old, new, Likeness::Similar);

                for (position, prior) in old.iter().enumerate() {
                    let Some(at) = in_new[position] else { continue };
                    let config = in_wanted[position].map_or(&NULL, |at| &wanted[at]);
                    let versions = Versions { config, prior, planned: &new[at] };
                    collect_kept(
                        nested.block,
                        versions,
                        nested.item_node(node, position),
                        &nested.item_path(&path, at),
                        found,
                    );
                }
            }
            _ => {
                let is_kept = |key: &&str| {
                    node.child(key).is_configured() && config.get(key).is_null() && !after.get(key).is_null()
                };
                found.extend(node.names().filter(is_kept).map(|key| warning(field, path.key(key))));
            }
        }
    }
}

fn warning(field: &Field, path: Path) -> Diagnostic {
    let detail = format!(
        "It is no longer configured, but clearing it could replace something, weaken security or break what runs, or the \
         API has no way to. {}",
        field.way_off.unwrap_or("To turn it off or change it, configure it with the value that you want.")
    );
    Diagnostic::warning(format!("{path} keeps its value"), detail)
}
