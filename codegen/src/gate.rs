//! What must hold before a change lands.

use std::fmt;
use std::path::PathBuf;

use keelson_model::{Mode, Undecided};

use crate::coverage::{Report, Skeleton, faults, untested_fields};
use crate::fixtures::Fixture;
use crate::{ProviderModel, Staleness};

const MOST_EXEMPT_PERCENT: usize = 3;
const MOST_STALE_NAMED: usize = 3;

#[derive(Debug, PartialEq)]
pub enum Finding {
    Stale(Vec<Staleness>),
    Undecided(Undecided),
    Untested(Skeleton),
    FaultyFixture { path: PathBuf, fault: String },
    NeverRead { label: String },
    UntestedAction { name: String, fields: Vec<String> },
    NeedlessExemption { field: String, fixture: String },
    ExemptButTooNew { field: String },
    TooManyExemptions { exempt: usize, settable: usize },
}

pub fn findings(model: &ProviderModel, fixtures: &[Fixture], report: Report) -> Vec<Finding> {
    let mut found: Vec<_> = model.undecided.iter().cloned().map(Finding::Undecided).collect();
    for resource in model.resources.iter().filter(|resource| matches!(resource.mode, Mode::Data | Mode::Ephemeral)) {
        if !fixtures.iter().any(|fixture| fixture.declares(resource)) {
            found.push(Finding::NeverRead { label: resource.mode.label(&resource.name) });
        }
    }
    for step in fixtures.iter().flat_map(|fixture| &fixture.steps) {
        let faulty = |fault| Finding::FaultyFixture { path: step.path.clone(), fault };
        found.extend(faults(model, step).into_iter().map(faulty));
    }
    for action in model.of_mode(Mode::Action) {
        let fields = untested_fields(model, action, fixtures);
        if !fields.is_empty() {
            found.push(Finding::UntestedAction { name: action.name.clone(), fields });
        }
    }
    found.extend(report.to_write.into_iter().map(Finding::Untested));
    for exemption in report.exemptions {
        match exemption.covered_by {
            Some(fixture) => found.push(Finding::NeedlessExemption { field: exemption.field, fixture }),
            None if exemption.is_too_new => found.push(Finding::ExemptButTooNew { field: exemption.field }),
            None => {}
        }
    }
    let exempt = report.total.exempt;
    let settable = report.total.settable - report.total.too_new;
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
            Finding::Stale(all) => {
                let named: Vec<_> = all.iter().take(MOST_STALE_NAMED).map(ToString::to_string).collect();
                write!(out, "{}", named.join(", "))?;
                if all.len() > named.len() {
                    write!(out, ", with {} more", all.len() - named.len())?;
                }
                write!(out, ". Run `cargo run -p codegen`.")
            }
            Finding::Undecided(undecided) => undecided.fmt(out),
            Finding::Untested(Skeleton { resource, text }) => {
                let fixtures = fixtures_of(resource);
                write!(out, "{resource} has fields without a test. ")?;
                if fixtures == crate::fixtures::DIRECTORY {
                    write!(out, "`cargo run -p codegen -- probe` may write it. ")?;
                }
                write!(out, "In a fixture under {fixtures}/, give each a value that is not its default:\n\n{text}")
            }
            Finding::FaultyFixture { path, fault } => write!(out, "{}: {fault}", path.display()),
            Finding::ExemptButTooNew { field } => write!(
                out,
                "{field} is newer than the test server, so it needs no exemption. Remove `untestable` from its override."
            ),
            Finding::NeverRead { label } => {
                write!(
                    out,
                    "{label} has no test. Declare it in a fixture under {}/, with a postcondition.",
                    fixtures_of(label)
                )
            }
            Finding::UntestedAction { name, fields } => write!(
                out,
                "The action {name} has fields without a test: {}. In a fixture under {}/, set each in an action that an action_trigger lists.",
                fields.join(", "),
                fixtures_of(name)
            ),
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
