//! Tells the other plans of this run which objects a bundle wants and deletes, and fails where they disagree.

use std::collections::BTreeSet;

use keelson_schema::{Diagnostic, Path};

use super::Planner;
use crate::common::digest;
use crate::kubernetes::object::Reference;
use crate::kubernetes::resources::bundle::placement::Wanted;
use crate::kubernetes::resources::bundle::record::Rendering;
use crate::kubernetes::resources::bundle::succession::known_bundles;
use crate::kubernetes::session::moves::{BundleSource, Departure, Pruner};

impl Planner<'_> {
    /// Refuses a second bundle of one identity. Each would take the other for its predecessor.
    ///
    /// A replacement is planned twice, and a chart may render other objects the second time. So it goes by its inputs.
    pub(super) fn claim_identity(&self, wanted: &[Wanted], rendering: Option<&Rendering>) -> Result<(), Diagnostic> {
        let identity = self.arguments.identity();
        let keys: BTreeSet<_> =
            wanted.iter().filter(|each| each.document.chart.is_none()).map(|each| &each.key).collect();
        let inputs = rendering.map(|rendering| &rendering.inputs);
        let own = digest(&format!("{keys:?} {inputs:?}"));
        let other = known_bundles::with(self.session, |known| known.planned.insert(identity.clone(), own.clone()));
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
        self.note_leaving(&members, Departure::MayLeave);
    }

    pub(super) fn note_leaving(&mut self, objects: &[Reference], departure: Departure) {
        let bundle = self.arguments.identity().to_string();
        let token = self.state.applied.token.clone();
        let pruner = &Pruner { bundle, token, is_destroy: self.request.config.is_null(), departure };
        self.draft.diagnostics.extend(self.session.check_moves(|moves| moves.prune(pruner, objects)));
    }

    fn want(&mut self, objects: Option<BTreeSet<String>>) {
        let inherited = self.predecessors.iter().flat_map(|predecessor| &predecessor.taken_from);
        let taken_from = inherited.chain(&self.state.applied.taken_from).cloned().collect();
        let bundle = self.arguments.identity().to_string();
        let source = BundleSource { bundle, objects, adopts: self.arguments.adopts, taken_from };
        self.draft.diagnostics.extend(self.session.check_moves(|moves| moves.want(source)));
    }
}
