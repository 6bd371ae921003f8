//! Blanks a value in a message, but not out of the middle of a name. A plan shows names anyway, and a gap in one would
//! tell the reader what the value is.

use std::collections::BTreeSet;

pub const BLANK: &str = "(sensitive)";

/// The names and the map keys of a resource.
#[derive(Clone, Default)]
pub(super) struct Names(BTreeSet<String>);

impl Names {
    /// Adds the texts that are spelt like a name. Any other, such as a URL with a password, may quote a value.
    pub(super) fn add(&mut self, texts: impl IntoIterator<Item = String>) {
        let is_name = |text: &String| text.chars().all(|c| c.is_alphanumeric() || "-_./:".contains(c));
        self.0.extend(texts.into_iter().filter(is_name));
    }

    /// Replaces `value` with [`BLANK`] wherever it is no part of a longer name, and `is_due` says so of the text before
    /// and after it.
    pub(super) fn blank(&self, message: &str, value: &str, is_due: impl Fn(&str, &str) -> bool) -> String {
        let mut blanked = String::new();
        let mut done = 0;
        for (start, _) in message.match_indices(value) {
            let end = start + value.len();
            let before = &message[..start];
            let after = &message[end..];
            if is_due(before, after) && !self.enclose(before, value, after) {
                blanked += &message[done..start];
                blanked += BLANK;
                done = end;
            }
        }
        blanked + &message[done..]
    }

    /// Tells whether `value` makes a longer name with the text around it.
    fn enclose(&self, before: &str, value: &str, after: &str) -> bool {
        self.0.iter().filter(|name| name.len() > value.len()).any(|name| {
            name.match_indices(value)
                .any(|(at, _)| before.ends_with(&name[..at]) && after.starts_with(&name[at + value.len()..]))
        })
    }
}
