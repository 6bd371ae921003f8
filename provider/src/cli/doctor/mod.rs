//! `doctor`: which binary each provider of a configuration is, and what keeps it from being Keelson.

mod obstacles;
mod resolution;

use std::collections::BTreeSet;
use std::{fmt, io};

use keelson_package::{Address, Kind};
use provider::kubernetes::programs;

use self::resolution::Resolution;
use super::hashicorp::describe_gaps;
use super::terraform::{CliConfig, Folder, Unreadable};

#[derive(Debug, thiserror::Error)]
pub enum DoctorError {
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error("nothing in this folder needs a provider. Run `doctor` where you run `terraform init`")]
    NoConfiguration,
    #[error("cannot look for the programs that bundles need: {0}")]
    Runtime(#[from] io::Error),
}

pub struct Report {
    providers: Vec<(Address, Resolution, Vec<String>)>,
    /// For each program that a bundle needs, which it is or why there is none.
    programs: Vec<Result<String, String>>,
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
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let programs = runtime.block_on(find_programs(&folder));
    Ok(Report { providers: addresses.into_iter().map(entry).collect(), programs, blind_spots })
}

async fn find_programs(folder: &Folder) -> Vec<Result<String, String>> {
    let bundles = &folder.requirements.bundles;
    let mut all = Vec::new();
    if bundles.iter().any(|bundle| bundle.has_chart) {
        all.push(programs::find_helm().await.map(|helm| format!("Charts are rendered by {helm}.")));
    }
    if bundles.iter().flat_map(|bundle| &bundle.paths).any(|path| programs::has_kustomization(path)) {
        all.push(programs::find_builder().await.map(|command| format!("Kustomizations are built by `{command}`.")));
    }
    all
}

impl Report {
    pub fn is_clear(&self) -> bool {
        self.blind_spots.is_empty()
            && self.programs.iter().all(Result::is_ok)
            && self.providers.iter().all(|(.., obstacles)| obstacles.is_empty())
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

        for program in &self.programs {
            match program {
                Ok(found) => writeln!(out, "{found}\n")?,
                Err(problem) => writeln!(out, "! {problem}\n")?,
            }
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
