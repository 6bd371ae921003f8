//! Holds our plans and requests against those of hashicorp/google, for each attribute of its schema.
//!
//! Every edit is a resource of its own with a copy of its subject's state, so that one plan judges them all.

mod requests;
mod subjects;

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::{Value as Json, json};
use tests::{Action, provider_binary};

use self::subjects::{Edit, HOST, Subject, subjects};
use super::{Site, incumbent};
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![never_more_destructive_and_never_more_silent]
}

/// The edits that hashicorp/google shows and we do not, each as docs/gke.md has it.
const UNSHOWN: [&str; 5] = [
    "/control_plane_endpoints_config/0/ip_endpoints_config/0/enabled",
    "/network",
    "/network_config/0/create_pod_range",
    "/network_policy/0/provider",
    "/node_pool_defaults/0/node_config_defaults",
];

/// hashicorp/google reads these from its state and not from GKE, so their removal is no measure of drift.
const UNREAD: [&str; 3] = ["/min_master_version", "/node_config/0/taint", "/resource_labels"];

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Effect {
    Nothing,
    Update,
    Replace,
}

/// Subjects that one provider has created, on a server of their own.
struct Estate {
    site: Site,
    state: Json,
    creates: Vec<String>,
}

fn never_more_destructive_and_never_more_silent(lab: &Lab) -> Result<()> {
    let (incumbent, keelson) = (&incumbent()?, provider_binary()?);
    let schemas = schemas(incumbent)?;
    let subjects = subjects(lab, &schemas)?;
    let (theirs, ours) = (Estate::new(incumbent, &subjects)?, Estate::new(keelson, &subjects)?);
    let mut faults = requests::differences(&subjects, &theirs.creates, &ours.creates, &requests::IN_CREATES)?;

    let unedited = |subject: &Subject| Edit {
        subject: subject.clone(),
        pointer: subject.pointer.clone(),
        is_removal: false,
        config: subject.config.clone(),
    };
    let unedited: Vec<_> = subjects.iter().map(unedited).collect();
    let mut edits: Vec<_> = subjects.iter().flat_map(|subject| subject.edits(&schemas)).collect();
    for binary in [incumbent, keelson] {
        edits = theirs.valid(binary, edits)?;
    }
    ensure!(edits.len() > 500, "only {} edits are valid", edits.len());
    // Where its own plan is never empty, it is no measure.
    let unsettled = theirs
        .effects(incumbent, &unedited)?
        .into_iter()
        .zip(&subjects)
        .filter(|(effect, _)| *effect != Effect::Nothing);
    let unsettled: BTreeSet<_> = unsettled.map(|(_, subject)| &subject.name).collect();
    ensure!(unsettled.len() < subjects.len() / 10, "hashicorp/google does not settle on {unsettled:?}");
    edits.retain(|edit| !unsettled.contains(&edit.subject.name));
    for (estate, when, is_theirs) in [(&theirs, "after a switch", true), (&ours, "after our create", false)] {
        let changed = estate.effects(keelson, &unedited)?.into_iter().zip(&subjects).filter(|(effect, subject)| {
            *effect != Effect::Nothing && !(is_theirs && unsettled.contains(&subject.name))
        });
        faults.extend(changed.map(|(effect, subject)| format!("{when}, {} plans {effect:?}", subject.pointer)));
    }

    let (measure, mut unshown) = (theirs.effects(incumbent, &edits)?, BTreeSet::new());
    let mut judge = |when: &str, edit: &Edit, theirs: Effect, ours: Effect, may_do_more: bool| {
        let is_more = ours > theirs && !(may_do_more && ours == Effect::Update);
        if ours == Effect::Nothing && theirs != ours && UNSHOWN.contains(&edit.pointer.as_str()) {
            unshown.insert(edit.pointer.clone());
        } else if is_more || (ours == Effect::Nothing && theirs != ours) {
            let what = if edit.is_removal { "without" } else { "with another" };
            faults.push(format!("{when}, {what} {}: {ours:?}, where hashicorp/google plans {theirs:?}", edit.pointer));
        }
    };
    for (estate, when, has_record) in [(&theirs, "after a switch", false), (&ours, "after our create", true)] {
        for ((edit, theirs), ours) in edits.iter().zip(&measure).zip(estate.effects(keelson, &edits)?) {
            judge(when, edit, *theirs, ours, has_record || !edit.is_removal);
        }
    }
    // Drift: we create each without its attribute, and someone else then sets it.
    let is_whole = |(edit, _): &(Edit, Effect)| {
        edit.is_removal && edit.pointer == edit.subject.pointer && !UNREAD.contains(&edit.pointer.as_str())
    };
    let (bare, measure): (Vec<_>, Vec<_>) = edits.into_iter().zip(measure).filter(is_whole).unzip();
    let plain: Vec<_> =
        bare.iter().map(|edit| Subject { config: edit.config.clone(), ..edit.subject.clone() }).collect();
    let drifted = Estate::new(keelson, &plain)?;
    let undrifted = drifted.site.server.store().clusters.clone();
    for (name, cluster) in &mut drifted.site.server.store().clusters {
        let id = cluster["id"].take();
        *cluster = theirs.site.server.object(name)?;
        cluster["id"] = id;
    }
    for ((edit, theirs), ours) in bare.iter().zip(measure).zip(drifted.effects(keelson, &bare)?) {
        judge("as drift", edit, theirs, ours, false);
    }
    drifted.site.server.store().clusters = undrifted;
    let whole: Vec<_> = bare.iter().map(|edit| Edit { config: edit.subject.config.clone(), ..edit.clone() }).collect();
    faults.extend(compare_updates([(&Estate::new(incumbent, &plain)?, incumbent), (&drifted, keelson)], whole)?);
    faults.extend(
        UNSHOWN.iter().filter(|pointer| !unshown.contains(**pointer)).map(|pointer| format!("{pointer} is shown")),
    );
    ensure!(faults.is_empty(), "\n{}", faults.join("\n"));
    Ok(())
}

