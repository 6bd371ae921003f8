//! Reads the records that Helm keeps of a release. They are never changed or deleted.

use std::collections::BTreeMap;
use std::sync::Arc;

use keelson_schema::{Diagnostic, Json, Resource, Value, conform};
use serde_json::json;

use super::revision::{Revision, StoredHook};
use crate::common::Stored;
use crate::common::json::text;
use crate::kubernetes::client::Cluster;
use crate::kubernetes::engine::write::creator;
use crate::kubernetes::kinds::well_known;
use crate::kubernetes::object::managers::is_helm;
use crate::kubernetes::object::selector::label_selector;
use crate::kubernetes::object::{Live, failure_on};
use crate::kubernetes::resources::bundle::arguments::Arguments;
use crate::kubernetes::resources::bundle::display::partial::values_of;
use crate::kubernetes::resources::bundle::lookup::{self, Lookup};
use crate::kubernetes::resources::bundle::placement;
use crate::kubernetes::resources::bundle::record::Record;
use crate::kubernetes::resources::bundle::source::Document;
use crate::kubernetes::resources::bundle::state::key::key_of;
use crate::kubernetes::resources::bundle::state::marks::{Marks, fresh_token, is_let_go};
use crate::kubernetes::resources::bundle::state::wave::stage;
use crate::kubernetes::resources::bundle::state::{AppliedObjects, Member, Operation, Private};
use crate::kubernetes::session::Session;

const TYPE_NAME: &str = "helm_release";
/// The annotations with which Helm says whose an object is.
const RELEASE_NAME: &str = "meta.helm.sh/release-name";
const RELEASE_NAMESPACE: &str = "meta.helm.sh/release-namespace";

/// A release that is installed.
pub struct Release {
    /// The revision that is deployed or, if none is, the last that was tried.
    pub base: Revision,
    /// The number of its last revision.
    pub last_revision: i64,
    /// What its last revision was, if that has not succeeded.
    pub unfinished: Option<Operation>,
    /// Its objects that exist, and that no bundle has taken.
    pub members: BTreeMap<String, Member>,
    /// Its objects and hooks. Nothing says where their values come from, so all are private.
    pub record: Arc<Record>,
}

impl Release {
    /// Reads the release of a bundle's name and namespace. After a failed upgrade, it has the objects of both revisions.
    pub async fn read(session: &Session, arguments: Arguments<'_>) -> Result<Option<Release>, Diagnostic> {
        let cluster = session.cluster().await?;
        let revisions = current_revisions(cluster, arguments).await?;
        let (Some(last), Some(base)) = (revisions.first(), revisions.last()) else { return Ok(None) };

        let mut documents = Vec::new();
        for revision in &revisions {
            documents.extend(revision.objects()?.into_iter().map(hidden));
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

        let mut hooks: Vec<_> = base.hooks(|_| true)?.into_iter().map(hidden).collect();
        let scopes = placement::scopes(session, &hooks, &AppliedObjects::default()).await.unwrap_or_default();
        for hook in &mut hooks {
            placement::set_namespace(hook, &scopes, arguments.namespace);
        }
        Ok(Some(Release {
            base: base.clone(),
            last_revision: last.number,
            unfinished: last.unfinished(),
            members,
            record: Record::new(objects, hooks, None).into(),
        }))
    }

    /// Tells whether a hook is only for the install, and has succeeded in one that has failed later.
    pub fn has_run(&self, document: &Document) -> bool {
        if self.unfinished != Some(Operation::Install)
            || !document.hook().is_some_and(|hook| hook.is_only_for_install())
        {
            return false;
        }
        let succeeded = self.base.hooks(StoredHook::has_succeeded).unwrap_or_default();
        succeeded.iter().any(|hook| hook.reference.key() == document.reference.key())
    }

    /// Tells whether `live` is a CRD that Helm has installed from a chart's `crds`. Those name no release.
    pub fn may_have_defined(live: &Live) -> bool {
        live.target.is_definition()
            && is_untaken(live)
            && live.object["metadata"]["annotations"][RELEASE_NAME].is_null()
            && creator(&live.object).is_some_and(|manager| is_helm(&manager))
    }
}

fn hidden(mut document: Document) -> Document {
    document.hide(values_of(&document.body));
    document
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
            revisions.push(Revision::decode(&target, &target.get(cluster).await.map_err(unread)?.unwrap_or_default())?);
        }
        return Ok(revisions);
    }
    Ok(Vec::new())
}

fn is_untaken(live: &Live) -> bool {
    Marks::of(&live.object).token.is_empty() && !is_let_go(&live.object)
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
