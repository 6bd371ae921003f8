//! A bundle's arguments.

use keelson_schema::{Diagnostic, Path, Value};

use super::state::{Identity, Successor};
use crate::kubernetes::object::{DEFAULT_NAMESPACE, segment};

pub const TYPE_NAME: &str = "kubernetes_bundle";
/// The arguments that adjust a source.
pub const ADJUSTING: [&str; 4] = ["exclude", "patches", "keep", "renew"];
/// The longest bundle name. It is stored in a label, which holds 63 characters.
const LONGEST_NAME: usize = 63;

/// The arguments, with their defaults.
#[derive(Clone, Copy)]
pub struct Arguments<'a> {
    /// Empty while it is unknown.
    pub name: &'a str,
    pub namespace: &'a str,
    pub waits: bool,
    pub adopts: bool,
    pub deletes_data: bool,
    pub reveals_content: bool,
    pub creates_namespace: bool,
    pub rolls_back: bool,
    pub has_chart: bool,
}

impl<'a> Arguments<'a> {
    /// From a configuration or a state.
    pub fn of(value: &'a Value) -> Self {
        let is_on = |name| value.get(name).as_bool() == Some(true);
        Arguments {
            name: value.get("name").as_str().unwrap_or_default(),
            namespace: value.get("namespace").as_text().unwrap_or(DEFAULT_NAMESPACE),
            waits: value.get("wait").as_bool() != Some(false),
            adopts: is_on("adopt"),
            deletes_data: is_on("delete_data"),
            reveals_content: is_on("reveal_content"),
            creates_namespace: is_on("create_namespace"),
            rolls_back: is_on("rollback"),
            has_chart: !value.get("chart").is_null(),
        }
    }

    pub fn identity(self) -> Identity {
        Identity { namespace: self.namespace.to_owned(), name: self.name.to_owned() }
    }
}

/// Gives the identity in a configuration, as far as it is known.
pub fn successor(config: &Value) -> Successor {
    let Identity { namespace, name } = Arguments::of(config).identity();
    let is_known = |attribute| *config.get(attribute) != Value::Unknown;
    Successor { namespace: is_known("namespace").then_some(namespace), name: is_known("name").then_some(name) }
}

/// Whether all is known that `objects` follows from.
pub fn is_source_known(config: &Value) -> bool {
    let is_known = |name: &&str| !config.get(name).has_unknown();
    let of_any_source = ["paths", "content", "chart", "kustomize_flags", "namespace", "reveal_content", "rollback"];
    let of_a_chart = ["name", "adopt"];
    of_any_source.iter().chain(&ADJUSTING).all(is_known)
        && (config.get("chart").is_null() || of_a_chart.iter().all(is_known))
}

/// Gives a configuration as a state has it.
pub fn without_write_only(config: &Value) -> Value {
    let mut state = config.clone();
    state.set_at(&["content"], Value::Null);
    if config.get("chart").as_map().is_some() {
        state.set_at(&["chart", "values_wo"], Value::Null);
        state.set_at(&["chart", "password_wo"], Value::Null);
    }
    state
}

pub fn validate(config: &Value) -> Vec<Diagnostic> {
    let mut errors = Vec::new();
    if let Some(name) = config.get("name").as_str()
        && !is_valid_name(name)
    {
        let detail = format!(
            "{name:?} has to fit a label and a ConfigMap's name. Use up to {LONGEST_NAME} lowercase letters, digits, `-` \
             and `.`, with a letter or a digit at each end."
        );
        errors.push(Diagnostic::error("Invalid name", detail).at(Path::root("name")));
    }
    if let Some(namespace) = config.get("namespace").as_text()
        && let Err(error) = segment(namespace)
    {
        errors.push(error.at(Path::root("namespace")));
    }

    if ["paths", "content", "chart"].iter().all(|name| config.get(name).is_null()) {
        errors.push(Diagnostic::error("The bundle has no source", "Set paths or content, or add a chart block."));
    }
    if let Some(position) = config.get("paths").as_list().iter().position(Value::is_null_or_zero) {
        let error = Diagnostic::error("A path is empty", "Name a file, a folder or a glob.");
        errors.push(error.at(Path::root("paths").index(position)));
    }
    errors
}

fn is_valid_name(name: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    let is_word = |word: &str| {
        word.starts_with(is_plain) && word.ends_with(is_plain) && word.chars().all(|c| is_plain(c) || c == '-')
    };
    name.len() <= LONGEST_NAME && name.split('.').all(is_word)
}

/// The rule is that of a DNS subdomain (RFC 1123), at the length of a label's value.
#[test]
fn a_name_fits_a_label_and_a_config_map() {
    assert!(["a", "cert-manager", "team.1", &"a".repeat(63)].into_iter().all(is_valid_name));
    assert!(!["", "Shop", "a,b=c", "a_b", "-a", "a.", "a..b", &"a".repeat(64)].into_iter().any(is_valid_name));
}
