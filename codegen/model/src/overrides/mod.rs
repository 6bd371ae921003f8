//! Reads the override files, keeping where each name stands so that a mistake can be shown.

mod field;
mod kind;
mod text;
mod vocabulary;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use miette::{NamedSource, SourceOffset, SourceSpan};
use serde_saphyr::Location;

pub(crate) use self::field::*;
pub(crate) use self::kind::KindOverride;
pub use self::kind::{Data, Wave};
pub use self::text::Reason;
pub(crate) use self::text::{Name, Named};
pub(crate) use self::vocabulary::*;
use crate::api::Provider;
use crate::{Error, Mistake, Mode, Spelling, advice, files};

#[derive(Default)]
pub struct Overrides {
    pub(crate) resources: BTreeMap<Mode, BTreeMap<String, Entry<ResourceOverride>>>,
    pub(crate) kinds: BTreeMap<String, Entry<KindOverride>>,
    pub(crate) conversions: BTreeMap<String, Entry<Conversion>>,
    pub(crate) excluded_kinds: BTreeMap<String, Entry<Reason>>,
    pub(crate) updates: BTreeMap<String, Entry<Updates>>,
    pub(crate) removals: BTreeMap<String, Entry<Removals>>,
    pub(crate) replacements: BTreeMap<String, Entry<Replacements>>,
    pub(crate) checks: BTreeMap<String, Entry<Checks>>,
    pub(crate) spellings: BTreeMap<String, Entry<Spelling>>,
    /// By `type` or `type/variant`.
    pub(crate) types: BTreeMap<String, Entry<TypeOverride>>,
}

pub(crate) struct Entry<T> {
    pub source: Rc<Source>,
    pub name: Name,
    pub body: T,
}

pub(crate) struct Source {
    name: String,
    text: String,
}

impl Overrides {
    /// The JSON Schema of an override file.
    pub fn schema() -> serde_json::Value {
        schemars::generate::SchemaSettings::draft07().into_generator().into_root_schema_for::<File>().to_value()
    }

    /// A mistake for each entry of a section that only the other provider reads.
    pub(crate) fn foreign_entries(&self, provider: Provider) -> Vec<Mistake> {
        fn all<T>(section: &str, entries: &BTreeMap<String, Entry<T>>) -> Vec<Mistake> {
            let problem = format!("`{section}` has no effect for this provider");
            entries.values().map(|entry| entry.source.mistake(&entry.name, &problem, "remove it")).collect()
        }
        let sections = match provider {
            Provider::Kubernetes => vec![
                all("updates", &self.updates),
                all("removals", &self.removals),
                all("replacements", &self.replacements),
            ],
            Provider::Google => vec![
                all("kinds", &self.kinds),
                all("conversions", &self.conversions),
                all("excluded_kinds", &self.excluded_kinds),
                self.resources.get(&Mode::Action).map(|actions| all("actions", actions)).unwrap_or_default(),
            ],
        };
        sections.into_iter().flatten().collect()
    }

    /// Reads every YAML file in or below `directory`.
    pub fn load(directory: &Path) -> Result<Self, Error> {
        let read = |path: PathBuf| {
            Ok((path.display().to_string(), keelson_yaml::read_text(&path).map_err(Error::reading(&path))?))
        };
        Self::parse(
            files::below(directory, &["yaml", "yml"])?.into_iter().map(read).collect::<Result<Vec<_>, Error>>()?,
        )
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
                        mistakes.extend(add(&mut overrides.kinds, file.kinds, &source));
                        mistakes.extend(add(&mut overrides.conversions, file.conversions, &source));
                        mistakes.extend(add(&mut overrides.excluded_kinds, file.excluded_kinds, &source));
                        mistakes.extend(add(&mut overrides.updates, file.updates, &source));
                        mistakes.extend(add(&mut overrides.removals, file.removals, &source));
                        mistakes.extend(add(&mut overrides.replacements, file.replacements, &source));
                        mistakes.extend(add(&mut overrides.checks, file.checks, &source));
                        mistakes.extend(add(&mut overrides.spellings, file.spellings, &source));
                        mistakes.extend(add(&mut overrides.types, file.types, &source));
                    }
                }
                Err(error) => mistakes.push(source.unreadable(&error)),
            }
        }
        if mistakes.is_empty() { Ok(overrides) } else { Err(Error::Overrides(mistakes)) }
    }
}

fn add<T>(all: &mut BTreeMap<String, Entry<T>>, new: Named<T>, source: &Rc<Source>) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    for (name, body) in new.0 {
        if let Some(first) = all.get(&name.value) {
            let help = format!("merge it into the first, at {}:{}", first.source.name, first.name.location.line());
            mistakes.push(source.mistake(&name, format!("`{}` is overridden twice", name.value), help));
        } else {
            all.insert(name.value.clone(), Entry { source: Rc::clone(source), name, body });
        }
    }
    mistakes
}

impl Source {
    pub fn mistake(&self, at: &Name, problem: impl Into<String>, help: impl Into<String>) -> Mistake {
        self.located(Some(at.location), problem.into(), Some(help.into()))
    }

    /// `at` should have been one of `candidates`, each of which is a `what`.
    pub fn unknown<'a>(&self, at: &Name, what: &str, candidates: impl IntoIterator<Item = &'a str>) -> Mistake {
        self.misspelt(Some(at.location), &at.value, what, candidates)
    }

    fn misspelt<'a>(
        &self,
        at: Option<Location>,
        name: &str,
        what: &str,
        candidates: impl IntoIterator<Item = &'a str>,
    ) -> Mistake {
        let help = advice(name, candidates);
        self.located(at, format!("`{name}` is not {what}"), help)
    }

    fn unreadable(&self, error: &serde_saphyr::Error) -> Mistake {
        use serde_saphyr::Error::{DuplicateMappingKey, SerdeUnknownField, SerdeUnknownVariant};
        let at = error.location();
        match error.without_snippet() {
            SerdeUnknownField { field, expected, .. } => {
                self.misspelt(at, field, "a key that can stand here", expected.iter().copied())
            }
            SerdeUnknownVariant { variant, expected, .. } => {
                self.misspelt(at, variant, "a value that can stand here", expected.iter().copied())
            }
            DuplicateMappingKey { key: Some(key), .. } => {
                self.located(at, format!("`{key}` is given twice"), Some("merge the two".to_owned()))
            }
            other => self.located(at, other.to_string(), None),
        }
    }

    fn located(&self, at: Option<Location>, problem: String, help: Option<String>) -> Mistake {
        let (line, column) = at.map_or((1, 1), |at| (at.line(), at.column()));
        let offset = SourceOffset::from_location(&self.text, line as usize, column as usize);
        Mistake {
            problem,
            line,
            help,
            span: SourceSpan::new(offset, 0),
            file: NamedSource::new(&self.name, self.text.clone()),
        }
    }
}
