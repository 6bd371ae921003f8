//! `doctor`: which binary each provider of a configuration is, and what keeps it from being Keelson.

mod obstacles;
mod resolution;

use std::collections::BTreeSet;
use std::fmt;

use self::resolution::Resolution;
use super::hashicorp::describe_gaps;
use super::kind::Kind;
use super::terraform::{Address, CliConfig, Folder, Unreadable};

#[derive(Debug, thiserror::Error)]
pub enum DoctorError {
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error("nothing in this folder needs a provider. Run `doctor` where you run `terraform init`")]
    NoConfiguration,
}

pub struct Report {
    providers: Vec<(Address, Resolution, Vec<String>)>,
    blind_spots: Vec<String>,
}

/// Examines each provider that the configuration in the current folder needs.
pub fn examine() -> Result<Report, DoctorError> {
    let folder = Folder::read()?;
    let config = CliConfig::read(folder.tool)?;
    let addresses: BTreeSet<_> = folder.requirements.providers.keys().chain(folder.lock.keys()).collect();
    let blind_spots = folder.requirements.blind_spots.clone();
    if addresses.is_empty() && blind_spots.is_empty() {
        return Err(DoctorError::NoConfiguration);
    }

    let entry = |address: &Address| {
        let resolution = Resolution::of(address, &folder, &config);
        let found = Kind::at(address).map(|kind| obstacles::find(kind, address, &resolution, &folder, &config));
        (address.clone(), resolution, found.unwrap_or_default())
    };
    Ok(Report { providers: addresses.into_iter().map(entry).collect(), blind_spots })
}

impl Report {
    pub fn is_clear(&self) -> bool {
        self.blind_spots.is_empty() && self.providers.iter().all(|(.., obstacles)| obstacles.is_empty())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (address, resolution, obstacles) in &self.providers {
            writeln!(out, "{address}\n  {resolution}")?;
            write!(out, "{}", describe_gaps(&resolution.gaps(address)))?;
            for obstacle in obstacles {
                writeln!(out, "  ! {}", obstacle.replace('\n', "\n    "))?;
            }
            writeln!(out)?;
        }

        for spot in &self.blind_spots {
            writeln!(out, "! Some providers or version pins may be missing here. {spot}\n")?;
        }

        let is_served = self.providers.iter().any(|(address, ..)| Kind::at(address).is_some());
        let conclusion = if !self.is_clear() {
            "Each line with a ! stands in the way of the switch."
        } else if is_served {
            "Keelson serves every provider that it can. Nothing stands in the way."
        } else {
            "Keelson can stand in for none of these."
        };
        writeln!(out, "{conclusion}")
    }
}
