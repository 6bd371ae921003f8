//! Runs every fixture that the missing-test report counts.
//!
//! Each step is applied, compared with the live objects, planned again and imported. Then all is destroyed.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context as _, Result, ensure};
use codegen::KubernetesModel;
use codegen::coverage::{Unit, claims};
use codegen::fixtures::{Fixture, Step};
use hcl::eval::{Context, Evaluate};
use keelson_model::Wire;
use keelson_schema::Usage;
use serde_json::{Value as Json, json};
use tests::{Action, Workspace};

use crate::lab::Lab;
use crate::verify::{Configured, verify};
use crate::{Test, tests};

pub fn all(lab: &Lab) -> Vec<Test> {
    let each = lab.project.fixtures.iter().enumerate();
    let fixtures = each.map(|(index, fixture)| {
        Test::new(format!("fixture::{}", fixture.name), move |lab| run(lab, &lab.project.fixtures[index]))
    });
    fixtures.chain(tests![a_field_that_is_counted_but_never_applied_fails, a_field_that_is_never_sent_fails]).collect()
}

/// A resource in the state.
struct Object {
    path: String,
    attributes: Json,
    identity: Json,
}

fn run(lab: &Lab, fixture: &Fixture) -> Result<()> {
    let (model, api, workspace) = (&lab.project.model, &lab.cluster()?.api, lab.workspace()?);
    let (mut verified, mut created) = (BTreeSet::new(), BTreeMap::new());
    for (number, step) in fixture.steps.iter().enumerate() {
        let mut checked = || {
            let said = workspace.converge(&step.text)?.said();
            ensure!(!said.contains("The server dropped") && !said.contains("The server changed"), "{said}");
            let objects = objects(model, &workspace)?;
            verified.extend(compare(lab, step, &objects)?);
            for (address, object) in &objects {
                let uid = &object.attributes["metadata"][0]["uid"];
                ensure!(
                    created.entry(address.clone()).or_insert((object.path.clone(), uid.clone())).1 == *uid,
                    "{address} was replaced"
                );
            }
            import(lab, step, &objects, number == 0).context("after an import")
        };
        checked().with_context(|| step.path.display().to_string())?;
    }
    workspace.destroy()?;
    for (path, _) in created.values() {
        ensure!(!api.exists(path)?, "{path} outlived the destroy");
    }
    let unverified: Vec<_> = claims(model, fixture).difference(&verified).map(ToString::to_string).collect();
    ensure!(
        unverified.is_empty(),
        "the report counts {unverified:?} as covered, but no value of them reached an object"
    );
    Ok(())
}

fn objects(model: &KubernetesModel, workspace: &Workspace) -> Result<BTreeMap<String, Object>> {
    let mut objects = BTreeMap::new();
    for (address, mut instances) in workspace.instances()? {
        let resource = address.split('.').next().and_then(|type_name| model.resource(type_name));
        let Some((resource, mut instance)) = resource.zip(instances.pop()) else { continue };
        ensure!(instances.is_empty(), "{address}: a fixture's resource has one instance");
        let (endpoint, attributes) = (&resource.endpoint, instance["attributes"].take());
        let metadata = |key| attributes["metadata"][0][key].as_str().unwrap_or_default();
        let root = if endpoint.api_version.contains('/') { "apis" } else { "api" };
        let namespace =
            if endpoint.namespaced { format!("/namespaces/{}", metadata("namespace")) } else { String::new() };
        let path = format!("/{root}/{}{namespace}/{}/{}", endpoint.api_version, endpoint.plural, metadata("name"));
        objects.insert(address, Object { path, attributes, identity: instance["identity"].take() });
    }
    Ok(objects)
}

fn compare(lab: &Lab, step: &Step, objects: &BTreeMap<String, Object>) -> Result<BTreeSet<Unit>> {
    let (model, scope) = (&lab.project.model, scope(step, objects)?);
    let mut verified = BTreeSet::new();
    for declaration in step.declarations("resource") {
        let address = format!("{}.{}", declaration.type_name, declaration.name);
        let Some((resource, object)) = model.resource(declaration.type_name).zip(objects.get(&address)) else {
            continue;
        };
        let (configured, live) =
            (Configured { body: declaration.body, scope: scope.clone() }, lab.cluster()?.api.get(&object.path)?);
        verified.extend(verify(model, &resource.name, &configured, &live, &object.attributes).context(address)?);
    }
    Ok(verified)
}

