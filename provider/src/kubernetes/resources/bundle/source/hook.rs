//! Reads the annotations that make an object a hook, in Helm's words or in Argo CD's.

use keelson_schema::Json;

use crate::common::json::text;
use crate::kubernetes::resources::bundle::state::Operation;

/// Whether a hook runs before its operation or after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timing {
    Pre,
    Post,
}

/// One moment at which hooks run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event(pub Timing, pub Operation);

/// When a hook runs, and when its object is deleted.
#[derive(Debug, Default, PartialEq)]
pub struct Hook {
    /// Empty for a hook that a bundle never runs, such as a test.
    pub events: Vec<Event>,
    /// The lightest of an event's hooks runs first.
    pub weight: i64,
    /// It names any delete policy. Without one, its object is deleted before it runs.
    pub has_policy: bool,
    pub is_deleted_before: bool,
    pub is_deleted_on_success: bool,
    pub is_deleted_on_failure: bool,
}

/// The annotations of one tool.
struct Dialect {
    events: &'static str,
    weight: &'static str,
    delete_policy: &'static str,
    /// The event with which the object is written among the others, as an ordinary one.
    ordinary_event: &'static str,
}

/// Where an object has the annotations of both, the first count.
const DIALECTS: [Dialect; 2] = [
    Dialect {
        events: "helm.sh/hook",
        weight: "helm.sh/hook-weight",
        delete_policy: "helm.sh/hook-delete-policy",
        ordinary_event: "crdinstall",
    },
    Dialect {
        events: "argocd.argoproj.io/hook",
        weight: "argocd.argoproj.io/sync-wave",
        delete_policy: "argocd.argoproj.io/hook-delete-policy",
        ordinary_event: "sync",
    },
];

impl Hook {
    /// Reads an object's annotations. `None` for an ordinary object.
    pub fn of(object: &Json) -> Option<Hook> {
        let annotations = &object["metadata"]["annotations"];
        let dialect = DIALECTS.iter().find(|dialect| annotations[dialect.events].is_string())?;
        let names = words(&annotations[dialect.events]);
        let events: Vec<_> = names.iter().flat_map(|name| events_named(name)).collect();
        if events.is_empty() && names.iter().any(|name| name == dialect.ordinary_event) {
            return None;
        }

        let policies = words(&annotations[dialect.delete_policy]);
        let has_policy = |name: &str| policies.iter().any(|policy| policy == name);
        Some(Hook {
            events,
            // Helm takes any other text for 0.
            weight: text(&annotations[dialect.weight]).parse().unwrap_or_default(),
            has_policy: !policies.is_empty(),
            is_deleted_before: policies.is_empty() || has_policy("beforehookcreation"),
            is_deleted_on_success: has_policy("hooksucceeded"),
            is_deleted_on_failure: has_policy("hookfailed"),
        })
    }

    pub fn runs_in(&self, operation: Operation) -> bool {
        self.events.iter().any(|Event(_, own)| *own == operation)
    }

    pub fn is_only_for_install(&self) -> bool {
        self.events.iter().all(|Event(_, operation)| *operation == Operation::Install)
    }
}

/// Splits a list at its commas. Without case and hyphens, Helm's `hook-failed` and Argo CD's `HookFailed` are one word.
fn words(annotation: &Json) -> Vec<String> {
    let all = text(annotation).split(',').map(|word| word.trim().replace('-', "").to_lowercase());
    all.filter(|word| !word.is_empty()).collect()
}

fn events_named(name: &str) -> Vec<Event> {
    let (timing, rest) = match name.strip_prefix("pre") {
        Some(rest) => (Timing::Pre, rest),
        None => (Timing::Post, name.strip_prefix("post").unwrap_or_default()),
    };
    let operations: &[Operation] = match rest {
        "install" => &[Operation::Install],
        "upgrade" => &[Operation::Upgrade],
        "sync" => &[Operation::Install, Operation::Upgrade],
        "rollback" => &[Operation::Rollback],
        "delete" => &[Operation::Delete],
        _ => &[],
    };
    operations.iter().map(|operation| Event(timing, *operation)).collect()
}

/// Writes an event as Helm names it.
impl std::fmt::Display for Event {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Event(timing, operation) = self;
        write!(out, "{}-{}", if *timing == Timing::Pre { "pre" } else { "post" }, operation.name())
    }
}

/// The spellings are those of each tool's documentation.
#[test]
fn argo_cds_hooks_are_read_as_helms() {
    let hook = |annotations| Hook::of(&serde_json::json!({ "metadata": { "annotations": annotations } }));
    let helms = hook(serde_json::json!({
        "helm.sh/hook": "pre-install, pre-upgrade",
        "helm.sh/hook-weight": "-5",
        "helm.sh/hook-delete-policy": "hook-succeeded,hook-failed",
    }));
    let argos = hook(serde_json::json!({
        "argocd.argoproj.io/hook": "PreSync",
        "argocd.argoproj.io/sync-wave": "-5",
        "argocd.argoproj.io/hook-delete-policy": "HookSucceeded,HookFailed",
    }));
    let wanted = Hook {
        events: vec![Event(Timing::Pre, Operation::Install), Event(Timing::Pre, Operation::Upgrade)],
        weight: -5,
        has_policy: true,
        is_deleted_before: false,
        is_deleted_on_success: true,
        is_deleted_on_failure: true,
    };
    assert_eq!(helms.as_ref(), Some(&wanted));
    assert_eq!(argos.as_ref(), Some(&wanted));
    assert_eq!(hook(serde_json::json!({ "argocd.argoproj.io/hook": "Sync" })), None);
    assert!(hook(serde_json::json!({ "helm.sh/hook": "test" })).is_some_and(|test| test.events.is_empty()));
}
