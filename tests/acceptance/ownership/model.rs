//! What the two configurations say, and how far each state has got. It knows nothing of the cluster.

use std::collections::BTreeSet;
use std::ops::{Index, IndexMut};

use super::object::{Key, Object};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StateId {
    /// It has two bundles and the patch.
    Prod,
    /// It has one bundle.
    Preview,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BundleId {
    Front,
    Back,
    Preview,
}

#[derive(Clone)]
pub struct Model {
    /// The start of every name that the seed gives to an object.
    pub prefix: String,
    /// The namespaces that bundles are put in. The test creates them.
    pub namespaces: [String; 2],
    pub states: [State; 2],
    pub bundles: [Bundle; 3],
}

#[derive(Clone, Debug)]
pub struct State {
    pub condition: Condition,
    pub may_write_inventory: bool,
    /// An apply has succeeded, and there has been no destroy since.
    pub is_installed: bool,
}

/// What the last command has left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Condition {
    /// It was never applied, or is destroyed.
    Absent,
    /// The apply failed. Any part of it may have been done, and a bundle may be tainted.
    Failed,
    /// The apply succeeded, but may have replaced a bundle. What has left the source may wait for the next one.
    Unpruned,
    /// The cluster has what the sources say, and no more.
    Settled,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Identity {
    pub namespace: String,
    pub name: &'static str,
}

#[derive(Clone)]
pub struct Bundle {
    pub identity: Identity,
    pub source: Vec<Object>,
    pub adopts: bool,
    pub creates_before_destroy: bool,
    /// The number in the resource's name.
    pub address: u32,
    /// How many `moved` blocks there are. Each leads from one number to the next.
    pub moves: u32,
    /// The identity has changed since the last apply that succeeded, so the state may have either.
    pub is_renaming: bool,
    /// The objects that left the source under the present identity, which may therefore take them back.
    pub dropped: Vec<Object>,
    /// The names of the lasting objects of the source that the bundle may have let go of, and not yet taken back.
    pub loose: BTreeSet<String>,
}

impl StateId {
    pub const ALL: [StateId; 2] = [StateId::Prod, StateId::Preview];

    pub fn bundles(self) -> &'static [BundleId] {
        match self {
            StateId::Prod => &[BundleId::Front, BundleId::Back],
            StateId::Preview => &[BundleId::Preview],
        }
    }

    pub fn other(self) -> StateId {
        match self {
            StateId::Prod => StateId::Preview,
            StateId::Preview => StateId::Prod,
        }
    }
}

impl BundleId {
    pub const ALL: [BundleId; 3] = [BundleId::Front, BundleId::Back, BundleId::Preview];

    pub fn state(self) -> StateId {
        match self {
            BundleId::Front | BundleId::Back => StateId::Prod,
            BundleId::Preview => StateId::Preview,
        }
    }

    /// The other bundle of its state.
    pub fn sibling(self) -> Option<BundleId> {
        self.state().bundles().iter().copied().find(|other| *other != self)
    }
}

impl Condition {
    /// Whether the last command was an apply that succeeded.
    pub fn is_applied(self) -> bool {
        matches!(self, Condition::Unpruned | Condition::Settled)
    }
}

impl Model {
    /// The objects in the sources of a state. One that is absent has none.
    pub fn wanted(&self, state: StateId) -> Vec<(Key, &Object)> {
        let mut wanted = Vec::new();
        if self[state].condition == Condition::Absent {
            return wanted;
        }
        for id in state.bundles() {
            let bundle = &self[*id];
            wanted.extend(bundle.source.iter().map(|object| (object.key(&bundle.identity.namespace), object)));
        }
        wanted
    }

    pub fn note_success(&mut self, state: StateId, has_replaced: bool) {
        let may_have_replaced = has_replaced || self[state].condition == Condition::Failed;
        self[state].condition = if may_have_replaced { Condition::Unpruned } else { Condition::Settled };
        self[state].is_installed = true;
        for id in state.bundles() {
            self[*id].is_renaming = false;
            self[*id].loose.clear();
        }
    }

    /// The configuration stays, to be applied again.
    pub fn note_destroy(&mut self, state: StateId) {
        self[state].condition = Condition::Absent;
        self[state].is_installed = false;
        for id in state.bundles() {
            let bundle = &mut self[*id];
            let lasting = bundle.source.iter().filter(|object| object.is_lasting());
            bundle.loose = lasting.map(|object| object.name.clone()).collect();
            if bundle.is_renaming {
                bundle.give_up_loose();
            }
        }
    }
}

impl Bundle {
    pub fn new(identity: Identity, source: Vec<Object>) -> Bundle {
        Bundle {
            identity,
            source,
            adopts: false,
            creates_before_destroy: false,
            address: 0,
            moves: 0,
            is_renaming: false,
            dropped: Vec::new(),
            loose: BTreeSet::new(),
        }
    }

    pub fn remove(&mut self, object: &Object) {
        self.source.retain(|each| each.name != object.name);
    }

    /// Takes out of the source what another identity may have let go of, since that would take `adopt`.
    pub fn give_up_loose(&mut self) {
        let loose = std::mem::take(&mut self.loose);
        self.source.retain(|object| !loose.contains(&object.name));
    }
}

impl Index<StateId> for Model {
    type Output = State;

    fn index(&self, id: StateId) -> &State {
        &self.states[id as usize]
    }
}

impl IndexMut<StateId> for Model {
    fn index_mut(&mut self, id: StateId) -> &mut State {
        &mut self.states[id as usize]
    }
}

impl Index<BundleId> for Model {
    type Output = Bundle;

    fn index(&self, id: BundleId) -> &Bundle {
        &self.bundles[id as usize]
    }
}

impl IndexMut<BundleId> for Model {
    fn index_mut(&mut self, id: BundleId) -> &mut Bundle {
        &mut self.bundles[id as usize]
    }
}