/// The other resources, and `local`.
fn scope(step: &Step, objects: &BTreeMap<String, Object>) -> Result<Context<'static>> {
    let mut by_type: BTreeMap<&str, BTreeMap<&str, &Json>> = BTreeMap::new();
    for ((type_name, name), object) in
        objects.iter().filter_map(|(address, object)| Some((address.split_once('.')?, object)))
    {
        by_type.entry(type_name).or_default().insert(name, &object.attributes);
    }
    let mut scope = Context::new();
    for (type_name, resources) in by_type {
        scope.declare_var(type_name, hcl::to_value(resources)?);
    }
    let mut locals = hcl::Map::new();
    for local in
        step.body.blocks().filter(|block| block.identifier() == "locals").flat_map(|block| block.body().attributes())
    {
        locals.insert(local.key().to_owned(), local.expr().evaluate(&scope)?);
        scope.declare_var("local", locals.clone());
    }
    Ok(scope)
}

/// An import shows all that an object has, so this also proves that what a step removed is gone.
fn import(lab: &Lab, step: &Step, objects: &BTreeMap<String, Object>, by_identity: bool) -> Result<()> {
    let workspace = lab.workspace()?;
    let block = |(address, object): (&String, &Object)| match &object.identity {
        identity @ Json::Object(_) if by_identity => format!("import {{\nto = {address}\nidentity = {identity}\n}}\n"),
        _ => format!("import {{\nto = {address}\nid = {}\n}}\n", object.attributes["id"]),
    };
    workspace.write(&step.text)?;
    workspace.write_file("imports.tf", &objects.iter().map(block).collect::<String>())?;
    let model = &lab.project.model;
    for planned in workspace.plan()?.resource_changes.iter().filter(|each| objects.contains_key(&each.address)) {
        let (address, change) = (&planned.address, &planned.change);
        ensure!(matches!(change.actions[..], [Action::NoOp | Action::Update]), "{address} plans {:?}", change.actions);
        let resource = model.resource(&planned.type_name).context("no such resource")?;
        let has_write_only = step
            .declarations("resource")
            .filter(|each| *address == format!("{}.{}", each.type_name, each.name))
            .any(|each| {
                each.body.attributes().any(|attribute| {
                    model.block(&resource.name).field(attribute.key()).is_some_and(|field| field.write_only)
                })
            });
        let differences = differences(model, &resource.name, &change.before, &change.after, address);
        ensure!(has_write_only || differences.is_empty(), "the plan changes {differences:#?}");
    }
    Ok(())
}

/// Leaves out what no import can know, because the object does not hold it.
fn differences(model: &KubernetesModel, block_id: &str, before: &Json, after: &Json, path: &str) -> Vec<String> {
    let fields =
        model.block(block_id).fields.iter().filter(|field| field.wire != Wire::Local && field.usage != Usage::Output);
    fields
        .flat_map(|field| {
            let (path, before, after) = (format!("{path}.{}", field.name), &before[&field.name], &after[&field.name]);
            match (field.nested(), before, after) {
                (Some(nested), Json::Array(old), Json::Array(new)) if old.len() == new.len() => old
                    .iter()
                    .zip(new)
                    .flat_map(|(old, new)| differences(model, &nested.block, old, new, &path))
                    .collect(),
                _ => (before != after).then(|| format!("{path}: {before} to {after}")).into_iter().collect::<Vec<_>>(),
            }
        })
        .collect()
}

fn a_field_that_is_counted_but_never_applied_fails(lab: &Lab) -> Result<()> {
    let text = r#"resource "kubernetes_config_map_v1" "never" {
      count = 0
      metadata { name = "never" }
      immutable = true
    }"#;
    let fixture = Fixture { name: "never".to_owned(), steps: vec![Step::parse("create.tf".into(), text)?] };
    let error = run(lab, &fixture).err().context("the fixture passed")?.to_string();
    ensure!(
        error.contains("kubernetes_config_map_v1.immutable") && error.contains("no value of them reached"),
        "{error}"
    );
    Ok(())
}

fn a_field_that_is_never_sent_fails(lab: &Lab) -> Result<()> {
    let body = hcl::parse("handler = \"runsc\"\noverhead { pod_fixed = { cpu = 1 } }")?;
    let configured = Configured { body: &body, scope: Context::new() };
    let check = |live| {
        verify(&lab.project.model, "kubernetes_runtime_class_v1", &configured, &live, &Json::Null)
            .map_err(|error| format!("{error:#}"))
    };
    ensure!(
        check(json!({ "handler": "runsc", "overhead": { "podFixed": { "cpu": "1" } } }))
            .is_ok_and(|verified| verified.len() == 3)
    );
    let misplaced = check(json!({ "handler": "runsc", "overhead": { "pod_fixed": { "cpu": "1" } } }));
    ensure!(
        misplaced == Err(r#"overhead: [0]: pod_fixed: {"cpu":1} is configured, but the object has null"#.to_owned()),
        "{misplaced:?}"
    );
    Ok(())
}
