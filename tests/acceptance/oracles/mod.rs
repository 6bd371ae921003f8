//! Random edits, in the configuration and behind Terraform's back, held against three oracles:
//!
//! 1. Every change that an apply makes to the live object was in its plan.
//! 2. Every change in the plan is in the live object afterwards.
//! 3. Where HashiCorp's provider shows an outside change as drift, so do we, unless it is exempt.
//!
//! `KEELSON_ROUNDS` gives the number of rounds, and `KEELSON_SEED` the seed.

mod kinds;
mod leaves;
mod subject;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use keelson_schema::merge_patch;
use serde_json::{Value as Json, json};
use tests::{Action, Api, Change, Plan, provider_binary, tools};

use self::kinds::{Dice, Kind};
use self::leaves::{Changes, changes, resolve};
use self::subject::{Form, Origin, Subject};
use crate::lab::{Lab, Scene, setting};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![plans_tell_the_truth_and_take_effect]
}

struct Game<'a> {
    scene: Scene,
    api: &'a Api,
    subjects: Vec<Subject<'a>>,
    dice: Dice,
    /// How many changes were applied, and how many of HashiCorp's findings were looked for.
    tally: [usize; 2],
}

fn plans_tell_the_truth_and_take_effect(lab: &Lab) -> Result<()> {
    let (rounds, seed, kinds) = (setting("KEELSON_ROUNDS", 5)?, setting("KEELSON_SEED", 1)?, kinds::all());
    let dice = Dice { random: Rng::with_seed(seed), serial: 100 };
    let mut game =
        Game { scene: lab.scene("oracles")?, api: &lab.cluster()?.api, subjects: Vec::new(), dice, tally: [0; 2] };
    game.set_up(&kinds)?;
    for round in 0..rounds {
        game.play(round).with_context(|| format!("in round {round} with seed {seed}"))?;
    }
    ensure!(!game.tally.contains(&0), "an oracle had nothing to judge");
    Ok(())
}

impl<'a> Game<'a> {
    /// Each kind in each form and from each origin. Those that are to be taken over or imported exist afterwards.
    fn set_up(&mut self, kinds: &'a [Kind]) -> Result<()> {
        for kind in kinds {
            for is_typed in [true, false] {
                let maker = if self.dice.random.bool() { "helm" } else { "kubectl-create" };
                for origin in [Origin::Created, Origin::TakenOver, Origin::Imported(maker)] {
                    let form = match self.dice.random.bool() {
                        _ if is_typed => Form::Typed,
                        true => Form::ForcedManifest,
                        false => Form::Manifest,
                    };
                    let (name, mut wanted) = (format!("subject-{}", self.subjects.len()), kind.least.clone());
                    wanted["metadata"] = json!({ "name": name, "namespace": self.scene.namespace });
                    (0..6).for_each(|_| kind.edit(&mut wanted, &mut self.dice, |_, _| true));
                    let collection = kind.collection.replace("{}", self.scene.namespace);
                    if let Origin::Imported(maker) = origin {
                        self.api.create(&format!("{collection}?fieldManager={maker}"), &wanted)?;
                    }
                    self.subjects.push(Subject { kind, form, origin, name, collection, wanted });
                }
            }
        }
        self.write(None, |subject| subject.origin == Origin::TakenOver)?;
        self.scene.use_provider(&tools::INCUMBENT.program("terraform-provider-kubernetes")?)?;
        self.scene.apply().map(drop)
    }

    fn play(&mut self, round: u64) -> Result<()> {
        let drift = self.edit_outside(round)?;
        let before = self.snapshot()?;
        for (subject, live) in self.subjects.iter_mut().zip(&before) {
            // A plan cannot show the old value of what is not tracked: a tool's label, or in a manifest anything new.
            let is_free = |wanted: &Json, pointer: &str| {
                let is_tracked = subject.form == Form::Typed && !pointer.starts_with("/metadata");
                is_tracked || wanted.pointer(pointer).is_some() || live.pointer(pointer).is_none()
            };
            let tracked = subject.wanted.clone();
            for _ in 0..self.dice.random.u8(..3) {
                subject.kind.edit(&mut subject.wanted, &mut self.dice, |_, pointer| is_free(&tracked, pointer));
            }
        }
        self.write(None, |_| true)?;
        self.scene.use_provider(&tools::INCUMBENT.program("terraform-provider-kubernetes")?)?;
        let theirs = self.scene.plan().context("HashiCorp's plan")?;
        self.scene.use_provider(provider_binary()?)?;
        let imported = self.subjects.iter().filter(|subject| matches!(subject.origin, Origin::Imported(_)));
        let imports: Vec<_> = imported.map(Subject::import_block).collect();
        self.scene.write_file("imports.tf.json", &json!({ "import": imports }).to_string())?;
        if round % 3 == 2 {
            self.scene.terraform("apply -refresh-only -auto-approve")?.succeeded()?;
        }
        self.write(Some(round), |_| true)?;
        let ours = self.scene.plan()?;
        self.scene.terraform("apply saved.plan")?.succeeded()?;
        self.judge(&ours, &theirs, &drift, &before)?;
        self.scene.expect_empty_plan()
    }

