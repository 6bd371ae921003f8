//! Create, update and delete.

mod support;

use generated::kubernetes::Kind;
use keelson_plugin::Outcome;
use keelson_schema::{
    Diagnostic, Json, JsonMap, Typing, Value, admit, apply_merge_patch, fill_unknown_zeros, merge, merge_patch, put_at,
    state_after_apply, take_at,
};

use super::address::Address;
use super::errors::{failure, refusals};
use super::hooks;
use super::hooks::Life;
use super::read::observing;
use super::route::Request;
use crate::common::advice::replaced_since_plan;
use crate::common::json::into_map;
use crate::common::private::Private;
use crate::common::{Applied, Change, Deleted, Failure, Stored};
use crate::kubernetes::client::{Answer, ApiError, Cluster, Reason};
use crate::kubernetes::object::managers::FIELD_MANAGER;
use crate::kubernetes::object::{job_expiry, warnings};
use crate::kubernetes::session::Session;
use crate::kubernetes::wait::Waiter;
use crate::kubernetes::write::{
    ConflictRetry, Created, Remake, Run, TEMPLATES, await_release, conclude_delete, delete_options, generated_name,
    is_taken, recover, templates,
};

/// How many generated names may turn out taken.
const MOST_NAMES: usize = 8;

/// One change to one object.
pub struct Writer<'a> {
    session: &'a Session,
    cluster: &'a Cluster,
    kind: &'static Kind,
    change: Change<'a>,
}

/// A write that the server has accepted, or may have.
struct Written {
    address: Address,
    sent: JsonMap,
    answer: Answer,
    private: Private,
    /// Only attributes that steer the provider changed.
    is_noop: bool,
    /// Why the object is not known to exist.
    doubt: Option<Diagnostic>,
}

impl<'a> Writer<'a> {
    pub async fn new(session: &'a Session, kind: &'static Kind, change: Change<'a>) -> Result<Self, Diagnostic> {
        Ok(Writer { session, cluster: session.cluster().await?, kind, change })
    }

    pub async fn create(&self) -> Applied {
        let address = Address::planned(self.kind, self.change.planned)?;
        let written = match hooks::life(self.kind) {
            Life::Adopted => self.adopt(address).await,
            Life::Stored | Life::Issued => self.post(address).await,
        };
        Ok(self.finish(written?).await)
    }

    pub async fn update(&self) -> Applied {
        let Change { prior, planned, origins, private, .. } = self.change;
        let address = Address::of_state(self.kind, prior)?;
        if hooks::life(self.kind) == Life::Issued || private.job.as_ref().is_some_and(|job| job.has_expired) {
            // There is no object to update.
            let (state, origins, _) = state_after_apply(self.kind.schema.block, planned, origins, prior, prior);
            return Ok(Outcome::of(Stored {
                state,
                private: private.with_origins(origins),
                identity: address.identity(),
            }));
        }
        Ok(self.finish(self.patch(address.pinned_by(planned)).await?).await)
    }

    pub async fn delete(&self) -> Deleted {
        let (mut address, timeout) = (Address::of_state(self.kind, self.change.prior)?, self.change.timeout);
        let options = delete_options(self.uid(), hooks::propagation(self.kind));
        await_release(self.session, self.cluster, &address.target(), timeout).await?;
        let answer = address.send(self.cluster, Request::Delete { options: &options }).await;
        let warning =
            conclude_delete(self.session, self.cluster, address.target(), self.uid(), answer, timeout).await?;
        Ok(warning.into_iter().collect())
    }

