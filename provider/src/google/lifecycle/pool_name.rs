//! The names that are made up for pools.

use std::time::SystemTime;

use keelson_schema::Value;

/// The prefix of a pool that has neither a name nor a prefix.
const UNNAMED: &str = "terraform-";
const LONGEST_NAME: usize = 40;
/// As long as hashicorp/google's suffix, which users have sized their prefixes for.
const LONGEST_SUFFIX: usize = 26;
/// The length of hashicorp/google's suffix where the longest does not fit.
const SHORT_SUFFIX: usize = 9;

fn prefix(pool: &Value) -> &str {
    pool.get("name_prefix").as_text().unwrap_or(UNNAMED)
}

fn suffix_length(prefix: &str) -> usize {
    LONGEST_NAME.saturating_sub(prefix.len()).min(LONGEST_SUFFIX)
}

/// Gives a pool a name, if it has none.
pub fn name_pool(pool: &mut Value) {
    if pool.get("name").as_text().is_none() {
        let now = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
        let suffix = format!("{}{:012x}", now.replace(|c: char| !c.is_ascii_digit(), ""), fastrand::u64(..1 << 48));
        let end = &suffix[suffix.len().saturating_sub(suffix_length(prefix(pool)))..];
        pool.set_at(&["name"], Value::String(format!("{}{end}", prefix(pool))));
    }
}

/// Whether `old` has a name that was made up for the prefix of `pool`.
pub fn is_named_for(old: &Value, pool: &Value) -> bool {
    let prefix = prefix(pool);
    let own_length = suffix_length(prefix);
    let fits = |length| length == own_length || (length == SHORT_SUFFIX && own_length < LONGEST_SUFFIX);
    let is_made_up = |end: &str| fits(end.len()) && end.chars().all(|c| c.is_ascii_hexdigit());
    match old.get("name_prefix").as_text() {
        Some(own) => own == prefix,
        None => old.get("name").as_str().and_then(|name| name.strip_prefix(prefix)).is_some_and(is_made_up),
    }
}

#[test]
fn a_made_up_name_fits_and_is_told_from_others() {
    let pool = |name: &str, prefix: &str| Value::object([("name", name.into()), ("name_prefix", prefix.into())]);
    for prefix in ["", "a-", "a-rather-long-prefix-for-a-pool-"] {
        let mut made = pool("", prefix);
        name_pool(&mut made);
        let name = made.get("name").as_str().unwrap();
        assert!(name.len() <= 40 && is_named_for(&pool(name, ""), &pool("", prefix)), "{name}");
    }
    assert!(is_named_for(&pool("a-prefix-of-twenty--270101001", ""), &pool("", "a-prefix-of-twenty--")));
    assert!(!is_named_for(&pool("web-gpu", ""), &pool("", "web-")));
    assert!(!is_named_for(&pool("web-gpu-0123", "web-gpu-"), &pool("", "web-")));
}
