//! One run of `helm template`.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use keelson_schema::Json;
use keelson_yaml as yaml;
use walkdir::WalkDir;

use super::coming_kinds::ComingKinds;
use super::files::ChartFiles;
use super::helm::{self, Helm};
use super::relay::{Endpoint, Lookups, Relay};
use crate::kubernetes::resources::bundle::arguments::Arguments;
use crate::kubernetes::session::Session;

/// The time zones at UTC+14 and UTC-11. At any moment one of them has another date than UTC.
const EAST: &str = "Pacific/Kiritimati";
const WEST: &str = "Pacific/Pago_Pago";
const DEEPER_THAN_ANY_TEMPLATE: usize = 24;

/// What each template has rendered, by its path. That starts with the chart's name.
pub type Output = BTreeMap<String, String>;

/// What all runs for one chart share.
pub struct Template<'a> {
    pub session: &'a Session,
    pub arguments: Arguments<'a>,
    pub helm: Helm,
    /// The chart's folder or archive.
    pub path: &'a Path,
    pub files: &'a ChartFiles,
    pub relay: Relay<'a>,
}

/// What a run is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Its objects are written.
    Install,
    /// It shows which fields differ for the same input. It has no `crds`, which are not templates.
    Repeat,
    /// It shows what the chart makes of other input, which the chart's schema need not accept.
    Contrast(Lookups),
}

/// The input of one run.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub values: &'a Json,
    pub kinds: &'a ComingKinds,
    pub occasion: Occasion,
}

/// What a chart is told of its release.
#[derive(Clone, Copy)]
pub struct Occasion {
    pub is_upgrade: bool,
    pub revision: i64,
}

impl Template<'_> {
    /// Gives what is rendered, or else helm's error, which may quote values.
    pub async fn run(&self, input: Input<'_>, purpose: Purpose) -> Result<Output, String> {
        let unprepared = |error: io::Error| format!("cannot prepare for helm: {error}");
        let scratch = scratch_folder().map_err(unprepared)?;
        let kubeconfig = scratch.path().join("kubeconfig");
        let output = scratch.path().join("output");
        let endpoint = Endpoint::open().await.map_err(unprepared)?;
        std::fs::write(&kubeconfig, endpoint.kubeconfig().map_err(unprepared)?.to_string()).map_err(unprepared)?;

        let mut command = self.helm.template(&kubeconfig, &output);
        command.arg(format!("--namespace={}", self.arguments.namespace));
        if input.occasion.is_upgrade {
            command.arg("--is-upgrade");
        }
        let mut lookups = Lookups::Truth;
        match purpose {
            Purpose::Install => {
                command.arg("--include-crds");
            }
            Purpose::Repeat => {
                command.env("TZ", other_time_zone());
            }
            Purpose::Contrast(told) => {
                lookups = told;
                command.env("TZ", other_time_zone());
                if self.helm.can_skip_schemas() {
                    command.arg("--skip-schema-validation");
                }
            }
        }
        let chart = self.with_revision(input.occasion.revision, scratch.path()).map_err(unprepared)?;
        command.args(["--", self.arguments.name]).arg(chart);

        let values = yaml::write(input.values);
        self.relay.serve(&endpoint, input.kinds, lookups, helm::run(self.session, &mut command, &values)).await?;
        read_output(&output).map_err(|error| format!("cannot read what helm has rendered: {error}"))
    }

    /// Gives the path of a chart that sees this `.Release.Revision`, for which `helm template` has no flag.
    ///
    /// All templates share one `.Release`, and the deepest runs first. So a copy of the chart gets one that sets it.
    fn with_revision(&self, revision: i64, scratch: &Path) -> io::Result<PathBuf> {
        if revision == 1 || !self.files.mentions(".Revision") {
            return Ok(self.path.to_owned());
        }
        let copy = scratch.join("chart");
        self.files.unpack(&copy)?;
        let deepest = copy.join("templates").join("z/".repeat(DEEPER_THAN_ANY_TEMPLATE));
        std::fs::create_dir_all(&deepest)?;
        std::fs::write(deepest.join("revision.yaml"), format!("{{{{ $_ := set .Release \"Revision\" {revision} }}}}"))?;
        Ok(copy)
    }
}

/// Makes a folder that only its owner can enter, and that is deleted when it is dropped.
pub fn scratch_folder() -> io::Result<tempfile::TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("keelson-helm-").tempdir()
}

/// Gives a time zone in which it is another day than in UTC, so that what a chart makes of the date shows as generated.
fn other_time_zone() -> &'static str {
    let hour = k8s_openapi::jiff::Timestamp::now().as_second() / 3600 % 24;
    if hour < 10 { WEST } else { EAST }
}

fn read_output(folder: &Path) -> io::Result<Output> {
    let mut output = Output::new();
    if !folder.exists() {
        return Ok(output);
    }
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let path = entry.path().strip_prefix(folder).unwrap_or(entry.path());
            output.insert(path.to_string_lossy().replace('\\', "/"), std::fs::read_to_string(entry.path())?);
        }
    }
    Ok(output)
}