    async fn post(&self, mut address: Address) -> Result<Written, Failure> {
        let (mut sent, mut private) =
            ((self.kind.expand)(self.change.planned, self.change.origins), Private::default());
        hooks::of(self.kind).for_each(|hook| hook.close(&mut sent, self.change.into(), &mut private));
        address.skip_unserved(self.cluster).await;
        let prefix = metadata(&sent, "generateName").as_str().filter(|_| address.name.is_empty()).map(str::to_owned);
        let mut names = prefix.iter().flat_map(|prefix| (0..MOST_NAMES).map(|_| generated_name(prefix)));
        address.name = names.next().unwrap_or(address.name);
        let Created { answer, doubt } = loop {
            put_at(sent.entry("metadata").or_insert(Json::Null), "/name", address.name.as_str().into());
            let error = match self.try_create(&address, &sent, prefix.is_some()).await? {
                Ok(created) => break created,
                Err(error) => error,
            };
            if let Some(name) = names.next().filter(|_| error.is(&Reason::AlreadyExists)) {
                address.name = name;
            } else {
                address.reroute(self.cluster, error).await.map_err(|error| refusals("create", &address, &error))?;
            }
        };

        Ok(Written { address, sent, answer, private, is_noop: false, doubt })
    }

    async fn try_create(
        &self,
        address: &Address,
        sent: &JsonMap,
        is_generated: bool,
    ) -> Result<Result<Created, ApiError>, Failure> {
        let (target, request) = (address.target(), Request::Create(sent));
        let failed = |error| failure("create", address, &error);
        if !is_generated && !address.name.is_empty() && is_taken(self.cluster, &target).await.map_err(failed)? {
            return Err(address.already_exists().into());
        }
        self.check_support(address, request, sent).await?;
        Ok(match address.attempt(self.cluster, request, Run::Real).await {
            Ok(answer) => Ok(answer.into()),
            Err(error) => {
                let served = address.convert(sent.clone(), self.kind.api_version, address.api_version);
                let mut recovered = recover(self.cluster, &target, FIELD_MANAGER, &served.into(), error).await;
                if let Ok(Created { answer, .. }) = &mut recovered {
                    answer.object = address.in_own_shape(std::mem::take(&mut answer.object));
                }
                recovered
            }
        })
    }

    /// Waits for the object that the cluster makes, and updates it.
    async fn adopt(&self, address: Address) -> Result<Written, Failure> {
        let address = Address { name: hooks::DEFAULT_ACCOUNT.to_owned(), ..address };

        let waiter = Waiter::new(self.session, self.cluster, address.target(), JsonMap::new(), self.change.timeout);
        waiter.until_exists("appear", address.collection(), &address.name).await?;
        self.patch(address).await
    }

    /// Merges the plan into the live object, and sends the difference.
    async fn patch(&self, mut address: Address) -> Result<Written, Failure> {
        let Change { prior, planned, private, .. } = self.change;
        let (mut retry, mut doubted, mut uid) = (ConflictRetry::new(self.cluster), None, self.uid().map(str::to_owned));
        loop {
            let live = address.get(self.cluster).await.map_err(|error| failure("update", &address, &error))?;
            let Some(live) = live.filter(|live| uid.as_ref().is_none_or(|uid| metadata(live, "uid") == uid)) else {
                return Err(replaced_since_plan("update", &address).into());
            };
            let (mut sent, mut private) = (live.clone(), private.clone());
            if let Some((patch, after)) = &doubted {
                // The object may have the change already, and merging the plan into it again could double a list's item.
                apply_merge_patch(&mut sent, patch);
                private.clone_from(after);
            } else {
                hooks::of(self.kind).for_each(|hook| hook.open(&mut sent, prior));
                merge(self.kind.schema.block, prior, planned, self.change.origins, &mut sent);
                hooks::of(self.kind).for_each(|hook| hook.close(&mut sent, self.change.into(), &mut private));
            }
            if sent == live {
                let answer = Answer { object: live, warnings: Vec::new() };
                return Ok(Written { address, sent, answer, private, is_noop: doubted.is_none(), doubt: None });
            }
            if uid.as_deref() == self.uid()
                && let Some(remade) = Box::pin(self.remake(&address, &live, &sent)).await?
            {
                uid = Some(remade);
                doubted.get_or_insert_with(|| (merge_patch(&live, &sent), private));
                continue;
            }
            let request = Request::Update { live: &live, wanted: &sent };
            self.check_support(&address, request, &sent).await?;
            let error = match address.attempt(self.cluster, request, Run::Real).await {
                Ok(answer) => return Ok(Written { address, sent, answer, private, is_noop: false, doubt: None }),
                Err(error) => error,
            };
            if !retry.again(&error).await {
                return Err(refusals("update", &address, &error));
            }
            if error.is_in_doubt() {
                doubted.get_or_insert_with(|| (merge_patch(&live, &sent), private));
            }
        }
    }

