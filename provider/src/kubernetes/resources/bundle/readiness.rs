//! Follows which of a bundle's objects are ready, and waits for the others.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use keelson_schema::{Diagnostic, Json};

use super::context::Context;
use super::lookup::{self, Lookup, Proof};

use super::steps::Step;
use crate::kubernetes::engine::ready::{Waiter, is_ready, is_unanswered, wait_for_all};
use crate::kubernetes::object::Live;

/// How long an operator gets to give a new object its first status, once all else is ready. There may be no operator.
const FIRST_STATUS: Duration = Duration::from_secs(10);
const POLL: Duration = Duration::from_millis(500);
/// How long an object that was seen ready is taken to stay so.
const STAYS_READY: Duration = Duration::from_secs(1);

/// The objects whose readiness counts, by key.
pub struct ReadinessTracker<'a> {
    context: Context<'a>,
    /// The bundle's name.
    bundle: &'a str,
    objects: BTreeMap<&'a str, Followed<'a>>,
}

/// An object whose readiness counts, as it was last seen.
struct Followed<'a> {
    step: &'a Step<'a>,
    live: Live,
    status: Status,
}

#[derive(Clone, Copy, PartialEq)]
enum Status {
    /// The object was ready at this time.
    Ready(Instant),
    Unready,
    /// The object is new, and its operator has not said anything about it yet.
    Unanswered,
}

impl<'a> ReadinessTracker<'a> {
    pub fn new(context: Context<'a>, bundle: &'a str) -> Self {
        ReadinessTracker { context, bundle, objects: BTreeMap::new() }
    }

    /// Notes how an object is now. `is_new` says that this apply has created it.
    pub async fn note(&mut self, step: &'a Step<'a>, live: Live, is_new: bool) {
        let cluster = self.context.cluster;
        let status = if !is_ready(cluster, &live).await {
            Status::Unready
        } else if is_new && is_unanswered(cluster, &live).await {
            Status::Unanswered
        } else if live.target.is_definition() || (live.target.is_in_built_in_group() && live.object["status"].is_null())
        {
            // A CRD stays established, and a kind without a status cannot stop being ready.
            return;
        } else {
            Status::Ready(Instant::now())
        };
        self.objects.insert(&step.wanted.key, Followed { step, live, status });
    }

    /// Gives the keys of the objects that are not ready.
    pub fn unready(&self) -> impl Iterator<Item = &'a str> {
        self.objects.iter().filter(|(_, object)| object.status == Status::Unready).map(|(key, _)| *key)
    }

    /// Waits until the objects that `is_awaited` picks are all ready at once.
    pub async fn wait(&mut self, is_awaited: impl Fn(&str) -> bool + Sync) -> Result<(), Vec<Diagnostic>> {
        loop {
            self.wait_for_unready(&is_awaited).await?;
            self.wait_for_first_status(&is_awaited).await;

            // One may have stalled while we waited for another.
            let is_old = |status| matches!(status, Status::Ready(seen) if seen.elapsed() > STAYS_READY);
            self.look_again(self.keys(&is_awaited, is_old)).await;
            if !self.unready().any(&is_awaited) {
                return self.context.check_not_interrupted().map_err(|error| vec![error]);
            }
        }
    }

    async fn wait_for_unready(&mut self, is_awaited: &impl Fn(&str) -> bool) -> Result<(), Vec<Diagnostic>> {
        let Context { session, cluster, timeout, started } = self.context;
        let keys = self.keys(is_awaited, |status| status == Status::Unready);
        let awaited = keys.iter().filter_map(|key| self.objects.get(key)).collect();
        let (ready, errors) = wait_for_all(awaited, |Followed { step, live, .. }: &Followed<'a>| async move {
            let mut waiter =
                Waiter::new(session, cluster, live.target.clone(), live.object.clone(), timeout).since(started);
            step.wanted.document.with_redaction(&Json::Null, waiter.until_ready("become ready")).await?;
            Ok((step.wanted.key.as_str(), Instant::now()))
        })
        .await;

        for (key, seen) in ready {
            self.objects.entry(key).and_modify(|object| object.status = Status::Ready(seen));
        }
        if errors.is_empty() { Ok(()) } else { Err(errors) }
    }

    /// Gives operators a moment to answer. An object that is still without a status then counts as ready.
    async fn wait_for_first_status(&mut self, is_awaited: &impl Fn(&str) -> bool) {
        let Context { session, timeout, started, .. } = self.context;
        let deadline = Instant::now() + FIRST_STATUS.min(timeout.duration.saturating_sub(started.elapsed()));
        loop {
            let unanswered = self.keys(is_awaited, |status| status == Status::Unanswered);
            if unanswered.is_empty() {
                return;
            }
            if Instant::now() >= deadline || !session.pause(POLL).await {
                for key in unanswered {
                    self.objects.entry(key).and_modify(|object| object.status = Status::Ready(Instant::now()));
                }
                return;
            }
            self.look_again(unanswered).await;
        }
    }

    /// Reads these objects again. One that is gone, as a Job may be that has finished, or cannot be read stays as it was.
    async fn look_again(&mut self, keys: Vec<&'a str>) {
        let references: Vec<_> =
            keys.iter().filter_map(|key| Some(&self.objects.get(key)?.live.target.reference)).collect();
        let lookups = lookup::read(self.context.cluster, &references, self.bundle, Proof::Read).await;
        for (key, lookup) in keys.into_iter().zip(lookups) {
            if let Some(Followed { step, status, .. }) = self.objects.get(key)
                && let Lookup::Present(live) = lookup
            {
                self.note(step, live, *status == Status::Unanswered).await;
            }
        }
    }

    fn keys(&self, is_awaited: &impl Fn(&str) -> bool, has_status: impl Fn(Status) -> bool) -> Vec<&'a str> {
        let picked = self.objects.iter().filter(|(key, object)| is_awaited(key) && has_status(object.status));
        picked.map(|(key, _)| *key).collect()
    }
}
