//! The object that a resource patches, of any kind.

use std::fmt;

use generated::kubernetes::Handler;
use keelson_schema::{Diagnostic, Value};

use crate::kubernetes::address::{DEFAULT_NAMESPACE, segment};
use crate::kubernetes::cluster::{ApiError, Cluster, Collection};
use crate::kubernetes::discovery::Served;
use crate::kubernetes::refusal::failure_on;

pub struct Target {
    pub api_version: String,
    pub kind: String,
    pub namespace: Option<String>,
    pub name: String,
    plural: String,
}

impl Target {
    pub async fn of(cluster: &Cluster, handler: Handler, state: &Value) -> Result<Target, Diagnostic> {
        let text = |path: &[&str]| state.at(path).as_str().unwrap_or_default();
        let (api_version, kind) = match handler {
            Handler::ConfigMapData => ("v1", "ConfigMap"),
            Handler::SecretData => ("v1", "Secret"),
            Handler::NodeTaint => ("v1", "Node"),
            _ => (text(&["api_version"]), text(&["kind"])),
        };
        api_version.splitn(2, '/').try_for_each(|part| segment(part).map(drop))?;
        let served = find(cluster, api_version, kind).await.map_err(|error| failure_on("find", kind, &error))?;
        let namespace = state.at(&["metadata", "namespace"]).as_text().unwrap_or(DEFAULT_NAMESPACE);
        Ok(Target {
            api_version: api_version.to_owned(),
            kind: kind.to_owned(),
            namespace: served.namespaced.then(|| segment(namespace)).transpose()?,
            name: segment(text(&["metadata", "name"]))?,
            plural: served.plural,
        })
    }

    pub fn collection(&self) -> Collection<'_> {
        Collection { api_version: &self.api_version, plural: &self.plural, namespace: self.namespace.as_deref() }
    }

    /// In the incumbent's forms.
    pub fn id(&self, handler: Handler, state: &Value) -> String {
        let Target { api_version, kind, name, .. } = self;
        match handler {
            Handler::ConfigMapData | Handler::SecretData => self.path(),
            Handler::NodeTaint => state.get("taint").as_list().iter().fold(name.clone(), |id, taint| {
                let [key, value, effect] =
                    ["key", "value", "effect"].map(|part| taint.get(part).as_str().unwrap_or_default());
                format!("{id},{key}={value}:{effect}")
            }),
            _ => {
                let namespace =
                    state.at(&["metadata", "namespace"]).as_text().map(|namespace| format!(",namespace={namespace}"));
                format!("apiVersion={api_version},kind={kind},name={name}{}", namespace.unwrap_or_default())
            }
        }
    }

    fn path(&self) -> String {
        self.namespace.as_ref().map_or_else(|| self.name.clone(), |namespace| format!("{namespace}/{}", self.name))
    }
}

async fn find(cluster: &Cluster, api_version: &str, kind: &str) -> Result<Served, ApiError> {
    if cluster.is_known_to_lack(api_version, kind).await {
        cluster.forget(api_version).await;
    }
    match cluster.find(api_version, kind).await? {
        Some(served) => Ok(served),
        None => Err(cluster.unserved(kind, &[api_version]).await?),
    }
}

impl fmt::Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {:?}", self.kind, self.path())
    }
}
