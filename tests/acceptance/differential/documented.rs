//! How two live objects differ, and which differences the migration guide lists.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use serde_json::{Value as Json, json};

const GUIDE: &str = include_str!("../../../docs/migrating.md");
const HEADER: &str = "| Field of the object |";

/// These differ between any two creations.
const ASSIGNED: &[&str] = &[
    "status",
    "uid",
    "resourceVersion",
    "creationTimestamp",
    "managedFields",
    "generation",
    "selfLink",
    "clusterIP",
    "clusterIPs",
    "nodePort",
    "healthCheckNodePort",
    "controller-uid",
    "batch.kubernetes.io/controller-uid",
    "autoscaling.alpha.kubernetes.io/conditions",
    // The controller may see two patches as one.
    "deployment.kubernetes.io/revision",
];

/// The server gives each pod a volume whose name starts like this.
const TOKEN_VOLUME: &str = "kube-api-access-";

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difference {
    /// From the kind on, without list positions.
    pub path: String,
    pub theirs: String,
    pub ours: String,
}

impl Difference {
    /// A row may give only the end of a path.
    pub fn is_listed_as(&self, row: &Difference) -> bool {
        format!(".{}", self.path).ends_with(&format!(".{}", row.path))
            && is_described_by(&self.theirs, &row.theirs)
            && is_described_by(&self.ours, &row.ours)
    }
}

/// A cell has `unset`, a value in backticks, or words for any value.
fn is_described_by(value: &str, cell: &str) -> bool {
    match cell.strip_prefix('`') {
        Some(quoted) => quoted.strip_suffix('`') == Some(value),
        None => (cell == "unset") == (value == "unset"),
    }
}

pub fn differences(mut theirs: Json, mut ours: Json) -> Vec<Difference> {
    forget_assigned(&mut theirs);
    forget_assigned(&mut ours);
    differences_at(ours["kind"].as_str().unwrap_or_default(), &theirs, &ours)
}

fn forget_assigned(json: &mut Json) {
    match json {
        Json::Object(members) => {
            members.retain(|key, _| !ASSIGNED.contains(&key.as_str()));
            members.values_mut().for_each(forget_assigned);
            members.retain(|key, value| key != "annotations" || *value != json!({}));
            if members.contains_key("generateName") {
                members.remove("name");
            }
        }
        Json::Array(items) => items.iter_mut().for_each(forget_assigned),
        Json::String(text) if text.starts_with(TOKEN_VOLUME) => text.truncate(TOKEN_VOLUME.len()),
        _ => {}
    }
}

fn differences_at(path: &str, theirs: &Json, ours: &Json) -> Vec<Difference> {
    match (theirs, ours) {
        (Json::Object(left), Json::Object(right)) => {
            let keys: BTreeSet<_> = left.keys().chain(right.keys()).collect();
            keys.into_iter()
                .flat_map(|key| differences_at(&format!("{path}.{key}"), &theirs[key], &ours[key]))
                .collect()
        }
        (Json::Array(left), Json::Array(right)) if left.len() == right.len() => {
            // The incumbent sends the members of a set in the order of their hashes.
            let is_set = left.iter().all(|item| right.contains(item));
            let pairs = left.iter().zip(right).filter(|_| !is_set);
            pairs.flat_map(|(theirs, ours)| differences_at(path, theirs, ours)).collect()
        }
        _ if theirs == ours => Vec::new(),
        _ => {
            let shown = |json: &Json| if json.is_null() { "unset".to_owned() } else { json.to_string() };
            vec![Difference { path: path.to_owned(), theirs: shown(theirs), ours: shown(ours) }]
        }
    }
}

/// One for each path in each row of the guide's table.
pub fn listed() -> Result<Vec<Difference>> {
    let table = GUIDE.lines().skip_while(|line| !line.starts_with(HEADER)).skip(2);
    let mut all = Vec::new();
    for row in table.take_while(|line| line.starts_with('|')) {
        let cells: Vec<_> = row.split('|').skip(1).map(str::trim).collect();
        let [paths, theirs, ours] = cells.first_chunk().with_context(|| format!("a cell is missing in {row}"))?;
        let paths = paths.split('`').skip(1).step_by(2);
        all.extend(paths.map(|path| Difference {
            path: path.to_owned(),
            theirs: (*theirs).to_owned(),
            ours: (*ours).to_owned(),
        }));
    }
    Ok(all)
}
