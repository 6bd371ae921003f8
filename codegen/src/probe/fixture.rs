//! Writes a survey's objects into the resource's probed fixture, after those that it has.

use std::path::Path;

use hcl::Block;
use hcl::format::{Format, Formatter};

use super::layout::Layout;
use super::survey::FixtureObject;
use crate::fixtures::{DIRECTORY, PROBED, STEPS};
use crate::{Error, Output, Project};

pub fn name(layout: Layout) -> String {
    format!("{PROBED}{}", layout.resource.name.trim_start_matches("kubernetes_").replace('_', "-"))
}

/// Gives the highest number of an object in the resource's probed fixture.
pub fn last_number(project: &Project, layout: Layout) -> usize {
    let own = project.fixtures.iter().find(|fixture| fixture.name == name(layout));
    let declarations =
        own.into_iter().flat_map(|fixture| &fixture.steps).flat_map(|step| step.declarations("resource"));
    let numbers = declarations.filter_map(|declaration| declaration.name.strip_prefix("probe_")?.parse::<usize>().ok());
    numbers.max().unwrap_or_default()
}

pub fn add(project: &Project, layout: Layout, objects: &[FixtureObject], output: &mut Output) -> Result<(), Error> {
    let name = name(layout);
    let earlier = project.fixtures.iter().find(|fixture| fixture.name == name);
    let (created, updated): (Vec<_>, Vec<_>) = objects.iter().map(|each| (&each.created, &each.updated)).unzip();
    for (position, (step, drafts)) in STEPS.iter().zip([created, updated]).enumerate() {
        let mut text =
            earlier.and_then(|fixture| fixture.steps.get(position)).map(|it| it.text.clone()).unwrap_or_default();
        for (object, draft) in objects.iter().zip(drafts) {
            let labels = [layout.resource.name.clone(), format!("probe_{}", object.number)];
            let block = Block::builder("resource").add_labels(labels).add_structures(draft.body(layout, "")).build();
            text = format!("{}\n\n{}", text.trim_end(), format(&block)?);
        }
        output.add(Path::new(DIRECTORY).join(&name).join(step), text.trim_start().to_owned());
    }
    Ok(())
}

fn format(block: &Block) -> Result<String, Error> {
    let style = Formatter::builder().dense(true).compact_arrays(true).compact_objects(true).prefer_ident_keys(true);
    let text = block.format_string(&mut style.build_vec())?;
    // The formatter indents the closing brace of an empty block.
    let tidy = |line: &str| match line.strip_suffix('}').map(str::trim_end) {
        Some(start) if start.ends_with('{') => format!("{start}}}\n"),
        _ => format!("{line}\n"),
    };
    Ok(text.lines().map(tidy).collect())
}
