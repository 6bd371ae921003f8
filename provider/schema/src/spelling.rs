//! The ways in which Google's APIs hand a value back that are not the way it was written.

use std::collections::BTreeSet;

use crate::{Scalar, Value};

const SCOPE_PREFIX: &str = "https://www.googleapis.com/auth/";
/// gcloud's aliases that are not simply the end of their scope.
const SCOPE_ALIASES: [(&str, &str); 16] = [
    ("cloud-source-repos", "source.full_control"),
    ("cloud-source-repos-ro", "source.read_only"),
    ("compute-ro", "compute.readonly"),
    ("compute-rw", "compute"),
    ("logging-write", "logging.write"),
    ("monitoring-read", "monitoring.read"),
    ("monitoring-write", "monitoring.write"),
    ("service-control", "servicecontrol"),
    ("service-management", "service.management.readonly"),
    ("sql", "sqlservice"),
    ("sql-admin", "sqlservice.admin"),
    ("storage-full", "devstorage.full_control"),
    ("storage-ro", "devstorage.read_only"),
    ("storage-rw", "devstorage.read_write"),
    ("trace", "trace.append"),
    ("userinfo-email", "userinfo.email"),
];
/// GKE adds these to a node's scopes.
const ADDED_SCOPES: [&str; 3] = ["logging.write", "monitoring", "monitoring.write"];
const EVERY_WEEKDAY: &str = "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR,SA,SU";

impl Scalar {
    /// Whether the server's `held` is what `written` asks for.
    pub fn is_spelt(self, written: &str, held: &str) -> bool {
        match self {
            Scalar::Version => {
                let is_start =
                    held.strip_prefix(written).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '-']));
                is_start || (matches!(written, "latest" | "-") && !held.is_empty())
            }
            Scalar::Link => {
                let [written, held] = [written, held].map(relative_link);
                let ends_with =
                    |long: &str, short: &str| long.strip_suffix(short).is_some_and(|rest| rest.ends_with('/'));
                written == held || ends_with(written, held) || ends_with(held, written)
            }
            Scalar::Range => written.starts_with('/') && held.ends_with(written),
            Scalar::Caseless => written.eq_ignore_ascii_case(held),
            Scalar::Words => written.split_whitespace().eq(held.split_whitespace()),
            Scalar::Schedule => {
                let plain = |text: &str| text.strip_prefix('0').unwrap_or(text).replace(EVERY_WEEKDAY, "FREQ=DAILY");
                plain(written) == plain(held)
            }
            Scalar::Duration => {
                humantime::parse_duration(written).is_ok_and(|span| humantime::parse_duration(held) == Ok(span))
            }
            _ => false,
        }
    }

    /// `None` where a list is compared item by item.
    pub(crate) fn has_members(self, written: &[Value], held: &[Value]) -> Option<bool> {
        let canonical = match self {
            Scalar::Scope => scope,
            Scalar::Member => str::to_owned,
            _ => return None,
        };
        let members =
            |list: &[Value]| list.iter().map(|each| each.as_str().map(canonical)).collect::<Option<BTreeSet<_>>>();
        let is_added =
            |extra: &String| self == Scalar::Scope && ADDED_SCOPES.iter().any(|added| scope(added) == *extra);
        Some(
            members(written)
                .zip(members(held))
                .is_some_and(|(written, held)| written.is_subset(&held) && held.difference(&written).all(is_added)),
        )
    }
}

pub(crate) fn relative_link(link: &str) -> &str {
    link.find("/projects/").map_or(link, |start| &link[start + 1..])
}

pub(crate) fn scope(text: &str) -> String {
    let end = SCOPE_ALIASES.iter().find(|(alias, _)| *alias == text).map_or(text, |(_, end)| end);
    if text.contains("://") { text.to_owned() } else { format!("{SCOPE_PREFIX}{end}") }
}

#[test]
fn only_another_spelling_of_the_same_passes() {
    let cases = [
        (Scalar::Version, "1.33", "1.33.4-gke.1", "1.330.1"),
        (Scalar::Version, "1.33.4", "1.33.4-gke.1", "1.33.40-gke.1"),
        (Scalar::Link, "vpc", "projects/p/global/networks/vpc", "projects/p/global/networks/my-vpc"),
        (
            Scalar::Link,
            "https://x/v1/projects/p/global/networks/n",
            "projects/p/global/networks/n",
            "projects/q/global/networks/n",
        ),
        (Scalar::Range, "/14", "10.0.0.0/14", "10.0.0.0/24"),
        (Scalar::Words, "1  2\t3", "1 2 3", "1 23"),
        (Scalar::Schedule, "3:00", "03:00", "13:00"),
        (Scalar::Duration, "1h", "1h0m0s", "60s"),
    ];
    for (scalar, written, same, other) in cases {
        assert!(scalar.is_spelt(written, same) && !scalar.is_spelt(written, other), "{written}");
    }
}
