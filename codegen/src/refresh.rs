//! Fetches the specs from a running API server.

use std::collections::BTreeMap;
use std::path::Path;

use kube::config::Kubeconfig;
use kube::{Client, Config};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value as Json;
use tokio::runtime::Runtime;

use crate::project::{OLDER_SPECS, SPECS};
use crate::{Error, Output};

#[derive(Deserialize)]
struct Index {
    paths: BTreeMap<String, IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Version {
    git_version: String,
}

/// One document per group version, with sorted keys, and a note of their origin.
pub fn refresh(kubeconfig: &Path) -> Result<Output, Error> {
    let server = Server::connect(kubeconfig)?;
    let (version, index): (Version, Index) = (server.get("/version")?, server.get("/openapi/v3")?);
    let mut output = Output::owning(&[SPECS]);
    for path in index.paths.keys().filter(|path| is_group_version(path)) {
        let document: Json = server.get(&format!("/openapi/v3/{path}"))?;
        output.add(format!("{SPECS}/{}.json", path.replace('/', "__")), format!("{document:#}\n"));
    }
    output.add(format!("{SPECS}/README.md"), origin(&version.git_version));
    Ok(output)
}

/// The type definitions of an older release, beside those of the others.
pub fn refresh_older(kubeconfig: &Path) -> Result<Output, Error> {
    let server = Server::connect(kubeconfig)?;
    let (version, document): (Version, Json) = (server.get("/version")?, server.get("/openapi/v2")?);
    let kept = serde_json::json!({ "info": document["info"], "definitions": document["definitions"] });
    let name = version.git_version.replace(|c: char| !c.is_ascii_alphanumeric() && c != '.', "-");
    let mut output = Output::owning(&[]);
    output.add(format!("{OLDER_SPECS}/{name}.json"), format!("{kept:#}\n"));
    Ok(output)
}

struct Server {
    client: Client,
    runtime: Runtime,
}

impl Server {
    fn connect(kubeconfig: &Path) -> Result<Server, Error> {
        let through = format!("the specs through {}", kubeconfig.display());
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(failed(&through))?;
        let config = Kubeconfig::read_from(kubeconfig).and_then(Config::try_from).map_err(failed(&through))?;
        let client = runtime.block_on(async { Client::try_from(config) }).map_err(failed(&through))?;
        Ok(Server { client, runtime })
    }

    fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Error> {
        let request = http::Request::get(path).body(Vec::new()).map_err(failed(path))?;
        self.runtime.block_on(self.client.request(request)).map_err(failed(path))
    }
}

fn is_group_version(path: &str) -> bool {
    matches!(path.split('/').collect::<Vec<_>>()[..], ["api", _] | ["apis", _, _])
}

fn origin(version: &str) -> String {
    format!(
        "# Kubernetes API specs\n\n\
         The documents that kube-apiserver {version} serves under `/openapi/v3`, one per group version, indented and with\n\
         sorted keys. Copyright The Kubernetes Authors, under the Apache License 2.0.\n\n\
         `cargo run -p codegen -- refresh --kubeconfig FILE` replaces this directory.\n"
    )
}

fn failed<E: std::error::Error + Send + Sync + 'static>(what: &str) -> impl FnOnce(E) -> Error {
    let what = what.to_owned();
    |source| Error::Fetch { what, source: Box::new(source) }
}
