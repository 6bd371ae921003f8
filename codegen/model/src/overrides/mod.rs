//! Reads the override files, keeping where each name stands so that a mistake can be shown.

mod code;
mod field;
mod kind;
mod section;
mod source;
mod text;
mod vocabulary;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub(crate) use self::code::BY_CONDITIONS;
use self::code::ProviderCode;
pub(crate) use self::field::*;
pub(crate) use self::kind::KindOverride;
pub use self::kind::{Data, Wave};
pub(crate) use self::section::Section;
pub(crate) use self::source::Source;
pub use self::text::Reason;
pub(crate) use self::text::{Name, Named};
pub(crate) use self::vocabulary::*;
use crate::api::Provider;
use crate::{Choice, Error, Mistake, Mode, Spelling, files};

#[derive(Default)]
pub struct Overrides {
    pub(crate) resources: BTreeMap<Mode, BTreeMap<String, Entry<ResourceOverride>>>,
    pub(crate) kinds: Section<KindOverride>,
    pub(crate) conversions: Section<Conversion>,
    pub(crate) excluded_kinds: BTreeMap<String, Entry<Reason>>,
    pub(crate) updates: Section<Updates>,
    pub(crate) removals: Section<Removals>,
    pub(crate) replacements: Section<Replacements>,
    pub(crate) checks: Section<Checks>,
    pub(crate) spellings: BTreeMap<String, Entry<Spelling>>,
    /// By `type` or `type/variant`.
    pub(crate) types: Section<TypeOverride>,
    provider_code: Vec<(Rc<Source>, ProviderCode)>,
}

pub(crate) struct Entry<T> {
    pub source: Rc<Source>,
    pub name: Name,
    pub body: T,
}

impl<T> Entry<T> {
    /// Its file and line.
    fn place(&self) -> String {
        format!("{}:{}", self.source.name, self.name.location.line())
    }
}

impl Overrides {
    /// The JSON Schema of an override file.
    pub fn schema() -> serde_json::Value {
        schemars::generate::SchemaSettings::draft07().into_generator().into_root_schema_for::<File>().to_value()
    }

    /// A mistake for each entry of a section that only the other provider reads.
    pub(crate) fn foreign_entries(&self, provider: Provider) -> Vec<Mistake> {
        fn all<'a, T: 'a>(section: &str, entries: impl Iterator<Item = &'a Entry<T>>) -> Vec<Mistake> {
            let problem = format!("`{section}` has no effect for this provider");
            entries.map(|entry| entry.source.mistake(&entry.name, &problem, "remove it")).collect()
        }
        let sections = match provider {
            Provider::Kubernetes => vec![
                all("updates", self.updates.entries()),
                all("removals", self.removals.entries()),
                all("replacements", self.replacements.entries()),
            ],
            Provider::Google => vec![
                all("kinds", self.kinds.entries()),
                all("conversions", self.conversions.entries()),
                all("excluded_kinds", self.excluded_kinds.values()),
                all("actions", self.resources.get(&Mode::Action).into_iter().flat_map(BTreeMap::values)),
            ],
        };
        sections.into_iter().flatten().collect()
    }

    /// Reads every YAML file in or below `directory`.
    pub fn load(directory: &Path) -> Result<Self, Error> {
        Self::parse(read_all(directory)?)
    }

    /// Reads them as they would be with one more answer.
    pub fn load_with(directory: &Path, answer: &Choice) -> Result<Self, Error> {
        Self::parse(read_all(directory)?.into_iter().chain([("the answer".to_owned(), answer.to_string())]))
    }

    /// Takes each file as its name and its text.
    pub fn parse(files: impl IntoIterator<Item = (String, String)>) -> Result<Self, Error> {
        let mut overrides = Overrides::default();
        let mut mistakes = Vec::new();
        for (name, text) in files {
            let source = Rc::new(Source { name, text });
            match serde_saphyr::from_multiple::<File>(&source.text) {
                Ok(documents) => {
                    for file in documents {
                        let sections = [
                            (Mode::Managed, file.resources),
                            (Mode::Data, file.data_sources),
                            (Mode::Ephemeral, file.ephemerals),
                            (Mode::Action, file.actions),
                        ];
                        for (mode, section) in sections {
                            mistakes.extend(add(overrides.resources.entry(mode).or_default(), section, &source));
                        }
                        overrides.kinds.add(file.kinds, &source);
                        overrides.conversions.add(file.conversions, &source);
                        mistakes.extend(add(&mut overrides.excluded_kinds, file.excluded_kinds, &source));
                        overrides.updates.add(file.updates, &source);
                        overrides.removals.add(file.removals, &source);
                        overrides.replacements.add(file.replacements, &source);
                        overrides.checks.add(file.checks, &source);
                        mistakes.extend(add(&mut overrides.spellings, file.spellings, &source));
                        overrides.types.add(file.types, &source);
                        overrides.provider_code.push((Rc::clone(&source), file.provider_code));
                    }
                }
                Err(error) => mistakes.push(source.unreadable(&error)),
            }
        }
        if mistakes.is_empty() {
            mistakes.extend(overrides.repeated_keys());
            mistakes.extend(overrides.check_code());
        }
        if mistakes.is_empty() { Ok(overrides) } else { Err(Error::Overrides(mistakes)) }
    }

    fn repeated_keys(&self) -> impl Iterator<Item = Mistake> + use<> {
        let sections = [
            self.checks.repeated_keys("checks"),
            self.conversions.repeated_keys("conversions"),
            self.kinds.repeated_keys("kinds"),
            self.removals.repeated_keys("removals"),
            self.replacements.repeated_keys("replacements"),
            self.types.repeated_keys("types"),
            self.updates.repeated_keys("updates"),
        ];
        sections.into_iter().flatten()
    }

    /// The file in which an answer belongs, if one has entries about its type.
    pub fn file_for(&self, answer: &Choice) -> Option<&Path> {
        let updates = if answer.section == "updates" { self.updates.about(&answer.api_type).first() } else { None };
        let source = (updates.map(|entry| &entry.source))
            .or(self.kinds.about(&answer.api_type).first().map(|entry| &entry.source))
            .or(self.types.about(&answer.api_type).first().map(|entry| &entry.source));
        source.map(|source| Path::new(&source.name))
    }
}

/// Gives the name and the text of each override file.
fn read_all(directory: &Path) -> Result<Vec<(String, String)>, Error> {
    let read = |path: PathBuf| {
        Ok((path.display().to_string(), keelson_yaml::read_text(&path).map_err(Error::reading(&path))?))
    };
    files::below(directory, &["yaml", "yml"])?.into_iter().map(read).collect()
}

fn add<T>(all: &mut BTreeMap<String, Entry<T>>, new: Named<T>, source: &Rc<Source>) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    for (name, body) in new.0 {
        if let Some(first) = all.get(&name.value) {
            let help = format!("merge it into the first, at {}", first.place());
            mistakes.push(source.mistake(&name, format!("`{}` is overridden twice", name.value), help));
        } else {
            all.insert(name.value.clone(), Entry { source: Rc::clone(source), name, body });
        }
    }
    mistakes
}
