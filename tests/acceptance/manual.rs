//! The demo, the tutorial, and what is quoted in the README and in the pages that are not generated.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;
use tests::{Run, Workspace, provider_binary, repository};
use walkdir::{DirEntry, WalkDir};

use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        the_demo_and_the_tutorial_run,
        the_readmes_example_applies,
        every_example_is_valid,
        troubleshooting_quotes_real_errors
    ]
}

fn pages() -> Result<Vec<(PathBuf, String)>> {
    let docs = fs::read_dir(repository().join("docs"))?.flatten().map(|entry| entry.path());
    let paths =
        docs.filter(|path| path.is_file()).chain(["README.md", "CHANGELOG.md"].map(|name| repository().join(name)));
    paths.map(|path| Ok((path.clone(), fs::read_to_string(path)?))).collect()
}

/// Gives the language and the text of each code block.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
}

fn examples(page: &str) -> impl Iterator<Item = &str> {
    blocks(page).filter(|(language, _)| *language == "hcl").map(|(_, text)| text)
}

/// The tutorial's first block opens the shell. An `hcl` block names its file in its first line, and the commands must print
/// each line of a `text` block.
fn the_demo_and_the_tutorial_run(_: &Lab) -> Result<()> {
    const END: &str = "The script has ended.";
    let mut script = String::from("set -e\nexport TF_CLI_ARGS=-no-color\n");
    let mut expected = Vec::new();
    for (language, text) in blocks(include_str!("../../docs/tutorial.md")).skip(1) {
        match (language, text.lines().next().and_then(|line| line.strip_prefix("# "))) {
            ("hcl", Some(file)) => script += &format!("cat > {file} <<'EOF'\n{text}EOF\n"),
            ("sh", _) => script += text,
            ("text", _) => {
                expected.extend(text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")))
            }
            _ => bail!("this block cannot be run:\n{text}"),
        }
    }
    let input = NamedTempFile::new()?;
    fs::write(&input, format!("{script}echo {END}\n"))?;

    let mut demo = Command::new(env!("CARGO_BIN_EXE_demo"));
    demo.arg("--keep").env("KEELSON_BINARY", provider_binary()?).stdin(input.reopen()?);
    let run = Run::from(demo.output()?).succeeded()?;
    let run = run.says(&["5 added", "250m", "shelf.example.com/fruit", "job.batch/db-migrate", "No changes", END])?;
    run.says(&expected.iter().map(String::as_str).collect::<Vec<_>>()).map(drop)
}

/// Gives the provider's code without its tests and comments, with one space between words.
fn providers_code() -> Result<String> {
    let mut code = String::new();
    let is_tests = |entry: &DirEntry| entry.path().file_stem().is_some_and(|name| name == "tests");
    for entry in WalkDir::new(repository().join("provider")).into_iter().filter_entry(|entry| !is_tests(entry)) {
        let file = entry?.into_path();
        if file.extension().is_none_or(|extension| extension != "rs") {
            continue;
        }
        for line in fs::read_to_string(file)?.lines().map(str::trim).take_while(|line| *line != "mod tests {") {
            if !line.starts_with("//") {
                code += line.trim_end_matches('\\').trim_end();
                code += " ";
            }
        }
    }
    Ok(code)
}

/// Each row starts with an error's words in backticks, with `…` for what varies.
fn troubleshooting_quotes_real_errors(_: &Lab) -> Result<()> {
    let code = providers_code()?;
    let page = include_str!("../../docs/troubleshooting.md");
    let (ours, _) = page.split_once("## Terraform's own errors").context("the page has no such heading")?;
    let cells = ours.lines().filter_map(|line| line.strip_prefix("| `")?.split(" | ").next());
    let quotations = cells.flat_map(|cell| cell.split('`').step_by(2));
    let parts: Vec<_> = quotations.flat_map(|quotation| quotation.split('…')).map(str::trim).collect();
    let unknown: Vec<_> = parts.iter().filter(|part| !code.contains(*part)).collect();
    ensure!(!parts.is_empty() && unknown.is_empty(), "no error says {unknown:#?}");
    Ok(())
}

fn the_readmes_example_applies(lab: &Lab) -> Result<()> {
    let workspace = Workspace::offline()?;
    fs::create_dir(workspace.path(".kube"))?;
    fs::copy(lab.cluster()?.file("kubeconfig"), workspace.path(".kube/config"))?;
    let example = examples(include_str!("../../README.md")).next().context("it has no example")?;
    workspace.install_provider()?;
    workspace.write(example)?;
    workspace.terraform("init")?.succeeded()?;
    workspace.converge(example)?.says(&["1 added"])?;
    workspace.destroy()
}

fn every_example_is_valid(_: &Lab) -> Result<()> {
    let (mut workspace, applied) = (Workspace::offline()?, repository().join("examples/custom-resources"));
    fs::copy(applied.join("backups.yaml"), workspace.path("backups.yaml"))?;
    workspace.environment.insert("KEELSON_CRDS", "backups.yaml".into());
    let overrides = fs::read_to_string(workspace.path(".terraformrc"))?;
    let own = overrides.lines().filter(|line| line.starts_with("\"hashicorp/"));
    let own: String = own.map(|line| line.replace("\"hashicorp/", "\"terraform.local/keelson/") + "\n").collect();
    workspace
        .write_file(".terraformrc", &overrides.replace("dev_overrides {\n", &format!("dev_overrides {{\n{own}")))?;
    let mut count = 0;
    for (path, page) in pages()? {
        let all: Vec<_> = examples(&page).collect();
        if !all.is_empty() {
            count += all.len();
            workspace.write(
                &(all.concat() + "resource \"kubernetes_namespace_v1\" \"shop\" {\nmetadata { name = \"shop\" }\n}"),
            )?;
            workspace.terraform("validate")?.succeeded().with_context(|| path.display().to_string())?;
        }
    }
    ensure!(count > 0);
    Ok(())
}
