//! Renders a chart, and finds out where each of its values comes from by rendering it again.
//!
//! A field that differs for the same input is generated. A value is public if the chart also renders it without the text
//! of the private values and of the Secrets that it looks up. That holds whatever a template makes of a text: a digest of
//! a whole file that has it, too.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use k8s_openapi::jiff::Timestamp;
use keelson_schema::{Diagnostic, Json, Path};
use serde_json::json;

use super::coming_kinds::ComingKinds;
use super::files::{self, is_in_crds_folder};
use super::relay::Lookups;
use super::template::{Input, Occasion, Output, Purpose, Template};
use super::values::{Values, texts_in};
use crate::common::json::{members, text, to_plain_text};
use crate::common::redaction::Secrets;
use crate::kubernetes::kinds::secret;
use crate::kubernetes::object::{Place, Reference};
use crate::kubernetes::resources::bundle::display::partial::values_of;
use crate::kubernetes::resources::bundle::history::History;
use crate::kubernetes::resources::bundle::placement::in_namespace;
use crate::kubernetes::resources::bundle::places::{differing, with_name};
use crate::kubernetes::resources::bundle::source::{self, Document, SourceError};
use crate::kubernetes::vocabulary::VOCABULARY;

/// The renderings of one chart with one set of values.
pub struct Renderer<'a> {
    pub template: Template<'a>,
    pub values: &'a Values,
    pub history: &'a History,
}

/// A chart's objects and hooks, by the path of the file that each comes from.
pub struct Rendered {
    pub(super) files: BTreeMap<String, Vec<Document>>,
    output: Output,
    /// The output of the same input again.
    repeated: Output,
    kinds: ComingKinds,
    occasion: Occasion,
    /// No rendering without the private values has succeeded, so that every value is hidden.
    pub is_all_private: bool,
    /// Its objects are a Helm release's own.
    pub is_as_released: bool,
    /// The objects that the chart now renders otherwise than the release has them, each with the differing fields or "(new)".
    pub outdated: Vec<String>,
}

