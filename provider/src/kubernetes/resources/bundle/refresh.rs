//! Refreshes a bundle: what has drifted, what is gone or someone else's now, and what a lost run left.

use std::collections::BTreeMap;

use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, Json, put_at};
use serde_json::json;

use super::arguments::Arguments;
use super::display::mask::masked;
use super::display::outline::{Purpose, outline};
use super::display::partial::{Against, values_of};
use super::display::summary::summarised;
use super::inventory::{self, Inventory, Stray};
use super::lookup::{self, Lookup, Proof, Unread};
use super::observe::{Basis, Observer};
use super::outlines::masked_outline;
use super::record::Record;
use super::source::Document;
use super::state::marks::Marks;
use super::state::{BundleState, Member, Operation, Private, Repair};
use crate::common::Stored;
use crate::kubernetes::client::Cluster;
use crate::kubernetes::engine::compare::HandAdditions;
use crate::kubernetes::engine::in_parallel;
use crate::kubernetes::engine::ready::is_ready;
use crate::kubernetes::engine::write::is_unconfirmed;
use crate::kubernetes::kinds::job;
use crate::kubernetes::object::{Live, Reference, carry_over};
use crate::kubernetes::safeguards::terminating;
use crate::kubernetes::session::Session;

pub async fn refresh(session: &Session, current: &Stored<Private>) -> Result<Outcome<Stored<Private>>, Diagnostic> {
    let cluster = session.cluster().await?;
    let identity = Arguments::of(&current.state).identity();
    let before = BundleState::of(&current.state, &current.private);
    let marks = Marks::new(&identity, &before.applied.token);

    let known = before.references();
    let references: Vec<_> = known.iter().map(|(_, reference)| reference).collect();
    let lookups = lookup::read(cluster, &references, marks.name, Proof::Read).await;
    let mut diagnostics = Vec::new();
    for lookup in &lookups {
        match lookup {
            Lookup::Failed(Unread { error, is_kind_down: true }) => {
                let detail = format!("{}\n\nThe plan cannot show its drift, and goes on without.", error.detail);
                diagnostics.push(Diagnostic::warning(&error.summary, detail));
            }
            Lookup::Failed(unread) => return Err(unread.error.clone()),
            Lookup::Present(live) => diagnostics.extend(terminating(&live.target, &live.object)),
            _ => {}
        }
    }

    let record = Record::read(session, &before.applied).await?;
    let refresher = &Refresher { session, cluster, marks, before: &before, record: record.as_deref() };
    let mut after = before.clone();
    // Without private state, nothing in `objects` is known to be the bundle's.
    after.shown.retain(|key, _| before.applied.members.contains_key(key));
    let work = known.iter().zip(lookups).collect();
    let refreshed = in_parallel(work, |((key, reference), lookup)| refresher.member(key, reference, lookup)).await;
    for ((key, _), now) in known.iter().zip(refreshed) {
        match now {
            Some((member, outline)) => after.insert(key, member, outline),
            None => after.remove(key),
        }
    }

    let inventory = Inventory::new(cluster, identity.clone());
    for Stray { key, member, live } in
        inventory.strays(marks.token, |key| before.applied.members.contains_key(key)).await
    {
        after.insert(&key, member, as_found(&live));
    }

    let moving_to = inventory.sections().await.get(marks.token).and_then(|section| section.moving_to.clone());
    after.applied.spent_sections.extend(moving_to.map(|identity| (identity, marks.token.to_owned())));

    // An upgrade that was killed may have written all its objects, and still owe its last hooks.
    if inventory.progress(marks.token).await.unfinished == Some(Operation::Upgrade) {
        after.applied.unfinished.get_or_insert(Operation::Upgrade);
    }

    let keys = references.iter().map(|reference| reference.key());
    session.notes().bundled.extend(keys.chain([inventory::target_of(&identity).key()]));
    let mut state = current.state.clone();
    state.set_at(&["token"], marks.token.into());
    Ok(Outcome { value: after.into_stored(state), diagnostics })
}

struct Refresher<'a> {
    session: &'a Session,
    cluster: &'a Cluster,
    marks: Marks<'a>,
    before: &'a BundleState,
    record: Option<&'a Record>,
}

