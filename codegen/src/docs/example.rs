//! Takes a resource's example from the fixtures, so that it is known to work.

use hcl::edit::Span;
use keelson_model::Mode;

use crate::fixtures::{Fixture, PROBED, Step};

pub struct Example {
    pub text: String,
    pub source: String,
}

/// The declaration named `example`, or else the shortest. Those that people wrote come before those of `probe`.
pub fn find(mode: Mode, type_name: &str, fixtures: &[Fixture]) -> Option<Example> {
    let (probed, written): (Vec<_>, Vec<_>) = fixtures.iter().partition(|fixture| fixture.name.starts_with(PROBED));
    [written, probed].into_iter().find_map(|fixtures| best(mode, type_name, &fixtures))
}

fn best(mode: Mode, type_name: &str, fixtures: &[&Fixture]) -> Option<Example> {
    let all = fixtures
        .iter()
        .flat_map(|fixture| &fixture.steps)
        .flat_map(|step| declarations(mode.keyword(), type_name, step));
    all.min_by_key(|(is_named, example)| (!is_named, if *is_named { 0 } else { example.text.len() }))
        .map(|(_, example)| example)
}

fn declarations(keyword: &str, type_name: &str, step: &Step) -> Vec<(bool, Example)> {
    let blocks = step.syntax.get_blocks(keyword).filter(|block| block.has_labels(&[type_name]));
    let example = |block: &hcl::edit::structure::Block| {
        let text = step.text.get(block.span()?)?.to_owned();
        Some((block.has_labels(&[type_name, "example"]), Example { text, source: step.path.display().to_string() }))
    };
    blocks.filter_map(example).collect()
}
