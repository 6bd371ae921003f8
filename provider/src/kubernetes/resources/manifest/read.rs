//! Refreshes, imports and lists manifests.

use std::collections::BTreeMap;

use keelson_plugin::{ImportTarget, ListRequest, Listed, Outcome};
use keelson_schema::{Diagnostic, FieldSets, Json, Value, pointer_to, put_at};

use super::adoption::{HEADER, derive};
use super::body;
use super::body::{LAST_APPLIED, SECRET_MAPS, SERVERS_METADATA};
use super::state::{blank, computed_pointers, identity, known_uid, remember, stored_reference, uid};
use crate::common::Stored;
use crate::common::private::{Private, Provenance};
use crate::kubernetes::client::Cluster;
use crate::kubernetes::listing::{Found, find, listed};
use crate::kubernetes::object::managers::has_patches;
use crate::kubernetes::object::{Reference, SchemaCursor, Target, missing_import};
use crate::kubernetes::safeguards::notices;
use crate::kubernetes::server_side_apply::drift::{Comparison, Terms, differences};
use crate::kubernetes::server_side_apply::sharing::{applied_sets, applied_values, carry, patchable};
use crate::kubernetes::server_side_apply::{Manager, creator};
use crate::kubernetes::session::Session;

const ID_KEYS: [&str; 4] = ["apiVersion", "kind", "namespace", "name"];

pub async fn read(cluster: &Cluster, current: &Stored) -> Result<Outcome<Stored>, Diagnostic> {
    let (reference, mut private) = (stored_reference(&current.state)?, current.private.clone());
    let found = match reference.read_ahead(cluster).await {
        None => reference.fetch(cluster).await?,
        listed => listed,
    };
    let Some((target, live)) = found else { return Ok(Outcome::default()) };
    let known = known_uid(&current.state, &private).map(str::to_owned);
    let diagnostics = notices(&target, known.as_deref(), &live, &mut private);
    // In another version it has a shape that the manifest cannot be compared with.
    let (state, identity) = if target.api_version == reference.api_version {
        (observe(cluster, &target, &live, current.state.clone(), &mut private).await, identity(&target))
    } else {
        (current.state.clone(), current.identity.clone())
    };
    private.uid = live["metadata"]["uid"].as_str().filter(|live| uid(&state) != Some(live)).map(str::to_owned);
    Ok(Outcome { value: Stored { state, private, identity }, diagnostics })
}

pub async fn import(session: &Session, given: &ImportTarget) -> Result<Stored, Diagnostic> {
    let parts = match given {
        ImportTarget::Identity(identity) => {
            ["api_version", "kind", "namespace", "name"].map(|name| identity.get(name).as_text())
        }
        ImportTarget::Id(id) => parts_of_id(id),
    };
    let [Some(api_version), Some(kind), namespace, name @ Some(_)] = parts else {
        let detail =
            "Write it as apiVersion=v1,kind=ConfigMap,namespace=default,name=app. The namespace may be left out.";
        return Err(Diagnostic::error("Invalid id", detail));
    };
    let (reference, cluster) = (Reference::new(api_version, kind, namespace, name)?, session.cluster().await?);
    let target = reference.resolve(cluster).await?;
    let (_, live) = target.fetch(cluster).await?.ok_or_else(|| missing_import(&target))?;
    Ok(adopt(cluster, &target, &live).await)
}

pub async fn list(cluster: &Cluster, request: &ListRequest) -> Result<Vec<Listed>, Diagnostic> {
    let (kind, mut all) = (Reference::of_attributes(&request.config)?.resolve(cluster).await?, Vec::new());
    for Found { target, live } in find(cluster, &kind, request, None).await? {
        all.push(listed(&target, adopt(cluster, &target, &live).await, request));
    }
    Ok(all)
}

/// The state for an object that no state has had.
async fn adopt(cluster: &Cluster, target: &Target, live: &Json) -> Stored {
    let mut private = Private::default();
    let state = observe(cluster, target, live, blank(), &mut private).await;
    Stored { state, private, identity: identity(target) }
}

/// The parts of an id, in the order of [`ID_KEYS`]. Only a name may hold commas, so what follows it and is no other
/// part belongs to it.
fn parts_of_id(id: &str) -> [Option<&str>; 4] {
    let (mut spans, mut start, mut last) = (BTreeMap::new(), 0, "");
    for piece in id.split(',') {
        let key = piece
            .trim_start()
            .split_once('=')
            .map(|(key, _)| key)
            .filter(|key| ID_KEYS.contains(key) && !spans.contains_key(key));
        let end = start + piece.len();
        match (key, spans.get_mut(last)) {
            (None, Some((_, until))) if last == "name" => *until = end,
            (None, _) => return [None; 4],
            (Some(key), _) => {
                spans.insert(key, (end - piece.trim_start().len() + key.len() + 1, end));
                last = key;
            }
        }
        start = end + 1;
    }
    ID_KEYS.map(|key| spans.get(key).map(|(from, until)| id[*from..*until].trim_end()))
}

