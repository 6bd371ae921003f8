//! Create, update and delete.

mod support;

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use generated::kubernetes::Kind;
use keelson_plugin::{Instance, Outcome};
use keelson_schema::{
    Diagnostic, Field, Json, JsonMap, Origins, Shape, Typing, Value, admit, apply_merge_patch, fill_unknown_zeros,
    merge, merge_patch, put_at, state_after_apply, take_at,
};

use super::address::Address;
use super::cluster::{Answer, ApiError, Cluster, Reason};
use super::creation::{Created, generated_name, is_taken, recover};
use super::handle::Handle;
use super::hooks::{self, Change, Life};
use super::managers::FIELD_MANAGER;
use super::read::observing;
use super::refusal::{failure, refusals, replaced_since_plan, warnings};
use super::route::{Request, Run};
use super::session::Session;
use super::stateful_set::{Remake, TEMPLATES, templates};
use super::wait::{Limit, Waiter};
use super::{delete, expiry};
use crate::json::into_map;
use crate::private::Private;

/// For an operation that has no `timeouts` attribute.
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(20 * 60);

/// How many generated names may turn out taken.
const MOST_NAMES: usize = 8;

pub type Failure = Vec<Diagnostic>;

/// An error means that the object is as it was.
pub async fn apply(
    session: &Session,
    kind: &'static Kind,
    change: Change<'_>,
    origins: &Origins,
    private: &Private,
) -> Result<Outcome<Instance>, Failure> {
    let cluster = session.cluster().await.map_err(|error| vec![error])?;
    let mut planned = change.planned.clone();
    hooks::lenses(kind).for_each(|lens| lens.decide(&mut planned, change.config));
    Writer { session, cluster, kind, change: Change { planned: &planned, ..change }, origins }.apply(private).await
}

struct Writer<'a> {
    session: &'a Session,
    cluster: &'a Cluster,
    kind: &'static Kind,
    change: Change<'a>,
    origins: &'a Origins,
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

