//! A fault in one request holds up no other, and is not taken for an answer.

use anyhow::{Result, ensure};
use serde_json::json;
use tests::Interference::{self, Answer, Stall};

use super::Rig;
use crate::lab::{Lab, manifest, manifest_with, resource};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        a_slow_dry_run_leaves_the_next_one_on,
        a_definition_that_could_not_be_read_is_read_again,
        an_aggregated_api_that_is_down_fails_only_its_own_objects,
    ]
}

const AFTER_FIRST: &str = "depends_on = [kubernetes_manifest.first]";

fn a_slow_dry_run_leaves_the_next_one_on(lab: &Lab) -> Result<()> {
    let scene = lab.scene("slow-dry-run")?;
    let proxy = scene.proxy(lab.cluster()?)?;
    proxy.interfere(|line| (line.contains("/first?") && line.contains("dryRun")).then_some(Stall));
    // Only the server knows that this key is not valid.
    let second = manifest_with("second", "v1", "ConfigMap", "data = { \"a b\" = \"c\" }", AFTER_FIRST);
    scene.refuses(&(manifest("first", "v1", "ConfigMap", "") + &second), &["a valid config key"])?;
    ensure!(proxy.requests().iter().any(|line| line.contains("/first?") && line.contains("dryRun")));
    Ok(())
}

fn a_definition_that_could_not_be_read_is_read_again(lab: &Lab) -> Result<()> {
    let rig = Rig::new(lab, "unread")?;
    let mut outages = vec![Interference::outage()];
    rig.inject(move |request| request.line.ends_with("/widgets.unread.test").then(|| outages.pop())?);
    // Only the definition says that this number is to be sent as text.
    let second = manifest_with("second", "unread.test/v1", "Widget", "spec = { data = { key = 1 } }", AFTER_FIRST);
    rig.converge(&(manifest("first", "unread.test/v1", "Widget", "") + &second))?;
    let stored = rig.api.get("/apis/unread.test/v1/namespaces/unread/widgets/second")?;
    ensure!(stored["spec"]["data"] == json!({ "key": "1" }), "{stored}");
    Ok(())
}

fn an_aggregated_api_that_is_down_fails_only_its_own_objects(lab: &Lab) -> Result<()> {
    let scene = lab.scene("aggregated-down")?;
    let proxy = scene.proxy(lab.cluster()?)?;
    let is_down = |line: &str| line.contains("/apis/down.test/");
    let healthy = manifest_with("healthy", "v1", "ConfigMap", "", "depends_on = [kubernetes_config_map_v1.app]");
    scene.write(&(manifest("first", "down.test/v1", "Thing", "") + &resource("config_map", "") + &healthy))?;
    proxy.interfere(move |line| is_down(line).then(Interference::outage));
    scene.terraform("plan -out saved")?.succeeded()?;

    // The healthy manifest starts while the other's discovery is being tried again, which ends once it is written.
    let (mut attempts, mut is_written) = (0, false);
    proxy.inspect(move |request| {
        is_written |= request.is_write() && request.line.contains("/healthy");
        if is_down(&request.line) {
            attempts += 1;
            return Some(if is_written { Interference::outage() } else { Interference::retry_after(503, 1) });
        }
        (request.is_write() && attempts < 2).then_some(Answer(429, ""))
    });
    proxy.requests();
    let failure = scene.terraform("apply saved")?.failed_with(&["/apis/down.test/v1", "503 Service Unavailable"])?;
    ensure!(!failure.said().contains("does not serve"), "{}", failure.said());
    let requests = proxy.requests();
    let written = requests.iter().position(|line| line.contains("/healthy?") && !line.contains("dryRun"));
    ensure!(written.is_some() && written < requests.iter().rposition(|line| is_down(line)), "{requests:#?}");
    Ok(())
}