async fn observe(cluster: &Cluster, target: &Target, live: &Json, mut state: Value, private: &mut Private) -> Value {
    let (known, now) = (state.get("object").to_json(), body::shown(live));
    let configured = state.get("manifest").to_json();
    // Only defaults and nulls take the schema, which is a request for each kind.
    let schema = if body::has_null(&configured) { target.schema(cluster).await } else { Default::default() };
    let cursor = SchemaCursor::of(target, &schema);
    let manifest = if configured.is_null() {
        (private.manifest, private.adopted_from) =
            (Provenance::Derived, private.adopted_from.take().or_else(|| creator(live)));
        derive(live, &Manager::of_block(&state, &state).adopting(private), cursor)
    } else {
        let drift = Drift { state: &state, cursor, live, is_applied: private.manifest == Provenance::Applied };
        let manifest = drift.shown_in(&configured, &known);
        differences(&configured, &manifest, "", &mut private.drifted);
        manifest
    };
    if manifest != configured {
        state.set_at(&["manifest"], Value::dynamic_like(&manifest, state.get("manifest")));
    }
    // Whatever refers to `object` must not see a change where there is none, least of all after a switch of provider.
    let mut comparable = now;
    if known["metadata"]["uid"].is_null() && !configured.is_null() {
        body::remove_metadata(&mut comparable, &["uid"]);
    }
    if target.namespace.is_none() {
        put_at(&mut comparable, "/metadata/namespace", known["metadata"]["namespace"].clone());
    }
    if !body::is_equivalent(&known, &comparable) {
        remember(&mut state, live);
    }
    state
}

struct Drift<'a> {
    state: &'a Value,
    cursor: SchemaCursor<'a>,
    live: &'a Json,
    /// See [`Provenance::Applied`].
    is_applied: bool,
}

impl Drift<'_> {
    /// The manifest with the live value wherever someone changed a configured one, so that the plan shows it there.
    fn shown_in(&self, configured: &Json, known: &Json) -> Json {
        let (live, computed, manager) =
            (self.live, computed_pointers(self.state), Manager::of_block(self.state, self.state));
        let hidden =
            SECRET_MAPS.into_iter().filter(|_| body::is_secret(live)).chain(["status"]).map(|key| format!("/{key}"));
        let servers = SERVERS_METADATA.into_iter().chain(["uid"]).map(|key| format!("/metadata/{key}"));
        let kubectls = pointer_to("/metadata/annotations", LAST_APPLIED);
        let mut exempt: Vec<_> = hidden.chain(servers).chain(HEADER.map(str::to_owned)).chain([kubectls]).collect();
        exempt.extend(computed.iter().cloned());
        // The incumbent's `object` may hold drift that it has not undone, except where it lets the server change values.
        let is_ours = !known["metadata"]["uid"].is_null();
        let terms = Terms { manager: manager.name(), exempt: &exempt, has_sent_nulls: self.is_applied };
        let root = Comparison::new(&terms, self.cursor, live, Some(known), FieldSets::all(live));
        let each = |(key, value): (&String, &Json)| {
            let mut place = root.field(key);
            place.known = place.known.filter(|_| is_ours || key == "metadata");
            Some((key.clone(), if value.is_null() { Json::Null } else { place.observe(value)? }))
        };
        let mut manifest: Json = configured.as_object().into_iter().flatten().filter_map(each).collect();
        if body::is_secret(live) {
            body::observe_secret(&mut manifest, live, &computed);
        }
        if self.is_applied {
            self.add_leftovers(&mut manifest, configured, manager.name());
        }
        manifest
    }

    /// Adds what our manager has applied beyond the configuration, which is the work of a run that never saved its
    /// state.
    fn add_leftovers(&self, manifest: &mut Json, configured: &Json, manager: &str) {
        let sets = applied_sets(self.live, manager, None);
        let (mut values, mut accounted) = (applied_values(&sets, self.live), body::sent(configured));
        self.cursor.coerce(&mut accounted);
        if body::is_secret(self.live) {
            body::hide_values(&mut values);
        }
        if sets.claims().any(|claim| has_patches(&claim)) {
            let sent = accounted.clone();
            carry(&mut accounted, &patchable(self.live["kind"].as_str().unwrap_or_default(), &values), &sent, &sets);
        }
        carry(manifest, &values, &accounted, &sets);
    }
}

#[test]
fn a_name_may_hold_commas() {
    let parts = |name| [Some("v1"), Some("Role"), Some("shop"), Some(name)];
    assert_eq!(
        parts_of_id("apiVersion=v1,kind=Role,namespace=shop,name=CN=ops,kind=it, OU=é"),
        parts("CN=ops,kind=it, OU=é")
    );
    assert_eq!(parts_of_id("name=a,b, kind=Role, apiVersion=v1 ,namespace=shop"), parts("a,b"));
    assert_eq!(parts_of_id("apiVersion=v1,kind=Role,ns=shop,name=a"), [None; 4]);
}
