//! The missing-test report.

use std::collections::{BTreeMap, BTreeSet};

use askama::Template;
use keelson_model::Mode;
use keelson_model::kubernetes::Endpoint;
use keelson_reference::markdown::filters;
use serde::Serialize;

use super::evidence::{Evidence, can_change, is_in_place};
use super::skeleton::{Branch, flat, skeleton, tree};
use super::unit::Unit;
use super::unproven::{Excluded, TooNew, excluded};
use crate::ProviderModel;
use crate::fixtures::Fixture;

#[derive(Serialize, Template)]
#[template(path = "missing-tests.md")]
pub struct Report {
    /// A field of a shared type counts once.
    pub total: Tally,
    pub resources: Vec<ResourceReport>,
    pub exemptions: Vec<Exemption>,
    pub excluded: Vec<Excluded>,
    /// The minor version of Kubernetes that the fixtures run on.
    pub test_server: Option<u32>,
    pub too_new: Vec<TooNew>,
    /// Each missing field once, in the resource that has the shortest way to it.
    #[serde(skip)]
    pub to_write: Vec<Skeleton>,
    /// The same fields.
    #[serde(skip)]
    pub missing: BTreeSet<Unit>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Skeleton {
    pub resource: String,
    pub text: String,
}

#[derive(Default, Serialize)]
pub struct Tally {
    pub settable: usize,
    pub covered: usize,
    pub exempt: usize,
    pub too_new: usize,
    pub missing: usize,
}

#[derive(Serialize, Template)]
#[template(path = "missing-tests-resource.md")]
pub struct ResourceReport {
    pub name: String,
    /// The fixtures that declare it.
    pub tests: Vec<String>,
    pub fields: Tally,
    pub missing: Vec<String>,
    pub skeleton: String,
}

#[derive(Serialize)]
pub struct Exemption {
    pub field: String,
    pub reason: String,
    /// A fixture that sets the field all the same.
    pub covered_by: Option<String>,
    /// The test server lacks the field, so it needs no exemption, and one would outlast its cause.
    pub is_too_new: bool,
}

#[derive(Clone, Copy, PartialEq, PartialOrd, Ord, Eq)]
enum Coverage {
    TooNew,
    Exempt,
    Covered,
    Unchanged,
    Missing,
}

impl Coverage {
    fn needed_test(self) -> Option<&'static str> {
        match self {
            Coverage::TooNew | Coverage::Exempt | Coverage::Covered => None,
            Coverage::Unchanged => Some("change needed in update.tf"),
            Coverage::Missing => Some("value needed"),
        }
    }
}

impl Report {
    pub fn new(model: &ProviderModel, fixtures: &[Fixture]) -> Report {
        Report::of_units(model, fixtures, |_| true)
    }

