//! The configuration in the current folder, and what `init` has left there.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use keelson_package::{Address, Tool};
use provider::machine::data_directory;
use semver::Version;

use super::lock::{self, Locked};
use super::mirror::{self, Package};
use super::modules::{self, Pin, Requirements};
use super::outline::Unreadable;
use super::version::Constraint;

pub struct Folder {
    pub tool: Tool,
    pub lock: BTreeMap<Address, Locked>,
    pub requirements: Requirements,
    /// The folder's `.terraform`.
    data: PathBuf,
}

impl Folder {
    pub fn read() -> Result<Folder, Unreadable> {
        let lock = lock::read()?;
        let is_locked_by = |tool: Tool| lock.keys().any(|address| address.host == tool.registry());
        let plain = modules::files(Path::new("."), Tool::Terraform);
        let with_tofu = modules::files(Path::new("."), Tool::OpenTofu);
        let is_tofu = is_locked_by(Tool::OpenTofu) || (plain != with_tofu && !is_locked_by(Tool::Terraform));
        let tool = if is_tofu { Tool::OpenTofu } else { Tool::Terraform };

        let data = data_directory();
        Ok(Folder { tool, lock, requirements: Requirements::read(&data, tool), data })
    }

    pub fn providers_directory(&self) -> PathBuf {
        self.data.join("providers")
    }

    /// Finds the package that Terraform runs, unless an override says otherwise.
    pub fn installed(&self, address: &Address) -> Option<Package> {
        let locked = self.lock.get(address)?;
        let all = mirror::packages(&self.providers_directory(), address);
        all.into_iter().find(|package| package.version == locked.version)
    }

    /// Lists the directories that `init` was given with `-plugin-dir`, if this provider came from one. Terraform's
    /// record of them outlasts an `init` without any.
    pub fn plugin_directories(&self, address: &Address) -> Vec<PathBuf> {
        let text = fs::read(self.data.join("plugin_path")).unwrap_or_default();
        let all: Vec<PathBuf> = serde_json::from_slice(&text).unwrap_or_default();
        let origin =
            self.installed(address).and_then(|package| fs::canonicalize(package.path).ok()).unwrap_or_default();
        let is_origin = |directory| fs::canonicalize(directory).is_ok_and(|directory| origin.starts_with(directory));
        if all.iter().any(is_origin) { all } else { Vec::new() }
    }

    pub fn pins(&self, address: &Address) -> &[Pin] {
        self.requirements.providers.get(address).map_or(&[], Vec::as_slice)
    }

    pub fn allows(&self, address: &Address, version: &Version) -> bool {
        self.pins(address).iter().all(|pin| pin.constraint.allows(version))
    }

    /// Picks the locked version if the configuration still allows it, or else one that it does allow.
    pub fn wanted_version(&self, address: &Address) -> Option<Version> {
        let locked = self.lock.get(address).map(|locked| &locked.version).filter(|it| self.allows(address, it));
        let constraints: Vec<_> = self.pins(address).iter().map(|pin| &pin.constraint).collect();
        locked.cloned().or_else(|| Constraint::example(&constraints))
    }
}
