//! What one probe finds again of all that the fixtures and the overrides say.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use anyhow::{Result, ensure};
use codegen::ProviderModel;
use codegen::coverage::{Report, Unit};
use codegen::probe::{self, Owner, Target};
use keelson_model::{Field, Literal, Mode, Wire};
use keelson_schema::{Change, Unset};
use tests::{Cluster, Release};

use super::checkout::Checkout;
use crate::fixture;
use crate::lab::Lab;

const LEAST_COVERED_PERCENT: usize = 90;
const LEAST_FOUND_PERCENT: usize = 95;

/// Our own overrides are what it expects, since the fixtures hold them against the server. It prints how long the probe took.
pub fn it_finds_fixtures_and_overrides_again_from_nothing(lab: &Lab) -> Result<()> {
    let checkout = Checkout::new()?;
    checkout.delete_fixtures()?;
    checkout.forget_defaults_and_changes()?;
    let forgetful = checkout.load()?;

    let cluster = Cluster::start(Release::Current)?;
    let start = Instant::now();
    probe::run(checkout.load()?, &Target::connect(&cluster.file("kubeconfig"), Owner::Probe)?, &[])?;
    println!("The probe took {} s.", start.elapsed().as_secs());
    drop(cluster);
    let probed = checkout.load()?;

    let mut score = Score::default();
    let models = Models { ours: &lab.project.model, forgetful: &forgetful.model, probed: &probed.model };
    for resource in models.ours.of_mode(Mode::Managed) {
        let since = resource.endpoint.as_ref().map(|endpoint| endpoint.since());
        if since.is_some_and(|since| models.ours.is_tested(since)) {
            score.add_block(models, &resource.block, &resource.name, Fixities::default());
        }
    }
    let total = Report::new(models.ours, &probed.fixtures).total;
    // As in the gate, the fields that the server lacks do not count.
    let settable = total.settable - total.too_new;
    println!("Its {} fixtures cover {} of {settable} fields.", probed.fixtures.len(), total.covered);
    let found = [summarise("defaults", &score.defaults), summarise("immutable fields", &score.immutables)];

    let mut failures = Vec::new();
    for fixture in &probed.fixtures {
        if let Err(error) = fixture::run(lab, fixture) {
            println!("{}: {error:#}", fixture.name);
            failures.push(&fixture.name);
        }
    }
    ensure!(failures.is_empty(), "these fail: {failures:?}");
    ensure!(score.falsehoods.is_empty(), "it asserts what our overrides do not: {:#?}", score.falsehoods);
    ensure!(total.covered * 100 >= settable * LEAST_COVERED_PERCENT, "too few fields are covered");
    ensure!(found.iter().all(|percent| *percent >= LEAST_FOUND_PERCENT), "too little is found again");
    Ok(())
}

/// Prints how many facts were found, and gives that in percent.
fn summarise(what: &str, facts: &BTreeMap<String, bool>) -> usize {
    let missed: Vec<_> = facts.iter().filter(|(_, is_found)| !**is_found).map(|(name, _)| name).collect();
    let found = facts.len() - missed.len();
    println!("It finds {found} of {} {what}, and misses {missed:?}.", facts.len());
    (found * 100).checked_div(facts.len()).unwrap_or_default()
}

#[derive(Clone, Copy)]
struct Models<'a> {
    ours: &'a ProviderModel,
    forgetful: &'a ProviderModel,
    probed: &'a ProviderModel,
}

impl Models<'_> {
    /// Tells whether a server can say anything about a field.
    fn is_sent(self, block: &str, field: &Field) -> bool {
        self.ours.is_settable(block, field) && self.ours.is_tested(field.since) && field.wire != Wire::Local
    }
}

/// What a model makes of a field's changes, from the least destructive to the most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Fixity {
    #[default]
    None,
    Refused,
    SometimesReplaced,
    Replaced,
}

impl Fixity {
    fn of(field: &Field) -> Fixity {
        match field.change {
            Change::InPlace => Fixity::None,
            Change::Refuse | Change::RefuseRemoval => Fixity::Refused,
            Change::Replace => Fixity::Replaced,
            _ => Fixity::SometimesReplaced,
        }
    }

    /// What a block gives to the fields in it.
    fn within(field: &Field) -> Fixity {
        if field.change == Change::ReplaceMembers { Fixity::None } else { Fixity::of(field) }
    }
}

#[derive(Clone, Copy, Default)]
struct Fixities {
    ours: Fixity,
    probed: Fixity,
}

#[derive(Default)]
struct Score {
    /// Whether each was found at all its places.
    defaults: BTreeMap<String, bool>,
    immutables: BTreeMap<String, bool>,
    falsehoods: BTreeSet<String>,
}

impl Score {
    /// `outer` is what the blocks around it say. Gives the least fixity of its fields.
    fn add_block(&mut self, models: Models, block: &str, path: &str, outer: Fixities) -> Fixities {
        let mut all = Vec::new();
        for ours in models.ours.block(block).fields.iter().filter(|field| models.is_sent(block, field)) {
            let [Some(forgotten), Some(probed)] =
                [models.forgetful, models.probed].map(|it| it.block(block).field(&ours.name))
            else {
                continue;
            };
            let path = format!("{path}.{}", ours.name);
            let unit = Unit::new(models.ours, block, &ours.name);
            if default(forgotten).is_none() {
                self.add_default(&unit, &path, default(ours), default(probed));
            }

            let mut fixities =
                Fixities { ours: Fixity::of(ours).max(outer.ours), probed: Fixity::of(probed).max(outer.probed) };
            if let Some(nested) = ours.nested() {
                let around = Fixities {
                    ours: Fixity::within(ours).max(outer.ours),
                    probed: Fixity::within(probed).max(outer.probed),
                };
                let inner = self.add_block(models, &nested.block, &path, around);
                fixities = Fixities { ours: fixities.ours.max(inner.ours), probed: fixities.probed.max(inner.probed) };
            }
            if fixities.probed > fixities.ours {
                self.falsehoods.insert(format!("{path} is fixed"));
            }
            // The probe cannot tell the two apart where the server always assigns a value.
            let is_alike = ours.unset == Unset::Assigned && probed.change == Change::ReplaceOnceSet;
            let is_found = fixities.probed == fixities.ours || is_alike;
            if ours.change != Change::InPlace && forgotten.change == Change::InPlace {
                *self.immutables.entry(format!("{block}.{}", ours.name)).or_insert(true) &= is_found;
            }
            all.push(fixities);
        }
        Fixities {
            ours: all.iter().map(|each| each.ours).min().unwrap_or_default(),
            probed: all.iter().map(|each| each.probed).min().unwrap_or_default(),
        }
    }

    fn add_default(&mut self, unit: &Unit, path: &str, ours: Option<&Literal>, probed: Option<&Literal>) {
        if ours.is_some() {
            *self.defaults.entry(unit.to_string()).or_insert(true) &= probed == ours;
        }
        if let Some(asserted) = probed
            && probed != ours
        {
            self.falsehoods.insert(format!("{path} has the default {asserted}"));
        }
    }
}

fn default(field: &Field) -> Option<&Literal> {
    if field.unset == Unset::ServerDefault { field.default.as_ref() } else { None }
}