    /// As if the model had only the fields that `is_wanted` accepts.
    pub fn of_units(model: &ProviderModel, fixtures: &[Fixture], is_wanted: impl Fn(&Unit) -> bool) -> Report {
        let mut given = BTreeMap::new();
        let mut changed = BTreeSet::new();
        for fixture in fixtures {
            let evidence = Evidence::of(model, fixture);
            given.extend(evidence.given.into_iter().map(|unit| (unit, fixture.name.clone())));
            changed.extend(evidence.changed);
        }
        let coverage = |branch: &Branch| match (given.contains_key(&branch.unit), branch.exemption) {
            _ if branch.newer_since.is_some() => Coverage::TooNew,
            (true, _) if !(branch.is_in_place && can_change(branch.field)) || changed.contains(&branch.unit) => {
                Coverage::Covered
            }
            (_, Some(_)) => Coverage::Exempt,
            (true, None) => Coverage::Unchanged,
            (false, None) => Coverage::Missing,
        };
        let needed_test = |branch: &Branch| if is_wanted(&branch.unit) { coverage(branch).needed_test() } else { None };
        let originals = model.of_mode(Mode::Managed).filter(|resource| !resource.is_twin());
        let trees: Vec<_> = originals.map(|resource| (resource, tree(model, resource))).collect();
        let mut everywhere = BTreeMap::new();
        let mut exemptions = BTreeMap::new();
        let mut too_new = BTreeMap::new();
        let mut resources = Vec::new();
        let mut nearest = BTreeMap::new();
        for (resource, tree) in &trees {
            let branches: Vec<_> = flat(tree).into_iter().filter(|branch| is_wanted(&branch.unit)).collect();
            let endpoint = resource.endpoint.as_ref();
            let mut here = BTreeMap::new();
            for branch in &branches {
                // A type that is exempt in one place still needs a test for the others.
                for by_unit in [&mut here, &mut everywhere] {
                    let worst = by_unit.entry(branch.unit.clone()).or_insert(Coverage::TooNew);
                    *worst = coverage(branch).max(*worst);
                }
                if let Some(reason) = &branch.field.untestable {
                    exemptions.insert(branch.unit.clone(), reason.clone());
                }
                if let Some(since) = branch.newer_since {
                    let (field, resource, path) = (branch.unit.to_string(), resource.name.clone(), branch.path.clone());
                    let kind_since = endpoint.map_or(0, Endpoint::since);
                    too_new.entry(&branch.unit).or_insert(TooNew { field, since, resource, path, kind_since });
                }
            }
            let missing: Vec<_> = branches.into_iter().filter(|branch| needed_test(branch).is_some()).collect();
            for branch in &missing {
                let is_fixed = !(branch.is_in_place && is_in_place(branch.field));
                let way = (is_fixed, branch.path.matches('.').count(), &resource.name, &branch.path);
                nearest.entry(&branch.unit).and_modify(|best| *best = way.min(*best)).or_insert(way);
            }
            resources.push(ResourceReport {
                name: resource.name.clone(),
                tests: fixtures.iter().filter(|it| it.declares(resource)).map(|it| it.name.clone()).collect(),
                fields: Tally::of(&here),
                missing: missing.iter().map(|branch| branch.path.clone()).collect(),
                skeleton: skeleton(&resource.name, tree, &needed_test),
            });
        }
        let to_write = trees.iter().map(|(resource, tree)| {
            let is_nearest = |branch: &Branch| {
                nearest.get(&branch.unit).is_some_and(|way| (way.2, way.3) == (&resource.name, &branch.path))
            };
            let text =
                skeleton(&resource.name, tree, &|branch| if is_nearest(branch) { needed_test(branch) } else { None });
            Skeleton { resource: resource.name.clone(), text }
        });
        let exemption = |(unit, reason): (Unit, String)| {
            let is_covered = everywhere.get(&unit) == Some(&Coverage::Covered);
            let covered_by = if is_covered { given.get(&unit).cloned() } else { None };
            let is_too_new = everywhere.get(&unit) == Some(&Coverage::TooNew);
            Exemption { field: unit.to_string(), reason, covered_by, is_too_new }
        };
        too_new.retain(|unit, _| everywhere.get(*unit) == Some(&Coverage::TooNew));
        Report {
            excluded: excluded(model),
            test_server: model.test_server,
            too_new: too_new.into_values().collect(),
            exemptions: exemptions.into_iter().map(exemption).collect(),
            to_write: to_write.filter(|skeleton| !skeleton.text.is_empty()).collect(),
            missing: nearest.keys().map(|unit| (*unit).clone()).collect(),
            total: Tally::of(&everywhere),
            resources,
        }
    }
}

impl Tally {
    fn of(by_unit: &BTreeMap<Unit, Coverage>) -> Tally {
        let count = |wanted| by_unit.values().filter(|coverage| **coverage == wanted).count();
        Tally {
            settable: by_unit.len(),
            covered: count(Coverage::Covered),
            exempt: count(Coverage::Exempt),
            too_new: count(Coverage::TooNew),
            missing: count(Coverage::Unchanged) + count(Coverage::Missing),
        }
    }

    /// Rounded down, so that only everything is 100%.
    pub fn share(&self) -> String {
        let permille = (self.covered * 1000).checked_div(self.settable).unwrap_or(1000);
        format!("{}.{}%", permille / 10, permille % 10)
    }
}
