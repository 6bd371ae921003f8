//! Changes every field that a route covers, one at a time, and looks for the new value in the server's object.

use anyhow::{Context, Result, ensure};
use codegen::ProviderModel;
use keelson_model::google::Route;
use keelson_model::{Field, Rule, Shape, Wire};
use keelson_plugin::Instance;
use keelson_schema::{Change, Removal, Scalar, Usage};
use provider::google::Google;
use serde_json::{Value as Json, json};
use tests::gke::{Gke, VERSIONS};

use super::allow_every_field;
use super::direct::Direct;
use super::fixtures::{as_attributes, find};
use super::literals::{add, declared};
use crate::fixture::verify::is_held;
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        every_field_of_a_cluster_is_updated_or_not_as_its_route_says,
        every_field_of_a_pool_is_updated_or_not_as_its_route_says
    ]
}

fn every_field_of_a_cluster_is_updated_or_not_as_its_route_says(lab: &Lab) -> Result<()> {
    // The next test and the `inline` fixture have the pools. The steps of a rollback-safe upgrade need an upgrade.
    let skipped = ["node_config", "node_pool", "rollback_safe_upgrade", "desired_emulated_version"];
    run(lab, "google_container_cluster", "every-cluster-field", &skipped)
}

fn every_field_of_a_pool_is_updated_or_not_as_its_route_says(lab: &Lab) -> Result<()> {
    run(lab, "google_container_node_pool", "every-pool-field", &[])
}

/// Which changes may replace or be refused is for `peer` to judge.
fn run(lab: &Lab, type_name: &'static str, fixture: &str, skipped: &[&str]) -> Result<()> {
    let (beta, mut configs) = (find(lab, "beta-fields")?, declared(lab, fixture, type_name)?);
    let (model, mut leaves) = (&beta.0.model, Vec::new());
    let more = beta.1.steps[0].declarations("resource").filter(|declared| declared.type_name == type_name);
    more.for_each(|declared| add(&mut configs[0], declared.body));
    collect(model, type_name, ("", ""), &mut leaves);
    leaves.retain(|leaf| skipped.iter().all(|name| leaf.in_config.split('/').nth(1) != Some(name)));
    // The control plane goes before its nodes.
    leaves.sort_by_key(|leaf| leaf.field.name != "min_master_version");
    let (mut faults, mut updated) = (Vec::new(), Vec::new());
    for config in configs {
        let mut trial = Trial::new(type_name, config)?;
        for leaf in leaves.extract_if(.., |leaf| trial.config.pointer(&leaf.in_config).is_some()).collect::<Vec<_>>() {
            match trial.vary(&leaf) {
                Ok(was_sent) => updated.extend(was_sent.then_some(leaf.in_object)),
                Err(error) => faults.push(format!("{}: {error:#}", leaf.in_config)),
            }
        }
    }
    faults.extend(leaves.iter().map(|leaf| format!("the fixture does not set {}", leaf.in_config)));
    let is_skipped = |route: &Route| matches!(route.step.as_deref(), Some("pools" | "emulated_version"));
    let is_idle = |route: &&Route| !is_skipped(route) && !updated.iter().any(|pointer| route.covers(pointer));
    let routes = &model.resource(type_name).context("no such type")?.routes;
    faults.extend(routes.iter().filter(is_idle).map(|route| format!("nothing took the route {:?}", route.sends)));
    ensure!(faults.is_empty(), "\n{}", faults.join("\n"));
    Ok(())
}

/// The API has these twice, and a configuration must not make them disagree.
const TWINS: [[&str; 2]; 2] = [
    ["/node_config/0/disk_size_gb", "/node_config/0/boot_disk/0/size_gb"],
    ["/node_config/0/disk_type", "/node_config/0/boot_disk/0/disk_type"],
];

struct Trial {
    type_name: &'static str,
    /// On the server.
    path: &'static str,
    server: Gke,
    provider: Direct,
    config: Json,
    instance: Instance,
}

/// A field that holds values, at the first item of each block on the way.
struct Leaf<'a> {
    field: &'a Field,
    in_config: String,
    in_object: String,
}

impl Trial {
    fn new(type_name: &'static str, mut config: Json) -> Result<Self> {
        let server = Gke::start()?;
        allow_every_field(&server);
        // hashicorp/google sends another fleet too, and leaves the answer to GKE. GKE's taint would be the first item.
        server.store().waived.extend([tests::gke::Rule::FleetProjectIsFixed, tests::gke::Rule::GpusAreTainted]);
        let provider = Direct::new(Google::beta(), &server)?;
        let (mut path, instance) = ("everything", Instance::default());
        config["name"] = "everything".into();
        if type_name == "google_container_node_pool" {
            server.replace_cluster(
                &json!({ "name": "everything", "initialNodeCount": 1, "initialClusterVersion": VERSIONS[0] }),
            )?;
            (path, config["cluster"], config["name_prefix"]) =
                ("everything/everything", "everything".into(), Json::Null);
        }
        let mut trial = Trial { type_name, path, server, provider, config: config.clone(), instance };
        trial.apply(&config).map(|()| trial)
    }

