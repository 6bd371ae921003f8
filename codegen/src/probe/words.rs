//! Picks likely values out of a description or a refusal.

/// Gives the words that a text has in quotes of any kind.
pub fn quoted(text: &str) -> Vec<String> {
    let is_punctuation = |c: char| "()[]{}.,:;".contains(c);
    let words = text.split([' ', ',', '\n']).map(|word| word.trim_matches(is_punctuation));
    let unquoted = words.filter_map(|word| word.strip_prefix(['"', '\'', '`'])?.strip_suffix(['"', '\'', '`']));
    unquoted.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Gives the words that start with a capital in the middle of a sentence, as the constants of Kubernetes do.
pub fn capitalised(text: &str) -> Vec<String> {
    let later_words = text.split(". ").flat_map(|sentence| all(sentence).skip(1));
    later_words.filter(|word| word.starts_with(char::is_uppercase)).map(str::to_owned).collect()
}

pub fn all(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}
