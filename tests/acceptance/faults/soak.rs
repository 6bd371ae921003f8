//! Random changes under random faults. `KEELSON_SOAK` gives the number of rounds, and `KEELSON_SEED` the seed.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use tests::Interference;

use super::retries::passing;
use super::{ALL, Data, Rig, Subject};
use crate::lab::{Lab, setting};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![random_changes_under_random_faults_converge]
}

type Wanted = BTreeMap<Subject, Data>;

fn random_changes_under_random_faults_converge(lab: &Lab) -> Result<()> {
    let (rounds, seed) = (setting("KEELSON_SOAK", 12)?, setting("KEELSON_SEED", 1)?);
    let (rig, mut random, mut wanted) = (Rig::new(lab, "soak")?, Rng::with_seed(seed), Wanted::new());
    let mut failed = 0;
    for round in 1..=rounds {
        let has_outage = random.u8(..4) == 0;
        change(&mut wanted, &mut random);
        rig.write(&wanted.iter().map(|(subject, data)| rig.declaration(*subject, data)).collect::<String>())?;
        inject(&rig, random.u64(..), has_outage);
        let run = rig.terraform("apply -auto-approve")?;
        let outcome = if has_outage && run.code != Some(0) {
            failed += 1;
            // The next round's configuration meets whatever this one left.
            run.failed_with(&["503 Service Unavailable"]).map(drop)
        } else {
            run.succeeded().and_then(|_| expect(&rig, &wanted))
        };
        outcome.with_context(|| format!("in round {round} with seed {seed}"))?;
    }
    rig.heal();
    rig.apply()?;
    expect(&rig, &wanted)?;
    if rounds > 100 {
        eprintln!("{rounds} rounds, of which an outage ended {failed}");
    }
    rig.expect_empty_plan()
}

fn change(wanted: &mut Wanted, random: &mut Rng) {
    for subject in ALL {
        let data = |random: &mut Rng| {
            let keys = ["always"].into_iter().chain(["a", "b"].into_iter().skip(random.usize(..3)));
            keys.map(|key| (key.to_owned(), format!("v{}", random.u8(..3)))).collect()
        };
        match random.u8(..6) {
            0 => drop(wanted.remove(&subject)),
            1..=3 => drop(wanted.insert(subject, data(random))),
            _ => {}
        }
    }
    if !wanted.contains_key(&Subject::Cluster) {
        wanted.remove(&Subject::Pool);
    }
}

/// Resources run side by side, so a request's fate depends on its URL and its turn there, and not on their order.
fn inject(rig: &Rig, seed: u64, has_outage: bool) {
    let (mut turns, mut is_down) = (BTreeMap::<String, u32>::new(), false);
    rig.inject(move |request| {
        let (turn, mut hasher) = (turns.entry(request.line.clone()).or_default(), DefaultHasher::new());
        *turn += 1;
        (seed, &request.line, *turn).hash(&mut hasher);
        let mut random = Rng::with_seed(hasher.finish());
        let was_down = is_down;
        is_down |= has_outage && request.is_write() && random.u8(..3) == 0;
        let odds = if request.is_write() { 3 } else { 10 };
        let fault = if is_down {
            Interference::outage()
        } else {
            random.choice(passing()).filter(|_| random.u8(..odds) == 0)?
        };
        // A 429 says that nothing was done.
        let may_act = request.is_write() && !was_down && !matches!(fault, Interference::Answer(429, _));
        Some(if may_act && random.bool() { fault.after_acting() } else { fault })
    });
}

fn expect(rig: &Rig, wanted: &Wanted) -> Result<()> {
    let found = rig.objects()?;
    ensure!(
        found.iter().map(|(subject, data)| (subject, data)).eq(wanted),
        "the servers have {found:?}, not {wanted:?}"
    );
    rig.expect_in_state(wanted.len())
}
