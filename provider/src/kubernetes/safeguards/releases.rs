//! Holds a configuration against the fields that the cluster's release has.

use generated::kubernetes::SPEC_MINOR;
use keelson_schema::{Block, Diagnostic, Value, recent_fields};

use crate::kubernetes::client::Cluster;

/// A field may be behind a feature gate for this many releases after it came. `hostUsers` was for eight.
const RELEASES_BEHIND_A_GATE: u32 = 10;

/// What the specs say about a cluster and the configured fields.
#[derive(Default)]
pub struct Support {
    /// One for each field that its release lacks.
    pub errors: Vec<Diagnostic>,
    /// Its release has a field that may be switched off, which only the server knows.
    pub is_uncertain: bool,
}

impl Support {
    /// It costs no request unless some release lacks a configured field.
    pub async fn of(cluster: &Cluster, block: &Block, config: &Value) -> Support {
        let recent = recent_fields(block, config);
        let mut support = Support::default();
        if recent.is_empty() {
            return support;
        }

        let release = cluster.release().await.ok();
        let minor = release.as_ref().and_then(|release| release.minor).unwrap_or(SPEC_MINOR);
        for (path, releases) in recent {
            if releases.contains(&minor) {
                support.is_uncertain |= release.is_none() || minor < releases.start + RELEASES_BEHIND_A_GATE;
                continue;
            }
            let fact = if minor < releases.start {
                format!("came with Kubernetes 1.{}", releases.start)
            } else {
                format!("went with Kubernetes 1.{}", releases.end)
            };
            let detail = format!("It {fact}. Remove it, or use a release that has it.");
            support.errors.push(Diagnostic::error(format!("The cluster has no {path}"), detail).at(path));
        }
        support
    }
}
