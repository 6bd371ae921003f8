//! What a server has against a draft.

use super::draft::Draft;
use super::layout::{Layout, is_within, plural};
use super::object::Answer;
use super::words::quoted;
use crate::server::Refusal;

#[derive(Clone, Debug, PartialEq)]
pub struct Objection {
    /// The field that it is about. Empty if the server does not say.
    pub path: String,
    pub message: String,
    /// The server takes the draft, but does not keep this field as it was sent.
    pub is_alteration: bool,
}

/// Empty if the server takes the draft, and answers with all its values.
pub type Objections = Vec<Objection>;

impl Objection {
    pub fn all_in(refusal: &Refusal, layout: Layout, draft: &Draft) -> Objections {
        if refusal.causes.is_empty() {
            return vec![Objection { path: String::new(), message: refusal.message.clone(), is_alteration: false }];
        }
        let objection = |(field, message): &(String, String)| Objection {
            path: draft.path_named(layout, "", field),
            // It may go on with a whole diff.
            message: format!("{field}: {}", message.lines().next().unwrap_or_default()),
            is_alteration: false,
        };
        let mut all: Vec<_> = refusal.causes.iter().map(objection).collect();
        // The server finds some in the order of a hash map.
        all.sort_by(|one, other| one.message.cmp(&other.message));
        all
    }

    pub fn alteration(answer: &Answer, draft: &Draft) -> Option<Objection> {
        let path = answer.lacks(draft)?;
        let message = match answer.at(path) {
            found if found.is_null() => {
                format!("{path}: the server drops it. If it has a feature gate, switch that on")
            }
            found => format!("{path}: the server makes it {found}"),
        };
        Some(Objection { path: path.to_owned(), message, is_alteration: true })
    }

    /// Tells whether it names a field, a block around it, something in it, or the list that repeats it, as `clusterIPs` does
    /// `clusterIP`.
    pub fn is_about(&self, path: &str) -> bool {
        is_within(path, &self.path) || is_within(&self.path, path) || self.path == plural(path)
    }

    /// Gives the values that it lists as those which the server takes, or two of their range.
    pub fn supported(&self) -> Option<Vec<String>> {
        if let Some((_, range)) = self.message.split_once("valid IPs is ") {
            let (network, _) = range.rsplit_once('.')?;
            return Some(vec![format!("{network}.200"), format!("{network}.201")]);
        }
        if let Some((_, list)) = self.message.split_once("must be one of ")
            && !list.contains(' ')
        {
            return Some(list.split(',').map(str::to_owned).collect());
        }
        self.message.split_once("supported values:").map(|(_, list)| quoted(list))
    }
}
