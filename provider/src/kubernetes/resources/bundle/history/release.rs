//! Reads the records that Helm keeps of a release. They are never changed or deleted.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use keelson_schema::{Diagnostic, Json, JsonMap, Resource, Value, conform};
use serde::Deserialize;
use serde_json::json;

use crate::common::Stored;
use crate::common::json::text;
use crate::kubernetes::client::Cluster;
use crate::kubernetes::engine::write::creator;
use crate::kubernetes::kinds::{secret, well_known};
use crate::kubernetes::object::bundle_marks::KEPT_BY;
use crate::kubernetes::object::managers::is_helm;
use crate::kubernetes::object::selector::label_selector;
use crate::kubernetes::object::{Live, Target, failure_on};
use crate::kubernetes::resources::bundle::arguments::Arguments;
use crate::kubernetes::resources::bundle::display::partial::values_of;
use crate::kubernetes::resources::bundle::lookup::{self, Lookup};
use crate::kubernetes::resources::bundle::packing::unpack;
use crate::kubernetes::resources::bundle::placement;
use crate::kubernetes::resources::bundle::places::{differing, is_within_any};
use crate::kubernetes::resources::bundle::record::Record;
use crate::kubernetes::resources::bundle::source::{self, Document};
use crate::kubernetes::resources::bundle::state::key::key_of;
use crate::kubernetes::resources::bundle::state::marks::{Marks, fresh_token};
use crate::kubernetes::resources::bundle::state::wave::stage;
use crate::kubernetes::resources::bundle::state::{AppliedObjects, Member, Private};
use crate::kubernetes::session::Session;

const TYPE_NAME: &str = "helm_release";
/// The annotations with which Helm says whose an object is.
const RELEASE_NAME: &str = "meta.helm.sh/release-name";
const RELEASE_NAMESPACE: &str = "meta.helm.sh/release-namespace";

/// A release that is installed.
pub struct Release {
    /// The version of its chart.
    pub version: String,
    pub values: Json,
    /// It was last rendered for an upgrade.
    pub is_upgraded: bool,
    /// Its objects that exist, and that no bundle has taken.
    pub members: BTreeMap<String, Member>,
    /// Its objects and hooks. Nothing says where their values come from, so all are private.
    pub record: Arc<Record>,
    /// The objects as they were last rendered.
    rendered: Vec<Document>,
}

/// What Helm stores of one revision.
#[derive(Deserialize)]
struct Revision {
    version: u64,
    chart: Chart,
    #[serde(default)]
    config: Option<JsonMap>,
    #[serde(default)]
    manifest: String,
    #[serde(default)]
    hooks: Option<Vec<StoredHook>>,
}

#[derive(Deserialize)]
struct Chart {
    metadata: Metadata,
}

#[derive(Deserialize)]
struct Metadata {
    version: String,
}

#[derive(Deserialize)]
struct StoredHook {
    manifest: String,
}

impl Release {
    /// Reads the release of a bundle's name and namespace. After a failed upgrade, it has the objects of both revisions.
    pub async fn read(session: &Session, arguments: Arguments<'_>) -> Result<Option<Release>, Diagnostic> {
        let cluster = session.cluster().await?;
        let revisions = current_revisions(cluster, arguments).await?;
        let Some(base) = revisions.last() else { return Ok(None) };

        let mut documents = Vec::new();
        for revision in &revisions {
            documents.extend(revision.documents(&revision.manifest)?);
        }
        let lookups = lookup::read_unplaced(cluster, documents.iter().map(|each| &each.reference), arguments).await;
        let mut members = BTreeMap::new();
        let mut objects = BTreeMap::new();
        for (mut document, lookup) in documents.into_iter().zip(lookups) {
            match lookup {
                Lookup::Failed(unread) => return Err(unread.error),
                Lookup::Present(live) if is_still_helms(&live, arguments) => {
                    let key = key_of(&live.target);
                    let scopes = [(placement::kind_of(&live.target), live.target.namespace.is_some())].into();
                    placement::set_namespace(&mut document, &scopes, arguments.namespace);
                    members.insert(key.clone(), member_of(&live));
                    objects.insert(key, document);
                }
                _ => {}
            }
        }

        let mut hooks = Vec::new();
        for hook in base.hooks.iter().flatten() {
            hooks.extend(base.documents(&hook.manifest)?);
        }
        let scopes = placement::scopes(session, &hooks, &AppliedObjects::default()).await.unwrap_or_default();
        for hook in &mut hooks {
            placement::set_namespace(hook, &scopes, arguments.namespace);
        }
        Ok(Some(Release {
            version: base.chart.metadata.version.clone(),
            values: base.config.clone().unwrap_or_default().into(),
            is_upgraded: base.version > 1,
            members,
            record: Record::new(objects, hooks, None).into(),
            rendered: base.documents(&base.manifest)?,
        }))
    }

