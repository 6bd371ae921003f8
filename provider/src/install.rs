//! Lays out a filesystem mirror that holds this binary.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use clap::ValueEnum;

use crate::Served;

const NAMESPACE: &str = "terraform.local/keelson";
const VERSION: &str = env!("CARGO_PKG_VERSION");
/// What `hashicorp/kubernetes` stands for in Terraform and in OpenTofu.
const INCUMBENT: [&str; 2] =
    ["registry.terraform.io/hashicorp/kubernetes", "registry.opentofu.org/hashicorp/kubernetes"];
/// Those whose state the tests take over. Modules constrain the version, most often to one major.
const INCUMBENT_VERSIONS: [&str; 2] = ["2.38.0", "3.1.0"];
/// Ends the name of each binary that we put under the incumbent's address.
const MARK: &str = "_keelson";

#[derive(Debug, thiserror::Error)]
pub enum InstallError {
    #[error("there is no home directory to install under. Name a directory with --dir")]
    NoHome,
    #[error("cannot install in {directory}: {source}. Name a writable directory with --dir")]
    Write { directory: PathBuf, source: io::Error },
    #[error("{0} is not Keelson's, and nothing has been changed. Move it away, or name another directory with --dir")]
    Occupied(PathBuf),
}

/// Those under which a configuration may know a provider.
pub fn addresses(provider: Served) -> Vec<String> {
    let borrowed = INCUMBENT.into_iter().filter(|_| matches!(provider, Served::Kubernetes)).map(str::to_owned);
    borrowed.chain([format!("{NAMESPACE}/{}", provider.name())]).collect()
}

/// Returns instructions for the user. No CLI configuration is ever written.
pub fn install(directory: Option<PathBuf>, as_hashicorp: bool) -> Result<String, InstallError> {
    let is_default = directory.is_none();
    let directory =
        directory.or_else(|| Some(env::home_dir()?.join(".terraform.d/plugins"))).ok_or(InstallError::NoHome)?;
    let failed = |source| InstallError::Write { directory: directory.clone(), source };
    let mirror = std::path::absolute(&directory).map_err(failed)?;
    let binary = |address: &str, version: &str, mark: &str| {
        let name = address.rsplit('/').next().unwrap_or(address);
        mirror.join(address).join(version).join(platform()).join(format!("terraform-provider-{name}_v{version}{mark}"))
    };
    let own = Served::value_variants().iter().map(|each| binary(&format!("{NAMESPACE}/{}", each.name()), VERSION, ""));
    let borrowed = if as_hashicorp { &INCUMBENT[..] } else { &[] };
    if let Some(file) = borrowed.iter().find_map(|address| foreign_file(&mirror.join(address))) {
        return Err(InstallError::Occupied(file));
    }
    let stand_ins =
        borrowed.iter().flat_map(|address| INCUMBENT_VERSIONS.map(|version| binary(address, version, MARK)));
    place(own.chain(stand_ins)).map_err(failed)?;

    let mut text = usage(&mirror);
    if as_hashicorp {
        text += &standing_in(&mirror);
    }
    if !is_default || has_own_installation() {
        text += &cli_configuration(&mirror, borrowed);
    }
    Ok(text)
}

fn foreign_file(directory: &Path) -> Option<PathBuf> {
    fs::read_dir(directory).ok()?.flatten().find_map(|entry| match entry.path() {
        path if entry.file_type().is_ok_and(|kind| kind.is_dir()) => foreign_file(&path),
        path => (!entry.file_name().to_string_lossy().ends_with(MARK)).then_some(path),
    })
}

fn place(files: impl Iterator<Item = PathBuf>) -> io::Result<()> {
    let mut first: Option<PathBuf> = None;
    for file in files {
        // Renamed into place, because a copy that is running cannot be overwritten.
        let draft = file.with_file_name(format!(".draft{MARK}"));
        draft.parent().map(fs::create_dir_all).transpose()?;
        let _ = fs::remove_file(&draft);
        if first.as_ref().is_none_or(|first| fs::hard_link(first, &draft).is_err()) {
            fs::copy(first.clone().map_or_else(env::current_exe, Ok)?, &draft)?;
        }
        fs::rename(draft, &file)?;
        first.get_or_insert(file);
    }
    Ok(())
}

/// With such a block, Terraform no longer looks in the default directory.
fn has_own_installation() -> bool {
    let in_home = [".terraformrc", ".tofurc"].into_iter().filter_map(|name| Some(env::home_dir()?.join(name)));
    let mut files = in_home.chain(env::var_os("TF_CLI_CONFIG_FILE").map(PathBuf::from));
    files.any(|file| fs::read_to_string(file).is_ok_and(|text| text.contains("provider_installation")))
}

fn usage(mirror: &Path) -> String {
    format!(
        r#"Installed Keelson {VERSION} in {}

Name it in your configuration, then run `terraform init` or `tofu init`:

  terraform {{
    required_providers {{
      kubernetes = {{ source = "{NAMESPACE}/kubernetes" }}
      gke        = {{ source = "{NAMESPACE}/google" }} # or google-beta
    }}
  }}

A lock file holds this build's checksum. After installing another build, delete Keelson's blocks from
.terraform.lock.hcl and run `init` again.
"#,
        mirror.display()
    )
}

fn standing_in(mirror: &Path) -> String {
    let quoted = |address| format!("'{}'", mirror.join(address).to_string_lossy().replace('\'', r"'\''"));
    format!(
        r#"
Keelson also stands in for hashicorp/kubernetes {}, in every configuration that uses this mirror.

An existing .terraform.lock.hcl holds HashiCorp's checksums, so `init` will refuse Keelson. Keep a copy, delete its
hashicorp/kubernetes block, and run `init`. The new block holds this build's checksum, which HashiCorp's provider fails.

To undo it, run this, put the old lock file back, and run `init`:

  rm -r {}
"#,
        INCUMBENT_VERSIONS.join(" and "),
        INCUMBENT.map(quoted).join(" ")
    )
}

fn cli_configuration(mirror: &Path, borrowed: &[&str]) -> String {
    let path = serde_json::Value::from(mirror.to_string_lossy());
    let own = format!("{NAMESPACE}/*");
    let patterns = serde_json::Value::from([&[own.as_str()], borrowed].concat());
    format!(
        r#"
Terraform will not look in that directory by itself. Add this to ~/.terraformrc or ~/.tofurc, or merge it with what is there:

  provider_installation {{
    filesystem_mirror {{
      path    = {path}
      include = {patterns}
    }}
    direct {{
      exclude = {patterns}
    }}
  }}
"#
    )
}

/// This machine, by Go's names.
fn platform() -> String {
    let go_name = |name| match name {
        "macos" => "darwin",
        "x86_64" => "amd64",
        "aarch64" => "arm64",
        "x86" => "386",
        other => other,
    };
    format!("{}_{}", go_name(env::consts::OS), go_name(env::consts::ARCH))
}
