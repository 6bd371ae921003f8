//! Runs scripts that use the verbs of `tests/scenarios/verbs.sh`.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tests::{Run, Workspace, repository, tools};

/// Runs `script` under bash in the workspace, with Terraform and kubectl on the `PATH`. `variables` must have `NS`.
pub fn run(workspace: &Workspace, variables: &[(&str, &str)], script: &str) -> Result<()> {
    let mut path = OsString::new();
    for program in [workspace.program.clone(), tools::KUBECTL.program("kubectl")?] {
        path.push(program.parent().context("a tool is in no folder")?);
        path.push(":");
    }
    path.push(&workspace.environment["PATH"]);

    let verbs = repository().join("tests/scenarios/verbs.sh");
    let script = format!(". \"$0\"; {script}");
    let mut bash = workspace.command(Path::new("bash"), &["-c", &script, &verbs.to_string_lossy()]);
    bash.env("PATH", path).envs(variables.iter().copied());
    let run = Run::from(bash.output().context("cannot run bash")?);

    // A verb that fails in a pipeline ends only that.
    ensure!(run.code == Some(0) && !run.stdout.contains("FAILED: "), "{}{}", run.stderr, run.stdout);
    Ok(())
}