    /// Makes a StatefulSet again if the update is one of its claim templates, and gives the new uid.
    async fn remake(&self, address: &Address, live: &JsonMap, sent: &JsonMap) -> Result<Option<String>, Failure> {
        let Change { prior, planned, .. } = self.change;
        if prior.is_null() || *planned.at(&["metadata", "uid"]) != Value::Unknown {
            return Ok(None);
        }
        let (old, mut rest) = (Json::Object(live.clone()), Json::Object(sent.clone()));
        let new = take_at(&mut rest, TEMPLATES).unwrap_or_default();
        if new == *templates(&old) {
            return Ok(None);
        }
        put_at(&mut rest, TEMPLATES, templates(&old).clone());
        let rest = Request::Update { live, wanted: &into_map(rest) };
        match address.attempt(self.cluster, rest, Run::Dry).await {
            Err(error) if !error.is(&Reason::Conflict) => return Err(refusals("update", address, &error)),
            _ => {}
        }
        let (target, timeout) = (&address.target(), self.change.timeout);
        let remake = Remake { session: self.session, cluster: self.cluster, target, manager: FIELD_MANAGER, timeout };
        let made = remake.run(&old, &new).await?;
        Ok(made["metadata"]["uid"].as_str().map(str::to_owned))
    }

    /// An object as the plan would have it.
    fn shown(&self, mut object: JsonMap, private: &Private) -> JsonMap {
        hooks::of(self.kind).for_each(|hook| hook.show(&mut object, self.change.planned, &mut private.clone()));
        object
    }

    fn view(&self, object: JsonMap, private: &Private) -> Value {
        (self.kind.flatten)(&self.shown(object, private))
    }

    /// Waits for the object and gives its state. It exists, so it goes into the state whatever else fails.
    async fn finish(&self, written: Written) -> Outcome<Stored> {
        let Written { address, sent, answer, mut private, is_noop, doubt } = written;
        let (block, planned) = (self.kind.schema.block, self.change.planned);
        private.origins = self.change.origins.clone();
        let [sent_object, stored] = [sent, answer.object.clone()].map(|object| self.shown(object, &private));
        let sent = (self.kind.flatten)(&sent_object);
        let (mut state, mut origins, mut diagnostics) =
            state_after_apply(block, planned, self.change.origins, &sent, &(self.kind.flatten)(&stored));
        if !is_noop && doubt.is_none() {
            observing(self.session, &stored, |stored| {
                admit(&self.kind.schema, &sent_object, stored, &state, &mut origins)
            });
        }
        self.name_cluster(&address, &mut diagnostics).await;
        diagnostics.extend(warnings(&address, &answer).into_iter().chain(doubt));
        if !is_noop && !diagnostics.iter().any(Diagnostic::is_error) {
            let mut waiter =
                Waiter::new(self.session, self.cluster, address.target(), answer.object, self.change.timeout);
            diagnostics.extend(hooks::wait(&mut waiter, &address, self.change).await.err());
            let latest = Json::Object(waiter.latest);
            private.job = job_expiry::history(&waiter.target, &latest);
            // What was unknown is taken from the object as the wait left it.
            (state, ..) = state_after_apply(
                block,
                planned,
                self.change.origins,
                &sent,
                &self.view(address.in_own_shape(into_map(latest)), &private),
            );
        }
        if self.kind.schema.typing == Typing::Legacy {
            fill_unknown_zeros(block, planned, &mut state);
        }
        state.set_at(&["id"], Value::String(address.id()));
        private.origins = origins;
        Outcome { value: Stored { state, private, identity: address.identity() }, diagnostics }
    }

    fn uid(&self) -> Option<&str> {
        self.change.prior.at(&["metadata", "uid"]).as_text()
    }
}

fn metadata<'a>(object: &'a JsonMap, key: &str) -> &'a Json {
    object.get("metadata").map_or(&Json::Null, |metadata| &metadata[key])
}
