//! Turns a `chart` block into documents. `docs/charts.md` has the rules.
//!
//! | Modules | Do |
//! | --- | --- |
//! | `location`, `files`, `values` | Find and read the chart and its values |
//! | `helm`, `template` | Run the user's `helm` |
//! | `relay`, `coming_kinds` | Show it the cluster |
//! | `render` | Finds which fields are generated, and which values are private |
//! | `created_once`, `as_released` | Put into a rendering what only an earlier one had |
//! | `generated` | Keeps those fields, or says that they change |

mod as_released;
mod coming_kinds;
mod created_once;
mod files;
mod generated;
mod helm;
mod location;
mod relay;
mod render;
mod template;
mod values;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path as FilePath;

use keelson_schema::{Diagnostic, Path, Value};
use serde_json::json;
use sha2::{Digest, Sha256};

pub use self::coming_kinds::ComingKinds;
use self::files::ChartFiles;
use self::generated::Generated;
pub use self::helm::Helm;
use self::location::{Fetch, Location};
use self::relay::Relay;
use self::render::{Rendered, Renderer};
use self::template::{Occasion, Template, scratch_folder};
use self::values::Values;
pub use self::values::private_texts;
use super::adjust::Adjustments;
use super::arguments::{ADJUSTING, Arguments};
use super::first_apply;
use super::history::History;
use super::lookup;
use super::record::{Record, Rendering};
use super::source::{Document, SourceError};
use super::state::Operation;
use crate::common::advice::in_brief;
use crate::kubernetes::client::Cluster;
use crate::kubernetes::object::Reference;
use crate::kubernetes::session::Session;

/// A chart's part of a bundle's source.
#[derive(Clone)]
pub struct ChartSource {
    /// With the configuration's adjustments.
    pub documents: Vec<Document>,
    pub rendering: Rendering,
    /// Why the rendering is not to be applied.
    pub refusals: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    /// Why the apply may render other objects.
    pub uncertainty: Option<String>,
}

/// A configuration's chart, beside what its bundle has been so far.
pub struct Chart<'a> {
    pub session: &'a Session,
    pub config: &'a Value,
    pub adjustments: &'a Adjustments<'a>,
    pub history: &'a History,
}

/// What this process has rendered for a plan, by the digest of its inputs.
#[derive(Clone, Default)]
struct Planned(BTreeMap<String, ChartSource>);

pub fn validate(config: &Value) -> Vec<Diagnostic> {
    let block = config.get("chart");
    if block.as_map().is_none() {
        return Vec::new();
    }
    let mut errors = Vec::from_iter(Values::of(block, false).err());
    if !block.get("source").has_unknown() {
        errors.extend(Location::of(block).err());
    }
    errors
}