/// Has each provider make those of the edits that both make in place. hashicorp/google comes first.
fn compare_updates(sides: [(&Estate, &Path); 2], mut edits: Vec<Edit>) -> Result<Vec<String>> {
    for (estate, binary) in sides {
        let judged = estate.effects(binary, &edits)?.into_iter().zip(edits);
        edits = judged.filter(|(effect, _)| *effect == Effect::Update).map(|(_, edit)| edit).collect();
    }
    ensure!(edits.len() > 50, "only {} edits are made in place", edits.len());
    let [theirs, ours] = sides.map(|(estate, binary)| estate.apply(binary, &edits));
    let subjects: Vec<_> = edits.into_iter().map(|edit| edit.subject).collect();
    requests::differences(&subjects, &theirs?, &ours?, &requests::IN_UPDATES)
}

fn schemas(binary: &Path) -> Result<Json> {
    let site = Site::new()?;
    site.use_provider_as("google", binary)?;
    site.write("provider \"google\" {}")?;
    let mut all: Json =
        serde_json::from_str(&site.run(&site.program, &["providers", "schema", "-json"])?.succeeded()?.stdout)?;
    Ok(all["provider_schemas"]["registry.terraform.io/hashicorp/google"]["resource_schemas"].take())
}

impl Estate {
    fn new(binary: &Path, subjects: &[Subject]) -> Result<Estate> {
        let site = Site::new()?;
        site.server.replace_cluster(&json!({ "name": HOST, "initialNodeCount": 1 }))?;
        site.server.writes();
        let mut estate = Estate { site, state: Json::Null, creates: Vec::new() };
        estate.configure(
            binary,
            subjects.iter().map(|subject| (subject.type_name, subject.name.clone(), &subject.config)),
        )?;
        estate.site.terraform("apply -auto-approve -parallelism=30")?.succeeded()?;
        estate.state = serde_json::from_str(&std::fs::read_to_string(estate.site.path("terraform.tfstate"))?)?;
        estate.creates = estate.site.server.writes();
        Ok(estate)
    }

    fn configure<'a>(&self, binary: &Path, resources: impl Iterator<Item = (&'a str, String, &'a Json)>) -> Result<()> {
        let mut all = json!({});
        resources.for_each(|(type_name, name, config)| all[type_name][name] = config.clone());
        self.site.use_provider_as("google", binary)?;
        self.site.write_file("main.tf.json", &format!("{:#}", json!({ "resource": all })))
    }

    fn write_edits(&self, binary: &Path, edits: &[Edit]) -> Result<()> {
        self.configure(
            binary,
            edits.iter().enumerate().map(|(at, edit)| (edit.subject.type_name, format!("e{at}"), &edit.config)),
        )
    }

    fn valid(&self, binary: &Path, edits: Vec<Edit>) -> Result<Vec<Edit>> {
        self.write_edits(binary, &edits)?;
        let report: Json = serde_json::from_str(&self.site.terraform("validate -json")?.stdout)?;
        let errors = report["diagnostics"].as_array().into_iter().flatten().filter(|each| each["severity"] == "error");
        let invalid: BTreeSet<usize> =
            errors.filter_map(|each| each["address"].as_str()?.rsplit(".e").next()?.parse().ok()).collect();
        Ok(edits.into_iter().zip(0_usize..).filter(|(_, at)| !invalid.contains(at)).map(|(edit, _)| edit).collect())
    }

    /// Gives each edit a copy of its subject's state.
    fn stage(&self, binary: &Path, edits: &[Edit]) -> Result<()> {
        let (mut state, mut copies) = (self.state.clone(), Vec::new());
        for (at, edit) in edits.iter().enumerate() {
            let mut all = self.state["resources"].as_array().into_iter().flatten();
            let mut copy = all.find(|each| each["name"] == edit.subject.name).context("not in the state")?.clone();
            copy["name"] = format!("e{at}").into();
            copies.push(copy);
        }
        state["resources"] = copies.into();
        self.site.write_file("terraform.tfstate", &state.to_string())?;
        self.write_edits(binary, edits)
    }

    /// Gives the writes that it took.
    fn apply(&self, binary: &Path, edits: &[Edit]) -> Result<Vec<String>> {
        self.stage(binary, edits)?;
        self.site.terraform("apply -auto-approve -parallelism=30")?.succeeded()?;
        Ok(self.site.server.writes())
    }

    fn effects(&self, binary: &Path, edits: &[Edit]) -> Result<Vec<Effect>> {
        self.stage(binary, edits)?;
        let plan = self.site.plan()?;
        let effect = |(at, edit): (usize, &Edit)| match plan.actions(&format!("{}.e{at}", edit.subject.type_name)) {
            [Action::NoOp] => Effect::Nothing,
            [Action::Update] => Effect::Update,
            _ => Effect::Replace,
        };
        Ok(edits.iter().enumerate().map(effect).collect())
    }
}
