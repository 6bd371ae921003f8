//! The walkers on generated descriptors, without a server. Each YAML file here holds stories.
//!
//! What a story expects is written from the API's documented behaviour and the invariants. None is recorded from the
//! walkers' own output.
#![cfg(test)]

mod story;
mod view;

use std::collections::BTreeMap;

use self::story::Story;

fn play(file: &str) {
    let stories: BTreeMap<String, Story> = serde_saphyr::from_str(file).unwrap();
    let faults: Vec<_> =
        stories.into_iter().filter_map(|(title, story)| Some(format!("{title}: {}", story.play().err()?))).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn edits() {
    play(include_str!("edits.yaml"));
}

#[test]
fn drift() {
    play(include_str!("drift.yaml"));
}

#[test]
fn adoption() {
    play(include_str!("adoption.yaml"));
}
