//! The note in a resource's private state that says who serves it. Only a plan sees the configuration, which decides that.
//!
//! Both providers' private state is a JSON object. The note is taken out before either sees it.

use keelson_schema::{Json, JsonMap};

use crate::forward::union::Side;

/// This key and its values are a released format.
const KEY: &str = "keelson_served_by";
/// The key of our provider's own part.
const OWN_PART: &str = "keelson";

/// Which provider plans and applies a resource.
#[derive(Clone, Copy, PartialEq)]
pub enum ServedBy {
    Us,
    Them,
    /// In a plan: them, for the first time. What only they have is still to be refreshed.
    ThemFromNow,
}

impl ServedBy {
    const ALL: [ServedBy; 3] = [ServedBy::Us, ServedBy::Them, ServedBy::ThemFromNow];

    pub fn of(side: Side) -> ServedBy {
        if side == Side::Ours { ServedBy::Us } else { ServedBy::Them }
    }

    pub fn side(self) -> Side {
        if self == ServedBy::Us { Side::Ours } else { Side::Theirs }
    }

    fn word(self) -> &'static str {
        match self {
            ServedBy::Us => "keelson",
            ServedBy::Them => "behind",
            ServedBy::ThemFromNow => "behind_from_now",
        }
    }
}

/// A private state, taken apart.
#[derive(Clone)]
pub struct Private {
    /// `None` after a switch or an import.
    pub served_by: Option<ServedBy>,
    rest: JsonMap,
}

impl Private {
    pub fn decode(bytes: &[u8]) -> Private {
        let mut rest: JsonMap = serde_json::from_slice(bytes).unwrap_or_default();
        let word = rest.remove(KEY).unwrap_or_default();
        Private { served_by: ServedBy::ALL.into_iter().find(|each| word == each.word()), rest }
    }

    /// Gives what a side is sent. Our record of what was configured would be out of date once they have had the resource.
    pub fn for_side(&self, side: Side) -> Vec<u8> {
        let mut rest = self.rest.clone();
        if side == Side::Theirs {
            rest.remove(OWN_PART);
        }
        if rest.is_empty() { Vec::new() } else { Json::Object(rest).to_string().into_bytes() }
    }
}

/// Adds the note to the private state in a reply.
pub fn noted(private: Vec<u8>, served_by: Option<ServedBy>) -> Vec<u8> {
    let Some(served_by) = served_by else { return private };
    let mut all = Private::decode(&private).rest;
    all.insert(KEY.to_owned(), served_by.word().into());
    Json::Object(all).to_string().into_bytes()
}
