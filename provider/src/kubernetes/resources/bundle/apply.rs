//! Creates or updates a bundle: checks the source against the plan, installs it, and prunes.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, Value};

use super::fate::Fates;
use super::install::Installer;
use super::inventory::{Entries, Inventory, Stray};
use super::live::Sight;
use super::marks::{Marks, fresh_token};
use super::parallel::for_each;
use super::placement::{self, Wanted};
use super::removal::{Remover, relabel};
use super::roster::Roster;
use super::settings::Settings;
use super::source;
use super::steps::{Step, Survey};
use crate::common::bundle_ledger::BundleLedger;
use crate::common::{Applied, Change, Failure};
use crate::kubernetes::client::Cluster;
use crate::kubernetes::object::failure_on;
use crate::kubernetes::safeguards::in_brief;
use crate::kubernetes::session::Session;

/// How long a CRD that something else installs gets to appear, unless the configuration has a timeout.
const GRACE: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_millis(500);

pub async fn apply(session: &Session, change: Change<'_>) -> Applied {
    let (cluster, settings, started) = (session.cluster().await?, Settings::of(change.planned), Instant::now());
    let mut before = Roster::of(change.prior, change.private);
    let wanted = wanted(session, cluster, change, &before.ledger).await?;
    let token = &Some(before.ledger.token.clone()).filter(|token| !token.is_empty()).unwrap_or_else(fresh_token);
    let (marks, namespace) = (Marks { name: settings.name, token }, settings.namespace);
    let inventory = Inventory { cluster, namespace, marks };
    // A predecessor's objects are this bundle's from here on, even if it fails before it gets to them.
    let mut strays = if change.prior.is_null() { inventory.strays(|_| false).await } else { Vec::new() };
    before.ledger.members.extend(strays.iter().map(|each| (each.key.clone(), each.member.clone())));
    token.clone_into(&mut before.ledger.token);

    let former = change.prior.get("name").as_str().unwrap_or(marks.name);
    let survey = Survey { roster: &before, marks, is_renamed: former != marks.name };
    let mut steps = survey.draft(wanted);
    survey.look(cluster, steps.iter_mut().collect(), Marks { name: former, token }).await;
    check(survey, &steps, change.planned)?;

    let roster = Roster { ledger: before.ledger.clone(), shown: before.shown.clone() };
    let remover = Remover { session, cluster, timeout: change.timeout, started };
    let mut installer = Installer::new(remover, change, survey, roster);
    let keys: BTreeSet<_> = steps.iter().map(|step| step.wanted.key.as_str()).collect();
    let mut all = entries(&before.ledger);
    all.extend(steps.iter().map(|step| (step.wanted.key.clone(), step.wanted.document.reference.api_version.clone())));
    installer.run(&steps, &inventory, &all).await;
    let (mut roster, mut diagnostics) = installer.finish();

    if !diagnostics.iter().any(Diagnostic::is_error) {
        strays.retain(|each| !keys.contains(each.key.as_str()));
        diagnostics.extend(take_over(cluster, &strays, marks, &mut roster).await);
        // What no plan has shown leaving stays for the next.
        let leaves = |key: &str| before.shown.contains_key(key) && !keys.contains(key);
        let references: Vec<_> = steps.iter().map(|step| &step.wanted.document.reference).collect();
        match Fates::decide(session, cluster, (&roster, settings), leaves, &references).await {
            Ok(fates) => diagnostics.extend(remover.run(fates, &mut roster).await),
            Err(error) => diagnostics.push(error),
        }
    }
    let has_failed = diagnostics.iter().any(Diagnostic::is_error);
    if !has_failed {
        roster.shown.retain(|key, _| keys.contains(key.as_str()));
        all = entries(&roster.ledger);
    }
    // After a failure it keeps all entries, since a write that failed may have had its effect.
    diagnostics.extend(file(remover, &inventory, &all, &mut roster.ledger, has_failed).await);
    Ok(Outcome { value: roster.into_stored(change.planned.clone()), diagnostics })
}

