//! A panic in one call. This program itself is the provider, so that the real one needs no way to make it panic.

use anyhow::{Result, ensure};

use crate::lab::{Lab, resource};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![a_panic_fails_one_resource_and_quotes_nothing]
}

fn a_panic_fails_one_resource_and_quotes_nothing(lab: &Lab) -> Result<()> {
    let mut scene = lab.scene("panic")?;
    scene.workspace.environment.insert("TF_LOG_PROVIDER", "TRACE".into());
    scene.use_provider(&std::env::current_exe()?)?;
    scene.write(&(resource("secret", "data = { panic = \"canary\" }") + &resource("config_map", "")))?;
    let run = scene.terraform("apply -auto-approve")?;
    let said = run.failed_with(&["failed unexpectedly", "with kubernetes_secret_v1.app", "Keelson failed at"])?.said();
    ensure!(!said.contains("canary"), "{said}");
    ensure!(scene.instances()?.into_keys().eq(["kubernetes_config_map_v1.app"]));
    Ok(())
}
