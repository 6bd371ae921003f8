//! Works out the state that a configuration asks for.

mod changes;
mod removal;

use std::collections::BTreeMap;

use self::changes::{Changes, reverted};
pub use self::removal::kept_values;
use self::removal::{Setting, with_unseen};
use crate::descriptor::layout::{Entries, Layout};
use crate::imported::ImportedTexts;
use crate::list::items::{Marked, interleave};
use crate::list::pairing::{Likeness, invert};
use crate::origins::{Node, Origin, UNMARKED};
use crate::value::NULL;
use crate::{
    Block, Diagnostic, Field, Nested, Origins, Path, Removal, Resource, Shape, Typing, Unset, Usage, Value, Wire, Zero,
};

/// The planned state, and what getting there takes.
#[derive(Debug, PartialEq)]
pub struct Plan {
    pub state: Value,
    /// What the configuration sets.
    pub origins: Origins,
    /// The changes that force replacement.
    pub replace: Vec<Path>,
    /// The changes that cannot be made.
    pub refusals: Vec<Diagnostic>,
    /// What others added and the plan takes away, each with its field manager.
    pub reverted: Vec<(Path, String)>,
    /// The changes in place that restart what runs on the object.
    pub disruptions: Vec<Path>,
}

impl Plan {
    /// Turns a replacement that only drift forces into a refusal: what someone else added is no reason for one.
    pub fn refuse_replacing_for_drift(&mut self) {
        let is_drift = |path: &Path| {
            self.reverted.iter().any(|(drift, _)| drift.0.starts_with(&path.0) || path.0.starts_with(&drift.0))
        };
        if self.replace.iter().all(is_drift) {
            let detail = "It was added outside Terraform, and only a new object could be without it. Configure it, or list it in \
                          ignore_changes.";
            let refusal = |path| Diagnostic::error(format!("{path} cannot be taken back"), detail).at(path);
            self.refusals.extend(self.replace.drain(..).map(refusal));
        }
    }
}

/// Plans a resource. A null `prior` plans a new object. An unchanged resource plans as `prior` exactly.
pub fn plan(resource: &Resource, config: &Value, prior: &Value, origins: &Origins) -> Plan {
    let before = if prior.is_null() { Prior::New } else { Prior::Known(prior) };
    let mut planner = Planner {
        legacy: resource.typing == Typing::Legacy,
        applied: origins.applied,
        imported: &origins.imported,
        writes: false,
        recomputes: false,
        setting: Setting::Written,
    };
    let (mut state, mut root) = planner.object(resource.block, config, before, &origins.root);

    let changes = if prior.is_null() { Changes::default() } else { Changes::between(resource.block, prior, &state) };
    if changes.writes {
        planner.writes = true;
        planner.recomputes = changes.recomputes;
        (state, root) = planner.object(resource.block, config, before, &origins.root);
    }

    let reverted = if changes.writes { reverted(resource.block, prior, &state, &origins.root) } else { Vec::new() };
    let origins =
        Origins { applied: true, root, admitted: origins.admitted.clone(), imported: origins.imported.clone() };
    Plan {
        state,
        origins,
        reverted,
        replace: changes.replace,
        refusals: changes.refusals,
        disruptions: changes.disruptions,
    }
}

/// What the state has at the place that is being planned.
#[derive(Clone, Copy)]
pub(crate) enum Prior<'a> {
    New,
    /// Which item this was depends on an unknown value. Terraform plans again when it is known,
    /// and refuses a second plan that contradicts the first.
    Undecided,
    Known(&'a Value),
}

impl<'a> Prior<'a> {
    fn get(self, name: &str) -> Prior<'a> {
        match self {
            Prior::Known(object) => Prior::Known(object.get(name)),
            other => other,
        }
    }

    fn value(self) -> &'a Value {
        match self {
            Prior::Known(value) => value,
            Prior::New | Prior::Undecided => &NULL,
        }
    }
}

pub(crate) struct Planner<'a> {
    pub legacy: bool,
    pub applied: bool,
    pub imported: &'a ImportedTexts,
    /// The object will be written, so volatile outputs will change.
    pub writes: bool,
    /// The server will fill in computed fields that are empty.
    pub recomputes: bool,
    pub setting: Setting,
}

