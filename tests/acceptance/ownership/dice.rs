//! Draws the first configurations and each step. It draws only what has one right outcome, whatever a failed apply did.

use std::mem::discriminant;

use fastrand::Rng;

use super::model::{Bundle, BundleId, Condition, Identity, Model, State, StateId};
use super::object::{Kind, Object, Role};
use super::steps::{Edit, Fault, Mishap, Refusal, Replacement, Step, Writes};

/// So few that bundles often share a name, or a whole identity.
const BUNDLE_NAMES: [&str; 2] = ["app", "web"];

pub struct Dice {
    random: Rng,
    prefix: String,
    namespaces: [String; 2],
    /// How many objects have been named.
    serial: u32,
}

impl Dice {
    pub fn new(seed: u64) -> Dice {
        let prefix = format!("own{seed}-");
        let namespaces = [format!("{prefix}east"), format!("{prefix}west")];
        Dice { random: Rng::with_seed(seed), prefix, namespaces, serial: 0 }
    }

    pub fn model(&mut self) -> Model {
        let mut front = self.bundle(&[]);
        let namespace = Some(self.namespace());
        front.source.push(self.named(Kind::ConfigMap, Role::Patched, namespace));
        let back = self.bundle(&[&front.identity]);
        let preview = self.bundle(&[]);

        let states = StateId::ALL.map(|_| State {
            condition: Condition::Absent,
            may_write_inventory: !self.one_in(3),
            is_installed: false,
        });
        let bundles = [front, back, preview];
        Model { prefix: self.prefix.clone(), namespaces: self.namespaces.clone(), states, bundles }
    }

    pub fn step(&mut self, model: &Model) -> Step {
        loop {
            let bundle = self.pick(&BundleId::ALL);
            let step = match self.random.u8(..18) {
                0..=3 => self.hand_over(model, bundle),
                4..=5 => self.move_at_once(model, bundle),
                6 => self.forget_moved(model, bundle),
                7 => self.destroy(model, bundle),
                8..=9 if model[bundle.state()].condition == Condition::Failed => self.destroy(model, bundle),
                _ => Some(self.apply(model, bundle)),
            };
            if let Some(step) = step {
                return step;
            }
        }
    }

    pub fn order_of_states(&mut self) -> [StateId; 2] {
        let first = self.pick(&StateId::ALL);
        [first, first.other()]
    }

    fn apply(&mut self, model: &Model, id: BundleId) -> Step {
        let mut edited = model.clone();
        let mut edits = Vec::new();
        let condition = model[id.state()].condition;
        // Most edits mean little to a bundle that does not exist.
        let tries = if condition == Condition::Absent { self.random.u8(..2) } else { self.random.u8(1..5) };
        for _ in 0..tries {
            if let Some(edit) = self.edit(&edited, id)
                && edits.iter().all(|earlier| discriminant(earlier) != discriminant(&edit))
            {
                edit.make(&mut edited[id]);
                edits.push(edit);
            }
        }

        let mut replacement = None;
        if condition != Condition::Absent && self.one_in(3) {
            replacement = Some(self.pick(&[Replacement::Flag, Replacement::Taint]));
        }
        if (replacement.is_some() || condition == Condition::Failed) && self.one_in(2) {
            edits.push(Edit::CreateBeforeDestroy(!model[id].creates_before_destroy));
        }

        let mishap = match self.random.u8(..14) {
            0 => Some(Mishap::Invalid { namespace: self.named(Kind::Namespace, Role::Plain, None) }),
            1 => Some(Mishap::Stuck(self.named(Kind::Deployment, Role::Plain, None))),
            2 => self.trespass(&edited, id),
            3..=5 => Some(Mishap::Fault(self.fault(&model[id]))),
            _ => None,
        };
        Step::Apply { bundle: id, edits, replacement, mishap }
    }

    fn edit(&mut self, model: &Model, id: BundleId) -> Option<Edit> {
        let bundle = &model[id];
        match self.random.u8(..12) {
            0..=1 => Some(Edit::Add(self.object())),
            2..=4 => self.object_of(bundle, |object| matches!(object.role, Role::Plain | Role::Kept)).map(Edit::Drop),
            5..=6 => self.random.choice(&bundle.dropped).cloned().map(Edit::Restore),
            7 => Some(Edit::Revise),
            8 => Some(Edit::Readdress),
            _ => {
                let taken: Vec<_> = id.state().bundles().iter().map(|each| &model[*each].identity).collect();
                Some(Edit::Rename(self.identity(&taken)))
            }
        }
    }

