//! The binary that Terraform would start for an address now.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use keelson_package::{Address, Kind, OWN_HOST, VERSION};
use keelson_plugin::forward::Gap;
use semver::Version;
use serde::de::IgnoredAny;

use crate::cli::hashicorp::gaps_behind;
use crate::cli::package;
use crate::cli::terraform::{CliConfig, Folder, program_in};

pub enum Resolution {
    /// `TF_REATTACH_PROVIDERS` names a process.
    Attached,
    /// The directory that `dev_overrides` names, and the binary in it.
    Overridden(PathBuf, Option<Binary>),
    Installed(Version, Binary),
    NotInstalled,
}

pub struct Binary {
    pub path: PathBuf,
    pub maker: Maker,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Maker {
    Keelson,
    /// Keelson, with HashiCorp's binary behind it.
    KeelsonInFront,
    HashiCorp,
    Other,
}

impl Binary {
    pub fn at(path: PathBuf, address: &Address) -> Binary {
        let kind = Kind::at(address);
        let target = std::fs::canonicalize(&path).unwrap_or_else(|_| path.clone());
        let maker = match kind {
            Some(kind) if kind.forwards() && package::is_stand_in(&target) => Maker::KeelsonInFront,
            Some(_) if address.host == OWN_HOST || package::is_keelson(&path) => Maker::Keelson,
            _ if address.namespace == "hashicorp" => Maker::HashiCorp,
            _ => Maker::Other,
        };
        Binary { path: target, maker }
    }

    pub fn is_keelson(&self) -> bool {
        matches!(self.maker, Maker::Keelson | Maker::KeelsonInFront)
    }
}

impl Resolution {
    pub fn of(address: &Address, folder: &Folder, config: &CliConfig) -> Resolution {
        let attached = std::env::var("TF_REATTACH_PROVIDERS").unwrap_or_default();
        let attached: BTreeMap<String, IgnoredAny> = serde_json::from_str(&attached).unwrap_or_default();
        if attached.keys().any(|source| Address::parse(source, folder.tool).is_ok_and(|each| each == *address)) {
            return Resolution::Attached;
        }

        if let Some(directory) = config.dev_overrides.get(address) {
            let binary = program_in(directory, &address.name).map(|path| Binary::at(path, address));
            return Resolution::Overridden(directory.clone(), binary);
        }

        let Some(package) = folder.installed(address) else { return Resolution::NotInstalled };
        let Some(path) = package.program else { return Resolution::NotInstalled };
        Resolution::Installed(package.version, Binary::at(path, address))
    }

    /// Gives what the binary behind Keelson has of GKE, and Keelson lacks.
    pub fn gaps(&self, address: &Address) -> Vec<Gap> {
        let (Resolution::Overridden(_, Some(binary)) | Resolution::Installed(_, binary)) = self else {
            return Vec::new();
        };
        let kind = Kind::at(address).filter(|_| binary.maker == Maker::KeelsonInFront);
        kind.and_then(|kind| gaps_behind(kind, &binary.path)).unwrap_or_default()
    }
}

impl fmt::Display for Resolution {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (binary, how) = match self {
            Resolution::Attached => return write!(out, "the running process that TF_REATTACH_PROVIDERS names"),
            Resolution::NotInstalled => return write!(out, "not installed"),
            Resolution::Overridden(directory, None) => {
                return write!(out, "nothing: dev_overrides names {}, which lacks it", directory.display());
            }
            Resolution::Overridden(_, Some(binary)) => (binary, "by dev_overrides".to_owned()),
            Resolution::Installed(version, binary) => (binary, format!("version {version}")),
        };
        let maker = match binary.maker {
            Maker::Keelson | Maker::KeelsonInFront => "Keelson",
            Maker::HashiCorp => "HashiCorp's binary",
            Maker::Other => "its maker's binary",
        };
        write!(out, "{maker}, {how}: {}", binary.path.display())?;
        if binary.is_keelson() && !package::is_copy_of_this(&binary.path) {
            write!(out, "\n  It is another build than this one, which is Keelson {VERSION}")?;
        }
        if binary.maker == Maker::KeelsonInFront {
            write!(out, "\n  forwarding all but GKE to {}", package::behind(&binary.path).program.display())?;
        }
        Ok(())
    }
}
