//! Applies the fixtures with hashicorp/kubernetes and with us, swaps the states, and compares the live objects.

mod documented;
mod subset;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use hcl::Body;
use serde_json::Value as Json;
use tests::tools::{INCUMBENT, INCUMBENT_2, Package};
use tests::{Action, Change, Cluster, Release, Workspace, provider_binary};

use self::documented::{Difference, differences, listed};
use self::subset::Schemas;
use crate::fixture::import::changes;
use crate::fixture::object::objects;
use crate::lab::Lab;
use crate::{Test, tests};

/// The types for which the incumbent knows only an API version that is gone.
const OLD_APIS: &str = include_str!("old-apis.tf");

/// Starts of `fixture/type.name` that the incumbent cannot apply, or need not.
const BEYOND_THE_INCUMBENT: &[&str] = &[
    // While an API service is down, no namespace of its cluster can be deleted.
    "api-service/",
    // These have no field that the others lack.
    "actions/",
    "changed-",
    // `manifest::takeover` has these.
    "manifests/",
    // `OLD_APIS` has it.
    "networking/kubernetes_ingress.",
];

/// The incumbent does not read a policy back. The guide tells of both consequences.
const POLICY: &str = "module.admission.kubernetes_validating_admission_policy_v1.example";
const NEVER_SENT: &[&str] = &[".metadata.owner_references", ".spec.validations.reason"];
const NEVER_READ: &[&str] = &[".spec.match_constraints.match_policy", ".spec.match_constraints.resource_rules.scope"];

pub fn all() -> Vec<Test> {
    tests![the_guide_lists_exactly_how_the_objects_differ, state_of_the_2x_releases_plans_empty]
}

fn the_guide_lists_exactly_how_the_objects_differ(lab: &Lab) -> Result<()> {
    let mut found = BTreeSet::new();
    let mut trial = Trial::new(lab, Release::Current, &INCUMBENT)?;
    for step in 0..2 {
        trial.write_fixtures(step)?;
        found.extend(trial.compare()?);
    }
    let mut faults = trial.faults;
    let mut trial = Trial::new(lab, Release::V1_17, &INCUMBENT)?;
    trial.workspace.write(OLD_APIS)?;
    found.extend(trial.compare()?);
    faults.extend(trial.faults);

    let listed = listed()?;
    let unlisted = found.iter().filter(|each| !listed.iter().any(|row| each.is_listed_as(row)));
    faults.extend(unlisted.map(|it| format!("not in the guide: | `{}` | {} | {} |", it.path, it.theirs, it.ours)));
    let unseen = listed.iter().filter(|row| !found.iter().any(|each| each.is_listed_as(row)));
    faults.extend(unseen.map(|row| format!("in the guide, but not seen: {}", row.path)));
    ensure!(faults.is_empty(), "\n{}", faults.join("\n"));
    Ok(())
}

fn state_of_the_2x_releases_plans_empty(lab: &Lab) -> Result<()> {
    let mut trial = Trial::new(lab, Release::Current, &INCUMBENT_2)?;
    trial.write_fixtures(0)?;
    trial.switch_and_go_back()?;
    ensure!(trial.faults.is_empty(), "\n{}", trial.faults.join("\n"));
    Ok(())
}

struct Trial<'a> {
    lab: &'a Lab,
    cluster: Cluster,
    workspace: Workspace,
    incumbent: &'a Package,
    faults: Vec<String>,
}

/// By address.
type Snapshot = BTreeMap<String, Json>;

/// By address, the resources that a plan changes.
type Planned = BTreeMap<String, Diff>;

#[derive(Debug, Default)]
struct Diff {
    is_more_than_an_update: bool,
    /// Each starts with the attribute's path, up to any colon.
    attributes: Vec<String>,
}

impl<'a> Trial<'a> {
    fn new(lab: &'a Lab, release: Release, incumbent: &'a Package) -> Result<Self> {
        let cluster = Cluster::start(release)?;
        Ok(Trial { lab, workspace: Workspace::new(&cluster)?, cluster, incumbent, faults: Vec::new() })
    }

    fn use_incumbent(&self) -> Result<()> {
        self.workspace.use_provider(&self.incumbent.program("terraform-provider-kubernetes")?)
    }

