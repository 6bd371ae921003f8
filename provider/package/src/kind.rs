//! The three providers that the binary serves, and their addresses.

use std::env::consts::EXE_SUFFIX;
use std::fmt::Display;
use std::path::Path;

use clap::ValueEnum;

use crate::{Address, Platform, Tool, VERSION};

pub const OWN_HOST: &str = "terraform.local";
pub const OWN_NAMESPACE: &str = "keelson";

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Kind {
    Kubernetes,
    Google,
    GoogleBeta,
}

#[derive(Debug, thiserror::Error)]
#[error("there is no provider for the name {0}. Install it as one of {names}", names = program_names())]
pub struct UnknownName(String);

fn program_names() -> String {
    Kind::ALL.map(|kind| format!("terraform-provider-{}", kind.name())).join(", ")
}

impl Kind {
    pub const ALL: [Kind; 3] = [Kind::Kubernetes, Kind::Google, Kind::GoogleBeta];

    pub fn name(self) -> &'static str {
        match self {
            Kind::Kubernetes => "kubernetes",
            Kind::Google => "google",
            Kind::GoogleBeta => "google-beta",
        }
    }

    /// Gives the name of the provider's program in a package.
    pub fn program_name(self, version: impl Display, platform: &Platform) -> String {
        format!("terraform-provider-{}_v{version}{}", self.name(), platform.program_suffix())
    }

    /// Gives the name that the registries want for a file of this release, such as `SHA256SUMS`.
    pub fn release_file(self, end: &str) -> String {
        format!("terraform-provider-{}_{VERSION}_{end}", self.name())
    }

    /// Finds the provider whose name this process was started under.
    pub fn of_program() -> Result<Kind, UnknownName> {
        let program = std::env::args_os().next().unwrap_or_default();
        let file = Path::new(&program).file_name().unwrap_or_default().to_string_lossy();
        let stem = file.strip_suffix(EXE_SUFFIX).unwrap_or(&file);
        let name =
            stem.split("_v").next().and_then(|name| name.strip_prefix("terraform-provider-")).unwrap_or_default();
        let found = if name == "keelson" { Ok(Kind::Kubernetes) } else { Kind::from_str(name, false) };
        found.map_err(|_| UnknownName(file.into_owned()))
    }

    /// Finds the provider that can be installed under this address.
    pub fn at(address: &Address) -> Option<Kind> {
        Kind::ALL
            .into_iter()
            .find(|kind| kind.own_address() == *address || kind.hashicorp_addresses().contains(address))
    }

    pub fn own_address(self) -> Address {
        Address::new(OWN_HOST, OWN_NAMESPACE, self.name())
    }

    /// Gives what `hashicorp/NAME` stands for in Terraform and in OpenTofu.
    pub fn hashicorp_addresses(self) -> [Address; 2] {
        [Tool::Terraform, Tool::OpenTofu].map(|tool| Address::new(tool.registry(), "hashicorp", self.name()))
    }

    /// Tells whether the provider needs HashiCorp's binary behind it to stand in for that.
    pub fn forwards(self) -> bool {
        self != Kind::Kubernetes
    }
}