    fn hand_over(&mut self, model: &Model, from: BundleId) -> Option<Step> {
        let to = self.pick(&BundleId::ALL);
        // Two bundles of one identity may not have an object in common.
        if model[from].identity == model[to].identity
            || !model[from.state()].condition.is_applied()
            || model[to.state()].condition == Condition::Failed
        {
            return None;
        }
        let may_go = |object: &Object| object.role != Role::Patched || to.state() == from.state();
        let object = self.object_of(&model[from], |object| object.is_pinned() && may_go(object))?;
        Some(Step::HandOver { object, from, to })
    }

    fn move_at_once(&mut self, model: &Model, from: BundleId) -> Option<Step> {
        if !model[from.state()].condition.is_applied() {
            return None;
        }
        let object = self.object_of(&model[from], Object::is_pinned)?;
        Some(Step::MoveAtOnce { object, from, to: from.sibling()?, adopts: self.random.bool() })
    }

    fn forget_moved(&mut self, model: &Model, bundle: BundleId) -> Option<Step> {
        if !model[bundle.state()].condition.is_applied() {
            return None;
        }
        Some(Step::ForgetMoved { bundle, adopts: self.random.bool() })
    }

    fn destroy(&mut self, model: &Model, bundle: BundleId) -> Option<Step> {
        if model[bundle.state()].condition == Condition::Absent {
            return None;
        }
        let fault = if self.one_in(3) { Some(self.fault(&model[bundle])) } else { None };
        Some(Step::Destroy { state: bundle.state(), fault })
    }

    fn trespass(&mut self, model: &Model, id: BundleId) -> Option<Mishap> {
        let other = id.state().other();
        let owner = &model[self.pick(other.bundles())];
        // A bundle of the same identity may take the object, as it does after its state was lost.
        if !model[other].condition.is_applied() || owner.identity == model[id].identity {
            return None;
        }
        let mut object = self.object_of(owner, |_| true)?;
        object.namespace = object.key(&owner.identity.namespace).namespace;
        Some(Mishap::Trespass(object))
    }

    fn fault(&mut self, bundle: &Bundle) -> Fault {
        let writes = match self.random.u8(..6) {
            0 => Writes::All,
            1 => Writes::Deletes,
            2 => Writes::ToInventories,
            _ => Writes::To(self.pick(&bundle.source).name),
        };
        let refusal = self.pick(&[Refusal::Forbidden, Refusal::InternalError, Refusal::InternalErrorAfterActing]);
        Fault { writes, refusal }
    }

    fn bundle(&mut self, taken: &[&Identity]) -> Bundle {
        let source = vec![self.named(Kind::ConfigMap, Role::Anchor, None), self.object(), self.object()];
        Bundle::new(self.identity(taken), source)
    }

    fn identity(&mut self, taken: &[&Identity]) -> Identity {
        loop {
            let identity = Identity { namespace: self.namespace(), name: self.pick(&BUNDLE_NAMES) };
            if !taken.contains(&&identity) {
                return identity;
            }
        }
    }

    /// A lasting object names its namespace. Otherwise it would be in the way of a bundle that moves out and back.
    fn object(&mut self) -> Object {
        let namespace = Some(self.namespace());
        match self.random.u8(..6) {
            0 => self.named(Kind::ConfigMap, Role::Plain, namespace),
            1 => self.named(Kind::Secret, Role::Plain, namespace),
            2 => self.named(Kind::Secret, Role::Plain, None),
            3 => self.named(Kind::ClusterRole, Role::Plain, None),
            4 => self.named(Kind::ConfigMap, Role::Kept, namespace),
            _ => self.named(Kind::PersistentVolumeClaim, Role::Plain, namespace),
        }
    }

    fn named(&mut self, kind: Kind, role: Role, namespace: Option<String>) -> Object {
        self.serial += 1;
        Object { kind, role, name: format!("{}{:03}", self.prefix, self.serial), namespace, revision: 0 }
    }

    fn object_of(&mut self, bundle: &Bundle, is_fit: impl Fn(&Object) -> bool) -> Option<Object> {
        let fit: Vec<_> = bundle.source.iter().filter(|object| is_fit(object)).collect();
        self.random.choice(fit).cloned()
    }

    fn namespace(&mut self) -> String {
        self.pick(&self.namespaces.clone())
    }

    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.random.usize(..options.len())].clone()
    }

    fn one_in(&mut self, odds: u8) -> bool {
        self.random.u8(..odds) == 0
    }
}
