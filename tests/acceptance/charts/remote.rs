//! Charts from an archive, and from a repository and an OCI registry on loopback that both ask for a password.

use std::collections::BTreeMap;
use std::fs;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Result, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use hyper::header::{CONTENT_LENGTH, CONTENT_TYPE, WWW_AUTHENTICATE};
use serde_json::{Value as Json, json};
use tests::tools::Package;
use tests::{Request, http, repository};

use crate::lab::{Lab, Scene};

const PASSWORD: &str = "a-private-password";
const MANIFEST_TYPE: &str = "application/vnd.oci.image.manifest.v1+json";

/// Each file's type and bytes, by its path.
type Files = BTreeMap<String, (&'static str, Vec<u8>)>;

/// A server of fixed files, which is all that a repository or a registry is to a reader.
#[derive(Clone, Default)]
struct FileServer {
    files: Arc<Mutex<Files>>,
}

pub fn play(lab: &Lab, name: &'static str, helm: Package) -> Result<()> {
    let helm = helm.program("helm")?;
    let mut scene = lab.scene(name)?;
    scene.workspace.put_on_path(&helm)?;
    let server = FileServer::default();
    let address = server.serve()?;
    let package = |version: &str| {
        let chart = repository().join("tests/charts/shop");
        scene
            .run(&helm, &["package", &chart.to_string_lossy(), "--version", version, "--app-version", version])?
            .succeeded()?;
        anyhow::Ok(fs::read(scene.path(&format!("shop-{version}.tgz")))?)
    };
    let mut versions = vec![("1.0.0", package("1.0.0")?), ("1.1.0", package("1.1.0")?), ("2.0.0", package("2.0.0")?)];
    server.publish(&versions);

    let login = format!("username = \"me\"\npassword_wo = {PASSWORD:?}");
    install(&scene, "source = \"shop-1.1.0.tgz\"", "1.1.0")?;
    install(&scene, &format!("source = \"oci://{address}/charts/shop\"\nversion = \"1.0.0\"\n{login}"), "1.0.0")?;
    let in_repository = format!("source = \"shop\"\nrepository = \"http://{address}\"\nversion = \"^1\"");
    scene.refuses(&bundle(&in_repository), &["Cannot fetch the chart", "401"])?;
    scene.write(&bundle(&format!("{in_repository}\n{login}")))?;

    // A saved plan does not install what has been published since.
    scene.terraform("plan -out=saved.plan")?.succeeded()?.says(&["shop 1.1.0"])?;
    versions.push(("1.2.0", package("1.2.0")?));
    server.publish(&versions);
    scene.terraform("apply saved.plan")?.failed_with(&["resolved_chart"])?;
    expect_version(&scene, "1.0.0")?;
    install(&scene, &format!("{in_repository}\n{login}"), "1.2.0")?;

    // An unchanged chart is not fetched.
    server.lock().clear();
    scene.expect_empty_plan()?;
    scene.destroy()
}

fn bundle(chart: &str) -> String {
    format!(
        "resource \"kubernetes_bundle\" \"x\" {{\nname = \"shop\"\nnamespace = var.namespace\nchart {{\n{chart}\n}}\n}}"
    )
}

fn install(scene: &Scene, chart: &str, version: &str) -> Result<()> {
    scene.write(&bundle(chart))?;
    let said = scene.apply()?.said();
    ensure!(!said.contains(PASSWORD) && !scene.state_text()?.contains(PASSWORD), "the password is printed or stored");
    expect_version(scene, version)
}

fn expect_version(scene: &Scene, version: &str) -> Result<()> {
    scene.expect(
        "deployment/web",
        "{.spec.template.spec.containers[0].image}",
        &format!("registry.invalid/shop:{version}"),
    )
}

impl FileServer {
    fn lock(&self) -> std::sync::MutexGuard<'_, Files> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Offers these versions of the chart, both in an index and as OCI artifacts.
    fn publish(&self, versions: &[(&str, Vec<u8>)]) {
        let mut entries = Vec::new();
        for (version, archive) in versions {
            let description = json!({ "apiVersion": "v2", "name": "shop", "version": version });
            let config = self.add_blob("application/vnd.cncf.helm.config.v1+json", description.to_string().as_bytes());
            let layer = self.add_blob("application/vnd.cncf.helm.chart.content.v1.tar+gzip", archive);
            let manifest = json!({ "schemaVersion": 2, "config": config, "layers": [layer] }).to_string().into_bytes();
            for tag in [digest(&manifest), (*version).to_owned()] {
                self.lock().insert(format!("/v2/charts/shop/manifests/{tag}"), (MANIFEST_TYPE, manifest.clone()));
            }

            let file = format!("shop-{version}.tgz");
            self.lock().insert(format!("/{file}"), ("application/gzip", archive.clone()));
            entries.push(json!({ "apiVersion": "v2", "name": "shop", "version": version, "urls": [file] }));
        }
        let index = json!({ "apiVersion": "v1", "entries": { "shop": entries } });
        self.lock().insert("/index.yaml".to_owned(), ("application/json", index.to_string().into_bytes()));
    }

    /// Gives the blob's descriptor.
    fn add_blob(&self, media_type: &'static str, bytes: &[u8]) -> Json {
        self.lock().insert(format!("/v2/charts/shop/blobs/{}", digest(bytes)), (media_type, bytes.to_vec()));
        json!({ "mediaType": media_type, "digest": digest(bytes), "size": bytes.len() })
    }

    fn serve(&self) -> Result<std::net::SocketAddr> {
        let server = self.clone();
        http::serve(None, move |request| {
            let server = server.clone();
            async move { server.answer(&Request::read(request).await?) }
        })
    }

    fn answer(&self, request: &Request) -> Result<http::Response> {
        let response = hyper::Response::builder();
        if request.header("authorization") != format!("Basic {}", BASE64_STANDARD.encode(format!("me:{PASSWORD}"))) {
            return Ok(response.status(401).header(WWW_AUTHENTICATE, "Basic realm=\"server\"").body("".into())?);
        }
        let path = request.line.split([' ', '?']).nth(1).unwrap_or_default();
        let Some((media_type, bytes)) = self.lock().get(path).cloned() else {
            return Ok(response.status(404).body("".into())?);
        };
        let response = response.header(CONTENT_TYPE, media_type).header(CONTENT_LENGTH, bytes.len());
        Ok(response.header("docker-content-digest", digest(&bytes)).body(bytes.into())?)
    }
}

fn digest(bytes: &[u8]) -> String {
    let hex: String = openssl::sha::sha256(bytes).iter().map(|byte| format!("{byte:02x}")).collect();
    format!("sha256:{hex}")
}
