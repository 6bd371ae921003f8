//! The names that a kind's objects can have.

use keelson_schema::Value;

use super::draft::{Draft, NAME};
use super::layout::Layout;
use super::values::PLAIN;
use super::words;

pub enum Naming {
    Free,
    Address,
    /// The values at these paths, with dots between them.
    Joined(Vec<String>),
}

impl Naming {
    /// Reads the server's objection to a name, such as `must be spec.version+"."+spec.group`.
    pub fn asked_for(layout: Layout, message: &str) -> Option<Naming> {
        const DOT: &str = r#"+"."+"#;
        if let Some(formula) = message.split([' ', '`']).find(|word| word.contains(DOT)) {
            let paths = formula.split(DOT).map(|name| Draft::default().path_named(layout, "", name));
            return Some(Naming::Joined(paths.collect()));
        }
        words::all(message).any(|word| word == "IP" || word == "ParseAddr").then_some(Naming::Address)
    }

    /// Gives the draft with a name. Drafts with different numbers get different ones.
    pub fn apply(&self, draft: &Draft, stem: &str, number: usize) -> Draft {
        let mut draft = draft.clone();
        let name = match self {
            Naming::Free => format!("{stem}-{number}"),
            Naming::Address => format!("2001:db8::{:x}", number.saturating_add(1)),
            Naming::Joined(paths) => {
                if let Some(Value::String(last)) = paths.last().and_then(|path| draft.0.get_mut(path)) {
                    *last = PLAIN
                        .iter()
                        .fold(last.clone(), |text, word| text.replacen(word, &format!("{word}{number}"), 1));
                }
                paths.iter().filter_map(|path| draft.0.get(path)?.as_str()).collect::<Vec<_>>().join(".")
            }
        };
        draft.0.insert(NAME.to_owned(), Value::String(name));
        draft
    }

    /// Gives the path of a part of the name that a draft lacks.
    pub fn lacking_in(&self, draft: &Draft) -> Option<&str> {
        let Naming::Joined(paths) = self else { return None };
        paths.iter().find(|path| !draft.has(path)).map(String::as_str)
    }

    /// Tells whether a field says which object it is.
    pub fn identifies(&self, path: &str) -> bool {
        let is_joined = matches!(self, Naming::Joined(paths) if paths.iter().any(|own| own == path));
        is_joined || is_own_identity(path)
    }
}

/// Tells whether a field names an object of any kind.
pub fn is_own_identity(path: &str) -> bool {
    [NAME, "metadata.generate_name", "metadata.namespace"].contains(&path)
}
