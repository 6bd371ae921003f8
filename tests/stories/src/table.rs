//! Loads the files of `table/`, and refuses a story that is not sound.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value as Json;

use crate::case::built_in;
use crate::{Case, Expectation, Lifecycle, Story, Tier};

/// The cases of one file.
pub struct Topic {
    pub name: String,
    pub cases: Vec<Case>,
}

/// The file with the CRDs of the stories' custom resources.
pub fn definitions() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("definitions.yaml")
}

/// Loads every topic. Each case's name starts with `prefix`.
pub fn topics(prefix: &str) -> Result<Vec<Topic>> {
    let mut all = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("table"))? {
        let path = entry?.path();
        all.push(topic(&path, prefix).with_context(|| format!("in {}", path.display()))?);
    }
    all.sort_by(|first, second| first.name.cmp(&second.name));
    Ok(all)
}

fn topic(path: &Path, prefix: &str) -> Result<Topic> {
    let name = path.file_stem().context("it has no name")?.to_string_lossy().into_owned();
    let stories: BTreeMap<String, Json> = serde_saphyr::from_str(&fs::read_to_string(path)?)?;

    let mut all = Vec::new();
    for (number, (title, written)) in stories.iter().enumerate() {
        let stem = format!("{prefix}story-{name}-{number}");
        all.extend(cases(title, &stem, written).with_context(|| format!("in the story {title:?}"))?);
    }
    Ok(Topic { name, cases: all })
}

fn cases(title: &str, stem: &str, written: &Json) -> Result<Vec<Case>> {
    let story = Story::deserialize(written)?;
    let typed = if built_in(&story.object).is_some() { Lifecycle::Typed } else { Lifecycle::Custom };
    let mut lifecycles = vec![typed, Lifecycle::Manifest, Lifecycle::Bundle, Lifecycle::Hidden];
    if !story.patched.is_empty() {
        lifecycles.push(Lifecycle::Patch);
    }
    check(&story, &lifecycles)?;

    let case = |lifecycle| Case::new(title, lifecycle, format!("{stem}-{lifecycle}"), written);
    lifecycles.into_iter().map(case).collect()
}

fn check(story: &Story, lifecycles: &[Lifecycle]) -> Result<()> {
    for step in &story.steps {
        ensure!(step.expect != Expectation::default(), "a step expects nothing");
        for difference in &step.but {
            ensure!(!difference.because.trim().is_empty(), "a difference needs a reason");
            ensure!(difference.expect != Expectation::default(), "a difference expects nothing");
            ensure!(difference.expect != step.expect, "a difference expects the same as its step");
            for lifecycle in &difference.lifecycles {
                ensure!(lifecycles.contains(lifecycle), "a difference is about {lifecycle}, which it is not played in");
            }
        }
    }
    if story.tier != Tier::Slow {
        ensure!(lifecycles.contains(&Lifecycle::Typed), "a custom resource needs a cluster");
    }
    Ok(())
}
