//! Writes the answers that need no judgement into the override files.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use keelson_model::{Choice, Overrides};

use crate::output::appended;
use crate::{Error, Project};

/// Gives the project once no obvious answer is left, and those that were written.
pub fn obvious_answers(mut project: Project) -> Result<(Project, BTreeSet<Choice>), Error> {
    let mut written = BTreeSet::new();
    // An answer may bring up questions, as a new resource does about its fields.
    loop {
        let before = written.len();
        for part in project.parts() {
            let folder = project.root.join(part.overrides);
            for answer in part.model.undecided.iter().filter_map(|question| question.obvious_answer()) {
                if written.insert(answer.clone()) {
                    append_answer(&folder, answer)?;
                }
            }
        }
        if written.len() == before {
            return Ok((project, written));
        }
        project = Project::load(project.root)?;
    }
}

/// Adds an answer to the file that it belongs in, unless an override has decided the matter.
pub fn append_answer(folder: &Path, answer: &Choice) -> Result<(), Error> {
    let path = Overrides::load(folder)?.file_for(answer).map_or_else(|| new_file(folder, answer), Path::to_owned);
    Overrides::load_with(folder, answer)?;
    let text = appended(&path, &format!("{answer}\n"))?;
    let writing = || {
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(&path, text)
    };
    writing().map_err(Error::file("write", &path))
}

/// `apps/Deployment.yaml` for `apps.v1.Deployment`, and `Cluster.yaml` for `container.Cluster`.
fn new_file(folder: &Path, answer: &Choice) -> PathBuf {
    let name = match answer.api_type.split('/').next().unwrap_or_default().split('.').collect::<Vec<_>>()[..] {
        [group, _, own] => format!("{group}/{own}.yaml"),
        [.., own] => format!("{own}.yaml"),
        [] => String::new(),
    };
    folder.join(name)
}
