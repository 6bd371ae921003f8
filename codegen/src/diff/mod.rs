//! The change report: how the schema differs from an earlier commit's.

mod breaking;
mod compare;
mod git;
mod notes;

use std::collections::BTreeSet;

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
        let old: KubernetesModel = git.read_json(SNAPSHOT)?;
        let schema = SchemaDiff::between(&old, &project.model);
        let known: BTreeSet<_> = old
            .blocks
            .iter()
            .flat_map(|(id, block)| block.fields.iter().map(|field| Unit::new(&old, id, &field.name)))
            .collect();
        let mut missing_tests =
            Report::of_units(&project.model, &project.fixtures, |unit| !known.contains(unit)).resources;
        missing_tests.retain(|resource| !resource.missing.is_empty());
        Ok(ChangeReport {
            providers: vec![git.changes("kubernetes", "generated/src/kubernetes", &project.generate()?)?],
            release_notes: notes::draft(&schema),
            base: git.commit,
            schema,
            missing_tests,
        })
    }
}
