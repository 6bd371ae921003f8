//! Runs every fixture that the missing-test report counts, and the realistic ones with hashicorp/google too.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use codegen::coverage::{Evidence, Unit};
use codegen::fixtures::{Fixture, Step};
use codegen::product::BETA_FIXTURE;
use codegen::{Product, ProviderModel};
use hcl::eval::Context;
use serde_json::{Value as Json, json};
use tests::gke::ControlPlane;
use tests::{Action, provider_binary, repository};

use super::{Site, allow_every_field, cluster, incumbent};
use crate::fixture::verify::{Configured, verify};
use crate::lab::Lab;
use crate::{Test, tests};

const REALISTIC: [&str; 3] = ["standard", "inline", "autopilot"];

pub fn all(lab: &Lab) -> Vec<Test> {
    let names =
        lab.project.google.last().into_iter().flat_map(|beta| &beta.fixtures).map(|fixture| fixture.name.clone());
    let each = names.map(|name| Test::new(format!("gke::fixture::{name}"), move |lab| run(lab, &name)));
    let others = tests![
        the_incumbents_state_plans_empty_and_goes_back,
        a_provider_line_moves_a_cluster_from_the_incumbent_and_back,
        the_live_command_runs_the_fixtures,
        the_example_applies_in_one_go
    ];
    others.into_iter().chain(each).collect()
}

pub fn find<'a>(lab: &'a Lab, name: &str) -> Result<(&'a Product, &'a Fixture)> {
    let product = lab.project.google.get(usize::from(name.starts_with(BETA_FIXTURE))).context("no provider")?;
    Ok((product, product.fixtures.iter().find(|fixture| fixture.name == name).context("no such fixture")?))
}

fn run(lab: &Lab, name: &str) -> Result<()> {
    let (site, (Product { model, .. }, fixture)) = (Site::new()?, find(lab, name)?);
    if !REALISTIC.contains(&name) {
        allow_every_field(&site.server);
    }
    let mut verified = BTreeSet::new();
    for (number, step) in fixture.steps.iter().enumerate() {
        site.server.writes();
        let said = site.converge(&step.text).with_context(|| step.path.display().to_string())?.said();
        ensure!(!said.contains("The server changed") && !said.contains("Unknown"), "{said}");
        ensure!(
            number == 0 || !site.server.writes().iter().any(|write| write.starts_with("DELETE")),
            "something was replaced"
        );
        verified.extend(compare(model, &site, step)?);
        import(&site, step)?;
    }
    site.destroy()?;
    ensure!(site.server.store().clusters.is_empty());
    let unverified: Vec<_> =
        Evidence::of(model, fixture).given.difference(&verified).map(ToString::to_string).collect();
    ensure!(
        unverified.is_empty(),
        "the report counts {unverified:?} as covered, but no value of them reached the server"
    );
    Ok(())
}

fn compare(model: &ProviderModel, site: &Site, step: &Step) -> Result<BTreeSet<Unit>> {
    let (mut verified, mut clusters) = (BTreeSet::new(), json!({}));
    for declaration in step.declarations("resource") {
        let state = site.attributes(&format!("{}.{}", declaration.type_name, declaration.name))?;
        let id = state["id"].as_str().and_then(|id| id.split_once("/clusters/")).context("no id")?;
        let live = as_attributes(site.server.object(&id.1.replace("/nodePools", ""))?);
        let mut scope = Context::new();
        scope.declare_var("google_container_cluster", hcl::to_value(&clusters)?);
        let configured = Configured { body: declaration.body, scope };
        verified.extend(
            verify(model, declaration.type_name, &configured, &live, &state).context(declaration.name.to_owned())?,
        );
        clusters[declaration.name] = state;
    }
    Ok(verified)
}

/// Puts what the server holds under the keys that the attributes have, where those are not the API's.
pub fn as_attributes(mut live: Json) -> Json {
    live["node_count"] = live["size"].clone();
    // Only a create reads these. The server shows neither, but keeps the request.
    let asked = live["request"].clone();
    let Some(ip) = live.pointer("/controlPlaneEndpointsConfig/ipEndpointsConfig").cloned() else {
        live["networkConfig"]["createPodRange"] = asked["networkConfig"]["createPodRange"].clone();
        return live;
    };
    live["ipAllocationPolicy"]["createSubnetwork"] = asked["ipAllocationPolicy"]["createSubnetwork"].clone();
    for pool in live["nodePools"].as_array_mut().into_iter().flatten() {
        *pool = as_attributes(pool.take());
    }
    live["min_master_version"] = live["currentMasterVersion"].clone();
    live["desired_emulated_version"] = live["currentEmulatedVersion"].clone();
    live["networking_mode"] =
        if live["ipAllocationPolicy"]["useIpAliases"] == true { "VPC_NATIVE" } else { "ROUTES" }.into();
    live["masterAuth"]["clientCertificateConfig"]["issueClientCertificate"] =
        live["masterAuth"]["clientCertificate"].is_string().into();
    live["privateClusterConfig"] = json!({
        "enablePrivateNodes": live["networkConfig"]["defaultEnablePrivateNodes"],
        "enablePrivateEndpoint": ip["enablePublicEndpoint"] == false,
        "masterGlobalAccessConfig": { "enabled": ip["globalAccess"] },
        "privateEndpointSubnetwork": ip["privateEndpointSubnetwork"],
        "masterIpv4CidrBlock": live["privateClusterConfig"]["masterIpv4CidrBlock"],
    });
    live
}

