//! Where a chart is, and how one is fetched from a repository or a registry.

use std::ffi::OsString;
use std::path::{Path as FilePath, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use keelson_schema::{Diagnostic, Path, Value};
use serde_json::json;

use super::helm;
use crate::kubernetes::session::Session;

const OCI: &str = "oci://";
/// What a repository is called in the settings that are made for one fetch.
const REPOSITORY_NAME: &str = "repository";

/// What `source` and `repository` name.
#[derive(Debug, PartialEq)]
pub enum Location {
    /// A folder or an archive.
    Local(PathBuf),
    /// An OCI reference, an archive's URL, or a chart of a repository that `helm repo add` has named.
    Reference(String),
    InRepository {
        url: String,
        name: String,
    },
}

/// One download of a chart.
pub struct Fetch<'a> {
    pub session: &'a Session,
    /// The `chart` block.
    pub block: &'a Value,
    pub version: Option<&'a str>,
    /// Takes the archive, and the files with credentials.
    pub scratch: &'a FilePath,
}

impl Location {
    pub fn of(block: &Value) -> Result<Location, Diagnostic> {
        let source = block.get("source").as_str().unwrap_or_default();
        let whole = match block.get("repository").as_text() {
            _ if source.is_empty() => return Err(invalid("source is empty. Name a folder, an archive or a chart.")),
            Some(repository) => format!("{}/{source}", repository.trim_end_matches('/')),
            None => source.to_owned(),
        };
        if authority(&whole).contains('@') {
            return Err(invalid(
                "A URL with credentials would be on helm's command line. Set username and password_wo.",
            ));
        }

        if let Some(url) = block.get("repository").as_text().filter(|url| url.contains("://") && !url.starts_with(OCI))
        {
            return Ok(Location::InRepository { url: url.to_owned(), name: source.to_owned() });
        }
        let path = PathBuf::from(&whole);
        let may_be_named = whole.split('/').count() == 2 && !whole.starts_with(['.', '/']) && !whole.ends_with(".tgz");
        let is_remote = whole.contains("://") || (may_be_named && !path.exists());
        Ok(if is_remote { Location::Reference(whole) } else { Location::Local(path) })
    }

    /// Tells whether it is a reference that ends in a tag or a digest.
    pub fn names_a_version(&self) -> bool {
        let Location::Reference(reference) = self else { return false };
        reference.rsplit('/').next().is_some_and(|name| name.contains([':', '@']))
    }
}

impl Fetch<'_> {
    /// Gives the path of the chart's folder or archive. The error is helm's.
    pub async fn run(&self, location: &Location) -> Result<PathBuf, String> {
        let mut flags = Vec::new();
        let reference = match location {
            Location::Local(path) => return std::path::absolute(path).map_err(|error| error.to_string()),
            Location::Reference(reference) => {
                flags.extend(self.log_in_to_registry(reference)?);
                reference.clone()
            }
            Location::InRepository { url, name } => {
                flags.extend(self.add_repository(url).await?);
                format!("{REPOSITORY_NAME}/{name}")
            }
        };
        flags.extend(self.version.map(|version| format!("--version={version}").into()));

        let mut fetched = self.pull(&flags, &reference).await;
        // As with Docker, a registry on this machine needs no TLS.
        if is_on_loopback(&reference)
            && fetched.as_ref().is_err_and(|said| said.contains("HTTP response to HTTPS client"))
        {
            flags.push("--plain-http".into());
            fetched = self.pull(&flags, &reference).await;
        }
        fetched?;

        let entries = std::fs::read_dir(self.scratch).map_err(|error| error.to_string())?;
        let archive = entries.flatten().map(|entry| entry.path()).find(|path| path.is_file());
        archive.ok_or_else(|| "helm has saved no archive".to_owned())
    }

    async fn pull(&self, flags: &[OsString], reference: &str) -> Result<(), String> {
        let mut command = helm::command();
        command.args(["pull", "--destination"]).arg(self.scratch).args(flags).args(["--", reference]);
        helm::run(self.session, &mut command, "").await
    }

    fn credentials(&self) -> Option<(&str, &str)> {
        Some((self.block.get("username").as_text()?, self.block.get("password_wo").as_str().unwrap_or_default()))
    }

    fn settings(&self, name: &str) -> PathBuf {
        self.scratch.join("settings").join(name)
    }

    /// Writes the credentials for a registry, if there are any. Gives the flags with which helm finds them.
    fn log_in_to_registry(&self, reference: &str) -> Result<Vec<OsString>, String> {
        let Some((username, password)) = self.credentials() else { return Ok(Vec::new()) };
        if !reference.starts_with(OCI) {
            return Err("username is only for an OCI reference, or for a repository's URL in repository".to_owned());
        }
        let auths =
            json!({ authority(reference): { "auth": BASE64_STANDARD.encode(format!("{username}:{password}")) } });
        let path = self.settings("registry.json");
        std::fs::create_dir_all(self.settings(""))
            .and_then(|()| std::fs::write(&path, json!({ "auths": auths }).to_string()))
            .map_err(|error| error.to_string())?;
        Ok(vec!["--registry-config".into(), path.into()])
    }

    /// Fetches a repository's index into settings of our own, so that the user's list of repositories stays as it is.
    /// Gives the flags with which helm finds them.
    async fn add_repository(&self, url: &str) -> Result<Vec<OsString>, String> {
        let flags = vec![
            "--repository-config".into(),
            self.settings("repositories.yaml").into(),
            "--repository-cache".into(),
            self.settings("cache").into(),
        ];
        let mut command = helm::command();
        command.args(["repo", "add"]).args(&flags);
        let (username, password) = self.credentials().unwrap_or_default();
        if !username.is_empty() {
            command.args([&format!("--username={username}"), "--password-stdin"]);
        }
        helm::run(self.session, command.args(["--", REPOSITORY_NAME, url]), password).await?;
        Ok(flags)
    }
}

/// Gives the host of a URL, with any credentials and port.
fn authority(url: &str) -> &str {
    url.split_once("://").and_then(|(_, rest)| rest.split('/').next()).unwrap_or_default()
}

fn is_on_loopback(url: &str) -> bool {
    let Ok(authority) = authority(url).parse::<http::uri::Authority>() else { return false };
    let host = authority.host().trim_matches(['[', ']']);
    host == "localhost" || host.parse::<std::net::IpAddr>().is_ok_and(|address| address.is_loopback())
}

fn invalid(detail: &str) -> Diagnostic {
    Diagnostic::error("Invalid chart", detail).at(Path::root("chart"))
}

#[test]
fn a_source_is_read_as_helm_release_reads_its_chart() {
    let of = |source: &str, repository: &str| {
        Location::of(&Value::object([("source", source.into()), ("repository", repository.into())])).ok()
    };
    let reference = |text: &str| Some(Location::Reference(text.to_owned()));
    assert_eq!(of("db", "oci://a.example/charts/"), reference("oci://a.example/charts/db"));
    assert_eq!(of("stable/db", ""), reference("stable/db"));
    assert_eq!(of("./gone", ""), Some(Location::Local("./gone".into())));
    assert_eq!(of("db", "./charts"), Some(Location::Local("./charts/db".into())));
    assert!(matches!(of("db", "https://a.example"), Some(Location::InRepository { .. })));
    assert_eq!(of("db", "https://me:canary@a.example"), None);
}
