//! What must hold before a change lands.

use std::fmt;

use keelson_model::Mode;

use crate::coverage::Report;
use crate::fixtures::Fixture;
use crate::{KubernetesModel, Staleness};

const MOST_EXEMPT_PERCENT: usize = 3;

#[derive(Debug, PartialEq)]
pub enum Finding {
    Stale(Staleness),
    Unmapped { api_type: String, property: String, reason: String },
    Untested { resource: String, skeleton: String },
    NeverRead { label: String },
    NeedlessExemption { field: String, fixture: String },
    TooManyExemptions { exempt: usize, settable: usize },
}

pub fn findings(model: &KubernetesModel, fixtures: &[Fixture], report: Report) -> Vec<Finding> {
    let mut found = Vec::new();
    for block in model.blocks.values() {
        for omission in &block.unmapped {
            let finding = Finding::Unmapped {
                api_type: block.api_type.clone(),
                property: omission.api_name.clone(),
                reason: omission.reason.clone(),
            };
            if !found.contains(&finding) {
                found.push(finding);
            }
        }
    }
    for resource in model.resources.iter().filter(|resource| resource.mode != Mode::Managed) {
        if !fixtures.iter().any(|fixture| fixture.declares(resource)) {
            found.push(Finding::NeverRead { label: resource.mode.label(&resource.name) });
        }
    }
    let untested = report.resources.into_iter().filter(|resource| !resource.missing.is_empty());
    found.extend(untested.map(|resource| Finding::Untested { resource: resource.name, skeleton: resource.skeleton }));
    found.extend(
        report
            .exemptions
            .into_iter()
            .filter_map(|each| Some(Finding::NeedlessExemption { fixture: each.covered_by?, field: each.field })),
    );
    let (exempt, settable) = (report.total.exempt, report.total.settable);
    if exempt > 0 && exempt * 100 >= settable * MOST_EXEMPT_PERCENT {
        found.push(Finding::TooManyExemptions { exempt, settable });
    }
    found
}

fn fixtures_of(label: &str) -> &'static str {
    if label.contains("google_") { crate::product::FIXTURES } else { crate::fixtures::DIRECTORY }
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Finding::Stale(staleness) => write!(out, "{staleness}. Run `cargo run -p codegen`."),
            Finding::Unmapped { api_type, property, reason } => write!(
                out,
                "{api_type}.{property} is neither mapped nor excluded: {reason}. In an override, give it `format: json`, or `exclude` with a reason."
            ),
            Finding::Untested { resource, skeleton } => write!(
                out,
                "{resource} has fields without a test. Set them in a fixture under {}/:\n\n{skeleton}",
                fixtures_of(resource)
            ),
            Finding::NeverRead { label } => {
                write!(
                    out,
                    "{label} has no test. Declare it in a fixture under {}/, with a postcondition.",
                    fixtures_of(label)
                )
            }
            Finding::NeedlessExemption { field, fixture } => write!(
                out,
                "{field} is exempt, but the fixture {fixture} covers it. Remove `untestable` from its override."
            ),
            Finding::TooManyExemptions { exempt, settable } => write!(
                out,
                "{exempt} of {settable} settable fields are exempt, and the limit is under {MOST_EXEMPT_PERCENT}%. Switch feature gates on in the test cluster, and test some of them."
            ),
        }
    }
}
