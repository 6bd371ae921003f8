//! Holds our plans and requests against those of hashicorp/google, for each attribute of its schema.

mod ours;
mod recording;
mod requests;
mod subjects;
mod theirs;

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use self::ours::Ours;
use self::recording::Recording;
use self::subjects::{Edit, Effect, Subject, subjects};
use self::theirs::{Theirs, schemas};
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    let slow = tests![the_recording_is_what_the_incumbent_plans].into_iter().map(Test::slow);
    tests![never_more_destructive_and_never_more_silent].into_iter().chain(slow).collect()
}

/// The edits that hashicorp/google shows and we do not, each as docs/gke.md has it.
const UNSHOWN: [&str; 5] = [
    "/control_plane_endpoints_config/0/ip_endpoints_config/0/enabled",
    "/network",
    "/network_config/0/create_pod_range",
    "/network_policy/0/provider",
    "/node_pool_defaults/0/node_config_defaults",
];

/// The attributes that hashicorp/google reads from its state and not from GKE, so their removal is no measure of drift.
const UNREAD: [&str; 3] = ["/min_master_version", "/node_config/0/taint", "/resource_labels"];

/// The faults that have been found, and the members of [`UNSHOWN`] that have been met.
#[derive(Default)]
struct Findings {
    faults: Vec<String>,
    unshown: BTreeSet<String>,
    /// The attributes for which an override has evidence that GKE updates them.
    proven: BTreeSet<String>,
}

fn never_more_destructive_and_never_more_silent(lab: &Lab) -> Result<()> {
    compare(lab, &mut Recording::load()?)
}

fn the_recording_is_what_the_incumbent_plans(lab: &Lab) -> Result<()> {
    let mut fresh = Recording::default();
    compare(lab, &mut fresh)?;
    fresh.expect_committed()
}

fn compare(lab: &Lab, recording: &mut Recording) -> Result<()> {
    let (schemas, mut found) = (schemas()?, Findings::default());
    let exempt = lab.project.google.iter().flat_map(|product| product.model.exemptions.keys());
    let proven = exempt.filter_map(|subject| subject.strip_suffix(": evidence")?.rsplit('.').next());
    found.proven = proven.map(str::to_owned).collect();

    let subjects = subjects(lab, &schemas)?;
    let (theirs, ours) = (Theirs::create(&subjects)?, Ours::create(&subjects)?);
    found.faults = requests::differences(&subjects, &theirs.creates, &ours.server.writes(), &requests::IN_CREATES)?;

    // Where its own plan is never empty, it is no measure.
    let unedited: Vec<_> = subjects.iter().map(|subject| subject.becoming(&subject.config)).collect();
    let own = recording.effects(&theirs, &unedited)?.into_iter().zip(&subjects);
    let unsettled: BTreeSet<_> = own.filter(|(effect, _)| *effect != Effect::Nothing).map(|(_, it)| &it.name).collect();
    ensure!(unsettled.len() < subjects.len() / 10, "hashicorp/google does not settle on {unsettled:?}");
    let settled: Vec<_> = unedited.iter().filter(|edit| !unsettled.contains(&edit.subject.name)).cloned().collect();
    found.expect_nothing("after a switch", &settled, theirs.effects_after_a_switch(&settled)?);
    found.expect_nothing("after our create", &unedited, ours.effects(&unedited)?);

    let edits: Vec<_> = settled.iter().flat_map(|unedited| unedited.subject.edits(&schemas)).collect();
    let verdicts = recording.effects(&theirs, &edits)?.into_iter().zip(ours.effects(&edits)?);
    let after_a_switch = Ours::take_over(&theirs, &subjects)?.effects(&edits)?;
    let (mut valid, mut removals) = (0, Vec::new());
    for ((edit, (measure, created)), switched) in edits.into_iter().zip(verdicts).zip(after_a_switch) {
        if measure != Effect::Invalid && created != Effect::Invalid {
            valid += 1;
            found.judge("after a switch", &edit, measure, switched, !edit.is_removal);
            found.judge("after our create", &edit, measure, created, true);
            let is_whole = edit.is_removal && edit.pointer == edit.subject.pointer;
            removals.extend((is_whole && !UNREAD.contains(&edit.pointer.as_str())).then_some((edit, measure)));
        }
    }
    ensure!(valid > 500, "only {valid} edits are valid");

    // Drift: we create each without its attribute, and someone else then sets it.
    let (bare, measure): (Vec<_>, Vec<_>) = removals.into_iter().unzip();
    let plain: Vec<_> =
        bare.iter().map(|edit| Subject { config: edit.config.clone(), ..edit.subject.clone() }).collect();
    let drifted = Ours::create(&plain)?;
    let undrifted = drifted.server.store().clusters.clone();
    for (name, cluster) in &mut drifted.server.store().clusters {
        let id = cluster["id"].take();
        *cluster = theirs.site.server.object(name)?;
        cluster["id"] = id;
    }
    for ((edit, theirs), ours) in bare.iter().zip(measure).zip(drifted.effects(&bare)?) {
        found.judge("as drift", edit, theirs, ours, false);
    }
    drifted.server.store().clusters = undrifted;
    let additions = plain.iter().zip(&bare).map(|(plain, edit)| plain.becoming(&edit.subject.config)).collect();
    found.faults.extend(compare_updates(&drifted, additions, recording)?);

    let shown = UNSHOWN.iter().filter(|pointer| !found.unshown.contains(**pointer));
    found.faults.extend(shown.map(|pointer| format!("{pointer} is shown")));
    ensure!(found.faults.is_empty(), "\n{}", found.faults.join("\n"));
    Ok(())
}

