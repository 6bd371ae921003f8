//! Refreshes a bundle: what has drifted, what is gone or someone else's now, and what a lost run left.

use std::collections::BTreeMap;

use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, Json, put_at};
use serde_json::json;

use super::inventory::{Inventory, Stray};
use super::live::{self, Live, Proof, Sight};
use super::marks::Marks;
use super::observe::{Basis, Observer};
use super::outline::{Purpose, outline};
use super::parallel::for_each;
use super::readiness::is_ready;
use super::roster::Roster;
use super::settings::Settings;
use super::veil::veiled;
use crate::common::Stored;
use crate::common::bundle_ledger::{Flaw, Member};
use crate::common::private::Private;
use crate::kubernetes::client::Cluster;
use crate::kubernetes::object::{Reference, job_expiry};
use crate::kubernetes::safeguards::notices;
use crate::kubernetes::write::is_unconfirmed;

pub async fn refresh(cluster: &Cluster, current: &Stored) -> Result<Outcome<Stored>, Diagnostic> {
    let (settings, before) = (Settings::of(&current.state), Roster::of(&current.state, &current.private));
    let (marks, known) = (Marks { name: settings.name, token: &before.ledger.token }, before.references());
    let references: Vec<_> = known.iter().map(|(_, reference)| reference).collect();
    let sights = live::read(cluster, &references, marks, Proof::Read).await;
    let mut diagnostics = Vec::new();
    for sight in &sights {
        match sight {
            Sight::Failed(error) => return Err(error.clone()),
            Sight::Present(live) => {
                diagnostics.extend(notices(&live.target, None, &live.object, &mut Private::default()))
            }
            _ => {}
        }
    }
    let (refresher, mut after) =
        (&Refresher { cluster, marks, before: &before }, Roster::of(&current.state, &current.private));
    // Without a ledger, nothing in `objects` is known to be the bundle's.
    after.shown.retain(|key, _| before.ledger.members.contains_key(key));
    let work = known.iter().zip(sights).collect();
    let refreshed = for_each(work, |((key, reference), sight)| refresher.member(key, reference, sight)).await;
    for ((key, _), now) in known.iter().zip(refreshed) {
        match now {
            Some((member, outline)) => after.insert(key, member, outline),
            None => after.remove(key),
        }
    }
    let inventory = Inventory { cluster, namespace: settings.namespace, marks };
    for Stray { key, member, live } in inventory.strays(|key| before.ledger.members.contains_key(key)).await {
        if live.bears(marks.token) {
            after.insert(&key, member, as_found(&live));
        }
    }
    Ok(Outcome { value: after.into_stored(current.state.clone()), diagnostics })
}

struct Refresher<'a> {
    cluster: &'a Cluster,
    marks: Marks<'a>,
    before: &'a Roster,
}

impl Refresher<'_> {
    /// The member and its outline as they are now. `None` if the bundle no longer has it.
    async fn member(&self, key: &str, reference: &Reference, sight: Sight) -> Option<(Member, Json)> {
        let mut member = self.before.ledger.members.get(key)?.clone();
        match &sight {
            Sight::Present(live) if is_member(&member, live) => self.follow(&mut member, live).await,
            Sight::Present(_) => return None,
            Sight::Absent => {
                // Only a Job with a TTL has a history. A hidden TTL may be as short as any.
                let hidden = json!({ "spec": { "ttlSecondsAfterFinished": 0 } });
                let (history, job) = (member.job.take()?, member.body.as_ref().unwrap_or(&hidden));
                member.job = Some(job_expiry::explain_absence(self.cluster, reference, job, Some(history)).await?);
            }
            Sight::Unasked | Sight::Unserved | Sight::Failed(_) => {}
        }
        let shown = match (&member.body, sight.live()) {
            (Some(body), _) => outline(body, Purpose::Reading),
            (None, Some(live)) if !self.before.shown.contains_key(key) => as_found(live),
            (None, _) => Some(self.before.outline(key)).filter(Json::is_object).unwrap_or(json!({})),
        };
        Some((member, shown))
    }

    async fn follow(&self, member: &mut Member, live: &Live) {
        if !live.target.may_hold_data() || is_unconfirmed(Some(&member.uid)) {
            live.uid().clone_into(&mut member.uid);
        }
        member.job = job_expiry::history(&live.target, &live.object);
        member.flaw = match member.flaw {
            _ if Marks::of(&live.object) != self.marks => Some(Flaw::Unmarked),
            Some(Flaw::Unready) if !is_ready(self.cluster, live).await => Some(Flaw::Unready),
            _ => None,
        };
        // In another version it has a shape that the body cannot be compared with.
        if let Some(body) = member.body.as_mut().filter(|_| live.target.api_version == member.api_version) {
            *body = Observer::new(live, &member.schemas).observe(self.cluster, body, Basis::Applied).await;
        }
    }
}

/// Whether `live` is that member: it bears its token, or is the same object and no other bundle's.
pub fn is_member(member: &Member, live: &Live) -> bool {
    live.bears(&member.token) || (live.uid() == member.uid && Marks::of(&live.object).token.is_empty())
}

/// The outline of an object whose source is not known. It may have been hidden, so it is.
fn as_found(live: &Live) -> Json {
    let mut applied = Observer::new(live, &BTreeMap::new()).applied();
    put_at(&mut applied, "/apiVersion", live.target.api_version.as_str().into());
    veiled(&applied, &Json::Null, &Json::Null)
}
