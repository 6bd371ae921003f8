//! A scratch directory in which Terraform runs, cut off from the user's own settings.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::Value as Json;
use tempfile::TempDir;

use crate::attached::press_ctrl_c;
use crate::{Cluster, Plan, provider_binary, tools};

pub struct Workspace {
    directory: TempDir,
    /// Terraform, unless a test puts OpenTofu here.
    pub program: PathBuf,
    /// The whole environment of every command.
    pub environment: BTreeMap<&'static str, OsString>,
}

/// A finished command.
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Workspace {
    /// With our binary standing in for HashiCorp's providers, and no cluster configured.
    pub fn offline() -> Result<Workspace> {
        Workspace::serving(&["kubernetes", "google", "google-beta"], provider_binary()?)
    }

    /// With `binary` as each of `providers`.
    pub fn serving(providers: &[&str], binary: &Path) -> Result<Workspace> {
        let directory = tempfile::Builder::new().prefix("workspace").tempdir()?;
        let root = directory.path().to_owned();
        let environment = [
            ("HOME", root.clone().into()),
            ("PATH", "/usr/bin:/bin".into()),
            ("CHECKPOINT_DISABLE", "1".into()),
            ("TF_INPUT", "0".into()),
            // Terraform spends a fifth of a short command on collecting garbage.
            ("GOGC", "800".into()),
            ("GOMEMLIMIT", "1GiB".into()),
        ];
        let workspace =
            Workspace { directory, program: tools::TERRAFORM.program("terraform")?, environment: environment.into() };
        // With no other way to install, Terraform cannot turn to a registry.

        let overrides: String = providers
            .iter()
            .map(|name| format!("\"hashicorp/{name}\" = {:?}\n", root.join("bin").join(name)))
            .collect();
        workspace
            .write_file(".terraformrc", &format!("provider_installation {{\ndev_overrides {{\n{overrides}}}\n}}\n"))?;
        for name in providers {
            fs::create_dir_all(root.join("bin").join(name))?;
            workspace.use_provider_as(name, binary)?;
        }
        Ok(workspace)
    }

    pub fn new(cluster: &Cluster) -> Result<Workspace> {
        let mut workspace = Workspace::offline()?;
        for name in ["KUBE_CONFIG_PATH", "KUBECONFIG", "TF_VAR_kubeconfig"] {
            workspace.environment.insert(name, cluster.file("kubeconfig").into());
        }
        workspace.put_on_path(&tools::HELM.program("helm")?)?;
        Ok(workspace)
    }

    pub fn use_provider(&self, binary: &Path) -> Result<()> {
        self.use_provider_as("kubernetes", binary)
    }

    pub fn use_provider_as(&self, name: &str, binary: &Path) -> Result<()> {
        let link = self.path(&format!("bin/{name}/terraform-provider-{name}"));
        let _ = fs::remove_file(&link);
        Ok(std::os::unix::fs::symlink(binary, link)?)
    }

    /// Also serves hashicorp/helm, with HashiCorp's binary.
    pub fn add_helm_provider(&self) -> Result<()> {
        let folder = self.path("bin/helm");
        fs::create_dir_all(&folder)?;
        let settings = fs::read_to_string(self.path(".terraformrc"))?;
        let overrides = format!("dev_overrides {{\n\"hashicorp/helm\" = {folder:?}\n");
        self.write_file(".terraformrc", &settings.replace("dev_overrides {\n", &overrides))?;
        self.use_provider_as("helm", &tools::HELM_PROVIDER.program("terraform-provider-helm")?)
    }

    /// Puts the folder of `program` first on the `PATH`.
    pub fn put_on_path(&mut self, program: &Path) -> Result<()> {
        let mut path = OsString::from(program.parent().context("a tool is in no folder")?);
        path.push(":");
        path.push(&self.environment["PATH"]);
        self.environment.insert("PATH", path);
        Ok(())
    }

    /// Installs the provider as a user would, in place of the override.
    pub fn install_provider(&self) -> Result<Run> {
        fs::remove_file(self.path(".terraformrc"))?;
        self.run(provider_binary()?, &["install"])?.succeeded()
    }

    /// Installs `binary` in the directory `mirror` as hashicorp/google, in front of `theirs`. Gives the installed file.
    pub fn install_in_front(&self, binary: &Path, theirs: &Path) -> Result<PathBuf> {
        let arguments = ["install", "--dir", "mirror", "--as-hashicorp", "--google", &theirs.to_string_lossy()];
        self.run(binary, &arguments)?.succeeded()?;
        let package = self.path("mirror/registry.terraform.io/hashicorp/google/7.33.0/linux_amd64");
        Ok(package.join("terraform-provider-google_v7.33.0_keelson"))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    pub fn write(&self, configuration: &str) -> Result<()> {
        self.write_file("main.tf", configuration)
    }

    pub fn write_file(&self, name: &str, text: &str) -> Result<()> {
        Ok(fs::write(self.path(name), text)?)
    }

    /// Copies in what `folder` has, with its subfolders.
    pub fn copy_from(&self, folder: &Path) -> Result<()> {
        copy_folder(folder, self.directory.path())
    }

    /// Copies `folder` to the subfolder `name`.
    pub fn copy_to(&self, folder: &Path, name: &str) -> Result<()> {
        copy_folder(folder, &self.path(name))
    }

    /// Makes `examples/main.tf` the configuration.
    pub fn copy_example(&self) -> Result<()> {
        self.copy_from(&crate::repository().join("examples"))
    }

    pub fn command(&self, program: &Path, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .current_dir(self.directory.path())
            .env_clear()
            .envs(&self.environment)
            .stdin(Stdio::null());
        command
    }

    pub fn run(&self, program: &Path, arguments: &[&str]) -> Result<Run> {
        Ok(self
            .command(program, arguments)
            .output()
            .with_context(|| format!("cannot run {}", program.display()))?
            .into())
    }

    /// Runs Terraform with the words of `command`, whatever comes of it.
    pub fn terraform(&self, command: &str) -> Result<Run> {
        let mut words: Vec<_> = command.split_whitespace().collect();
        words.insert(1, "-no-color");
        self.run(&self.program, &words)
    }

    /// Runs Terraform, and presses Ctrl-C once `is_time`.
    pub fn interrupt(&self, command: &str, mut is_time: impl FnMut() -> bool) -> Result<Run> {
        let words: Vec<_> = command.split_whitespace().chain(["-no-color"]).collect();
        let mut terraform =
            self.command(&self.program, &words).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        while !is_time() && terraform.try_wait()?.is_none() {
            std::thread::sleep(Duration::from_millis(50));
        }
        press_ctrl_c(&terraform)?;
        Ok(terraform.wait_with_output()?.into())
    }

    pub fn kubectl(&self, arguments: &[&str]) -> Result<String> {
        Ok(self.run(&tools::KUBECTL.program("kubectl")?, arguments)?.succeeded()?.stdout)
    }

    pub fn apply(&self) -> Result<Run> {
        self.terraform("apply -auto-approve")?.succeeded()
    }

    /// Applies `configuration`, after which the plan must be empty.
    pub fn converge(&self, configuration: &str) -> Result<Run> {
        self.write(configuration)?;
        let run = self.apply()?;
        self.expect_empty_plan().map(|()| run)
    }

    pub fn destroy(&self) -> Result<()> {
        self.terraform("destroy -auto-approve")?.succeeded().map(drop)
    }

    pub fn expect_empty_plan(&self) -> Result<()> {
        self.terraform("plan -detailed-exitcode")?.succeeded().map(drop).context("the plan should be empty")
    }

    /// Also saves it as `saved.plan`.
    pub fn plan(&self) -> Result<Plan> {
        self.terraform("plan -out=saved.plan")?.succeeded()?;
        Ok(serde_json::from_str(&self.terraform("show -json saved.plan")?.succeeded()?.stdout)?)
    }

    pub fn state_text(&self) -> Result<String> {
        Ok(fs::read_to_string(self.path("terraform.tfstate"))?)
    }

    /// The stored instances of each managed resource, by `type.name` after any `module.name.`.
    pub fn instances(&self) -> Result<BTreeMap<String, Vec<Json>>> {
        let state: Json = serde_json::from_str(&self.state_text()?)?;
        let managed =
            state["resources"].as_array().into_iter().flatten().filter(|resource| resource["mode"] == "managed");
        let address = |resource: &Json| {
            ["module", "type", "name"].iter().filter_map(|part| resource[part].as_str()).collect::<Vec<_>>().join(".")
        };
        Ok(managed
            .map(|resource| (address(resource), resource["instances"].as_array().cloned().unwrap_or_default()))
            .collect())
    }

    /// The stored attributes of one resource.
    pub fn attributes(&self, address: &str) -> Result<Json> {
        let instance = self.instances()?.remove(address).and_then(|mut instances| instances.pop());
        Ok(instance.with_context(|| format!("{address} is not in the state"))?["attributes"].take())
    }
}

impl From<std::process::Output> for Run {
    fn from(output: std::process::Output) -> Run {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Run { code: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }
}

impl Run {
    pub fn succeeded(self) -> Result<Run> {
        // A failed apply prints its whole plan first.
        let output = if self.stderr.is_empty() { &self.stdout } else { &self.stderr };
        ensure!(self.code == Some(0), "exit {:?}\n{output}", self.code);
        Ok(self)
    }

    /// Everything it printed, with Terraform's line wrapping undone.
    pub fn said(&self) -> String {
        self.stdout.split_whitespace().chain(self.stderr.split_whitespace()).collect::<Vec<_>>().join(" ")
    }

    pub fn says(self, phrases: &[&str]) -> Result<Run> {
        let said = self.said();
        let missing = phrases.iter().find(|phrase| !said.contains(*phrase));
        ensure!(missing.is_none(), "{missing:?} is not in:\n{}{}", self.stdout, self.stderr);
        Ok(self)
    }

    pub fn failed_with(self, phrases: &[&str]) -> Result<Run> {
        ensure!(self.code == Some(1), "should have failed, but exit {:?}\n{}{}", self.code, self.stdout, self.stderr);
        self.says(phrases)
    }
}

fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()))?;
        } else {
            fs::copy(entry.path(), to.join(entry.file_name()))?;
        }
    }
    Ok(())
}
