//! Tells the other plans of this run which objects a bundle wants and deletes, and fails where they disagree.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::{Diagnostic, Path};

use super::Planner;
use crate::kubernetes::object::Reference;
use crate::kubernetes::resources::bundle::display::summary::digest;
use crate::kubernetes::resources::bundle::placement::Wanted;
use crate::kubernetes::resources::bundle::state::Member;
use crate::kubernetes::resources::bundle::state::key::reference_of;
use crate::kubernetes::resources::bundle::succession::roster;
use crate::kubernetes::session::custody::{BundleSource, Pruner};

impl Planner<'_> {
    /// Refuses a second bundle of one identity. Each would take the other for its predecessor.
    pub(super) fn claim_identity(&self, keys: &BTreeSet<String>) -> Result<(), Diagnostic> {
        let identity = self.arguments.identity();
        let own = digest(&format!("{keys:?}"));
        let other = roster::with(self.session, |roster| roster.planned.insert(identity.clone(), own.clone()));
        if identity.name.is_empty() || other.is_none_or(|other| other == own) {
            return Ok(());
        }
        let detail = "Its namespace and its name are what a bundle is known by. Give each bundle its own.";
        Err(Diagnostic::error(format!("Two bundles are called {identity}"), detail).at(Path::root("name")))
    }

    pub(super) fn claim_objects(&mut self, wanted: &[Wanted]) {
        self.want(Some(wanted.iter().map(|each| each.document.reference.key()).collect()));
    }

    /// Notes that any object may join the bundle, and that any may leave it.
    pub(super) fn claim_unknown_objects(&mut self) {
        self.want(None);
        let members: Vec<_> = self.state.references().into_iter().map(|(_, reference)| reference).collect();
        self.note_pruned(&members, false);
    }

    /// Notes the objects that the apply may delete. `is_certain` says that they are known to leave.
    pub(super) fn note_pruned(&mut self, objects: &[Reference], is_certain: bool) {
        let bundle = &self.arguments.identity().to_string();
        let pruner = Pruner { bundle, token: &self.state.applied.token, is_certain };
        self.draft.diagnostics.extend(self.session.note_custody(|custody| custody.prune(pruner, objects)));
    }

    fn want(&mut self, objects: Option<BTreeSet<String>>) {
        let keys = |members: &BTreeMap<String, Member>| {
            members.iter().filter_map(|(key, member)| Some(reference_of(key, &member.api_version)?.key())).collect()
        };
        let listed = self.heritage.members().map(|(token, members)| (token.to_owned(), keys(members))).collect();
        let bundle = self.arguments.identity().to_string();
        let mut source = BundleSource { bundle, objects, adopts: self.arguments.adopts, listed };
        source.listed.insert(self.state.applied.token.clone(), keys(&self.state.applied.members));
        self.draft.diagnostics.extend(self.session.note_custody(|custody| custody.want(source)));
    }
}
