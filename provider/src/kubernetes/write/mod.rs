//! Create, update and delete.

mod support;

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use generated::kubernetes::Kind;
use keelson_plugin::{Instance, Outcome};
use keelson_schema::{Diagnostic, Field, Json, JsonMap, Record, Shape, Value, merge, settle};

use super::address::Address;
use super::cluster::{Answer, Cluster, Reason};
use super::delete;
use super::hooks::{self, Change, Life};
use super::refusal::{failure, refusals, replaced_since_plan, warnings};
use super::route::{Request, Run};
use super::session::Session;
use super::wait::{Limit, Waiter};
use crate::private::Private;

/// For an operation that has no `timeouts` attribute.
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(20 * 60);

pub type Failure = Vec<Diagnostic>;

/// An error means that the object is as it was.
pub async fn apply(
    session: &Session,
    kind: &'static Kind,
    change: Change<'_>,
    record: &Record,
    private: &Private,
) -> Result<Outcome<Instance>, Failure> {
    let cluster = session.cluster().await.map_err(|error| vec![error])?;
    Writer { session, cluster, kind, change, record }.apply(private).await
}

struct Writer<'a> {
    session: &'a Session,
    cluster: &'a Cluster,
    kind: &'static Kind,
    change: Change<'a>,
    record: &'a Record,
}

/// A write that the server has accepted.
struct Written {
    address: Address,
    sent: JsonMap,
    answer: Answer,
    private: Private,
    /// Only attributes that steer the provider changed.
    is_noop: bool,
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
        if hooks::life(self.kind) == Life::Issued {
            // Every change that the API would see is a replacement.
            let (state, record, _) = settle(self.kind.schema.block, planned, self.record, prior, prior);
            return Ok(Outcome::of(Instance {
                state,
                private: private.with_record(record).encode(),
                identity: address.identity(),
            }));
        }
        Ok(self.finish(self.update(address.pinned_by(planned), private).await?, "update").await)
    }

    async fn create(&self, mut address: Address) -> Result<Written, Failure> {
        let (mut sent, mut private) = ((self.kind.expand)(self.change.planned, self.record), Private::default());
        hooks::lenses(self.kind).for_each(|lens| lens.close(&mut sent, self.change, &mut private));
        address.skip_unserved(self.cluster).await;
        let answer = loop {
            self.check_support(&address, Request::Create(&sent), &sent).await?;
            match address.attempt(self.cluster, Request::Create(&sent), Run::Real).await {
                Ok(answer) => break answer,
                Err(error) => {
                    address.reroute(self.cluster, error).await.map_err(|error| refusals("create", &address, &error))?
                }
            }
        };
        address.name = metadata(&answer.object, "name").as_str().unwrap_or(&address.name).to_owned();
        Ok(Written { address, sent, answer, private, is_noop: false })
    }

    async fn adopt(&self, address: Address) -> Result<Written, Failure> {
        let address = Address { name: hooks::DEFAULT_ACCOUNT.to_owned(), ..address };
        let limit = self.limit("create", self.change.planned);
        let waiter = Waiter::new(self.session, self.cluster, address.target(), JsonMap::new(), limit);
        waiter.until_exists("appear", address.collection(), &address.name).await.map_err(|error| vec![error])?;
        self.update(address, &Private::default()).await
    }

    async fn update(&self, mut address: Address, private: &Private) -> Result<Written, Failure> {
        let Change { prior, planned, .. } = self.change;
        let mut delays = conflict_delays();
        loop {
            let live = address.get(self.cluster).await.map_err(|error| vec![failure("update", &address, &error)])?;
            let Some(live) = live.filter(|live| self.uid().is_none_or(|uid| metadata(live, "uid") == uid)) else {
                return Err(vec![replaced_since_plan(&address)]);
            };
            let (mut sent, mut private) = (live.clone(), private.clone());
            hooks::lenses(self.kind).for_each(|lens| lens.open(&mut sent, prior));
            merge(self.kind.schema.block, prior, planned, self.record, &mut sent);
            hooks::lenses(self.kind).for_each(|lens| lens.close(&mut sent, self.change, &mut private));
            if sent == live {
                let answer = Answer { object: live, warnings: Vec::new() };
                return Ok(Written { address, sent, answer, private, is_noop: true });
            }
            let request = Request::Update { live: &live, wanted: &sent };
            self.check_support(&address, request, &sent).await?;
            match (address.attempt(self.cluster, request, Run::Real).await, delays.next()) {
                (Ok(answer), _) => return Ok(Written { address, sent, answer, private, is_noop: false }),
                (Err(error), Some(delay)) if error.is(&Reason::Conflict) && !self.session.stop.is_cancelled() => {
                    tokio::time::sleep(delay).await
                }
                (Err(error), _) => return Err(refusals("update", &address, &error)),
            }
        }
    }

    /// An object as the plan would have it.
    fn view(&self, mut object: JsonMap, private: &Private) -> Value {
        hooks::lenses(self.kind).for_each(|lens| lens.show(&mut object, self.change.planned, &mut private.clone()));
        (self.kind.flatten)(&object)
    }

    /// From here on the object exists, so it goes into the state whatever else fails.
    async fn finish(&self, written: Written, operation: &'static str) -> Outcome<Instance> {
        let Written { address, sent, answer, mut private, is_noop } = written;
        let (block, planned) = (self.kind.schema.block, self.change.planned);
        private.record = self.record.clone();
        let view = |object| self.view(object, &private);
        let sent = view(sent);
        let (mut state, record, mut diagnostics) =
            settle(block, planned, self.record, &sent, &view(answer.object.clone()));
        self.name_cluster(&address, &mut diagnostics).await;
        diagnostics.extend(warnings(&address, &answer));
        if !is_noop && !diagnostics.iter().any(Diagnostic::is_error) {
            let limit = self.limit(operation, planned);
            let mut waiter = Waiter::new(self.session, self.cluster, address.target(), answer.object, limit);
            diagnostics.extend(hooks::wait(&mut waiter, &address, self.change).await.err());
            // What was unknown is taken from the object as the wait left it.
            (state, ..) = settle(block, planned, self.record, &sent, &view(address.in_own_shape(waiter.latest)));
        }
        state.set_at(&["id"], Value::String(address.id()));
        private.record = record;
        Outcome { value: Instance { state, private: private.encode(), identity: address.identity() }, diagnostics }
    }

    async fn delete(&self, mut address: Address) -> Result<Outcome<Instance>, Diagnostic> {
        let options = delete::options(self.uid(), hooks::propagation(self.kind));
        let answer = address.send(self.cluster, Request::Delete { options: &options }).await;
        let limit = self.limit("delete", self.change.prior);
        let warning = delete::conclude(self.session, self.cluster, address.target(), self.uid(), answer, limit).await?;
        Ok(Outcome { value: Instance::default(), diagnostics: warning.into_iter().collect() })
    }

    fn uid(&self) -> Option<&str> {
        self.change.prior.at(&["metadata", "uid"]).as_text()
    }

    fn limit(&self, operation: &'static str, state: &Value) -> Limit {
        let declared = timeout_field(self.kind, operation).map(Field::default_value);
        let parse = |value: &Value| humantime::parse_duration(value.as_str()?).ok();
        let duration = parse(state.at(&["timeouts", operation])).or_else(|| parse(declared.as_ref()?));
        Limit { operation, duration: duration.unwrap_or(DEFAULT_TIMEOUT), can_be_raised: declared.is_some() }
    }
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
