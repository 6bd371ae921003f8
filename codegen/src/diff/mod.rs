//! The change report: every way in which the providers behave differently from a base.

mod base;
mod change;
mod compare;
mod hashicorp;
mod safe;
mod waivers;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use askama::Template;
use keelson_reference::markdown::filters;
use serde::Serialize;
use serde_json::Value as Json;

pub use self::base::Base;
pub use self::change::Change;
use self::change::EXISTS;
pub use self::compare::changes;
use crate::coverage::{Report, Skeleton, Unit};
use crate::json::{entries, items};
use crate::{Error, Project};

#[derive(Default, Serialize, Template)]
#[template(path = "change-report.md")]
pub struct ChangeReport {
    pub base: String,
    /// Neither known to be safe, nor waived.
    pub unexplained: Vec<Change>,
    /// By their reason.
    pub waived: BTreeMap<String, Vec<Change>>,
    /// Waivers for what is no change since the release.
    pub needless_waivers: Vec<String>,
    pub added: Vec<String>,
    /// The other safe changes.
    pub safe: Vec<Change>,
    pub changed_descriptions: usize,
    /// With their reasons.
    pub new_exemptions: BTreeMap<String, String>,
    /// Among the new fields only.
    pub missing_tests: Vec<Skeleton>,
    /// The attributes of hashicorp/google that Keelson lacks. `None` if it was not compared.
    pub lacking: Option<BTreeSet<String>>,
}

impl ChangeReport {
    /// `hashicorp` has the `_meta.yaml` files to compare with.
    pub fn new(project: &Project, base: &Base, hashicorp: &[PathBuf]) -> Result<ChangeReport, Error> {
        let mut report = ChangeReport { base: base.name.clone(), ..ChangeReport::default() };
        for path in hashicorp {
            report.lacking.get_or_insert_default().extend(self::hashicorp::lacking(project, path)?);
        }
        let mut all = BTreeMap::new();
        let snapshots = project.snapshots()?;
        for provider in base.snapshots.keys().chain(snapshots.keys()).collect::<BTreeSet<_>>() {
            let old = base.snapshots.get(provider).unwrap_or(&Json::Null);
            let new = snapshots.get(provider).unwrap_or(&Json::Null);
            // The two Google providers have most in common.
            all.extend(changes(old, new).into_iter().map(|change| ((change.key(), change.before.to_string()), change)));
        }
        for part in project.parts() {
            let old = base.snapshots.get(part.provider).unwrap_or(&Json::Null);
            let fresh = part.model.exemptions.iter().filter(|(subject, _)| old["exemptions"].get(subject).is_none());
            report.new_exemptions.extend(fresh.map(|(subject, reason)| (subject.clone(), reason.clone())));
            let blocks = entries(&old["blocks"]);
            let fields = blocks.flat_map(|(id, block)| items(&block["fields"]).iter().map(move |field| (id, field)));
            let known: BTreeSet<_> =
                fields.filter_map(|(id, it)| Some(Unit::new(part.model, id, it["name"].as_str()?))).collect();
            let mut untested = Report::of_units(part.model, part.fixtures, |unit| !known.contains(unit)).to_write;
            untested.retain(|skeleton| !report.missing_tests.contains(skeleton));
            report.missing_tests.extend(untested);
        }
        let waivers = waivers::load(&project.root)?;
        let reasons: BTreeMap<_, _> =
            waivers.iter().flat_map(|it| it.changes.iter().map(|key| (key, &it.reason.0))).collect();
        let unsafe_keys: BTreeSet<_> = all.values().filter(|change| !change.is_safe()).map(Change::key).collect();
        let needless = reasons.keys().filter(|key| base.is_release && !unsafe_keys.contains(**key));
        report.needless_waivers = needless.map(|key| (*key).clone()).collect();
        for change in all.into_values() {
            match (change.property.as_str(), change.is_safe(), reasons.get(&change.key())) {
                ("description", ..) => report.changed_descriptions += usize::from(!change.before.is_null()),
                (EXISTS, true, _) => report.added.push(change.subject),
                (_, true, _) => report.safe.push(change),
                (_, false, Some(reason)) => report.waived.entry((*reason).clone()).or_default().push(change),
                (_, false, None) => report.unexplained.push(change),
            }
        }
        Ok(report)
    }

    pub fn passes(&self) -> bool {
        self.unexplained.is_empty() && self.needless_waivers.is_empty()
    }

    fn waiver_lines(&self) -> BTreeSet<String> {
        self.unexplained.iter().map(Change::key).map(waivers::line).collect()
    }
}
