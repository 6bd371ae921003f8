//! Writes samples into their resource's probed fixture, after those that it has.

use std::path::Path;

use hcl::format::{Format, Formatter};
use hcl::{Block, Body, Expression};

use super::draft::{Draft, NAME};
use super::layout::Layout;
use super::questioner::Questioner;
use super::samples::Sample;
use crate::fixtures::{DIRECTORY, Fixture, PROBED, STEPS};
use crate::output::appended;
use crate::{Error, Output, Project};

pub fn name(layout: Layout) -> String {
    format!("{PROBED}{}", layout.resource.name.trim_start_matches("kubernetes_").replace('_', "-"))
}

pub fn add(project: &Project, questioner: &Questioner, samples: &[Sample], output: &mut Output) -> Result<(), Error> {
    let layout = questioner.layout;
    let name = name(layout);
    let earlier = project.fixtures.iter().find(|fixture| fixture.name == name);
    let first_number = earlier.map_or(0, last_number).saturating_add(1);
    let created: Vec<_> = samples.iter().map(|sample| &sample.created).collect();
    let updated: Vec<_> = samples.iter().map(|sample| &sample.updated).collect();
    for (step, drafts) in STEPS.iter().zip([created, updated]) {
        let mut text = String::new();
        for (offset, draft) in drafts.into_iter().enumerate() {
            let number = first_number.saturating_add(offset);
            let labels = [layout.resource.name.clone(), format!("probe_{number}")];
            let body = body(layout, &questioner.named(draft, number), "");
            let block = Block::builder("resource").add_labels(labels).add_structures(body).build();
            text += &format!("\n{}", format(&block)?);
        }
        let path = Path::new(DIRECTORY).join(&name).join(step);
        let whole = appended(&project.root.join(&path), &text)?;
        output.add(path, whole);
    }
    Ok(())
}

/// Gives the highest number of an object in a probed fixture.
fn last_number(fixture: &Fixture) -> usize {
    let declarations = fixture.steps.iter().flat_map(|step| step.declarations("resource"));
    let numbers = declarations.filter_map(|declaration| declaration.name.strip_prefix("probe_")?.parse::<usize>().ok());
    numbers.max().unwrap_or_default()
}

/// Writes a draft's block at a path in HCL.
fn body(layout: Layout, draft: &Draft, block: &str) -> Body {
    let mut builder = Body::builder();
    let mut children = layout.children(block);
    children.sort_by_key(|(path, field)| (path != "metadata" && path != NAME, field.nested().is_some()));
    for (path, field) in children {
        let Some(value) = draft.0.get(&path) else { continue };
        let name = field.name.as_str();
        builder = match field.nested() {
            None => builder.add_attribute((name, hcl::to_expression(value.to_json()).unwrap_or(Expression::Null))),
            Some(nested) if nested.is_attribute => {
                let attributes = body(layout, draft, &path).into_attributes();
                let object: Expression = attributes.map(|each| (each.key, each.expr)).collect();
                builder.add_attribute((name, if nested.nesting.is_repeated() { vec![object].into() } else { object }))
            }
            Some(_) => builder.add_block(Block::builder(name).add_structures(body(layout, draft, &path)).build()),
        };
    }
    builder.build()
}

fn format(block: &Block) -> Result<String, Error> {
    let style = Formatter::builder().dense(true).compact_arrays(true).compact_objects(true).prefer_ident_keys(true);
    let text = block.format_string(&mut style.build_vec())?;
    // The formatter indents the closing brace of an empty block.
    let tidy = |line: &str| match line.strip_suffix('}').map(str::trim_end) {
        Some(start) if start.ends_with('{') => format!("{start}}}\n"),
        _ => format!("{line}\n"),
    };
    Ok(aligned(&text.lines().map(tidy).collect::<Vec<_>>()))
}

/// Lines up the equals signs of neighbouring attributes, as `terraform fmt` does.
fn aligned(lines: &[String]) -> String {
    let mut text = String::new();
    for run in lines.chunk_by(|one, next| one.contains(" = ") && next.contains(" = ")) {
        let width = run.iter().filter_map(|line| line.find(" = ")).max().unwrap_or_default();
        for line in run {
            match line.split_once(" = ") {
                Some((name, value)) => text += &format!("{name:width$} = {value}"),
                None => text += line,
            }
        }
    }
    text
}