impl Chart<'_> {
    /// Gives the last rendering if nothing has changed that it follows from, and otherwise a new one.
    ///
    /// Terraform plans again just before each apply. The apply takes that plan's rendering, and so draws no value twice.
    pub async fn read(&self, is_apply: bool) -> Result<ChartSource, SourceError> {
        let block = self.config.get("chart");
        let values = Values::of(block, Arguments::of(self.config).reveals_content)?;
        let location = Location::of(block)?;
        let files = match &location {
            Location::Local(path) => Some(read_files(path)?),
            _ => None,
        };
        let inputs = self.inputs(&values, files.as_ref());
        if let Some(source) = self.history.record.as_deref().and_then(|record| as_recorded(record, &inputs)) {
            return Ok(source);
        }
        if is_apply
            && let Some(source) = self.session.notes().by_type.get_or_insert_default::<Planned>().0.remove(&inputs)
        {
            return Ok(source);
        }

        let source = Box::pin(self.fetch_and_render(&location, files, values, inputs.clone())).await?;
        if !is_apply {
            self.session.notes().by_type.get_or_insert_default::<Planned>().0.insert(inputs, source.clone());
        }
        Ok(source)
    }

    /// Gives a digest of all that the documents follow from, apart from the cluster. A remote chart goes by its address.
    fn inputs(&self, values: &Values, local: Option<&ChartFiles>) -> String {
        let block = self.config.get("chart");
        let chart = match local {
            Some(files) => files.describe().into(),
            None => json!(["source", "repository", "version"].map(|name| block.get(name).as_text())),
        };
        let Arguments { name, namespace, reveals_content, .. } = Arguments::of(self.config);
        let adjusting =
            ADJUSTING.map(|name| Some(self.config.get(name).to_json()).filter(|json| !keelson_schema::is_empty(json)));
        hex::encode(Sha256::digest(json!([chart, values.all, name, namespace, reveals_content, adjusting]).to_string()))
    }

    async fn fetch_and_render(
        &self,
        location: &Location,
        files: Option<ChartFiles>,
        mut values: Values,
        inputs: String,
    ) -> Result<ChartSource, SourceError> {
        let Chart { session, config, history, .. } = *self;
        let cluster = session.cluster().await?;
        let helm = Helm::find(session).await?;
        let cannot_fetch = |detail: String| Diagnostic::error("Cannot fetch the chart", detail).at(Path::root("chart"));
        let not_found =
            |cause: String| cannot_fetch(format!("{cause}\n\nCheck its source, repository, version and credentials."));
        let scratch =
            scratch_folder().map_err(|error| cannot_fetch(format!("{error}. Set TMPDIR to a writable folder.")))?;
        let block = config.get("chart");
        let mut version = block.get("version").as_text();
        // Taking over a release is no reason to upgrade it.
        if version.is_none() && !location.names_a_version() {
            version = history.release.as_ref().map(|release| release.base.chart.metadata.version.as_str());
        }
        let fetch = Fetch { session, block, version, scratch: scratch.path() };
        let path = match fetch.run(location).await {
            Ok(path) => path,
            // It may be the path of a folder that has gone.
            Err(cause) if matches!(location, Location::Reference(name) if !name.contains("://")) => {
                return Err(SourceError::Missing(not_found(format!(
                    "No folder has this path, and helm says: {cause}"
                ))));
            }
            Err(cause) => return Err(not_found(cause).into()),
        };
        let files = files.map_or_else(|| read_files(&path), Ok)?;

        values.hide_keys(|key| files.mentions(key));

        let arguments = Arguments::of(config);
        let template = Template { session, arguments, helm, path: &path, files: &files, relay: Relay::new(cluster) };
        let renderer = Renderer { template, values: &values, history };
        let rendered = self.render(cluster, &renderer).await;
        let awaited = self.changed_in_this_run(renderer.template.relay.looked_up(), rendered.as_ref().ok());
        let rendered = match (rendered, &awaited) {
            (Err(SourceError::Invalid(mut errors)), Some(awaited)) if errors.len() == 1 => {
                errors[0].detail += &format!("\n\n{awaited}");
                return Err(SourceError::Premature(errors.remove(0)));
            }
            (rendered, _) => rendered?,
        };

        let mut warnings = Vec::new();
        if rendered.is_all_private {
            let detail = "It cannot be rendered with other values or with none, which is how its own are told from yours. \
                          With reveal_content = true, only what comes from values_wo is hidden.";
            warnings.push(Diagnostic::warning("All values of the chart's objects are hidden", detail));
        }
        if !rendered.outdated.is_empty() {
            let detail = format!(
                "The chart and its values are the release's, but these now render in another way: {}. The next change to \
                 the chart or its values shows and writes that.",
                in_brief(&rendered.outdated)
            );
            warnings.push(Diagnostic::warning("The objects stay as the Helm release has them", detail));
        }
        let new_values = if rendered.is_as_released { None } else { Some(values.private_texts()) };
        let mut documents = rendered.into_documents();
        if let Some(release) = &history.release {
            documents.retain(|document| !release.has_run(document));
        }
        let matched = self.adjustments.apply(session, &mut documents).await?;
        let mut generated = Generated::read(cluster, arguments, &mut documents).await?;
        if !history.is_upgrade_of_own_rendering() {
            warnings.extend(generated.keep_live_values(new_values.as_ref()));
        }
        let (refusals, redrawn) = generated.review();
        warnings.extend(redrawn);

        let renamed = documents.iter().find(|each| each.has_generated_name() && each.hook().is_none());
        let uncertainty = awaited
            .or(renamed.map(|each| format!("The object in {} has another name in each rendering.", each.origin)));
        let rendering = Rendering { inputs, resolved: files.describe(), matched };
        Ok(ChartSource { documents, rendering, refusals, warnings, uncertainty })
    }

    /// Renders for an install or for an upgrade, whichever this is.
    async fn render(&self, cluster: &Cluster, renderer: &Renderer<'_>) -> Result<Rendered, SourceError> {
        let occasion = |is_upgrade| Occasion { is_upgrade, revision: self.history.next_revision() };
        if let Some(release) = &self.history.release
            && let Some(rendered) = renderer.as_released(&release.base).await
        {
            return Ok(rendered);
        }
        if !self.history.is_create || self.history.release.is_some() {
            return renderer.render(occasion(self.history.unfinished != Some(Operation::Install))).await;
        }

        // Only its objects can tell whether a create is an install.
        let rendered = renderer.render(occasion(false)).await?;
        let arguments = renderer.template.arguments;
        let references = rendered.documents().filter(|each| each.hook().is_none()).map(|each| &each.reference);
        let lookups =
            lookup::read_unplaced(cluster, references.filter(|each| first_apply::is_evidence(each)), arguments).await;
        let found = lookups.iter().filter_map(|lookup| lookup.live()).collect();
        match first_apply::operation_of_create(self.session, cluster, arguments, found).await {
            Some(Operation::Install) => Ok(rendered),
            _ => renderer.render(occasion(true)).await,
        }
    }

    /// Says what the chart has looked up that another resource of this run is to change first, if anything.
    fn changed_in_this_run(&self, looked_up: Vec<Reference>, rendered: Option<&Rendered>) -> Option<String> {
        let notes = self.session.notes();
        if notes.is_applying {
            return None;
        }
        let own =
            rendered.into_iter().flat_map(Rendered::documents).map(|each| (&each.reference.kind, &each.reference.name));
        let own: BTreeSet<_> = own.collect();
        let is_looked_up = |kind: &String, name: &String| {
            looked_up.iter().any(|each| each.kind == *kind && (each.name.is_empty() || each.name == *name))
        };
        let changed =
            notes.planned.iter().filter(|(kind, name)| is_looked_up(kind, name) && !own.contains(&(kind, name)));
        let names: Vec<_> = changed.map(|(kind, name)| format!("{kind} {name:?}")).collect();
        (!names.is_empty()).then(|| format!("The chart looks up what this run changes first: {}.", in_brief(&names)))
    }
}

fn read_files(path: &FilePath) -> Result<ChartFiles, SourceError> {
    let unreadable = |detail: String| {
        Diagnostic::error(format!("Cannot read the chart {}", path.display()), detail).at(Path::root("chart"))
    };
    if !path.exists() {
        let detail = "No folder or archive has this path. A path starts at the folder that Terraform runs in, so begin it \
                      with ${path.module}. For a repository's chart, set repository.";
        return Err(SourceError::Missing(unreadable(detail.to_owned())));
    }
    let advice = "Give the folder that has Chart.yaml, or what `helm package` makes of it.";
    Ok(ChartFiles::read(path)
        .map_err(|error| unreadable(format!("It is no chart's folder or archive: {error}. {advice}")))?)
}

/// Gives the chart's documents in a record, if they were rendered from these inputs.
fn as_recorded(record: &Record, inputs: &str) -> Option<ChartSource> {
    let rendering = record.rendering.clone().filter(|rendering| rendering.inputs == inputs)?;
    let all = record.objects.values().chain(&record.hooks);
    let documents = all.filter(|each| each.chart.is_some()).map(Document::recalled).collect();
    Some(ChartSource { documents, rendering, refusals: Vec::new(), warnings: Vec::new(), uncertainty: None })
}
