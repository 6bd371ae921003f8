//! Refreshes, imports and lists manifests.

use std::collections::BTreeMap;

use keelson_plugin::{ImportTarget, ListRequest, Listed, Outcome};
use keelson_schema::{Diagnostic, Json, JsonMap, Value, pointer_to, put_at};

use super::adoption::derive;
use super::private::{Private, Provenance};
use super::state::{blank, computed_pointers, identity, known_uid, remember, stored_reference, uid};
use super::{body, large_schemas};
use crate::common::Stored;
use crate::common::json::members;
use crate::kubernetes::client::{Cluster, KindSchema, Purpose};
use crate::kubernetes::engine::compare::{
    Comparison, Leftovers, Terms, differences, is_equivalent, observe_with_schema,
};
use crate::kubernetes::engine::findings;
use crate::kubernetes::engine::write::{Manager, as_sent, creator};
use crate::kubernetes::kinds::secret;
use crate::kubernetes::listing::{Found, find, listed};
use crate::kubernetes::object::ownership::applied_sets;
use crate::kubernetes::object::{Reference, SchemaCursor, Target, metadata, missing_import};
use crate::kubernetes::safeguards::notices;
use crate::kubernetes::session::Session;

const ID_KEYS: [&str; 4] = ["apiVersion", "kind", "namespace", "name"];

pub async fn read(session: &Session, current: &Stored<Private>) -> Result<Outcome<Stored<Private>>, Diagnostic> {
    let cluster = session.cluster().await?;
    let reference = stored_reference(&current.state)?;
    let Some((target, live)) = reference.fetch_for(cluster, Purpose::Refresh).await? else {
        return Ok(Outcome::default());
    };

    let mut private = current.private.clone();
    let known = known_uid(&current.state, &private).map(str::to_owned);
    let diagnostics = notices(session, &target, known.as_deref(), &live, &mut private.object);

    // In another version the object has a shape that the manifest cannot be compared with.
    let (state, identity) = if target.api_version == reference.api_version {
        (observe(cluster, &target, &live, current.state.clone(), &mut private).await, identity(&target))
    } else {
        (current.state.clone(), current.identity.clone())
    };
    private.uid = live["metadata"]["uid"].as_str().filter(|live| uid(&state) != Some(live)).map(str::to_owned);
    findings::note_live(session, &target, live);
    Ok(Outcome { value: Stored { state, private, identity }, diagnostics })
}

pub async fn import(session: &Session, given: &ImportTarget) -> Result<Stored<Private>, Diagnostic> {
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
    let reference = Reference::new(api_version, kind, namespace, name)?;

    let cluster = session.cluster().await?;
    let target = reference.resolve(cluster).await?;
    let (_, live) = target.fetch_for(cluster, Purpose::Import).await?.ok_or_else(|| missing_import(&target))?;
    Ok(adopt(session, cluster, &target, &live).await)
}

pub async fn list(session: &Session, request: &ListRequest) -> Result<Vec<Listed>, Diagnostic> {
    let cluster = session.cluster().await?;
    let kind = Reference::of_attributes(&request.config)?.resolve(cluster).await?;

    let mut all = Vec::new();
    for Found { target, live } in find(cluster, &kind, request, None).await? {
        all.push(listed(&target, adopt(session, cluster, &target, &live).await, request));
    }
    Ok(all)
}

/// Builds the state for an object that no state has had.
async fn adopt(session: &Session, cluster: &Cluster, target: &Target, live: &Json) -> Stored<Private> {
    session.note_imported(target, live);
    let mut private = Private::default();
    let state = observe(cluster, target, live, blank(), &mut private).await;
    Stored { state, private, identity: identity(target) }
}