    /// Each as a module, so that one command applies them all.
    fn write_fixtures(&self, step: usize) -> Result<()> {
        self.use_incumbent()?;
        let (schemas, mut root) = (Schemas::of(&self.workspace)?, String::new());
        for fixture in &self.lab.project.fixtures {
            let name = &fixture.name;
            let skips =
                |address: &str| BEYOND_THE_INCUMBENT.iter().any(|start| format!("{name}/{address}").starts_with(start));
            let body: Body = schemas.subset(&fixture.steps[step].body, skips)?;
            std::fs::create_dir_all(self.workspace.path(name))?;
            self.workspace.write_file(&format!("{name}/main.tf"), &hcl::to_string(&body)?)?;
            root += &format!("module {name:?} {{ source = \"./{name}\" }}\n");
        }
        self.workspace.write(&root)?;
        self.workspace.terraform("get")?.succeeded().map(drop)
    }

    fn compare(&mut self) -> Result<Vec<Difference>> {
        let (theirs, own_diffs) = self.switch_and_go_back()?;
        self.workspace.destroy()?;
        self.workspace.apply()?;
        let ours = self.snapshot()?;
        self.go_back_with_our_objects(&own_diffs)?;
        self.workspace.destroy()?;
        ensure!(!ours.is_empty() && ours.keys().eq(theirs.keys()), "the providers made different resources");
        Ok(theirs.into_values().zip(ours.into_values()).flat_map(|(theirs, ours)| differences(theirs, ours)).collect())
    }

    /// Gives what the incumbent made, and the changes in its own plan. No later plan may have others.
    fn switch_and_go_back(&mut self) -> Result<(Snapshot, Planned)> {
        self.use_incumbent()?;
        self.workspace.apply().context("the incumbent's apply")?;
        let (made, mut own_diffs) = (self.snapshot()?, self.planned()?);
        own_diffs.entry(POLICY.to_owned()).or_default().attributes.extend(NEVER_SENT.iter().map(ToString::to_string));
        self.workspace.use_provider(provider_binary()?)?;
        self.expect_only(&own_diffs, "after the switch")?;
        // As the incumbent's would, the first takes away what its patch resources wrote. The second puts that back.
        (0..2).try_for_each(|_| self.workspace.apply().context("our first applies").map(drop))?;
        self.use_incumbent()?;
        own_diffs.entry(POLICY.to_owned()).or_default().attributes.extend(NEVER_READ.iter().map(ToString::to_string));
        self.expect_only(&own_diffs, "after going back")?;
        self.workspace.use_provider(provider_binary()?).map(|()| (made, own_diffs))
    }

    /// The incumbent may want its defaults in them, but must replace none that it would keep of its own.
    fn go_back_with_our_objects(&mut self, own_diffs: &Planned) -> Result<()> {
        self.use_incumbent()?;
        let mut planned = self.planned().context("the incumbent's plan on our objects")?;
        let replaces = |diff: &Diff| diff.is_more_than_an_update;
        planned.retain(|address, diff| replaces(diff) && !own_diffs.get(address).is_some_and(replaces));
        self.faults.extend(planned.keys().map(|address| format!("going back replaces our {address}")));
        self.workspace.use_provider(provider_binary()?)
    }

    fn expect_only(&mut self, own_diffs: &Planned, when: &str) -> Result<()> {
        let path = |change: &str| change.split(':').next().map(str::to_owned);
        for (address, mut diff) in self.planned().with_context(|| format!("the plan {when}"))? {
            let is_excused = own_diffs.get(&address).is_some_and(|own| {
                diff.attributes.retain(|change| !own.attributes.iter().any(|other| path(other) == path(change)));
                diff.attributes.is_empty() && (own.is_more_than_an_update || !diff.is_more_than_an_update)
            });
            if !is_excused {
                self.faults.push(format!("{when}, {address} plans {diff:?}"));
            }
        }
        Ok(())
    }

    fn planned(&self) -> Result<Planned> {
        let (model, mut planned) = (&self.lab.project.model, Planned::new());
        for each in self.workspace.plan()?.resource_changes {
            let Change { actions, before, after, .. } = each.change;
            // Terraform plans an update, and calls no provider, where only a value's sensitivity differs.
            if actions != [Action::Read] && before != after {
                let block = &model.resource(&each.type_name).context("an unknown type")?.block;
                let attributes = changes(model, block, &before, &after, "");
                planned.insert(each.address, Diff { is_more_than_an_update: actions != [Action::Update], attributes });
            }
        }
        Ok(planned)
    }

    fn snapshot(&self) -> Result<Snapshot> {
        let mut snapshot = Snapshot::new();
        for (address, object) in objects(&self.lab.project.model, &self.workspace)? {
            if !object.is_issued() {
                snapshot.insert(address, object.live(&self.cluster)?);
            }
        }
        Ok(snapshot)
    }
}
