//! Updates a typed resource's object: merges the plan into the live object, and sends the difference.

use keelson_schema::{Json, JsonMap, Value, apply_merge_patch, merge, merge_patch};

use super::{Accepted, Request, Writer};
use crate::common::advice::replaced_since_plan;
use crate::common::json::{into_map, members};
use crate::common::{Change, Failure};
use crate::kubernetes::client::{Answer, Reason};
use crate::kubernetes::engine::GuardedWrite;
use crate::kubernetes::engine::write::{ObjectWriter, Remake, Run};
use crate::kubernetes::kinds::{stateful_set, typed};
use crate::kubernetes::object::managers::FIELD_MANAGER;
use crate::kubernetes::object::metadata::has_uid;
use crate::kubernetes::object::{Address, failure_on};
use crate::kubernetes::resources::builtin::errors::refusals;
use crate::kubernetes::resources::builtin::private::Private;

/// A change that the object may have already. Merging the plan into it again could double a list's item.
struct Attempted {
    patch: JsonMap,
    private: Private,
}

impl Writer<'_> {
    pub(super) async fn patch(&self, mut address: Address) -> Result<Accepted, Failure> {
        let first =
            address.get_as_served(self.cluster).await.map_err(|error| failure_on("update", &address, &error))?;
        let Some(first) = first.map(Json::Object).filter(|live| has_uid(live, self.uid())) else {
            return Err(replaced_since_plan("update", &address).into());
        };
        let target = address.target();
        let mut attempts = GuardedWrite::new(self.cluster, &target, None);
        attempts.continue_with(first);

        let mut attempted = None;
        let mut is_remade = false;
        while let Some(live) = attempts.read().await.map_err(|error| failure_on("update", &address, &error))? {
            let live = address.in_own_shape(into_map(live));
            let (sent, private) = self.merged(&live, attempted.as_ref());
            if sent == live {
                let answer = Answer { object: live, is_new: false, warnings: Vec::new() };
                return Ok(Accepted {
                    address,
                    sent,
                    answer,
                    private,
                    is_noop: attempted.is_none(),
                    unconfirmed: None,
                });
            }

            // A remake starts with a delete.
            self.check_release(&address).await?;
            if !is_remade && let Some(remade) = Box::pin(self.remake(&address, &live, &sent)).await? {
                attempts.continue_with(remade);
                is_remade = true;
                attempted.get_or_insert_with(|| Attempted { patch: merge_patch(&live, &sent), private });
                continue;
            }

            let request = Request::Update { live: &live, wanted: &sent };
            self.check_support(&address, request, &sent).await?;
            let error = match self.send(&address, request, Run::Real).await {
                Ok(answer) => {
                    return Ok(Accepted { address, sent, answer, private, is_noop: false, unconfirmed: None });
                }
                Err(error) => error,
            };
            if error.is_in_doubt() {
                attempted.get_or_insert_with(|| Attempted { patch: merge_patch(&live, &sent), private });
            }
            attempts.retry(error).await.map_err(|error| refusals("update", &address, &error))?;
        }
        Err(replaced_since_plan("update", &address).into())
    }

    /// Gives `live` with the planned changes, and the private state to go with it.
    fn merged(&self, live: &JsonMap, attempted: Option<&Attempted>) -> (JsonMap, Private) {
        let mut wanted = live.clone();
        if let Some(Attempted { patch, private }) = attempted {
            apply_merge_patch(&mut wanted, patch);
            return (wanted, private.clone());
        }
        let Change { prior, planned, origins, private, .. } = self.change;
        let mut private = private.clone();
        for hook in typed::hooks(self.kind) {
            hook.open(&mut wanted, prior);
        }
        merge(self.kind.schema.block, prior, planned, origins, &mut wanted);
        typed::close(self.kind, &mut wanted, self.states(), &mut private.configured);
        (wanted, private)
    }

    /// Makes a StatefulSet again if the update is one of its claim templates, and gives the new object.
    async fn remake(&self, address: &Address, live: &JsonMap, wanted: &JsonMap) -> Result<Option<Json>, Failure> {
        let Change { prior, planned, timeout, .. } = self.change;
        if prior.is_null() || *planned.at(&["metadata", "uid"]) != Value::Unknown {
            return Ok(None);
        }
        let old = Json::Object(live.clone());
        let new = Json::Object(wanted.clone());
        if stateful_set::templates(&new) == stateful_set::templates(&old) {
            return Ok(None);
        }

        // Nothing is deleted for an update whose other changes would then fail.
        let rest = stateful_set::with_templates_of(&new, &old);
        if let Err(error) = self.send(address, Request::Update { live, wanted: members(&rest) }, Run::Dry).await
            && !error.is(&Reason::Conflict)
        {
            return Err(refusals("update", address, &error));
        }
        let target = address.target();
        let writer = ObjectWriter::new(self.cluster, &target, FIELD_MANAGER);
        Ok(Some(Remake { session: self.session, writer, timeout }.run(&old, &new).await?))
    }
}
