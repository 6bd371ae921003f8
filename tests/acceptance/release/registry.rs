//! A throwaway key, and a server that offers a release's files by the provider registry protocol and as they are.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use serde_json::{Value as Json, json};
use tests::{Cluster, Run, Workspace};

use super::VERSION;

/// In the GnuPG home of a workspace.
pub struct Key<'a>(&'a Workspace);

impl<'a> Key<'a> {
    pub const NAME: &'static str = "release@keelson.test";

    pub fn generate(workspace: &'a Workspace) -> Result<Key<'a>> {
        let key = Key(workspace);
        key.gpg(&["--passphrase=", "--quick-generate-key", Key::NAME, "rsa2048", "sign"])?;
        // Many people have this setting, and a registry refuses what it gives.
        workspace.write_file(".gnupg/gpg.conf", "armor\n")?;
        Ok(key)
    }

    pub fn public(&self) -> Result<String> {
        self.gpg(&["--export", "--armor"])
    }

    /// Runs the release command on the archives in `directory`.
    pub fn sign_release(&self, directory: &Path, name: &str) -> Result<Run> {
        let mut build = packaging::cargo();
        let built =
            Run::from(build.args(["build", "--workspace", "--bin=packaging", "--message-format=json"]).output()?);
        let messages = built.succeeded()?.stdout;
        let mut messages = messages.lines().filter_map(|line| serde_json::from_str::<Json>(line).ok());
        let program = messages.find_map(|message| message["executable"].as_str().map(PathBuf::from));
        let arguments = ["--no-build", "--sign", name, "--out", &directory.to_string_lossy()];
        self.0.run(&program.context("cargo built no release command")?, &arguments)
    }

    fn gpg(&self, arguments: &[&str]) -> Result<String> {
        Ok(self.0.run(Path::new("gpg"), &[&["--batch"], arguments].concat())?.succeeded()?.stdout)
    }
}

impl Drop for Key<'_> {
    fn drop(&mut self) {
        let _ = self.0.run(Path::new("gpgconf"), &["--kill", "all"]);
    }
}

/// Gives the host and port. The cluster lends its certificate.
pub fn serve(cluster: &Cluster, directory: PathBuf, public_key: String) -> Result<String> {
    let release = Arc::new((directory, public_key));
    let address = tests::http::serve(Some(tests::acceptor(&cluster.file("server"))?.build()), move |request| {
        let release = Arc::clone(&release);
        async move {
            let body = answer(&release.0, &release.1, request.uri().path())?;
            Ok(hyper::Response::builder().header("content-type", "application/json").body(body.into())?)
        }
    })?;
    Ok(address.to_string())
}

/// As a registry does, it goes by the files' names, the manifest and the checksums alone.
fn answer(directory: &Path, public_key: &str, path: &str) -> Result<Vec<u8>> {
    let name = |provider: &str, end: &str| format!("terraform-provider-{provider}_{VERSION}_{end}");
    let protocols = |provider| {
        let mut manifest: Json = serde_json::from_slice(&fs::read(directory.join(name(provider, "manifest.json")))?)?;
        anyhow::Ok(manifest["metadata"]["protocol_versions"].take())
    };
    let answer = match path.split('/').skip(1).collect::<Vec<_>>()[..] {
        [".well-known", "terraform.json"] => json!({ "providers.v1": "/v1/" }),
        ["v1", "keelson", provider, "versions"] => {
            let platforms = json!([{ "os": "linux", "arch": "amd64" }]);
            json!({ "versions": [{ "version": VERSION, "protocols": protocols(provider)?, "platforms": platforms }] })
        }
        ["v1", "keelson", provider, VERSION, "download", os, arch] => {
            let (archive, sums) = (name(provider, &format!("{os}_{arch}.zip")), name(provider, "SHA256SUMS"));
            let lines = fs::read_to_string(directory.join(&sums))?;
            let sum = lines.lines().find_map(|line| line.strip_suffix(&archive)).context("it has no checksum")?.trim();
            json!({
                "protocols": protocols(provider)?, "os": os, "arch": arch, "filename": archive, "shasum": sum,
                "download_url": format!("/{archive}"),
                "shasums_url": format!("/{sums}"), "shasums_signature_url": format!("/{sums}.sig"),
                "signing_keys": { "gpg_public_keys": [{ "ascii_armor": public_key }] },
            })
        }
        _ => return Ok(fs::read(directory.join(path.trim_start_matches('/')))?),
    };
    Ok(answer.to_string().into_bytes())
}