impl Writer<'_> {
    async fn apply(&self, private: &Private) -> Result<Outcome<Instance>, Failure> {
        let Change { prior, planned, .. } = self.change;
        if prior.is_null() {
            let address = Address::planned(self.kind, planned).map_err(|error| vec![error])?;
            let written = if hooks::life(self.kind) == Life::Adopted {
                self.adopt(address).await
            } else {
                self.create(address).await
            };
            return Ok(self.finish(written?, "create").await);
        }
        let address = Address::of_state(self.kind, prior).map_err(|error| vec![error])?;
        if planned.is_null() {
            return self.delete(address).await.map_err(|error| vec![error]);
        }
        if hooks::life(self.kind) == Life::Issued || private.job.as_ref().is_some_and(|job| job.has_expired) {
            // There is no object to update.
            let (state, origins, _) = state_after_apply(self.kind.schema.block, planned, self.origins, prior, prior);
            return Ok(Outcome::of(Instance {
                state,
                private: private.with_origins(origins).encode(),
                identity: address.identity(),
            }));
        }
        Ok(self.finish(self.update(address.pinned_by(planned), private).await?, "update").await)
    }

    async fn create(&self, mut address: Address) -> Result<Written, Failure> {
        let (mut sent, mut private) = ((self.kind.expand)(self.change.planned, self.origins), Private::default());
        hooks::lenses(self.kind).for_each(|lens| lens.close(&mut sent, self.change, &mut private));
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
        let failed = |error| vec![failure("create", address, &error)];
        if !is_generated && !address.name.is_empty() && is_taken(self.cluster, &target).await.map_err(failed)? {
            return Err(vec![address.already_exists()]);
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

    async fn adopt(&self, address: Address) -> Result<Written, Failure> {
        let address = Address { name: hooks::DEFAULT_ACCOUNT.to_owned(), ..address };
        let limit = limit(self.kind, "create", self.change.planned);
        let waiter = Waiter::new(self.session, self.cluster, address.target(), JsonMap::new(), limit);
        waiter.until_exists("appear", address.collection(), &address.name).await.map_err(|error| vec![error])?;
        self.update(address, &Private::default()).await
    }

    async fn update(&self, mut address: Address, private: &Private) -> Result<Written, Failure> {
        let Change { prior, planned, .. } = self.change;
        let (mut delays, mut doubted, mut uid) = (conflict_delays(), None, self.uid().map(str::to_owned));
        loop {
            let live = address.get(self.cluster).await.map_err(|error| vec![failure("update", &address, &error)])?;
            let Some(live) = live.filter(|live| uid.as_ref().is_none_or(|uid| metadata(live, "uid") == uid)) else {
                return Err(vec![replaced_since_plan("update", &address)]);
            };
            let (mut sent, mut private) = (live.clone(), private.clone());
            if let Some((patch, after)) = &doubted {
                // The object may have the change already, and merging the plan into it again could double a list's item.
                apply_merge_patch(&mut sent, patch);
                private.clone_from(after);
            } else {
                hooks::lenses(self.kind).for_each(|lens| lens.open(&mut sent, prior));
                merge(self.kind.schema.block, prior, planned, self.origins, &mut sent);
                hooks::lenses(self.kind).for_each(|lens| lens.close(&mut sent, self.change, &mut private));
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
            match (address.attempt(self.cluster, request, Run::Real).await, delays.next()) {
                (Ok(answer), _) => return Ok(Written { address, sent, answer, private, is_noop: false, doubt: None }),
                (Err(error), Some(delay)) if error.is(&Reason::Conflict) && !self.session.stop.is_cancelled() => {
                    if error.is_in_doubt() {
                        doubted.get_or_insert_with(|| (merge_patch(&live, &sent), private));
                    }
                    tokio::time::sleep(delay).await
                }
                (Err(error), _) => return Err(refusals("update", &address, &error)),
            }
        }
    }

    /// Gives the new uid, if the update is one of a StatefulSet's claim templates.
    async fn remake(&self, address: &Address, live: &JsonMap, sent: &JsonMap) -> Result<Option<String>, Failure> {
        let Change { prior, planned, .. } = self.change;
        if prior.is_null() || !Handle::Kind(self.kind).plans_new_uid(prior, planned) {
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
        let (target, limit) = (&address.target(), limit(self.kind, "update", planned));
        let remake = Remake { session: self.session, cluster: self.cluster, target, manager: FIELD_MANAGER, limit };
        let made = remake.run(&old, &new).await.map_err(|error| vec![error])?;
        Ok(made["metadata"]["uid"].as_str().map(str::to_owned))
    }

    /// An object as the plan would have it.
    fn shown(&self, mut object: JsonMap, private: &Private) -> JsonMap {
        hooks::lenses(self.kind).for_each(|lens| lens.show(&mut object, self.change.planned, &mut private.clone()));
        object
    }

    fn view(&self, object: JsonMap, private: &Private) -> Value {
        (self.kind.flatten)(&self.shown(object, private))
    }

    /// From here on the object exists, so it goes into the state whatever else fails.
    async fn finish(&self, written: Written, operation: &'static str) -> Outcome<Instance> {
        let Written { address, sent, answer, mut private, is_noop, doubt } = written;
        let (block, planned) = (self.kind.schema.block, self.change.planned);
        private.origins = self.origins.clone();
        let [sent_object, stored] = [sent, answer.object.clone()].map(|object| self.shown(object, &private));
        let sent = (self.kind.flatten)(&sent_object);
        let (mut state, mut origins, mut diagnostics) =
            state_after_apply(block, planned, self.origins, &sent, &(self.kind.flatten)(&stored));
        if !is_noop && doubt.is_none() {
            observing(self.session, &stored, |stored| {
                admit(&self.kind.schema, &sent_object, stored, &state, &mut origins)
            });
        }
        self.name_cluster(&address, &mut diagnostics).await;
        diagnostics.extend(warnings(&address, &answer).into_iter().chain(doubt));
        if !is_noop && !diagnostics.iter().any(Diagnostic::is_error) {
            let limit = limit(self.kind, operation, planned);
            let mut waiter = Waiter::new(self.session, self.cluster, address.target(), answer.object, limit);
            diagnostics.extend(hooks::wait(&mut waiter, &address, self.change).await.err());
            let latest = Json::Object(waiter.latest);
            private.job = expiry::history(&waiter.target, &latest);
            // What was unknown is taken from the object as the wait left it.
            (state, ..) = state_after_apply(
                block,
                planned,
                self.origins,
                &sent,
                &self.view(address.in_own_shape(into_map(latest)), &private),
            );
        }
        if self.kind.schema.typing == Typing::Legacy {
            fill_unknown_zeros(block, planned, &mut state);
        }
        state.set_at(&["id"], Value::String(address.id()));
        private.origins = origins;
        Outcome { value: Instance { state, private: private.encode(), identity: address.identity() }, diagnostics }
    }

    async fn delete(&self, mut address: Address) -> Result<Outcome<Instance>, Diagnostic> {
        let options = delete::options(self.uid(), hooks::propagation(self.kind));
        let limit = limit(self.kind, "delete", self.change.prior);
        delete::await_release(self.session, self.cluster, &address.target(), limit).await?;
        let answer = address.send(self.cluster, Request::Delete { options: &options }).await;
        let warning = delete::conclude(self.session, self.cluster, address.target(), self.uid(), answer, limit).await?;
        Ok(Outcome { value: Instance::default(), diagnostics: warning.into_iter().collect() })
    }

    fn uid(&self) -> Option<&str> {
        self.change.prior.at(&["metadata", "uid"]).as_text()
    }
}

pub fn limit(kind: &Kind, operation: &'static str, state: &Value) -> Limit {
    let declared = timeout_field(kind, operation).map(Field::default_value);
    let parse = |value: &Value| humantime::parse_duration(value.as_str()?).ok();
    let duration = parse(state.at(&["timeouts", operation])).or_else(|| parse(declared.as_ref()?));
    Limit { operation, duration: duration.unwrap_or(DEFAULT_TIMEOUT), can_be_raised: declared.is_some() }
}

/// Controllers write status all the time, so losing the race for an object is ordinary.
pub fn conflict_delays() -> impl Iterator<Item = Duration> {
    ExponentialBuilder::new()
        .with_min_delay(Duration::from_millis(10))
        .with_max_delay(Duration::from_secs(1))
        .with_max_times(20)
        .with_jitter()
        .build()
}

fn metadata<'a>(object: &'a JsonMap, key: &str) -> &'a Json {
    object.get("metadata").map_or(&Json::Null, |metadata| &metadata[key])
}

fn timeout_field(kind: &Kind, operation: &str) -> Option<&'static Field> {
    let Shape::Nested(timeouts) = kind.schema.block.field("timeouts")?.shape else { return None };
    timeouts.block.field(operation)
}
