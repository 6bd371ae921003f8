//! One story in one lifecycle, with the source and the expectation of each step worked out.

use anyhow::{Context, Result, bail};
use generated::kubernetes::{Kind, RESOURCES};
use serde_json::Value as Json;

use crate::{Action, Expectation, Lifecycle, ObjectOutcome, Step, Story};

const MEBIBYTE: usize = 1 << 20;

/// A story in one lifecycle.
#[derive(Debug)]
pub struct Case {
    pub title: String,
    pub lifecycle: Lifecycle,
    /// The name of its namespace and of its Terraform resource. No case's name is a part of another's.
    pub name: String,
    pub story: Story,
    pub rounds: Vec<Round>,
}

/// A step as this lifecycle plays it.
#[derive(Debug)]
pub struct Round {
    pub step: Step,
    /// The source with this step's edits.
    pub source: Json,
    pub expect: Expectation,
}

impl Case {
    pub(crate) fn new(title: &str, lifecycle: Lifecycle, name: String, written: &Json) -> Result<Case> {
        let text = written.to_string().replace("$NS", &name).replace("$MEBIBYTE", &"x".repeat(MEBIBYTE));
        let mut story: Story = serde_json::from_str(&text)?;
        if built_in(&story.object).is_none_or(|kind| kind.namespaced) {
            set(&mut story.object, "/metadata/namespace", name.as_str().into())?;
        }

        let mut rounds = Vec::new();
        let mut source = story.object.clone();
        for step in &story.steps {
            for pointer in &step.remove {
                remove(&mut source, pointer)?;
            }
            for (pointer, value) in &step.set {
                set(&mut source, pointer, value.clone())?;
            }
            let difference = step.but.iter().find(|difference| difference.lifecycles.contains(&lifecycle));
            let expect = difference.map_or(&step.expect, |difference| &difference.expect);
            rounds.push(Round { step: step.clone(), source: source.clone(), expect: expect.clone() });
        }

        let last = rounds.last().context("it has no steps")?;
        if !last.step.destroy && last.expect.plan_fails.is_empty() {
            let expect =
                Expectation { plan: Some(Action::Delete), object: Some(ObjectOutcome::Any), ..Expectation::default() };
            rounds.push(Round { step: Step { destroy: true, ..Step::default() }, source, expect });
        }
        Ok(Case { title: title.to_owned(), lifecycle, name, story, rounds })
    }

    /// The object's kind, unless it is a custom resource.
    pub fn built_in(&self) -> Option<&'static Kind> {
        built_in(&self.story.object)
    }

    /// The object that kubectl makes before the first step, if any.
    pub fn existing_object(&self) -> Result<Option<Json>> {
        let mut object = self.story.object.clone();
        if self.story.exists {
            return Ok(Some(object));
        }
        if self.lifecycle != Lifecycle::Patch {
            return Ok(None);
        }
        for pointer in &self.story.patched {
            remove(&mut object, pointer)?;
        }
        Ok(Some(object))
    }
}

pub(crate) fn built_in(object: &Json) -> Option<&'static Kind> {
    let mut kinds = RESOURCES.iter().filter_map(|resource| resource.kind());
    kinds.find(|kind| object["apiVersion"] == kind.api_version && object["kind"] == kind.kind)
}

/// Puts `value` at `pointer`, and makes the maps on the way that are missing.
pub(crate) fn set(object: &mut Json, pointer: &str, value: Json) -> Result<()> {
    let (parent, key) = pointer.rsplit_once('/').with_context(|| format!("{pointer} is no JSON pointer"))?;
    if object.pointer(parent).is_none() {
        set(object, parent, Json::Object(serde_json::Map::new()))?;
    }
    match object.pointer_mut(parent) {
        Some(Json::Array(items)) if key == "-" => items.push(value),
        Some(Json::Object(map)) => {
            map.insert(key.to_owned(), value);
        }
        _ => bail!("{pointer} is neither in a map nor the end of a list"),
    }
    Ok(())
}

fn remove(object: &mut Json, pointer: &str) -> Result<()> {
    let (parent, key) = pointer.rsplit_once('/').with_context(|| format!("{pointer} is no JSON pointer"))?;
    let map = object.pointer_mut(parent).and_then(Json::as_object_mut);
    map.and_then(|map| map.remove(key)).with_context(|| format!("the source has no {pointer}"))?;
    Ok(())
}
