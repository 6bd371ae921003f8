//! An override file's text, and the mistakes that point into it.

use miette::{NamedSource, SourceOffset, SourceSpan};
use serde_json::Value as Json;
use serde_saphyr::Location;

use super::Name;
use crate::{Mistake, advice};

/// magic-modules' keys, each with what says the same here.
const OF_MAGIC_MODULES: [(&str, &str); 16] = [
    ("api_name", "the API's name as the key, and `name: NAME` for Terraform's"),
    ("conflicts", "`validate: {conflicts_with: [NAME]}`"),
    ("custom_expand", "`hook: NAME`"),
    ("custom_flatten", "`hook: NAME`"),
    ("default_from_api", "`unset: computed`"),
    ("default_value", "`unset: {sends: VALUE}`, or `unset: {server_default: VALUE}` if the server fills it in"),
    ("deprecation_message", "`deprecated: TEXT`"),
    ("diff_suppress_func", "`equality: NAME`"),
    ("flatten_object", "`flatten: {}`"),
    ("ignore_read", "`sent: on_create`"),
    ("immutable", "`change: replace`, or `change: refuse` if a replacement would lose data"),
    ("is_set", "`collection: set`"),
    ("output", "`usage: output`"),
    ("required", "`usage: required`"),
    ("required_with", "`validate: {requires: [NAME]}`"),
    ("send_empty_value", "`zero: kept`"),
];

pub(crate) struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    /// The file's documents, untyped. It has been read once, so it parses.
    pub(super) fn documents(&self) -> Vec<Json> {
        serde_saphyr::from_multiple(&self.text).unwrap_or_default()
    }

    pub fn invalid_name(&self, name: &Name) -> Mistake {
        let problem = format!("`{}` is not a valid name", name.value);
        self.mistake(name, problem, "use lower-case letters, digits and underscores")
    }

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

    pub(super) fn unreadable(&self, error: &serde_saphyr::Error) -> Mistake {
        use serde_saphyr::Error::{DuplicateMappingKey, SerdeUnknownField, SerdeUnknownVariant};
        let at = error.location();
        match error.without_snippet() {
            SerdeUnknownField { field, expected, .. } => {
                let mistake = self.misspelt(at, field, "a key that can stand here", expected.iter().copied());
                match OF_MAGIC_MODULES.iter().find(|(key, _)| key == field) {
                    Some((_, ours)) => Mistake { help: Some(format!("for a field, write {ours}")), ..mistake },
                    None => mistake,
                }
            }
            SerdeUnknownVariant { variant, expected, .. } => {
                self.misspelt(at, variant, "a value that can stand here", expected.iter().copied())
            }
            DuplicateMappingKey { key: Some(key), .. } => {
                self.located(at, format!("`{key}` is given twice"), Some("merge the two".to_owned()))
            }
            other if other.to_string().contains("newtype variant") => {
                let word = self.word_at(at);
                self.located(at, format!("`{word}` needs a value"), Some(format!("write `{{{word}: VALUE}}`")))
            }
            other => self.located(at, other.to_string(), None),
        }
    }

    fn offset(&self, at: Option<Location>) -> SourceOffset {
        let (line, column) = at.map_or((1, 1), |at| (at.line(), at.column()));
        SourceOffset::from_location(&self.text, line as usize, column as usize)
    }

    fn word_at(&self, at: Option<Location>) -> &str {
        let rest = self.text.get(self.offset(at).offset()..).unwrap_or_default();
        rest.split(|c: char| !c.is_alphanumeric() && c != '_').find(|word| !word.is_empty()).unwrap_or_default()
    }

    fn located(&self, at: Option<Location>, problem: String, help: Option<String>) -> Mistake {
        Mistake {
            problem,
            line: at.map_or(1, |at| at.line()),
            help,
            span: SourceSpan::new(self.offset(at), 0),
            file: NamedSource::new(&self.name, self.text.clone()),
        }
    }
}