impl Planner<'_> {
    fn object(&self, block: &Block, config: &Value, prior: Prior, node: &Node) -> Marked {
        let (mut planned, marks) = block.build(|field| {
            if field.is_displaced(prior.value(), config) && !prior.value().get(field.name).is_null_or_zero() {
                return (field.absent(), Node::default());
            }

            let node = with_unseen(block, field, config, prior.value(), node.child(field.name));
            self.field(field, config.get(field.name), prior.get(field.name), &node)
        });
        // A default that would not be sent is not planned either.
        for field in block.fields.iter().filter(|field| field.unset == Unset::Sends) {
            let Some(condition) = field.only_when else { continue };
            if !field.applies(&planned) && config.get(field.name).is_null() && prior.value().get(field.name).is_null() {
                let is_open = planned.get(condition.field).has_unknown();
                planned.set_at(&[field.name], if is_open { Value::Unknown } else { Value::Null });
            }
        }
        (planned, marks)
    }

    fn field(&self, field: &Field, config: &Value, prior: Prior, node: &Node) -> Marked {
        if field.write_only {
            return Marked::default();
        }
        if field.usage == Usage::Output {
            return (self.output(field, prior), Node::default());
        }

        // Unless we wrote the state's value, a difference may be the server's doing, and must not replace anything.
        if let Prior::Known(before) = prior
            && field.input_only
            && (config.is_null() || !node.is_configured() || field.is_live(config, node))
        {
            let is_recorded = self.writes && !config.is_null();
            return if is_recorded || *config == Value::Unknown {
                (config.clone(), Node::marked(Some(Origin::Config)))
            } else {
                (before.clone(), node.clone())
            };
        }
        if *config == Value::Unknown {
            return (Value::Unknown, Node::marked(Some(Origin::Config)));
        }

        match field.layout() {
            Layout::Entries(entries) if !(entries.is_set && config.has_unknown()) => {
                self.entries(field, entries, config, prior, node)
            }
            Layout::Entries(_) => (if self.legacy { Value::Unknown } else { config.clone() }, Node::default()),
            Layout::Nested(nested) => self.nested(field, nested, config, prior, node),
            Layout::Leaf if config.is_null() || (self.legacy && field.zero == Zero::Unset && config.is_zero()) => {
                match prior {
                    Prior::Known(before) if field.removal != Removal::ByOwner => self.left_out(field, before, node),
                    _ => (self.unconfigured(field, prior, node), Node::default()),
                }
            }
            Layout::Leaf if field.has_placeholder(config) => self.placeholder(field, config, prior, node),
            Layout::Leaf if field.is_live(config, node) || self.imported.is_respelt(config, prior.value()) => {
                (prior.value().clone(), Node { stored: node.stored.clone(), ..Node::marked(Some(Origin::Config)) })
            }
            // HashiCorp's provider did not send a zero here, so the object has the server's choice. Undoing that could
            // replace a claim and lose its volume.
            Layout::Leaf
                if self.legacy
                    && field.unset == Unset::Assigned
                    && config.as_str() == Some("")
                    && !node.is_configured()
                    && !prior.value().is_null_or_zero() =>
            {
                (prior.value().clone(), Node::default())
            }
            Layout::Leaf => {
                // Where the server cannot show a zero, an imported object looks as if it had none.
                let shows_as_null = self.legacy && field.zero == Zero::Omitted && config.is_zero();
                match prior {
                    Prior::Known(Value::Null) if shows_as_null => (Value::Null, Node::marked(Some(Origin::Config))),
                    _ => configured(field.shape, config, prior.value(), node),
                }
            }
        }
    }

    fn output(&self, field: &Field, prior: Prior) -> Value {
        let changes =
            |value: &Value| (self.writes && field.volatile) || (self.recomputes && field.refilled && value.is_blank());
        match prior {
            Prior::Known(value) if !changes(value) => value.clone(),
            _ => Value::Unknown,
        }
    }

    /// Plans a configured placeholder, which is never marked as configured. Whatever the state has stays, unless an
    /// earlier configuration set it.
    fn placeholder(&self, field: &Field, config: &Value, prior: Prior, node: &Node) -> Marked {
        match prior {
            Prior::Undecided if self.legacy => (Value::Unknown, Node::default()),
            Prior::Known(Value::Null) if self.legacy => (Value::Null, Node::default()),
            Prior::Known(before) if field.has_placeholder(before) => (before.clone(), Node::default()),
            Prior::Known(before) if !before.is_null() && self.leaves_alone(node, true) => {
                (before.clone(), Node::marked(Some(Origin::Other)))
            }
            _ => (config.clone(), Node::default()),
        }
    }

    fn unconfigured(&self, field: &Field, prior: Prior, node: &Node) -> Value {
        let Prior::Known(before) = prior else {
            return self.fresh(field, prior);
        };
        if self.recomputes && field.is_server_filled() && before.is_null_or_zero() {
            return Value::Unknown;
        }

        let stays = match field.wire {
            _ if before.is_null() || field.unset == Unset::Assigned || field.has_placeholder(before) => true,
            _ if field.is_default(before) && field.unset != Unset::Inherited => true,
            Wire::Local => before.is_zero() && field.default.is_none() && !node.is_configured(),
            Wire::Key(_) | Wire::Keyed(_) | Wire::Inline | Wire::Rest(_) => self.leaves_alone(
                node,
                before.is_zero()
                    || field.is_default(before)
                    || field.is_server_filled()
                    || field.unset == Unset::Shared,
            ),
        };
        if stays && self.may_fill(field) { before.clone() } else { self.fresh(field, Prior::New) }
    }

    /// Tells whether something in the state but not in the configuration stays. `is_incidental` says
    /// whether it is likely to have got there unasked, for when nothing was recorded.
    fn leaves_alone(&self, node: &Node, is_incidental: bool) -> bool {
        match node.origin {
            Some(Origin::Config | Origin::Drift) => false,
            Some(Origin::Other) => true,
            None => self.applied || is_incidental,
        }
    }

    /// Tells whether Terraform lets the plan differ from the configuration here.
    fn may_fill(&self, field: &Field) -> bool {
        self.legacy || (field.is_computed() && field.shape.scalar().is_some())
    }

    /// Gives the value of an unconfigured field that has no past.
    pub fn fresh(&self, field: &Field, prior: Prior) -> Value {
        match field.unset {
            _ if !self.may_fill(field) => field.absent(),
            _ if matches!(prior, Prior::Undecided) => Value::Unknown,
            Unset::Sends | Unset::ServerDefault => field.default_value(),
            Unset::Computed | Unset::Assigned | Unset::Standing => Value::Unknown,
            _ if self.legacy && field.stand_in => Value::Unknown,
            _ if self.legacy && field.reads_as_empty_text() => "".into(),
            Unset::Absent | Unset::Inherited | Unset::Shared | Unset::Implied => field.absent(),
        }
    }

    fn entries(&self, field: &Field, entries: Entries, config: &Value, prior: Prior, node: &Node) -> Marked {
        if config.is_null() && !matches!(prior, Prior::Known(_)) {
            return (self.fresh(field, prior), Node::default());
        }
        let wanted = entries.of(config);
        let before = entries.of(prior.value());
        let mut planned = BTreeMap::new();
        let mut marks = Node::marked((!config.is_null()).then_some(Origin::Config));
        // HashiCorp's old SDK drops null entries, so its state never has them.
        for (key, value) in wanted.iter().filter(|(_, value)| !(self.legacy && value.is_null())) {
            let (value, mark) = configured(entries.shape(), value, before.get(key).unwrap_or(&NULL), node.child(key));
            planned.insert(key.clone(), value);
            marks.set_child(key, mark);
        }

        if field.removal != Removal::ByOwner {
            for (key, value) in before.iter().filter(|(key, _)| self.keeps_entry(field, config, key, node.child(key))) {
                if !planned.contains_key(key) {
                    planned.insert(key.clone(), value.clone());
                    marks.set_child(key, node.child(key).without_configured());
                }
            }
        } else if self.legacy || (config.is_null() && field.is_computed()) {
            let is_incidental = field.unset == Unset::Shared || (field.is_server_filled() && config.is_null());
            let keeps_all = field.unset == Unset::Assigned && config.is_null();
            let clears = field.unset == Unset::Assigned && config.is_zero();
            let stays = |key: &str| keeps_all || (!clears && self.leaves_alone(node.child(key), is_incidental));
            for (key, value) in before.iter().filter(|(key, _)| stays(key)) {
                planned.entry(key.clone()).or_insert_with(|| value.clone());
                // A later configuration that lacks the key is to remove it.
                if keeps_all && node.child(key).is_configured() {
                    marks.set_child(key, Node::marked(Some(Origin::Config)));
                }
            }
        }

        let none = Value::object([]);
        let like = match prior {
            Prior::Known(before) if field.stand_in && self.legacy && !before.is_null() => &none,
            Prior::Known(before) if self.legacy && before.is_null_or_zero() => before,
            _ => config,
        };
        (entries.wrap(planned, like), marks)
    }

    fn nested(&self, field: &Field, nested: Nested, config: &Value, prior: Prior, node: &Node) -> Marked {
        let wanted = nested.items(config);
        let before = nested.items(prior.value());
        let pairs = nested.pair(wanted, before, Likeness::Contained);
        let is_incidental = match field.unset {
            Unset::Shared => true,
            Unset::Computed | Unset::Assigned | Unset::Implied => wanted.is_empty(),
            _ => false,
        };
        let leftover = |position: usize| {
            let item = &before[position];
            let node = nested.item_node(node, position);
            if field.removal != Removal::ByOwner {
                return self.left_out_item(field, nested, !wanted.is_empty(), item, node);
            }
            // What the server put in a list for want of a configuration yields to one.
            let yields = !wanted.is_empty()
                && (!nested.nesting.is_repeated() || (field.is_server_filled() && node.origin.is_none()));
            // An item of a list stays whole: without its required fields it would be no item.
            let keeper = Planner { applied: self.applied || nested.nesting.is_repeated(), ..*self };
            let stays = self.legacy && field.wire != Wire::Local && !yields && self.leaves_alone(node, is_incidental);
            if stays { Some(keeper.item(nested, &NULL, Prior::Known(item), node)) } else { None }
        };

        let undecided = !before.is_empty() && wanted.iter().any(|item| nested.is_undecided(item));
        let could_stay =
            |position| nested.item_node(node, position).origin != Some(Origin::Config) && leftover(position).is_some();
        if undecided && (0..before.len()).any(could_stay) {
            return (Value::Unknown, Node::default());
        }

        let unpaired = invert(&pairs, before.len()).into_iter().enumerate().filter(|(_, pair)| pair.is_none());
        let kept: Vec<_> = unpaired.filter_map(|(position, _)| Some((position, leftover(position)?))).collect();
        if wanted.is_empty() && kept.is_empty() {
            let value = match prior {
                Prior::Known(empty) if before.is_empty() && nested.is_attribute && self.legacy => empty.clone(),
                _ if nested.is_attribute && !config.is_null() => config.clone(),
                Prior::Known(_) if before.is_empty() && !self.recomputes => field.absent(),
                Prior::Known(_) if field.removal == Removal::Clear => field.absent(),
                _ => self.fresh(field, prior),
            };
            return (value, Node::default());
        }

        let items = wanted.iter().zip(&pairs).map(|(item, pair)| {
            let (before, old_marks) = match (pair, prior) {
                _ if !before.is_empty() && nested.is_undecided(item) => (Prior::Undecided, &UNMARKED),
                (Some(position), _) => (Prior::Known(&before[*position]), nested.item_node(node, *position)),
                (None, Prior::Undecided) => (Prior::Undecided, &UNMARKED),
                (None, _) => (Prior::New, &UNMARKED),
            };
            let (value, mut marks) = self.item(nested, item, before, old_marks);
            marks.origin = Some(Origin::Config);
            (value, marks)
        });
        let ours: Vec<_> = items.collect();

        // Terraform's sensitive marks go by the configuration's positions, so nothing is put before a configured item.
        if kept.is_empty() {
            return nested.assemble(interleave(ours, &pairs, kept));
        }
        match nested.assemble(interleave(ours.clone(), &pairs, kept.clone())) {
            unchanged if unchanged.0 == *prior.value() => unchanged,
            _ => nested.assemble(ours.into_iter().chain(kept.into_iter().map(|(_, item)| item)).collect()),
        }
    }

    pub fn item(&self, nested: Nested, config: &Value, prior: Prior, node: &Node) -> Marked {
        let (mut planned, marks) = self.object(nested.block, config, prior, node);
        let (blocks, scalars): (Vec<&Field>, Vec<&Field>) =
            nested.block.fields.iter().partition(|field| field.shape.scalar().is_none());
        if let Prior::Known(before) = prior
            && nested.retain_keys
            && scalars.iter().any(|field| planned.get(field.name) != before.get(field.name))
        {
            // The union now selects another member.
            for field in blocks.into_iter().filter(|field| config.get(field.name).is_null_or_zero()) {
                planned.set_at(&[field.name], self.fresh(field, Prior::New));
            }
        }
        if let Prior::Known(before) = prior
            && !config.is_null()
            && nested.named_by.is_some()
            && !nested.has_same_keys(&planned, before)
        {
            // It is the same item by name, and the server derives these from its keys.
            for field in scalars
                .iter()
                .filter(|field| field.unset == Unset::Computed && config.get(field.name).is_null_or_zero())
            {
                planned.set_at(&[field.name], Value::Unknown);
            }
        }
        (planned, marks)
    }
}

/// Plans a configured value, in the state's spelling if that means the same.
fn configured(shape: Shape, config: &Value, prior: &Value, node: &Node) -> Marked {
    let mut marks = Node::marked(Some(Origin::Config));
    if !shape.equivalent(config, prior) {
        return (config.clone(), marks);
    }
    marks.stored.clone_from(&node.stored);
    (prior.clone(), marks)
}
