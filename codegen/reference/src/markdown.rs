//! Keeps text from a spec or an override from being read as Markdown or HTML.

/// One line in which nothing is markup.
pub fn text(raw: &str) -> String {
    let line = raw.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut escaped = String::new();
    for (position, character) in line.char_indices() {
        let starts_list = (position == 0 && "-+=".contains(character))
            || (".)".contains(character) && escaped.bytes().all(|byte| byte.is_ascii_digit()));
        // Inside a word, an underscore is no emphasis.
        let is_word = |text: &str| text.starts_with(char::is_alphanumeric);
        let is_inner = character == '_' && escaped.ends_with(char::is_alphanumeric) && is_word(&line[position + 1..]);
        if starts_list || (r"\`*_[]<>|#~&$".contains(character) && !is_inner) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

pub mod filters {
    #[askama::filter_fn]
    pub fn text(raw: impl std::fmt::Display, _: &dyn askama::Values) -> askama::Result<String> {
        Ok(super::text(&raw.to_string()))
    }
}

#[cfg(test)]
mod tests {
    use super::text;

    #[test]
    fn markup_is_escaped() {
        assert_eq!(text("<b>*a*</b> | [x](y)\n\n# `z` &amp;"), r"\<b\>\*a\*\</b\> \| \[x\](y) \# \`z\` \&amp;");
        assert_eq!([text("- a - b"), text("1. a. b")], [r"\- a - b", r"1\. a. b"]);
    }
}
