//! A provider's source address.

use std::fmt;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Terraform,
    OpenTofu,
}

impl Tool {
    /// Gives the host of an address that names none.
    pub fn registry(self) -> &'static str {
        match self {
            Tool::Terraform => "registry.terraform.io",
            Tool::OpenTofu => "registry.opentofu.org",
        }
    }

    pub fn command(self) -> &'static str {
        match self {
            Tool::Terraform => "terraform",
            Tool::OpenTofu => "tofu",
        }
    }
}

/// An address in lower case. In a pattern, any part may be `*`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    pub host: String,
    pub namespace: String,
    pub name: String,
}

impl Address {
    pub fn new(host: &str, namespace: &str, name: &str) -> Address {
        Address { host: host.to_lowercase(), namespace: namespace.to_lowercase(), name: name.to_lowercase() }
    }

    pub fn parse(source: &str, tool: Tool) -> Result<Address, String> {
        let parts: Vec<_> = source.split('/').collect();
        match parts[..] {
            _ if parts.iter().any(|part| part.is_empty() || part.starts_with('.')) => None,
            [name] => Some(Address::new(tool.registry(), "hashicorp", name)),
            [namespace, name] => Some(Address::new(tool.registry(), namespace, name)),
            [host, namespace, name] => Some(Address::new(host, namespace, name)),
            _ => None,
        }
        .ok_or_else(|| format!("{source:?} is not a provider's address, such as \"hashicorp/google\""))
    }

    pub fn matches(&self, pattern: &Address) -> bool {
        let parts = [(&self.host, &pattern.host), (&self.namespace, &pattern.namespace), (&self.name, &pattern.name)];
        parts.iter().all(|(own, wanted)| own == wanted || *wanted == "*")
    }

    /// Gives the directory in which a mirror has this provider.
    pub fn within(&self, mirror: &Path) -> PathBuf {
        mirror.join(&self.host).join(&self.namespace).join(&self.name)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}/{}/{}", self.host, self.namespace, self.name)
    }
}
