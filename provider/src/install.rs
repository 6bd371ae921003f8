//! Lays out a filesystem mirror that holds this binary.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

pub const PROVIDERS: [&str; 3] = ["kubernetes", "google", "google-beta"];
const NAMESPACE: &str = "terraform.local/keelson";
const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Debug, thiserror::Error)]
pub enum InstallError {
    #[error("there is no home directory to install under. Name a directory with --dir")]
    NoHome,
    #[error("cannot install in {directory}: {source}. Name a writable directory with --dir")]
    Write { directory: PathBuf, source: io::Error },
}

/// Returns instructions for the user.
pub fn install(directory: Option<PathBuf>) -> Result<String, InstallError> {
    let is_default = directory.is_none();
    let directory =
        directory.or_else(|| Some(env::home_dir()?.join(".terraform.d/plugins"))).ok_or(InstallError::NoHome)?;
    let mirror = copy_into(&directory).map_err(|source| InstallError::Write { directory, source })?;
    let mut text = format!(
        r#"Installed Keelson {VERSION} in {}

Name it in your configuration, then run `terraform init` or `tofu init`:

  terraform {{
    required_providers {{
      kubernetes = {{ source = "{NAMESPACE}/kubernetes" }}
      gke        = {{ source = "{NAMESPACE}/google" }} # or google-beta
    }}
  }}
"#,
        mirror.display()
    );
    if !is_default {
        let path = serde_json::Value::from(mirror.to_string_lossy());
        text += &format!(
            r#"
Terraform does not look in that directory by itself. Add this to ~/.terraformrc or ~/.tofurc:

  provider_installation {{
    filesystem_mirror {{
      path    = {path}
      include = ["{NAMESPACE}/*"]
    }}
    direct {{
      exclude = ["{NAMESPACE}/*"]
    }}
  }}
"#
        );
    }
    Ok(text)
}

fn copy_into(mirror: &Path) -> io::Result<PathBuf> {
    for provider in PROVIDERS {
        let package = mirror.join(NAMESPACE).join(provider).join(VERSION).join(platform());
        fs::create_dir_all(&package)?;
        // Renamed into place, because a copy that is running cannot be overwritten.
        let draft = package.join(".draft");
        fs::copy(env::current_exe()?, &draft)?;
        fs::rename(draft, package.join(format!("terraform-provider-{provider}_v{VERSION}")))?;
    }
    std::path::absolute(mirror)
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
