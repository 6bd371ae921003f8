//! Decides what a change takes: an update, a remake or a replacement, or that it is refused.
//!
//! A kind's rules speak first. Then the server does, in a dry run, and where it cannot be asked, the descriptors do. A typed
//! resource goes by the descriptors alone.

mod descriptors;
mod dry_run;
mod losses;
mod successor;

use generated::kubernetes::Data;
use keelson_schema::{Diagnostic, Json, Path};

pub use self::descriptors::apply_rules;
pub use self::losses::{Replacement, keep_scale};
pub use self::successor::{NOTHING_DELETED, is_lifted_by_delete, try_successor};
use crate::common::Draft;
use crate::common::private::PrivateState;
use crate::kubernetes::engine::delete::Impact;
use crate::kubernetes::engine::write::Intent;
pub use crate::kubernetes::kinds::rules::Decision;
use crate::kubernetes::kinds::rules::{self, Edit};
use crate::kubernetes::object::Reference;
use crate::kubernetes::session::Session;

/// What a change takes, and what else a plan is to say about it.
#[derive(Default)]
pub struct Verdict {
    pub decision: Decision,
    pub diagnostics: Vec<Diagnostic>,
}

impl From<Decision> for Verdict {
    fn from(decision: Decision) -> Self {
        Verdict { decision, diagnostics: Vec::new() }
    }
}

impl From<Diagnostic> for Verdict {
    fn from(diagnostic: Diagnostic) -> Self {
        Verdict { decision: Decision::Update, diagnostics: vec![diagnostic] }
    }
}

impl Verdict {
    /// Whether the change is an update, and there is nothing to say about it.
    fn is_plain_update(&self) -> bool {
        matches!(self.decision, Decision::Update) && self.diagnostics.is_empty()
    }

    /// Puts it into the plan of a resource that stands for the object. `path` is the attribute that it is about.
    pub fn add_to<P: PrivateState>(self, draft: &mut Draft<P>, path: &Path) {
        match self.decision {
            Decision::Update | Decision::Remake => {}
            Decision::Replace => draft.replace.push(path.clone()),
            Decision::Refuse(refusal) => draft.refusals.push(refusal.at(path.clone())),
        }
        draft.diagnostics.extend(self.diagnostics.into_iter().map(|diagnostic| diagnostic.at(path.clone())));
    }
}

/// Decides what an intent takes. `stored` is the object as the state has it, for when the cluster cannot say.
pub async fn decide(session: &Session, intent: &Intent, stored: &Json) -> Verdict {
    let tried = session.ask_best_effort(|cluster| dry_run::decide(session, cluster, intent)).await.flatten();
    tried.unwrap_or_else(|| decide_offline(intent, stored).into())
}

/// Decides what an intent takes of `live`, by the kind's rules and descriptors alone.
pub fn decide_offline(intent: &Intent, live: &Json) -> Decision {
    let Some(edit) = edit_of(intent, live) else { return Decision::Update };
    if let Some(ruling) = rules::objection(&intent.reference.traits(), edit) {
        return ruling.decision;
    }
    match descriptors::decide(&intent.reference, edit) {
        Decision::Remake if !intent.may_remake => Decision::Update,
        Decision::Replace if !is_replaceable(&intent.reference) => {
            Decision::Refuse(not_in_place(&intent.reference, "A field that cannot change has another value."))
        }
        decision => decision,
    }
}

/// Gives the refusal of a replacement that would take other objects with it.
pub fn refuse_collateral(reference: &Reference, collateral: &Impact) -> Diagnostic {
    let detail = format!("The change takes a new object, and deleting this one would delete {collateral}.");
    not_in_place(reference, &collateral.with_cause(&detail))
}

/// Gives the refusal of a change that the object cannot take.
pub fn not_in_place(reference: &Reference, detail: &str) -> Diagnostic {
    Diagnostic::error(format!("Cannot update {reference} in place"), detail)
}

/// Gives an intent as rules take it. `None` unless it changes a whole object that exists.
fn edit_of<'a>(intent: &'a Intent, live: &'a Json) -> Option<Edit<'a>> {
    let is_edit = !intent.old.is_null() && !live.is_null() && intent.subresource.is_none();
    is_edit.then_some(Edit { old: &intent.old, new: &intent.new, live })
}

/// Whether an immutable field is reason enough to replace such an object. What goes with it may still forbid that.
fn is_replaceable(reference: &Reference) -> bool {
    matches!(reference.traits().data, Data::None | Data::Claims)
}