impl Refresher<'_> {
    /// Gives the member and its outline as they are now. `None` if the bundle no longer has it.
    async fn member(&self, key: &str, reference: &Reference, lookup: Lookup) -> Option<(Member, Json)> {
        let mut member = self.before.applied.members.get(key)?.clone();
        match &lookup {
            Lookup::Present(live) if member.is(live) => self.follow(&mut member, live).await,
            Lookup::Present(_) => return None,
            Lookup::Absent => {
                // Only a Job with a TTL has a history.
                let history = member.job.take()?;
                let stored = member.body.clone().unwrap_or_else(|| history.stand_in());
                member.job = Some(job::explain_absence(self.cluster, reference, &stored, Some(history)).await?);
            }
            Lookup::Unasked | Lookup::Unserved | Lookup::Failed(_) => {}
        }
        if let Some(shown) = self.partly_shown(key, &mut member, lookup.live()).await {
            return Some((member, shown));
        }
        let shown = match (&member.body, lookup.live()) {
            (Some(body), _) => outline(body, Purpose::Reading),
            (None, Some(live)) if !self.before.shown.contains_key(key) => as_found(live),
            (None, _) => {
                let last_shown = self.before.outline(key);
                if last_shown.is_object() { last_shown } else { json!({}) }
            }
        };
        Some((member, shown))
    }

    async fn follow(&self, member: &mut Member, live: &Live) {
        if !live.target.may_hold_data() || is_unconfirmed(Some(&member.uid)) {
            live.uid().clone_into(&mut member.uid);
        }
        member.job = job::history(&live.target, &live.object);
        member.repair = match member.repair {
            _ if !self.marks.are_on(&live.object) => Some(Repair::Unmarked),
            Some(Repair::Unready) if !is_ready(self.cluster, live).await => Some(Repair::Unready),
            _ => None,
        };

        // Where no write has noted what was there before the bundle, all that is older than its last write was.
        let provider = &self.session.settings;
        let kept = member.kept_additions.get_or_insert_with(|| {
            HandAdditions::of(provider, &live.target, &live.object)
                .older_than(&Marks::of(&live.object).manager())
                .paths()
        });

        // In another version it has a shape that the body cannot be compared with.
        if live.target.api_version == member.api_version
            && let Some(body) = &mut member.body
        {
            let observer = Observer::new(live, &member.schemas);
            *body = observer.with_drift(self.cluster, provider, body, Basis::Applied, Some(kept)).await;
        }
    }

    /// Gives the outline of a member that the record has, with its drift. `None` for any other.
    async fn partly_shown(&self, key: &str, member: &mut Member, live: Option<&Live>) -> Option<Json> {
        let record = self.record?;
        let document = record.objects.get(key)?;
        let source = record.outlines().get(key)?;
        let mut drifted = None;
        if let Some(live) = live.filter(|live| live.target.api_version == member.api_version) {
            drifted = self.drifted(document, member, live).await;
        }
        member.has_drifted = drifted.is_some();
        let masked = drifted.as_ref().unwrap_or(source);
        Some(record.outlines().show(document, masked, Against::Source(source), &self.before.outline(key)))
    }

    /// Gives the masked outline of a live object, if that is not as `document` has it.
    async fn drifted(&self, document: &Document, member: &Member, live: &Live) -> Option<Json> {
        let mut applied = summarised(&document.body, &BTreeMap::new());
        carry_over(&document.kept, &live.object, &mut applied);
        let observer = Observer::new(live, &member.schemas);
        let kept = member.kept_additions.as_ref();
        let observed = observer.with_drift(self.cluster, &self.session.settings, &applied, Basis::Applied, kept).await;
        if observed == applied {
            return None;
        }

        // An apply that was killed may have written private values that the record lacks.
        let mut document = document.clone();
        document.hide(&values_of(&observer.applied()) - &values_of(&applied));
        Some(masked_outline(&document, &observed))
    }
}

/// Gives the outline of an object whose source is not known. It may have been hidden, so it is.
fn as_found(live: &Live) -> Json {
    let mut applied = Observer::new(live, &BTreeMap::new()).applied();
    put_at(&mut applied, "/apiVersion", live.target.api_version.as_str().into());
    masked(&applied, &Json::Null, &Json::Null)
}