impl Renderer<'_> {
    pub async fn render(&self, occasion: Occasion) -> Result<Rendered, SourceError> {
        let mut rendered = self.render_unmasked(occasion).await?;
        self.add_created_once(&mut rendered).await;
        self.hide_private(&mut rendered).await;
        Ok(rendered)
    }

    /// Renders without telling which values are private.
    pub(super) async fn render_unmasked(&self, occasion: Occasion) -> Result<Rendered, SourceError> {
        let session = self.template.session;
        let kinds = ComingKinds::with(session, &self.template.files.definitions());
        let rendered = self.render_twice(kinds, occasion).await?;

        // The values may have turned off a subchart with CRDs.
        let crds = rendered.documents().filter(|document| document.is_from_crds);
        let enabled = ComingKinds::with(session, crds.map(|document| &document.body));
        if enabled == rendered.kinds { Ok(rendered) } else { self.render_twice(enabled, occasion).await }
    }

    /// Gives what the chart renders for an install if its `lookup` finds nothing. Empty if that fails.
    pub(super) async fn render_blind(&self, rendered: &Rendered) -> Output {
        let occasion = Occasion { is_upgrade: false, ..rendered.occasion };
        let input = Input { values: &self.values.all, kinds: &rendered.kinds, occasion };
        self.template.run(input, Purpose::Contrast(Lookups::NothingExists)).await.unwrap_or_default()
    }

    async fn render_twice(&self, kinds: ComingKinds, occasion: Occasion) -> Result<Rendered, SourceError> {
        let input = Input { values: &self.values.all, kinds: &kinds, occasion };
        let (output, repeated) =
            tokio::join!(self.template.run(input, Purpose::Install), self.template.run(input, Purpose::Repeat));
        let output = output.map_err(|said| self.failure(said))?;
        let mut repeated = repeated.map_err(|said| self.failure(said))?;
        if repeated.values().any(|text| has_time_of_now(text))
            && self.template.session.pause(Duration::from_secs(1)).await
        {
            repeated = self.template.run(input, Purpose::Repeat).await.map_err(|said| self.failure(said))?;
        }

        let mut files = BTreeMap::new();
        for (path, text) in &output {
            let mut documents = documents_in(path, text)?;
            if let Some(again) = repeated.get(path).filter(|again| *again != text) {
                mark_generated(&mut documents, &documents_in(path, again).unwrap_or_default());
            }
            files.insert(path.clone(), documents);
        }
        Ok(Rendered {
            files,
            output,
            repeated,
            kinds,
            occasion,
            is_all_private: false,
            is_as_released: false,
            outdated: Vec::new(),
        })
    }

    pub(super) async fn hide_private(&self, rendered: &mut Rendered) {
        let private_texts = self.values.private_texts();
        let has_private_input = !private_texts.is_empty() || !self.template.relay.secret_values().is_empty();
        let mut public =
            if has_private_input { self.public_values(rendered).await } else { values_in(&rendered.repeated) };
        rendered.is_all_private = public.is_empty();
        public.retain(|value| !private_texts.contains(value));

        // Other names are shown, but no text of `values_wo` is.
        let write_only = self.values.write_only_texts();
        let is_private_name = |name: &str| !public.contains(name) && texts_in(name, &write_only).next().is_some();

        let namespace = self.template.arguments.namespace;
        let looked_up: BTreeSet<_> = self.template.relay.looked_up().iter().map(Reference::key).collect();
        for document in rendered.files.values_mut().flatten() {
            if document.is_from_crds {
                document.hide([]);
            } else if !secret::is_secret(&document.body) {
                document.hide(values_of(&document.body).into_iter().filter(|value| !public.contains(value)));
                document.withheld = with_name(&document.body, is_private_name);
            } else if looked_up.contains(&in_namespace(&document.reference, namespace).key()) {
                document.looked_up = drawn_values(&document.body, &public, &private_texts);
            }
        }
    }

    /// Gives the values that the chart renders without its private input. A chart may refuse scrambled values, or take
    /// another branch for them. Then it is also rendered with its defaults, as for an install.
    async fn public_values(&self, rendered: &Rendered) -> BTreeSet<String> {
        let scrambled = Input { values: &self.values.scrambled(), kinds: &rendered.kinds, occasion: rendered.occasion };
        let output =
            self.template.run(scrambled, Purpose::Contrast(Lookups::ScrambledSecrets)).await.unwrap_or_default();
        let mut public = values_in(&output);
        if rendered.output.keys().any(|path| !is_crds_file(path) && !output.contains_key(path)) {
            let occasion = Occasion { is_upgrade: false, ..rendered.occasion };
            let defaults = Input { values: &self.values.without_private(), occasion, ..scrambled };
            let output = self.template.run(defaults, Purpose::Contrast(Lookups::NothingExists)).await;
            public.extend(values_in(&output.unwrap_or_default()));
        }
        public
    }

    /// Gives helm's error without the private values and the Secrets that it may quote.
    fn failure(&self, mut said: String) -> SourceError {
        let mut secrets = Secrets::default();
        let private_texts = self.values.private_texts();
        secrets.add(private_texts.iter().map(String::as_str));
        // Of a value that it takes for a template, helm quotes the word at which it has stopped.
        let quoted = said.split(['"', '<', '>']);
        secrets.add(quoted.filter(|part| private_texts.iter().any(|text| text.contains(part))));
        secrets.add_strings(&self.template.relay.secret_values().into());
        let words = said.split(|c: char| c.is_whitespace() || "()\"".contains(c));
        let paths: Vec<_> =
            words.filter(|word| word.contains("/templates/")).map(|path| json!({ "name": path })).collect();
        secrets.spare_names(&VOCABULARY, &paths.into());
        secrets.scrub(&mut said);
        let detail = format!(
            "{said}\n\nCorrect the chart, or the values that it is given. To destroy the bundle as it is, pass -refresh=false."
        );
        Diagnostic::error("Cannot render the chart", detail).at(Path::root("chart")).into()
    }
}

