//! Changes every field that a route covers, one at a time, and looks for the new value in the server's object.
//!
//! The provider runs in this process, since Terraform would take a second for each of several hundred changes.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use codegen::KubernetesModel;
use hcl::eval::Evaluate;
use keelson_model::google::Route;
use keelson_model::{Field, Rule, Shape, Wire};
use keelson_plugin::{Instance, Provider};
use keelson_schema::{Change, Scalar, Usage, Value, conform, normalize};
use provider::google::Google;
use serde_json::{Value as Json, json};
use tests::gke::{Gke, VERSIONS};

use super::fixtures::{as_attributes, find};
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
    // The next test and the `inline` fixture have the pools.
    Trial::new(lab, "google_container_cluster", "everything")?.run(&["node_config", "node_pool"])
}

fn every_field_of_a_pool_is_updated_or_not_as_its_route_says(lab: &Lab) -> Result<()> {
    Trial::new(lab, "google_container_node_pool", "everything/everything")?.run(&[])
}

/// The API has these twice, and a configuration must not make them disagree.
const TWINS: [[&str; 2]; 2] = [
    ["/node_config/0/disk_size_gb", "/node_config/0/boot_disk/0/size_gb"],
    ["/node_config/0/disk_type", "/node_config/0/boot_disk/0/disk_type"],
];

struct Trial<'a> {
    model: &'a KubernetesModel,
    type_name: &'static str,
    /// On the server.
    path: &'static str,
    server: Gke,
    provider: Google,
    runtime: tokio::runtime::Runtime,
    config: Json,
    instance: Instance,
}

/// A field that holds values, at the first item of each block on the way.
struct Leaf<'a> {
    field: &'a Field,
    in_config: String,
    in_object: String,
    /// The strictest on the way.
    change: Change,
}

impl<'a> Trial<'a> {
    fn new(lab: &'a Lab, type_name: &'static str, path: &'static str) -> Result<Self> {
        let (server, provider, model) = (Gke::start()?, Google::beta(), &find(lab, "beta-fields")?.0.model);
        let settings = json!({
            "project": Gke::PROJECT, "zone": Gke::ZONE, "access_token": Gke::TOKEN,
            "container_custom_endpoint": format!("{}/v1/", server.url), "compute_custom_endpoint": format!("{}/compute/v1/", server.url),
        });
        ensure!(provider.configure(&conform(provider.config_schema(), &settings)).is_empty());
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let mut trial = Trial {
            model,
            type_name,
            path,
            server,
            provider,
            runtime,
            config: Json::Null,
            instance: Instance::default(),
        };
        for each in ["google_container_cluster", type_name].into_iter().collect::<BTreeSet<_>>() {
            let mut config = json!({});
            let stable = if each == "google_container_cluster" { "every-cluster-field" } else { "every-pool-field" };
            for fixture in [stable, "beta-fields"] {
                let step = &find(lab, fixture)?.1.steps[0];
                let declared = step
                    .declarations("resource")
                    .find(|declared| declared.type_name == each)
                    .context("not declared")?;
                add(&mut config, declared.body);
            }
            config["name"] = "everything".into();
            if each == "google_container_node_pool" {
                config["cluster"] = "everything".into();
            } else if each != type_name {
                config = json!({ "name": "everything", "initial_node_count": 1, "min_master_version": VERSIONS[0] });
            }
            (trial.type_name, trial.instance) = (each, Instance::default());
            trial.apply(&config)?;
            trial.config = config;
        }
        Ok(trial)
    }