    /// Tells whether a rendering has the release's objects, but for generated fields. Helm does not list `crds`.
    pub fn is_rendered_as<'a>(&self, documents: impl Iterator<Item = &'a Document>) -> bool {
        let key = |document: &Document| document.reference.key();
        let mut released: BTreeMap<_, _> =
            self.rendered.iter().map(|document| (key(document), &document.body)).collect();
        let mut objects = documents.filter(|document| document.hook().is_none());
        let has_no_others = objects.all(|document| match released.remove(&key(document)) {
            Some(body) => differing(&document.body, body).iter().all(|place| is_within_any(place, &document.generated)),
            None => document.reference.is_definition(),
        });
        has_no_others && released.is_empty()
    }

    /// Tells whether `live` is a CRD that Helm has installed from a chart's `crds`. Those name no release.
    pub fn may_have_defined(live: &Live) -> bool {
        live.target.is_definition()
            && is_untaken(live)
            && live.object["metadata"]["annotations"][RELEASE_NAME].is_null()
            && creator(&live.object).is_some_and(|manager| is_helm(&manager))
    }
}

impl Revision {
    fn documents(&self, manifest: &str) -> Result<Vec<Document>, Diagnostic> {
        let origin = format!("revision {} of the Helm release", self.version);
        let mut documents = source::parse(manifest, &origin, false).into_iter().collect::<Result<Vec<_>, _>>()?;
        for document in &mut documents {
            document.hide(values_of(&document.body));
        }
        Ok(documents)
    }
}

/// Gives the latest revision, and after it the last that was deployed, if that is another.
async fn current_revisions(cluster: &Cluster, arguments: Arguments<'_>) -> Result<Vec<Revision>, Diagnostic> {
    let selector = label_selector(&json!({ "owner": "helm", "name": arguments.name }));
    // Helm has a storage driver for each.
    for store in [well_known::secret, well_known::config_map] {
        let unread = |error| failure_on("read Helm's records of the release", format!("{:?}", arguments.name), &error);
        let all = store(arguments.namespace, "");
        let mut listed =
            cluster.list_metadata(all.collection(), &[("labelSelector", &selector)]).await.map_err(unread)?;
        listed.sort_by_key(|each| text(&each["metadata"]["labels"]["version"]).parse::<u64>().ok());
        let has_status = |each: &Json, status: &str| each["metadata"]["labels"]["status"] == status;
        let Some(latest) = listed.last().filter(|latest| !has_status(latest, "uninstalled")) else { continue };
        let deployed = listed.iter().rfind(|each| has_status(each, "deployed")).filter(|each| *each != latest);

        let mut revisions = Vec::new();
        for each in [latest].into_iter().chain(deployed) {
            let target = store(arguments.namespace, text(&each["metadata"]["name"]));
            revisions.push(decode(&target, &target.get(cluster).await.map_err(unread)?.unwrap_or_default())?);
        }
        return Ok(revisions);
    }
    Ok(Vec::new())
}

fn decode(target: &Target, stored: &Json) -> Result<Revision, Diagnostic> {
    let value = &stored["data"]["release"];
    let encoded = if secret::is_secret(stored) { secret::decoded(value) } else { value.as_str().map(str::to_owned) };
    let revision = encoded.and_then(|encoded| unpack(&BASE64_STANDARD.decode(encoded).ok()?));
    revision.ok_or_else(|| {
        Diagnostic::error(format!("Cannot read Helm's record in {target}"), "Check the release with `helm status`.")
    })
}

fn is_untaken(live: &Live) -> bool {
    Marks::of(&live.object).token.is_empty() && live.object["metadata"]["annotations"][KEPT_BY].is_null()
}

fn is_still_helms(live: &Live, arguments: Arguments) -> bool {
    let annotations = &live.object["metadata"]["annotations"];
    annotations[RELEASE_NAME] == arguments.name
        && annotations[RELEASE_NAMESPACE] == arguments.namespace
        && is_untaken(live)
}

fn member_of(live: &Live) -> Member {
    Member {
        api_version: live.target.api_version.clone(),
        uid: live.uid().to_owned(),
        wave: stage(&live.target),
        is_helms: true,
        adopted_from: creator(&live.object),
        ..Member::default()
    }
}

/// Gives the error for a moved `helm_release` whose release is not there.
pub fn missing(arguments: Arguments) -> Diagnostic {
    let detail = "The state was moved from a helm_release, and this provider's cluster has no record of it. Check that \
                  this provider and the helm provider have the same cluster. If the release is gone, run `terraform state \
                  rm` on the resource.";
    Diagnostic::error(format!("Cannot find the Helm release {}", arguments.identity()), detail)
}

/// Gives the state of a bundle that a `moved` block makes of a `helm_release`. `None` for any other type.
///
/// It has only the release's name. The next plan reads the rest from the cluster.
pub fn moved_state(schema: &Resource, type_name: &str, state: &Json) -> Option<Stored<Private>> {
    if type_name != TYPE_NAME {
        return None;
    }
    let token = fresh_token();
    let attributes = json!({ "name": state["name"], "namespace": state["namespace"], "token": token, "objects": {} });
    let state = conform(schema.block, &attributes);
    let bundle =
        AppliedObjects { token, moved_release: Some(Arguments::of(&state).identity()), ..AppliedObjects::default() };
    Some(Stored { state, private: Private { bundle }, identity: Value::Null })
}