impl Rendered {
    pub fn documents(&self) -> impl Iterator<Item = &Document> {
        self.files.values().flatten()
    }

    /// Gives the documents. Subcharts may repeat an object, or a CRD, of which Helm takes the outermost chart's.
    pub fn into_documents(self) -> Vec<Document> {
        let mut documents = Vec::<Document>::new();
        let mut positions = BTreeMap::new();
        let mut files = Vec::from_iter(self.files);
        files.sort_by_key(|(path, _)| path.matches("/charts/").count());
        for document in files.into_iter().flat_map(|(_, all)| all) {
            let first = *positions.entry(document.reference.key()).or_insert(documents.len());
            let is_repeated =
                documents.get(first).is_some_and(|first| document.is_from_crds || first.body == document.body);
            if !is_repeated {
                documents.push(document);
            }
        }
        documents
    }
}

/// Takes for generated the fields at which a file's documents differ from those of another rendering.
fn mark_generated(documents: &mut [Document], others: &[Document]) {
    // Only by its position can an object be found whose name is generated.
    if others.len() != documents.len() {
        return;
    }
    for (document, other) in documents.iter_mut().zip(others) {
        document.generated = differing(&document.body, &other.body);
        document.generated.retain(|place| !place.0.is_empty());
    }
}

fn is_crds_file(path: &str) -> bool {
    path.split_once('/').is_some_and(|(_, in_chart)| is_in_crds_folder(in_chart))
}

pub(super) fn documents_in(path: &str, text: &str) -> Result<Vec<Document>, SourceError> {
    let mut documents = source::all_valid(source::parse(text, &format!("what {path} renders"), false))?;
    let folder =
        ["/templates/", "/crds/"].iter().find_map(|below| path.rsplit_once(below)).map_or(path, |(folder, _)| folder);
    for document in &mut documents {
        document.chart = folder.rsplit('/').next().map(str::to_owned);
        document.is_from_crds = is_crds_file(path);
    }
    Ok(documents)
}

/// Gives the text of each value and each key in an output, which need not be of valid objects.
fn values_in(output: &Output) -> BTreeSet<String> {
    let documents: Vec<_> = output.values().flat_map(|text| files::documents(text.as_bytes())).collect();
    let mut texts = BTreeSet::new();
    let mut waiting = Vec::from_iter(&documents);
    while let Some(json) = waiting.pop() {
        match json {
            Json::Object(map) => {
                texts.extend(map.keys().cloned());
                waiting.extend(map.values());
            }
            Json::Array(items) => waiting.extend(items),
            scalar => texts.extend([to_plain_text(scalar)]),
        }
    }
    texts
}

/// Gives the places of a Secret's values that come neither from the chart's text nor from its values.
fn drawn_values(object: &Json, public: &BTreeSet<String>, private_texts: &BTreeSet<String>) -> Vec<Place> {
    let is_drawn = |value: &Json| {
        let decoded = secret::decoded(value).unwrap_or_default();
        let is_configured = private_texts.contains(text(value)) || texts_in(&decoded, private_texts).next().is_some();
        !is_configured && !public.contains(text(value)) && !public.contains(&decoded)
    };
    members(&object[secret::STORED])
        .iter()
        .filter(|(_, value)| is_drawn(value))
        .map(|(key, _)| secret::place_of(key))
        .collect()
}

/// Tells whether a text may have the present time, in a form that no time zone changes. Two renderings within a second
/// would agree on it.
fn has_time_of_now(text: &str) -> bool {
    let now = Timestamp::now();
    let seconds = (now.as_second() / 1000).to_string();
    [seconds, now.strftime("%Y-%m-%d").to_string(), now.strftime("%Y%m%d").to_string()]
        .iter()
        .any(|form| text.contains(form))
}
