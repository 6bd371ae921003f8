//! Stories that take many commands, as scripts. Each folder of `tests/scenarios/*/` has a `main.tf` and a `play.sh`,
//! which speaks in the verbs of `tests/scenarios/verbs.sh`.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tests::{NODELESS, provider_binary, repository, tools};

use crate::Test;
use crate::lab::Lab;

pub fn all() -> Result<Vec<Test>> {
    let mut all = Vec::new();
    for topic in ["bundle", "existing", "safety", "truth"] {
        for entry in fs::read_dir(root().join(topic))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            all.push(Test::new(format!("{topic}::{name}"), move |lab| play(lab, &name, &entry.path())));
        }
    }
    Ok(all)
}

fn root() -> PathBuf {
    repository().join("tests/scenarios")
}

fn play(lab: &Lab, name: &str, directory: &Path) -> Result<()> {
    let mut workspace = lab.workspace()?;
    workspace.copy_from(directory)?;
    let mut path = OsString::new();
    for program in [workspace.program.clone(), tools::KUBECTL.program("kubectl")?] {
        path.extend([program.parent().context("a tool is nowhere")?.as_os_str(), ":".as_ref()]);
    }
    path.push(&workspace.environment["PATH"]);
    workspace.environment.extend([
        ("PATH", path),
        ("NS", format!("{NODELESS}{name}").into()),
        ("OURS", provider_binary()?.into()),
        ("INCUMBENT", tools::INCUMBENT.program("terraform-provider-kubernetes")?.into()),
    ]);
    let verbs = root().join("verbs.sh");
    let run = workspace.run(Path::new("bash"), &["-c", ". \"$0\"; . ./play.sh", &verbs.to_string_lossy()])?;
    // A verb that fails in a pipeline ends only that.
    ensure!(run.code == Some(0) && !run.stdout.contains("FAILED: "), "{}{}", run.stderr, run.stdout);
    Ok(())
}
