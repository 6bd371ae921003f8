//! What a configuration changes in any source: `exclude`, `patches`, `keep` and `renew`.

use std::collections::{BTreeMap, BTreeSet};

use glob::Pattern;
use keelson_schema::{Diagnostic, Json, Path, Value};
use serde::{Deserialize, Serialize};

use super::arguments::Arguments;
use super::display::partial::values_of;
use super::placement::{self, Scopes};
use super::places::named_by;
use super::source::{Document, defined_kinds};
use super::state::key::key_of;
use crate::common::advice::first_few;
use crate::kubernetes::client::KindSchema;
use crate::kubernetes::engine::patch::edits::{Operation, split};
use crate::kubernetes::engine::patch::items::EarlierItems;
use crate::kubernetes::engine::patch::shape;
use crate::kubernetes::object::{Place, Reference, SchemaCursor};
use crate::kubernetes::session::Session;

/// How many keys an error gives as examples.
const EXAMPLES: usize = 10;

/// The adjustments of one configuration.
pub struct Adjustments<'a> {
    arguments: Arguments<'a>,
    exclude: Vec<Rule<()>>,
    patches: Vec<Rule<Json>>,
    keep: Vec<Rule<Vec<String>>>,
    renew: Vec<Rule<Vec<String>>>,
}

/// What one argument says of the objects that one glob matches.
struct Rule<T> {
    argument: &'static str,
    glob: Pattern,
    value: T,
}

/// The globs and the paths that have matched something. A bundle's record stores them, so they are a released format.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Matched(BTreeSet<String>);

impl Matched {
    pub fn extend(&mut self, other: &Matched) {
        self.0.extend(other.0.iter().cloned());
    }
}

impl<T> Rule<T> {
    fn new(argument: &'static str, glob: &str, value: T) -> Result<Rule<T>, Diagnostic> {
        let glob =
            Pattern::new(glob).map_err(|error| invalid(argument, format!("{glob:?} is no glob: {}.", error.msg)))?;
        Ok(Rule { argument, glob, value })
    }

    fn name(&self) -> String {
        format!("{} {:?}", self.argument, self.glob.as_str())
    }

    fn path_name(&self, path: &str) -> String {
        format!("{} {path:?}", self.name())
    }
}

impl<'a> Adjustments<'a> {
    /// Reads a configuration. What is unknown in it is left out.
    pub fn of(config: &'a Value) -> Result<Self, Diagnostic> {
        let globs = config.get("exclude").as_list().iter().filter_map(Value::as_str);
        let exclude = globs.map(|glob| Rule::new("exclude", glob, ())).collect::<Result<_, _>>()?;
        let patches = rules(config, "patches", |patch| {
            shape::check(patch).map_err(|error| error.at(Path::root("patches")))?;
            Ok(patch.to_json())
        })?;
        let keep = rules(config, "keep", |value| paths("keep", value))?;
        let renew = rules(config, "renew", |value| paths("renew", value))?;
        Ok(Adjustments { arguments: Arguments::of(config), exclude, patches, keep, renew })
    }

    /// Takes out the documents that are excluded, and adjusts the others.
    pub async fn apply(&self, session: &Session, documents: &mut Vec<Document>) -> Result<Matched, Diagnostic> {
        let mut matched = Matched::default();
        if self.names().is_empty() {
            return Ok(matched);
        }
        let defined = placement::defined(documents);
        documents.retain(|document| matching(&self.exclude, &self.keys(document, &defined), &mut matched).is_empty());

        let schemas = if self.patches.is_empty() { BTreeMap::new() } else { schemas_in(documents) };
        for document in documents {
            let keys = self.keys(document, &defined);
            for rule in matching(&self.patches, &keys, &mut matched) {
                let schema = schema_of(session, &document.reference, &schemas).await;
                self.patch(document, &rule.value, &schema)?;
            }
            document.kept.extend(places(&self.keep, &keys, &document.body, &mut matched));
            document.renewed = places(&self.renew, &keys, &document.body, &mut matched);
            if !document.kept.is_empty() {
                document.hide([]);
            }
        }
        Ok(matched)
    }

    /// Fails on a glob that has matched nothing, and warns of such a path: a field may be missing from one version only.
    pub fn check(&self, matched: &Matched, documents: &[Document]) -> Result<Vec<Diagnostic>, Diagnostic> {
        if let Some((argument, name)) = self.names().into_iter().find(|(_, name)| !matched.0.contains(name)) {
            let defined = placement::defined(documents);
            let keys: Vec<_> = documents.iter().filter_map(|each| self.keys(each, &defined).pop()).collect();
            let detail = format!(
                "It is a glob over keys of the form kind.group/namespace/name, such as {}. Correct it, or remove it.",
                first_few(&keys, EXAMPLES)
            );
            return Err(Diagnostic::error(format!("{name} matches no object"), detail).at(Path::root(argument)));
        }

        let mut warnings = Vec::new();
        for rule in self.keep.iter().chain(&self.renew) {
            for name in rule.value.iter().map(|path| rule.path_name(path)).filter(|name| !matched.0.contains(name)) {
                let detail = "The source of the objects that the glob matches has no such field, so it has no effect.";
                let warning = Diagnostic::warning(format!("{name} matches no field"), detail);
                warnings.push(warning.at(Path::root(rule.argument)));
            }
        }
        Ok(warnings)
    }

