//! What a plan can tell about the delete of one object, with or without a cluster to ask.

use generated::kubernetes::Data;
use keelson_schema::{Diagnostic, Json};

use super::contents::Going;
use super::impact::Impact;
use crate::kubernetes::client::Cluster;
use crate::kubernetes::kinds::stateful_set;
use crate::kubernetes::object::owners::Unchecked;
use crate::kubernetes::object::{Live, Reference};
use crate::kubernetes::session::Session;

/// An object that a plan may delete.
pub struct Forecast<'a> {
    pub session: &'a Session,
    pub reference: Reference,
    /// The object as the state has it, for when the cluster cannot be asked. Null if that is not known.
    pub stored: Json,
}

impl Forecast<'_> {
    /// Whether deleting it may lose data.
    pub async fn holds_data(&self) -> bool {
        match self.reference.traits().data {
            Data::None => false,
            Data::Own | Data::Contents | Data::Unknown => true,
            Data::Instances | Data::Claims => self.collateral().await.is_some(),
        }
    }

    /// Gives the data in other objects that a replacement would take, which nobody who edits this one expects.
    pub async fn collateral(&self) -> Option<Impact> {
        let holds = self.reference.traits().data;
        // Whoever replaces one of these expects to lose what is in it.
        if matches!(holds, Data::Own | Data::Contents | Data::Unknown) {
            return None;
        }
        Some(self.impact().await).filter(|impact| !impact.is_none())
    }

    /// Gives all that goes with it.
    pub async fn impact(&self) -> Impact {
        self.impact_beyond(&Going::default()).await
    }

    /// Gives what goes with it, other than the objects that this state manages. A destroy shows those by themselves.
    pub async fn impact_on_others(&self) -> Impact {
        let mut going = Going::default();
        if self.reference.is_namespace() {
            let notes = self.session.notes();
            going.keys.extend(notes.stored.keys().chain(&notes.bundled).cloned());
        }
        self.impact_beyond(&going).await
    }

    /// Gives the warning that names what goes with it. `action` starts the sentence.
    pub fn warning(&self, action: &str, impact: &Impact) -> Option<Diagnostic> {
        let advice = if self.reference.traits().data == Data::Claims {
            "If its retention policy says so, first apply it with Retain for when it is deleted, to keep them."
        } else {
            "They go whoever made them. To keep them, use a `removed` block with `destroy = false`."
        };
        impact.warning(action, &self.reference, advice)
    }

    async fn impact_beyond(&self, going: &Going) -> Impact {
        let cause = match self.session.ask_best_effort(|cluster| self.ask(cluster, going)).await {
            Some(Ok(impact)) => return impact,
            Some(Err(error)) => error.detail,
            None => "The cluster is not known yet, or does not answer.".to_owned(),
        };
        let may_take_others = match self.reference.traits().data {
            Data::None | Data::Own => false,
            Data::Claims => self.stored.is_null() || stateful_set::deletes_claims(&self.stored),
            Data::Contents | Data::Instances | Data::Unknown => true,
        };
        let mut impact = Impact::none(&self.reference);
        impact.unchecked = may_take_others.then_some(Unchecked { cause, is_forbidden: false });
        impact
    }

    async fn ask(&self, cluster: &Cluster, going: &Going) -> Result<Impact, Diagnostic> {
        let Forecast { session, reference, .. } = self;
        // In most namespaces nothing owns data, and then an ordinary object need not be read.
        if matches!(reference.traits().data, Data::None | Data::Own)
            && let Some(is_namespaced) = reference.built_in_scope()
            && session.owners.scope(cluster, is_namespaced.then(|| reference.namespace_or_default())).await.is_empty()
        {
            return Ok(Impact::none(reference));
        }
        Ok(match reference.fetch(cluster).await? {
            Some((target, object)) => Impact::of(cluster, &session.owners, &Live { target, object }, going).await,
            None => Impact::none(reference),
        })
    }
}
