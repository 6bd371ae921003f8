//! The missing-test report.

use std::collections::BTreeMap;

use askama::Template;
use keelson_model::Mode;
use serde::Serialize;

use super::skeleton::{Branch, flat, skeleton, tree};
use super::{Unit, claims};
use crate::KubernetesModel;
use crate::fixtures::Fixture;
use crate::markdown::filters;

#[derive(Serialize, Template)]
#[template(path = "missing-tests.md")]
pub struct Report {
    /// A field of a shared type counts once.
    pub total: Tally,
    pub resources: Vec<ResourceReport>,
    pub exemptions: Vec<Exemption>,
}

#[derive(Default, Serialize)]
pub struct Tally {
    pub settable: usize,
    pub covered: usize,
    pub exempt: usize,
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
}

#[derive(Clone, Copy, PartialEq, PartialOrd, Ord, Eq)]
enum Standing {
    Exempt,
    Missing,
    Covered,
}

impl Report {
    pub fn new(model: &KubernetesModel, fixtures: &[Fixture]) -> Report {
        Report::of_units(model, fixtures, |_| true)
    }

    /// As if the model had only the fields that `is_wanted` accepts.
    pub fn of_units(model: &KubernetesModel, fixtures: &[Fixture], is_wanted: impl Fn(&Unit) -> bool) -> Report {
        let covered: BTreeMap<Unit, &str> = fixtures
            .iter()
            .flat_map(|fixture| claims(model, fixture).into_iter().map(|unit| (unit, fixture.name.as_str())))
            .collect();
        let standing = |branch: &Branch| match branch.exemption {
            _ if covered.contains_key(&branch.unit) => Standing::Covered,
            Some(_) => Standing::Exempt,
            None => Standing::Missing,
        };
        let (mut everywhere, mut exemptions, mut resources) = (BTreeMap::new(), BTreeMap::new(), Vec::new());
        for resource in model.of_mode(Mode::Managed).filter(|resource| !resource.is_twin()) {
            let tree = tree(model, &resource.name);
            let branches: Vec<_> = flat(&tree).into_iter().filter(|branch| is_wanted(&branch.unit)).collect();
            let mut here = BTreeMap::new();
            for branch in &branches {
                // A type that is exempt in one place still needs a test for the others.
                for standings in [&mut here, &mut everywhere] {
                    let worst = standings.entry(branch.unit.clone()).or_insert(Standing::Exempt);
                    *worst = standing(branch).max(*worst);
                }
                exemptions.extend(branch.field.untestable.as_ref().map(|reason| (branch.unit.clone(), reason.clone())));
            }
            let is_missing = |branch: &Branch| is_wanted(&branch.unit) && standing(branch) == Standing::Missing;
            resources.push(ResourceReport {
                name: resource.name.clone(),
                tests: fixtures
                    .iter()
                    .filter(|fixture| fixture.declares(resource))
                    .map(|fixture| fixture.name.clone())
                    .collect(),
                fields: Tally::of(&here),
                missing: branches
                    .iter()
                    .filter(|branch| is_missing(branch))
                    .map(|branch| branch.path.clone())
                    .collect(),
                skeleton: skeleton(&resource.name, &tree, &is_missing),
            });
        }
        let exemption = |(unit, reason): (Unit, String)| Exemption {
            covered_by: covered.get(&unit).map(ToString::to_string),
            field: unit.to_string(),
            reason,
        };
        Report { total: Tally::of(&everywhere), resources, exemptions: exemptions.into_iter().map(exemption).collect() }
    }
}

impl Tally {
    fn of(standings: &BTreeMap<Unit, Standing>) -> Tally {
        let count = |wanted| standings.values().filter(|standing| **standing == wanted).count();
        Tally {
            settable: standings.len(),
            covered: count(Standing::Covered),
            exempt: count(Standing::Exempt),
            missing: count(Standing::Missing),
        }
    }

    /// Rounded down, so that only everything is 100%.
    pub fn share(&self) -> String {
        let permille = (self.covered * 1000).checked_div(self.settable).unwrap_or(1000);
        format!("{}.{}%", permille / 10, permille % 10)
    }
}