/// An import may plan to record what only the configuration knows, but must replace nothing and send nothing.
fn import(site: &Site, step: &Step) -> Result<()> {
    let mut other = tests::Workspace::offline()?;
    other.environment.extend(site.server.environment().into_iter().map(|(name, value)| (name, value.into())));
    let mut text = step.text.clone();
    for (address, instances) in site.instances()? {
        text += &format!("import {{\nto = {address}\nid = {}\n}}\n", instances[0]["attributes"]["id"]);
    }
    other.write(&text)?;
    let plan = other.plan().context("after an import")?;
    let replaced: Vec<_> = plan
        .resource_changes
        .iter()
        .filter(|each| each.change.actions.contains(&Action::Delete))
        .map(|each| &each.address)
        .collect();
    ensure!(
        replaced.is_empty(),
        "after an import, {replaced:?} would be replaced:\n{}",
        other.terraform("show saved.plan")?.stdout
    );
    site.server.writes();
    other.terraform("apply saved.plan")?.succeeded()?;
    let writes = site.server.writes();
    ensure!(writes.is_empty(), "after an import, the apply sent {writes:#?}");
    Ok(())
}

fn the_incumbents_state_plans_empty_and_goes_back(lab: &Lab) -> Result<()> {
    let (site, incumbent) = (Site::new()?, incumbent()?);
    let write = |step: usize| {
        REALISTIC
            .iter()
            .try_for_each(|name| site.write_file(&format!("{name}.tf"), &find(lab, name)?.1.steps[step].text))
    };
    let under = |binary: &Path| site.use_provider_as("google", binary);
    under(&incumbent)?;
    for step in [0, 1] {
        write(step)?;
        site.apply().context("the incumbent's apply")?;
    }
    under(provider_binary()?)?;
    site.expect_empty_plan().context("after the switch")?;
    write(0)?;
    site.server.writes();
    site.apply()?;
    ensure!(!site.server.writes().iter().any(|write| write.starts_with("DELETE")), "something was replaced");
    site.expect_empty_plan()?;
    under(&incumbent)?;
    site.expect_empty_plan().context("after going back")?;
    site.destroy()?;
    ensure!(site.server.store().clusters.is_empty());
    Ok(())
}

fn a_provider_line_moves_a_cluster_from_the_incumbent_and_back(_: &Lab) -> Result<()> {
    const OURS: &str = "terraform.local/keelson/google";
    let site = Site::new()?;
    site.use_provider_as("google", &incumbent()?)?;
    std::os::unix::fs::symlink(provider_binary()?, site.path("bin/terraform-provider-google"))?;
    let overrides = format!("\"hashicorp/google\" = {:?}\n{OURS:?} = {:?}", site.path("bin/google"), site.path("bin"));
    site.write_file(".terraformrc", &format!("provider_installation {{\ndev_overrides {{\n{overrides}\n}}\n}}\n"))?;
    site.write_file(
        "names.tf",
        &format!("terraform {{\nrequired_providers {{\ngke = {{ source = {OURS:?} }}\n}}\n}}\n"),
    )?;
    site.write(&cluster(""))?;
    site.apply()?;
    for (line, is_ours) in [("provider = gke", true), ("", false)] {
        site.write(&cluster(line))?;
        site.apply()?.says(&["0 added, 0 changed, 0 destroyed"])?;
        ensure!(std::fs::read_to_string(site.path("terraform.tfstate"))?.contains(OURS) == is_ours);
    }
    Ok(())
}

fn the_live_command_runs_the_fixtures(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    ensure!(include_str!("../../../docs/gke.md").contains("cargo run -p tests --bin gke-live"));
    provider_binary()?;
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_gke-live"));
    let run: tests::Run = command.arg("autopilot").envs(site.server.environment()).output()?.into();
    run.succeeded()?.says(&["autopilot: update.tf", "Every fixture converged"])?;
    ensure!(site.server.writes().len() == 3 && site.server.store().clusters.is_empty());
    Ok(())
}

fn the_example_applies_in_one_go(lab: &Lab) -> Result<()> {
    let (site, local) = (Site::new()?, lab.cluster()?);
    let (endpoint, authority) =
        (local.api.url.replace("https://", ""), BASE64.encode(std::fs::read(local.file("ca.crt"))?));
    site.server.store().plane = ControlPlane { endpoint, authority };
    let example = std::fs::read_to_string(repository().join("examples/gke/main.tf"))?;
    site.install_provider()?;
    site.write(&example)?;
    site.terraform("init")?.succeeded()?;
    site.converge(&example)?.says(&["3 added"])?;
    site.expect("shop/general", "/config/linuxNodeConfig/sysctls/net.core.somaxconn", "4096")?;
    ensure!(local.api.get("/apis/apps/v1/namespaces/default/deployments/storefront")?["status"]["readyReplicas"] == 1);
    site.destroy()
}