    fn run(mut self, skipped: &[&str]) -> Result<()> {
        let routes = &self.model.resource(self.type_name).context("no such type")?.routes;
        let mut leaves = Vec::new();
        collect(self.model, self.type_name, ("", ""), Change::InPlace, &mut leaves);
        leaves.retain(|leaf| skipped.iter().all(|name| !leaf.in_config.starts_with(&format!("/{name}/"))));
        // The control plane goes before its nodes.
        leaves.sort_by_key(|leaf| leaf.field.name != "min_master_version");
        let (mut faults, mut updated) = (Vec::new(), Vec::new());
        for leaf in &leaves {
            match self.vary(leaf) {
                Ok(was_sent) => updated.extend(was_sent.then_some(&leaf.in_object)),
                Err(error) => faults.push(format!("{}: {error:#}", leaf.in_config)),
            }
        }
        let is_idle = |route: &&Route| {
            route.step.as_deref() != Some("pools") && !updated.iter().any(|pointer| route.covers(pointer))
        };
        faults.extend(routes.iter().filter(is_idle).map(|route| format!("nothing took the route {:?}", route.sends)));
        ensure!(faults.is_empty(), "\n{}", faults.join("\n"));
        Ok(())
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
        let planned =
            self.runtime.block_on(self.provider.plan(self.handle()?, self.instance.clone(), self.value(&changed)?));
        let (replaces, is_refused) =
            (!planned.value.replace.is_empty(), planned.diagnostics.iter().any(|each| each.is_error()));
        match leaf.change {
            Change::Replace => ensure!(replaces, "it is not replaced"),
            Change::Refuse => ensure!(is_refused && !replaces, "it is not refused"),
            Change::ReplaceRemoval if new == false => ensure!(replaces, "it is not replaced"),
            _ => {
                self.apply(&changed)?;
                self.expect(leaf, &new)?;
                if is_flag && leaf.change == Change::InPlace {
                    // Back again, since it may be a switch that others depend on.
                    self.apply(&self.config.clone())?;
                    self.expect(leaf, &(new != true).into())?;
                } else {
                    self.config = changed;
                }
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn expect(&self, leaf: &Leaf, value: &Json) -> Result<()> {
        let live = as_attributes(self.server.object(self.path)?, &self.instance.state.to_json());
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
        let (handle, config) = (self.handle()?, self.value(config)?);
        let planned = self.runtime.block_on(self.provider.plan(handle, self.instance.clone(), config.clone()));
        ensure!(
            planned.diagnostics.is_empty() && planned.value.replace.is_empty(),
            "{:?} {:?}",
            planned.diagnostics,
            planned.value.replace
        );
        let applied = self.runtime.block_on(self.provider.apply(
            handle,
            self.instance.state.clone(),
            planned.value.instance,
            config,
        ));
        self.instance = applied.value;
        ensure!(applied.diagnostics.is_empty(), "{:?}", applied.diagnostics);
        Ok(())
    }

    fn handle(&self) -> Result<<Google as Provider>::Resource> {
        Ok(self.provider.resources().find(|(name, _)| *name == self.type_name).context("no such type")?.1)
    }

    fn value(&self, config: &Json) -> Result<Value> {
        let block = self.handle()?.schema.block;
        let mut value = conform(block, config);
        normalize(block, &mut value);
        Ok(value)
    }
}

/// Adds a fixture's literals to a configuration in which each block is a list of one.
fn add(config: &mut Json, body: &hcl::Body) {
    for attribute in body.attributes() {
        if let Ok(value) = attribute.expr().evaluate(&hcl::eval::Context::new()) {
            config[attribute.key()] = json!(value);
        }
    }
    for block in body.blocks() {
        if config[block.identifier()].is_null() {
            config[block.identifier()] = json!([{}]);
        }
        add(&mut config[block.identifier()][0], block.body());
    }
}

fn collect<'a>(
    model: &'a KubernetesModel,
    block: &str,
    (in_config, in_object): (&str, &str),
    change: Change,
    all: &mut Vec<Leaf<'a>>,
) {
    for field in model.block(block).fields.iter().filter(|field| field.usage != Usage::Output) {
        let Some(pointer) = field.pointer() else { continue };
        let (in_config, in_object) = (format!("{in_config}/{}", field.name), format!("{in_object}{pointer}"));
        let change = change.max(field.change);
        match field.nested() {
            None => all.push(Leaf { field, in_config, in_object, change }),
            Some(nested) => {
                let item = if matches!(field.wire, Wire::Keyed(_)) {
                    "/*"
                } else if nested.nesting.is_repeated() {
                    "/0"
                } else {
                    ""
                };
                collect(model, &nested.block, (&format!("{in_config}/0"), &format!("{in_object}{item}")), change, all);
            }
        }
    }
}

fn other_value(field: &Field, now: &Json) -> Json {
    let known =
        field.rules.iter().find_map(|rule| if let Rule::KnownValues(known) = rule { Some(known) } else { None });
    let scalar = |now: &Json| match (now, &field.shape, known) {
        (_, Shape::Scalar(Scalar::Flag), _) => if now == "TRUE" { "FALSE" } else { "TRUE" }.into(),
        (Json::Bool(flag), ..) => (!flag).into(),
        (Json::Number(number), ..) => (number.as_f64().unwrap_or_default() as i64 + 1).into(),
        _ if field.name == "networking_mode" => "ROUTES".into(),
        _ if now == "1.33" => "1.34".into(),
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
