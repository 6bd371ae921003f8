//! Deletes the objects that leave a bundle, last wave first, and lets go of those that are spared.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use http::Method;
use keelson_schema::{Diagnostic, Json, put_at};

use super::fate::{Fates, Leaver, Verdict};
use super::inventory::Inventory;
use super::live::{self, Live, Sight};
use super::marks::{self, Marks};
use super::parallel::for_each;
use super::roster::Roster;
use super::settings::Settings;
use crate::common::json::members;
use crate::common::{Change, Deleted, Failure, Timeout};
use crate::kubernetes::client::{Cluster, Payload};
use crate::kubernetes::object::failure_on;
use crate::kubernetes::session::Session;
use crate::kubernetes::write::{
    ConflictRetry, ObjectWriter, Propagation, Run, await_release, conclude_delete, delete_options,
};

/// The requests of one apply that take objects away from a bundle.
#[derive(Clone, Copy)]
pub struct Remover<'a> {
    pub session: &'a Session,
    pub cluster: &'a Cluster,
    pub timeout: Timeout,
    pub started: Instant,
}

pub async fn destroy(session: &Session, change: Change<'_>) -> Deleted {
    // Terraform is replacing the bundle, and the create that follows takes its objects over.
    if change.pending.has_successor {
        // If that is sure to fail, the bundle had better stay in the state.
        return if change.pending.refusals.is_empty() { Ok(Vec::new()) } else { Err(Failure(change.pending.errors())) };
    }
    let (cluster, settings) = (session.cluster().await?, Settings::of(change.prior));
    let mut roster = Roster::of(change.prior, change.private);
    let remover = Remover { session, cluster, timeout: change.timeout, started: Instant::now() };
    let fates = Fates::decide(session, cluster, (&roster, settings), |_| true, &[]).await?;
    let diagnostics = remover.run(fates, &mut roster).await;
    if diagnostics.iter().any(Diagnostic::is_error) {
        return Err(Failure(diagnostics));
    }
    // A rename that failed may have left two.
    let own = roster.ledger.inventory.as_ref().map(|_| (settings.namespace.to_owned(), settings.name.to_owned()));
    for (namespace, name) in roster.ledger.inventory.iter().chain(&own).collect::<BTreeSet<_>>() {
        let marks = Marks { name, token: &roster.ledger.token };
        Inventory { cluster, namespace, marks }.delete(session, change.timeout).await?;
    }
    Ok(diagnostics)
}

impl Remover<'_> {
    /// Carries out the fates, and takes each object that is dealt with off the roster. A failure ends it after its wave.
    pub async fn run(self, mut fates: Fates<'_>, roster: &mut Roster) -> Vec<Diagnostic> {
        fates.lost.iter().for_each(|key| roster.remove(key));
        let mut waves = BTreeMap::<_, Vec<Leaver>>::new();
        std::mem::take(&mut fates.doomed).into_iter().for_each(|each| waves.entry(each.wave).or_default().push(each));
        for wave in waves.into_values().rev() {
            let mut doomed = Vec::new();
            // As late as can be, so that nothing that was put there meanwhile goes with a Namespace.
            for leaver in wave {
                match fates.judge_holder(&leaver.live).await {
                    Verdict::Delete(_) => doomed.push(leaver),
                    Verdict::Spare(reason) => fates.spare(leaver, reason),
                }
            }
            let results = for_each(doomed.iter().collect(), |leaver| self.delete(&leaver.live)).await;
            let errors = settle(doomed.iter().zip(results), roster);
            if !errors.is_empty() {
                return errors;
            }
        }
        let spared: Vec<&Leaver> = fates.spared.iter().map(|(leaver, _)| leaver).collect();
        let results = for_each(spared.clone(), |leaver| relabel(self.cluster, &leaver.live, None)).await;
        let mut diagnostics = settle(spared.into_iter().zip(results), roster);
        if diagnostics.is_empty() && !fates.spared.is_empty() {
            let detail = format!("{}\nThey are no longer the bundle's. To remove one, use kubectl.", fates.reasons());
            diagnostics.push(Diagnostic::warning("Some of the bundle's objects stay in the cluster", detail));
        }
        diagnostics
    }

    /// Deletes an object, unless another bundle takes it first, and waits until it is gone.
    pub async fn delete(self, first: &Live) -> Result<(), Diagnostic> {
        let Remover { session, cluster, timeout, started } = self;
        let (target, mut live, mut retry) = (&first.target, first.clone(), ConflictRetry::new(cluster));
        if session.stop.is_cancelled() {
            return Err(interrupted());
        }
        let left = timeout.duration.saturating_sub(Duration::from_secs(started.elapsed().as_secs()));
        let timeout = Timeout { duration: left, ..timeout };
        await_release(session, cluster, target, timeout).await?;
        loop {
            let mut options = Json::Object(delete_options(Some(first.uid()), Propagation::Background));
            put_at(&mut options, "/preconditions/resourceVersion", live.object["metadata"]["resourceVersion"].clone());
            let url = target.collection().url(Some(&target.name), &[]);
            match cluster.call(Method::DELETE, &url, Payload::Object(members(&options))).await {
                Err(error) if retry.again(&error).await => {}
                answer => {
                    return conclude_delete(session, cluster, target.clone(), Some(first.uid()), answer, timeout)
                        .await
                        .map(drop);
                }
            }
            let Some(now) = still_ours(cluster, first).await? else { return Ok(()) };
            live = now;
        }
    }
}

pub fn interrupted() -> Diagnostic {
    Diagnostic::error("Interrupted", "All that was written is in the state, and the next apply goes on from there.")
}

fn settle<'a>(
    results: impl Iterator<Item = (&'a Leaver, Result<(), Diagnostic>)>,
    roster: &mut Roster,
) -> Vec<Diagnostic> {
    results.filter_map(|(leaver, result)| result.map(|()| roster.remove(&leaver.key)).err()).collect()
}

/// Gives an object other marks, or none, unless another bundle takes it first.
pub async fn relabel(cluster: &Cluster, first: &Live, marks: Option<Marks<'_>>) -> Result<(), Diagnostic> {
    let (manager, mut live, mut retry) =
        (Marks::of(&first.object).manager(), first.clone(), ConflictRetry::new(cluster));
    loop {
        let patch = marks::patch(&live.object, marks);
        match ObjectWriter::new(cluster, &first.target, &manager).merge_patch(&patch, Run::Real).await {
            Err(error) if retry.again(&error).await => {}
            Err(error) if !error.proves_absence(&first.target.name) => {
                return Err(failure_on("relabel", &first.target, &error));
            }
            _ => return Ok(()),
        }
        let Some(now) = still_ours(cluster, first).await? else { return Ok(()) };
        live = now;
    }
}

/// The object as it is now, if it is the same one with the same token.
async fn still_ours(cluster: &Cluster, first: &Live) -> Result<Option<Live>, Diagnostic> {
    match live::by_name(cluster, first.target.clone()).await {
        Sight::Present(now) if now.uid() == first.uid() && now.bears(Marks::of(&first.object).token) => Ok(Some(now)),
        Sight::Failed(error) => Err(error),
        _ => Ok(None),
    }
}
