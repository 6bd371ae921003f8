//! The change report: how the schema differs from an earlier commit's.

mod breaking;
mod compare;
mod git;
mod notes;

use std::collections::{BTreeMap, BTreeSet};

use askama::Template;
pub use breaking::{Breakage, BreakingRule};
pub use compare::{FieldChange, SchemaDiff};
use serde::Serialize;

use self::git::{FileChanges, Git};
use self::notes::ReleaseNote;
use crate::coverage::{Report, ResourceReport, Unit};
use crate::markdown::filters;
use crate::project::SNAPSHOT;
use crate::{Error, KubernetesModel, Project};

#[derive(Serialize, Template)]
#[template(path = "change-report.md")]
pub struct ChangeReport {
    pub base: String,
    pub providers: Vec<FileChanges>,
    #[serde(flatten)]
    pub schema: SchemaDiff,
    /// Among the new fields only.
    pub missing_tests: Vec<ResourceReport>,
    pub release_notes: Vec<ReleaseNote>,
}

impl ChangeReport {
    pub fn new(project: &Project, base: &str) -> Result<ChangeReport, Error> {
        let git = Git::at(&project.root, base)?;
        let (output, mut providers, mut schema, mut missing_tests) =
            (project.generate()?, Vec::new(), SchemaDiff::default(), Vec::new());
        for part in project.parts() {
            let snapshot = format!("{}/{SNAPSHOT}", part.reports);
            // A provider that the commit lacks is all new.
            let is_new = part.provider != "kubernetes" && !git.has(&snapshot)?;
            let old = if is_new {
                KubernetesModel { resources: Vec::new(), blocks: BTreeMap::new(), spellings: BTreeMap::new() }
            } else {
                git.read_model(&snapshot)?
            };
            schema.absorb(SchemaDiff::between(&old, part.model));
            let known: BTreeSet<_> = old
                .blocks
                .iter()
                .flat_map(|(id, block)| block.fields.iter().map(|field| Unit::new(&old, id, &field.name)))
                .collect();
            let report = Report::of_units(part.model, part.fixtures, |unit| !known.contains(unit));
            missing_tests.extend(report.resources.into_iter().filter(|resource| !resource.missing.is_empty()));
            providers.push(git.changes(
                part.provider,
                &format!("generated/src/{}", part.provider.replace('-', "_")),
                &output,
            )?);
        }
        Ok(ChangeReport { release_notes: notes::draft(&schema), base: git.commit, providers, schema, missing_tests })
    }
}