/// Splits an id into its parts, in the order of [`ID_KEYS`]. Only a name may hold commas, so a piece that follows the
/// name and is no other part belongs to the name.
fn parts_of_id(id: &str) -> [Option<&str>; 4] {
    let mut spans = BTreeMap::new();
    let mut start = 0;
    let mut last = "";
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
    let known = state.get("object").to_json();
    let configured = state.get("manifest").to_json();
    let mut comparable = body::shown(live);
    let manifest = if configured.is_null() {
        private.manifest = Provenance::Derived;
        if private.object.adopted_from.is_none() {
            private.object.adopted_from = creator(live);
        }
        let manager = Manager::of_block(&state, &state).adopting(private.object.adopted_from.clone());
        derive(live, &manager, SchemaCursor::of(target, &*target.schema(cluster).await))
    } else {
        let is_applied = private.manifest == Provenance::Applied;
        let mut as_stored = body::without_padding(&known);
        large_schemas::expand(&mut as_stored, &comparable, live, &configured);
        let drift = Drift { state: &state, target, live, known: &as_stored, is_applied };
        let manifest =
            observe_with_schema(cluster, target, &configured, |schema| drift.shown_in(&configured, schema)).await;
        differences(&configured, &manifest, "", &mut private.drifted);
        manifest
    };
    if manifest != configured {
        state.set_at(&["manifest"], Value::dynamic_like(&manifest, state.get("manifest")));
    }

    // Whatever refers to `object` must not see a change where there is none, least of all after a switch of provider.
    if known["metadata"]["uid"].is_null() && !configured.is_null() {
        metadata::remove(&mut comparable, &["uid"]);
    }
    if target.namespace.is_none() {
        put_at(&mut comparable, "/metadata/namespace", known["metadata"]["namespace"].clone());
    }
    if !is_equivalent(&known, &comparable) {
        remember(&mut state, live);
    }
    state
}

/// The comparison of one manifest with its object.
struct Drift<'a> {
    state: &'a Value,
    target: &'a Target,
    live: &'a Json,
    /// What the attribute `object` remembers.
    known: &'a Json,
    /// See [`Provenance::Applied`].
    is_applied: bool,
}

impl Drift<'_> {
    /// Gives the manifest with the live value wherever someone changed a configured one, so that the plan shows it there.
    fn shown_in(&self, configured: &Json, schema: &KindSchema) -> Json {
        let computed = computed_pointers(self.state);
        let manager = Manager::of_block(self.state, self.state);
        let exempt = [self.never_compared(), computed.clone()].concat();
        let terms = Terms { manager: manager.name(), exempt: &exempt, has_sent_nulls: self.is_applied };
        let top = Comparison::of(self.target, schema, self.live, &terms);

        // The `object` of HashiCorp's provider may hold drift that it has not undone, other than in the metadata.
        let is_known = !self.known["metadata"]["uid"].is_null();
        let mut manifest = JsonMap::new();
        for (key, value) in members(configured) {
            let known = (is_known || key == "metadata").then(|| &self.known[key]);
            let observed =
                if value.is_null() { Some(Json::Null) } else { top.field(key).knowing(known).observe(value) };
            if let Some(observed) = observed {
                manifest.insert(key.clone(), observed);
            }
        }
        let mut manifest = manifest.into();
        secret::mark_changed_values(&mut manifest, self.live, &computed);

        if self.is_applied {
            let mut leftovers =
                Leftovers::of(self.target, schema, self.live, applied_sets(self.live, manager.name(), None));
            if secret::is_secret(self.live) {
                secret::hide_values(&mut leftovers.values);
            }
            leftovers.add_to(&mut manifest, &as_sent(configured));
        }
        manifest
    }

    /// Gives the pointers to what names the object, what the server keeps, and a Secret's values.
    fn never_compared(&self) -> Vec<String> {
        let mut pointers = metadata::HEADER.map(str::to_owned).to_vec();
        pointers.push(metadata::last_applied());
        pointers.extend(metadata::SET_BY_SERVER.iter().chain(&["uid"]).map(|key| pointer_to("/metadata", key)));
        pointers.extend(secret::fields(self.live).iter().chain(&["status"]).map(|key| pointer_to("", key)));
        pointers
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
