//! How the YAML that users bring is read, and its limits.

use keelson_schema::MAX_DEPTH;
use serde::de::DeserializeOwned;
use serde_saphyr::budget::BudgetBreach;
use serde_saphyr::{DuplicateKeyPolicy, Error, Options};

const MAX_VALUES: usize = 10_000_000;
const MAX_TEXT_MIB: usize = 256;
/// What aliases may add. Each value counts once, and a list or a map twice.
const MAX_ALIASED: usize = 1_000_000;

#[derive(Debug, thiserror::Error)]
#[error("{problem}")]
pub struct Unreadable {
    pub line: u64,
    problem: String,
}

/// `dialect` says how scalars are read. As in kubectl, the last of two keys wins.
pub fn documents<T: DeserializeOwned>(text: &str, mut dialect: Options) -> Result<Vec<T>, Unreadable> {
    dialect.duplicate_keys = DuplicateKeyPolicy::LastWins;
    // A snippet could show a Secret's values.
    dialect.with_snippet = false;
    dialect.alias_limits.max_total_replayed_events = MAX_ALIASED;
    dialect.budget = serde_saphyr::budget! {
        max_depth: MAX_DEPTH,
        max_nodes: MAX_VALUES,
        max_total_scalar_bytes: MAX_TEXT_MIB << 20,
        // The limits above bound these.
        max_events: usize::MAX,
        max_documents: usize::MAX,
        max_aliases: usize::MAX,
        max_anchors: usize::MAX,
        max_merge_keys: usize::MAX,
        enforce_alias_anchor_ratio: false,
    };
    serde_saphyr::from_multiple_with_options(text, dialect).map_err(|error| {
        let line = error.location().map_or(1, |at| at.line());
        let problem = excess(&error).map_or_else(|| error.to_string(), |excess| format!("at line {line} {excess}"));
        Unreadable { line, problem }
    })
}

fn excess(error: &Error) -> Option<String> {
    let aliases = || format!("its aliases expand to more than {MAX_ALIASED} values. Use fewer, or split it");
    Some(match error.without_snippet() {
        Error::AliasError { error, .. } => return excess(error),
        Error::AliasReplayLimitExceeded { .. } => aliases(),
        Error::Budget { breach, .. } => match breach {
            BudgetBreach::Depth { .. } => format!("it is nested more than {MAX_DEPTH} levels deep"),
            BudgetBreach::Nodes { .. } => format!("it has more than {MAX_VALUES} values. Split it"),
            BudgetBreach::ScalarBytes { .. } => format!("it has more than {MAX_TEXT_MIB} MiB of text. Split it"),
            BudgetBreach::RecordedAnchorEvents { .. } => aliases(),
            _ => return None,
        },
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use keelson_schema::Json;

    use super::*;

    /// On a stack as large as the provider's.
    fn read(text: String) -> Result<usize, String> {
        let reading = move || documents::<Json>(&text, Options::default()).map(|all| all.len());
        let thread = std::thread::Builder::new().stack_size(32 << 20).spawn(reading).unwrap();
        thread.join().unwrap().map_err(|error| error.to_string())
    }

    #[test]
    fn what_users_bring_is_within_the_limits() {
        assert_eq!(read("---\na: &a { b: 1 }\nc: { <<: *a }\n".repeat(10_001)), Ok(10_001));
        assert_eq!(read(format!("{}{}", "[".repeat(MAX_DEPTH), "]".repeat(MAX_DEPTH))), Ok(1));
    }

    #[test]
    fn what_is_past_a_limit_is_refused_by_name() {
        let level = |n: usize| format!("l{n}: &l{n} [{}]\n", format!("*l{}, ", n - 1).repeat(9));
        let refusals = [
            ("l0: &l0 x\n".to_owned() + &(1..12).map(level).collect::<String>(), "its aliases expand to more than"),
            (format!("a: &a {}\nb: [{}]", "x".repeat(1 << 20), "*a, ".repeat(100_000)), "more than 256 MiB of text"),
            ("- ".repeat(MAX_DEPTH + 1), "nested more than 100 levels"),
        ];
        for (text, words) in refusals {
            let refusal = read(text).unwrap_err();
            assert!(refusal.contains(words), "{refusal}");
        }
    }
}