    /// Gives each rule's argument and name.
    fn names(&self) -> Vec<(&'static str, String)> {
        let exclude = self.exclude.iter().map(|rule| (rule.argument, rule.name()));
        let patches = self.patches.iter().map(|rule| (rule.argument, rule.name()));
        let fields = self.keep.iter().chain(&self.renew).map(|rule| (rule.argument, rule.name()));
        exclude.chain(patches).chain(fields).collect()
    }

    /// Gives the keys that a document may have. The cluster is not asked whether its kind has namespaces, since an object
    /// may be excluded just because the cluster lacks that kind.
    fn keys(&self, document: &Document, defined: &Scopes) -> Vec<String> {
        let reference = placement::in_namespace(&document.reference, self.arguments.namespace);
        let inside = key_of(&reference);
        let outside = key_of(&Reference { namespace: None, ..reference });
        match placement::offline_scope(&document.reference, defined) {
            Some(true) => vec![inside],
            Some(false) => vec![outside],
            None => vec![outside, inside],
        }
    }

    fn patch(&self, document: &mut Document, patch: &Json, schema: &KindSchema) -> Result<(), Diagnostic> {
        let cursor = SchemaCursor::of(&document.reference, schema);
        let edits = split(patch, cursor, &document.body, &EarlierItems::new()).map_err(|error| {
            document
                .locate(Diagnostic { summary: format!("Cannot patch {}", document.reference), ..error })
                .at(Path::root("patches"))
        })?;
        for edit in &edits {
            if edit.operation != Operation::Presence || edit.place.get(&document.body).is_null() {
                edit.make(&mut document.body);
            }
        }
        // A patched field has the same value in every rendering.
        document.generated.retain(|place| !edits.iter().any(|edit| place.is_within(&edit.place)));
        document.looked_up.retain(|place| !edits.iter().any(|edit| place.is_within(&edit.place)));
        if !self.arguments.reveals_content {
            document.hide(values_of(patch));
        }
        Ok(())
    }
}

/// Gives the rules whose glob matches one of an object's keys, and notes that.
fn matching<'r, T>(rules: &'r [Rule<T>], keys: &[String], matched: &mut Matched) -> Vec<&'r Rule<T>> {
    let found: Vec<_> = rules.iter().filter(|rule| keys.iter().any(|key| rule.glob.matches(key))).collect();
    matched.0.extend(found.iter().map(|rule| rule.name()));
    found
}

/// Gives the places that the matching rules name in an object.
fn places(rules: &[Rule<Vec<String>>], keys: &[String], object: &Json, matched: &mut Matched) -> Vec<Place> {
    let mut all = Vec::new();
    for rule in matching(rules, keys, matched) {
        for path in &rule.value {
            let found = named_by(path, object);
            if !found.is_empty() {
                matched.0.insert(rule.path_name(path));
            }
            all.extend(found);
        }
    }
    all
}

/// Gives the schemas in the CRDs among `documents`, by apiVersion and kind.
fn schemas_in(documents: &[Document]) -> BTreeMap<(String, String), Json> {
    let kinds = documents.iter().flat_map(|document| defined_kinds(&document.body));
    kinds.map(|(defined, schema)| ((defined.api_version, defined.kind), schema.clone())).collect()
}

/// Gives the schema that says how a custom resource's lists are merged: the source's, or else the cluster's.
async fn schema_of(
    session: &Session,
    reference: &Reference,
    in_source: &BTreeMap<(String, String), Json>,
) -> std::sync::Arc<KindSchema> {
    if let Some(open_api) = in_source.get(&(reference.api_version.clone(), reference.kind.clone())) {
        return KindSchema { open_api: open_api.clone(), ..KindSchema::default() }.into();
    }
    if reference.is_in_built_in_group() {
        return Default::default();
    }
    let served = session
        .ask_best_effort(|cluster| async move { Some(reference.served(cluster).await.ok()??.schema(cluster).await) });
    served.await.flatten().unwrap_or_default()
}

/// Reads an argument that is a map by globs.
fn rules<T>(
    config: &Value,
    argument: &'static str,
    read: impl Fn(&Value) -> Result<T, Diagnostic>,
) -> Result<Vec<Rule<T>>, Diagnostic> {
    let entries = match config.get(argument).inner() {
        Value::Null | Value::Unknown => return Ok(Vec::new()),
        Value::Map(entries) => entries,
        _ => {
            return Err(invalid(
                argument,
                "It must be a map whose keys are globs, such as \"Secret/*/db\".".to_owned(),
            ));
        }
    };
    let known = entries.iter().filter(|(_, value)| !value.inner().is_null() && !value.has_unknown());
    known.map(|(glob, value)| Rule::new(argument, glob, read(value)?)).collect()
}

fn paths(argument: &str, value: &Value) -> Result<Vec<String>, Diagnostic> {
    serde_json::from_value(value.to_json())
        .map_err(|_| invalid(argument, "Each glob takes a list of paths, such as [\"data.password\"].".to_owned()))
}

fn invalid(argument: &str, detail: String) -> Diagnostic {
    Diagnostic::error(format!("Invalid {argument}"), detail).at(Path::root(argument))
}
