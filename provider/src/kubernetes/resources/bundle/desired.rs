//! All that a configuration asks for: its files, its text and its chart, adjusted.

use keelson_schema::{Diagnostic, Value};

use super::adjust::Adjustments;
use super::arguments::Arguments;
use super::chart::Chart;
use super::history::History;
use super::record::Rendering;
use super::source::{self, Document, Source, SourceError};
use crate::kubernetes::session::Session;

/// The inventory of this many, with names of usual length, fits a ConfigMap.
const MOST_OBJECTS: usize = 10_000;

#[derive(Default)]
pub struct Desired {
    /// The objects and the hooks.
    pub documents: Vec<Document>,
    /// As [`Source::empty_paths`].
    pub empty_paths: Vec<String>,
    pub rendering: Option<Rendering>,
    /// Why the source is not to be applied.
    pub refusals: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    /// Why the apply may find other objects.
    pub uncertainty: Option<String>,
}

impl Desired {
    pub async fn read(
        session: &Session,
        config: &Value,
        history: &History,
        is_apply: bool,
    ) -> Result<Desired, SourceError> {
        let adjustments = &Adjustments::of(config)?;
        let Source { mut documents, empty_paths } = source::read(config).await?;
        let mut matched = adjustments.apply(session, &mut documents).await?;
        let mut desired = Desired { documents, empty_paths, ..Desired::default() };

        if Arguments::of(config).has_chart {
            let chart = Chart { session, config, adjustments, history }.read(is_apply).await?;
            matched.extend(&chart.rendering.matched);
            desired.documents.extend(chart.documents);
            desired.rendering = Some(chart.rendering);
            desired.refusals = chart.refusals;
            desired.warnings = chart.warnings;
            desired.uncertainty = chart.uncertainty;
        }

        check_count(desired.documents.len())?;
        desired.warnings.extend(adjustments.check(&matched, &desired.documents)?);
        Ok(desired)
    }
}

fn check_count(count: usize) -> Result<(), SourceError> {
    if count == 0 {
        let detail = "Applying it would prune everything. To remove the objects, destroy the bundle.";
        return Err(SourceError::Missing(Diagnostic::error("The bundle's source has no objects", detail)));
    }
    if count > MOST_OBJECTS {
        let detail = format!("It has {count}, and a bundle takes {MOST_OBJECTS}. Split it.");
        return Err(Diagnostic::error("The bundle's source has too many objects", detail).into());
    }
    Ok(())
}