    /// Gives each subject's changes that are not exempt from being drift.
    fn edit_outside(&mut self, round: u64) -> Result<Vec<Changes>> {
        let (mut all, snapshot) = (Vec::new(), self.snapshot()?);
        for (subject, live) in self.subjects.iter().zip(snapshot) {
            let mut edited = live.clone();
            // Without force, a manifest's apply fails on what a tool has changed.
            let is_by_hand = subject.form == Form::Manifest || self.dice.random.bool();
            if round > 0 || subject.origin == Origin::TakenOver {
                (0..self.dice.random.u8(..3)).for_each(|_| subject.kind.edit(&mut edited, &mut self.dice, |_, _| true));
            }
            if let (Some(from), Some(to)) = (live.as_object(), edited.as_object()) {
                let manager = if is_by_hand { "kubectl-edit" } else { "dashboard" };
                self.api.patch(&format!("{}?fieldManager={manager}", subject.path()), &merge_patch(from, to).into())?;
            }
            let mut drift = changes(&live, &edited);
            if subject.form != Form::Typed || !is_by_hand {
                let added = changes(&live["metadata"], &edited["metadata"]);
                drift.retain(|leaf, count| *count < 0 || added.keys().all(|label| label.value != leaf.value));
            }
            all.push(drift);
        }
        Ok(all)
    }

    fn judge(&mut self, ours: &Plan, theirs: &Plan, drift: &[Changes], before: &[Json]) -> Result<()> {
        let (mut faults, after) = (Vec::new(), self.snapshot()?);
        for (at, subject) in self.subjects.iter().enumerate().filter(|(at, _)| !before[*at].is_null()) {
            let address = subject.address();
            let change = ours.change(&address)?;
            let mut blame = |what: &str, found: Changes| {
                let (Subject { form, origin, .. }, Change { before: old, after: new, .. }) = (subject, change);
                let story = format!("planned: {old}\n  to: {new}\n  live: {}\n  to: {}", before[at], after[at]);
                faults.extend(
                    (!found.is_empty())
                        .then(|| format!("{address} ({form:?}, {origin:?}): {what}: {found:?}\n  {story}")),
                );
            };
            ensure!(!change.actions.contains(&Action::Delete), "{address} is replaced");
            let (mut planned, mut state) = (change.after.clone(), self.scene.attributes(&address)?);
            if subject.form != Form::Typed {
                state = json!({ "manifest": state["manifest"]["value"] });
            }
            resolve(&mut planned, &change.after_unknown, &state);
            let (shown, made) =
                (changes(subject.shown(&change.before), subject.shown(&planned)), changes(&before[at], &after[at]));
            blame("made but not shown", lacking(&made, &shown));
            blame("shown but not made", lacking(&shown, &made));

            let change = theirs.change(&address)?;
            let [old, new] = [&change.before, &change.after].map(|value| value.get("object").unwrap_or(value));
            let mut undone = changes(old, new);
            // Its `object` is unknown or null for much that it leaves alone.
            undone.retain(|leaf, count| {
                drift[at].get(leaf) == Some(&-*count) && (subject.form == Form::Typed || *count > 0)
            });
            blame("drift only to HashiCorp's provider", lacking(&undone, &shown));
            self.tally = [self.tally[0] + made.len(), self.tally[1] + undone.len()];
        }
        ensure!(faults.is_empty(), "\n{}", faults.join("\n"));
        Ok(())
    }

    /// With a round, some values are unknown.
    fn write(&mut self, round: Option<u64>, is_wanted: impl Fn(&Subject) -> bool) -> Result<()> {
        let mut resources = json!({ "terraform_data": { "late": { "input": { "round": round, "nothing": "" } } } });
        for subject in self.subjects.iter().filter(|subject| is_wanted(subject)) {
            resources[subject.type_name()][&subject.name] = subject.body(round.map(|_| &mut self.dice.random));
        }
        self.scene.write_file("main.tf.json", &json!({ "resource": resources }).to_string())
    }

    /// Null for an object that does not exist yet.
    fn snapshot(&self) -> Result<Vec<Json>> {
        let live = |path: String| if self.api.exists(&path)? { self.api.get(&path) } else { Ok(Json::Null) };
        self.subjects.iter().map(Subject::path).map(live).collect()
    }
}

fn lacking(changes: &Changes, others: &Changes) -> Changes {
    let mut rest = changes.clone();
    rest.retain(|leaf, count| others.get(leaf) != Some(count));
    rest
}
