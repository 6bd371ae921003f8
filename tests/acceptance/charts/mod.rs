//! Charts beside the real Helm, and from repositories and registries. `tests/scenarios/charts/` has the rest.
//!
//! `KEELSON_SEED` gives the first seed of the random charts, and `KEELSON_SEEDS` how many are played.

mod beside_helm;
mod random_chart;
mod remote;

use anyhow::Result;
use tests::tools;

use crate::Test;
use crate::lab::setting;

pub fn all() -> Result<Vec<Test>> {
    let first = setting("KEELSON_SEED", 1)?;
    let seeds = first..first + setting("KEELSON_SEEDS", 3)?;
    let beside_helm =
        |seed| Test::new(format!("charts::beside_helm::seed_{seed}"), move |lab| beside_helm::play(lab, seed));
    let mut all: Vec<_> = seeds.map(beside_helm).collect();
    for (name, helm) in [("with-helm-3", tools::HELM_3), ("with-helm-4", tools::HELM)] {
        all.push(Test::new(format!("charts::remote::{name}"), move |lab| remote::play(lab, name, helm)));
    }
    Ok(all)
}
