//! Runs the GKE fixtures against whatever the `GOOGLE_*` variables name: apply, plan, update, plan, destroy.

use anyhow::{Result, ensure};
use tests::{Workspace, repository};

/// The others set fields that exclude each other, which only the test server takes.
const REALISTIC: [&str; 3] = ["standard", "inline", "autopilot"];

fn main() -> Result<()> {
    ensure!(
        std::env::var_os("GOOGLE_PROJECT").is_some(),
        "set GOOGLE_PROJECT, GOOGLE_ZONE and a credential; see docs/gke.md"
    );
    let named: Vec<_> = std::env::args().skip(1).collect();
    for fixture in if named.is_empty() { REALISTIC.map(str::to_owned).into() } else { named } {
        let mut workspace = Workspace::offline()?;
        let is_passed_on =
            |name: &str| name.starts_with("GOOGLE_") || name.ends_with("_PROXY") || name == "GCE_METADATA_HOST";
        let inherited = std::env::vars().filter(|(name, _)| is_passed_on(name));
        workspace.environment.extend(inherited.map(|(name, value)| (&*name.leak(), value.into())));
        let outcome = ["create.tf", "update.tf"].into_iter().try_for_each(|step| {
            println!("{fixture}: {step}");
            let text = std::fs::read_to_string(repository().join("tests/gke-fixtures").join(&fixture).join(step))?;
            workspace.converge(&text).map(drop)
        });
        // Clusters cost money, so they go whatever happened.
        if let Err(error) = workspace.destroy() {
            eprintln!("{fixture}: the destroy failed, so look for clusters named keelson-*: {error:#}");
        }
        outcome?;
    }
    println!("Every fixture converged.");
    Ok(())
}
