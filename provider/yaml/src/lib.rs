//! Reads and writes YAML as kubectl does. The reader takes what users bring: manifests, CRDs and kubeconfigs, in YAML
//! or in JSON.

mod budget;
mod compose;
mod error;
mod file;
mod json;
mod scalar;
mod tree;
mod write;

use regex::Regex;
use serde_json::value::RawValue;

pub use self::error::{Problem, Unreadable};
pub use self::file::read_text;
pub use self::tree::Tree;
pub use self::write::write;

/// Reads each document of `text`.
///
/// To kubectl, JSON is a format of its own, with escapes and line breaks that YAML reads differently.
pub fn documents(text: &str) -> Result<Vec<Tree>, Unreadable> {
    let text = text.trim_start_matches('\u{feff}');
    match serde_json::Deserializer::from_str(text).into_iter().collect::<Result<Vec<&RawValue>, _>>() {
        Ok(values) => json::documents(text, &values),
        Err(_) => compose::documents(text),
    }
}

/// Compiles a pattern that is written in this crate.
#[expect(clippy::expect_used, reason = "the patterns are constants, and the tests use each")]
fn constant_regex(pattern: &'static str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

#[cfg(test)]
mod tests {
    use keelson_schema::MAX_DEPTH;

    use super::*;

    /// Counts the documents, on a stack as large as the provider's.
    fn read(text: String) -> Result<usize, String> {
        let reading = move || documents(&text).map(|all| all.len());
        let thread = std::thread::Builder::new().stack_size(32 << 20).spawn(reading).unwrap();
        thread.join().unwrap().map_err(|error| error.to_string())
    }

    #[test]
    fn what_users_bring_is_within_the_limits() {
        assert_eq!(read("---\na: &a { b: 1 }\nc: { <<: *a }\n".repeat(10_001)), Ok(10_001));
        assert_eq!(read(format!("{}{}", "[".repeat(MAX_DEPTH), "]".repeat(MAX_DEPTH))), Ok(1));
    }

    /// The types are those of YAML 1.1, in which `1:30` is a number in base 60.
    #[test]
    fn text_that_looks_like_another_type_is_written_in_quotes() {
        let document = serde_json::json!(["1.5e3", ".5", "1:30", "on", "plain", 1.5]);
        let written = write(&document);
        assert_eq!(written, "- \"1.5e3\"\n- \".5\"\n- \"1:30\"\n- \"on\"\n- plain\n- 1.5\n");
        assert_eq!(documents(&written).unwrap()[0].to_json(), document);
    }

    #[test]
    fn what_is_past_a_limit_is_refused_by_name() {
        let level = |n: usize| format!("l{n}: &l{n} [{}]\n", format!("*l{}, ", n - 1).repeat(9));
        let refusals = [
            ("l0: &l0 x\n".to_owned() + &(1..12).map(level).collect::<String>(), "its aliases expand to more than"),
            (format!("a: &a {}\nb: [{}]", "x".repeat(1 << 20), "*a, ".repeat(100_000)), "more than 256 MiB of text"),
            ("- ".repeat(MAX_DEPTH + 1), "nested more than 100 levels"),
            (format!("{}{}", "[".repeat(MAX_DEPTH + 1), "]".repeat(MAX_DEPTH + 1)), "nested more than 100 levels"),
            (format!("a: &a {0}{1}\nb: {0}*a{1}", "[".repeat(60), "]".repeat(60)), "nested more than 100 levels"),
            ("[".repeat(1 << 20), "nested more than 100 levels"),
        ];
        for (text, words) in refusals {
            let refusal = read(text).unwrap_err();
            assert!(refusal.contains(words), "{refusal}");
        }
    }

    #[test]
    fn what_json_cannot_hold_is_refused_with_its_line_and_without_its_text() {
        let refusals = [
            ("a: .inf", "no infinity"),
            ("~: canary", "a key is null"),
            ("{{ canary }}: a", "a key is a list or a map"),
            ("a: &canary [*canary]", "an alias follows no such anchor"),
            ("<<: canary", "`<<` takes"),
            ("a: !!int canary", "tag !!int"),
            ("a: [!!str, canary]", "a tag has no value"),
            ("a: 'canary\u{7}'", "control characters"),
        ];
        for (text, words) in refusals {
            let refusal = read(format!("first: 1\n{text}")).unwrap_err();
            assert!(refusal.contains("line 2") && refusal.contains(words) && !refusal.contains("canary"), "{refusal}");
        }
    }
}
