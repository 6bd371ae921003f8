//! Create, update and delete.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use generated::kubernetes::Kind;
use http::Method;
use keelson_plugin::{Instance, Outcome};
use keelson_schema::{Diagnostic, Field, Json, JsonMap, Record, Shape, Value, merge, merge_patch, settle};
use serde_json::json;

use super::address::Address;
use super::cluster::{Answer, Cluster, Reason};
use super::hooks::{self, Change};
use super::private::Private;
use super::refusal::{failure, redact, refusals};
use super::session::Session;
use super::wait::Waiter;

/// For an operation that has no `timeouts` attribute.
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(20 * 60);

type Failure = Vec<Diagnostic>;

pub async fn apply(
    session: &Session,
    kind: &'static Kind,
    prior: Value,
    planned: Instance,
    config: &Value,
) -> Outcome<Instance> {
    let mut private = match Private::decode(&planned.private) {
        Ok(private) => private,
        Err(error) => return Outcome::failed(Instance { state: prior, ..planned }, error),
    };
    let record = private.planned.take().unwrap_or_default();
    let change = Change { prior: &prior, planned: &planned.state, config };
    let result = match session.cluster().await {
        Ok(cluster) => Writer { session, cluster, kind, change, record: &record }.apply(&private).await,
        Err(error) => Err(vec![error]),
    };
    let mut outcome = result.unwrap_or_else(|diagnostics| {
        let identity = Address::of_state(kind, &prior).map(|address| address.identity()).unwrap_or_default();
        Outcome { value: Instance { state: prior.clone(), private: private.encode(), identity }, diagnostics }
    });
    redact(&mut outcome.diagnostics, kind.schema.block, &[config, &prior]);
    outcome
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
    /// An error means that the object is as it was.
    async fn apply(&self, private: &Private) -> Result<Outcome<Instance>, Failure> {
        let Change { prior, planned, .. } = self.change;
        if prior.is_null() {
            return Ok(self.finish(self.create().await?, "create").await);
        }
        let address = Address::of_state(self.kind, prior).map_err(|error| vec![error])?;
        if planned.is_null() {
            return self.delete(&address).await.map_err(|error| vec![error]);
        }
        Ok(self.finish(self.update(address, private).await?, "update").await)
    }

    async fn create(&self) -> Result<Written, Failure> {
        let mut address = Address::planned(self.kind, self.change.planned).map_err(|error| vec![error])?;
        let (mut sent, mut private) = ((self.kind.expand)(self.change.planned, self.record), Private::default());
        hooks::lenses(self.kind).for_each(|lens| lens.close(&mut sent, self.change, &mut private));
        let answer = self
            .cluster
            .create(address.collection(), &sent)
            .await
            .map_err(|error| refusals("create", &address, &error))?;
        address.name = metadata(&answer.object, "name").as_str().unwrap_or(&address.name).to_owned();
        Ok(Written { address, sent, answer, private, is_noop: false })
    }

    async fn update(&self, address: Address, private: &Private) -> Result<Written, Failure> {
        let Change { prior, planned, .. } = self.change;
        // Controllers write status all the time, so losing the race is ordinary.
        let mut delays = ExponentialBuilder::new()
            .with_min_delay(Duration::from_millis(10))
            .with_max_delay(Duration::from_secs(1))
            .with_max_times(20)
            .with_jitter()
            .build();
        loop {
            let live = self
                .cluster
                .get(address.collection(), &address.name)
                .await
                .map_err(|error| vec![failure("update", &address, &error)])?;
            let Some(live) = live.filter(|live| self.uid().is_none_or(|uid| metadata(live, "uid") == uid)) else {
                let detail = "It has been deleted or replaced since the plan was made. Plan again.";
                return Err(vec![Diagnostic::error(format!("Cannot update {address}"), detail)]);
            };
            let (mut sent, mut private) = (live.clone(), private.clone());
            hooks::lenses(self.kind).for_each(|lens| lens.open(&mut sent, prior));
            merge(self.kind.schema.block, prior, planned, self.record, &mut sent);
            hooks::lenses(self.kind).for_each(|lens| lens.close(&mut sent, self.change, &mut private));
            let mut patch = merge_patch(&live, &sent);
            if patch.is_empty() {
                return Ok(Written {
                    address,
                    sent,
                    answer: Answer { object: live, warnings: Vec::new() },
                    private,
                    is_noop: true,
                });
            }
            if let Json::Object(guard) = patch.entry("metadata").or_insert_with(|| json!({})) {
                guard.insert("resourceVersion".to_owned(), metadata(&live, "resourceVersion").clone());
            }
            match (self.cluster.merge_patch(address.collection(), &address.name, &patch).await, delays.next()) {
                (Ok(answer), _) => return Ok(Written { address, sent, answer, private, is_noop: false }),
                (Err(error), Some(delay)) if error.is(&Reason::Conflict) && !self.session.stop.is_cancelled() => {
                    tokio::time::sleep(delay).await
                }
                (Err(error), _) => return Err(refusals("update", &address, &error)),
            }
        }
    }

    /// From here on the object exists, so it goes into the state whatever else fails.
    async fn finish(&self, written: Written, operation: &str) -> Outcome<Instance> {
        let Written { address, sent, answer, mut private, is_noop } = written;
        let (block, planned) = (self.kind.schema.block, self.change.planned);
        private.record = self.record.clone();
        let view = |mut object: JsonMap| {
            hooks::lenses(self.kind).for_each(|lens| lens.show(&mut object, planned, &mut private.clone()));
            (self.kind.flatten)(&object)
        };
        let sent = view(sent);
        let (mut state, record, mut diagnostics) =
            settle(block, planned, self.record, &sent, &view(answer.object.clone()));
        diagnostics.extend(
            answer
                .warnings
                .iter()
                .map(|warning| Diagnostic::warning(format!("The server warns about {address}"), warning)),
        );
        if !is_noop && !diagnostics.iter().any(Diagnostic::is_error) {
            let mut waiter = Waiter::new(
                self.session,
                self.cluster,
                &address,
                answer.object,
                operation,
                self.timeout(operation, planned),
            );
            diagnostics.extend(hooks::wait(&mut waiter, self.change).await.err());
            // What was unknown is taken from the object as the wait left it.
            (state, ..) = settle(block, planned, self.record, &sent, &view(waiter.latest));
        }
        state.set_at(&["id"], Value::String(address.id()));
        private.record = record;
        Outcome { value: Instance { state, private: private.encode(), identity: address.identity() }, diagnostics }
    }

    async fn delete(&self, address: &Address) -> Result<Outcome<Instance>, Diagnostic> {
        let options = JsonMap::from_iter([
            ("propagationPolicy".to_owned(), hooks::propagation(self.kind).into()),
            ("preconditions".to_owned(), json!({ "uid": self.uid() })),
        ]);
        let answer = match self
            .cluster
            .call(Method::DELETE, &address.collection().url(Some(&address.name), &[]), Some(&options))
            .await
        {
            Ok(answer) => answer,
            Err(error) if error.proves_absence(&address.name) => return Ok(Outcome::default()),
            Err(error) if error.is(&Reason::Conflict) && self.is_replaced(address).await => {
                let detail =
                    "The object in the state is gone. Another has been created under its name since the plan was made.";
                return Ok(Outcome {
                    value: Instance::default(),
                    diagnostics: vec![Diagnostic::warning(format!("Left {address} alone"), detail)],
                });
            }
            Err(error) => return Err(failure("delete", address, &error)),
        };
        // An object that went at once is answered for with a Status.
        if answer.object.get("kind").is_none_or(|kind| kind != "Status") {
            let timeout = self.timeout("delete", self.change.prior);
            Waiter::new(self.session, self.cluster, address, answer.object, "delete", timeout).until_gone().await?;
        }
        Ok(Outcome::default())
    }

    async fn is_replaced(&self, address: &Address) -> bool {
        let live = self.cluster.get(address.collection(), &address.name).await;
        live.is_ok_and(|live| live.is_none_or(|live| self.uid().is_some_and(|uid| metadata(&live, "uid") != uid)))
    }

    fn uid(&self) -> Option<&str> {
        self.change.prior.at(&["metadata", "uid"]).as_text()
    }

    fn timeout(&self, operation: &str, state: &Value) -> Duration {
        let declared = timeout_field(self.kind, operation).map(Field::default_value);
        let parse = |value: &Value| humantime::parse_duration(value.as_str()?).ok();
        parse(state.at(&["timeouts", operation])).or_else(|| parse(&declared?)).unwrap_or(DEFAULT_TIMEOUT)
    }
}

fn metadata<'a>(object: &'a JsonMap, key: &str) -> &'a Json {
    object.get("metadata").map_or(&Json::Null, |metadata| &metadata[key])
}

pub fn timeout_field(kind: &Kind, operation: &str) -> Option<&'static Field> {
    let Shape::Nested(timeouts) = kind.schema.block.field("timeouts")?.shape else { return None };
    timeouts.block.field(operation)
}