    /// Whether the change was one to make in place.
    fn vary(&mut self, leaf: &Leaf) -> Result<bool> {
        let mut changed = self.config.clone();
        let value = changed.pointer_mut(&leaf.in_config).context("the fixture does not set it")?;
        let (is_flag, new) = (value.is_boolean(), other_value(leaf.field, value));
        *value = new.clone();
        for pair in TWINS.iter().filter(|pair| pair.contains(&leaf.in_config.as_str())) {
            pair.iter().for_each(|twin| changed.pointer_mut(twin).into_iter().for_each(|value| *value = new.clone()));
        }
        let planned = self.provider.plan(self.type_name, &self.instance, &changed)?;
        let is_refused = planned.diagnostics.iter().any(|each| each.detail.contains("Applying this update will fail"));
        // An enum's zero stands for no value, and some fields then keep theirs.
        let is_kept =
            leaf.field.removal == Removal::Keep && new.as_str().is_some_and(|text| text.ends_with("_UNSPECIFIED"));
        if is_refused || is_kept || !planned.value.replace.is_empty() {
            return Ok(false);
        }
        self.apply(&changed)?;
        self.expect(leaf, &new)?;
        if is_flag && leaf.field.change == Change::InPlace {
            // Back again, since it may be a switch that others depend on.
            self.apply(&self.config.clone())?;
            self.expect(leaf, &(new != true).into())?;
        } else {
            self.config = changed;
        }
        Ok(true)
    }

    fn expect(&self, leaf: &Leaf, value: &Json) -> Result<()> {
        let live = as_attributes(self.server.object(self.path)?);
        let exclusion =
            self.config.pointer("/maintenance_policy/0/maintenance_exclusion/0/exclusion_name").and_then(Json::as_str);
        let found = match leaf.in_object.strip_suffix("/*/$key") {
            Some(map) => live.pointer(map).and_then(Json::as_object).and_then(|map| map.keys().next().cloned()).into(),
            None => {
                live.pointer(&leaf.in_object.replace('*', exclusion.unwrap_or_default())).cloned().unwrap_or_default()
            }
        };
        let is_cleared = found.is_null() && value.as_str().is_some_and(|text| text.ends_with("_UNSPECIFIED"));
        ensure!(is_cleared || is_held(leaf.field, value, &found)?, "{value} was applied, but the server has {found}");
        Ok(())
    }

    fn apply(&mut self, config: &Json) -> Result<()> {
        let applied = self.provider.apply(self.type_name, &self.instance, config)?;
        self.instance = applied.value;
        ensure!(applied.diagnostics.is_empty(), "{:?}", applied.diagnostics);
        Ok(())
    }
}

fn collect<'a>(model: &'a ProviderModel, block: &str, (in_config, in_object): (&str, &str), all: &mut Vec<Leaf<'a>>) {
    for field in model.block(block).fields.iter().filter(|field| field.usage != Usage::Output && field.removed_in == 0)
    {
        let Some(pointer) = field.pointer() else { continue };
        let (in_config, in_object) = (format!("{in_config}/{}", field.name), format!("{in_object}{pointer}"));
        match field.nested() {
            None => all.push(Leaf { field, in_config, in_object }),
            Some(nested) => {
                let item = if matches!(field.wire, Wire::Keyed(_)) {
                    "/*"
                } else if nested.nesting.is_repeated() {
                    "/0"
                } else {
                    ""
                };
                collect(model, &nested.block, (&format!("{in_config}/0"), &format!("{in_object}{item}")), all);
            }
        }
    }
}

fn other_value(field: &Field, now: &Json) -> Json {
    let known = field
        .rules
        .iter()
        .find_map(|rule| if let Rule::KnownValues(known) | Rule::OneOf(known) = rule { Some(known) } else { None });
    let scalar = |now: &Json| match (now, &field.shape, known) {
        (_, Shape::Scalar(Scalar::Flag), _) => if now == "TRUE" { "FALSE" } else { "TRUE" }.into(),
        (Json::Bool(flag), ..) => (!flag).into(),
        (Json::Number(number), ..) => (number.as_f64().unwrap_or_default() as i64 + 1).into(),
        _ if field.name == "networking_mode" => "ROUTES".into(),
        _ if now == "1.33" => "1.34".into(),
        _ if now == "ENCRYPTED" => "DECRYPTED".into(),
        (_, Shape::Scalar(Scalar::Duration), _) => "77s".into(),
        // An enum with one value has only its zero besides.
        (.., Some(known)) => {
            known.iter().rfind(|other| now != *other).map_or(now.clone(), |other| other.as_str().into())
        }
        (text, ..) => format!("{}2", text.as_str().unwrap_or_default()).into(),
    };
    match now {
        Json::Array(items) if field.change == Change::ReplaceRemoval => {
            items.iter().cloned().chain(items.first().map(scalar)).collect()
        }
        Json::Array(items) => items.iter().take(1).map(scalar).collect(),
        Json::Object(map) => map.iter().map(|(key, value)| (key, scalar(value))).collect(),
        single => scalar(single),
    }
}