/// Reads the source, and waits for the CRDs that it needs and does not bring.
async fn wanted(
    session: &Session,
    cluster: &Cluster,
    change: Change<'_>,
    ledger: &BundleLedger,
) -> Result<Vec<Wanted>, Failure> {
    let documents = source::read(change.config).await.map_err(|fault| Failure(fault.into_errors()))?;
    let (started, grace) = (Instant::now(), if change.timeout.is_configured { change.timeout.duration } else { GRACE });
    loop {
        let scopes = placement::scopes(session, &documents, ledger).await?;
        let Some(early) = placement::unplaceable(&documents, &scopes) else {
            return placement::place(documents, &scopes, Settings::of(change.planned).namespace).map_err(Failure);
        };
        if started.elapsed() >= grace || session.stop.run_until_cancelled(tokio::time::sleep(POLL)).await.is_none() {
            let subject = format!("{} ({})", early.reference, early.origin);
            let mut error = failure_on("create", subject, &early.reference.unserved(cluster).await);
            error.detail += " If something else installs its CRD, name that in depends_on.";
            return Err(error.into());
        }
    }
}

/// Refuses, before anything is written, what the plan did not show and what is in the way.
fn check(survey: Survey, steps: &[Step], planned: &Value) -> Result<(), Failure> {
    let refusal = |step: &Step| match (&step.sight, survey.foreign(step)) {
        (Sight::Failed(error), _) => Some(error.clone()),
        (_, Some(live)) if step.is_changed && !Settings::of(planned).adopts => Some(step.occupied(live)),
        _ => None,
    };
    let mut errors: Vec<_> = steps.iter().filter_map(refusal).collect();
    if let Some(shown) = planned.get("objects").as_map().filter(|_| errors.is_empty()) {
        let mut differing: BTreeSet<_> = shown.keys().collect();
        for Step { wanted, text, .. } in steps {
            let is_as_shown = |shown: &Value| *shown == Value::Unknown || shown.as_str() == text.as_deref();
            if shown.get(&wanted.key).is_some_and(is_as_shown) {
                differing.remove(&wanted.key)
            } else {
                differing.insert(&wanted.key)
            };
        }
        let differing: Vec<_> = differing.into_iter().cloned().collect();
        let detail = format!(
            "These are not as the plan showed them: {}. Nothing was written. Plan again.",
            in_brief(&differing)
        );
        errors.extend(
            (!differing.is_empty()).then(|| Diagnostic::error("The bundle has changed since the plan", detail)),
        );
    }
    if errors.is_empty() { Ok(()) } else { Err(Failure(errors)) }
}

/// Stamps a predecessor's objects that are not in the source, so that its delete leaves them for a plan to show.
async fn take_over(cluster: &Cluster, strays: &[Stray], marks: Marks<'_>, roster: &mut Roster) -> Vec<Diagnostic> {
    let results = for_each(strays.iter().collect(), |stray| relabel(cluster, &stray.live, Some(marks))).await;
    for (stray, _) in strays.iter().zip(&results).filter(|(_, result)| result.is_ok()) {
        roster.ledger.members.entry(stray.key.clone()).and_modify(|member| marks.token.clone_into(&mut member.token));
    }
    results.into_iter().filter_map(Result::err).collect()
}

fn entries(ledger: &BundleLedger) -> Entries {
    ledger.members.iter().map(|(key, member)| (key.clone(), member.api_version.clone())).collect()
}

/// Writes the inventory, and deletes one under a former name or in a former namespace. The bundle works without it.
async fn file(
    remover: Remover<'_>,
    inventory: &Inventory<'_>,
    entries: &Entries,
    ledger: &mut BundleLedger,
    has_failed: bool,
) -> Option<Diagnostic> {
    let place = (inventory.namespace.to_owned(), inventory.marks.name.to_owned());
    let failure = match inventory.write(entries).await {
        Ok(()) => match ledger.inventory.replace(place.clone()).filter(|former| *former != place) {
            Some((namespace, name)) => {
                let former =
                    Inventory { namespace: &namespace, marks: Marks { name: &name, ..inventory.marks }, ..*inventory };
                former.delete(remover.session, remover.timeout).await.err()?
            }
            None => return None,
        },
        // The first write may have passed, and the error that ended the apply says enough.
        Err(_) if has_failed => {
            ledger.inventory.get_or_insert(place);
            return None;
        }
        Err(error) => {
            let mut failure = failure_on("write the bundle's inventory,", inventory.target(), &error);
            failure.detail += "\n\nWithout it, a lost state leaves nothing to tell which objects to prune. It goes in the bundle's namespace.";
            failure
        }
    };
    Some(Diagnostic::warning(failure.summary, failure.detail))
}