/// Has each provider make those of the edits that both make in place, and gives the differences in their requests.
fn compare_updates(ours: &Ours, edits: Vec<Edit>, recording: &mut Recording) -> Result<Vec<String>> {
    let in_place = |effects: Vec<Effect>, edits: Vec<Edit>| -> Vec<Edit> {
        effects.into_iter().zip(edits).filter(|(effect, _)| *effect == Effect::Update).map(|(_, edit)| edit).collect()
    };
    let subjects = |edits: &[Edit]| edits.iter().map(|edit| edit.subject.clone()).collect::<Vec<_>>();
    let edits = in_place(ours.effects(&edits)?, edits);
    let theirs = Theirs::create(&subjects(&edits))?;
    let edits = in_place(recording.effects(&theirs, &edits)?, edits);
    ensure!(edits.len() > 50, "only {} edits are made in place", edits.len());
    requests::differences(&subjects(&edits), &theirs.apply(&edits)?, &ours.apply(&edits)?, &requests::IN_UPDATES)
}

impl Findings {
    /// Notes each configuration that is unedited and yet has an effect.
    fn expect_nothing(&mut self, when: &str, unedited: &[Edit], effects: Vec<Effect>) {
        let changed = unedited.iter().zip(effects).filter(|(_, effect)| *effect != Effect::Nothing);
        self.faults.extend(changed.map(|(edit, effect)| format!("{when}, {} plans {effect:?}", edit.pointer)));
    }

    /// Notes an edit of which we make more than hashicorp/google does, nothing where it makes something, or an
    /// update without evidence where it replaces.
    fn judge(&mut self, when: &str, edit: &Edit, theirs: Effect, ours: Effect, may_update: bool) {
        let is_proven = edit.pointer.rsplit('/').next().is_some_and(|name| self.proven.contains(name));
        let is_unproven = ours == Effect::Update && theirs == Effect::Replace && !is_proven;
        let ours = if ours == Effect::Refusal { Effect::Update } else { ours };
        let is_more = ours > theirs && !(may_update && ours == Effect::Update);
        let is_silent = ours == Effect::Nothing && theirs != ours;
        if is_silent && UNSHOWN.contains(&edit.pointer.as_str()) {
            self.unshown.insert(edit.pointer.clone());
        } else if is_more || is_silent || is_unproven {
            let what = if edit.is_removal { "without" } else { "with another" };
            let pointer = &edit.pointer;
            self.faults.push(format!("{when}, {what} {pointer}: {ours:?}, where hashicorp/google plans {theirs:?}"));
        }
    }
}
